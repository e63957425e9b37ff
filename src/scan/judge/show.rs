//! Shows one record to the cases, the facts and the parts of the model that wait for it.

use std::{cell::OnceCell, sync::Arc};

use serde_json::Value;

use super::{Judged, dispatch::Recipient};
use crate::{
    check::cel::Scope,
    evidence::{Document, Place, Record},
    scan::plan::{Plan, Role},
    source::Failure,
};

/// One document, as each of its consumers sees it.
#[derive(Clone, Copy)]
pub struct Shown<'a, 'v> {
    pub record: &'a Record,
    /// The record's place, made once for all that keep it.
    pub place: &'a OnceCell<Arc<Place>>,
    pub document: &'a Document<'v>,
}

impl Judged {
    /// `twin` is a pod that was shown before, and `cluster` what conditions see by that name.
    pub(super) fn show(
        &mut self,
        recipient: &Recipient,
        record: &Record,
        twin: Option<&Record>,
        cluster: &Value,
    ) {
        let plan = Arc::clone(&self.plan);
        let subscription = &plan.subscriptions[recipient.subscription];
        let known = twin.map(|twin| recipient.own_parts(&plan).agree(twin, record));
        let is_known = |consumer: usize| known.as_ref().is_some_and(|known| known[consumer]);
        let is_moot = |role: &Role| {
            let Role::Case { check, index } = role else { return false };
            let name = plan.checks[*check].check.cases[*index].on_move.as_deref();
            name.zip(self.possible_moves.as_ref()).is_some_and(|(name, all)| !all.contains(name))
        };
        let consumers = (subscription.consumers.iter().enumerate())
            .filter(|(index, it)| it.origins.overlaps(recipient.forms) && !is_known(*index));
        let roles: Vec<_> = consumers.map(|(_, it)| &it.role).filter(|it| !is_moot(it)).collect();
        if twin.is_some() && roles.is_empty() {
            return;
        }

        let state = &mut self.subscriptions[recipient.subscription];
        let documents = subscription.input.documents(record, plan.window).unwrap_or_else(|cause| {
            let detail = format!("{}: {cause}", record.place.evidence(None).detail);
            state.failures.add(Failure::undecodable(&subscription.input.to_string(), detail), None);
            Vec::new()
        });
        if !documents.is_empty() {
            state.seen = state.seen.or(recipient.forms);
        }
        let (origin, place) = (Value::from(record.place.origin.name()), OnceCell::new());
        for document in &documents {
            let scope = OnceCell::new();
            let variables = || {
                let scope = Scope::new().with("object", &record.body).with("origin", &origin);
                scope.with("cluster", cluster).with_document(document)
            };
            // The cases of a check often share one condition, and differ in what confirms it.
            let mut last: Option<(&str, _)> = None;
            for role in &roles {
                let items = plan.condition(role).map(|it| {
                    last.take_if(|(source, _)| *source != it.source());
                    let evaluate = || (it.source(), it.items(scope.get_or_init(variables)));
                    last.get_or_insert_with(evaluate).1.clone()
                });
                let shown = Shown { record, place: &place, document };
                self.consume(&plan, role, shown, items.unwrap_or(Ok(Vec::new())));
            }
        }
    }

    /// `items` is what the consumer's condition gave.
    fn consume(
        &mut self,
        plan: &Plan,
        role: &Role,
        shown: Shown,
        items: Result<Vec<Value>, String>,
    ) {
        let place = &shown.record.place;
        let double = place.location.as_ref().filter(|at| at.is_double());
        match role {
            Role::Case { check, index } => {
                let (state, check) = (&mut self.checks[*check], &plan.checks[*check].check);
                let case = &check.cases[*index];
                let keep = |item| state.keep(*index, case, shown, &item);
                if let Err(cause) = items.and_then(|items| items.into_iter().try_for_each(keep)) {
                    let failures = state.case_failures.entry(*index).or_default();
                    failures.add_evaluation(
                        &check.id,
                        &format!("case {}", case.name()),
                        place,
                        &cause,
                    );
                }
            }
            Role::Model(part) if double.is_some_and(|at| !part.takes_double(at)) => {}
            Role::Fact { .. } | Role::AddonCondition(_) if double.is_some() => {}
            Role::Fact { check, name } => {
                let (state, check) = (&mut self.checks[*check], &plan.checks[*check].check);
                match items {
                    Ok(items) if items.is_empty() => {}
                    Ok(items) => {
                        let values = state.facts.entry(name.clone()).or_default();
                        values.extend(items.iter().map(Value::to_string));
                    }
                    Err(cause) => {
                        let failures = state.fact_failures.entry(name.clone()).or_default();
                        failures.add_evaluation(&check.id, &format!("fact {name}"), place, &cause);
                    }
                }
            }
            Role::Model(part) => (part.fill)(&mut self.model, shown.record, shown.document),
            Role::AddonCondition(index) => match items {
                Ok(items) if items.is_empty() => {}
                Ok(_) => _ = self.addon_conditions.insert(*index, Some(true)),
                Err(_) => _ = self.addon_conditions.entry(*index).or_default(),
            },
            Role::Nothing => {}
        }
    }
}
