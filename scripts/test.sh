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
"$root/scripts/samples.sh"
"$root/scripts/bundle.sh" --all --test -o "$bundles"
for name in $(all_problems); do
  if [ -f "$problems/$name/examples/$name-gen.rs" ]; then
    "$root/scripts/stress.sh" "$name" --seed 1 --count 40
  fi
done
echo "all tests passed"
