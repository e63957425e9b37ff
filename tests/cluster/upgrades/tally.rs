//! Compares predictions with what happened, and counts the results.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;

use super::prediction::{Outcome, Prediction};
use super::real::Failure;
use super::scenario::{Scenario, Style};
use super::snapshot::Snapshot;
use crate::support::announce;

#[derive(Default)]
pub struct Tally {
    /// The pools by way, prediction, and whether the upgrade failed.
    counts: BTreeMap<(Style, Outcome, bool), usize>,
    errors: Vec<String>,
    /// The pools that went through with a warning, and their seeds.
    pub warned: BTreeMap<String, u64>,
    /// How many went through without one.
    pub unwarned: usize,
    pub failed: BTreeSet<String>,
}

impl Tally {
    /// `results` has one entry for each pool that was upgraded. None is, after one has failed.
    pub fn add(
        &mut self,
        scenario: &Scenario,
        results: &[Result<(), Failure>],
        prediction: &Prediction,
        snapshot: &Snapshot,
    ) {
        let (mut errors, mut notes) = (Vec::new(), Vec::new());
        let mut worst = Outcome::Completes;
        for (index, pool) in scenario.pools.iter().enumerate() {
            let Ok(outcome) = prediction.outcome(pool).map_err(|it| errors.push(it)) else {
                continue;
            };
            worst = worst.max(outcome);
            let (Some(way), Some(result)) = (pool.way, results.get(index)) else { continue };
            *self.counts.entry((way.style, outcome, result.is_err())).or_default() += 1;
            let said = format!("{} was called `{outcome}`", pool.name);
            match (outcome, result) {
                (Outcome::Completes, Err(Failure(why))) => {
                    errors.push(format!("{said}, but {why}"))
                }
                (Outcome::Fails, Ok(())) => errors.push(format!("{said}, but went through")),
                (Outcome::AtRisk, Ok(())) => {
                    notes.push(format!("{said}, and went through"));
                    self.warned.insert(pool.name.clone(), scenario.seed);
                }
                (_, Ok(())) => self.unwarned += 1,
                (_, Err(_)) => _ = self.failed.insert(pool.name.clone()),
            }
        }
        let findings = prediction.findings(scenario);
        let found = findings.iter().map(|it| it.0).max().unwrap_or(Outcome::Completes);
        if found != worst && (worst, found) != (Outcome::AtRisk, Outcome::Fails) {
            errors.push(format!("{} has findings for `{found}`, and `{worst}`", scenario.name));
        }
        if !errors.is_empty() || !notes.is_empty() {
            let label = if errors.is_empty() { "warned" } else { "MISMATCH" };
            let what = [&errors[..], &notes].concat().join("\n  ");
            let findings: String = findings.iter().map(|it| format!("  {}\n", it.1)).collect();
            let (seed, scan) = (scenario.seed, snapshot.save(scenario));
            announce(&format!("{label}, seed {seed}: {what}\n{scenario}{findings}  {scan}\n"));
        }
        self.errors.extend(errors);
    }

    pub fn assert_no_mismatch(&self) {
        assert!(self.errors.is_empty(), "mismatches:\n{}", self.errors.join("\n"));
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "way       predicted  went through  failed")?;
        for style in [Style::InPlace, Style::Replace] {
            for outcome in [Outcome::Completes, Outcome::AtRisk, Outcome::Fails] {
                let count = |failed| self.counts.get(&(style, outcome, failed)).unwrap_or(&0);
                writeln!(f, "{style:<10}{outcome:<11}{:>12}{:>8}", count(false), count(true))?;
            }
        }
        Ok(())
    }
}
