//! Applying an event to a stored game: load, apply, save, and start over if another process was quicker.

use super::{App, Request};
use crate::error::{Error, Result};
use crate::games::{Audience, Deed, Event, Game, Id, Millis, Rejection, Said, Transition};
use crate::store::{Change, STORE_TIMEOUT, Saved, StoreError, Stored};

/// How long posts wait for the reply that should come before them. Normally they are sent as soon as it is.
pub const REPLY_HEAD_START: Millis = 3000;

enum Cause<'a> {
    Move {
        request: &'a Request,
        round: Option<usize>,
        deed: Deed,
    },
    /// Nobody waits for a reply.
    Other(Event),
}

impl Request {
    pub async fn apply(
        &self,
        game: &Game,
        round: Option<usize>,
        deed: Deed,
    ) -> Result<(Stored, Transition)> {
        // The round is fixed now, so that an answer which loses a race is too late, and not held against the next puzzle.
        let round = round.or_else(|| game.round_for(self.player));
        self.app
            .in_turn(
                game.id,
                &Cause::Move {
                    request: self,
                    round,
                    deed,
                },
                self.now(),
            )
            .await
    }
}

impl App {
    /// Returns the game as it then is.
    pub async fn advance(&self, id: Id, event: Event, now: Millis) -> Result<Game> {
        Ok(self.in_turn(id, &Cause::Other(event), now).await?.0.game)
    }

    async fn in_turn(
        &self,
        id: Id,
        cause: &Cause<'_>,
        now: Millis,
    ) -> Result<(Stored, Transition)> {
        let until_saved = async {
            let _turn = self.turn(id).await;
            loop {
                if let Some(advanced) = self.step(id, cause, now).await? {
                    return Ok(advanced);
                }
            }
        };
        tokio::time::timeout(STORE_TIMEOUT, Box::pin(until_saved))
            .await
            .map_err(|_| StoreError::Hung)?
    }

    /// `None` if something else came first, and `cause` is still to be applied.
    async fn step(
        &self,
        id: Id,
        cause: &Cause<'_>,
        now: Millis,
    ) -> Result<Option<(Stored, Transition)>> {
        let store = self.store().await?;
        let before = store.game(id).await?.ok_or(Rejection::TooLate(None))?;
        let (mut game, calendar) = (
            before.game.clone(),
            store.settings(before.game.server).await?.calendar(now),
        );
        let (event, request) = match cause {
            Cause::Other(event) => (event.clone(), None),
            // The sweep has not come round yet, and the deadline goes first.
            Cause::Move { .. } if game.deadline().is_some_and(|deadline| deadline <= now) => {
                (Event::Tick, None)
            }
            &Cause::Move {
                request,
                round,
                ref deed,
            } => {
                let lone_rounds = match (deed, game.audience()) {
                    (Deed::Answer(_), Audience::Channel) => {
                        store
                            .lone_rounds(game.server, request.player, &calendar)
                            .await?
                    }
                    _ => 0,
                };
                (
                    Event::Act {
                        player: request.player,
                        round,
                        deed: deed.clone(),
                        lone_rounds,
                    },
                    Some(request),
                )
            }
        };
        let mut transition = match (game.apply(&event, now), request) {
            (Err(_), Some(request)) if store.was_handled(request.id).await? => {
                return Err(Error::Repeat);
            }
            (outcome, _) => outcome?,
        };
        if game == before.game && transition.posts.is_empty() {
            return Ok(Some((before, transition)));
        }
        if let Some(Said::Notice(news)) = &transition.said
            && request.is_some_and(|request| request.is_away_from(&game))
        {
            transition.posts.insert(0, news.clone());
        }
        let change = Change {
            before: Some(&before),
            after: &game,
            posts: &transition.posts,
            posts_due: if request.is_some() {
                self.now() + REPLY_HEAD_START
            } else {
                0
            },
            records: &transition.records,
            cause: request.map(|request| request.id),
            calendar: &calendar,
        };
        let is_applied = request.is_some() || matches!(cause, Cause::Other(_));
        match store.save(change).await? {
            Saved::Done if is_applied => Ok(Some((
                Stored {
                    game,
                    version: before.version + 1,
                },
                transition,
            ))),
            Saved::Done | Saved::Conflict => Ok(None),
            Saved::Repeat => Err(Error::Repeat),
        }
    }
}
