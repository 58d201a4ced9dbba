package io.tenon.job.task;

import io.tenon.format.OutputDialect;
import io.tenon.key.Key;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * What a task wants made of each row that it reads.
 *
 * @param isWritten the columns that reach an output. The row's text has its derived columns only if
 *     one of them does. No value in another makes a row bad just because the output could not hold
 *     it
 * @param aside a second dialect, in which the whole row may be set aside
 * @param values further columns that the task looks at, which {@link EncodedRows#values} gives in
 *     this form
 * @param isRead any other columns whose fields the task looks at
 * @param isSampledWhole whether a report's sample shows all columns of a row, also unused ones
 */
public record RowRequest(
    Key key,
    KeyUse use,
    IntPredicate isWritten,
    @Nullable OutputDialect aside,
    Key values,
    ValueForm form,
    IntPredicate isRead,
    boolean isSampledWhole) {
  /** What the key is used for. */
  public enum KeyUse {
    ORDER,
    /** The key is matched with those of another input, which limits its length. */
    MATCH,
    /** As {@link #MATCH}, but a key with a null matches nothing. The evidence counts such keys. */
    MATCH_UNLESS_NULL
  }

  /** How further values are encoded. A value that its type refuses makes a bad row. */
  public enum ValueForm {
    /** The values are not encoded. The task takes them from the fields if it needs them. */
    NONE,

    /** As {@link KeyEncoder#canonicalValues}. */
    DISTINCT,
    /** As {@link KeyEncoder#canonicalText}. */
    HASHED,
    /** Each as a key of its own, which {@link EncodedRows#part} gives. */
    KEYS
  }

  @SuppressWarnings("UnnecessaryLambda") // It is known by its identity.
  private static final IntPredicate NO_TEXT = column -> false;

  /** For a reader that only gathers evidence. */
  public static final RowRequest NOTHING = reading(column -> false);

  /** For a task that only looks at these columns, and so gets no text of its rows. */
  public static RowRequest reading(IntPredicate isRead) {
    return new RowRequest(
        Key.NONE, KeyUse.ORDER, NO_TEXT, null, Key.NONE, ValueForm.NONE, isRead, false);
  }

  boolean hasText() {
    return !isWritten.equals(NO_TEXT);
  }

  public RowRequest(Key key, KeyUse use, IntPredicate isWritten, @Nullable OutputDialect aside) {
    this(key, use, isWritten, aside, Key.NONE, ValueForm.NONE);
  }

  public RowRequest(
      Key key,
      KeyUse use,
      IntPredicate isWritten,
      @Nullable OutputDialect aside,
      Key values,
      ValueForm form) {
    this(key, use, isWritten, aside, values, form, column -> false, false);
  }

  boolean wants(int column) {
    return aside != null
        || isRead.test(column)
        || isWritten.test(column)
        || key.has(column)
        || values.has(column);
  }
}
