//! Reads a live cluster. A scan sends only GET requests.

mod ahead;
mod buffers;
mod client;
mod connect;
mod discovery;
mod helm;
mod kubelet;
mod list;
mod outage;
mod owned;
mod page;

use std::collections::BTreeSet;

use bytes::Bytes;
use futures::{StreamExt, future::join, stream::FuturesUnordered};
use serde_json::Value;
use tokio::sync::{Semaphore, mpsc, watch};

use self::discovery::Discovery;
pub use self::{
    client::{Change, Client, Request, RequestError, root_cause},
    connect::{Address, Connection, Located, basic, bearer, web_client},
};
use super::{ApiServer, Batch, Content, Failure, Orders, ReadId};
use crate::{
    evidence::{HelmStorage, Listing, Read, metrics, views::pod},
    report::ScanFailure,
};

/// A cluster that has answered.
pub struct Session {
    client: Client,
    discovery: Discovery,
    chunk_size: u32,
    concurrency: usize,
}

impl Session {
    pub async fn open(
        connection: &Connection,
        located: Located,
    ) -> Result<(Self, ApiServer), ScanFailure> {
        let client = connection.client(located).await?;
        let (server, discovery) = discovery::discover(&client).await?;
        Ok((
            Self {
                client,
                discovery,
                chunk_size: connection.chunk_size,
                concurrency: connection.concurrency.max(1),
            },
            server,
        ))
    }

    pub fn api_versions(&self) -> BTreeSet<String> {
        self.discovery.api_versions()
    }

    /// Carries out the orders. It waits whenever `judge` is full, which bounds memory.
    /// The error is that of an API server that has stopped serving.
    pub async fn read(
        mut self,
        orders: &Orders,
        judge: mpsc::Sender<Batch>,
    ) -> Result<(), ScanFailure> {
        let kinds = orders.reads.iter().filter_map(|(_, read)| match read {
            Read::List(listing) => Some(listing.kind.clone()),
            Read::Helm(storage) => Some(storage.kind()),
            _ => None,
        });
        self.discovery.look_up(&self.client, kinds).await;
        let lanes = Semaphore::new(self.concurrency.min(Semaphore::MAX_PERMITS));
        let is_in_doubt = watch::Sender::new(false);
        let reader = Reader { session: &self, orders, judge, lanes, is_in_doubt };
        tokio::select! {
            biased;
            failure = reader.outage() => Err(failure),
            () = reader.read_all() => reader.confirm_health().await,
        }
    }
}

struct Reader<'a> {
    session: &'a Session,
    orders: &'a Orders,
    judge: mpsc::Sender<Batch>,
    /// A list keeps one to its last page, and a kubelet takes one that no list waits for. So the
    /// longest list never queues, and kubelets that hang cannot keep the lists waiting.
    lanes: Semaphore,
    /// Set each time that a read fails as it would if the server had gone.
    is_in_doubt: watch::Sender<bool>,
}

/// Where one read delivers.
struct Outlet<'a> {
    read: ReadId,
    reader: &'a Reader<'a>,
}

impl Outlet<'_> {
    async fn send(&self, content: Content) {
        if matches!(&content, Content::Failure(it) if outage::suggests_outage(it.reason)) {
            self.reader.is_in_doubt.send_replace(true);
        }
        // The judge stops listening only when the scan is over.
        self.reader.judge.send(Batch { read: self.read, content }).await.ok();
    }

    async fn end(&self, failures: impl IntoIterator<Item = Failure>) {
        for failure in failures {
            self.send(Content::Failure(failure)).await;
        }
        self.send(Content::End).await;
    }
}

