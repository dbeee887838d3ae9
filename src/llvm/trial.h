#pragma once

#include "llvm/Passes/PassBuilder.h"

// The passes that follow Lory's in the host's pipeline: those before the SLP
// vectorizer, that one, those up to the hoisting of invariants, and the rest.
struct LaterPasses {
  llvm::FunctionPassManager Parts[4];
  // The back end's own, which splits blocks. It needs a target machine.
  llvm::FunctionPassManager Preparation;
  LaterPasses(llvm::PassBuilder &Builder, llvm::OptimizationLevel Level);
};
