//! This process's figures, for Prometheus.

use std::sync::LazyLock;
use std::time::Duration;

use actix_web::HttpResponse;
use actix_web::http::Method;
use http::{Admin, Route, route};
use model::{AppError, AppResult};
use prometheus_client::encoding::{EncodeLabelSet, text};
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::{ConstGauge, Gauge};
use prometheus_client::metrics::histogram::Histogram;
use prometheus_client::registry::Registry;

const BUCKET_SECONDS: [f64; 10] = [0.001, 0.0025, 0.005, 0.01, 0.025, 0.1, 0.25, 1.0, 5.0, 30.0];

/// No label takes its value from the client, so there is a fixed number of series.
#[derive(Clone, Debug, PartialEq, Eq, Hash, EncodeLabelSet)]
struct Labels {
    method: &'static str,
    route: String,
    status: u16,
}

struct Metrics {
    registry: Registry,
    durations: Family<Labels, Histogram, fn() -> Histogram>,
    under_way: Gauge,
}

/// Only gauges and histograms, which read the same as OpenMetrics and as Prometheus's plain text.
static METRICS: LazyLock<Metrics> = LazyLock::new(|| {
    let durations: Family<_, _, fn() -> Histogram> =
        Family::new_with_constructor(|| Histogram::new(BUCKET_SECONDS));
    let under_way = Gauge::default();
    let mut registry = Registry::with_prefix("duelbook");
    let started = ConstGauge::new(chrono::Utc::now().timestamp());
    registry.register("start_time_seconds", "When this process began to serve", started);
    registry.register("requests_in_flight", "Requests that await their answer", under_way.clone());
    registry.register("request_duration_seconds", "Time until the answer began", durations.clone());
    Metrics { registry, durations, under_way }
});

/// Notes the time of the start.
pub fn start() {
    LazyLock::force(&METRICS);
}

/// Counts a request as in flight until it is dropped.
pub(super) struct UnderWay(());

impl UnderWay {
    pub fn begin() -> Self {
        METRICS.under_way.inc();
        Self(())
    }
}

impl Drop for UnderWay {
    fn drop(&mut self) {
        METRICS.under_way.dec();
    }
}

/// The method's name, or `other` for one that a client made up.
pub(super) fn method_name(method: &Method) -> &'static str {
    let known = ["GET", "POST", "PUT", "PATCH", "DELETE", "HEAD", "OPTIONS"];
    known.into_iter().find(|&name| method == name).unwrap_or("other")
}

pub(super) fn count(method: &'static str, route: Option<String>, status: u16, took: Duration) {
    let labels = Labels { method, route: route.unwrap_or_else(|| "none".to_owned()), status };
    METRICS.durations.get_or_create(&labels).observe(took.as_secs_f64());
}

pub fn routes() -> Vec<Route> {
    vec![route!(get_metrics)]
}

/// Read this process's metrics
///
/// For Prometheus: requests and their durations by method, route and status.
#[utoipa::path(get, path = "/metrics", responses((status = 200, description = "The metrics",
    body = String, content_type = "text/plain")))]
async fn get_metrics(_: Admin) -> AppResult<HttpResponse> {
    let mut body = String::new();
    text::encode(&mut body, &METRICS.registry).map_err(AppError::internal)?;
    Ok(HttpResponse::Ok().content_type("text/plain; version=0.0.4; charset=utf-8").body(body))
}
