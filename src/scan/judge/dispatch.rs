//! Which subscriptions a record goes to, whatever source it came from.

use std::{
    collections::HashMap,
    sync::{Arc, OnceLock},
};

use super::repeats::OwnParts;
use crate::{
    check::Origins,
    evidence::{Kind, Listing, Manifests, Read, Record},
    scan::plan::{Plan, Reading, Subscription},
    source::ReadId,
};

/// How a record reached the scan.
#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Channel {
    /// In answer to a read, from a server or a dump.
    Reply(ReadId),
    /// In the manifest of a Helm release.
    Helm(Kind),
    /// As a manifest among the files.
    Manifest { kind: Kind, is_static_pod: bool },
    /// As a document of configuration, or a file of plain text.
    Setting,
    /// As a caller in an audit log.
    AuditLog,
}

/// A subscription that wants records of some channel.
pub struct Recipient {
    /// An index in [`Plan::subscriptions`].
    pub subscription: usize,
    /// The forms of an object that such a record counts as.
    pub forms: Origins,
    /// Set where it wants only what one of these selects.
    pub listings: Option<Vec<Listing>>,
    own_parts: OnceLock<OwnParts>,
}

impl Recipient {
    /// Those of each of the subscription's consumers.
    pub fn own_parts(&self, plan: &Plan) -> &OwnParts {
        let consumers = plan.subscriptions[self.subscription].consumers.iter();
        self.own_parts.get_or_init(|| OwnParts::of(consumers.map(|it| plan.condition(&it.role))))
    }

    /// Whether it wants every object of a namespace, if it wants one.
    pub fn wants_by_namespace_alone(&self) -> bool {
        self.listings.iter().flatten().all(|it| it.labels.is_empty() && it.fields.is_empty())
    }

    pub fn wants(&self, record: &Record) -> bool {
        self.listings.as_ref().is_none_or(|all| all.iter().any(|it| it.selects(&record.body)))
    }
}

/// The recipients of each channel, worked out when its first record comes.
#[derive(Default)]
pub struct Recipients(HashMap<Channel, Arc<[Recipient]>>);

impl Recipients {
    pub fn of(&mut self, plan: &Plan, channel: Channel) -> Arc<[Recipient]> {
        Arc::clone(self.0.entry(channel).or_insert_with_key(|channel| recipients(plan, channel)))
    }
}

fn recipients(plan: &Plan, channel: &Channel) -> Arc<[Recipient]> {
    let mut recipients = Vec::new();
    for (index, subscription) in plan.subscriptions.iter().enumerate() {
        let (forms, listings) = interest(plan, subscription, channel);
        if forms.is_empty() || listings.as_ref().is_some_and(Vec::is_empty) {
            continue;
        }
        let wants_applied =
            matches!(channel, Channel::Reply(_)) && subscription.origins().last_applied;
        for forms in
            [Some(forms), wants_applied.then_some(Origins::LAST_APPLIED)].into_iter().flatten()
        {
            recipients.push(Recipient {
                subscription: index,
                forms,
                listings: listings.clone(),
                own_parts: OnceLock::new(),
            });
        }
    }
    recipients.into()
}

/// The forms and the listings of a [`Recipient`].
fn interest(
    plan: &Plan,
    subscription: &Subscription,
    channel: &Channel,
) -> (Origins, Option<Vec<Listing>>) {
    let (input, wanted) = (&subscription.input, subscription.origins());
    let listings = |keep: &dyn Fn(&Read) -> bool| {
        let reads = subscription.reads.iter().filter(|read| keep(read));
        Some(reads.filter_map(Read::listing).cloned().collect())
    };
    let of_kind = |kind: &Kind| match input.manifests() {
        Manifests::All => None,
        _ => listings(&|read| read.listing().is_some_and(|listing| listing.kind == *kind)),
    };
    // For a view of files, a file counts as the live object does.
    let as_setting = Origins::LIVE.or(Origins::FILE);
    match channel {
        Channel::Reply(id) if wanted.live || wanted.last_applied => {
            let is_whole = subscription.reads.contains(&plan.reads[*id]);
            let parts = listings(&|read| plan.reading_of(read) == Some(Reading::Via(*id)));
            (Origins::LIVE, parts.filter(|_| !is_whole))
        }
        Channel::Helm(kind) if subscription.in_helm() != Manifests::None => {
            (Origins::HELM, of_kind(kind))
        }
        Channel::Manifest { kind, is_static_pod } if input.is_in_files() => {
            (as_setting, of_kind(kind).filter(|_| !is_static_pod))
        }
        Channel::Manifest { kind, .. } => (Origins::FILE, of_kind(kind)),
        Channel::Setting if input.is_in_files() => (as_setting, None),
        Channel::AuditLog if input.is_in_audit_logs() => (Origins::LIVE, None),
        _ => (Origins::default(), None),
    }
}
