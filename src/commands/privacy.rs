use serde_json::json;

use super::{Reach, Run};
use crate::app::Request;
use crate::error::Result;
use crate::views::{Action, Reply, say};

#[derive(Debug, clap::Args)]
pub struct Privacy {
    #[command(subcommand)]
    wish: Wish,
}

#[derive(Debug, clap::Subcommand)]
enum Wish {
    Export,
    Delete {
        #[arg(long, hide = true)]
        confirm: bool,
    },
}

impl Run for Privacy {
    const REACH: Reach = Reach::Anywhere;

    fn is_private(&self) -> Option<bool> {
        Some(true)
    }

    async fn run(self, request: &Request) -> Result<Reply> {
        let (language, store) = (request.language, request.store().await?);
        let reply = match self.wish {
            Wish::Export => {
                let export = store.export_player(request.player).await?;
                Reply {
                    file: Some(("suanpai-data.json", format!("{export:#}"))),
                    ..Reply::new([say!(language, "privacy-exported")], export)
                }
            }
            Wish::Delete { confirm: false } => Reply::new(
                [say!(language, "privacy-confirm")],
                json!({ "deleted": false }),
            )
            .with_button(
                say!(language, "button-delete"),
                Action::Replace("privacy delete confirm:true".to_owned()),
            ),
            Wish::Delete { confirm: true } => {
                store.forget_player(request.player).await?;
                Reply::new(
                    [say!(language, "privacy-deleted")],
                    json!({ "deleted": true }),
                )
            }
        };
        Ok(reply.private(true))
    }
}
