package io.tenon.cli;

import io.tenon.options.Option;
import java.util.List;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;

/** Lays options out for a terminal. */
final class OptionList {
  private static final int LINE_CHARS = 100;
  private static final int CALL_CHARS = 31;

  private OptionList() {}

  /** Each option with its description. */
  static String described(String title, List<Option> options) {
    StringBuilder text = new StringBuilder("\n" + title + ":\n");
    for (Option option : options) {
      text.append(StringUtils.rightPad("  " + callOf(option), CALL_CHARS))
          .append(wrap(descriptionOf(option), CALL_CHARS))
          .append('\n');
    }
    return text.toString();
  }

  /** Only their names. */
  static String named(String title, List<Option> options) {
    String start = "  %-9s".formatted(title + ":");
    String names =
        options.stream().map(option -> "--" + option.longName()).collect(Collectors.joining(" "));
    return start + wrap(names, start.length()) + "\n";
  }

  static String callOf(Option option) {
    return (option.letter.isEmpty() ? "--" : "-" + option.letter + ", --")
        + option.longName()
        + (option.isFlag() ? "" : " " + option.valueName);
  }

  static String descriptionOf(Option option) {
    return option.help + (option.repeats ? ". May be repeated" : "");
  }

  @SuppressWarnings("deprecation") // Its successor is in a library that nothing else needs.
  private static String wrap(String text, int indent) {
    return org.apache.commons.lang3.text.WordUtils.wrap(
        text, LINE_CHARS - indent, "\n" + " ".repeat(indent), false);
  }
}
