//! The functions that conditions can call, beyond CEL's standard ones.

use std::{
    cell::{Cell, RefCell},
    collections::HashMap,
    net::IpAddr,
    sync::{Arc, LazyLock},
};

use cel::{
    DeclarationError, Env, ExecutionError,
    common::{
        functions::Function,
        types::{CelBool, CelString, DYN_TYPE, STRING_TYPE},
        value::CowVal,
    },
    extensions,
};
use jiff::{Timestamp, civil::Date};
use regex::Regex;
use serde_json::{Value, json};

use super::value;
use crate::{
    Release,
    evidence::{Image, certificate, parse_yaml},
    version::Version,
};

/// Called on the range of every loop, to bound it and to fix its order.
pub const METER: &str = "@meter";
/// Stands in for `==` between values that may be lists or maps.
pub const SAME: &str = "@same";
/// The methods of a string that take a regular expression.
pub const WITH_PATTERN: [&str; 3] = ["matches", "find", "findAll"];

const MOST_ITERATIONS: i64 = 2_000_000;
const MOST_PATTERNS: usize = 1024;

pub static ENV: LazyLock<Arc<Env>> =
    LazyLock::new(|| Arc::new(env().expect("no function is declared twice")));

thread_local! {
    static ITERATIONS: Cell<i64> = const { Cell::new(0) };
    static PATTERNS: RefCell<HashMap<String, Regex>> = RefCell::default();
}

/// Makes a CEL function of one that takes strings and gives JSON, or none when it cannot.
macro_rules! of_strings {
    ($name:literal, |$($argument:ident),+| $body:expr) => {{
        let function: Function = |arguments| {
            let mut texts = arguments.iter().filter_map(|argument| argument.downcast_ref::<CelString>());
            $(let $argument = texts.next().map_or("", CelString::inner);)+
            let result: Option<Value> = $body;
            let result = result.ok_or_else(|| ExecutionError::function_error($name, "bad argument"))?;
            Ok(CowVal::Owned(value::owned(result)))
        };
        ($name, [$(stringify!($argument)),+].len(), function)
    }};
}

fn env() -> Result<Env, DeclarationError> {
    let mut env = Env::stdlib();
    env.add_extension(extensions::strings)?;
    env.add_extension(extensions::lists)?;
    env.add_extension(extensions::encoders)?;
    env.add_overload(METER, METER, vec![DYN_TYPE], meter)?;
    env.add_overload(SAME, SAME, vec![DYN_TYPE, DYN_TYPE], same)?;
    env.add_overload("mentions", "mentions", vec![DYN_TYPE, STRING_TYPE], mentions)?;

    for (name, _, method) in [
        of_strings!("matches", |text, pattern| with_regex(pattern, |regex| regex
            .is_match(text)
            .into())),
        of_strings!("find", |text, pattern| with_regex(pattern, |regex| found(regex, text)
            .next()
            .unwrap_or_default()
            .into())),
        of_strings!("findAll", |text, pattern| with_regex(pattern, |regex| found(regex, text)
            .collect())),
    ] {
        env.add_member_overload(name, name, STRING_TYPE, vec![STRING_TYPE], method)?;
    }
    for (name, arity, function) in [
        of_strings!("minor", |version| Some(Release::of(version).map_or(0, Release::minor).into())),
        of_strings!("isVersion", |text| Some(Version::parse(text).is_some().into())),
        of_strings!("compareVersions", |left, right| compare_versions(left, right)),
        of_strings!("image", |reference| Some(json!(Image::parse(reference)))),
        of_strings!("certificates", |pem| Some(json!(certificate::bundle(pem)))),
        of_strings!("address", |text| Some(address(text).unwrap_or_default())),
        of_strings!("days", |from, to| days(from, to)),
        of_strings!("minutes", |from, to| minutes(from, to)),
        of_strings!("yaml", |text| Some(parse_yaml(text).unwrap_or_default())),
    ] {
        env.add_overload(name, name, (0..arity).map(|_| STRING_TYPE).collect(), function)?;
    }
    Ok(env)
}

