//! What a game says to the player who has moved.

use serde_json::json;

use super::GameView;
use crate::core::twenty_four::{Hint, Op};
use crate::games::{Response, Round};
use crate::views::text::{code, player, small, text};
use crate::views::{Reply, Text, Verb, errors, say};

impl GameView<'_> {
    /// `typed` is the player's answer, if they gave one.
    pub fn response(&self, response: &Response, typed: &str) -> Option<Reply> {
        let Self { language, game, .. } = *self;
        let reply = match *response {
            Response::News(ref notice) | Response::Shown(ref notice) => return self.notice(notice),
            Response::Wrong(ref refusal) => {
                errors::refusal(language, refusal, typed, game.setup.target)
            }
            Response::FalseClaim => errors::wrong(say!(language, "false-claim")),
            Response::Repeat(ref finder) => errors::wrong(say!(
                language,
                "repeat",
                player = player(finder.player),
                expression = self.solution(&finder.solve)
            )),
            Response::Solved { place, ref solve } => {
                let time = language.duration(solve.time);
                let line = say!(
                    language,
                    "solved-privately",
                    place = place,
                    time = time,
                    points = solve.points
                );
                let json = json!({ "correct": true, "place": place, "points": solve.points });
                Reply::new([line], json)
            }
            Response::Hint {
                round,
                step,
                ref hint,
                worth,
            } => self.hint(game.rounds.get(round)?, step, hint, worth),
            Response::Voted { votes, needed } => {
                let line = say!(language, "voted", votes = votes, needed = needed);
                Reply::new([line], json!({ "votes": votes, "needed": needed }))
            }
            Response::ConfirmSkip { round } => {
                let numbers = code(game.rounds.get(round)?.puzzle());
                let mut reply = Reply::new(
                    [say!(language, "confirm-skip", numbers = numbers)],
                    json!({}),
                );
                reply.buttons.push(self.button(
                    "button-confirm-skip",
                    Verb::ConfirmSkip,
                    Some(round),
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

    fn hint(&self, round: &Round, step: u8, hint: &Hint, worth: i64) -> Reply {
        let words = if step == 1 {
            self.last_operation(hint)
        } else {
            self.one_side(hint, round.puzzle().target())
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

    fn last_operation(&self, hint: &Hint) -> Text {
        let op = match hint.last {
            Op::Add => "add",
            Op::Sub => "subtract",
            Op::Mul => "multiply",
            Op::Div => "divide",
        };
        say!(
            self.language,
            "hint-operation",
            op = op,
            symbol = hint.last.symbol()
        )
    }

    fn one_side(&self, hint: &Hint, target: u16) -> Text {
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
