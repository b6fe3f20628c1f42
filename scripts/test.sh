# shellcheck shell=bash
# Runs the tests, by stage, by file or by name. Sourced by ./dev, whose build() it uses.

JOBS=$(getconf _NPROCESSORS_ONLN)
RESULTS=build/results
failed=0
# Keeps apart the reports of stages that run at once.
lane=

# run_ctest PRESET [CTEST_FLAG...]
run_ctest() {
  ctest --preset "$@" --parallel "$JOBS" --output-junit "$PWD/$RESULTS/$lane$((++reports)).xml" || failed=1
}

run_node_tests() {
  node --test --test-concurrency="$JOBS" --test-timeout=1800000 --test-reporter=spec --test-reporter-destination=stdout \
    --test-reporter=junit --test-reporter-destination="$RESULTS/$lane$((++reports)).xml" "$@" || failed=1
}

run_stage() {
  case $1 in
  native)
    build sanitize
    run_ctest sanitize
    ;;
  wasm)
    if [ -n "${LAST_MARBLE_SOAK:-}" ]; then
      build release engine_wasm_tests screens_wasm_tests
      run_ctest release
    else
      # The screens run as wasm in the browser stage.
      build release engine_wasm_tests
      run_ctest release --tests-regex '^engine'
    fi
    ;;
  browser)
    [ -n "$lane" ] || build release
    build native
    run_node_tests tests/browser/*.test.mjs tests/scripts/*.test.mjs
    ;;
  lint) with_linters node scripts/lint.mjs "$RESULTS/lint.xml" || failed=1 ;;
  esac
}

# start_beside STAGE: runs it in the background, in a process group of its own. Its process id is left in beside_STAGE.
start_beside() {
  set -m
  (
    lane=$1 run_stage "$1"
    exit "$failed"
  ) </dev/null >"$RESULTS/$1.txt" 2>&1 &
  set +m
  printf -v "beside_$1" %s $!
  trap 'for job in $(jobs -p); do kill -- "-$job"; done 2>/dev/null' EXIT
}

# start_behind STAGE: the same, at the lowest priority.
start_behind() {
  start_beside "$1"
  renice -n 19 -g $! >/dev/null
}

# The browser's tests spend much of their time waiting, and the other stages take only the time that those leave idle.
share_the_cores() {
  local preset
  # One after another, since these fetch into the same folders.
  for preset in sanitize native release; do configure "$preset" again; done
  [[ " $* " != *" lint "* ]] || start_behind lint
  if [[ " $* " == *" browser "* ]]; then
    # Not in its own lane, since the wasm stage builds in the same folder.
    build release
    start_beside browser
  fi
  # It links and runs on one core, which would leave the other idle at the end.
  [[ " $* " != *" wasm "* ]] || start_behind wasm
  renice -n 19 -p $$ >/dev/null
}

finish_stage() {
  local job=beside_$1
  if [ -n "${!job:-}" ]; then
    wait "${!job}" || failed=1
    cat "$RESULTS/$1.txt"
  else
    run_stage "$1"
  fi
}

# run_test_file FILE [WORDS]: builds only what the file needs, and runs its tests whose names hold the words.
run_test_file() {
  local file=$1 words=${2:-} layer pattern
  pattern=$(printf '%s' "$words" | sed 's/[][\.*^$+?(){}|]/\\&/g')
  case $file in
  *.cpp)
    layer=$(cut -d/ -f2 <<<"$file")
    build sanitize "${layer}_tests"
    "build/sanitize/tests/${layer}_tests" --filenames-as-tags "[#$(basename "$file" .cpp)] *${words//,/\\,}*" \
      --reporter console --reporter "junit::out=$RESULTS/$lane$((++reports)).xml" || failed=1
    ;;
  tests/browser/*)
    set_up_test_browser
    [[ $file != *firefox* ]] || set_up_firefox
    [[ $file != *webkit* ]] || set_up_webkit
    # Only the test of the download's size needs the optimised site.
    local preset=web site=draft
    [[ $file != */size.test.mjs ]] || preset=release site=site
    build "$preset" "$site"
    LAST_MARBLE_SITE=build/$site run_node_tests --test-name-pattern="${pattern:-.}" "$file"
    ;;
  *)
    build native
    run_node_tests --test-name-pattern="${pattern:-.}" "$file"
    ;;
  esac
}

# The files whose path ends with the words, or else the tests whose names hold them.
run_named() {
  local file found=0 all
  all=$(find tests -name '*_test.cpp' -o -name '*.test.mjs' | sort)
  for file in $all; do
    if [[ /$file == */"$1" ]]; then
      run_test_file "$file"
      found=1
    fi
  done
  [ "$found" = 0 ] || return 0
  for file in $all; do
    if grep -E '(TEST_CASE|test)\(' "$file" | grep -F -- "$1" >/dev/null; then
      run_test_file "$file" "$1"
      found=1
    fi
  done
  [ "$found" = 1 ] || fail "no stage, test file or test is called \"$1\". The stages are native, wasm, browser and lint."
}

run_tests() {
  local wanted reports=0
  [ $# -gt 0 ] || set -- native wasm browser lint
  # A missing tool stops the run at its start.
  for wanted in "$@"; do
    case $wanted in
    browser) set_up_test_browser && set_up_firefox && set_up_webkit ;;
    lint) set_up_linters ;;
    esac
  done
  rm -rf "$RESULTS"
  mkdir -p "$RESULTS"
  # Large pages spare the compilers and linters a tenth of their time, and each test file loads the same libraries.
  export GLIBC_TUNABLES=glibc.malloc.hugetlb=1 NODE_COMPILE_CACHE=$PWD/build/node-cache
  if [[ " $* " == *" lint "* || ($# -gt 1 && " $* " == *" browser "*) ]]; then share_the_cores "$@"; fi
  for wanted in "$@"; do
    case $wanted in
    native | wasm | browser | lint) finish_stage "$wanted" ;;
    *) run_named "$wanted" ;;
    esac
    say "== $wanted is done, after $SECONDS s in all"
  done
  node scripts/count-results.mjs "$RESULTS"/*.xml
  return "$failed"
}
