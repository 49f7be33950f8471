//! Which charset a game is in.
//!
//! Often the only evidence is two names, and the same six bytes are valid Chinese and valid
//! Korean. So each candidate is scored by how familiar its reading is, and `CA`, the game before
//! and the general detector chardetng each add a vote.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{
    BIG5, DecoderResult, EUC_JP, EUC_KR, Encoding, GBK, SHIFT_JIS, UTF_8, WINDOWS_1252,
};

use super::familiar;

// The worth of a character of two bytes.
const FAMILIAR: i32 = 10;
const COMMON: i32 = 4;
const UNCOMMON: i32 = -1;
const RARE: i32 = -6;
const INVALID: i32 = -16;

const DECLARED_VOTE: i32 = 14;
/// Programs write UTF-8 or Latin-1 in `CA` without looking at the text.
const DEFAULT_LABEL_VOTE: i32 = 4;
const DETECTOR_VOTE: i32 = 4;
const PREVIOUS_GAME_VOTE: i32 = 3;

pub(super) fn charset(
    game: &[u8],
    declared: Option<&'static Encoding>,
    says_utf8: bool,
    previous: Option<&'static Encoding>,
) -> &'static Encoding {
    if let Ok(text) = str::from_utf8(game) {
        let east_asian = declared.filter(|named| !named.is_single_byte() && *named != UTF_8);
        return east_asian
            .filter(|named| !says_utf8 && is_utf8_by_chance(text, named))
            .unwrap_or(UTF_8);
    }
    let sample = sample(game);
    let rate = |candidate: &'static Encoding| {
        let is_default = [UTF_8, WINDOWS_1252].contains(&candidate);
        let votes = [
            (declared, if is_default { DEFAULT_LABEL_VOTE } else { DECLARED_VOTE }),
            (previous, PREVIOUS_GAME_VOTE),
        ];
        let votes = votes.iter().filter(|(choice, _)| *choice == Some(candidate));
        (candidate, score(&sample, candidate) + votes.map(|(_, weight)| weight).sum::<i32>())
    };
    // The last of equals wins.
    let usual = [EUC_JP, UTF_8, BIG5, EUC_KR, SHIFT_JIS, GBK, WINDOWS_1252];
    let others = usual.into_iter().filter(|&candidate| Some(candidate) != declared);
    let mut rated: Vec<_> = others.chain(declared).map(rate).collect();
    if !has_clear_winner(&rated, &sample) {
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(&sample, false);
        let detected = detector.guess(None, Utf8Detection::Deny);
        match rated.iter_mut().find(|(candidate, _)| *candidate == detected) {
            Some((_, total)) => *total += DETECTOR_VOTE,
            None => rated.insert(0, (detected, rate(detected).1 + DETECTOR_VOTE)),
        }
    }
    rated.into_iter().max_by_key(|&(_, total)| total).map_or(UTF_8, |(candidate, _)| candidate)
}

