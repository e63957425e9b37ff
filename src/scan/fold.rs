//! From the hits of one check to its findings: one for each problem, on the top owner.

mod files;
mod sources;

use std::{
    borrow::Cow,
    cmp::Reverse,
    collections::{BTreeMap, BTreeSet, btree_map::Entry},
    sync::Arc,
};

use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use super::{edits::Editor, failures::Failures, ignores::Lineages};
use crate::{
    check::{Case, Check, Confidence, Hit, Weight, cel::Scope, weigh},
    evidence::{Location, Origin, Place, Role, mask_passwords},
    model::{Model, node_images::Movers, owners::Owner},
    report::{Edit, Evidence, Finding, ObjectRef, Phase, identity::id_of},
};

const MOST_EVIDENCE: usize = 10;

/// The variables that every expression sees after the reads.
pub struct Globals {
    pub cluster: Value,
    pub facts: Value,
    pub known: Value,
}

impl Globals {
    pub fn scope(&self) -> Scope<'_> {
        Scope::new()
            .with("cluster", &self.cluster)
            .with("facts", &self.facts)
            .with("known", &self.known)
    }
}

pub struct Fold<'a> {
    check: &'a Check,
    model: &'a Model,
    globals: &'a Globals,
    editor: &'a Editor<'a>,
    groups: BTreeMap<Key, Group>,
    failures: Failures,
    /// By the name of the move.
    movers: BTreeMap<&'a str, Movers<'a>>,
}

pub struct Folded {
    pub findings: Vec<Finding>,
    /// By the id of the finding, for those that an annotation may accept.
    pub lineages: BTreeMap<String, Lineages>,
    pub failures: Failures,
}

/// What makes two hits one finding, and a finding the same from scan to scan.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
struct Key {
    object: Option<ObjectRef>,
    pool: Option<String>,
    problem: String,
    /// Each file is edited by itself. A dump is not, so its findings are those of its cluster.
    file: Option<Arc<str>>,
}

/// An object, a node and a file.
type Member = (Option<ObjectRef>, Option<String>, Option<Arc<str>>);

/// The hits that make one finding.
#[derive(Clone)]
struct Group {
    /// The hit that gives the finding its severity and its words.
    lead: Lead,
    /// Each with whether it was seen on the top owner itself.
    evidence: BTreeSet<(bool, Evidence)>,
    nodes: BTreeSet<String>,
    members: BTreeSet<Member>,
    lineages: Lineages,
    edits: Vec<Edit>,
    /// The template that a Helm release has the object from, such as `shop/templates/job.yaml`.
    template: Option<String>,
}

#[derive(Clone)]
struct Lead {
    case: usize,
    weight: Weight,
    on_owner: bool,
    owner: Owner,
    variables: HitVariables,
    location: Option<Box<Location>>,
}

#[derive(Clone)]
struct HitVariables {
    item: Value,
    reference: Value,
    node: Value,
    origin: Value,
}

impl HitVariables {
    fn all<'v>(&'v self, globals: &'v Globals) -> [(&'static str, &'v Value); 7] {
        [
            ("cluster", &globals.cluster),
            ("facts", &globals.facts),
            ("known", &globals.known),
            ("item", &self.item),
            ("ref", &self.reference),
            ("node", &self.node),
            ("origin", &self.origin),
        ]
    }

    fn scope<'v>(&'v self, globals: &'v Globals) -> Scope<'v> {
        Scope::of(&self.all(globals))
    }
}

impl Lead {
    fn rank(&self) -> impl Ord {
        // Where a ConfigMap and the nodes show one setting, the ConfigMap is the place to edit.
        (self.weight.severity, Reverse(self.case), self.on_owner, self.owner.object.is_some())
    }
}

impl<'a> Fold<'a> {
    pub fn new(
        check: &'a Check,
        model: &'a Model,
        globals: &'a Globals,
        editor: &'a Editor<'a>,
    ) -> Self {
        Self {
            check,
            model,
            globals,
            editor,
            groups: BTreeMap::new(),
            failures: Failures::default(),
            movers: BTreeMap::new(),
        }
    }

