//! One request: bounded in number, time and size, and retried whole.
//!
//! The retries are not kube's, which wait for minutes without a word and miss a reply that is cut.

use std::{
    error::Error,
    sync::Mutex,
    time::{Duration, Instant},
};

use bytes::Bytes;
use http::{Method, header};
use http_body_util::BodyExt;
use tokio::sync::Semaphore;

pub use super::connect::{RequestError, root_cause};
use super::{
    buffers::{Buffer, Buffers},
    connect::{Connection, Link, Located, is_lasting},
    owned::Cutter,
};
use crate::{report::ScanFailure, source::Reason};

/// Counted after decompression. A page of 500 pods is about 3 MB.
const LARGEST_REPLY: usize = 128 << 20;
/// A busy kubelet's metrics are about 1 MB.
const LARGEST_PROXIED_REPLY: usize = 16 << 20;
const LONGEST_PAUSE: Duration = Duration::from_secs(30);
/// No retry starts once a request has taken this many request timeouts, pauses included.
const TIMEOUTS_A_REQUEST: u32 = 2;
/// A server that throttles is well, and has said when to come back.
const THROTTLED_PATIENCE: u32 = 2;
/// What the API server only passes on gets this share of the request timeout, or the least below.
const PROXIED_SHARE: u32 = 6;
const LEAST_PROXIED_TIMEOUT: Duration = Duration::from_secs(10);

pub struct Client {
    pub link: Link,
    slots: Semaphore,
    buffers: Buffers,
    timeout: Duration,
    first_pause: Duration,
    notices: Mutex<Notices>,
}

#[derive(Clone, Copy)]
pub struct Request<'a> {
    pub path: &'a str,
    pub accept: &'a str,
    pub attempts: u32,
    pub proxied: bool,
    /// In bytes. A larger reply is dropped.
    pub largest: usize,
    /// The reply is a page of a list, which waits for one of the few buffers.
    pub is_page: bool,
    /// Its objects that have an owner may lose their `managedFields`.
    pub cuts_owned: bool,
    /// Sees the first bytes of each reply.
    pub peek: Option<&'a Peek<'a>>,
    /// Only [`Client::change`] sets it. Everything else is a GET.
    pub(super) change: Option<Change<'a>>,
}

type Peek<'a> = dyn Fn(&[u8]) + Sync + 'a;

