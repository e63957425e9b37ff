//! How much of what a case looks at was really read. This is where a failed read is kept from
//! becoming a pass, and a half-read fact from becoming a false alarm.

use std::collections::BTreeSet;

use super::{
    failures::Failures,
    judge::{CheckState, Judged},
    plan::{self, Off, Route},
};
use crate::{
    check::{Case, Check, Fact, Origins},
    evidence::{Distribution, Manifests, Read, Subject},
    report::Phase,
    source::Failure,
};

const NOT_IN_FILES: &str = "the files don't hold what they need: scan the cluster, and pass the \
                            files with `--with`";
const NO_WRITERS: &str = "the dump does not say who wrote each object: add `--show-managed-fields`";

/// What kept some reads from being whole.
#[derive(Default)]
pub struct Shortfall {
    pub failures: Failures,
    pub off: BTreeSet<Off>,
    /// At least one of the reads was tried.
    tried: bool,
    /// With no cluster: the files don't hold all that it would have answered.
    unheld: bool,
}

impl Shortfall {
    pub fn is_none(&self) -> bool {
        self.failures.is_empty() && self.off.is_empty()
    }

    /// Whether what was not seen can be taken not to exist.
    pub fn is_whole(&self) -> bool {
        self.is_none() && !self.unheld
    }

    fn include(&mut self, other: Self) {
        self.failures.include(&other.failures);
        self.off.extend(other.off);
        self.tried |= other.tried;
        self.unheld |= other.unheld;
    }
}

#[derive(Default)]
pub struct Standing {
    /// Of what the case looks at. Its hits stand even so.
    pub subjects: Shortfall,
    /// Of what the case compares with. Without all of it, a hit may be a false alarm.
    pub needs: Shortfall,
    /// Of what only adds to the picture.
    pub extras: Shortfall,
    /// For each subject that no API showed, how to see it.
    pub unseen: BTreeSet<String>,
    /// The views among those subjects.
    pub unseen_views: Vec<&'static str>,
    /// Some of what is unseen is the user's to mend, not the provider's.
    pub unseen_matters: bool,
}

impl Standing {
    pub fn of(judged: &Judged, check: &Check, state: &CheckState, case: &Case) -> Self {
        let mut standing = Self::default();
        let (mut any_seen, mut unheld) = (false, None);
        for subject in case.reads.iter() {
            let (primary, additional, seen) = judged.subject(subject, case.origins());
            if let Some(view) = subject.view().filter(|_| !seen && primary.is_none()) {
                let is_providers = view.of_control_plane
                    && judged.cluster.distribution.is_some_and(Distribution::runs_control_plane);
                let note = view.when_unseen.map(|note| {
                    if is_providers { "the provider runs the control plane" } else { note }
                });
                standing.unseen.extend(note.map(str::to_owned));
                standing.unseen_views.extend(note.and(Some(view.name)));
                standing.unseen_matters |= note.is_some() && !is_providers;
            }
            any_seen |= seen;
            unheld = unheld.or(judged.unheld(subject, case, &primary, seen));
            standing.subjects.include(primary);
            standing.extras.include(additional);
        }
        if let Some(note) = &case.when_unseen
            && (!any_seen && standing.subjects.is_none() || !standing.unseen.is_empty())
        {
            let is_hosted =
                judged.cluster.distribution.is_some_and(Distribution::runs_control_plane);
            standing.unseen_matters |= standing.unseen.is_empty();
            standing.unseen_matters &= !(is_hosted && case.of_control_plane);
            standing.unseen = BTreeSet::from([note.trim().to_owned()]);
        }
        for subject in case.needs.iter() {
            standing.needs.include(judged.subject(subject, Origins::LIVE).0);
        }
        for (name, fact, required) in check.facts_of(case) {
            let part = if required { &mut standing.needs } else { &mut standing.extras };
            part.include(judged.fact(state, name, fact));
        }
        // Without the kubelets' versions, a break that lies ahead of them could pass for an old one.
        let is_dated = check.stages(case).iter().any(|stage| stage.release.is_some());
        if case.phase() == Phase::Nodes && is_dated || case.uses_nodes() {
            standing.extras.include(judged.shortfall(&[plan::nodes()]));
        }
        if !case.distributions.is_empty() && judged.cluster.distribution.is_none() {
            standing.needs.include(judged.shortfall(&judged.plan.distribution_reads()));
        }
        if judged.alone.is_some() {
            let unheld = unheld.or(standing.needs.unheld.then_some(NOT_IN_FILES));
            standing.unseen_matters |= unheld.is_some();
            // One note for all, or the report would be mostly notes.
            let note = unheld.or((!standing.unseen.is_empty()).then_some(NOT_IN_FILES));
            standing.unseen = note.map(str::to_owned).into_iter().collect();
        }
        standing
    }

