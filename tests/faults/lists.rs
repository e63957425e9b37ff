//! Retries, paging and the limits on a reply.

use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};
use std::time::Duration;

use kubeahead::ScanOptions;
use kubeahead::report::ClusterReport;
use serde_json::json;

use super::mock::{Fault, Mock, Request, Sort, World, old_flow_schema};
use super::schedules::scan_with;

const COUNT: usize = 20;

/// A server with a finding in each FlowSchema, and these faults in their list.
fn flow_schemas(faults: impl Fn(&Request) -> Option<Fault> + Send + Sync + 'static) -> Mock {
    let world = World::of((0..COUNT).map(|number| old_flow_schema(&format!("f{number}"))));
    Mock::start(world, move |request| {
        (request.resource == "flowschemas").then(|| faults(request))?
    })
}

fn scan(mock: &Mock, chunk_size: u32) -> ClusterReport {
    let mut connection = mock.connection();
    connection.chunk_size = chunk_size;
    let mut options = ScanOptions::default();
    options.only = vec!["removed-api".to_owned()];
    scan_with(&connection, &options)
}

#[track_caller]
fn assert_each_once(report: &ClusterReport) {
    assert_eq!(report.gaps, []);
    assert_eq!((report.objects["FlowSchema"], report.summary.total.blocker), (COUNT, COUNT));
}

#[track_caller]
fn assert_gap(report: &ClusterReport, reason: &str, detail: &str) {
    let [gap] = &report.gaps[..] else { panic!("expected one gap, not {:?}", report.gaps) };
    assert_eq!(gap.source, "flowschemas.flowcontrol.apiserver.k8s.io");
    assert_eq!((&*gap.reason, &*gap.detail), (reason, detail));
}

#[test]
fn an_expired_list_loses_no_object_and_counts_none_twice() {
    for fault in [Fault::Expired, Fault::Status(410)] {
        // Each later page expires twice in a row.
        let mock = flow_schemas(move |request| {
            (request.sort == Sort::LaterPage && request.repeats < 2).then_some(fault)
        });
        assert_each_once(&scan(&mock, 3));
        assert_eq!(mock.injected(), 12);
    }
}

#[test]
fn a_list_that_always_expires_keeps_what_it_has() {
    let mock =
        flow_schemas(|request| (request.sort == Sort::LaterPage).then_some(Fault::Status(410)));
    let report = scan(&mock, 3);
    assert_gap(&report, "expired", "injected 410");
    assert_eq!(report.objects["FlowSchema"], 3);
}

#[test]
fn pages_without_end_are_a_gap() {
    for (fault, read) in [(Fault::SameToken, 6), (Fault::EndlessPages, 3)] {
        let mock = flow_schemas(move |request| (request.sort == Sort::LaterPage).then_some(fault));
        let report = scan(&mock, 3);
        assert_gap(&report, "undecodable", "the server's pages never come to an end");
        assert_eq!(report.objects["FlowSchema"], read);
    }
}

/// Scans pods that each have a finding, with these faults in their list. Gives the list's requests.
fn scan_pods(
    concurrency: usize,
    faults: impl Fn(&Request) -> Option<Fault> + Send + Sync + 'static,
) -> (ClusterReport, Vec<Request>) {
    let pod = |number| {
        let annotations = json!({"seccomp.security.alpha.kubernetes.io/pod": "runtime/default"});
        let metadata =
            json!({"namespace": "shop", "name": format!("p{number}"), "annotations": annotations});
        json!({"kind": "Pod", "metadata": metadata, "spec": {"containers": []}})
    };
    let of_pods = |request: &Request| request.resource == "pods";
    let world = World::of((0..COUNT).map(pod));
    let mock = Mock::start(world, move |request| of_pods(request).then(|| faults(request))?);
    let mut connection = mock.connection();
    (connection.chunk_size, connection.concurrency) = (4, concurrency);
    connection.request_timeout = Duration::from_secs(3);
    let mut options = ScanOptions::default();
    options.only = vec!["seccomp-annotations".to_owned()];
    (scan_with(&connection, &options), mock.requests(of_pods))
}

#[test]
fn the_next_page_of_pods_is_asked_for_while_one_still_arrives_and_only_once() {
    let is_first = |it: &Request| it.sort == Sort::FirstPage && it.repeats == 0;
    let (report, requests) = scan_pods(4, move |it| is_first(it).then_some(Fault::Stall));
    let tokens = Vec::from_iter(requests.iter().map(|it| it.parameter("continue")));
    assert_eq!(tokens, ["", "4", "", "8", "12", "16"]);
    assert_eq!((report.gaps.len(), report.findings.len()), (0, COUNT));
}

