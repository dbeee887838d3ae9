//! `lory doctor`: builds and runs a small program with each tool, and says how to mend what fails.

use crate::compiler::Language;
use crate::flags::Options;
use crate::{layout, rustc};
use anyhow::{Result, anyhow, ensure};
use fs_err as fs;
use lory_records::llvm::{BUILT_FOR, built_for, misfit};
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode, Output};

/// Runs a command that must succeed. Fails with the first line that it complains in.
fn output(command: &mut Command) -> Result<Output> {
    let name = command.get_program().display().to_string();
    let output = command.output().map_err(|why| anyhow!("cannot run {name}: {why}"))?;
    let complaint = String::from_utf8_lossy(&output.stderr);
    ensure!(output.status.success(), "{}", complaint.lines().next().unwrap_or("it failed"));
    Ok(output)
}

/// Writes a sample, builds it with the command that `compiler` gives, and sees that Lory's code runs in it.
fn try_source(
    source: PathBuf,
    text: &str,
    compiler: impl FnOnce(Vec<OsString>, Options) -> Result<Command>,
) -> Result<()> {
    fs::write(&source, text)?;
    let program = source.with_extension("");
    let options = Options(vec!["-lory-trace".into(), "-polly-process-unprofitable".into()]);
    output(&mut compiler(vec![source.into(), "-o".into(), program.clone().into()], options)?)?;
    let trace = output(&mut Command::new(program))?.stderr;
    ensure!(trace.starts_with(b"lory: ran"), "the program ran without Lory's code");
    Ok(())
}

fn try_sample(language: Language, folder: &Path, flags: &[&str]) -> Result<()> {
    let c = include_str!("../share/sample.c");
    let (name, text) = match language {
        Language::C => ("sample.c", c),
        Language::Cxx => ("sample.cpp", c),
        Language::Fortran => ("sample.f90", include_str!("../share/sample.f90")),
    };
    try_source(folder.join(name), text, |mut arguments, options| {
        arguments.extend(["-O2"].iter().chain(flags).map(Into::into));
        language.command(&arguments, options)
    })
}

fn check_compiler(language: Language, folder: &Path) -> Result<String> {
    let name = language.name();
    let (major, version) = language.version()?;
    ensure!(BUILT_FOR.contains(&major), misfit(&name, Some(major)));
    try_sample(language, folder, &[])?;
    Ok(format!("{name}, LLVM {version}"))
}

fn check_rustc(folder: &Path) -> Result<String> {
    let answer = String::from_utf8(output(Command::new(rustc::name()).arg("-vV"))?.stdout)?;
    let version = rustc::llvm_version(&answer)?;
    let text = include_str!("../share/sample.rs");
    try_source(folder.join("sample.rs"), text, |mut arguments, options| {
        arguments.push("-O".into());
        rustc::command(&rustc::name(), &arguments, &options)
    })?;
    Ok(format!("rustc, LLVM {version}"))
}

/// Prints one finding. Returns whether it is good.
fn show(topic: &str, finding: Result<String>, advice: &str) -> bool {
    match &finding {
        Ok(text) => println!("ok       {topic:8} {text}"),
        Err(why) => println!("problem  {topic:8} {why:#}\n{:17} to mend it: {advice}", ""),
    }
    finding.is_ok()
}

/// Fails unless C works; the rest is for those who need it.
pub fn run() -> Result<ExitCode> {
    let folder = tempfile::tempdir()?;
    let folder = folder.path();
    println!("ok       {:8} {}, for LLVM {}", "plugin", layout::plugin()?.display(), built_for());
    let own = Language::C.version().ok().map(|it| it.0).filter(|it| BUILT_FOR.contains(it));
    let version = own.unwrap_or(BUILT_FOR[0]);
    let compiler = |topic, language: Language, package| {
        let variable = language.setting().0;
        let advice = format!(
            "`apt install {package}-{version}`, or set {variable} to a compiler of LLVM {}",
            built_for().replace("and", "or")
        );
        show(topic, check_compiler(language, folder), &advice)
    };
    let has_c = compiler("C", Language::C, "clang");
    compiler("C++", Language::Cxx, "g++ clang");
    compiler("Fortran", Language::Fortran, "flang");
    show(
        "Rust",
        check_rustc(folder),
        "`rustc -vV` shows a toolchain's LLVM, and `rustup default` chooses one",
    );
    if !has_c {
        return Ok(ExitCode::FAILURE);
    }
    let with = |flags, what: &str| try_sample(Language::C, folder, flags).map(|()| what.into());
    show(
        "threads",
        with(&["-mllvm", "-polly-parallel", "-mllvm", "-polly-parallel-force"], "libgomp"),
        "threads need an OpenMP runtime; `apt install gcc` brings libgomp",
    );
    show("LTO", with(&["-flto=thin"], "lld"), &format!("`apt install lld-{version}`"));
    Ok(ExitCode::SUCCESS)
}
