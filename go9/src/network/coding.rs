//! Unpacking a convolution's weights, which `training/coding.py` has packed to three or four bits each.
//!
//! They are coded by asymmetric numeral systems (rANS). Each weight's chances come from one of a few
//! distributions, narrow to wide, picked by the widths of its tap, its input and its output.

/// The chances in a distribution add up to this.
pub(super) const CERTAINTY: u32 = 1 << PRECISION;
const PRECISION: u32 = 12;

pub(super) const DISTRIBUTIONS: usize = 16;

/// The steps of width from one distribution to the next.
const WIDTH_STEP: i32 = 4;

/// The coder's state starts and ends here, and is refilled when it falls below.
const LEAST_STATE: u32 = 1 << 16;

pub(super) struct Distribution {
    /// The weight that each of the `CERTAINTY` slots stands for.
    weights: Vec<i8>,
    /// For each weight, read as a byte: its first slot and its number of slots.
    slots: [(u16, u16); 256],
}

impl Distribution {
    /// The `chances` of the weights from `least` up, or `None` if they are no distribution of bytes.
    pub fn new(least: i32, chances: &[u16]) -> Option<Self> {
        let (mut weights, mut slots) = (Vec::new(), [(0, 0); 256]);
        if chances.iter().map(|&chance| u32::from(chance)).sum::<u32>() != CERTAINTY {
            return None;
        }
        for (weight, &chance) in (least..).zip(chances) {
            let weight = i8::try_from(weight).ok()?;
            slots[usize::from(weight.cast_unsigned())] = (weights.len() as u16, chance);
            weights.resize(weights.len() + usize::from(chance), weight);
        }
        Some(Self { weights, slots })
    }
}

/// The weights by tap, input and output, for which `widths` has a list each. `None` if `code` does
/// not hold just so many.
pub(super) fn decode(
    distributions: &[Distribution],
    [taps, inputs, outputs]: [&[u8]; 3],
    code: &[u8],
) -> Option<Vec<i8>> {
    let mut words = code.as_chunks().0.iter().map(|&bytes| u32::from(u16::from_le_bytes(bytes)));
    let mut state = words.next()? << 16 | words.next()?;
    let mut weights = Vec::with_capacity(taps.len() * inputs.len() * outputs.len());
    let width = |byte: &u8| i32::from(byte.cast_signed());
    for row in taps.iter().flat_map(|tap| inputs.iter().map(move |input| width(tap) + width(input)))
    {
        for output in outputs {
            let class = ((row + width(output)) / WIDTH_STEP).clamp(0, DISTRIBUTIONS as i32 - 1);
            let (distribution, slot) = (&distributions[class as usize], state % CERTAINTY);
            let weight = distribution.weights[slot as usize];
            let (first, chance) = distribution.slots[usize::from(weight.cast_unsigned())];
            state = u32::from(chance) * (state >> PRECISION) + (slot - u32::from(first));
            if state < LEAST_STATE {
                state = state << 16 | words.next()?;
            }
            weights.push(weight);
        }
    }
    (state == LEAST_STATE && words.next().is_none()).then_some(weights)
}
