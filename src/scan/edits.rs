//! From a hit to its edit: finds the object again, runs the case's recipe on it, and says how far
//! the result can be trusted.

use std::{cell::OnceCell, collections::HashMap};

use serde_json::{Value, json};

use crate::{
    Release,
    check::{Hit, Recipe, shell_argument},
    edit::{Draft, parent},
    evidence::{CONFIG_SOURCE, EXPORTED_AS, Json, Location, Origin, Place, Record, ignore::IGNORE},
    model::owners::Owner,
    report::{Edit, ObjectRef, Safety},
    source::files::{Entry, Files, Item},
    version::Window,
};

/// Where nothing names today's release, a safe edit has to work on this one.
const ASSUMED_TODAY: Release = Release::new(30);
/// A server refuses nearly every change to these.
const IMMUTABLE: [&str; 3] = ["Job", "PersistentVolume", "Pod"];

/// A file, a line, and a name where several objects share that line.
type Key<'a> = (&'a str, usize, String);

pub struct Editor<'a> {
    files: Option<&'a Files>,
    items: OnceCell<HashMap<Key<'a>, Vec<&'a Item>>>,
    window: Window,
}

/// What a hit keeps of a live object for its edit. None where that is made somewhere else.
pub fn kept_of(Record { body, place, .. }: &Record) -> Option<Box<str>> {
    let is_its_own = place.controller.is_none() && place.marks.managed_by.is_none();
    let mut body = (place.origin == Origin::Live && is_its_own && !place.is_static_pod)
        .then(|| body.clone())?;
    body.as_object_mut()?.remove("status");
    body["metadata"].as_object_mut()?.remove("managedFields");
    Some(body.to_string().into())
}

impl<'a> Editor<'a> {
    pub fn new(files: Option<&'a Files>, window: Window) -> Self {
        let from =
            if window.is_open() { ASSUMED_TODAY.min(window.target.plus(-1)) } else { window.from };
        Self { files, items: OnceCell::new(), window: Window { from, ..window } }
    }

    /// None where there is nothing to change, or no object at hand. An error is an expression that
    /// failed.
    pub fn edit<C>(
        &self,
        recipe: &Recipe,
        hit: &Hit<C>,
        owner: &Owner,
        is_summary: bool,
        variables: &[(&str, &Value)],
    ) -> Result<Option<Edit>, String> {
        // No file holds a built object as it is. The hits on its sources have the edits.
        if hit.place.location.as_deref().is_some_and(|at| at.output().is_some()) {
            return Ok(None);
        }
        let in_file =
            hit.place.location.as_deref().and_then(|at| Some((at, self.in_file(at, &hit.place)?)));
        let (at, body) = match (in_file, &owner.managed_by, &owner.object) {
            // One annotation does not accept a summary, but it does speak for its object.
            (Some((_, body)), ..) if is_summary && body.annotation(IGNORE).is_some() => {
                return Ok(None);
            }
            (Some((at, body)), ..) => (Some(at), body),
            _ if is_summary => return Ok(None),
            (None, Some(tool), Some(ObjectRef { kind, name, .. })) => {
                let mut edit =
                    Edit { kind: kind.clone(), name: Some(name.clone()), ..Edit::default() };
                edit.give_up(&format!(
                    "{tool} manages it, and would undo a patch: edit its source"
                ));
                return Ok(Some(edit));
            }
            _ => match hit.live.as_deref().and_then(|text| serde_json::from_str(text).ok()) {
                Some(body) => (None, body),
                None => return Ok(None),
            },
        };
        let mut draft = Draft { is_live: at.is_none(), ..Draft::new(body.clone()) };
        recipe.apply(&mut draft, &hit.item, variables, self.window)?;
        let Draft { mut edit, .. } = draft;
        if edit.patch.is_empty() && edit.safety != Safety::Manual {
            return Ok(None);
        }
        self.weigh(&mut edit, at);
        if let Some(at) = at {
            (edit.file, edit.line) = (Some(at.path.to_string()), Some(at.line));
        } else if edit.safety != Safety::Manual && edit.since <= Some(self.window.from) {
            edit.command = hit.place.object.as_ref().and_then(|it| command(it, &body, &edit));
        }
        Ok(Some(edit))
    }

