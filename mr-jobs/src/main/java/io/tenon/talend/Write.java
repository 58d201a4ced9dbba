package io.tenon.talend;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** The result of an operation, and where it goes. Writes are compared by identity. */
final class Write {
  private final Operation operation;
  private final Rows rows;
  private final Sink sink;

  /** Rows that are in a file already are copied. */
  Write(Rows rows, Sink sink) {
    operation =
        rows.producer() instanceof Operation own
            ? own
            : Operation.copy(sink.component(), rows.source());
    this.rows = rows;
    this.sink = sink;
  }

  Operation operation() {
    return operation;
  }

  List<Field> fields() {
    return rows.fields();
  }

  Sink sink() {
    return sink;
  }

  /** Gives the components that it stands for, from its inputs to its output. */
  List<Component> components() {
    return rows.via(operation.component()).via(sink.component()).route();
  }

  /**
   * Gives the writes whose files it needs, each after those that it needs itself, and then this.
   */
  Set<Write> withMakers() {
    Set<Write> found = new LinkedHashSet<>();
    addWithMakers(found);
    return found;
  }

  private void addWithMakers(Set<Write> found) {
    for (InputFile file : operation.files()) {
      if (file instanceof InputFile.Staged staged && !found.contains(staged.maker())) {
        staged.maker().addWithMakers(found);
      }
    }
    found.add(this);
  }

  boolean isSortedOrJoined() {
    return withMakers().stream()
        .anyMatch(write -> write.operation.purpose() != Operation.Purpose.SHAPING);
  }

  boolean needsStandIn() {
    return withMakers().stream()
        .flatMap(write -> write.operation.files().stream())
        .anyMatch(InputFile.StandIn.class::isInstance);
  }

  boolean sharesNamedFileWith(Write other) {
    return operation.files().stream()
        .filter(InputFile.Named.class::isInstance)
        .anyMatch(other.operation.files()::contains);
  }

  /** Whether the other has the rejects of the same join, and one job can write both. */
  boolean takes(Write other) {
    return operation.purpose() == Operation.Purpose.JOIN
        && other.operation.purpose() == Operation.Purpose.REJECTS
        && operation.component() == other.operation.component()
        && operation.lookup().equals(other.operation.lookup())
        && sink.goesWith(other.sink);
  }
}
