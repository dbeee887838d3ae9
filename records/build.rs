//! Finds the versions of LLVM to build for, and tells the command's build script whether this build makes the
//! plugin too.

use std::collections::BTreeMap;
use std::env;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};
use std::process::{Command, exit};

const SUPPORTED: RangeInclusive<u32> = 19..=22;

fn ask(llvm_config: &Path, question: &str) -> Option<String> {
    let output = Command::new(llvm_config).arg(question).output().ok()?;
    Some(String::from_utf8(output.stdout).ok()?.trim().to_owned())
}

/// A supported version, with the folders of its headers and its libraries.
fn installation(llvm_config: PathBuf) -> Option<(u32, [String; 2])> {
    let version = ask(&llvm_config, "--version")?.split('.').next()?.parse().ok()?;
    let folders = [ask(&llvm_config, "--includedir")?, ask(&llvm_config, "--libdir")?];
    let has_headers = Path::new(&folders[0]).join("llvm/Passes/PassBuilder.h").exists();
    (SUPPORTED.contains(&version) && has_headers).then_some((version, folders))
}

fn main() {
    println!("cargo:rerun-if-changed=build.rs");
    println!("cargo:rerun-if-env-changed=LLVM_CONFIG");
    if cfg!(feature = "plugin") {
        println!("cargo::metadata=plugin=true");
    }
    let numbered = SUPPORTED.map(|version| format!("llvm-config-{version}").into());
    let candidates: Vec<PathBuf> = match env::var_os("LLVM_CONFIG") {
        Some(list) => env::split_paths(&list).collect(),
        None => ["llvm-config".into()].into_iter().chain(numbered).collect(),
    };
    let found: BTreeMap<_, _> = candidates.into_iter().filter_map(installation).collect();
    let (oldest, newest) = SUPPORTED.into_inner();
    if found.is_empty() {
        eprintln!(
            "error: no LLVM from {oldest} to {newest} was found with its headers. On Debian: apt install \
             llvm-{newest}-dev, or the same for your clang's version. Elsewhere, set LLVM_CONFIG to its llvm-config."
        );
        exit(1);
    }
    let versions = Vec::from_iter(found.keys().rev());
    let source = format!(
        "/// The versions of LLVM that Lory can be built for.\n\
         pub const SUPPORTED: std::ops::RangeInclusive<u32> = {oldest}..={newest};\n\
         /// Those that this build is for, the newest first.\n\
         pub const BUILT_FOR: [u32; {}] = {versions:?};\n",
        versions.len()
    );
    let folder = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets it"));
    std::fs::write(folder.join("versions.rs"), source).expect("the build's folder can be written");
    for (version, [headers, libraries]) in found {
        println!("cargo::metadata=headers_{version}={headers}");
        println!("cargo::metadata=libraries_{version}={libraries}");
    }
}
