#!/usr/bin/env bash
# usage: scripts/setup.sh GROUP...
# Installs what is missing from these groups of packages.txt. Without apt, or without the right to
# install, it names the packages, and fails unless all of them are optional.
set -euo pipefail
exec >&2

has_apt() { command -v apt-get >/dev/null && command -v dpkg-query >/dev/null; }

is_present() {
  local package=$1 sign=$2
  if has_apt; then
    [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed* ]]
  elif [[ $sign == *.h* ]]; then
    echo "#include <$sign>" | "${CXX:-c++}" -std=c++20 -E -x c++ - >/dev/null 2>&1
  else
    [[ $sign == - ]] || command -v "$sign" >/dev/null
  fi
}

as_root() {
  if ((EUID == 0)); then "$@"; else sudo "$@"; fi
}

install() {
  has_apt || return 1
  ((EUID == 0)) || command -v sudo >/dev/null || return 1
  echo "Installing them with apt-get."
  # One unreachable source fails the update, although the packages may be in the others.
  as_root apt-get update -qq || true
  as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends \
    -o DPkg::Lock::Timeout=300 "$@" >/dev/null
}

needed=() optional=()
while read -r group package sign purpose; do
  [[ " $* " == *" $group "* ]] || continue
  is_present "$package" "$sign" && continue
  ((${#needed[@]} + ${#optional[@]})) || echo "These packages are missing (by Debian's names):"
  printf '  %-20s %s\n' "$package" "$purpose"
  if [[ $group == optional ]]; then optional+=("$package"); else needed+=("$package"); fi
done <"$(dirname "$0")/packages.txt"

if ((${#needed[@]})) && ! install "${needed[@]}"; then
  echo "Cannot install them here. Please install: ${needed[*]}"
  exit 2
fi
if ((${#optional[@]})) && ! install "${optional[@]}"; then
  echo "Going on without: ${optional[*]}"
fi
