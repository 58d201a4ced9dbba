package io.tenon.output.sink;

import java.io.Serializable;

/** One task's share of an output. The numbers order the shares; they need not be consecutive. */
public record Segment(OutputId output, int number) implements Serializable {
  /** So many numbers belong to each of the numbered files of a partitioning. */
  public static final int NUMBERS_PER_PART = 1 << 17;

  /** Above the number of any task, so that such a segment comes after all others. */
  public static final int LAST_NUMBERS = 1 << 28;

  public boolean is(OutputId other, int otherNumber) {
    return number == otherNumber && output.equals(other);
  }
}
