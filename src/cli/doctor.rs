//! `suanpai doctor`: whether the bot would work, and if not, how to mend it.

use serde_json::{Value, json};
use serenity::all::InstallationContext;

use super::output::{Exit, Output};
use crate::app::{App, TOLERABLE_SKEW};
use crate::config::{Shards, store_fault};
use crate::discord::{Api, Application, BotError, registration};
use crate::ids::{Millis, SECOND};
use crate::terminal::with_spinner;
use crate::views::{Language, Status, Text, say};

#[derive(Clone, Copy, PartialEq)]
enum Verdict {
    Ok,
    /// The bot works, but could do more.
    Note,
    Fail,
}

struct Finding {
    /// Scripts get it as it is, in any language.
    subject: &'static str,
    verdict: Verdict,
    message: Text,
}

struct Findings {
    language: Language,
    list: Vec<Finding>,
}

impl Findings {
    fn add(&mut self, verdict: Verdict, subject: &'static str, message: impl Into<Text>) {
        let message = message.into();
        self.list.push(Finding {
            subject,
            verdict,
            message,
        });
    }
}

impl Finding {
    fn line(&self, language: Language) -> String {
        let mark = match self.verdict {
            Verdict::Ok => say!(language, "doctor-ok"),
            Verdict::Note => say!(language, "doctor-note"),
            Verdict::Fail => say!(language, "doctor-fail"),
        };
        let label = say!(language, "doctor-subject", subject = self.subject);
        let finding = say!(
            language,
            "labelled",
            label = label,
            text = self.message.clone()
        );
        format!("{:<6}{finding}", mark.to_string())
    }

    fn json(&self) -> Value {
        let is_ok = self.verdict != Verdict::Fail;
        json!({ "subject": self.subject, "ok": is_ok, "message": self.message.to_string() })
    }
}

pub async fn run(app: &App, output: Output) -> Result<Status, Exit> {
    let language = output.language;
    let findings = with_spinner(examine(app, language)).await.list;
    let lines: Vec<String> = findings.iter().map(|own| own.line(language)).collect();
    let checks: Value = findings.iter().map(Finding::json).collect();
    output.report(&lines.join("\n"), &json!({ "checks": checks }))?;
    let has_failed = findings
        .iter()
        .any(|finding| finding.verdict == Verdict::Fail);
    Ok(if has_failed {
        Status::Failed
    } else {
        Status::Answered
    })
}

async fn examine(app: &App, language: Language) -> Findings {
    let config = &app.config;
    let list = Vec::new();
    let mut findings = Findings { language, list };
    let file = config.file.display().to_string();
    if config.file.exists() {
        findings.add(Verdict::Ok, "config", file);
    } else {
        let absent = say!(language, "doctor-no-config", file = file);
        findings.add(Verdict::Ok, "config", absent);
    }
    let rule_sets: Vec<&str> = config.rule_sets.iter().map(|rules| rules.id()).collect();
    findings.add(Verdict::Ok, "rules", rule_sets.join(", "));
    let variants: Vec<&str> = config.variants.iter().map(|variant| variant.id()).collect();
    findings.add(Verdict::Ok, "variants", variants.join(", "));
    let database = config.database_url.to_string();
    match async { app.store().await?.check_health().await }.await {
        Ok(()) => findings.add(Verdict::Ok, "database", database),
        Err(error) => {
            let reason = store_fault(language, &error);
            let fault = say!(
                language,
                "doctor-database",
                database = database,
                reason = reason
            );
            findings.add(Verdict::Fail, "database", fault);
        }
    }
    match examine_discord(app, &mut findings).await {
        Ok(()) => {}
        Err(error @ BotError::Token) => findings.add(Verdict::Fail, "token", error.text(language)),
        Err(error) => findings.add(Verdict::Fail, "discord", error.text(language)),
    }
    findings
}

async fn examine_discord(app: &App, findings: &mut Findings) -> Result<(), BotError> {
    let config = &app.config;
    let language = findings.language;
    let Some(token) = &config.discord_token else {
        findings.add(Verdict::Fail, "token", say!(language, "doctor-no-token"));
        return Ok(());
    };
    let api = Api::new(token, config.discord_api.as_ref())?;
    let application = api.application().await?;
    let owner = say!(language, "doctor-token", bot = &*application.name);
    findings.add(Verdict::Ok, "token", owner);
    examine_application(&application, findings);

    let gateway = api.gateway(&app.time).await?;
    examine_clock(app.time.lead(), findings);
    let shards = config
        .shards
        .clone()
        .unwrap_or_else(|| Shards::all(gateway.shards));
    let state = say!(
        language,
        "doctor-gateway",
        url = &*gateway.url,
        shards = gateway.shards,
        starts = gateway.session_start_limit.remaining
    );
    match gateway.check(&shards).await {
        Ok(()) => findings.add(Verdict::Ok, "gateway", state),
        Err(error) => findings.add(Verdict::Fail, "gateway", error.text(language)),
    }

    let registered = registration::registered(&api, &application).await?;
    let wanted = registration::commands(&application, config);
    let is_missing =
        |command: &&Value| !registered.iter().any(|own| own["name"] == command["name"]);
    let (verdict, id, count) = match wanted.iter().filter(is_missing).count() {
        0 => (Verdict::Ok, "doctor-registered", wanted.len()),
        missing => (Verdict::Note, "doctor-unregistered", missing),
    };
    findings.add(verdict, "commands", say!(language, id, count = count));
    Ok(())
}

/// `lead` is how far Discord's clock is ahead of this machine's.
fn examine_clock(lead: Millis, findings: &mut Findings) {
    let language = findings.language;
    let (verdict, id) = match lead {
        _ if lead.abs() < TOLERABLE_SKEW => (Verdict::Ok, "doctor-clock"),
        ..0 => (Verdict::Note, "doctor-clock-fast"),
        _ => (Verdict::Note, "doctor-clock-slow"),
    };
    // Discord's date has only whole seconds, and the lead is the least that it proves.
    let seconds = lead.unsigned_abs().div_ceil(SECOND.unsigned_abs());
    findings.add(verdict, "clock", say!(language, id, seconds = seconds));
}

fn examine_application(application: &Application, findings: &mut Findings) {
    let language = findings.language;
    match application.delivery_fault(language) {
        None => findings.add(Verdict::Ok, "delivery", say!(language, "doctor-delivery")),
        Some(fault) => findings.add(Verdict::Fail, "delivery", fault),
    }
    match application.invite_fault(language) {
        None => findings.add(Verdict::Ok, "invite", application.invite_link()),
        Some(fault) => findings.add(Verdict::Fail, "invite", fault),
    }
    let mut add = |verdict, subject, id| findings.add(verdict, subject, say!(language, id));
    if application.installs_without_bot() {
        add(Verdict::Note, "install", "doctor-no-bot-scope");
    }
    if !application.can_be_installed(InstallationContext::User) {
        add(Verdict::Note, "install", "doctor-no-user-install");
    }
    if application.reads_messages() {
        add(Verdict::Ok, "intent", "doctor-intent-on");
    } else {
        add(Verdict::Note, "intent", "doctor-intent-off");
    }
}
