//! Who owns each workload, and which objects ask for findings to be ignored.

use std::{
    collections::{BTreeMap, HashMap, HashSet},
    iter::successors,
    sync::Arc,
};

use crate::{
    evidence::{
        Distribution, Marks, Origin, Place, Record, Role, ignore::IgnoreAnnotation, views::pod,
    },
    report::{ManagedBy, ObjectRef},
};

/// Owner references can form a loop.
const DEEPEST: usize = 8;

#[derive(Default)]
pub struct Owners {
    by_workload: HashMap<Box<str>, Arc<Link>>,
    /// Most workloads are old ReplicaSets that say the same as their siblings.
    distinct: HashSet<Arc<Link>>,
    pub annotated: BTreeMap<Carrier, Annotated>,
}

#[derive(PartialEq, Eq, Hash)]
struct Link {
    controller: Option<ObjectRef>,
    marks: Marks,
}

/// An object with an annotation, and its file if it is a manifest. Overlays repeat one name in
/// several files, and each speaks only for itself.
pub type Carrier = (ObjectRef, Option<Arc<str>>);

pub struct Annotated {
    pub place: Place,
    pub ignore: Result<IgnoreAnnotation, String>,
}

/// The object that a person would edit, and who looks after it.
#[derive(Clone)]
pub struct Owner {
    pub object: Option<ObjectRef>,
    pub managed_by: Option<ManagedBy>,
    pub team: Option<String>,
    /// The distribution replaces it during the upgrade.
    pub provided: bool,
    /// The distribution rewrites it, but mixes in settings of the user's that no API shows.
    pub mixed: bool,
}

impl Owners {
    pub(super) fn observe(&mut self, record: &Record) {
        let Record { body, place, .. } = record;
        let kind = record.kind();
        if let Some(object) = &place.object
            && (place.origin == Origin::Live && kind != "Pod" && pod::is_workload(kind))
        {
            let link = Link { controller: place.controller.clone(), marks: place.marks.clone() };
            let link = self.distinct.get(&link).cloned().unwrap_or_else(|| Arc::new(link));
            self.distinct.insert(Arc::clone(&link));
            self.by_workload.insert(key(object).into(), link);
        }

        // A Deployment copies its annotations to its ReplicaSets, and never takes them back.
        let is_copy = kind == "ReplicaSet" && place.controller.is_some();
        if let Some(ignore) = IgnoreAnnotation::of(body).filter(|_| !is_copy)
            && let Some(object) = place.object.clone().or_else(|| node_of(place))
        {
            let carrier = (object, manifest_of(place));
            // The live object outranks what Helm's manifest says of it.
            if !matches!(place.origin, Origin::Helm { .. })
                || !self.annotated.contains_key(&carrier)
            {
                self.annotated.insert(carrier, Annotated { place: place.clone(), ignore });
            }
        }
    }

    /// The annotated ones among an object, its owners and, for a static pod, its node.
    pub fn annotated_from(&self, place: &Place) -> Vec<Carrier> {
        let node = node_of(place);
        let line = place.object.iter().chain(self.above(place)).chain(&node);
        let carriers =
            line.flat_map(|object| [manifest_of(place), None].map(|file| (object.clone(), file)));
        carriers.filter(|carrier| self.annotated.contains_key(carrier)).collect()
    }

    pub(super) fn top(
        &self,
        place: &Place,
        distribution: Option<Distribution>,
        team_of: impl Fn(&str) -> Option<String>,
    ) -> Owner {
        let object = self.above(place).last().or(place.object.as_ref());
        let links = self.above(place).filter_map(|owner| self.link(owner));
        let marks = links.fold(place.marks.clone(), |below, link| link.marks.clone().or(&below));
        let provider = distribution.filter(|ours| marks.claimed_by.contains(ours));
        let mixed =
            place.component.is_some() && provider.is_some_and(|it| it.traits.mixes_settings);
        let as_manager = |provider: Distribution| ManagedBy {
            tool: provider.to_string(),
            kind: None,
            namespace: None,
            name: None,
        };
        // An object outside namespaces goes with the namespace of its Helm release.
        let namespace = object.and_then(|object| object.namespace.as_deref());
        let namespace = namespace.or(marks.release_namespace.as_deref());
        Owner {
            object: object.cloned(),
            team: marks.team.or_else(|| team_of(namespace?)),
            managed_by: provider.map(as_manager).or(marks.managed_by.map(|it| *it)),
            provided: provider.is_some() && !mixed,
            mixed,
        }
    }

    /// What makes the pod at this place: its controller, the owner of its ReplicaSet, or itself.
    pub fn workload<'a>(&'a self, pod: &'a Place) -> Option<&'a ObjectRef> {
        let above_sets = self.above(pod).find(|owner| owner.kind != "ReplicaSet");
        above_sets.or(pod.controller.as_ref()).or(pod.object.as_ref())
    }

    /// The controlling owners, from the nearest to the top.
    fn above<'a>(&'a self, place: &'a Place) -> impl Iterator<Item = &'a ObjectRef> {
        let next = |owner: &&ObjectRef| self.link(owner)?.controller.as_ref();
        successors(place.controller.as_ref(), next).take(DEEPEST)
    }

    fn link(&self, object: &ObjectRef) -> Option<&Link> {
        self.by_workload.get(&*key(object)).map(Arc::as_ref)
    }
}

fn key(ObjectRef { group, kind, namespace, name }: &ObjectRef) -> String {
    [group, kind, namespace.as_deref().unwrap_or_default(), name].join("/")
}

fn manifest_of(place: &Place) -> Option<Arc<str>> {
    let Origin::File(path) = &place.origin else { return None };
    // A patch is seen by itself, and over each of its objects.
    let patch = place.location.as_ref().filter(|at| at.role == Role::Patch);
    Some(Arc::clone(patch.map_or(path, |at| &at.path)))
}

fn node_of(place: &Place) -> Option<ObjectRef> {
    let name = place.node.clone()?;
    Some(ObjectRef { group: String::new(), kind: "Node".to_owned(), namespace: None, name })
}
