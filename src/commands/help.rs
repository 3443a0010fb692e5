use serde_json::json;

use super::{Reach, Run};
use crate::app::Request;
use crate::error::Result;
use crate::views::{Reply, say};

#[derive(Debug, clap::Args)]
pub struct Help {}

impl Run for Help {
    const REACH: Reach = Reach::Anywhere;

    async fn run(self, request: &Request) -> Result<Reply> {
        let text = say!(request.language, "help");
        Ok(Reply::new([text.clone()], json!({ "help": text })).private(true))
    }
}
