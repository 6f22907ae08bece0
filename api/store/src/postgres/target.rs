//! Where a database is, and how to connect to it.

use std::error::Error;
use std::fmt;
use std::os::unix::ffi::OsStrExt;
use std::path::Path;
use std::sync::{Arc, Once};
use std::time::Duration;

use anyhow::{anyhow, bail};
use diesel::{ConnectionError, ConnectionResult};
use diesel_async::AsyncPgConnection;
use percent_encoding::{NON_ALPHANUMERIC, percent_encode};
use tokio_postgres::config::{Host, SslMode};
use tokio_postgres::tls::MakeTlsConnect;
use tokio_postgres::{CancelToken, Client, Config, Connection, SimpleQueryMessage, Socket};
use tokio_postgres_rustls::MakeRustlsConnect;

use super::parameters::{after_credentials, take_tls_options};
use super::tls::{Tls, TlsOptions};

const EXAMPLE: &str = "postgres://user:password@host:5432/database";
const CONNECT_TIMEOUT: Duration = Duration::from_secs(15);
/// How long a peer may stay silent before it is probed, and the time between probes.
const KEEP_ALIVE: Duration = Duration::from_secs(10);

type Link = Connection<Socket, <MakeRustlsConnect as MakeTlsConnect<Socket>>::Stream>;

/// A database, with the credentials and the TLS settings to reach it.
///
/// `Display` and `Debug` show the user, host and database, never the password.
#[derive(Clone)]
pub struct Target(Arc<Settings>);

struct Settings {
    url: String,
    config: Config,
    tls: Tls,
    warned_of_plain_text: Once,
}

impl Target {
    /// Reads a libpq connection URL. `sslmode`, `sslrootcert`, `sslcert` and `sslkey` mean what they
    /// mean to libpq.
    pub fn from_url(url: &str) -> anyhow::Result<Self> {
        let url = url.trim();
        if !url.starts_with("postgres://") && !url.starts_with("postgresql://") {
            bail!("DATABASE_URL is not a PostgreSQL URL; write it as {EXAMPLE}");
        }
        let (plain_url, mut options) = take_tls_options(url)?;
        // The parser's own message may quote a piece of a badly escaped password.
        let mut config: Config = plain_url.parse().map_err(|_| {
            anyhow!(
                "DATABASE_URL has a bad host or port; write it as {EXAMPLE}, \
                 and percent-encode any of @ : / ? & % in the password"
            )
        })?;
        match config.get_hosts() {
            [] => bail!(
                "DATABASE_URL names no host; write it as {EXAMPLE}, \
                 or add ?host=/var/run/postgresql for a Unix socket"
            ),
            hosts if hosts.iter().all(|host| matches!(host, Host::Unix(_))) => {
                options = TlsOptions::disabled();
            }
            _ if after_credentials(url).split('?').next().is_some_and(|s| s.contains('@')) => {
                bail!("DATABASE_URL has more than one @; write an @ in the password as %40")
            }
            _ => {}
        }
        fill_in_defaults(&mut config);
        let (url, tls) = (url.to_owned(), Tls::new(&options)?);
        Ok(Self(Arc::new(Settings { url, config, tls, warned_of_plain_text: Once::new() })))
    }

    /// The `postgres` database of the server whose Unix socket is in `directory`.
    pub(super) fn on_socket(directory: &Path, port: u16, user: &str) -> anyhow::Result<Self> {
        let host = percent_encode(directory.as_os_str().as_bytes(), NON_ALPHANUMERIC);
        Self::from_url(&format!("postgres://{user}@{host}:{port}/postgres"))
    }

    /// A URL that [`Target::from_url`] and libpq's tools accept. It holds the password, if any.
    pub fn url(&self) -> String {
        self.0.url.clone()
    }

    /// Opens a connection, or gives up after the URL's `connect_timeout`, 15 seconds by default.
    pub async fn connect(&self) -> ConnectionResult<AsyncPgConnection> {
        let (client, link) = self.open().await.map_err(ConnectionError::BadConnection)?;
        AsyncPgConnection::try_from_client_and_connection(client, link).await
    }

    /// Asks PostgreSQL to stop what one connection is running. A failure leaves that statement to
    /// its own time limit.
    pub(crate) async fn cancel(&self, token: CancelToken) {
        let cancel = token.cancel_query(self.0.tls.connector());
        if !matches!(tokio::time::timeout(CONNECT_TIMEOUT, cancel).await, Ok(Ok(()))) {
            tracing::debug!("cannot cancel a statement");
        }
    }

    /// Whether a pooler in between passes PostgreSQL's sessions from client to client. Such a one
    /// either lends the same session to two idle clients, or another one to the same client.
    pub(crate) async fn shares_sessions(&self) -> Result<bool, String> {
        let (one, other) = (self.client().await?, self.client().await?);
        let mut seen = Vec::new();
        for client in [&one, &other, &other, &one] {
            seen.push(session_of(client).await?);
        }
        Ok(seen[0] == seen[1] || seen[1] != seen[2] || seen[0] != seen[3])
    }

