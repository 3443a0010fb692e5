//! What a game says to the player who has moved.

use serde_json::json;

use super::GameView;
use super::keypad::unary_text;
use crate::core::twenty_four::{Fraction, Hint, Op, Unary};
use crate::games::{Response, Round, near};
use crate::views::text::{code, player, small, text};
use crate::views::{Reply, Text, Verb, errors, say};

impl GameView<'_> {
    /// `typed` is the player's answer, if they gave one.
    pub fn response(&self, response: &Response, typed: &str) -> Option<Reply> {
        let Self { language, game, .. } = *self;
        let reply = match *response {
            Response::News(ref notice) | Response::Shown(ref notice) => return self.notice(notice),
            Response::Near {
                round,
                value,
                is_own_best,
            } => self.near(game.rounds.get(round.index())?, value, is_own_best),
            Response::Wrong { round, ref refusal } => {
                let puzzle = game.rounds.get(round.index()).map(Round::puzzle);
                errors::refusal(language, refusal, typed, puzzle)
            }
            Response::FalseClaim => errors::wrong(say!(language, "false-claim")),
            Response::Repeat(ref finder) => errors::wrong(say!(
                language,
                "repeat",
                player = player(finder.player),
                expression = self.solution(&finder.solve)
            )),
            Response::Solved {
                player,
                place,
                ref solve,
            } => {
                let json = json!({ "correct": true, "place": place, "points": solve.points });
                Reply::new(self.mode().solved(self, player, place, solve), json)
            }
            Response::Joined { players } => {
                Reply::new([say!(language, "joined", players = players)], json!({}))
            }
            Response::Withdrawn => Reply::new([say!(language, "withdrawn")], json!({})),
            Response::Hint {
                round,
                step,
                ref hint,
                worth,
            } => self.hint(game.rounds.get(round.index())?, step, hint, worth),
            Response::Voted { votes, needed } => {
                let line = say!(language, "voted", votes = votes, needed = needed);
                Reply::new([line], json!({ "votes": votes, "needed": needed }))
            }
            Response::ConfirmSkip { round } => {
                let numbers = code(game.rounds.get(round.index())?.puzzle());
                let mut reply = Reply::new(
                    [say!(
                        language,
                        self.mode().skip_question(),
                        numbers = numbers
                    )],
                    json!({}),
                );
                reply.buttons.push(self.button(
                    "button-confirm-skip",
                    Verb::ConfirmSkip,
                    Some(round.index()),
                ));
                reply
            }
            Response::ConfirmStop => {
                let mut reply = Reply::new([say!(language, "confirm-stop")], json!({}));
                reply
                    .buttons
                    .push(self.button("button-confirm-stop", Verb::ConfirmStop, None));
                reply
            }
        };
        Some(reply.private(true))
    }

    fn near(&self, round: &Round, value: Fraction, is_own_best: bool) -> Reply {
        let id = if is_own_best {
            "near-noted"
        } else {
            "near-no-better"
        };
        let away = near::gap(value, round.puzzle()).to_string();
        let line = say!(self.language, id, value = value.to_string(), away = &*away);
        let json = json!({ "correct": false, "reason": line.to_string(), "away": away });
        Reply::new([line], json)
    }

    fn hint(&self, round: &Round, step: u8, hint: &Hint, worth: i64) -> Reply {
        let words = if step == 1 {
            self.last_operation(hint, round)
        } else {
            self.one_side(hint)
        };
        let mut about = code(round.puzzle());
        if self.game.profile().is_ranked {
            about = text![
                about,
                " · ",
                say!(self.language, "hint-cost", points = worth)
            ];
        }
        let json = json!({ "hint": words.to_string(), "step": step });
        Reply::new([words], json).with_line(small(about))
    }

    fn last_operation(&self, hint: &Hint, round: &Round) -> Text {
        let op = match hint.last {
            Op::Add => "add",
            Op::Sub => "subtract",
            Op::Mul => "multiply",
            Op::Div => "divide",
            Op::Power => "power",
        };
        if !hint.finish.is_empty() {
            return self.last_steps(hint, round);
        }
        say!(
            self.language,
            "hint-operation",
            op = op,
            symbol = hint.last.symbol()
        )
    }

    /// For a solution that ends in a root or a factorial.
    fn last_steps(&self, hint: &Hint, round: &Round) -> Text {
        let value = hint.before_finish.to_string();
        let wrap = |inner: String, &op: &Unary| unary_text(op, &inner);
        let shape = hint.finish.iter().fold(value.clone(), wrap);
        let shape = format!("{shape} = {}", round.puzzle().target());
        say!(self.language, "hint-finish", shape = shape, value = value)
    }

    fn one_side(&self, hint: &Hint) -> Text {
        let target = hint.before_finish;
        let mut side = hint.side.to_string();
        if side.contains(' ') {
            side = format!("({side})");
        }
        let symbol = hint.last.symbol();
        let shape = if hint.side_is_left {
            format!("{side} {symbol} ? = {target}")
        } else {
            format!("? {symbol} {side} = {target}")
        };
        say!(
            self.language,
            "hint-side",
            shape = shape,
            other = hint.other.to_string()
        )
    }
}
