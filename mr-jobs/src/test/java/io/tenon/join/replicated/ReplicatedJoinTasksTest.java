package io.tenon.join.replicated;

import io.tenon.columns.Side;
import io.tenon.job.task.ChunkSplit;
import io.tenon.join.rules.FullJoinExample;
import io.tenon.runtime.TaskFixture;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.io.BytesWritable;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.mrunit.types.Pair;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ReplicatedJoinTasksTest {
  @ParameterizedTest
  @EnumSource(Side.class)
  void everyRowIsAccountedForOnce(Side table, @TempDir java.nio.file.Path folder)
      throws IOException {
    FullJoinExample join = FullJoinExample.in(folder, 1 << 20);
    TaskFixture fixture = join.fixture();
    fixture.startJob(new ReplicatedJoin.Spec(join.rules(), table, 1 << 20, Map.of()));

    List<Pair<IntWritable, BytesWritable>> found = new ArrayList<>();
    for (ChunkSplit split : fixture.splits(table.other().index())) {
      found.addAll(fixture.map(new ReplicatedMapper(), split));
    }
    fixture.reduce(new ReplicatedReducer(), found);

    join.assertEveryRowIsAccountedFor();
  }
}