/// Runs one evaluation. The count is looked at afterwards too, because `||` absorbs errors.
pub fn metered<T>(evaluate: impl FnOnce() -> T) -> Result<T, String> {
    ITERATIONS.set(0);
    let result = evaluate();
    if ITERATIONS.get() > MOST_ITERATIONS {
        return Err(format!("the expression loops over more than {MOST_ITERATIONS} items"));
    }
    Ok(result)
}

fn meter<'b, 'v>(mut arguments: Vec<CowVal<'b, 'v>>) -> Result<CowVal<'b, 'v>, ExecutionError> {
    let range = arguments.pop().ok_or(ExecutionError::MissingArgumentOrTarget)?;
    let size = range.as_sizer().map_or(0, |sizer| *sizer.size().inner());
    ITERATIONS.set(ITERATIONS.get().saturating_add(size));
    if ITERATIONS.get() > MOST_ITERATIONS {
        return Err(ExecutionError::function_error(METER, "too many iterations"));
    }
    Ok(value::keys_in_order(range.as_ref()).map_or(range, CowVal::Owned))
}

fn same<'b, 'v>(arguments: Vec<CowVal<'b, 'v>>) -> Result<CowVal<'b, 'v>, ExecutionError> {
    let [left, right] = arguments.as_slice() else {
        return Err(ExecutionError::MissingArgumentOrTarget);
    };
    Ok(CowVal::owned(CelBool::from(value::same(left.as_ref(), right.as_ref()))))
}

/// For documents with no fixed shape, such as a policy engine's rules.
fn mentions<'b, 'v>(arguments: Vec<CowVal<'b, 'v>>) -> Result<CowVal<'b, 'v>, ExecutionError> {
    let [document, text] = arguments.as_slice() else {
        return Err(ExecutionError::MissingArgumentOrTarget);
    };
    let text = text.downcast_ref::<CelString>().map_or("", CelString::inner);
    let is_there = value::mentions(document.as_ref(), &value::Mention(text.to_owned()))?;
    Ok(CowVal::owned(CelBool::from(is_there)))
}

/// Compiling a pattern costs far more than using it, so each is compiled once.
fn with_regex(pattern: &str, apply: impl FnOnce(&Regex) -> Value) -> Option<Value> {
    PATTERNS.with_borrow_mut(|patterns| {
        if let Some(regex) = patterns.get(pattern) {
            return Some(apply(regex));
        }
        if patterns.len() >= MOST_PATTERNS {
            patterns.clear();
        }
        let regex = Regex::new(pattern).ok()?;
        Some(apply(patterns.entry(pattern.to_owned()).or_insert(regex)))
    })
}

/// For each match its first group, or the whole of it where the pattern has none.
fn found<'a>(regex: &Regex, text: &'a str) -> impl Iterator<Item = &'a str> {
    regex.captures_iter(text).filter_map(|groups| Some(groups.get(1).or(groups.get(0))?.as_str()))
}

fn compare_versions(left: &str, right: &str) -> Option<Value> {
    Some((Version::parse(left)?.cmp(&Version::parse(right)?) as i8).into())
}

/// An IP address or a CIDR range, with its bits as text so that a prefix can be compared.
fn address(text: &str) -> Option<Value> {
    let (ip, prefix) =
        text.trim().split_once('/').map_or((text.trim(), None), |(ip, prefix)| (ip, Some(prefix)));
    let (family, bits) = match ip.parse().ok()? {
        IpAddr::V4(ip) => (4, format!("{:032b}", ip.to_bits())),
        IpAddr::V6(ip) => (6, format!("{:0128b}", ip.to_bits())),
    };
    let prefix = prefix
        .map_or(Some(bits.len()), |prefix| prefix.parse().ok())
        .filter(|prefix| *prefix <= bits.len())?;
    Some(json!({"family": family, "prefix": prefix, "bits": bits}))
}

fn minutes(from: &str, to: &str) -> Option<Value> {
    let time = |text: &str| text.parse::<Timestamp>().ok();
    Some(time(to)?.duration_since(time(from)?).as_mins().into())
}

fn days(from: &str, to: &str) -> Option<Value> {
    let date = |text: &str| text.get(..10)?.parse::<Date>().ok();
    Some(date(to)?.since(date(from)?).ok()?.get_days().into())
}
