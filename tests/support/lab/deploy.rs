//! What a lab needs to run kubeahead itself in a pod.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use super::{Lab, control_plane::SERVICE_ADDRESS, image};
use crate::support::process::run;

/// The repository of the image that [`Lab::host_kubeahead`] loads, under the crate's version.
pub const KUBEAHEAD_IMAGE: &str = "lab.invalid/kubeahead";

impl Lab {
    /// Starts a scheduler, lets pods reach the API server, and loads an image that holds nothing
    /// but a static kubeahead.
    pub fn host_kubeahead(&mut self) {
        self.host.start(
            "kube-scheduler",
            "--kubeconfig kubeconfig --leader-elect=false --secure-port 0",
        );
        // No kube-proxy runs, but a pod's default route leads here.
        self.host.shell(&format!("ip address add {SERVICE_ADDRESS}/32 dev lo; mkdir packed"));
        link_statically(&self.host.path("packed/kubeahead"));
        let name = format!("{KUBEAHEAD_IMAGE}:{}", env!("CARGO_PKG_VERSION"));
        image::pack(&self.host, "packed", &name, &["/kubeahead"]);
    }
}

/// Links the library that Cargo has just built as deploy/Dockerfile does, which takes seconds where
/// a release build takes minutes. `cargo rustc` would replace the binary that other tests are using.
fn link_statically(program: &Path) {
    let libraries = Path::new(env!("CARGO_BIN_EXE_kubeahead")).with_file_name("deps");
    let newest = |name: &str| {
        let is_it = |path: &PathBuf| {
            let file = path.file_name().unwrap_or_default().to_string_lossy();
            file.starts_with(&format!("lib{name}-")) && file.ends_with(".rlib")
        };
        let files = fs::read_dir(&libraries).expect("Cargo's folder").flatten();
        let path = (files.map(|file| file.path()).filter(is_it))
            .max_by_key(|path| fs::metadata(path).and_then(|it| it.modified()).ok());
        format!("--extern={name}={}", path.expect("the built library").display())
    };
    let mut rustc = Command::new("rustc");
    rustc
        .current_dir(env!("CARGO_MANIFEST_DIR"))
        .args(["src/main.rs", "--edition=2024", "-Ctarget-feature=+crt-static", "-Cstrip=symbols"])
        .args(["kubeahead", "mimalloc"].map(newest))
        .arg(format!("-Ldependency={}", libraries.display()))
        .arg("-o")
        .arg(program);
    run(&mut rustc, "").success();
}
