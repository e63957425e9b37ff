//! Counts events by caller. Memory follows the distinct callers, and those have a limit.

use std::collections::BTreeMap;

use jiff::Timestamp;

use super::event::{Event, Resource};
use crate::evidence::callers::{self, Caller, Token, Used};

pub const MOST_CALLERS: usize = 10_000;
/// A client chooses its own user agent, and can make it as long as it likes.
const LONGEST_NAME: usize = 256;
const VERBS: [&str; 9] =
    ["create", "delete", "deletecollection", "get", "list", "patch", "update", "watch", "other"];

#[derive(Default)]
pub struct Tally {
    /// By user and user agent.
    callers: BTreeMap<(String, String, Used), Counts>,
    events: u64,
    /// The times of the earliest and the latest event.
    span: Option<(Timestamp, Timestamp)>,
    pub overflowed: bool,
}

#[derive(Default)]
struct Counts {
    /// By verb and stage. A request is logged once at each stage that the policy keeps, so the
    /// fullest stage counts the requests, and no request's id has to be remembered.
    stages: [[u64; 3]; VERBS.len()],
    last_seen: Option<Timestamp>,
    was_denied: bool,
    was_allowed: bool,
}

impl Tally {
    pub fn has_events(&self) -> bool {
        self.events > 0
    }

    pub fn add(&mut self, event: &Event<'_>) {
        self.events += 1;
        if let Some(time) = event.time {
            let (from, to) = self.span.unwrap_or((time, time));
            self.span = Some((from.min(time), to.max(time)));
        }
        if !callers::is_a_client(event.user, event.agent) {
            return;
        }
        for used in [api(event), token(event)].into_iter().flatten() {
            let key = (cut(callers::folded(event.user)), cut(event.agent), used);
            if self.callers.len() == MOST_CALLERS && !self.callers.contains_key(&key) {
                self.overflowed = true;
                continue;
            }
            let counts = self.callers.entry(key).or_default();
            let verb = VERBS.iter().position(|verb| *verb == event.verb);
            counts.stages[verb.unwrap_or(VERBS.len() - 1)][event.step as usize] += 1;
            counts.last_seen = counts.last_seen.max(event.time);
            counts.was_denied |= event.denied == Some(true);
            counts.was_allowed |= event.denied == Some(false);
        }
    }

    pub fn into_callers(self) -> Vec<Caller> {
        let caller = |((user, agent, used), counts): (_, Counts)| {
            let by_verb = counts.stages.map(|stages| stages.into_iter().max().unwrap_or_default());
            let verbs = VERBS.iter().zip(by_verb).filter(|(_, count)| *count > 0);
            Caller {
                user,
                agent,
                used,
                verbs: verbs.map(|(verb, _)| (*verb).to_owned()).collect(),
                count: by_verb.iter().sum(),
                last_seen: counts.last_seen,
                denied: counts.was_denied && !counts.was_allowed,
                span: self.span,
            }
        };
        self.callers.into_iter().map(caller).collect()
    }
}

fn api(event: &Event<'_>) -> Option<Used> {
    let Resource { group, version, resource } = event.target.as_ref()?;
    let api_version =
        if group.is_empty() { (*version).to_owned() } else { format!("{group}/{version}") };
    (event.notes.deprecated == "true" || callers::is_retiring(&api_version, resource))
        .then(|| Used::Api { api_version: cut(&api_version), resource: cut(resource) })
}

fn token(event: &Event<'_>) -> Option<Used> {
    let notes = event.notes;
    let (token, secret) = if !notes.generated_secret.is_empty() {
        (Token::Generated, &*notes.generated_secret)
    } else if !notes.manual_secret.is_empty() {
        (Token::HandMade, &*notes.manual_secret)
    } else if !notes.legacy_token.is_empty() {
        (Token::Unknown, "")
    } else {
        return None;
    };
    Some(Used::Token { token, secret: cut(secret) })
}

fn cut(text: &str) -> String {
    text[..text.floor_char_boundary(LONGEST_NAME)].to_owned()
}
