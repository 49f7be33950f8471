//! Reading a list through serde, and stopping as soon as it is too long.

use std::fmt;
use std::marker::PhantomData;

use serde::{Deserialize, Deserializer, de};

/// A list of at most `most` items. One more is an error that says `too_long`.
pub(crate) fn list<'de, T: Deserialize<'de>, D: Deserializer<'de>>(
    deserializer: D,
    most: usize,
    too_long: impl fmt::Display,
) -> Result<Vec<T>, D::Error> {
    deserializer.deserialize_seq(List { most, too_long, items: PhantomData })
}

struct List<T, M> {
    most: usize,
    too_long: M,
    items: PhantomData<T>,
}

impl<'de, T: Deserialize<'de>, M: fmt::Display> de::Visitor<'de> for List<T, M> {
    type Value = Vec<T>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a list")
    }

    fn visit_seq<A: de::SeqAccess<'de>>(self, mut list: A) -> Result<Vec<T>, A::Error> {
        let mut items = Vec::new();
        while let Some(item) = list.next_element()? {
            if items.len() == self.most {
                return Err(de::Error::custom(self.too_long));
            }
            items.push(item);
        }
        Ok(items)
    }
}
