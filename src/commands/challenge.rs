use super::Run;
use crate::app::Request;
use crate::error::{Error, Result};
use crate::games::modes::knockout::{self, Knockout};
use crate::games::{Difficulty, Mode, ModeState, start_time};
use crate::ids::{DAY, Millis, SECOND};
use crate::options::{CardCount, Puzzles, Reach, StartTime, Target, VariantName, Within, command};
use crate::play::own_puzzles;
use crate::play::start::{NewGame, PuzzleOptions, check_limits, schedule, start};
use crate::views::Reply;

/// How far ahead a game can be set.
const MOST_DAYS_AHEAD: i64 = 90;

command! {
    "challenge", Reach::Servers,
    pub struct Challenge {
        mode: Option<Mode>,
        difficulty: Option<Difficulty>,
        rounds: Option<Within<usize, 1, 20>>,
        seconds: Option<Within<i64, 10, 604_800>>,
        cards: Option<CardCount>,
        target: Option<Target>,
        variant: Option<VariantName>,
        puzzles: Option<Puzzles>,
        starts: Option<StartTime>,
        signup: Option<Within<i64, 10, 604_800>>,
    }
}

impl Run for Challenge {
    /// Anybody can see the options of a command whose reply is public.
    fn is_private(&self) -> Option<bool> {
        self.puzzles.as_ref().map(|_| true)
    }

    async fn run(self, request: &Request) -> Result<Reply> {
        let mode = self.mode.unwrap_or(Mode::Race);
        let state = mode.challenge_state().ok_or(Error::Bug)?;
        let options = PuzzleOptions {
            difficulty: self.difficulty,
            cards: self.cards,
            target: self.target,
            variant: self.variant,
        };
        let mut new = NewGame::new(request, mode, state, options).await?;
        new.keeps_results = request.is_host(&new.settings);
        if self.puzzles.is_some() || self.starts.is_some() {
            request.require_host(&new.settings)?;
        }
        let own = self
            .puzzles
            .as_ref()
            .map(|text| own_puzzles::split(&text.0));
        let own = own.unwrap_or_default();
        let setup = &mut new.setup;
        if !own.is_empty() && mode != Mode::Knockout {
            setup.rounds = own.len().min(*mode.profile().rounds.end());
        }
        setup.rounds = self.rounds.map_or(setup.rounds, Within::get);
        setup.seconds = self.seconds.map_or(setup.seconds, Within::get);
        check_limits(setup)?;
        let signup = self.signup.map(|seconds| seconds.get() * SECOND);
        set_up_knockout(request, &mut new, signup)?;
        if own.len() > new.setup.rounds {
            return Err(Error::TooManyPuzzles {
                puzzles: own.len(),
                rounds: new.setup.rounds,
            });
        }
        let starts = self
            .starts
            .map(|typed| moment(request, &new, typed))
            .transpose()?;
        if !own.is_empty() {
            new.hands = Some(Box::pin(own_puzzles::hands(request, &new, &own)).await?);
            new.is_secret = true;
        }
        match starts {
            Some(starts) => Box::pin(schedule(request, new, starts)).await,
            None => start(request, new).await,
        }
    }
}

/// A knockout's `rounds` are those of one match, and it is dealt enough for the largest field and some skips.
fn set_up_knockout(request: &Request, new: &mut NewGame, signup: Option<Millis>) -> Result<()> {
    let ModeState::Knockout(state) = &mut new.mode else {
        return signup.map_or(Ok(()), |_| Err(Error::SignupUnwanted));
    };
    if request.is_terminal() {
        return Err(Error::DiscordOnly);
    }
    *state = Knockout::new(new.setup.rounds, signup.unwrap_or(knockout::DEFAULT_SIGNUP));
    new.setup.rounds = state.best_of * knockout::MOST_STAGES + knockout::SPARE_PUZZLES;
    Ok(())
}

fn moment(request: &Request, new: &NewGame, StartTime(typed): StartTime) -> Result<Millis> {
    let now = request.now();
    let moment = start_time::read(&typed, &new.settings.calendar(now));
    let moment = moment.ok_or(Error::UnclearTime(typed))?;
    if moment <= now || moment > now + MOST_DAYS_AHEAD * DAY {
        return Err(Error::NotAhead {
            most_days: MOST_DAYS_AHEAD,
        });
    }
    Ok(moment)
}
