//! Runs another program to its end.

use anyhow::{Context, Result, ensure};
use std::process::{Command, Output, Stdio};

/// Fails with all that the program wrote, unless it succeeds.
pub fn output(command: &mut Command, what: &str) -> Result<Output> {
    let output = command.stdin(Stdio::null()).output();
    let output = output.with_context(|| {
        let folder = command.get_current_dir().map(|folder| format!(" in {}", folder.display()));
        format!("cannot run {}{}", command.get_program().display(), folder.unwrap_or_default())
    })?;
    let [stdout, stderr] =
        [&output.stdout, &output.stderr].map(|text| String::from_utf8_lossy(text));
    ensure!(
        output.status.success(),
        "{what} failed ({}):\n{stdout}{}",
        output.status,
        stderr.trim_end()
    );
    Ok(output)
}
