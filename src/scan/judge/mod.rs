//! Shows each delivered object to the checks that wait for it, and keeps only what they extract.

mod dispatch;
mod files;
mod repeats;
mod show;
mod state;

use std::{
    cell::OnceCell,
    collections::{BTreeMap, BTreeSet},
    sync::Arc,
};

use bytes::Bytes;
use jiff::Timestamp;
use serde_json::Value;

pub use self::state::CheckState;
use self::{
    dispatch::{Channel, Recipients},
    repeats::Repeats,
};
use super::{
    coverage::{Coverage, Limit},
    failures::Failures,
    plan::{Off, Plan},
};
use crate::{
    Progress,
    check::Origins,
    evidence::{
        Build, Json, Kind, Listing, Location, ObjectName, Origin, Read, Record, parse_object,
    },
    model::Model,
    report::Gap,
    source::{ApiServer, Batch, Content, Failure, HelmRecord, ReadId, Reason, files::Files},
};

pub struct Judge {
    plan: Arc<Plan>,
    recipients: Recipients,
    /// The namespaces of the scan in which no object has been seen yet.
    blank_namespaces: BTreeSet<String>,
    /// `cluster`, as conditions see it while reading.
    described: Arc<Value>,
    repeats: Repeats,
    pod_list: Option<ReadId>,
    judged: Judged,
}

/// All that is left once every object has been dropped.
pub struct Judged {
    pub plan: Arc<Plan>,
    pub model: Model,
    /// These three are in the order of the plan's lists.
    pub reads: Vec<ReadState>,
    pub subscriptions: Vec<SubscriptionState>,
    pub checks: Vec<CheckState>,
    /// Known once the nodes are read. A case about any other move need not look at a pod.
    possible_moves: Option<BTreeSet<&'static str>>,
    /// By its index in the plan, each condition that an object met, or that could not be evaluated.
    pub addon_conditions: BTreeMap<usize, Option<bool>>,
    /// The files, where they take the place of a cluster.
    pub alone: Option<Arc<Files>>,
    /// How many objects of each kind the files hold.
    pub in_files: BTreeMap<String, usize>,
    /// The gaps that are no one check's, because any check might have needed what they stand for.
    pub gaps: Vec<Gap>,
}

#[derive(Default)]
pub struct ReadState {
    pub count: usize,
    pub coverage: Coverage,
    /// Where the server lacks the kind of a list: the kinds that its group does have.
    pub other_kinds: Vec<String>,
    ended: bool,
}

#[derive(Default)]
pub struct SubscriptionState {
    /// The forms in which a document was seen.
    pub seen: Origins,
    pub failures: Failures,
}

impl Judge {
    pub fn new(plan: Plan, server: &ApiServer, now: Timestamp) -> Self {
        let plan = Arc::new(plan);
        let mut model = Model::new(&server.version, &server.groups, plan.window, now);
        if let Some(given) = plan.options.distribution {
            (model.distribution, model.is_distribution_given) = (given, true);
        }
        model.addons.catalog = plan.addons.clone();
        model.images.are_asked_for = plan.options.registries.is_some();
        Self {
            recipients: Recipients::default(),
            blank_namespaces: plan.options.namespaces.iter().cloned().collect(),
            described: Arc::new(model.describe_early()),
            repeats: Repeats::default(),
            pod_list: None,
            judged: Judged {
                reads: plan.reads.iter().map(|_| ReadState::default()).collect(),
                subscriptions: plan
                    .subscriptions
                    .iter()
                    .map(|_| SubscriptionState::default())
                    .collect(),
                checks: plan.checks.iter().map(|_| CheckState::default()).collect(),
                plan: Arc::clone(&plan),
                model,
                possible_moves: None,
                addon_conditions: BTreeMap::new(),
                alone: None,
                in_files: BTreeMap::new(),
                gaps: Vec::new(),
            },
            plan,
        }
    }

    pub fn plan(&self) -> &Plan {
        &self.plan
    }

    pub fn take_api_versions(&mut self, served: BTreeSet<String>) {
        self.judged.model.served = Some(served);
    }

    pub fn take_context(&mut self, name: &str) {
        self.judged.model.context = Some(name.to_owned());
    }

    pub fn take(&mut self, Batch { read, content }: Batch) -> Progress {
        let before = self.judged.reads[read].count;
        match content {
            Content::Objects(items) => self.objects(read, &items),
            Content::Kubelet { node, bodies } => {
                for body in bodies {
                    self.dispatch(Channel::Reply(read), &Record::of_kubelet(&node, body));
                }
            }
            Content::Metrics(samples) => {
                for sample in samples {
                    self.dispatch(Channel::Reply(read), &Record::of_metrics(sample));
                }
            }
            Content::Helm(record) => self.release(read, record, None),
            Content::Failure(failure) => self.fail(read, failure),
            Content::OutOfScope => {
                self.judged.reads[read].coverage.limits.insert(Limit::Off(Off::Scope));
            }
            Content::OtherKinds(kinds) => self.judged.reads[read].other_kinds = kinds,
            Content::End => {
                self.judged.reads[read].ended = true;
                if self.plan.reads[read] == Read::nodes() {
                    self.judged.possible_moves = Some(self.judged.model.possible_moves());
                }
                return Progress::Read {};
            }
        }
        Progress::Judged { objects: self.judged.reads[read].count - before }
    }

