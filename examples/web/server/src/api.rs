//! The HTTP interface. Replays and SQLite run on blocking threads, never on those serving requests.

use std::net::{IpAddr, SocketAddr};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant, SystemTime, UNIX_EPOCH};

use axum::body::{Body, Bytes, to_bytes};
use axum::extract::rejection::QueryRejection;
use axum::extract::{ConnectInfo, Path, Query, State};
use axum::http::{HeaderMap, StatusCode};
use axum::routing::{get, post};
use axum::{Json, Router};
use go9::Score;
use serde::Deserialize;
use tokio::sync::Semaphore;
use tokio::task::spawn_blocking;

use crate::entry::{Claim, Entry};
use crate::limiter::Limiter;
use crate::nickname::Nickname;
use crate::refusal::Refusal;
use crate::store::{Added, Ranking, Standing, Store};

const MOST_BYTES: usize = 64 << 10;
/// Submissions that may wait for a replay at one time.
const MOST_WAITING: usize = 64;

struct Leaderboard {
    store: Mutex<Store>,
    limiter: Mutex<Limiter>,
    behind_proxy: bool,
    body_timeout: Duration,
    waiting: Semaphore,
    cores: Arc<Semaphore>,
}

pub fn router(
    store: Store,
    limiter: Limiter,
    behind_proxy: bool,
    body_timeout: Duration,
) -> Router {
    // One core is left for requests, if there are several.
    let cores = std::thread::available_parallelism().map_or(1, |cores| (cores.get() - 1).max(1));
    Router::new()
        .route("/api/entries", post(submit))
        .route("/api/rankings/{date}", get(ranking))
        .with_state(Arc::new(Leaderboard {
            store: Mutex::new(store),
            limiter: Mutex::new(limiter),
            behind_proxy,
            body_timeout,
            waiting: Semaphore::new(MOST_WAITING),
            cores: Arc::new(Semaphore::new(cores)),
        }))
}

async fn submit(
    State(board): State<Arc<Leaderboard>>,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    headers: HeaderMap,
    body: Body,
) -> Result<(StatusCode, Json<Standing>), Refusal> {
    board.admit(peer.ip(), &headers)?;
    let body = receive(body, board.body_timeout).await?;
    let now = SystemTime::now().duration_since(UNIX_EPOCH).map_err(Refusal::internal)?;
    let entry = board.replay(body, now.as_secs().cast_signed()).await?;
    match board.with_store(move |store| store.add(&entry)).await? {
        Added::Ranked(standing) => Ok((StatusCode::CREATED, Json(standing))),
        Added::NotBetterThan(best) => Err(Refusal::new(
            StatusCode::CONFLICT,
            format!(
                "this nickname already has {best} {} that day, and only its best game counts",
                if best == Score::from_points(1) { "point" } else { "points" }
            ),
        )),
    }
}

#[derive(Deserialize)]
struct RankingQuery {
    engine_revision: Option<u32>,
    nickname: Option<String>,
}

async fn ranking(
    State(board): State<Arc<Leaderboard>>,
    Path(date): Path<String>,
    query: Result<Query<RankingQuery>, QueryRejection>,
) -> Result<Json<Ranking>, Refusal> {
    let date = date.parse().map_err(|error| Refusal::new(StatusCode::BAD_REQUEST, error))?;
    let Query(query) = query.map_err(|error| Refusal::new(StatusCode::BAD_REQUEST, error))?;
    // A name that would be refused has no entry.
    let asked = query.nickname.and_then(|name| Nickname::new(&name).ok());
    let read = move |store: &mut Store| store.ranking(date, query.engine_revision, asked.as_ref());
    board.with_store(read).await.map(Json)
}

async fn receive(body: Body, timeout: Duration) -> Result<Bytes, Refusal> {
    let too_slow =
        |_| Refusal::new(StatusCode::REQUEST_TIMEOUT, "the submission took too long to arrive");
    let bytes =
        tokio::time::timeout(timeout, to_bytes(body, MOST_BYTES)).await.map_err(too_slow)?;
    // The only other failure is a broken connection, and then nobody reads the reply.
    bytes.map_err(|_| {
        let message = format!("a submission has at most {} KiB", MOST_BYTES >> 10);
        Refusal::new(StatusCode::PAYLOAD_TOO_LARGE, message)
    })
}

/// The last address, which alone is the proxy's word: the client may have made up any before it.
fn forwarded_for(headers: &HeaderMap) -> Option<IpAddr> {
    let list = headers.get_all("x-forwarded-for").iter().next_back()?.as_bytes();
    let last = str::from_utf8(list.rsplit(|&byte| byte == b',').next()?).ok()?.trim();
    let with_port = last.parse().map(|address: SocketAddr| address.ip());
    with_port.or_else(|_| last.trim_matches(['[', ']']).parse()).ok()
}

impl Leaderboard {
    fn admit(&self, peer: IpAddr, headers: &HeaderMap) -> Result<(), Refusal> {
        let client = self.behind_proxy.then(|| forwarded_for(headers)).flatten().unwrap_or(peer);
        if self
            .limiter
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .admits(client, Instant::now())
        {
            return Ok(());
        }
        Err(Refusal::new(
            StatusCode::TOO_MANY_REQUESTS,
            "too many submissions: try again in a minute",
        ))
    }

    async fn replay(&self, body: Bytes, now: i64) -> Result<Entry, Refusal> {
        let busy = |_| {
            Refusal::new(
                StatusCode::SERVICE_UNAVAILABLE,
                "the server is busy: try again in a minute",
            )
        };
        let _place = self.waiting.try_acquire().map_err(busy)?;
        let core = self.cores.clone().acquire_owned().await.map_err(Refusal::internal)?;
        let work = spawn_blocking(move || {
            // The work holds the core, since it goes on even if the client leaves.
            let _core = core;
            Claim::read(&body, now)?.verify()
        });
        work.await.map_err(Refusal::internal)?
    }

    async fn with_store<T: Send + 'static>(
        self: Arc<Self>,
        work: impl FnOnce(&mut Store) -> rusqlite::Result<T> + Send + 'static,
    ) -> Result<T, Refusal> {
        let work = spawn_blocking(move || {
            work(&mut self.store.lock().unwrap_or_else(PoisonError::into_inner))
        });
        work.await.map_err(Refusal::internal)?.map_err(Refusal::internal)
    }
}
