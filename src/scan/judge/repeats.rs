//! The pods of one owner follow each other in a list, and have one shape: they differ in little
//! but their names, nodes and status. Such a repeat is not parsed or judged again in full.

mod stencil;

use serde_json::{Deserializer, Value};

use self::stencil::{OWN_FIELDS, Stencil};
use crate::{
    check::cel::Expression,
    evidence::{Json, Pruned, Record, ignore::IGNORE},
};

#[derive(Default)]
pub struct Repeats {
    /// The pod before. The next one takes its spec, where it has the same.
    pub previous: Option<Record>,
    /// That of its spec.
    stencil: Option<Stencil>,
}

impl Repeats {
    /// The pod, and whether it has the shape of the one before. None for a text that is not as an
    /// API server writes a pod.
    pub fn parse(&mut self, text: &[u8]) -> Option<(Value, bool)> {
        let stencil = self.stencil.take();
        let text = str::from_utf8(text).ok()?.strip_prefix('{')?.strip_suffix('}')?;
        let text = text.strip_prefix(r#""kind":"Pod","#).unwrap_or(text);
        let (metadata, text) = first_value(text.strip_prefix(r#""metadata":"#)?)?;
        let text = text.strip_prefix(r#","spec":"#)?;
        let fitted = stencil.as_ref().and_then(|it| it.fit(text)).zip(self.previous.as_mut());
        let is_repeat = fitted.is_some();
        let (spec, rest, stencil) = match fitted {
            Some(((own, rest), previous)) => {
                let mut spec = previous.body["spec"].take();
                own.into_iter().for_each(|(field, value)| spec[field] = value.into());
                (spec, rest, stencil)
            }
            None => {
                let (spec, rest) = first_value(text)?;
                let stencil = Stencil::of(&text[..text.len() - rest.len()], &spec);
                (spec, rest, Some(stencil))
            }
        };
        let Pruned(status) = serde_json::from_str(rest.strip_prefix(r#","status":"#)?).ok()?;
        let parts = [("metadata", metadata), ("spec", spec), ("status", status)];
        parts.iter().all(|(_, part)| part.is_object()).then(|| {
            self.stencil = stencil;
            (Value::from_iter(parts), is_repeat)
        })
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

/// The value at the start of a text, and what follows it.
fn first_value(text: &str) -> Option<(Value, &str)> {
    let mut values = Deserializer::from_str(text).into_iter();
    let Pruned(value) = values.next()?.ok()?;
    Some((value, text.get(values.byte_offset()..)?))
}

/// What some conditions look at in which a pod can differ from its twin. Every variable but three
/// follows from the shape and from what [`Repeats::twin_of`] compares.
#[derive(Default)]
pub struct OwnParts {
    /// From the pod, each once.
    paths: Vec<Vec<String>>,
    /// The places of each condition's paths. None where it has to see every pod.
    conditions: Vec<Option<Vec<usize>>>,
}

impl OwnParts {
    pub fn of<'a>(conditions: impl Iterator<Item = Option<&'a Expression>>) -> Self {
        let mut parts = Self::default();
        for condition in conditions {
            let places = condition.and_then(|it| parts.add(it));
            parts.conditions.push(places);
        }
        parts
    }

    fn add(&mut self, condition: &Expression) -> Option<Vec<usize>> {
        let mut places = Vec::new();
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
                _ => {
                    places.push(self.paths.iter().position(|it| *it == path).unwrap_or_else(|| {
                        self.paths.push(path.into_iter().map(str::to_owned).collect());
                        self.paths.len() - 1
                    }))
                }
            }
        }
        Some(places)
    }

    /// For each condition, whether it finds on the pod what it found on the twin.
    pub fn agree(&self, twin: &Record, pod: &Record) -> Vec<bool> {
        let agree = |path: &Vec<String>| {
            let [theirs, ours] =
                [twin, pod].map(|it| path.iter().fold(&it.body, |it, key| &it[key]));
            theirs == ours
        };
        let agreed: Vec<_> = self.paths.iter().map(agree).collect();
        let all_agree = |places: &Vec<usize>| places.iter().all(|place| agreed[*place]);
        self.conditions.iter().map(|places| places.as_ref().is_some_and(all_agree)).collect()
    }
}

#[cfg(test)]
mod tests;
