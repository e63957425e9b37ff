//! Embeds every `checks/<area>/<id>.yaml`, so that adding a check is adding one file. They go in
//! as JSON, so that no start has to parse YAML.

use std::{env, error::Error, fmt::Write, fs, path::Path};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=checks");
    // Windows gives the main thread 1 MiB of stack, which a debug build's scan outgrows.
    if env::var("CARGO_CFG_TARGET_ENV")? == "msvc" {
        println!("cargo::rustc-link-arg-bins=/STACK:{}", 8 << 20);
    }

    let mut files = Vec::new();
    for area in fs::read_dir("checks")? {
        for file in fs::read_dir(area?.path()).into_iter().flatten() {
            let file = file?.path();
            if file.extension().is_some_and(|extension| extension == "yaml") {
                files.push(file);
            }
        }
    }
    files.sort();

    let mut list = String::from("&[\n");
    for file in files {
        let text = fs::read_to_string(&file)?;
        // The examples come last. They are most of a file, and no scan needs them.
        let check = text.split_once("\nexamples:").map_or(&*text, |(check, _)| check);
        let options = serde_saphyr::options! { legacy_octal_numbers: true };
        let check: serde_json::Value = serde_saphyr::from_str_with_options(check, options)
            .map_err(|error| format!("{}: {error}", file.display()))?;
        let check = check.to_string();
        writeln!(list, "({:?}, {check:?}),", file.to_string_lossy())?;
    }
    fs::write(Path::new(&env::var("OUT_DIR")?).join("checks.rs"), list + "]")?;
    Ok(())
}
