use std::io::Write;

use flate2::{Compression, write::GzEncoder};
use serde_json::{Value, json};

use super::*;
use crate::{
    evidence::callers::{Token, Used},
    table::apis,
};

const USER: &str = "system:serviceaccount:shop:backup";
const CRONJOBS: &str = "/apis/batch/v1beta1/namespaces/shop/cronjobs?limit=5";

fn event(fields: Value) -> Value {
    let mut event = json!({"kind": "Event", "auditID": "1", "stage": "ResponseComplete",
        "requestURI": CRONJOBS, "verb": "list", "user": {"username": USER}, "userAgent": "backup/1",
        "responseStatus": {"code": 200}, "stageTimestamp": "2025-12-30T02:00:00.123456Z"});
    event.as_object_mut().unwrap().extend(fields.as_object().unwrap().clone());
    event
}

fn lines(events: impl IntoIterator<Item = Value>) -> String {
    events.into_iter().map(|fields| format!("{}\n", event(fields))).collect()
}

fn log(text: impl AsRef<[u8]>) -> Log {
    read("a.log", text.as_ref())
}

fn faults(log: &Log) -> Vec<&str> {
    log.failures.iter().map(|failure| failure.detail.as_str()).collect()
}

fn gzip(text: &str) -> Vec<u8> {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::fast());
    encoder.write_all(text.as_bytes()).unwrap();
    encoder.finish().unwrap()
}

fn cloud_logging(operation: Value) -> Value {
    json!({"operation": operation, "timestamp": "2025-12-30T02:00:00.123456Z",
        "labels": {"k8s.io/deprecated": "true"},
        "protoPayload": {"serviceName": "k8s.io", "status": {},
            "methodName": "io.k8s.batch.v1beta1.cronjobs.list",
            "resourceName": "batch/v1beta1/namespaces/shop/cronjobs",
            "authenticationInfo": {"principalEmail": USER},
            "requestMetadata": {"callerSuppliedUserAgent": "backup/1"}}})
}

#[test]
fn every_shape_gives_the_same_caller() {
    let own = event(json!({}));
    let message = json!({"timestamp": 1, "message": own.to_string()});
    let other = json!({"timestamp": 1, "message": "I1230 a line of the beta scheduler"});
    let batch = |events| json!({"messageType": "DATA_MESSAGE", "logEvents": events});
    let azure = json!({"category": "kube-audit", "properties": {"log": own.to_string()}});
    let row = json!({"AuditId": "1", "Stage": "ResponseComplete", "RequestUri": CRONJOBS,
        "Verb": "list", "User": own["user"].to_string(), "UserAgent": "backup/1",
        "Annotations": "None", "StageReceivedTime": own["stageTimestamp"]});
    let google = cloud_logging(json!({"first": true, "last": true}));
    let shapes = [
        format!("\u{feff}{own}\r\n"),
        format!("{own:#}"),
        format!("{:#}", json!({"items": [own], "kind": "EventList"})),
        format!("2025-12-30T02:00:01.000Z {own}\n"),
        format!("{:#}", json!({"events": [other, message], "searchedLogStreams": []})),
        format!("{}{}", batch(json!([other])), batch(json!([message]))),
        format!("{google}\n"),
        format!("{:#}", json!([cloud_logging(json!({"first": true})), google])),
        format!("{azure}\n"),
        json!({"log": format!("{own}\n"), "stream": "stdout"}).to_string(),
        event(json!({"log": {"offset": 1}})).to_string(),
        json!({"records": [azure]}).to_string(),
        json!([{"log_s": own.to_string()}]).to_string(),
        format!("{:#}", json!([row])),
    ];
    let time = "2025-12-30T02:00:00.123456Z".parse().unwrap();
    let expected = [Caller {
        user: USER.into(),
        agent: "backup/1".into(),
        used: Used::Api { api_version: "batch/v1beta1".into(), resource: "cronjobs".into() },
        verbs: ["list".into()].into(),
        count: 1,
        last_seen: Some(time),
        denied: false,
        span: Some((time, time)),
    }];
    for shape in shapes {
        let marked = format!("\u{feff}{shape}");
        let utf16 = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
        for bytes in [gzip(&shape), utf16, shape.clone().into_bytes()] {
            let log = log(&bytes);
            assert!(is_log(&bytes) && log.failures.is_empty(), "{shape}: {:?}", faults(&log));
            assert_eq!(log.callers, expected, "{shape}");
        }
    }
}

