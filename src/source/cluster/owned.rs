//! Cuts the `managedFields` out of objects that have an owner, while their page arrives. They are
//! half of a pod's text, and name only its controller and its kubelet.

use memchr::{memchr, memmem};

/// An API server writes them after the `ownerReferences`, as the last member of the metadata.
/// Neither text can stand inside a JSON string. What is written in any other way stays whole.
const BEFORE: &[u8] = b"}],\"managedFields\":[";
const AFTER: &[u8] = b"]},\"spec\":";
/// An entry of this manager can be all that shows who applies an object.
const ARGO_CD: &[u8] = b"\"manager\":\"argocd";

#[derive(Default)]
pub struct Cutter {
    /// How much of the page has been searched.
    done: usize,
    /// Where the entries start whose end has not come yet.
    entries: Option<usize>,
}

impl Cutter {
    /// Call it whenever the page has grown.
    pub fn cut(&mut self, page: &mut Vec<u8>) {
        loop {
            let rest = &page[self.done..];
            let Some(start) = self.entries else {
                let Some(at) = memmem::find(rest, BEFORE) else {
                    self.done += rest.len().saturating_sub(BEFORE.len());
                    return;
                };
                self.done += at + BEFORE.len();
                self.entries = Some(self.done);
                continue;
            };
            // The entries hold no list, so the first bracket ends them unless it is in a string.
            self.done += memchr(b']', rest).unwrap_or(rest.len());
            let Some(end) = page.get(self.done..self.done + AFTER.len()) else { return };
            if end == AFTER && memmem::find(&page[start..self.done], ARGO_CD).is_none() {
                page.drain(start..self.done);
                self.done = start;
            }
            self.entries = None;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const OWNER: &str = r#""ownerReferences":[{"name":"web"}],"#;
    const ENTRIES: &str = r#"{"manager":"m","fieldsV1":{"f:spec":{"k:{\"name\":\"a\"}":{}}}},{}"#;

    fn pod(before: &str, entries: &str, after: &str) -> String {
        format!(r#"{{"metadata":{{{before}"managedFields":[{entries}]{after}}},"spec":{{}}}}"#)
    }

    fn assert_cut(page: &str, expected: &str) {
        serde_json::from_str::<serde_json::Value>(page).unwrap();
        for size in 1..=page.len() {
            let (mut cutter, mut arrived) = (Cutter::default(), Vec::new());
            for chunk in page.as_bytes().chunks(size) {
                arrived.extend(chunk);
                cutter.cut(&mut arrived);
            }
            assert_eq!(String::from_utf8(arrived).unwrap(), expected, "in chunks of {size}");
        }
    }

    #[test]
    fn the_entries_of_owned_objects_go_however_the_page_arrives() {
        let page = |entries| format!("[{0},{0}]", pod(OWNER, entries, ""));
        assert_cut(&page(ENTRIES), &page(""));
    }

    #[test]
    fn anything_else_stays_whole_and_takes_nothing_from_the_next_object() {
        let copy = serde_json::to_string(&pod(OWNER, ENTRIES, "")).unwrap();
        for other in [
            pod("", ENTRIES, ""),
            pod(OWNER, r#"{"manager":"argocd-controller"}"#, ""),
            pod(r#""finalizers":["a"],"#, ENTRIES, ""),
            pod(OWNER, ENTRIES, r#","name":"a""#),
            pod(OWNER, r#"{"manager":"]},\"spec\":"}"#, ""),
            pod(OWNER, r#"{"manager":"]},","spec":1}"#, ""),
            pod(OWNER, r#"{"fieldsV1":{"v:[1]":{}}}"#, ""),
            format!(r#"{{"metadata":{{"annotations":{{"copy":{copy}}}}}}}"#),
        ] {
            let page = |entries| format!("[{other},{}]", pod(OWNER, entries, ""));
            assert_cut(&page(ENTRIES), &page(""));
        }
    }
}
