//! The pod in every kind of workload.

use serde_json::Value;

use super::{Binding, Document, Manifests, View};
use crate::evidence::{Json, Kind, Listing, Origin, Place, Read, Record};

/// Each kind that holds a pod: its group, its name, and the path to the pod.
const WORKLOADS: [(&str, &str, Option<&str>); 9] = [
    ("", "Pod", None),
    ("", "PodTemplate", Some("template")),
    ("", "ReplicationController", Some("spec.template")),
    ("apps", "DaemonSet", Some("spec.template")),
    ("apps", "Deployment", Some("spec.template")),
    ("apps", "ReplicaSet", Some("spec.template")),
    ("apps", "StatefulSet", Some("spec.template")),
    ("batch", "CronJob", Some("spec.jobTemplate.spec.template")),
    ("batch", "Job", Some("spec.template")),
];

pub static POD_SPEC: View = View {
    name: "pod-spec",
    variables: &["podSpec", "podMeta", "containers"],
    reads: |_| workloads().map(|kind| Read::List(Listing::of(kind))).collect(),
    documents: |record, _| Ok(pod(record).map(document).into_iter().collect()),
    manifests: Manifests::Listed,
    ..View::BASE
};

/// Each live Pod that has not finished.
pub static RUNNING_POD: View = View {
    name: "running-pod",
    variables: &["evictedByDrain", "hasNode"],
    reads: |_| vec![Read::List(Listing::of(Kind::core("Pod")))],
    documents: |record, _| {
        let is_evicted = Binding::Owned(is_evicted_by_drain(record).into());
        let has_node = record.body.text("spec.nodeName").is_some_and(|name| !name.is_empty());
        let document = Document::default().with("evictedByDrain", is_evicted);
        let document = document.with("hasNode", Binding::Owned(has_node.into()));
        Ok(Vec::from_iter((!is_finished(&record.body)).then_some(document)))
    },
    ..View::BASE
};

/// The nodes, and what decides where a pod can go and when a node is added, besides the pods.
/// Many clusters have none of the rest, so a dump need not show them.
pub static PLACEMENT: View = View {
    name: "placement",
    reads: |_| {
        let kinds = [
            Kind::core("Node"),
            Kind::core("PersistentVolume"),
            Kind::new("apps", "Deployment"),
            Kind::new("apps", "StatefulSet"),
            Kind::new("storage.k8s.io", "CSINode"),
            Kind::new("karpenter.sh", "NodePool"),
        ];
        let namespaces = Listing::of(Kind::core("Namespace")).metadata();
        kinds.map(Listing::of).into_iter().chain([namespaces]).map(Read::List).collect()
    },
    ..View::BASE
};

/// Where a pod finds the token of its ServiceAccount.
pub const TOKEN_FOLDER: &str = "/var/run/secrets/kubernetes.io/serviceaccount";

/// A drain need not evict a pod that is going.
pub fn is_evicted_by_drain(pod: &Record) -> bool {
    !stays_on_its_node(&pod.place) && pod.body.at("metadata.deletionTimestamp").is_null()
}

/// A drain leaves static pods and those of DaemonSets in place.
pub fn stays_on_its_node(pod: &Place) -> bool {
    pod.is_static_pod || pod.controller.as_ref().is_some_and(|owner| owner.kind == "DaemonSet")
}

pub fn is_finished(pod: &Value) -> bool {
    matches!(pod.text("status.phase"), Some("Succeeded" | "Failed"))
}

pub fn workloads() -> impl Iterator<Item = Kind> {
    WORKLOADS.iter().map(|(group, name, _)| Kind::new(group, name))
}

pub fn is_workload(kind: &str) -> bool {
    WORKLOADS.iter().any(|(_, name, _)| *name == kind)
}

/// The keys that lead from an object of this kind to its pod or pod template.
pub fn template_keys<'a>(kind: &str) -> Option<impl Iterator<Item = &'a str> + use<'a>> {
    let (_, _, path) = WORKLOADS.iter().find(|(_, name, _)| *name == kind)?;
    Some(path.iter().flat_map(|path| path.split('.')).map(|key| -> &'a str { key }))
}

/// The pod or pod template of a record.
pub fn template(record: &Record) -> Option<&Value> {
    let kind = record.kind();
    let (_, _, path) = WORKLOADS.iter().find(|(_, name, _)| *name == kind)?;
    Some(path.map_or(&record.body, |path| record.body.at(path)))
}

/// The same, unless it will never run again.
pub fn pod(record: &Record) -> Option<&Value> {
    let will_run = record.place.origin != Origin::Live || !is_over(record);
    template(record).filter(|pod| will_run && pod["spec"].is_object())
}

/// All containers of a pod, the init and ephemeral ones too.
pub fn containers(pod: &Value) -> impl Iterator<Item = &Value> {
    ["spec.containers", "spec.initContainers", "spec.ephemeralContainers"]
        .into_iter()
        .flat_map(|path| pod.items(path))
}

/// The words of a container's command and arguments.
pub fn command(container: &Value) -> impl Iterator<Item = &str> {
    container.items("command").iter().chain(container.items("args")).filter_map(Value::as_str)
}

/// Whether a container runs this component, by its name or its command.
pub fn runs(container: &Value, component: &str) -> bool {
    container["name"] == component
        || command(container).any(|word| word.rsplit('/').next() == Some(component))
}

fn is_over(record: &Record) -> bool {
    let body = &record.body;
    match record.kind() {
        "Pod" => is_finished(body),
        "Job" => ["Complete", "Failed"].iter().any(|end| body.condition(end) == Some("True")),
        "ReplicaSet" | "ReplicationController" => {
            record.place.controller.is_some() && *body.at("spec.replicas") == 0
        }
        _ => false,
    }
}

fn document(pod: &Value) -> Document<'_> {
    let metadata = match &pod["metadata"] {
        metadata @ Value::Object(_) => Binding::Borrowed(metadata),
        _ => Binding::Owned(serde_json::json!({})),
    };
    Document::default()
        .with("podSpec", Binding::Borrowed(&pod["spec"]))
        .with("podMeta", metadata)
        .with("containers", Binding::List(containers(pod).collect()))
}
