//! One sort for every type. The standard library's is compiled afresh for each use, and a dozen of
//! those take 100 kB of the C library.

/// Sorts by rising `key`, and keeps the order of equal ones. It asks for each key once.
pub(crate) fn sort_by_key<T>(items: &mut [T], key: impl FnMut(&T) -> f64) {
    let mut order: Vec<_> = items.iter().map(key).zip(0..).collect();
    sort_keys(&mut order);
    for place in 0..items.len() {
        // An item from an earlier place has since been swapped to where that place's entry says.
        let mut source = order[place].1;
        while source < place {
            source = order[source].1;
        }
        order[place].1 = source;
        items.swap(place, source);
    }
}

#[inline(never)]
fn sort_keys(keys: &mut [(f64, usize)]) {
    keys.sort_unstable_by(|a, b| a.0.total_cmp(&b.0).then(a.1.cmp(&b.1)));
}

#[cfg(test)]
mod tests {
    proptest::proptest! {
        #[test]
        fn it_sorts_as_the_standard_library_does(mut items: Vec<(i8, u32)>) {
            let mut expected = items.clone();
            expected.sort_by_key(|item| std::cmp::Reverse(item.0 / 8));
            super::sort_by_key(&mut items, |item| -f64::from(item.0 / 8));
            assert_eq!(items, expected);
        }
    }
}
