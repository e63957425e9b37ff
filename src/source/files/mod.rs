//! Reads manifests, dumps, and the files of nodes and clients. What a file is follows from its
//! content. Objects are kept as compact JSON, because a dump's version must be known before
//! anything is judged, and standard input can be read only once.

pub mod audit;
mod documents;
pub mod encoding;
mod holdings;
mod recognise;
mod walk;

use std::{collections::BTreeMap, fmt, io::Read, sync::Arc};

use regex::Regex;
use serde_json::{Value, json};

use self::{
    documents::{Broken, Parsed},
    recognise::{Form, Name},
};
pub use self::{holdings::Holdings, recognise::redact};
use super::{Failure, HelmRecord, Reason, helm, revision::Revision};
use crate::{
    evidence::{HelmStorage, Json, Kind, Location, parse_object, scrub_secret},
    report::Gap,
};

const LARGEST_FILE: u64 = 256 << 20;
/// How much of a file is looked at before the rest is read.
const HEAD: u64 = audit::HEAD as u64;

/// All that the files of a scan hold.
#[derive(Default)]
pub struct Files {
    pub entries: Vec<Entry>,
    pub holdings: Holdings,
    /// What could not be read. Each costs only itself.
    pub gaps: Vec<Gap>,
    pub read: usize,
    pub skipped: usize,
    /// The files and folders that were named.
    pub paths: Vec<String>,
    /// The revisions of each Helm release in a dump, until all of them are known.
    revisions: BTreeMap<(String, String), Vec<Stored>>,
}

pub struct Entry {
    pub at: Location,
    pub item: Item,
}

pub enum Item {
    /// An object as somebody wrote it.
    Manifest(Object),
    /// An object as an API server returned it.
    Dumped(Object),
    /// A document of configuration, or the whole of a file that is plain text.
    Setting(Value),
    /// A Helm release in a dump.
    Helm(HelmRecord),
    AuditLog(audit::Log),
}

pub struct Object {
    pub kind: Kind,
    json: Box<str>,
}

struct Stored {
    at: Location,
    revision: Revision,
    storage: HelmStorage,
    json: String,
}

/// Leaves out the content, which can be secret.
impl fmt::Debug for Files {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Files").field("read", &self.read).finish_non_exhaustive()
    }
}

impl Object {
    fn new(kind: Kind, mut body: Value) -> Self {
        if kind.is_core("Secret") {
            scrub_secret(&mut body);
        }
        Self { kind, json: body.to_string().into() }
    }

    pub fn body(&self) -> Result<Value, String> {
        parse_object(self.json.as_bytes())
    }
}

impl Files {
    /// Reads texts by their paths, as if each had been named on the command line.
    pub fn of_texts(texts: &BTreeMap<String, String>) -> Self {
        let mut files = Self::default();
        for (path, text) in texts {
            files.take(&Name { path: path.as_str().into(), is_given: true }, text.as_bytes(), 0);
        }
        files.finish()
    }

    /// Reads one file. `size` is 0 where it is not known beforehand.
    fn take(&mut self, name: &Name, mut reader: impl Read, size: u64) {
        let mut bytes = Vec::new();
        if let Err(error) = reader.by_ref().take(HEAD).read_to_end(&mut bytes) {
            return self.unreadable(&name.path, &error);
        }
        if audit::is_log(&bytes) {
            self.read += 1;
            let item = Item::AuditLog(audit::read(&name.path, bytes.chain(reader)));
            let at = Location { path: name.path.clone(), line: 1, template: None };
            return self.entries.push(Entry { at, item });
        }
        let Some(head) = encoding::decode(bytes.clone()) else {
            return self.void(name, "it is not text");
        };
        if size <= LARGEST_FILE
            && let Err(error) = reader.take(LARGEST_FILE).read_to_end(&mut bytes)
        {
            return self.unreadable(&name.path, &error);
        }
        if size.max(bytes.len() as u64) > LARGEST_FILE {
            if !name.promises_input() && !head.contains("apiVersion") {
                return self.skip(name, "it is huge, and does not start as Kubernetes input");
            }
            let detail = format!("{} is larger than {} MiB", name.path, LARGEST_FILE >> 20);
            return self.gaps.push(gap(Reason::TooLarge, detail, "split it, by kind or namespace"));
        }
        match encoding::decode(bytes) {
            Some(text) => self.take_text(name, documents::without_logs(text)),
            None => self.void(name, "it is not text"),
        }
    }

