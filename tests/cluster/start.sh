#!/usr/bin/env bash
# Starts the cluster, runs the given command, and ends. tests/cluster.sh runs this as the first
# process of new namespaces, so every daemon and container ends with it.
set -euo pipefail

module=$(cd "$(dirname "$0")" && pwd)
work=$module/target/run

ip link set lo up
hostname localhost

rm -rf "$work"
# The HDFS daemons need folders for their web pages, which only the full distribution has.
mkdir -p "$work"/conf/webapps/{hdfs,datanode,static}
cp "$module/src/main/resources/overrides/log4j.properties" "$work/conf/"

# The NodeManager hands these on to its containers.
JAVA_HOME=${JAVA_HOME:-$(dirname "$(dirname "$(readlink -f "$(command -v java)")")")}
HADOOP_COMMON_HOME=$module/target/hadoop
HADOOP_CONF_DIR=$work/conf
export JAVA_HOME

HADOOP_COMMON_HOME=$HADOOP_COMMON_HOME HADOOP_MAPRED_HOME=$HADOOP_COMMON_HOME \
  HADOOP_CONF_DIR=$HADOOP_CONF_DIR \
  "$JAVA_HOME/bin/java" -Xmx1g -XX:TieredStopAtLevel=1 --add-opens=java.base/java.lang=ALL-UNNAMED \
  -cp "$HADOOP_CONF_DIR:$HADOOP_COMMON_HOME/share/hadoop/common/*:$module/target/classes" \
  io.tenon.cluster.MiniCluster "$module/../../hadoop-conf/cluster" "$work" >"$work/cluster.log" 2>&1 &
cluster=$!

until [[ -e $work/ready ]]; do
  if ! kill -0 "$cluster" 2>/dev/null || ((SECONDS > 180)); then
    tail -n 40 "$work/cluster.log" >&2
    echo "The cluster did not start; see $work/cluster.log" >&2
    exit 1
  fi
  sleep 0.5
done

"$@"
