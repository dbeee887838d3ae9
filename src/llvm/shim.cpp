// Forwards the calls that LLVM's C API lacks, or has only lately: an older host
// must be able to load the plugin, and be told that it does not fit. Its
// other parts are headers, since each source file would parse LLVM's anew.

#include "options.h"
#include "passes.h"
#include "trial.h"
#include "versions.h"
#include "llvm-c/Core.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Analysis/AliasAnalysis.h"
#include "llvm/Analysis/AssumptionCache.h"
#include "llvm/Analysis/BasicAliasAnalysis.h"
#include "llvm/Analysis/BlockFrequencyInfo.h"
#include "llvm/Analysis/Loads.h"
#include "llvm/Analysis/MemoryBuiltins.h"
#include "llvm/Analysis/OptimizationRemarkEmitter.h"
#include "llvm/Analysis/ProfileSummaryInfo.h"
#include "llvm/Analysis/TargetLibraryInfo.h"
#include "llvm/Analysis/TargetTransformInfo.h"
#include "llvm/Analysis/TypeBasedAliasAnalysis.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/Demangle/Demangle.h"
#include "llvm/IR/DIBuilder.h"
#include "llvm/IR/DebugInfo.h"
#include "llvm/IR/DiagnosticInfo.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/Instructions.h"
#include "llvm/IR/MDBuilder.h"
#include "llvm/IR/Module.h"
#include "llvm/IR/Operator.h"
#include "llvm/IR/PassManager.h"
#include "llvm/IR/Verifier.h"
#include "llvm/MC/MCSubtargetInfo.h"
#include "llvm/MC/TargetRegistry.h"
#include "llvm/Passes/PassBuilder.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"
#include "llvm/Transforms/Utils/Cloning.h"
#include "llvm/Transforms/Utils/LoopUtils.h"
#include "llvm/Transforms/Utils/ModuleUtils.h"
#include "llvm/Transforms/Utils/SSAUpdater.h"
#include <dlfcn.h>

using namespace llvm;
using namespace versions;

