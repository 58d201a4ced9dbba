package io.tenon.join.merge;

import io.tenon.join.rules.FullJoinExample;
import io.tenon.runtime.TaskFixture;
import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MergeJoinTasksTest {
  @Test
  void everyRowIsAccountedForOnce(@TempDir java.nio.file.Path folder) throws IOException {
    FullJoinExample join = FullJoinExample.in(folder, 1);
    TaskFixture fixture = join.fixture();

    fixture.startJob(join.rules());
    fixture.map(new MergeIndexMapper(), 1);
    fixture.startJob(MergeJoin.Spec.of(join.rules(), fixture.totals()));
    fixture.map(new MergeMapper(), 0);

    join.assertEveryRowIsAccountedFor();
  }
}
