#!/usr/bin/env bash
# Usage: scripts/test.sh
#
# Runs everything: the Rust tests and doc tests, the samples, the samples again on each
# problem's bundle, and a short seeded stress run of each problem that has a generator.
# JUDGE_RUSTC names the compiler for the bundles (default: rustc).

# shellcheck source=scripts/lib/common.sh
. "$(dirname "$0")/lib/common.sh"

case ${1-} in
  '') ;;
  -h | --help) usage ;;
  *) die "unknown argument '$1'; see --help" ;;
esac

set -e
bundles=$(mktemp -d)
trap 'rm -rf "$bundles"' EXIT

cargo test --manifest-path "$root/Cargo.toml" --workspace --no-fail-fast
# These runs are about answers, so a busy machine must not fail them.
"$root/scripts/samples.sh" --time-limit 30
"$root/scripts/bundle.sh" --all --test --time-limit 30 -o "$bundles"
for name in $(all_problems); do
  if [ -f "$problems/$name/examples/$name-gen.rs" ]; then
    "$root/scripts/stress.sh" "$name" --seed 1 --count 40 --time-limit 30
  fi
done
echo "all tests passed"
