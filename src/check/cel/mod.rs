//! CEL, the language of conditions. No other module knows the `cel` crate.

mod functions;
mod lint;
mod mentions;
mod rewrite;
mod value;

use std::sync::{Arc, OnceLock};

use cel::{Context, ExecutionError, IdedExpr};
use serde::Deserialize;
use serde_json::Value;
use serde_saphyr::Spanned;

pub use self::lint::Names;
use self::mentions::Mentions;
use crate::evidence::{Binding, Document};

const LONGEST_SOURCE: usize = 16 << 10;

/// An expression from a check file. It is compiled when first used.
#[derive(Deserialize)]
#[serde(from = "Spanned<String>")]
pub struct Expression {
    source: String,
    line: u64,
    compiled: OnceLock<Result<Box<Compiled>, String>>,
}

struct Compiled {
    tree: IdedExpr,
    mentions: Mentions,
}

impl From<Spanned<String>> for Expression {
    fn from(source: Spanned<String>) -> Self {
        Self::new(&source.value, source.referenced.line())
    }
}

impl Expression {
    pub fn new(source: &str, line: u64) -> Self {
        Self { source: source.to_owned(), line, compiled: OnceLock::new() }
    }

    /// Where it stands in its file.
    pub fn line(&self) -> u64 {
        self.line
    }

    /// Whether this text is one of its own string literals.
    pub fn has_literal(&self, text: &str) -> bool {
        ['\'', '"']
            .iter()
            .any(|quote| self.source.split(*quote).skip(1).step_by(2).any(|it| it == text))
    }

    pub fn source(&self) -> &str {
        &self.source
    }

    /// Whether it may look at what these fields lead to in the variable `root`.
    pub fn mentions(&self, root: &str, fields: &[&str]) -> bool {
        self.source.contains(root)
            && self.compiled().is_ok_and(|compiled| compiled.mentions.include(root, fields))
    }

    /// Each variable that it names, with the fields that it follows into it. None if it is invalid.
    pub fn paths(&self) -> Option<impl Iterator<Item = (&str, &[String])>> {
        let Mentions(all) = &self.compiled().ok()?.mentions;
        Some(all.iter().map(|(variable, fields)| (variable.as_str(), fields.as_slice())))
    }

    pub fn validate(&self, names: &Names<'_>) -> Result<(), String> {
        lint::lint(&self.compiled()?.tree, names)
    }

    pub fn evaluate(&self, scope: &Scope<'_>) -> Result<Value, String> {
        let tree = &self.compiled()?.tree;
        let result = functions::metered(|| cel::Value::resolve_val(tree, &scope.0))?;
        value::to_json(result.map_err(|error| self.explain(error))?.as_ref())
    }

    pub fn holds(&self, scope: &Scope<'_>) -> Result<bool, String> {
        self.evaluate(scope)?
            .as_bool()
            .ok_or_else(|| "the result is neither true nor false".to_owned())
    }

    /// The offending items: a list as it is, and `true` as one item that is null.
    pub fn items(&self, scope: &Scope<'_>) -> Result<Vec<Value>, String> {
        match self.evaluate(scope)? {
            Value::Array(items) => Ok(items),
            Value::Bool(true) => Ok(vec![Value::Null]),
            Value::Bool(false) => Ok(Vec::new()),
            _ => Err("the result is neither true, false nor a list".to_owned()),
        }
    }

    fn compiled(&self) -> Result<&Compiled, String> {
        let compile = || {
            if self.source.len() > LONGEST_SOURCE {
                return Err(format!("the expression is longer than {} KiB", LONGEST_SOURCE >> 10));
            }
            let mut parsed = cel::parser::PrattParser::new()
                .enable_optional_syntax(true)
                .parse(&self.source)
                .map_err(|errors| {
                    let first = errors.errors.first();
                    let place = first
                        .map(|error| format!(" at {}:{}: {}", error.pos.0, error.pos.1, error.msg));
                    format!("not valid CEL{}", place.unwrap_or_default())
                })?;
            let mentions = Mentions::of(&mut parsed);
            rewrite::rewrite(&mut parsed);
            Ok(Box::new(Compiled { tree: parsed, mentions }))
        };
        self.compiled.get_or_init(compile).as_deref().map_err(Clone::clone)
    }

    /// The crate's own messages print operands, and an operand can be a container with its
    /// environment. These name only what the expression itself says.
    fn explain(&self, error: ExecutionError) -> String {
        match error {
            ExecutionError::NoSuchKey(key) if self.source.contains(key.as_str()) => {
                format!("no such key: {key}")
            }
            ExecutionError::NoSuchKey(_) => "no such key".to_owned(),
            ExecutionError::NoSuchOverload(_)
            | ExecutionError::UndeclaredReference(_)
            | ExecutionError::UnexpectedType { .. } => error.to_string(),
            ExecutionError::FunctionError { function, .. } => {
                format!("{function}() cannot use its arguments")
            }
            ExecutionError::IndexOutOfBounds(_) => "an index is out of bounds".to_owned(),
            ExecutionError::Overflow(..)
            | ExecutionError::DivisionByZero(_)
            | ExecutionError::RemainderByZero(_) => "an overflow or a division by zero".to_owned(),
            _ => "an operand has the wrong type".to_owned(),
        }
    }
}

