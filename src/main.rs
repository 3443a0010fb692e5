//! The `suanpai` command.

fn main() -> std::process::ExitCode {
    suanpai::terminal::main()
}
