//! A player's move in a game, whether by command, button or form, and the reply to it.

use super::solved;
use crate::app::Request;
use crate::core::twenty_four::{Answer, Refusal};
use crate::error::{Error, Result};
use crate::games::{Attempt, Audience, Deed, Game, Id, RATED_PER_DAY, Rejection, Said, Transition};
use crate::store::Stored;
use crate::views::game::View;
use crate::views::{Language, News, Reply, Verb, errors, say};

/// An expression, or in any language the claim that there is none.
pub fn read_attempt(text: &str) -> Result<Attempt, Refusal> {
    Answer::parse(text)
        .map(Attempt::Expression)
        .or_else(|refusal| {
            let said = text
                .trim()
                .trim_end_matches(['.', '。', '!', '！'])
                .to_lowercase();
            let claims_none = |language: Language| {
                say!(language, "no-solution-words")
                    .split(", ")
                    .any(|words| words == said)
            };
            Language::all()
                .any(claims_none)
                .then_some(Attempt::NoSolution)
                .ok_or(refusal)
        })
}

/// A move in the game that a button or a form names.
pub async fn press(
    request: &Request,
    verb: Verb,
    game: Id,
    round: Option<usize>,
    typed: &str,
) -> Result<Reply> {
    let stored = request
        .store()
        .await?
        .game(game)
        .await?
        .filter(|stored| stored.game.server == request.server);
    make(
        request,
        verb,
        &stored.ok_or(Rejection::TooLate(None))?.game,
        round,
        typed,
    )
    .await
}

/// `typed` is the player's answer, if they gave one.
pub async fn make(
    request: &Request,
    verb: Verb,
    game: &Game,
    round: Option<usize>,
    typed: &str,
) -> Result<Reply> {
    let deed = match verb {
        Verb::Answer => match read_attempt(typed) {
            Ok(attempt) => Deed::Answer(attempt),
            Err(refusal) => {
                return Ok(errors::refusal(
                    request.language,
                    &refusal,
                    typed,
                    game.setup.target,
                ));
            }
        },
        Verb::NoSolution => Deed::Answer(Attempt::NoSolution),
        Verb::Hint => Deed::Hint,
        Verb::Skip => Deed::Skip {
            moderator: moderates(request, game).await?,
        },
        Verb::Stop => Deed::Stop {
            moderator: moderates(request, game).await?,
        },
        Verb::Accept => Deed::Accept {
            ratings: stakes(request, game).await?,
        },
        Verb::Decline => Deed::Decline,
    };
    let (
        Stored { game, version },
        Transition {
            said,
            posts,
            records,
        },
    ) = request.apply(game, round, deed).await?;
    let said = said.ok_or(Error::Bug)?;
    let mut reply =
        view(request, &game, matches!(said, Said::Notice(_))).said(&said, request.player, typed);
    reply.private |= request.is_away_from(&game);
    reply.then_post = (!posts.is_empty()).then_some(game.channel);
    if let (Said::Notice(notice), false) = (said, reply.private) {
        reply.news = Some(News {
            game: game.id,
            version,
            notice,
        });
    }
    solved::with_records(request, &game, &records, reply).await
}

/// A game's public messages are in the server's language, and all else in the player's.
pub fn view<'a>(request: &Request, game: &'a Game, is_news: bool) -> View<'a> {
    let is_public = is_news && !game.setup.mode.is_private() && !request.is_terminal();
    let language = if is_public {
        Language::nearest(&game.language)
    } else {
        request.language
    };
    View {
        language,
        game,
        now: request.now(),
    }
}

async fn moderates(request: &Request, game: &Game) -> Result<bool> {
    Ok(
        request.access.manages_messages && game.audience() != Audience::Server
            || request.is_host(&request.settings().await?),
    )
}

/// The duellists' ratings, unless the pair has had its rated duels for the day.
async fn stakes(request: &Request, game: &Game) -> Result<Option<[i64; 2]>> {
    let (store, players) = (
        request.store().await?,
        game.duel.as_ref().ok_or(Error::NoGame)?.players,
    );
    let today = request.settings().await?.calendar(request.now());
    if store.rated_duels(game.server, players, &today).await? >= RATED_PER_DAY {
        return Ok(None);
    }
    Ok(Some([
        store.rating(game.server, players[0]).await?,
        store.rating(game.server, players[1]).await?,
    ]))
}
