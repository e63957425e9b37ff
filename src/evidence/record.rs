//! One thing that a source delivered, and where it was seen.

use std::sync::Arc;

use serde_json::Value;

use super::{
    Distribution, HelmRelease, Json, Kind, Location, Marks, Role, applied, callers::Caller, image,
};
use crate::report::{Evidence, ObjectRef};

/// An object, a kubelet's configuration, a metric's sample or a Helm release.
#[derive(Debug)]
pub struct Record {
    pub body: Value,
    pub place: Place,
    /// It is a Pod with the spec of the one before it in its list.
    pub repeats_spec: bool,
}

/// Where something was seen. It outlives the record, so it is small.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Place {
    pub origin: Origin,
    /// Absent where the record is about a node or the whole cluster.
    pub object: Option<ObjectRef>,
    /// The object's controlling owner.
    pub controller: Option<ObjectRef>,
    /// The node, for a Node, a static pod and what a kubelet reports.
    pub node: Option<String>,
    /// A kubelet runs this Pod from a file, whether or not its node is known.
    pub is_static_pod: bool,
    /// The component, for its flags and configuration. They are written in several places, and
    /// one setting is one problem in all of them.
    pub component: Option<&'static str>,
    pub marks: Marks,
    /// Where it was read from a file, be that a manifest or a dump.
    pub location: Option<Box<Location>>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Origin {
    /// An object as the API server returned it.
    #[default]
    Live,
    /// An object as `kubectl apply` or kapp last sent it.
    LastApplied,
    /// A Helm release, or an object in its manifest.
    Helm {
        release: Arc<HelmRelease>,
        template: Option<String>,
    },
    Kubelet,
    /// The API server's metrics.
    Metrics,
    /// A manifest, or a file of a node or a client, by its path.
    File(Arc<str>),
    /// An audit log, by its path. Unlike a file, it is no place to mend anything.
    AuditLog(Arc<str>),
}

impl Origin {
    /// The name that conditions see as `origin`.
    pub fn name(&self) -> &'static str {
        match self {
            Self::Live => "live",
            Self::LastApplied => "last-applied",
            Self::Helm { .. } => "helm",
            Self::Kubelet => "kubelet",
            Self::Metrics => "metrics",
            Self::File(_) => "file",
            Self::AuditLog(_) => "audit-log",
        }
    }
}

/// The annotation in which a kubelet says where it got a pod from.
pub const CONFIG_SOURCE: &str = "kubernetes.io/config.source";
/// Holds the `apiVersion` of an object that was exported by itself, and may be applied again.
pub const EXPORTED_AS: &str = "exportedAs";

impl Record {
    fn new(body: Value, place: Place) -> Self {
        Self { body, place, repeats_spec: false }
    }

    /// An object of a known kind. `owner_label` names the label that holds its team.
    pub fn object(kind: &Kind, mut body: Value, origin: Origin, owner_label: Option<&str>) -> Self {
        if kind.is_core("Secret") {
            scrub_secret(&mut body);
        }
        image::mask_images(&mut body);
        Self::of_masked(kind, body, origin, owner_label)
    }

    /// A live Pod that has taken its spec from the record before it.
    pub fn repeated_pod(kind: &Kind, mut body: Value, owner_label: Option<&str>) -> Self {
        ["metadata", "status"].into_iter().for_each(|part| image::mask_images(&mut body[part]));
        Self { repeats_spec: true, ..Self::of_masked(kind, body, Origin::Live, owner_label) }
    }

    fn of_masked(kind: &Kind, mut body: Value, origin: Origin, owner_label: Option<&str>) -> Self {
        // The items of a list don't state their kind.
        body["kind"] = kind.name.as_str().into();
        let mut marks = Marks::of(&body, owner_label);
        if let Origin::Helm { release, .. } = &origin {
            marks.managed_by.get_or_insert_with(|| release.managed_by().into());
            marks.claimed_by = Distribution::claiming_release(release);
            marks.release_namespace = body.namespace().is_none().then(|| release.namespace.clone());
        }
        let is_static_pod = kind.is_core("Pod") && body.is_static_pod();
        let mut place = Place { origin, marks, is_static_pod, ..Place::default() };
        let mut name = match body.name() {
            "" => body.text("metadata.generateName").unwrap_or_default(),
            name => name,
        };
        if kind.is_core("Node") {
            place.node = Some(name.to_owned());
            return Self::new(body, place);
        }
        if body.is_mirror_pod() {
            // A static pod is one file, copied to each of its nodes.
            let owner =
                body.items("metadata.ownerReferences").iter().find(|it| it["kind"] == "Node");
            let node =
                body.text("spec.nodeName").or_else(|| owner?.text("name")).unwrap_or_default();
            name = name.strip_suffix(&format!("-{node}")).unwrap_or(name);
            place.node = Some(node.to_owned()).filter(|node| !node.is_empty());
        } else {
            place.controller = controller(&body);
        }
        place.object = Some(ObjectRef::new(kind, body.namespace(), name));
        Self::new(body, place)
    }

    /// What a kubelet reports about its node.
    pub fn of_kubelet(node: &str, body: Value) -> Self {
        let node = Some(node.to_owned());
        Self::new(body, Place { origin: Origin::Kubelet, node, ..Place::default() })
    }

    /// A sample of the API server's metrics.
    pub fn of_metrics(body: Value) -> Self {
        Self::new(body, Place { origin: Origin::Metrics, ..Place::default() })
    }

    /// A caller in an audit log.
    pub fn of_caller(path: &str, caller: &Caller) -> Self {
        let place = Place { origin: Origin::AuditLog(path.into()), ..Place::default() };
        Self::new(serde_json::json!(caller), place)
    }

