package io.tenon.spec;

import io.tenon.text.ListSyntax;
import io.tenon.text.Messages;
import java.util.List;
import java.util.stream.Collectors;

/**
 * One {@code --rule} of a reconciliation: {@code KEYS [as NAME]}.
 *
 * @param name empty for one that goes by its number
 */
public record Rule(List<NearKey> keys, String name) {

  public Rule {
    Checks.given(keys, name);
    keys = List.copyOf(keys);
    long near = keys.stream().filter(key -> !key.isExact()).count();
    if (near == keys.size()) {
      throw refusal(keys, "needs an exact key too, one without a tolerance or :sum");
    }
    if (near > 1 && keys.stream().anyMatch(NearKey::sums)) {
      throw refusal(keys, "has a :sum, so all its other keys must be exact");
    }
  }

  private static UsageException refusal(List<NearKey> keys, String why) {
    return new UsageException("--rule " + Messages.quote(textOf(keys)) + " " + why);
  }

  public static Rule parse(String text) {
    List<String> words = ListSyntax.split(text, " as ");
    if (words.size() > 2 || words.contains("")) {
      throw new UsageException("--rule " + Messages.quote(text) + " is not KEYS or KEYS as NAME");
    }
    // Its decimals would be taken for a column's position.
    if (words.get(0).matches("(?s).*~[-+.\\d]*\\d,\\d+([%~.].*|[dhms]?(,.*)?)")) {
      throw new UsageException(
          "--rule "
              + Messages.quote(text)
              + " seems to have a decimal comma in a tolerance; write a point, or a space after the"
              + " comma if a column's position follows");
    }
    return new Rule(
        ListSyntax.split(words.get(0), ",").stream()
            .map(key -> NearKey.parse(key, "--rule"))
            .toList(),
        words.size() == 2 ? ListSyntax.unquote(words.get(1)) : "");
  }

  private static String textOf(List<NearKey> keys) {
    return keys.stream()
        .map(NearKey::text)
        .collect(Collectors.joining(","))
        .replaceAll("(~[-.\\d]+,)(\\d)", "$1 $2");
  }

  /** As {@link #parse} takes it. */
  public String text() {
    return textOf(keys) + (name.isEmpty() ? "" : " as " + ListSyntax.quote(name, "as"));
  }
}
