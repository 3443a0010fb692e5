//! Starting a game.

use std::ops::RangeInclusive;

use super::moves::view;
use crate::app::{REPLY_HEAD_START, Request};
use crate::core::twenty_four::Dealt;
use crate::error::{Error, Result};
use crate::games::calendar::Day;
use crate::games::{
    Audience, Duel, Event, Game, Goal, Id, Mode, Notice, Rejection, ServerSettings, Setup,
};
use crate::store::{Change, Saved};
use crate::views::{News, Reply};

/// A game that is about to start.
pub struct Plan {
    pub setup: Setup,
    /// Dealt at the start, unless they are given.
    pub hands: Option<Vec<Dealt>>,
    pub duel: Option<Duel>,
    pub day: Option<Day>,
    /// Whether a game that is in the way is shown, rather than complained of.
    pub shows_running: bool,
}

impl Plan {
    pub fn new(setup: Setup) -> Self {
        Self {
            setup,
            hands: None,
            duel: None,
            day: None,
            shows_running: false,
        }
    }
}

/// A setup, if it is within its mode's limits. The dealer has its own.
pub fn checked(setup: Setup) -> Result<Setup> {
    let traits = setup.mode.traits();
    if traits.goal == Goal::EverySolution && setup.is_wild() {
        return Err(Error::WildNeedsOneAnswer);
    }
    within(
        "rounds",
        setup.rounds as i64,
        *traits.rounds.start() as i64..=*traits.rounds.end() as i64,
    )?;
    within("seconds", setup.seconds, traits.seconds)?;
    Ok(setup)
}

pub fn within(option: &'static str, value: i64, range: RangeInclusive<i64>) -> Result<()> {
    match range.contains(&value) {
        true => Ok(()),
        false => Err(Error::OutOfRange {
            option,
            least: *range.start(),
            most: *range.end(),
        }),
    }
}

pub async fn start(request: &Request, plan: Plan) -> Result<Reply> {
    let (app, store, settings) = (
        &request.app,
        request.store().await?,
        request.settings().await?,
    );
    may_start(request, plan.setup.mode, &settings)?;
    let (arrived, calendar) = (app.now(), settings.calendar(request.now()));
    let scope = plan.setup.mode.scope(request.channel, request.player);
    loop {
        if let Some(running) = store.open_game(request.server, scope).await? {
            let running = app.advance(running.id, Event::Tick, request.now()).await?;
            if running.is_open() {
                return in_the_way(request, &running, plan.shows_running);
            }
        }
        let hands = match &plan.hands {
            Some(hands) => hands.clone(),
            None => app.deal(&plan.setup, request.player).await?,
        };
        let mut game = Game {
            language: settings
                .language
                .clone()
                .unwrap_or_else(|| request.server_language.tag().to_owned()),
            pictures: request.access.may_attach,
            duel: plan.duel.clone(),
            day: plan.day,
            ..Game::new(
                request.id,
                request.server,
                request.channel,
                request.player,
                plan.setup.clone(),
                hands,
            )
        };
        // The time that dealing took is not the players'.
        let notices = game.start(request.now() + app.now() - arrived, true);
        let (posts, posts_due) = (&notices[1..], app.now() + REPLY_HEAD_START);
        match store
            .save(Change {
                posts,
                posts_due,
                cause: Some(request.id),
                ..Change::new(&game, &calendar)
            })
            .await?
        {
            Saved::Done => {
                let then_post = (!posts.is_empty()).then_some(request.channel);
                let news = (!game.setup.mode.is_private()).then(|| News {
                    game: game.id,
                    version: 0,
                    notice: notices[0].clone(),
                });
                return Ok(Reply {
                    then_post,
                    news,
                    ..view(request, &game, true).notice(&notices[0])
                });
            }
            Saved::Repeat => return Err(Error::Repeat),
            Saved::Conflict => {}
        }
    }
}

fn in_the_way(request: &Request, running: &Game, is_shown: bool) -> Result<Reply> {
    let notice = running
        .round_for(request.player)
        .map_or(Notice::Invitation, |round| Notice::Puzzle { round });
    match is_shown {
        _ if running.id == request.id => Err(Error::Repeat),
        true => Ok(view(request, running, true).notice(&notice)),
        false => Err(Error::GameRunning),
    }
}

fn may_start(request: &Request, mode: Mode, settings: &ServerSettings) -> Result<()> {
    if mode.is_private() {
        return Ok(());
    }
    request.require_server()?;
    let is_here =
        |channel: &Id| *channel == request.channel || Some(*channel) == request.access.parent;
    if !settings.channels.is_empty() && !settings.channels.iter().any(is_here) {
        return Err(Error::ChannelNotAllowed(settings.channels.clone()));
    }
    if !request.access.bot_lacks.is_empty() {
        return Err(Error::BotLacks(request.access.bot_lacks.clone()));
    }
    if mode.traits().audience == Audience::Server && !request.is_host(settings) {
        return Err(Rejection::HostsOnly.into());
    }
    Ok(())
}
