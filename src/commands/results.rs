use super::Run;
use crate::app::{Cost, Request};
use crate::error::{Error, Result};
use crate::games::{Lock, Locks};
use crate::ids::GameId;
use crate::lookup;
use crate::options::{Declared, PageNumber, Reach, Within, command};
use crate::views::results::ResultsView;
use crate::views::{Action, Reply, say, spreadsheet};

command! {
    "results", Reach::Servers,
    pub struct Results {
        #[only_for(Terminal)]
        csv: bool,
        #[only_for(Buttons)]
        game: Option<GameId>,
        #[only_for(Buttons)]
        puzzles: bool,
        #[only_for(Buttons)]
        share: bool,
        #[only_for(Buttons)]
        page: Option<PageNumber>,
    }
}

impl Results {
    pub fn of(game: GameId) -> Self {
        Self {
            csv: false,
            game: Some(game),
            puzzles: false,
            share: false,
            page: None,
        }
    }
}

impl Run for Results {
    fn is_private(&self) -> Option<bool> {
        Some(!self.share)
    }

    async fn run(self, request: &Request) -> Result<Reply> {
        let language = request.language;
        let venue = request.boards().await?;
        let store = request.store().await?;
        let id = match self.game {
            Some(id) => Some(id),
            None => store.latest_results(venue, None).await?,
        };
        let id = id.ok_or(Error::NoResults)?;
        let stored = store.game(id).await?;
        let stored = stored.filter(|stored| stored.game.venue == venue);
        let stored = stored.ok_or(Error::NoResults)?;
        let ended = stored.game.results_time().ok_or(Error::NoResults)?;
        let settings = request.boards_settings().await?;
        let results = request.results(&stored).await?;
        // What only hosts may see is never in a public message, whoever turns its pages.
        let is_for_host = request.is_host(&settings) && !self.share;
        let in_play = if is_for_host {
            Locks::default()
        } else {
            in_play(request).await?
        };
        let view = ResultsView {
            language,
            game: &stored.game,
            results: &results,
            date: settings.calendar(ended).today(),
            reader: (!self.share).then_some(request.player),
            is_for_host,
            in_play,
            page_size: request.page_size(),
        };
        let write_file = || {
            let game = stored.game.clone();
            let results = results.clone();
            let write = move |_| Ok(spreadsheet::results(language, &game, &results, &settings));
            request.compute(Cost::of_results(&stored.game), write)
        };
        if self.csv {
            return Ok(Reply::of_file(write_file().await?));
        }
        let again = Self {
            game: Some(id),
            page: None,
            ..self
        };
        let page = self.page.map(Within::get);
        let mut reply = if self.puzzles {
            view.puzzles(page, &again.call())
        } else {
            view.players(page, &again.call())
        };
        if view.is_for_host && page.is_none() && !self.puzzles && !request.is_terminal() {
            reply = spreadsheet::attached(language, reply, write_file().await?);
        }
        if self.puzzles || !view.lists_puzzles() {
            let label = if self.puzzles {
                "button-players"
            } else {
                "button-puzzles"
            };
            let other = Self {
                puzzles: !self.puzzles,
                ..again
            };
            reply = reply.with_button(say!(language, label), Action::Replace(other.call()));
        }
        if self.share {
            return Ok(reply);
        }
        if let Some(earlier) = store.latest_results(venue, Some(&stored.game)).await? {
            let label = say!(language, "button-earlier-game");
            reply = reply.with_button(label, Action::Replace(Self::of(earlier).call()));
        }
        let in_public = Self {
            share: true,
            ..Self::of(id)
        };
        Ok(lookup::shareable(request, reply, true, in_public.call()))
    }
}

/// A teacher may give one class the puzzles that another has just had.
async fn in_play(request: &Request) -> Result<Locks> {
    let store = request.store().await?;
    let scheduled = store.scheduled_in(request.venue).await?;
    let mut games = store.games_in_channels(request.venue).await?;
    games.retain(|game| game.keeps_results);
    games.extend(scheduled.into_iter().map(|waiting| waiting.game));
    let rounds = games.iter().flat_map(|game| &game.rounds);
    let to_come = rounds.filter(|round| round.opened.is_none());
    let mut locks = request.locks().await?;
    locks
        .open
        .extend(to_come.map(|round| Lock::of(round.puzzle())));
    Ok(locks)
}
