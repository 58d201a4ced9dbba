package io.tenon.output.sink;

import java.io.Serializable;
import java.net.URI;

/**
 * How the segments of one output are written.
 *
 * @param folder where each job makes one of its own for them
 * @param numbersPerFile so many segment numbers make one file
 * @param durable whether its segments become a file that is published
 * @param takesMarks see {@link SinkFormat#takesMarks}
 */
public record SegmentStyle(
    TableSink sink, URI folder, int numbersPerFile, boolean durable, boolean takesMarks)
    implements Serializable {
  public static final byte MARKED = 'X';
  public static final byte UNMARKED = 'O';

  public boolean makesOneFile() {
    return numbersPerFile == Integer.MAX_VALUE;
  }

  public boolean startsFile(Segment segment) {
    return segment.number() % numbersPerFile == 0;
  }

  public boolean makesFileOfEach() {
    return numbersPerFile == 1;
  }

  TableSink.Place placeOf(Segment segment) {
    return makesFileOfEach()
        ? TableSink.Place.WHOLE
        : startsFile(segment) ? TableSink.Place.FIRST : TableSink.Place.LATER;
  }
}
