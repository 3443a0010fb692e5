use serde_json::json;

use super::Run;
use crate::app::Request;
use crate::error::Result;
use crate::options::{Declared, Reach, command};
use crate::views::{Action, File, Reply, say};

command! {
    "privacy export", Reach::Anywhere,
    pub struct Export {}
}

impl Run for Export {
    fn is_private(&self) -> Option<bool> {
        Some(true)
    }

    async fn run(self, request: &Request) -> Result<Reply> {
        let export = request.store().await?.export_player(request.player).await?;
        let file = File {
            name: "suanpai-data.json",
            contents: format!("{export:#}"),
        };
        let mut reply = Reply::new([say!(request.language, "privacy-exported")], export);
        reply.file = Some(file);
        Ok(reply.private(true))
    }
}

command! {
    "privacy delete", Reach::Anywhere,
    pub struct Delete {
        #[only_for(Buttons)]
        confirm: bool,
    }
}

impl Run for Delete {
    fn is_private(&self) -> Option<bool> {
        Some(true)
    }

    async fn run(self, request: &Request) -> Result<Reply> {
        let language = request.language;
        let json = json!({ "deleted": self.confirm });
        if !self.confirm {
            let confirm = Action::Replace(Self { confirm: true }.call());
            let question = Reply::new([say!(language, "privacy-confirm")], json).private(true);
            return Ok(question.with_button(say!(language, "button-delete"), confirm));
        }
        request
            .app
            .forget_player(request.player, request.now())
            .await?;
        Ok(Reply::new([say!(language, "privacy-deleted")], json).private(true))
    }
}
