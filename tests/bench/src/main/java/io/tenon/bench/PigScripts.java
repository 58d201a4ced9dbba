package io.tenon.bench;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** The TPC-H workloads in Pig Latin, with PigStorage or with Tenon's loader and storer. */
final class PigScripts {
  private PigScripts() {}

  static List<String> command(Workload.Task task, boolean withTenon, Path out, Options options) {
    StringBuilder script = new StringBuilder();
    for (Dataset input : task.inputs()) {
      script.append(load(input, withTenon, options));
    }
    if (task instanceof Workload.Join join) {
      String using = join.right() == Dataset.SUPPLIER ? " USING 'replicated'" : "";
      script.append(
          "result = JOIN %s BY %s, %s BY %s%s;"
              .formatted(join.left(), join.leftKey(), join.right(), join.rightKey(), using));
    } else if (task instanceof Workload.Hash hash) {
      script.append(
          "grouped = GROUP LINEITEM BY %s PARALLEL %d;".formatted(hash.key(), hash.parts()));
      script.append("result = FOREACH grouped GENERATE FLATTEN(LINEITEM);");
    } else {
      script.append("keyed = FOREACH LINEITEM GENERATE (double) l_extendedprice AS price, *;");
      script.append(
          "sorted = ORDER keyed BY price DESC, l_shipdate; result = FOREACH sorted GENERATE $1..;");
    }
    String storer =
        withTenon ? "io.tenon.pig.DelimitedStorer('--out-delimiter |')" : "PigStorage('|')";
    script.append("STORE result INTO '%s/parts' USING %s;".formatted(out, storer));
    return List.of(Engine.launcher(), "pig", "-x", "local", "-e", script.toString());
  }

  private static String load(Dataset input, boolean withTenon, Options options) {
    Path path = input.path(options);
    if (withTenon) {
      return "%s = LOAD '%s' USING io.tenon.pig.DelimitedLoader();".formatted(input, path);
    }
    try (BufferedReader lines = Files.newBufferedReader(path)) {
      String[] names = lines.readLine().split("\\|", -1);
      return "raw = LOAD '%s' USING PigStorage('|') AS (%s:chararray); %s = FILTER raw BY %4$s != '%4$s';"
          .formatted(path, String.join(":chararray, ", names), input, names[0]);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
