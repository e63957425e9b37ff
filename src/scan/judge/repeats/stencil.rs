//! The text of a pod's spec, with holes for what is that pod's own. Another pod has the same shape
//! if its text fits, which takes no parsing to tell.

use std::sync::LazyLock;

use regex::Regex;
use serde_json::Value;

/// The fields of a spec whose values are no part of its shape.
pub const OWN_FIELDS: [&str; 2] = ["hostname", "nodeName"];
/// Admission gives each pod a volume whose name ends in so many random characters. A repeat is shown
/// with the name that the first pod of its shape has.
const TOKEN_SUFFIX: usize = 5;
static HOLES: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r#""(?:(hostname|nodeName)":"|kube-api-access-)([a-z0-9.-]+)""#).expect("a pattern")
});

pub struct Stencil {
    /// Each hole, after the text before it. It is one of the [`OWN_FIELDS`], or else a token's suffix.
    holes: Vec<(String, Option<&'static str>)>,
    end: String,
}

impl Stencil {
    /// `spec` is what `text` parses to.
    pub fn of(text: &str, spec: &Value) -> Self {
        // A selector can have such a key too, and then the text does not tell which is which.
        let own = OWN_FIELDS.map(|field| format!("\"{field}\":{}", spec[field]));
        let own = own.map(|member| (text.matches(&member).count() == 1).then_some(member));
        let (mut holes, mut done) = (Vec::new(), 0);
        for found in HOLES.captures_iter(text) {
            let key = found.get(1).map(|key| key.as_str());
            let field = OWN_FIELDS.into_iter().find(|field| Some(*field) == key);
            let Some(hole) = found.get(2) else { continue };
            let is_own = match field {
                Some(_) => own.iter().flatten().any(|member| *member == found[0]),
                None => hole.len() == TOKEN_SUFFIX,
            };
            if is_own {
                holes.push((text[done..hole.start()].to_owned(), field));
                done = hole.end();
            }
        }
        Self { holes, end: text[done..].to_owned() }
    }

    /// If `text` starts with a spec of this shape: its own fields, and what follows it.
    pub fn fit<'t>(&self, mut text: &'t str) -> Option<(Vec<(&'static str, &'t str)>, &'t str)> {
        let is_of_a_name = |it: char| matches!(it, 'a'..='z' | '0'..='9' | '.' | '-');
        let mut own = Vec::new();
        for (before, field) in &self.holes {
            let rest = text.strip_prefix(before)?;
            let filling;
            (filling, text) = rest.split_at(rest.find(|it| !is_of_a_name(it))?);
            match field {
                Some(field) if !filling.is_empty() => own.push((*field, filling)),
                None if filling.len() == TOKEN_SUFFIX => {}
                _ => return None,
            }
        }
        Some((own, text.strip_prefix(&self.end)?))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn own_fields(first: &str, second: &str) -> Option<String> {
        let stencil = Stencil::of(first, &serde_json::from_str(first).unwrap());
        stencil.fit(second).map(|(own, rest)| format!("{own:?}{rest}"))
    }

    #[test]
    fn only_what_is_the_pods_own_may_differ() {
        let spec = |selected, node, token| {
            format!(
                r#"{{"nodeSelector":{{"nodeName":"{selected}"}},"nodeName":"{node}","volumes":[{{"name":"kube-api-access-{token}"}}]}}"#
            )
        };
        let first = spec("x", "a", "11111");
        let fitted = own_fields(&first, &(spec("x", "b.c", "22222") + ",more"));
        assert_eq!(fitted.unwrap(), r#"[("nodeName", "b.c")],more"#);
        for other in [
            spec("y", "a", "11111"),
            spec("x", "", "11111"),
            spec("x", "a", "111111"),
            spec("x", r#"a","hostNetwork":"true"#, "11111"),
            spec("x", r"\u0061", "11111"),
        ] {
            assert_eq!(own_fields(&first, &other), None, "{other}");
        }
        assert_eq!(own_fields(&spec("a", "a", "11111"), &spec("b", "b", "11111")), None);
    }
}
