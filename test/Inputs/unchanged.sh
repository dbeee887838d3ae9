# unchanged.sh TEMPORARY PLUGIN SOURCE [OPTION...]
# Fails unless the `lory` pass leaves SOURCE's IR exactly as it was. Prints the remarks.
set -eu
out=$1 plugin=$2 source=$3
shift 3
case $source in
*.c) sh "$(dirname "$0")/ssa.sh" "$source" -g >"$out.ll" ;;
*) cp "$source" "$out.ll" ;;
esac
opt -S "$out.ll" -o "$out.before"
opt -load-pass-plugin="$plugin" -passes=lory -polly-process-unprofitable -pass-remarks=lory \
  -pass-remarks-missed=lory "$@" -S "$out.ll" -o "$out.after" 2>&1
diff "$out.before" "$out.after" >&2
