package io.tenon.bench;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.util.function.Function;

/** The TPC-H workloads in Pig Latin, with PigStorage or with Tenon's loader and storer. */
final class PigScripts {
  private PigScripts() {}

  static String of(
      Task task, boolean withTenon, Function<Dataset, String> place, String out, Options options) {
    StringBuilder script = new StringBuilder();
    for (Dataset input : task.inputs()) {
      script.append(load(input, place.apply(input), withTenon, options));
    }
    if (task instanceof Task.Join join) {
      String using = join.right() == Dataset.SUPPLIER ? " USING 'replicated'" : "";
      script.append(
          "result = JOIN %s BY %s, %s BY %s%s;"
              .formatted(join.left(), join.leftKey(), join.right(), join.rightKey(), using));
    } else if (task instanceof Task.Hash hash) {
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
    return script + "STORE result INTO '%s' USING %s;".formatted(out, storer);
  }

  private static String load(Dataset input, String path, boolean withTenon, Options options) {
    if (withTenon) {
      return "%s = LOAD '%s' USING io.tenon.pig.DelimitedLoader();".formatted(input, path);
    }
    try (BufferedReader lines = Files.newBufferedReader(input.path(options))) {
      String[] names = lines.readLine().split("\\|", -1);
      return "raw = LOAD '%s' USING PigStorage('|') AS (%s:chararray); %s = FILTER raw BY %4$s != '%4$s';"
          .formatted(path, String.join(":chararray, ", names), input, names[0]);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
