package io.tenon.join.replicated;

import io.tenon.columns.Side;
import io.tenon.join.rules.FullJoinExample;
import io.tenon.runtime.TaskFixture;
import java.io.IOException;
import java.util.Map;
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
    fixture.startJob(new ReplicatedJoin.Spec(join.rules(), table, 1 << 20, 1, Map.of()));

    fixture.reduceBlocks(
        new ReplicatedReducer(), fixture.map(new ReplicatedMapper(), table.other().index()));

    join.assertEveryRowIsAccountedFor();
  }
}
