//! Whether each CoreDNS that serves cluster names may read EndpointSlices.

use serde_json::json;

use super::{Definition, Join};
use crate::{
    Release,
    check::{Firmness, Hit},
    evidence::{
        Cluster, Document, Image, Json, Place, Record, grants::Grants, rbac::ServiceAccount,
        views::pod,
    },
    version::Version,
};

pub static DEFINITION: Definition = Definition::of::<CoreDnsRbac>("coredns-rbac");

/// The first CoreDNS that watches EndpointSlices.
const WATCHES_SLICES: Version = Version { major: 1, minor: 8, patch: 1 };
/// On an older cluster CoreDNS may fall back to Endpoints.
const SLICES_IN_USE: Release = Release::new(19);
const DISCOVERY: &str = "discovery.k8s.io";
/// What CoreDNS does with EndpointSlices.
const VERBS: [&str; 2] = ["list", "watch"];

#[derive(Default)]
struct CoreDnsRbac {
    grants: Grants,
    servers: Vec<Server>,
}

struct Server {
    place: Place,
    account: ServiceAccount,
    version: Option<Version>,
    is_labelled_cluster_dns: bool,
}

impl Join for CoreDnsRbac {
    fn observe(&mut self, record: &Record, _: &Document<'_>, _: &Cluster) {
        self.grants.observe(record, |rule| {
            rule.allows("list", "", "services")
                || VERBS.iter().any(|verb| rule.allows(verb, DISCOVERY, "endpointslices"))
        });
        self.servers.extend(Server::of(record));
    }

    fn conclude(self: Box<Self>, cluster: &Cluster) -> Vec<Hit> {
        self.servers.iter().filter_map(|server| server.hit(&self.grants, cluster)).collect()
    }
}

impl Server {
    fn of(record: &Record) -> Option<Self> {
        let body = &record.body;
        let pod = pod::pod(record).filter(|_| *body.at("spec.replicas") != 0)?;
        let image = pod::containers(pod)
            .filter_map(|container| container.text("image").map(Image::parse))
            .find(|image| image.name.split('-').any(|word| word == "coredns"))?;
        let namespace = body.namespace()?;
        Some(Self {
            place: record.place.clone(),
            account: ServiceAccount::of_pod(namespace, pod),
            version: Version::parse(image.tag),
            is_labelled_cluster_dns: namespace == "kube-system"
                && [body, pod].iter().any(|it| it.label("k8s-app") == Some("kube-dns")),
        })
    }

    fn hit(&self, grants: &Grants, cluster: &Cluster) -> Option<Hit> {
        let missing: Vec<_> = VERBS
            .into_iter()
            .filter(|verb| {
                !grants.allow_everywhere(&self.account, verb, DISCOVERY, "endpointslices")
            })
            .collect();
        // CoreDNS also serves zones that have nothing to do with Kubernetes. One that answers for
        // the cluster through its ServiceAccount can read Services.
        let reads_services = grants.allow_everywhere(&self.account, "list", "", "services");
        if missing.is_empty() || !reads_services && !self.is_labelled_cluster_dns {
            return None;
        }
        let case = match self.version {
            Some(version) if version >= WATCHES_SLICES => "missing-rights",
            None => "unknown-version",
            Some(_) if cluster.owner(&self.place).provided => "pinned-image",
            Some(_) => "before-update",
        };
        let item = json!({
            "account": format!("{}/{}", self.account.namespace, self.account.name),
            "verbs": missing,
            "version": self.version.map(|version| version.to_string()).unwrap_or_default(),
        });
        // With no right to Services either, it may be authorised by something other than RBAC.
        let is_firm = reads_services && cluster.window.from >= SLICES_IN_USE;
        let firmness = if is_firm { Firmness::Current } else { Firmness::Guess };
        Some(Hit { firmness, ..Hit::new(case, &self.place, item) })
    }
}
