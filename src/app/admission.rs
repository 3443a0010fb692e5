//! The requests that are under way. There can be only so many, and only one copy of each.

use std::collections::HashSet;
use std::sync::Mutex;

use super::{App, lock};
use crate::error::{Error, Result};
use crate::ids::RequestId;

/// This many take about 30 MB, and SQLite gets through them within a second.
pub const MOST_REQUESTS: usize = 2000;

#[derive(Default)]
pub(super) struct Admitted(Mutex<HashSet<RequestId>>);

/// A request counts as under way until this is dropped.
pub struct Admission<'a> {
    admitted: &'a Admitted,
    request: RequestId,
}

impl App {
    pub fn admit(&self, request: RequestId) -> Result<Admission<'_>> {
        let mut admitted = lock(&self.admitted.0);
        if admitted.contains(&request) {
            return Err(Error::Repeat);
        }
        if admitted.len() >= MOST_REQUESTS {
            return Err(Error::Busy);
        }
        admitted.insert(request);
        Ok(Admission {
            admitted: &self.admitted,
            request,
        })
    }

    pub(super) fn is_under_way(&self, request: RequestId) -> bool {
        lock(&self.admitted.0).contains(&request)
    }
}

impl Drop for Admission<'_> {
    fn drop(&mut self) {
        lock(&self.admitted.0).remove(&self.request);
    }
}
