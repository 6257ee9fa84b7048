# shellcheck shell=bash
# Running one program under limits, and leaving nothing of it behind.

tmp=$(mktemp -d) || die "cannot make a temporary folder"
groups=
output_cap_kb=262144

kill_groups() {
  local group
  for group in "$@"; do kill -KILL -- "-$group"; done
} 2>/dev/null

clean_up() {
  # shellcheck disable=SC2046,SC2086 # both are lists of process ids
  kill_groups $groups $(jobs -p)
  wait
  rm -rf "$tmp"
} 2>/dev/null

trap clean_up EXIT
trap 'exit 129' HUP
trap 'exit 130' INT
trap 'exit 143' TERM

# The system's `time` gives peak memory: GNU's in kilobytes, BSD's in bytes.
meter=(env)
if system_time=$(type -P time); then
  if "$system_time" -f %M -o "$tmp/memory" true 2>/dev/null; then
    meter=("$system_time" -f 'peak %M' -o "$tmp/memory")
  elif "$system_time" -l -o "$tmp/memory" true 2>/dev/null; then
    meter=("$system_time" -l -o "$tmp/memory")
  fi
fi

# run_limited MILLISECONDS INPUT STEM COMMAND…
# Writes STEM.out and STEM.err. Sets `status`, `ms`, and `kb` (empty if unknown).
# shellcheck disable=SC2034 # the callers read them
run_limited() {
  local seconds input=$2 stem=$3 program watchdog first rest TIMEFORMAT=%3R
  printf -v seconds '%d.%03d' $(($1 / 1000)) $(($1 % 1000))
  shift 3
  : >"$tmp/memory"
  { time {
    # Job control gives each of the two a process group. It is on only for the launch,
    # so that Ctrl-C still reaches this script.
    set -m
    (
      ulimit -c 0
      ulimit -f "$output_cap_kb"
      ulimit -s 262144 || ulimit -s "$(ulimit -Hs)"
      exec "${meter[@]}" "$@" <"$input" >"$stem.out" 2>"$stem.err"
    ) &
    program=$!
    (
      sleep "$seconds"
      kill_groups "$program"
    ) >/dev/null &
    watchdog=$!
    set +m
    groups="$program $watchdog"
    wait "$program"
    status=$?
    kill_groups "$program" "$watchdog"
    wait "$watchdog"
    groups=
  } 2>/dev/null; } 2>"$tmp/time"
  while read -r first; do ms=${first//[!0-9]/}; done <"$tmp/time"
  ms=$((10#$ms))
  kb=
  while read -r first rest; do
    case "$first $rest" in
      peak\ *) kb=$rest ;;
      *' maximum resident set size') kb=$((first / 1024)) ;;
    esac
  done <"$tmp/memory"
}

# Says how a program with this exit status ended.
ending() {
  local signal
  if [ "$1" -gt 128 ] && signal=$(kill -l "$1" 2>/dev/null); then
    echo "was killed by SIG$signal"
  else
    echo "exited with $1"
  fi
}
