package io.tenon.partition;

import static org.assertj.core.api.Assertions.assertThat;

import io.tenon.columns.Selection;
import io.tenon.job.CountingPass;
import io.tenon.key.Key;
import io.tenon.output.sink.Segment;
import io.tenon.runtime.TaskFixture;
import io.tenon.shuffle.KeyRanges;
import io.tenon.spec.KeySpec;
import io.tenon.spec.PartitionMethod;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PartitionTasksTest {
  @TempDir java.nio.file.Path folder;

  private static List<String> part(TaskFixture fixture, int part) throws IOException {
    return fixture.rows(segment -> segment.number() == part * Segment.NUMBERS_PER_PART);
  }

  private static PartitionRules rules(TaskFixture fixture, PartitionMethod method, Key by) {
    return new PartitionRules(method, by, Key.NONE, Selection.of(fixture.keys(0), null));
  }

  private static void partition(TaskFixture fixture, PartitionRules rules, PartChoice choice)
      throws IOException {
    PartLayout layout = new PartLayout(choice.parts(), 1, 1, false);
    fixture.startJob(new PartitionJob.Spec(rules, choice, new KeyRanges.Sample().cut(1), layout));
    fixture.reduceBlocks(new PartitionReducer(), fixture.map(new PartitionMapper(), 0));
  }

  @Test
  void aKeyGoesToThePartOfItsHash() throws IOException {
    TaskFixture fixture = new TaskFixture(folder, 1 << 20, "k,v\niceberg,2\n iceberg,1\n");
    Key by = fixture.keys(0).forEquality(KeySpec.parse("k", "--by"));
    partition(fixture, rules(fixture, PartitionMethod.HASH, by), new PartChoice.Hash(7));
    assertThat(part(fixture, 1210000089 % 7)).containsExactly("iceberg,2", " iceberg,1");
  }

  @Test
  void roundRobinGoesOnFromTheRowsThatWereCountedBeforeEachSplit() throws IOException {
    TaskFixture fixture = new TaskFixture(folder, 1 << 20, "k\na\nb\n\nc\nd\ne\nf\ng\n");
    PartitionRules rules = rules(fixture, PartitionMethod.ROUND_ROBIN, Key.NONE);
    fixture.startJob(new CountingPass.Spec(rules, false));
    fixture.map(new CountingPass(), 0);
    List<Long> rowsBefore = PartitionJob.rowsBefore(fixture.input(0), fixture.totals());
    partition(fixture, rules, new PartChoice.InTurn(3, 1, rowsBefore));
    assertThat(rowsBefore).hasSizeGreaterThan(2);
    assertThat(List.of(part(fixture, 0), part(fixture, 1), part(fixture, 2)))
        .containsExactly(List.of("a", "d", "g"), List.of("b", "e"), List.of("c", "f"));
  }
}
