//! The cluster as the scheduler sees it, in a form that can be changed quickly and put back.
//!
//! Nodes that no rule tells apart form a *class*, and a rule is tried once on each class. A class
//! keeps its open nodes in the order of their free room, so that placing a pod looks at a few
//! nodes, however many there are.

mod build;
mod neighbours;
mod traits;

use std::collections::{BTreeMap, BTreeSet};

pub use self::neighbours::{Counter, Neighbours, Scope};
use crate::{
    evidence::Place,
    model::{budgets::Budget, pods::PodGroup},
    report::ObjectRef,
};

pub type NodeId = usize;
pub type PodId = usize;

/// The places of these resources in every list of amounts.
pub const CPU: usize = 0;
pub const MEMORY: usize = 1;
pub const PODS: usize = 2;

pub struct World<'m> {
    /// The cluster's own nodes, which come first in `nodes` too.
    pub originals: Vec<Original<'m>>,
    pub nodes: Vec<Node>,
    pub pods: Vec<Pod>,
    pub groups: Vec<Group<'m>>,
    pub workloads: Vec<Workload<'m>>,
    pub classes: Vec<Class>,
    pub filters: Vec<Filter>,
    pub counters: Vec<Counter>,
    pub scopes: Vec<Scope>,
    pub allowances: Vec<Allowance<'m>>,
    pub resources: Vec<Resource<'m>>,
    pub lowest_priority: i64,
    changes: Changes,
}

/// What [`World::restore`] must undo.
#[derive(Default)]
struct Changes {
    own_pods: usize,
    /// Each with what it was before.
    pods: BTreeMap<PodId, NodeId>,
    nodes: BTreeMap<NodeId, State>,
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Resource<'m> {
    Named(String),
    /// The volumes that this driver can attach.
    Attachments(&'m str),
}

pub struct Original<'m> {
    pub name: &'m str,
    /// A number that stands for its zone.
    pub zone: Option<usize>,
    /// A place in the model's pools.
    pub pool: usize,
    pub room: Vec<i64>,
    /// The class of a new node that stands in for it.
    pub new_class: usize,
    /// The groups of its pods that a drain leaves in place. A new node has them too.
    residents: Vec<usize>,
}

pub struct Node {
    /// Itself, or the node that it was made like.
    pub original: NodeId,
    pub class: usize,
    pub state: State,
    pub free: Vec<i64>,
    pub pods: Vec<PodId>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum State {
    Open,
    Cordoned,
    Gone,
}

pub struct Class {
    /// For each topology key.
    domains: Vec<Domain>,
    /// Its open nodes, by the [`size`] of their free room.
    pub open: BTreeSet<(i64, NodeId)>,
}

#[derive(Clone, Copy)]
enum Domain {
    /// The node lacks the label.
    None,
    Shared(usize),
    /// Each node is a domain.
    Own,
}

/// What one set of node rules says of each node.
pub struct Filter {
    by_class: Vec<Verdict>,
    /// For the nodes that the rules name.
    pub by_node: BTreeMap<NodeId, Verdict>,
    /// The classes that it selects. For a pod, whose taints it also tolerates.
    pub classes: Vec<usize>,
    pub tolerates_cordon: bool,
}

#[derive(Clone, Copy)]
pub struct Verdict {
    pub is_selected: bool,
    pub is_tolerated: bool,
}

/// A pod, and each that replaces it.
pub struct Pod {
    pub group: usize,
    pub node: Option<NodeId>,
    /// The node that it is on, or was on last.
    pub last: NodeId,
    /// The only node that it can be on, whatever the scheduler thinks.
    pub home: Option<NodeId>,
    /// False where it keeps failing.
    pub gets_ready: bool,
    pub ordinal: u32,
}

/// Pods that are alike.
pub struct Group<'m> {
    pub source: &'m PodGroup,
    pub workload: usize,
    /// Amounts, by the place of their resource.
    pub requests: Vec<(usize, i64)>,
    pub size: i64,
    pub filter: usize,
    /// The filters of its volumes.
    pub volumes: Vec<usize>,
    pub neighbours: Neighbours,
    pub allowance: Option<usize>,
}

/// What makes pods: a Deployment, a StatefulSet, an operator's object, or a bare pod.
pub struct Workload<'m> {
    pub object: &'m ObjectRef,
    /// That of one of its pods.
    pub place: &'m Place,
    pub fate: Fate,
    pub is_ordered: bool,
    pub is_provided: bool,
    /// An operator can move its pods or change its budget in ways of its own.
    pub has_operator: bool,
    pub unmodelled: Option<String>,
    pub pods: Vec<PodId>,
}

/// What a drain does to a pod.
#[derive(Clone, Copy, PartialEq)]
pub enum Fate {
    Stays,
    IsReplaced,
    /// It is replaced, unless it has finished by then.
    MayFinish,
    Vanishes,
}

