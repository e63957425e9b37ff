//! Mistakes on the command line.

use crate::support::kubeahead;

#[test]
fn a_mistake_is_named_and_exits_with_2() {
    for (flags, said) in [
        ("--demo -t next-ish", "not a Kubernetes release"),
        ("--demo -t 1.3", "the target 1.3 is older than the cluster, which runs 1.31"),
        ("--demo -t 1.99", "nothing is announced for 1.99"),
        ("--demo --only removed-apis", "did you mean `removed-api`?"),
        ("--demo --only removed-api --skip apis", "leave no check to run"),
        ("--demo --without pods", "possible values"),
        ("--demo -n ../nodes", "a namespace has only"),
        ("--demo -o yaml", "the formats are terminal, json"),
        ("--demo -o json -o markdown", "two reports go to stdout"),
        ("--demo --checks missing", "cannot read missing"),
        ("--context a --context b --token t", "`--token` is for one cluster"),
        ("--all-contexts --cluster-name a", "cannot name several clusters"),
        ("explain nothing", "there is no check `nothing`"),
        ("explain pdb", "did you mean `pdb-blocks-drain` or `pdb-"),
        ("-t 1.33 scan", "a command comes first"),
        ("1.33", "pass `--target 1.33`"),
        ("scan .", "pass `-f .`"),
        ("version", "run `kubeahead --version`"),
        ("-f . --context prod", "pass the files with `--with`"),
        ("test .", "holds no check"),
    ] {
        let run = kubeahead().args(flags).run().output;
        assert!(run.code == Some(2) && run.stdout.is_empty() && run.stderr.contains(said), "{run}");
    }
}

#[test]
fn with_no_kubeconfig_nothing_is_scanned() {
    let run = kubeahead().run().output;
    assert!(run.code == Some(1) && run.stderr.contains("--demo"), "{run}");
    kubeahead().report().assert_verdict("failed", 1);
}

#[test]
fn what_would_go_unnoticed_is_said() {
    let run =
        kubeahead().with_file(".kubeahead.yml", "owner-label: taem").args("--demo").run().output;
    let said = ["using .kubeahead.yml", "has the label `taem`"];
    assert!(run.succeeded() && said.iter().all(|text| run.stderr.contains(text)), "{run}");
}
