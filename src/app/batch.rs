//! Applying a batch of events to a stored game: read, apply, save, and start over if another process was quicker.

use std::sync::Arc;

use tokio::sync::oneshot;

use super::draft::{Draft, Effect};
use super::{App, Cost, Payer, Source};
use crate::error::{Error, Result};
use crate::games::{Event, Game, Hand, Notice, Part, Record, Rejection, Response};
use crate::ids::{GameId, Millis, RequestId};
use crate::store::{Delivery, Identity, Post, Saved, Store, StoreError, Stored};

/// An event in a game's queue.
pub(super) struct Waiting {
    pub event: Event,
    pub now: Millis,
    pub mover: Option<Mover>,
    pub done: oneshot::Sender<Result<Applied>>,
}

/// Who made a move, and how they will hear of it.
pub(super) struct Mover {
    pub request: RequestId,
    pub route: NewsRoute,
    pub source: Option<Source>,
    pub identity: Option<Identity>,
    /// The version of the game that the move was aimed at.
    pub version_read: i64,
}

/// How the news of a request reaches those who follow the game.
#[derive(Clone, Copy, PartialEq)]
pub enum NewsRoute {
    /// The reply tells it, and cannot be lost or needs no second chance.
    Reply,
    /// The reply tells it, and a post stands by in case that is lost.
    ReplyOrPost,
    /// The reply is not seen in the game's channel, so a post tells it.
    Post,
}

/// An event that has been applied and saved.
pub struct Applied {
    /// The game after the whole batch.
    pub stored: Arc<Stored>,
    pub response: Option<Response>,
    pub records: Vec<Record>,
    /// Its player's part, just after it.
    pub part: Part,
    /// Whether it left anything in the outbox that is not a stand-in for the reply.
    pub has_posts: bool,
    /// Whether the reply is to take the place of the message whose button was pressed.
    pub replaces_source: bool,
}

impl NewsRoute {
    /// The posts for a request's news, if it has any, and for the notices that follow that.
    pub fn posts(
        self,
        request: RequestId,
        stored: &Stored,
        news: Option<&Notice>,
        mut notices: Vec<Notice>,
        now: Millis,
    ) -> Vec<Post> {
        let mut delivery = Delivery::AfterReply;
        if let Some(news) = news.filter(|_| self != Self::Reply) {
            notices.insert(0, news.clone());
            if self == Self::ReplyOrPost {
                delivery = Delivery::FirstInReply(request);
            }
        }
        Post::all_of(stored, notices, delivery, now)
    }
}

impl Waiting {
    pub fn finish(self, outcome: Result<Applied>) {
        // Whoever waited may have gone, and the event stands all the same.
        let _ = self.done.send(outcome);
    }
}

impl App {
    /// Tells each event its outcome, and returns the game as it was saved.
    pub(super) async fn apply_batch(
        &self,
        game: GameId,
        known: Option<Arc<Stored>>,
        mut batch: Vec<Waiting>,
    ) -> Option<Arc<Stored>> {
        // What is known serves only if it is as new as what each of the movers read.
        let mut known = known.filter(|known| {
            let has_read = |mover: &Mover| mover.version_read <= known.version;
            batch
                .iter()
                .all(|waiting| waiting.mover.as_ref().is_some_and(has_read))
        });
        while !batch.is_empty() {
            match self.try_batch(game, known.take(), &mut batch).await {
                Ok(Some(saved)) => return Some(saved),
                Ok(None) => {}
                // Nothing was saved, and only the event whose row is at fault is to fail.
                Err(error) if error.is_about_a_row() && batch.len() > 1 => {
                    for waiting in batch.drain(..) {
                        Box::pin(self.apply_batch(game, None, vec![waiting])).await;
                    }
                }
                Err(error) => refuse_all(&mut batch, &error.into()),
            }
        }
        None
    }

    /// A round that opens does this itself if need be, but on an async thread.
    async fn analyse_next_hand(&self, game: &mut Game) {
        let profile = game.profile();
        let payer = Payer::games_of(game.venue);
        let next = game.next_round().map(|index| &mut game.rounds[index].hand);
        let Some(hand) = next.filter(|hand| hand.is_pending) else {
            return;
        };
        let puzzle = hand.dealt.puzzle.clone();
        let cost = Cost::of_solving(puzzle.rules(), puzzle.numbers().len());
        let analyse = move |_| Ok(Hand::analysed(puzzle, profile));
        if let Ok(analysed) = self.workers.run(cost, payer, analyse).await {
            *hand = analysed;
        }
    }

    /// `None` if nothing was saved, and whatever is left in `batch` must be tried again.
    async fn try_batch(
        &self,
        game: GameId,
        known: Option<Arc<Stored>>,
        batch: &mut Vec<Waiting>,
    ) -> Result<Option<Arc<Stored>>, StoreError> {
        let store = self.store().await?;
        let stored = match known {
            Some(known) => Some(Arc::unwrap_or_clone(known)),
            None => store.game(game).await?,
        };
        let Some(mut stored) = stored else {
            refuse_all(batch, &Rejection::TooLate.into());
            return Ok(None);
        };
        let has_tick = batch.iter().any(|own| matches!(own.event, Event::Tick));
        if has_tick || stored.game.is_solo {
            Box::pin(self.analyse_next_hand(&mut stored.game)).await;
        }
        let mut draft = Draft::read(store, stored, batch).await?;
        let mut effects = Vec::new();
        for waiting in batch.iter() {
            effects.push(draft.apply(waiting, self.now()));
        }
        let now = batch.iter().map(|waiting| waiting.now).max();
        let (saved, stored) = draft.save(store, now.unwrap_or_default()).await?;
        let stored = Arc::new(stored);
        // Only the last to use an allowance starts over, so that two moves of one player cannot keep undoing each other.
        let uses_allowance =
            |effect: &Result<Effect>| effect.as_ref().is_ok_and(Effect::uses_allowance);
        let over_limit = effects.iter().rposition(uses_allowance);
        let outcomes = std::mem::take(batch).into_iter().zip(effects);
        for (index, (waiting, effect)) in outcomes.enumerate() {
            match saved {
                Saved::Done => waiting.finish(effect.map(|effect| effect.applied(&stored))),
                Saved::OverLimit if over_limit == Some(index) => {
                    waiting.finish(Err(Error::Stale));
                }
                Saved::Repeat => match was_handled(store, &waiting).await {
                    Ok(false) => batch.push(waiting),
                    Ok(true) => waiting.finish(Err(Error::Repeat)),
                    Err(error) => waiting.finish(Err(error)),
                },
                Saved::OverLimit | Saved::Conflict => batch.push(waiting),
            }
        }
        Ok((saved == Saved::Done).then_some(stored))
    }
}

fn refuse_all(batch: &mut Vec<Waiting>, error: &Error) {
    for waiting in batch.drain(..) {
        waiting.finish(Err(error.clone()));
    }
}

async fn was_handled(store: &Store, waiting: &Waiting) -> Result<bool> {
    match &waiting.mover {
        Some(mover) => Ok(store.was_handled(mover.request).await?),
        None => Ok(false),
    }
}
