//! What the scan predicts for a pool's upgrade, against a real upgrade with the real scheduler,
//! controllers and `kubectl drain`. Only the kubelets are stand-ins.
//!
//! `KUBEAHEAD_TEST_SEEDS=0..500` chooses the scenarios.

mod prediction;
mod real;
mod scenario;
mod snapshot;
mod tally;

use std::collections::BTreeSet;
use std::ops::Range;
use std::sync::Mutex;
use std::thread;

use self::prediction::Prediction;
use self::real::{Cluster, Failure, Site};
use self::scenario::Scenario;
use self::snapshot::Snapshot;
use self::tally::Tally;
use crate::support::announce;

const DEFAULT_SEEDS: Range<u64> = 0..40;
/// The scenarios that share a lab and a scan. Each costs more as the lab grows.
const BATCH: usize = 40;
/// While one lab waits for its last drains, the other has work.
const LABS: usize = 2;
/// The share of the good pools that may have a warning.
const WARNED_PERCENT: usize = 5;
/// A small run may have this many whatever its size, or it would fail by chance.
const WARNED_IN_ANY_RUN: usize = 8;
/// A pool with a warning is a good one if it also goes through in so many other orders of its nodes.
const OTHER_ORDERS: u64 = 8;

#[test]
fn upgrades_end_as_predicted() {
    let scenarios: Vec<_> = seeds().map(Scenario::draw).collect();
    let Some(first) = play_all(&scenarios) else { return };
    let (mut warned, quiet) = (first.warned, first.unwarned);
    if warned.len() <= WARNED_IN_ANY_RUN {
        return;
    }
    for order in 1..=OTHER_ORDERS {
        let seeds: BTreeSet<_> = warned.values().copied().collect();
        let again: Vec<_> =
            seeds.into_iter().map(|it| Scenario::draw(it).shuffled(order)).collect();
        let failed = play_all(&again).expect("a lab, as before").failed;
        warned.retain(|pool, _| !failed.contains(pool));
        announce(&format!("With a warning, and not failed in {} orders: {warned:?}", order + 1));
    }
    let (warned, good) = (warned.len(), warned.len() + quiet);
    announce(&format!("{warned} of {good} good pools had a warning"));
    assert!(warned <= WARNED_IN_ANY_RUN.max(good * WARNED_PERCENT / 100));
}

#[test]
fn the_default_seeds_draw_every_feature() {
    let drawn: String = DEFAULT_SEEDS.map(|seed| Scenario::draw(seed).to_string()).collect();
    let features = "InPlace, surge: 0|InPlace, surge: 1|Replace, surge: 0|Replace, surge: 1|\
        unavailable: 2|-b: None|-b: Some|DaemonSet|Ordered|Parallel|LimitsOnly|LargeInit|: Sidecar|\
        InitAfterSidecar|Overhead|PodLevel|Gpu|max_pods: 4,|max_volumes: 1,|InPool|InZones|NotInZone|\
        OnHandLabel|ToleratesPoolTaint|ToleratesHandTaint|ToleratesAll|HostPort|Near|Apart|over: Host|\
        over: Zone|over: Rack|max_skew: 2|min_domains: Some|honors_taints: true|\"high\"|\"low\"|\
        [InZone(|OnNode|AllBut|MinAvailablePercent|MaxUnavailable(|MaxUnavailablePercent";
    let missing: Vec<_> = features.split('|').filter(|it| !drawn.contains(it)).collect();
    assert!(missing.is_empty(), "no scenario has {missing:?}");
}

fn seeds() -> Range<u64> {
    let Ok(text) = std::env::var("KUBEAHEAD_TEST_SEEDS") else { return DEFAULT_SEEDS };
    let range =
        text.split_once("..").and_then(|(from, to)| Some(from.parse().ok()?..to.parse().ok()?));
    range.filter(|it| !it.is_empty()).expect("KUBEAHEAD_TEST_SEEDS is a range such as 0..500")
}

/// `None` means that this machine cannot run a lab.
fn play_all(scenarios: &[Scenario]) -> Option<Tally> {
    let batches = Mutex::new(scenarios.chunks(BATCH));
    let next = || batches.lock().unwrap().next();
    let tally = Mutex::default();
    let labs =
        side_by_side(0..LABS, |_| std::iter::from_fn(next).try_for_each(|it| play(it, &tally)));
    labs.into_iter().collect::<Option<()>>()?;
    let tally: Tally = tally.into_inner().unwrap();
    announce(&tally.to_string());
    tally.assert_no_mismatch();
    Some(tally)
}

fn play(batch: &[Scenario], tally: &Mutex<Tally>) -> Option<()> {
    let cluster = Cluster::start()?;
    let sites = side_by_side(batch, |scenario| Site::populate(&cluster, scenario));
    let snapshot = Snapshot::take(&cluster.api);
    let prediction = Prediction::scan(&cluster.lab, batch);
    let upgraded = side_by_side(sites, |mut site| (upgrade(&mut site), site.scenario));
    for (results, scenario) in upgraded {
        tally.lock().unwrap().add(&scenario, &results, &prediction, &snapshot);
    }
    Some(())
}

/// Upgrades one pool after the other, up to the first that fails.
fn upgrade(site: &mut Site) -> Vec<Result<(), Failure>> {
    let mut results = Vec::new();
    for pool in site.scenario.pools.clone() {
        let Some(way) = pool.way.filter(|_| results.iter().all(Result::is_ok)) else { break };
        results.push(site.upgrade(&pool.nodes, way));
    }
    results
}

fn side_by_side<T: Send, R: Send>(
    items: impl IntoIterator<Item = T>,
    work: impl Fn(T) -> R + Sync,
) -> Vec<R> {
    thread::scope(|scope| {
        let threads: Vec<_> = items.into_iter().map(|item| scope.spawn(|| work(item))).collect();
        threads.into_iter().map(|it| it.join().expect("a scenario ran to its end")).collect()
    })
}
