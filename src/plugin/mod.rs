//! The pass names, the options, and the pipeline that joins the other modules.

mod account;
mod command_line;
mod driver;
mod exchange;
mod inner_nests;
mod lead_in;
mod marks;
mod names;
mod options;
mod pipeline;
mod places;
mod planning;
mod remarks;
mod reproducer;
mod sections;
mod stretches;
mod tuning;

pub use command_line::read_command_line;
pub use driver::Pipeline;

/// A name in a pass pipeline.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stage {
    /// Everything, as under clang.
    Lory,
    /// Hands the mark of a function on to its loops, which keep it when they are inlined.
    Mark,
    /// Mends what LLVM's vectorizers have made of new code.
    Finish,
    Detect,
    Model,
    Dependences,
    Schedule,
    Export,
    Import,
    Ast,
    /// Prints the low-level program.
    Program,
    Codegen,
}

impl Stage {
    fn emits(self) -> bool {
        matches!(self, Stage::Lory | Stage::Codegen)
    }

    pub fn named(name: &str) -> Option<Stage> {
        Some(match name {
            "lory" => Stage::Lory,
            "lory-mark" => Stage::Mark,
            "lory-finish" => Stage::Finish,
            "polly-detect" | "print<polly-detect>" => Stage::Detect,
            "polly-scops" | "polly-scop-info" | "print<polly-function-scops>" => Stage::Model,
            "polly-dependences" | "print<polly-dependences>" => Stage::Dependences,
            "polly-opt-isl" => Stage::Schedule,
            "polly-export-jscop" => Stage::Export,
            "polly-import-jscop" => Stage::Import,
            "polly-ast" | "print<polly-ast>" => Stage::Ast,
            "print<lory-program>" => Stage::Program,
            "polly-codegen" => Stage::Codegen,
            _ => return None,
        })
    }
}

/// Prepares the process when the host loads the plugin, before it parses its command line.
pub fn load() {
    let _ = env_logger::Builder::from_env(env_logger::Env::new().filter("LORY_LOG")).try_init();
    // A panic becomes a remark. This hook is the plugin's own: it has its own copy of `std`.
    std::panic::set_hook(Box::new(|panic| log::debug!("{panic}")));
    command_line::register();
}

/// Whether Lory joins the default pipeline at this level: `-O2` and `-O3`, not `-Os` or `-Oz`.
pub fn runs_at_level(speed: u32, size: u32) -> bool {
    speed >= 2 && size == 0
}

/// A name that a file system takes, with room for an ending. Mangled names can be of any length.
fn file_name(name: &str) -> String {
    const LONGEST: usize = 200;
    let name = name.replace('/', "_");
    if name.len() <= LONGEST {
        return name;
    }
    let hash = xxhash_rust::xxh3::xxh3_64(name.as_bytes());
    format!("{}-{hash:016x}", &name[..name.floor_char_boundary(LONGEST)])
}
