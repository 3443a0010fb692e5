//! The commands, a file each: a request goes in, and a plain reply comes out.
//!
//! A command is declared once, as a clap struct that can `Run`. The terminal parses with it, and Discord's registration
//! is derived from it. Its first option is the positional one, and its descriptions are the messages `cmd-…` and `opt-…`.

mod answer;
mod challenge;
mod compare;
mod control;
mod daily;
mod deal;
mod duel;
mod hand;
mod help;
mod leaderboard;
mod odds;
mod practice;
mod privacy;
mod settings;
mod stats;
mod twenty_four;

pub mod input;
mod shared;

use crate::app::Request;
use crate::error::{Error, Result};
use crate::views::Reply;

/// The help heading of options that Discord does not offer.
const TERMINAL_ONLY: &str = "Terminal only";

trait Run: clap::Args {
    const REACH: Reach;

    /// Whether its reply will be private, where that is plain from the options alone.
    fn is_private(&self) -> Option<bool> {
        None
    }

    async fn run(self, request: &Request) -> Result<Reply>;
}

/// Where, and to whom, Discord offers a command.
#[derive(Clone, Copy, PartialEq)]
pub enum Reach {
    /// It needs only replies, so it works in DMs too, and for a user who has installed the app.
    Anywhere,
    Servers,
    /// In servers, by default only to those with Manage Server.
    Managers,
}

macro_rules! commands {
    ($($name:literal => $file:ident::$command:ident,)*) => {
        #[derive(Debug, clap::Subcommand)]
        pub enum Command {
            $(#[command(name = $name)] $command($file::$command),)*
        }

        impl Command {
            /// In the order in which they are declared.
            pub const REACHES: &[Reach] = &[$($file::$command::REACH),*];

            fn read(name: &str, options: &mut clap::ArgMatches) -> Result<Self> {
                match name {
                    $($name => Ok(Self::$command(clap::FromArgMatches::from_arg_matches_mut(options)?)),)*
                    _ => Err(Error::UnknownCommand(name.to_owned())),
                }
            }

            fn name(&self) -> &'static str {
                match self { $(Self::$command(_) => $name,)* }
            }

            fn is_private(&self) -> Option<bool> {
                match self { $(Self::$command(command) => command.is_private(),)* }
            }

            async fn run(self, request: &Request) -> Result<Reply> {
                match self { $(Self::$command(command) => Box::pin(command.run(request)).await,)* }
            }
        }
    };
}

commands! {
    "24" => twenty_four::TwentyFour,
    "deal" => deal::Deal,
    "hand" => hand::Hand,
    "compare" => compare::Compare,
    "odds" => odds::Odds,
    "challenge" => challenge::Challenge,
    "answer" => answer::Answer,
    "hint" => control::Hint,
    "skip" => control::Skip,
    "stop" => control::Stop,
    "daily" => daily::Daily,
    "practice" => practice::Practice,
    "duel" => duel::Duel,
    "leaderboard" => leaderboard::Leaderboard,
    "stats" => stats::Stats,
    "settings" => settings::Settings,
    "privacy" => privacy::Privacy,
    "help" => help::Help,
}
