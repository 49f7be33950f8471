//! Curves from the four basic operations alone. IEEE 754 fixes those to the last bit, while a
//! platform's own `exp` may differ.

/// `e` to the power `x`, to about seven digits.
pub(crate) fn exp(x: f64) -> f64 {
    let power = x.clamp(-600.0, 600.0) * std::f64::consts::LOG2_E;
    let whole = power.round();
    let rest = (power - whole) * std::f64::consts::LN_2;
    let series = (1..=7).rev().fold(1.0, |sum, term| 1.0 + sum * rest / f64::from(term));
    series * f64::from_bits(((whole as i64 + 1023) as u64) << 52)
}

/// The hyperbolic tangent.
pub(crate) fn tanh(x: f64) -> f64 {
    1.0 - 2.0 / (exp(2.0 * x) + 1.0)
}

#[cfg(test)]
mod tests {
    #[test]
    fn exp_is_near_the_platforms() {
        for x in (-4000..4000).map(|step| f64::from(step) / 77.0) {
            assert!((super::exp(x) / x.exp() - 1.0).abs() < 1e-7, "{x}");
        }
    }
}
