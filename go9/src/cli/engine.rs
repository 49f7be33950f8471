//! The options that every command with a search shares.

use std::fs::File;
use std::io::{self, Read};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use super::failure::Failure;
use crate::{Computer, Network};

#[derive(clap::Args)]
pub(super) struct EngineArgs {
    /// How many threads to search with; the answers are the same [default: 1 to play, all cores to
    /// review and analyse]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=Computer::MAX_THREADS as i64))]
    threads: Option<u16>,
    /// A network file to search with, in place of the embedded network
    #[arg(long, value_name = "FILE")]
    pub(super) network: Option<PathBuf>,
}

impl EngineArgs {
    pub(super) fn threads_or_all(&self) -> usize {
        let cores = || std::thread::available_parallelism().map_or(1, NonZeroUsize::get);
        self.threads.map_or_else(cores, usize::from)
    }

    fn network(&self) -> Result<Network, Failure> {
        Ok(self.network.as_deref().map(read_network).transpose()?.unwrap_or_default())
    }

    /// `computer` with the network, on one thread unless more were asked for.
    pub(super) fn equip(&self, computer: Computer) -> Result<Computer, Failure> {
        Ok(computer.with_network(self.network()?).with_threads(self.threads.map_or(1, usize::from)))
    }
}

fn read_network(path: &Path) -> Result<Network, Failure> {
    let bytes = read_network_file(path).map_err(|cause| Failure::at(path.display(), cause))?;
    Network::from_bytes(&bytes).map_err(|cause| Failure::at(path.display(), cause))
}

/// The bytes of a network file, for the command and the Python package.
///
/// # Errors
/// The file cannot be read.
pub fn read_network_file(path: &Path) -> io::Result<Vec<u8>> {
    // More than the format's largest network, so that an endless file is refused.
    const MOST_BYTES: u64 = 1 << 30;
    let mut bytes = Vec::new();
    File::open(path)?.take(MOST_BYTES).read_to_end(&mut bytes)?;
    Ok(bytes)
}
