#!/usr/bin/env bash
# usage: sudo scripts/fresh-debian.sh FOLDER
# Makes a minimal Debian 12 in FOLDER, clones the committed work into it, and runs the README's two
# commands there, to find install steps that the scripts lack.
set -euo pipefail
root=$(realpath "${1:?usage: scripts/fresh-debian.sh FOLDER}")
cd "$(dirname "$0")/.."

scripts/setup.sh fresh
[[ -x $root/usr/bin/apt-get ]] || debootstrap --variant=minbase bookworm "$root"
cp /etc/hosts /etc/resolv.conf "$root/etc/"
rm -rf "$root/ecbench"
git clone --quiet "file://$PWD" "$root/ecbench"

# The mounts live in a namespace of their own, and go when it does.
# shellcheck disable=SC2016
unshare --mount bash -ec '
  mount -t proc proc "$0/proc"
  mount --rbind /dev "$0/dev"
  exec chroot "$0" env -i PATH=/usr/sbin:/usr/bin HOME=/root bash -ec "
    cd /ecbench
    scripts/run.sh configs/quickstart.yaml
    scripts/test.sh"' "$root"
