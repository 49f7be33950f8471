//! Playing through pipes: one action a line in, the answer and the board out.

use std::io::{self, BufRead, Read, Write};

use super::{SaveFile, words};
use crate::cli::failure::{Failure, complain};
use crate::draw::Picture;
use crate::{Action, Session};

/// Longer lines are no action, and only their start is kept.
const LONGEST_LINE: u64 = 1024;

pub(super) fn run(
    mut session: Session,
    file: &SaveFile,
    notice: Option<String>,
) -> Result<(), Failure> {
    let (mut input, mut out) = (io::stdin().lock(), io::stdout().lock());
    if let Some(notice) = notice {
        complain(notice);
    }
    let side = words::side(session.settings().color());
    writeln!(out, "go9, {}: {}. You are {side}.", words::title(&session), words::terms(&session))?;
    answer_and_show(&mut session, file, &mut out)?;
    for number in 1u64.. {
        let Some(line) = read_line(&mut input)? else { break };
        if line.eq_ignore_ascii_case("quit") {
            break;
        }
        if line.is_empty() {
            continue;
        }
        match act(&mut session, &line) {
            Ok(action) => {
                file.save(&session)?;
                writeln!(out, "You: {action}")?;
                answer_and_show(&mut session, file, &mut out)?;
            }
            Err(cause) => complain(format_args!("line {number}: {cause}")),
        }
    }
    Ok(())
}

fn act(session: &mut Session, line: &str) -> Result<Action, String> {
    let action = line.parse::<Action>().map_err(|cause| cause.to_string())?;
    session.act_unanswered(action).map_err(|cause| format!("{action}: {cause}"))?;
    Ok(action)
}

fn read_line(input: &mut impl BufRead) -> io::Result<Option<String>> {
    let mut bytes = Vec::new();
    if input.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut bytes)? == 0 {
        return Ok(None);
    }
    if bytes.len() as u64 == LONGEST_LINE && !bytes.ends_with(b"\n") {
        input.skip_until(b'\n')?;
        // The start alone must not pass for an action.
        bytes.extend(b"...");
    }
    Ok(Some(String::from_utf8_lossy(&bytes).trim_start_matches('\u{feff}').trim().to_owned()))
}

fn answer_and_show(
    session: &mut Session,
    file: &SaveFile,
    out: &mut impl Write,
) -> Result<(), Failure> {
    if let Some(mv) = session.answer() {
        file.save(session)?;
        writeln!(out, "{}", words::answer(mv))?;
    }
    writeln!(out, "\n{}\n", diagram(session))?;
    if let Some(count) = session.count() {
        for (name, points) in [("Lifted", count.dead()), ("Unsettled", count.unsettled())] {
            if !points.is_empty() {
                writeln!(out, "{name}: {points}")?;
            }
        }
    }
    for line in words::ending(session) {
        writeln!(out, "{line}")?;
    }
    Ok(out.flush()?)
}

/// The board as text, counted if the game has been.
pub(in crate::cli) fn diagram(session: &Session) -> String {
    let mut picture = Picture::new(session.game());
    if let Some(count) = session.count() {
        picture = picture.with_count(count);
    }
    picture.to_text().trim_end().to_owned()
}
