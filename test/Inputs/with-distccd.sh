# with-distccd.sh COMMAND...
# Runs a command for which distcc has one server, on loopback, that runs only clang-22 and sees none
# of the command's options in its environment. Leaves distccd.log in the current folder.
set -eu
port=$(python3 -c 'import socket; s = socket.socket(); s.bind(("127.0.0.1", 0)); print(s.getsockname()[1])')
# Started by root, the server becomes a user who may not be able to read the checkout.
public=$(mktemp -d /tmp/lory-distcc.XXXXXX)
chmod 755 "$public"
(umask 022 && lory install "$public" && command -v clang-22 >"$public/compilers")
env -u LORY_OPTIONS TMPDIR=/tmp DISTCC_CMDLIST="$public/compilers" distccd --daemon --no-detach --jobs 1 \
  --listen 127.0.0.1 --allow 127.0.0.1 --port "$port" --log-stderr --log-level info 2>distccd.log &
server=$!
trap 'kill $server; wait $server || true; rm -rf "$public"' EXIT
until grep -q listening distccd.log; do
  kill -0 $server
  sleep 0.1
done
PATH=$public/bin:$PATH DISTCC_DIR=$PWD DISTCC_HOSTS=127.0.0.1:$port DISTCC_FALLBACK=0 "$@"
# The server logs a job only after it has answered.
until grep -q COMPILE_ distccd.log; do
  kill -0 $server
  sleep 0.1
done
