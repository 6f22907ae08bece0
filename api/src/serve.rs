use std::io::ErrorKind;
use std::net::{IpAddr, TcpListener};
use std::pin::pin;

use actix_web::dev::Server;
use anyhow::{Context, anyhow, bail};
use clap::Args;
use ipnet::IpNet;
use model::Secret;
use ops::webhooks::Reach;
use server::Settings;
use server::client_address::TrustedProxies;
use store::postgres::PrivatePostgres;
use store::postgres::Target;
use store::{AdminToken, Db, db::migrate};
use tokio::sync::watch;

use super::database::DatabaseArgs;
use super::demo;
use super::stop::StopSignals;

const SHORTEST_SAFE_TOKEN: usize = 16;

#[derive(Args)]
#[command(after_help = "Examples:
  duelbook serve --demo
  duelbook serve --bind 0.0.0.0:8080 --data-dir ~/club
  DATABASE_URL=postgres://duelbook@localhost/duelbook duelbook serve --trusted-proxies 127.0.0.1")]
pub struct Serve {
    /// The address and port to listen on
    #[arg(long, env = "DUELBOOK_BIND", value_name = "ADDRESS", default_value = "127.0.0.1:8080")]
    bind: String,
    /// The token that may create clubs. Without it, the first start makes one and prints it
    #[arg(long, env = "DUELBOOK_ADMIN_TOKEN", value_name = "TOKEN", hide_env_values = true)]
    admin_token: Option<String>,
    /// Requests a second for each token, or each address without one; 0 for no limit
    #[arg(long, env = "DUELBOOK_RATE_LIMIT", value_name = "NUMBER", default_value_t = 50)]
    rate_limit: u32,
    /// Addresses or networks of the proxies whose X-Forwarded-For is believed, separated by commas
    #[arg(long, env = "DUELBOOK_TRUSTED_PROXIES", value_name = "LIST")]
    trusted_proxies: Option<String>,
    /// Origins whose pages may call the API, separated by commas; * for any
    #[arg(long, env = "DUELBOOK_CORS_ORIGINS", value_name = "LIST", default_value = "*")]
    cors_origins: String,
    /// Addresses or networks that webhooks may reach beside the public ones, separated by commas
    #[arg(long, env = "DUELBOOK_WEBHOOK_NETWORKS", value_name = "LIST")]
    webhook_networks: Option<String>,
    /// The only hosts that webhooks may name, each with or without a port, separated by commas
    #[arg(long, env = "DUELBOOK_WEBHOOK_HOSTS", value_name = "LIST")]
    webhook_hosts: Option<String>,
    /// The most connections to PostgreSQL that this process keeps, from 7 to 1000
    #[arg(
        long,
        env = "DUELBOOK_DATABASE_CONNECTIONS",
        value_name = "NUMBER",
        default_value_t = 19
    )]
    #[arg(value_parser = clap::value_parser!(u16).range(7..=1000))]
    database_connections: u16,
    /// Add the public club `demo`, with a made-up season of every game, unless it is there already
    #[arg(long)]
    demo: bool,
    #[command(flatten)]
    database: DatabaseArgs,
}

impl Serve {
    pub fn run(self) -> anyhow::Result<()> {
        // What can be wrong in the settings is found before PostgreSQL is started.
        let proxies = parse_list(self.trusted_proxies.as_deref().unwrap_or_default(), proxy)?;
        let cors_origins = parse_list(&self.cors_origins, origin)?;
        let webhook_reach = Reach {
            networks: parse_list(self.webhook_networks.as_deref().unwrap_or_default(), reachable)?,
            hosts: parse_list(self.webhook_hosts.as_deref().unwrap_or_default(), host)?,
        };
        let configured = self.admin_token.as_deref().map(configured_token).transpose()?;
        let listener = listen(&self.bind)?;
        let address = listener.local_addr()?;

        actix_web::rt::System::new().block_on(async {
            let mut stop = StopSignals::listen()?;
            let database = self.database.open(PrivatePostgres::start)?;
            let admin_token = tokio::select! {
                biased;
                () = stop.next() => return Ok(()),
                prepared = self.prepare(&database.target, configured) => prepared?,
            };
            let (announce_stop, stopping) = watch::channel(false);
            let settings = Settings {
                database: database.target.clone(),
                connections: self.database_connections.into(),
                admin_token,
                rate_limit: self.rate_limit,
                trusted_proxies: TrustedProxies(proxies),
                cors_origins,
                webhook_reach,
                stopping,
            };
            let server = server::start(listener, settings)?;
            tracing::info!(%address, version = env!("CARGO_PKG_VERSION"), "serving");
            println!("Duelbook is serving at http://{address}");
            serve_until_stopped(server, stop, announce_stop).await
        })
    }

