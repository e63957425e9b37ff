//! SARIF 2.1.0, for code scanning: one run for each cluster.

use std::collections::BTreeMap;

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};
use serde_json::{Value, json};

use super::{
    Format, phrase,
    text::{flow, is_link, plain},
    unchecked,
};
use crate::report::{
    BaselineStatus, CheckResult, ClusterReport, Finding, Ignored, IgnoredBy, Report, Severity,
    Tool, Verdict,
};

const SCHEMA: &str =
    "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json";
const ESCAPED_IN_PATHS: &AsciiSet =
    &NON_ALPHANUMERIC.remove(b'/').remove(b'.').remove(b'-').remove(b'_').remove(b'~');

pub(super) const FORMAT: Format = Format { names: &["sarif"], render: |report, _| render(report) };

fn render(report: &Report) -> String {
    let runs: Vec<_> = report.clusters.iter().map(|cluster| run(cluster, &report.tool)).collect();
    super::json::pretty(&without_nulls(
        json!({"$schema": SCHEMA, "version": "2.1.0", "runs": runs}),
    ))
}

fn run(cluster: &ClusterReport, tool: &Tool) -> Value {
    let ignored = cluster.ignored.iter().map(|ignored| (&ignored.finding, Some(ignored)));
    let findings: Vec<_> = cluster.findings.iter().map(|f| (f, None)).chain(ignored).collect();
    let mut worst = BTreeMap::new();
    for (finding, _) in &findings {
        let severity = worst.entry(finding.check.as_str()).or_insert(finding.severity);
        *severity = finding.severity.max(*severity);
    }
    let rules = worst.iter().map(|(id, severity)| {
        rule(id, *severity, cluster.checks.iter().find(|result| result.check == *id))
    });
    let results = findings.iter().map(|(finding, ignored)| {
        let index = worst.keys().position(|id| *id == finding.check);
        result(cluster, finding, index, *ignored)
    });
    json!({
        "tool": {"driver": {
            "name": "kubeahead",
            "version": tool.version,
            "rules": rules.collect::<Vec<_>>(),
        }},
        "automationDetails": {"id": format!("kubeahead/{}/", plain(&cluster.name))},
        "invocations": [{
            "executionSuccessful": cluster.gaps.is_empty() && cluster.error.is_none(),
            "startTimeUtc": cluster.scanned_at,
            "toolExecutionNotifications": notifications(cluster),
        }],
        // An empty list would say that the cluster was scanned and is clean.
        "results": (cluster.verdict != Verdict::Failed).then(|| results.collect::<Vec<_>>()),
        "properties": {
            "cluster": cluster.name,
            "version": cluster.version,
            "target": cluster.target,
            "verdict": cluster.verdict,
            "provisional": cluster.provisional,
            "uncheckedBlockers": cluster.unchecked_blockers,
        },
    })
}

fn rule(id: &str, worst: Severity, check: Option<&CheckResult>) -> Value {
    let title = check.map_or(id, |check| &check.title);
    let why = flow(check.and_then(|check| check.why.as_deref()).unwrap_or(title));
    let references = check.map_or(&[][..], |check| &check.references);
    let help: Vec<_> = [&why].into_iter().chain(references).map(|part| plain(part)).collect();
    json!({
        "id": id,
        "shortDescription": {"text": plain(title)},
        "fullDescription": {"text": plain(&why)},
        "help": {"text": help.join("\n\n")},
        "helpUri": references.iter().find(|url| is_link(url)),
        "defaultConfiguration": {"level": level(worst)},
    })
}

