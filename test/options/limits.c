// Past a limit, the remark names its option. The loops inside are still tried.
// RUN: env LORY_OPTIONS=-lory-max-depth=2 %lory -O3 -c %s -o /dev/null 2>&1 | FileCheck %s -check-prefix=DEPTH
// RUN: env LORY_OPTIONS=-lory-max-instructions=3 %lory -O3 -c %s -o /dev/null 2>&1 | FileCheck %s -DLIMIT=3 -DWHAT=instructions
// RUN: env LORY_OPTIONS=-lory-max-statements=0 %lory -O3 -c %s -o /dev/null 2>&1 | FileCheck %s -DLIMIT=0 -DWHAT=statements
// RUN: env LORY_OPTIONS=-lory-max-parameters=0 %lory -O3 -c %s -o /dev/null 2>&1 | FileCheck %s -DLIMIT=0 -DWHAT=parameters

// DEPTH: optimized: {{.*}}only its inner loops, since too large: more than 2 loops deep (see -lory-max-depth)
// CHECK: left alone: too large: more than [[LIMIT]] [[WHAT]] (see -lory-max-[[WHAT]])

#include "product.h"
