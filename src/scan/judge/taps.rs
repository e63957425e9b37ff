//! Which watches a record goes to.

use std::collections::HashMap;

use crate::{
    evidence::{Kind, Listing, Manifests, Record},
    scan::plan::{Plan, Route},
};

#[derive(Default)]
pub struct Taps {
    pub by_read: Vec<Vec<Tap>>,
    pub by_manifest_kind: HashMap<Kind, Vec<Tap>>,
    pub any_manifest: Vec<Tap>,
}

pub struct Tap {
    pub watch: usize,
    /// Set where the watch wants less than is delivered.
    pub filter: Option<Listing>,
}

impl Taps {
    pub fn new(plan: &Plan) -> Self {
        let mut taps =
            Self { by_read: plan.reads.iter().map(|_| Vec::new()).collect(), ..Self::default() };
        for (watch, watched) in plan.watches.iter().enumerate() {
            let origins = watched.origins();
            if watched.in_helm() == Manifests::All {
                taps.any_manifest.push(Tap { watch, filter: None });
            }
            for listing in watched.listings_in_helm() {
                let tap = Tap { watch, filter: Some(listing.clone()) };
                taps.by_manifest_kind.entry(listing.kind.clone()).or_default().push(tap);
            }
            for read in watched.reads.iter().filter(|_| origins.live || origins.last_applied) {
                if let Some(Route::Via(id)) = plan.route_of(read) {
                    let filter = read.listing().filter(|_| plan.reads[id] != *read).cloned();
                    taps.by_read[id].push(Tap { watch, filter });
                }
            }
        }
        taps
    }
}

impl Tap {
    pub fn passes(&self, record: &Record) -> bool {
        self.filter.as_ref().is_none_or(|listing| listing.selects(&record.body))
    }
}