fn result(
    cluster: &ClusterReport,
    finding: &Finding,
    rule: Option<usize>,
    ignored: Option<&Ignored>,
) -> Value {
    let subject = phrase::subject(finding);
    let suppression = ignored.map(|ignored| {
        let kind = match ignored.ignored_by {
            IgnoredBy::Annotation => "inSource",
            IgnoredBy::Config => "external",
        };
        json!({"kind": kind, "status": "accepted", "justification": plain(&ignored.reason)})
    });
    let state = match finding.baseline {
        Some(BaselineStatus::New) => "new",
        // An ignored finding is not compared, and must not trip a gate on new results.
        Some(BaselineStatus::Unchanged) | None => "unchanged",
    };
    let physical = finding.file.as_deref().filter(|file| *file != "-").map(|file| {
        let region = finding.line.map(|line| json!({"startLine": line.max(1)}));
        json!({"artifactLocation": {"uri": uri(file)}, "region": region})
    });
    let logical = json!({
        "name": plain(finding.object.as_ref().map_or(&subject, |object| &object.name)),
        "fullyQualifiedName": plain(&format!("{}/{subject}", cluster.name)),
        "kind": "resource",
    });
    json!({
        "ruleId": finding.check,
        "ruleIndex": rule,
        "level": level(finding.severity),
        "message": message(&format!("{subject}: {}. Fix: {}", finding.message, flow(&finding.fix))),
        "locations": [{"physicalLocation": physical, "logicalLocations": [logical]}],
        "fingerprints": {"kubeahead/v1": finding.id},
        "partialFingerprints": {"kubeahead/v1": finding.id},
        // SARIF wants each of these two on every result of a run, or on none.
        "suppressions": (!cluster.ignored.is_empty()).then(|| Vec::from_iter(suppression)),
        "baselineState": cluster.baseline.as_ref().map(|_| state),
        "properties": {
            "case": finding.case,
            "severity": finding.severity,
            "release": finding.release,
            "provisional": finding.provisional,
            "phase": finding.phase,
            "nodes": finding.nodes,
            "managedBy": finding.managed_by,
            "team": finding.team,
            "evidence": finding.evidence,
        },
    })
}

fn notifications(cluster: &ClusterReport) -> Vec<Value> {
    let notify = |level: &str, text: String, checks: Value| json!({"level": level, "message": message(&text), "properties": {"checks": checks}});
    let error = cluster.error.iter().map(|error| {
        let text = format!("{} {}. Hint: {}", phrase::failure(cluster), error.cause, error.hint);
        notify("error", text, json!([]))
    });
    let gaps = cluster.gaps.iter().map(|gap| {
        let text = format!("{} ({}): {}. Hint: {}", gap.source, gap.reason, gap.detail, gap.hint);
        notify("error", text, json!(gap.checks))
    });
    let unchecked = unchecked::by_note(cluster).into_iter().map(|group| {
        let level = if group.blockers.is_empty() { "note" } else { "warning" };
        let checks = [group.blockers, group.others].concat();
        notify(level, format!("Not checked: {}: {}", checks.join(", "), group.note), json!(checks))
    });
    error.chain(gaps).chain(unchecked).collect()
}

fn level(severity: Severity) -> &'static str {
    match severity {
        Severity::Blocker => "error",
        Severity::Warning => "warning",
        Severity::Info => "note",
    }
}

/// Even in plain text, SARIF reads brackets as links and braces as placeholders.
fn message(text: &str) -> Value {
    let mut escaped = String::new();
    for c in plain(text).chars() {
        match c {
            '\\' | '[' | ']' => escaped.push('\\'),
            '{' | '}' => escaped.push(c),
            _ => {}
        }
        escaped.push(c);
    }
    json!({"text": escaped})
}

/// A relative path stays relative, so that code scanning finds it in the repository.
fn uri(file: &str) -> String {
    let path = file.replace('\\', "/");
    let encode = |path| utf8_percent_encode(path, ESCAPED_IN_PATHS);
    match path.split_once(":/") {
        Some((drive, rest)) if matches!(drive.as_bytes(), [c] if c.is_ascii_alphabetic()) => {
            format!("file:///{drive}:/{}", encode(rest))
        }
        _ if path.starts_with('/') => format!("file://{}", encode(&path)),
        _ => encode(path.trim_start_matches("./")).to_string(),
    }
}

