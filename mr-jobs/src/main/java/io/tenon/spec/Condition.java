package io.tenon.spec;

import io.tenon.text.ListSyntax;
import io.tenon.text.Messages;
import java.io.Serializable;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/**
 * One {@code --where}: {@code COLUMN[:TYPE] OP VALUE}.
 *
 * @param key the column, and how it is compared
 * @param value empty for null
 * @param quoted whether the value was in quotes. A number then equals only its own spelling
 */
public record Condition(KeySpec key, Operator operator, String value, boolean quoted)
    implements Serializable {

  /** How a row's value must stand to the condition's. */
  public enum Operator {
    NOT_EQUAL("!="),
    AT_MOST("<="),
    AT_LEAST(">="),
    EQUAL("="),
    LESS("<"),
    GREATER(">"),
    /** The value is a regular expression, which must be found in the row's. */
    MATCHES(" matches "),
    /** The expression must not be found there. */
    LACKS(" !matches ");

    private final String symbol;

    Operator(String symbol) {
      this.symbol = symbol;
    }

    /** Whether it asks which of two values comes first. */
    public boolean orders() {
      return this != EQUAL && this != NOT_EQUAL && !takesExpression();
    }

    /**
     * Whether it lets a value pass that is below, at or above the condition's, as a comparator
     * says.
     */
    public boolean passes(int order) {
      return switch (this) {
        case EQUAL, MATCHES -> order == 0;
        case NOT_EQUAL, LACKS -> order != 0;
        case LESS -> order < 0;
        case AT_MOST -> order <= 0;
        case GREATER -> order > 0;
        case AT_LEAST -> order >= 0;
      };
    }

    public boolean takesExpression() {
      return this == MATCHES || this == LACKS;
    }
  }

  public Condition {
    Checks.given(key, operator, value);
    if (key.paired() || key.descending() || key.nullsFirst()) {
      throw refusal(key.text(), "is not COLUMN[:TYPE]");
    }
    if (value.isEmpty() && operator != Operator.EQUAL && operator != Operator.NOT_EQUAL) {
      throw refusal(key.text() + operator.symbol, "needs a value; only = and != take null");
    }
    if (operator.takesExpression()) {
      if (!List.of(KeyType.UNTYPED, KeyType.TEXT, KeyType.NOCASE).contains(key.type())) {
        throw refusal(
            key.text() + operator.symbol + value, "has a type, but matches takes only :nocase");
      }
      Checks.regex("--where", value);
    }
  }

  public static Condition parse(String text) {
    Operator operator =
        Stream.of(Operator.values())
            .min(Comparator.comparingInt(each -> ListSyntax.indexOf(text, each.symbol, 0)))
            .orElseThrow();
    int at = ListSyntax.indexOf(text, operator.symbol, 0);
    if (at == text.length() || text.substring(0, at).isBlank()) {
      throw refusal(text, "is not COLUMN OP VALUE, with =, !=, <, <=, >, >=, matches or !matches");
    }
    List<KeySpec> keys = KeySpec.parse(text.substring(0, at), "--where");
    String given = text.substring(at + operator.symbol.length()).strip();
    String value = ListSyntax.unquote(given);
    boolean quoted = !value.equals(given);
    // A compound expression that was taken for text would quietly pass no row, or every row.
    boolean isExpression =
        !operator.takesExpression()
            && (given.matches("(?s)[=<>~].*")
                || given.matches("(?is).*(\\s(and|or)\\s|&&|\\|\\||,).*([<>=]|\\s!?matches\\s).*"));
    boolean isOneText = quoted && ListSyntax.isOneGroup(given);
    if (keys.size() > 1 || (isExpression && !isOneText)) {
      throw refusal(
          text,
          "is not one COLUMN OP VALUE, with =, !=, <, <=, >, >=, matches or !matches; repeat the"
              + " option for several, and put a name or value that holds such signs in quotes");
    }
    return new Condition(keys.get(0), operator, value, quoted);
  }

  private static UsageException refusal(String text, String why) {
    return new UsageException("--where " + Messages.quote(text) + " " + why);
  }

  /** As {@link #parse} takes it. */
  public String text() {
    return key.textBeside("matches")
        + (key.column().endsWith("!") ? " " : "")
        + operator.symbol
        + (quoted ? ListSyntax.inQuotes(value) : value);
  }
}
