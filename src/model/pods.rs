//! Pods and the workloads that make them. Each distinct spec is stored once, as a shape.

use std::{
    collections::{BTreeMap, HashSet},
    hash::Hash,
    sync::Arc,
};

use jiff::{SignedDuration, Timestamp};
use serde_json::Value;

use super::{
    demands::{self, Demands, NodeRules, Shared, SharedRules},
    labels::Labels,
    restarts::Rollout,
    start::Start,
};
use crate::{
    evidence::{Json, Origin, Place, Record, views::pod},
    report::ObjectRef,
};

const FAILURES: [&str; 8] = [
    "CrashLoopBackOff",
    "CreateContainerConfigError",
    "CreateContainerError",
    "ErrImageNeverPull",
    "ErrImagePull",
    "ImagePullBackOff",
    "InvalidImageName",
    "RunContainerError",
];
/// After this, an autoscaler has had time to add a node, and a pod to get ready.
const PATIENCE: SignedDuration = SignedDuration::from_mins(15);

#[derive(Default)]
pub struct Pods {
    /// The live pods, by namespace.
    pub groups: BTreeMap<String, Vec<PodGroup>>,
    /// The live ones and those in manifests. A Pod in a manifest is one too.
    pub workloads: Vec<Workload>,
    /// The most replicas that an autoscaler or a patch in a manifest gives a kind and a name.
    pub scaled: BTreeMap<(String, String), u64>,
    /// The live workloads whose template names a node, past the scheduler.
    pub bound: HashSet<ObjectRef>,
    /// Those that start no pod while one with a lower ordinal is down.
    pub ordered: HashSet<ObjectRef>,
    shapes: HashSet<Arc<Shape>>,
    demands: HashSet<Arc<Demands>>,
    node_names: HashSet<Arc<String>>,
}

/// What a pod's spec asks for.
#[derive(PartialEq, Eq, Hash)]
pub struct Shape {
    /// Those of the containers that run for the pod's whole life.
    pub images: Vec<String>,
    pub account: String,
    pub secrets: Vec<SecretUse>,
    pub claims: Vec<ClaimUse>,
    pub start: Start,
    /// It installs a network plugin on its node.
    pub is_network_driver: bool,
}

#[derive(PartialEq, Eq, Hash)]
pub struct SecretUse {
    pub name: String,
    /// It is mounted as admission mounted each pod's token before 1.21.
    pub is_like_a_token: bool,
}

#[derive(PartialEq, Eq, Hash)]
pub struct ClaimUse {
    pub name: String,
    /// The SELinux level that the kubelet mounts it with.
    pub level: Option<String>,
}

/// Neighbouring pods with one owner, one set of labels, one shape and the same demands.
pub struct PodGroup {
    /// That of the first.
    pub place: Place,
    pub labels: Labels,
    pub shape: Arc<Shape>,
    pub demands: Arc<Demands>,
    pub pods: Vec<Pod>,
}