/// The schema allows a property to be absent, and hardly ever to be null.
fn without_nulls(value: Value) -> Value {
    match value {
        Value::Array(items) => items.into_iter().map(without_nulls).collect(),
        Value::Object(members) => {
            let present = members.into_iter().filter(|(_, value)| !value.is_null());
            present.map(|(name, value)| (name, without_nulls(value))).collect()
        }
        value => value,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::output::sample;

    fn runs(report: &Report) -> Value {
        serde_json::from_str::<Value>(&render(report)).unwrap()["runs"].take()
    }

    #[test]
    fn each_result_has_its_rule_a_fingerprint_and_a_place() {
        let run = &runs(&Report::new(vec![sample::blocked()]))[0];
        let (rules, results) =
            (&run["tool"]["driver"]["rules"], run["results"].as_array().unwrap());
        let rule = |result: &Value| &rules[result["ruleIndex"].as_u64().unwrap() as usize];
        assert!(results.iter().all(|result| rule(result)["id"] == result["ruleId"]));
        let levels: Vec<_> = results.iter().map(|result| &result["level"]).collect();
        assert_eq!(levels, ["error", "error", "error", "error", "warning", "note"]);

        let first = &results[0];
        assert_eq!(first["partialFingerprints"], json!({"kubeahead/v1": "nightly"}));
        let name = "prod/CronJob shop/nightly";
        let place = json!({"name": "nightly", "fullyQualifiedName": name, "kind": "resource"});
        assert_eq!(first["locations"], json!([{"logicalLocations": [place]}]));
        assert_eq!(rule(first)["fullDescription"]["text"], "Clients that use it get errors.");
        assert!(rule(first)["helpUri"].as_str().unwrap().ends_with("/deprecation-guide/"));
        assert!(first.get("suppressions").or(first.get("baselineState")).is_none());
    }

    #[test]
    fn a_gap_or_a_failure_is_no_successful_run() {
        let mut report = sample::fleet();
        report.clusters.push(sample::blocked());
        let runs = runs(&report);
        let invocation = |run: usize| &runs[run]["invocations"][0];
        let successes = [0, 1, 2, 3].map(|run| &invocation(run)["executionSuccessful"]);
        assert_eq!(successes, [true, false, false, false]);
        assert_eq!((runs[0].get("results"), runs[2].get("results")), (Some(&json!([])), None));
        let notes = &invocation(3)["toolExecutionNotifications"];
        assert_eq!([&notes[0]["level"], &notes[1]["level"]], ["error", "warning"]);
        assert_eq!(notes[0]["properties"]["checks"], json!(["cgroup-v1-node"]));
    }

    #[test]
    fn files_ignores_and_the_baseline_carry_over() {
        let known = json!({"file": "./apps/my cron.yaml", "line": 7, "baseline": "unchanged"});
        let accepted = json!({"file": "-", "reason": "goes in May", "ignored_by": "config"});
        let cluster = sample::cluster(json!({
            "findings": [sample::finding("a", known), sample::finding("c", json!({"baseline": "new"}))],
            "ignored": [sample::finding("b", accepted)],
            "baseline": {"fixed": [], "not_rechecked": []},
        }));
        let results = &runs(&Report::new(vec![cluster]))[0]["results"];
        assert_eq!(
            results[0]["locations"][0]["physicalLocation"],
            json!({"artifactLocation": {"uri": "apps/my%20cron.yaml"}, "region": {"startLine": 7}})
        );
        let states = [0, 1, 2].map(|result| &results[result]["baselineState"]);
        assert_eq!(states, ["unchanged", "new", "unchanged"]);
        assert_eq!(results[0]["suppressions"], json!([]));
        assert_eq!(
            results[2]["suppressions"],
            json!([{"kind": "external", "status": "accepted", "justification": "goes in May"}])
        );
        assert!(results[2]["locations"][0].get("physicalLocation").is_none());
        assert_eq!([uri("/a/b#"), uri(r"C:\a\b")], ["file:///a/b%23", "file:///C:/a/b"]);
    }

    #[test]
    fn text_makes_no_link_and_no_placeholder() {
        let run = &runs(&sample::hostile("[a](b){0}"))[0];
        let text = run["results"][0]["message"]["text"].as_str().unwrap();
        assert!(text.ends_with(r"Fix: \[a\](b){{0}}") && !text.contains("[a]"), "{text}");
        assert!(run["tool"]["driver"]["rules"][0].get("helpUri").is_none());
    }
}