    fn take_text(&mut self, name: &Name, text: String) {
        if recognise::is_script(name, &text) {
            return self.take_plain(name, text);
        }
        let (mut entries, mut broken) = (Vec::new(), Vec::new());
        let (mut holdings, mut stored) = (Holdings::default(), Vec::new());
        let is_alone = documents::split(&text).nth(1).is_none();
        let mut has_list = false;
        for document in documents::split(&text) {
            let template = document.template().map(Arc::from);
            let mut list = holdings::List::default();
            let listed = document.parse(&mut |parsed| {
                let Parsed { line, body, in_list } = match parsed {
                    Ok(parsed) => parsed,
                    Err(fault) => return broken.push(fault),
                };
                let at = Location { path: name.path.clone(), line, template: template.clone() };
                if in_list.is_none() || in_list.is_some_and(|within| within.is_first) {
                    holdings.add_list(std::mem::take(&mut list));
                }
                let item = match recognise::form(body, in_list) {
                    Form::Other => return,
                    Form::Incomplete(cause) => return broken.push(Broken::at(line, cause)),
                    Form::Setting(body) => Item::Setting(body),
                    Form::Manifest(kind, mut body) => {
                        if is_alone && in_list.is_none() {
                            recognise::mark_static_pod(name, &mut body);
                        }
                        Item::Manifest(Object::new(kind, body))
                    }
                    Form::Dumped(kind, body) => {
                        holdings.observe(&kind, &body);
                        if in_list.is_some() {
                            list.add(&kind, &body);
                        }
                        stored.extend(Stored::of(&at, &kind, &body));
                        Item::Dumped(Object::new(kind, body))
                    }
                };
                entries.push(Entry { at, item });
            });
            has_list |= listed;
            holdings.add_list(list);
        }

        // Beside objects, whatever is broken may have been one too. A banner is not.
        broken.retain(|fault| fault.resembles_object || !entries.is_empty() && !fault.is_first);
        if name.promises_input()
            && let Some(line) = recognise::failure_of_a_command(&text)
        {
            broken.push(Broken::at(line, "is the error of a command that failed"));
        }
        if entries.is_empty() && broken.is_empty() && !has_list {
            return self.take_plain(name, text);
        }
        broken
            .iter_mut()
            .for_each(|fault| fault.is_template |= fault.has_braces && entries.is_empty());
        // Outside a chart, the whole objects beside a template may be applied as they are.
        let is_of_a_chart = name.path.split('/').any(|folder| folder == "templates");
        if !name.is_given
            && (entries.is_empty() || is_of_a_chart)
            && broken.iter().any(|fault| fault.is_template)
        {
            return self.skip(name, "it is a template");
        }
        if !name.promises_input() && !broken.is_empty() {
            return self.skip(name, "it only quotes Kubernetes input");
        }
        self.read += 1;
        self.entries.extend(entries);
        self.holdings.include(holdings);
        for stored in stored {
            self.revisions.entry(stored.revision.release_key()).or_default().push(stored);
        }
        for Broken { line, reason, cause, is_template, .. } in broken {
            let (cause, hint) = if is_template {
                ("is a template", "render it first: `helm template CHART | kubeahead -f -`")
            } else {
                (cause, "repair the document")
            };
            self.gaps.push(gap(reason, format!("{}:{line} {cause}", name.path), hint));
        }
    }

    fn take_plain(&mut self, name: &Name, text: String) {
        if text.trim().is_empty() {
            return self.void(name, "it is empty");
        }
        if !recognise::is_plain_input(name, &text) {
            return self.skip(name, "it is no Kubernetes input");
        }
        self.read += 1;
        let at = Location { path: name.path.clone(), line: 1, template: None };
        self.entries.push(Entry { at, item: Item::Setting(text.into()) });
    }

    /// An archive or the output of a failed command, which the user who named it took for input.
    fn void(&mut self, name: &Name, why: &str) {
        if !name.is_given {
            return self.skip(name, why);
        }
        let detail = format!("no Kubernetes input is in {}: {why}", name.path);
        self.gaps.push(gap(
            Reason::Undecodable,
            detail,
            "unpack it, or check the command that wrote it",
        ));
    }

    fn skip(&mut self, name: &Name, why: &str) {
        let level = if name.is_given { log::Level::Warn } else { log::Level::Info };
        log::log!(level, "skipping {}: {why}", name.path);
        self.skipped += 1;
    }

    fn unreadable(&mut self, path: &str, error: &std::io::Error) {
        let reason = match error.kind() {
            std::io::ErrorKind::PermissionDenied => Reason::Forbidden,
            std::io::ErrorKind::NotFound => Reason::NotFound,
            _ => Reason::Unavailable,
        };
        let hint = "make it readable, or name only the other files";
        self.gaps.push(gap(reason, format!("cannot read {path}: {error}"), hint));
    }

    /// Decodes the one revision of each Helm release that matters, and drops the records.
    fn finish(mut self) -> Self {
        for stored in std::mem::take(&mut self.revisions).into_values() {
            let revisions = stored.iter().map(|stored| stored.revision.clone()).collect();
            let Some(base) = Revision::base(revisions) else { continue };
            let is_base = |stored: &Stored| stored.revision.key() == base.key();
            let Some(Stored { at, storage, json, .. }) = stored.into_iter().find(is_base) else {
                continue;
            };
            let which = format!("{at}, {}", base.release().describe(None));
            let faults = match helm::decode(json.as_bytes(), storage, base.release(), |_| true) {
                Ok((record, faults)) => {
                    self.entries.push(Entry { at, item: Item::Helm(record) });
                    faults
                }
                Err(fault) => vec![fault],
            };
            self.gaps.extend(faults.into_iter().map(|fault| {
                gap(Reason::Undecodable, format!("{which}: {fault}"), "dump the release again")
            }));
        }
        self
    }
}

impl Stored {
    fn of(at: &Location, kind: &Kind, body: &Value) -> Option<Self> {
        let storages = [HelmStorage::Secrets, HelmStorage::ConfigMaps];
        let storage = storages.into_iter().find(|storage| storage.kind() == *kind)?;
        body.label("owner").filter(|owner| *owner == "helm")?;
        let revision = Revision::of(json!({"metadata": body["metadata"]}).to_string().as_bytes())?;
        let json = json!({"data": {"release": body["data"]["release"]}}).to_string();
        Some(Self { at: at.clone(), revision, storage, json })
    }
}

/// Any check might have needed what is in a file, so such a gap names none.
pub fn gap(reason: Reason, detail: String, hint: &str) -> Gap {
    Failure { source: "file".to_owned(), reason, detail, remedy: hint.to_owned() }.into_gap()
}

fn pattern(text: &str) -> Regex {
    Regex::new(text).expect("a valid pattern")
}
