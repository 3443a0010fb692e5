//! The reply to a move: what the game says, and what the store has to add to that.

use crate::app::{Applied, NewsRoute, Request};
use crate::call::{Call, Value};
use crate::error::{Error, Result};
use crate::games::calendar::Day;
use crate::games::{Game, Notice, Record, Response};
use crate::store::Ranking;
use crate::views::games::GameView;
use crate::views::{FollowUp, Language, Reply, boards, schedule};
use crate::{lookup, variants};

/// `typed` is the player's answer, if they gave one.
pub async fn to_move(request: &Request, applied: Applied, typed: &str) -> Result<Reply> {
    let game = &applied.stored.game;
    let mut reply = outcome(request, &applied, typed).await?;
    if game.is_private()
        && matches!(
            applied.response,
            Some(Response::News(Notice::Closed { .. }))
        )
    {
        reply = view(request, game, false).with_next_puzzle(reply);
    }
    reply.replaces_source = applied.replaces_source;
    Ok(reply)
}

/// What came of a move, without the puzzle that follows it in a private game.
pub async fn outcome(request: &Request, applied: &Applied, typed: &str) -> Result<Reply> {
    let game = &applied.stored.game;
    let response = applied.response.as_ref().ok_or(Error::Bug)?;
    let notice = match response {
        Response::News(notice) | Response::Shown(notice) => Some(notice),
        _ => None,
    };
    let mut view = view(request, game, notice.is_some());
    let store = request.store().await?;
    if notice.is_some_and(|notice| view.needs_standings(notice)) {
        view.standings = store.standings(game.id).await?;
    }
    if applied
        .records
        .iter()
        .any(|record| matches!(record, Record::Practice { .. }))
    {
        view.best_time = store.practice_best(request.player, &game.setup).await?;
    }
    let mut reply = view.response(response, typed).ok_or(Error::Bug)?;
    if let Response::Wrong { refusal, .. } = response {
        reply = variants::with_alternative(request, reply, refusal);
    }
    for record in &applied.records {
        if let Record::Daily { day, .. } = *record
            && let Some(result) = daily_result(request, day, false).await?
        {
            reply.lines.extend(result.lines);
            reply.buttons = result.buttons;
        }
    }
    let is_news = response.news().is_some();
    Ok(with_follow_up(
        request,
        game,
        reply,
        notice,
        is_news,
        applied.has_posts,
    ))
}

/// The reply that shows a new game.
pub fn to_start(request: &Request, game: &Game, first: &Notice, has_posts: bool) -> Result<Reply> {
    let reply = view(request, game, true).notice(first).ok_or(Error::Bug)?;
    Ok(with_follow_up(
        request,
        game,
        reply,
        Some(first),
        true,
        has_posts,
    ))
}

/// The reply to a start that the channel does not see. The game's own messages are all posted.
pub fn to_posted_start(request: &Request, game: &Game, is_secret: bool) -> Reply {
    with_follow_up(
        request,
        game,
        schedule::begun(request.language, is_secret),
        None,
        false,
        true,
    )
}

/// The player's result for a daily, if they have solved it. Until it `is_shared`, it has a button to share it.
pub async fn daily_result(request: &Request, day: Day, is_shared: bool) -> Result<Option<Reply>> {
    let store = request.store().await?;
    let ranking = Ranking::of_daily(request.venue, day);
    let Some(entry) = store.entry(&ranking, request.player).await? else {
        return Ok(None);
    };
    let streak = store.streak(request.venue, request.player, day).await?;
    let result = boards::daily_result(request.language, day, entry, streak);
    if !is_shared
        && store
            .has_shared_daily(request.venue, day, request.player)
            .await?
    {
        return Ok(Some(result.private(true)));
    }
    let share = Call::new("daily").with("share", Value::Flag(true));
    Ok(Some(lookup::shareable(request, result, !is_shared, share)))
}

/// A game's public messages are in the server's language, and all else in the player's.
fn view<'a>(request: &Request, game: &'a Game, is_for_everyone: bool) -> GameView<'a> {
    let is_public = is_for_everyone && request.news_route(game) == NewsRoute::ReplyOrPost;
    let language = if is_public {
        Language::nearest(&game.language)
    } else {
        request.language
    };
    GameView::new(language, game, request.now())
}

fn with_follow_up(
    request: &Request,
    game: &Game,
    mut reply: Reply,
    notice: Option<&Notice>,
    is_news: bool,
    has_posts: bool,
) -> Reply {
    let route = request.news_route(game);
    let is_in_channel = route == NewsRoute::ReplyOrPost;
    reply.is_private |= route == NewsRoute::Post;
    let follow_up = FollowUp {
        game: game.id,
        channel: game.channel,
        prompt: notice.and_then(Notice::prompt).filter(|_| is_in_channel),
        has_stand_in: is_news && is_in_channel,
        has_posts,
    };
    if follow_up.prompt.is_some() || follow_up.has_stand_in || has_posts {
        reply.follow_up = Some(follow_up);
    }
    reply
}
