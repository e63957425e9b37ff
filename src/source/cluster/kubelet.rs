//! Lists the nodes, then asks each kubelet through the API server.

use std::{
    collections::BTreeSet,
    hash::{BuildHasher, BuildHasherDefault, DefaultHasher},
    time::{Duration, Instant},
};

use bytes::Bytes;
use futures::{StreamExt, stream::FuturesUnordered};
use serde_json::Value;

use super::{Outlet, Reader, client::Request, samples};
use crate::{
    evidence::{Closed, Distribution, Json, Listing, Read, parse_object},
    source::{Content, Failure, Reason},
};

/// After this many costly failures the remaining kubelets are not asked, unless more have answered.
const PATIENCE: usize = 12;
/// A failure that took this long is costly, whatever its reason.
const SLOW: Duration = Duration::from_secs(5);

type Parse = fn(Bytes, &BTreeSet<String>) -> Result<Vec<Value>, String>;
const PROBES: [(Read, &str, Parse); 2] =
    [(Read::KubeletConfig, "configz", config), (Read::KubeletMetrics, "metrics", samples)];

/// The kubelets to ask.
#[derive(Default)]
pub struct Nodes {
    /// A node that is not Ready cannot answer, and is a finding of its own. Some providers let
    /// nobody ask.
    ready: Vec<String>,
    /// Why some may be missing.
    failures: Vec<Failure>,
}

/// How the kubelets have answered so far.
#[derive(Default)]
struct Tally {
    answered: usize,
    /// Failures that cost time, or that a server's owner would not like to see a thousand times.
    costly: usize,
    last_costly: Option<Failure>,
}

impl Tally {
    fn note(&mut self, failure: &Failure, took: Duration) {
        use Reason::*;
        if took >= SLOW
            || matches!(failure.reason, Timeout | Unauthorized | Forbidden | Throttled | TooLarge)
        {
            self.costly += 1;
            self.last_costly = Some(failure.clone());
        }
    }

    /// What the rest would most likely meet too, once there is little hope for them.
    fn hopeless(&self) -> Option<&Failure> {
        self.last_costly.as_ref().filter(|_| self.costly >= PATIENCE && self.costly > self.answered)
    }
}

impl Reader<'_> {
    pub(super) async fn nodes(&self) -> Nodes {
        let mut found = Nodes::default();
        let listing = Listing::nodes();
        let Some(outlet) = self.outlet_for(&Read::nodes()) else { return found };
        let mut all_are_closed = false;
        let mut note = |item: &[u8]| match parse_object(item) {
            Ok(node) => match Distribution::closed_by(&node) {
                Closed::None if node.condition("Ready") == Some("True") => {
                    found.ready.push(node.name().to_owned())
                }
                closed => all_are_closed |= closed == Closed::All,
            },
            Err(cause) => found.failures.push(Failure::of_object(&listing.kind, item, &cause)),
        };
        let asks = PROBES.iter().any(|(read, ..)| self.outlet_for(read).is_some());
        let peek = |item: &[u8]| {
            if asks {
                note(item);
            }
        };
        let failures = self.list(&listing, &outlet, peek).await;
        outlet.end(failures.clone()).await;
        found.failures.extend(failures);
        found.ready.retain(|_| !all_are_closed);
        found
    }

    pub(super) async fn kubelets(&self, Nodes { mut ready, failures }: Nodes) {
        // Mixed, so that one pool that is cut off does not look like the whole cluster.
        let hasher = BuildHasherDefault::<DefaultHasher>::new();
        ready.sort_by_cached_key(|node| hasher.hash_one(node));
        for (read, endpoint, parse) in PROBES {
            let Some(outlet) = self.outlet_for(&read) else { continue };
            self.probe_all(&ready, endpoint, parse, &outlet).await;
            outlet.end(failures.clone()).await;
        }
    }

    async fn probe_all(&self, nodes: &[String], endpoint: &str, parse: Parse, outlet: &Outlet<'_>) {
        let mut waiting = nodes.iter();
        let mut running = FuturesUnordered::new();
        let mut tally = Tally::default();
        let mut failed = 0;
        loop {
            while running.len() < self.session.concurrency
                && tally.hopeless().is_none()
                && let Some(node) = waiting.next()
            {
                // With many failing, a second try only doubles the wait.
                running.push(self.probe(node, endpoint, parse, failed < PATIENCE, outlet));
            }
            match running.next().await {
                Some((Ok(()), _)) => tally.answered += 1,
                Some((Err(failure), took)) => {
                    failed += 1;
                    tally.note(&failure, took);
                }
                None => break,
            }
        }
        let Some(cause) = tally.hopeless().filter(|_| waiting.len() > 0) else { return };
        log::warn!(
            "{failed} kubelets gave no /{endpoint} ({}); not asking the other {}",
            cause.reason,
            waiting.len()
        );
        for node in waiting {
            let detail = format!("unasked node {node}");
            outlet.send(Content::Failure(Failure { detail, ..cause.clone() })).await;
        }
    }

    /// Delivers the answer or the failure, and tells how it went and how long it took.
    async fn probe(
        &self,
        node: &str,
        endpoint: &str,
        parse: Parse,
        may_retry: bool,
        outlet: &Outlet<'_>,
    ) -> (Result<(), Failure>, Duration) {
        let name: String = form_urlencoded::byte_serialize(node.as_bytes()).collect();
        let path = format!("/api/v1/nodes/{name}/proxy/{endpoint}");
        let request = Request::text(&path).proxied();
        let request = if may_retry { request } else { Request { attempts: 1, ..request } };
        let _lane = self.lanes.acquire().await;
        let started = Instant::now();
        let reply =
            self.session.client.get(request, |body| parse(body, &self.orders.metrics)).await;
        let took = started.elapsed();
        match reply {
            Ok(bodies) => outlet.send(Content::Kubelet { node: node.to_owned(), bodies }).await,
            // The node was deleted since it was listed.
            Err(error)
                if error.reason == Reason::NotFound && error.detail.starts_with("nodes ") => {}
            Err(error) => {
                let mut failure = error.failure("kubelet", "get on nodes/proxy");
                failure.detail = format!("node {node}: {}", failure.detail);
                log::info!("{}", failure.detail);
                outlet.send(Content::Failure(failure.clone())).await;
                return (Err(failure), took);
            }
        }
        (Ok(()), took)
    }
}

fn config(body: Bytes, _: &BTreeSet<String>) -> Result<Vec<Value>, String> {
    match parse_object(&body).map_err(|cause| format!("/configz is {cause}"))?["kubeletconfig"]
        .take()
    {
        config @ Value::Object(_) => Ok(vec![config]),
        _ => Err("/configz holds no kubelet configuration".to_owned()),
    }
}
