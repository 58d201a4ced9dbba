package io.tenon.spec;

import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import org.apache.hadoop.classification.InterfaceAudience;
import org.jspecify.annotations.Nullable;

/** Data that is bad or ambiguous. Another attempt would fail in the same way. Exit status 1. */
public class BadInputException extends TenonException {
  private final @Nullable String file;
  private final long line;
  private final List<String> causes;

  public BadInputException(String message) {
    this(null, message, 0);
  }

  /** About a whole file or input, which the message names. */
  public BadInputException(String file, String message) {
    this(file, message, 0);
  }

  /** {@code unit} is what the file has in place of lines, or {@code line}. */
  public BadInputException(String file, String unit, long line, String cause) {
    this(file, file + ", " + unit + " " + line + ": " + cause, line);
  }

  @InterfaceAudience.Private
  protected BadInputException(@Nullable String file, String message, long line) {
    this(file, List.of(message), line);
  }

  private BadInputException(@Nullable String file, List<String> causes, long line) {
    super(String.join("\n", causes), null);
    this.causes = causes;
    this.file = file;
    this.line = line;
  }

  /** About a whole file or input, whose name the message starts with. */
  @InterfaceAudience.Private
  public static BadInputException about(String file, String rest) {
    return new BadInputException(file, file + " " + rest);
  }

  /** Several causes that one run has found. The file and the line, or 0, are those of the first. */
  @InterfaceAudience.Private
  public static BadInputException ofAll(String file, long line, List<String> causes) {
    return new BadInputException(file, List.copyOf(causes), line);
  }

  /** The message, cause by cause. A line break within one comes from the user's text. */
  @InterfaceAudience.Private
  public List<String> causes() {
    return causes;
  }

  /** The file, or the input if the cause lies in a whole column. Empty if it lies in neither. */
  public Optional<String> file() {
    return Optional.ofNullable(file);
  }

  /** The physical line or a sheet's row, from 1. Empty if the cause lies in no single line. */
  public OptionalLong line() {
    return line > 0 ? OptionalLong.of(line) : OptionalLong.empty();
  }
}
