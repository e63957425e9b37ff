//! What an object's labels and annotations say about who looks after it.

use serde_json::Value;

use super::{Distribution, Json};
use crate::report::ManagedBy;

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Marks {
    pub managed_by: Option<Box<ManagedBy>>,
    /// The distributions that would count this object as their own. People copy manifests with
    /// such marks, so they are believed only on a cluster of that distribution.
    pub claimed_by: Vec<Distribution>,
    pub team: Option<String>,
    /// The namespace of its Helm release, for an object that has none of its own.
    pub release_namespace: Option<String>,
}

impl Marks {
    pub fn of(object: &Value, owner_label: Option<&str>) -> Self {
        Self {
            managed_by: flux(object, "helm", "HelmRelease")
                .or_else(|| helm(object))
                .or_else(|| flux(object, "kustomize", "Kustomization"))
                .or_else(|| argo_cd(object))
                .map(Box::new),
            claimed_by: Distribution::claiming(object),
            team: owner_label.and_then(|key| object.label(key)).map(str::to_owned),
            release_namespace: (object.annotation("meta.helm.sh/release-namespace"))
                .filter(|_| object.namespace().is_none())
                .map(str::to_owned),
        }
    }

    /// These marks, completed by those of an object further down the chain of owners.
    pub fn or(mut self, below: &Self) -> Self {
        self.managed_by = self.managed_by.or_else(|| below.managed_by.clone());
        self.team = self.team.or_else(|| below.team.clone());
        self.claimed_by.extend(&below.claimed_by);
        self
    }
}

fn managed_by(tool: &str, namespace: Option<&str>, name: &str) -> ManagedBy {
    ManagedBy {
        tool: tool.to_owned(),
        kind: None,
        namespace: namespace.map(str::to_owned),
        name: Some(name.to_owned()),
    }
}

/// The label `managed-by: Helm` proves nothing: `helm template` writes it too.
fn helm(object: &Value) -> Option<ManagedBy> {
    let name = object.annotation("meta.helm.sh/release-name")?;
    Some(managed_by("helm", object.annotation("meta.helm.sh/release-namespace"), name))
}

fn flux(object: &Value, controller: &str, kind: &str) -> Option<ManagedBy> {
    let labels = object.at("metadata.labels").as_object()?;
    let label = |suffix: &str| {
        let is_it = |key: &str| key.strip_prefix(controller).is_some_and(|rest| rest == suffix);
        labels.iter().find(|(key, _)| is_it(key))?.1.as_str()
    };
    let name = label(".toolkit.fluxcd.io/name")?;
    let flux = managed_by("flux", label(".toolkit.fluxcd.io/namespace"), name);
    Some(ManagedBy { kind: Some(kind.to_owned()), ..flux })
}

fn argo_cd(object: &Value) -> Option<ManagedBy> {
    // Argo CD's oldest way of tracking uses a label that charts set too, so that one counts
    // only where Argo CD is seen to write the object.
    let written_by_argo = || {
        let mut writers = object.items("metadata.managedFields").iter();
        writers.any(|entry| entry.text("manager").is_some_and(|name| name.starts_with("argocd")))
    };
    let application = object
        .annotation("argocd.argoproj.io/tracking-id")
        .and_then(|id| id.split(':').next())
        .or_else(|| object.label("argocd.argoproj.io/instance"))
        .or_else(|| object.label("app.kubernetes.io/instance").filter(|_| written_by_argo()))?;
    Some(match application.split_once('_') {
        Some((namespace, name)) => managed_by("argocd", Some(namespace), name),
        None => managed_by("argocd", None, application),
    })
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    fn manager(metadata: Value) -> Option<String> {
        Marks::of(&json!({"metadata": metadata}), None).managed_by.map(|by| by.to_string())
    }

    #[test]
    fn each_tool_is_recognised_by_its_own_marks() {
        let helm = json!({"meta.helm.sh/release-name": "billing", "meta.helm.sh/release-namespace": "shop"});
        let flux = json!({"helm.toolkit.fluxcd.io/name": "billing", "helm.toolkit.fluxcd.io/namespace": "flux"});
        let argo = json!({"argocd.argoproj.io/tracking-id": "team_web:apps/Deployment:shop/web"});
        assert_eq!(manager(json!({"annotations": helm})).unwrap(), "Helm release shop/billing");
        assert_eq!(
            manager(json!({"annotations": helm, "labels": flux})).unwrap(),
            "Flux HelmRelease flux/billing"
        );
        assert_eq!(manager(json!({"annotations": argo})).unwrap(), "Argo CD application team/web");
    }

    #[test]
    fn labels_that_any_chart_sets_name_no_tool() {
        let labels =
            json!({"app.kubernetes.io/managed-by": "Helm", "app.kubernetes.io/instance": "web"});
        assert_eq!(manager(json!({"labels": labels})), None);
        let written =
            json!({"labels": labels, "managedFields": [{"manager": "argocd-controller"}]});
        assert_eq!(manager(written).unwrap(), "Argo CD application web");
    }
}
