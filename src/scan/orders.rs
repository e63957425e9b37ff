//! What a plan asks of a source, and what the source may leave out.

use std::{collections::BTreeSet, sync::Arc};

use super::plan::{Plan, Reading, Subscription};
use crate::{
    evidence::{Input, Kind, views},
    source::{Orders, ReadId},
};

impl Plan {
    pub fn orders(&self) -> Orders {
        let names = self.subscriptions.iter().flat_map(|subscription| match &subscription.input {
            Input::View { names, .. } => names.as_slice(),
            Input::Objects(_) => &[],
        });
        let namespaces: BTreeSet<_> = self.options.namespaces.iter().cloned().collect();
        let whole = self.subscriptions.iter().flat_map(Subscription::listings_in_helm);
        Orders {
            whole_in_manifests: Arc::new(whole.map(|it| it.kind.name.clone()).collect()),
            reads: self.reads.iter().cloned().enumerate().collect(),
            namespaces: namespaces.into_iter().collect(),
            metrics: names.cloned().collect(),
            without_owned_writers: (0..self.reads.len())
                .filter(|&read| self.ignores_owned_writers(read))
                .collect(),
        }
    }

    /// Of the parts of the model, only those on old API versions ask who wrote these two kinds.
    fn ignores_owned_writers(&self, read: ReadId) -> bool {
        let is_made = |it: &Kind| it.is_core("Pod") || *it == Kind::new("apps", "ReplicaSet");
        let is_served = |it: &&Subscription| {
            it.reads.iter().any(|wanted| self.reading_of(wanted) == Some(Reading::Via(read)))
        };
        let is_blind = |it: &Subscription| {
            let mut conditions = it.consumers.iter().filter_map(|it| self.condition(&it.role));
            it.input.view().is_none_or(|it| ![&views::API_USE, &views::ADDON_API_USE].contains(&it))
                && !conditions.any(|condition| {
                    condition.mentions("object", &["metadata", "managedFields"])
                        || condition.mentions("podMeta", &["managedFields"])
                })
        };
        self.reads[read].listing().is_some_and(|listing| is_made(&listing.kind))
            && self.subscriptions.iter().filter(is_served).all(is_blind)
    }
}
