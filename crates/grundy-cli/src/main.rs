//! The `grundy` command.

#[cfg(unix)]
#[global_allocator]
static ALLOCATOR: grundy_cli::NotingAllocator = grundy_cli::NotingAllocator;

fn main() -> std::process::ExitCode {
    grundy_cli::main(std::env::args_os()).into()
}
