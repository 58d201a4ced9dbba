package io.tenon.infer;

import io.tenon.input.Chunk;
import io.tenon.input.ChunkEvidence;
import io.tenon.input.SplitInput;
import io.tenon.input.TableSource;
import io.tenon.key.spelling.ColumnEvidence;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.conf.Configuration;

/** What readers have found in all rows of an input. */
public record ObservedStats(Map<Integer, ColumnEvidence> columns, TableSource.Verdict verdict) {
  /**
   * Adds up the evidence of an input's chunks. Throws if one has none, or if the format finds fault
   * with it.
   */
  public static ObservedStats of(
      SplitInput input, Map<Integer, ChunkEvidence> byRank, Configuration conf) throws IOException {
    Map<Integer, ColumnEvidence> columns = new HashMap<>();
    List<ChunkEvidence> inOrder = new ArrayList<>();
    for (Chunk chunk : input.chunks()) {
      ChunkEvidence evidence = byRank.get(chunk.rank());
      if (evidence == null) {
        throw new IOException("no task has accounted for a part of " + chunk.file().name());
      }
      evidence
          .columns()
          .forEach((column, seen) -> columns.merge(column, seen, ColumnEvidence::plus));
      inOrder.add(evidence);
    }
    return new ObservedStats(columns, input.input().source().verify(input.chunks(), inOrder, conf));
  }

  public ColumnEvidence of(int column) {
    return columns.getOrDefault(column, ColumnEvidence.NONE);
  }
}
