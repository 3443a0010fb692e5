//! Transactions that wait together. One call of a temporary function runs them all, so they share one sync to disk.
//!
//! The function is `commit_group.sql`, with a case for each statement that has come up. PostgreSQL keeps their plans, and
//! the values arrive as arrays, never as SQL.

use std::sync::Arc;

use rustc_hash::FxHashMap;
use sqlx::{AssertSqlSafe, PgConnection};

use super::values::{Kind, with_placeholders};
use super::worker::Batching;
use crate::store::database::Statement;
use crate::store::{Result, Saved};

const FUNCTION: &str = include_str!("commit_group.sql");
const CALL: &str = "SELECT pg_temp.commit_group($1, $2, $3, $4, $5, $6)";

/// What the connection's function can run.
#[derive(Default)]
pub struct Commits {
    /// The number of each text's case.
    numbers: FxHashMap<String, i32>,
    cases: String,
}

/// The function's arguments, which `commit_group.sql` explains.
#[derive(Default)]
struct Arguments<'a> {
    ends: Vec<i32>,
    cases: Vec<i32>,
    must_touch: Vec<bool>,
    offsets: Vec<i32>,
    numbers: Vec<Option<i64>>,
    texts: Vec<Option<&'a str>>,
}

impl Batching for Commits {
    type Job = Arc<[Statement]>;
    type Outcome = Saved;

    async fn run(
        &mut self,
        connection: &mut PgConnection,
        transactions: Vec<Arc<[Statement]>>,
    ) -> Result<Vec<Saved>> {
        let vetoes = self.call(connection, &transactions).await?;
        let mut outcomes = Vec::new();
        for (statements, veto) in transactions.iter().zip(vetoes) {
            let outcome = veto.and_then(|index| statements[index as usize].if_untouched);
            outcomes.push(outcome.unwrap_or(Saved::Done));
        }
        Ok(outcomes)
    }
}

impl Commits {
    /// Returns for each transaction the index of the statement that undid it, if one did.
    async fn call(
        &mut self,
        connection: &mut PgConnection,
        transactions: &[Arc<[Statement]>],
    ) -> Result<Vec<Option<i32>>> {
        let known_before = self.numbers.len();
        let mut arguments = Arguments::default();
        for statements in transactions {
            for statement in statements.iter() {
                arguments.add(self.case_of(statement), statement);
            }
            arguments.ends.push(arguments.cases.len() as i32);
        }
        if self.numbers.len() > known_before {
            let definition = AssertSqlSafe(FUNCTION.replace("{cases}", &self.cases));
            sqlx::raw_sql(definition).execute(&mut *connection).await?;
        }
        let call = sqlx::query_scalar(CALL)
            .bind(arguments.ends)
            .bind(arguments.cases)
            .bind(arguments.must_touch)
            .bind(arguments.offsets)
            .bind(arguments.numbers)
            .bind(arguments.texts);
        Ok(call.fetch_all(connection).await?)
    }

    /// A statement that is new gets a case.
    fn case_of(&mut self, statement: &Statement) -> i32 {
        if let Some(&number) = self.numbers.get(&*statement.text) {
            return number;
        }
        let number = self.numbers.len() as i32;
        let text = with_placeholders(statement, |number, kind| match kind {
            Kind::Number => format!("_numbers[_offset + {number}]"),
            Kind::Text => format!("_texts[_offset + {number}]"),
        });
        self.cases += &format!("WHEN {number} THEN {text};\n");
        self.numbers.insert(statement.text.to_string(), number);
        number
    }
}

impl<'a> Arguments<'a> {
    fn add(&mut self, case: i32, statement: &'a Statement) {
        self.cases.push(case);
        self.must_touch.push(statement.if_untouched.is_some());
        self.offsets.push(self.numbers.len() as i32);
        for value in &statement.values {
            self.numbers.push(value.number());
            self.texts.push(value.text());
        }
    }
}