    pub fn add<C>(&mut self, case: usize, hit: &Hit<C>) {
        if let Err(cause) = self.try_add(case, hit) {
            self.failures.add_evaluation(
                &self.check.id,
                &format!("case {}", self.check.cases[case].name()),
                &hit.place,
                &cause,
            );
        }
    }

    fn try_add<C>(&mut self, index: usize, hit: &Hit<C>) -> Result<(), String> {
        let case = &self.check.cases[index];
        let place = &hit.place;
        if case.summary && place.location.as_deref().is_some_and(Location::is_double) {
            return Ok(());
        }
        let mut node = place.node.as_ref().and_then(|name| self.model.nodes.get(name));
        let owner = self.model.owner(place);
        let mut timeline = Cow::from(match (&hit.timeline, case.timeline.as_slice()) {
            (Some(own), []) => own,
            (None, of_case @ [_, ..]) => of_case,
            _ => return Err("either the case or the hit must have a timeline".to_owned()),
        });
        let mut is_guess = owner.mixed;
        if let Some(name) = &case.on_move {
            let movers = self.movers.entry(name).or_insert_with(|| self.model.movers(name));
            let Some(found) = movers.under(place, owner.object.as_ref()) else { return Ok(()) };
            timeline.to_mut().iter_mut().for_each(|stage| stage.release = Some(found.release));
            (node, is_guess) = (Some(found.node), is_guess || found.step.guess);
        }
        let mut window = match case.phase() {
            Phase::Nodes => self.model.kubelet_window(node.and_then(|it| it.place.node.as_deref())),
            Phase::ControlPlane => self.model.window,
        };
        window.from = hit.from.unwrap_or(window.from);
        let confidence =
            if is_guess { hit.confidence.max(Confidence::Guess) } else { hit.confidence };
        let confidence =
            if place.role() == Role::Unlisted { Confidence::Stale } else { confidence };
        let Some(weight) = weigh(&timeline, window, case.adjustments(confidence, owner.provided))
        else {
            return Ok(());
        };
        let variables = HitVariables {
            item: hit.item.clone(),
            reference: describe(place, owner.provided),
            node: node.map(|node| node.describe(self.model)).unwrap_or_default(),
            origin: place.origin.name().into(),
        };
        if let Some(confirm) = &case.confirm
            && !confirm.holds(&variables.scope(self.globals))?
        {
            return Ok(());
        }

        let file = match &place.origin {
            Origin::File(path) => Some(Arc::clone(path)),
            _ => None,
        };
        let member = (owner.object.clone(), place.node.clone(), file.clone());
        let key = if case.summary {
            Key { object: None, pool: None, problem: case.name().to_owned(), file: None }
        } else if let Some(component) = place.component {
            Key {
                object: None,
                pool: None,
                problem: format!("{component} {}", case.key_of(&hit.item)?),
                file,
            }
        } else {
            let pool = node.and_then(|node| node.pool.clone()).filter(|_| owner.object.is_none());
            Key { object: owner.object.clone(), pool, problem: case.key_of(&hit.item)?, file }
        };
        let on_owner = case.summary || owner.object == place.object;
        let location = place.location.clone().filter(|_| !case.summary);
        let edit = case.edit.as_ref().map_or(Ok(None), |recipe| {
            self.editor.edit(recipe, hit, &owner, case.summary, &variables.all(self.globals))
        });
        let lead = Lead { case: index, weight, on_owner, owner, variables, location };
        let group = match self.groups.entry(key) {
            Entry::Vacant(entry) => entry.insert(Group {
                lead,
                evidence: BTreeSet::new(),
                nodes: BTreeSet::new(),
                members: BTreeSet::new(),
                lineages: Lineages::new(),
                edits: Vec::new(),
                template: None,
            }),
            Entry::Occupied(entry) => {
                let group = entry.into_mut();
                if lead.rank() > group.lead.rank() {
                    group.lead = lead;
                }
                group
            }
        };
        group.evidence.extend(hit.evidence.iter().map(|evidence| (on_owner, evidence.clone())));
        group.nodes.extend(place.node.clone());
        group.members.insert(member);
        if let Origin::Helm { release, template: Some(template) } = &place.origin {
            group.template = Some(format!("{}/{template}", release.chart));
        }
        group.lineages.insert(self.model.owners.annotated_from(place));
        // An edit that fails must not cost the finding.
        group.edits.extend(edit?.filter(|edit| group.edits.last() != Some(edit)));
        Ok(())
    }

