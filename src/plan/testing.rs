//! Plans for nests that are written as text, without LLVM, and the snapshots of their programs.
//!
//! A file of `test/lowering` has a few lines of comment, a line of settings, a nest as
//! [`crate::model::testing::nest`] reads it, and after a line of dashes the program. Run
//! `UPDATE_EXPECT=1 cargo test` to write the programs anew.

use super::{Goal, Lifted, Plan, Settings, Supervisor, Target, plan};
use crate::check::Checked;
use crate::lir::Program;
use crate::model::testing::nest;
use crate::report::{GiveUp, Phase};
use crate::schedule::{self, Machine, Processor};

/// Sets no budget, admits every program, and panics at an internal error.
struct Lenient;

impl Supervisor for Lenient {
    fn phase<T>(&self, _: Phase, work: impl FnOnce() -> Result<T, GiveUp>) -> Result<T, GiveUp> {
        work()
    }

    fn pass_over(&self, attempt: &str, why: &GiveUp) {
        assert!(!why.is_fault(), "{attempt} failed: {why}");
    }

    fn admit(&self, _: &Program) -> Result<(), GiveUp> {
        Ok(())
    }
}

/// The best plan for a nest, which has passed the executed check. `settings` has words such as `threads`,
/// `registers=6` and `+avx2`. Vectors have 128 bits, so that programs stay short.
pub fn planned(settings: &str, text: &str) -> (Lifted, Plan) {
    let words: Vec<&str> = settings.split(' ').collect();
    let number = |key: &str| words.iter().find_map(|word| word.strip_prefix(key)?.parse().ok());
    let processor = Processor {
        triple: "x86_64",
        cpu: "",
        features: &format!("+avx,{}", words.join(",")),
        vector_bits: 128,
        is_width_chosen: true,
        vector_registers: number("registers=").unwrap_or(16),
        is_big_endian: false,
    };
    let target =
        Target { machine: Machine::new(&processor, &Default::default()), pointer_bits: 64 };
    let search = schedule::Settings {
        tiling: !words.contains(&"untiled"),
        parallel: words.contains(&"threads"),
        process_unprofitable: words.contains(&"forced"),
        tile_sizes: number("tiles=").map_or(Vec::new(), |size| vec![size.into(); 2]),
        ..Default::default()
    };
    let (lifted, settings) =
        (Lifted { scop: nest(text) }, Settings { search, check: true, ..Settings::default() });
    let plan = plan(&lifted, Goal::Best, &target, &settings, &Lenient)
        .unwrap_or_else(|why| panic!("{why}"));
    assert!(matches!(plan.checked, Some(Checked::Runs(..))), "{:?}", plan.checked);
    (lifted, plan)
}

const DASHES: &str = "--------\n";

fn folder() -> std::path::PathBuf {
    [env!("CARGO_MANIFEST_DIR"), "test", "lowering"].iter().collect()
}

/// The plan for one of the files, and the part of the file before the dashes.
pub fn planned_file(name: &str) -> (Lifted, Plan, String) {
    let text = std::fs::read_to_string(folder().join(name)).expect("the file is there");
    let head = text.split(DASHES).next().expect("a split has a part");
    let (settings, text) =
        head.split_once("settings:").and_then(|it| it.1.split_once('\n')).expect("it has settings");
    let (lifted, plan) = planned(settings.trim(), text);
    (lifted, plan, head.into())
}

#[test]
fn programs_are_as_in_their_snapshots() {
    for entry in std::fs::read_dir(folder()).expect("the folder is there") {
        let path = entry.expect("it can be listed").path();
        let (_, plan, head) = planned_file(&path.to_string_lossy());
        expect_test::expect_file![path]
            .assert_eq(&format!("{head}{DASHES}{}", plan.program.text(&plan.scop)));
    }
}
