//! From the checks that apply to the fewest reads that serve them all.

use std::{
    collections::{BTreeMap, BTreeSet},
    fmt,
    sync::Arc,
};

use super::ScanOptions;
use crate::{
    Checks,
    check::{AddonCondition, Case, Check, Origins, cel::Expression},
    evidence::{Input, Kind, Listing, Manifests, Read, Switch, views},
    model::{Model, Part},
    report::Phase,
    source::ReadId,
    table::{addons::Catalog, apis},
    version::Window,
};

/// A kubelet may be this many minors behind the API server.
const KUBELET_LAG: i16 = 3;

const LIVE_OR_FILE: Origins = Origins { file: true, ..Origins::LIVE };
/// The parts of the model that show add-ons. Helm's records add to them where a check reads those.
const INVENTORY: [(&str, Origins); 8] = [
    ("workloads", LIVE_OR_FILE),
    ("cron-jobs", LIVE_OR_FILE),
    ("addon-traces", LIVE_OR_FILE),
    ("chart-pins", Origins::FILE),
    ("services", Origins::LIVE),
    ("webhooks", LIVE_OR_FILE),
    ("crds", Origins::LIVE),
    ("addon-api-use", LIVE_OR_FILE),
];

pub struct Plan {
    pub window: Window,
    pub options: ScanOptions,
    pub checks: Vec<PlannedCheck>,
    pub addons: Catalog,
    /// Those of the failures that this upgrade could bring.
    pub addon_conditions: Vec<AddonCondition>,
    pub subscriptions: Vec<Subscription>,
    /// What is really read. A [`ReadId`] is an index in this list.
    pub reads: Vec<Read>,
    readings: BTreeMap<Read, Reading>,
}

pub struct PlannedCheck {
    pub check: Arc<Check>,
    pub selected: bool,
    /// The indexes of the cases that can bear on this upgrade.
    pub cases: Vec<usize>,
}

/// An input, and all that wait for its documents.
pub struct Subscription {
    pub input: Input,
    pub reads: Vec<Read>,
    pub consumers: Vec<Consumer>,
}

pub struct Consumer {
    pub role: Role,
    pub origins: Origins,
}

/// `check` is an index in [`Plan::checks`].
#[derive(PartialEq)]
pub enum Role {
    Case {
        check: usize,
        index: usize,
    },
    Fact {
        check: usize,
        name: String,
    },
    Model(&'static Part),
    /// An index in [`Plan::addon_conditions`].
    AddonCondition(usize),
    Nothing,
}

/// How a read that is wanted gets done.
#[derive(Clone, Copy, PartialEq)]
pub enum Reading {
    Via(ReadId),
    Off(Off),
}

/// The user's choice that keeps something from being read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Off {
    Without(Switch),
    Scope,
}

impl fmt::Display for Off {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Without(switch) => write!(f, "`--without {switch}`"),
            Self::Scope => f.write_str("`--namespace`"),
        }
    }
}

impl PlannedCheck {
    pub fn cases(&self) -> impl Iterator<Item = (usize, &Case)> {
        self.cases.iter().map(|&index| (index, &self.check.cases[index]))
    }
}

impl Subscription {
    pub fn origins(&self) -> Origins {
        self.consumers.iter().fold(Origins::default(), |all, consumer| all.or(consumer.origins))
    }

    /// Which objects of Helm's manifests it wants.
    pub fn in_helm(&self) -> Manifests {
        if self.origins().helm { self.input.manifests() } else { Manifests::None }
    }

    /// The objects of Helm's manifests that it wants whole.
    pub fn listings_in_helm(&self) -> impl Iterator<Item = &Listing> {
        let reads = if self.in_helm() == Manifests::Listed { &self.reads[..] } else { &[] };
        reads.iter().filter_map(Read::listing)
    }

    /// The reads that bring these forms of the input, as those it rests on and those that add
    /// to it. Helm's manifests only add to live objects.
    pub fn reads_for(&self, origins: Origins) -> (&[Read], &[Read]) {
        static HELM: [Read; 2] = Read::HELM;
        let manifests: &[Read] =
            if origins.helm && self.input.manifests() != Manifests::None { &HELM } else { &[] };
        if origins.live || origins.last_applied {
            (&self.reads, manifests)
        } else {
            (manifests, &[])
        }
    }
}

