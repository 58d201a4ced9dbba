package io.tenon.output.delimited;

import java.io.IOException;
import java.io.OutputStream;

/** A form other than delimited text, which the driver makes of the rows that tasks have written. */
@FunctionalInterface
public interface SinkFormat {
  void write(Content content, OutputStream out) throws IOException;
}
