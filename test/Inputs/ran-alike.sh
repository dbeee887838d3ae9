# ran-alike.sh TEMPORARY PROGRAM...
# For builds of examples/ with -lory-trace. Fails unless each program enters Lory's code once, and
# prints what the example prints without Lory.
set -eu
out=$1
shift
examples=$(dirname "$0")/../../examples
clang -O2 "$examples/main.c" "$examples/product.c" -o "$out.plain"
"$out.plain" 150 >"$out.expected"
for program; do
  "$program" 150 >"$out.actual" 2>"$out.trace"
  diff "$out.expected" "$out.actual"
  test "$(grep -c '^lory: ran' "$out.trace")" = 1
done
