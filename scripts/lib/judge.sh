# shellcheck shell=bash
# Judging one case: the limits, the comparison, the verdict and the report.

# shellcheck source=scripts/lib/run.sh
. "$root/scripts/lib/run.sh"

# For the programs that are not on trial: checkers, generators and brute forces.
helper_ms=10000

red='' green='' plain=''
if [ -t 1 ] && [ -z "${NO_COLOR-}" ] && [ "${TERM-}" != dumb ]; then
  red=$'\033[1;31m' green=$'\033[1;32m' plain=$'\033[0m'
fi

# set_up_judge NAME SAMPLES_FOLDER [SECONDS]: sets the limits and the checker.
set_up_judge() {
  local seconds=${3:-$(fact "$1" time-limit)}
  need_seconds "the time limit of $1" "${seconds:-2}"
  limit_ms=$milliseconds
  limit_mb=$(fact "$1" memory-limit)
  [ -z "$limit_mb" ] || need_count "the memory limit of $1" "$limit_mb"
  checker=
  if [ -f "$2/check" ]; then
    checker=$2/check
    [ -x "$checker" ] || die "$checker is not executable; run chmod +x on it"
  fi
}

# Prints a file without its BOM, its CRs, its trailing spaces and its trailing blank lines.
# A lone CR ends a line: deleting it would let "1 CR 2" pass for "12".
normal_form() {
  LC_ALL=C tr '\000' '\001' <"$1" | LC_ALL=C awk '
    NR == 1 { sub(/^\357\273\277/, "") }
    { sub(/[ \t\r]+$/, ""); gsub(/[ \t]*\r/, "\n") }
    $0 == "" { blanks++; next }
    { for (; blanks > 0; blanks--) print ""; print }'
}

# compare INPUT EXPECTED: sets `verdict` and `detail` from the output of the last run.
compare() {
  local status ms kb
  if [ -n "$checker" ]; then
    run_limited "$helper_ms" /dev/null "$tmp/check" "$checker" "$1" "$tmp/run.out" "$2"
    case $status in
      0) verdict=AC ;;
      1 | 2) verdict=WA ;;
      *) verdict=FAIL detail="the checker $(ending "$status")" ;;
    esac
    [ "$ms" -lt "$helper_ms" ] || verdict=FAIL detail="the checker ran out of time"
  elif cmp -s "$tmp/run.out" "$2"; then
    verdict=AC
  elif normal_form "$tmp/run.out" >"$tmp/actual" && normal_form "$2" >"$tmp/expected"; then
    if cmp -s "$tmp/actual" "$tmp/expected"; then verdict=AC; else verdict=WA; fi
  else
    verdict=FAIL detail="the outputs could not be compared"
  fi
}

# too_much EXPECTED: prints a size in bytes that no honest answer reaches.
too_much() { echo $((2 * $(wc -c <"$1") + 65536)); }

# judge EXECUTABLE INPUT EXPECTED: sets `verdict` and `detail`, as well as `ms` and `kb`.
judge() {
  local said written flood=$((output_cap_kb * 1024))
  run_limited "$limit_ms" "$2" "$tmp/run" "$1"
  detail=
  [ -z "$checker" ] || { : >"$tmp/check.out" && : >"$tmp/check.err"; }
  if [ "$ms" -ge "$limit_ms" ]; then
    verdict=TLE detail="the limit is $limit_ms ms"
    # Slow endless output meets the time limit long before the cap.
    flood=$(too_much "$3")
  elif [ -n "$kb" ] && [ -n "$limit_mb" ] && [ "$kb" -gt $((limit_mb * 1024)) ]; then
    verdict=MLE detail="the limit is $limit_mb MB"
  elif [ "$status" -ne 0 ]; then
    verdict=RE detail="it $(ending "$status")"
  else
    compare "$2" "$3"
  fi
  if [ "$verdict" = AC ]; then
    # The reader's warning often means that the case was mistyped.
    read -r -n 100 said <"$tmp/run.err"
    [[ $said != 'warning: line '* ]] || detail=$said
    return
  fi
  written=$(($(wc -c <"$tmp/run.out")))
  if [ "$written" -ge "$flood" ] || [[ $detail == *SIGXFSZ ]]; then
    verdict=OLE detail="it kept on writing"
  fi
}

# Prints the last verdict as one line, with this label.
print_verdict() {
  local colour=$red memory=
  [ "$verdict" != AC ] || colour=$green
  [ -z "$kb" ] || printf -v memory ' %5d.%d MB' $((kb / 1024)) $((kb % 1024 * 10 / 1024))
  printf '%s%-4s%s %-40s %5d ms%s%s\n' \
    "$colour" "$verdict" "$plain" "$1" "$ms" "$memory" "${detail:+  ($detail)}"
}

# Copies stdin, indented, with control characters made harmless.
indent() { LC_ALL=C tr -d '\r' | LC_ALL=C tr '\000-\010\013-\037' '[?*]' | LC_ALL=C sed 's/^/    /'; }

# excerpt TITLE FILE [LINES]: the start of a file, unless it is empty.
excerpt() {
  [ -s "$2" ] || return 0
  echo "  $1:"
  head -c 65536 "$2" | LC_ALL=C awk -v most="${3:-8}" '
    NR <= most { print substr($0, 1, 160) (length($0) > 160 ? "..." : "") }
    END { if (NR > most) print "..." }' | indent
}

# Prints the first few lines that differ, each from near where it starts to.
print_diff() {
  echo "  diff (- expected, + actual):"
  normal_form "$1" >"$tmp/expected"
  head -c "$(too_much "$1")" "$tmp/run.out" >"$tmp/start"
  normal_form "$tmp/start" | EXPECTED=$tmp/expected LC_ALL=C awk '
    function show(sign, present, line) {
      if (!present) print sign " (no such line)"
      else print sign " " (from > 1 ? "..." : "") substr(line, from, 100) (length(line) >= from + 100 ? "..." : "")
    }
    BEGIN {
      for (number = 1; ; number++) {
        has_want = (getline want <ENVIRON["EXPECTED"]) > 0
        has_got = (getline got) > 0
        if (!has_want && !has_got) break
        if (has_want && has_got && want "" == got "") continue
        if (++shown > 3) { print "..."; break }
        from = 1
        while (has_want && has_got && substr(want, from, 80) == substr(got, from, 80)) from += 40
        print "line " number (from > 1 ? ", from column " from : "")
        show("-", has_want, want)
        show("+", has_got, got)
      }
    }' | indent
} 2>/dev/null

# explain INPUT EXPECTED [INPUT_LINES]: shows why the last case failed.
explain() {
  excerpt input "$1" "${3-}"
  print_diff "$2"
  excerpt stderr "$tmp/run.err"
  if [ -n "$checker" ]; then
    excerpt "checker's output" "$tmp/check.out"
    excerpt "checker's stderr" "$tmp/check.err"
  fi
}
