package io.tenon.spec;

import io.tenon.text.ListSyntax;
import io.tenon.text.Messages;
import java.util.List;

/**
 * One {@code --total}: {@code COLUMN[=RIGHT_COLUMN]}.
 *
 * @param paired whether both names were given. If not, one of two inputs may lack the column
 */
public record Total(String column, String rightColumn, boolean paired) {

  public Total {
    Checks.given(column, rightColumn);
  }

  /** The name is one name, whatever punctuation it holds. */
  public static Total of(String column) {
    return new Total(column, column, false);
  }

  public static Total parse(String text) {
    List<KeySpec> keys = KeySpec.parsePairs(text, "--total");
    KeySpec key = keys.get(0);
    if (keys.size() > 1 || (key.type() != KeyType.UNTYPED && key.type() != KeyType.NUM)) {
      throw new UsageException(
          "--total "
              + Messages.quote(text)
              + " is not COLUMN[=RIGHT_COLUMN]; repeat the option for several");
    }
    return new Total(key.column(), key.rightColumn(), key.paired());
  }

  /** As {@link #parse} takes it. */
  public String text() {
    return ListSyntax.quote(column) + (paired ? "=" + ListSyntax.quote(rightColumn) : "");
  }
}
