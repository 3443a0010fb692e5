//! From what a person typed, pressed or picked to a task. Both front ends come in through here.

mod line;
mod menu;
mod overheard;
pub mod suggestions;
mod task;

pub use overheard::{Verdict, overhear};
pub use task::Task;
