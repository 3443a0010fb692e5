//! What several commands do alike.

pub mod lookup;
pub mod play;
