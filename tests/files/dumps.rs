//! What a dump can and cannot prove. tests/cluster/dump.rs has the dumps of a real kubectl.

use base64::{Engine, prelude::BASE64_STANDARD};
use serde_json::{Value, json};

use super::{OLD_JOB, gaps, with_files};
use crate::support::Report;

pub const WEBHOOK: &str = "\
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingWebhookConfiguration
metadata: {name: gate}
webhooks:
  - name: gate.example.com
    failurePolicy: Fail
    clientConfig: {service: {namespace: gate, name: gate}}
    rules: [{apiGroups: [''], apiVersions: [v1], operations: [CREATE], resources: [pods]}]
";

fn list(api_version: &str, kind: &str, namespaces: &[Option<&str>]) -> Value {
    let item = |name| json!({"metadata": {"name": "other", "namespace": name}});
    let items: Vec<_> = namespaces.iter().map(item).collect();
    json!({"apiVersion": api_version, "kind": format!("{kind}List"), "metadata": {"resourceVersion": "7"}, "items": items})
}

#[test]
fn only_a_dump_of_all_namespaces_proves_that_a_service_is_missing() {
    const CHECK: &str = "webhook-without-backend";
    let scan = |namespaces: &[Option<&str>]| {
        let lists = [
            list("v1", "Service", namespaces),
            list("discovery.k8s.io/v1", "EndpointSlice", namespaces),
            list("v1", "Namespace", &[None]),
        ];
        let hook = WEBHOOK.replace("metadata: {", "metadata: {uid: a1, ");
        let lists = lists.map(|list| list.to_string()).concat();
        with_files(&[("hook.yaml", &hook), ("lists.json", &lists)])
            .args("-f . --from 1.30")
            .report()
    };
    scan(&[Some("shop")]).assert_outcome(CHECK, "not-visible");
    scan(&[Some("shop"), Some("default")]).assert_outcome(CHECK, "failed");
}

#[test]
fn the_slices_of_its_own_namespace_are_enough_to_show_that_a_webhook_locks_itself_out() {
    const CHECK: &str = "webhook-intercepts-system-objects";
    let scan = |namespace_of_slices| {
        let both = [Some("gate"), Some("default")];
        let (mut services, mut pods) = (list("v1", "Service", &both), list("v1", "Pod", &both));
        services["items"][0] = json!({
            "metadata": {"name": "gate", "namespace": "gate"},
            "spec": {"selector": {"app": "gate"}, "ports": [{"port": 443}]},
        });
        let owner = json!({"apiVersion": "apps/v1", "kind": "ReplicaSet", "name": "gate", "controller": true});
        pods["items"][0] = json!({
            "metadata": {"name": "gate-0", "namespace": "gate", "labels": {"app": "gate"}, "ownerReferences": [owner]},
            "spec": {"nodeName": "a"},
            "status": {"phase": "Running", "conditions": [{"type": "Ready", "status": "True"}]},
        });
        let mut slices = list("discovery.k8s.io/v1", "EndpointSlice", &[None]);
        slices["items"][0] = json!({
            "metadata": {"name": "gate-a", "namespace": namespace_of_slices, "labels": {"kubernetes.io/service-name": "gate"}},
            "ports": [{"port": 443}],
            "endpoints": [{"targetRef": {"kind": "Pod", "name": "gate-0"}, "nodeName": "a"}],
        });
        let node =
            |name| json!({"metadata": {"name": name}, "status": {"allocatable": {"cpu": "2"}}});
        let mut nodes = list("v1", "Node", &[]);
        nodes["items"] = json!([node("a"), node("b")]);
        let lists = [services, pods, slices, nodes, list("v1", "Namespace", &[None])];
        let hook = WEBHOOK.replace("metadata: {", "metadata: {uid: a1, ");
        with_files(&[
            ("hook.yaml", &hook),
            ("lists.json", &lists.map(|it| it.to_string()).concat()),
        ])
        .args("-f . --from 1.30")
        .report()
    };
    scan("gate").assert_outcome(CHECK, "failed");
    scan("shop").assert_outcome(CHECK, "not-visible");
}

#[test]
fn logs_are_left_out_and_nodes_give_the_version() {
    let mut nodes = list("v1", "Node", &[None]);
    nodes["items"][0]["status"] = json!({"nodeInfo": {"kubeletVersion": "v1.24.3"}});
    let jobs = list("batch/v1beta1", "CronJob", &[Some("shop")]);
    let dump = format!(
        "{nodes:#}\n==== START logs for container a of pod shop/a ====\n{{\"apiVersion\": \n---\n{}\
         cut==== END logs for container a of pod shop/a ====\n{jobs:#}\n",
        OLD_JOB
    );
    let report = with_files(&[("dump", &dump)]).args("-f dump --only removed-api").report();
    assert_eq!([report.field("version"), report.field("target")], ["1.24.3", "1.25"]);
    assert_eq!(*report.field("objects"), json!({"CronJob": 1, "Node": 1}));
    assert_eq!(gaps(&report), [""; 0]);
    report.assert_outcome("removed-api", "not-visible");
    assert!(report.field("checks").to_string().contains("--show-managed-fields"));
}

