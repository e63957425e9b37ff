//! Finds nodes for pending pods: by choice among those that fit, by preemption, or by adding one.

use std::{
    cmp::Reverse,
    collections::{BTreeMap, BTreeSet},
};

use fastrand::Rng;

use super::{
    fit::Seeker,
    score::{scores, used_shares},
    world::{Fate, Filter, NodeId, PodId, State, World},
};

/// Of the nodes that fit, so many are compared, and at least so many of one class. The real
/// scheduler also stops looking once it has enough.
const COMPARED: usize = 12;
const COMPARED_OF_A_CLASS: usize = 3;
/// On so many nodes a pod tries to preempt, and so many steps is that or a new node worth.
const PREEMPTIONS_TRIED: usize = 100;
const STEPS_OF_A_TRIAL: u64 = 40;

/// The points of chance that stand in for a pod's preferences, and that vary the tightest packing.
const PREFERENCE: f64 = 200.0;
const CHANCE_IN_PACKING: f64 = 10.0;

/// How a node is chosen among those that fit.
#[derive(Clone, Copy, PartialEq)]
pub enum Choice {
    /// By the default scores. Chance, up to so many points, breaks ties and stands in for the images
    /// that a node has.
    Likely { chance: f64 },
    /// The fullest, and large pods first, which is the best that could happen.
    Tightest,
}

pub struct Scheduler<'w, 'm> {
    pub world: &'w mut World<'m>,
    pub pending: Vec<PodId>,
    pub rng: Rng,
    pub choice: Choice,
    /// The nodes like which one is added for a pod that fits nowhere.
    pub growth: &'w [NodeId],
    /// How often a node was tried.
    pub steps: u64,
    /// Some pod fitted nowhere, if only for a while.
    pub was_tight: bool,
    /// The pods that would have gone straight back to a cordoned node, during this drain.
    pub returners: Vec<(PodId, NodeId)>,
}

impl Scheduler<'_, '_> {
    /// Takes a pod off its node. Its replacement, if it has one, is then pending.
    pub fn delete(&mut self, pod: PodId) {
        self.world.lift(pod);
        let is_replaced = match self.world.workload_of(pod).fate {
            Fate::IsReplaced | Fate::Stays => true,
            Fate::MayFinish => self.choice != Choice::Tightest,
            Fate::Vanishes => false,
        };
        self.pending.extend(is_replaced.then_some(pod));
    }

    /// Places pending pods until none is left that fits.
    pub fn settle(&mut self) {
        loop {
            let (mut queue, world) = (std::mem::take(&mut self.pending), &*self.world);
            queue.retain(|pod| {
                let is_homeless =
                    || world.pods[*pod].home.is_some_and(|it| world.nodes[it].state == State::Gone);
                !(world.workload_of(*pod).fate == Fate::Stays && is_homeless())
            });
            self.rng.shuffle(&mut queue);
            queue.sort_by_key(|pod| {
                let group = world.group_of(*pod);
                let size = if self.choice == Choice::Tightest { group.size } else { 0 };
                Reverse((group.source.demands.priority, size))
            });
            let first_down = self.first_down(&queue);
            let (mut stuck, mut has_moved) = (BTreeSet::new(), false);
            for pod in queue {
                let like = (self.world.pods[pod].group, self.world.pods[pod].home);
                let is_next =
                    first_down.get(&self.world.group_of(pod).workload).is_none_or(|it| *it == pod);
                if is_next && !stuck.contains(&like) && self.place(pod) {
                    has_moved = true;
                } else {
                    stuck.extend(is_next.then_some(like));
                    self.pending.push(pod);
                }
            }
            if !has_moved || self.pending.is_empty() {
                return;
            }
        }
    }

    /// For each workload that starts its pods in order, the one of these pods that is next.
    pub fn first_down(&self, pods: &[PodId]) -> BTreeMap<usize, PodId> {
        let mut ordered: Vec<_> =
            pods.iter().filter(|it| self.world.workload_of(**it).is_ordered).collect();
        ordered.sort_by_key(|pod| Reverse(self.world.pods[**pod].ordinal));
        ordered.into_iter().map(|pod| (self.world.group_of(*pod).workload, *pod)).collect()
    }

    fn place(&mut self, pod: PodId) -> bool {
        let node = self.choose(pod).or_else(|| {
            self.was_tight = true;
            self.preempt(pod).or_else(|| self.grow(pod))
        });
        node.map(|node| self.world.put(pod, node)).is_some()
    }

