//! What a dump shows of its cluster. That a file lacks an object proves nothing, unless the
//! object would have been in one of its lists.

use std::collections::BTreeSet;

use serde_json::Value;

use crate::{
    Release,
    evidence::{Image, Json, Kind, Listing, Read},
    source::ApiServer,
    version::Version,
};

#[derive(Clone, Default)]
pub struct Holdings {
    /// Each kind that was listed, with its namespace; none for the whole cluster.
    listed: BTreeSet<(Kind, Option<String>)>,
    groups: BTreeSet<String>,
    /// The newest kubelet or API server, with the text that it reports.
    newest: Option<(Version, String)>,
    pub has_managed_fields: bool,
}

/// The kinds and namespaces in one list.
#[derive(Default)]
pub struct List(BTreeSet<(Kind, Option<String>)>);

impl List {
    pub fn add(&mut self, kind: &Kind, object: &Value) {
        self.0.insert((kind.clone(), object.namespace().map(str::to_owned)));
    }
}

impl Holdings {
    pub fn observe(&mut self, kind: &Kind, object: &Value) {
        self.groups.insert(kind.group.clone());
        self.has_managed_fields |= !object.items("metadata.managedFields").is_empty();
        let is_api_server =
            object.label("component") == Some("kube-apiserver") && object.is_mirror_pod();
        let version = if kind.is_core("Node") {
            object.text("status.nodeInfo.kubeletVersion")
        } else if is_api_server {
            object.at("spec.containers")[0].text("image").map(|image| Image::parse(image).tag)
        } else {
            None
        };
        let version = version.filter(|text| Release::of(text).is_some());
        let version = version.and_then(|text| Some((Version::parse(text)?, text.to_owned())));
        self.newest = self.newest.take().max(version);
    }

    /// kubectl lists one namespace or all, so a list that spans two holds them all.
    pub fn add_list(&mut self, List(listed): List) {
        let namespaces: BTreeSet<_> = listed.iter().filter_map(|(_, name)| name.clone()).collect();
        let widen = |(kind, name): (_, Option<_>)| (kind, name.filter(|_| namespaces.len() < 2));
        self.listed.extend(listed.into_iter().map(widen));
    }

    pub fn include(&mut self, other: Self) {
        self.listed.extend(other.listed);
        self.groups.extend(other.groups);
        self.newest = self.newest.take().max(other.newest);
        self.has_managed_fields |= other.has_managed_fields;
    }

    pub fn has_dump(&self) -> bool {
        !self.groups.is_empty()
    }

    /// Whether the files hold all that a cluster would answer.
    pub fn answers(&self, read: &Read) -> bool {
        let has = |kind: &Kind, name: Option<String>| self.listed.contains(&(kind.clone(), name));
        match read {
            Read::List(Listing { kind, namespace, .. }) => {
                has(kind, None) || has(kind, namespace.clone())
            }
            Read::Helm(storage) => has(&storage.kind(), None),
            _ => false,
        }
    }

    /// The cluster that the files stand for. What the user says outranks what they show.
    pub fn server(&self, from: Option<Release>) -> ApiServer {
        let shown = self.newest.as_ref().map(|(_, text)| text.clone());
        let shown = shown.filter(|text| from.is_none() || Release::of(text) == from);
        let version = shown.or(from.map(|release| release.to_string())).unwrap_or_default();
        let release = Release::of(&version).unwrap_or(Release::UNKNOWN);
        ApiServer { version, release, groups: self.groups.iter().cloned().collect() }
    }
}
