//! What a user can change so that a nest is taken.

use super::{GiveUp, Refusal};

impl GiveUp {
    pub fn advice(&self) -> Option<&'static str> {
        Some(match self {
            GiveUp::Unsupported(refusal, _) => return refusal.advice(),
            GiveUp::NeverHolds(_) => {
                "use int or a wider signed type for counters and subscripts, and keep them within the arrays"
            }
            GiveUp::Budget(_) => {
                "set a larger one, or move parts of the nest into functions that are not inlined"
            }
            GiveUp::Limit(_) | GiveUp::TooMany(..) => {
                "move parts of the nest into functions that are not inlined"
            }
            GiveUp::Rejected(_) | GiveUp::Bug(_) => {
                "the program is unharmed; -lory-reproducer=FOLDER saves the input for a bug report"
            }
            GiveUp::NoGain(_) | GiveUp::SwitchedOff(_) | GiveUp::Bisected => return None,
        })
    }

    /// The cause without what is particular to one nest.
    pub fn kind(&self) -> String {
        match self {
            GiveUp::Unsupported(Refusal::Call(_), _) => "a call may have side effects".into(),
            GiveUp::Unsupported(Refusal::UnboundedAccess(_), _) => {
                Refusal::UnboundedAccess("an array".into()).to_string()
            }
            GiveUp::Unsupported(Refusal::NotKnownReadable(_), _) => {
                Refusal::NotKnownReadable("an array".into()).to_string()
            }
            GiveUp::Rejected(_) | GiveUp::Bug(_) => "internal error".into(),
            _ => self.cause(),
        }
    }
}

impl Refusal {
    fn advice(&self) -> Option<&'static str> {
        Some(match self {
            Refusal::FunctionAttribute(name) if name.starts_with("sanitize") => {
                "build without the sanitizer"
            }
            Refusal::FunctionAttribute("optsize" | "minsize") => {
                "build with -O2 or -O3, and do not mark the function cold"
            }
            Refusal::FunctionAttribute("strictfp") => {
                "build without -frounding-math, -ffp-model=strict and FENV_ACCESS"
            }
            Refusal::Contraction => {
                "build with -ffp-contract=off or, in C and C++, -ffp-contract=on"
            }
            Refusal::ContractionAtLinkTime => {
                "build this file without -flto=full, or with -ffp-contract=off"
            }
            Refusal::Pragma => "remove the pragma",
            Refusal::IrregularControl => {
                "write plain loops, with no goto into them and no try block"
            }
            Refusal::SeveralExits | Refusal::DataDependentExit => {
                "count up to a bound that is fixed before the loop, and move any break or return out"
            }
            Refusal::DataDependentLoop => "run the loop in any case, and choose its values with ?:",
            Refusal::DataDependentFailure => "check the data in a loop of its own, before the nest",
            Refusal::VolatileOrAtomic => "work on a plain copy, and store it after the nest",
            Refusal::Call(_) => {
                "move the call out of the nest, define its function in this file, or mark that __attribute__((const)) if it is"
            }
            Refusal::Instruction => {
                "keep variable-length arrays, fences and va_arg out of the nest"
            }
            Refusal::VariantBase => {
                "index from a pointer that is fixed, and exchange the contents of rows, not their pointers"
            }
            Refusal::NonAffineAccess => "write the subscript as a sum of counters times sizes",
            Refusal::UnboundedAccess(_) => {
                "mask the index, give it a narrow type, or compute it before the nest"
            }
            Refusal::UnsafeHoist => "copy sizes and pointers to local variables before the nest",
            Refusal::NotKnownReadable(_) => {
                "if it is, mark the function lory_readable, or pass -lory-assume-readable"
            }
            Refusal::EndlessLoop => "use a signed counter, and compare it with <",
            Refusal::Errno => "test errno after the nest",
            Refusal::NoLibrary(_) | Refusal::NoScratch => {
                "build without -ffreestanding and -fno-builtin"
            }
            Refusal::FunctionAttribute(_) | Refusal::Target | Refusal::ExcessPrecision => {
                return None;
            }
        })
    }
}
