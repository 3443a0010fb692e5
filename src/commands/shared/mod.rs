//! What several commands do alike.

pub mod lookup;
pub mod moves;
pub mod solved;
pub mod start;
