//! Adds to a parsed expression what the crate lacks: `cel.bind`, a bound on loops, and equality
//! that does not depend on which side a literal stands.

use std::mem::take;

use cel::{
    IdedExpr,
    common::ast::{
        CallExpr, ComprehensionExpr, EntryExpr, Expr, ListExpr, LiteralValue, operators,
    },
};

use super::functions::{METER, SAME};

pub fn rewrite(node: &mut IdedExpr) {
    children(&mut node.expr).into_iter().for_each(rewrite);
    match &mut node.expr {
        Expr::Comprehension(comprehension) => {
            comprehension.iter_range = bare(call(METER, vec![take(&mut comprehension.iter_range)]));
        }
        Expr::Call(called) => {
            if let Some(replacement) = binding(called).or_else(|| equality(called)) {
                node.expr = replacement;
            }
        }
        _ => {}
    }
}

pub fn children(expr: &mut Expr) -> Vec<&mut IdedExpr> {
    match expr {
        Expr::Call(call) => call.target.as_deref_mut().into_iter().chain(&mut call.args).collect(),
        Expr::Comprehension(comprehension) => {
            let ComprehensionExpr { iter_range, accu_init, loop_cond, loop_step, result, .. } =
                &mut **comprehension;
            vec![iter_range, accu_init, loop_cond, loop_step, result]
        }
        Expr::List(list) => list.elements.iter_mut().collect(),
        Expr::Map(map) => {
            let entries = map.entries.iter_mut().filter_map(|entry| match &mut entry.expr {
                EntryExpr::MapEntry(entry) => Some([&mut entry.key, &mut entry.value]),
                EntryExpr::StructField(_) => None,
            });
            entries.flatten().collect()
        }
        Expr::Select(select) => vec![&mut select.operand],
        Expr::Ident(_) | Expr::Literal(_) | Expr::Struct(_) | Expr::Unspecified => Vec::new(),
    }
}

/// `cel.bind(name, value, body)` is a loop over nothing whose accumulator is the variable.
fn binding(called: &mut CallExpr) -> Option<Expr> {
    let is_bind = called.func_name == "bind"
        && matches!(&called.target.as_ref()?.expr, Expr::Ident(name) if name == "cel");
    let [IdedExpr { expr: Expr::Ident(name), .. }, value, body] = called.args.as_mut_slice() else {
        return None;
    };
    is_bind.then(|| {
        Expr::Comprehension(Box::new(ComprehensionExpr {
            iter_range: bare(Expr::List(ListExpr::default())),
            iter_var: "@unused".to_owned(),
            iter_var2: None,
            accu_var: name.clone(),
            accu_init: take(value),
            loop_cond: bare(Expr::Literal(LiteralValue::Boolean(false.into()))),
            loop_step: bare(Expr::Ident(name.clone())),
            result: take(body),
        }))
    })
}

fn equality(called: &mut CallExpr) -> Option<Expr> {
    if called.args.iter().any(|argument| matches!(argument.expr, Expr::Literal(_))) {
        return None;
    }
    match called.func_name.as_str() {
        operators::EQUALS => Some(call(SAME, take(&mut called.args))),
        operators::NOT_EQUALS => {
            Some(call(operators::LOGICAL_NOT, vec![bare(call(SAME, take(&mut called.args)))]))
        }
        _ => None,
    }
}

fn call(function: &str, args: Vec<IdedExpr>) -> Expr {
    Expr::Call(CallExpr { func_name: function.to_owned(), target: None, args })
}

fn bare(expr: Expr) -> IdedExpr {
    IdedExpr { id: 0, expr }
}
