#!/usr/bin/env bash
# Runs the cluster, Pig and Oozie tests on HDFS and YARN. Needs Linux, unshare and ip.
# Usage: tests/cluster.sh [TESTS], where TESTS is a Surefire pattern such as JoinIT.
# Without TESTS, those tagged variant are left out. tests/platforms.sh runs them, and the suites.
set -euo pipefail
cd "$(dirname "$0")/.."

# Hadoop's shuffle and application masters listen on every interface, so they get a network of
# their own. The process namespace ends whatever is left when the tests do.
isolate=(unshare --map-root-user --net --uts --pid --fork --kill-child --mount-proc)
if ! "${isolate[@]}" ip link set lo up; then
  echo "The cluster tests need unshare (util-linux), ip (iproute2) and user namespaces." >&2
  exit 1
fi

maven=(./mvnw -B -ntp -Dsurefire.failIfNoSpecifiedTests=false ${CLUSTER_PROFILE:+"-P$CLUSTER_PROFILE"})

# Nothing can be downloaded later, and Surefire fetches its JUnit provider only to run a test.
"${maven[@]}" -q -Pcluster -pl dist,pig-udfs,tests/oozie -am package -Dtest=WorkflowSchemaTest

choice=(-DexcludedGroups=variant)
(($# == 0)) || choice=(${CLUSTER_TAG:+"-Dgroups=$CLUSTER_TAG"})

# Inside, Java takes the user for root and would look for Maven's repository in root's home.
export MAVEN_OPTS="-Duser.home=$(getent passwd "$(id -u)" | cut -d: -f6) ${MAVEN_OPTS:-}"
"${isolate[@]}" tests/cluster/start.sh \
  "${maven[@]}" --offline -pl tests/cluster,tests/oozie test -Dtest="${1:-*IT}" "${choice[@]}"
