//! The requests that are under way. There can be only so many, and only one copy of each.

use std::collections::{HashMap, HashSet};
use std::sync::Mutex;

use super::{App, Customer, lock};
use crate::error::{Error, Result};
use crate::ids::RequestId;

/// This many take about 30 MB, and SQLite gets through them within a second.
pub const MOST_REQUESTS: usize = 2000;
/// One server's crowd leaves room for everybody else.
pub const MOST_OF_CUSTOMER: usize = 1600;

#[derive(Default)]
pub(super) struct Admitted(Mutex<UnderWay>);

#[derive(Default)]
struct UnderWay {
    requests: HashSet<RequestId>,
    counts: HashMap<Customer, usize>,
}

/// A request counts as under way until this is dropped.
pub struct Admission<'a> {
    admitted: &'a Admitted,
    request: RequestId,
    customer: Customer,
}

impl App {
    pub fn admit(&self, request: RequestId, customer: Customer) -> Result<Admission<'_>> {
        let mut under_way = lock(&self.admitted.0);
        if under_way.requests.contains(&request) {
            return Err(Error::Repeat);
        }
        let own = under_way.counts.get(&customer).copied().unwrap_or(0);
        if under_way.requests.len() >= MOST_REQUESTS || own >= MOST_OF_CUSTOMER {
            return Err(Error::Busy);
        }
        under_way.requests.insert(request);
        under_way.counts.insert(customer, own + 1);
        Ok(Admission {
            admitted: &self.admitted,
            request,
            customer,
        })
    }

    pub(super) fn is_under_way(&self, request: RequestId) -> bool {
        lock(&self.admitted.0).requests.contains(&request)
    }
}

impl Drop for Admission<'_> {
    fn drop(&mut self) {
        let mut under_way = lock(&self.admitted.0);
        under_way.requests.remove(&self.request);
        match under_way.counts.get_mut(&self.customer) {
            Some(count) if *count > 1 => *count -= 1,
            _ => drop(under_way.counts.remove(&self.customer)),
        }
    }
}
