use super::markup::small;
use super::{Action, Language, Reply, say};

/// One page of a list, counted from 1.
#[derive(Clone, Copy)]
pub struct Page {
    pub number: usize,
    pub count: usize,
    pub size: usize,
}

impl Page {
    /// The page of a list of `items` that is nearest to the one wanted.
    pub fn of(items: usize, size: usize, wanted: Option<usize>) -> Self {
        let count = items.div_ceil(size).max(1);
        Self {
            number: wanted.unwrap_or(1).clamp(1, count),
            count,
            size,
        }
    }

    pub fn skipped(self) -> usize {
        (self.number - 1) * self.size
    }

    /// Adds the page's number, and buttons that run `line` for the pages beside it.
    pub fn turnable(self, language: Language, mut reply: Reply, line: &str) -> Reply {
        if self.count > 1 {
            reply = reply.with_line(&small(say!(
                language,
                "page-of",
                page = self.number,
                pages = self.count
            )));
        }
        for (id, page) in [
            ("button-previous", self.number - 1),
            ("button-next", self.number + 1),
        ] {
            if (1..=self.count).contains(&page) {
                reply = reply.with_button(
                    say!(language, id),
                    Action::Replace(format!("{line} page:{page}")),
                );
            }
        }
        reply
    }
}
