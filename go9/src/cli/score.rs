//! `go9 score`.

use super::failure::Failure;

#[derive(clap::Args)]
pub(super) struct Args {}

pub(super) fn run(_args: Args) -> Result<(), Failure> {
    Err(Failure::new("`go9 score` is not built yet"))
}
