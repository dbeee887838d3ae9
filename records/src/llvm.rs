//! The versions of LLVM that the plugin loads into.

include!(concat!(env!("OUT_DIR"), "/versions.rs"));

/// Those that this build is for, as a text such as "19 and 22".
pub fn built_for() -> String {
    let older = Vec::from_iter(BUILT_FOR[1..].iter().rev().map(u32::to_string)).join(", ");
    format!("{older}{}{}", if older.is_empty() { "" } else { " and " }, BUILT_FOR[0])
}

/// What to tell the user of a compiler with another version, if that is known.
pub fn misfit(compiler: &str, version: Option<u32>) -> String {
    let built = built_for();
    let has = version.map_or("an LLVM before 16".into(), |version| format!("LLVM {version}"));
    let advice = match version.filter(|version| SUPPORTED.contains(version)) {
        Some(version) => format!("install llvm-{version}-dev, and then Lory again"),
        None if compiler.contains("rust") => "use a Rust on such an LLVM, as 1.95 is on 22".into(),
        None => format!("install clang-{}, and compile with that", BUILT_FOR[0]),
    };
    format!("{compiler} has {has}, and this Lory is built for LLVM {built}; {advice}")
}
