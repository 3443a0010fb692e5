//! Running games against the store: starting one, and applying an event to one.

use super::{App, Origin, Request, daily, practice};
use crate::core::twenty_four::{DealError, Dealt};
use crate::error::{Error, Result};
use crate::games::calendar::Day;
use crate::games::{
    Deed, Duel, Event, Game, Id, Millis, Mode, Notice, Record, Rejection, Said, ServerSettings, Setup, Transition,
};
use crate::store::{Change, STORE_TIMEOUT, Saved, StoreError};
use crate::views::game::View;
use crate::views::{Language, Reply};

/// How long posts wait for the reply that should come before them. Normally they are sent as soon as it is.
const REPLY_HEAD_START: Millis = 3000;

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
        Self { setup, hands: None, duel: None, day: None, shows_running: false }
    }
}

impl App {
    /// Applies an event and saves what comes of it. `cause` is the request that a player is waiting on, if any.
    pub(super) async fn advance(
        &self,
        id: Id,
        event: &Event,
        now: Millis,
        cause: Option<&Request>,
    ) -> Result<(Game, Transition)> {
        let advanced = tokio::time::timeout(STORE_TIMEOUT, self.advance_in_turn(id, event, now, cause)).await;
        advanced.unwrap_or(Err(Error::Store(StoreError::Hung)))
    }

    async fn advance_in_turn(
        &self,
        id: Id,
        event: &Event,
        now: Millis,
        cause: Option<&Request>,
    ) -> Result<(Game, Transition)> {
        let (store, _turn) = (self.store().await?, self.turn(id).await);
        loop {
            let before = store.game(id).await?.ok_or(Rejection::TooLate(None))?;
            let mut game = before.game.clone();
            let is_overdue =
                matches!(event, Event::Act { .. }) && game.deadline().is_some_and(|deadline| deadline <= now);
            let (applied, cause) = if is_overdue { (&Event::Tick, None) } else { (event, cause) };
            let mut transition = match (game.apply(applied, now), cause) {
                (Err(_), Some(cause)) if store.was_handled(cause.id).await? => return Err(Error::Repeat),
                (outcome, _) => outcome?,
            };
            if game == before.game && transition.posts.is_empty() {
                return Ok((game, transition));
            }
            let has_no_reply_there = cause.is_some_and(|cause| cause.is_away_from(&game));
            if let Some(Said::Notice(notice)) = transition.said.as_ref().filter(|_| has_no_reply_there) {
                transition.posts.insert(0, notice.clone());
            }
            let settings = if transition.records.is_empty() {
                ServerSettings::default()
            } else {
                store.settings(game.server).await?
            };
            let change = Change {
                before: Some(&before),
                after: &game,
                posts: &transition.posts,
                posts_due: if cause.is_some() { self.now() + REPLY_HEAD_START } else { 0 },
                records: &transition.records,
                cause: cause.map(|cause| cause.id),
                calendar: &settings.calendar(now),
            };
            match store.save(change).await? {
                Saved::Done if !is_overdue => return Ok((game, transition)),
                Saved::Repeat => return Err(Error::Repeat),
                // The day's last lone round may have gone to another game meanwhile, and then this event cannot stand.
                Saved::Conflict if store.game(id).await?.is_some_and(|now| now.version == before.version) => {
                    return Err(Error::Busy);
                }
                Saved::Done | Saved::Conflict => {}
            }
        }
    }

    /// Deals a game's hands. Practice makes do with fewer, if that is all there are.
    pub(super) async fn deal(&self, setup: &Setup, player: Id) -> Result<Vec<Dealt>> {
        let (dealer, rounds, mut rng, is_practice) =
            (setup.dealer(), setup.rounds, self.rng(), setup.mode == Mode::Practice);
        let mut deal = move |budget| match dealer.deal(rounds, budget, &mut rng) {
            Err(DealError::TooFew(found @ 1..) | DealError::TooRare(found @ 2..)) if is_practice => {
                dealer.deal(found.div_ceil(2), budget, &mut rng)
            }
            dealt => dealt,
        };
        if setup.cards == 4 {
            deal(Default::default()).map_err(Error::Deal)
        } else {
            self.workers.run(player, move |budget| deal(budget).map_err(Error::Deal)).await
        }
    }
}

impl Request {
    pub(super) async fn deal(&self, setup: &Setup) -> Result<Vec<Dealt>> {
        self.app.deal(setup, self.player).await
    }