/// The variables of an evaluation. It borrows their values.
pub struct Scope<'v>(Context<'v, 'v>);

impl<'v> Scope<'v> {
    pub fn new() -> Self {
        Self(Context::with_env(Arc::clone(&functions::ENV)))
    }

    pub fn of(variables: &[(&str, &'v Value)]) -> Self {
        variables.iter().fold(Self::new(), |scope, (name, value)| scope.with(name, value))
    }

    pub fn with(mut self, name: &str, value: &'v Value) -> Self {
        self.0.add_variable_as_val(name, value::borrowed(value));
        self
    }

    pub fn with_document(mut self, document: &'v Document<'v>) -> Self {
        for (name, binding) in &document.variables {
            let value = match binding {
                Binding::Borrowed(value) => value::borrowed(value),
                Binding::Owned(value) => value::borrowed(value),
                Binding::List(items) => value::list(items.iter().copied()),
            };
            self.0.add_variable_as_val(*name, value);
        }
        self
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    fn evaluate(source: &str) -> Result<Value, String> {
        let object =
            json!({"n": 3, "list": ["b", "a"], "none": [], "map": {"x": {"y": "hunter2"}}});
        Expression::new(source, 1).evaluate(&Scope::new().with("o", &object))
    }

    #[test]
    fn borrowed_json_behaves_as_cel_lists_and_maps_do() {
        for truth in [
            "o.n + 1 == 4",
            "[] == o.none && o.none == [] && ['b', 'a'] == o.list && o.list != ['a']",
            "{'x': {'y': 'hunter2'}} == o.map",
            "'a' in o.list && 'x' in o.map && !('z' in o.map) && size(o.map) == 1",
            "o.list[1] == 'a' && o.list[?5].orValue('') == '' && (o.list + ['c']).size() == 3",
            "o.?map.?z.?y.orValue(1) == 1 && has(o.map.x) && !has(o.map.z)",
            "o.map.map(key, key) == ['x'] && o.list.sort().join('') == 'ab'",
            "cel.bind(m, o.map.x, m.y.size() == 7)",
        ] {
            assert_eq!(evaluate(truth), Ok(json!(true)), "{truth}");
        }
    }

    #[test]
    fn a_field_is_mentioned_however_it_is_reached() {
        let mentions = |source| Expression::new(source, 1).mentions("cluster", &["nodes"]);
        for source in [
            "cluster\n  .nodes",
            "has(cluster.nodes)",
            "cluster.?nodes",
            "cluster['nodes']",
            "cel.bind(c, cluster, c.nodes)",
        ] {
            assert!(mentions(source), "{source}");
        }
        for source in ["cluster.nodesAt", "'cluster.nodes'", "cluster.?version", "a.cluster.nodes"]
        {
            assert!(!mentions(source), "{source}");
        }
    }

    #[test]
    fn a_loop_takes_the_keys_of_any_map_in_order() {
        for map in
            ["{'e': 1, 'b': 1, 'd': 1, 'a': 1, 'c': 1}", "yaml('{e: 1, b: 1, d: 1, a: 1, c: 1}')"]
        {
            assert_eq!(evaluate(&format!("{map}.map(key, key).join('')")), Ok(json!("abcde")));
        }
    }

    #[test]
    fn the_added_functions_work() {
        for truth in [
            "'abc'.matches('^a.c$') && 'a=1,b=2'.find('b=(.)') == '2' && 'a'.find('b') == ''",
            "'a1b22'.findAll('[0-9]+') == ['1', '22']",
            "minor('v1.29.4-eks-1') == 29 && minor('latest') == 0 && !isVersion('latest')",
            "compareVersions('v1.10.0', '1.8.1') > 0 && image('a/b:1').name == 'b'",
            "address('10.0.0.0/8').bits.startsWith('00001010') && address('::1').prefix == 128",
            "address('010.0.0.1') == null && certificates('not PEM') == []",
            "days('2026-01-01', '2026-01-31T12:00:00Z') == 30",
            "['key', 'ext'].all(t, mentions({'a': [{'key': 'text'}]}, t)) && !mentions([1], '1')",
            "yaml('a: [1]').a == [1] && yaml('a: [') == null",
        ] {
            assert_eq!(evaluate(truth), Ok(json!(true)), "{truth}");
        }
    }

    #[test]
    fn an_error_never_quotes_a_value() {
        for source in [
            "o.map + 1",
            "o.map[o.map.x.y]",
            "int(o.map.x.y)",
            "o.map.x.y < o.map",
            "days(o.map.x.y, '')",
            "o.list[o.map]",
        ] {
            let error = evaluate(source).unwrap_err();
            assert!(!error.contains("hunter2"), "{source}: {error}");
        }
    }

    #[test]
    fn a_runaway_loop_is_stopped_even_where_its_error_would_be_absorbed() {
        let digits = format!("{:?}", (0..400).collect::<Vec<_>>());
        let source = format!(
            "cel.bind(l, {digits}, l.all(a, l.all(b, l.all(c, l.exists(d, true))))) || true"
        );
        assert_eq!(
            evaluate(&source).unwrap_err(),
            "the expression loops over more than 2000000 items"
        );
    }
}
