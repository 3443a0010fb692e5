//! Lookups that wait together. Those with the same text become one query, which runs that text for each caller's values.

use std::sync::Arc;

use rustc_hash::FxHashMap;
use sqlx::postgres::PgRow;
use sqlx::{AssertSqlSafe, PgConnection, Row as _, SqlSafeStr, SqlStr};

use super::values::{Kind, with_placeholders};
use super::worker::Batching;
use crate::store::Result;
use crate::store::database::{Cell, Statement};

/// The joint query for each text that has come up.
#[derive(Default)]
pub struct Lookups(FxHashMap<String, SqlStr>);

impl Batching for Lookups {
    type Job = Statement;
    /// Each row ends with one column more than its query has.
    type Outcome = Vec<PgRow>;

    async fn run(
        &mut self,
        connection: &mut PgConnection,
        queries: Vec<Statement>,
    ) -> Result<Vec<Vec<PgRow>>> {
        let mut callers_by_text: FxHashMap<&str, Vec<usize>> = FxHashMap::default();
        for (caller, query) in queries.iter().enumerate() {
            callers_by_text.entry(&query.text).or_default().push(caller);
        }
        let mut outcomes = Vec::from_iter(queries.iter().map(|_| Vec::new()));
        for callers in callers_by_text.into_values() {
            for row in self.fetch(connection, &queries, &callers).await? {
                let caller: i64 = row.try_get(row.len() - 1)?;
                outcomes[caller as usize].push(row);
            }
        }
        Ok(outcomes)
    }
}

impl Lookups {
    /// `callers` are the indices of queries that have the same text.
    async fn fetch(
        &mut self,
        connection: &mut PgConnection,
        queries: &[Statement],
        callers: &[usize],
    ) -> Result<Vec<PgRow>> {
        let first = &queries[callers[0]];
        let indices = Vec::from_iter(callers.iter().map(|&caller| caller as i64));
        let mut joint = sqlx::query(self.joint_text(first)).bind(indices);
        for (slot, value) in first.values.iter().enumerate() {
            let column = callers.iter().map(|&caller| &queries[caller].values[slot]);
            joint = match Kind::of(value) {
                Kind::Number => joint.bind(Vec::from_iter(column.map(Cell::number))),
                Kind::Text => joint.bind(Vec::from_iter(column.map(Cell::text))),
            };
        }
        Ok(joint.fetch_all(connection).await?)
    }

    fn joint_text(&mut self, query: &Statement) -> SqlStr {
        if let Some(known) = self.0.get(&*query.text) {
            return known.clone();
        }
        let text = AssertSqlSafe(Arc::<str>::from(for_each_caller(query))).into_sql_str();
        self.0.insert(query.text.to_string(), text.clone());
        text
    }
}

/// It takes an array of the callers, and then one for each of the query's values.
/// `OFFSET 0` keeps the planner from merging the query into the join, so its rows come in its own order.
fn for_each_caller(query: &Statement) -> String {
    let mut arrays = String::from("$1");
    let mut names = String::from("caller");
    for number in 1..=query.values.len() {
        arrays += &format!(", ${}", number + 1);
        names += &format!(", value{number}");
    }
    let own = with_placeholders(query, |number, _| format!("asked.value{number}"));
    format!(
        "SELECT found.*, asked.caller FROM unnest({arrays}) AS asked ({names}),
        LATERAL (SELECT * FROM ({own}) AS own OFFSET 0) AS found"
    )
}
