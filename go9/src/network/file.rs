//! Reading a network's file, as `training/quantize.py` writes it. `docs/network.md` has the format.

use std::ops::{Range, RangeInclusive};

use super::kernel::{BLOCK, RUN, RunWeights, fits_sixteen_bits};
use super::layers::TOP_ACTIVATION;
use super::weights::{
    Affine, Block, CACHE_LINE, Conv, Dense, PoolingConv, Runs, STEM_SIDE, Tower, ValueHead, Weights,
};
use super::{features, rank_features};

const MAGIC: &[u8] = b"go9n";
const VERSION: u32 = 1;

/// The kind of network that has a value head.
const MAIN_NETWORK: usize = 0;
/// The kind that has only a policy.
const RANK_NETWORK: usize = 1;

/// Twice the largest `g170` network's. No sum over so many channels overflows 32 bits.
const MOST_CHANNELS: usize = 768;
const MOST_BLOCKS: usize = 80;

/// Why bytes are not a [`Network`](super::Network).
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NetworkError {
    /// They do not start as a go9 network does. KataGo's own files are of another format.
    #[error("not a go9 network")]
    NotANetwork,
    /// A later go9 made it, in this version of the format.
    #[error("made for a newer go9 (network format {0}): upgrade")]
    Newer(u32),
    /// It is cut off or changed, or breaks a bound of the format.
    #[error("the network is damaged at byte {offset}: {cause}")]
    #[non_exhaustive]
    Damaged {
        /// Where the fault was found, from 0.
        offset: usize,
        /// What is wrong.
        cause: String,
    },
}

type Result<T> = std::result::Result<T, NetworkError>;

#[repr(C, align(64))]
pub(super) struct Aligned<T: ?Sized>(pub T);

/// A file of this folder as part of the program, starting on a cache line.
macro_rules! embed {
    ($name:literal) => {{
        use $crate::network::file::Aligned;
        static FILE: &Aligned<[u8]> = &Aligned(*include_bytes!($name));
        &FILE.0
    }};
}
pub(super) use embed;

pub(super) fn read_weights(file: &[u8]) -> Result<Weights> {
    Parser { file, at: 0, embedded: None }.weights()
}

pub(super) fn embedded_weights(file: &'static [u8]) -> Weights {
    Parser { file, at: 0, embedded: Some(file) }.weights().expect("a test reads this file whole")
}

pub(super) fn embedded_rank_tower(file: &'static [u8]) -> Tower {
    Parser { file, at: 0, embedded: Some(file) }.rank_tower().expect("a test reads this file whole")
}

struct Parser<'a> {
    file: &'a [u8],
    at: usize,
    /// The same bytes, if they are part of the program. The convolutions' weights are then neither
    /// copied nor looked through, which would hold up the first move.
    embedded: Option<&'static [u8]>,
}

fn damaged<T>(offset: usize, cause: impl Into<String>) -> Result<T> {
    Err(NetworkError::Damaged { offset, cause: cause.into() })
}

