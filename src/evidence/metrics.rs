//! Picks a few metrics out of Prometheus' text format.

use std::collections::BTreeSet;

use memchr::memmem;
use serde_json::{Map, Value, json};

/// The samples of the metrics in `names`, each as `{name, labels, value}`.
///
/// A wanted line that cannot be read is an error, and so is a text with no metric in it, such as
/// a proxy's login page: either would otherwise read as "nothing found".
pub fn samples(text: &str, names: &BTreeSet<String>) -> Result<Vec<Value>, String> {
    let mut lines = text.lines().map(str::trim);
    let first = lines.find(|line| !line.is_empty() && !line.starts_with('#'));
    if first.is_none_or(|line| sample(line).is_none()) {
        return Err("the reply is not in Prometheus' text format".to_owned());
    }
    // A few lines of thousands are wanted, so they are searched for.
    let places = names.iter().flat_map(|name| memmem::find_iter(text.as_bytes(), name));
    let starts = places.filter_map(|at| {
        let before = text.get(..at)?.trim_end_matches([' ', '\t']);
        (before.is_empty() || before.ends_with('\n')).then_some(at)
    });
    BTreeSet::from_iter(starts)
        .into_iter()
        .filter_map(|start| Some(text[start..].lines().next()?.trim_end()))
        .filter(|line| names.contains(split_name(line).0))
        .map(|line| {
            sample(line).ok_or_else(|| format!("a sample of {} is malformed", split_name(line).0))
        })
        .collect()
}

fn split_name(line: &str) -> (&str, &str) {
    let in_name = |byte: u8| byte.is_ascii_alphanumeric() || byte == b'_' || byte == b':';
    line.split_at(line.bytes().position(|byte| !in_name(byte)).unwrap_or(line.len()))
}

fn sample(line: &str) -> Option<Value> {
    let (name, mut rest) = split_name(line);
    let mut labels = Map::new();
    if let Some(inner) = rest.trim_start().strip_prefix('{') {
        rest = inner;
        loop {
            rest = rest.trim_start_matches([',', ' ']);
            if let Some(after) = rest.strip_prefix('}') {
                rest = after;
                break;
            }
            let (key, quoted) = rest.split_once("=\"")?;
            let (value, after) = unquote(quoted)?;
            labels.insert(key.trim().to_owned(), value.into());
            rest = after;
        }
    }
    let value: f64 = rest.split_whitespace().next()?.parse().ok()?;
    // JSON has neither infinity nor NaN.
    let value = if value.is_nan() { 0.0 } else { value.clamp(f64::MIN, f64::MAX) };
    (!name.is_empty()).then(|| json!({"name": name, "labels": labels, "value": value}))
}

/// The text up to the closing quote, unescaped, and what follows that quote.
fn unquote(text: &str) -> Option<(String, &str)> {
    let mut value = String::new();
    let mut chars = text.chars();
    loop {
        match chars.next()? {
            '"' => return Some((value, chars.as_str())),
            '\\' => value.push(match chars.next()? {
                'n' => '\n',
                other => other,
            }),
            other => value.push(other),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn wanted(text: &str) -> Result<Vec<Value>, String> {
        samples(text, &BTreeSet::from(["up".to_owned()]))
    }

    #[test]
    fn labels_keep_commas_braces_and_escapes() {
        let text = "# HELP up\nupper 2\nother{job=\"up\"} 3\n up{a=\"x,y=}\\\"\\n\",b=\"\"} 1e0 1700\nup 0\n";
        let expected = [
            json!({"name": "up", "labels": {"a": "x,y=}\"\n", "b": ""}, "value": 1.0}),
            json!({"name": "up", "labels": {}, "value": 0.0}),
        ];
        assert_eq!(wanted(text).unwrap(), expected);
    }

    #[test]
    fn what_is_not_metrics_is_an_error() {
        for text in ["", "<html>Sign in</html>", "other 1\nup{a=\"cut"] {
            assert!(wanted(text).is_err(), "{text}");
        }
    }
}