/// Scans what `kubectl get -o json` prints for these objects.
fn scan_list(mut items: Vec<Value>, args: &str) -> Report {
    items.iter_mut().for_each(|item| item["metadata"]["uid"] = "1".into());
    let list = json!({"apiVersion": "v1", "kind": "List", "metadata": {"resourceVersion": ""}, "items": items});
    with_files(&[("a.json", &list.to_string())]).args("-f a.json").args(args).report()
}

fn pod(app: usize) -> Value {
    let owner = json!({"apiVersion": "apps/v1", "kind": "StatefulSet", "name": format!("app-{app}"), "controller": true});
    json!({
        "apiVersion": "v1", "kind": "Pod", "spec": {"nodeName": format!("node-{app}")},
        "metadata": {
            "name": "a", "namespace": format!("team-{app}"), "labels": {"app": "a"},
            "creationTimestamp": "2026-01-01T12:00:00Z", "ownerReferences": [owner],
        },
    })
}

fn owner(app: usize) -> Value {
    json!({
        "apiVersion": "apps/v1", "kind": "StatefulSet",
        "metadata": {"name": format!("app-{app}"), "namespace": format!("team-{app}")},
        "spec": {"selector": {"matchLabels": {"app": "a"}}}, "status": {"readyReplicas": 1},
    })
}

fn node(app: usize) -> Value {
    json!({"apiVersion": "v1", "kind": "Node", "metadata": {"name": format!("node-{app}")}})
}

fn cluster(pods: usize, owners: usize, nodes: usize) -> Vec<Value> {
    (0..pods).map(pod).chain((0..owners).map(owner)).chain((0..nodes).map(node)).collect()
}

#[test]
fn a_dump_that_lacks_more_than_a_race_explains_is_a_gap() {
    for (items, expected) in [
        (cluster(20, 20, 20), None),
        (cluster(19, 20, 20), None),
        (cluster(20, 19, 19), None),
        (cluster(0, 20, 20), None),
        (cluster(10, 20, 20), Some("Pod objects: the status at a.json:1 counts 1 that are ready")),
        (cluster(20, 10, 20), Some("StatefulSet objects: it lacks 10 of the 20 that others name")),
        (cluster(20, 20, 10), Some("Node objects: it lacks 10 of the 20 that others name")),
    ] {
        let report = scan_list(items, "--from 1.31");
        let says = |gap: &&str| expected.is_some_and(|sign| gap.contains(sign));
        let gaps = gaps(&report);
        assert!(gaps.len() == expected.iter().len() && gaps.iter().all(says), "{report}");
    }
}

#[test]
fn a_budget_that_has_long_counted_pods_which_the_dump_lacks_is_never_passed() {
    let scan = |changed: &str| {
        let mut items = cluster(30, 30, 30);
        items.push(json!({
            "apiVersion": "policy/v1", "kind": "PodDisruptionBudget",
            "metadata": {"name": "b", "namespace": "team-0"},
            "spec": {"maxUnavailable": 1, "selector": {"matchLabels": {"app": "b"}}},
            "status": {"currentHealthy": 1, "conditions": [{"lastTransitionTime": changed}]},
        }));
        scan_list(items, "--from 1.31 --only pdb-blocks-drain")
    };
    assert_eq!(gaps(&scan("2026-01-01T11:59:00Z")), [""; 0]);
    scan("2026-01-01T09:00:00Z").assert_verdict("incomplete", 4);
}

#[test]
fn a_first_page_proves_nothing_without_the_last() {
    const CHECK: &str = "webhook-without-backend";
    let last = list("v1", "Service", &[Some("shop"), Some("default")]);
    let mut first = last.clone();
    first["metadata"]["continue"] = "abc".into();
    let slices = list("discovery.k8s.io/v1", "EndpointSlice", &[Some("shop"), Some("default")]);
    let rest = format!("{slices}{}", list("v1", "Namespace", &[None]));
    let hook = WEBHOOK.replace("metadata: {", "metadata: {uid: a1, ");
    let scan = |pages: String| {
        let files = [("hook.yaml", &*hook), ("pages.json", &pages), ("rest.json", &rest)];
        with_files(&files).args("-f . --from 1.30").report()
    };
    let report = scan(first.to_string());
    assert!(matches!(gaps(&report)[..], [gap] if gap.contains("`continue` token")), "{report}");
    assert!(report.findings(CHECK).is_empty(), "{report}");
    let report = scan(format!("{first}{last}"));
    assert!(report.gaps().is_empty() && report.findings(CHECK).len() == 1, "{report}");
}

