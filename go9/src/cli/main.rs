//! The `go9` command.

use std::process::ExitCode;

fn main() -> ExitCode {
    ExitCode::from(go9::cli::run(std::env::args_os()))
}
