//! The pods of one owner follow each other in a list, and have one shape: they differ in little
//! but their names, nodes and status. Such a repeat is not parsed or judged again in full.

use std::{collections::BTreeMap, sync::LazyLock};

use memchr::memmem::Finder;
use serde::Deserialize;
use serde_json::{Map, Value, value::RawValue};

use crate::{
    check::cel::Expression,
    evidence::{Json, Pruned, Record, ignore::IGNORE},
};

/// The fields of a spec that are no part of its shape.
const OWN_FIELDS: [&str; 2] = ["hostname", "nodeName"];
/// Admission gives each pod a volume with this name and five random characters. A repeat is shown
/// with the name that the first pod of its shape has.
static TOKEN_VOLUME: LazyLock<Finder> = LazyLock::new(|| Finder::new("\"kube-api-access-"));

#[derive(Default)]
pub struct Repeats {
    /// The pod before. The next one takes its spec, where it has the same.
    pub previous: Option<Record>,
    /// The text of that spec, without what is the pod's own.
    shape: Vec<u8>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Pod<'a> {
    #[serde(default, rename = "kind")]
    _kind: &'a str,
    metadata: Pruned,
    #[serde(borrow)]
    spec: BTreeMap<&'a str, &'a RawValue>,
    status: Option<Pruned>,
}

impl Repeats {
    /// The pod, and whether it has the shape of the one before. None for a text that is not as an
    /// API server writes a pod.
    pub fn parse(&mut self, text: &[u8]) -> Option<(Value, bool)> {
        let before = std::mem::take(&mut self.shape);
        let Pod { metadata, spec: members, status, .. } =
            serde_json::from_str(str::from_utf8(text).ok()?).ok()?;
        let mut shape = String::with_capacity(before.len());
        for (key, value) in members.iter().filter(|(key, _)| !OWN_FIELDS.contains(key)) {
            shape.extend([key, ":", value.get()]);
        }
        let mut shape = shape.into_bytes();
        let mut searched = 0;
        while let Some(at) = TOKEN_VOLUME.find(&shape[searched..]) {
            searched += at + TOKEN_VOLUME.needle().len();
            if let [random @ .., b'"'] = shape.get_mut(searched..searched + 6).unwrap_or_default() {
                random.fill(b'x');
            }
        }
        let previous = self.previous.as_mut().filter(|_| !shape.is_empty() && shape == before);
        let is_repeat = previous.is_some();
        let mut spec = match previous.map(|previous| previous.body["spec"].take()) {
            Some(Value::Object(spec)) => spec,
            _ => Map::new(),
        };
        spec.retain(|key, _| !OWN_FIELDS.contains(&key.as_str()));
        for (key, value) in members.iter().filter(|(key, _)| !is_repeat || OWN_FIELDS.contains(key))
        {
            let Pruned(value) = serde_json::from_str(value.get()).ok()?;
            spec.extend((!value.is_null()).then(|| ((*key).to_owned(), value)));
        }
        self.shape = shape;
        let status = status.map(|Pruned(status)| ("status".to_owned(), status));
        let parts = [("metadata".to_owned(), metadata.0), ("spec".to_owned(), spec.into())];
        Some((parts.into_iter().chain(status).collect(), is_repeat))
    }

    /// The pod before, if what a condition finds on both would be one hit on their owner.
    pub fn twin_of(&self, pod: &Record) -> Option<&Record> {
        let previous = self.previous.as_ref().filter(|_| pod.repeats_spec)?;
        let is_plain = |it: &Record| !it.is_static_pod() && it.body.annotation(IGNORE).is_none();
        let agree = |path| previous.body.at(path) == pod.body.at(path);
        (pod.place.controller.is_some()
            && pod.place.controller == previous.place.controller
            && is_plain(pod)
            && is_plain(previous)
            && ["status.phase", "metadata.deletionTimestamp"].into_iter().all(agree))
        .then_some(previous)
    }
}

/// What a condition looks at in which a pod can differ from its twin, as paths from the pod. Every
/// variable but three follows from the shape and from what [`Repeats::twin_of`] compares.
pub struct OwnParts(Vec<Vec<String>>);

impl OwnParts {
    /// None where it has to see every pod.
    pub fn of(condition: &Expression) -> Option<Self> {
        let mut paths = Vec::new();
        for (variable, fields) in condition.paths()? {
            let part = match variable {
                "object" => None,
                "podSpec" => Some("spec"),
                "podMeta" => Some("metadata"),
                _ => continue,
            };
            let path = Vec::from_iter(part.into_iter().chain(fields.iter().map(String::as_str)));
            match path[..] {
                [] | ["spec"] => return None,
                ["spec", field, ..] if OWN_FIELDS.contains(&field) => return None,
                ["spec" | "kind", ..] => {}
                _ => paths.push(path.into_iter().map(str::to_owned).collect()),
            }
        }
        Some(Self(paths))
    }

    pub fn agree(&self, twin: &Record, pod: &Record) -> bool {
        self.0.iter().all(|path| {
            let [theirs, ours] =
                [twin, pod].map(|it| path.iter().fold(&it.body, |it, key| &it[key]));
            theirs == ours
        })
    }
}

#[cfg(test)]
mod tests;
