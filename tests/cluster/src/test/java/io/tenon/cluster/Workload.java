package io.tenon.cluster;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;

/** One of each command, and of each kind of output. They write in {@code ~/out/}. */
enum Workload {
  REPLICATED_JOIN(
      "join ~/orders.csv ~/clients.csv --on client --mode full --strategy replicated -o ~/out/a.csv"
          + " --right-rejects ~/out/right.csv",
      "a.csv right.csv"),
  ORDERED_JOIN(
      "join ~/orders.csv ~/clients.csv --on client --strategy reduce --keep-order --reducers 2 -o"
          + " ~/out/a/ --rejects ~/out/left.csv",
      "a left.csv"),
  MERGE_JOIN(
      "join ~/orders.csv ~/clients.csv --on client --strategy merge -o ~/out/a.csv", "a.csv"),
  DIFF(
      "diff ~/clients.csv ~/latin.csv --on client --right-encoding windows-1252 -o ~/out/a.csv",
      "a.csv"),
  SORT("sort ~/orders.csv --by amount:desc --reducers 2 -o ~/out/a.csv", "a.csv"),
  NUMBERED_PARTS("partition ~/orders.csv --parts 2 --by client -o ~/out/p.csv", "p_0.csv p_1.csv"),
  PARTS_BY_VALUE(
      "partition ~/latin.csv --encoding windows-1252 --method value --by name -o ~/out/a/",
      "a/name=Leeds");

  final String line;
  private final String outputs;

  Workload(String line, String outputs) {
    this.line = line + " " + Comparison.SPLITS;
    this.outputs = outputs;
  }

  Outcome run(Site site, String... more) throws IOException, InterruptedException {
    site.write("latin.csv", "client,name\nc1001,Zürich\nc1002,Leeds\n".getBytes(ISO_8859_1));
    return site.tenon(line, more);
  }

  /** The site has what a run on the local disk leaves: the same names, and the same rows. */
  void assertDoneOn(Site site) throws IOException, InterruptedException {
    Site local = Site.embedded();
    run(local).orFail();
    assertThat(site.tree("out")).isEqualTo(local.tree("out"));
    for (String output : outputs.split(" ", -1)) {
      assertThat(site.table("out/" + output).sorted())
          .as(output)
          .isEqualTo(local.table("out/" + output).sorted());
    }
  }
}
