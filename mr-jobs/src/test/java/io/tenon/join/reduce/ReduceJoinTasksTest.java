package io.tenon.join.reduce;

import static org.assertj.core.api.Assertions.assertThat;

import io.tenon.format.FieldValues;
import io.tenon.join.rules.FullJoinExample;
import io.tenon.key.KeyEncoder;
import io.tenon.runtime.TaskFixture;
import io.tenon.shuffle.Block;
import io.tenon.shuffle.BlockKey;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.mrunit.types.Pair;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReduceJoinTasksTest {
  @ParameterizedTest
  @CsvSource({"false, 1", "false, 1000000", "true, 1", "true, 1000000"})
  void everyRowIsAccountedForOnce(boolean hot, long sortBytes, @TempDir java.nio.file.Path folder)
      throws IOException {
    FullJoinExample join = FullJoinExample.in(folder, sortBytes);
    TaskFixture fixture = join.fixture();
    byte[] hotKey =
        new KeyEncoder(join.rules().keys().left())
            .encode(FieldValues.of(List.of("2", "")))
            .toArray();
    Routing routing = new Routing(6, 3, hot ? List.of(hotKey) : List.of(), null);
    fixture.startJob(new ReduceJoin.Spec(join.rules(), routing, null));

    List<Pair<BlockKey, Block>> blocks = new ArrayList<>(fixture.map(new ReduceJoinMapper(), 0));
    List<Pair<BlockKey, Block>> rights = fixture.map(new ReduceJoinMapper(), 1);
    assertThat(rights.stream().mapToInt(block -> block.getSecond().rows()).sum())
        .as("copies of the hot key's rows")
        .isEqualTo(hot ? 8 : 4);
    blocks.addAll(rights);
    fixture.reduceBlocks(new ReduceJoinReducer(), blocks);

    join.assertEveryRowIsAccountedFor();
  }
}
