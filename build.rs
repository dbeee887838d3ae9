//! Compiles the C++ shim against LLVM 22's headers. LLVM's symbols stay undefined: the host has them.

use std::path::Path;
use std::process::{Command, exit};

fn llvm_config(question: &str) -> Option<String> {
    let program = std::env::var("LLVM_CONFIG").unwrap_or_else(|_| "llvm-config-22".into());
    let output = Command::new(program).arg(question).output().ok()?;
    Some(String::from_utf8(output.stdout).ok()?.trim().to_owned())
}

fn main() {
    for file in ["shim.cpp", "trial.cpp", "trial.h"] {
        println!("cargo:rerun-if-changed=src/llvm/{file}");
    }
    println!("cargo:rerun-if-env-changed=LLVM_CONFIG");
    let headers = llvm_config("--includedir")
        .filter(|folder| Path::new(folder).join("llvm/Plugins/PassPlugin.h").exists())
        .filter(|_| llvm_config("--version").is_some_and(|version| version.starts_with("22.")));
    let (Some(headers), Some(libraries)) = (headers, llvm_config("--libdir")) else {
        eprintln!(
            "error: LLVM 22 was not found. On Debian: apt-get install llvm-22-dev llvm-22-tools \
             clang-22 autoconf automake libtool. Elsewhere, set LLVM_CONFIG to its llvm-config."
        );
        exit(1);
    };
    cc::Build::new()
        .cpp(true)
        .std("c++17")
        .flags(["-isystem", &headers, "-fno-rtti", "-fno-exceptions", "-DNDEBUG"])
        .files(["src/llvm/shim.cpp", "src/llvm/trial.cpp"])
        .compile("lory_shim");
    // See src/isl/meter.rs and src/isl/repair.rs.
    for function in [
        "ctx_next_operation",
        "malloc_or_die",
        "calloc_or_die",
        "impz_gcd",
        "seq_normalize",
        "tab_add_valid_eq",
        "set_preimage",
        "basic_map_has_defining_equality",
        "basic_set_sort_divs",
        "ast_build_expr_from_set_internal",
        "basic_map_try_find_any_output_div_mod",
    ] {
        println!("cargo:rustc-link-arg=-Wl,--wrap=isl_{function}");
    }
    // LLVM closes its plugins as it exits. Leak checkers would then take Lory's statics for lost.
    println!("cargo:rustc-link-arg=-Wl,-z,nodelete");
    // Only the unit tests link LLVM.
    println!("cargo:rustc-link-search=native={libraries}");
}
