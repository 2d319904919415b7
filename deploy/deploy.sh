#!/usr/bin/env bash
# Installs a package from `npm pack` as a new release, switches to it, and goes back if it is not healthy.
# Usage: deploy.sh tickhall-VERSION.tgz | deploy.sh --rollback
set -euo pipefail

root=${TICKHALL_ROOT:-/opt/tickhall}
restart=${TICKHALL_RESTART:-systemctl restart tickhall}
health_url=${TICKHALL_HEALTH_URL:-http://127.0.0.1:2567/healthz}
patience=${TICKHALL_HEALTH_SECONDS:-30}
releases_kept=5

point() {
  ln -sfn "$2" "$root/$1.next"
  mv -Tf "$root/$1.next" "$root/$1"
}

run_release() {
  point current "$1"
  bash -c "$restart" || return 1
  local deadline=$((SECONDS + patience))
  until curl --silent --fail --max-time 2 --output /dev/null "$health_url"; do
    ((SECONDS < deadline)) || return 1
    sleep 0.3
  done
}

running=$(readlink "$root/current" || true)
case ${1:-} in
  --rollback)
    release=$(readlink "$root/previous") || { echo "There is no earlier release." >&2; exit 1; }
    ;;
  *.tgz)
    package=$(realpath -e "$1")
    mkdir -p "$root/releases"
    release=$(mktemp -d "$root/releases/$(date -u +%Y%m%dT%H%M%SZ)-XXXX")
    chmod 755 "$release"
    npm install --prefix "$release" --omit=dev --ignore-scripts --prefer-offline --loglevel error "$package" || { rm -rf "$release"; exit 1; }
    ;;
  *)
    echo "Usage: $0 tickhall-VERSION.tgz | $0 --rollback" >&2
    exit 2
    ;;
esac

if ! run_release "$release"; then
  echo "$release did not become healthy." >&2
  if [[ -n $running ]] && run_release "$running"; then
    echo "Rolled back to $running." >&2
  else
    echo "No healthy release is running. See docs/runbook.md." >&2
  fi
  exit 1
fi

[[ -z $running ]] || point previous "$running"
find "$root/releases" -mindepth 1 -maxdepth 1 ! -path "$release" ! -path "$running" | sort | head -n "-$((releases_kept - 2))" | xargs -r -d '\n' rm -rf
echo "Running $release."
