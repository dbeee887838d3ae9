# [LORY_OPTIONS=...] [EMULATOR=...] compare.sh TEMPORARY PLUGIN COMPILER ARGUMENT...
# Builds a program with and without Lory, and fails unless both write the same standard output.
# Prints the standard error of the one with Lory: its markers, and a line for each entry to new code.
set -eu
out=$1 plugin=$2
shift 2
"$@" -o "$out.plain"
LORY_OPTIONS="-lory-trace ${LORY_OPTIONS-}" "$@" -fpass-plugin="$plugin" -Rpass=lory -Rpass-missed=lory -o "$out.lory"
${EMULATOR-} "$out.plain" >"$out.expected" 2>/dev/null
${EMULATOR-} "$out.lory" 2>&1 >"$out.actual"
test -s "$out.expected"
diff "$out.expected" "$out.actual" >&2
