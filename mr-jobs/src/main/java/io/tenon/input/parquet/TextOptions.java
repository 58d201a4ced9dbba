package io.tenon.input.parquet;

import io.tenon.input.TableRequest;
import io.tenon.spec.ReadSpec;
import io.tenon.spec.Separator;
import io.tenon.spec.UsageException;
import java.util.LinkedHashMap;
import java.util.Map;

/** The reading options that say how text is laid out, which Parquet has no use for. */
final class TextOptions {
  private TextOptions() {}

  /**
   * A command with two inputs only gets a notice, since the option may be meant for the other
   * input.
   */
  static void refuseOrPassOver(TableRequest request) {
    ReadSpec options = request.options();
    Map<String, Boolean> given = new LinkedHashMap<>();
    given.put(
        options.delimiter() != null && options.delimiter().isRegex()
            ? "--delimiter-regex"
            : "--delimiter",
        options.delimiter() != null);
    given.put("--record-separator", !options.recordSeparator().equals(Separator.LINE_END));
    given.put("--widths", options.hasWidths());
    given.put("--quote", options.quote() != null);
    given.put("--escape", !options.escape().isEmpty());
    given.put("--quote-escape", !options.quoteEscape().isEmpty());
    given.put("--comment", !options.comment().isEmpty());
    given.put(
        "--header", options.header() != null && options.header() != 1 && !options.hasWidths());
    given.put("--skip", options.skipRecords() > 0);
    given.put("--footer", options.footerRecords() > 0);
    given.put("--row-names", options.rowNames());
    given.put("--encoding", options.encoding() != null && !options.encoding().equals("UTF-8"));
    given.values().removeIf(isGiven -> !isGiven);
    if (given.isEmpty()) {
      return;
    }
    String remark =
        request.name() + " is Parquet, which has no use for " + String.join(" or ", given.keySet());
    if (options.optionPrefix().isEmpty()) {
      throw new UsageException(remark);
    }
    request.notices().accept(remark);
  }
}
