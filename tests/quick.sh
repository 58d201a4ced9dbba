#!/usr/bin/env bash
# Runs one test class or method, or with no argument all tests that are not tagged slow.
# It leaves out the checks, the jars and the tarball, which ./mvnw verify has.
set -euo pipefail
cd "$(dirname "$0")/.."

modules=mr-jobs,pig-udfs,tests/e2e
choice=(-DexcludedGroups=slow -DforkCount=2)
if [[ ${1:--} != -* ]]; then
  modules=$(find mr-jobs pig-udfs tests/e2e -path '*/src/test/*' -name "${1%#*}.java" | sed 's|/src/test/.*||' | paste -sd, -)
  [ -n "$modules" ] || { echo "$0: there is no test class ${1%#*}" >&2 && exit 2; }
  choice=("-Dtest=$1")
  shift
fi

# A short build gains nothing from the optimising compiler.
MAVEN_OPTS="-XX:TieredStopAtLevel=1 ${MAVEN_OPTS-}" exec ./mvnw -B -ntp test -pl "$modules" -am "${choice[@]}" \
  -Dquick -Dmaven.test.skip=false -Dtenon.shaded=false -Dsurefire.failIfNoSpecifiedTests=false "$@"
