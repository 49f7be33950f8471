//! A player's name. With no accounts, it is all that tells players apart.

use unicode_normalization::UnicodeNormalization;
use unicode_properties::{GeneralCategoryGroup as Group, UnicodeGeneralCategory};

use crate::refusal::Refusal;

const MOST_VISIBLE: usize = 24;
/// A flag such as Scotland's has the most invisible characters: six after its visible one.
const MOST_CHARACTERS: usize = 7 * MOST_VISIBLE;

/// Visible text on one line. It may hold `<` or `'`: whoever shows it must do so as text.
pub struct Nickname {
    name: String,
    player: String,
}

impl Nickname {
    pub fn new(text: &str) -> Result<Self, Refusal> {
        let name = tidied(text);
        let visible = tidied(&name.replace(shapes_its_neighbours, ""));
        if let Some(hidden) = visible.chars().find(|c| c.general_category_group() == Group::Other) {
            return Err(Refusal::invalid(format!(
                "a nickname cannot hold the control or invisible character U+{:04X}",
                u32::from(hidden)
            )));
        }
        let only_marks =
            visible.chars().all(|c| c == ' ' || c.general_category_group() == Group::Mark);
        let is_long =
            visible.chars().count() > MOST_VISIBLE || name.chars().count() > MOST_CHARACTERS;
        if only_marks || is_long {
            return Err(Refusal::invalid(format!(
                "a nickname has 1 to {MOST_VISIBLE} visible characters"
            )));
        }
        Ok(Self { name, player: visible.to_uppercase().to_lowercase() })
    }

    pub fn as_str(&self) -> &str {
        &self.name
    }

    /// The same for names that differ only in case or in invisible characters.
    pub fn player(&self) -> &str {
        &self.player
    }
}

/// `text` in its normal form, with one plain space between words and none around them.
fn tidied(text: &str) -> String {
    let normal: String = text.nfkc().collect();
    normal.split(is_blank).filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}

/// Spaces, and the letters and symbols that are drawn as one.
fn is_blank(character: char) -> bool {
    character.is_whitespace()
        || matches!(
            character,
            '\u{115f}' | '\u{1160}' // Hangul fillers, to which U+3164 and U+FFA0 normalise
            | '\u{2800}' // the empty Braille pattern
            | '\u{fffc}' // the place of a missing object
            | '\u{13441}' | '\u{13442}' // hieroglyphic blanks
            | '\u{1d159}' // the null notehead
        )
}

/// Whether `character` shows nothing itself, but spelling or emoji need it.
fn shapes_its_neighbours(character: char) -> bool {
    matches!(
        character,
        '\u{200c}' | '\u{200d}' | '\u{34f}' // the non-joiner and the joiners
        | '\u{fe00}'..='\u{fe0f}' | '\u{e0100}'..='\u{e01ef}' // variation selectors
        | '\u{180b}'..='\u{180f}' // Mongolian's own, and its vowel separator
        | '\u{17b4}' | '\u{17b5}' // Khmer's inherent vowels
        | '\u{16fe4}' // the Khitan filler
        | '\u{e0020}'..='\u{e007f}' // the tags in flags
    )
}