pub struct Pod {
    pub name: Box<str>,
    pub node: Option<Arc<String>>,
    pub state: State,
    /// Why it is not ready, where no wait will help, in the kubelet's or the scheduler's word.
    pub trouble: Option<&'static str>,
    pub is_evicted_by_drain: bool,
    pub is_terminating: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum State {
    Pending,
    Ready,
    Unready,
    Finished,
}

pub struct Workload {
    pub place: Place,
    pub labels: Labels,
    pub pod_labels: Labels,
    pub replicas: Option<u64>,
    pub rollout: Rollout,
    /// Those that its template can go to.
    pub nodes: Shared<NodeRules>,
    /// None where it will make no more pods.
    pub shape: Option<Arc<Shape>>,
}

impl Pods {
    pub(super) fn observe(&mut self, record: &Record, rules: &mut SharedRules, now: Timestamp) {
        let Record { body, place, .. } = record;
        let is_live = place.origin == Origin::Live;
        match record.kind() {
            "Pod" if is_live => self.add_pod(record, rules, now),
            // Its pods and its owner say all that it does.
            "ReplicaSet" if is_live && place.controller.is_some() => {}
            "HorizontalPodAutoscaler" => {
                let target = |field| body.at("spec.scaleTargetRef").text(field).unwrap_or_default();
                self.scale(target("kind"), target("name"), body.at("spec.maxReplicas"));
            }
            // Two parts can ask for one kind.
            _ if self.workloads.last().is_some_and(|last| last.place == *place) => {}
            kind => {
                let template = pod::template(record).unwrap_or(&Value::Null);
                if !is_live && template.at("metadata.labels").is_null() {
                    self.scale(kind, body.name(), body.at("spec.replicas"));
                }
                self.workloads.push(Workload {
                    place: place.clone(),
                    labels: Labels::of(body),
                    pod_labels: Labels::of(template),
                    replicas: body.at("spec.replicas").as_u64(),
                    rollout: Rollout::of(kind, body),
                    nodes: rules.node_rules_of(&template["spec"]),
                    shape: pod::pod(record)
                        .map(|it| intern(&mut self.shapes, Shape::of(it, rules))),
                });
            }
        }
    }

    pub(super) fn observe_template(&mut self, record: &Record) {
        let Record { body, place, .. } = record;
        if body.text("spec.template.spec.nodeName").is_some_and(|name| !name.is_empty()) {
            self.bound.extend(place.object.clone());
        }
        if record.kind() == "StatefulSet"
            && body.text("spec.podManagementPolicy") != Some("Parallel")
        {
            self.ordered.extend(place.object.clone());
        }
    }

    pub fn all_groups(&self) -> impl Iterator<Item = &PodGroup> {
        self.groups.values().flatten()
    }

    /// The Deployments, DaemonSets and StatefulSets that ask for pods.
    pub fn services(&self) -> impl Iterator<Item = (&Workload, &Shape)> {
        let is_service = |it: &&Workload| {
            matches!(it.kind(), "Deployment" | "DaemonSet" | "StatefulSet")
                && it.replicas != Some(0)
        };
        self.workloads.iter().filter(is_service).filter_map(|it| Some((it, it.shape.as_deref()?)))
    }

    fn scale(&mut self, kind: &str, name: &str, replicas: &Value) {
        let most = self.scaled.entry((kind.to_owned(), name.to_owned())).or_default();
        *most = replicas.as_u64().unwrap_or_default().max(*most);
    }

    fn add_pod(&mut self, record: &Record, rules: &mut SharedRules, now: Timestamp) {
        let Record { body, place, .. } = record;
        let node = body.text("spec.nodeName").filter(|name| !name.is_empty());
        let pod = Pod {
            name: place.object.as_ref().map_or("", |object| &object.name).into(),
            node: node.map(|name| intern(&mut self.node_names, name.to_owned())),
            state: State::of(body),
            trouble: failure(body).or_else(|| long_wait(body, now)),
            is_evicted_by_drain: pod::is_evicted_by_drain(record),
            is_terminating: !body.at("metadata.deletionTimestamp").is_null(),
        };
        let namespace = body.namespace().unwrap_or_default();
        if !self.groups.contains_key(namespace) {
            // Pods are listed by namespace, so the one before is whole.
            self.groups.values_mut().next_back().into_iter().for_each(Vec::shrink_to_fit);
        }
        let groups = self.groups.entry(namespace.into()).or_default();
        let last = groups
            .last_mut()
            .filter(|it| place.controller.is_some() && it.place.controller == place.controller);
        let repeated = last.as_ref().filter(|_| record.repeats_spec);
        let shape = repeated.map(|it| Arc::clone(&it.shape));
        let shape = shape.unwrap_or_else(|| intern(&mut self.shapes, Shape::of(body, rules)));
        let demands = repeated.filter(|it| it.demands.hold == demands::hold_of(body));
        let demands = demands.map(|it| Arc::clone(&it.demands)).unwrap_or_else(|| {
            intern(&mut self.demands, Demands::of(body, pod::stays_on_its_node(place), rules))
        });
        let labels = Labels::of(body);
        let is_alike = |last: &&mut PodGroup| {
            Arc::ptr_eq(&last.shape, &shape)
                && Arc::ptr_eq(&last.demands, &demands)
                && last.labels == labels
        };
        match last.filter(is_alike) {
            Some(group) => group.pods.push(pod),
            None => {
                groups.last_mut().into_iter().for_each(|whole| whole.pods.shrink_to_fit());
                groups.push(PodGroup {
                    place: place.clone(),
                    labels,
                    shape,
                    demands,
                    pods: vec![pod],
                });
            }
        }
    }
}

impl Pod {
    /// The number at the end of its name.
    pub fn ordinal(&self) -> Option<u32> {
        self.name.rsplit('-').next()?.parse().ok()
    }

