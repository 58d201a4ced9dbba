#!/usr/bin/env bash
# Starts the cluster, runs the given command, and ends. tests/cluster.sh runs this as the first
# process of new namespaces, so every daemon and container ends with it.
# CLUSTER_SECURITY may be kerberos, and CLUSTER_HADOOP the folder of another installation.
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
CLUSTER_HADOOP=${CLUSTER_HADOOP:-$module/target/hadoop}
HADOOP_COMMON_HOME=$CLUSTER_HADOOP
HADOOP_CONF_DIR=$work/conf
export JAVA_HOME CLUSTER_HADOOP

jars=$HADOOP_COMMON_HOME/share/hadoop/common/*
if [[ ${CLUSTER_SECURITY:=simple} == kerberos ]]; then
  "$JAVA_HOME/bin/javac" -proc:none -cp "$jars" -d "$work/stand-in" "$module"/stand-in/*.java
  jars=$work/stand-in:$jars:$module/target/kdc/*
fi

HADOOP_COMMON_HOME=$HADOOP_COMMON_HOME HADOOP_MAPRED_HOME=$HADOOP_COMMON_HOME \
  HADOOP_CONF_DIR=$HADOOP_CONF_DIR \
  "$JAVA_HOME/bin/java" -Xmx1500m -XX:TieredStopAtLevel=1 --add-opens=java.base/java.lang=ALL-UNNAMED \
  -cp "$HADOOP_CONF_DIR:$jars:$module/target/classes" \
  io.tenon.cluster.MiniCluster "$module/../../hadoop-conf/cluster" "$work" "$CLUSTER_SECURITY" \
  >"$work/cluster.log" 2>&1 &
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
