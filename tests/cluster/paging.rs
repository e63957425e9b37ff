//! Lists as a real server pages and writes them.

use serde_json::json;

use super::removed_apis::cron_job;
use crate::support::{Lab, wait_until};

const COUNT: usize = 120;

#[test]
fn an_expired_token_loses_no_object_and_counts_none_twice() {
    let Some(lab) = Lab::of("1.24").api_server_flag("--watch-cache=false").start() else {
        return;
    };
    let items: Vec<_> = (0..COUNT).map(|n| cron_job("v1beta1", &format!("job-{n}"))).collect();
    let list = json!({"apiVersion": "v1", "kind": "List", "items": items});
    lab.pipe_to_kubectl("create", &list.to_string()).success();

    wait_until("a token expires during a scan", || {
        let scanner = lab.scanner().args("--only removed-api --chunk-size 1 -v");
        let scan = std::thread::spawn(move || scanner.report());
        while !scan.is_finished() {
            lab.compact_etcd();
        }
        let report = scan.join().unwrap();
        assert!(report.gaps().is_empty(), "{report}");
        assert_eq!(report.field("objects")["CronJob"], COUNT);
        let findings = report.findings("removed-api");
        assert_eq!(findings.iter().filter(|finding| finding.mentions("job-")).count(), COUNT);
        report.to_string().contains("the list of cronjobs.batch expired")
    });
}

const WRITERS_CHECK: &str = "
title: kubectl wrote a pod
why: Its controller will not.
looks_at: Pods.
references: [https://kubernetes.io/]
cases:
  - name: by-hand
    reads: Pod
    timeline: [{effect: stops-working}]
    match: object.metadata.?managedFields.orValue([]).exists(entry, entry.manager.startsWith('kubectl'))
    message: was written by hand
    fix: Delete it.
examples:
  - name: one
    from: '1.31'
    objects: [{apiVersion: v1, kind: Pod, metadata: {name: a, managedFields: [{manager: kubectl}]}}]
    expect: [{case: by-hand, severity: blocker}]
  - {name: none, from: '1.31', expect: []}";

#[test]
fn an_owned_pod_loses_its_managed_fields_unless_a_check_looks_at_them() {
    let Some(lab) = Lab::of("1.31").start() else {
        return;
    };
    lab.kubectl("create serviceaccount default");
    let owner = json!({"apiVersion": "apps/v1", "kind": "ReplicaSet", "name": "web", "uid": "1", "controller": true});
    let pod = json!({
        "apiVersion": "v1", "kind": "Pod",
        "metadata": {"name": "web-1", "ownerReferences": [owner]},
        "spec": {"containers": [{"name": "app", "image": "app:1"}]},
    });
    lab.pipe_to_kubectl("create", &pod.to_string()).success();
    let scan = |args: &str| {
        let scanner = lab.scanner().with_file("own/acme/by-hand.yaml", WRITERS_CHECK);
        let report = scanner.args(&format!("--without kubelet -vv {args}")).report();
        let log = report.to_string();
        let line = log.lines().find(|line| line.contains("GET /api/v1/pods?")).unwrap();
        (line.rsplit(' ').nth(1).unwrap().parse::<usize>().unwrap(), report)
    };
    let (whole, report) = scan("--checks own");
    report.finding("by-hand", "was written by hand");
    for target in ["next", "latest"] {
        let (kept, report) = scan(&format!("-t {target}"));
        assert!(kept + 400 < whole, "{kept} of {whole} bytes for {target}");
        assert_eq!(report.field("objects")["Pod"], 1);
    }
}