/// Whether the slow detector can be spared: its vote would not close the gap to the best reading,
/// and that is better than one in Cyrillic or Greek letters could be.
fn has_clear_winner(rated: &[(&'static Encoding, i32)], sample: &[u8]) -> bool {
    let Some(&(best, total)) = rated.iter().max_by_key(|(_, total)| total) else { return false };
    let as_alphabet = COMMON / 2 * sample.iter().filter(|byte| !byte.is_ascii()).count() as i32;
    let rivals = rated.iter().filter(|(rival, _)| *rival != best).map(|(_, total)| *total);
    !best.is_single_byte() && rivals.chain([as_alphabet]).all(|rival| rival + DETECTOR_VOTE < total)
}

/// A short Chinese or Korean name can be valid UTF-8, as a few stray letters of two bytes each.
fn is_utf8_by_chance(text: &str, declared: &'static Encoding) -> bool {
    let foreign = || text.chars().filter(|c| !c.is_ascii());
    let count = foreign().take(9).count() as i32;
    (1..=8).contains(&count)
        && foreign().all(|c| c.len_utf8() == 2)
        && score(&sample(text.as_bytes()), declared) >= COMMON * count
}

/// The first bytes beyond ASCII, each run with a little of the text around it.
fn sample(game: &[u8]) -> Vec<u8> {
    const MOST_BYTES: usize = 384;
    let mut sample = Vec::new();
    let mut taken = 0;
    for at in (0..game.len()).filter(|&at| !game[at].is_ascii()) {
        let (from, to) = (at.saturating_sub(2).max(taken), game.len().min(at + 4));
        if from > taken {
            sample.push(b' ');
        }
        sample.extend(&game[from..to]);
        taken = to;
        if sample.len() >= MOST_BYTES {
            break;
        }
    }
    sample.push(b' ');
    sample
}

fn score(sample: &[u8], encoding: &'static Encoding) -> i32 {
    if encoding == UTF_8 {
        score_utf8(sample)
    } else if encoding.is_single_byte() {
        score_alphabet(sample, encoding)
    } else {
        score_east_asian(sample, encoding)
    }
}

/// Other charsets rarely form a valid sequence of three bytes, but often one of two.
fn score_utf8(sample: &[u8]) -> i32 {
    let worth = |c: char| [0, 0, COMMON, 2 * FAMILIAR, 0][c.len_utf8()];
    let chunks = sample.utf8_chunks().map(|chunk| {
        let damage = if chunk.invalid().is_empty() { 0 } else { INVALID / 2 };
        chunk.valid().chars().map(worth).sum::<i32>() + damage
    });
    chunks.sum()
}

/// Accented letters stand among plain ones, while Cyrillic or Greek letters stand together.
fn score_alphabet(sample: &[u8], encoding: &'static Encoding) -> i32 {
    let text: Vec<char> = encoding.decode_without_bom_handling(sample).0.chars().collect();
    let worth = |before: char, letter: char, after: char| {
        let is_in_plain_word = before.is_ascii_alphabetic() || after.is_ascii_alphabetic();
        let is_latin = letter < '\u{250}';
        match letter {
            _ if letter.is_ascii() => 0,
            '‘' | '’' | '“' | '”' | '„' | '«' | '»' | '–' | '—' | '…' | '°' | '©' | '½' | '€'
            | '¡' | '¿' | '´' | '\u{a0}' => i32::from(before.is_ascii() || after.is_ascii()),
            _ if !letter.is_alphabetic() => RARE,
            _ if letter.is_uppercase() && before.is_lowercase() => RARE,
            _ if is_latin && is_in_plain_word => COMMON,
            _ if is_latin => {
                if before.is_ascii() && after.is_ascii() {
                    0
                } else {
                    UNCOMMON
                }
            }
            _ if is_in_plain_word => RARE,
            _ if letter.is_lowercase() || !before.is_alphabetic() => COMMON / 2,
            _ => 0,
        }
    };
    let around = |at: Option<usize>| at.and_then(|at| text.get(at)).copied().unwrap_or(' ');
    (0..text.len()).map(|at| worth(around(at.checked_sub(1)), text[at], around(Some(at + 1)))).sum()
}

pub(super) fn is_lead(byte: u8, encoding: &'static Encoding) -> bool {
    let is_half_width_kana = encoding == SHIFT_JIS && (0xa0..0xe0).contains(&byte);
    (0x81..0xff).contains(&byte) && !is_half_width_kana
}

fn score_east_asian(sample: &[u8], encoding: &'static Encoding) -> i32 {
    let (mut total, mut at) = (0, 0);
    let mut follows_letter = false;
    while let Some(&first) = sample.get(at) {
        let pair = sample.get(at..at + 2).filter(|_| is_lead(first, encoding));
        match pair.and_then(|pair| decode_character(pair, encoding).map(|c| (c, pair[1]))) {
            Some((character, second)) => {
                let precedes_letter = sample.get(at + 2).is_some_and(u8::is_ascii_lowercase);
                total += worth(character, u16::from_be_bytes([first, second]), encoding);
                total += if follows_letter || precedes_letter { RARE } else { 0 };
                follows_letter = false;
                at += 2;
            }
            None => {
                total += match first {
                    ..0x80 => 0,
                    0xa1..0xe0 if encoding == SHIFT_JIS => UNCOMMON,
                    _ => INVALID,
                };
                follows_letter = first.is_ascii_alphabetic();
                at += 1;
            }
        }
    }
    total
}

fn decode_character(pair: &[u8], encoding: &'static Encoding) -> Option<char> {
    let mut utf8 = [0; 16];
    let mut decoder = encoding.new_decoder_without_bom_handling();
    let (state, _, written) = decoder.decode_to_utf8_without_replacement(pair, &mut utf8, true);
    let text = str::from_utf8(&utf8[..written]).ok().filter(|_| state == DecoderResult::InputEmpty);
    text?.chars().next()
}

/// Each national standard puts its everyday characters in one range of codes.
fn worth(character: char, code: u16, encoding: &'static Encoding) -> i32 {
    let is_extension = code & 0xff < 0xa1;
    let (familiar, by_range) = match code {
        0xa1a1..0xa2a0 | 0xa3a1..0xa4a0 if encoding == GBK && !is_extension => {
            (familiar::SIMPLIFIED, COMMON / 2)
        }
        0xb0a1..0xd8a0 if encoding == GBK && !is_extension => (familiar::SIMPLIFIED, COMMON),
        0xd8a1..0xf8a0 if encoding == GBK && !is_extension => (familiar::SIMPLIFIED, UNCOMMON),
        // GBK holds the traditional characters too, outside the ranges of GB 2312.
        _ if encoding == GBK => (familiar::TRADITIONAL, RARE),
        0xa140..0xa2c0 if encoding == BIG5 => ("", COMMON / 2),
        0xa440..0xc680 if encoding == BIG5 => (familiar::TRADITIONAL, COMMON),
        0xc940..0xf9e0 if encoding == BIG5 => (familiar::TRADITIONAL, UNCOMMON),
        0xa1a1..0xa2a0 | 0xa3a1..0xa4c0 if encoding == EUC_KR && !is_extension => ("", COMMON / 2),
        0xb0a1..0xc9a0 if encoding == EUC_KR && !is_extension => (familiar::KOREAN, COMMON),
        0xcaa1..0xfea0 if encoding == EUC_KR => (familiar::TRADITIONAL, RARE / 2),
        0x8140..0x829f if encoding == SHIFT_JIS => (familiar::JAPANESE, COMMON),
        0x829f..0x8397 if encoding == SHIFT_JIS => ("", FAMILIAR),
        0x889f..0x9873 if encoding == SHIFT_JIS => (familiar::JAPANESE, COMMON + 1),
        0x9873..0xeb00 if encoding == SHIFT_JIS => (familiar::JAPANESE, UNCOMMON),
        0xa1a1..0xa4a0 if encoding == EUC_JP => ("", COMMON / 2),
        0xa4a1..0xa6a0 if encoding == EUC_JP => ("", COMMON + 2),
        0xb0a1..0xcfd4 if encoding == EUC_JP => (familiar::JAPANESE, COMMON - 1),
        0xd0a1..0xf4a7 if encoding == EUC_JP => (familiar::JAPANESE, UNCOMMON - 1),
        _ => ("", RARE),
    };
    by_range + if familiar.contains(character) { FAMILIAR - COMMON } else { 0 }
}
