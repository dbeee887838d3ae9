# [LORY_OPTIONS=...] [EMULATOR=...] [ONLY_ORIGINAL=1] compare.sh TEMPORARY PLUGIN COMPILER ARGUMENT...
# Builds a program with and without Lory, and fails unless both write the same standard output. It also
# fails if no new code runs, or with ONLY_ORIGINAL, if any does.
# Prints the standard error of the one with Lory: its markers, and a line for each entry to new code.
set -eu
out=$1 plugin=$2
shift 2
"$@" -o "$out.plain"
LORY_OPTIONS="-lory-check -lory-trace ${LORY_OPTIONS-}" "$@" -fpass-plugin="$plugin" -Rpass=lory -Rpass-missed=lory -o "$out.lory"
${EMULATOR-} "$out.plain" >"$out.expected" 2>/dev/null
status=0
${EMULATOR-} "$out.lory" 2>"$out.stderr" >"$out.actual" || status=$?
cat "$out.stderr"
test $status = 0
test -s "$out.expected"
diff "$out.expected" "$out.actual" >&2
if grep -Eq '^lory: (ran|spoiled)' "$out.stderr"; then test -z "${ONLY_ORIGINAL-}"; else test -n "${ONLY_ORIGINAL-}"; fi
