//! The HTTP server: its workers, what they share, and its chores.

use std::net::TcpListener;
use std::time::Duration;

use actix_cors::Cors;
use actix_web::dev::Server;
use actix_web::http::header;
use actix_web::middleware::from_fn;
use actix_web::web::{self, Data};
use actix_web::{App, HttpServer};
use tokio::sync::watch;

use crate::access::AdminToken;
use crate::db::Db;
use crate::feed::Pulses;
use crate::http::client_address::TrustedProxies;
use crate::http::rate_limit::RateLimit;
use crate::http::{close_after_unread_body, gate, logging, metrics};
use crate::postgres::Target;
use crate::{idempotency, openapi, routes};

const MAX_WORKERS: usize = 4;
const CONNECTIONS: usize = 20;
/// How long the requests under way may take, once the server has been told to stop.
const GRACE_SECONDS: u64 = 60;
/// Longer than the minute for which proxies keep an idle connection, so that they close it first.
const KEEP_ALIVE: Duration = Duration::from_secs(75);
/// actix's five seconds are too few for a phone on a poor network, or for a busy machine.
const HEAD_PATIENCE: Duration = Duration::from_secs(15);

pub struct Settings {
    pub database: Target,
    pub admin_token: AdminToken,
    pub rate_limit: u32,
    pub trusted_proxies: TrustedProxies,
    /// `*` stands for any origin.
    pub cors_origins: Vec<String>,
    /// Turns true when the server is told to stop, which ends the streams of events.
    pub stopping: watch::Receiver<bool>,
}

/// Starts serving. Signals are the caller's to handle, through the server's handle.
pub fn start(listener: TcpListener, settings: Settings) -> std::io::Result<Server> {
    let workers = std::thread::available_parallelism().map_or(1, usize::from).min(MAX_WORKERS);
    let admin_token = Data::new(settings.admin_token);
    let rate_limit = Data::new(RateLimit::new(settings.rate_limit, settings.trusted_proxies));
    metrics::start();
    let standings = Data::new(crate::standings::Cache::default());
    tokio::spawn(do_chores(Db::new(settings.database.clone(), 1), rate_limit.clone()));

    let app = move || {
        App::new()
            .app_data(Data::new(Db::new(settings.database.clone(), CONNECTIONS / workers)))
            .app_data(admin_token.clone())
            .app_data(rate_limit.clone())
            .app_data(Data::new(Pulses::new(settings.stopping.clone())))
            .app_data(standings.clone())
            .configure(|config| gate::mount(routes::all(), config))
            .configure(openapi::mount)
            .configure(crate::web::mount)
            .default_service(web::to(gate::no_such_route))
            .wrap(cors(&settings.cors_origins))
            .wrap(from_fn(close_after_unread_body))
            .wrap(from_fn(logging::log_request))
    };
    let server = HttpServer::new(app)
        .workers(workers)
        .keep_alive(KEEP_ALIVE)
        .client_request_timeout(HEAD_PATIENCE);
    Ok(server.disable_signals().shutdown_timeout(GRACE_SECONDS).listen(listener)?.run())
}

/// Tokens travel in a header and never in a cookie, so a foreign page gains nothing by an origin
/// that is allowed.
fn cors(origins: &[String]) -> Cors {
    let exposed = [header::ETAG, header::RETRY_AFTER, logging::REQUEST_ID];
    let cors =
        Cors::default().allow_any_method().allow_any_header().expose_headers(exposed).max_age(3600);
    if origins.iter().any(|origin| origin == "*") {
        return cors.allow_any_origin().send_wildcard();
    }
    origins.iter().fold(cors, |cors, origin| cors.allowed_origin(origin))
}

async fn do_chores(db: Db, rate_limit: Data<RateLimit>) {
    loop {
        let swept = async { idempotency::forget_old_keys(&mut *db.connect().await?).await };
        if let Err(cause) = swept.await {
            tracing::warn!(%cause, "cannot forget old idempotency keys");
        }
        tokio::time::sleep(Duration::from_secs(60)).await;
        rate_limit.forget_quiet_clients();
    }
}
