//! Label selectors, as budgets, webhooks and workloads write them.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::Value;

use super::Json;

/// As `key=value,key=value`, in one allocation. No label can hold either sign.
#[derive(Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Labels(Box<str>);

impl Labels {
    /// Those of an object or a pod template.
    pub fn of(object: &Value) -> Self {
        let labels = object.at("metadata.labels").as_object().into_iter().flatten();
        let pairs = labels.filter_map(|(key, value)| Some([key, "=", value.as_str()?, ","]));
        Self(pairs.flatten().collect::<String>().into())
    }

    pub fn get(&self, key: &str) -> Option<&str> {
        self.0.split(',').find_map(|pair| pair.strip_prefix(key)?.strip_prefix('='))
    }
}

/// All its requirements must hold, so the empty selector matches everything.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Selector {
    match_labels: BTreeMap<String, String>,
    match_expressions: Vec<Requirement>,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
struct Requirement {
    key: String,
    operator: Operator,
    #[serde(default)]
    values: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
enum Operator {
    In,
    NotIn,
    Exists,
    DoesNotExist,
}

impl Selector {
    /// None where the selector is absent or malformed. What that selects depends on the field.
    pub fn parse(selector: &Value) -> Option<Self> {
        Self::deserialize(selector).ok()
    }

    pub fn is_empty(&self) -> bool {
        self.match_labels.is_empty() && self.match_expressions.is_empty()
    }

    pub fn matches(&self, labels: &Labels) -> bool {
        self.match_labels.iter().all(|(key, value)| labels.get(key) == Some(value))
            && self.match_expressions.iter().all(|requirement| requirement.holds(labels))
    }
}

impl Requirement {
    fn holds(&self, labels: &Labels) -> bool {
        let value = labels.get(&self.key);
        let is_listed = value.is_some_and(|value| self.values.iter().any(|it| it == value));
        match self.operator {
            Operator::In => is_listed,
            Operator::NotIn => !is_listed,
            Operator::Exists => value.is_some(),
            Operator::DoesNotExist => value.is_none(),
        }
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    fn selects(selector: Value) -> bool {
        let pod = json!({"metadata": {"labels": {"app": "web", "tier": "front"}}});
        Selector::parse(&selector).unwrap().matches(&Labels::of(&pod))
    }

    #[test]
    fn each_operator_treats_a_missing_label_as_the_server_does() {
        for (operator, expected) in [
            ("In", [true, false, false]),
            ("NotIn", [false, true, true]),
            ("Exists", [true, true, false]),
            ("DoesNotExist", [false, false, true]),
        ] {
            let found = ["app", "tier", "zone"].map(|key| {
                let requirement = json!({"key": key, "operator": operator, "values": ["web"]});
                selects(json!({"matchExpressions": [requirement]}))
            });
            assert_eq!(found, expected, "{operator}");
        }
    }

    #[test]
    fn labels_and_expressions_must_all_hold() {
        let has = |key| json!([{"key": key, "operator": "Exists"}]);
        assert!(selects(json!({"matchLabels": {"app": "web"}, "matchExpressions": has("tier")})));
        assert!(!selects(json!({"matchLabels": {"app": "db"}, "matchExpressions": has("tier")})));
        assert!(!selects(json!({"matchLabels": {"app": "web"}, "matchExpressions": has("zone")})));
    }

    #[test]
    fn an_empty_selector_is_not_an_absent_or_malformed_one() {
        assert!(selects(json!({})));
        assert!(Selector::parse(&json!({"matchLabels": {}})).unwrap().is_empty());
        assert_eq!(Selector::parse(&Value::Null), None);
        let unknown = json!({"matchExpressions": [{"key": "app", "operator": "Like"}]});
        assert_eq!(Selector::parse(&unknown), None);
    }
}
