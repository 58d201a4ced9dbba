package io.tenon.join.rules;

import static org.assertj.core.api.Assertions.assertThat;

import io.tenon.Seeds;
import io.tenon.columns.Side;
import java.io.IOException;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class MatchedKeysTest {
  private static final int TABLE_ROWS = 3_000_000;

  @Test
  void aMapperSendsBytesForItsOwnKeysAndNotForTheTable() throws IOException {
    MatchedKeys few = new MatchedKeys(TABLE_ROWS);
    MatchedKeys all = new MatchedKeys(TABLE_ROWS);
    IntStream.range(0, 100).forEach(key -> few.mark(key * 29_999));
    IntStream.range(0, TABLE_ROWS).forEach(all::mark);

    assertThat(few.encode().length).isLessThan(1500);
    assertThat(all.encode().length).isLessThan(TABLE_ROWS / 8 * 3 / 2);
  }

  @Test
  void theLookupsOfSeveralTasksAddUp() throws IOException {
    Random random = Seeds.random(0);
    long[] lookups = new long[1000];
    MatchedKeys sum = new MatchedKeys(lookups.length, Side.LEFT);
    for (int task = 0; task < 4; task++) {
      MatchedKeys own = new MatchedKeys(lookups.length, Side.LEFT);
      for (int row = 0; row < 600; row++) {
        // Half of the rows have one key, whose count passes a byte.
        int key = random.nextBoolean() ? 64 : random.nextInt(lookups.length);
        own.mark(key);
        own.count(key, 1);
        lookups[key]++;
      }
      sum.add(own.encode());
    }

    for (int key = 0; key < lookups.length; key++) {
      assertThat(sum.countOf(key)).isEqualTo(lookups[key]);
      assertThat(sum.has(key)).isEqualTo(lookups[key] > 0);
      assertThat(sum.hasSeveral(key)).isEqualTo(lookups[key] > 1);
    }
  }
}
