//! Runs the user's own build with the plugin in it, for the nests that it sees.

use crate::flags::{self, Options};
use crate::layout;
use crate::process::output;
use crate::records::{self, Log};
use anyhow::{Result, ensure};
use lory_records::Nest;
use std::ffi::OsString;
use std::path::Path;
use std::process::Command;

/// The variables that builds take their compilers from, unless the user has set them.
const STAND_INS: [(&str, &str); 4] =
    [("CC", "lory cc"), ("CXX", "lory c++"), ("FC", "lory fortran"), ("RUSTC_WRAPPER", "lory")];

/// Runs a build with these options after the user's own.
pub fn nests(mut command: Command, more: &[&str]) -> Result<Vec<Nest>> {
    let (log, mut options) = (Log::new()?, Options::from_environment());
    options.0.extend(more.iter().map(ToString::to_string).chain([log.option("lory-record")]));
    command.env(Options::VARIABLE, options.text());
    let path = std::env::var_os("PATH").unwrap_or_default();
    let own = std::env::current_exe()?.with_file_name("");
    command
        .env("PATH", std::env::join_paths([own].into_iter().chain(std::env::split_paths(&path)))?);
    for (name, stand_in) in STAND_INS {
        if std::env::var_os(name).is_none() && command.get_envs().all(|(set, _)| set != name) {
            command.env(name, stand_in);
        }
    }
    // A build that names clang or flang itself gets the plugin from the driver's own hook, and the debug
    // information that gives nests their places and names.
    let edits = format!("#^{} ^-g", flags::for_compiler(&layout::plugin_for_a_shell()?));
    command.envs(flags::DRIVER_HOOKS.map(|hook| (hook, &edits)));
    command.envs(records::COMPILE_HERE);
    output(&mut command, "the build")?;
    ensure!(
        log.exists(),
        "the build compiled no loop with Lory at -O2 or -O3; it must compile anew each time, as `make -B` does, \
         and with $CC or clang; give make CC='lory cc' as an argument if its Makefile sets CC or uses ThinLTO"
    );
    records::nests(&log, Path::new(""))
}

/// The package that a file or a folder is in, by its manifest.
pub fn manifest_above(path: &Path) -> Option<std::path::PathBuf> {
    let path = path.canonicalize().ok()?;
    path.ancestors().map(|folder| folder.join("Cargo.toml")).find(|it| it.is_file())
}

/// The nests of a cargo project's own files. It is built in a folder that is then removed.
pub fn nests_of_package(
    manifest: &Path,
    arguments: &[&str],
    flags: &[OsString],
    more: &[&str],
) -> Result<Vec<Nest>> {
    let target = tempfile::tempdir()?;
    let mut cargo = Command::new(std::env::var_os("CARGO").unwrap_or("cargo".into()));
    cargo.args(["build", "--release", "--target-dir"]).arg(target.path()).args(arguments);
    cargo.current_dir(manifest.with_file_name(""));
    cargo.env("RUSTC_WRAPPER", "").env("RUSTC_WORKSPACE_WRAPPER", std::env::current_exe()?);
    if !flags.is_empty() {
        cargo.env("CARGO_ENCODED_RUSTFLAGS", flags.join("\x1f".as_ref() as &std::ffi::OsStr));
    }
    nests(cargo, more)
}
