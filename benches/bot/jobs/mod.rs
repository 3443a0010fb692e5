//! The jobs: a name, how many interactions make a pass, words that show a reply to be the right one, and the interaction.

mod commonest;
mod contests;
mod games;
mod lookups;
mod servers;

use serde_json::{Value, json};

use crate::Bench;
use crate::inputs::table;
use crate::stand_in::{Interaction, Message, Person};

/// Each group is over before its games run out of time, which would be work for the next.
#[tokio::main(flavor = "current_thread")]
pub async fn all() {
    Box::pin(commonest::commonest(&Bench::with_passes(24).await)).await;
    Box::pin(lookups::lookups(&Bench::new().await)).await;
    Box::pin(lookups::lookup_buttons(&Bench::new().await)).await;
    Box::pin(lookups::variants(&Bench::with_passes(16).await)).await;
    Box::pin(lookups::study(&Bench::with_passes(16).await)).await;
    Box::pin(lookups::big_two(&Bench::new().await)).await;
    Box::pin(games::games(&Bench::new().await)).await;
    Box::pin(games::game_buttons(&Bench::new().await)).await;
    Box::pin(servers::settings_and_boards(&Bench::new().await)).await;
    Box::pin(contests::contests(&Bench::new().await)).await;
    Box::pin(contests::crowd(&Bench::with_passes(16).await)).await;
}

impl Bench {
    /// Many short turns even out a machine whose speed drifts.
    async fn with_passes(passes: usize) -> Self {
        Self {
            passes,
            ..Self::new().await
        }
    }

    /// A job that is one command, with nothing before it.
    async fn command(
        &self,
        job: &str,
        count: usize,
        words: &str,
        name: &str,
        options: &dyn Fn(Person) -> Value,
    ) {
        self.job(job, count, words, async |person| {
            self.slash(person, name, options(person))
        })
        .await;
    }

    /// A job that presses a button under a command's reply.
    async fn button(&self, label: &str, words: &str, name: &str, options: &dyn Fn() -> Value) {
        let job = format!(
            "button-{}",
            label.split(' ').next().unwrap_or(label).to_lowercase()
        );
        self.job(&job, 400, words, async |person| {
            person.presses(&self.run(person, name, options()).await, label)
        })
        .await;
    }

    async fn run(&self, person: Person, name: &str, options: Value) -> Message {
        self.after(self.slash(person, name, options)).await
    }

    fn answer(&self, person: Person, expression: String) -> Interaction {
        self.slash(person, "answer", json!({ "expression": expression }))
    }

    /// A job that rightly answers the puzzle that a command shows.
    async fn solve(&self, job: &str, count: usize, words: &str, name: &str, options: Value) {
        let answer = async |person| {
            self.answer(
                person,
                self.run(person, name, options.clone()).await.right(),
            )
        };
        self.job(job, count, words, answer).await;
    }

    /// Somebody new, in the same channel.
    fn beside(&self, person: Person) -> Person {
        Person {
            id: self.new_id(),
            ..person
        }
    }
}

fn bare(_: Person) -> Value {
    json!({})
}

fn hands(count: usize, each: usize, board: usize) -> Value {
    let (hands, board) = table(count, each, board);
    json!({ "hands": hands, "board": board })
}
