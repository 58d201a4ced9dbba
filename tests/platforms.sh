#!/usr/bin/env bash
# Runs the cluster tests that are slow or need large downloads, each suite on a cluster of its own.
# Usage: tests/platforms.sh [variants] [nodes] [versions] [s3] [kerberos]; all five by default.
set -euo pipefail
cd "$(dirname "$0")/.."

install_hadoop() {
  local home=$PWD/tests/cluster/target/hadoop-$1
  rm -rf "$home"
  ./mvnw -B -ntp -q -Dquick -pl tests/cluster -Pother-hadoop "-Dhadoop.version=$1" "-Dhadoop.home=$home" process-resources
}

(($# > 0)) || set -- variants nodes versions s3 kerberos
for suite; do
  case $suite in
    variants) CLUSTER_TAG=variant tests/cluster.sh '*IT' ;;
    nodes) tests/cluster.sh NodesSuite ;;
    s3) CLUSTER_PROFILE=s3 tests/cluster.sh ObjectStoreSuite ;;
    kerberos) CLUSTER_SECURITY=kerberos tests/cluster.sh KerberosSuite ;;
    versions)
      for version in 3.3.6 3.4.3 3.5.0; do
        install_hadoop "$version"
        CLUSTER_HADOOP=$PWD/tests/cluster/target/hadoop-$version tests/cluster.sh VersionSuite
      done
      ;;
    *) echo "tests/platforms.sh has no suite $suite" >&2 && exit 2 ;;
  esac
done
