//! Once everything is read: how each check ended, and the report that they make together.

use std::{cmp::Reverse, collections::BTreeMap};

use serde_json::{Map, Value};

use super::{
    addons,
    coverage::{self, CaseCoverage, Conclusion, Limit, PLACEMENT},
    edits::Editor,
    failures::{Failures, Gaps},
    fold::{Fold, Folded, Globals},
    ignores, images,
    judge::{CheckState, Judged},
    plan::PlannedCheck,
};
use crate::{
    check::{Case, Check, Hit},
    evidence::{Manifests, Place, Read},
    model::Model,
    report::{CheckResult, ClusterReport, FileCounts, Finding, Gap, Phase, Severity},
    route,
    simulate::Simulation,
    source::{Failure, Reason},
    version::{CONFIRMED_THROUGH, KNOWS_THROUGH, Version},
};

pub fn assess(judged: Judged) -> ClusterReport {
    let model = &judged.model;
    let simulation =
        if judged.can_simulate() { Simulation::of(model) } else { Simulation::default() };
    let mut report = ClusterReport {
        pools: simulation.pools(model),
        addons: addons::list(model),
        version: Version::shown(&model.version),
        target: Some(model.window.target),
        provisional: model.window.target > CONFIRMED_THROUGH,
        distribution: model.distribution.map(|distribution| distribution.to_string()),
        end_of_life: model.end_of_support(model.window.from),
        support: model.support(model.window.from),
        objects: counts(&judged),
        files: judged.plan.options.files.as_ref().map(|files| FileCounts {
            paths: files.paths.clone(),
            read: files.read,
            skipped: files.skipped,
            without_cluster: judged.alone.is_some(),
            has_cluster_uid: judged.alone.is_some() && files.cluster_uids().next().is_some(),
        }),
        ..ClusterReport::default()
    };
    let mut gaps = Gaps::default();
    let (mut lineages, cluster) = (BTreeMap::new(), model.describe());
    for (planned, state) in judged.plan.checks.iter().zip(&judged.checks) {
        let check = &planned.check;
        let (cases, folded) = run(&judged, &simulation, &cluster, planned, state);
        let has_findings = !folded.findings.is_empty();
        let Conclusion { outcome, notes, limits, gaps: own_gaps, is_unchecked_blocker } =
            coverage::conclude(&cases, &folded.failures, has_findings);
        gaps.add(&check.id, &own_gaps);
        report.unchecked_blockers.extend(is_unchecked_blocker.then(|| check.id.clone()));
        let has_gap = !own_gaps.is_empty() || !judged.gaps.is_empty() && !cases.is_empty();
        report.checks.push(CheckResult {
            check: check.id.clone(),
            title: check.title.clone(),
            outcome,
            complete: notes.is_empty() && !has_gap,
            notes,
            limits,
            why: has_findings.then(|| check.why.clone()),
            references: if has_findings { check.references.clone() } else { Vec::new() },
        });
        report.findings.extend(folded.findings);
        lineages.extend(folded.lineages);
    }
    if let Some(files) = judged.plan.options.files.as_ref().filter(|_| judged.alone.is_none()) {
        files.point_to_sources(&mut report.findings);
    }
    report.findings.sort_by_cached_key(|finding| {
        let Finding { severity, release, check, object, pool, message, id, file, line, .. } =
            finding.clone();
        (Reverse(severity), release, check, object, pool, file, line, message, id)
    });
    report.route = route::of(model, &report.findings);
    ignores::apply(&mut report, model, &lineages);
    report.gaps = gaps.into_report();
    report.gaps.extend(judged.gaps.iter().cloned());
    if model.window.target > KNOWS_THROUGH {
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

/// The coverage of each case that bears on this cluster, and the findings of them all.
fn run(
    judged: &Judged,
    simulation: &Simulation,
    cluster: &Value,
    planned: &PlannedCheck,
    state: &CheckState,
) -> (Vec<CaseCoverage>, Folded) {
    let (check, model) = (&planned.check, &judged.model);
    let globals = globals(judged, cluster, check, state);
    let editor = Editor::new(judged.plan.options.files.as_deref(), model.window);
    let mut fold = Fold::new(check, model, &globals, &editor);
    let native = check.native.filter(|_| planned.selected && !planned.cases.is_empty());
    let native_hits = native.map(|native| (native.run)(model, simulation)).unwrap_or_default();
    let mut cases = Vec::new();
    for (index, case) in planned.cases() {
        let Some(worst) = worst_of(model, check, case) else { continue };
        if !case.distributions.is_empty() && judged.is_plain()
            || planned.selected && judged.is_beside_the_point(check, case)
            || images::needs_registries(case) && !model.images.are_asked_for
        {
            continue;
        }
        let mut coverage = if planned.selected {
            CaseCoverage::of(judged, check, state, case)
        } else {
            CaseCoverage::not_selected()
        };
        if planned.selected && case.reads.has_part(PLACEMENT) && simulation.has_unknowns() {
            coverage.main.limits.insert(Limit::NotSimulated);
        }
        if planned.selected && images::needs_registries(case) {
            coverage.main.limits.extend(images::unanswered(model));
        }
        let stays = |name: &String| {
            !model.nodes.values().flat_map(|it| model.moves_of(it)).any(|it| it.step.to == *name)
        };
        if !model.nodes.is_empty() && coverage.is_sound && case.on_move.as_ref().is_some_and(stays)
        {
            continue;
        }
        coverage.could_block = worst == Severity::Blocker && !judged.is_providers(case);
        let mut faults = state.case_failures.get(&index).cloned().unwrap_or_default();
        let mut fail = |cause: String| {
            let what = format!("case {}", case.name());
            faults.add_evaluation(&check.id, &what, &Place::default(), &cause);
        };

        // With a fact missing, only a test that uses none can rule the case out.
        let test = case.applies.as_ref().filter(|test| {
            coverage.is_sound || !check.facts.keys().any(|name| test.mentions("facts", &[name]))
        });
        match test.map_or(Ok(true), |test| test.holds(&globals.scope())) {
            Ok(false) => continue,
            Ok(true) if coverage.is_sound => {
                let of_cluster = case.condition.as_ref().filter(|_| case.reads.is_empty());
                let items = of_cluster.map(|condition| condition.items(&globals.scope()));
                for item in items.and_then(|it| it.map_err(&mut fail).ok()).into_iter().flatten() {
                    let hit = Hit::new((), &Place::default(), item);
                    fold.add(index, &Hit { evidence: Vec::new(), ..hit });
                }
                state.hits(index).for_each(|hit| fold.add(index, &hit));
                let own = native_hits.iter().filter(|hit| hit.case == case.name());
                own.for_each(|hit| fold.add(index, hit));
            }
            Err(cause) if planned.selected => fail(cause),
            _ => {}
        }
        if planned.selected {
            let lacking = essential_but_unread(judged, case, &coverage, &globals);
            coverage.essential_but_unread = lacking.map_err(&mut fail).unwrap_or_default();
        }
        coverage.main.failures.include(&faults);
        cases.push(coverage);
    }
    (cases, fold.finish())
}

/// Where the case says that it cannot do without its sources: a gap for each that `--without` keeps
/// from it, or else for each Helm release whose record a dump lacks.
fn essential_but_unread(
    judged: &Judged,
    case: &Case,
    coverage: &CaseCoverage,
    globals: &Globals,
) -> Result<Failures, String> {
    let mut failures = Failures::default();
    let Some(essential) = &case.essential else { return Ok(failures) };
    let switches: Vec<_> = coverage.switches().collect();
    let reads_helm =
        case.origins().helm && case.reads.iter().any(|it| it.manifests() != Manifests::None);
    let dump = judged.alone.iter().filter(|_| reads_helm && switches.is_empty());
    let scope = &judged.plan.options.namespaces;
    let releases: Vec<_> = dump
        .flat_map(|files| files.inventory.unread_releases())
        .filter(|(namespace, _)| scope.is_empty() || scope.contains(namespace))
        .collect();
    if switches.is_empty() && releases.is_empty() || !essential.when.holds(&globals.scope())? {
        return Ok(failures);
    }
    let because = essential.because.render(&globals.scope())?;
    for switch in switches {
        failures.add(Failure::switched_off(switch, &because), None);
    }
    for (namespace, name) in releases {
        let failure = Failure {
            source: "helm".to_owned(),
            reason: Reason::NotFound,
            detail: format!("the dump lacks the release {namespace}/{name}, so {because}"),
            remedy: "add the output of `kubectl get secrets -A -l owner=helm -o yaml`".to_owned(),
        };
        failures.add(failure, None);
    }
    Ok(failures)
}

/// The worst that a case could find here, or none when it has no bearing.
fn worst_of(model: &Model, check: &Check, case: &Case) -> Option<Severity> {
    if !case.distributions.is_empty()
        && model.distribution.is_some_and(|ours| !case.distributions.contains(&ours))
    {
        return None;
    }
    let window =
        if case.phase() == Phase::Nodes { model.kubelet_window(None) } else { model.window };
    check.worst(case, window)
}

fn globals(judged: &Judged, cluster: &Value, check: &Check, state: &CheckState) -> Globals {
    let (mut facts, mut known) = (Map::new(), Map::new());
    for (name, fact) in &check.facts {
        facts.insert(name.clone(), state.fact(name));
        known.insert(name.clone(), judged.fact(check, state, name, fact).is_whole().into());
    }
    Globals { cluster: cluster.clone(), facts: Value::Object(facts), known: Value::Object(known) }
}
