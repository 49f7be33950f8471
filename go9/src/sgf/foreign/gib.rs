//! Tygem's GIB: a header of `\[KEY=value\]` lines between `\HS` and `\HE`, and then the game between
//! `\GS` and `\GE`.

use encoding_rs::{EUC_KR, Encoding, GBK, SHIFT_JIS};

use super::Lines;
use super::record::{Record, not_a_move};
use crate::Color;
use crate::sgf::error::{Error, ErrorKind, Report, WarningKind, excerpt};

pub(super) const START: &str = "\\HS";

/// Each country's client writes its own charset.
pub(super) fn charset(line: &[u8]) -> Option<&'static Encoding> {
    match line.strip_prefix(b"\\[GIBOKIND=")?.strip_suffix(b"\\]")? {
        b"China" => Some(GBK),
        b"Korea" => Some(EUC_KR),
        b"Japan" => Some(SHIFT_JIS),
        _ => None,
    }
}

pub(super) fn read(
    lines: &mut Lines<'_>,
    record: &mut Record,
    report: &mut Report,
) -> Result<(), Error> {
    let (mut in_game, mut last) = (false, 0);
    for (line, text) in lines {
        last = line;
        match text {
            "\\GS" => in_game = true,
            "\\GE" if in_game => return Ok(()),
            _ if in_game => read_event((line, text), record, report)?,
            _ => read_fact((line, text), record, report)?,
        }
    }
    let message = "the file ends before the game does: it is cut off, or its \\GE is missing";
    Err(Error::new(ErrorKind::CutOff, message).on_line(last))
}

fn read_fact(
    (line, text): (u32, &str),
    record: &mut Record,
    report: &mut Report,
) -> Result<(), Error> {
    let Some((key, value)) = text.strip_prefix("\\[").and_then(|fact| fact.split_once('=')) else {
        return Ok(());
    };
    let value = value.strip_suffix("\\]").unwrap_or(value);
    let mut player = |color| {
        let ranked = value.trim().strip_suffix(')').and_then(|value| value.rsplit_once('('));
        let (name, rank) = ranked.unwrap_or((value, ""));
        record.set_player(color, name, rank);
    };
    // Three lines may give the komi and the result, all in tenths of a point.
    let number = |name: &str| -> Option<i32> {
        value.split(',').find_map(|field| field.trim().strip_prefix(name)?.trim().parse().ok())
    };
    let (komi, result, margin) = match key {
        "GAMEINFOMAIN" => (number("GONGJE:"), number("GRLT:"), number("ZIPSU:")),
        "GAMETAG" => (number("G"), number("W"), number("Z")),
        "GAMEGONGJE" => (number(""), None, None),
        _ => (None, None, None),
    };
    match key {
        "GAMEBLACKNAME" => player(Color::Black),
        "GAMEWHITENAME" => player(Color::White),
        "GAMENAME" => record.set("GN", value),
        "GAMEPLACE" => record.set("PC", value),
        "GAMECOMMENT" => record.set("GC", value),
        "GAMEDATE" => record.set_date(value),
        "GAMEINFOMAIN" => {
            if let Some(side) = number("LINE:") {
                record.set_size(line, &side.to_string())?;
            }
            if let Some(points) = number("DUM:").filter(|&points| points != 0) {
                let message =
                    format!("DUM:{points} gives one side points beside the komi; left out");
                report.note(WarningKind::Komi, line, message);
            }
        }
        _ => {}
    }
    if let Some(tenths) = komi {
        record.set_korean_komi(f64::from(tenths) / 10.0);
    }
    if let Some(result) = result.and_then(|code| outcome(code, margin)) {
        record.set("RE", &result);
    }
    Ok(())
}

fn outcome(code: i32, tenths: Option<i32>) -> Option<String> {
    let margin = tenths.filter(|&tenths| tenths > 0).map(|t| (f64::from(t) / 10.0).to_string());
    let (winner, how) = match code {
        0 => ('B', margin?),
        1 => ('W', margin?),
        3 => ('B', "R".into()),
        4 => ('W', "R".into()),
        7 => ('B', "T".into()),
        8 => ('W', "T".into()),
        _ => return None,
    };
    Some(format!("{winner}+{how}"))
}

/// `INI 0 1 handicap`, `STO 0 number colour column row`, or `SKI 0 number` for a pass.
fn read_event(place: (u32, &str), record: &mut Record, report: &mut Report) -> Result<(), Error> {
    let (line, text) = place;
    let words: Vec<_> = text.split_whitespace().take(6).collect();
    match words[..] {
        ["INI", _, _, handicap, ..] => record.set_fixed_handicap(line, handicap).map(drop),
        ["STO", _, _, color @ ("1" | "2"), column, row] => {
            let (Ok(column), Ok(row)) = (column.parse(), row.parse()) else {
                return Err(not_a_move(place, "GIB"));
            };
            let color = if color == "1" { Color::Black } else { Color::White };
            record.play(line, color, Some(record.point(place, column, row)?))
        }
        ["SKI", ..] => record.play(line, record.to_play(), None),
        ["STO" | "INI", ..] => Err(not_a_move(place, "GIB")),
        // The lines of numbers before the moves only count them.
        [word, ..] if !word.starts_with(|c: char| c.is_ascii_digit()) => {
            let fault = format!("\"{}\" is no event that go9 knows in GIB", excerpt(word));
            report.guess(WarningKind::Syntax, line, &fault, "skipped")
        }
        _ => Ok(()),
    }
}
