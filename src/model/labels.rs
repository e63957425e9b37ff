//! Labels, and an index that finds what a selector selects.

use std::collections::HashMap;

use k8s_openapi::apimachinery::pkg::apis::meta::v1::LabelSelector;
use kube::core::{Expression, Selector, SelectorExt};
use serde::Deserialize;
use serde_json::Value;

use crate::evidence::Json;

/// As `key=value,key=value`, which takes less room than a map. No label can hold either sign.
#[derive(Debug, Default, PartialEq)]
pub struct Labels(Box<str>);

impl Labels {
    /// Those of an object or a pod template.
    pub fn of(object: &Value) -> Self {
        Self::from_map(object.at("metadata.labels"))
    }

    pub fn from_map(map: &Value) -> Self {
        let labels = map.as_object().into_iter().flatten();
        let pairs = labels.filter_map(|(key, value)| Some([key, "=", value.as_str()?, ","]));
        Self(pairs.flatten().collect::<String>().into())
    }

    pub fn iter(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0.split([',']).filter_map(|pair| pair.split_once(['=']))
    }

    pub fn get(&self, key: &str) -> Option<&str> {
        self.0.split([',']).find_map(|pair| pair.strip_prefix(key)?.strip_prefix('='))
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn include(&self, others: &Self) -> bool {
        others.iter().all(|(key, value)| self.get(key) == Some(value))
    }

    pub fn meet(&self, selector: &Selector) -> bool {
        selector.matches(&self.iter().map(|(key, value)| (key.into(), value.into())).collect())
    }
}

/// None where the selector is absent or malformed. What that selects depends on the field.
pub fn selector(value: &Value) -> Option<Selector> {
    LabelSelector::deserialize(value).ok()?.try_into().ok()
}

/// Labelled things, arranged so that a selector is tried only on those that could match it.
pub struct LabelIndex<'a, T> {
    entries: Vec<(&'a Labels, T)>,
    /// The places of the entries with a label, and with a key at any value.
    places: HashMap<(&'a str, Option<&'a str>), Vec<usize>>,
}

impl<'a, T: Copy> LabelIndex<'a, T> {
    pub fn new(entries: impl IntoIterator<Item = (&'a Labels, T)>) -> Self {
        let entries: Vec<_> = entries.into_iter().collect();
        let mut places: HashMap<_, Vec<_>> = HashMap::new();
        for (place, &(labels, _)) in entries.iter().enumerate() {
            for (key, value) in labels.iter() {
                places.entry((key, Some(value))).or_default().push(place);
                places.entry((key, None)).or_default().push(place);
            }
        }
        Self { entries, places }
    }

    pub fn select(&self, selector: &Selector) -> Vec<T> {
        let entries = self.candidates(selector).into_iter().map(|place| self.entries[place]);
        entries.filter(|(labels, _)| labels.meet(selector)).map(|(_, thing)| thing).collect()
    }

    /// The places that meet the selector's rarest requirement.
    fn candidates(&self, selector: &Selector) -> Vec<usize> {
        let expressions: Vec<_> = selector.clone().into_iter().collect();
        let index: &HashMap<(&str, Option<&str>), Vec<usize>> = &self.places;
        let with = |key, value| index.get(&(key, value)).map_or(&[][..], Vec::as_slice);
        let lists = expressions.iter().filter_map(|expression| match expression {
            Expression::Equal(key, value) => Some(vec![with(key, Some(value))]),
            Expression::In(key, all) => Some(all.iter().map(|it| with(key, Some(it))).collect()),
            Expression::Exists(key) => Some(vec![with(key, None)]),
            _ => None,
        });
        let rarest = lists.min_by_key(|lists| lists.iter().map(|it| it.len()).sum::<usize>());
        let mut places =
            rarest.map_or_else(|| (0..self.entries.len()).collect(), |lists| lists.concat());
        places.sort_unstable();
        places
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn an_index_tries_only_the_rarest_requirement_and_selects_the_same() {
        let pod = |n| json!({"metadata": {"labels": {"all": "yes", "app": format!("a{n}")}}});
        let labels: Vec<_> = (0..50).map(|n| Labels::of(&pod(n))).collect();
        let index = LabelIndex::new(labels.iter().map(|labels| (labels, labels)));
        let with = |key, operator| json!({"matchExpressions": [{"key": key, "operator": operator, "values": ["a1", "a2", "a1"]}]});
        for (selector, tried) in [
            (json!({"matchLabels": {"all": "yes", "app": "a7"}}), 1),
            (with("app", "In"), 2),
            (with("zone", "Exists"), 0),
            (with("app", "Exists"), 50),
            (with("app", "NotIn"), 50),
            (json!({}), 50),
        ] {
            let selector = super::selector(&selector).unwrap();
            assert_eq!(index.candidates(&selector).len(), tried, "{selector:?}");
            let expected = labels.iter().filter(|labels| labels.meet(&selector));
            assert!(index.select(&selector).into_iter().eq(expected), "{selector:?}");
        }
    }

    #[test]
    fn an_empty_selector_is_not_an_absent_or_malformed_one() {
        assert!(selector(&json!({"matchLabels": {}})).unwrap().selects_all());
        assert_eq!(selector(&Value::Null), None);
        assert_eq!(
            selector(&json!({"matchExpressions": [{"key": "a", "operator": "Like"}]})),
            None
        );
    }
}
