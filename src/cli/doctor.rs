//! `suanpai doctor`.

use crate::app::App;
use crate::config::without_password;
use crate::discord::{Api, BotError, registration};

/// A subject, and what is well with it, or what is wrong and how to mend it.
pub type Finding = (&'static str, Result<String, String>);

pub async fn examine(app: &App) -> Vec<Finding> {
    let config = &app.config;
    let database = without_password(&config.database_url);
    let opened = async { app.store().await?.ping().await }.await;
    let mut findings = vec![
        (
            "config",
            Ok(format!(
                "{}{}",
                config.file.display(),
                if config.file.exists() {
                    ""
                } else {
                    " (not there, and not needed)"
                }
            )),
        ),
        (
            "rules",
            Ok(config
                .rules
                .iter()
                .map(|rules| rules.id())
                .collect::<Vec<_>>()
                .join(", ")),
        ),
        (
            "database",
            opened
                .map(|()| database.clone())
                .map_err(|error| format!("{database}: {error}. Check DATABASE_URL.")),
        ),
    ];
    let Some(token) = &config.token else {
        findings.push(("token", Err("not set. Run `suanpai setup`.".to_owned())));
        return findings;
    };
    if let Err(error) = examine_discord(app, token, &mut findings).await {
        findings.push((
            if matches!(error, BotError::Token) {
                "token"
            } else {
                "discord"
            },
            Err(error.to_string()),
        ));
    }
    findings
}

async fn examine_discord(
    app: &App,
    token: &str,
    findings: &mut Vec<Finding>,
) -> Result<(), BotError> {
    let api = Api::new(token, app.config.discord_api.as_deref())?;
    let application = api.application().await?;
    findings.push(("token", Ok(format!("belongs to {}", application.name))));
    let intent = match application.reads_messages {
        true => "typed answers are on",
        false => {
            "typed answers are off. To have them, turn on Message Content Intent under Bot in the Developer Portal."
        }
    };
    findings.push(("intent", Ok(intent.to_owned())));
    let gateway = api.http.get_bot_gateway().await?;
    let starts = gateway.session_start_limit.remaining;
    let state = format!(
        "{}, {} shards recommended, {starts} starts left today",
        gateway.url, gateway.shards
    );
    findings.push((
        "gateway",
        if starts > 0 {
            Ok(state)
        } else {
            Err(format!(
                "{state}. Stop whatever restarts the bot, and wait a day."
            ))
        },
    ));
    let (registered, wanted) = (
        api.http.get_global_commands().await?,
        registration::commands(&app.config.rules),
    );
    let missing = wanted
        .iter()
        .filter(|command| !registered.iter().any(|own| command["name"] == own.name))
        .count();
    findings.push(match missing {
        0 => (
            "commands",
            Ok(format!("all {} are registered", wanted.len())),
        ),
        _ => (
            "commands",
            Err(format!(
                "{missing} are not registered. Run `suanpai`, which registers them."
            )),
        ),
    });
    Ok(())
}
