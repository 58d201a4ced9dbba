#!/usr/bin/env bash
# Times Tenon against DuckDB and other peers, and checks that their results agree. See --help.
set -euo pipefail
home=$(cd "$(dirname "$0")/.." && pwd)
target=$home/tests/bench/target

class_path_of() {
  (cd "$home" && ./mvnw -B -q -Dquick -pl tests/bench -P "$1" compile dependency:build-classpath \
    -DincludeScope=runtime "-Dmdep.outputFile=$target/$1.classpath") >&2
  echo "$target/classes:$(cat "$target/$1.classpath")"
}

class_path=$(class_path_of duckdb)
spark_class_path=
[[ " $* " != *spark* ]] || spark_class_path=$(class_path_of spark)

if [[ " $* " == *polars* ]]; then
  platform=linux-$(node -p process.arch)-gnu
  npm install --silent --no-save --prefix "$target" nodejs-polars@0.25.2 "nodejs-polars-$platform@0.25.2" >&2
  export NODE_PATH=$target/node_modules
fi

cluster=$home/tests/cluster/target
around=()
if [[ " $* " == *yarn* ]]; then
  (cd "$home" && ./mvnw -B -q -Dquick -Pcluster -pl mr-jobs,tests/cluster -am package -DskipTests) >&2
  # See tests/cluster.sh.
  around=(unshare --map-root-user --net --uts --pid --fork --kill-child --mount-proc "$home/tests/cluster/start.sh")
fi

exec ${around[@]+"${around[@]}"} java -cp "$class_path" "-Dtenon=${TENON:-$home/tenon}" "-Dspark.classpath=$spark_class_path" \
  "-Dpolars.script=$home/tests/bench/polars.js" "-Dtenon.jar=$home/mr-jobs/target/tenon.jar" \
  "-Dpig.jars=$cluster/pig" "-Dcluster.classpath=$cluster/run/conf:$cluster/pig/*:$cluster/hadoop/share/hadoop/common/*" \
  "-Djava.io.tmpdir=${TMPDIR:-/tmp}" io.tenon.bench.Bench "$@"