    /// A bare connection, which closes when it is dropped.
    async fn client(&self) -> Result<Client, String> {
        let (client, link) = self.open().await?;
        tokio::spawn(link);
        Ok(client)
    }

    /// Tries each way that the `sslmode` allows, in order.
    async fn open(&self) -> Result<(Client, Link), String> {
        let mut config = self.0.config.clone();
        // The driver's time-out covers the socket alone; this one covers the handshakes too.
        let per_host = config.get_connect_timeout().copied().unwrap_or(CONNECT_TIMEOUT);
        let timeout = per_host.saturating_mul(config.get_hosts().len() as u32);
        let mut causes = Vec::<String>::new();
        for &mode in self.0.tls.attempts() {
            config.ssl_mode(mode);
            match tokio::time::timeout(timeout, config.connect(self.0.tls.connector())).await {
                Ok(Ok(opened)) => {
                    if let (SslMode::Disable, [cause]) = (mode, &causes[..]) {
                        self.0.warned_of_plain_text.call_once(|| warn_of_plain_text(cause));
                    }
                    return Ok(opened);
                }
                Ok(Err(error)) => causes.push(describe(&error)),
                Err(_) => {
                    causes.push(format!("no answer in {} seconds", timeout.as_secs()));
                    break;
                }
            }
        }
        causes.dedup();
        Err(format!("cannot connect to PostgreSQL at {self} ({})", causes.join("; then ")))
    }
}

impl fmt::Display for Target {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let config = &self.0.config;
        if let Some(user) = config.get_user() {
            write!(f, "{user}@")?;
        }
        match config.get_hosts().first() {
            Some(Host::Tcp(name)) => write!(f, "{name}")?,
            Some(Host::Unix(directory)) => write!(f, "{}", directory.display())?,
            None => {}
        }
        let port = config.get_ports().first().unwrap_or(&5432);
        write!(f, ":{port}/{}", config.get_dbname().unwrap_or_default())
    }
}

impl fmt::Debug for Target {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Target({self})")
    }
}

/// Sets what the URL left open, so that a peer that has vanished is noticed within a minute.
fn fill_in_defaults(config: &mut Config) {
    if config.get_connect_timeout().is_none() {
        config.connect_timeout(CONNECT_TIMEOUT);
    }
    if config.get_keepalives_idle() == Config::new().get_keepalives_idle() {
        config.keepalives_idle(KEEP_ALIVE);
    }
    if config.get_keepalives_interval().is_none() {
        config.keepalives_interval(KEEP_ALIVE);
    }
    if config.get_keepalives_retries().is_none() {
        config.keepalives_retries(3);
    }
    if config.get_tcp_user_timeout().is_none() {
        config.tcp_user_timeout(4 * KEEP_ALIVE);
    }
    if config.get_application_name().is_none() {
        config.application_name("duelbook");
    }
}

/// Prepares no statement, so that it leaves nothing behind in a session that is shared.
async fn session_of(client: &Client) -> Result<Option<String>, String> {
    let asked = client.simple_query("SELECT (pg_backend_pid(), pg_postmaster_start_time())");
    let answer = tokio::time::timeout(CONNECT_TIMEOUT, asked).await.map_err(|_| {
        format!(
            "PostgreSQL gave no answer in {} seconds, as when a pooler has no connection free",
            CONNECT_TIMEOUT.as_secs()
        )
    })?;
    Ok(answer.map_err(|error| describe(&error))?.iter().find_map(|message| match message {
        SimpleQueryMessage::Row(row) => row.get(0).map(str::to_owned),
        _ => None,
    }))
}

fn warn_of_plain_text(cause: &str) {
    tracing::warn!(
        cause,
        "connected to PostgreSQL without encryption, since the attempt with TLS failed; \
         set sslmode=require to forbid this, or sslmode=disable to accept it"
    );
}

fn describe(error: &tokio_postgres::Error) -> String {
    match (error.as_db_error(), error.source()) {
        (Some(refusal), _) => refusal.message().to_owned(),
        (None, Some(cause)) => format!("{error}: {cause}"),
        (None, None) => error.to_string(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_bad_url_is_explained_without_its_password() {
        for url in [
            "mysql://u:hunter2@h/d",
            "postgres://u:hunter2@h:port/d",
            "postgres://u:hunter2/d",
            "postgres://u:x@hunter2@h/d",
            "postgres://u:hunter2@/d",
            "postgres://u:hunter2@h/d?sslmode=yes",
            "postgres://u:x@h/d?password=a&hunter2=b",
        ] {
            let message = format!("{:#}", Target::from_url(url).unwrap_err());
            assert!(message.contains("DATABASE_URL") && !message.contains("hunter2"), "{message}");
        }
    }

    #[test]
    fn a_target_is_shown_without_its_password() {
        let target = Target::from_url("postgres://ann:hunter2@db:6543/club").unwrap();
        assert_eq!(format!("{target:?}"), "Target(ann@db:6543/club)");
    }
}
