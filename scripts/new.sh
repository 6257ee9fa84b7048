#!/usr/bin/env bash
# Usage: scripts/new.sh NAME [--url URL] [--time-limit SECONDS] [--memory-limit MB] [--stress]
#        scripts/new.sh NAME --add-stress
#
# Starts a problem: crates/problems/NAME and samples/NAME.
#
#   --url URL             where the judge has it
#   --time-limit SECONDS  default: 2
#   --memory-limit MB     default: 256
#   --stress              also write a generator and a brute force for scripts/stress.sh
#   --add-stress          write those for a problem that exists, and keep any that it has
#
# Exits with 0, or with 2 and nothing changed.

# shellcheck source=scripts/lib/common.sh
. "$(dirname "$0")/lib/common.sh"

name='' url='' milliseconds=2000 megabytes=256 stress='' add='' has_facts=''
while [ $# -gt 0 ]; do
  case $1 in
    -h | --help) usage ;;
    --*=*) set -- "$1" "${1%%=*}" "${1#*=}" "${@:2}" ;;
    --url) need_value "$@" && url=$2 && has_facts=yes && shift ;;
    --time-limit) need_seconds "$1" "${2-}" && has_facts=yes && shift ;;
    --memory-limit) need_count "$1" "${2-}" && megabytes=$2 && has_facts=yes && shift ;;
    --stress) stress=yes ;;
    --add-stress) stress=yes add=yes ;;
    -*) die "unknown option '$1'; see --help" ;;
    *) [ -z "$name" ] || die "one name at a time, please"; name=$1 ;;
  esac
  shift
done
[ -n "$name" ] || die "name the problem; see --help"
template=$root/scripts/template

# write_helpers CRATE_FOLDER
write_helpers() {
  local helper
  mkdir -p "$1/examples" || exit 2
  for helper in gen brute; do
    [ -e "$1/examples/$name-$helper.rs" ] ||
      cp "$template/$helper.rs" "$1/examples/$name-$helper.rs" || exit 2
  done
}

stress_steps="fill in crates/problems/$name/examples/$name-gen.rs and $name-brute.rs,
     then: scripts/stress.sh $name"

if [ -n "$add" ]; then
  is_problem "$name" || die "unknown problem '$name'; start it with --stress instead"
  [ -z "$has_facts" ] || die "--add-stress leaves the manifest alone; edit the URL and limits there"
  write_helpers "$problems/$name"
  echo "Now $stress_steps"
  exit 0
fi

# Some file systems ignore case, and Rust reads - as _, so such names count as one.
fold_names() { LC_ALL=C tr 'A-Z_' 'a-z-'; }

reserved="abstract as async await become box break const continue crate do dyn else enum extern
  false final fn for gen if impl in let loop macro match mod move mut override priv pub ref return
  self static struct super trait true try type typeof unsafe unsized use virtual where while yield
  alloc core proc-macro std test build deps examples incremental aux con nul prn"
folded=$(printf %s "$name" | fold_names)
pattern='^[a-z][a-z0-9-]{0,63}$'
(LC_ALL=C && [[ $folded =~ $pattern && $name != *$'\n'* ]]) ||
  die "'$name' is no crate name: start with a letter, and use up to 64 letters, digits, - and _"
[[ " ${reserved//$'\n'/ } " != *" $folded "* ]] || die "Cargo or Rust reserves the name '$name'"
{
  sed -n 's/^name = "\(.*\)".*/\1/p' "$root/Cargo.lock"
  ls "$problems" "$root/samples"
} 2>/dev/null | fold_names | grep -qxF -- "$folded" &&
  die "the name '$name' is taken, by a problem, a samples folder or a dependency"
[[ $url != *[[:cntrl:]]* ]] || die "the URL holds a control character"

# The crate is made out of Cargo's sight and moved in whole. Any later failure undoes it all.
stage=$(mktemp -d "$root/crates/.new.XXXXXX") || die "cannot write in $root/crates"
placed='' finished=''
clean_up() {
  if [ -n "$placed" ] && [ -z "$finished" ]; then
    rm -rf "${problems:?}/$name"
    rmdir "$root/samples/$name" 2>/dev/null
    [ ! -f "$stage/Cargo.lock" ] || cp "$stage/Cargo.lock" "$root/Cargo.lock"
  fi
  rm -rf "$stage"
}
trap clean_up EXIT
trap 'exit 2' HUP INT TERM

facts=$(
  [ -z "$url" ] || printf 'url = "%s"\n' "$(printf %s "$url" | sed 's/[\\"]/\\&/g')"
  printf 'time-limit = %d.%03d\n' $((milliseconds / 1000)) $((milliseconds % 1000)) | sed 's/\.\{0,1\}0*$//'
  echo "memory-limit = $megabytes"
)
crate=$stage/crate
mkdir -p "$crate/src" && cp "$template/main.rs" "$crate/src" || exit 2
NAME=$name FACTS=$facts awk '
  $0 == "@FACTS@" { print ENVIRON["FACTS"]; next }
  { sub(/@NAME@/, ENVIRON["NAME"]); print }' "$template/Cargo.toml.in" >"$crate/Cargo.toml" || exit 2
[ -z "$stress" ] || write_helpers "$crate"
[ ! -f "$root/Cargo.lock" ] || cp "$root/Cargo.lock" "$stage" || exit 2

placed=yes
mv "$crate" "$problems/$name" && mkdir -p "$root/samples/$name" || exit 2
update=(cargo update --quiet --workspace --manifest-path "$root/Cargo.toml")
"${update[@]}" --offline 2>/dev/null || "${update[@]}" ||
  die "Cargo could not update Cargo.lock, so nothing was changed"
finished=yes

[ -n "$stress" ] || stress_steps="scripts/new.sh $name --add-stress"
cat <<STEPS
Made crates/problems/$name and samples/$name. Next:
  1. Solve it in crates/problems/$name/src/main.rs (crates/core/README.md finds the module).
  2. Put an example in samples/$name/1.in and 1.out, then: scripts/samples.sh $name
  3. To hunt down a wrong answer: $stress_steps
  4. Make the file to submit: scripts/bundle.sh $name --test -o $name.rs
STEPS
