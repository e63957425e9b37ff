//! Tells what a file or a document is.

use std::sync::{Arc, LazyLock};

use regex::Regex;
use serde_json::Value;

use super::{documents::InList, pattern};
use crate::{
    evidence::{CONFIG_SOURCE, EXPORTED_AS, Json, Kind, corefile},
    table::apis,
};

/// How a file came into the scan.
pub struct Name {
    pub path: Arc<str>,
    /// The user named it, rather than its folder.
    pub is_given: bool,
}

pub enum Form {
    Manifest(Kind, Value),
    Dumped(Kind, Value),
    Setting(Value),
    /// Meant as an object, but no server would take it. Holds the cause.
    Incomplete(&'static str),
    Other,
}

impl Name {
    /// Whether a fault in it is worth a gap. Prose and code can quote a manifest.
    pub fn promises_input(&self) -> bool {
        self.is_given || self.is_of_data()
    }

    fn is_of_data(&self) -> bool {
        self.ends_in(&["yaml", "yml", "json"])
    }

    fn ends_in(&self, extensions: &[&str]) -> bool {
        let extension = self.path.rsplit_once('.').map(|(_, last)| last.to_ascii_lowercase());
        extension.is_some_and(|extension| extensions.contains(&extension.as_str()))
    }
}

pub fn form(mut body: Value, in_list: Option<InList<'_>>) -> Form {
    static API_VERSION: LazyLock<Regex> = LazyLock::new(|| {
        pattern(r"^((apps|autoscaling|batch|extensions|policy|[^/]+\.[^/]+)/[^/]+|v\d\w*)$")
    });
    if !body.is_object() {
        return Form::Other;
    }
    let list = in_list.map_or(&Value::Null, |within| within.list);
    // The items of a typed list don't state what they are.
    let typed = list.text("kind").and_then(|kind| kind.strip_suffix("List"));
    if let Some(kind) = typed.filter(|kind| !kind.is_empty()) {
        for (key, value) in [("kind", kind.into()), ("apiVersion", list["apiVersion"].clone())] {
            if body[key].is_null() {
                body[key] = value;
            }
        }
    }
    if body["kind"].is_null() && body["clusters"].is_array() && body["users"].is_array() {
        body["kind"] = "Config".into();
    }
    let is_named = body.text("metadata.name").is_some();
    let api_version = body.text("apiVersion");
    if api_version == Some("v1") && !is_named {
        // kubectl prints a list's `kind` after its items.
        if body["items"].is_array() {
            return Form::Incomplete("is a list that is cut short");
        }
        if body["kind"] == "Status" && body["status"] == "Failure" {
            return Form::Incomplete("is an error from an API server");
        }
    }
    let Some(kind) = body.text("kind").filter(|kind| kind.parse::<Kind>().is_ok()) else {
        let is_meant = is_named && api_version.is_some_and(|text| API_VERSION.is_match(text));
        return if is_meant { Form::Incomplete("has no valid `kind`") } else { Form::Other };
    };
    let kind = Kind::of(api_version.unwrap_or_default(), kind);
    if matches!(kind.group.as_str(), "kustomize.config.k8s.io" | "config.kubernetes.io")
        || kind.is_core("Kustomization")
    {
        return Form::Other;
    }
    if let Some(text) =
        api_version.filter(|text| !API_VERSION.is_match(text) && !text.contains('$'))
    {
        let is_meant =
            is_named && text.contains("/v") && apis::all().iter().any(|api| api.kind == kind.name);
        return if is_meant {
            Form::Incomplete("has an `apiVersion` that no server has")
        } else {
            Form::Other
        };
    }
    if is_setting(&kind, is_named) {
        redact(&mut body);
        return Form::Setting(body);
    }
    match api_version {
        None if is_named => return Form::Incomplete("has no `apiVersion`"),
        None => return Form::Other,
        Some(text) if text.contains(['$', '{']) => {
            return Form::Incomplete("has a placeholder for its `apiVersion`");
        }
        // An audit event is no object.
        Some(_) if kind.group == "audit.k8s.io" => return Form::Other,
        // A misspelt kind would pass for a custom one, which no check looks at.
        Some(_) if apis::meant_by(&kind).is_some_and(|meant| meant.name != kind.name) => {
            return Form::Incomplete("has no valid `kind`");
        }
        Some(_) => {}
    }
    let has = |value: &Value, key| value["metadata"].text(key).is_some_and(|set| !set.is_empty());
    if has(&body, "uid")
        || has(&body, "resourceVersion") && has(&body, "creationTimestamp")
        || has(list, "resourceVersion")
        || kind.is_core("ComponentStatus")
    {
        // The version of a reply is the one that was asked for, so it is no evidence.
        let asked = body.as_object_mut().and_then(|members| members.remove("apiVersion"));
        if let Some(asked) = asked.filter(|_| in_list.is_none()) {
            body[EXPORTED_AS] = asked;
        }
        return Form::Dumped(kind, body);
    }
    Form::Manifest(kind, body)
}

/// Whether a program reads this kind from a file, where an API server would store an object.
fn is_setting(kind: &Kind, is_named: bool) -> bool {
    match (kind.group.as_str(), kind.name.as_str()) {
        ("kubeadm.k8s.io" | "apiserver.k8s.io", _) | ("audit.k8s.io", "Policy") => true,
        ("", "Config" | "EncryptionConfig" | "Policy" | "Preference" | "WebhookAdmission") => true,
        (group, name) => {
            group.ends_with(".config.k8s.io") || !is_named && name.ends_with("Configuration")
        }
    }
}

/// Replaces the credentials in a configuration, so that not even a user's check can print one.
pub fn redact(value: &mut Value) {
    const SECRET: [&str; 11] = [
        "access-token",
        "certificateKey",
        "client-key-data",
        "client-secret",
        "id-token",
        "password",
        "refresh-token",
        "secret",
        "tlsBootstrapToken",
        "token",
        "tokens",
    ];
    match value {
        Value::Array(items) => items.iter_mut().for_each(redact),
        Value::Object(members) => {
            for (key, member) in members {
                match (key.as_str(), member) {
                    ("exec", Value::Object(exec)) => {
                        exec.retain(|key, _| key != "args" && key != "env");
                    }
                    (key, member) if SECRET.contains(&key) && *member != "" => {
                        *member = "REDACTED".into();
                    }
                    (_, member) => redact(member),
                }
            }
        }
        _ => {}
    }
}

/// Gives the one pod of a file the mark that the kubelet would, if it is a static pod. Nothing in
/// such a file says so, which leaves its folder and the habits of the control plane.
pub fn mark_static_pod(name: &Name, pod: &mut Value) {
    const FOLDERS: [&str; 4] =
        ["/etc/kubernetes/manifests/", "/kubelet.d/", "/pod-manifests/", "/static-pods/"];
    const COMPONENTS: [&str; 3] = ["kube-apiserver", "kube-controller-manager", "kube-scheduler"];
    if pod["kind"] != "Pod" || !pod["metadata"].is_object() {
        return;
    }
    let path = std::path::absolute(&*name.path).unwrap_or_default();
    let path = path.to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/");
    let is_component = |container: &Value| COMPONENTS.iter().any(|it| container["name"] == *it);
    if FOLDERS.iter().any(|folder| path.contains(folder))
        || pod.namespace() == Some("kube-system") && *pod.at("spec.hostNetwork") == true
        || pod.items("spec.containers").iter().any(is_component)
    {
        let annotations = &mut pod["metadata"]["annotations"];
        if annotations.is_object() || annotations.is_null() {
            annotations[CONFIG_SOURCE] = "file".into();
        }
    }
}

/// A script can hold a manifest, and is none.
pub fn is_script(name: &Name, text: &str) -> bool {
    text.starts_with("#!/") && !name.is_of_data() || name.ends_in(&["sh", "bash", "zsh", "ps1"])
}

/// The line at which kubectl or helm says that it failed, in output that was saved with its errors.
pub fn failure_of_a_command(text: &str) -> Option<usize> {
    static FAILURE: LazyLock<Regex> = LazyLock::new(|| {
        pattern(
            r"(?m)^(Error from server\b|Unable to connect to the server|The connection to the server )|\A[eE]rror: \w+ \S+ |^[eE]rror: \w+ \S+ .*\s*\z",
        )
    });
    FAILURE.find(text).map(|found| text[..found.start()].lines().count() + 1)
}

/// Whether a text that holds no object is one that checks read. In a folder that takes more
/// than a mention, which READMEs and pipelines have too.
pub fn is_plain_input(name: &Name, text: &str) -> bool {
    static OF_A_NODE: LazyLock<Regex> = LazyLock::new(|| {
        pattern(
            r#"(?mx) ^\s* (export\ + | Environment="?)? KUBELET_\w+=
               | ^\s* ExecStart \s*=\s* \S* \b(kubelet | etcd | kube-(apiserver|controller-manager|scheduler))\b"#,
        )
    });
    static MENTION: LazyLock<Regex> = LazyLock::new(|| {
        pattern(
            r"\b(kubectl|kubeadm|kubelet|etcd) |--experimental-|/metrics/|kubeProxyVersion|KUBELET_",
        )
    });
    static ASSIGNMENT: LazyLock<Regex> = LazyLock::new(|| pattern(r"^((export +)?\w+=|\[\w+\])"));
    let mut lines = text.lines().map(str::trim);
    let first = lines.find(|line| !line.is_empty() && !line.starts_with(['#', ';']));
    let starts = |test: fn(&str) -> bool| name.is_given || first.is_some_and(test);
    OF_A_NODE.is_match(text) && starts(|line| ASSIGNMENT.is_match(line))
        || corefile::resembles(text) && starts(|line| line.contains('{'))
        || (name.is_given || is_script(name, text)) && MENTION.is_match(text)
        || name.promises_input() && text.lines().any(|line| line.starts_with("scrape_configs:"))
}