    /// Makes the database ready to be served.
    async fn prepare(
        &self,
        database: &Target,
        configured: Option<Secret>,
    ) -> anyhow::Result<AdminToken> {
        migrate::run(database).await?;
        let db = Db::new(database.clone(), 1);
        ops::matches::reword_earlier_warnings(&db).await?;
        if self.demo {
            demo::add_once(&db).await.context("cannot add the demo club")?;
        }
        if let Some(configured) = configured {
            return Ok(AdminToken::Configured(configured.hash()));
        }
        if let Some(made) = AdminToken::create_if_missing(&mut *db.connect().await?).await? {
            println!("Admin token, shown only this once: {}", made.reveal());
        }
        Ok(AdminToken::Stored)
    }
}

/// The first signal lets the requests under way finish. A second one does not wait for them.
async fn serve_until_stopped(
    server: Server,
    mut stop: StopSignals,
    announce_stop: watch::Sender<bool>,
) -> anyhow::Result<()> {
    let handle = server.handle();
    let mut server = pin!(server);
    tokio::select! {
        ended = &mut server => return Ok(ended?),
        () = stop.next() => tracing::info!("stopping, once the requests under way are answered"),
    }
    announce_stop.send_replace(true);
    tokio::select! {
        (ended, ()) = async { tokio::join!(server, handle.stop(true)) } => ended?,
        () = stop.next() => tracing::warn!("stopping at once"),
    }
    Ok(())
}

fn listen(bind: &str) -> anyhow::Result<TcpListener> {
    TcpListener::bind(bind).map_err(|error| {
        let advice = match error.kind() {
            ErrorKind::AddrInUse => "stop the program that has the port, or choose another",
            ErrorKind::PermissionDenied => "choose a port above 1023",
            _ => "give an address of this machine and a port, such as 127.0.0.1:8080,",
        };
        anyhow!("cannot listen on {bind} ({error}); {advice} with --bind or DUELBOOK_BIND")
    })
}

fn configured_token(token: &str) -> anyhow::Result<Secret> {
    let token = token.trim();
    if token.is_empty() || !token.bytes().all(|byte| matches!(byte, b' '..=b'~')) {
        bail!(
            "DUELBOOK_ADMIN_TOKEN is empty or not plain ASCII; \
             set it to the output of `openssl rand -hex 32`, or unset it"
        );
    }
    if token.len() < SHORTEST_SAFE_TOKEN {
        tracing::warn!("DUELBOOK_ADMIN_TOKEN is short enough to be guessed");
    }
    Ok(token.into())
}

fn parse_list<T>(list: &str, parse: fn(&str) -> anyhow::Result<T>) -> anyhow::Result<Vec<T>> {
    list.split(',').map(str::trim).filter(|item| !item.is_empty()).map(parse).collect()
}

fn proxy(text: &str) -> anyhow::Result<IpNet> {
    network("trusted proxy", text)
}

fn reachable(text: &str) -> anyhow::Result<IpNet> {
    network("webhook network", text)
}

/// A host as a URL has it, with its port if one is given.
fn host(text: &str) -> anyhow::Result<String> {
    let (name, port) = match text.rsplit_once(':') {
        Some((name, port)) if port.parse::<u16>().is_ok() => (name, format!(":{port}")),
        _ => (text, String::new()),
    };
    match url::Host::parse(name) {
        Ok(host) if !name.contains('*') => Ok(format!("{host}{port}")),
        _ => bail!(
            "the webhook host `{text}` is not a host; write it as chat.example or chat.example:443"
        ),
    }
}

fn network(what: &str, text: &str) -> anyhow::Result<IpNet> {
    text.parse().or_else(|_| text.parse::<IpAddr>().map(IpNet::from)).map_err(|_| {
        anyhow!("the {what} `{text}` is not an address; write it as 10.0.0.1 or 10.0.0.0/8")
    })
}

/// An origin as a browser sends it.
fn origin(text: &str) -> anyhow::Result<String> {
    match url::Url::parse(text) {
        _ if text == "*" => Ok(text.to_owned()),
        Ok(url) if url.has_host() && matches!(url.path(), "" | "/") && !text.contains('*') => {
            Ok(url[..url::Position::BeforePath].to_owned())
        }
        _ => bail!("the CORS origin `{text}` is not an origin; write it as https://club.example"),
    }
}
