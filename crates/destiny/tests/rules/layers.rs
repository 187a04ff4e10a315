//! Imports go one way between the layers that `lib.rs` lists.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

/// Each top-level module's layer, from the table in the crate's documentation.
fn layers(source: &Path) -> BTreeMap<String, u8> {
    let mut layers = BTreeMap::new();
    for row in fs::read_to_string(source.join("lib.rs")).unwrap().lines() {
        if let [_, layer, modules, ..] = row.split('|').collect::<Vec<_>>()[..]
            && let Ok(layer) = layer.trim().parse::<u8>()
        {
            layers.extend(modules.split(',').map(|module| (module.trim_matches([' ', '`']).to_owned(), layer)));
        }
    }
    layers
}

fn files_under(path: PathBuf) -> Vec<PathBuf> {
    match fs::read_dir(&path) {
        Ok(entries) => entries.flat_map(|entry| files_under(entry.unwrap().path())).collect(),
        Err(_) => vec![path],
    }
}

/// The first name of each path that starts with `crate::`.
fn imports(code: &str) -> Vec<&str> {
    let ends_name = |letter: char| !letter.is_alphanumeric() && letter != '_';
    let mut names = Vec::new();
    for path in code.split("crate::").skip(1) {
        let paths =
            path.strip_prefix('{').map_or(vec![path], |list| list.split('}').next().unwrap().split(',').collect());
        names.extend(paths.into_iter().filter_map(|path| path.trim().split(ends_name).next()));
    }
    names
}

#[test]
fn no_module_imports_from_a_higher_layer() {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let layers = layers(&source);
    for entry in fs::read_dir(&source).unwrap().map(|entry| entry.unwrap().path()).filter(|it| !it.ends_with("lib.rs"))
    {
        let own = layers.get(entry.file_stem().unwrap().to_str().unwrap()).expect("every module should have a layer");
        for file in files_under(entry) {
            for import in imports(&fs::read_to_string(&file).unwrap()) {
                assert!(layers.get(import).is_some_and(|layer| layer <= own), "{} imports {import}", file.display());
            }
        }
    }
}
