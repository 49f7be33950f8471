//! A network's weights, layer by layer. The layout is that of KataGo's `g170` networks.

use std::borrow::Cow;

use super::kernel::RunWeights;

/// The side of the stem's window.
pub(super) const STEM_SIDE: usize = 5;

/// No vector of weights that starts at a multiple of this straddles two cache lines.
pub(super) const CACHE_LINE: usize = 64;

#[derive(PartialEq, Eq)]
pub(super) struct Weights {
    pub checksum: u32,
    pub tower: Tower,
    pub value: ValueHead,
}

/// The residual tower, with its policy head.
#[derive(PartialEq, Eq)]
pub(super) struct Tower {
    /// How many input planes it takes.
    pub planes: usize,
    pub stem: Conv,
    pub globals: Dense,
    pub blocks: Vec<Block>,
    pub norm: Affine,
    pub policy: PoolingConv,
    pub points: Dense,
    pub passing: Dense,
}

#[derive(PartialEq, Eq)]
pub(super) struct ValueHead {
    pub conv: PoolingConv,
    pub ownership: Dense,
    pub hidden: Dense,
    /// The win logit and the score.
    pub outcome: Dense,
}

/// A pre-activation residual block: norm and ReLU, then two convolutions, added to the trunk.
#[derive(PartialEq, Eq)]
pub(super) struct Block {
    pub norm: Affine,
    pub first: PoolingConv,
    pub out: Conv,
}

/// A convolution and ReLU, whose last `pooled` channels give the others a global pooling bias.
#[derive(PartialEq, Eq)]
pub(super) struct PoolingConv {
    pub conv: Conv,
    pub pooled: usize,
    pub pooling_bias: Option<Dense>,
}

#[derive(PartialEq, Eq)]
pub(super) struct Conv {
    pub affine: Affine,
    pub rows: usize,
    pub runs_per_row: usize,
    pub runs: Runs,
}

/// A convolution's weights, which start on a cache line.
pub(super) struct Runs {
    bytes: Cow<'static, [u8]>,
    start: usize,
}

/// A scale and a bias for each channel, with 16 bits after the point.
#[derive(PartialEq, Eq)]
pub(super) struct Affine {
    pub scale: Vec<i32>,
    pub bias: Vec<i32>,
}

/// Each output is its weighted sum, shifted right, plus its bias.
#[derive(PartialEq, Eq)]
pub(super) struct Dense {
    pub inputs: usize,
    pub shifts: Vec<i32>,
    pub bias: Vec<i32>,
    pub weights: Vec<i16>,
}

impl PoolingConv {
    /// The channels that are not pooled.
    pub fn local(&self) -> usize {
        self.conv.outputs() - self.pooled
    }
}

impl Conv {
    pub fn outputs(&self) -> usize {
        self.affine.scale.len()
    }
}

impl Runs {
    /// Weights that stay where they are in the program.
    pub fn in_place(bytes: &'static [u8]) -> Self {
        Self { bytes: bytes.into(), start: 0 }
    }

    pub fn copied(weights: &[u8]) -> Self {
        let mut bytes: Vec<u8> = Vec::with_capacity(weights.len() + CACHE_LINE);
        let start = bytes.as_ptr().addr().wrapping_neg() % CACHE_LINE;
        bytes.resize(start, 0);
        bytes.extend(weights);
        Self { bytes: bytes.into(), start }
    }

    pub fn as_slice(&self) -> &[RunWeights] {
        self.bytes[self.start..].as_chunks().0.as_chunks().0
    }
}

impl PartialEq for Runs {
    fn eq(&self, other: &Self) -> bool {
        self.as_slice() == other.as_slice()
    }
}

impl Eq for Runs {}
