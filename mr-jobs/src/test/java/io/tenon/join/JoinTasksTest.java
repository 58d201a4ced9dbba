package io.tenon.join;

import static org.assertj.core.api.Assertions.assertThat;

import io.tenon.input.Chunk;
import io.tenon.job.RowCounter;
import io.tenon.job.TaskFixture;
import io.tenon.join.merge.MergeIndex;
import io.tenon.join.merge.MergeIndexMapper;
import io.tenon.join.merge.MergeMapper;
import io.tenon.join.reduce.ReduceJoinMapper;
import io.tenon.join.reduce.ReduceJoinReducer;
import io.tenon.join.reduce.Routing;
import io.tenon.join.replicated.ReplicatedMapper;
import io.tenon.join.replicated.ReplicatedReducer;
import io.tenon.join.replicated.ReplicatedTable;
import io.tenon.join.rules.JoinColumns;
import io.tenon.join.rules.JoinKeys;
import io.tenon.join.rules.JoinOutput;
import io.tenon.join.rules.JoinRules;
import io.tenon.join.rules.RowLayout;
import io.tenon.join.rules.Side;
import io.tenon.key.KeyEncoder;
import io.tenon.output.delimited.OutputId;
import io.tenon.output.delimited.RowBatch;
import io.tenon.output.delimited.Segment;
import io.tenon.shuffle.Block;
import io.tenon.shuffle.BlockKey;
import io.tenon.spec.JoinMode;
import io.tenon.spec.KeySpec;
import io.tenon.spec.Match;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.hadoop.io.BytesWritable;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.mrunit.types.Pair;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** The tasks of each strategy, each chunk in a mapper of its own, on one full join. */
class JoinTasksTest {
  @TempDir java.nio.file.Path folder;

  private TaskFixture fixture;
  private JoinKeys keys;

  private void plan(long sortBytes) throws IOException {
    fixture =
        new TaskFixture(
            folder, sortBytes, "k,a\n1,p\n2,q\n,n\n2,r\n2,s\n", "b,k\nx,2\ny,2\nm,\nz,3\n");
    keys = JoinKeys.resolve(KeySpec.parsePairs("k", "--on"), fixture.keys(0), fixture.keys(1));
    List<JoinColumns.Choice> columns =
        new JoinColumns(fixture.keys(0), fixture.keys(1), keys, JoinMode.FULL).choose(null);
    fixture.send(
        JoinRules.class,
        new JoinRules(
            keys,
            JoinMode.FULL,
            Match.ALL,
            false,
            new RowLayout(columns, 2, 2, JoinMode.FULL),
            false));
  }

  private void assertEveryRowIsAccountedFor() {
    assertThat(fixture.rows(OutputId.MAIN))
        .containsExactlyInAnyOrder(
            "1,p,", ",n,", "2,q,x", "2,q,y", "2,r,x", "2,r,y", "2,s,x", "2,s,y", ",,m", "3,,z");
    assertThat(fixture.rows(JoinOutput.REJECTS)).containsExactlyInAnyOrder("1,p", ",n");
    assertThat(fixture.rows(JoinOutput.RIGHT_REJECTS)).containsExactlyInAnyOrder("m,", "z,3");
    assertThat(
            Stream.of(RowCounter.READ, RowCounter.USED, RowCounter.UNMATCHED)
                .map(tally -> fixture.count("left", tally)))
        .containsExactly(5L, 3L, 2L);
    assertThat(
            Stream.of(RowCounter.READ, RowCounter.USED, RowCounter.UNMATCHED)
                .map(tally -> fixture.count("right", tally)))
        .containsExactly(4L, 2L, 2L);
  }

  @ParameterizedTest
  @CsvSource({"false, 1", "false, 1000000", "true, 1", "true, 1000000"})
  void reduceSide(boolean hot, long sortBytes) throws IOException {
    plan(sortBytes);
    byte[] hotKey = new KeyEncoder(keys.left()).encode(List.of("2", "")).toArray();
    fixture.send(Routing.class, new Routing(6, 3, hot ? List.of(hotKey) : List.of(), null));
    List<Pair<BlockKey, Block>> blocks =
        new ArrayList<>(fixture.map(new ReduceJoinMapper(), fixture.input(0).chunks()));
    List<Pair<BlockKey, Block>> rights =
        fixture.map(new ReduceJoinMapper(), fixture.input(1).chunks());
    assertThat(rights.stream().mapToInt(block -> block.getSecond().rows()).sum())
        .as("copies of the hot key's rows")
        .isEqualTo(hot ? 8 : 4);
    blocks.addAll(rights);
    fixture.reduceBlocks(new ReduceJoinReducer(), blocks);
    assertEveryRowIsAccountedFor();
  }

  @ParameterizedTest
  @EnumSource(Side.class)
  void replicated(Side table) throws IOException {
    plan(1 << 20);
    fixture.send(ReplicatedTable.Spec.class, new ReplicatedTable.Spec(table, 1 << 20));
    // MRUnit has no attempt folder for the files that a mapper writes beside its output.
    ReplicatedMapper mapper =
        new ReplicatedMapper() {
          @Override
          protected void writeRows(Segment segment, RowBatch batch, Context context) {
            fixture.collect(segment, batch);
          }
        };
    List<BytesWritable> found = new ArrayList<>();
    for (Chunk chunk : fixture.input(table.other().index()).chunks()) {
      fixture.map(mapper, List.of(chunk)).forEach(bits -> found.add(bits.getSecond()));
    }
    fixture.reduce(new ReplicatedReducer(), found);
    assertEveryRowIsAccountedFor();
  }

  @Test
  void merge() throws IOException {
    plan(1);
    Map<Integer, ByteBuffer> firstKeys = new HashMap<>();
    for (Pair<IntWritable, BytesWritable> note :
        fixture.map(new MergeIndexMapper(), fixture.input(1).chunks())) {
      firstKeys.put(note.getFirst().get(), ByteBuffer.wrap(note.getSecond().copyBytes()));
    }
    fixture.send(MergeIndex.class, MergeIndex.of(fixture.input(1), firstKeys));
    for (Chunk chunk : fixture.input(0).chunks()) {
      fixture.collect(fixture.map(new MergeMapper(), List.of(chunk)));
    }
    assertEveryRowIsAccountedFor();
  }
}
