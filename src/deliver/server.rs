//! Serves the last report. Every page is rendered ahead, so a request costs next to nothing.

use std::{convert::Infallible, future::ready, time::Duration};

use bytes::Bytes;
use http::{
    HeaderValue, Method, Response, StatusCode,
    header::{ALLOW, CACHE_CONTROL, CONTENT_TYPE, X_CONTENT_TYPE_OPTIONS},
};
use http_body_util::Full;
use hyper::{server::conn::http1, service::service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use tokio::{net::TcpListener, sync::watch};

use crate::{
    output::{Style, html, prometheus},
    report::Report,
};

const TEXT: &str = "text/plain; charset=utf-8";
/// A client that stalls does not hold its socket for longer.
const LONGEST_EXCHANGE: Duration = Duration::from_secs(120);

#[derive(Clone)]
pub struct Server {
    metrics_only: bool,
    /// None until the first scan has ended.
    pages: watch::Sender<Option<Pages>>,
}

struct Pages {
    metrics: Bytes,
    json: Bytes,
    html: Bytes,
}

impl Server {
    pub fn new(metrics_only: bool) -> Self {
        Self { metrics_only, pages: watch::Sender::new(None) }
    }

    pub fn show(&self, report: &Report, style: &Style) {
        let (json, html) = if self.metrics_only {
            Default::default()
        } else {
            (report.to_json(), html::render(report, style))
        };
        self.pages.send_replace(Some(Pages {
            metrics: prometheus::render(&report.clusters).into(),
            json: json.into(),
            html: html.into(),
        }));
    }

    /// Answers requests for as long as the runtime lives.
    pub async fn listen(self, listener: TcpListener) {
        loop {
            let stream = match listener.accept().await {
                Ok((stream, _)) => stream,
                Err(error) => {
                    // Most likely out of file descriptors, which ending connections give back.
                    log::warn!("cannot accept a connection: {error}");
                    tokio::time::sleep(Duration::from_secs(1)).await;
                    continue;
                }
            };
            let server = self.clone();
            let service = service_fn(move |request| {
                ready(Ok::<_, Infallible>(server.answer(request.method(), request.uri().path())))
            });
            let connection = http1::Builder::new()
                .timer(TokioTimer::new())
                .keep_alive(false)
                .serve_connection(TokioIo::new(stream), service);
            tokio::spawn(tokio::time::timeout(LONGEST_EXCHANGE, connection));
        }
    }

    fn answer(&self, method: &Method, path: &str) -> Response<Full<Bytes>> {
        const OK: StatusCode = StatusCode::OK;
        let (status, content_type, body) = match (path, &*self.pages.borrow()) {
            _ if method != Method::GET && method != Method::HEAD => {
                (StatusCode::METHOD_NOT_ALLOWED, TEXT, "only GET and HEAD are served\n".into())
            }
            ("/" | "/report.json", _) if self.metrics_only => {
                (StatusCode::NOT_FOUND, TEXT, "--metrics-only leaves the report out\n".into())
            }
            ("/healthz", _) | ("/readyz", Some(_)) => (OK, TEXT, "ok\n".into()),
            ("/metrics", Some(pages)) => (OK, prometheus::CONTENT_TYPE, pages.metrics.clone()),
            // A long first scan is no reason to call the target down.
            ("/metrics", None) => (OK, prometheus::CONTENT_TYPE, Bytes::new()),
            ("/report.json", Some(pages)) => (OK, "application/json", pages.json.clone()),
            ("/", Some(pages)) => (OK, "text/html; charset=utf-8", pages.html.clone()),
            ("/" | "/readyz" | "/report.json", None) => {
                (StatusCode::SERVICE_UNAVAILABLE, TEXT, "the first scan has not ended\n".into())
            }
            _ => (StatusCode::NOT_FOUND, TEXT, "no such page\n".into()),
        };
        let mut response = Response::new(Full::new(body));
        *response.status_mut() = status;
        let headers = [
            (CONTENT_TYPE, content_type),
            (ALLOW, "GET, HEAD"),
            (CACHE_CONTROL, "no-store"),
            (X_CONTENT_TYPE_OPTIONS, "nosniff"),
        ];
        let headers = headers.map(|(name, value)| (name, HeaderValue::from_static(value)));
        response.headers_mut().extend(headers);
        response
    }
}
