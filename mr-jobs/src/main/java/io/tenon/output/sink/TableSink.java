package io.tenon.output.sink;

import io.tenon.format.OutputDialect;
import java.io.IOException;
import java.io.OutputStream;
import java.io.Serializable;
import org.apache.hadoop.conf.Configuration;

/** What a task writes the segments of one output with. */
public interface TableSink extends Serializable {
  /** The dialect in which it takes rows. */
  OutputDialect rowDialect();

  /**
   * The stream takes whole rows in UTF-8, each with its separator. {@code startsFile} says that no
   * segment comes before this one.
   */
  OutputStream open(OutputStream file, boolean startsFile, Configuration conf) throws IOException;

  /** Whether a task can have many of its segments open at once. */
  boolean isCheapToOpen();

  /** A row, without its separator, as it must be written if it is the first of a file. */
  default String asFirstRow(String row) {
    return row;
  }
}
