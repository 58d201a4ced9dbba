package io.tenon.shuffle;

import static org.assertj.core.api.Assertions.assertThat;

import io.tenon.Seeds;
import io.tenon.bytes.Slice;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@ExtendWith(Seeds.class)
class BucketSorterTest {
  @TempDir java.nio.file.Path folder;

  private final AtomicInteger spills = new AtomicInteger();

  private Spills budget(long bytes) {
    return new Spills(bytes, folder, spills::incrementAndGet, () -> {});
  }

  /** Each ends in a byte that is nowhere else in it, so none is a prefix of another. */
  private static List<String> keys(Random random, int count) {
    String common = "p".repeat(random.nextInt(4) * 7);
    int letters = 1 + random.nextInt(90);
    int longest = 1 + random.nextInt(20);
    return Stream.generate(
            () ->
                common
                    + random
                        .ints(random.nextInt(longest), 60, 60 + letters)
                        .mapToObj(Character::toString)
                        .collect(Collectors.joining())
                    + "\0")
        .limit(count)
        .toList();
  }

  private static List<Long> positions(EntryCursor cursor) throws IOException {
    List<Long> positions = new ArrayList<>();
    for (Entry entry = cursor.next(); entry != null; entry = cursor.next()) {
      assertThat(entry.payload()).hasToString("row " + entry.position());
      positions.add(entry.position());
    }
    return positions;
  }

  @ParameterizedTest
  @ValueSource(longs = {1, 40_000, 1 << 28})
  void sortsStablyWithinAnyBudget(long budgetBytes) throws IOException {
    try (BlockStore store = new BlockStore(folder);
        BucketSorter sorter = new BucketSorter(budget(budgetBytes))) {
      for (int seed = 0; seed < 40; seed++) {
        Random random = Seeds.random(seed);
        List<String> keys = keys(random, random.nextInt(seed % 4 == 0 ? 20 : 6000));
        BlockWriter blocks =
            new BlockWriter(
                1,
                4096,
                0,
                0,
                seed % 2 == 0 ? store : null,
                () -> 0,
                (key, block) -> sorter.add(block.in(store)));
        for (int i = 0; i < keys.size(); i++) {
          blocks.add(0, Slice.of(keys.get(i)), i, Slice.of("row " + i), Entry.NO_TRAILER);
        }
        blocks.finish();
        List<Long> expected =
            IntStream.range(0, keys.size())
                .boxed()
                .sorted(Comparator.comparing(keys::get))
                .map(Integer::longValue)
                .toList();
        assertThat(positions(sorter.sorted())).as("seed %d", seed).isEqualTo(expected);
        sorter.clear();
      }
    }
    assertThat(spills.get() > 0).isEqualTo(budgetBytes < 1 << 28);
    assertThat(folder).isEmptyDirectory();
  }

  @Test
  void aGroupBeyondItsBudgetCanBeReadAgainAndAgain() throws IOException {
    EntryBuffer entries = new EntryBuffer();
    try (BucketSorter group = new BucketSorter(budget(100_000))) {
      for (int i = 0; i < 9000; i++) {
        entries.add(Slice.of("k"), i, Slice.of("row " + i), Entry.NO_TRAILER);
        group.add(Slice.of("k"), entries.get(i, new Entry()));
      }
      for (int pass = 0; pass < 2; pass++) {
        assertThat(positions(group.sorted())).hasSize(9000).isSorted().doesNotHaveDuplicates();
      }
    }
    assertThat(spills).hasValueGreaterThan(1);
  }

  @Test
  void rangesFollowTheOrderOfKeyAndPositionAndAreEven() {
    for (int seed = 0; seed < 60; seed++) {
      Random random = Seeds.random(seed);
      List<String> keys = keys(random, 3000).stream().sorted().toList();
      int count = 1 + random.nextInt(40);
      KeyRanges.Sample sample = new KeyRanges.Sample();
      for (int i = 2; i < keys.size(); i += 5) {
        sample.add(Slice.of(keys.get(i)), i);
      }
      KeyRanges ranges = sample.cut(count);
      List<Integer> found =
          IntStream.range(0, keys.size())
              .mapToObj(i -> ranges.rangeOf(Slice.of(keys.get(i)), i))
              .toList();
      assertThat(found).as("seed %d", seed).isSorted().startsWith(0).endsWith(count - 1);
      assertThat(Collections.frequency(found, count / 2))
          .as("seed %d", seed)
          .isBetween(3000 / count - 10, 3000 / count + 10);
    }
  }
}
