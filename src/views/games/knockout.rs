//! What is said of a knockout: its sign-up, its stages, and each player's match.

use serde_json::{Value, json};

use super::GameView;
use super::modes::{ModeView, challenge, play_again};
use crate::call;
use crate::games::bracket::{Bracket, Match, Seat};
use crate::games::modes::knockout::{DEFAULT_SIGNUP, Knockout};
use crate::games::{ClosingReason, Game, Round, Solve};
use crate::ids::{SECOND, UserId};
use crate::views::picture::{Pairing, Picture, Scene};
use crate::views::text::{Span, body, bold, heading, player, small, text};
use crate::views::{Button, Language, Line, Page, Reply, Text, Verb, say};

/// A stage of at most so many matches is listed in the channel, and drawn.
const FEW_MATCHES: usize = 8;

impl ModeView for Knockout {
    fn progress(&self, view: &GameView<'_>, round: usize) -> Option<Text> {
        let mut stages = self.bracket.stages.iter();
        let stage = stages.rfind(|stage| stage.first_round <= round)?;
        let name = stage_name(view.language, stage.matches.len());
        if self.best_of == 1 {
            return Some(name);
        }
        let round = self.count_played(stage.first_round..round) + 1;
        let round = say!(
            view.language,
            "round-of",
            round = round,
            rounds = self.best_of
        );
        Some(text![name, " · ", round])
    }

    fn how_to_play(&self, language: Language, _: &Round) -> Option<Text> {
        Some(say!(language, "task-knockout"))
    }

    fn skip_question(&self) -> &'static str {
        "confirm-replace"
    }

    fn last_button(&self, view: &GameView<'_>, _: usize) -> Option<Button> {
        Some(view.button("button-my-match", Verb::Matches, None))
    }

    fn invitation(&self, view: &GameView<'_>) -> Option<Reply> {
        let GameView { language, game, .. } = *view;
        let title = [self.label(view)].into_iter().chain(view.variant_name());
        let when = Span::Countdown(game.deadline().unwrap_or(view.now));
        let time = language.duration(game.setup.round_time());
        let lines = [
            heading(text!["🏟️ ", Text::join(title, " · ")]),
            body(say!(
                language,
                "knockout-rules",
                rounds = self.best_of,
                time = time
            )),
            body(say!(language, "signup-ends", when = when)),
        ];
        let mut reply = Reply::new(lines, Value::Null);
        reply.buttons = vec![
            view.button("button-join", Verb::Join, None),
            view.button("button-withdraw", Verb::Withdraw, None),
        ];
        Some(reply)
    }

    fn stage(&self, view: &GameView<'_>, stage: usize) -> Option<Reply> {
        let language = view.language;
        let matches = &self.bracket.stages.get(stage)?.matches;
        let mut reply = Reply::new([heading(stage_name(language, matches.len()))], Value::Null);
        reply
            .buttons
            .push(view.button("button-my-match", Verb::Matches, None));
        if matches.len() <= FEW_MATCHES {
            let line = |&seats| body(pairing(language, &self.bracket, seats, false));
            reply.lines.extend(matches.iter().map(line));
            reply.picture = self.picture(view);
        } else {
            let seats = matches.as_flattened().iter();
            let players = seats.filter_map(|&seat| self.bracket.player(seat)).count();
            reply
                .lines
                .push(body(say!(language, "players-through", players = players)));
            reply
                .buttons
                .push(view.button("button-all-matches", Verb::Matches, Some(1)));
        }
        if let Some(moment) = view.game.next_round_at {
            let when = Span::Countdown(moment);
            reply
                .lines
                .push(body(say!(language, "stage-begins", when = when)));
        }
        Some(reply)
    }

    fn solved(&self, view: &GameView<'_>, player: UserId, _: usize, solve: &Solve) -> Vec<Line> {
        let time = view.language.duration(solve.time);
        let taken = say!(
            view.language,
            "round-taken",
            time = time,
            points = solve.points
        );
        let mut lines = vec![body(taken)];
        lines.extend(own_match_lines(view, self, player));
        lines
    }

    fn round_result(&self, view: &GameView<'_>, round: &Round) -> Vec<Line> {
        let mut lines = Vec::new();
        if round.closed_as(ClosingReason::Skipped) {
            lines.push(body(say!(view.language, "round-replaced")));
        }
        let solved = say!(view.language, "solved-by", solved = round.counts.solved);
        lines.extend([view.easiest(round), small(solved)]);
        lines
    }

    fn ending(&self, view: &GameView<'_>) -> Vec<Line> {
        let mut lines = Vec::from_iter(view.why_ended());
        if let (Some(seed), &[seats]) = (self.bracket.champion, self.bracket.matches()) {
            let champion = player(self.bracket.players[seed]);
            lines.push(heading(say!(
                view.language,
                "knockout-won",
                player = champion
            )));
            lines.push(body(pairing(view.language, &self.bracket, seats, true)));
        }
        lines
    }

    fn ends_in_standings(&self, _: &Game) -> bool {
        false
    }

    /// The bracket from the last 16 on.
    fn picture(&self, view: &GameView<'_>) -> Option<Picture> {
        let bracket = &self.bracket;
        let mut stages = Vec::new();
        for (number, stage) in bracket.stages.iter().enumerate() {
            let drawn = |(index, seats): (usize, &Match)| Pairing {
                seeds: seats.map(|seat| (!bracket.is_bye(seat)).then_some(seat.seed as u16 + 1)),
                wins: seats.map(|seat| seat.rounds_won as u8),
                winner: bracket.winner(number, index),
            };
            if stage.matches.len() <= FEW_MATCHES {
                stages.push(Vec::from_iter(stage.matches.iter().enumerate().map(drawn)));
            }
        }
        while let to_come @ 1.. = stages.last()?.len() / 2 {
            let unknown = || Pairing {
                seeds: [None; 2],
                wins: [0; 2],
                winner: None,
            };
            stages.push(std::iter::repeat_with(unknown).take(to_come).collect());
        }
        view.game.pictures.then(|| Picture {
            scene: Scene::Bracket { stages },
            alt: say!(view.language, "bracket-alt").to_string(),
        })
    }

    fn again(&self, view: &GameView<'_>) -> Option<Button> {
        let setup = &view.game.setup;
        let mut call = challenge(setup, self.best_of);
        if self.signup != DEFAULT_SIGNUP {
            call = call.with("signup", call::Value::Integer(self.signup / SECOND));
        }
        Some(play_again(view, call))
    }
}

