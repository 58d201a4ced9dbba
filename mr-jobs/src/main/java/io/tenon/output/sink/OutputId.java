package io.tenon.output.sink;

import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/**
 * One of the outputs that a command can have.
 *
 * @param name that of its option
 * @param rowNoun what the summary calls one of its rows
 */
public record OutputId(String name, String rowNoun) implements Serializable {
  public static final OutputId MAIN = new OutputId("output", "row");
  public static final OutputId DROPPED = new OutputId("dropped", "dropped row");
  public static final OutputId BAD_ROWS = new OutputId("bad-rows", "bad row");
  public static final OutputId REPORT = new OutputId("report", "row");

  /** Written out, since the JVM takes milliseconds to generate a record's own. */
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof OutputId that && name.equals(that.name);
  }

  @Override
  public int hashCode() {
    return name.hashCode();
  }
}
