//! What the page can ask for. Each request carries the whole session, so the page can stop a
//! worker at any moment and lose nothing.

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

pub fn respond(request: &[u8]) -> String {
    let reply = match carry_out(request) {
        Ok(session) => json!({ "view": view(&session) }),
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
        Request::Open { saved } => Session::from_json(saved)?,
        Request::Act { saved, action } => {
            let mut session = Session::from_json(saved)?;
            session.act_unanswered(action)?;
            session
        }
        Request::Answer { saved } => {
            let mut session = Session::from_json(saved)?;
            session.answer();
            session
        }
    })
}
