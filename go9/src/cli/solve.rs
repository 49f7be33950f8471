//! `go9 solve`.

use super::failure::Failure;

#[derive(clap::Args)]
pub(super) struct Args {}

pub(super) fn run(_: Args) -> Result<(), Failure> {
    Ok(())
}
