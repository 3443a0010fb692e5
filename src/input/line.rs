//! A command on one line, in either spelling: `/compare AsKs vs QhQd --board 2c7d9h`, or
//! `/compare hands:AsKs vs QhQd board:2c7d9h`.

use crate::call::{Call, Value};
use crate::commands::Declaration;
use crate::error::{Error, Result};
use crate::options::OptionSpec;

pub fn read(line: &str) -> Result<Call> {
    let mut words = line
        .trim()
        .trim_start_matches(['/', '／'])
        .split_whitespace();
    let mut name = words.next().unwrap_or_default().to_lowercase();
    if Declaration::is_group(&name)
        && let Some(subcommand) = words.next()
    {
        name = format!("{name} {}", subcommand.to_lowercase());
    }
    let mut call = Call::new(name);
    let Some(declaration) = Declaration::find(&call.command) else {
        return Ok(call);
    };
    let declared = declaration.options();
    let mut options: Vec<(&str, Vec<&str>)> = Vec::new();
    for word in words {
        if let Some((name, value)) = option_start(word, &declared) {
            options.push((name, vec![value]));
        } else if let Some((_, value)) = options.last_mut() {
            value.push(word);
        } else {
            let first = declaration.first_option();
            options.push((
                first.ok_or_else(|| Error::UnknownOption(word.to_owned()))?,
                vec![word],
            ));
        }
    }
    for (name, words) in options {
        // Quotes are a habit from the shell, where they would have been taken off.
        let value = Value::text(words.join(" ").trim().trim_matches(['"', '\'']));
        call = call.with(name, value);
    }
    Ok(call)
}

/// The option that a word names, and what it has of the value: `--board`, `--board=2c` or `board:2c`.
fn option_start<'a>(word: &'a str, declared: &[OptionSpec]) -> Option<(&'a str, &'a str)> {
    if let Some(flag) = word.strip_prefix("--")
        && flag.starts_with(char::is_alphabetic)
    {
        return Some(flag.split_once('=').unwrap_or((flag, "")));
    }
    let (name, value) = word.split_once([':', '：'])?;
    declared
        .iter()
        .any(|option| option.name == name)
        .then_some((name, value))
}
