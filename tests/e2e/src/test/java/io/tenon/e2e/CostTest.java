package io.tenon.e2e;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URI;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.LongAdder;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.hadoop.fs.FSInputStream;
import org.apache.hadoop.fs.RawLocalFileSystem;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What a job reads grows no faster than its input, and absurd keys get a refusal. */
final class CostTest extends Launched {
  /** Counts the bytes that are read of each folder's files. */
  public static final class Counting extends RawLocalFileSystem {
    private static final Map<String, LongAdder> BYTES = new ConcurrentHashMap<>();

    @Override
    public URI getUri() {
      return URI.create("counting:///");
    }

    @Override
    public String getScheme() {
      return "counting";
    }

    @Override
    public FSDataInputStream open(org.apache.hadoop.fs.Path file, int bufferSize)
        throws IOException {
      LongAdder count =
          BYTES.computeIfAbsent(file.getParent().toUri().getPath(), unused -> new LongAdder());
      FSDataInputStream in = super.open(file, bufferSize);
      return new FSDataInputStream(
          new FSInputStream() {
            @Override
            public int read() throws IOException {
              count.increment();
              return in.read();
            }

            @Override
            public int read(byte[] into, int offset, int length) throws IOException {
              int got = in.read(into, offset, length);
              count.add(Math.max(got, 0));
              return got;
            }

            @Override
            public void seek(long offset) throws IOException {
              in.seek(offset);
            }

            @Override
            public long getPos() throws IOException {
              return in.getPos();
            }

            @Override
            public boolean seekToNewSource(long offset) {
              return false;
            }

            @Override
            public void close() throws IOException {
              in.close();
            }
          });
    }
  }

  /** How often the command reads {@code text}, which it calls {@code @}. */
  private double passesOver(String text, String command) throws IOException {
    writeText("a.csv", text);
    Counting.BYTES.remove(folder.toString());
    tenon(
            command.replace("@", "counting://" + folder + "/a.csv")
                + " -o ./out.csv --overwrite --threads 2 --stats ./stats.json -D fs.counting.impl="
                + Counting.class.getName())
        .succeeds();
    return requireNonNull(Counting.BYTES.get(folder.toString())).doubleValue() / text.length();
  }

  @Test
  void aMergeReadsOneLongKeyAFewTimes() throws IOException {
    String command =
        "join @ @ --on k --strategy merge --match first --split-size 256k --quote none";

    // Each look into a split fills a buffer of nearly its size. Reading on from each of the 57
    // splits to the key's end would add 28 passes.
    assertThat(passesOver("k,v\n" + "hot,some text to fill the row\n".repeat(500_000), command))
        .isLessThan(16);
    assertThat(stats().rowsOf("output")).isEqualTo(500_000);
  }

  @Test
  void quotesThatReadBothWaysAreLeftToOneTask() throws IOException {
    assertThat(
            passesOver(
                "k,v\n" + "1234567,\"\n\"\n".repeat(2_000_000), "sort @ --by k --split-size 256k"))
        .isLessThan(4);
    assertThat(bytes("out.csv")).isEqualTo(bytes("a.csv"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"sort @ --by k", "sort @ --by k --split-size 1m"})
  void aSampleOfHugeRecordsIsBoundedInBytes(String command) throws IOException {
    assertThat(passesOver("k,v\n" + ("1," + "x".repeat(2_000_000) + "\n").repeat(25), command))
        .isLessThan(8);
    assertThat(stats().rowsOf("output")).isEqualTo(25);
  }

  @Test
  void aLongRunOfCombiningMarksIsABadKey() throws IOException {
    writeText(
        "a.csv",
        "k\na" + "\u0301\u0323".repeat(128) + "\nb" + "\u0301\u0323".repeat(100_000) + "\n");

    tenon("sort ./a.csv --by k").fails("line 3", "256 combining marks", ":alpha");
    tenon("sort ./a.csv --by k:alpha").succeeds();
  }

  @ParameterizedTest
  @ValueSource(strings = {"join", "diff"})
  void aKeyOfMegabytesIsABadRow(String command) throws IOException {
    writeText("a.csv", "k,v\na,1\n" + "k".repeat(2 << 20) + ",2\n");

    tenon(command + " ./a.csv ./a.csv --on k").fails("line 3", "longer than the 1 MB");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "sort a.csv --by c5",
        "join a.csv a.csv --on c5 --match first",
        "diff a.csv a.csv --on c5 --all"
      })
  void sixtyThousandColumnsFitInTheLeastMemory(String command) throws Exception {
    writeText(
        "a.csv",
        IntStream.range(0, 60_000)
                .mapToObj(column -> "c" + column)
                .collect(Collectors.joining(",", "", "\n"))
            + ("1,".repeat(59_999) + "1\n").repeat(300));

    shell("tenon " + command + " --memory 128m --stats stats.json -o /dev/null").succeeds();

    assertThat(stats().rowsOf("output")).isEqualTo(300);
  }

  @Test
  void theStatisticsSayHowMuchWasShuffled() throws IOException {
    String rows = "7,some text to fill the row\n".repeat(1000);
    writeText("a.csv", "k,v\n" + rows);

    tenon("sort ./a.csv --by k -o ./all.csv --stats ./stats.json").succeeds();
    assertThat(stats().shuffledBytes()).isBetween((long) rows.length(), 2L * rows.length());

    tenon("sort ./a.csv --by k --limit 1 -o ./one.csv --stats ./stats.json").succeeds();
    assertThat(stats().shuffledBytes()).isBetween(1L, 100L);
  }
}
