package io.tenon.partition;

import static org.assertj.core.api.Assertions.assertThat;

import io.tenon.input.Chunk;
import io.tenon.job.OrderedReducer;
import io.tenon.job.TaskFixture;
import io.tenon.key.Key;
import io.tenon.output.delimited.OutputId;
import io.tenon.output.delimited.Segment;
import io.tenon.shuffle.Block;
import io.tenon.shuffle.BlockKey;
import io.tenon.shuffle.KeyRanges;
import io.tenon.spec.KeySpec;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.io.BytesWritable;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.mrunit.types.Pair;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PartitionTasksTest {
  @TempDir java.nio.file.Path folder;

  private static List<String> part(TaskFixture fixture, int part) {
    return fixture.rows(new Segment(OutputId.MAIN, part * Segment.NUMBERS_PER_PART));
  }

  private static void partition(
      TaskFixture fixture, Key hashKey, int parts, List<Integer> firstParts) throws IOException {
    PartLayout layout = new PartLayout(parts, 1, 1, false);
    fixture.send(OrderedReducer.Layout.class, layout);
    fixture.send(
        PartitionMapper.Task.class,
        new PartitionMapper.Task(
            hashKey, Key.NONE, new KeyRanges.Sample().cut(1), layout, firstParts));
    List<Pair<BlockKey, Block>> blocks = new ArrayList<>();
    for (Chunk chunk : fixture.input(0).chunks()) {
      blocks.addAll(fixture.map(new PartitionMapper(), List.of(chunk)));
    }
    fixture.reduceBlocks(new OrderedReducer(), blocks);
  }

  @Test
  void aKeyGoesToThePartOfItsHash() throws IOException {
    TaskFixture fixture = new TaskFixture(folder, 1 << 20, "k,v\niceberg,2\n iceberg,1\n");
    partition(fixture, fixture.keys(0).forEquality(KeySpec.parse("k", "--by")), 7, List.of());
    assertThat(part(fixture, 1210000089 % 7)).containsExactly("iceberg,2", " iceberg,1");
  }

  @Test
  void roundRobinGoesOnFromWhereTheCensusSaysEachChunkStarts() throws IOException {
    TaskFixture fixture = new TaskFixture(folder, 1 << 20, "k\na\nb\n\nc\nd\ne\nf\ng\n");
    fixture.send(Key.class, Key.NONE);
    List<Integer> firstParts = new ArrayList<>();
    long before = 0;
    for (Pair<IntWritable, BytesWritable> note :
        fixture.map(new RowCensus(), fixture.input(0).chunks())) {
      firstParts.add((int) (before % 3));
      before += ByteBuffer.wrap(note.getSecond().copyBytes()).getLong();
    }
    partition(fixture, Key.NONE, 3, firstParts);
    assertThat(firstParts).hasSizeGreaterThan(1);
    assertThat(List.of(part(fixture, 0), part(fixture, 1), part(fixture, 2)))
        .containsExactly(List.of("a", "d", "g"), List.of("b", "e"), List.of("c", "f"));
  }
}