#[test]
fn what_only_quotes_an_event_is_no_log() {
    let own = event(json!({}));
    let config_map = json!({"kind": "ConfigMap", "data": {"sample": own.to_string()}});
    let yaml = format!("kind: ConfigMap\ndata:\n  sample: |\n    {own}\n");
    for text in [config_map.to_string(), yaml, "kind: Policy".into(), String::new()] {
        assert!(!is_log(text.as_bytes()), "{text}");
    }
    assert!(is_log(&lines([json!({}), json!({})]).as_bytes()[150..]));
}

#[test]
fn a_request_counts_once_whichever_stages_are_logged() {
    let count = |stages: &[(&str, &str)]| {
        let events = stages.iter().map(|(verb, stage)| json!({"verb": verb, "stage": stage}));
        log(lines(events)).callers[0].count
    };
    let (received, started, complete) = ("RequestReceived", "ResponseStarted", "ResponseComplete");
    assert_eq!(count(&[("watch", received), ("watch", started), ("watch", complete)]), 1);
    assert_eq!(count(&[("list", received), ("list", complete), ("watch", started)]), 2);
    assert_eq!(count(&[("get", complete), ("get", "Panic")]), 2);
}

#[test]
fn a_broken_line_costs_only_itself() {
    let sound = lines([json!({})]);
    let dull = lines([json!({"requestURI": "/api/v1/pods"})]);
    let cut_at_a_brace = &dull[..=dull.find('}').unwrap()];
    let log = log(format!("{sound}{cut_at_a_brace}\nhunter2\n{{\n{sound}{}", &sound[..90]));
    assert_eq!(log.callers[0].count, 2);
    assert_eq!(faults(&log), ["a.log: 4 lines are broken, the first being line 2"]);
}

#[test]
fn a_log_that_ends_early_keeps_its_callers_and_says_so() {
    let packed = [gzip(&lines([json!({})])), gzip(&lines([json!({})]))].concat();
    assert_eq!(log(&packed).callers[0].count, 2);
    let cut = log(&packed[..packed.len() - 40]);
    assert!(cut.callers.len() == 1 && faults(&cut)[0].contains("cannot be read to its end"));

    let export = format!("{:#}", json!([event(json!({}))]));
    let cut = log(export.trim_end_matches(']'));
    assert!(cut.callers.len() == 1 && faults(&cut)[0].ends_with("is broken"));
    assert_eq!(faults(&log("[]")), ["a.log: holds no audit event"]);
}

#[test]
fn long_lines_and_too_many_callers_are_gaps() {
    let long = log(format!("{}\n{}", "x".repeat(LARGEST_RECORD + 1), lines([json!({})])));
    assert_eq!((long.callers.len(), faults(&long)), (1, vec!["a.log: line 1 is over 16 MiB"]));

    let line = lines([json!({})]);
    let agents = (0..=MOST_CALLERS).map(|n| line.replace("backup/1", &n.to_string()));
    let crowded = log(agents.collect::<String>());
    assert_eq!(crowded.callers.len(), MOST_CALLERS);
    assert!(faults(&crowded)[0].contains("over 10000 distinct callers"));
}

#[test]
fn tokens_and_endpoints_are_kept_and_current_apis_are_not() {
    let generated = "authentication.k8s.io/legacy-token-autogenerated-secret";
    let log = log(lines([
        json!({"requestURI": "/apis/batch/v1/cronjobs", "stageTimestamp": "2025-12-01T00:00:00Z"}),
        json!({"requestURI": "/apis/batch/v1beta1"}),
        json!({"requestURI": "/api/v1/namespaces/endpoints/pods/endpoints"}),
        json!({"requestURI": "/api/v1/watch/namespaces/shop/endpoints"}),
        json!({"requestURI": "/version", "annotations": {generated: "backup-token-x"}}),
        json!({"requestURI": "/healthz", "stageTimestamp": "2025-12-31T00:00:00Z"}),
    ]));
    let used: Vec<_> = log.callers.iter().map(|caller| caller.used.clone()).collect();
    let endpoints = Used::Api { api_version: "v1".into(), resource: "endpoints".into() };
    let token = Used::Token { token: Token::Generated, secret: "backup-token-x".into() };
    assert_eq!((used, log.callers[0].count), (vec![endpoints, token], 1));
    let (from, to) = log.callers[0].span.unwrap();
    assert_eq!(format!("{from} {to}"), "2025-12-01T00:00:00Z 2025-12-31T00:00:00Z");
}

#[test]
fn no_retiring_version_is_passed_over() {
    for api in apis::all().iter().filter(|api| api.deprecated.or(api.removed).is_some()) {
        let record = format!("{{{}/{}}}", api.api_version, api.resource);
        assert!(!can_pass_over(record.as_bytes()), "{record}");
    }
}
