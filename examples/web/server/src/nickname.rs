//! A player's name. With no accounts, it is all that tells players apart.

use unicode_normalization::UnicodeNormalization;
use unicode_properties::{GeneralCategoryGroup as Group, UnicodeGeneralCategory};

use crate::refusal::Refusal;

const MOST_CHARACTERS: usize = 24;
/// Letters by their category, which show as nothing.
const BLANK_LETTERS: [char; 2] = ['\u{115f}', '\u{1160}'];

/// Visible text on one line. It may hold `<` or `'`: whoever shows it must do so as text.
pub struct Nickname(String);

impl Nickname {
    pub fn new(text: &str) -> Result<Self, Refusal> {
        let normal: String = text.nfkc().collect();
        let name = normal.split_whitespace().collect::<Vec<_>>().join(" ");
        let is_hidden =
            |c: char| c.general_category_group() == Group::Other || BLANK_LETTERS.contains(&c);
        if name.chars().any(is_hidden) {
            return Err(Refusal::invalid("a nickname cannot hold control or invisible characters"));
        }
        let only_marks =
            name.chars().all(|c| c == ' ' || c.general_category_group() == Group::Mark);
        if only_marks || name.chars().count() > MOST_CHARACTERS {
            return Err(Refusal::invalid(format!(
                "a nickname has 1 to {MOST_CHARACTERS} characters"
            )));
        }
        Ok(Self(name))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// The same for names that differ only in case.
    pub fn player(&self) -> String {
        self.0.to_uppercase().to_lowercase()
    }
}
