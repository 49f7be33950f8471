//! Accepting connections. `axum::serve` would wait for a request's headers for ever.

use std::time::Duration;

use axum::Router;
use axum::extract::{ConnectInfo, Request};
use axum::serve::Listener;
use hyper::server::conn::http1;
use hyper::service::{Service, service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::TcpListener;

/// Serves `app`, and closes each connection that has not sent a request's headers within `timeout`.
pub async fn serve(mut listener: TcpListener, app: Router, timeout: Duration) -> ! {
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(timeout);
    loop {
        // axum's `accept` waits out errors, such as having too many files open.
        let (stream, peer) = Listener::accept(&mut listener).await;
        let app = TowerToHyperService::new(app.clone());
        let service = service_fn(move |mut request: Request<_>| {
            request.extensions_mut().insert(ConnectInfo(peer));
            app.call(request)
        });
        tokio::spawn(http.serve_connection(TokioIo::new(stream), service));
    }
}