    fn weigh(&self, edit: &mut Edit, at: Option<&Location>) {
        let Window { from, target } = self.window;
        match edit.since {
            Some(since) if since > target => edit.give_up(&format!("the result needs {since}")),
            Some(since) if since > from => {
                edit.caution(&format!("the result needs {since}, and does not work on {from}"));
            }
            _ => {}
        }
        if at.is_some_and(|at| at.template.is_some() && !at.is_inner()) {
            edit.caution("it is rendered from a chart, and the next rendering would undo the edit");
        }
        if edit.safety == Safety::Manual || json!(edit.patch).to_string().contains("REDACTED") {
            edit.give_up("a value that must change holds a password");
        }
    }

    /// The manifest, the export or the configuration at this place, as it is written.
    fn in_file(&self, at: &Location, place: &Place) -> Option<Value> {
        let items = self.items.get_or_init(|| {
            let mut items = HashMap::<_, Vec<_>>::new();
            let entries = self.files.map_or(&[][..], |files| &files.entries);
            for line in entries.chunk_by(|a, b| a.at.line == b.at.line && a.at.path == b.at.path) {
                for Entry { at, item } in line.iter().filter(|it| it.at.output().is_none()) {
                    let body = match item {
                        Item::Manifest(object) if line.len() > 1 => object.body().ok(),
                        _ => None,
                    };
                    let name = body.as_ref().map_or("", Json::name).to_owned();
                    items.entry((&*at.path, at.line, name)).or_default().push(item);
                }
            }
            items
        });
        let is_file = matches!(place.origin, Origin::File(_));
        let names = [place.object.as_ref().map_or("", |it| &it.name), ""];
        let found =
            names.into_iter().flat_map(|name| items.get(&(&*at.path, at.line, name.to_owned())));
        let mut bodies = found.flatten().filter_map(|item| match (item, &place.object) {
            (Item::Setting(body), None) if is_file => Some(body.clone()),
            (Item::Manifest(object) | Item::Dumped(object), Some(it))
                if object.kind.name == it.kind =>
            {
                let mut body = object.body().ok()?;
                if let Some(version) = body.as_object_mut()?.remove(EXPORTED_AS) {
                    body["apiVersion"] = version;
                } else if !is_file {
                    return None;
                }
                let is_named = ["", &it.name].contains(&body.name());
                (is_named && body.namespace() == it.namespace.as_deref()).then_some(body)
            }
            _ => None,
        });
        let mut draft = Draft::new(bodies.next()?);
        // The scan has added this mark to a static pod.
        draft.remove(&format!("/metadata/annotations/{}", CONFIG_SOURCE.replace('/', "~1")));
        Some(draft.body)
    }
}

fn command(object: &ObjectRef, body: &Value, edit: &Edit) -> Option<String> {
    let ObjectRef { group, kind, namespace, name } = object;
    // Of some objects only the metadata is read, and a patch would overwrite the unseen rest.
    let is_read_whole = body
        .as_object()?
        .keys()
        .any(|it| !["apiVersion", "kind", "metadata", "type"].contains(&&**it));
    let is_of_metadata = edit.patch.iter().all(|it| it.path().starts_with("/metadata/"));
    if !is_of_metadata && (!is_read_whole || IMMUTABLE.contains(&kind.as_str())) {
        return None;
    }
    // The patch fails if a list has changed since the scan, and an index means another item.
    let mut steps = Vec::new();
    for operation in &edit.patch {
        let ancestors = std::iter::successors(Some(operation.path()), |it| {
            (!it.is_empty()).then(|| parent(it))
        });
        for item in ancestors.filter(|path| body.pointer(parent(path)).is_some_and(Value::is_array))
        {
            let path = format!("{item}/name");
            let test =
                body.pointer(&path).map(|name| json!({"op": "test", "path": path, "value": name}));
            steps.extend(test.filter(|test| !steps.contains(test)));
        }
        // It fails too where it would write over something that has been added since.
        let path = operation.path();
        if body.pointer(path).is_none() && body.pointer(parent(path)).is_some_and(Value::is_object)
        {
            steps.push(json!({"op": "test", "path": path, "value": null}));
        }
    }
    steps.extend(edit.patch.iter().map(|operation| json!(operation)));
    let resource = [kind.to_lowercase(), group.clone()].join(".");
    let mut words =
        vec!["kubectl patch".to_owned(), shell_argument(resource.trim_end_matches('.'))?];
    words.push(shell_argument(name)?);
    if let Some(namespace) = namespace {
        words.push(format!("-n {}", shell_argument(namespace)?));
    }
    words.push(format!("--type json -p {}", shell_argument(&Value::from(steps).to_string())?));
    Some(words.join(" "))
}
