//! The `suanpai` command.
fn main() {}
