#!/usr/bin/env bash
# Usage: scripts/samples.sh [--samples DIR] [--bin PATH] [--time-limit SECONDS] [NAME…]
#
# Builds the named problems (default: all) and judges each on every DIR/NAME/*.in
# against the .out or .ans beside it.
#
#   --samples DIR         where the cases are (default: the workspace's samples)
#   --bin PATH            judge this executable on one NAME, and build nothing
#   --time-limit SECONDS  instead of the limit in the problem's manifest
#
# Exits with 0 if every case passed, 1 if one failed, 2 if something could not be judged.

# shellcheck source=scripts/lib/common.sh
. "$(dirname "$0")/lib/common.sh"

samples=$root/samples bin='' seconds='' names=()
while [ $# -gt 0 ]; do
  case $1 in
    -h | --help) usage ;;
    --*=*) set -- "$1" "${1%%=*}" "${1#*=}" "${@:2}" ;;
    --samples) need_value "$@" && samples=$2 && shift ;;
    --bin) need_value "$@" && bin=$2 && shift ;;
    --time-limit) need_seconds "$1" "${2-}" && seconds=$2 && shift ;;
    -*) die "unknown option '$1'; see --help" ;;
    *) names+=("$1") ;;
  esac
  shift
done
[ -d "$samples" ] || die "there is no samples folder '$samples'"
samples=$(cd "$samples" && pwd) || exit 2

if [ -n "$bin" ]; then
  [ ${#names[@]} -eq 1 ] || die "--bin needs exactly one NAME"
  need_bin
  is_problem "${names[0]}" || [ -d "$samples/${names[0]:-?}" ] || die "unknown problem '${names[0]}'"
else
  if [ ${#names[@]} -eq 0 ]; then
    while read -r name; do names+=("$name"); done < <(all_problems)
  fi
  for name in "${names[@]}"; do
    need_problem "$name"
  done
  build "${names[@]/#/--package=}"
fi

# shellcheck source=scripts/lib/judge.sh
. "$root/scripts/lib/judge.sh"

passed=0 failed=0 unjudged=0

cannot_judge() {
  complain "$@"
  unjudged=$((unjudged + 1))
}

# judge_case EXECUTABLE LABEL INPUT
judge_case() {
  local stem=${3%.in} expected
  if [ -f "$stem.out" ]; then expected=$stem.out; else expected=$stem.ans; fi
  if [ ! -r "$3" ]; then
    cannot_judge "cannot read $3"
  elif [ ! -f "$expected" ] || [ ! -r "$expected" ]; then
    cannot_judge "$3 has no readable .out or .ans beside it"
  elif [ -f "$stem.out" ] && [ -f "$stem.ans" ] && ! cmp -s "$stem.out" "$stem.ans"; then
    cannot_judge "$stem.out and $stem.ans differ; keep the expected one"
  else
    judge "$1" "$3" "$expected"
    print_verdict "$2"
    case $verdict in
      AC) passed=$((passed + 1)) ;;
      FAIL) cannot_judge "$2: $detail" ;;
      *) failed=$((failed + 1)) ;;
    esac
    [ "$verdict" = AC ] || explain "$3" "$expected"
  fi
}

# Prints the names of the cases in a folder in natural order, each ended by a NUL.
list_cases() {
  local input
  for input in "$1"/*.in; do
    if [ -f "$input" ] || [ -L "$input" ]; then
      input=${input##*/}
      printf '%s\0' "${input%.in}"
    fi
  done | LC_ALL=C sort -zV
}

for name in "${names[@]}"; do
  if ! executable=${bin:-$(built "$name")}; then
    cannot_judge "$name did not build"
    continue
  fi
  set_up_judge "$name" "$samples/$name" "$seconds"
  list_cases "$samples/$name" >"$tmp/cases"
  for stray in "$samples/$name"/*.{out,ans}; do
    [ ! -f "$stray" ] || [ -e "${stray%.*}.in" ] || echo "warning: $stray has no .in beside it" >&2
  done
  [ -s "$tmp/cases" ] || cannot_judge "$name has no cases: put 1.in and 1.out in $samples/$name"
  while IFS= read -r -d '' case; do
    judge_case "$executable" "$name/$case" "$samples/$name/$case.in" </dev/null
  done <"$tmp/cases"
done

if [ "$unjudged" -gt 0 ]; then
  echo "$passed passed, $failed failed, $unjudged not judged"
  exit 2
fi
echo "$passed passed, $failed failed"
[ "$failed" -eq 0 ]
