//! Lists a resource a page at a time, and gives each object once, whatever the server does.
//! kube has no pager that outlives an expired token, or notices a list without end.

use std::{
    collections::HashSet,
    hash::{BuildHasher, RandomState},
};

use bytes::Bytes;
use kube::core::params::ListParams;

use super::{
    ahead::{self, Fetch},
    buffers::{OVERSIZE, PAGE_BYTES},
    client::{Client, Request, RequestError},
    discovery::{Resource, root_path},
    page::Page,
};
use crate::{
    evidence::{Listing, ObjectName},
    source::{Failure, Reason},
};

const METADATA_ONLY: &str =
    "application/json;as=PartialObjectMetadataList;g=meta.k8s.io;v=v1,application/json";

/// How often in a row a list may expire before it has reached a new object.
const MOST_EXPIRIES: u32 = 3;
/// How many pages in a row may bring nothing, besides those that a new start reads again.
const MOST_BARREN_PAGES: usize = 100;
/// A page that does not get through is asked for again at this share of its size.
const SHRINKAGE: u32 = 8;
const FEW: u32 = 8;
/// The first page of whole objects. So many pods fit a page.
const FIRST: u32 = 100;
/// Kinds whose objects can take a kilobyte or a megabyte. Their pages start with a few, and stay
/// at or below [`MOST_OF_UNEVEN`], since the server must hold a page that the scan drops too.
const UNEVEN: [&str; 3] = ["ConfigMap", "CustomResourceDefinition", "Secret"];
const MOST_OF_UNEVEN: u32 = 64;

pub struct Pages<'a> {
    client: &'a Client,
    resource: &'a Resource,
    listing: &'a Listing,
    /// See [`Request::cuts_owned`].
    pub cuts_owned: bool,
    /// The most objects to ask for. 0 is all at once.
    size: u32,
    /// How many fit a page, going by the last.
    fitting: u32,
    /// Where to go on: empty at the start, none at the end.
    token: Option<String>,
    /// The request for the next page where it went out early, and its limit.
    ahead: Option<(Fetch<'a>, u32)>,
    /// Objects and tokens are remembered by hash, at 8 bytes each.
    hasher: RandomState,
    objects: HashSet<u64>,
    tokens: HashSet<u64>,
    /// Both count since the last new object.
    expiries: u32,
    barren_pages: usize,
    has_shrunk: bool,
}

impl<'a> Pages<'a> {
    pub fn new(
        client: &'a Client,
        resource: &'a Resource,
        listing: &'a Listing,
        size: u32,
    ) -> Self {
        let is_uneven = !listing.metadata_only && UNEVEN.contains(&&*listing.kind.name);
        Self {
            client,
            resource,
            listing,
            cuts_owned: false,
            size: if is_uneven { size.min(MOST_OF_UNEVEN) } else { size },
            fitting: match (is_uneven, listing.metadata_only) {
                (true, _) => FEW,
                (_, true) => size,
                _ => FIRST,
            },
            token: Some(String::new()),
            ahead: None,
            hasher: RandomState::new(),
            objects: HashSet::new(),
            tokens: HashSet::new(),
            expiries: 0,
            barren_pages: 0,
            has_shrunk: false,
        }
    }

    /// The new objects of the next page, each as JSON text. A failure is the last page.
    pub async fn next(&mut self) -> Option<Result<Vec<Bytes>, Failure>> {
        let token = self.token.take()?;
        let page = self.fetch(token).await.map_err(|error| {
            let name = self.resource.name();
            let place = self.listing.namespace.as_ref().map(|namespace| format!(" in {namespace}"));
            error.failure(&name, &format!("list on {name}{}", place.unwrap_or_default()))
        });
        Some(page.map(|Page { mut items, token }| {
            self.token = token;
            self.fit(&items);
            items.retain(|item| self.objects.insert(identity(&self.hasher, item)));
            if items.is_empty() {
                self.barren_pages += 1;
            } else {
                (self.expiries, self.barren_pages) = (0, 0);
            }
            items
        }))
    }

    /// For what the caller waits for between two pages, so that a request under way is not held up.
    pub async fn beside<T>(&mut self, work: impl Future<Output = T>) -> T {
        ahead::beside(self.ahead.as_mut().map(|(fetch, _)| fetch), work).await
    }

    fn fit(&mut self, items: &[Bytes]) {
        let bytes: usize = items.iter().map(Bytes::len).sum();
        if let Some(fitting) = (PAGE_BYTES * items.len()).checked_div(bytes) {
            self.fitting = fitting.try_into().unwrap_or(u32::MAX).max(1);
        }
    }

