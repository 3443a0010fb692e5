//! The modes. Each has its state, its limits and its rules in a file of its own, and is gathered here.

pub mod all;
pub mod daily;
pub mod duel;
pub mod knockout;
pub mod practice;
pub mod race;
pub mod server;

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::turn::{Player, Turn};
use super::{
    Authority, ClosingReason, EndingReason, Game, Move, MoveKind, Notice, OpenRound, Rejection,
    Response,
};
use crate::call::Choice;
use crate::core::twenty_four::{Expr, Fraction};
use crate::ids::{Millis, UserId};

macro_rules! modes {
    ($($file:ident::$name:ident,)*) => {
        /// A mode's name is stored with its games, so it never changes.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, IntoStaticStr, VariantArray)]
        #[serde(rename_all = "lowercase")]
        #[strum(serialize_all = "lowercase")]
        pub enum Mode {
            $($name,)*
        }

        /// What a game keeps for its mode.
        #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
        #[serde(rename_all = "lowercase")]
        pub enum ModeState {
            $($name($file::$name),)*
        }

        impl Mode {
            pub fn profile(self) -> &'static Profile {
                match self {
                    $(Self::$name => &$file::PROFILE,)*
                }
            }
        }

        impl ModeState {
            pub(super) fn rules(&self) -> &dyn ModeRules {
                match self {
                    $(Self::$name(state) => state,)*
                }
            }

            pub(super) fn rules_mut(&mut self) -> &mut dyn ModeRules {
                match self {
                    $(Self::$name(state) => state,)*
                }
            }
        }
    };
}

modes! {
    race::Race,
    all::All,
    server::Server,
    knockout::Knockout,
    duel::Duel,
    daily::Daily,
    practice::Practice,
}

impl Mode {
    pub fn is_private(self) -> bool {
        self.profile().audience == Audience::Player
    }

    /// The state that a game begins with, for the modes that `/challenge` starts.
    /// The others have commands of their own.
    pub fn challenge_state(self) -> Option<ModeState> {
        match self {
            Self::Race => Some(ModeState::Race(race::Race)),
            Self::All => Some(ModeState::All(all::All)),
            Self::Server => Some(ModeState::Server(server::Server::default())),
            Self::Knockout => Some(ModeState::Knockout(knockout::Knockout::default())),
            _ => None,
        }
    }
}

impl Choice for Mode {
    fn is_offered(self) -> bool {
        self.challenge_state().is_some()
    }
}

impl ModeState {
    /// Plays a move that only one mode has.
    pub(super) fn play_own_move(
        &mut self,
        turn: &mut Turn<'_>,
        player: &mut Player,
        kind: &MoveKind,
    ) -> Result<Response, Rejection> {
        match (self, kind) {
            (Self::Duel(duel), &MoveKind::Duel(own)) => duel.respond(turn, player.id, own),
            (Self::Knockout(state), &MoveKind::Knockout(own)) => state.sign_up(turn, player, own),
            _ => Err(Rejection::NotYourGame),
        }
    }
}

/// What must be known of a mode before a game of it exists.
pub struct Profile {
    pub audience: Audience,
    /// Whether it scores on the server's boards, so that lookups must not solve its puzzles.
    pub is_ranked: bool,
    /// Whether only hosts run it. Its answers are private, so none is taken from the channel.
    pub is_hosted: bool,
    pub rounds: RangeInclusive<usize>,
    pub seconds: RangeInclusive<i64>,
    pub default_rounds: usize,
    pub default_seconds: i64,
    /// How many distinct solutions its hands have.
    pub solutions: RangeInclusive<usize>,
    /// How many of those a round keeps, for hints and for its result.
    pub solutions_kept: usize,
}

/// Who sees a game's puzzles and results.
#[derive(Clone, Copy, PartialEq)]
pub enum Audience {
    Channel,
    /// Every channel of a server.
    Server,
    Player,
}

/// The rules of a mode. The defaults are those of a game that plays one round at a time.
///
/// A rule that rejects a move must do so before it changes anything.
pub(super) trait ModeRules {
    /// Returns what to show first.
    fn begin(&mut self, turn: &mut Turn<'_>) -> Vec<Notice> {
        vec![turn.open(0)]
    }

