//! Starting a game.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::{moves, replies};
use crate::app::{NewsRoute, Request};
use crate::call::{Call, Value};
use crate::core::twenty_four::Variant;
use crate::error::{Error, Result};
use crate::games::{
    Audience, Difficulty, Event, Game, Hand, KeptVariant, Mode, ModeState, MoveKind, Rejection,
    ServerSettings, Setup, Start,
};
use crate::ids::{Millis, UserId};
use crate::options::{CardCount, Target, VariantName, Within};
use crate::store::{Change, Saved, Scheduled, Stored};
use crate::variants;
use crate::views::{self, Reply};

/// How many games a server may have waiting.
const MOST_SCHEDULED: usize = 10;

/// The options that say what kind of puzzles a game has.
#[derive(Default)]
pub struct PuzzleOptions {
    pub difficulty: Option<Difficulty>,
    pub cards: Option<CardCount>,
    pub target: Option<Target>,
    pub variant: Option<VariantName>,
}

pub struct NewGame {
    pub settings: ServerSettings,
    pub variant: Arc<Variant>,
    pub setup: Setup,
    pub mode: ModeState,
    /// They are dealt at the start, unless they are given.
    pub hands: Option<Vec<Hand>>,
    /// Whether a game that is in the way is shown, rather than complained of.
    pub shows_running: bool,
    pub keeps_results: bool,
    /// Whether its command has to stay unseen, as it names the puzzles.
    pub is_secret: bool,
    /// The names of any players besides the starter.
    pub names: BTreeMap<UserId, String>,
}

impl NewGame {
    /// A game with its mode's usual rounds and time.
    pub async fn new(
        request: &Request,
        mode: Mode,
        state: ModeState,
        options: PuzzleOptions,
    ) -> Result<Self> {
        let settings = request.settings().await?;
        let variant = variants::for_game(request, options.variant.as_ref(), &settings)?;
        // To ask for what the variant has anyway is to ask for the same kind of puzzle.
        let cards = options.cards.map(Within::get);
        let target = options.target.map(Within::get);
        let setup = Setup {
            difficulty: options.difficulty,
            cards: cards.filter(|&cards| cards != variant.dealt()),
            target: target.filter(|&target| variant.targets() != (target..=target)),
            variant: KeptVariant::of(&variant),
            ..Setup::of(mode)
        };
        Ok(Self {
            settings,
            variant,
            setup,
            mode: state,
            hands: None,
            shows_running: false,
            keeps_results: false,
            is_secret: false,
            names: BTreeMap::new(),
        })
    }

    fn start(&self, request: &Request) -> Start {
        let mode = self.setup.mode;
        let chosen = self.settings.language.as_deref();
        Start {
            id: request.id.into(),
            venue: request.venue,
            channel: request.channel,
            starter: Some(request.player),
            language: chosen.unwrap_or(request.server_language.tag()).to_owned(),
            pictures: request.access.may_attach,
            is_solo: request.is_terminal() || mode.is_private(),
            is_capped: mode.profile().audience == Audience::Channel
                && !request.is_host(&self.settings),
            keeps_results: self.keeps_results,
            setup: self.setup.clone(),
            mode: self.mode.clone(),
        }
    }

    async fn hands(&self, request: &Request) -> Result<Vec<Hand>> {
        match &self.hands {
            Some(hands) => Ok(hands.clone()),
            None => request.deal(&self.setup, &self.variant).await,
        }
    }
}

/// Holds a setup to its mode's limits, which may be narrower than those of the options. The dealer has its own.
pub fn check_limits(setup: &Setup) -> Result<()> {
    let profile = setup.mode.profile();
    if setup.is_wild() && *profile.solutions.start() > 1 {
        return Err(Error::WildNeedsOneAnswer);
    }
    if !profile.rounds.contains(&setup.rounds) {
        let range = *profile.rounds.start() as i64..=*profile.rounds.end() as i64;
        return Err(Error::OutOfRange {
            option: "rounds",
            range,
        });
    }
    if !profile.seconds.contains(&setup.seconds) {
        return Err(Error::OutOfRange {
            option: "seconds",
            range: profile.seconds.clone(),
        });
    }
    Ok(())
}