    /// A container keeps crashing or cannot start.
    pub fn is_failing(&self) -> bool {
        self.trouble.is_some_and(|trouble| FAILURES.contains(&trouble))
    }
}

impl PodGroup {
    pub fn unfinished(&self) -> impl Iterator<Item = &Pod> {
        self.pods.iter().filter(|pod| pod.state != State::Finished)
    }

    pub fn namespace(&self) -> &str {
        self.place.namespace().unwrap_or_default()
    }

    /// Those that have not finished, and are not being deleted.
    pub fn lasting(&self) -> impl Iterator<Item = &Pod> {
        self.unfinished().filter(|pod| !pod.is_terminating)
    }

    /// Those of them that have a node.
    pub fn running(&self) -> impl Iterator<Item = &Pod> {
        self.lasting().filter(|pod| pod.node.is_some())
    }

    /// The node of each pod that a drain would evict. None for a pod that has none yet.
    pub fn drained_nodes(&self) -> impl Iterator<Item = Option<&str>> {
        let evicted = self.unfinished().filter(|pod| pod.is_evicted_by_drain);
        evicted.map(|pod| pod.node.as_deref().map(String::as_str))
    }

    pub fn place_of(&self, pod: &Pod) -> Place {
        let mut place = self.place.clone();
        place.object.iter_mut().for_each(|object| object.name = pod.name.to_string());
        place
    }
}

impl Workload {
    pub fn kind(&self) -> &str {
        self.place.object.as_ref().map_or("", |object| &object.kind)
    }

