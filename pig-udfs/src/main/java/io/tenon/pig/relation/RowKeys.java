package io.tenon.pig.relation;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.tenon.bytes.ByteSink;
import io.tenon.bytes.Slice;
import io.tenon.columns.Side;
import io.tenon.format.Row;
import io.tenon.input.RowReader;
import io.tenon.key.KeyEncoder;
import io.tenon.key.Placeholders;
import io.tenon.key.codec.NullMatcher;
import java.io.IOException;
import java.util.List;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * The keys of a relation's current row, as strings that Pig compares as the jobs compare their
 * bytes.
 */
public final class RowKeys {
  private final KeyEncoder key;
  private final KeyEncoder order;
  private final KeyPlan plan;
  private final NullMatcher nulls;
  private final boolean merges;
  private final ByteSink previous = new ByteSink();
  private boolean afterNull;

  public RowKeys(KeyPlan plan) {
    this.plan = plan;
    key = new KeyEncoder(plan.key());
    order = new KeyEncoder(plan.order());
    nulls = new NullMatcher(plan.key().nulls());
    merges = plan.keying().merges();
  }

  /** One character for each byte keeps the order, both in a String and in its UTF-8. */
  public static String asText(Slice bytes) {
    return new String(bytes.bytes(), bytes.from(), bytes.length(), ISO_8859_1);
  }

  public static Slice asBytes(String key) {
    return new Slice().set(key.getBytes(ISO_8859_1), 0, key.length());
  }

  public void convert(Row row) {
    if (plan.hashes()) {
      key.canonicalText(row);
    } else {
      key.encode(row);
    }
    order.encode(row);
  }

  /** Makes the keys of values that are not in a file's row. */
  public void convert(List<String> values) {
    if (plan.hashes()) {
      key.canonicalText(values);
    } else {
      key.encode(values);
    }
    order.encode(values);
  }

  private boolean matchesNothing() {
    return (plan.keying().joins() ? key.hasNull() : key.isAllNull()) && !plan.keying().nullsMatch();
  }

  /** Null unless the row's join key has one of the {@link Placeholders}, and must not. */
  public @Nullable String questionOn(IntFunction<Slice> row) {
    for (JoinSide.Part part : plan.identities()) {
      Slice value = row.apply(part.column()).trim();
      if (Placeholders.includes(value) && !nulls.isNull(value) && !matchesNothing()) {
        return Placeholders.question(value.toString(), part.spec());
      }
    }
    return null;
  }

  public void requireOrder(RowReader rows) throws IOException {
    if (merges && matchesNothing()) {
      afterNull = true;
    } else if (merges) {
      int comparison = key.key().compare(previous.slice());
      // The stand-in for a null key is above the key before it, which therefore cannot come again.
      if (comparison < 0 || (comparison == 0 && afterNull)) {
        throw rows.error(
            "the key %s is out of order for a merge join, which needs %s; sort this input, give the key its type, or use another strategy"
                .formatted(plan.key().valuesIn(rows.row().values()), plan.key().describe()));
      }
      previous.clear().put(key.key());
      afterNull = false;
    }
  }

  public @Nullable String key() {
    if (plan.hashes()) {
      return key.key().toString();
    }
    if (!matchesNothing()) {
      return asText(key.key());
    }
    // Pig's outer merge join wants nulls first. This key is in order here, and matches nothing.
    return merges
        ? asText(previous.slice()) + (plan.keying().side() == Side.RIGHT ? "\0r" : "\0l")
        : null;
  }

  public String order() {
    return asText(order.key());
  }
}
