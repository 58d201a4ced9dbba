package io.tenon.cli;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.SplittableRandom;
import java.util.stream.Stream;

/**
 * Runs each command once, so that the launcher can archive the classes that they load and, where
 * Java keeps that too, how their loops run.
 */
final class Training {
  private static final String COMMANDS =
      """
      join @in.csv @in.csv --on id=name --memory 1g --threads 2 --format table
      join @in.csv @in.csv --on id --strategy skewed --reducers 2 -o @out.csv
      join @in.csv @in.csv --on day:date --strategy merge --rejects @out.csv --overwrite
      sort @in.csv --by id:num:desc,day,name --reducers 2 --split-size 9 -o @out.csv --overwrite
      join @in.csv @other.csv --on id -o @joined.csv
      sort @bank.csv --by day,amount --limit 1 -o @top.csv
      sort @bank.csv --by amount,name --reducers 2 --split-size 20 -o @amounts.csv
      join @bank.csv @in.csv --on name:nocase --select amount,id -o @names.csv
      reconcile @bank.csv @bank.csv --rule name,amount:num~1% --rule name,day:date~1d --rule name,amount:sum --total amount --left-where amount>0 -o @matched.csv --right-rejects @open.csv
      diff @in.csv @in.csv --on id --all -o @out.csv --overwrite
      diff @in.csv @bank.csv --on name --as id=amount:num~1 --cells -o @cells.csv --report @report.html
      sort @in.csv --by id -D tenon.tasks.isolated=true -o @isolated.csv
      describe @bank.csv --split-size 20 --format table
      describe @in.csv -o @columns.csv
      cat @in.csv --types id:long,day:date -o @in.parquet
      sort @in.parquet --by day,id --reducers 2 -o @sorted.parquet
      partition @in.csv --parts 2 --by id -o @out.csv --stats @stats.json
      """;

  private static final String LARGE_COMMANDS =
      """
      join @large.csv @large.csv --on id --select id,left.amount,right.day --threads 1 -o @large-joined.csv
      join @large.csv @large.csv --on name:nocase,id --threads 1 -o @large-names.csv
      sort @large.csv --by amount:desc,day --threads 1 -o @large-sorted.csv
      describe @large.csv --threads 1 -o @large-columns.csv
      """;

  private Training() {}

  private static void writeLarge(Path file, int rows) throws IOException {
    SplittableRandom random = new SplittableRandom(1);
    try (Writer out = Files.newBufferedWriter(file)) {
      out.write("id,name,amount,day,note\n");
      for (int row = 0; row < rows; row++) {
        String name = (row < rows / 2 ? "Firm " : "Müller ") + random.nextInt(rows);
        out.write(row + "," + (row < rows / 2 ? name : '"' + name + '"'));
        out.write("," + (random.nextInt(9999) - 999) + "." + random.nextInt(100));
        out.write(
            ","
                + LocalDate.EPOCH.plusDays(random.nextInt(20_000))
                + ",paid by card at the counter\n");
      }
    }
  }

  /** The arguments are an empty folder to work in, and how many rows the row loops are to see. */
  public static void main(String[] args) throws IOException {
    Files.writeString(
        Path.of(args[0], "in.csv"), "id,name,day\n2,\"Zoë\",2021-03-04\n1,Al,2021-03-05\n");
    Files.writeString(Path.of(args[0], "other.csv"), "id,note\n2,a\n1,b\n3,c\n");
    Files.writeString(
        Path.of(args[0], "bank.csv"),
        "name;day;amount\r\n\"Zoë\";31.12.2025;\"-1.234,56\"\r\nAl;30.12.2025;7,00\r\n");
    int rows = Integer.parseInt(args[1]);
    writeLarge(Path.of(args[0], "large.csv"), rows);
    for (String command : (COMMANDS + (rows > 0 ? LARGE_COMMANDS : "")).lines().toList()) {
      LeanStart.main(
          Stream.of(command.split(" ", -1))
              .map(word -> word.replace("@", args[0] + "/"))
              .toArray(String[]::new));
    }
  }
}
