package io.tenon.talend;

import io.tenon.options.Option;
import java.util.List;

/**
 * What a delimited input or output has with CSV_OPTION. {@code escape} is empty if quotes are
 * doubled.
 */
record CsvOptions(String delimiter, String quote, String escape) {
  static CsvOptions of(Component component, Parameters parameters, Option delimiterOption) {
    String delimiter = parameters.separator(delimiterOption, "FIELDSEPARATOR", ";");
    // Only its first character counts.
    if (delimiter.length() > 1 && parameters.byOption.remove(delimiterOption) != null) {
      component.warn("FIELDSEPARATOR keeps the value that the context had at the import");
    }
    String quote = component.constant("TEXT_ENCLOSURE", "\"");
    if (quote.length() != 1) {
      component.refuse("TEXT_ENCLOSURE", "it must be one character");
    }
    return new CsvOptions(
        delimiter.substring(0, 1),
        quote.length() == 1 ? quote : "\"",
        component.constant("ESCAPE_CHAR", "\"").equals("\\") ? "\\" : "");
  }

  static boolean isLineEnd(String separator) {
    return List.of("\n", "\r", "\r\n").contains(separator);
  }
}
