//! Lists in a misspelt namespace succeed, and are empty. This tells it from one that is empty.

use super::{Reader, list::Pages};
use crate::{
    evidence::{Kind, Listing},
    source::{Failure, Reason},
};

impl Reader<'_> {
    /// One for each namespace of the scan that showed no object, and is not known to exist.
    pub(super) async fn doubtful_namespaces(&self) -> Vec<Failure> {
        let inhabited = self.inhabited.lock().map(|names| names.clone()).unwrap_or_default();
        let mut failures = Vec::new();
        for name in self.orders.namespaces.iter().filter(|name| !inhabited.contains(*name)) {
            match self.has_namespace(name).await {
                Ok(true) => {}
                Ok(false) => failures.push(Failure {
                    source: "namespaces".to_owned(),
                    reason: Reason::NotFound,
                    detail: format!("the cluster has no namespace {name}"),
                    remedy: "check `--namespace`".to_owned(),
                }),
                // A Role is enough for a scan, and can only be in a namespace that exists.
                Err(failure) if failure.reason == Reason::Forbidden => {}
                Err(failure) => failures.push(Failure {
                    detail: format!(
                        "{name} showed no object, and may not exist: {}",
                        failure.detail
                    ),
                    ..failure
                }),
            }
        }
        failures
    }

    /// By a list, which is the right that the printed roles have.
    async fn has_namespace(&self, name: &str) -> Result<bool, Failure> {
        let listing = Listing::of(kind()).metadata().with_field("metadata.name", name);
        let Some(resource) = self.session.discovery.resource(&listing.kind)? else {
            return Ok(false);
        };
        let mut pages =
            Pages::new(&self.session.client, resource, &listing, self.session.chunk_size);
        while let Some(page) = pages.next().await {
            if !page?.is_empty() {
                return Ok(true);
            }
        }
        Ok(false)
    }
}

pub fn kind() -> Kind {
    Kind::core("Namespace")
}