    pub fn finish(mut self) -> Judged {
        if self.judged.reads.iter().all(|read| read.ended) {
            let blank = self.blank_namespaces.iter();
            self.judged.gaps.extend(blank.map(|name| blank_namespace(name, &self.judged.alone)));
        }
        for read in self.judged.reads.iter_mut().filter(|read| !read.ended) {
            read.coverage.failures.add(Failure::cut_short(), None);
        }
        self.judged.model.form_pools(&self.plan.options.upgrade);
        self.judged.settle_addons();
        self.judged
    }

    fn fail(&mut self, read: ReadId, failure: Failure) {
        let switch = self.plan.reads[read].switches().first().copied();
        self.judged.reads[read].coverage.failures.add(failure, switch);
    }

    fn objects(&mut self, read: ReadId, items: &[Bytes]) {
        let plan = Arc::clone(&self.plan);
        let Read::List(Listing { kind, .. }) = &plan.reads[read] else { return };
        // Only a pod of the same list has been to the same consumers.
        if kind.is_core("Pod") && self.pod_list.replace(read) != Some(read) {
            self.repeats = Repeats::default();
        }
        for item in items {
            self.judged.reads[read].count += 1;
            let pod = if kind.is_core("Pod") { self.repeats.parse(item) } else { None };
            match pod.map_or_else(|| parse_object(item).map(|body| (body, false)), Ok) {
                Ok((body, repeats_spec)) => {
                    let record = if repeats_spec {
                        let owner_label = plan.options.owner_label.as_deref();
                        self.observed(Record::repeated_pod(kind, body, owner_label))
                    } else {
                        self.record(kind, body, Origin::Live, None)
                    };
                    self.dispatch(Channel::Reply(read), &record);
                    if kind.is_core("Pod") {
                        self.repeats.previous = Some(record);
                    }
                }
                Err(cause) => self.undecodable(read, kind, item, &cause),
            }
        }
    }

    /// A gap for those alone who would have looked in the object's namespace.
    fn undecodable(&mut self, read: ReadId, kind: &Kind, item: &[u8], cause: &str) {
        let failure = Failure::of_object(kind, item, cause);
        log::info!("{}", failure.detail);
        let namespace = ObjectName::of(item).and_then(|name| name.namespace);
        let may_hold = |listing: &Listing| {
            listing.namespace.is_none() || namespace.is_none() || listing.namespace == namespace
        };
        let recipients = self.recipients.of(&self.plan, Channel::Reply(read));
        let (needy, others): (Vec<_>, Vec<_>) = recipients
            .iter()
            .filter(|it| it.forms.live)
            .partition(|it| it.listings.as_ref().is_none_or(|all| all.iter().any(may_hold)));
        if others.is_empty() {
            return self.fail(read, failure);
        }
        let switch = self.plan.reads[read].switches().first().copied();
        for recipient in needy {
            self.judged.subscriptions[recipient.subscription].failures.add(failure.clone(), switch);
        }
    }

    fn release(&mut self, read: ReadId, record: HelmRecord, at: Option<&Location>) {
        let HelmRecord { release, objects } = record;
        self.judged.reads[read].count += 1;
        self.blank_namespaces.remove(&release.namespace);
        self.judged.model.observe_release(&release);
        let record = at.into_iter().fold(Record::of_release(&release), Record::at);
        self.dispatch(Channel::Reply(read), &record);
        for (template, body) in objects {
            let kind = Kind::of(
                body.text("apiVersion").unwrap_or_default(),
                body.text("kind").unwrap_or_default(),
            );
            let origin = Origin::Helm { release: Arc::clone(&release), template };
            let record = self.record(&kind, body, origin, at);
            self.dispatch(Channel::Helm(kind), &record);
        }
    }

    /// Makes the record of an object, and lets the model see it.
    fn record(
        &mut self,
        kind: &Kind,
        body: Value,
        origin: Origin,
        at: Option<&Location>,
    ) -> Record {
        let record = Record::object(kind, body, origin, self.plan.options.owner_label.as_deref());
        self.observed(at.into_iter().fold(record, Record::at))
    }

    fn observed(&mut self, record: Record) -> Record {
        let Record { body, place, .. } = &record;
        if let Some(namespace) = body.namespace().filter(|_| place.origin == Origin::Live) {
            self.blank_namespaces.remove(namespace);
        }
        if place.location.as_ref().is_none_or(|at| at.build != Build::Source) {
            self.judged.model.observe(&record);
        }
        record
    }

    /// The one way by which a record reaches the checks.
    fn dispatch(&mut self, channel: Channel, record: &Record) {
        let recipients = self.recipients.of(&self.plan, channel);
        let (last_applied, twin) = (OnceCell::new(), self.repeats.twin_of(record));
        for recipient in recipients.iter().filter(|recipient| recipient.wants(record)) {
            let (record, twin) = match recipient.forms {
                Origins::LAST_APPLIED => match last_applied.get_or_init(|| record.last_applied()) {
                    Some(applied) => (applied, None),
                    None => continue,
                },
                _ => (record, twin.filter(|_| recipient.wants_by_namespace_alone())),
            };
            self.judged.show(recipient, record, twin, &self.described);
        }
    }
}

fn blank_namespace(name: &str, files: &Option<Arc<Files>>) -> Gap {
    let (source, detail, remedy) = match files {
        Some(_) => ("file", format!("the files hold no object in {name}"), "check `--namespace`"),
        None => (
            "namespaces",
            format!("the namespace {name} showed no object, not even its default ServiceAccount"),
            "check `--namespace`, and that you may list serviceaccounts there",
        ),
    };
    let (source, remedy) = (source.to_owned(), remedy.to_owned());
    Failure { source, reason: Reason::NotFound, detail, remedy }.into_gap()
}
