//! Cuts a page of a list into its objects without parsing them, so that a broken one costs only
//! itself. The next request waits for this, so it looks at quotes and brackets alone, which on
//! a real server's pods takes half the time of serde's `RawValue`.

use std::ops::Range;

use bytes::Bytes;
use serde::{Deserialize, de::IgnoredAny};

pub struct Page {
    pub items: Vec<Bytes>,
    pub token: Option<String>,
}

impl Page {
    pub fn parse(body: Bytes) -> Result<Self, String> {
        #[derive(Deserialize)]
        struct List {
            kind: String,
            metadata: ListMeta,
            /// Null in an empty list, but never absent.
            #[serde(deserialize_with = "Option::deserialize")]
            items: Option<Vec<IgnoredAny>>,
        }
        #[derive(Deserialize)]
        struct ListMeta {
            r#continue: Option<String>,
        }
        if str::from_utf8(&body).is_err() {
            return Self::parse(String::from_utf8_lossy(&body).into_owned().into());
        }
        let (outline, items) = outline(&body);
        let list = serde_json::from_slice::<List>(&outline).ok().filter(|list| {
            list.kind != "Status" && list.items.as_ref().map_or(0, Vec::len) == items.len()
        });
        let list = list.ok_or("the reply is not a whole list")?;
        Ok(Self {
            items: items.into_iter().map(|item| body.slice(item)).collect(),
            token: list.metadata.r#continue.filter(|token| !token.is_empty()),
        })
    }
}

/// The text with `0` in place of each member of `items`, and where those are. Only an outline
/// that parses shows that the text was whole.
fn outline(text: &[u8]) -> (Vec<u8>, Vec<Range<usize>>) {
    let (mut outline, mut items) = (Vec::new(), Vec::new());
    let (mut at, mut depth, mut is_in_items) = (0, 0, false);
    while let Some(&byte) = text.get(at) {
        let is_item = is_in_items && depth == 2 && !b",] \t\r\n".contains(&byte);
        let end = if is_item || byte == b'"' { value_end(text, at) } else { at + 1 };
        if is_item {
            items.push(at..end);
            outline.push(b'0');
        } else {
            outline.extend_from_slice(&text[at..end]);
            match byte {
                b'"' if depth == 1 => is_in_items = &text[at..end] == b"\"items\"",
                b'{' | b'[' => depth += 1,
                b'}' | b']' => depth -= 1,
                _ => {}
            }
        }
        at = end;
    }
    (outline, items)
}

/// Where the value that begins at `start` ends, going by quotes and brackets alone.
fn value_end(text: &[u8], start: usize) -> usize {
    let (mut at, mut depth) = (start, 0_usize);
    while let Some(&byte) = text.get(at) {
        match byte {
            b'"' => at = closing_quote(text, at + 1),
            b'{' | b'[' => depth += 1,
            b',' | b']' if depth == 0 => return at,
            b'}' | b']' => depth = depth.saturating_sub(1),
            _ => {
                at += 1;
                continue;
            }
        }
        at += 1;
        if depth == 0 {
            break;
        }
    }
    at.min(text.len())
}

fn closing_quote(text: &[u8], mut at: usize) -> usize {
    // Most strings end before a call to `memchr` would pay.
    const SHORT: usize = 24;
    loop {
        let rest = text.get(at..).unwrap_or_default();
        let (near, far) = rest.split_at(rest.len().min(SHORT));
        let found = near.iter().position(|byte| matches!(byte, b'"' | b'\\'));
        match found.or_else(|| Some(SHORT + memchr::memchr2(b'"', b'\\', far)?)) {
            Some(offset) if rest[offset] == b'"' => return at + offset,
            Some(offset) => at += offset + 2,
            None => return text.len(),
        }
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

    fn list() -> Value {
        let long = format!("{}\\\"]}}é\\", "x".repeat(30));
        let items = json!([{"a": "]}\"", "items": [1, {}], "b": long}, [], "a,b", 12, null, {}]);
        json!({"apiVersion": "items", "b": [{}], "items": items, "kind": "List", "metadata": {"items": [1]}})
    }

    #[test]
    fn the_items_are_those_that_a_parser_finds() {
        for text in [format!("{}", list()), format!("{:#}", list())] {
            assert_eq!(Value::from(items_of(&text).unwrap()), list()["items"]);
        }
        assert_eq!(items_of(r#"{"kind":"List","metadata":{},"items":null}"#), Ok(Vec::new()));
    }

    #[test]
    fn a_page_that_is_cut_anywhere_or_is_no_list_is_refused() {
        let whole = list().to_string();
        for end in 0..whole.len() {
            assert!(Page::parse(whole.as_bytes()[..end].to_vec().into()).is_err(), "{end}");
        }
        for text in [
            r#"{"kind":"List","metadata":{}}"#,
            r#"{"kind":"Status","metadata":{},"items":[]}"#,
            r#"{"kind":"List","metadata":{},"items":[{}{}]}"#,
            r#"{"kind":"List","metadata":{},"items":{"a":1}}"#,
            r#"{"kind":"List","metadata":{},"\u0069tems":[{}]}"#,
            "<html>",
        ] {
            assert!(items_of(text).is_err(), "{text}");
        }
    }
}
