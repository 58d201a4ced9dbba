package io.tenon.join.rules;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import io.tenon.bytes.ByteSink;
import io.tenon.bytes.Slice;
import io.tenon.shuffle.Entry;
import io.tenon.shuffle.EntryBuffer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class JoinTableTest {
  private static List<Slice> twoKeysWithOneHash() {
    Map<Integer, Slice> byHash = new HashMap<>();
    for (int number = 0; ; number++) {
      Slice key = Slice.of("key " + number);
      Slice earlier = byHash.put(JoinTable.hashOf(key), key);
      if (earlier != null) {
        return List.of(earlier, key);
      }
    }
  }

  private static Probe probeOf(List<Slice> keys) {
    EntryBuffer rows = new EntryBuffer();
    keys.forEach(key -> rows.add(key, rows.size(), key, Entry.NO_TRAILER));
    return new Probe(new JoinTable().index(rows));
  }

  /** Looks it up as a block's rows are, which start from the first row with its hash. */
  private static Probe lookUp(Slice key, Probe probe) {
    ByteSink block = new ByteSink();
    Entry.append(key, 0, key, Entry.NO_TRAILER, block);
    Lookups lookups = new Lookups();
    lookups.open(block.slice());
    lookups.next(probe);
    return probe;
  }

  @Test
  void aKeyDoesNotFindAnotherWithItsHash() {
    List<Slice> keys = twoKeysWithOneHash();
    Probe probe = probeOf(keys.subList(0, 1));
    assertThat(probe.find(keys.get(1))).isNull();
    assertThat(lookUp(keys.get(1), probe).found()).isNull();
  }

  @Test
  void keysWithOneHashEachFindTheirOwnRow() {
    List<Slice> keys = twoKeysWithOneHash();
    Probe probe = probeOf(keys);
    for (int row = 0; row < keys.size(); row++) {
      Probe found = requireNonNull(lookUp(keys.get(row), probe).found());
      assertThat(requireNonNull(found.next()).position()).isEqualTo(row);
      assertThat(found.next()).isNull();
    }
  }
}
