//! Cuts a page of a list into its objects. They stay text, so that one that cannot be read as an
//! object, such as one nested too deeply, costs only itself.

use bytes::Bytes;
use memchr::memmem;
use serde::Deserialize;
use serde_json::value::RawValue;

pub struct Page {
    pub items: Vec<Bytes>,
    pub token: Option<String>,
}

/// What an API server writes between two objects of a list. It cannot stand inside a JSON string.
const SEAM: &[u8] = b"},{\"metadata\":{";
/// The long lists, whose objects hold no list of things with metadata. So each seam ends an object.
const FLAT_LISTS: [&str; 4] = ["DeploymentList", "PodList", "ReplicaSetList", "SecretList"];

#[derive(Deserialize)]
struct List<'a> {
    kind: String,
    metadata: ListMeta,
    /// Null in an empty list, but never absent.
    #[serde(borrow, deserialize_with = "Option::deserialize")]
    items: Option<Vec<&'a RawValue>>,
}

#[derive(Deserialize)]
struct ListMeta {
    r#continue: Option<String>,
}

impl Page {
    /// The objects between two seams are not parsed here, since whoever reads them does that.
    pub fn parse(body: Bytes) -> Result<Self, String> {
        let Ok(text) = str::from_utf8(&body) else {
            return Self::parse(String::from_utf8_lossy(&body).into_owned().into());
        };
        let kind = text.strip_prefix("{\"kind\":\"").and_then(|rest| rest.split('"').next());
        let is_flat = kind.is_some_and(|kind| FLAT_LISTS.contains(&kind));
        let seams = memmem::find_iter(if is_flat { &body } else { &[] }, SEAM);
        let commas: Vec<_> = seams.map(|at| at + 1).collect();
        let ends = match commas[..] {
            [first, .., last] => [&body[..first], &body[last..]].concat().into(),
            _ => body.clone(),
        };
        let list = serde_json::from_slice::<List>(&ends).ok().filter(|list| list.kind != "Status");
        let list = list.ok_or("the reply is not a whole list")?;
        let mut outer = list.items.iter().flatten().map(|it| ends.slice_ref(it.get().as_bytes()));
        let inner = commas.windows(2).map(|it| body.slice(it[0] + 1..it[1]));
        Ok(Self {
            items: outer.next().into_iter().chain(inner).chain(outer).collect(),
            token: list.metadata.r#continue.filter(|token| !token.is_empty()),
        })
    }
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::*;

    fn items_of(text: &str) -> Result<Vec<Value>, String> {
        let page = Page::parse(text.to_owned().into())?;
        Ok(page.items.iter().map(|item| serde_json::from_slice(item).unwrap()).collect())
    }

    fn lists() -> Vec<String> {
        let long = format!("{}\\\"]}}é\\", "x".repeat(30));
        let items = json!([{"a": "]}\"", "items": [1, {}], "b": long}, [], "a,b", 12, null, {}]);
        let odd = json!({"apiVersion": "items", "b": [{}], "items": items, "kind": "List", "metadata": {"items": [1]}});
        let typed = |kind: &str, count: usize, spec: Value| {
            let items = (0..count).map(|it| json!({"metadata": {"name": it}, "spec": spec}));
            format!(r#"{{"kind":"{kind}","metadata":{{}},"items":{}}}"#, Value::from_iter(items))
        };
        let claims = json!([{"metadata": {}}, {"metadata": {}}, {"metadata": {}}]);
        let pods = (0..6).map(|count| typed("PodList", count, json!([claims.to_string()])));
        let others =
            [format!("{odd}"), format!("{odd:#}"), typed("StatefulSetList", 3, claims.clone())];
        pods.chain(others).collect()
    }

    #[test]
    fn the_items_are_those_that_a_parser_finds() {
        for text in lists() {
            let list: Value = serde_json::from_str(&text).unwrap();
            assert_eq!(Value::from(items_of(&text).unwrap()), list["items"]);
        }
        assert_eq!(items_of(r#"{"kind":"List","metadata":{},"items":null}"#), Ok(Vec::new()));
    }

    #[test]
    fn a_page_that_is_cut_anywhere_or_is_no_list_is_refused() {
        for whole in lists() {
            for end in 0..whole.len() {
                assert!(Page::parse(whole.as_bytes()[..end].to_vec().into()).is_err(), "{end}");
            }
        }
        for text in [
            r#"{"kind":"List","metadata":{}}"#,
            r#"{"kind":"Status","metadata":{},"items":[]}"#,
            r#"{"kind":"List","metadata":{},"items":[{}{}]}"#,
            r#"{"kind":"List","metadata":{},"items":{"a":1}}"#,
            "<html>",
        ] {
            assert!(items_of(text).is_err(), "{text}");
        }
    }
}
