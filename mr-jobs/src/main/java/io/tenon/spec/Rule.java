package io.tenon.spec;

import io.tenon.text.ListSyntax;
import io.tenon.text.Messages;
import java.util.List;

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
    return new UsageException("--rule " + Messages.quote(NearKey.textOf(keys)) + " " + why);
  }

  public static Rule parse(String text) {
    List<String> words = ListSyntax.split(text, " as ");
    if (words.size() > 2 || words.contains("")) {
      throw new UsageException("--rule " + Messages.quote(text) + " is not KEYS or KEYS as NAME");
    }
    return new Rule(
        NearKey.parseAll(words.get(0), "--rule"),
        words.size() == 2 ? ListSyntax.unquote(words.get(1)) : "");
  }

  /** As {@link #parse} takes it. */
  public String text() {
    return NearKey.textOf(keys) + (name.isEmpty() ? "" : " as " + ListSyntax.quote(name, "as"));
  }
}
