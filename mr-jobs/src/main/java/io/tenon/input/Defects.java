package io.tenon.input;

import io.tenon.format.BadInputException;
import io.tenon.format.Defect;
import io.tenon.format.LineCounter;
import io.tenon.format.Phrases;
import io.tenon.format.Row;
import io.tenon.format.TextSource;
import java.io.IOException;

/** Puts what the scanner found into words. */
final class Defects {
  private Defects() {}

  static String describe(Defect defect, TextFile file, ReadOptions options) {
    String limit = Phrases.size(options.maxRecordBytes());
    return switch (defect) {
      case NONE -> throw new IllegalArgumentException("no defect");
      case TEXT_AFTER_QUOTE ->
          "text follows a closing quote; double the quotes inside a field, or see --escape and"
              + " --quote none";
      case TOO_MANY_FIELDS ->
          "the record has more than the limit of %s; check --delimiter and --record-separator"
              .formatted(Phrases.count(Row.MAX_FIELDS, "column"));
      case INVALID_ENCODING ->
          "the text is not valid %s; give the file's --encoding, such as %s"
              .formatted(
                  file.encoding(), file.encoding().equals("UTF-8") ? "windows-1252" : "UTF-8");
      case UNCLOSED_QUOTE ->
          "a quote opens here and never closes; if quotes are plain text in this file, give --quote"
              + " none";
      case OVERLONG_QUOTE ->
          "a quote opens here and does not close within %s; give --quote none if quotes are plain text, or raise --max-record-size"
              .formatted(limit);
      case OVERLONG_RECORD ->
          "the record is longer than %s; check --record-separator, or raise --max-record-size"
              .formatted(limit);
    };
  }

  /** The error for a place in the text, counted from the file's start. */
  static BadInputException at(TextSource source, TextFile file, long offset, String problem)
      throws IOException {
    try (LineCounter lines = new LineCounter(source.open(0, TextSource.END), 1)) {
      return new BadInputException(file.name(), lines.lineAt(offset), problem);
    }
  }
}