#[test]
fn a_page_of_pods_that_was_asked_for_early_gets_over_faults_as_any_other() {
    for fault in [Fault::Expired, Fault::Status(410), Fault::Status(503), Fault::Cut, Fault::Short]
    {
        for concurrency in [1, 4] {
            let is_hit = |it: &Request| it.sort == Sort::LaterPage && it.repeats == 0;
            let (report, _) = scan_pods(concurrency, move |it| is_hit(it).then_some(fault));
            let counts = (report.gaps.len(), report.objects["Pod"], report.findings.len());
            assert_eq!(counts, (0, COUNT, COUNT), "{fault:?}, {concurrency} at once");
        }
    }
    // The page after a lost one has arrived, and must not hide the loss.
    let (report, _) = scan_pods(4, |it| {
        let is_lost = it.parameter("continue") == "4";
        is_lost.then_some(if it.repeats == 0 { Fault::Cut } else { Fault::Status(403) })
    });
    assert_eq!((report.gaps.len(), report.objects["Pod"]), (1, 4));
}

#[test]
fn pages_without_end_do_not_hold_up_publishing() {
    const PAGE: &str = r#"{"metadata": {"continue": "again"}, "items": []}"#;
    let faults = |it: &Request| it.resource.ends_with("policyreports").then_some(Fault::Body(PAGE));
    let mock = Mock::start(World::of([]), faults);
    let scan = mock.scanner().args("--only removed-api --publish policyreport");
    scan.assert_fails("cannot publish the reports: the server's pages never", "scan again");
}

#[test]
fn a_page_that_does_not_get_through_is_asked_for_smaller() {
    for fault in [Fault::Reset, Fault::Bomb] {
        let mock =
            flow_schemas(move |request| (request.parameter("limit") == "500").then_some(fault));
        assert_each_once(&scan(&mock, 500));
    }
}

#[test]
fn a_gzip_bomb_is_refused_and_not_asked_for_again() {
    let mock = flow_schemas(|_| Some(Fault::Bomb));
    assert_gap(&scan(&mock, 1), "too-large", "the reply is larger than 128 MiB");
    assert_eq!(mock.injected(), 1);
}

#[test]
fn an_object_nested_too_deeply_is_named_and_costs_only_itself() {
    let report = scan(&flow_schemas(|_| Some(Fault::Nested)), 500);
    let [gap] = &report.gaps[..] else { panic!("expected one gap, not {:?}", report.gaps) };
    assert_eq!(gap.detail, "FlowSchema f0 is nested 128 levels deep or more");
    assert_eq!(report.summary.total.blocker, COUNT - 1);
}

#[test]
fn a_broken_object_is_no_gap_for_a_check_of_another_namespace() {
    let gap_checks = |namespace: &str| {
        let pod = json!({"kind": "Pod", "metadata": {"namespace": namespace, "name": "deep"}});
        let mock = Mock::start(World::of([pod]), |_| Some(Fault::Nested));
        let report = mock.scan("--only seccomp-annotations,component-flag");
        report.gaps().iter().map(|gap| gap["checks"].clone()).collect::<Vec<_>>()
    };
    assert_eq!(gap_checks("shop"), [json!(["seccomp-annotations"])]);
    assert_eq!(gap_checks("kube-system"), [json!(["component-flag", "seccomp-annotations"])]);
}

#[test]
fn a_resource_removed_mid_scan_is_a_gap_only_for_those_who_need_it() {
    let gone =
        |request: &Request| (request.resource == "prometheusrules").then_some(Fault::Status(404));
    let report = Mock::start(World::of([]), gone).scan("--only removed-metric,seccomp-annotations");
    report.assert_verdict("incomplete", 4);
    report.assert_outcome("seccomp-annotations", "passed");
    let [gap] = report.gaps() else { panic!("expected one gap in {report}") };
    assert_eq!(gap["source"], "prometheusrules.monitoring.coreos.com");
    assert_eq!(gap["checks"], json!(["removed-metric"]));
}

#[test]
fn a_retry_waits_as_long_as_the_server_says() {
    let mock = flow_schemas(|request| (request.repeats == 0).then_some(Fault::Throttle(1)));
    let run = mock.scanner().args("--only removed-api").run().output;
    let said = "flowschemas: the server answered 429 Too Many Requests; trying again in 1s\n";
    assert!(run.code == Some(3) && run.stderr.ends_with(said), "{run}");
}

#[test]
fn retries_are_visible_but_no_flood() {
    let once = |request: &Request| (request.repeats == 0).then_some(Fault::Status(503));
    let lines = |args: &str| {
        let mock = Mock::start(World::varied(), once);
        let run = mock.scanner().args(args).run().output;
        (run.stderr.matches("trying again").count(), mock.injected())
    };
    let (shown, retries) = lines("");
    assert!((3..10).contains(&shown) && retries > 30, "{shown} lines for {retries} retries");
    assert_eq!(lines("-v"), (retries, retries));
}

#[test]
fn no_more_requests_are_under_way_than_allowed() {
    for allowed in [1, 3] {
        let (now, most) = (AtomicUsize::new(0), std::sync::Arc::new(AtomicUsize::new(0)));
        let seen = std::sync::Arc::clone(&most);
        let mock = Mock::start(World::of_nodes(10), move |_| {
            seen.fetch_max(now.fetch_add(1, SeqCst) + 1, SeqCst);
            std::thread::sleep(Duration::from_millis(10));
            now.fetch_sub(1, SeqCst);
            None
        });
        mock.scan(&format!("--concurrency {allowed}"));
        assert!((1..=allowed).contains(&most.load(SeqCst)), "{most:?} of {allowed}");
    }
}
