//! The files of nodes and clients.

use super::{places, with_files};

const FLAG: &str = "component-flag";

#[test]
fn two_files_with_one_flag_are_two_findings() {
    let report = with_files(&[
        ("a/kubeadm-flags.env", "KUBELET_KUBEADM_ARGS=\"--network-plugin=cni\"\r\n"),
        ("b/kubelet.service", "[Service]\nExecStart=/usr/bin/kubelet \\\n  --network-plugin=cni\n"),
    ])
    .args("-f . --from 1.23")
    .report();
    assert_eq!(places(&report, FLAG), ["a/kubeadm-flags.env:1", "b/kubelet.service:1"]);
    report.assert_verdict("blocked", 3);
}

#[test]
fn only_a_static_pod_is_judged_as_one() {
    let pod = "{apiVersion: v1, kind: Pod, metadata: {name: vip}, spec: {serviceAccountName: vip, containers: []}}";
    let report = with_files(&[("app/pod.yaml", pod), ("etc/kubernetes/manifests/vip.yaml", pod)])
        .args("-f . --from 1.33")
        .report();
    assert_eq!(
        places(&report, "static-pod-api-references"),
        ["etc/kubernetes/manifests/vip.yaml:1"]
    );
}

#[test]
fn no_check_can_print_a_credential() {
    let check = "\
title: Prints what it should not
why: A test.
looks_at: Files.
references: [https://kubernetes.io/]
cases:
  - name: leak
    reads: [{view: config-file, names: [Config, EncryptionConfiguration, InitConfiguration]}, Secret]
    timeline: [{effect: deprecated}]
    match: \"[mentions(object, 'hunter2')]\"
    message: 'sees the secret: {{ item }}'
    fix: None.
examples:
  - {name: a, from: '1.30', files: {a: 'kind: Config'}, expect: [{case: leak, severity: warning}]}
  - {name: b, from: '1.30', expect: []}
";
    let secrets = "\
kind: Config
users:
  - {name: a, user: {token: hunter2, password: hunter2, client-key-data: hunter2}}
  - {name: b, user: {exec: {args: [hunter2], env: [{name: A, value: hunter2}]}}}
  - {name: c, user: {auth-provider: {name: oidc, config: {id-token: hunter2, client-secret: hunter2}}}}
";
    let keys = "{apiVersion: apiserver.config.k8s.io/v1, kind: EncryptionConfiguration, \
                resources: [{providers: [{aescbc: {keys: [{name: a, secret: hunter2}]}}]}]}";
    let report = with_files(&[
        ("checks/own/leak.yaml", check),
        ("in/config", secrets),
        ("in/keys.yaml", keys),
        ("in/init.yaml", "{kind: InitConfiguration, bootstrapTokens: [{token: hunter2}], certificateKey: hunter2}"),
        ("in/secret.yaml", "{apiVersion: v1, kind: Secret, metadata: {name: a}, stringData: {a: hunter2}}"),
    ])
    .args("-f in --checks checks --only leak -vvv")
    .report();
    let messages: Vec<_> =
        report.all_findings().iter().map(|it| it.field("/message").clone()).collect();
    assert_eq!(messages, ["sees the secret: false"; 4], "{report}");
    assert!(!report.to_string().contains("hunter2"), "{report}");
}

#[test]
fn a_corefile_is_known_by_its_content() {
    let check = "\
title: Lists plugins
why: A test.
looks_at: The Corefile.
references: [https://coredns.io/]
cases:
  - {name: plugin, reads: corefile, timeline: [{effect: deprecated}], match: 'plugins.map(p, p.name)', message: '{{ item }}', fix: None.}
examples:
  - {name: a, from: '1.30', files: {a: \".:53 {\\n errors\\n}\"}, expect: [{case: plugin, severity: warning}]}
  - {name: b, from: '1.30', expect: []}
";
    let report = with_files(&[
        ("checks/own/dns.yaml", check),
        ("in/dns.txt", ".:53 {\r\n  errors\r\n  proxy . 10.0.0.1\r\n}\r\n"),
    ])
    .args("-f in --checks checks --only dns")
    .report();
    assert_eq!(places(&report, "dns"), ["in/dns.txt:1"; 2]);
}

#[test]
fn a_unit_shows_the_control_planes_flags_unless_a_variable_hides_some() {
    let scan = |from: &str, flags: &str| {
        let unit = format!("[Service]\nExecStart=/usr/bin/kube-apiserver \\\n# why\n {flags}\n");
        with_files(&[("units/api.service", &unit)]).args("-f units --from").arg(from).report()
    };
    let report = scan("1.32", "--v=2 --cloud-config=${CLOUD}");
    assert_eq!(places(&report, FLAG), ["units/api.service:1"]);
    report.assert_verdict("blocked", 3);
    scan("1.23", "--v=2").assert_outcome("audit-api-versions", "passed");
    scan("1.23", "--v=2 $KUBE_API_ARGS").assert_outcome("audit-api-versions", "not-visible");
}
