package io.tenon.spec;

import io.tenon.text.Messages;
import java.util.List;

/**
 * One {@code --as} of a diff: {@code amt_*:num~0.01,name:nocase}. In a name, {@code *} stands for
 * any text.
 */
public record ColumnTypes(List<NearKey> keys) {
  public ColumnTypes {
    Checks.given(keys);
    keys = List.copyOf(keys);
    for (NearKey key : keys) {
      if (key.key().type() == KeyType.UNTYPED && !key.key().paired()) {
        throw new UsageException(
            "--as: %s has no type; write one like amount:num~0.01, day:date or name:nocase"
                .formatted(Messages.quote(key.text())));
      }
    }
  }

  public static ColumnTypes parse(String text) {
    return new ColumnTypes(NearKey.parseAll(text, "--as"));
  }

  /** As {@link #parse} takes it. */
  public String text() {
    return NearKey.textOf(keys);
  }
}
