//! Once everything is read: how each check ended, and the report that they make together.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, BTreeSet},
};

use serde_json::{Map, Value};

use super::{
    failures::{Failures, Gaps},
    fold::{Folded, Folder, Globals},
    ignores::{self, Lineages},
    judge::{CheckState, Judged},
    plan::{Off, PlannedCheck},
    standing::Standing,
};
use crate::{
    check::{Case, Check, Firmness, Hit, weigh},
    evidence::{Cluster, Place, Read},
    report::{CheckResult, ClusterReport, FileCounts, Finding, Gap, Outcome, Phase, Severity},
    table::releases,
    version::{CONFIRMED_THROUGH, KNOWS_THROUGH, Version},
};

pub fn assess(judged: Judged) -> ClusterReport {
    let cluster = &judged.cluster;
    let mut report = ClusterReport {
        version: Version::shown(&cluster.version),
        target: Some(cluster.window.target),
        provisional: cluster.window.target > CONFIRMED_THROUGH,
        distribution: cluster.distribution.map(|distribution| distribution.to_string()),
        end_of_life: releases::end_of_life(cluster.window.from),
        objects: counts(&judged),
        files: judged.plan.options.files.as_ref().map(|files| FileCounts {
            paths: files.paths.clone(),
            read: files.read,
            skipped: files.skipped,
            without_cluster: judged.alone.is_some(),
        }),
        ..ClusterReport::default()
    };
    let mut gaps = Gaps::default();
    let mut lineages = BTreeMap::new();
    for (planned, state) in judged.plan.checks.iter().zip(&judged.checks) {
        let check = &planned.check;
        let ending = if planned.selected {
            run(&judged, planned, state)
        } else {
            left_out(cluster, planned)
        };
        gaps.add(&check.id, &ending.failures);
        report.unchecked_blockers.extend(ending.unchecked_blocker.then(|| check.id.clone()));
        let mut result = ending.result(check);
        // Any check might have needed a document that could not be read.
        result.complete &= judged.file_gaps.is_empty() || !ending.applies;
        report.checks.push(result);
        report.findings.extend(ending.findings);
        lineages.extend(ending.lineages);
    }
    report.findings.sort_by_cached_key(|finding| {
        let Finding { severity, release, check, object, pool, message, id, file, line, .. } =
            finding.clone();
        (Reverse(severity), release, check, object, pool, file, line, message, id)
    });
    ignores::apply(&mut report, cluster, &lineages);
    report.gaps = gaps.into_report();
    report.gaps.extend(judged.file_gaps.iter().cloned());
    if cluster.window.target > KNOWS_THROUGH {
        report.gaps.push(Gap {
            source: "knowledge".to_owned(),
            reason: "unknown-release".to_owned(),
            detail: format!("this kubeahead knows releases up to {KNOWS_THROUGH}; beyond that, only what is announced"),
            checks: Vec::new(),
            hint: format!("update kubeahead, or pass `--target {KNOWS_THROUGH}`"),
        });
    }
    report
}

fn counts(judged: &Judged) -> BTreeMap<String, usize> {
    let mut counts = BTreeMap::new();
    for (read, state) in
        judged.plan.reads.iter().zip(&judged.reads).filter(|(_, state)| state.count > 0)
    {
        match read {
            // Two lists of one kind can overlap.
            Read::List(listing) => {
                let count = counts.entry(listing.kind.name.clone()).or_default();
                *count = state.count.max(*count);
            }
            Read::Helm(_) => *counts.entry("Helm release".to_owned()).or_default() += state.count,
            _ => {}
        }
    }
    for (kind, count) in &judged.in_files {
        *counts.entry(kind.clone()).or_default() += count;
    }
    counts
}

/// How one check ended.
#[derive(Default)]
struct Ending {
    applies: bool,
    findings: Vec<Finding>,
    lineages: BTreeMap<String, Lineages>,
    failures: Failures,
    unselected: bool,
    off: BTreeSet<Off>,
    /// The user's choices kept some case from part of what it rests on.
    switched_off: bool,
    unseen: BTreeSet<String>,
    /// The cases and views that `unseen` speaks of.
    unseen_parts: BTreeSet<String>,
    unchecked_blocker: bool,
}

