package io.tenon.join.merge;

import io.tenon.job.task.ChunkSplit;
import io.tenon.join.rules.FullJoinExample;
import io.tenon.runtime.TaskFixture;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.Map;
import org.apache.hadoop.io.BytesWritable;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.mrunit.types.Pair;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MergeJoinTasksTest {
  @Test
  void everyRowIsSettledOnce(@TempDir java.nio.file.Path folder) throws IOException {
    FullJoinExample join = FullJoinExample.in(folder, 1);
    TaskFixture fixture = join.fixture();

    fixture.startJob(join.rules());
    Map<Integer, ByteBuffer> firstKeys = new HashMap<>();
    for (Pair<IntWritable, BytesWritable> note :
        fixture.map(new MergeIndexMapper(), fixture.whole(1))) {
      firstKeys.put(note.getFirst().get(), ByteBuffer.wrap(note.getSecond().copyBytes()));
    }
    fixture.startJob(new MergeJoin.Spec(join.rules(), MergeIndex.of(fixture.input(1), firstKeys)));
    for (ChunkSplit split : fixture.splits(0)) {
      fixture.map(new MergeMapper(), split);
    }

    join.assertEveryRowIsAccountedFor();
  }
}
