# ssa.sh SOURCE [FLAG...]
# Prints C as IR whose loops are rotated and otherwise as written, with clang's names.
set -eu
clang -O2 -Xclang -disable-llvm-passes -fno-discard-value-names -S -emit-llvm -o - "$@" |
  opt -S -passes='sroa,simplifycfg,loop(loop-rotate),instsimplify,simplifycfg'
