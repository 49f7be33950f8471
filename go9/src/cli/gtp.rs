//! `go9 gtp`.

use super::failure::Failure;

#[derive(clap::Args)]
pub(super) struct Args {}

pub(super) fn run(_args: Args) -> Result<(), Failure> {
    Err(Failure::new("`go9 gtp` is not built yet"))
}