impl Plan {
    pub fn new(checks: &Checks, options: &ScanOptions, window: Window) -> Self {
        let planned = |check: &Arc<Check>| PlannedCheck {
            check: Arc::clone(check),
            selected: options.selects(check),
            cases: (0..check.cases.len())
                .filter(|&index| may_bear(check, &check.cases[index], window))
                .collect(),
        };
        // Each was validated when its file was loaded.
        let conditions = checks.addons.iter().flat_map(AddonCondition::all_of).flatten();
        let is_ahead =
            |it: &AddonCondition| (window.from.plus(1)..=window.target).contains(&it.failure.from);
        let mut plan = Self {
            window,
            options: options.clone(),
            checks: checks.iter().map(planned).collect(),
            addons: checks.addons.clone(),
            addon_conditions: conditions.filter(is_ahead).collect(),
            subscriptions: Vec::new(),
            reads: Vec::new(),
            readings: BTreeMap::new(),
        };
        plan.subscriptions = plan.subscriptions();
        plan.choose_reads(plan.wanted());
        plan
    }

    /// What is evaluated on each document for a consumer.
    pub fn condition(&self, role: &Role) -> Option<&Expression> {
        match role {
            Role::Case { check, index } => {
                self.checks[*check].check.cases[*index].condition.as_ref()
            }
            Role::Fact { check, name } => Some(&self.checks[*check].check.facts[name].collect),
            Role::AddonCondition(index) => Some(&self.addon_conditions[*index].test),
            Role::Model(_) | Role::Nothing => None,
        }
    }

    /// None for a read that nothing asked for.
    pub fn reading_of(&self, read: &Read) -> Option<Reading> {
        self.readings.get(read).copied()
    }

    /// What shows which distribution a cluster is, where its version does not.
    pub fn distribution_reads(&self) -> Vec<Read> {
        views::system_config_maps(self.window).into_iter().chain([Read::nodes()]).collect()
    }

    fn subscriptions(&self) -> Vec<Subscription> {
        let mut subscriptions: Vec<Subscription> = Vec::new();
        let mut add = |input: &Input, consumer: Consumer| {
            let known = subscriptions.iter().position(|subscription| subscription.input == *input);
            let place = known.unwrap_or_else(|| {
                let reads = match input.view() {
                    Some(view) if *view == views::ADDON_API_USE => views::addon_reads(&self.addons),
                    _ => input.reads(self.window),
                };
                subscriptions.push(Subscription {
                    input: input.clone(),
                    reads,
                    consumers: Vec::new(),
                });
                subscriptions.len() - 1
            });
            let consumers = &mut subscriptions[place].consumers;
            match consumers.iter_mut().find(|known| known.role == consumer.role) {
                Some(known) => known.origins = known.origins.or(consumer.origins),
                None => consumers.push(consumer),
            }
        };
        for (check, planned) in
            self.checks.iter().enumerate().filter(|(_, planned)| planned.selected)
        {
            for (index, case) in planned.cases() {
                let origins = case.origins();
                for input in case.reads.iter().filter(|_| case.condition.is_some()) {
                    add(input, Consumer { role: Role::Case { check, index }, origins });
                }
                for (reads, origins) in [(&case.reads, origins), (&case.needs, Origins::LIVE)] {
                    for part in &reads.parts {
                        for input in part.inputs() {
                            add(&input, Consumer { role: Role::Model(part), origins });
                        }
                    }
                }
                // Where its pods run tells whether a workload makes a move.
                if let Some(part) = Part::named("pods").filter(|_| case.on_move.is_some()) {
                    for input in part.inputs() {
                        add(&input, Consumer { role: Role::Model(part), origins: Origins::LIVE });
                    }
                }
                // A case with a `match` is shown nothing of what it `needs`, but it must be read.
                for input in case.needs.iter().filter(|_| case.condition.is_some()) {
                    add(input, Consumer { role: Role::Nothing, origins: Origins::LIVE });
                }
                for (name, fact, _) in planned.check.facts_of(case) {
                    for input in fact.reads.iter() {
                        let role = Role::Fact { check, name: name.to_owned() };
                        add(input, Consumer { role, origins: Origins::LIVE });
                    }
                }
            }
        }
        if self.lists_addons() {
            for (name, origins) in INVENTORY {
                for part in Part::named(name).into_iter() {
                    part.inputs()
                        .for_each(|it| add(&it, Consumer { role: Role::Model(part), origins }));
                }
            }
            for (index, condition) in self.addon_conditions.iter().enumerate() {
                for input in condition.reads.iter() {
                    add(
                        input,
                        Consumer { role: Role::AddonCondition(index), origins: LIVE_OR_FILE },
                    );
                }
            }
        }
        subscriptions
    }

