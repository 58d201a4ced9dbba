package io.tenon.output.sink;

import io.tenon.format.OutputDialect;
import java.io.IOException;
import java.io.OutputStream;
import java.io.Serializable;
import org.apache.hadoop.conf.Configuration;

/** What a task writes the segments of one output with. */
public interface TableSink extends Serializable {
  /** Where a segment stands in its file. */
  enum Place {
    WHOLE,
    FIRST,
    LATER
  }

  /** A stream whose segment needs an entry in its file's footer. */
  interface Indexed {
    /** Call it once the stream is closed. */
    Serializable index();
  }

  /** The dialect in which it takes rows. */
  OutputDialect rowDialect();

  /** The stream takes whole rows in UTF-8, each with its separator. */
  OutputStream open(OutputStream file, Place place, Configuration conf) throws IOException;

  /** Whether a task can have many of its segments open at once. */
  boolean isCheapToOpen();

  /** A row, without its separator, as it must be written if it is the first of a file. */
  default String asFirstRow(String row) {
    return row;
  }
}
