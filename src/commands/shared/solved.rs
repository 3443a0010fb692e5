//! What the store has to add to a private solve: a daily's place and streak, or a best time.

use super::lookup;
use crate::app::Request;
use crate::error::Result;
use crate::games::calendar::Day;
use crate::games::{Board, Game, Record};
use crate::views::{Reply, boards, markup, say};

/// The player's result for a daily, if they have solved it. Unless it is `shared`, it has a button to share it.
pub async fn daily(request: &Request, day: Day, shared: bool) -> Result<Option<Reply>> {
    let (
        store,
        Request {
            server,
            player,
            language,
            ..
        },
    ) = (request.store().await?, request);
    let Some(entry) = store
        .entry(*server, Board::OneDaily, &day.number.to_string(), *player)
        .await?
    else {
        return Ok(None);
    };
    let result = boards::daily_result(
        *language,
        day,
        entry,
        store.stats(*server, *player, day).await?.streak,
    );
    Ok(Some(lookup::shareable(
        request,
        result,
        !shared,
        "daily share:true".to_owned(),
    )))
}

pub async fn with_records(
    request: &Request,
    game: &Game,
    records: &[Record],
    mut reply: Reply,
) -> Result<Reply> {
    let language = request.language;
    for record in records {
        match *record {
            Record::Daily { day, .. } => {
                let result = daily(request, day, false).await?.unwrap_or_default();
                reply = Reply {
                    buttons: result.buttons,
                    ..reply.with_line(&result.text)
                };
            }
            Record::Practice { time, .. } => {
                let best = request
                    .store()
                    .await?
                    .practice_best(request.player, &game.setup)
                    .await?
                    .unwrap_or(time);
                let id = if best == time {
                    "new-best"
                } else {
                    "best-time"
                };
                let line = markup::small(say!(language, id, time = language.duration(best)));
                // It goes under the time, and so above the next puzzle.
                reply.text = reply.text.replacen('\n', &format!("\n{line}\n"), 1);
            }
            _ => {}
        }
    }
    Ok(reply)
}