    /// The add-ons and the route are in every report, unless `--only` asks to read less of a cluster.
    fn lists_addons(&self) -> bool {
        let needs_them = |it: &PlannedCheck| {
            it.selected
                && it.cases().any(|(_, case)| {
                    case.reads.has_part("addons") || case.reads.has_part("addon-api-use")
                })
        };
        self.options.only.is_empty()
            || self.options.is_offline
            || self.checks.iter().any(needs_them)
    }

    /// The checks' reads, and those that name owners, teams, nodes and the distribution.
    fn wanted(&self) -> BTreeSet<Read> {
        let mut wanted = BTreeSet::from_iter(self.distribution_reads());
        for subscription in &self.subscriptions {
            let (primary, additional) = subscription.reads_for(subscription.origins());
            wanted.extend(primary.iter().chain(additional).cloned());
        }
        let pods = wanted.iter().filter_map(|read| match read {
            Read::List(listing) if listing.kind.is_core("Pod") => Some(listing.namespace.clone()),
            _ => None,
        });
        let owners = |namespace: Option<String>| {
            let kinds = views::pod::workloads().filter(|kind| !kind.name.starts_with("Pod"));
            kinds.map(move |kind| {
                Read::List(Listing { namespace: namespace.clone(), ..Listing::of(kind).metadata() })
            })
        };
        wanted.extend(pods.flat_map(owners).collect::<Vec<_>>());
        // Every namespace has a ServiceAccount, so one that shows none may not exist.
        if !self.options.namespaces.is_empty() {
            wanted.insert(Read::List(Listing::of(Kind::core("ServiceAccount")).metadata()));
        }
        if wanted.contains(&Read::ServerMetrics) && self.off(&Read::ServerMetrics).is_none() {
            wanted.extend(Model::api_servers_read(self.window));
        }
        if self.options.owner_label.is_some() {
            wanted.insert(Read::List(Listing::of(Kind::core("Namespace")).metadata()));
        }
        wanted
    }

    fn choose_reads(&mut self, wanted: BTreeSet<Read>) {
        let on: Vec<&Read> = wanted.iter().filter(|read| self.off(read).is_none()).collect();
        let covers = |wide: &Read, narrow: &Read| match (wide, narrow) {
            (Read::List(wide), Read::List(narrow)) => wide.covers(narrow),
            _ => wide == narrow,
        };
        let is_widest = |read: &&Read| !on.iter().any(|other| other != read && covers(other, read));
        self.reads = on.iter().copied().filter(is_widest).cloned().collect();
        for read in &wanted {
            let via = || self.reads.iter().position(|wide| covers(wide, read)).map(Reading::Via);
            self.readings
                .extend(self.off(read).map(Reading::Off).or_else(via).map(|it| (read.clone(), it)));
        }
    }

    fn off(&self, read: &Read) -> Option<Off> {
        let ScanOptions { without, namespaces, .. } = &self.options;
        let is_outside = match read {
            Read::List(listing) => {
                apis::is_cluster_scoped(&listing.kind)
                    || listing.namespace.as_ref().is_some_and(|name| !namespaces.contains(name))
            }
            Read::Helm(_) => false,
            Read::ServerMetrics | Read::KubeletConfig | Read::KubeletMetrics => true,
        };
        let switch = read.switches().iter().find(|switch| without.contains(switch));
        switch
            .map(|switch| Off::Without(*switch))
            .or((is_outside && !namespaces.is_empty()).then_some(Off::Scope))
    }
}

/// The nodes are not read yet, so a kubelet is taken to be as old as it may be.
fn may_bear(check: &Check, case: &Case, window: Window) -> bool {
    let lag = if case.phase() == Phase::Nodes { KUBELET_LAG } else { 0 };
    let window = Window { from: window.from.plus(-lag), ..window };
    check.worst(case, window).is_some()
}
