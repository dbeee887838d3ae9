// The plugin frees what it takes from isl and LLVM, also when it gives up halfway.
// RUN: %ssa > %t.ll
// DEFINE: %{opt} = env LORY_OPTIONS= valgrind --quiet --error-exitcode=1 --leak-check=full \
// DEFINE:   opt -load-pass-plugin=%plugin -passes=lory -pass-remarks=lory \
// DEFINE:   -pass-remarks-missed=lory -disable-output %t.ll
// RUN: %{opt} -polly-parallel 2>&1 | FileCheck %s -check-prefix=DONE
// RUN: %{opt} -lory-isl-budget=3000 2>&1 | FileCheck %s -check-prefix=SPENT

// DONE: loop nest in 'product' optimized
// SPENT: loop nest in 'product' left alone: {{.*}}-lory-isl-budget

#include "product.h"
