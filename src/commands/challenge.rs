use super::Run;
use crate::app::Request;
use crate::error::{Error, Result};
use crate::games::{Difficulty, Mode, Setup};
use crate::options::{CardCount, Reach, Target, Within, command};
use crate::play::start::{NewGame, check_limits, start};
use crate::views::Reply;

command! {
    "challenge", Reach::Servers,
    pub struct Challenge {
        mode: Option<Mode>,
        difficulty: Option<Difficulty>,
        rounds: Option<Within<usize, 1, 20>>,
        seconds: Option<Within<i64, 10, 604_800>>,
        cards: Option<CardCount>,
        target: Option<Target>,
    }
}

impl Run for Challenge {
    async fn run(self, request: &Request) -> Result<Reply> {
        let mode = self.mode.unwrap_or(Mode::Race);
        let default = Setup::of(mode);
        let setup = Setup {
            mode,
            difficulty: self.difficulty,
            rounds: self.rounds.map_or(default.rounds, Within::get),
            seconds: self.seconds.map_or(default.seconds, Within::get),
            cards: self.cards.map_or(default.cards, Within::get),
            target: self.target.map_or(default.target, Within::get),
        };
        check_limits(&setup)?;
        let state = mode.challenge_state().ok_or(Error::Bug)?;
        start(request, NewGame::new(setup, state)).await
    }
}
