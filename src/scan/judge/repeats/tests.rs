use std::path::Path;

use fastrand::Rng;
use jiff::Timestamp;
use serde::Deserialize;
use serde_json::json;

use super::*;
use crate::{
    Checks, ScanOptions,
    evidence::{Kind, Origin, parse_object},
    scan::scan_snapshot,
    source::snapshot::Snapshot,
};

/// Each looks at one thing in which the pods of an owner can differ, or reaches it by a detour.
const CONDITIONS: [(&str, &str); 11] = [
    ("Pod", "[object.metadata.name]"),
    ("Pod", "[object.spec.?nodeName.orValue('')]"),
    ("Pod", "cel.bind(spec, object.spec, [spec.?hostname.orValue('')])"),
    ("Pod", "[object['status']['podIP']]"),
    ("Pod", "mentions(object, 'node-2')"),
    ("{kind: Pod, labels: {tier: b}}", "true"),
    ("pod-spec", "[podMeta.labels.tier]"),
    ("pod-spec", "podSpec.map(key, key)"),
    ("pod-spec", "containers.map(c, c.image)"),
    ("running-pod", "evictedByDrain"),
    ("running-pod", "[string(hasNode)]"),
];

fn checks() -> Checks {
    let mut checks = Checks::built_in();
    for (number, (reads, condition)) in CONDITIONS.into_iter().enumerate() {
        let text = format!(
            "{{title: t, why: w, looks_at: l, references: [], cases: [{{name: c, reads: {reads}, \
             timeline: [{{effect: stops-working}}], match: \"{condition}\", message: m, fix: f}}], \
             examples: [{{name: a, from: '1.31', expect: [{{case: c, severity: blocker}}]}}, \
             {{name: b, from: '1.31', expect: []}}]}}"
        );
        checks.add(Path::new(&format!("own/own-{number}.yaml")), &text).unwrap();
    }
    checks
}

/// The first choice is by far the likeliest, so that most pods repeat the one before.
fn pod(random: &mut Rng, owner: usize, number: usize) -> Value {
    let token = format!("kube-api-access-{:05}", random.u16(..));
    let mut pick = |choices: Value| {
        let choices = choices.as_array().unwrap();
        choices[if random.u8(..6) == 0 { random.usize(..choices.len()) } else { 0 }].clone()
    };
    let ignore = json!({"kubeahead.dev/ignore": "own-8", "kubeahead.dev/ignore-reason": "known"});
    let seccomp = json!({"seccomp.security.alpha.kubernetes.io/pod": "runtime/default"});
    let kind = pick(json!(["ReplicaSet", "DaemonSet"]));
    json!({
        "apiVersion": "v1", "kind": "Pod",
        "metadata": {
            "namespace": "shop", "name": format!("app-{owner}-{number}"),
            "labels": {"app": format!("app-{owner}"), "tier": pick(json!(["a", "b"]))},
            "annotations": pick(json!([null, ignore, seccomp, {"kubernetes.io/config.mirror": "1"}])),
            "deletionTimestamp": pick(json!([null, "2026-01-01T00:00:00Z"])),
            "ownerReferences": [{"apiVersion": "apps/v1", "kind": kind, "name": format!("app-{owner}"), "controller": pick(json!([true, false]))}],
        },
        "spec": {
            "nodeName": pick(json!(["node-1", "node-2", null])),
            "hostname": pick(json!([null, "a", "b"])),
            "nodeSelector": pick(json!([null, {"beta.kubernetes.io/os": "linux"}])),
            "containers": [{"name": "app", "image": pick(json!(["app:1", "k8s.gcr.io/app:1"])), "volumeMounts": [{"name": token}]}],
            "volumes": [{"name": token}, pick(json!([null, {"name": "scratch", "emptyDir": {}}]))],
        },
        "status": {"phase": pick(json!(["Running", "Succeeded", "Pending"])), "podIP": pick(json!(["a", "b"]))},
    })
}

#[test]
fn a_scan_finds_the_same_with_and_without_repeats() {
    let checks = checks();
    let budget = json!({
        "apiVersion": "policy/v1", "kind": "PodDisruptionBudget",
        "metadata": {"namespace": "shop", "name": "all"},
        "spec": {"maxUnavailable": 0, "selector": {"matchLabels": {"tier": "a"}}},
    });
    let scan = |pods: &[Value]| {
        let objects = [pods, std::slice::from_ref(&budget)].concat();
        let snapshot =
            Snapshot::deserialize(json!({"version": "1.31.0", "objects": objects})).unwrap();
        let (server, options) = (snapshot.server().unwrap(), ScanOptions::default());
        let report =
            scan_snapshot(&snapshot, &server, &checks, &options, Timestamp::UNIX_EPOCH).unwrap();
        (report.findings, report.ignored, report.checks, report.gaps)
    };
    for seed in 0..20 {
        let random = &mut Rng::with_seed(seed);
        let mut pods: Vec<_> = (0..80).map(|number| pod(random, number / 10, number)).collect();
        let with_repeats = scan(&pods);
        assert!(with_repeats.0.len() > 80 && with_repeats.3.is_empty(), "{:?}", with_repeats.3);
        // No API server writes this member, so each pod is parsed and judged by itself.
        pods.iter_mut().for_each(|pod| pod["unknown"] = true.into());
        assert_eq!(with_repeats, scan(&pods), "seed {seed}");
    }
}

#[test]
fn a_repeat_parses_as_it_would_alone_but_for_the_name_of_its_token() {
    let (mut repeats, mut twins, random) = (Repeats::default(), 0, &mut Rng::with_seed(1));
    let token = regex::Regex::new("kube-api-access-[0-9]+").unwrap();
    for number in 0..500 {
        let mut pod = pod(random, 0, number);
        pod.as_object_mut().unwrap().retain(|key, _| key != "apiVersion" && key != "kind");
        let (body, repeats_spec) = repeats.parse(pod.to_string().as_bytes()).unwrap();
        let alone = parse_object(pod.to_string().as_bytes()).unwrap();
        let [ours, theirs] =
            [&body, &alone].map(|it| token.replace_all(&it.to_string(), "").into_owned());
        assert_eq!(ours, theirs);
        let record =
            Record { repeats_spec, ..Record::object(&Kind::core("Pod"), body, Origin::Live, None) };
        twins += usize::from(repeats.twin_of(&record).is_some());
        repeats.previous = Some(record);
    }
    assert!((50..450).contains(&twins), "{twins}");
}
