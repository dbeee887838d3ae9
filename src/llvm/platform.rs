//! The processor and the system that a function is compiled for.

use super::{Function, shim};
use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

thread_local! {
    /// By triple, processor and named features. LLVM takes a millisecond to expand them.
    static FEATURES: RefCell<BTreeMap<[String; 3], Rc<[String]>>> = RefCell::default();
}

/// The families of processors that Lory knows something about.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Architecture {
    X86,
    X86_64,
    Arm,
    AArch64,
    RiscV32,
    RiscV64,
    PowerPc64,
    S390x,
    LoongArch64,
    WebAssembly,
    Other,
}

/// How the triples of each start. The first that fits counts.
const PREFIXES: [(&str, Architecture); 14] = [
    ("x86_64", Architecture::X86_64),
    ("i386", Architecture::X86),
    ("i486", Architecture::X86),
    ("i586", Architecture::X86),
    ("i686", Architecture::X86),
    ("aarch64", Architecture::AArch64),
    ("arm", Architecture::Arm),
    ("thumb", Architecture::Arm),
    ("riscv32", Architecture::RiscV32),
    ("riscv64", Architecture::RiscV64),
    ("powerpc64", Architecture::PowerPc64),
    ("s390x", Architecture::S390x),
    ("loongarch64", Architecture::LoongArch64),
    ("wasm", Architecture::WebAssembly),
];

impl Function {
    pub fn architecture(self) -> Architecture {
        let triple = self.triple();
        let known = PREFIXES.into_iter().find(|(prefix, _)| triple.starts_with(prefix));
        known.map_or(Architecture::Other, |(_, architecture)| architecture)
    }

    pub fn is_for_x86(self) -> bool {
        matches!(self.architecture(), Architecture::X86 | Architecture::X86_64)
    }

    /// Whether the target has Windows's own C library, and not Cygwin's.
    pub fn is_for_windows(self) -> bool {
        let triple = self.triple();
        triple.contains("windows") && !triple.contains("cygnus")
    }

    /// Whether the host can turn inline assembly into machine code.
    pub fn can_assemble(self) -> bool {
        unsafe { shim::lory_can_assemble(self.module()) }
    }

    /// Whether the function's target features name this one, with its sign.
    pub fn has_feature(self, wanted: &str) -> bool {
        self.features().iter().any(|feature| feature == wanted)
    }

    /// The features that the function names, and as `+name` those that follow from them or from its processor.
    /// flang and rustc name just the processor.
    pub fn features(self) -> Rc<[String]> {
        let [processor, named] =
            ["target-cpu", "target-features"].map(|it| self.setting(it).unwrap_or_default());
        let expand = |[_, _, named]: &[String; 3]| {
            let mut implied = Vec::<String>::new();
            unsafe { shim::lory_features(self.0, shim::collect, &mut implied) };
            // A later flag may have taken one back.
            let stands = |flag: &&str| implied.is_empty() || !flag.starts_with('+');
            let own = named.split(',').filter(stands).map(String::from);
            own.chain(implied.iter().map(|it| format!("+{it}"))).collect()
        };
        let key = [self.triple(), processor, named];
        FEATURES.with_borrow_mut(|known| known.entry(key).or_insert_with_key(expand).clone())
    }

    /// Whether the function must do without the floating-point unit, as a kernel's must.
    pub fn has_soft_float(self) -> bool {
        let has = |feature| self.has_feature(feature);
        let lacks_unit = match self.architecture() {
            Architecture::X86 => has("-x87"),
            Architecture::X86_64 => has("-x87") || has("-sse"),
            Architecture::AArch64 => has("-fp-armv8"),
            Architecture::PowerPc64 => has("-hard-float"),
            Architecture::RiscV32 | Architecture::RiscV64 => {
                !(has("+f") || has("+d") || has("+zfinx"))
            }
            _ => false,
        };
        lacks_unit
            || has("+soft-float")
            || self.setting("use-soft-float").is_some_and(|value| value == "true")
    }
}
