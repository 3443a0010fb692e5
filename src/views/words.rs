//! The languages. Each is one Fluent file in `locales/`, named for Discord's tag for it.

use std::sync::{LazyLock, OnceLock};

use clap::ValueEnum;
use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};
use include_dir::{Dir, include_dir};

use crate::core::hands::Names;
use crate::games::Millis;

const ENGLISH: &str = "en";

static FILES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/locales");

static PACKS: LazyLock<Vec<Pack>> = LazyLock::new(|| {
    let pack = |file: &'static include_dir::File<'static>| {
        let (tag, source) = (file.path().file_stem()?.to_str()?, file.contents_utf8()?);
        let also_for = source
            .lines()
            .find_map(|line| line.strip_prefix("# Also for:"))
            .unwrap_or_default();
        Some(Pack {
            tag,
            also_for,
            source,
            bundle: OnceLock::new(),
        })
    };
    let mut packs: Vec<Pack> = FILES.files().filter_map(pack).collect();
    packs.sort_by_key(|pack| (pack.tag != ENGLISH, pack.tag));
    packs
});

struct Pack {
    tag: &'static str,
    /// Other tags that it serves. They are in a comment, so that choosing a language parses no other.
    also_for: &'static str,
    source: &'static str,
    bundle: OnceLock<FluentBundle<FluentResource>>,
}

/// A message in a language: `say!(language, "round-of", round = 2, rounds = 5)`.
macro_rules! say {
    ($language:expr, $id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $language.say($id, &<fluent_bundle::FluentArgs<'_>>::from_iter::<[(&str, fluent_bundle::FluentValue<'_>); _]>([
            $((stringify!($name), $value.into())),*
        ]))
    };
}
pub(crate) use say;

#[derive(Clone, Copy)]
pub struct Language(&'static Pack);

impl Default for Language {
    fn default() -> Self {
        Self(&PACKS[0])
    }
}

impl Language {
    /// English first.
    pub fn all() -> impl Iterator<Item = Self> {
        PACKS.iter().map(Self)
    }

    pub fn tags() -> String {
        Self::all().map(Self::tag).collect::<Vec<_>>().join(", ")
    }

    /// The language of a tag such as `zh-TW`, `zh_HK.UTF-8` or `en-GB`.
    pub fn find(tag: &str) -> Option<Self> {
        let tag = tag.split('.').next()?.replace('_', "-").to_lowercase();
        let wider_and_wider =
            std::iter::successors(Some(tag.as_str()), |tag| Some(tag.rsplit_once('-')?.0));
        let named =
            |tag: &str| Self::all().find(|language| language.tag().eq_ignore_ascii_case(tag));
        let serving = |tag: &str| {
            Self::all().find(|language| {
                language
                    .0
                    .also_for
                    .split_whitespace()
                    .any(|other| other == tag)
            })
        };
        wider_and_wider
            .filter(|tag| tag.len() > 1)
            .find_map(|tag| named(tag).or_else(|| serving(tag)))
    }

    pub fn nearest(tag: &str) -> Self {
        Self::find(tag).unwrap_or_default()
    }

    pub fn tag(self) -> &'static str {
        self.0.tag
    }

    pub fn has(self, id: &str) -> bool {
        self.bundle().has_message(id)
    }

    pub fn say(self, id: &str, arguments: &FluentArgs<'_>) -> String {
        let pattern = self
            .bundle()
            .get_message(id)
            .and_then(|message| message.value());
        let mut errors = Vec::new();
        let text = pattern.map(|pattern| {
            self.bundle()
                .format_pattern(pattern, Some(arguments), &mut errors)
                .into_owned()
        });
        debug_assert!(
            text.is_some() && errors.is_empty(),
            "{id} in {}: {errors:?}",
            self.tag()
        );
        text.unwrap_or_else(|| id.to_owned())
    }

    /// The name of one of an option's values.
    pub fn choice(self, option: &str, value: &str) -> String {
        say!(self, &format!("choice-{option}-{value}"))
    }

    /// A name from a rule file. Where that lacks this language, the language's own file may have it, as
    /// `name-royal-flush`: so a new language need not touch every rule file.
    pub fn name(self, names: &Names) -> String {
        let name = names.get(self.tag());
        if self.tag() == ENGLISH || name != names.get(ENGLISH) {
            return name.to_owned();
        }
        let words = name
            .split(|c: char| !c.is_ascii_alphanumeric())
            .filter(|word| !word.is_empty());
        let id = format!(
            "name-{}",
            words.collect::<Vec<_>>().join("-").to_lowercase()
        );
        if self.has(&id) {
            say!(self, &id)
        } else {
            name.to_owned()
        }
    }

    /// `1, 2 and 3`.
    pub fn list(self, items: impl IntoIterator<Item = impl ToString>) -> String {
        let mut items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
        let last = items.pop().unwrap_or_default();
        if items.is_empty() {
            last
        } else {
            say!(
                self,
                "list-end",
                others = items.join(&say!(self, "list-comma")),
                last = last
            )
        }
    }

    pub fn duration(self, millis: Millis) -> String {
        match millis / 1000 {
            ..60 => say!(
                self,
                "seconds",
                seconds = format!("{}.{}", millis / 1000, millis / 100 % 10)
            ),
            seconds @ ..3600 if seconds % 60 == 0 => {
                say!(self, "whole-minutes", minutes = seconds / 60)
            }
            seconds @ ..3600 => say!(
                self,
                "minutes",
                minutes = seconds / 60,
                seconds = seconds % 60
            ),
            seconds if seconds / 60 % 60 == 0 => say!(self, "whole-hours", hours = seconds / 3600),
            seconds => say!(
                self,
                "hours",
                hours = seconds / 3600,
                minutes = seconds / 60 % 60
            ),
        }
    }

    fn bundle(self) -> &'static FluentBundle<FluentResource> {
        self.0.bundle.get_or_init(|| {
            let mut bundle = FluentBundle::new_concurrent(self.0.tag.parse().into_iter().collect());
            // Isolation marks would break mentions and Markdown.
            bundle.set_use_isolating(false);
            bundle.add_resource_overriding(
                FluentResource::try_new(self.0.source.to_owned())
                    .map_err(|(_, errors)| errors)
                    .expect("the language files are tested"),
            );
            bundle
        })
    }
}

/// An option's value as it is typed.
pub fn choice(value: &impl ValueEnum) -> String {
    value
        .to_possible_value()
        .map(|value| value.get_name().to_owned())
        .unwrap_or_default()
}
