package io.tenon.input;

import io.tenon.format.Dialect;
import io.tenon.format.Schema;
import io.tenon.format.Separator;
import io.tenon.key.NumberStyle;
import java.io.Serializable;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How the user says that an input is to be read. What is null is found out from the files.
 *
 * @param quote empty for none
 * @param escape empty for none
 * @param nulls the other spellings of null
 */
public record ReadOptions(
    @Nullable Separator delimiter,
    Separator recordSeparator,
    String quote,
    String escape,
    @Nullable Integer header,
    @Nullable Integer footer,
    @Nullable Schema schema,
    @Nullable String encoding,
    List<String> nulls,
    @Nullable NumberStyle decimal,
    boolean padShortRows,
    boolean keepBlankRows,
    int maxRecordBytes)
    implements Serializable {

  public static final int DEFAULT_MAX_RECORD_BYTES = 8 << 20;

  Dialect dialect(Separator fieldDelimiter) {
    return new Dialect(fieldDelimiter, recordSeparator, quote, escape);
  }

  int footerRecords() {
    return footer == null ? 0 : footer;
  }
}
