//! Telling SGF from the text around it and inside it, by what comes next.
//!
//! Every test here says yes to well-formed SGF, so a guess is only ever made about a faulty file.

pub(super) fn is_space(byte: u8) -> bool {
    byte.is_ascii_whitespace() || byte == 0x0b
}

pub(super) fn skip_space(text: &[u8]) -> &[u8] {
    &text[text.iter().position(|&byte| !is_space(byte)).unwrap_or(text.len())..]
}

/// Splits off the property name that `text` starts with, which may be empty.
pub(super) fn split_name(text: &[u8]) -> (&[u8], &[u8]) {
    if !text.first().is_some_and(u8::is_ascii_alphabetic) {
        return (&[], text);
    }
    let ends_name = |byte: &u8| !byte.is_ascii_alphanumeric() && *byte != b'_';
    text.split_at(text.iter().position(ends_name).unwrap_or(text.len()))
}

/// The name of the property that `text` starts with, if its value follows.
fn property_name(text: &[u8]) -> Option<&[u8]> {
    let (name, rest) = split_name(skip_space(text));
    (!name.is_empty() && skip_space(rest).starts_with(b"[")).then_some(name)
}

/// Whether a node with a move starts here.
pub(super) fn starts_move_node(text: &[u8]) -> bool {
    let node = skip_space(text).strip_prefix(b";");
    matches!(node.and_then(property_name), Some(b"B" | b"W"))
}

/// Whether a game starts at this `(`. After prose, `(;)` is a wink and no game.
pub(super) fn starts_game(text: &[u8], after_prose: bool) -> bool {
    let Some(inside) = text.strip_prefix(b"(").map(skip_space) else { return false };
    match inside.strip_prefix(b";") {
        Some(_) if !after_prose => true,
        Some(node) => {
            let is_filler = |byte: &&u8| is_space(**byte) || **byte == b';';
            let rest = &node[node.iter().take_while(is_filler).count()..];
            rest.starts_with(b"(") || property_name(rest).is_some()
        }
        None if inside.is_empty() => !after_prose,
        None => property_name(inside)
            .is_some_and(|name| name.iter().filter(|c| c.is_ascii_uppercase()).count() >= 2),
    }
}

/// Where the next game starts, judged without parsing what comes before: at a `(` whose first
/// property belongs in a root. It misses games that open with stones or a comment.
pub(super) fn find_root(text: &[u8]) -> Option<usize> {
    const ROOT_PROPERTIES: [&[u8]; 14] = [
        b"GM", b"FF", b"SZ", b"CA", b"AP", b"ST", b"PB", b"PW", b"EV", b"DT", b"GN", b"KM", b"RU",
        b"RD",
    ];
    let is_root = |inside: &[u8]| match skip_space(inside).strip_prefix(b";") {
        Some(node) => property_name(node).is_some_and(|name| ROOT_PROPERTIES.contains(&name)),
        None => property_name(inside).is_some_and(|name| name.len() == 2),
    };
    (0..text.len()).find(|&at| text[at] == b'(' && is_root(&text[at + 1..]))
}

/// Whether the unescaped `]` before `rest` ends a text value, or was meant as part of it.
/// `depth` counts the open parentheses, and `in_brackets` tells if the text has an open `[`.
pub(super) fn ends_value(rest: &[u8], mut depth: usize, in_brackets: bool) -> bool {
    let mut next = skip_space(rest);
    if next.starts_with(b"[") {
        return true;
    }
    while let [mark @ (b'(' | b')' | b';'), after @ ..] = next {
        depth = depth + usize::from(*mark == b'(') - usize::from(*mark == b')');
        next = skip_space(after);
        if depth == 0 {
            return !value_ends_later(next);
        }
    }
    let (name, after_name) = split_name(next);
    let is_property = if name.iter().all(u8::is_ascii_uppercase) {
        !name.is_empty() && skip_space(after_name).starts_with(b"[")
    } else {
        after_name.starts_with(b"[")
    };
    if is_property || after_name.is_empty() {
        return true;
    }
    !in_brackets
        && next_bracket(next).is_none_or(|bracket| {
            bracket[0] == b'[' && may_lead_to_property(&next[..next.len() - bracket.len()])
        })
}

/// Whether the text between a `]` and a `[` may end in a property's name. In doubt it does, since
/// an error is better than a move that vanishes into a comment.
fn may_lead_to_property(gap: &[u8]) -> bool {
    let name = gap.trim_ascii_end().rsplit(|byte| !byte.is_ascii_alphanumeric()).next();
    gap.contains(&b';') || name.is_some_and(|name| name.iter().any(u8::is_ascii_uppercase))
}

/// Whether what looks like text after the game is the rest of a value.
fn value_ends_later(text: &[u8]) -> bool {
    let Some([b']', after @ ..]) = next_bracket(text) else { return false };
    matches!(skip_space(after), [b';' | b'(' | b')', ..]) || property_name(after).is_some()
}

fn next_bracket(text: &[u8]) -> Option<&[u8]> {
    text.iter().position(|byte| matches!(byte, b'[' | b']')).map(|at| &text[at..])
}
