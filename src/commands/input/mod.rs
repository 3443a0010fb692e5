//! From what a person typed, pressed or picked to a command. Both front ends come in through here.

pub mod declaration;
mod guess;
mod invocation;
mod overheard;
pub mod preview;
mod task;

pub use invocation::Invocation;
pub use overheard::{Verdict, overhear};
pub use task::Task;
