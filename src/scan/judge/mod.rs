//! Shows each delivered object to the checks that wait for it, and keeps only what they extract.

mod files;
mod siblings;
mod state;
mod taps;

use std::{cell::OnceCell, collections::BTreeMap, sync::Arc};

use bytes::Bytes;
use jiff::Timestamp;
use serde_json::Value;

pub use self::state::CheckState;
use self::{
    siblings::{Asker, Siblings},
    taps::Taps,
};
use super::{
    failures::Failures,
    plan::{Consumer, Plan, Role},
};
use crate::{
    Progress,
    check::{Origins, cel::Scope, joins::Join},
    evidence::{
        Cluster, Document, FieldTrees, Identity, Json, Kind, Listing, Location, Origin, Place,
        Read, Record,
    },
    report::Gap,
    source::{ApiServer, Batch, Content, Failure, HelmRecord, ReadId, files::Files},
};

pub struct Judge {
    plan: Arc<Plan>,
    taps: Arc<Taps>,
    /// `cluster`, as conditions see it while reading.
    described: Arc<Value>,
    joins: Vec<Option<Box<dyn Join>>>,
    siblings: Siblings,
    trees: FieldTrees,
    judged: Judged,
}

/// All that is left once every object has been dropped.
pub struct Judged {
    pub plan: Arc<Plan>,
    pub cluster: Cluster,
    /// These three are in the order of the plan's lists.
    pub reads: Vec<ReadState>,
    pub watches: Vec<WatchState>,
    pub checks: Vec<CheckState>,
    /// The files, where they take the place of a cluster.
    pub alone: Option<Arc<Files>>,
    /// How many objects of each kind the files hold.
    pub in_files: BTreeMap<String, usize>,
    pub file_gaps: Vec<Gap>,
}

#[derive(Default)]
pub struct ReadState {
    pub count: usize,
    pub ended: bool,
    pub out_of_scope: bool,
    pub failures: Failures,
}

#[derive(Default)]
pub struct WatchState {
    /// The forms in which a document was seen.
    pub seen: Origins,
    pub failures: Failures,
}

impl Judge {
    pub fn new(plan: Plan, server: &ApiServer, now: Timestamp) -> Self {
        let plan = Arc::new(plan);
        let cluster = Cluster::new(&server.version, &server.groups, plan.window, now);
        Self {
            taps: Arc::new(Taps::new(&plan)),
            described: Arc::new(cluster.describe_early()),
            joins: plan
                .checks
                .iter()
                .map(|planned| {
                    planned.check.join.filter(|_| planned.selected).map(|join| (join.start)())
                })
                .collect(),
            siblings: Siblings::default(),
            trees: FieldTrees::default(),
            judged: Judged {
                reads: plan.reads.iter().map(|_| ReadState::default()).collect(),
                watches: plan.watches.iter().map(|_| WatchState::default()).collect(),
                checks: plan.checks.iter().map(|_| CheckState::default()).collect(),
                plan: Arc::clone(&plan),
                cluster,
                alone: None,
                in_files: BTreeMap::new(),
                file_gaps: Vec::new(),
            },
            plan,
        }
    }

    pub fn plan(&self) -> &Plan {
        &self.plan
    }

    pub fn take(&mut self, Batch { read, content }: Batch) -> Progress {
        let before = self.judged.reads[read].count;
        match content {
            Content::Objects(items) => self.objects(read, &items),
            Content::Kubelet { node, bodies } => {
                bodies
                    .into_iter()
                    .for_each(|body| self.delivered(read, &Record::of_kubelet(&node, body)));
            }
            Content::Metrics(samples) => samples
                .into_iter()
                .for_each(|sample| self.delivered(read, &Record::of_metrics(sample))),
            Content::Helm(record) => self.release(read, record, None),
            Content::Failure(failure) => self.fail(read, failure),
            Content::OutOfScope => self.judged.reads[read].out_of_scope = true,
            Content::End => {
                self.judged.reads[read].ended = true;
                return Progress::Read {};
            }
        }
        Progress::Judged { objects: self.judged.reads[read].count - before }
    }

    pub fn finish(mut self) -> Judged {
        for (state, join) in self.judged.checks.iter_mut().zip(self.joins) {
            state.joined = join.map(|join| join.conclude(&self.judged.cluster)).unwrap_or_default();
        }
        self.judged
    }

    fn fail(&mut self, read: ReadId, failure: Failure) {
        self.judged.reads[read]
            .failures
            .add(failure, self.plan.reads[read].switches().first().copied());
    }

    fn objects(&mut self, read: ReadId, items: &[Bytes]) {
        let plan = Arc::clone(&self.plan);
        let Read::List(Listing { kind, .. }) = &plan.reads[read] else { return };
        for item in items {
            self.judged.reads[read].count += 1;
            match self.trees.parse_object(item) {
                Ok(body) => {
                    let record = Record::object(
                        kind,
                        body,
                        Origin::Live,
                        plan.options.owner_label.as_deref(),
                    );
                    self.judged.cluster.observe(&record);
                    self.siblings.begin(&record);
                    self.delivered(read, &record);
                    self.siblings.end(record);
                }
                Err(cause) => self.undecodable(read, kind, item, &cause),
            }
        }
    }