    /// Once a drain is over: the workloads whose pods would come back to the emptied node however often
    /// they are evicted. A neighbour that has left since does not keep a pod there. Nor does a tie, unless
    /// `is_hurried`: a provider that soon gives up does not try until the pod lands elsewhere.
    /// A ReplicaSet's new pod finds the evicted one still there, as that takes a while to end.
    pub fn lasting_returns(&mut self, is_hurried: bool) -> Vec<(usize, NodeId)> {
        let mut returners = std::mem::take(&mut self.returners);
        returners.retain(|&(pod, drained)| {
            let Some(present) = self.world.pods[pod].node else { return false };
            self.world.lift(pod);
            let nodes = [vec![drained], self.open_nodes(pod)].concat();
            let source = self.world.group_of(pod).source;
            let lingers =
                source.place.controller.as_ref().is_some_and(|it| it.kind == "ReplicaSet");
            self.world.reserve(pod, drained, i64::from(lingers));
            let fits = Seeker::new(self.world, pod).fits(drained).is_ok()
                && (!lingers || source.demands.ports.is_empty());
            let scores = scores(self.world, pod, &nodes);
            self.world.reserve(pod, drained, -i64::from(lingers));
            let may_lean = is_hurried || source.demands.has_preferences;
            let margin = if may_lean { PREFERENCE } else { 0.0 };
            let is_best = scores[1..].iter().all(|other| scores[0] + margin > *other);
            self.world.put(pod, present);
            present == drained || fits && is_best
        });
        let world = &*self.world;
        returners
            .iter()
            .map(|&(pod, node)| (world.group_of(pod).workload, world.nodes[node].original))
            .collect()
    }

    /// Some of the nodes that a pod fits on.
    fn open_nodes(&mut self, pod: PodId) -> Vec<NodeId> {
        let (world, mut steps) = (&*self.world, 1);
        let (seeker, group) = (Seeker::new(world, pod), world.group_of(pod));
        let mut fits = |node: &NodeId| {
            steps += 1;
            seeker.fits(*node).is_ok()
        };
        let filter = narrowest(world, pod);
        let named = filter.by_node.keys().filter(|it| world.nodes[**it].state == State::Open);
        let mut found: Vec<_> =
            named.chain(&world.pods[pod].home).copied().filter(&mut fits).collect();
        let classes = if world.pods[pod].home.is_some() { &[][..] } else { &filter.classes };
        let (before, from) = classes.split_at(self.rng.usize(..=classes.len()));
        let most = (COMPARED / classes.len().max(1)).max(COMPARED_OF_A_CLASS);
        for class in from.iter().chain(before) {
            let nodes = world.classes[*class].open.range((group.size, 0)..).map(|(_, node)| *node);
            match self.choice {
                _ if found.len() >= COMPARED => break,
                Choice::Tightest => found.extend(nodes.filter(&mut fits).take(most)),
                Choice::Likely { .. } => found.extend(nodes.rev().filter(&mut fits).take(most)),
            }
        }
        self.steps += steps;
        found
    }

    fn choose(&mut self, pod: PodId) -> Option<NodeId> {
        let mut found = self.open_nodes(pod);
        let (world, group) = (&*self.world, self.world.group_of(pod));
        let last = world.pods[pod].last;
        let is_cordoned = world.nodes[last].state == State::Cordoned;
        let can_return = is_cordoned && Seeker::new(world, pod).fits(last).is_ok();
        if can_return && !found.contains(&last) {
            found.push(last);
        }
        let mut scores = match self.choice {
            Choice::Likely { .. } => scores(world, pod, &found),
            Choice::Tightest => found
                .iter()
                .map(|it| 50.0 * used_shares(world, pod, *it).iter().sum::<f64>())
                .collect(),
        };
        let chance = match self.choice {
            Choice::Likely { chance } if group.source.demands.has_preferences => {
                chance.max(PREFERENCE)
            }
            Choice::Likely { chance } => chance,
            Choice::Tightest => CHANCE_IN_PACKING,
        };
        scores.iter_mut().for_each(|score| *score += self.rng.f64() * chance);
        let best = |may_return: bool| {
            let nodes = found.iter().zip(&scores).filter(|(node, _)| may_return || **node != last);
            nodes.max_by(|a, b| a.1.total_cmp(b.1)).map(|(node, _)| *node)
        };
        let node = best(true)?;
        if !(can_return && node == last) {
            return Some(node);
        }
        // It would be evicted again and again, so the play goes on as if it had left at last.
        self.returners.push((pod, last));
        best(false).or(Some(last))
    }

