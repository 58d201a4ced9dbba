package io.tenon.pig.relation;

import io.tenon.bytes.ByteSink;
import io.tenon.bytes.Slice;
import io.tenon.columns.Side;
import io.tenon.format.FieldValues;
import io.tenon.input.RowReader;
import io.tenon.key.KeyEncoder;
import io.tenon.key.Placeholders;
import io.tenon.key.codec.NullMatcher;
import io.tenon.text.Messages;
import java.io.IOException;
import java.util.stream.Collectors;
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
  private final ByteSink ranked = new ByteSink();
  private boolean afterNull;

  public RowKeys(KeyPlan plan) {
    this.plan = plan;
    key = new KeyEncoder(plan.key());
    order = new KeyEncoder(plan.order());
    nulls = new NullMatcher(plan.key().nulls());
    merges = plan.keying().merges();
  }

  public void convert(FieldValues row) {
    if (plan.hashes()) {
      key.canonicalText(row);
    } else {
      key.encode(row);
    }
    order.encode(row);
  }

  private boolean matchesNothing() {
    return (plan.keying().joins() ? key.hasNull() : key.isAllNull(0, key.partCount()))
        && !plan.keying().nullsMatch();
  }

  /**
   * The message for a row whose join key holds one of the {@link Placeholders} where that is
   * refused; else null.
   */
  public @Nullable String questionOn(FieldValues row) {
    for (JoinSide.Part part : plan.identities()) {
      Slice value = row.value(part.column()).trim();
      if (Placeholders.includes(value) && !nulls.isNull(value) && !matchesNothing()) {
        return Placeholders.question(value, part.spec());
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
                .formatted(
                    Messages.quote(
                        plan.key().parts().stream()
                            .map(part -> rows.values().value(part.column()).toString())
                            .collect(Collectors.joining(", "))),
                    plan.key().describe()));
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
      return key.key().toLatin1();
    }
    // Pig's outer merge join wants nulls first. This key is in order here, and matches nothing.
    return merges
        ? previous.slice().toLatin1() + (plan.keying().side() == Side.RIGHT ? "\0r" : "\0l")
        : null;
  }

  /**
   * The sort key ends in the row's position, so this one field sorts stably. Pig compares one
   * string as bytes, but decodes a tuple's fields for each comparison.
   */
  public String order(long position) {
    ranked.clear().put(order.key());
    ranked.putBigEndian(position, Long.BYTES);
    return ranked.slice().toLatin1();
  }
}
