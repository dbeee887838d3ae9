//! Builds the libraries that the command carries: the hook for rustc, and perhaps the plugin.
//!
//! `cargo install` keeps only a binary, so outside a build of the whole workspace this builds the
//! plugin for the command to carry. A cargo of its own does that, since `cargo install` ignores the
//! `.cargo/config.toml` that makes isl fast.

use std::env;
use std::path::PathBuf;
use std::process::Command;

const HOOK: &str = "share/rustc-hook.c";

fn main() {
    println!("cargo::rustc-check-cfg=cfg(carries_plugin)");
    println!("cargo:rerun-if-changed=build.rs");
    let variable = |name| env::var_os(name).expect("cargo sets it");
    println!("cargo:rerun-if-changed={HOOK}");
    let mut compiler = cc::Build::new().get_compiler().to_command();
    compiler
        .args(["-shared", HOOK, "-ldl", "-o"])
        .arg(PathBuf::from(variable("OUT_DIR")).join("hook.so"));
    assert!(compiler.status().expect("the C compiler runs").success());

    if env::var_os("DEP_LORY_RECORDS_PLUGIN").is_some() {
        return;
    }
    for source in ["src", "records", "build.rs", "Cargo.toml", "Cargo.lock", ".cargo"] {
        println!("cargo:rerun-if-changed=../{source}");
    }
    let target = PathBuf::from(variable("OUT_DIR")).join("plugin");
    let status = Command::new(variable("CARGO"))
        .args(["build", "--release", "--locked", "--package=lory", "--target-dir"])
        .arg(&target)
        .current_dir("..")
        .status()
        .expect("cargo runs");
    if !status.success() {
        std::process::exit(1);
    }
    println!("cargo:rustc-cfg=carries_plugin");
    println!("cargo:rustc-env=LORY_CARRIED={}", target.join("release/liblory.so").display());
}