#[test]
fn a_version_that_kubectl_would_not_have_dumped_is_evidence() {
    let job = json!({"apiVersion": "batch/v1beta1", "kind": "CronJob", "metadata": {"name": "a"}});
    let scan = |from| scan_list(vec![job.clone()], &format!("--from {from} -t 1.25"));
    scan("1.24").assert_findings("removed-api", &["warning CronJob a"]);
    scan("1.20").assert_findings("removed-api", &[]);
}

#[test]
fn a_helm_record_is_read_without_a_uid() {
    let release = BASE64_STANDARD.encode(json!({"manifest": OLD_JOB}).to_string());
    let wrapped = format!("{}\n{}\n", &release[..76], &release[76..]);
    for (kind, field, release) in [
        ("Secret", "data", BASE64_STANDARD.encode(&release)),
        ("Secret", "stringData", release.clone()),
        ("ConfigMap", "data", wrapped),
    ] {
        let labels = json!({"owner": "helm", "name": "a", "status": "deployed", "version": "1"});
        let record = json!({
            "apiVersion": "v1", "kind": kind, field: {"release": release},
            "metadata": {"name": "sh.helm.release.v1.a.v1", "labels": labels},
        });
        let scan = with_files(&[("a.json", &record.to_string())]).args("-f a.json --from 1.24");
        scan.report().assert_findings("removed-api", &["blocker CronJob default/nightly"]);
    }
}

#[test]
fn a_pod_that_comes_first_does_not_hide_the_template_of_its_owner() {
    let spec = json!({"nodeSelector": {"beta.kubernetes.io/os": "linux"}, "containers": []});
    let owner =
        json!({"apiVersion": "apps/v1", "kind": "StatefulSet", "name": "db", "controller": true});
    let metadata = |name| json!({"namespace": "shop", "name": name, "uid": name});
    let mut pod =
        json!({"apiVersion": "v1", "kind": "Pod", "metadata": metadata("db-0"), "spec": spec});
    pod["metadata"]["ownerReferences"] = json!([owner]);
    let set = json!({"apiVersion": "apps/v1", "kind": "StatefulSet", "metadata": metadata("db"), "spec": {"template": {"spec": spec}}});
    let report = with_files(&[("dump.json", &format!("{pod}{set}"))])
        .args("-f dump.json --from 1.31 --only beta-os-arch-labels")
        .report();
    report.finding("beta-os-arch-labels", "db").assert("/evidence/0/detail", "StatefulSet shop/db");
}

#[test]
fn a_dump_that_shows_a_release_and_lacks_its_record_is_a_gap_where_a_version_goes() {
    let object =
        |metadata: Value| json!({"apiVersion": "v1", "kind": "Service", "metadata": metadata});
    let marks =
        json!({"meta.helm.sh/release-name": "web", "meta.helm.sh/release-namespace": "shop"});
    let installed = object(json!({"name": "a", "namespace": "shop", "annotations": marks}));
    let label = json!({"app.kubernetes.io/managed-by": "Helm"});
    let rendered = object(json!({"name": "b", "namespace": "ci", "labels": label}));
    let record = |name: &str, namespace: &str| {
        let release = BASE64_STANDARD.encode(json!({"manifest": ""}).to_string());
        let labels = json!({"owner": "helm", "name": name, "status": "deployed", "version": "1"});
        json!({"apiVersion": "v1", "kind": "Secret", "stringData": {"release": release},
            "metadata": {"name": format!("sh.helm.release.v1.{name}.v1"), "namespace": namespace, "labels": labels}})
    };
    let both = vec![installed.clone(), rendered.clone()];
    let report = scan_list(both.clone(), "--from 1.31");
    report.assert_verdict("incomplete", 4);
    let start = "the dump lacks the release shop/web, so Helm's records go unread although";
    assert!(matches!(gaps(&report)[..], [gap] if gap.starts_with(start)), "{report}");
    assert_eq!(report.gaps()[0]["checks"], json!(["removed-api"]));
    scan_list(vec![installed.clone(), record("db", "shop")], "--from 1.31")
        .assert_verdict("incomplete", 4);
    assert_eq!(scan_list(both.clone(), "--from 1.31 --without helm").gaps().len(), 1);

    for (items, args) in [
        (both.clone(), "--from 1.29"),
        (both.clone(), "--from 1.31 --skip removed-api"),
        (both, "--from 1.31 -n ci"),
        (vec![rendered], "--from 1.31"),
        (vec![installed.clone(), record("web", "shop")], "--from 1.31"),
        // All records are there, so the object is left over.
        (vec![installed, record("db", "shop"), record("runner", "ci")], "--from 1.31"),
    ] {
        scan_list(items, args).assert_verdict("ready", 0);
    }
}