/// A write, with its body as JSON. Each is safe to repeat.
#[derive(Clone, Copy)]
pub enum Change<'a> {
    Apply(&'a str),
    Delete(&'a str),
}

impl<'a> Request<'a> {
    pub fn json(path: &'a str) -> Self {
        Self {
            path,
            accept: "application/json",
            attempts: 5,
            proxied: false,
            largest: LARGEST_REPLY,
            is_page: false,
            cuts_owned: false,
            peek: None,
            change: None,
        }
    }

    fn method(self) -> Method {
        match self.change {
            None => Method::GET,
            Some(Change::Apply(_)) => Method::PATCH,
            Some(Change::Delete(_)) => Method::DELETE,
        }
    }

    pub fn text(path: &'a str) -> Self {
        Self { accept: "text/plain, */*", ..Self::json(path) }
    }

    /// For what the API server only passes on, which may well be down for good.
    pub fn proxied(self) -> Self {
        Self { attempts: 2, proxied: true, largest: LARGEST_PROXIED_REPLY, ..self }
    }
}

impl Connection {
    pub(crate) async fn client(&self, located: Located) -> Result<Client, ScanFailure> {
        let link = self.link(located).await?;
        Ok(Client::new(link, self.concurrency, self.timeout(), self.retry_pause))
    }
}

impl Client {
    pub fn new(link: Link, concurrency: usize, timeout: Duration, first_pause: Duration) -> Self {
        let concurrency = concurrency.clamp(1, Semaphore::MAX_PERMITS);
        // One more than are on their way, for the page that is being judged.
        let (slots, buffers) = (Semaphore::new(concurrency), Buffers::new(concurrency + 1));
        Self { link, slots, buffers, timeout, first_pause, notices: Mutex::default() }
    }

    /// Gets and parses a reply. One that does not parse may have been cut, so it is tried again.
    pub async fn get<T>(
        &self,
        request: Request<'_>,
        parse: impl Fn(Bytes) -> Result<T, String>,
    ) -> Result<T, RequestError> {
        let mut pause = self.first_pause;
        let mut time_left = self.timeout.saturating_mul(TIMEOUTS_A_REQUEST);
        let mut attempts = 0;
        loop {
            let slot = self.slots.acquire().await;
            let started = Instant::now();
            let reply = self.link.call(|kube| self.send_in_time(kube, request)).await;
            let undecodable = |cause| RequestError::new(Reason::Undecodable, cause);
            let error = match reply.and_then(|body| parse(body).map_err(undecodable)) {
                Ok(parsed) => return Ok(parsed),
                Err(error) => error,
            };
            attempts += 1;
            let wait = error.retry_after.unwrap_or_default().max(pause).min(LONGEST_PAUSE);
            time_left = time_left.saturating_sub(started.elapsed() + wait);
            if time_left.is_zero() || attempts >= attempts_worth_making(&error, request) {
                return Err(error);
            }
            self.announce(request, &error, wait);
            // A throttled request keeps its place, so that the whole scan slows down.
            let _slot = (error.reason == Reason::Throttled).then_some(slot);
            tokio::time::sleep(wait).await;
            pause = pause.saturating_mul(2);
        }
    }

    /// For publishing reports. A scan never calls it.
    pub async fn change(&self, path: &str, change: Change<'_>) -> Result<(), RequestError> {
        self.get(Request { change: Some(change), ..Request::json(path) }, |_| Ok(())).await
    }

    fn announce(&self, request: Request<'_>, error: &RequestError, wait: Duration) {
        let is_due = self.notices.lock().is_ok_and(|mut notices| notices.is_due(Instant::now()));
        let level = if is_due { log::Level::Warn } else { log::Level::Info };
        let path = request.path.split('?').next().unwrap_or_default();
        log::log!(level, "{} {path}: {}; trying again in {wait:?}", request.method(), error.detail);
    }

    async fn send_in_time(
        &self,
        kube: kube::Client,
        request: Request<'_>,
    ) -> Result<Bytes, RequestError> {
        let timeout = if request.proxied {
            (self.timeout / PROXIED_SHARE).max(LEAST_PROXIED_TIMEOUT).min(self.timeout)
        } else {
            self.timeout
        };
        let buffer = if request.is_page { self.buffers.take().await } else { Buffer::default() };
        let reply = tokio::time::timeout(timeout, Self::send(kube, request, buffer)).await;
        reply.map_err(|_| {
            RequestError::new(Reason::Timeout, format!("no answer within {timeout:?}"))
        })?
    }

    /// Uses `send`, because kube's other methods log the body of a reply that they cannot decode.
    async fn send(
        kube: kube::Client,
        request: Request<'_>,
        buffer: Buffer,
    ) -> Result<Bytes, RequestError> {
        let outgoing = http::Request::builder().method(request.method()).uri(request.path);
        let outgoing = outgoing.header(header::ACCEPT, request.accept);
        let (outgoing, body) = match request.change {
            None => (outgoing, ""),
            Some(Change::Apply(body)) => {
                (outgoing.header(header::CONTENT_TYPE, "application/apply-patch+yaml"), body)
            }
            Some(Change::Delete(body)) => {
                (outgoing.header(header::CONTENT_TYPE, "application/json"), body)
            }
        };
        let outgoing = outgoing
            .body(kube::client::Body::from(body.as_bytes().to_vec()))
            .map_err(|error| unreachable(&error))?;
        let (head, body) =
            kube.send(outgoing).await.map_err(|error| unreachable(&error))?.into_parts();
        let body = gather(body, buffer, request).await;
        let size = body.as_ref().map_or(0, Bytes::len);
        log::debug!(
            "{} {} ({}): {}, {size} bytes",
            request.method(),
            request.path,
            request.accept,
            head.status
        );
        if head.status.is_success() {
            body
        } else {
            Err(RequestError::of_reply(&head, &body.unwrap_or_default()))
        }
    }
}

/// Which retries are shown without `-v`: the first few, then one now and then as a sign of life.
#[derive(Default)]
struct Notices {
    shown: u32,
    last: Option<Instant>,
}

impl Notices {
    const AT_FIRST: u32 = 3;
    const INTERVAL: Duration = Duration::from_secs(30);

    fn is_due(&mut self, now: Instant) -> bool {
        let is_due = self.shown < Self::AT_FIRST
            || self.last.is_none_or(|last| now - last >= Self::INTERVAL);
        if is_due {
            *self = Self { shown: self.shown.saturating_add(1), last: Some(now) };
        }
        is_due
    }
}

async fn gather(
    mut body: kube::client::Body,
    mut buffer: Buffer,
    Request { largest, cuts_owned, mut peek, .. }: Request<'_>,
) -> Result<Bytes, RequestError> {
    let (whole, mut received) = (&mut buffer.bytes, 0);
    let mut cutter = cuts_owned.then(Cutter::default);
    while let Some(frame) = body.frame().await {
        let data = frame.map_err(|error| unreachable(&error))?.into_data().unwrap_or_default();
        received += data.len();
        if received > largest {
            let detail = format!("the reply is larger than {} MiB", largest >> 20);
            return Err(RequestError::new(Reason::TooLarge, detail));
        }
        peek.take().into_iter().for_each(|peek| peek(&data));
        whole.extend_from_slice(&data);
        cutter.iter_mut().for_each(|cutter| cutter.cut(whole));
        // A compressed body can be ready for long, and a timeout is seen only at a pause.
        tokio::task::consume_budget().await;
    }
    Ok(buffer.freeze())
}

fn unreachable(error: &(dyn Error + 'static)) -> RequestError {
    RequestError::new(Reason::Unreachable, root_cause(error))
}

fn attempts_worth_making(error: &RequestError, request: Request<'_>) -> u32 {
    use Reason::*;
    match error.reason {
        _ if error.is_final || is_lasting(error) => 1,
        Timeout if request.proxied => 1,
        Throttled => request.attempts * THROTTLED_PATIENCE,
        Unavailable | Unreachable | Timeout | Undecodable => request.attempts,
        _ => 1,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_retries_are_shown_and_then_one_now_and_then() {
        let (mut notices, start) = (Notices::default(), Instant::now());
        let shown = (0..70).filter(|&second| notices.is_due(start + Duration::from_secs(second)));
        assert_eq!(shown.collect::<Vec<_>>(), [0, 1, 2, 32, 62]);
    }
}
