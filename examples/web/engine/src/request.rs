//! What the page can ask for. Each request carries the whole session, so the page can stop a
//! worker at any moment and lose only the evaluations that the computer remembers.

use std::cell::Cell;
use std::error::Error;

use go9::{Action, Date, Level, Session, Settings};
use serde::Deserialize;
use serde_json::json;

use crate::view::view;

#[derive(Deserialize)]
#[serde(tag = "do", rename_all = "lowercase")]
enum Request {
    Start { level: Level, seed: u64 },
    Daily { date: Date },
    Open { saved: String },
    Act { saved: String, action: Action },
    Answer { saved: String },
}

thread_local! {
    /// The session of the last reply, whose computer has the last search's evaluations.
    static LATEST: Cell<Option<Session>> = const { Cell::new(None) };
}

fn open(saved: &str) -> Result<Session, Box<dyn Error>> {
    match LATEST.take() {
        Some(session) if session.to_json() == saved => Ok(session),
        _ => Ok(Session::from_json(saved)?),
    }
}

pub fn respond(request: &[u8]) -> String {
    let reply = match carry_out(request) {
        Ok(session) => {
            let reply = json!({ "view": view(&session) });
            LATEST.set(Some(session));
            reply
        }
        Err(error) => json!({ "error": error.to_string() }),
    };
    reply.to_string()
}

fn carry_out(request: &[u8]) -> Result<Session, Box<dyn Error>> {
    Ok(match serde_json::from_slice(request)? {
        Request::Start { level, seed } => {
            Session::new_unanswered(Settings::from(level).with_seed(seed))?
        }
        Request::Daily { date } => Session::daily(date),
        Request::Open { saved } => open(&saved)?,
        Request::Act { saved, action } => {
            let mut session = open(&saved)?;
            session.act_unanswered(action)?;
            session
        }
        Request::Answer { saved } => {
            let mut session = open(&saved)?;
            session.answer();
            session
        }
    })
}
