//! A stand-in for Discord, a bot that runs against it, and people who use that bot.

#![allow(
    dead_code,
    unused_imports,
    reason = "the tests and the benchmarks each use a part"
)]

mod bot;
mod gateway;
mod home;
mod payloads;
mod people;
mod process;
mod reading;
mod rest;
mod server;
mod tls;
mod waiting;

pub use bot::{Bot, MONDAY_NOON};
pub use home::Home;
pub use payloads::{HOST_ROLE, OWNER};
pub use people::{Interaction, MANAGE_ROLES, MANAGE_SERVER, MEMBER, Person, SERVER};
pub use process::{Process, output, piped};
pub use server::{Discord, Fault, Message, TOKEN};
pub use waiting::{eventually, patiently};
