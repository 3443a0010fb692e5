//! The whole product: real serenity against a stand-in for Discord on loopback, and the real binary at the terminal.
//!
//! The store is SQLite, unless `SUANPAI_TEST_POSTGRES` is the URL of a server on which databases may be created.

mod backups;
mod big_two;
mod buttons;
mod chinese;
mod crashes;
mod crowds;
mod diagnostics;
mod discord;
mod duels;
mod fair_play;
mod faults;
mod games;
mod hosting;
mod keypad;
mod knockouts;
mod layers;
mod lookups;
mod manual;
mod misreads;
mod moderation;
mod pictures;
mod privacy;
mod private_games;
mod processes;
mod results;
mod roles;
mod schedule;
mod seasons;
mod server_games;
mod servers;
mod showing;
mod stand_in;
mod store;
mod study;
mod suggestions;
mod terminal;
mod upgrades;
mod variants;
mod words;
