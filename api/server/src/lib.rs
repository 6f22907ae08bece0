//! The HTTP server: its workers and what they share, the route table, the gate, the spec, and
//! background work.

pub mod client_address;
mod compression;
mod gate;
mod hang_up;
mod health;
mod language;
mod location;
mod logging;
mod metrics;
mod mounting;
mod open_files;
pub mod openapi;
mod query_rules;
mod rate_limit;
mod reads;
mod routes;
mod unread_body;

use std::net::TcpListener;
use std::sync::Arc;
use std::time::Duration;

use actix_cors::Cors;
use actix_web::dev::Server;
use actix_web::http::header;
use actix_web::middleware::from_fn;
use actix_web::web::{self, Data};
use actix_web::{App, HttpServer};
use http::Gate;
use ops::cache::Cache;
use ops::live::Watcher;
use ops::matches::RunningMatches;
use ops::webhooks::{self, Reach, Sender};
use store::matches::Appends;
use store::postgres::Target;
use store::{AdminToken, Db};
use tokio::sync::watch;

use self::client_address::TrustedProxies;
use self::gate::WorkerGate;
use self::rate_limit::RateLimit;
use self::unread_body::close_after_unread_body;

const MAX_WORKERS: usize = 4;
/// Two, so that work for one club cannot hold up the watching of all.
const BACKGROUND_CONNECTIONS: usize = 2;
/// One for the moves of all workers: the more in a statement, the less each costs.
const BATCH_CONNECTIONS: usize = 1;
/// With fewer, one club could take all of a worker's connections.
const FEWEST_CONNECTIONS_A_WORKER: usize = 4;
/// How long the requests under way may take, once the server has been told to stop.
const GRACE_SECONDS: u64 = 60;
/// Longer than proxies keep an idle connection, so that they close it first: nginx for one minute,
/// and Caddy for two.
const KEEP_ALIVE: Duration = Duration::from_secs(135);
/// actix's five seconds are too few for a phone on a poor network, or for a busy machine.
const HEAD_TIMEOUT: Duration = Duration::from_secs(15);

pub struct Settings {
    pub database: Target,
    /// To the database, in all. Those that batches and background work leave are shared out among the workers.
    pub connections: usize,
    pub admin_token: AdminToken,
    pub rate_limit: u32,
    pub trusted_proxies: TrustedProxies,
    /// `*` stands for any origin.
    pub cors_origins: Vec<String>,
    pub webhook_reach: Reach,
    /// Turns true when the server is told to stop, which ends the streams of events.
    pub stopping: watch::Receiver<bool>,
}

/// Starts serving. Signals are the caller's to handle, through the server's handle.
pub fn start(listener: TcpListener, settings: Settings) -> std::io::Result<Server> {
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    let for_workers = settings.connections - BACKGROUND_CONNECTIONS - BATCH_CONNECTIONS;
    let workers = cores.min(for_workers / FEWEST_CONNECTIONS_A_WORKER).clamp(1, MAX_WORKERS);
    let rate_limit = Arc::new(RateLimit::new(settings.rate_limit, settings.trusted_proxies));
    let (cache, running) = (Data::new(Cache::default()), Data::new(RunningMatches::default()));
    let watcher = Data::new(Watcher::with_room_for(open_files::raise_limit() / 2));
    let appends = Data::new(Appends::start(Db::new(settings.database.clone(), 1)));
    metrics::start();
    let background = Db::new(settings.database.clone(), BACKGROUND_CONNECTIONS);
    tokio::spawn(do_chores(background.clone(), rate_limit.clone()));
    let sender = Arc::new(Sender::new(settings.webhook_reach));
    tokio::spawn(webhooks::dispatch(
        background.clone(),
        cache.clone().into_inner(),
        sender.clone(),
    ));
    tokio::spawn(watch_clubs(background, watcher.clone(), settings.stopping));

    let app = move || {
        let db = Db::new(settings.database.clone(), for_workers / workers);
        let gate = WorkerGate::start(db.clone(), settings.admin_token, rate_limit.clone());
        let gate: Arc<dyn Gate> = Arc::new(gate);
        App::new()
            .app_data(appends.clone())
            .app_data(db)
            .app_data(Data::from(gate))
            .app_data(Data::new(openapi::export_schemas()))
            .app_data(cache.clone())
            .app_data(running.clone())
            .app_data(watcher.clone())
            .app_data(Data::from(sender.clone()))
            .configure(mounting::mount)
            .configure(openapi::mount)
            .configure(::web::mount)
            .default_service(web::to(mounting::no_such_route))
            .wrap(from_fn(reads::finish_reads))
            .wrap(from_fn(language::speak))
            .wrap(from_fn(hang_up::note_hang_up))
            .wrap(cors(&settings.cors_origins))
            .wrap(from_fn(close_after_unread_body))
            .wrap(from_fn(logging::log_request))
    };
    let server = HttpServer::new(app)
        .workers(workers)
        .keep_alive(KEEP_ALIVE)
        .client_request_timeout(HEAD_TIMEOUT)
        // This is what drops a request, and its work, when its client hangs up.
        .h1_allow_half_closed(false);
    Ok(server.disable_signals().shutdown_timeout(GRACE_SECONDS).listen(listener)?.run())
}

/// Tokens travel in a header and never in a cookie, so a foreign page gains nothing by an origin
/// that is allowed.
fn cors(origins: &[String]) -> Cors {
    let exposed =
        [header::ETAG, header::LOCATION, header::RETRY_AFTER, header::WARNING, logging::REQUEST_ID];
    let cors =
        Cors::default().allow_any_method().allow_any_header().expose_headers(exposed).max_age(3600);
    if origins.iter().any(|origin| origin == "*") {
        return cors.allow_any_origin().send_wildcard();
    }
    origins.iter().fold(cors, |cors, origin| cors.allowed_origin(origin))
}

async fn watch_clubs(db: Db, watcher: Data<Watcher>, mut stopping: watch::Receiver<bool>) {
    watcher.run(&db, async { drop(stopping.wait_for(|stopping| *stopping).await) }).await;
}

async fn do_chores(db: Db, rate_limit: Arc<RateLimit>) {
    loop {
        let swept = async { store::keys::forget_old(&mut *db.connect().await?).await };
        if let Err(cause) = swept.await {
            tracing::warn!(%cause, "cannot forget old idempotency keys");
        }
        tokio::time::sleep(Duration::from_secs(60)).await;
        rate_limit.forget_quiet_clients();
    }
}
