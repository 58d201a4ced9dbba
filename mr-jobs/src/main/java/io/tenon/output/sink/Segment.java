package io.tenon.output.sink;

import java.io.Serializable;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One task's share of an output. The numbers order the shares; they need not be consecutive. */
public record Segment(OutputId output, int number) implements Serializable {
  /** So many numbers belong to each of the numbered files of a partitioning. */
  public static final int NUMBERS_PER_PART = 1 << 17;

  /** Above the number of any task, so that such a segment comes after all others. */
  public static final int LAST_NUMBERS = 1 << 28;

  /** Written out, since the JVM takes milliseconds to generate a record's own. */
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Segment that && number == that.number && output.equals(that.output);
  }

  @Override
  public int hashCode() {
    return Objects.hash(output, number);
  }
}