impl Ending {
    fn result(&self, check: &Check) -> CheckResult {
        let outcome = if !self.findings.is_empty() {
            Outcome::Failed
        } else if !self.failures.is_empty() {
            Outcome::Error
        } else if !self.applies {
            Outcome::NotApplicable
        } else if self.unselected || self.switched_off {
            Outcome::Skipped
        } else if !self.unseen.is_empty() {
            Outcome::NotVisible
        } else {
            Outcome::Passed
        };
        let mut notes: Vec<_> = self.off.iter().map(|off| format!("limited by {off}")).collect();
        notes.extend(
            (self.unselected && self.applies)
                .then(|| "left out by `--only` or `--skip`".to_owned()),
        );
        notes.extend(self.unseen.iter().cloned());
        let mut limits: Vec<_> = self.off.iter().map(|off| off.limit()).collect();
        limits.extend((self.unselected && self.applies).then(|| "not-selected".to_owned()));
        limits.extend(self.unseen_parts.iter().map(|part| format!("not-visible:{part}")));
        let failed = outcome == Outcome::Failed;
        CheckResult {
            check: check.id.clone(),
            title: check.title.clone(),
            outcome,
            complete: notes.is_empty() && self.failures.is_empty(),
            notes,
            limits,
            why: failed.then(|| check.why.clone()),
            references: if failed { check.references.clone() } else { Vec::new() },
        }
    }
}

fn left_out(cluster: &Cluster, planned: &PlannedCheck) -> Ending {
    let worst =
        planned.cases().filter_map(|(_, case)| worst_of(cluster, &planned.check, case)).max();
    Ending {
        applies: worst.is_some(),
        unselected: true,
        unchecked_blocker: worst == Some(Severity::Blocker),
        ..Ending::default()
    }
}

fn run(judged: &Judged, planned: &PlannedCheck, state: &CheckState) -> Ending {
    let (check, cluster) = (&planned.check, &judged.cluster);
    let globals = globals(judged, check, state);
    let mut folder = Folder::new(check, cluster, &globals);
    let mut ending = Ending::default();
    for (index, case) in planned.cases() {
        let Some(worst) = worst_of(cluster, check, case) else { continue };
        if judged.is_beside_the_point(check, case) {
            continue;
        }
        let standing = Standing::of(judged, check, state, case);
        let is_sound = standing.needs.is_whole();
        let is_plain = is_sound && cluster.distribution.is_none();
        let what = format!("case {}", case.name());
        let mut fail = |cause: String| {
            ending.failures.add_evaluation(&check.id, &what, &Place::default(), &cause)
        };

        // With a fact missing, only a test that uses none can rule the case out.
        let test = case.applies.as_ref().filter(|test| {
            is_sound || !check.facts.keys().any(|name| test.mentions("facts", name))
        });
        let applies = test.map_or(Ok(true), |test| test.holds(&globals.scope())).map_err(&mut fail);
        if applies != Ok(true) || is_plain && !case.distributions.is_empty() {
            continue;
        }
        if is_sound {
            let of_cluster = case.condition.as_ref().filter(|_| case.reads.is_empty());
            let items = of_cluster
                .and_then(|condition| condition.items(&globals.scope()).map_err(&mut fail).ok());
            for item in items.into_iter().flatten() {
                folder.add(
                    index,
                    &Hit { evidence: Vec::new(), ..Hit::new(case.name(), &Place::default(), item) },
                );
            }
            state.visit_hits(index, case, |hit| folder.add(index, hit));
        }

        ending.applies = true;
        let is_limited = !standing.subjects.off.is_empty() || !standing.needs.off.is_empty();
        let is_unchecked = is_limited || standing.unseen_matters;
        ending.switched_off |= is_limited;
        ending.unchecked_blocker |= is_unchecked && worst == Severity::Blocker;
        for part in standing.parts() {
            ending.off.extend(&part.off);
            // What a switched-off case failed to read, it did not need.
            if !standing.is_switched_off() {
                ending.failures.include(&part.failures);
            }
        }
        state.case_failures.get(&index).inspect(|failures| ending.failures.include(failures));
        if !standing.unseen.is_empty() {
            let views = standing.unseen_views.iter().copied();
            ending.unseen_parts.extend(views.chain([case.name()]).map(str::to_owned));
        }
        ending.unseen.extend(standing.unseen);
    }
    let Folded { findings, lineages, failures } = folder.finish();
    ending.lineages = lineages;
    ending.findings = findings;
    ending.failures.include(&failures);
    ending
}

/// The worst that a case could find here, or none when it has no bearing.
fn worst_of(cluster: &Cluster, check: &Check, case: &Case) -> Option<Severity> {
    if !case.distributions.is_empty()
        && cluster.distribution.is_some_and(|ours| !case.distributions.contains(&ours))
    {
        return None;
    }
    let window =
        if case.phase() == Phase::Nodes { cluster.kubelet_window(None) } else { cluster.window };
    weigh(&check.stages(case), window, case.terms(Firmness::Current, false))
        .map(|weight| weight.severity)
}

fn globals(judged: &Judged, check: &Check, state: &CheckState) -> Globals {
    let (mut facts, mut known) = (Map::new(), Map::new());
    for (name, fact) in &check.facts {
        facts.insert(name.clone(), state.fact(name));
        known.insert(name.clone(), judged.fact(state, name, fact).is_whole().into());
    }
    Globals {
        cluster: judged.cluster.describe(),
        facts: Value::Object(facts),
        known: Value::Object(known),
    }
}
