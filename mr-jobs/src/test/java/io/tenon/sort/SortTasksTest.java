package io.tenon.sort;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.tenon.accounts.RowCounter;
import io.tenon.columns.Selection;
import io.tenon.format.FieldValues;
import io.tenon.key.Key;
import io.tenon.key.KeyEncoder;
import io.tenon.output.sink.OutputId;
import io.tenon.runtime.TaskFixture;
import io.tenon.shuffle.Block;
import io.tenon.shuffle.BlockKey;
import io.tenon.shuffle.KeyRanges;
import io.tenon.spec.KeySpec;
import java.io.IOException;
import java.util.List;
import org.apache.hadoop.mrunit.types.Pair;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SortTasksTest {
  @TempDir java.nio.file.Path folder;

  private TaskFixture sorting(long sortBytes, String text, boolean oneSplit) throws IOException {
    TaskFixture fixture = new TaskFixture(folder, sortBytes, text);
    if (oneSplit) {
      fixture.joinSplits();
    }
    Key key = fixture.keys(0).forOrder(KeySpec.parse("k:num", "--by"));
    KeyRanges.Sample sample = new KeyRanges.Sample();
    sample.add(new KeyEncoder(key).encode(FieldValues.of(List.of("5", ""))), 0);
    fixture.startJob(
        new SortJob.Spec(key, null, Selection.of(fixture.keys(0), null), sample.cut(2)));
    return fixture;
  }

  @Test
  void theMapperEmitsOneBlockForEachRangeAndCountsEveryRecord() throws IOException {
    TaskFixture fixture = sorting(1 << 20, "k,v\n10,a\n2,b\n\n7,c\n1,d\n9,e\n", true);
    List<Pair<BlockKey, Block>> blocks = fixture.map(new SortMapper(), 0);
    assertThat(blocks).extracting(block -> block.getFirst().bucket()).containsExactly(0, 1);
    assertThat(blocks).extracting(block -> block.getSecond().rows()).containsExactly(2, 3);
    assertThat(fixture.count("input", RowCounter.READ)).isEqualTo(6);
    assertThat(fixture.count("input", RowCounter.BLANK)).isEqualTo(1);
  }

  @Test
  void theMapperFailsOnABadRowWithItsLine() throws IOException {
    TaskFixture fixture = sorting(1 << 20, "k,v\n1,\"a\nb\"\nx,c\n", true);
    assertThatThrownBy(() -> fixture.map(new SortMapper(), 0))
        .hasMessageStartingWith("in0.csv, line 4: 'x'");
  }

  @ParameterizedTest
  @ValueSource(longs = {1, 1 << 20})
  void theReducerSortsStablyWhicheverTaskFinishedFirst(long sortBytes) throws IOException {
    TaskFixture fixture = sorting(sortBytes, "k,v\n7,z\n10,a\n2,b\n7,y\n1,d\n07,x\n", false);
    fixture.reduceBlocks(new SortReducer(), fixture.map(new SortMapper(), 0));
    assertThat(fixture.rows(OutputId.MAIN))
        .containsExactly("1,d", "2,b", "7,z", "7,y", "07,x", "10,a");
    assertThat(fixture.counts().effort(List.of(), List.of()).spills() > 0)
        .isEqualTo(sortBytes == 1);
  }
}