    pub(super) async fn start(&self, plan: Plan) -> Result<Reply> {
        let (store, settings) = (self.store().await?, self.settings().await?);
        if !plan.setup.mode.is_private() {
            self.may_start(plan.setup.mode, &settings)?;
        }
        let before_dealing = self.app.now();
        let hands = match plan.hands {
            Some(hands) => hands,
            None => self.deal(&plan.setup).await?,
        };
        let mut game = Game {
            language: settings.language.clone().unwrap_or_else(|| self.server_language.tag().to_owned()),
            pictures: self.access.may_attach,
            duel: plan.duel,
            day: plan.day,
            ..Game::new(self.id, self.server, self.channel, self.player, plan.setup, hands)
        };
        let notices = game.start(self.now() + self.app.now() - before_dealing, true);
        let calendar = settings.calendar(self.now());
        loop {
            let posts_due = self.app.now() + REPLY_HEAD_START;
            let change = Change {
                before: None,
                after: &game,
                posts: &notices[1..],
                posts_due,
                records: &[],
                cause: Some(self.id),
                calendar: &calendar,
            };
            match store.save(change).await? {
                Saved::Done => {
                    return Ok(Reply {
                        then_post: (notices.len() > 1).then_some(self.channel),
                        ..self.view(&game, true).notice(&notices[0])
                    });
                }
                Saved::Repeat => return Err(Error::Repeat),
                Saved::Conflict => {}
            }
            let Some(running) = store.open_game(self.server, game.scope()).await? else { continue };
            let (running, _) = self.app.advance(running.game.id, &Event::Tick, self.now(), None).await?;
            if running.is_open() {
                let notice =
                    running.round_for(self.player).map_or(Notice::Invitation, |round| Notice::Puzzle { round });
                return if plan.shows_running {
                    Ok(self.view(&running, true).notice(&notice))
                } else {
                    Err(Error::GameRunning)
                };
            }
        }
    }

    /// Whether a reply to this request would not be seen in the channel of a public game.
    fn is_away_from(&self, game: &Game) -> bool {
        !game.setup.mode.is_private() && (matches!(self.origin, Origin::Message) || self.channel != game.channel)
    }

    fn may_start(&self, mode: Mode, settings: &ServerSettings) -> Result<()> {
        self.require_server()?;
        let is_here = |channel: &Id| *channel == self.channel || Some(*channel) == self.access.parent;
        if !settings.channels.is_empty() && !settings.channels.iter().any(is_here) {
            return Err(Error::ChannelNotAllowed(settings.channels.clone()));
        }
        if !self.access.bot_lacks.is_empty() {
            return Err(Error::BotLacks(self.access.bot_lacks.clone()));
        }
        if mode == Mode::Server && !self.is_host(settings) { Err(Rejection::HostsOnly.into()) } else { Ok(()) }
    }

    pub(super) async fn apply(&self, game: &Game, round: Option<usize>, deed: Deed) -> Result<(Game, Transition)> {
        // The round is fixed now, so that an answer which loses a race is too late, and not held against the next puzzle.
        let round = round.or_else(|| game.round_for(self.player));
        self.app.advance(game.id, &Event::Act { player: self.player, round, deed }, self.now(), Some(self)).await
    }

    /// Does a deed, and tells what came of it. `typed` is the player's answer, if there was one.
    pub(super) async fn act(&self, game: &Game, round: Option<usize>, deed: Deed, typed: &str) -> Result<Reply> {
        let (game, Transition { said, posts, records }) = self.apply(game, round, deed).await?;
        let said = said.ok_or(Error::Bug)?;
        let mut reply = self.view(&game, matches!(said, Said::Notice(_))).said(&said, self.player, typed);
        if self.is_away_from(&game) {
            (reply.private, reply.news) = (true, None);
        }
        reply.then_post = (!posts.is_empty()).then_some(game.channel);
        for record in records {
            reply = match record {
                Record::Daily { day, .. } => daily::with_result(self, day, reply).await?,
                Record::Practice { time, .. } => practice::with_best(self, &game, time, reply).await?,
                _ => reply,
            };
        }
        Ok(reply)
    }

    /// A game's public messages are in the server's language, and all else in the player's.
    fn view<'a>(&self, game: &'a Game, is_news: bool) -> View<'a> {
        let is_public = is_news && !game.setup.mode.is_private() && !self.is_terminal();
        View {
            language: if is_public { Language::nearest(&game.language) } else { self.language },
            game,
            now: self.now(),
        }
    }
}
