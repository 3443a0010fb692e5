//! What the Developer Portal has set for the application. Only what is needed is read, as serenity's own struct refuses
//! values that Discord sends.

use std::collections::HashMap;

use serde::Deserialize;
use serenity::all::{ApplicationFlags, ApplicationId, InstallationContext, Permissions};
use serenity::http::Route;

use super::api::get;
use super::{Api, BotError};
use crate::views::{Language, Text, say};

/// What the invite link asks for. The last two are for reacting to typed answers.
const PERMISSIONS: Permissions = Permissions::VIEW_CHANNEL
    .union(Permissions::SEND_MESSAGES)
    .union(Permissions::SEND_MESSAGES_IN_THREADS)
    .union(Permissions::EMBED_LINKS)
    .union(Permissions::ATTACH_FILES)
    .union(Permissions::ADD_REACTIONS)
    .union(Permissions::READ_MESSAGE_HISTORY);

#[derive(Deserialize)]
pub struct Application {
    pub id: ApplicationId,
    pub name: String,
    flags: Option<u64>,
    interactions_endpoint_url: Option<String>,
    bot_require_code_grant: Option<bool>,
    /// By the number of each kind of install that is turned on.
    integration_types_config: Option<HashMap<u8, InstallConfig>>,
}

#[derive(Deserialize)]
struct InstallConfig {
    oauth2_install_params: Option<InstallParams>,
}

#[derive(Deserialize)]
struct InstallParams {
    scopes: Vec<String>,
}

impl Api {
    pub async fn application(&self) -> Result<Application, BotError> {
        Ok(self
            .call(None, get(Route::Oauth2ApplicationCurrent))
            .await?)
    }
}

impl Application {
    pub fn invite_link(&self) -> String {
        format!(
            "https://discord.com/oauth2/authorize?client_id={}&scope=bot+applications.commands&permissions={}",
            self.id,
            PERMISSIONS.bits()
        )
    }

    /// Whether it has been granted the message-content intent.
    pub fn reads_messages(&self) -> bool {
        let content = ApplicationFlags::GATEWAY_MESSAGE_CONTENT
            | ApplicationFlags::GATEWAY_MESSAGE_CONTENT_LIMITED;
        self.flags.unwrap_or(0) & content.bits() != 0
    }

    /// An application that says nothing of its installs has only servers.
    pub fn can_be_installed(&self, context: InstallationContext) -> bool {
        match &self.integration_types_config {
            Some(configs) if !configs.is_empty() => configs.contains_key(&context.into()),
            _ => context == InstallationContext::Guild,
        }
    }

    /// Whether Discord's own "Add App" button gives a server the commands without the bot.
    pub fn installs_without_bot(&self) -> bool {
        let configs = self.integration_types_config.as_ref();
        let for_servers =
            configs.and_then(|configs| configs.get(&InstallationContext::Guild.into()));
        let params = for_servers.and_then(|config| config.oauth2_install_params.as_ref());
        params.is_some_and(|params| !params.scopes.iter().any(|scope| scope == "bot"))
    }

    /// Why no interaction would reach the bot, and how to mend that.
    pub fn delivery_fault(&self, language: Language) -> Option<Text> {
        let url = self
            .interactions_endpoint_url
            .as_deref()
            .unwrap_or_default();
        (!url.is_empty()).then(|| say!(language, "endpoint-url-set"))
    }

    /// Why the invite link would not work, and how to mend that.
    pub fn invite_fault(&self, language: Language) -> Option<Text> {
        if self.bot_require_code_grant == Some(true) {
            Some(say!(language, "code-grant-required"))
        } else if !self.can_be_installed(InstallationContext::Guild) {
            Some(say!(language, "no-guild-install"))
        } else {
            None
        }
    }
}
