package io.tenon.output.delimited;

import java.io.Serializable;
import java.net.URI;
import org.apache.hadoop.fs.Path;

/** A segment's finished file. */
public record WrittenSegment(Segment segment, long rows, URI file) implements Serializable {
  public Path path() {
    return new Path(file);
  }
}
