// What differs among the versions of LLVM that the shim is compiled for.

#pragma once

#include "llvm/Analysis/CaptureTracking.h"
#include "llvm/Analysis/TypeBasedAliasAnalysis.h"
#include "llvm/BinaryFormat/Dwarf.h"
#include "llvm/Config/llvm-config.h"
#include "llvm/IR/DebugInfo.h"
#include "llvm/IR/DiagnosticInfo.h"
#include "llvm/IR/Module.h"
#include "llvm/Passes/PassBuilder.h"
#if LLVM_VERSION_MAJOR >= 22
#include "llvm/Plugins/PassPlugin.h"
#else
#include "llvm/Passes/PassPlugin.h"
#endif

namespace versions {

using namespace llvm;

inline Triple tripleOf(const Module &M) { return Triple(M.getTargetTriple()); }

using Records = SmallVector<DbgVariableRecord *>;

#if LLVM_VERSION_MAJOR >= 22
inline Triple targetName(const Module &M) { return tripleOf(M); }
inline DISourceLanguageName languageC() { return {dwarf::DW_LANG_C}; }
inline bool fusesLoops(const PipelineTuningOptions &Options) {
  return Options.LoopFusion;
}
inline void findValueRecords(Value *V, Records &Into) {
  findDbgValues(V, Into);
}
inline void findRecords(Value *V, Records &Into) { findDbgUsers(V, Into); }
#else
inline std::string targetName(const Module &M) { return tripleOf(M).str(); }
inline unsigned languageC() { return dwarf::DW_LANG_C; }
inline bool fusesLoops(const PipelineTuningOptions &) { return false; }
// Passes see records, and none of the intrinsics that those replace.
inline void findValueRecords(Value *V, Records &Into) {
  SmallVector<DbgValueInst *> None;
  findDbgValues(None, V, &Into);
}
inline void findRecords(Value *V, Records &Into) {
  SmallVector<DbgVariableIntrinsic *> None;
  findDbgUsers(None, V, &Into);
}
#endif

#if LLVM_VERSION_MAJOR >= 21
constexpr const char *Captures = "captures";
inline bool interchangesLoops(const PipelineTuningOptions &Options) {
  return Options.LoopInterchange;
}
inline bool mayEscape(const Value *Object) {
  return PointerMayBeCaptured(Object, /*ReturnCaptures=*/true);
}
#else
constexpr const char *Captures = "nocapture";
inline bool interchangesLoops(const PipelineTuningOptions &) { return false; }
inline bool mayEscape(const Value *Object) {
  return PointerMayBeCaptured(Object, /*ReturnCaptures=*/true,
                              /*StoreCaptures=*/true);
}
#endif

#if LLVM_VERSION_MAJOR >= 20
using Indices = SmallMapVector<Value *, APInt, 4>;
using Message = DiagnosticInfoGeneric;
inline TypeBasedAAResult typeAnalysis() { return {false}; }
#else
using Indices = MapVector<Value *, APInt>;
using Message = DiagnosticInfoInlineAsm;
inline TypeBasedAAResult typeAnalysis() { return TypeBasedAAResult(); }
#endif

} // namespace versions
