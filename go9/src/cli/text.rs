//! Users' text on its way to a terminal.

use crate::text::steers_display;

/// `text` with everything that could steer a terminal spelled out, as in `\n` or `\u{1b}`.
pub(super) fn printable(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for character in text.chars() {
        if steers_display(character) {
            shown.extend(character.escape_default());
        } else {
            shown.push(character);
        }
    }
    shown
}

#[cfg(test)]
mod tests {
    use super::printable;

    #[test]
    fn control_characters_are_spelled_out_and_letters_are_kept() {
        assert_eq!(printable("é李\x1b[2J\n\u{9b}\u{202e}"), r"é李\u{1b}[2J\n\u{9b}\u{202e}");
    }
}
