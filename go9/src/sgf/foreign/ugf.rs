//! Pandanet's UGF: a `[Header]` of `Key=value` lines, and `[Data]` with moves such as `QP,B1,1,0`:
//! the point, the colour, the move's number and its time. Other sections hold commentary and pictures.

use encoding_rs::Encoding;

use super::Lines;
use super::record::{Record, not_a_move};
use crate::Color;
use crate::sgf::charset;
use crate::sgf::error::{Error, ErrorKind, Report, WarningKind};

pub(super) const START: &str = "[Header]";

pub(super) fn charset(line: &[u8]) -> Option<&'static Encoding> {
    charset::named(line.strip_prefix(b"Lang=")?)
}

pub(super) fn read(
    lines: &mut Lines<'_>,
    record: &mut Record,
    report: &mut Report,
) -> Result<(), Error> {
    let (mut section, mut rows_from_bottom, mut has_data, mut last) = ("", false, false, 0);
    for place @ (line, text) in lines.filter(|(_, text)| !text.is_empty()) {
        last = line;
        if text.starts_with('[') && text.ends_with(']') {
            section = text;
            has_data |= section.eq_ignore_ascii_case("[Data]");
        } else if section.eq_ignore_ascii_case("[Data]") {
            read_move(place, rows_from_bottom, record, report)?;
        } else if section.eq_ignore_ascii_case(START)
            && let Some((key, value)) = text.split_once('=')
        {
            match key.trim().to_ascii_lowercase().as_str() {
                "coordinatetype" => rows_from_bottom = value.trim().eq_ignore_ascii_case("IGS"),
                key => read_fact(line, key, value.trim(), record)?,
            }
        }
    }
    let message = "the file ends before its [Data]: it is cut off, or holds no UGF game";
    if has_data { Ok(()) } else { Err(Error::new(ErrorKind::CutOff, message).on_line(last)) }
}

fn read_fact(line: u32, key: &str, value: &str, record: &mut Record) -> Result<(), Error> {
    let mut fields = value.split(',').map(str::trim);
    let (first, second) = (fields.next().unwrap_or_default(), fields.next().unwrap_or_default());
    // Numbers are written with two decimals.
    let number = second.parse::<f64>().ok().filter(|number| number.is_finite());
    match key {
        "size" => record.set_size(line, first)?,
        "hdcp" => {
            record.set("HA", if first == "0" { "" } else { first });
            record.set("KM", &number.map_or(second.to_owned(), |komi| komi.to_string()));
        }
        "rule" => record.set(
            "RU",
            match first {
                "JPN" => "Japanese",
                "CHN" => "Chinese",
                other => other,
            },
        ),
        "playerb" => record.set_player(Color::Black, first, second),
        "playerw" => record.set_player(Color::White, first, second),
        "title" => record.set("GN", value.trim_matches(',')),
        "place" => record.set("PC", value),
        "comment" => record.set("GC", value),
        "copyright" => record.set("CP", value),
        "date" => record.set_date(first),
        "winner" => record.set(
            "RE",
            &match (first, second, number) {
                ("D", ..) => "0".to_owned(),
                ("B" | "W", _, Some(margin)) if margin > 0.0 => format!("{first}+{margin}"),
                ("B" | "W", "C" | "R", _) => format!("{first}+R"),
                ("B" | "W", "T" | "F", _) => format!("{first}+{second}"),
                ("B" | "W", ..) => format!("{first}+"),
                _ => String::new(),
            },
        ),
        "crypt" if !matches!(first, "" | "0") => {
            let message = "this UGF record is encrypted: save it again as plain UGF or SGF";
            return Err(Error::new(ErrorKind::NoGame, message).on_line(line));
        }
        _ => {}
    }
    Ok(())
}

fn read_move(
    place @ (line, text): (u32, &str),
    rows_from_bottom: bool,
    record: &mut Record,
    report: &mut Report,
) -> Result<(), Error> {
    if text.starts_with('.') {
        return report.guess(WarningKind::Syntax, line, "[Data] holds commentary", "skipped");
    }
    let fields: Vec<_> = text.split(',').take(3).map(|f| f.trim().as_bytes()).collect();
    let [&[column, row], player, number @ &[_, ..]] = fields[..] else {
        return Err(not_a_move(place, "UGF"));
    };
    let color = match player {
        [b'B', ..] => Color::Black,
        [b'W', ..] => Color::White,
        // A mark between the moves, which places no stone.
        b"MK" => return Ok(()),
        _ => return Err(not_a_move(place, "UGF")),
    };
    if matches!(column, b'Y' | b'Z') {
        return record.play(line, color, None);
    }
    let [column, row] = [column, row].map(|letter| i64::from(letter.to_ascii_uppercase()) - 65);
    let row = if rows_from_bottom { record.size().rows() as i64 - 1 - row } else { row };
    let point = record.point(place, column, row)?;
    if number == b"0" && record.moves() == 0 {
        record.set_up(color, point);
        return Ok(());
    }
    record.play(line, color, Some(point))
}
