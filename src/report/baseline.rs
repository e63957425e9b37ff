//! Compares a report with an earlier one.

use std::{
    collections::{HashMap, HashSet},
    path::{Component, Path},
};

use super::{Baseline, BaselineStatus, ClusterReport, Finding, Report, Verdict};

/// The kubelet of a node that this check reports is not asked, and that is no gap.
const NOT_READY: &str = "node-not-ready";

impl Report {
    /// Clusters are paired by name. In one that the baseline lacks, every finding is new.
    pub(crate) fn compare(&mut self, baseline: &Self) {
        for cluster in &mut self.clusters {
            let before = baseline.clusters.iter().find(|before| before.name == cluster.name);
            cluster.compare(before);
        }
    }
}

impl ClusterReport {
    fn compare(&mut self, before: Option<&Self>) {
        // What the baseline could not check either stays known, so that each report can be the
        // baseline of the next.
        let seen = before.into_iter().flat_map(|before| &before.findings);
        let carried = before.and_then(|before| before.baseline.as_ref());
        let carried = carried.into_iter().flat_map(|baseline| &baseline.not_rechecked);
        let known: HashMap<_, _> =
            seen.clone().chain(carried.clone()).map(|old| (&old.id, old.severity)).collect();
        for finding in &mut self.findings {
            let is_known = known.get(&finding.id).is_some_and(|old| *old >= finding.severity);
            finding.baseline =
                Some(if is_known { BaselineStatus::Unchanged } else { BaselineStatus::New });
        }

        let present: HashSet<_> = self.found().map(|finding| &finding.id).collect();
        let mut baseline =
            Baseline { scanned_at: before.map(|before| before.scanned_at), ..Baseline::default() };
        let all = seen.map(|old| (old, before)).chain(carried.map(|old| (old, None)));
        for (old, finder) in all.filter(|(old, _)| !present.contains(&old.id)) {
            let is_fixed = self.looked_for(old, finder);
            let list = if is_fixed { &mut baseline.fixed } else { &mut baseline.not_rechecked };
            list.push(Finding { baseline: None, ..old.clone() });
        }
        self.baseline = Some(baseline);
    }

    fn found(&self) -> impl Iterator<Item = &Finding> {
        self.findings.iter().chain(self.ignored.iter().map(|ignored| &ignored.finding))
    }

    /// Whether this scan would have found `old`, as the scan `finder` did, were it still there.
    fn looked_for(&self, old: &Finding, finder: Option<&Self>) -> bool {
        let in_window = match old.release {
            Some(release) => Some(release) <= self.target,
            None => finder.is_none_or(|finder| finder.target <= self.target),
        };
        let in_scope = self.namespaces.is_empty()
            || match old.object.as_ref().and_then(|object| object.namespace.as_ref()) {
                Some(namespace) => self.namespaces.contains(namespace),
                None => finder.is_some_and(|finder| finder.namespaces == self.namespaces),
            };
        let is_silent = |node: &String| {
            self.found().any(|finding| finding.check == NOT_READY && finding.nodes.contains(node))
        };
        self.verdict != Verdict::Failed
            && in_window
            && in_scope
            && self.read_the_source_of(old, finder)
            && (self.saw_all_of(&old.check)
                || finder.is_some_and(|finder| self.saw_as_much_as(finder, &old.check)))
            && (old.check == NOT_READY || !old.nodes.iter().any(is_silent))
    }

    /// A file that has gone from a folder that was scanned has taken its findings with it.
    fn read_the_source_of(&self, old: &Finding, finder: Option<&Self>) -> bool {
        match old.file.as_ref().map(Path::new) {
            Some(file) => {
                let holds = |path: &String| {
                    let mut rest = file.strip_prefix(path).into_iter();
                    rest.any(|rest| {
                        rest.components().all(|part| matches!(part, Component::Normal(_)))
                    })
                };
                self.files.iter().flat_map(|files| &files.paths).any(holds)
            }
            None => {
                let is_alone =
                    |it: &Self| it.files.as_ref().is_some_and(|files| files.without_cluster);
                !is_alone(self) || finder.is_some_and(is_alone)
            }
        }
    }

    fn saw_as_much_as(&self, other: &Self, check: &str) -> bool {
        let [ours, theirs] =
            [self, other].map(|cluster| cluster.checks.iter().find(|result| result.check == check));
        !self.has_gap_for(check)
            && ours.zip(theirs).is_some_and(|(ours, theirs)| ours.has_no_new_limit(&theirs.limits))
    }
}
