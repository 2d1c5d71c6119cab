#!/usr/bin/env bash
# usage: scripts/cluster/with-slurm.sh COMMAND...
# Starts a Slurm cluster of one node, runs the command, and stops the cluster. It needs root and the
# `slurm` group of packages.txt. The cluster has its own network namespace, with loopback alone, and
# keeps its configuration, key and state in a temporary folder.
set -euo pipefail
if [[ -z ${ECBENCH_SLURM_NAMESPACE:-} ]]; then
  ECBENCH_SLURM_NAMESPACE=1 exec unshare --net --uts "$0" "$@"
fi
hostname localhost
ip link set lo up
# Slurm resolves names with AI_ADDRCONFIG, for which 127.0.0.1 does not count as an address.
ip address add 127.0.0.2/8 dev lo

state=$(mktemp -d)
daemons=()
stop() {
  if ((${#daemons[@]})); then kill "${daemons[@]}" 2>/dev/null || true; fi
  wait
  rm -rf "$state"
}
trap stop EXIT

# usage: await COMMAND...
await() {
  for _ in $(seq 150); do
    if "$@"; then return; fi
    sleep 0.2
  done
  echo "The cluster did not start." >&2
  tail "$state"/*.log >&2
  return 1
}
node_is_idle() { [[ $(sinfo --noheader --format %T 2>/dev/null) == idle ]]; }

chmod 755 "$state"
mkdir "$state/controller" "$state/node"
export SLURM_CONF=$state/slurm.conf
cat >"$SLURM_CONF" <<EOF
ClusterName=ecbench
SlurmctldHost=localhost(127.0.0.1)
SlurmUser=root
AuthInfo=socket=$state/munge.socket
StateSaveLocation=$state/controller
SlurmdSpoolDir=$state/node
SlurmctldPidFile=$state/controller.pid
SlurmdPidFile=$state/node.pid
ProctrackType=proctrack/linuxproc
TaskPlugin=task/none
MpiDefault=none
MailProg=/bin/true
SchedulerParameters=batch_sched_delay=0,sched_interval=1
NodeName=localhost NodeAddr=127.0.0.1 CPUs=1
PartitionName=test Nodes=localhost Default=YES
EOF
# No cgroup is used, and only this version's plug-in loads without systemd.
echo CgroupPlugin=cgroup/v1 >"$state/cgroup.conf"

mungekey --create --keyfile "$state/munge.key"
munged --foreground --key-file "$state/munge.key" --socket "$state/munge.socket" \
  --pid-file "$state/munge.pid" --seed-file "$state/munge.seed" >"$state/munge.log" 2>&1 &
daemons+=($!)
await test -S "$state/munge.socket"
slurmctld -D >"$state/controller.log" 2>&1 &
daemons+=($!)
slurmd -D >"$state/node.log" 2>&1 &
daemons+=($!)
await node_is_idle

"$@"
