//! Each server's puzzle of the day.

use serde::Deserialize;
use serde_json::to_string as to_json;

use super::{Partition, Post, Ranking, Result, Saved, Statement, Store, sql};
use crate::core::twenty_four::Dealt;
use crate::games::calendar::Day;
use crate::games::modes::daily::{self, DailyPuzzle};
use crate::games::{Hand, Lock, Mode, Scope};
use crate::ids::{ChannelId, Millis, UserId, Venue};

#[derive(Deserialize)]
struct DailyRow {
    server: Venue,
    number: i64,
    day: String,
    hand: String,
    solutions: Option<String>,
    variant: Option<String>,
}

impl DailyRow {
    fn puzzle(&self) -> serde_json::Result<DailyPuzzle> {
        let dealt: Dealt = serde_json::from_str(&self.hand)?;
        let hand = match &self.solutions {
            Some(solutions) => Hand {
                dealt,
                solutions: serde_json::from_str(solutions)?,
                is_pending: false,
            },
            None => super::upgrade::solved(dealt, Mode::Daily),
        };
        let day = serde_json::from_str(&self.day)?;
        let variant = self.variant.as_deref().map(serde_json::from_str);
        Ok(DailyPuzzle {
            day,
            hand,
            variant: variant.transpose()?,
        })
    }
}

const DAILIES: &str = "SELECT server, number, day, hand, solutions, variant FROM dailies";

impl Store {
    pub async fn latest_daily(&self, venue: Venue) -> Result<Option<DailyPuzzle>> {
        self.daily_up_to(venue, i64::MAX).await
    }

    /// The latest daily whose number is at most `number`.
    pub async fn daily_up_to(&self, venue: Venue, number: i64) -> Result<Option<DailyPuzzle>> {
        let text =
            format!("{DAILIES} WHERE server = $1 AND number <= $2 ORDER BY number DESC LIMIT 1");
        while let Some(row) = self
            .database
            .first(sql!(text.clone(), venue, number))
            .await?
        {
            if let Some(puzzle) = self.read_daily(row).await? {
                return Ok(Some(puzzle));
            }
        }
        Ok(None)
    }

    /// Stores a daily unless the day has one, and returns the one that stands.
    pub async fn draw_daily(&self, venue: Venue, drawn: DailyPuzzle) -> Result<DailyPuzzle> {
        let DailyPuzzle { day, hand, variant } = &drawn;
        let text = "INSERT INTO dailies (server, number, day, hand, solutions, variant, due)
            VALUES ($1, $2, $3, $4, $5, NULLIF($6, ''), $7) ON CONFLICT DO NOTHING";
        self.remembered.add(Lock::of(&hand.dealt.puzzle));
        let dealt = to_json(&hand.dealt)?;
        let solutions = to_json(&hand.solutions)?;
        let insert = sql!(
            text,
            venue,
            day.number,
            to_json(day)?,
            dealt,
            solutions,
            variant
                .as_ref()
                .map(to_json)
                .transpose()?
                .unwrap_or_default(),
            day.ends
        );
        // A server that never had the bot must be listed too, or its data would never be deleted.
        self.write_all(vec![insert, super::servers::enlist(venue)])
            .await?;
        Ok(self.daily_up_to(venue, day.number).await?.unwrap_or(drawn))
    }

    pub async fn ended_dailies(
        &self,
        partition: &Partition,
        now: Millis,
    ) -> Result<Vec<(Venue, Day)>> {
        let text = format!(
            "{DAILIES} WHERE due <= $1 AND {} LIMIT 500",
            partition.condition()
        );
        let mut ended = Vec::new();
        for row in self.database.all::<DailyRow>(sql!(text, now)).await? {
            let venue = row.server;
            if let Some(puzzle) = self.read_daily(row).await? {
                ended.push((venue, puzzle.day));
            }
        }
        Ok(ended)
    }

    /// Marks a daily as done and queues its recap, once however many processes try.
    pub async fn close_daily(
        &self,
        venue: Venue,
        day: Day,
        recap_channel: Option<ChannelId>,
        now: Millis,
    ) -> Result<()> {
        let text =
            "UPDATE dailies SET due = NULL WHERE server = $1 AND number = $2 AND due IS NOT NULL";
        let mut statements = vec![sql!(text, venue, day.number).must_touch(Saved::Repeat)];
        if let Some(channel) = recap_channel {
            statements.push(Post::recap(venue, channel, day, now).insert()?);
        }
        self.write_all(statements).await
    }

    /// Whether the player saw this day's puzzle and then deleted their data.
    pub async fn has_forfeited_daily(
        &self,
        venue: Venue,
        day: Day,
        player: UserId,
    ) -> Result<bool> {
        Ok(self
            .traced_uses(daily::pseudonym(venue, day, player))
            .await?
            > 0)
    }

    pub async fn has_shared_daily(&self, venue: Venue, day: Day, player: UserId) -> Result<bool> {
        Ok(self.traced_uses(daily::sharer(venue, day, player)).await? > 0)
    }

    /// Notes that a player shares their result, and says whether it is the first time.
    pub async fn note_daily_shared(&self, venue: Venue, day: Day, player: UserId) -> Result<bool> {
        let text = "INSERT INTO traces (pseudonym, server, uses, expires) VALUES ($1, $2, 1, $3) ON CONFLICT DO NOTHING";
        let note = sql!(text, daily::sharer(venue, day, player), venue, day.ends);
        Ok(self
            .database
            .commit(vec![note.must_touch(Saved::Repeat)])
            .await?
            == Saved::Done)
    }

    /// The trace that a player must leave in a venue if they have seen its present daily.
    pub(super) async fn daily_trace(
        &self,
        venue: Venue,
        player: UserId,
        now: Millis,
    ) -> Result<Option<Statement>> {
        let latest = self.latest_daily(venue).await?;
        let Some(day) = latest.map(|daily| daily.day).filter(|day| now < day.ends) else {
            return Ok(None);
        };
        let ranking = Ranking::of_daily(venue, day);
        let begun = self
            .open_game(venue, Scope::Player(Mode::Daily, player))
            .await?;
        if begun.is_none_or(|begun| begun.game.is_overdue(now))
            && self.total(&ranking, player).await?.is_none()
        {
            return Ok(None);
        }
        let pseudonym = daily::pseudonym(venue, day, player);
        Ok(Some(super::privacy::trace(pseudonym, venue, 1, day.ends)))
    }

    async fn read_daily(&self, row: DailyRow) -> Result<Option<DailyPuzzle>> {
        if let Ok(puzzle) = row.puzzle() {
            return Ok(Some(puzzle));
        }
        let removal = "DELETE FROM dailies WHERE server = $1 AND number = $2";
        let removals = vec![sql!(removal, row.server, row.number)];
        let origin = format!("daily {}", row.number);
        let contents = format!("{} {}", row.day, row.hand);
        Box::pin(self.set_aside(origin, row.server, contents, removals)).await?;
        Ok(None)
    }
}
