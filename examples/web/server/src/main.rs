//! Serves the page, and a leaderboard for the Daily that trusts only its own replay.

mod api;
mod connections;
mod entry;
mod limiter;
mod nickname;
mod refusal;
mod store;

use std::net::SocketAddr;
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

use axum::http::{HeaderValue, header};
use axum::middleware::map_response;
use axum::response::Response;
use clap::Parser;
use tokio::net::TcpListener;
use tower_http::services::ServeDir;

use limiter::Limiter;
use store::Store;

/// Serves go9's web page and the Daily's leaderboard.
#[derive(Parser)]
#[command(version, args_override_self = true)]
struct Args {
    /// The address and port to listen on
    #[arg(long, value_name = "ADDRESS", default_value = "127.0.0.1:8099")]
    listen: SocketAddr,
    /// The SQLite database, created if it is missing
    #[arg(long, value_name = "FILE", default_value = "leaderboard.sqlite")]
    database: PathBuf,
    /// The built page
    #[arg(long, value_name = "FOLDER", default_value = "dist")]
    page: PathBuf,
    /// Submissions a minute from one address
    #[arg(long, value_name = "N", default_value_t = 10, value_parser = clap::value_parser!(u32).range(1..))]
    rate: u32,
    /// Take the client's address from the X-Forwarded-For that your own proxy adds
    #[arg(long)]
    behind_proxy: bool,
    /// How long a request's headers may take to arrive, and then its body
    #[arg(long, value_name = "SECONDS", default_value_t = 15, value_parser = clap::value_parser!(u16).range(1..))]
    timeout: u16,
}

#[tokio::main]
async fn main() -> ExitCode {
    match serve(Args::parse()).await {
        Ok(()) => ExitCode::SUCCESS,
        Err(message) => {
            eprintln!("go9-leaderboard: {message}");
            ExitCode::FAILURE
        }
    }
}

async fn serve(args: Args) -> Result<(), String> {
    let cannot_listen = |error| format!("cannot listen on {} (see --listen): {error}", args.listen);
    let listener = TcpListener::bind(args.listen).await.map_err(cannot_listen)?;
    let store = Store::open(&args.database)
        .map_err(|error| format!("{}: {error}", args.database.display()))?;
    if !args.page.join("index.html").is_file() {
        eprintln!("go9-leaderboard: no page in {}, so only the API is served", args.page.display());
    }
    let timeout = Duration::from_secs(args.timeout.into());
    let app = api::router(store, Limiter::new(args.rate), args.behind_proxy, timeout)
        .fallback_service(ServeDir::new(&args.page).precompressed_gzip())
        .layer(map_response(add_headers));
    println!("Serving http://{}/", listener.local_addr().map_err(cannot_listen)?);
    // An entry is on disk before it is acknowledged, so stopping needs no ceremony.
    connections::serve(listener, app, timeout).await
}

async fn add_headers(mut response: Response) -> Response {
    // Browsers must ask again each time, or an old engine would play games that no longer verify.
    response.headers_mut().insert(header::CACHE_CONTROL, HeaderValue::from_static("no-cache"));
    response
        .headers_mut()
        .insert(header::X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
    response
}
