//! Who calls an API that is on its way out, or signs in with a token from a Secret.

use std::{collections::BTreeSet, sync::LazyLock};

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use crate::table::apis::{self, Api};

/// The group that stands for every node's own user.
pub const NODES: &str = "system:nodes";

/// All the requests of one user, with one user agent, that used one thing.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Caller {
    pub user: String,
    pub agent: String,
    #[serde(flatten)]
    pub used: Used,
    pub verbs: BTreeSet<String>,
    pub count: u64,
    /// OpenShift's counts have none.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub last_seen: Option<Timestamp>,
    /// Every answer was a refusal of the caller.
    pub denied: bool,
    /// The times of the log's first and last event.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub span: Option<(Timestamp, Timestamp)>,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(untagged, rename_all_fields = "camelCase")]
pub enum Used {
    Api {
        api_version: String,
        resource: String,
    },
    /// The Secret's name is empty where the log does not give it.
    Token {
        token: Token,
        secret: String,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Token {
    Generated,
    HandMade,
    Unknown,
}

impl Used {
    pub fn is_endpoints(&self) -> bool {
        matches!(self, Self::Api { api_version, resource } if is_endpoints(api_version, resource))
    }
}

fn is_endpoints(api_version: &str, resource: &str) -> bool {
    (api_version, resource) == ("v1", "endpoints")
}

/// A version that some release deprecates or removes.
pub fn retiring(api_version: &str, resource: &str) -> Option<&'static Api> {
    static RETIRING: LazyLock<Vec<&Api>> = LazyLock::new(|| {
        apis::all().iter().filter(|api| api.deprecated.or(api.removed).is_some()).collect()
    });
    RETIRING.iter().copied().find(|api| api.resource == resource && api.api_version == api_version)
}

/// The server flags a call only once its own release deprecates the version, which is too late.
pub fn is_retiring(api_version: &str, resource: &str) -> bool {
    is_endpoints(api_version, resource) || retiring(api_version, resource).is_some()
}

/// The first word of a user agent, which stays the same when the program is updated.
pub fn program(agent: &str) -> &str {
    agent.split(['/', ' ']).next().unwrap_or_default()
}

/// A program on every node is one caller.
pub fn folded(user: &str) -> &str {
    if user.starts_with("system:node:") { NODES } else { user }
}

/// False for a scan, for the control plane, which moves on with the upgrade, and for a request
/// that failed to sign in.
pub fn is_a_client(user: &str, agent: &str) -> bool {
    // k3s and hyperkube hold all components in one program.
    const COMPONENTS: [&str; 9] = [
        "cloud-controller-manager",
        "cluster-policy-controller",
        "hyperkube",
        "k3s",
        "kube-apiserver",
        "kube-controller-manager",
        "kube-proxy",
        "kubelet",
        "kubelite",
    ];
    const USERS: [&str; 10] = [
        "aksService",
        "hcpService",
        "system:addon-manager",
        "system:apiserver",
        "system:cloud-controller-manager",
        "system:cluster-autoscaler",
        "system:kube-controller-manager",
        "system:kube-proxy",
        "system:kube-scheduler",
        "system:kubestore-collector",
    ];
    const PROVIDERS: [&str; 3] = ["eks:", "system:gke-", "system:gcp-"];
    let program = program(agent);
    // An installer picks its components' user names. A copy that runs as a workload, such as a
    // second scheduler, is not upgraded with the cluster.
    let is_component = match super::rbac::account(user) {
        Some((namespace, _)) => {
            (namespace == "kube-system" || namespace.starts_with("openshift-"))
                && COMPONENTS.contains(&program)
        }
        None => program == "kube-scheduler" || COMPONENTS.contains(&program),
    };
    !(user.is_empty()
        || program == "kubeahead"
        || USERS.contains(&user)
        || PROVIDERS.iter().any(|prefix| user.starts_with(prefix))
        || is_component)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_component_is_known_by_its_user_and_its_program_together() {
        let collector = "system:serviceaccount:kube-system:generic-garbage-collector";
        for (user, agent, expected) in [
            (collector, "kube-controller-manager/v1.24.3 (linux/amd64)", false),
            ("system:node:a", "kubelet/v1.24.3", false),
            ("admin", "kube-controller-manager/v1.31.4", false),
            ("eks:certificate-controller", "", false),
            ("jane", "kubeahead/0.1.0", false),
            ("system:node:a", "node-agent/2", true),
            ("system:serviceaccount:kube-system:ingress", "nginx/1", true),
            ("system:serviceaccount:kube-system:second", "kube-scheduler/v1.20.1", true),
            ("system:serviceaccount:shop:virtual", "kubelet/v1.24.3", true),
        ] {
            assert_eq!(is_a_client(user, agent), expected, "{user} {agent}");
        }
    }
}
