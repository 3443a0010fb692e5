//! What is said of seasons.

use serde_json::{Value, json};

use super::picture::Picture;
use super::text::{Pinged, Span, body, heading, name, player, small};
use super::{Action, Language, Line, Reply, Text, boards, say};
use crate::call::{self, Call, Choice};
use crate::games::Entry;
use crate::games::calendar::Period;
use crate::games::season::{PastSeason, RoleChange, RoleTrouble, Season};
use crate::ids::{SECOND, UserId};

/// So many champions of one season are named in a list of seasons.
const CHAMPIONS_LISTED: usize = 2;

fn running_lines(language: Language, season: &Season) -> Vec<Line> {
    let mut lines = vec![
        heading(say!(
            language,
            "season-title",
            season = name(season.title())
        )),
        body(say!(language, "ends", when = Span::Countdown(season.ends))),
    ];
    if let Some(role) = season.role {
        lines.push(body(say!(language, "season-role", role = Span::Role(role))));
    }
    if season.repeats {
        lines.push(small(say!(language, "season-repeats", days = season.days)));
    }
    lines
}

fn running_json(season: &Season) -> Value {
    json!({ "name": season.title(), "ends": season.ends / SECOND, "repeats": season.repeats })
}

fn with_board(language: Language, reply: Reply, period: Period) -> Reply {
    let board = Call::new("leaderboard").with("period", call::Value::text(period.name()));
    reply.with_button(say!(language, "button-board"), Action::Run(board))
}

pub fn started(language: Language, season: &Season) -> Reply {
    let reply = Reply::new(
        running_lines(language, season),
        json!({ "season": running_json(season) }),
    );
    with_board(
        language,
        reply.with_line(say!(language, "season-started")),
        Period::Season,
    )
}

fn champions(language: Language, season: &PastSeason, most: usize) -> Option<Text> {
    let points = say!(
        language,
        "points",
        points = season.champions.first()?.points
    );
    let named = season.champions.iter().take(most);
    let mut players = language.list(named.map(|champion| player(champion.player)));
    if season.champions.len() > most {
        players.push(" …");
    }
    Some(Text::join([players, points], " · "))
}

/// The running season with its leaders, and a page of those that are past.
pub fn overview(
    language: Language,
    running: Option<&Season>,
    leaders: &[Entry],
    past: &[PastSeason],
) -> Reply {
    let mut lines = match running {
        Some(season) => running_lines(language, season),
        None => vec![body(say!(language, "no-season"))],
    };
    lines.extend(boards::point_lines(language, leaders));
    if !past.is_empty() {
        lines.push(heading(say!(language, "past-champions")));
    }
    for season in past {
        let won = champions(language, season, CHAMPIONS_LISTED);
        let won = won.unwrap_or_else(|| say!(language, "no-champion"));
        lines.push(body(say!(
            language,
            "labelled",
            label = name(&season.name),
            text = won
        )));
    }
    let json = json!({
        "season": running.map(running_json),
        "past": Value::from_iter(past.iter().map(past_json)),
    });
    let reply = Reply::new(lines, json);
    match running {
        Some(_) => with_board(language, reply, Period::Season),
        None => reply,
    }
}

fn past_json(season: &PastSeason) -> Value {
    let champions = season.champions.iter();
    let champions =
        champions.map(|own| json!({ "user": own.player.to_string(), "points": own.points }));
    json!({ "name": season.name, "champions": Value::from_iter(champions) })
}

/// The post that ends a season. `best` is the top of its board, and `next` the season that has followed it.
pub fn announcement(
    language: Language,
    season: &PastSeason,
    best: &[Entry],
    next: Option<&Season>,
) -> Reply {
    let mut lines = vec![heading(say!(
        language,
        "season-over",
        season = name(&season.name)
    ))];
    lines.push(body(match champions(language, season, usize::MAX) {
        Some(champions) => say!(language, "season-won", champions = champions),
        None => say!(language, "no-champion"),
    }));
    lines.extend(boards::point_lines(language, best));
    if let Some(next) = next {
        let when = Span::Countdown(next.ends);
        lines.push(body(say!(
            language,
            "season-next",
            season = name(next.title()),
            when = when
        )));
    }
    let steps = best.iter().map(|entry| (entry.place as usize, entry.score));
    let picture: Option<Picture> = boards::podium(language, steps);
    let reply = Reply {
        picture,
        ..Reply::new(lines, past_json(season))
    };
    with_board(language, reply, Period::LastSeason)
}

/// Tells a season's host of a role that the bot could not move, and what to do.
pub fn role_failed(
    language: Language,
    host: Option<UserId>,
    change: RoleChange,
    trouble: RoleTrouble,
) -> Reply {
    let what = if change.is_given {
        "role-not-given"
    } else {
        "role-not-taken"
    };
    let why = match trouble {
        RoleTrouble::Powerful => "role-trouble-powerful",
        RoleTrouble::Forbidden => "role-trouble-forbidden",
        RoleTrouble::TwoFactor => "role-trouble-two-factor",
        RoleTrouble::Gone => "role-trouble-gone",
        RoleTrouble::Unanswered => "role-trouble-unanswered",
    };
    let mut lines = Vec::from_iter(host.map(|host| body(Span::Ping(Pinged::Player(host)))));
    let role = Span::Role(change.role);
    lines.push(body(say!(
        language,
        what,
        role = role,
        player = player(change.player)
    )));
    lines.push(body(say!(language, why)));
    Reply::new(lines, Value::Null)
}