    pub fn name(&self) -> &str {
        self.place.object.as_ref().map_or("", |object| &object.name)
    }
}

impl State {
    fn of(pod: &Value) -> Self {
        match pod.text("status.phase") {
            _ if pod::is_finished(pod) => Self::Finished,
            Some("Pending") => Self::Pending,
            _ if pod.condition("Ready") == Some("True") => Self::Ready,
            _ => Self::Unready,
        }
    }
}

impl Shape {
    /// Of a pod or a pod template.
    fn of(pod: &Value, rules: &mut SharedRules) -> Self {
        let images = pod.items("spec.containers").iter().filter_map(|it| it.text("image"));
        let mut accounts = ["spec.serviceAccountName", "spec.serviceAccount"].into_iter();
        let account = accounts.find_map(|path| pod.text(path).filter(|name| !name.is_empty()));
        let claims = pod.items("spec.volumes").iter().filter_map(|volume| {
            let name = volume.text("persistentVolumeClaim.claimName")?.to_owned();
            Some(ClaimUse { name, level: selinux_level(pod, volume).map(str::to_owned) })
        });
        Self {
            images: images.map(str::to_owned).collect(),
            account: account.unwrap_or("default").to_owned(),
            secrets: secrets(pod),
            claims: claims.collect(),
            start: Start::of(pod, rules),
            is_network_driver: pod.items("spec.volumes").iter().any(|volume| {
                let path = volume.text("hostPath.path").unwrap_or_default();
                path.trim_end_matches('/').ends_with("/cni/bin")
            }),
        }
    }
}

fn intern<T: Eq + Hash>(known: &mut HashSet<Arc<T>>, value: T) -> Arc<T> {
    known.get(&value).cloned().unwrap_or_else(|| {
        let value = Arc::new(value);
        known.insert(Arc::clone(&value));
        value
    })
}

fn secrets(pod: &Value) -> Vec<SecretUse> {
    let mut uses = BTreeMap::new();
    for volume in pod.items("spec.volumes") {
        if let Some(name) = volume.text("secret.secretName") {
            let mut mounts = pod::containers(pod).flat_map(|container| mounts(container, volume));
            *uses.entry(name).or_insert(true) &= volume["name"] == name.replace('.', "-")
                && mounts.all(|mount| mount["mountPath"] == pod::TOKEN_FOLDER);
        }
        let sources = volume.items("projected.sources").iter();
        uses.extend(sources.filter_map(|source| Some((source.text("secret.name")?, false))));
    }
    for container in pod::containers(pod) {
        let keys = container.items("env").iter().map(|it| it.text("valueFrom.secretKeyRef.name"));
        let wholes = container.items("envFrom").iter().map(|it| it.text("secretRef.name"));
        uses.extend(keys.chain(wholes).flatten().map(|name| (name, false)));
    }
    let secret =
        |(name, is_like_a_token): (&str, _)| SecretUse { name: name.into(), is_like_a_token };
    uses.into_iter().map(secret).collect()
}

fn mounts<'a>(container: &'a Value, volume: &Value) -> impl Iterator<Item = &'a Value> {
    container.items("volumeMounts").iter().filter(|mount| mount["name"] == volume["name"])
}

fn selinux_level<'a>(pod: &'a Value, volume: &Value) -> Option<&'a str> {
    const LEVEL: &str = "securityContext.seLinuxOptions.level";
    let spec = &pod["spec"];
    if spec.text("securityContext.seLinuxChangePolicy") == Some("Recursive") {
        return None;
    }
    let user = pod::containers(pod).find(|container| {
        container.at("securityContext.privileged") != true
            && mounts(container, volume).next().is_some()
    })?;
    user.text(LEVEL).or(spec.text(LEVEL)).filter(|level| !level.is_empty())
}

/// What a pod has long been waiting for, although nothing fails.
fn long_wait(pod: &Value, now: Timestamp) -> Option<&'static str> {
    let has_lacked = |name: &str| {
        let lack = pod
            .items("status.conditions")
            .iter()
            .find(|it| it["type"] == name && it["status"] == "False");
        let since = lack.and_then(|it| it.text("lastTransitionTime")?.parse::<Timestamp>().ok());
        since.is_some_and(|since| now.duration_since(since) > PATIENCE)
    };
    let not_ready =
        if pod.text("status.phase") == Some("Pending") { "ContainerCreating" } else { "NotReady" };
    has_lacked("PodScheduled")
        .then_some("Unschedulable")
        .or(has_lacked("Ready").then_some(not_ready))
}

fn failure(pod: &Value) -> Option<&'static str> {
    let fails = |container: &Value| {
        let reason = container.text("state.waiting.reason");
        // Between two back-offs a container shows for a moment as terminated.
        let has_ended_again = container.at("state.terminated").is_object()
            && container["restartCount"].as_u64() >= Some(2);
        FAILURES
            .into_iter()
            .find(|it| Some(*it) == reason)
            .or(has_ended_again.then_some(FAILURES[0]))
    };
    let inits = pod.items("status.initContainerStatuses").iter();
    let unfinished = inits.filter(|init| *init.at("state.terminated.exitCode") != 0);
    pod.items("status.containerStatuses").iter().chain(unfinished).find_map(fails)
}
