package io.tenon.runtime;

import java.io.Serializable;

/** Figures that a task has left for the driver. */
public record Note(Topic topic, byte[] content) implements Serializable {
  public enum Topic {
    REPEATED_KEYS,
    REPEATED_ROWS,
    UNMATCHED_ROWS,
    CHANGES
  }
}
