//! How a provider's file describes objects.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::Value;

/// An object must fit every part that is given.
#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Pattern {
    kind: Option<Texts>,
    /// Empty for an object outside namespaces.
    namespace: Option<Texts>,
    name: Option<Texts>,
    /// Whether it is a static pod.
    #[serde(rename = "static")]
    is_static: Option<bool>,
    /// A key can end in `*`.
    labels: BTreeMap<String, Texts>,
    annotations: BTreeMap<String, Texts>,
    /// By dotted path.
    fields: BTreeMap<String, Texts>,
    unless: Vec<Pattern>,
}

/// One text or a list, of which one must fit. `*` stands for any text.
#[derive(Debug, Deserialize)]
#[serde(untagged)]
pub enum Texts {
    One(String),
    Any(Vec<String>),
}

/// An object, with the parts at hand that most patterns look at.
pub struct Candidate<'a> {
    object: &'a Value,
    is_static: bool,
    /// Its kind, namespace and name.
    identity: [&'a str; 3],
    labels: &'a Value,
    annotations: &'a Value,
}

impl<'a> Candidate<'a> {
    pub fn new(object: &'a Value, is_static: bool) -> Self {
        let metadata = &object["metadata"];
        let identity = [&object["kind"], &metadata["namespace"], &metadata["name"]];
        let identity = identity.map(|part| part.as_str().unwrap_or_default());
        Self {
            object,
            is_static,
            identity,
            labels: &metadata["labels"],
            annotations: &metadata["annotations"],
        }
    }

    pub fn fits_any(&self, patterns: &[Pattern]) -> bool {
        patterns.iter().any(|pattern| self.fits(pattern))
    }

    fn fits(&self, pattern: &Pattern) -> bool {
        let mut identity =
            [&pattern.kind, &pattern.namespace, &pattern.name].into_iter().zip(self.identity);
        let field = |path: &str| path.split('.').fold(self.object, |value, key| &value[key]);
        pattern.is_static.is_none_or(|wanted| wanted == self.is_static)
            && identity.all(|(wanted, ours)| wanted.as_ref().is_none_or(|it| it.fit(ours)))
            && pattern.labels.iter().all(|(key, wanted)| has(self.labels, key, wanted))
            && pattern.annotations.iter().all(|(key, wanted)| has(self.annotations, key, wanted))
            && pattern.fields.iter().all(|(path, wanted)| wanted.fit_value(field(path)))
            && !self.fits_any(&pattern.unless)
    }
}

fn has(map: &Value, key: &str, wanted: &Texts) -> bool {
    match key.strip_suffix('*') {
        Some(start) => {
            let mut entries = map.as_object().into_iter().flatten();
            entries.any(|(key, value)| key.starts_with(start) && wanted.fit_value(value))
        }
        None => wanted.fit_value(&map[key]),
    }
}

impl Texts {
    pub fn fit(&self, text: &str) -> bool {
        match self {
            Self::One(wanted) => is_like(wanted, text),
            Self::Any(all) => all.iter().any(|wanted| is_like(wanted, text)),
        }
    }

    pub fn is_empty(&self) -> bool {
        matches!(self, Self::Any(all) if all.is_empty())
    }

    fn fit_value(&self, value: &Value) -> bool {
        value.as_str().is_some_and(|text| self.fit(text))
    }
}

impl Default for Texts {
    fn default() -> Self {
        Self::Any(Vec::new())
    }
}

/// Every object is tried on every provider's patterns, so this compiles and allocates nothing.
fn is_like(wanted: &str, text: &str) -> bool {
    if wanted.bytes().zip(text.bytes()).next().is_some_and(|(a, b)| a != b && a != b'*') {
        return false;
    }
    let Some((start, rest)) = wanted.split_once('*') else { return wanted == text };
    let (middle, end) = rest.rsplit_once('*').unwrap_or(("", rest));
    let between = text.strip_prefix(start).and_then(|text| text.strip_suffix(end));
    let after = |text: &'_ str, part| text.find(part).map(|at| at + str::len(part));
    between.is_some_and(|text| {
        middle.split('*').try_fold(0, |at, part| Some(at + after(&text[at..], part)?)).is_some()
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_star_stands_for_any_text() {
        for (wanted, fits, does_not) in [
            ("Linux 2", "Linux 2", "Linux 2023"),
            ("eks:*", "eks:", "my-eks:a"),
            ("*-eks-*", "v1-eks-a", "v1-eks"),
            ("a*b*c*a", "abca", "acba"),
            ("ab*ba", "abba", "aba"),
        ] {
            assert!(is_like(wanted, fits) && !is_like(wanted, does_not), "{wanted}");
        }
    }
}