    fn limit(&self) -> u32 {
        self.size.min(self.fitting)
    }

    async fn fetch(&mut self, mut token: String) -> Result<Page, RequestError> {
        if !self.tokens.insert(self.hasher.hash_one(&token))
            || self.barren_pages > MOST_BARREN_PAGES + self.objects.len()
        {
            let detail = "the server's pages never come to an end".to_owned();
            return Err(RequestError::new(Reason::Undecodable, detail));
        }
        loop {
            let error = match self.get(&token).await {
                Ok(page) => return Ok(page),
                Err(error) => error,
            };
            let name = self.resource.name();
            match error.reason {
                // The snapshot was compacted away. A fresh token goes on after the same object;
                // without one, the list starts again.
                Reason::Expired if self.expiries < MOST_EXPIRIES => {
                    log::info!("the list of {name} expired; going on with a newer one");
                    self.expiries += 1;
                    self.barren_pages = 0;
                    self.tokens.clear();
                    token = error.fresh_token.unwrap_or_default();
                }
                Reason::TooLarge if self.limit() > FEW => {
                    self.fitting = self.limit() / SHRINKAGE;
                    log::info!("{name}: {}; asking for {} at a time", error.detail, self.fitting);
                }
                reason if self.may_shrink(reason) => {
                    self.size = (self.limit() / SHRINKAGE).max(1);
                    self.has_shrunk = true;
                    log::info!("{name}: {}; asking for {} at a time", error.detail, self.size);
                }
                _ => return Err(error),
            }
        }
    }

    /// Some proxies reset a large reply, and a large reply is slow. That is a guess, so it gets
    /// one try.
    fn may_shrink(&self, reason: Reason) -> bool {
        let may_be_size = matches!(reason, Reason::Unreachable | Reason::Timeout);
        self.limit() > 1 && (reason == Reason::TooLarge || may_be_size && !self.has_shrunk)
    }

    /// Only the list of pods asks ahead. It is by far the longest, so it runs alone at the end.
    async fn get(&mut self, token: &str) -> Result<Page, RequestError> {
        // The last page may have shown that far fewer objects fit.
        let early = self.ahead.take().filter(|(_, limit)| *limit <= self.limit().saturating_mul(2));
        let mut this = early.map_or_else(|| self.request(token), |(fetch, _)| Ok(fetch))?;
        let guess = if self.listing.kind.is_core("Pod") { this.next_token().await } else { None };
        let mut next = guess.as_ref().and_then(|token| self.request(token).ok());
        let page = ahead::beside(next.as_mut(), this.page()).await?;
        self.ahead = next.filter(|_| page.token == guess).map(|next| (next, self.limit()));
        Ok(page)
    }

    fn request(&self, token: &str) -> Result<Fetch<'a>, RequestError> {
        let path =
            self.path(token).map_err(|it| RequestError::new(Reason::Rejected, it.to_string()))?;
        let mut request =
            Request { is_page: true, cuts_owned: self.cuts_owned, ..Request::json("") };
        if self.limit() > FEW {
            request.largest = OVERSIZE;
        }
        if self.listing.metadata_only {
            request.accept = METADATA_ONLY;
        }
        Ok(Fetch::new(self.client, request, path))
    }

    fn path(&self, token: &str) -> Result<String, kube::core::request::Error> {
        let Listing { namespace, labels, fields, .. } = self.listing;
        let labels = labels.iter().map(|(key, value)| match value {
            Some(value) => format!("{key}={value}"),
            None => key.clone(),
        });
        let fields = fields.iter().map(|(path, value)| format!("{path}={value}"));
        let joined = |terms: Vec<String>| Some(terms.join(",")).filter(|it| !it.is_empty());
        let parameters = ListParams {
            label_selector: joined(labels.collect()),
            field_selector: joined(fields.collect()),
            limit: Some(self.limit()),
            continue_token: Some(token.to_owned()),
            ..ListParams::default()
        };
        let scope = namespace
            .as_ref()
            .filter(|_| self.resource.namespaced)
            .map(|name| format!("/namespaces/{name}"));
        let Resource { api_version, plural, .. } = self.resource;
        let path = format!("{}{}/{plural}", root_path(api_version), scope.unwrap_or_default());
        Ok(kube::core::Request::new(path).list(&parameters)?.uri().to_string())
    }
}

fn identity(hasher: &RandomState, item: &[u8]) -> u64 {
    match ObjectName::of(item) {
        Some(identity) => hasher.hash_one(identity),
        None => hasher.hash_one(item),
    }
}
