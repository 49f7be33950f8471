//! How often one address may submit.

use std::collections::HashMap;
use std::net::{IpAddr, Ipv6Addr};
use std::time::{Duration, Instant};

const WINDOW: Duration = Duration::from_secs(60);
/// Bounds the memory. Past it, new addresses wait for the next minute.
const MOST_ADDRESSES: usize = 100_000;

/// Counts each address's submissions, afresh every minute.
pub struct Limiter {
    per_minute: u32,
    since: Instant,
    counts: HashMap<IpAddr, u32>,
}

impl Limiter {
    pub fn new(per_minute: u32) -> Self {
        Self { per_minute, since: Instant::now(), counts: HashMap::new() }
    }

    pub fn admits(&mut self, address: IpAddr, now: Instant) -> bool {
        if now.duration_since(self.since) >= WINDOW {
            *self = Self { since: now, ..Self::new(self.per_minute) };
        }
        let client = match address.to_canonical() {
            // One IPv6 subscriber has a whole /64.
            IpAddr::V6(v6) => Ipv6Addr::from_bits(v6.to_bits() >> 64 << 64).into(),
            v4 => v4,
        };
        if self.counts.len() >= MOST_ADDRESSES && !self.counts.contains_key(&client) {
            return false;
        }
        let count = self.counts.entry(client).or_default();
        *count = count.saturating_add(1);
        *count <= self.per_minute
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_subscriber_has_its_own_allowance_each_minute() {
        let mut limiter = Limiter::new(1);
        let start = Instant::now();
        let mut admits = |address: &str, seconds| {
            limiter.admits(address.parse().unwrap(), start + Duration::from_secs(seconds))
        };
        assert!(admits("192.0.2.1", 0) && admits("192.0.2.2", 0) && admits("2001:db8::1", 0));
        assert!(!admits("::ffff:192.0.2.1", 30) && !admits("2001:db8::2", 30));
        assert!(admits("192.0.2.1", 60));
    }
}