    /// Who is in the game before anybody has moved.
    fn first_players(&self, game: &Game) -> Vec<UserId> {
        Vec::from_iter(game.starter)
    }

    /// Refuses a move that this player may not make, whatever the state of the round.
    fn check_move(&self, _game: &Game, _made: &Move) -> Result<(), Rejection> {
        Ok(())
    }

    /// Whether a player who has solved an open round may go on answering it.
    fn takes_more_solutions(&self) -> bool {
        false
    }

    /// A right answer. With no `solution`, it is a true claim that there is none.
    fn solve(
        &mut self,
        turn: &mut Turn<'_>,
        player: &mut Player,
        round: OpenRound,
        solution: Option<&Expr>,
    ) -> Response;

    /// A player has tried an answer, or taken a hint.
    fn note_play(&mut self, _player: UserId) {}

    /// An answer that misses, but is near enough to win if nobody is exact.
    fn come_near(
        &mut self,
        turn: &mut Turn<'_>,
        player: &mut Player,
        round: OpenRound,
        expr: &Expr,
        value: Fraction,
    ) -> Response {
        super::near::note(turn, player, round, expr, value)
    }

    /// A player's near answer has won a round that is about to time out.
    fn note_nearest(&mut self, _player: UserId) {}

    /// A false claim of "no solution", which has put its player out of the round.
    fn false_claim(&mut self, turn: &mut Turn<'_>, round: OpenRound) -> Response {
        if turn.game.is_solo {
            Response::News(turn.move_on(round.index(), ClosingReason::Misjudged))
        } else {
            Response::FalseClaim
        }
    }

    fn skip(
        &mut self,
        turn: &mut Turn<'_>,
        player: &mut Player,
        round: OpenRound,
        authority: Authority,
    ) -> Result<Response, Rejection> {
        super::vote::skip(turn, player, round, authority)
    }

    fn stop(
        &mut self,
        turn: &mut Turn<'_>,
        player: &mut Player,
        authority: Authority,
    ) -> Result<Response, Rejection> {
        super::vote::stop(turn, player, authority)
    }

    /// Whether it ends when a scheduled game is due in its place, though no member started it.
    fn gives_way(&self) -> bool {
        false
    }

    fn deadline(&self, game: &Game) -> Option<Millis> {
        game.round_deadline()
    }

    /// The deadline has passed. Returns the result to post.
    fn time_out(&mut self, turn: &mut Turn<'_>) -> Notice {
        let round = turn.game.live_rounds().next().unwrap_or_default();
        turn.move_on(round, ClosingReason::TimedOut)
    }

    /// A player has been banned. Their answers are refused from now on, and a game that only they play frees its channel.
    fn ban(&mut self, turn: &mut Turn<'_>, player: UserId) {
        let is_only_theirs = turn.game.starter == Some(player) && turn.game.players <= 1;
        if is_only_theirs && turn.game.gives_way() {
            let result = turn.end(EndingReason::Stopped);
            turn.posts.insert(0, result);
        }
    }

    /// A player has deleted their data, so the mode's state must stop naming them.
    fn leave(&mut self, _turn: &mut Turn<'_>, _player: UserId) {}

    /// Whether somebody has won it, as they can with no answer at all.
    fn has_champion(&self) -> bool {
        false
    }

    /// Each player's place in the results, where that does not go by points.
    fn places(&self) -> Option<Vec<(UserId, usize)>> {
        None
    }
}

/// The check of a game that only hosts may cut short.
fn check_host(made: &Move) -> Result<(), Rejection> {
    match made.kind {
        MoveKind::Skip(authority) | MoveKind::Stop(authority) if !authority.is_host => {
            Err(Rejection::HostsOnly)
        }
        _ => Ok(()),
    }
}

/// Stops a game that only hosts may cut short, once they have said that they are sure.
fn stop_if_confirmed(turn: &mut Turn<'_>, authority: Authority) -> Response {
    if !authority.is_confirmed {
        return Response::ConfirmStop;
    }
    Response::News(turn.end(EndingReason::Stopped))
}

/// The check of a private game, which only its starter plays.
fn check_starter(game: &Game, made: &Move) -> Result<(), Rejection> {
    if game.starter == Some(made.player) {
        Ok(())
    } else {
        Err(Rejection::NotYourGame)
    }
}
