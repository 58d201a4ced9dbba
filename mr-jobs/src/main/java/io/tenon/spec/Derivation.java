package io.tenon.spec;

import io.tenon.text.ListSyntax;
import io.tenon.text.Messages;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * One {@code --derive}: {@code NAME=FUNCTION(...)}.
 *
 * @param columns the columns that the function takes
 * @param regex the expression of {@code extract}; empty for other functions
 */
public record Derivation(String name, Function function, List<String> columns, String regex)
    implements Serializable {

  /** What makes the column's values. */
  public enum Function {
    EXTRACT("COLUMN,RE", 1),
    MINUS("A,B", 2),
    NEGATE("COLUMN", 1),
    ABS("COLUMN", 1),
    DAY("COLUMN", 1),
    MONTH("COLUMN", 1),
    FILE("", 0);

    private final String parameters;
    private final int columns;

    Function(String parameters, int columns) {
      this.parameters = parameters;
      this.columns = columns;
    }

    private String usage() {
      return ListSyntax.keyword(this) + "(" + parameters + ")";
    }
  }

  public Derivation {
    Checks.given(name, function, columns, regex);
    columns = List.copyOf(columns);
    if (name.isBlank()
        || columns.size() != function.columns
        || columns.contains("")
        || regex.isEmpty() == (function == Function.EXTRACT)) {
      throw new UsageException(
          "--derive %s is not NAME=%s".formatted(Messages.quote(name), function.usage()));
    }
    if (function == Function.EXTRACT) {
      Checks.regex("--derive", regex);
    }
  }

  public static Derivation parse(String text) {
    int equals = ListSyntax.indexOf(text, "=", 0);
    String call = text.substring(Math.min(equals + 1, text.length())).strip();
    Function function = ListSyntax.constant(Function.values(), ListSyntax.word(call));
    if (function == null || !call.endsWith(")")) {
      throw new UsageException(
          "--derive %s is not NAME=FUNCTION(...), with %s"
              .formatted(
                  Messages.quote(text),
                  Messages.either(Stream.of(Function.values()).map(Function::usage).toList())));
    }
    String arguments = ListSyntax.argument(call).strip();
    int end =
        function == Function.EXTRACT ? ListSyntax.indexOf(arguments, ",", 0) : arguments.length();
    List<String> columns =
        end == 0 ? List.of() : ListSyntax.split(arguments.substring(0, end), ",");
    if (columns.stream().anyMatch(Derivation::isCall)) {
      throw new UsageException(
          "--derive "
              + Messages.quote(text)
              + " has a function inside another; give each its own --derive");
    }
    return new Derivation(
        ListSyntax.unquote(text.substring(0, equals).strip()),
        function,
        columns.stream().map(ListSyntax::unquote).toList(),
        ListSyntax.unquote(arguments.substring(Math.min(end + 1, arguments.length())).strip()));
  }

  private static boolean isCall(String argument) {
    return argument.matches("(?s)\\w+\\(.*\\)")
        && ListSyntax.constant(Function.values(), ListSyntax.word(argument)) != null;
  }

  /** As {@link #parse} takes it. */
  public String text() {
    List<String> arguments = new ArrayList<>(columns.stream().map(ListSyntax::quote).toList());
    if (!regex.isEmpty()) {
      arguments.add(ListSyntax.inQuotes(regex));
    }
    return "%s=%s(%s)"
        .formatted(
            ListSyntax.quote(name), ListSyntax.keyword(function), String.join(",", arguments));
  }
}
