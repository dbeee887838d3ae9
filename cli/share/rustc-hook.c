// Preloaded into rustc, this adds Lory's passes to each pipeline that it
// builds. rustc's own flag for a plugin is unstable, and whatever unlocks that
// flag also changes how a crate compiles.

#define _GNU_SOURCE
#include <dlfcn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// llvm::PassBuilder::registerModuleAnalyses, which comes ahead of any pipeline.
#define HOOKED                                                                 \
  "_ZN4llvm11PassBuilder22registerModuleAnalysesERNS_15AnalysisManagerINS_"    \
  "6ModuleEJEEE"

struct plugin {
  unsigned api_version;
  const char *name, *version;
  void (*register_passes)(void *builder);
  void *before_code_generation;
};

void hook(void *builder, void *analyses) __asm__(HOOKED);

// Proxies and further wrappers hand the hook on. The first process that has
// LLVM is rustc, whose linker and macros must not get it.
__attribute__((constructor)) static void keep_from_children(void) {
  char *list = getenv("LD_PRELOAD");
  Dl_info own;
  if (!list || !dlsym(RTLD_NEXT, HOOKED) || !dladdr(keep_from_children, &own))
    return;
  const char *name = basename(own.dli_fname);
  while ((list = strstr(list, name)))
    memset(list, ' ', strlen(name));
}

void hook(void *builder, void *analyses) {
  void (*original)(void *, void *) = dlsym(RTLD_NEXT, HOOKED);
  original(builder, analyses);
  void *library = dlopen(getenv("LORY_PLUGIN"), RTLD_LAZY);
  struct plugin (*describe)(void) =
      library ? dlsym(library, "llvmGetPassPluginInfo") : NULL;
  if (!describe) {
    fprintf(stderr, "lory: %s\n", dlerror());
    _Exit(1);
  }
  describe().register_passes(builder);
}
