//! Why a request is turned down.

use std::fmt::Display;

use axum::Json;
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use serde_json::json;

/// A status, and a message for the player. It is sent as `{"error": message}`.
#[derive(Debug)]
pub struct Refusal {
    status: StatusCode,
    message: String,
}

impl Refusal {
    pub fn new(status: StatusCode, message: impl Display) -> Self {
        Self { status, message: message.to_string() }
    }

    /// A submission that can be read but breaks a rule.
    pub fn invalid(message: impl Display) -> Self {
        Self::new(StatusCode::UNPROCESSABLE_ENTITY, message)
    }

    /// The server's own fault. The cause goes to its log only.
    pub fn internal(cause: impl Display) -> Self {
        eprintln!("go9-leaderboard: {cause}");
        Self::new(StatusCode::INTERNAL_SERVER_ERROR, "the leaderboard failed: try again later")
    }
}

impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        let is_temporary =
            matches!(self.status, StatusCode::TOO_MANY_REQUESTS | StatusCode::SERVICE_UNAVAILABLE);
        let retry = is_temporary.then_some([(header::RETRY_AFTER, "60")]);
        (self.status, retry, Json(json!({ "error": self.message }))).into_response()
    }
}
