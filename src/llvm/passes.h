// The part of the shim that puts Lory into the host's pipelines of passes.

#pragma once

#include "trial.h"
#include "versions.h"
#include "llvm/IR/PassManager.h"
#include "llvm/Passes/PassBuilder.h"

using namespace llvm;

// Implemented in Rust. A pipeline is a list of stages that run region at a
// time.
struct Pipeline;
extern "C" {
Pipeline *lory_pipeline_new();
void lory_pipeline_free(Pipeline *);
bool lory_is_stage(const char *Name);
void lory_pipeline_append(Pipeline *, const char *Name);
bool lory_pipeline_is_required(Pipeline *);
bool lory_pipeline_run(Pipeline *, Function *, FunctionAnalysisManager *,
                       LaterPasses *);
bool lory_runs_at_level(unsigned Speed, unsigned Size);
void lory_read_command_line();
}

namespace {

using SharedPipeline = std::shared_ptr<Pipeline>;
using SharedPasses = std::shared_ptr<LaterPasses>;

template <bool Required> struct LoryPass : PassInfoMixin<LoryPass<Required>> {
  SharedPipeline Stages;
  SharedPasses Later;
  LoryPass(SharedPipeline Stages, SharedPasses Later)
      : Stages(std::move(Stages)), Later(std::move(Later)) {}
  static StringRef name() { return "lory"; }
  static bool isRequired() { return Required; }
  PreservedAnalyses run(Function &F, FunctionAnalysisManager &Analyses) {
    return lory_pipeline_run(Stages.get(), &F, &Analyses, Later.get())
               ? PreservedAnalyses::none()
               : PreservedAnalyses::all();
  }
};

template <class Manager> struct Inspect : Manager {
  static const void *last(Manager &Passes) {
    auto &List = Passes.*(&Inspect::Passes);
    return List.empty() ? nullptr : List.back().get();
  }
};

void add(FunctionPassManager &Passes, SharedPipeline Stages,
         SharedPasses Later) {
  if (lory_pipeline_is_required(Stages.get()))
    Passes.addPass(LoryPass<true>(Stages, Later));
  else
    Passes.addPass(LoryPass<false>(Stages, Later));
}

void add(ModulePassManager &Passes, SharedPipeline Stages, SharedPasses Later) {
  FunctionPassManager Inner;
  add(Inner, Stages, Later);
  Passes.addPass(createModuleToFunctionPassAdaptor(std::move(Inner)));
}

// LLVM parses one name at a time. A name that directly follows another of ours
// joins its pipeline.
struct Parser {
  PassBuilder *Builder;
  OptimizationLevel Level = OptimizationLevel::O3;
  std::weak_ptr<Pipeline> Open = {};
  const void *OpenPass = nullptr;

  template <class Manager> void append(Manager &Passes, StringRef Name) {
    SharedPipeline Stages = Open.lock();
    bool Joins = Stages && Inspect<Manager>::last(Passes) == OpenPass;
    if (!Joins)
      Stages = SharedPipeline(lory_pipeline_new(), lory_pipeline_free);
    lory_pipeline_append(Stages.get(), Name.str().c_str());
    if (!Joins)
      add(Passes, Stages, std::make_shared<LaterPasses>(*Builder, Level));
    Open = Stages;
    OpenPass = Inspect<Manager>::last(Passes);
  }

  template <class Manager>
  bool parse(StringRef Name, Manager &Passes,
             ArrayRef<PassBuilder::PipelineElement> Inner) {
    if (Name == "scop") {
      Open.reset();
      return all_of(Inner, [&](auto &Element) {
        return parse(Element.Name, Passes, Element.InnerPipeline);
      });
    }
    if (!Inner.empty() || !lory_is_stage(Name.str().c_str()))
      return false;
    append(Passes, Name);
    return true;
  }
};

void registerPasses(PassBuilder &Host) {
  PassBuilder *Builder = &Host;
  using Elements = ArrayRef<PassBuilder::PipelineElement>;
  lory_read_command_line();
  if (auto *Instruments = Builder->getPassInstrumentationCallbacks())
    Instruments->addClassToPassName("lory", "lory");
  auto State = std::make_shared<Parser>(Parser{Builder});
  Builder->registerPipelineParsingCallback(
      [State](StringRef Name, FunctionPassManager &Passes, Elements Inner) {
        return State->parse(Name, Passes, Inner);
      });
  // An empty manager is LLVM asking whether this is a module pass.
  Builder->registerPipelineParsingCallback(
      [State](StringRef Name, ModulePassManager &Passes, Elements Inner) {
        return !Passes.isEmpty() && State->parse(Name, Passes, Inner);
      });
  // Before any inlining, and after the inlining into each function.
  auto Mark = [Builder](auto &Passes, OptimizationLevel Level) {
    if (lory_runs_at_level(Level.getSpeedupLevel(), Level.getSizeLevel()))
      Parser{Builder, Level}.append(Passes, "lory-mark");
  };
  Builder->registerPipelineStartEPCallback(Mark);
  Builder->registerScalarOptimizerLateEPCallback(Mark);
  Builder->registerVectorizerStartEPCallback(
      [Builder](FunctionPassManager &Passes, OptimizationLevel Level) {
        if (lory_runs_at_level(Level.getSpeedupLevel(), Level.getSizeLevel()))
          Parser{Builder, Level}.append(Passes, "lory");
      });
  // Later versions of LLVM add a parameter.
  auto Finish = [Builder](ModulePassManager &Passes, OptimizationLevel Level,
                          auto...) {
    if (lory_runs_at_level(Level.getSpeedupLevel(), Level.getSizeLevel()))
      Parser{Builder, Level}.append(Passes, "lory-finish");
  };
  Builder->registerOptimizerLastEPCallback(Finish);
  Builder->registerFullLinkTimeOptimizationLastEPCallback(Finish);
}

} // namespace

extern "C" {

PassPluginLibraryInfo lory_plugin_info(const char *Version) {
  return {LLVM_PLUGIN_API_VERSION, "lory", Version, registerPasses};
}

bool lory_run_passes(Function *F, const char *Names) {
  PassBuilder Builder;
  LoopAnalysisManager OfLoops;
  FunctionAnalysisManager OfFunctions;
  CGSCCAnalysisManager OfComponents;
  ModuleAnalysisManager OfModules;
  Builder.registerLoopAnalyses(OfLoops);
  Builder.registerFunctionAnalyses(OfFunctions);
  Builder.registerCGSCCAnalyses(OfComponents);
  Builder.registerModuleAnalyses(OfModules);
  Builder.crossRegisterProxies(OfLoops, OfFunctions, OfComponents, OfModules);
  FunctionPassManager Passes;
  if (errorToBool(Builder.parsePassPipeline(Passes, Names)))
    return false;
  Passes.run(*F, OfFunctions);
  return true;
}
}
