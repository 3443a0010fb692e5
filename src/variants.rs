//! What the commands of the 24 game have in common: choosing a variant, and reading a puzzle under it.

use std::path::Path;
use std::sync::Arc;

use crate::app::Request;
use crate::call::Value;
use crate::config::{Config, read_variant_file};
use crate::core::twenty_four::{Flaw, Op, Puzzle, Refusal, Rules, Unary, Variant};
use crate::error::{Error, Result};
use crate::games::ServerSettings;
use crate::lookup;
use crate::options::{Field, Target, VariantName, Within};
use crate::views::{Reply, variants};

const TARGET_SIGNS: [&str; 4] = ["=", "＝", "→", "->"];

/// The variant that is named, or else classic. A lookup means the same in every server.
pub fn for_lookup(request: &Request, named: Option<&VariantName>) -> Result<Arc<Variant>> {
    let config = &request.app.config;
    match named {
        None => Ok(config.classic().clone()),
        Some(VariantName(path)) if lookup::names_a_file(request, path) => {
            Ok(Arc::new(read_variant_file(Path::new(path))?))
        }
        Some(named) => offered(config, named),
    }
}

/// One of the variants that the host offers, by its id or by its name in any language.
pub fn offered(config: &Config, VariantName(typed): &VariantName) -> Result<Arc<Variant>> {
    let ids = config
        .variants
        .iter()
        .map(|variant| variant.id().to_owned());
    config.variant_named(typed).ok_or_else(|| Error::BadValue {
        option: "variant".to_owned(),
        value: typed.clone(),
        choices: ids.collect(),
    })
}

/// The variant that is named, or else the server's.
pub fn for_game(
    request: &Request,
    named: Option<&VariantName>,
    settings: &ServerSettings,
) -> Result<Arc<Variant>> {
    match named {
        Some(_) => for_lookup(request, named),
        None => Ok(request.app.config.variant_of(settings)),
    }
}

/// How a button names the variant that was used: as it was named, which may be by a file's path.
pub fn for_button(named: Option<VariantName>, variant: &Variant) -> Option<VariantName> {
    named.filter(|_| variant.id() != Config::CLASSIC)
}

/// The numbers of a text, and a target that it has after `=` or an arrow, as the bot's own messages do.
pub fn read_numbers(variant: &Variant, typed: &str) -> Result<(Vec<u32>, Option<u32>)> {
    let read = |text: &str| {
        let numbers = variant.parse_numbers(text);
        numbers.map_err(|error| Error::Numbers(text.to_owned(), error))
    };
    let parted = TARGET_SIGNS.iter().find_map(|sign| typed.split_once(sign));
    let Some((numbers, target)) = parted else {
        return Ok((read(typed)?, None));
    };
    let target = Option::<Target>::read("target", Some(Value::text(target)))?;
    Ok((read(numbers)?, target.map(Within::get)))
}

/// The target is the text's own, or else the `usual`, or else the variant's.
/// Where the variant draws its target, it may also stand among the numbers.
pub fn read_puzzle(variant: &Variant, typed: &str, usual: Option<u32>) -> Result<Puzzle> {
    let (mut numbers, own) = read_numbers(variant, typed)?;
    let targets = variant.targets();
    let target = match own.or(usual) {
        Some(target) => target,
        None if targets.start() == targets.end() => *targets.start(),
        None => take_target(&mut numbers).ok_or(Error::TargetWanted)?,
    };
    Ok(Puzzle::with_rules(&numbers, target, variant.rules())?)
}

/// Takes out the one number that is too large to be anything else.
fn take_target(numbers: &mut Vec<u32>) -> Option<u32> {
    let too_large = numbers.extract_if(.., |number| *number > Puzzle::MAX_NUMBER);
    let too_large: Vec<u32> = too_large.collect();
    let [target] = too_large.try_into().ok()?;
    Some(target)
}

/// Adds which variant would allow an operator that was refused.
pub fn with_alternative(request: &Request, reply: Reply, refusal: &Refusal) -> Reply {
    let allows = |rules: Rules| match refusal {
        Refusal::Syntax(Flaw::Power, _) => {
            let has_root = rules.unary_operators().any(|op| op == Unary::Root);
            has_root && rules.operators().any(|op| op == Op::Power)
        }
        Refusal::Syntax(Flaw::Factorial, _) => {
            rules.unary_operators().any(|op| op == Unary::Factorial)
        }
        _ => false,
    };
    let powers = request.app.config.variant_with_id(Config::POWERS);
    match powers.filter(|powers| allows(powers.rules())) {
        Some(powers) => reply.with_line(variants::allows_operator(request.language, &powers)),
        None => reply,
    }
}