impl Parser<'_> {
    fn weights(mut self) -> Result<Weights> {
        let checksum = self.header(MAIN_NETWORK)?;
        let tower = self.tower(features::PLANES, features::GLOBALS)?;
        let value = self.value_head(tower.stem.outputs())?;
        self.end(checksum)?;
        Ok(Weights { checksum, tower, value })
    }

    fn rank_tower(mut self) -> Result<Tower> {
        let checksum = self.header(RANK_NETWORK)?;
        let tower = self.tower(rank_features::PLANES, rank_features::GLOBALS)?;
        self.end(checksum).and(Ok(tower))
    }

    /// Returns the checksum.
    fn header(&mut self, kind: usize) -> Result<u32> {
        if !self.file.starts_with(MAGIC) {
            return Err(NetworkError::NotANetwork);
        }
        self.take(MAGIC.len())?;
        match self.word()? {
            VERSION => {}
            0 => return damaged(MAGIC.len(), "there is no format 0"),
            newer => return Err(NetworkError::Newer(newer)),
        }
        let checksum = self.word()?;
        self.exactly("the kind of network", kind)?;
        Ok(checksum)
    }

    fn end(&self, checksum: u32) -> Result<()> {
        const CHECKSUM: Range<usize> = 8..12;
        if self.at < self.file.len() {
            return damaged(self.at, "there is more after the last layer");
        }
        if self.embedded.is_none() && crc32(&self.file[CHECKSUM.end..]) != checksum {
            return damaged(CHECKSUM.start, "the weights do not match the checksum");
        }
        Ok(())
    }

    fn tower(&mut self, planes: usize, globals: usize) -> Result<Tower> {
        // The stem's inputs are bits, and its whole window is laid out as one row.
        let stem = self.conv(STEM_SIDE * STEM_SIDE * planes, 1, None, 1)?;
        let trunk = stem.outputs();
        let globals = self.dense(globals, Some(trunk))?;
        let depth = self.number("the number of blocks", 0..=MOST_BLOCKS)?;
        let blocks = (0..depth).map(|_| self.block(trunk)).collect::<Result<_>>()?;
        let (norm, policy) = (self.affine(Some(trunk))?, self.pooling_conv(trunk, 1)?);
        let points = self.dense(policy.local(), Some(1))?;
        let passing = self.dense(3 * policy.pooled, Some(1))?;
        Ok(Tower { planes, stem, globals, blocks, norm, policy, points, passing })
    }

    fn block(&mut self, trunk: usize) -> Result<Block> {
        let (norm, first) = (self.affine(Some(trunk))?, self.pooling_conv(trunk, 3)?);
        let out = self.conv(first.local(), 3, Some(trunk), TOP_ACTIVATION)?;
        Ok(Block { norm, first, out })
    }

    fn value_head(&mut self, trunk: usize) -> Result<ValueHead> {
        let conv = self.pooling_conv(trunk, 1)?;
        let ownership = self.dense(conv.local(), Some(1))?;
        let hidden = self.dense(3 * conv.local(), None)?;
        let outcome = self.dense(hidden.bias.len(), Some(2))?;
        Ok(ValueHead { conv, ownership, hidden, outcome })
    }

    fn pooling_conv(&mut self, inputs: usize, side: usize) -> Result<PoolingConv> {
        let conv = self.conv(inputs, side, None, TOP_ACTIVATION)?;
        let pooled = self.number("the number of pooled channels", 0..=conv.outputs() - 1)?;
        let local = Some(conv.outputs() - pooled);
        let pooling_bias = (pooled > 0).then(|| self.dense(3 * pooled, local)).transpose()?;
        Ok(PoolingConv { conv, pooled, pooling_bias })
    }

    /// A convolution over a window of `side` by `side`, whose inputs are at most `top_input`.
    fn conv(
        &mut self,
        inputs: usize,
        side: usize,
        outputs: Option<usize>,
        top_input: i32,
    ) -> Result<Conv> {
        let start = self.at;
        let affine = self.affine(outputs)?;
        let outputs = affine.scale.len();
        if outputs % BLOCK != 0 {
            return damaged(start, format!("{outputs} channels are not a multiple of {BLOCK}"));
        }
        let rows = self.exactly("the number of rows in a window", side)?;
        let runs_per_row =
            self.exactly("the number of runs in a row", (side * inputs).div_ceil(RUN))?;
        self.take(self.at.next_multiple_of(CACHE_LINE) - self.at)?;
        let place = self.take(outputs / BLOCK * rows * runs_per_row * size_of::<RunWeights>())?;
        if let Some(file) = self.embedded {
            return Ok(Conv { affine, rows, runs_per_row, runs: Runs::in_place(&file[place]) });
        }
        let runs = Runs::copied(&self.file[place.clone()]);
        match runs.as_slice().iter().position(|run| !fits_sixteen_bits(run, top_input)) {
            Some(run) => damaged(
                place.start + run * size_of::<RunWeights>(),
                "a run of weights could overflow 16 bits, so that processors would disagree",
            ),
            None => Ok(Conv { affine, rows, runs_per_row, runs }),
        }
    }

    fn affine(&mut self, channels: Option<usize>) -> Result<Affine> {
        let channels = self.channels(channels)?;
        Ok(Affine { scale: self.integers(channels)?, bias: self.integers(channels)? })
    }

    fn dense(&mut self, inputs: usize, outputs: Option<usize>) -> Result<Dense> {
        let outputs = self.channels(outputs)?;
        self.exactly("the number of inputs", inputs)?;
        let shifts = (0..outputs).map(|_| Ok(self.number("a shift", 0..=62)? as i32));
        let (shifts, bias) = (shifts.collect::<Result<_>>()?, self.integers(outputs)?);
        let pairs = self.file[self.take(2 * outputs * inputs)?].as_chunks().0;
        let weights = pairs.iter().map(|&bytes| i16::from_le_bytes(bytes)).collect();
        Ok(Dense { inputs, shifts, bias, weights })
    }

    fn channels(&mut self, expected: Option<usize>) -> Result<usize> {
        self.number("the number of channels", expected.map_or(1..=MOST_CHANNELS, |n| n..=n))
    }

    fn exactly(&mut self, name: &str, expected: usize) -> Result<usize> {
        self.number(name, expected..=expected)
    }

    fn number(&mut self, name: &str, allowed: RangeInclusive<usize>) -> Result<usize> {
        let (start, found) = (self.at, self.word()? as usize);
        match allowed.into_inner() {
            (least, most) if (least..=most).contains(&found) => Ok(found),
            (least, most) if least == most => {
                damaged(start, format!("{name} is {found}, not {least}"))
            }
            (least, most) => damaged(start, format!("{name} is {found}, not {least} to {most}")),
        }
    }

    fn word(&mut self) -> Result<u32> {
        Ok(self.integers(1)?[0].cast_unsigned())
    }

    fn integers(&mut self, count: usize) -> Result<Vec<i32>> {
        let words = self.file[self.take(4 * count)?].as_chunks().0;
        Ok(words.iter().map(|&bytes| i32::from_le_bytes(bytes)).collect())
    }

    fn take(&mut self, bytes: usize) -> Result<Range<usize>> {
        if bytes > self.file.len() - self.at {
            return damaged(self.file.len(), "it is cut off");
        }
        self.at += bytes;
        Ok(self.at - bytes..self.at)
    }
}

/// The checksum of zlib and PNG. A crate for it would add to every build of go9.
fn crc32(bytes: &[u8]) -> u32 {
    let step = |crc: u32, _| (crc >> 1) ^ (0xEDB8_8320 & (crc & 1).wrapping_neg());
    !bytes.iter().fold(!0, |crc, &byte| (0..8).fold(crc ^ u32::from(byte), step))
}

#[cfg(test)]
mod tests;
