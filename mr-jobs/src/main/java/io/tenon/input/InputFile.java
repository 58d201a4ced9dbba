package io.tenon.input;

import io.tenon.spec.BadInputException;
import io.tenon.storage.listing.StoredFile;
import java.io.Serializable;
import org.jspecify.annotations.Nullable;

/** What is known of a stored file from its format alone. */
public interface InputFile extends Serializable {
  /**
   * A type that values have in the file itself, so that their notation is Tenon's own and no matter
   * for a guess.
   */
  enum StoredType {
    /** They are read as ISO 8601. */
    DATE,
    /** Any numbers. */
    NUMBER,
    /** Numbers that are read with a decimal point. */
    FRACTION,
    /** Numbers that are read with zeros before them. */
    PADDED_NUMBER,
    /** Text among numbers that may read as a fraction, such as the version {@code 1.10}. */
    TEXT_LIKE_FRACTION
  }

  StoredFile stored();

  default String name() {
    return stored().name();
  }

  /** Roughly how much text the rows in so many stored bytes make. */
  long textBytes(long storedBytes);

  /** Whether a value in this column has that type. */
  default boolean stores(StoredType type, int column) {
    return false;
  }

  /** What messages call its lines, such as {@code row}. */
  default String lineUnit() {
    return "line";
  }

  /** What it holds besides rows, and so would lose if an output replaced it; null if nothing. */
  default @Nullable String lossIfReplaced() {
    return null;
  }

  default BadInputException errorAt(long line, String cause) {
    return new BadInputException(name(), lineUnit(), line, cause);
  }
}