fn stage_name(language: Language, matches: usize) -> Text {
    say!(language, "stage-name", players = 2 * matches)
}

/// A player with their seed, by which the picture knows them.
fn seeded(bracket: &Bracket, seat: Seat) -> Text {
    text![player(bracket.player(seat)), format!(" #{}", seat.seed + 1)]
}

fn pairing(language: Language, bracket: &Bracket, seats: Match, has_score: bool) -> Text {
    let [first, second] = seats.map(|seat| seeded(bracket, seat));
    if bracket.is_bye(seats[1]) {
        say!(language, "match-bye", player = first)
    } else if has_score {
        let score = format!("{} : {}", seats[0].rounds_won, seats[1].rounds_won);
        text![first, " ", bold(score), " ", second]
    } else {
        say!(language, "match-pair", first = first, second = second)
    }
}

/// Whom a player faces, the score, and whether they are through.
fn own_match_lines(view: &GameView<'_>, state: &Knockout, player: UserId) -> Vec<Line> {
    let language = view.language;
    let bracket = &state.bracket;
    let Some(own) = bracket.position_of(player) else {
        return vec![body(say!(language, "not-your-game"))];
    };
    let line = |stage: usize, index: usize| {
        let matches = &bracket.stages[stage].matches;
        let name = stage_name(language, matches.len());
        let pairing = pairing(language, bracket, matches[index], true);
        say!(language, "labelled", label = name, text = pairing)
    };
    let mut lines = Vec::new();
    if let Some(before) = own.stage.checked_sub(1) {
        lines.push(small(line(before, 2 * own.index + own.side)));
    }
    lines.push(body(line(own.stage, own.index)));
    let verdict = match state.winner(view.game, own.stage, own.index) {
        None => return lines,
        Some(side) if side != own.side => "knocked-out",
        Some(_) if bracket.champion.is_some() => "you-are-champion",
        Some(_) => "already-through",
    };
    lines.push(body(say!(language, verdict)));
    lines
}

pub fn own_match(view: &GameView<'_>, state: &Knockout, player: UserId) -> Reply {
    let mut reply = Reply::new(own_match_lines(view, state, player), Value::Null);
    reply
        .buttons
        .push(view.button("button-all-matches", Verb::Matches, Some(1)));
    reply
}

/// One page of the latest stage.
pub fn matches(view: &GameView<'_>, state: &Knockout, page: usize) -> Reply {
    let language = view.language;
    let all = state.bracket.matches();
    let page = Page::of(all.len(), FEW_MATCHES, Some(page));
    let mut reply = Reply::new([heading(stage_name(language, all.len()))], json!({}));
    for &seats in all.iter().skip(page.skipped()).take(page.size) {
        reply
            .lines
            .push(body(pairing(language, &state.bracket, seats, true)));
    }
    page.add_turning_by(language, reply, |page| {
        view.action(Verb::Matches, Some(page))
    })
}
