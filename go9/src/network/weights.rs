//! The embedded weights, as `training/quantize.py` writes them.

use std::sync::LazyLock;

use super::kernel::{BLOCK, RunWeights};

/// Aligned, so that no vector of weights straddles two cache lines.
#[repr(C, align(64))]
struct Aligned<T: ?Sized>(T);

static FILE: &Aligned<[u8]> = &Aligned(*include_bytes!("weights.bin"));

/// Read once and never changed. The convolutions' weights stay where they are in the file.
pub(super) static WEIGHTS: LazyLock<Weights> = LazyLock::new(|| Reader { at: 0 }.weights());

pub(super) struct Weights {
    pub stem: Conv,
    pub settings: Dense,
    pub blocks: Vec<Block>,
    pub gate: Affine,
    pub policy: Mixer,
    pub points: Dense,
    pub passing: Dense,
    pub value: Mixer,
    pub ownership: Dense,
    pub hidden: Dense,
    pub outcome: Dense,
}

/// A residual block: it adds to the trunk what it makes of it.
pub(super) struct Block {
    pub gate: Affine,
    pub mixer: Mixer,
    pub out: Conv,
}

/// A convolution whose last `pooled` channels, summed up over the board, shift the others.
pub(super) struct Mixer {
    pub conv: Conv,
    pub pooled: usize,
    pub shift: Option<Dense>,
}

pub(super) struct Conv {
    pub affine: Affine,
    pub rows: usize,
    pub runs_per_row: usize,
    pub weights: &'static [RunWeights],
}

/// A scale and a bias for each channel, with 16 bits after the point.
pub(super) struct Affine {
    pub scale: Vec<i32>,
    pub bias: Vec<i32>,
}

/// Each output is its weighted sum, shifted right, plus its bias.
pub(super) struct Dense {
    pub inputs: usize,
    pub shifts: Vec<i32>,
    pub bias: Vec<i32>,
    pub weights: Vec<i16>,
}

impl Conv {
    pub fn outputs(&self) -> usize {
        self.affine.scale.len()
    }
}

/// The file is part of the program, and a test reads it whole, so nothing here checks it.
struct Reader {
    at: usize,
}

impl Reader {
    fn bytes(&mut self, count: usize) -> &'static [u8] {
        self.at += count;
        &FILE.0[self.at - count..self.at]
    }

    fn integers(&mut self, count: usize) -> Vec<i32> {
        self.bytes(4 * count).as_chunks().0.iter().map(|&bytes| i32::from_le_bytes(bytes)).collect()
    }

    fn count(&mut self) -> usize {
        self.integers(1)[0] as usize
    }

    fn affine(&mut self) -> Affine {
        let channels = self.count();
        Affine { scale: self.integers(channels), bias: self.integers(channels) }
    }

    fn dense(&mut self) -> Dense {
        let (outputs, inputs) = (self.count(), self.count());
        let (shifts, bias) = (self.integers(outputs), self.integers(outputs));
        let pairs = self.bytes(2 * outputs * inputs).as_chunks().0;
        let weights = pairs.iter().map(|&bytes| i16::from_le_bytes(bytes)).collect();
        Dense { inputs, shifts, bias, weights }
    }

    fn conv(&mut self) -> Conv {
        let (affine, rows, runs_per_row) = (self.affine(), self.count(), self.count());
        self.at = self.at.next_multiple_of(64);
        let runs = affine.scale.len() / BLOCK * rows * runs_per_row;
        let weights = self.bytes(runs * size_of::<RunWeights>()).as_chunks().0.as_chunks().0;
        Conv { affine, rows, runs_per_row, weights }
    }

    fn mixer(&mut self) -> Mixer {
        let (conv, pooled) = (self.conv(), self.count());
        Mixer { conv, pooled, shift: (pooled > 0).then(|| self.dense()) }
    }

    fn weights(&mut self) -> Weights {
        self.bytes(b"go9n".len());
        Weights {
            stem: self.conv(),
            settings: self.dense(),
            blocks: (0..self.count())
                .map(|_| Block { gate: self.affine(), mixer: self.mixer(), out: self.conv() })
                .collect(),
            gate: self.affine(),
            policy: self.mixer(),
            points: self.dense(),
            passing: self.dense(),
            value: self.mixer(),
            ownership: self.dense(),
            hidden: self.dense(),
            outcome: self.dense(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_file_is_read_to_its_end_and_is_under_a_megabyte() {
        let mut reader = Reader { at: 0 };
        reader.weights();
        assert_eq!(reader.at, FILE.0.len());
        assert!(FILE.0.len() <= 1_000_000);
    }

    #[test]
    fn no_run_can_overflow_sixteen_bits() {
        let hidden = WEIGHTS.blocks.iter().flat_map(|block| [&block.mixer.conv, &block.out]);
        let convs = hidden.chain([&WEIGHTS.policy.conv, &WEIGHTS.value.conv]).map(|c| (c, 127));
        for (conv, top_input) in convs.chain([(&WEIGHTS.stem, 1)]) {
            for (run, lane) in conv.weights.iter().flat_map(|run| (0..32).map(move |l| (run, l))) {
                let weights = run.iter().flat_map(|step| &step[2 * lane..][..2]);
                let products = weights.map(|&weight| top_input * i32::from(weight as i8));
                assert!(products.clone().filter(|&p| p > 0).sum::<i32>() <= i16::MAX.into());
                assert!(products.filter(|&p| p < 0).sum::<i32>() >= i16::MIN.into());
            }
        }
    }
}
