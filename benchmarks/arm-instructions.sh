#!/usr/bin/env bash
# Counts the Arm instructions that each kernel executes for a d100, under qemu-user.
set -euo pipefail
cd "$(dirname "$0")"
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
GOARCH=arm64 go test -c -o "$scratch/bench" .
one_at_a_time=-one-insn-per-tb
qemu-aarch64 -h | grep -q -- "$one_at_a_time" || one_at_a_time=-singlestep
rows=50
for kernel in portable neon; do
  qemu-aarch64 "$one_at_a_time" -d nochain,exec -D /dev/stdout "$scratch/bench" -test.run '^$' -test.bench "LoopDice/$kernel" -test.benchtime "${rows}x" |
    awk -v name="$kernel" -v dice=$((rows * 4096)) '/sim\/kernel\.(roll|fill)/ { n++ } END { printf "%s: %.2f instructions a die\n", name, n / dice }'
done
