package io.tenon.talend;

import java.util.List;

/** The result of an operation, and where it goes. */
record Write(Operation operation, List<Field> fields, Sink sink) {
  /** Whether the other has the rejects of the same join, and one job can write both. */
  boolean takes(Write other) {
    return !operation.isReject()
        && other.operation.isReject()
        && operation.component() == other.operation.component()
        && sink.goesWith(other.sink);
  }
}