    /// A gap for those alone who would have looked in the object's namespace.
    fn undecodable(&mut self, read: ReadId, kind: &Kind, item: &[u8], cause: &str) {
        let failure = Failure::of_object(kind, item, cause);
        log::info!("{}", failure.detail);
        let identity = Identity::of(item);
        let namespace = identity.as_ref().and_then(|identity| identity.namespace.as_deref());
        let taps = Arc::clone(&self.taps);
        let (needy, others): (Vec<_>, Vec<_>) = taps.by_read[read].iter().partition(|tap| {
            let wanted = tap.filter.as_ref().and_then(|listing| listing.namespace.as_deref());
            wanted.zip(namespace).is_none_or(|(wanted, found)| wanted == found)
        });
        if others.is_empty() {
            return self.fail(read, failure);
        }
        let switch = self.plan.reads[read].switches().first().copied();
        for tap in needy {
            self.judged.watches[tap.watch].failures.add(failure.clone(), switch);
        }
    }

    fn release(&mut self, read: ReadId, record: HelmRecord, at: Option<&Location>) {
        let HelmRecord { release, objects } = record;
        let locate = |record: Record| at.into_iter().fold(record, Record::at);
        self.judged.reads[read].count += 1;
        self.delivered(read, &locate(Record::of_release(&release)));
        let taps = Arc::clone(&self.taps);
        for (template, body) in objects {
            let kind = Kind::of(
                body.text("apiVersion").unwrap_or_default(),
                body.text("kind").unwrap_or_default(),
            );
            let origin = Origin::Helm { release: Arc::clone(&release), template };
            let record = locate(Record::object(
                &kind,
                body,
                origin,
                self.plan.options.owner_label.as_deref(),
            ));
            self.judged.cluster.observe_ignore(&record);
            for tap in
                taps.by_manifest_kind.get(&kind).into_iter().flatten().chain(&taps.any_manifest)
            {
                if tap.passes(&record) {
                    self.show(tap.watch, &record, |origins| origins.helm);
                }
            }
        }
    }

    fn delivered(&mut self, read: ReadId, record: &Record) {
        let taps = Arc::clone(&self.taps);
        let mut applied = None;
        for tap in taps.by_read[read].iter().filter(|tap| tap.passes(record)) {
            self.show(tap.watch, record, |origins| origins.live);
            if self.plan.watches[tap.watch]
                .consumers
                .iter()
                .any(|consumer| consumer.origins.last_applied)
                && let Some(applied) = applied.get_or_insert_with(|| record.last_applied())
            {
                self.show(tap.watch, applied, |origins| origins.last_applied);
            }
        }
    }

    /// Shows a record to those consumers of a watch that want this form of it.
    fn show(&mut self, watch: usize, record: &Record, wants: fn(Origins) -> bool) {
        let (plan, cluster) = (Arc::clone(&self.plan), Arc::clone(&self.described));
        let watched = &plan.watches[watch];
        let documents = watched.subject.documents(record, plan.window).unwrap_or_else(|cause| {
            let detail = format!("{}: {cause}", record.place.evidence(None).detail);
            self.judged.watches[watch]
                .failures
                .add(Failure::undecodable(&watched.subject.to_string(), detail), None);
            Vec::new()
        });
        let origin = Value::from(record.place.origin.name());
        if !documents.is_empty() {
            let forms = [Origins::LIVE, Origins::HELM, Origins::FILE].into_iter();
            let seen = &mut self.judged.watches[watch].seen;
            *seen = forms.filter(|form| wants(*form)).fold(*seen, Origins::or);
        }
        let is_live = record.place.origin == Origin::Live;
        if let Some(index) = watched.subject.view().and_then(|view| view.index).filter(|_| is_live)
        {
            index(&mut self.judged.cluster, record);
        }
        let is_comparable = is_live && watched.subject.binds_by_shape();
        let place = OnceCell::new();
        for document in &documents {
            let scope = Scope::new()
                .with("object", &record.body)
                .with("cluster", &cluster)
                .with("origin", &origin)
                .with_document(document);
            let shown = Shown { record, place: &place, document, scope: &scope };
            let consumers = watched.consumers.iter().enumerate();
            for (index, consumer) in consumers.filter(|(_, consumer)| wants(consumer.origins)) {
                self.consume(&plan, consumer, is_comparable.then_some((watch, index)), shown);
            }
        }
    }

    fn consume(&mut self, plan: &Plan, consumer: &Consumer, asker: Option<Asker>, shown: Shown) {
        let Shown { record, document, scope, .. } = shown;
        let check = &plan.checks[consumer.check].check;
        let state = &mut self.judged.checks[consumer.check];
        match &consumer.role {
            Role::Case(index) => {
                let case = &check.cases[*index];
                let Some(condition) = &case.condition else { return };
                let kept = self.siblings.items(asker, condition, scope).and_then(|items| {
                    items.iter().try_for_each(|item| state.keep(*index, case, shown, item))
                });
                if let Err(cause) = kept {
                    let what = format!("case {}", case.name());
                    let failures = state.case_failures.entry(*index).or_default();
                    failures.add_evaluation(&check.id, &what, &record.place, &cause);
                }
            }
            Role::Fact(name) => match self.siblings.items(asker, &check.facts[name].collect, scope)
            {
                Ok(items) if items.is_empty() => {}
                Ok(items) => {
                    let values = state.facts.entry(name.clone()).or_default();
                    values.extend(items.iter().map(Value::to_string));
                }
                Err(cause) => {
                    let what = format!("fact {name}");
                    let failures = state.fact_failures.entry(name.clone()).or_default();
                    failures.add_evaluation(&check.id, &what, &record.place, &cause);
                }
            },
            Role::Join => {
                if let Some(join) = &mut self.joins[consumer.check] {
                    join.observe(record, document, &self.judged.cluster);
                }
            }
        }
    }
}

/// One document, as each of its consumers sees it.
#[derive(Clone, Copy)]
struct Shown<'a, 'v> {
    record: &'a Record,
    /// The record's place, made once for all that keep it.
    place: &'a OnceCell<Arc<Place>>,
    document: &'a Document<'v>,
    scope: &'a Scope<'v>,
}
