package io.tenon.partition;

import io.tenon.job.Shuffles;
import io.tenon.output.sink.Segment;
import java.io.Serializable;

/**
 * Each part is a run of buckets: one for each range of its sort key, or just one if it is not
 * sorted.
 */
record PartLayout(int parts, int rangesPerPart, int reducers, boolean sorts)
    implements Serializable {
  int buckets() {
    return parts * rangesPerPart;
  }

  /** A part that several reducers share has a segment from each. */
  int segmentOf(int bucket, int reducer) {
    int part = bucket / rangesPerPart;
    int firstRange =
        Math.max(Shuffles.firstBucketOf(reducer, buckets(), reducers) - part * rangesPerPart, 0);
    return part * Segment.NUMBERS_PER_PART + firstRange;
  }
}