    /// Makes room by deleting pods of a lower priority, on the node where that harms least.
    fn preempt(&mut self, pod: PodId) -> Option<NodeId> {
        let (world, demands) = (&*self.world, &self.world.group_of(pod).source.demands);
        if !demands.can_preempt || demands.priority <= world.lowest_priority {
            return None;
        }
        let (seeker, filter) = (Seeker::new(world, pod), narrowest(world, pod));
        let of_classes =
            filter.classes.iter().flat_map(|it| &world.classes[*it].open).map(|it| &it.1);
        let nodes = world.pods[pod].home.iter().chain(filter.by_node.keys()).chain(of_classes);
        let admits =
            |node: &NodeId| seeker.admits(*node).is_ok() && world.nodes[*node].state == State::Open;
        let mut nodes: Vec<_> = nodes.copied().filter(admits).take(PREEMPTIONS_TRIED).collect();
        self.rng.shuffle(&mut nodes);
        let trials = nodes.into_iter().filter_map(|node| Some((self.victims(pod, node)?, node)));
        let ((_, victims), node) = trials.min_by_key(|((harm, _), _)| *harm)?;
        victims.into_iter().for_each(|victim| self.delete(victim));
        Some(node)
    }

    /// The fewest pods that must leave a node for this one, and the harm of that: how many of them
    /// a budget guards, their highest priority, and their number.
    fn victims(&mut self, pod: PodId, node: NodeId) -> Option<((usize, i64, usize), Vec<PodId>)> {
        self.steps += STEPS_OF_A_TRIAL;
        let world = &mut *self.world;
        let priority = |world: &World, pod| world.group_of(pod).source.demands.priority;
        let fits = |world: &World| Seeker::new(world, pod).fits(node).is_ok();
        let mut lower = world.nodes[node].pods.clone();
        lower.retain(|it| {
            priority(world, *it) < priority(world, pod)
                && !world.workload_of(*it).place.is_static_pod
        });
        self.rng.shuffle(&mut lower);
        let mut lifted = Vec::new();
        for other in lower {
            world.lift(other);
            let is_guarded =
                world.group_of(other).allowance.is_some_and(|it| world.allowances[it].spare < 0);
            lifted.push((is_guarded, priority(world, other), other));
        }
        let has_room = fits(world);
        lifted.sort_by_key(|&(is_guarded, priority, _)| Reverse((is_guarded, priority)));
        let mut victims = Vec::new();
        for entry @ (.., other) in lifted {
            world.put(other, node);
            if has_room && !fits(world) {
                world.lift(other);
                victims.push(entry);
            }
        }
        victims.iter().for_each(|(.., other)| world.put(*other, node));
        let guarded = victims.iter().filter(|(is_guarded, ..)| *is_guarded).count();
        let harm =
            (guarded, victims.iter().map(|(_, priority, _)| *priority).max()?, victims.len());
        Some((harm, victims.into_iter().map(|(.., other)| other).collect()))
    }

    fn grow(&mut self, pod: PodId) -> Option<NodeId> {
        let growth = if self.world.pods[pod].home.is_none() { self.growth } else { &[] };
        growth.iter().find_map(|&original| {
            let (group, like) = (self.world.group_of(pod), &self.world.originals[original]);
            let admits = |filter: &usize| {
                let verdict = self.world.filters[*filter].on_class(like.new_class);
                verdict.is_selected && verdict.is_tolerated
            };
            if !group.volumes.iter().chain([&group.filter]).all(admits)
                || group.requests.iter().any(|(resource, amount)| *amount > like.room[*resource])
            {
                return None;
            }
            self.steps += STEPS_OF_A_TRIAL;
            let node = self.world.add_node(original);
            let fits = Seeker::new(self.world, pod).fits(node).is_ok();
            if !fits {
                self.world.remove_node(node);
            }
            fits.then_some(node)
        })
    }
}

/// Of the pod's own filter and those of its volumes, the one that admits the fewest classes.
fn narrowest<'w>(world: &'w World, pod: PodId) -> &'w Filter {
    let group = world.group_of(pod);
    let of_volumes = group.volumes.iter().map(|volume| &world.filters[*volume]);
    let narrower =
        |a: &'w Filter, b: &'w Filter| if b.classes.len() < a.classes.len() { b } else { a };
    of_volumes.fold(&world.filters[group.filter], narrower)
}
