//! Writes and reads the JSCoP file of a region.

use super::file_name;
use super::pipeline::Run;
use crate::detect::Region;
use crate::jscop::{self, Jscop};
use crate::model::{Schedule, Scop};
use crate::report::{GiveUp, Phase};
use std::io::ErrorKind::NotFound;
use std::path::PathBuf;

/// What a region's file gave.
pub enum Import {
    Schedule(Schedule),
    Absent,
    /// The host has been told why, and will fail.
    Refused,
}

/// Polly's name for a region. None of its regions starts in a function's first block.
pub fn region_name(region: &Region) -> String {
    let (graph, span) = (region.symbols.graph, &region.symbols.span);
    let is_first = graph.blocks[span.entry] == graph.function.entry();
    let next = graph.successors[span.entry].iter().find(|next| span.blocks.contains(next));
    let entry = next.copied().filter(|_| is_first).unwrap_or(span.entry);
    format!("%{}---%{}", graph.name(entry), graph.name(span.exit))
}

impl Run<'_> {
    fn jscop_path(&self, region: &str, postfix: &str) -> PathBuf {
        let dot = if postfix.is_empty() { "" } else { "." };
        let stem = file_name(&format!("{}___{region}", self.host.function.name()));
        self.options.jscop.folder.join(format!("{stem}.jscop{dot}{postfix}"))
    }

    pub fn export(&self, scop: &Scop, region: &str) -> Result<(), GiveUp> {
        let file = self.phase(Phase::Printing, || Ok(jscop::export(scop, region)))?;
        let text = serde_json::to_string_pretty(&file).expect("it is plain data") + "\n";
        let path = self.jscop_path(region, "");
        match std::fs::write(&path, text) {
            Ok(()) => eprintln!("lory: wrote {}", path.display()),
            Err(why) => self.host.error(&format!("lory: cannot write {}: {why}", path.display())),
        }
        Ok(())
    }

    pub fn import(&self, scop: &Scop, region: &str) -> Result<Import, GiveUp> {
        let path = self.jscop_path(region, &self.options.jscop.postfix);
        let about = |what: &str| format!("lory: {}: {what}", path.display());
        let file: Result<Jscop, String> = match std::fs::read(&path) {
            Err(why) if why.kind() == NotFound => {
                self.host.warning(&about("there is no such file, so no schedule is imported"));
                return Ok(Import::Absent);
            }
            Err(why) => Err(why.to_string()),
            Ok(bytes) => {
                serde_json::from_str(&lory_records::decoded(&bytes)).map_err(|why| why.to_string())
            }
        };
        let read = || Ok(file.and_then(|file| Ok((file.schedule(scop)?, file.edits(scop)))));
        match self.phase(Phase::Import, read).unwrap_or_else(|why| Err(why.to_string())) {
            Ok((schedule, edits)) => {
                for place in edits {
                    let what = "is not as in Lory's model, and only schedules are imported";
                    self.host.warning(&about(&format!("{place} {what}")));
                }
                Ok(Import::Schedule(schedule))
            }
            Err(why) => {
                self.host.error(&about(&why));
                Ok(Import::Refused)
            }
        }
    }
}
