package io.tenon.talend;

import io.tenon.emit.Template;
import io.tenon.options.Option;
import io.tenon.options.ValueText;
import io.tenon.text.Messages;
import java.nio.charset.Charset;
import java.util.EnumMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Gives a spec the saved value of each setting, and keeps those that a parameter can change. */
final class Parameters {
  private static final Pattern PIG_ESCAPE =
      Pattern.compile("\\\\(?:t|u(\\p{XDigit}{4})|x(\\p{XDigit}{1,2}))");

  /** The settings of CSV_OPTION. {@code escape} is empty if quotes are doubled. */
  record Csv(String delimiter, String quote, String escape) {}

  final Map<Option, Template> byOption = new EnumMap<>(Option.class);
  final Component component;

  Parameters(Component component) {
    this.component = component;
  }

  String separator(Option option, String setting, String usual) {
    Template value = component.expression(setting, usual);
    if (value.text().isEmpty()) {
      component.refuse(setting, "it is empty");
      return usual;
    }
    keep(option, value.map(ValueText::text));
    return value.required().isEmpty() ? value.text() : usual;
  }

  Csv csv(Option delimiterOption) {
    String delimiter = separator(delimiterOption, "FIELDSEPARATOR", ";");
    // With CSV_OPTION, Talend uses only the separator's first character.
    if (delimiter.length() > 1 && byOption.remove(delimiterOption) != null) {
      component.warn("FIELDSEPARATOR keeps the value that the context had at the import");
    }
    String quote = component.constant("TEXT_ENCLOSURE", "\"");
    if (quote.length() != 1) {
      component.refuse("TEXT_ENCLOSURE", "it must be one character");
    }
    return new Csv(
        delimiter.substring(0, 1),
        quote.length() == 1 ? quote : "\"",
        component.constant("ESCAPE_CHAR", "\"").equals("\\") ? "\\" : "");
  }

  /** After Java has read the escapes in PigStorage's delimiter, Pig reads them once more. */
  String pigDelimiter(Option option, String setting) {
    String text = separator(option, setting, ";");
    Matcher code = PIG_ESCAPE.matcher(text);
    if (code.matches()) {
      // The command line understands the escapes that users write.
      byOption.computeIfPresent(
          option, (unused, value) -> value.map(part -> part.replace("\\\\", "\\")));
      String digits = code.group(1) != null ? code.group(1) : code.group(2);
      return digits == null ? "\t" : Character.toString(Integer.parseInt(digits, 16));
    }
    if (text.length() != 1) {
      component.refuse(setting, "PigStorage takes one character");
    }
    return text;
  }

  String encoding(Option option, String usual) {
    Template value = component.expression("ENCODING", usual);
    keep(option, value);
    try {
      return Charset.forName(value.required().isEmpty() ? value.text() : usual).name();
    } catch (IllegalArgumentException e) {
      component.refuse("ENCODING", "Java has no encoding " + Messages.quote(value.text()));
      return usual;
    }
  }

  int count(Option option, String setting) {
    Template value = component.expression(setting, "0");
    keep(option, value);
    String text = value.required().isEmpty() ? value.text().strip() : "0";
    if (!text.matches("-1|\\d{0,6}")) {
      component.refuse(setting, Messages.quote(text) + " is no count below a million");
      return 0;
    }
    return text.isEmpty() ? 0 : Math.max(Integer.parseInt(text), 0);
  }

  private void keep(Option option, Template value) {
    if (!value.parameters().isEmpty()) {
      byOption.put(option, value);
    }
  }
}
