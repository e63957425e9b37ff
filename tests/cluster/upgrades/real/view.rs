//! What the test reads of a scenario's nodes, pods and budgets.

use std::collections::BTreeMap;
use std::time::Instant;

use serde::Deserialize;

/// Objects by name.
#[derive(Default)]
pub struct View {
    pub nodes: BTreeMap<String, Node>,
    pub pods: BTreeMap<String, Pod>,
    pub budgets: BTreeMap<String, Budget>,
    pub changed: Option<Instant>,
}

pub type Node = Object<NodeSpec, NodeStatus>;
pub type Pod = Object<PodSpec, PodStatus>;
pub type Budget = Object<BudgetSpec, BudgetStatus>;

#[derive(Clone, Deserialize)]
pub struct Object<Spec, Status> {
    pub metadata: Metadata,
    pub spec: Spec,
    pub status: Status,
}

#[derive(Clone, Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Metadata {
    pub name: String,
    pub namespace: Option<String>,
    pub uid: String,
    pub resource_version: String,
    pub deletion_grace_period_seconds: Option<u64>,
    labels: App,
    owner_references: Vec<Owner>,
}

#[derive(Clone, Default, Deserialize)]
#[serde(default)]
struct App {
    app: String,
}

#[derive(Clone, Deserialize)]
struct Owner {
    kind: String,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct NodeSpec {
    unschedulable: bool,
    taints: Vec<Taint>,
}

#[derive(Deserialize)]
struct Taint {
    key: String,
}

#[derive(Deserialize)]
pub struct NodeStatus {}

#[derive(Clone, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct PodSpec {
    pub node_name: Option<String>,
    #[serde(default)]
    pub tolerations: Vec<Toleration>,
}

#[derive(Clone, Deserialize)]
pub struct Toleration {
    pub key: Option<String>,
}

#[derive(Clone, Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct PodStatus {
    phase: String,
    conditions: Vec<Condition>,
    pub nominated_node_name: Option<String>,
}

#[derive(Clone, Default, Deserialize)]
#[serde(default)]
struct Condition {
    reason: String,
    message: String,
}

#[derive(Deserialize)]
pub struct BudgetSpec {
    selector: Selector,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Selector {
    match_labels: App,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct BudgetStatus {
    observed_generation: u64,
    current_healthy: usize,
    desired_healthy: usize,
    disruptions_allowed: usize,
    pub disrupted_pods: BTreeMap<String, String>,
}

impl View {
    pub fn pods_of<'a>(&'a self, app: &'a str) -> impl Iterator<Item = &'a Pod> {
        self.pods.values().filter(move |pod| pod.app() == app)
    }

    pub fn ready(&self, app: &str) -> usize {
        self.pods_of(app).filter(|pod| pod.is_ready()).count()
    }

    /// How many of a StatefulSet's pods are ready, counted from the first up to one that is not.
    pub fn ready_in_order(&self, app: &str) -> usize {
        let is_ready =
            |it: &usize| self.pods.get(&format!("{app}-{it}")).is_some_and(Pod::is_ready);
        (0..).take_while(is_ready).count()
    }

    /// Whether the budgets, as they stand, keep a pod from being evicted.
    pub fn holds(&self, pod: &Pod) -> bool {
        let selects = |it: &&Budget| it.spec.selector.match_labels.app == pod.app();
        match self.budgets.values().filter(selects).collect::<Vec<_>>()[..] {
            [] => false,
            [budget] => budget.status.disruptions_allowed == 0,
            _ => true,
        }
    }

    pub fn is_current(&self, budget: &Budget) -> bool {
        let status = &budget.status;
        status.observed_generation > 0
            && status.disrupted_pods.is_empty()
            && status.current_healthy == self.ready(&budget.spec.selector.match_labels.app)
            && status.disruptions_allowed
                == status.current_healthy.saturating_sub(status.desired_healthy)
    }
}

impl Node {
    /// Whether the node is cordoned, or is not, and has the node controller's taints for that.
    pub fn shows(&self, cordoned: bool) -> bool {
        let taints = self.spec.taints.iter();
        let taints = taints.filter_map(|it| it.key.strip_prefix("node.kubernetes.io/"));
        self.spec.unschedulable == cordoned && taints.eq(cordoned.then_some("unschedulable"))
    }
}

impl Pod {
    pub fn app(&self) -> &str {
        &self.metadata.labels.app
    }

    pub fn path(&self) -> String {
        let pods = super::collection("v1", "Pod", self.metadata.namespace.as_deref());
        format!("{pods}/{}", self.metadata.name)
    }

    pub fn is_owned_by(&self, kind: &str) -> bool {
        self.metadata.owner_references.iter().any(|owner| owner.kind == kind)
    }

    /// The stand-in for a kubelet makes a pod running and ready in one step.
    pub fn is_ready(&self) -> bool {
        self.status.phase == "Running" && self.metadata.deletion_grace_period_seconds.is_none()
    }

    /// The scheduler's message, if it found no node for the pod.
    pub fn unschedulable(&self) -> Option<&str> {
        let condition = self.status.conditions.iter().find(|it| it.reason == "Unschedulable")?;
        self.spec.node_name.is_none().then_some(&condition.message)
    }
}
