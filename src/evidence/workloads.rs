//! The owner and the marks of every workload. In a large cluster most are old
//! ReplicaSets that say the same as their siblings, so what is equal is kept once.

use std::{
    collections::{HashMap, HashSet},
    sync::Arc,
};

use super::{Marks, Place};
use crate::report::ObjectRef;

#[derive(Debug, Default)]
pub struct Workloads {
    by_name: HashMap<Box<str>, Arc<Workload>>,
    distinct: HashSet<Arc<Workload>>,
}

#[derive(Debug, PartialEq, Eq, Hash)]
pub struct Workload {
    pub controller: Option<ObjectRef>,
    pub marks: Marks,
}

impl Workloads {
    pub fn insert(&mut self, object: &ObjectRef, place: &Place) {
        let workload =
            Workload { controller: place.controller.clone(), marks: place.marks.clone() };
        let workload = self.distinct.get(&workload).cloned().unwrap_or_else(|| Arc::new(workload));
        self.distinct.insert(Arc::clone(&workload));
        self.by_name.insert(key(object).into(), workload);
    }

    pub fn get(&self, object: &ObjectRef) -> Option<&Workload> {
        self.by_name.get(&*key(object)).map(Arc::as_ref)
    }
}

fn key(ObjectRef { group, kind, namespace, name }: &ObjectRef) -> String {
    [group, kind, namespace.as_deref().unwrap_or_default(), name].join("/")
}