impl Reader<'_> {
    async fn read_all(&self) {
        // First, so that the server's count of deprecated calls does not hold this scan's own.
        if let Some(outlet) = self.outlet_for(&Read::ServerMetrics) {
            outlet.end(self.server_metrics(&outlet).await.err()).await;
        }
        let mut reads: Vec<_> = self.orders.reads.iter().collect();
        reads.sort_by_key(|(_, read)| rank(read));
        let lists =
            FuturesUnordered::from_iter(reads.iter().map(|(id, read)| self.read(*id, read)));
        // The nodes take a lane first, because they show which cases need not look at any pod.
        let lane = self.lanes.acquire().await;
        let kubelets = async {
            let nodes = self.nodes().await;
            drop(lane);
            self.kubelets(nodes).await;
        };
        join(lists.count(), kubelets).await;
    }

    fn outlet_for(&self, wanted: &Read) -> Option<Outlet<'_>> {
        let (id, _) = self.orders.reads.iter().find(|(_, read)| read == wanted)?;
        Some(Outlet { read: *id, reader: self })
    }

    async fn read(&self, id: ReadId, read: &Read) {
        let _lane = self.lanes.acquire().await;
        let outlet = Outlet { read: id, reader: self };
        match read {
            Read::List(listing) if *listing != Listing::nodes() => {
                outlet.end(self.list(listing, &outlet, |_| {}).await).await;
            }
            Read::Helm(storage) => outlet.end(self.helm(*storage, &outlet).await).await,
            // These have a turn of their own.
            Read::List(_) | Read::ServerMetrics | Read::KubeletConfig | Read::KubeletMetrics => {}
        }
    }

    /// Lists in each namespace of the scan. `peek` sees every object before the judge does.
    async fn list(
        &self,
        listing: &Listing,
        outlet: &Outlet<'_>,
        mut peek: impl FnMut(&[u8]),
    ) -> Vec<Failure> {
        let resource = match self.session.discovery.resource(&listing.kind) {
            Ok(Some(resource)) => resource,
            Ok(None) => {
                let kinds = self.session.discovery.kinds_of(&listing.kind.group);
                outlet.send(Content::OtherKinds(kinds)).await;
                return Vec::new();
            }
            Err(failure) => return vec![failure],
        };
        if !resource.namespaced && !self.orders.namespaces.is_empty() {
            outlet.send(Content::OutOfScope).await;
            return Vec::new();
        }
        let mut failures = Vec::new();
        for listing in self.in_scope(listing) {
            let mut pages =
                list::Pages::new(&self.session.client, resource, &listing, self.session.chunk_size);
            pages.cuts_owned = self.orders.without_owned_writers.contains(&outlet.read);
            while let Some(page) = pages.next().await {
                match page {
                    Ok(items) => {
                        items.iter().for_each(|item| peek(item));
                        pages.beside(outlet.send(Content::Objects(items))).await;
                    }
                    Err(failure) => failures.push(failure),
                }
            }
        }
        failures
    }

    /// The listing itself, or one for each namespace that the scan is limited to.
    fn in_scope(&self, listing: &Listing) -> Vec<Listing> {
        match (&listing.namespace, self.orders.namespaces.as_slice()) {
            (Some(_), _) | (None, []) => vec![listing.clone()],
            (None, namespaces) => {
                namespaces.iter().map(|name| listing.clone().within(name)).collect()
            }
        }
    }

    async fn server_metrics(&self, outlet: &Outlet<'_>) -> Result<(), Failure> {
        let parse = |body| samples(body, &self.orders.metrics);
        let samples = self.session.client.get(Request::text("/metrics"), parse).await;
        let samples =
            samples.map_err(|error| error.failure("metrics", "get on the URL /metrics"))?;
        outlet.send(Content::Metrics(samples)).await;
        Ok(())
    }
}

/// The reads that tend to take longest go first, or they would run alone at the end.
fn rank(read: &Read) -> u8 {
    match read {
        Read::List(listing) if listing.kind.is_core("Pod") => 0,
        Read::Helm(HelmStorage::Secrets) => 1,
        Read::List(listing) if pod::is_workload(&listing.kind.name) => 2,
        _ => 3,
    }
}

/// Metrics have no closing bracket, so only the last line can show that they were cut.
fn samples(body: Bytes, names: &BTreeSet<String>) -> Result<Vec<Value>, String> {
    let (text, _) = encoding_rs::UTF_8.decode_without_bom_handling(&body);
    let samples = metrics::samples(&text, names)?;
    if body.ends_with(b"\n") { Ok(samples) } else { Err("the metrics end in mid-line".to_owned()) }
}
