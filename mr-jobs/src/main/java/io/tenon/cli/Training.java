package io.tenon.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;

/**
 * Runs each command once on a few rows, so that the launcher can archive the classes that they
 * load.
 */
final class Training {
  private Training() {}

  /** The one argument is an empty folder to work in. */
  public static void main(String[] args) throws IOException {
    String rows = args[0] + "/rows.csv";
    String out = args[0] + "/out.csv";
    Files.writeString(
        java.nio.file.Path.of(rows), "id,name,day\n2,\"Zoë\",2021-03-04\n1,Al,2021-03-05\n");
    List<List<String>> commands =
        List.of(
            List.of(
                "join",
                rows,
                rows,
                "--on",
                "id=name",
                "--memory",
                "1g",
                "--threads",
                "2",
                "--format",
                "table"),
            List.of(
                "join",
                rows,
                rows,
                "--on",
                "id",
                "--strategy",
                "skewed",
                "--reducers",
                "2",
                "-o",
                out),
            List.of(
                "join",
                rows,
                rows,
                "--on",
                "day:date",
                "--strategy",
                "merge",
                "--rejects",
                out,
                "--overwrite"),
            List.of(
                "sort",
                rows,
                "--by",
                "id:num:desc,day,name",
                "--reducers",
                "2",
                "--split-size",
                "9",
                "-o",
                out,
                "--overwrite"),
            List.of("partition", rows, "--parts", "2", "--by", "id", "-o", out));
    for (List<String> command : commands) {
      LeanStart.main(command.toArray(new String[0]));
    }
  }
}
