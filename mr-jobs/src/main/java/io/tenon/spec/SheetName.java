package io.tenon.spec;

import io.tenon.text.Messages;
import org.apache.hadoop.classification.InterfaceAudience;
import org.jspecify.annotations.Nullable;

/** The names of sheets, and outputs such as {@code book.xlsx#Matched}. */
@InterfaceAudience.Private
public final class SheetName {
  private static final int MAX_CHARS = 31;
  private static final String MARK = ".xlsx#";

  private SheetName() {}

  /** The output without any sheet. */
  public static String fileOf(String output) {
    for (int at = 0; at < output.length(); at++) {
      if (output.regionMatches(true, at, MARK, 0, MARK.length())) {
        return output.substring(0, at + MARK.length() - 1);
      }
    }
    return output;
  }

  /** Null if the output names none. */
  public static @Nullable String of(String output) {
    int end = fileOf(output).length();
    return end == output.length() ? null : require(output.substring(end + 1), "the sheet");
  }

  static String require(String sheet, String what) {
    if (sheet.equalsIgnoreCase("History")) {
      throw new UsageException(
          what + " " + Messages.quote(sheet) + ": Excel keeps that name for itself");
    }
    if (sheet.isBlank()
        || sheet.length() > MAX_CHARS
        || sheet.matches("(?s)'.*|.*'|.*[\\\\/?*:\\[\\]\\p{Cntrl}\\uFFFE\\uFFFF].*")) {
      throw new UsageException(
          what
              + " "
              + Messages.quote(sheet)
              + ": Excel allows 1 to 31 characters, none of \\ / ? * : [ ], and no ' at either"
              + " end");
    }
    return sheet;
  }
}