    /// The user's choices left the case nothing to go on.
    pub fn is_switched_off(&self) -> bool {
        !self.needs.off.is_empty() || !self.subjects.tried && !self.subjects.off.is_empty()
    }

    pub fn parts(&self) -> [&Shortfall; 3] {
        [&self.subjects, &self.needs, &self.extras]
    }
}

impl Judged {
    /// Among manifests alone, a check that has judged some has answered for them. Its cases about
    /// the state of a cluster then have no bearing.
    pub fn is_beside_the_point(&self, check: &Check, case: &Case) -> bool {
        let has_manifests = |case: &Case| {
            let saw =
                |subject| !Subject::is_in_files(subject) && self.subject(subject, Origins::FILE).2;
            case.origins().file && case.reads.iter().any(saw)
        };
        self.alone.as_ref().is_some_and(|files| !files.holdings.has_dump())
            && !case.origins().file
            && !case.reads.iter().any(|subject| subject.is_in_files() || subject.is_in_audit_logs())
            && check.cases.iter().any(has_manifests)
    }

    /// With no cluster: why the files say nothing about a subject, where they don't.
    fn unheld(
        &self,
        subject: &Subject,
        case: &Case,
        reads: &Shortfall,
        seen: bool,
    ) -> Option<&'static str> {
        let holdings = &self.alone.as_ref()?.holdings;
        let is_of_writers = subject.view().is_some_and(|view| view.name.ends_with("api-use"));
        if seen && is_of_writers && case.origins().live && !holdings.has_managed_fields {
            return Some(NO_WRITERS);
        }
        (reads.unheld && !seen).then_some(NOT_IN_FILES)
    }

    pub fn fact(&self, state: &CheckState, name: &str, fact: &Fact) -> Shortfall {
        let mut shortfall = Shortfall {
            failures: state.fact_failures.get(name).cloned().unwrap_or_default(),
            ..Shortfall::default()
        };
        fact.reads
            .iter()
            .for_each(|subject| shortfall.include(self.subject(subject, Origins::LIVE).0));
        shortfall
    }

    /// The shortfall of a subject's own reads, that of the reads that add to it, and whether any
    /// document was seen.
    fn subject(&self, subject: &Subject, origins: Origins) -> (Shortfall, Shortfall, bool) {
        let mut watches = self.plan.watches.iter().zip(&self.watches);
        let Some((watch, state)) = watches.find(|(watch, _)| watch.subject == *subject) else {
            return Default::default();
        };
        let (primary, additional) = watch.reads_for(origins);
        let mut shortfall = self.shortfall(primary);
        shortfall.failures.include(&state.failures);
        let seen = origins.meets(state.seen);
        // One document of a configuration is all of it, and some are never sure to show.
        let view = subject.view().filter(|view| view.in_files && view.manifests == Manifests::None);
        shortfall.unheld &= !view.is_some_and(|view| seen || view.when_unseen.is_some());
        // Callers only add to what a check sees, with or without a cluster.
        shortfall.unheld &= !subject.is_in_audit_logs();
        (shortfall, self.shortfall(additional), seen)
    }

    fn shortfall(&self, reads: &[Read]) -> Shortfall {
        let mut shortfall = Shortfall::default();
        for read in reads {
            let state = match self.plan.route_of(read) {
                Some(Route::Via(id)) => Some(&self.reads[id]),
                Some(Route::Off(off)) => {
                    shortfall.off.insert(off);
                    continue;
                }
                None => None,
            };
            if state.is_some_and(|state| state.out_of_scope) {
                shortfall.off.insert(Off::Scope);
                continue;
            }
            shortfall.tried = true;
            shortfall.unheld |= self.alone.as_ref().is_some_and(|it| !it.holdings.answers(read));
            state.iter().for_each(|state| shortfall.failures.include(&state.failures));
            if state.is_none_or(|state| !state.ended) {
                shortfall.failures.include(&cut_short());
            }
        }
        shortfall
    }
}

fn cut_short() -> Failures {
    let mut failures = Failures::default();
    failures.add(Failure::cut_short(), None);
    failures
}
