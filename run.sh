#!/bin/sh
# `./run.sh ARGS` is `nightsolve ARGS`, built first if the sources have changed.
# Without arguments it solves this checkout's input/ into its output/.

self=$(readlink -f -- "$0")
home=${self%/*}
cache=$home/target/launcher
jar=$cache/nightsolve.jar
nightsolve_checkout=true
# shellcheck source=src/main/sh/nightsolve
. "$home/src/main/sh/nightsolve"

is_stale() {
  [ ! -f "$jar" ] || [ -n "$(find "$home/pom.xml" "$home/src/main" "$home/conf" -newer "$jar")" ]
}

# Each build has a folder of its own, and its jar is renamed into place, so that neither another
# build nor a run of the old jar is spoilt. The lock only spares the second caller the work.
build() (
  if command -v flock >/dev/null; then
    flock 9
    is_stale || exit 0
    rm -rf "$cache"/build-*
  fi
  [ ! -t 2 ] || echo "Building nightsolve; later starts are quick." >&2
  folder=$cache/build-$$
  trap 'rm -rf "$folder"' EXIT
  mkdir -p "$folder" && : >"$folder/started" && cd "$home" || exit 70
  # shellcheck disable=SC2154
  if ! JAVA_TOOL_OPTIONS=$maven_java_options MAVEN_OPTS="-XX:TieredStopAtLevel=1 ${MAVEN_OPTS:-}" \
    mvn --batch-mode --quiet -Dlauncher=$$ package </dev/null >"$folder/log" 2>&1; then
    tail -n 20 "$folder/log" >&2
    fail 70 "the build failed; 'mvn package' in $home shows why"
  fi
  # Dated at the start, so that a source changed during the build still counts as newer.
  touch -r "$folder/started" "$folder/nightsolve.jar"
  mv -f "$folder/nightsolve.jar" "$jar" && rm -f "$cache"/*.jsa
) 9>>"$cache/build.lock"

maven_java_options=${JAVA_TOOL_OPTIONS:-}
find_java
if is_stale; then
  require_java_17
  command -v mvn >/dev/null || fail 69 "Maven is needed to build this checkout, and there is no mvn on the PATH"
  if ! mkdir -p "$cache" 2>/dev/null || [ ! -w "$cache" ]; then
    fail 74 "cannot build, as $cache cannot be written"
  fi
  build || exit
fi

if [ $# -eq 0 ]; then
  cd "$home" || exit 66
  set -- run
fi
launch "$@"
