#!/bin/sh
# Spreads one night of `run --solutions`, `grade` or `verify` over a Slurm cluster:
#
#   sbatch nightsolve.sbatch run /srv/archive --solutions -o /srv/reports --fail-on changed --quiet
#
# It submits an array of shards, and a job that publishes once they have ended, however they did.
# Every node needs the same nightsolve, compilers, inputs and output folder. See docs/nightly.md.
#
#SBATCH --job-name=nightsolve
#SBATCH --cpus-per-task=4
#SBATCH --time=8:00:00
#SBATCH --output=nightsolve-%j.out
set -eu

: "${NIGHTSOLVE:=/opt/nightsolve/bin/nightsolve}"
: "${NIGHTSOLVE_SHARDS:=8}"

if [ -z "${NIGHTSOLVE_STEP:-}" ]; then
  cpus=${SLURM_CPUS_PER_TASK:+--cpus-per-task=$SLURM_CPUS_PER_TASK}
  shards=$(NIGHTSOLVE_STEP=shard sbatch --parsable $cpus --array="1-$NIGHTSOLVE_SHARDS" "$0" "$@")
  NIGHTSOLVE_STEP=publish exec sbatch $cpus --dependency="afterany:${shards%%;*}" --mail-type=FAIL "$0" "$@"
fi

# Not every cluster hides the cores that belong to other jobs.
export NIGHTSOLVE_JAVA_OPTS="-XX:ActiveProcessorCount=$SLURM_CPUS_PER_TASK ${NIGHTSOLVE_JAVA_OPTS:-}"

if [ "$NIGHTSOLVE_STEP" = shard ]; then
  exec "$NIGHTSOLVE" "$@" --incremental --shard "$SLURM_ARRAY_TASK_ID/$NIGHTSOLVE_SHARDS"
fi
exec "$NIGHTSOLVE" "$@" --incremental
