use serde_json::json;

use super::Request;
use crate::error::Result;
use crate::views::{Reply, say};

#[derive(Debug, clap::Args)]
pub struct Help {}

impl Help {
    pub async fn run(self, request: &Request) -> Result<Reply> {
        let text = say!(request.language, "help");
        Ok(Reply::new([text.clone()], json!({ "help": text })).private(true))
    }
}