    /// A Helm release itself.
    pub fn of_release(release: &Arc<HelmRelease>) -> Self {
        let place = Place {
            origin: Origin::Helm { release: Arc::clone(release), template: None },
            object: Some(ObjectRef::new(
                &Kind::new("helm.sh", "Release"),
                Some(&release.namespace),
                &release.name,
            )),
            marks: Marks {
                managed_by: Some(release.managed_by().into()),
                claimed_by: Distribution::claiming_release(release),
                ..Marks::default()
            },
            ..Place::default()
        };
        Self::new(serde_json::json!(release), place)
    }

    /// A document of a configuration file, or the whole of a file as text.
    pub fn of_file(path: &str, body: Value) -> Self {
        Self::new(body, Place { origin: Origin::File(path.into()), ..Place::default() })
    }

    /// The same record, read from a file.
    pub fn at(mut self, location: &Location) -> Self {
        self.place.location = Some(location.clone().into());
        self
    }

    /// The content of a file that is plain text.
    pub fn file_text(&self) -> Option<&str> {
        self.body.as_str()
    }

    pub fn is_static_pod(&self) -> bool {
        self.place.is_static_pod
    }

    pub fn kind(&self) -> &str {
        self.body["kind"].as_str().unwrap_or_default()
    }

    /// This object as `kubectl apply` or kapp last sent it.
    pub fn last_applied(&self) -> Option<Self> {
        let mut body = applied::exact(&self.body).next()?.body;
        image::mask_images(&mut body);
        body["kind"] = self.kind().into();
        Some(Self::new(body, Place { origin: Origin::LastApplied, ..self.place.clone() }))
    }
}

impl Place {
    pub fn namespace(&self) -> Option<&str> {
        self.object.as_ref()?.namespace.as_deref()
    }

    /// What its text is, if it was read from a file.
    pub fn role(&self) -> Role {
        self.location.as_ref().map(|at| at.role).unwrap_or_default()
    }

    /// Says where this is. `part` narrows it down, such as a key of a ConfigMap.
    pub fn evidence(&self, part: Option<&str>) -> Evidence {
        let object = self.object.as_ref().map(ToString::to_string);
        let (source, whole) = match &self.origin {
            Origin::Live => ("object", object.or(self.node.as_ref().map(|_| "Node".to_owned()))),
            Origin::Helm { release, template } => {
                ("helm", Some(release.describe(template.as_deref())))
            }
            Origin::File(path) => {
                let line = self.location.as_ref().map(ToString::to_string);
                ("file", line.or_else(|| Some(path.to_string())))
            }
            other => (other.name(), object),
        };
        let parts: Vec<&str> = whole.as_deref().into_iter().chain(part).collect();
        Evidence::new(source, parts.join(", "))
    }
}

fn controller(object: &Value) -> Option<ObjectRef> {
    let owners = object.items("metadata.ownerReferences");
    let owner = owners.iter().find(|owner| owner["controller"] == true)?;
    let kind = owner.stated_kind()?;
    let namespace = object.namespace().filter(|_| !crate::table::apis::is_cluster_scoped(&kind));
    Some(ObjectRef::new(&kind, namespace, owner.text("name")?))
}

/// Even a Secret's metadata can hold its data: in the last-applied annotation, and in the copies
/// that other tools keep. So only annotations known to be harmless stay.
pub fn scrub_secret(secret: &mut Value) {
    const HARMLESS: [&str; 4] = [
        "kubernetes.io/service-account.",
        "meta.helm.sh/",
        "argocd.argoproj.io/tracking-id",
        super::ignore::IGNORE,
    ];
    if let Some(members) = secret.as_object_mut() {
        members
            .retain(|key, _| matches!(key.as_str(), "apiVersion" | "kind" | "metadata" | "type"));
    }
    if let Some(Value::Object(annotations)) = secret.pointer_mut("/metadata/annotations") {
        annotations.retain(|key, _| HARMLESS.iter().any(|prefix| key.starts_with(prefix)));
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn a_secret_keeps_nothing_that_could_hold_its_data() {
        let annotations = json!({
            applied::KUBECTL: "hunter2",
            "kapp.k14s.io/original": "hunter2",
            "kubernetes.io/service-account.name": "ci",
        });
        let secret = json!({"metadata": {"annotations": annotations}, "data": {"a": "hunter2"}, "stringData": {"a": "hunter2"}});
        let record = Record::object(&Kind::core("Secret"), secret, Origin::Live, None);
        let kept = json!({"kubernetes.io/service-account.name": "ci"});
        assert_eq!(record.body, json!({"kind": "Secret", "metadata": {"annotations": kept}}));
    }

    #[test]
    fn a_static_pod_is_named_without_its_node() {
        let metadata = json!({
            "name": "etcd-cp-1", "namespace": "kube-system",
            "annotations": {"kubernetes.io/config.mirror": "1"},
            "ownerReferences": [{"apiVersion": "v1", "kind": "Node", "name": "cp-1", "controller": true}],
        });
        let whole = json!({"metadata": metadata, "spec": {"nodeName": "cp-1"}});
        for pod in [whole, json!({"metadata": metadata})] {
            let place = Record::object(&Kind::core("Pod"), pod, Origin::Live, None).place;
            assert_eq!(place.object.unwrap().to_string(), "Pod kube-system/etcd");
            assert_eq!((place.node.as_deref(), place.controller), (Some("cp-1"), None));
        }
    }

    #[test]
    fn an_object_that_the_server_will_name_goes_by_its_prefix() {
        let job = json!({"metadata": {"generateName": "migrate-"}});
        let place = Record::object(&Kind::new("batch", "Job"), job, Origin::Live, None).place;
        assert_eq!(place.object.unwrap().to_string(), "Job migrate-");
    }
}
