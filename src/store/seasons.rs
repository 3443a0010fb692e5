//! Ending a season, and the champions of those that have ended.

use serde::Deserialize;

use super::{Partition, Post, Ranking, Result, Saved, Statement, Store, servers, sql};
use crate::call::Choice;
use crate::games::calendar::season_key;
use crate::games::season::{Champion, PastSeason, Season};
use crate::games::{Board, Entry, Notice};
use crate::ids::{Millis, UserId, Venue};

/// Of more players than this who are level at the top, only so many are crowned.
const MOST_CHAMPIONS: usize = 10;

#[derive(Clone, Copy, PartialEq)]
pub enum SeasonEnd {
    /// Its time is up, and it may repeat.
    OnTime,
    ByHost,
}

impl Store {
    pub async fn venues_with_seasons_due(
        &self,
        partition: &Partition,
        now: Millis,
    ) -> Result<Vec<Venue>> {
        let here = partition.condition();
        let text =
            format!("SELECT server FROM servers WHERE season_due <= $1 AND {here} LIMIT 500");
        self.database.column(sql!(text, now)).await
    }

    /// Crowns a season's champion and queues the news, once however many try. Says whether it was still running.
    pub async fn end_season(
        &self,
        venue: Venue,
        number: i64,
        end: SeasonEnd,
        now: Millis,
    ) -> Result<bool> {
        loop {
            let (mut settings, old) = self.settings_and_text(venue).await?;
            let calendar = settings.calendar(now);
            let seasons = &mut settings.seasons;
            let Some(season) = seasons
                .running
                .take()
                .filter(|_| seasons.ended + 1 == number)
            else {
                return Ok(false);
            };
            seasons.ended = number;
            seasons.last_channel = Some(season.channel);
            seasons.running = season.next(&calendar).filter(|_| end == SeasonEnd::OnTime);
            let mut statements = vec![servers::replace_settings(venue, &settings, old)?];
            statements.extend(self.crowning(venue, number, &season, now).await?);
            if self.database.commit_bulk(statements).await? == Saved::Done {
                return Ok(true);
            }
        }
    }

    async fn crowning(
        &self,
        venue: Venue,
        number: i64,
        season: &Season,
        now: Millis,
    ) -> Result<Vec<Statement>> {
        let text = "INSERT INTO seasons (server, number, name, ended) VALUES ($1, $2, $3, $4)";
        let mut statements = vec![sql!(text, venue, number, season.title(), now)];
        // Only the latest two seasons' boards can be asked for.
        for board in Board::offered().chain([Board::Owed]) {
            let text = "DELETE FROM scores WHERE server = $1 AND board = $2 AND period = $3";
            statements.push(sql!(text, venue, board.name(), season_key(number - 1)));
        }
        let mut best = self.contenders(venue, number, MOST_CHAMPIONS).await?;
        best.retain(|entry| entry.place == 1 && entry.score > 0);
        let champions: Vec<UserId> = best.iter().map(|entry| entry.player).collect();
        let mut notices = Vec::new();
        if let Some(role) = season.role.filter(|_| !champions.is_empty()) {
            notices = self.role_changes(venue, role, &champions).await?;
            let text = "UPDATE champions SET role = NULL WHERE server = $1 AND role = $2";
            statements.push(sql!(text, venue, role));
        }
        for entry in best {
            let text = "INSERT INTO champions (server, season, player, points, role) VALUES ($1, $2, $3, $4, $5)";
            statements.push(sql!(
                text,
                venue,
                number,
                entry.player,
                entry.score,
                season.role
            ));
        }
        notices.push(Notice::SeasonEnded { number });
        for post in Post::of_season(venue, season.channel, number, notices, now) {
            statements.push(post.insert()?);
        }
        Ok(statements)
    }

    /// The best `count` of a season who can win it, placed among themselves. Banned players keep their points, but cannot.
    pub async fn contenders(&self, venue: Venue, number: i64, count: usize) -> Result<Vec<Entry>> {
        let ranking = Ranking::of_season(venue, number);
        let mut contenders: Vec<Entry> = Vec::new();
        for skip in (0..).step_by(count) {
            let page = self.entries(&ranking, skip, count as i64).await?;
            for entry in &page {
                if !self.is_banned(venue, entry.player).await? {
                    let better = contenders
                        .iter()
                        .filter(|other| other.place_key() > entry.place_key());
                    let place = better.count() as i64 + 1;
                    contenders.push(Entry { place, ..*entry });
                }
            }
            if contenders.len() >= count || page.len() < count {
                break;
            }
        }
        contenders.truncate(count);
        Ok(contenders)
    }

    /// The number of the latest that has ended, or 0.
    pub async fn latest_season(&self, venue: Venue) -> Result<i64> {
        let text = "SELECT number FROM seasons WHERE server = $1 ORDER BY number DESC LIMIT 1";
        Ok(self.database.value(sql!(text, venue)).await?.unwrap_or(0))
    }

    /// Up to `count` seasons, from the one numbered `latest` back.
    pub async fn past_seasons(
        &self,
        venue: Venue,
        latest: i64,
        count: i64,
    ) -> Result<Vec<PastSeason>> {
        #[derive(Deserialize)]
        struct SeasonRow {
            number: i64,
            name: String,
        }

        let text = "SELECT number, name FROM seasons WHERE server = $1 AND number <= $2 ORDER BY number DESC LIMIT $3";
        let rows: Vec<SeasonRow> = self.database.all(sql!(text, venue, latest, count)).await?;
        let mut seasons = Vec::new();
        for SeasonRow { number, name } in rows {
            let text = "SELECT player, points, role FROM champions WHERE server = $1 AND season = $2 ORDER BY player";
            let champions: Vec<Champion> = self.database.all(sql!(text, venue, number)).await?;
            seasons.push(PastSeason { name, champions });
        }
        Ok(seasons)
    }
}
