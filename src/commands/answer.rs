use super::Run;
use crate::app::Request;
use crate::error::Result;
use crate::options::{Expression, Reach, command};
use crate::play::moves::{self, TypedAnswer};
use crate::views::Reply;

command! {
    "answer", Reach::Anywhere,
    pub struct Answer {
        expression: Expression,
    }
}

impl Run for Answer {
    async fn run(self, request: &Request) -> Result<Reply> {
        moves::answer_current(request, TypedAnswer::read(self.expression.0)).await
    }
}
