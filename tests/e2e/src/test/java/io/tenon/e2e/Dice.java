package io.tenon.e2e;

import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.TestExecutionExceptionHandler;

/** The seeded choices of a property test. */
final class Dice {
  /** Values that a careless reader would cut in two, or a careless writer would rewrite. */
  private static final List<String> AWKWARD_VALUES =
      List.of(
          "",
          "plain",
          "007",
          "1.50",
          "1e3",
          "03/04/2021",
          "a,b",
          "two\nlines",
          "looks\n1,like,a,row\n",
          "cr\r\nlf",
          "\"",
          "say \"hi\"\n",
          "naïve 東京 😀",
          "long ".repeat(40) + "end");

  /** The same seeds on every run, unless {@code -Dtenon.seed=N} asks for others. */
  private static final long BASE = Long.getLong("tenon.seed", 0);

  /** Names the seed in a failure's message. */
  static final class Named implements TestExecutionExceptionHandler {
    @Override
    public void handleTestExecutionException(ExtensionContext test, Throwable failure) {
      throw new AssertionError(
          "%s, with -Dtenon.seed=%d: %s"
              .formatted(test.getDisplayName(), BASE, failure.getMessage()),
          failure);
    }
  }

  private final SplittableRandom random;
  private final boolean readsParquet;

  Dice(long seed) {
    random = new SplittableRandom(seed);
    readsParquet = new SplittableRandom(~seed).nextInt(3) == 0;
  }

  static long seed(int trial) {
    return BASE * 1000 + trial;
  }

  static LongStream seeds(int trials) {
    return IntStream.range(0, trials).mapToLong(Dice::seed);
  }

  /** Whether this trial's inputs are Parquet, as those of one in three are. */
  boolean readsParquet() {
    return readsParquet;
  }

  int below(int bound) {
    return random.nextInt(bound);
  }

  boolean oneIn(int chances) {
    return below(chances) == 0;
  }

  <T> T pick(List<T> choices) {
    return choices.get(below(choices.size()));
  }

  String pick(String... choices) {
    return pick(List.of(choices));
  }

  String awkwardValue() {
    return pick(AWKWARD_VALUES);
  }

  int rowCount() {
    return oneIn(8) ? below(2) : pick(List.of(5, 40, 300)) + below(20);
  }

  /** Options that must not change the rows of a job with this much input. */
  String runOptions(long inputBytes) {
    return " --split-size %d%s --threads %d%s%s%s%s"
        .formatted(
            1 + inputBytes / (1 + below(5)) + below(7),
            pick("", " --reducers 1", " --reducers 2", " --reducers 3", " --reducers 4"),
            1 + below(3),
            pick("", " --sort-buffer 1k"),
            // A real reducer has hundreds of buckets, where so small an input would give it one.
            pick("", " -D tenon.bucket.bytes=40", " -D tenon.bucket.bytes=400"),
            pick("", " -D tenon.tasks.isolated=true"),
            pick("", " -D tenon.replicated.fan.in=2"));
  }
}
