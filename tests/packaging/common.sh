# shellcheck shell=bash disable=SC2034
# Shared by the packaging tests, which get the source and the build folder as arguments.
set -euo pipefail
source_dir=$1
build_dir=$2
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

skip_without() {
    command -v "$1" >/dev/null || { echo "skipped: $1 is not installed" && exit 77; }
}

expect() {
    [[ $1 == "$2" ]] || { echo "expected \"$2\", got \"$1\"" && exit 1; }
}

expect_programs() {
    expect "$(echo 3 AB BC CA BA CB AC | "$1/hanoi-lookup")" 7
    expect "$("$1/hanoi" count 64)" 18446744073709551615
}
