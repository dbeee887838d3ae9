// Runs the rest of the host's pipeline on a copy of a function.

#include "trial.h"
#include "versions.h"
#include "llvm/Analysis/ProfileSummaryInfo.h"
#include "llvm/IR/DIBuilder.h"
#include "llvm/IR/DebugInfo.h"
#include "llvm/IR/DiagnosticHandler.h"
#include "llvm/IR/LLVMRemarkStreamer.h"
#include "llvm/IR/Module.h"
#include "llvm/Transforms/Utils/Cloning.h"

using namespace llvm;

namespace {

// An explicit instantiation may name a private member.
const PipelineTuningOptions &tuningOf(PassBuilder &Builder);
template <auto Member> struct Tuning {
  friend const PipelineTuningOptions &tuningOf(PassBuilder &Builder) {
    return Builder.*Member;
  }
};
template struct Tuning<&PassBuilder::PTO>;

struct Silence : DiagnosticHandler {
  bool handleDiagnostics(const DiagnosticInfo &) override { return true; }
  bool isAnalysisRemarkEnabled(StringRef) const override { return false; }
  bool isMissedOptRemarkEnabled(StringRef) const override { return false; }
  bool isPassedOptRemarkEnabled(StringRef) const override { return false; }
  bool isAnyRemarkEnabled() const override { return false; }
};

} // namespace

LaterPasses::LaterPasses(PassBuilder &Builder, OptimizationLevel Level) {
  const PipelineTuningOptions &Options = tuningOf(Builder);
  auto When = [](bool Holds, std::string Text) { return Holds ? Text : ""; };
  std::string Combine = "instcombine<no-verify-fixpoint>,";
  std::string Texts[] = {
      "loop(loop-rotate,loop-deletion" +
          When(versions::interchangesLoops(Options), ",loop-interchange") +
          ")," + When(versions::fusesLoops(Options), "loop-fusion,") +
          "loop-distribute,inject-tli-mappings,loop-vectorize<" +
          When(Options.LoopInterleaving, "no-") + "interleave-forced-only;" +
          When(Options.LoopVectorization, "no-") +
          "vectorize-forced-only>,infer-alignment,loop-load-elim," + Combine +
          "simplifycfg<forward-switch-cond;switch-range-to-icmp;"
          "no-keep-loops;hoist-common-insts;sink-common-insts>",
      Options.SLPVectorization ? "slp-vectorizer" : "no-op-function",
      "vector-combine," + Combine +
          When(Options.LoopUnrolling,
               "loop-unroll<O" + std::to_string(Level.getSpeedupLevel()) +
                   ">,") +
          "sroa<preserve-cfg>,instcombine<no-verify-fixpoint>",
      // From early-cse on, these stand for what the back end does first.
      "loop-mssa(licm<allowspeculation>),instsimplify,"
      "simplifycfg<speculate-unpredictables>,early-cse,"
      "partially-inline-libcalls,scalarize-masked-mem-intrin"};
  for (int Part = 0; Part < 4; Part++)
    cantFail(Builder.parsePassPipeline(Parts[Part], Texts[Part]));
  consumeError(Builder.parsePassPipeline(Preparation, "codegenprepare"));
}

extern "C" {

// In the copy, each of the `Marked` instructions is on the line of its number
// from 1 up. Nothing else has a location.
Function *lory_trial_start(Function *F, Instruction **Marked, size_t Count) {
  ValueToValueMapTy Copies;
  Function *Copy = CloneFunction(F, Copies);
  stripDebugInfo(*Copy);
  Module Elsewhere("", F->getContext());
  DIBuilder Debug(Elsewhere);
  DIFile *File = Debug.createFile("trial", "");
  Debug.createCompileUnit(versions::languageC(), File, "", true, "", 0);
  DISubprogram *Scope = Debug.createFunction(
      File, "trial", "", File, 0,
      Debug.createSubroutineType(Debug.getOrCreateTypeArray({})), 0,
      DINode::FlagZero, DISubprogram::SPFlagDefinition);
  Debug.finalize();
  for (size_t At = 0; At < Count; At++)
    cast<Instruction>(Copies[Marked[At]])
        ->setDebugLoc(DILocation::get(F->getContext(), At + 1, 1, Scope));
  return Copy;
}

// The copy's remarks reach nobody.
void lory_trial_run(Function *Copy, FunctionAnalysisManager *Analyses,
                    LaterPasses *Passes, unsigned Part) {
  LLVMContext &Context = Copy->getContext();
  auto Handler = Context.getDiagnosticHandler();
  bool SavesRemarks = Context.getLLVMRemarkStreamer();
  Context.setDiagnosticHandler(std::make_unique<Silence>());
  Context.setLLVMRemarkStreamer(nullptr);
  Passes->Parts[Part].run(*Copy, *Analyses);
  auto &Outer = Analyses->getResult<ModuleAnalysisManagerFunctionProxy>(*Copy);
  if (Part == 3 &&
      Outer.cachedResultExists<ProfileSummaryAnalysis>(*Copy->getParent()))
    Passes->Preparation.run(*Copy, *Analyses);
  if (SavesRemarks)
    Context.setLLVMRemarkStreamer(
        std::make_unique<LLVMRemarkStreamer>(*Context.getMainRemarkStreamer()));
  Context.setDiagnosticHandler(std::move(Handler), /*RespectFilters=*/true);
}

void lory_trial_move(Instruction *I, unsigned Line) {
  if (DILocation *Old = I->getDebugLoc())
    I->setDebugLoc(DILocation::get(I->getContext(), Line, 1, Old->getScope()));
}

void lory_trial_end(Function *Copy, FunctionAnalysisManager *Analyses) {
  Analyses->clear(*Copy, Copy->getName());
  Copy->eraseFromParent();
}
}
