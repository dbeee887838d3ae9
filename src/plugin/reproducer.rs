//! Saves the input of an internal error.

use super::file_name;
use super::pipeline::Run;
use crate::report::GiveUp;

impl Run<'_> {
    /// At a function's first fault, saves the module as the fault left it, which is as the fault found
    /// it, with the command that repeats that.
    pub fn write_reproducer(&self, why: &GiveUp) {
        let is_first_fault = || why.is_fault() && !self.is_saved.replace(true);
        let Some(folder) = self.options.reproducers.as_ref().filter(|_| is_first_fault()) else {
            return;
        };
        let name = self.host.function.name();
        let stem = file_name(&name.replace(|c: char| !c.is_ascii_alphanumeric() && c != '_', ""));
        let (path, pattern) = (folder.join(format!("{stem}.ll")), regex_lite::escape(&name));
        let command = format!(
            "LORY_OPTIONS='{} -polly-only-func=^{pattern}$' opt-22 -load-pass-plugin=liblory.so -passes=lory -pass-remarks-missed=lory -disable-output {stem}.ll",
            self.options.text
        );
        let module = self.host.function.module_text();
        match std::fs::write(&path, format!("; {command}\n{module}")) {
            Ok(()) => eprintln!("lory: the input of an internal error is in {}", path.display()),
            Err(why) => self.host.error(&format!("lory: cannot write {}: {why}", path.display())),
        }
    }
}