extern "C" {

Value *lory_declare(Module *M, const char *Name, FunctionType *Type) {
  return M->getOrInsertFunction(Name, Type).getCallee();
}

Type *lory_pointer_type(LLVMContext *Context) {
  return PointerType::getUnqual(*Context);
}

Type *lory_array_type(Type *Element, uint64_t Length) {
  return ArrayType::get(Element, Length);
}

void lory_insert_at_start(LLVMBuilderRef Builder, LLVMValueRef First) {
  LLVMPositionBuilderBeforeInstrAndDbgRecords(Builder, First);
}

Value *lory_offset(IRBuilder<> *Builder, Value *Base, Value *Bytes) {
  return Builder->CreatePtrAdd(Base, Bytes, "",
                               GEPNoWrapFlags::noUnsignedSignedWrap());
}

Value *lory_masked_load(IRBuilder<> *Builder, Type *T, Value *Address,
                        Value *Mask) {
  return Builder->CreateMaskedLoad(T, Address, Align(), Mask,
                                   Constant::getNullValue(T));
}

Value *lory_masked_store(IRBuilder<> *Builder, Value *V, Value *Address,
                         Value *Mask) {
  return Builder->CreateMaskedStore(V, Address, Align(), Mask);
}

void lory_mark_lifetime(IRBuilder<> *Builder, Value *Slot, bool Starts) {
  Starts ? Builder->CreateLifetimeStart(Slot)
         : Builder->CreateLifetimeEnd(Slot);
}

Value *lory_case_value(SwitchInst *Switch, unsigned Successor) {
  return (Switch->case_begin() + (Successor - 1))->getCaseValue();
}

unsigned lory_fast_math_flags(Value *V) {
  if (!isa<Instruction>(V) || !isa<FPMathOperator>(V))
    return 0;
  FastMathFlags Flags = cast<Instruction>(V)->getFastMathFlags();
  return Flags.allowReassoc() * LLVMFastMathAllowReassoc |
         Flags.noNaNs() * LLVMFastMathNoNaNs |
         Flags.noInfs() * LLVMFastMathNoInfs |
         Flags.noSignedZeros() * LLVMFastMathNoSignedZeros |
         Flags.allowContract() * LLVMFastMathAllowContract;
}

bool lory_has_no_signed_wrap(Instruction *I) { return I->hasNoSignedWrap(); }
bool lory_is_non_negative(Instruction *I) { return I->hasNonNeg(); }
bool lory_is_disjoint(PossiblyDisjointInst *I) { return I->isDisjoint(); }
bool lory_has_operand_bundles(CallBase *I) { return I->hasOperandBundles(); }
uint16_t lory_debug_tag(DINode *Node) { return Node->getTag(); }

void lory_let_arguments_escape(Function *F) {
  for (Argument &Each : F->args())
    Each.removeAttr(Attribute::getAttrKindFromName(Captures));
}

void lory_keep_apart(Value *Pointer, Function *F) {
  const Value *Object = getUnderlyingObject(Pointer, 0);
  if (!(isa<AllocaInst>(Object) || isNoAliasCall(Object)) || mayEscape(Object))
    return;
  MDBuilder Nodes(F->getContext());
  MDNode *Scope = MDNode::get(
      F->getContext(),
      Nodes.createAnonymousAliasScope(Nodes.createAnonymousAliasScopeDomain()));
  auto IsOther = [&](const Value *It) {
    return It != Object &&
           (isIdentifiedObject(It) || isa<Argument, LoadInst>(It));
  };
  for (BasicBlock &Block : *F)
    for (Instruction &I : Block)
      if (const Value *Address = getLoadStorePointerOperand(&I)) {
        SmallVector<const Value *> Roots;
        getUnderlyingObjects(Address, Roots, nullptr, 0);
        bool IsOwn = Roots.size() == 1 && Roots[0] == Object;
        auto Kind =
            IsOwn ? LLVMContext::MD_alias_scope : LLVMContext::MD_noalias;
        if (IsOwn || all_of(Roots, IsOther))
          I.setMetadata(Kind, MDNode::concatenate(I.getMetadata(Kind), Scope));
      }
}

void lory_print(const char *Text) {
  outs() << Text;
  outs().flush();
}

void lory_error(Function *F, const char *Text) {
  F->getContext().emitError(Text);
}

void lory_warning(Function *F, const char *Text) {
  F->getContext().diagnose(Message(Text, DS_Warning));
}

void lory_remark(Function *F, DILocation *Where, unsigned Kind,
                 const char *Name, const char *Text) {
  DiagnosticLocation Location = DebugLoc(Where);
  BasicBlock *Block = &F->getEntryBlock();
  if (Kind == 0)
    F->getContext().diagnose(OptimizationRemark("lory", Name, Location, Block)
                             << Text);
  else if (Kind == 1)
    F->getContext().diagnose(
        OptimizationRemarkMissed("lory", Name, Location, Block) << Text);
  else
    F->getContext().diagnose(
        OptimizationRemarkAnalysis("lory", Name, Location, Block) << Text);
}

unsigned lory_vector_bits(Function *F, FunctionAnalysisManager *Analyses) {
  return Analyses->getResult<TargetIRAnalysis>(*F)
      .getRegisterBitWidth(TargetTransformInfo::RGK_FixedWidthVector)
      .getFixedValue();
}

unsigned lory_vector_registers(Function *F, FunctionAnalysisManager *Analyses) {
  auto &Target = Analyses->getResult<TargetIRAnalysis>(*F);
  return Target.getNumberOfRegisters(Target.getRegisterClassForType(true));
}

bool lory_has_library_function(Function *F, FunctionAnalysisManager *Analyses,
                               const char *Name) {
  auto &Library = Analyses->getResult<TargetLibraryAnalysis>(*F);
  LibFunc Found;
  return Library.getLibFunc(Name, Found) && Library.has(Found);
}

// How often the profile has a block run, or -1 if there is none.
int64_t lory_profile_count(BasicBlock *Block, FunctionAnalysisManager *Analyses,
                           bool *IsCold) {
  Function &F = *Block->getParent();
  if (!F.hasProfileData())
    return -1;
  auto &Frequencies = Analyses->getResult<BlockFrequencyAnalysis>(F);
  *IsCold = ProfileSummaryInfo(*F.getParent()).isColdBlock(Block, &Frequencies);
  return Frequencies.getBlockProfileCount(Block).value_or(-1);
}

// Whether the callee has the name, the type and the meaning of the library's.
bool lory_calls_library(CallBase *Call) {
  TargetLibraryInfoImpl Known(tripleOf(*Call->getModule()));
  TargetLibraryInfo Library(Known, Call->getFunction());
  LibFunc Found;
  return Library.getLibFunc(*Call, Found) && Library.has(Found);
}

Value *lory_freed_operand(CallBase *Call) {
  TargetLibraryInfoImpl Known(tripleOf(*Call->getModule()));
  TargetLibraryInfo Library(Known, Call->getFunction());
  return getFreedOperand(Call, &Library);
}

// flang does not set up its back end's parser, though its LLVM has one.
bool lory_can_assemble(Module *M) {
  std::string Error;
  auto *Found = TargetRegistry::lookupTarget(targetName(*M), Error);
  if (Found && !Found->hasMCAsmParser()) {
    auto Name = std::string("LLVMInitialize") + Found->getBackendName();
    if (void *Start = dlsym(RTLD_DEFAULT, (Name + "AsmParser").c_str()))
      reinterpret_cast<void (*)()>(Start)();
  }
  return Found && Found->hasMCAsmParser();
}

bool lory_is_defined_elsewhere(Function *F) {
  return F->isDeclarationForLinker();
}

const char *lory_intrinsic_name(unsigned Id, size_t *Length) {
  StringRef Name = Intrinsic::getBaseName(Id);
  *Length = Name.size();
  return Name.data();
}

bool lory_is_thread_dependent(Value *V) {
  return isa<Constant>(V) && cast<Constant>(V)->isThreadDependent();
}

bool lory_uses_swift_error(Instruction *I) {
  return any_of(I->operands(), [](Value *V) { return V->isSwiftError(); });
}

void lory_make_constructor(Function *F) {
  appendToGlobalCtors(*F->getParent(), F, /*Priority=*/100);
}

void lory_make_destructor(Function *F) {
  appendToGlobalDtors(*F->getParent(), F, /*Priority=*/100);
}

bool lory_same_operation(Instruction *A, Instruction *B) {
  return A->isSameOperationAs(B) && A->hasSameSubclassOptionalData(B);
}
bool lory_touches_memory(Instruction *I) { return I->mayReadOrWriteMemory(); }

bool lory_writes_memory(Instruction *I) { return I->mayWriteToMemory(); }

bool lory_is_dereferenceable(LoadInst *Load) {
  return isDereferenceableAndAlignedPointer(Load->getPointerOperand(),
                                            Load->getType(), Load->getAlign(),
                                            Load->getDataLayout());
}

// The host's analyses are stale once a region has new code, and alias scopes
// may hold for just one iteration, so this asks only types and objects.
bool lory_may_overlap(Instruction *One, Value *OnePointer, Instruction **Others,
                      Value **OtherPointers, size_t Count) {
  Function &F = *One->getFunction();
  TargetLibraryInfoImpl Known(tripleOf(*F.getParent()));
  TargetLibraryInfo Library(Known, &F);
  AssumptionCache Assumptions(F);
  BasicAAResult Objects(F.getDataLayout(), F, Library, Assumptions);
  TypeBasedAAResult Types = typeAnalysis();
  AAResults Both(Library);
  Both.addAAResult(Types);
  Both.addAAResult(Objects);
  BatchAAResults Aliases(Both);
  Aliases.enableCrossIterationMode();
  auto Cells = [](Instruction *Access, Value *Pointer) {
    return MemoryLocation::getBeforeOrAfter(Pointer, Access->getAAMetadata());
  };
  return any_of(seq(Count), [&](size_t At) {
    return Aliases.alias(Cells(One, OnePointer),
                         Cells(Others[At], OtherPointers[At])) !=
           AliasResult::NoAlias;
  });
}

bool lory_is_address_taken(Function *F) { return F->hasAddressTaken(); }

// The operands whose product an allocation's size is; -1 for none.
void lory_allocated_size(CallBase *Call, int *Operands) {
  Attribute Size = Call->getFnAttr(Attribute::AllocSize);
  if (Size.isValid()) {
    auto [First, Second] = Size.getAllocSizeArgs();
    Operands[0] = First;
    Operands[1] = Second.value_or(-1);
  }
}

void lory_make_pure(CallBase *Call) {
  Call->setDoesNotAccessMemory();
  Call->setDoesNotThrow();
  Call->addFnAttr(Attribute::WillReturn);
}

uint64_t lory_requested_alignment(Value *Pointer, Module *M) {
  if (auto *Call = dyn_cast<CallBase>(Pointer))
    if (Value *Asked = Call->getArgOperandWithAttribute(Attribute::AllocAlign))
      return isa<ConstantInt>(Asked) ? cast<ConstantInt>(Asked)->getZExtValue()
                                     : UINT64_MAX;
  return Pointer->getPointerAlignment(M->getDataLayout()).value();
}

uint64_t lory_dereferenceable_bytes(Argument *Pointer) {
  return Pointer->getDereferenceableBytes();
}

// The end of the range of an argument that starts at 0, or else 0.
int64_t lory_argument_limit(Argument *Number) {
  auto Range = Number->getRange();
  bool Fits = Range && Range->getBitWidth() <= 64 && Range->getLower().isZero();
  return Fits ? Range->getUpper().getZExtValue() : 0;
}

bool lory_is_interposable(GlobalValue *Global) {
  return Global->isInterposable();
}

bool lory_always_continues(Instruction *I) {
  return !I->mayThrow() && I->willReturn();
}

bool lory_has_call_attribute(CallBase *Call, const char *Name) {
  return Call->hasFnAttr(Attribute::getAttrKindFromName(Name));
}

// Reports each variable index with its scale, then the constant with no index.
bool lory_gep_offset(GEPOperator *Address, Module *M,
                     void (*Add)(void *, Value *, int64_t), void *Into) {
  const DataLayout &Layout = M->getDataLayout();
  unsigned Bits = Layout.getIndexTypeSizeInBits(Address->getType());
  Indices Variables;
  APInt Constant(Bits, 0);
  if (Bits > 64 || !Address->collectOffset(Layout, Bits, Variables, Constant))
    return false;
  for (auto &[Index, Scale] : Variables)
    Add(Into, Index, Scale.getSExtValue());
  Add(Into, nullptr, Constant.getSExtValue());
  return true;
}

// What all lanes of a constant vector are; anything else itself.
Value *lory_splat_value(Value *V) {
  bool IsVector = isa<Constant>(V) && V->getType()->isVectorTy();
  Value *Lane = IsVector ? cast<Constant>(V)->getSplatValue() : nullptr;
  return Lane ? Lane : V;
}

void lory_mutate_type(Value *V, Type *T) { V->mutateType(T); }

void lory_copy_flags(Instruction *To, Instruction *From) {
  To->copyIRFlags(From);
}

// Some 64-bit targets pass a C `int` extended to a whole register.
void lory_extend_ints(CallInst *Call) {
  auto Extension =
      TargetLibraryInfo::getExtAttrForI32Param(tripleOf(*Call->getModule()));
  for (Use &Argument : Call->args())
    if (Extension != Attribute::None && Argument->getType()->isIntegerTy(32))
      Call->addParamAttr(Argument.getOperandNo(), Extension);
}

void lory_drop_contraction(Instruction *I) { I->setHasAllowContract(false); }
void lory_drop_flags(Instruction *I) { I->dropPoisonGeneratingFlags(); }
void lory_drop_metadata(Instruction *I) {
  I->dropUBImplyingAttrsAndUnknownMetadata();
}

BasicBlock *lory_split_before(Instruction *I, const char *Name) {
  return I->getParent()->splitBasicBlock(I, Name);
}

BasicBlock *lory_split_predecessors(BasicBlock *Block, BasicBlock **From,
                                    size_t Count) {
  return SplitBlockPredecessors(Block, ArrayRef(From, Count), ".split");
}

void lory_rename_entrance(BasicBlock *Block, BasicBlock *Old, BasicBlock *New) {
  Block->replacePhiUsesWith(Old, New);
}

BasicBlock *lory_copy_loop(BasicBlock *Header, BasicBlock *From, Value *Holds) {
  DominatorTree Dominators(*Header->getParent());
  LoopInfo Loops(Dominators);
  Loop *Original = Loops.getLoopFor(Header);
  formLCSSARecursively(*Original, Dominators, &Loops, nullptr);
  ValueToValueMapTy Copies;
  Copies[Original->getLoopPredecessor()] = From;
  SmallVector<BasicBlock *> Blocks;
  for (BasicBlock *Block : Original->blocks()) {
    Blocks.push_back(CloneBasicBlock(Block, Copies, "", Header->getParent()));
    Copies[Block] = Blocks.back();
  }
  if (Holds)
    Copies[Holds] = ConstantInt::getTrue(Holds->getType());
  remapInstructionsInBlocks(Blocks, Copies);
  // A scope that the loop declares holds for one iteration.
  SmallVector<MDNode *> Scopes;
  identifyNoAliasScopesToClone(Blocks, Scopes);
  cloneAndAdaptNoAliasScopes(Scopes, Blocks, Header->getContext(), "copy");
  SmallVector<Loop::Edge> Exits;
  Original->getExitEdges(Exits);
  for (auto [Inside, Outside] : Exits)
    for (PHINode &Phi : Outside->phis()) {
      Value *Old = Phi.getIncomingValueForBlock(Inside);
      Value *New = Copies.lookup(Old);
      Phi.addIncoming(New ? New : Old, cast<BasicBlock>(Copies[Inside]));
    }
  return Blocks.front();
}

// `New`, at the end of `NewBlock`, is a second definition of `Old`.
void lory_merge_definitions(Instruction *Old, Value *New, BasicBlock *NewBlock,
                            bool (*Rewrites)(void *, Instruction *),
                            void *Filter) {
  SSAUpdater Updater;
  Updater.Initialize(Old->getType(), (Old->getName() + ".merge").str());
  Updater.AddAvailableValue(Old->getParent(), Old);
  Updater.AddAvailableValue(NewBlock, New);
  SmallVector<Use *> Uses;
  for (Use &U : Old->uses())
    if (Rewrites(Filter, cast<Instruction>(U.getUser())))
      Uses.push_back(&U);
  for (Use *U : Uses)
    Updater.RewriteUse(*U);
  // Debug records follow where that takes no further PHI.
  Records All;
  findValueRecords(Old, All);
  for (DbgVariableRecord *Record : All)
    if (Value *Merged = Updater.FindValueForBlock(Record->getParent()))
      Record->replaceVariableLocationOp(Old, Merged);
}

// A distinct node that is its own first operand: a loop's or a scope's
// identity.
MDNode *lory_self_node(LLVMContext *Context, Metadata **Rest, size_t Count) {
  SmallVector<Metadata *> Operands{nullptr};
  Operands.append(Rest, Rest + Count);
  MDNode *Node = MDNode::getDistinct(*Context, Operands);
  Node->replaceOperandWith(0, Node);
  return Node;
}

MDNode *lory_access_group(LLVMContext *Context) {
  return MDNode::getDistinct(*Context, {});
}

// Gives `Child` a subprogram in the file of `Parent`, if that has one.
DISubprogram *lory_inherit_subprogram(Function *Child, Function *Parent) {
  DISubprogram *Outer = Parent->getSubprogram();
  if (!Outer)
    return nullptr;
  DIBuilder Builder(*Parent->getParent(), false, Outer->getUnit());
  DISubprogram *Inner = Builder.createFunction(
      Outer->getFile(), Child->getName(), Child->getName(), Outer->getFile(),
      Outer->getLine(),
      Builder.createSubroutineType(Builder.getOrCreateTypeArray({})),
      Outer->getScopeLine(), DINode::FlagArtificial,
      DISubprogram::SPFlagDefinition | DISubprogram::SPFlagOptimized |
          DISubprogram::SPFlagLocalToUnit);
  Builder.finalizeSubprogram(Inner);
  Child->setSubprogram(Inner);
  return Inner;
}

// The file, line and column of `Where`, inside `Scope`.
DILocation *lory_relocate(DILocation *Where, DISubprogram *Scope) {
  LLVMContext &Context = Scope->getContext();
  if (!Where)
    return DILocation::get(Context, 0, 0, Scope);
  DILocalScope *Inner = Scope;
  if (Where->getFile() != Scope->getFile())
    Inner = DILexicalBlockFile::get(Context, Scope, Where->getFile(), 0);
  return DILocation::get(Context, Where->getLine(), Where->getColumn(), Inner);
}

void lory_demangle(const char *Symbol, Collect Add, void *Into) {
  std::string Text;
  bool IsMangled = nonMicrosoftDemangle(Symbol, Text, true, false);
  Add(Into, IsMangled ? Text.c_str() : Symbol);
}

struct Binding {
  DIVariable *Variable;
  uint64_t OffsetBits;
  int64_t StartBytes;
  bool IsPart, IsAddress, IsComputed;
};

void lory_debug_bindings(Value *V, void (*Add)(void *, const Binding *),
                         void *Into) {
  auto Report = [&](DIVariable *Variable, DIExpression *How, bool IsAddress) {
    auto Part = How->getFragmentInfo();
    int64_t Start;
    Binding Found{Variable,
                  Part ? Part->OffsetInBits : 0,
                  How->extractIfOffset(Start) ? Start : 0,
                  Part.has_value(),
                  IsAddress,
                  How->isComplex()};
    Add(Into, &Found);
  };
  SmallVector<DIGlobalVariableExpression *> Globals;
  SmallVector<DbgVariableRecord *> Locals;
  if (auto *Global = dyn_cast<GlobalVariable>(V))
    Global->getDebugInfo(Globals);
  else if (isa<Instruction, Argument>(V))
    findRecords(V, Locals);
  for (auto *Global : Globals)
    Report(Global->getVariable(), Global->getExpression(), true);
  for (auto *Local : Locals)
    if (!Local->hasArgList())
      Report(Local->getVariable(), Local->getExpression(),
             Local->isDbgDeclare() || Local->getExpression()->isDeref() ||
                 (Local->isDbgAssign() && Local->getAddress() == V));
}

void lory_debug_name(DINode *Node, Collect Add, void *Into) {
  if (auto *Variable = dyn_cast<DIVariable>(Node))
    Add(Into, Variable->getName().str().c_str());
  else if (auto *Scope = dyn_cast<DIScope>(Node))
    Add(Into, Scope->getName().str().c_str());
}

DIType *lory_debug_type(DINode *Node) {
  if (auto *Variable = dyn_cast<DIVariable>(Node))
    return Variable->getType();
  auto *Derived = dyn_cast<DIDerivedType>(Node);
  return Derived ? Derived->getBaseType() : nullptr;
}

void lory_debug_elements(DINode *Node, void (*Add)(void *, DINode *const *),
                         void *Into) {
  if (auto *Composite = dyn_cast<DICompositeType>(Node))
    for (DINode *Element : Composite->getElements())
      if (Element)
        Add(Into, &Element);
}

DISubprogram *lory_debug_function(DIScope *Scope) {
  auto *Local = dyn_cast_or_null<DILocalScope>(Scope);
  return Local ? Local->getSubprogram() : nullptr;
}

void lory_drop_references(Instruction *I) { I->dropAllReferences(); }

void lory_features(Function *F, Collect Add, void *Into) {
  auto Platform = targetName(*F->getParent());
  std::string Error;
  const Target *Found = TargetRegistry::lookupTarget(Platform, Error);
  auto Make = [&](StringRef Name) {
    return std::unique_ptr<MCSubtargetInfo>(
        Found ? Found->createMCSubtargetInfo(Platform, Name, "") : nullptr);
  };
  auto Processor = Make("");
  if (!Processor)
    return;
  // LLVM would warn of each name that it does not know, as the host has.
  StringRef Name = F->getFnAttribute("target-cpu").getValueAsString();
  if (Processor->isCPUStringValid(Name))
    Processor = Make(Name);
  StringRef Named = F->getFnAttribute("target-features").getValueAsString();
  for (StringRef Flag : split(Named, ','))
    if (!Flag.empty() &&
        is_contained(map_range(Processor->getAllProcessorFeatures(),
                               [](auto &It) { return StringRef(It.Key); }),
                     Flag.drop_front()))
      Processor->ApplyFeatureFlag(Flag);
  for (const auto &Feature : Processor->getEnabledProcessorFeatures())
    Add(Into, Feature.Key);
}

bool lory_verify(Function *F, Collect Add, void *Into) {
  std::string Text;
  raw_string_ostream Stream(Text);
  bool Broken = verifyFunction(*F, &Stream);
  Add(Into, Text.c_str());
  return !Broken;
}
}
