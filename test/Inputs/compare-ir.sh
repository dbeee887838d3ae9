# compare-ir.sh TEMPORARY PLUGIN SOURCE OPTION...
# Links SOURCE's `kernel` to main.c, as it is and after opt with these options, and fails unless both
# write the same standard output. Threaded code runs on both OpenMP runtimes. Prints the trace.
set -eu
out=$1 plugin=$2 source=$3 inputs=$(dirname "$0")
shift 3
case $source in
*.c) sh "$inputs/ssa.sh" "$source" >"$out.ll" ;;
*) cp "$source" "$out.ll" ;;
esac
case $* in
*-polly-parallel*) runtimes="-lgomp -fopenmp=libomp" ;;
*) runtimes=-lc ;;
esac
opt -load-pass-plugin="$plugin" -polly-process-unprofitable -lory-trace "$@" "$out.ll" -o "$out.bc"
clang -c "$inputs/main.c" -o "$out.main.o"
clang -Wno-override-module "$out.main.o" "$out.ll" -o "$out.plain"
"$out.plain" >"$out.expected"
for runtime in $runtimes; do
  clang -Wno-override-module "$out.main.o" "$out.bc" "$runtime" -o "$out.lory"
  "$out.lory" 2>&1 >"$out.actual"
  diff "$out.expected" "$out.actual" >&2
done
