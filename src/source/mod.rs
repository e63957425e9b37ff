//! Where evidence comes from. A source carries out [`Orders`] and hands over each [`Batch`] that it has read.

mod abridged;
pub mod cluster;
pub mod files;
pub mod helm;
mod redact;
pub mod registries;
mod revision;
pub mod snapshot;

use std::{collections::BTreeSet, sync::Arc};

use bytes::Bytes;
use serde_json::Value;

use crate::{
    evidence::{HelmRelease, Kind, ObjectName, Read, Switch},
    report::Gap,
};

/// What a source knows before any object is read.
pub struct ApiServer {
    /// The API server's version, as it reports it.
    pub version: String,
    pub release: crate::Release,
    pub groups: Vec<String>,
}

/// What a scan wants from a source.
#[derive(Debug)]
pub struct Orders {
    pub reads: Vec<(ReadId, Read)>,
    /// The namespaces to stay in. Empty for all.
    pub namespaces: Vec<String>,
    /// The metrics to pick out.
    pub metrics: BTreeSet<String>,
    /// The kinds of which a check looks past the metadata in Helm's manifests.
    pub whole_in_manifests: Arc<BTreeSet<String>>,
    /// The lists in which nothing looks at the `managedFields` of an object that has an owner.
    pub without_owned_writers: BTreeSet<ReadId>,
}

/// The index of a read in the plan.
pub type ReadId = usize;

/// A part of what one read brings.
pub struct Batch {
    pub read: ReadId,
    pub content: Content,
}

pub enum Content {
    /// A page of a list, each object still as JSON text.
    Objects(Vec<Bytes>),
    /// One kubelet's configuration, or samples of its metrics.
    Kubelet {
        node: String,
        bodies: Vec<Value>,
    },
    /// Samples of the API server's metrics.
    Metrics(Vec<Value>),
    Helm(HelmRecord),
    /// The read failed, in whole or for one item.
    Failure(Failure),
    /// The kind lives outside the namespaces that the scan is limited to.
    OutOfScope,
    /// The server lacks the kind of a list, and has these in its group.
    OtherKinds(Vec<String>),
    /// Nothing more follows. A read that never ends was cut short.
    End,
}

#[derive(Clone)]
pub struct HelmRecord {
    pub release: Arc<HelmRelease>,
    /// The objects of its manifest and hooks, each with its template.
    pub objects: Vec<(Option<String>, Value)>,
}

/// Why something could not be read. It becomes a gap if a check needed it.
#[derive(Clone, Debug, PartialEq)]
pub struct Failure {
    /// A resource such as `cronjobs.batch`, or `helm`, `kubelet` or `metrics`.
    pub source: String,
    pub reason: Reason,
    pub detail: String,
    /// What would close the gap, as the start of a sentence.
    pub remedy: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::Display)]
#[strum(serialize_all = "kebab-case")]
pub enum Reason {
    Unauthorized,
    Forbidden,
    NotFound,
    Expired,
    Throttled,
    /// The server will not take the request as it is, whoever sends it.
    Rejected,
    Unavailable,
    Unreachable,
    Timeout,
    TooLarge,
    Undecodable,
    Evaluation,
    CutShort,
    SwitchedOff,
}

impl Failure {
    pub fn undecodable(source: &str, detail: String) -> Self {
        let remedy = "repair or delete it".to_owned();
        Self { source: source.to_owned(), reason: Reason::Undecodable, detail, remedy }
    }

    /// Names an object of a list that could not be parsed.
    pub fn of_object(kind: &Kind, item: &[u8], cause: &str) -> Self {
        let which =
            ObjectName::of(item).map_or("an object".to_owned(), |it| format!("{} {it}", kind.name));
        Self::undecodable(&kind.to_string(), format!("{which} is {cause}"))
    }

    /// For a gap that is no one check's.
    pub fn into_gap(self) -> Gap {
        let Self { source, reason, detail, remedy: hint } = self;
        Gap { source, reason: reason.to_string(), detail, checks: Vec::new(), hint }
    }

    /// Of a source that the user switched off, although it matters for this reason.
    pub fn switched_off(switch: Switch, because: &str) -> Self {
        let grant = match switch {
            Switch::Secrets | Switch::Kubelet => {
                format!(" (`kubeahead rbac --grant {switch}` prints the role)")
            }
            _ => String::new(),
        };
        Self {
            source: switch.to_string(),
            reason: Reason::SwitchedOff,
            detail: format!("`--without {switch}` is set, and {because}"),
            remedy: format!("scan with that source{grant}"),
        }
    }

    /// Of a read that never ended.
    pub fn cut_short() -> Self {
        Self {
            source: "scan".to_owned(),
            reason: Reason::CutShort,
            detail: "the scan ended before everything was read".to_owned(),
            remedy: "scan again".to_owned(),
        }
    }
}
