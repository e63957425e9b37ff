//! The stand-in for every kubelet: it starts the pods that are bound, and ends those that are deleted.

use std::time::Duration;
use std::{io, thread};

use serde::Deserialize;
use serde_json::{Value, json};

use super::collection;
use super::settle::PAUSE;
use super::view::{Budget, Pod};
use crate::support::Api;

/// About the least that a real kubelet takes to end a pod.
const ENDING: Duration = Duration::from_secs(1);

pub fn tend(api: &Api, pod: &Pod) {
    let act = match pod.metadata.deletion_grace_period_seconds {
        None if pod.spec.node_name.is_some() && !pod.is_ready() => start,
        Some(1..) => end,
        _ => return,
    };
    let (api, pod) = (api.clone(), pod.clone());
    thread::spawn(move || act(&api, &pod));
}

fn start(api: &Api, pod: &Pod) -> io::Result<()> {
    let conditions = ["PodScheduled", "Initialized", "ContainersReady", "Ready"];
    let conditions = conditions.map(|name| json!({"type": name, "status": "True"}));
    // If the pod has changed, this is refused, and the watch brings the pod again.
    let patch = json!({
        "metadata": {"resourceVersion": pod.metadata.resource_version},
        "status": {"phase": "Running", "conditions": conditions},
    });
    insist(api, "PATCH", &format!("{}/status", pod.path()), &patch)
}

fn end(api: &Api, pod: &Pod) -> io::Result<()> {
    // A budget knows an evicted pod by name. If the next pod of that name came before the budget's
    // controller had seen this one go, which no real kubelet is fast enough for, it would count as
    // evicted for two minutes.
    while pod.is_owned_by("StatefulSet") && is_held_by_a_budget(api, pod)? {
        thread::sleep(PAUSE);
    }
    // Only where its replacement may come back to this node does it matter that it still takes room.
    if pod.is_owned_by("ReplicaSet") && pod.spec.tolerations.iter().any(|it| it.key.is_none()) {
        thread::sleep(ENDING);
    }
    remove(api, pod)
}

pub fn remove(api: &Api, pod: &Pod) -> io::Result<()> {
    let options = json!({"gracePeriodSeconds": 0, "preconditions": {"uid": pod.metadata.uid}});
    insist(api, "DELETE", &pod.path(), &options)
}

fn is_held_by_a_budget(api: &Api, pod: &Pod) -> io::Result<bool> {
    #[derive(Deserialize)]
    struct List {
        items: Vec<Budget>,
    }
    let path = collection("policy/v1", "PodDisruptionBudget", pod.metadata.namespace.as_deref());
    let holds = |budget: &Budget| budget.status.disrupted_pods.contains_key(&pod.metadata.name);
    let list = serde_json::from_str::<List>(&api.send("GET", &path, None)?.body);
    Ok(list.map_or(true, |list| list.items.iter().any(holds)))
}

/// Asks again while the server is too busy to answer.
fn insist(api: &Api, method: &str, path: &str, body: &Value) -> io::Result<()> {
    while api.send(method, path, Some(body))?.code >= 500 {
        thread::sleep(PAUSE);
    }
    Ok(())
}