    pub fn finish(mut self) -> Folded {
        let groups = files::join(sources::trace(self.check, std::mem::take(&mut self.groups)));
        let lineages = groups
            .iter()
            .filter(|(_, group)| group.lineages.iter().any(|line| !line.is_empty()))
            .map(|(key, group)| (id(&self.check.id, key), group.lineages.clone()))
            .collect();
        let findings = groups.into_iter().map(|(key, group)| self.finding(key, group)).collect();
        Folded { findings, lineages, failures: self.failures }
    }

    fn finding(
        &mut self,
        key: Key,
        Group { lead, evidence, nodes, members, edits, .. }: Group,
    ) -> Finding {
        let case: &Case = &self.check.cases[lead.case];
        let stage = lead.weight.stage;
        let (release, count) =
            (json!(stage.release.map(String::from).unwrap_or_default()), json!(members.len()));
        let scope =
            lead.variables.scope(self.globals).with("release", &release).with("count", &count);
        // Words that cannot be filled in must not cost the finding.
        let [message, fix] = [&case.message, &case.fix].map(|template| {
            template.render(&scope).unwrap_or_else(|cause| {
                let place = Place { object: key.object.clone(), ..Place::default() };
                self.failures.add_evaluation(
                    &self.check.id,
                    &format!("the words of case {}", case.name()),
                    &place,
                    &cause,
                );
                template.outline()
            })
        });
        // What the pods inherit from their owner's template adds nothing.
        let is_on_owner = evidence.iter().any(|(on_owner, _)| *on_owner);
        let evidence = evidence
            .into_iter()
            .filter(|(on_owner, _)| *on_owner == is_on_owner)
            .map(|(_, it)| Evidence { detail: mask_passwords(&it.detail).into_owned(), ..it });
        let owner = Some(lead.owner).filter(|_| !case.summary);
        let (object, managed_by, team) =
            owner.map(|owner| (owner.object, owner.managed_by, owner.team)).unwrap_or_default();
        Finding {
            id: id(&self.check.id, &key),
            check: self.check.id.clone(),
            case: case.name().to_owned(),
            severity: lead.weight.severity,
            release: stage.release,
            effect: stage.effect,
            provisional: stage.is_provisional(),
            phase: case.phase(),
            object,
            file: lead.location.as_ref().map(|location| location.path.to_string()),
            line: lead.location.map(|location| location.line),
            pool: key.pool,
            nodes: nodes.into_iter().collect(),
            count: case.summary.then_some(members.len()),
            chart: (managed_by.as_ref().and_then(|release| self.model.charts.get(release)))
                .map(|(name, version)| format!("{name}-{version}")),
            managed_by,
            team,
            message,
            evidence: evidence.take(MOST_EVIDENCE).collect(),
            fix,
            edits,
            baseline: None,
        }
    }
}

/// What expressions see as `ref`. What is missing is empty.
fn describe(place: &Place, provided: bool) -> Value {
    let part = |part: fn(&ObjectRef) -> &str| place.object.as_ref().map_or("", part);
    json!({
        "group": part(|object| &object.group),
        "kind": part(|object| &object.kind),
        "namespace": part(|object| object.namespace.as_deref().unwrap_or_default()),
        "name": part(|object| &object.name),
        "provided": provided,
        "staticPod": place.is_static_pod,
    })
}

/// Baselines hold these ids, so what goes into the hash must never change.
fn id(check: &str, key: &Key) -> String {
    let object = key
        .object
        .as_ref()
        .map(|object| (&object.group, &object.kind, &object.namespace, &object.name));
    let mut parts = vec![json!(check), json!(object), json!(key.pool), json!(key.problem)];
    parts.extend(key.file.as_deref().map(Value::from));
    id_of(&Sha256::digest(Value::from(parts).to_string()))
}
