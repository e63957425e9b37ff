//! Which fields of its variables an expression looks at, and so which reads it rests on.

use std::collections::BTreeSet;

use cel::{
    IdedExpr,
    common::ast::{Expr, LiteralValue},
};

use super::rewrite::children;

/// Each variable with the fields that lead into it. What lies at the end of a path is used whole.
#[derive(Default)]
pub struct Mentions(pub BTreeSet<(String, Vec<String>)>);

impl Mentions {
    pub fn of(tree: &mut IdedExpr) -> Self {
        let mut mentions = Self::default();
        mentions.add(tree);
        mentions
    }

    pub fn include(&self, root: &str, fields: &[&str]) -> bool {
        self.0
            .iter()
            .any(|(name, path)| name == root && path.iter().zip(fields).all(|(a, b)| a == b))
    }

    fn add(&mut self, node: &mut IdedExpr) {
        match path(&node.expr) {
            Some(path) => _ = self.0.insert(path),
            None => children(&mut node.expr).into_iter().for_each(|child| self.add(child)),
        }
    }
}

fn path(expr: &Expr) -> Option<(String, Vec<String>)> {
    let (operand, field) = match expr {
        Expr::Ident(name) => return Some((name.clone(), Vec::new())),
        Expr::Select(select) => (&*select.operand, select.field.as_str()),
        Expr::Call(call) if matches!(&*call.func_name, "_?._" | "_[_]" | "_[?_]") => {
            let [operand, key] = call.args.as_slice() else { return None };
            let Expr::Literal(LiteralValue::String(key)) = &key.expr else { return None };
            (operand, key.inner())
        }
        _ => return None,
    };
    let (root, mut fields) = path(&operand.expr)?;
    fields.push(field.to_owned());
    Some((root, fields))
}
