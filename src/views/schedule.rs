//! What is said of hosts' games before they begin.

use serde_json::json;

use super::text::{Pinged, Span, body, small};
use super::{Action, Language, Reply, Text, say};
use crate::call::Call;
use crate::games::calendar::Calendar;
use crate::games::{Game, Mode, ModeState};
use crate::ids::{Millis, SECOND, UserId};

/// A knockout starts with its sign-up, and is played only after that.
fn coming(language: Language, game: &Game, starts: Millis) -> Text {
    let channel = Span::Channel(game.channel);
    if let ModeState::Knockout(knockout) = &game.mode {
        let signup = Span::Countdown(starts);
        let play = Span::Countdown(starts + knockout.signup);
        return say!(
            language,
            "knockout-coming",
            channel = channel,
            signup = signup,
            play = play
        );
    }
    say!(
        language,
        "game-coming",
        mode = language.choice("mode", game.setup.mode),
        channel = channel,
        when = Span::Countdown(starts)
    )
}

/// `starts` is the server's calendar at the game's start, which shows how the typed time was read.
pub fn scheduled(language: Language, game: &Game, starts: &Calendar, cancel: Call) -> Reply {
    let has_signup = game.setup.mode == Mode::Knockout;
    let clock = say!(
        language,
        if has_signup {
            "signup-on-servers-clock"
        } else {
            "on-servers-clock"
        },
        time = starts.clock(),
        zone = starts.zone_name()
    );
    let lines = [body(coming(language, game, starts.now)), small(clock)];
    let reply = Reply::new(lines, json!({ "starts": starts.now / SECOND }));
    reply.with_button(say!(language, "button-cancel"), Action::Replace(cancel))
}

/// The private reply that stands in for a game's first message. A secret start names the host's own puzzles.
pub fn begun(language: Language, is_secret: bool) -> Reply {
    let mut lines = vec![body(say!(language, "game-begun"))];
    lines.extend(is_secret.then(|| small(say!(language, "puzzles-kept-secret"))));
    Reply::new(lines, json!({})).private(true)
}

/// Each game with its start, and the call that cancels it.
pub fn list<'a>(
    language: Language,
    games: impl Iterator<Item = (&'a Game, Millis, Call)>,
) -> Reply {
    let mut reply = Reply::new([say!(language, "only-scheduled")], json!({})).private(true);
    for (number, (game, starts, cancel)) in (1_usize..).zip(games) {
        let line = say!(
            language,
            "labelled",
            label = number,
            text = coming(language, game, starts)
        );
        let label = Text::join(
            [say!(language, "button-cancel"), number.to_string().into()],
            " ",
        );
        reply = reply
            .with_line(line)
            .with_button(label, Action::Replace(cancel));
    }
    reply
}

pub fn cancelled(language: Language) -> Reply {
    Reply::new(
        [say!(language, "game-cancelled")],
        json!({ "cancelled": true }),
    )
}

/// Tells a host that the bot was down when their game was due.
pub fn missed(language: Language, host: Option<UserId>, mode: Mode, due: Millis) -> Reply {
    let mode = language.choice("mode", mode);
    let mut lines = Vec::from_iter(host.map(|host| body(Span::Ping(Pinged::Player(host)))));
    lines.push(body(say!(
        language,
        "game-missed",
        mode = mode,
        when = Span::Countdown(due)
    )));
    Reply::new(lines, json!({ "cancelled": true }))
}
