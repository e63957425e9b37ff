//! Finds the files behind the paths that the user gave.

use std::{
    collections::HashSet,
    env,
    fs::{self, File},
    io,
    path::{Component, Path, PathBuf},
};

use walkdir::{DirEntry, WalkDir};

use super::{Files, Reason, gap, recognise::Name};

/// Folders of tools, which hold nothing that the user deploys.
const FOREIGN: [&str; 5] = [".git", ".hg", ".svn", ".terraform", "node_modules"];

impl Files {
    /// Reads files, folders and, for `-`, standard input. The error is a path that does not open.
    pub fn load(paths: &[PathBuf]) -> Result<Self, (&Path, io::Error)> {
        let mut files = Self::default();
        // A file that several paths or links lead to is read once.
        let mut visited = HashSet::new();
        for path in paths {
            files.paths.push(name(path, true).path.to_string());
            if path.as_os_str() == "-" {
                if visited.insert(path.clone()) {
                    files.take(&name(path, true), io::stdin().lock(), 0);
                }
            } else if !path.is_dir() && is_new(path, &mut visited) {
                files.open(path, true).map_err(|error| (path.as_path(), error))?;
            }
        }
        // A named file is trusted further than the same file in a folder, so folders come last.
        for folder in paths.iter().filter(|path| path.is_dir()) {
            files.walk(folder, &mut visited);
        }
        Ok(files.finish())
    }

    fn walk(&mut self, folder: &Path, visited: &mut HashSet<PathBuf>) {
        let is_wanted = |entry: &DirEntry| {
            let own = entry.file_name().to_string_lossy();
            // A mounted ConfigMap keeps its files under `..data`, and links to each.
            let is_foreign = FOREIGN.contains(&&*own) || own.starts_with("..");
            (entry.depth() == 0 || !is_foreign) && is_new(entry.path(), visited)
        };
        let entries = WalkDir::new(folder).follow_links(true).sort_by_file_name();
        for entry in entries.into_iter().filter_entry(is_wanted) {
            match entry {
                Ok(entry) if entry.file_type().is_dir() => {}
                Ok(entry) if entry.file_type().is_file() => {
                    if let Err(error) = self.open(entry.path(), false) {
                        self.unreadable(&name(entry.path(), false).path, &error);
                    }
                }
                Ok(entry) => self.skip(&name(entry.path(), false), "it is no regular file"),
                Err(error) => {
                    let name = name(error.path().unwrap_or(folder), false);
                    match error.io_error() {
                        Some(cause)
                            if cause.kind() == io::ErrorKind::NotFound
                                && !name.promises_input() =>
                        {
                            self.skip(&name, "it links to nothing");
                        }
                        Some(cause) => self.unreadable(&name.path, cause),
                        None => self.gaps.push(gap(
                            Reason::Unavailable,
                            format!("{} is a link to a folder that holds it", name.path),
                            "delete the link, or name the folders beside it",
                        )),
                    }
                }
            }
        }
    }

    fn open(&mut self, path: &Path, is_given: bool) -> io::Result<()> {
        let file = File::open(path)?;
        let size = file.metadata()?.len();
        self.take(&name(path, is_given), file, size);
        Ok(())
    }
}

fn is_new(path: &Path, visited: &mut HashSet<PathBuf>) -> bool {
    visited.insert(fs::canonicalize(path).unwrap_or_else(|_| path.to_owned()))
}

/// The path goes into a finding's id, so `./a.yaml` and `$PWD/a.yaml` are `a.yaml`, on every system.
fn name(path: &Path, is_given: bool) -> Name {
    // From the root, as in a container, a path reads better whole.
    let here = env::current_dir().ok().filter(|here| here.parent().is_some());
    let path = here.and_then(|here| path.strip_prefix(here).ok()).unwrap_or(path);
    let path: PathBuf = path.components().filter(|part| *part != Component::CurDir).collect();
    Name { path: path.to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/").into(), is_given }
}
