use std::cell::RefCell;
use std::str::FromStr;

use super::declaration::ROOT;
use crate::commands::Command;
use crate::error::{Error, Result};

/// A command's name, any subcommand's, and options by name. Discord gives one whole; `chat` and buttons give a line.
#[derive(Debug, Default, PartialEq)]
pub struct Invocation {
    pub path: Vec<String>,
    pub options: Vec<(String, String)>,
}

impl Invocation {
    pub(super) fn parse(self) -> Result<Command> {
        // clap parses through a mutable borrow.
        thread_local!(static PARSERS: RefCell<clap::Command> = RefCell::new(ROOT.clone().mut_subcommands(|command| command.args_override_self(true))));

        let declared = self
            .path
            .iter()
            .try_fold(&*ROOT, |command, name| command.find_subcommand(name));
        let declared = declared.ok_or_else(|| Error::UnknownCommand(self.path.join(" ")))?;
        let (mut words, mut positional) = (self.path, None);
        for (name, mut value) in self.options {
            // A Chinese keyboard may give a whole number in full-width digits.
            if value.chars().all(|digit| ('０'..='９').contains(&digit)) {
                value = value
                    .chars()
                    .map(|digit| char::from((digit as u32 - '０' as u32) as u8 + b'0'))
                    .collect();
            }
            match declared
                .get_arguments()
                .find(|option| *option.get_id() == name)
            {
                None => return Err(Error::UnknownOption(name)),
                Some(option) if option.is_positional() => positional = Some(value),
                Some(option) if option.get_action().takes_values() => {
                    words.push(format!("--{name}={value}"))
                }
                Some(_) => match value.to_lowercase().as_str() {
                    "" | "true" | "yes" => words.push(format!("--{name}")),
                    "false" | "no" => {}
                    _ => {
                        return Err(Error::BadValue {
                            option: name,
                            value,
                            choices: "true, false".to_owned(),
                        });
                    }
                },
            }
        }
        words.extend(
            positional
                .into_iter()
                .flat_map(|value| ["--".to_owned(), value]),
        );
        PARSERS.with_borrow_mut(|parsers| {
            let name = words.first().cloned().unwrap_or_default();
            let parser = parsers
                .find_subcommand_mut(&name)
                .ok_or_else(|| Error::UnknownCommand(name.clone()))?;
            Command::read(&name, &mut parser.try_get_matches_from_mut(words)?)
        })
    }
}

impl FromStr for Invocation {
    type Err = Error;

    /// Reads `/compare AsKs vs QhQd --board 2c7d9h`, or `/compare hands:AsKs vs QhQd board:2c7d9h`.
    fn from_str(line: &str) -> Result<Self> {
        let mut words = line
            .trim()
            .trim_start_matches(['/', '／'])
            .split_whitespace();
        let (mut declared, mut invocation) = (&*ROOT, Self::default());
        while declared.has_subcommands() {
            let Some(name) = words.next().map(str::to_lowercase) else {
                break;
            };
            declared = declared
                .find_subcommand(&name)
                .ok_or_else(|| Error::UnknownCommand(name.clone()))?;
            invocation.path.push(name);
        }
        let is_option = |name: &str| {
            declared
                .get_arguments()
                .any(|option| *option.get_id() == name)
        };
        for word in words {
            let flag = word
                .strip_prefix("--")
                .filter(|flag| flag.starts_with(char::is_alphabetic));
            let named = word
                .split_once([':', '：'])
                .filter(|(name, _)| is_option(name));
            match (
                flag.map(|flag| flag.split_once('=').unwrap_or((flag, "")))
                    .or(named),
                invocation.options.last_mut(),
            ) {
                (Some((name, value)), _) => {
                    invocation.options.push((name.to_owned(), value.to_owned()))
                }
                (None, Some((_, value))) => *value = format!("{value} {word}"),
                (None, None) => {
                    let first = declared
                        .get_positionals()
                        .next()
                        .ok_or_else(|| Error::UnknownOption(word.to_owned()))?;
                    invocation
                        .options
                        .push((first.get_id().to_string(), word.to_owned()));
                }
            }
            if invocation
                .options
                .last()
                .is_some_and(|(_, value)| value.len() > 8 * crate::core::MAX_TEXT)
            {
                break;
            }
        }
        // Quotes are a habit from the shell, where they would have been taken off.
        invocation
            .options
            .iter_mut()
            .for_each(|(_, value)| *value = value.trim().trim_matches(['"', '\'']).to_owned());
        Ok(invocation)
    }
}
