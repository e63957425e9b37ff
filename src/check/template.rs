//! The words of a case: text with CEL between `{{` and `}}`.

use serde::Deserialize;
use serde_json::Value;
use serde_saphyr::Spanned;

use super::cel::{Expression, Scope};

/// A longer list ends with a count.
const LONGEST_LIST: usize = 8;

#[derive(Deserialize)]
#[serde(try_from = "Spanned<String>")]
pub struct Template {
    /// Each piece of text, and the expression that follows it.
    parts: Vec<(String, Option<Expression>)>,
}

impl TryFrom<Spanned<String>> for Template {
    type Error = String;

    fn try_from(text: Spanned<String>) -> Result<Self, String> {
        let line = text.referenced.line();
        let mut parts = Vec::new();
        let mut rest = text.value.trim();
        while let Some((before, opened)) = rest.split_once("{{") {
            let (source, after) = opened.split_once("}}").ok_or("`{{` has no `}}`")?;
            parts.push((before.to_owned(), Some(Expression::new(source, line))));
            rest = after;
        }
        parts.push((rest.to_owned(), None));
        Ok(Self { parts })
    }
}

impl Template {
    pub fn expressions(&self) -> impl Iterator<Item = &Expression> {
        self.parts.iter().filter_map(|(_, expression)| expression.as_ref())
    }

    pub fn render(&self, scope: &Scope<'_>) -> Result<String, String> {
        self.fill(scope, LONGEST_LIST)
    }

    /// With no list cut short, for text that tells two things apart.
    pub fn render_whole(&self, scope: &Scope<'_>) -> Result<String, String> {
        self.fill(scope, usize::MAX)
    }

    fn fill(&self, scope: &Scope<'_>, longest: usize) -> Result<String, String> {
        let mut rendered = String::new();
        for (text, expression) in &self.parts {
            rendered.push_str(text);
            if let Some(expression) = expression {
                rendered.push_str(&words(&expression.evaluate(scope)?, longest)?);
            }
        }
        Ok(rendered)
    }

    /// The text for a manual, with an ellipsis for what only a finding can fill in.
    pub fn outline(&self) -> String {
        self.parts.iter().map(|(text, _)| text.as_str()).collect::<Vec<_>>().join("…")
    }
}

/// A map is refused, so that a whole container cannot be printed with its environment.
fn words(value: &Value, longest: usize) -> Result<String, String> {
    Ok(match value {
        Value::Null => String::new(),
        Value::Bool(value) => value.to_string(),
        Value::Number(number) => number
            .as_f64()
            .filter(|_| number.is_f64())
            .map_or_else(|| number.to_string(), |n| n.to_string()),
        Value::String(text) => text.clone(),
        Value::Array(items) => {
            let shown = items.iter().take(longest).map(|item| words(item, longest));
            let mut shown = shown.collect::<Result<Vec<_>, _>>()?;
            if items.len() > longest {
                shown.push(format!("{} more", items.len() - longest));
            }
            match shown.split_last() {
                Some((last, before @ [_, ..])) => format!("{} and {last}", before.join(", ")),
                _ => shown.concat(),
            }
        }
        Value::Object(_) => return Err("a map cannot be printed; pick a field of it".to_owned()),
    })
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    fn render(text: &str, item: Value) -> Result<String, String> {
        let template: Template = serde_saphyr::from_str(&json!(text).to_string()).unwrap();
        template.render(&Scope::new().with("item", &item))
    }

    #[test]
    fn values_become_words() {
        assert_eq!(render("{{ item }}!", json!(["a", 2, 3.0])).unwrap(), "a, 2 and 3!");
        let many = render("{{ item }}", json!((1..=20).collect::<Vec<_>>())).unwrap();
        assert_eq!(many, "1, 2, 3, 4, 5, 6, 7, 8 and 12 more");
    }

    #[test]
    fn a_subject_keeps_every_item() {
        let template: Template = serde_saphyr::from_str("'{{ item }}'").unwrap();
        let item = json!((1..=10).collect::<Vec<_>>());
        let subject = template.render_whole(&Scope::new().with("item", &item)).unwrap();
        assert!(subject.ends_with("8, 9 and 10"), "{subject}");
    }

    #[test]
    fn text_from_a_cluster_is_not_a_template() {
        assert_eq!(render("is {{ item }}", json!("{{ 1 + 1 }}")).unwrap(), "is {{ 1 + 1 }}");
    }

    #[test]
    fn a_whole_object_is_never_printed() {
        let error = render("{{ item }}", json!([{"env": "hunter2"}])).unwrap_err();
        assert_eq!(error, "a map cannot be printed; pick a field of it");
    }
}