pub async fn start(request: &Request, mut new: NewGame) -> Result<Reply> {
    let app = &request.app;
    let arrived = app.time.mark();
    let store = request.store().await?;
    let settings = &new.settings;
    check_place(request, new.setup.mode, settings).await?;
    if let Some(name) = request
        .name
        .clone()
        .filter(|_| new.setup.mode.profile().is_ranked)
    {
        new.names.insert(request.player, name);
    }
    let start = new.start(request);
    loop {
        if let Some(running) = store.open_game(request.venue, start.scope()).await? {
            match meet_running_game(request, running, new.shows_running).await? {
                Some(shown) => return Ok(shown),
                None => continue,
            }
        }
        // A host may have banned themselves, so as to run games without scoring.
        if new.setup.mode.profile().is_ranked
            && !new.keeps_results
            && store.is_banned(request.venue, request.player).await?
        {
            return Err(Rejection::Banned.into());
        }
        let mut game = Game::new(start.clone(), new.hands(request).await?);
        // The time that dealing took is not the players'.
        let now = request.now() + app.time.since(arrived);
        let route = if new.is_secret && !request.is_terminal() {
            NewsRoute::Post
        } else {
            request.news_route(&game)
        };
        // A private reply must not give its reader a head start.
        let is_posted = route == NewsRoute::Post;
        let (mut notices, parts) = game.begin(now, (!is_posted).then_some(request.id));
        let first = notices.remove(0);
        let has_posts = !notices.is_empty();
        let stored = Stored { game, version: 0 };
        let change = Change {
            parts: parts
                .into_iter()
                .map(|(player, part)| (player, Some(part)))
                .collect(),
            posts: route.posts(request.id, &stored, Some(&first), notices, app.now()),
            causes: vec![request.id],
            names: new.names.clone(),
            ..Change::default()
        };
        match store
            .save(&stored, change, &settings.calendar(request.now()))
            .await?
        {
            Saved::Done if is_posted => {
                return Ok(replies::to_posted_start(
                    request,
                    &stored.game,
                    new.is_secret,
                ));
            }
            Saved::Done => return replies::to_start(request, &stored.game, &first, has_posts),
            Saved::Repeat => return Err(Error::Repeat),
            Saved::Conflict | Saved::OverLimit => {}
        }
    }
}

/// Deals a game now, and has it begin by itself later.
pub async fn schedule(request: &Request, new: NewGame, due: Millis) -> Result<Reply> {
    let store = request.store().await?;
    check_place(request, new.setup.mode, &new.settings).await?;
    let start = Start {
        starter: None,
        ..new.start(request)
    };
    let game = Game::new(start, new.hands(request).await?);
    let scheduled = Scheduled { game, due };
    match store
        .schedule(&scheduled, request.player, MOST_SCHEDULED)
        .await?
    {
        Saved::Done => {}
        Saved::OverLimit => return Err(Error::ScheduleFull(MOST_SCHEDULED)),
        Saved::Repeat | Saved::Conflict => return Err(Error::Repeat),
    }
    let game = &scheduled.game;
    let cancel = Call::new("stop").with("cancel", Value::Integer(game.id.0));
    let starts = new.settings.calendar(due);
    Ok(views::schedule::scheduled(request.language, game, &starts, cancel).private(new.is_secret))
}

/// Shows the game that is in the way, or complains of it. `None` if it may have ended, so that it is worth looking again.
async fn meet_running_game(
    request: &Request,
    running: Stored,
    is_shown: bool,
) -> Result<Option<Reply>> {
    if running.game.id == request.id.into() {
        return Err(Error::Repeat);
    }
    let outcome = if running.game.is_overdue(request.now()) {
        let ticked = request
            .app
            .advance(running.game.id, Event::Tick, request.now());
        ticked.await.map(|_| None)
    } else if is_shown {
        let running = request.once_shown(running).await?;
        moves::make(request, running, None, MoveKind::Look)
            .await
            .map(Some)
    } else {
        Err(Error::GameRunning)
    };
    match outcome {
        Err(Error::Rejected(Rejection::TooLate)) => Ok(None),
        outcome => outcome,
    }
}

/// Refuses a public game where it may not be played, or where the bot could not post its rounds.
async fn check_place(request: &Request, mode: Mode, settings: &ServerSettings) -> Result<()> {
    if mode.is_private() {
        return Ok(());
    }
    request.require_bot().await?;
    request.require_chosen_channel(settings)?;
    if mode.profile().is_hosted {
        request.require_host(settings)?;
    }
    request.require_posting().await
}
