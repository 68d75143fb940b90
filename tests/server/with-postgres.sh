#!/usr/bin/env bash
# Runs a command with HEXFIELD_TEST_DATABASE naming a throw-away PostgreSQL on loopback, which is removed afterwards.
set -euo pipefail

initdb=$(command -v initdb || ls /usr/lib/postgresql/*/bin/initdb 2>/dev/null | tail -1 || true)
[ -n "$initdb" ] || { echo "PostgreSQL is not installed." >&2; exit 1; }
folder=$(mktemp -d /tmp/hexfield-postgres-XXXXXX)
password=$(node -p 'crypto.randomUUID()')
port=$(node -e 'const it = net.createServer().listen(0, "127.0.0.1", () => (console.log(`${it.address().port}`), it.close()))')
echo "$password" >"$folder/password"

# PostgreSQL will not run as root.
owner=()
if [ "$(id -u)" = 0 ]; then
  chown -R postgres "$folder"
  owner=(runuser -u postgres --)
fi
postgres() { (cd "$folder" && ${owner[@]+"${owner[@]}"} "$(dirname "$initdb")/$1" -D data "${@:2}" >/dev/null </dev/null); }

trap 'postgres pg_ctl stop -m immediate || true; rm -rf "$folder"' EXIT
postgres initdb -U hexfield -A scram-sha-256 --pwfile=password -E UTF8 --no-locale --no-sync
postgres pg_ctl start -w -l log -o "-h 127.0.0.1 -p $port -k $folder"
HEXFIELD_TEST_DATABASE="postgres://hexfield:$password@127.0.0.1:$port/postgres" "$@"
