//! What a user can change so that a nest is taken.

use super::{GiveUp, Refusal};

/// The language that advice is put in.
#[derive(Clone, Copy, PartialEq)]
pub enum Language {
    /// Also C++.
    C,
    Fortran,
    Rust,
}

impl GiveUp {
    pub fn advice(&self, language: Language) -> Option<&'static str> {
        Some(match self {
            GiveUp::Unsupported(refusal, _) => {
                return match language {
                    Language::C => None,
                    Language::Fortran => refusal.advice_in_fortran(),
                    Language::Rust => refusal.advice_in_rust(),
                }
                .or_else(|| refusal.advice());
            }
            GiveUp::NeverHolds(_) => match language {
                Language::C => {
                    "use int or a wider signed type for counters and subscripts, and keep them within the arrays"
                }
                Language::Fortran => {
                    "use default integers for counters and subscripts, and keep them within the declared bounds"
                }
                Language::Rust => {
                    "use usize for counters and indices, and keep each index within its row"
                }
            },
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
            GiveUp::Unsupported(Refusal::UnboundedCall(_), _) => {
                Refusal::UnboundedCall("a function".into()).to_string()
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
    fn advice_in_fortran(&self) -> Option<&'static str> {
        Some(match self {
            Refusal::FunctionAttribute("strictfp") => {
                "call the procedures of ieee_arithmetic from another subroutine"
            }
            Refusal::Contraction => "build with -ffp-contract=off",
            Refusal::Pragma => "remove the !dir$ directive",
            Refusal::IrregularControl => "write plain do loops, with no go to into them",
            Refusal::SeveralExits | Refusal::DataDependentExit => {
                "write a do loop with a counter, and move any exit, return or stop out"
            }
            Refusal::DataDependentLoop => {
                "run the loop in any case, and choose its values with merge"
            }
            Refusal::VolatileOrAtomic => {
                "work on a copy that is not volatile, and store it after the nest"
            }
            Refusal::Call(_) => {
                "move the call, the input or output, or the allocation out of the nest, or define the procedure in this file"
            }
            Refusal::Instruction => "keep automatic arrays and array temporaries out of the nest",
            Refusal::VariantBase => {
                "keep pointer assignments and allocations out of the nest, and use one array of a higher rank"
            }
            Refusal::UnboundedAccess(_) => {
                "bound the subscript with min and max, or compute it before the nest"
            }
            Refusal::UnboundedCall(_) => {
                "write the procedure's body in the nest; one with automatic arrays is not inlined"
            }
            Refusal::UnsafeHoist => {
                "pass the arrays and their sizes to a subroutine that holds the nest"
            }
            Refusal::NotKnownReadable(_) => {
                "if it is, give it an assumed shape, or pass -lory-assume-readable"
            }
            Refusal::EndlessLoop => "write a do loop with a counter",
            _ => return None,
        })
    }

    fn advice_in_rust(&self) -> Option<&'static str> {
        Some(match self {
            Refusal::FunctionAttribute("optsize" | "minsize") => {
                "build with opt-level 2 or 3, and take #[cold] off the function"
            }
            Refusal::IrregularControl => {
                "write plain for loops, and keep values that must be dropped out of them"
            }
            Refusal::SeveralExits | Refusal::DataDependentExit => {
                "loop over a range that is fixed before the loop, and move any break, return or ? out"
            }
            Refusal::DataDependentLoop => {
                "run the loop in any case, and choose its values with an if expression"
            }
            Refusal::DataDependentFailure => {
                "check the indices and divisors in a loop of their own, and clamp them with min in the nest"
            }
            Refusal::Call(_) => {
                "move the call or the allocation out of the nest, or mark its function #[inline]"
            }
            Refusal::UnboundedCall(_) => "mark its function #[inline(always)]",
            Refusal::Instruction => "keep fences and inline assembly out of the nest",
            Refusal::VariantBase => {
                "index slices that are fixed, and replace no vector inside the nest"
            }
            Refusal::UnsafeHoist => {
                "borrow the slices, and copy the sizes to local variables, before the nest"
            }
            Refusal::EndlessLoop => "loop over a range",
            Refusal::NoLibrary(_) | Refusal::NoScratch => {
                "build for a target with an operating system, and without #![no_builtins]"
            }
            _ => return None,
        })
    }

    /// The advice for C, which may do for the others too.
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
                "index from a pointer that is fixed, and keep no pointer to a row across an exchange of rows"
            }
            Refusal::NonAffineAccess => "write the subscript as a sum of counters times sizes",
            Refusal::UnboundedAccess(_) => {
                "mask the index, give it a narrow type, or compute it before the nest"
            }
            Refusal::UnboundedCall(_) => {
                "mark its function always_inline, and give its local arrays constant sizes"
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
