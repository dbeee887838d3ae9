# [LORY_OPTIONS=...] compare-rust.sh TEMPORARY PLUGIN SOURCE
# What compare.sh does, with rustc.
set -eu
out=$1 plugin=$2 source=$3
"$RUSTC" --edition=2021 -O "$source" -o "$out.plain"
LORY_OPTIONS="-lory-check -lory-trace ${LORY_OPTIONS-}" RUSTC_BOOTSTRAP=1 \
  "$RUSTC" --edition=2021 -O -Zllvm-plugins="$plugin" "$source" -o "$out.lory"
"$out.plain" >"$out.expected" 2>/dev/null
"$out.lory" 2>&1 >"$out.actual"
test -s "$out.expected"
diff "$out.expected" "$out.actual" >&2
