//! A small cluster and the way to upgrade it, drawn from a seed.
//!
//! Many scenarios share a lab. The seed 7 has the namespace `s7`, pools such as `s7-a` and nodes
//! such as `s7-a-0`, and its pods select those nodes by [`SCENARIO`].

mod draw_pools;
mod draw_workloads;
mod objects;
mod pod;
mod pool;
mod workload;

use std::fmt;

pub use self::objects::{idle_objects, shared_objects};
pub use self::pool::{Node, Pool, Size, Style, Way};
pub use self::workload::{DaemonSet, Kind, Workload};

const SCENARIO: &str = "example.com/scenario";
const POOL: &str = "kops.k8s.io/instancegroup";
const ZONE: &str = "topology.kubernetes.io/zone";
const HOST: &str = "kubernetes.io/hostname";
/// A label that one node of a pool was given by hand.
const HAND_LABEL: &str = "example.com/licensed";
const POOL_TAINT: &str = "example.com/dedicated";
/// A taint that one node of a pool was given by hand.
const HAND_TAINT: &str = "example.com/reserved";
const GPU: &str = "example.com/gpu";
const CSI_DRIVER: &str = "disk.example.com";

#[derive(Clone, Default)]
pub struct Scenario {
    pub seed: u64,
    pub name: String,
    /// In the order of their upgrade.
    pub pools: Vec<Pool>,
    pub daemon_sets: Vec<DaemonSet>,
    pub workloads: Vec<Workload>,
}

impl Scenario {
    pub fn draw(seed: u64) -> Self {
        let rng = &mut fastrand::Rng::with_seed(seed);
        let name = format!("s{seed}");
        let pools = draw_pools::pools(rng, &name);
        let daemon_sets = draw_workloads::daemon_sets(rng, &pools);
        let workloads = draw_workloads::workloads(rng, &pools);
        Self { seed, name, pools, daemon_sets, workloads }
    }

    /// The same, with the nodes of each pool in another order.
    pub fn shuffled(mut self, order: u64) -> Self {
        let mut rng = fastrand::Rng::with_seed(self.seed << 8 | order);
        self.pools.iter_mut().for_each(|pool| rng.shuffle(&mut pool.nodes));
        self
    }

    /// The name of the scenario that an object belongs to, if it belongs to one.
    pub fn of<'a>(namespace: Option<&'a str>, name: &'a str) -> Option<&'a str> {
        let first = namespace.unwrap_or(name).split('-').next()?;
        first.strip_prefix('s')?.parse::<u64>().ok().map(|_| first)
    }

    /// A topology key that no other scenario's nodes have.
    fn rack_key(&self) -> String {
        format!("example.com/{}-rack", self.name)
    }

    /// A new node keeps only the labels of its whole pool, so where any is added a rack is a pool.
    fn rack<'a>(&self, node: &'a Node) -> &'a str {
        let mut ways = self.pools.iter().filter_map(|pool| pool.way);
        if ways.any(Way::adds_nodes) { &node.pool } else { node.zone }
    }
}

impl fmt::Display for Scenario {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for pool in &self.pools {
            writeln!(f, "  pool {}: {:?}", pool.name, pool.way)?;
            pool.nodes.iter().try_for_each(|node| writeln!(f, "    {node:?}"))?;
        }
        self.daemon_sets.iter().try_for_each(|set| writeln!(f, "  {set:?}"))?;
        self.workloads.iter().try_for_each(|workload| writeln!(f, "  {workload:?}"))
    }
}

fn chance(rng: &mut fastrand::Rng, percent: u32) -> bool {
    rng.u32(..100) < percent
}

fn pick<T: Clone>(rng: &mut fastrand::Rng, choices: &[T]) -> T {
    choices[rng.usize(..choices.len())].clone()
}
