package io.tenon.partition;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.tenon.bytes.ByteSink;
import io.tenon.bytes.Slice;
import io.tenon.input.Chunk;
import io.tenon.input.SplitInput;
import io.tenon.job.ChunkNotes;
import io.tenon.job.Execution;
import io.tenon.job.task.Accounting;
import io.tenon.job.task.ChunkSplit;
import io.tenon.job.task.EncodedRows;
import io.tenon.job.task.InputMapper;
import io.tenon.job.task.Task;
import io.tenon.key.Key;
import io.tenon.key.KeyEncoder;
import io.tenon.output.ValueNames;
import io.tenon.spec.BadInputException;
import io.tenon.spec.PartitionSpec;
import io.tenon.text.Messages;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.mapreduce.Job;

/** Collects the values that get a part each, as {@link KeyEncoder#canonicalValues}. */
public final class DistinctValues extends InputMapper<NullWritable, NullWritable> {
  /** In the order of their bytes. */
  static List<byte[]> collect(Execution execution, SplitInput input, PartitionRules rules)
      throws IOException {
    Job job = execution.newJob("find values", rules, List.of(input));
    job.setMapperClass(DistinctValues.class);
    Set<byte[]> values = new TreeSet<>(Arrays::compareUnsigned);
    ChunkNotes.visit(
        execution,
        job,
        List.of(input),
        (rank, note) -> {
          while (note.hasRemaining()) {
            byte[] value = new byte[note.getInt()];
            note.get(value);
            values.add(value);
          }
          requireFew(values.size(), input, rules);
        });
    return List.copyOf(values);
  }

  static List<String> decode(byte[] values) {
    List<String> decoded = new ArrayList<>();
    for (int start = 0; start < values.length; ) {
      int end = KeyEncoder.endOfValue(values, start);
      decoded.add(new String(values, start, end - start, UTF_8));
      start = end + 1;
    }
    return decoded;
  }

  private static void requireFew(int values, SplitInput input, PartitionRules rules) {
    if (values > PartitionSpec.MAX_PARTS) {
      throw new BadInputException(
          input.input().name(),
          "%s has more than %s values of %s, the limit for --method value; use --parts N, which hashes them"
              .formatted(
                  input.input().name(),
                  Messages.number(PartitionSpec.MAX_PARTS),
                  Messages.names(rules.by().parts().stream().map(Key.Part::name).toList())));
    }
  }

  @Override
  protected void map(ChunkSplit split, Task task, Context context) throws IOException {
    PartitionRules rules = task.spec(PartitionRules.class);
    List<Chunk> chunks = task.input().chunksOf(split);
    KeyEncoder keys = new KeyEncoder(rules.by());
    Set<ByteBuffer> seen = new HashSet<>();
    ByteSink note = new ByteSink();
    try (EncodedRows rows = rules.open(chunks, Accounting.NONE, keys, task)) {
      while (rows.next()) {
        Slice key = keys.key();
        if (!seen.contains(ByteBuffer.wrap(key.bytes(), key.from(), key.length()))) {
          seen.add(ByteBuffer.wrap(key.toArray()));
          requireFew(seen.size(), task.input().get(split.input()), rules);
          decode(key.toArray()).forEach(ValueNames::requireShort);
          note.putBigEndian(key.length(), Integer.BYTES);
          note.put(key);
        }
      }
    }
    if (!chunks.isEmpty()) {
      ChunkNotes.write(chunks.get(0), note, task);
    }
  }
}
