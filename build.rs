//! Compiles the C++ shim once for each version of LLVM that is installed, so that one plugin loads into them all.
//!
//! Each copy keeps its symbols to itself, but for its functions, which get the version as an ending. LLVM's own stay
//! undefined, since the host has them, and become weak, since a host of another version has not.

use std::env;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

const SOURCES: [&str; 2] = ["src/llvm/shim.cpp", "src/llvm/trial.cpp"];

/// See src/isl/meter.rs and src/isl/repair.rs.
const WRAPPED: [&str; 11] = [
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
];

fn output(command: &mut Command) -> String {
    let output = command.output().unwrap_or_else(|why| panic!("cannot run {command:?}: {why}"));
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8_lossy(&output.stdout).into_owned()
}

/// The folders of this kind that `records/build.rs` has found, by version and the newest first.
fn installed(kind: &str) -> Vec<(String, String)> {
    let start = format!("DEP_LORY_RECORDS_{kind}_");
    let own = |(name, folder): (String, String)| Some((name.strip_prefix(&start)?.into(), folder));
    let texts = env::vars_os().filter_map(|(a, b)| a.into_string().ok().zip(b.into_string().ok()));
    let mut all = Vec::from_iter(texts.filter_map(own));
    all.sort_by(|a, b| b.cmp(a));
    all
}

/// One version's shim as one object, and the functions in it.
fn shim(version: &str, headers: &str, folder: &Path) -> (PathBuf, Vec<String>) {
    let parts = cc::Build::new()
        .cpp(true)
        .std("c++17")
        .opt_level(1)
        .flags(["-isystem", headers, "-fno-rtti", "-fno-exceptions", "-DNDEBUG"])
        .flag_if_supported("-fno-gnu-unique")
        .out_dir(folder.join(version))
        .files(SOURCES)
        .compile_intermediates();
    let object = folder.join(format!("shim{version}.o"));
    output(
        Command::new("ld").args(["-r", "--force-group-allocation", "-o"]).arg(&object).args(parts),
    );
    let defined = output(Command::new("nm").args(["-g", "--defined-only", "-j"]).arg(&object));
    let own =
        Vec::from_iter(defined.lines().filter(|it| it.starts_with("lory_")).map(String::from));
    let edit = |flags: Vec<String>| output(Command::new("objcopy").args(flags).arg(&object));
    edit(["-w", "--keep-global-symbol=lory_*"].map(String::from).into());
    edit(["-w", "--weaken-symbol=*4llvm*", "--weaken-symbol=LLVM*"].map(String::from).into());
    edit(own.iter().map(|it| format!("--redefine-sym={it}={it}_{version}")).collect());
    (object, own)
}

fn main() {
    let headers = ["options", "passes", "trial", "versions"].map(|it| format!("src/llvm/{it}.h"));
    for file in SOURCES.map(String::from).into_iter().chain(headers) {
        println!("cargo:rerun-if-changed={file}");
    }
    let folder = &PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets it"));
    let versions = installed("HEADERS");
    let shims: Vec<_> = std::thread::scope(|scope| {
        let jobs = versions.iter().map(|it| scope.spawn(move || shim(&it.0, &it.1, folder)));
        Vec::from_iter(jobs).into_iter().map(|job| job.join().expect("the shim compiles")).collect()
    });
    // Under each function's own name is the table of its versions, which `shim.rs` calls through.
    let table = |name: &String| {
        let all = Vec::from_iter(versions.iter().map(|it| format!("{name}_{}", it.0)));
        let declared: String = all.iter().map(|it| format!("void {it}();\n")).collect();
        format!("{declared}void (*{name}[])() = {{{}}};\n", all.join(", "))
    };
    let tables =
        format!("extern \"C\" {{\n{}}}\n", String::from_iter(shims[0].1.iter().map(table)));
    fs::write(folder.join("tables.cpp"), tables).expect("the build's folder can be written");
    let objects = shims.iter().map(|it| &it.0);
    cc::Build::new()
        .cpp(true)
        .file(folder.join("tables.cpp"))
        .objects(objects)
        .compile("lory_shim");

    for function in WRAPPED {
        println!("cargo:rustc-link-arg=-Wl,--wrap=isl_{function}");
    }
    // LLVM closes its plugins as it exits. Leak checkers would then take Lory's statics for lost.
    println!("cargo:rustc-link-arg=-Wl,-z,nodelete");
    // Only the unit tests link LLVM.
    println!("cargo:rustc-link-search=native={}", installed("LIBRARIES")[0].1);
}
