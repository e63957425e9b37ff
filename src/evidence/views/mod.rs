//! Views turn records into the documents that checks judge, so that a check need not know
//! whether a pod is a CronJob's template or which ConfigMap holds a configuration.

mod api_use;
mod backends;
mod callers;
mod component;
mod config;
mod coredns;
mod helm;
mod metrics;
pub mod pod;
mod text;

use serde_json::Value;

pub use self::{
    api_use::{ADDON_API_USE, API_USE, addon_reads, is_listed_at},
    config::system_config_maps,
    helm::CHART_PIN,
};
use super::{Read, Record};
use crate::{report::Phase, version::Window};

/// Every view that a check file can name.
pub static ALL: &[&View] = &[
    &api_use::ADDON_API_USE,
    &callers::API_CALLERS,
    &api_use::API_USE,
    &component::APISERVER_FLAGS,
    &metrics::APISERVER_METRICS,
    &backends::BACKENDS,
    &helm::CHART_PINS,
    &config::CONFIG_FILE,
    &component::CONTROLLER_MANAGER_FLAGS,
    &coredns::COREDNS_SERVER,
    &config::COREFILE,
    &coredns::COREFILE_TEXT,
    &component::ETCD_FLAGS,
    &helm::HELM_RELEASE,
    &config::KUBE_PROXY_CONFIG,
    &component::KUBE_PROXY_FLAGS,
    &config::KUBEADM_CONFIG,
    &config::KUBECONFIG,
    &config::KUBELET_CONFIG,
    &component::KUBELET_FLAGS,
    &metrics::KUBELET_METRICS,
    &pod::PLACEMENT,
    &pod::POD_SPEC,
    &text::QUERY,
    &pod::RUNNING_POD,
    &component::SCHEDULER_FLAGS,
    &text::SCRIPT,
    &config::STORED_KUBELET_CONFIG,
    &callers::TOKEN_CALLERS,
];

/// Makes the documents of a record. An error is a gap, and must not quote the record.
type Documents = for<'a> fn(&'a Record, Window) -> Result<Vec<Document<'a>>, String>;

#[derive(Debug)]
pub struct View {
    pub name: &'static str,
    /// The variables that each of its documents binds.
    pub variables: &'static [&'static str],
    pub reads: fn(Window) -> Vec<Read>,
    pub documents: Documents,
    pub manifests: Manifests,
    /// Whether it also looks at the files of nodes and clients. Then a manifest of what it lists
    /// counts as the live object does.
    pub in_files: bool,
    /// Whether it looks at the callers in audit logs.
    pub in_audit_logs: bool,
    /// Whether a check must pick its documents by name.
    pub is_named: bool,
    pub keeper: Keeper,
    /// The phase of a case that does not name one.
    pub phase: Phase,
    /// Set where having no document means "not visible", not "nothing there". Says how to see it.
    pub when_unseen: Option<&'static str>,
}

/// Who can see and change what a view shows. Where a provider runs that part, the user cannot.
#[derive(Clone, Copy, Debug)]
pub enum Keeper {
    User,
    OfControlPlane,
    OfKubelets,
}

/// Which objects of a manifest count, besides the live ones.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Manifests {
    None,
    /// Those of the kinds that are listed.
    Listed,
    All,
}

impl View {
    /// The defaults of a view, for struct update syntax.
    const BASE: Self = Self {
        name: "",
        variables: &[],
        reads: |_| Vec::new(),
        documents: |_, _| Ok(vec![Document::default()]),
        manifests: Manifests::None,
        in_files: false,
        in_audit_logs: false,
        is_named: false,
        keeper: Keeper::User,
        phase: Phase::ControlPlane,
        when_unseen: None,
    };

    pub fn named(name: &str) -> Option<&'static Self> {
        ALL.iter().copied().find(|view| view.name == name)
    }
}

impl PartialEq for View {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

/// What one evaluation of a condition sees, besides the record itself as `object`.
#[derive(Debug, Default)]
pub struct Document<'a> {
    pub variables: Vec<(&'static str, Binding<'a>)>,
    /// The part of the record that it came from, for the evidence.
    pub part: Option<String>,
    /// What a check picks it by, in a view that has names.
    pub name: Option<&'a str>,
    /// The component whose settings these are.
    pub component: Option<&'static str>,
}

#[derive(Debug)]
pub enum Binding<'a> {
    Borrowed(&'a Value),
    Owned(Value),
    List(Vec<&'a Value>),
}

impl<'a> Document<'a> {
    pub fn from_part(part: impl Into<String>) -> Self {
        Self { part: Some(part.into()), ..Self::default() }
    }

    pub fn with(mut self, name: &'static str, binding: Binding<'a>) -> Self {
        self.variables.push((name, binding));
        self
    }

    /// Binds `component` and `gates`.
    pub fn of_component(self, component: &'static str, gates: Value) -> Self {
        Self { component: Some(component), ..self }
            .with("component", Binding::Owned(component.into()))
            .with("gates", Binding::Owned(gates))
    }

    /// A variable that holds one value; null where there is none.
    pub fn value(&self, name: &str) -> &Value {
        match self.get(name) {
            Some(Binding::Borrowed(value)) => value,
            Some(Binding::Owned(value)) => value,
            Some(Binding::List(_)) | None => &Value::Null,
        }
    }

    pub fn get(&self, name: &str) -> Option<&Binding<'a>> {
        self.variables.iter().find(|(bound, _)| *bound == name).map(|(_, binding)| binding)
    }
}
