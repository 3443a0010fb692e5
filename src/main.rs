//! The `suanpai` command.

/// An interaction is hundreds of small allocations, most of them in parsing and writing JSON.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    suanpai::cli::main()
}