/// A budget, as pods come and go.
pub struct Allowance<'m> {
    pub budget: &'m Budget,
    /// How many more pods are ready than it needs.
    pub spare: i64,
    pub keeps_one: bool,
}

/// One number for amounts of several resources, with a core worth 4 GiB. A pod fits only where the
/// size of the free room is at least its own.
pub fn size(amount: impl Fn(usize) -> i64) -> i64 {
    amount(CPU).max(0) + (amount(MEMORY).max(0) >> 22) + amount(PODS).max(0)
}

impl Filter {
    pub fn on(&self, id: NodeId, node: &Node) -> Verdict {
        self.by_node.get(&id).copied().unwrap_or(self.on_class(node.class))
    }

    pub fn on_class(&self, class: usize) -> Verdict {
        self.by_class[class]
    }
}

impl<'m> World<'m> {
    pub fn group_of(&self, pod: PodId) -> &Group<'m> {
        &self.groups[self.pods[pod].group]
    }

    pub fn workload_of(&self, pod: PodId) -> &Workload<'m> {
        &self.workloads[self.group_of(pod).workload]
    }

    pub fn domain(&self, node: NodeId, key: usize) -> Option<usize> {
        match self.classes[self.nodes[node].class].domains[key] {
            Domain::None => None,
            Domain::Shared(domain) => Some(domain),
            Domain::Own => Some(node),
        }
    }

    pub fn put(&mut self, pod: PodId, node: NodeId) {
        (self.pods[pod].node, self.pods[pod].last) = (Some(node), node);
        self.nodes[node].pods.push(pod);
        self.account(pod, node, 1);
    }

    /// Takes a pod off its node, if it has one.
    pub fn lift(&mut self, pod: PodId) {
        let Some(node) = self.pods[pod].node.take() else { return };
        if pod < self.changes.own_pods {
            self.changes.pods.entry(pod).or_insert(node);
        }
        self.nodes[node].pods.retain(|other| *other != pod);
        self.account(pod, node, -1);
    }

    pub fn set_state(&mut self, node: NodeId, state: State) {
        let before = self.nodes[node].state;
        if node < self.originals.len() {
            self.changes.nodes.entry(node).or_insert(before);
        }
        self.count_node(node, -1);
        self.list(node, false);
        self.nodes[node].state = state;
        self.list(node, true);
        self.count_node(node, 1);
    }

    /// Adds a new node that stands in for one of the cluster's own.
    pub fn add_node(&mut self, original: NodeId) -> NodeId {
        let Original { room, new_class, residents, .. } = &self.originals[original];
        let (node, residents) = (self.nodes.len(), residents.clone());
        let (class, free) = (*new_class, room.clone());
        self.nodes.push(Node { original, class, state: State::Gone, free, pods: Vec::new() });
        self.set_state(node, State::Open);
        for group in residents {
            let home = Some(node);
            self.pods.push(Pod {
                group,
                node: None,
                last: node,
                home,
                gets_ready: true,
                ordinal: 0,
            });
            self.put(self.pods.len() - 1, node);
        }
        node
    }

    /// Deletes a node, and gives the pods that were still on it.
    pub fn remove_node(&mut self, node: NodeId) -> Vec<PodId> {
        let pods = self.nodes[node].pods.clone();
        pods.iter().for_each(|pod| self.lift(*pod));
        self.set_state(node, State::Gone);
        pods
    }

    /// Puts everything back as it was built.
    pub fn restore(&mut self) {
        for node in self.originals.len()..self.nodes.len() {
            self.remove_node(node);
        }
        for (node, state) in self.changes.nodes.clone() {
            self.set_state(node, state);
        }
        for (pod, node) in self.changes.pods.clone() {
            self.lift(pod);
            self.put(pod, node);
        }
        self.nodes.truncate(self.originals.len());
        self.pods.truncate(self.changes.own_pods);
        self.changes = Changes { own_pods: self.pods.len(), ..Changes::default() };
    }

    /// Takes so many times a pod's requests from a node's room.
    pub fn reserve(&mut self, pod: PodId, node: NodeId, times: i64) {
        self.list(node, false);
        for (resource, amount) in &self.groups[self.pods[pod].group].requests {
            self.nodes[node].free[*resource] -= times * amount;
        }
        self.list(node, true);
    }

    fn account(&mut self, pod: PodId, node: NodeId, sign: i64) {
        self.reserve(pod, node, sign);
        let Pod { group, gets_ready, .. } = self.pods[pod];
        if let Some(allowance) = self.groups[group].allowance.filter(|_| gets_ready) {
            self.allowances[allowance].spare += sign;
        }
        self.count_pod(pod, node, sign);
    }

    /// Enters a node in the order of its class, or takes it out.
    fn list(&mut self, id: NodeId, enters: bool) {
        let node = &self.nodes[id];
        if node.state == State::Open {
            let (open, entry) =
                (&mut self.classes[node.class].open, (size(|it| node.free[it]), id));
            _ = if enters { open.insert(entry) } else { open.remove(&entry) };
        }
    }
}
