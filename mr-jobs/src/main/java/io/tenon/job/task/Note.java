package io.tenon.job.task;

import java.nio.ByteBuffer;

/** Figures that a task has left for the driver. */
public record Note(Topic topic, ByteBuffer content) {
  public enum Topic {
    REPEATED_KEYS,
    UNMATCHED_ROWS,
    CHANGES
  }
}
