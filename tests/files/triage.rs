//! Ignores and baselines, where findings are in files.

use super::{OLD_JOB, places, with_files};

#[test]
fn an_annotation_speaks_only_for_its_own_file() {
    let accepted = format!(
        "{OLD_JOB}  annotations: {{kubeahead.dev/ignore: removed-api, kubeahead.dev/ignore-reason: soon gone}}\n"
    );
    let report =
        with_files(&[("prod.yaml", OLD_JOB), ("staging.yaml", &accepted)]).args("-f .").report();
    assert_eq!(places(&report, "removed-api"), ["prod.yaml:1"]);
    assert_eq!(report.field("ignored").as_array().unwrap().len(), 1);
}

#[test]
fn a_finding_is_fixed_only_where_its_file_was_looked_at() {
    let scan = "--only removed-api -o json -f";
    let baseline = with_files(&[("a/job.yaml", OLD_JOB)]).args(scan).arg("a").run().output.stdout;
    let mended = OLD_JOB.replace("v1beta1", "v1");
    let fixed = |path| {
        let files = [("a/job.yaml", &*mended), ("b/job.yaml", &mended), ("old.json", &baseline)];
        let report =
            with_files(&files).args("--only removed-api --baseline old.json -f").arg(path).report();
        report.field("baseline")["fixed"].as_array().unwrap().len()
    };
    assert_eq!(["a", "a/job.yaml", "b"].map(fixed), [1, 1, 0]);
}

#[test]
fn an_expired_ignore_hides_nothing_in_a_saved_report() {
    let config =
        |day| format!("ignores:\n  - {{check: removed-api, reason: later, expires: {day}}}\n");
    let scan = with_files(&[("a.yaml", OLD_JOB), (".kubeahead.yaml", &config("2999-01-01"))]);
    let saved = scan.args("-f a.yaml -o json").run().output.success();
    let files = [("saved.json", &*saved), (".kubeahead.yaml", &config("2020-01-01"))];
    with_files(&files).args("report saved.json").report().assert_verdict("blocked", 3);
}

#[test]
fn an_annotation_on_one_pod_hides_nothing_of_its_siblings() {
    let pod = |name: &str, more: &str| {
        format!(
            "---
apiVersion: v1
kind: Pod
metadata:
  name: {name}
  namespace: shop
  uid: {name}
  annotations: {{seccomp.security.alpha.kubernetes.io/pod: runtime/default{more}}}
  ownerReferences: [{{apiVersion: example.com/v1, kind: Database, name: db, controller: true}}]
spec: {{containers: [{{name: main}}]}}
"
        )
    };
    let ignore = ", kubeahead.dev/ignore: seccomp-annotations, kubeahead.dev/ignore-reason: known";
    let findings = |(first, second)| {
        let dump = pod("first", first) + &pod("second", second);
        let scan = with_files(&[("dump.yaml", &dump)]);
        let report = scan.args("-f dump.yaml --from 1.26 --only seccomp-annotations").report();
        report.findings("seccomp-annotations").len()
    };
    assert_eq!([(ignore, ""), ("", ignore), (ignore, ignore)].map(findings), [1, 1, 0]);
}

#[test]
fn a_finding_is_the_same_by_an_absolute_path() {
    let (mut command, folder) = with_files(&[("a.yaml", OLD_JOB)]).args("-o json -f").command();
    let path = folder.path().canonicalize().unwrap().join("a.yaml");
    let report = String::from_utf8(command.arg(path).output().unwrap().stdout).unwrap();
    assert!(report.contains(r#""file": "a.yaml""#), "{report}");
}
