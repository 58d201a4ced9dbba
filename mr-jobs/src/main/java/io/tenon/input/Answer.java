package io.tenon.input;

import io.tenon.spec.ReadSpec;
import io.tenon.spec.RepeatedHeader;
import io.tenon.spec.UsageException;
import io.tenon.text.ListSyntax;
import io.tenon.text.Messages;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;

/**
 * Reading options that may settle a {@link Question}.
 *
 * @param effect what follows them in a message, such as {@code if the table ends above}
 * @param isRival whether it is another reading of quotes, which is taken unasked if it alone fits
 */
public record Answer(Map<Setting, String> settings, String effect, boolean isRival)
    implements Serializable {
  /** The options that an answer can give. A flag has no text. */
  public enum Setting {
    DELIMITER,
    DELIMITER_REGEX,
    QUOTE,
    ESCAPE,
    QUOTE_ESCAPE,
    COMMENT,
    HEADER,
    SKIP,
    ROW_NAMES,
    PAD_SHORT_ROWS,
    CUT_LONG_ROWS,
    REPEATED_HEADER,
    FOOTER,
    KEEP_SUBTOTALS,
    WHERE
  }

  public static final Answer NONE = new Answer(Map.of(), "", false);

  public static Answer of(Setting setting, Object value, String effect) {
    return new Answer(Map.of(setting, value.toString()), effect, false);
  }

  public Answer and(Setting setting, Object value) {
    return and(of(setting, value, ""));
  }

  public Answer and(Answer later) {
    Map<Setting, String> all = new TreeMap<>(settings);
    all.putAll(later.settings);
    return new Answer(all, effect, isRival);
  }

  public Answer withEffect(String other) {
    return new Answer(settings, other, isRival);
  }

  /** Throws {@link UsageException} if its options conflict with one that has been given. */
  public ReadSpec applyTo(ReadSpec given) {
    ReadSpec.Builder options = given.toBuilder();
    for (Map.Entry<Setting, String> setting : settings.entrySet()) {
      String value = setting.getValue();
      options =
          switch (setting.getKey()) {
            case DELIMITER -> options.delimiter(value);
            case DELIMITER_REGEX -> options.delimiterRegex(value);
            case QUOTE -> options.quote(value);
            case ESCAPE -> options.escape(value);
            case QUOTE_ESCAPE -> options.quoteEscape(value);
            case COMMENT -> options.comment(value);
            case HEADER -> options.header(Integer.parseInt(value));
            case SKIP -> options.skip(Integer.parseInt(value));
            case ROW_NAMES -> options.rowNames(true);
            case PAD_SHORT_ROWS -> options.padShortRows(true);
            case CUT_LONG_ROWS -> options.cutLongRows(true);
            case REPEATED_HEADER ->
                options.repeatedHeader(RepeatedHeader.valueOf(value.toUpperCase(Locale.ROOT)));
            case WHERE -> options.where(value);
            case KEEP_SUBTOTALS -> options.keepSubtotals(true);
            case FOOTER -> options.footer(Integer.parseInt(value));
          };
    }
    return options.build();
  }

  /** Spells its options as they are typed on the command line for that input. */
  public String words(ReadSpec given) {
    List<String> words = new ArrayList<>();
    settings.forEach(
        (setting, value) -> {
          words.add(given.advise("--%s", ListSyntax.keyword(setting)));
          if (!value.isEmpty() || setting == Setting.QUOTE) {
            words.add(
                value.isEmpty() ? "none" : value.equals("'") ? "\"'\"" : Messages.shellWord(value));
          }
        });
    return String.join(" ", words);
  }
}
