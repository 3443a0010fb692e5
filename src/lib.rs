//! Suanpai (算牌): the 24 game and card hands.
//!
//! [`core`] is the library: cards, the solver, rule sets and odds. The default `bot` feature adds the Discord bot and
//! the terminal on top of it.

pub mod core;
