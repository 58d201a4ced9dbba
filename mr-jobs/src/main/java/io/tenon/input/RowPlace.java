package io.tenon.input;

import static java.util.Objects.requireNonNull;

import io.tenon.key.Key;
import io.tenon.key.Placeholders;
import io.tenon.spec.BadInputException;
import java.util.List;

/** A row found again by its position, for a message. */
public record RowPlace(SourceFile file, long line, List<String> values) {

  public BadInputException error(String cause) {
    return file.errorAt(line, cause);
  }

  /**
   * The error for a row that is about to be paired or merged on one of the {@link Placeholders}.
   */
  public BadInputException placeholderIn(Key key) {
    return error(requireNonNull(Placeholders.questionOn(key, values)));
  }
}
