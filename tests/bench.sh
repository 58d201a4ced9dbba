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

exec java -cp "$class_path" "-Dtenon=${TENON:-$home/tenon}" "-Dspark.classpath=$spark_class_path" \
  "-Djava.io.tmpdir=${TMPDIR:-/tmp}" io.tenon.bench.Bench "$@"
