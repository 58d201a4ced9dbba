package io.tenon.key;

import io.tenon.bytes.ByteSink;
import io.tenon.bytes.Slice;
import io.tenon.key.codec.ValueCodec;
import io.tenon.key.spelling.ColumnEvidence;
import io.tenon.spec.Column;
import io.tenon.spec.KeySpec;
import io.tenon.spec.ReadSpec;
import io.tenon.text.Messages;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Spells the options that advice on a column names, so that they can be pasted into a shell. */
public record ColumnAdvice(ReadSpec options, String column) {
  private static final int MAX_NULL_CHARS = 60;

  /** As null, an amount such as {@code 5.50 DR} would be missing from every total. */
  private static final Pattern AMOUNT_WITH_UNIT =
      Pattern.compile("\\P{L}*[1-9][\\d.,]* ?\\p{L}+\\.?|(?i)(CR|DR) ?\\d.*");

  /**
   * A way to read the column.
   *
   * @param rest a clause on the values that it does not read; empty if there are none
   */
  public record Choice(String option, ValueCodec codec, String rest) {
    /** The value's canonical text, or null if this choice does not read it. */
    private @Nullable String read(String value) {
      ByteSink text = new ByteSink();
      return codec.writeCanonical(Slice.of(value), text) ? text.slice().toString() : null;
    }
  }

  /** The types that were given to other columns stay, since the option replaces them all. */
  public String types(Column.Type type, String pattern) {
    String all =
        Stream.concat(
                options.types().stream().filter(given -> !given.name().equals(column)),
                Stream.of(new Column(column, type, pattern)))
            .map(Column::spec)
            .collect(Collectors.joining(","));
    return options.advise("--types %s", Messages.shellWord(all));
  }

  public static String key(KeySpec key) {
    return Messages.shellWord(key.text());
  }

  /** Whether these values are few enough to be markers, and can be typed as they are shown. */
  public static boolean canBeNulls(List<String> values) {
    return !values.isEmpty()
        && values.size() <= 2 * ColumnEvidence.FEW_WORDS
        && values.stream()
            .allMatch(
                value ->
                    value.length() <= MAX_NULL_CHARS
                        && Messages.visible(value).equals(value)
                        && !AMOUNT_WITH_UNIT.matcher(value).matches());
  }

  public String nulls(List<String> values) {
    return values.stream()
        .map(value -> options.advise("--null %s", Messages.shellWord(value)))
        .collect(Collectors.joining(" "));
  }

  public String nullsIfMissing(List<String> values) {
    return nulls(values)
        + (values.size() == 1
            ? " if that stands for a missing value"
            : " if those stand for missing values");
  }

  /** The {@link Choice#rest} for these values, which are all that are unread or only examples. */
  public String rest(List<String> unread, boolean areAll) {
    if (unread.isEmpty()) {
      return "";
    }
    return areAll && canBeNulls(unread)
        ? "add " + nullsIfMissing(unread) + ", or else --bad-rows FILE"
        : "add --bad-rows FILE for values like " + Messages.quote(unread.get(0));
  }

  /** Each choice with what it makes of one of the examples, on which they differ if they can. */
  public static String offer(List<Choice> choices, List<String> examples) {
    String telling =
        examples.stream()
            .filter(value -> choices.stream().allMatch(choice -> choice.read(value) != null))
            .filter(
                value ->
                    choices.stream().map(choice -> choice.read(value)).distinct().count()
                        == choices.size())
            .findFirst()
            .orElse(null);
    boolean shareRest = choices.stream().map(Choice::rest).distinct().count() == 1;
    List<String> texts = new ArrayList<>();
    for (Choice choice : choices) {
      String reading =
          Stream.concat(Stream.ofNullable(telling), examples.stream())
              .filter(value -> choice.read(value) != null)
              .findFirst()
              .map(value -> " to read " + Messages.quote(value) + " as " + choice.read(value))
              .orElse("");
      boolean hasOwnRest = !shareRest && !choice.rest().isEmpty();
      texts.add(choice.option() + reading + (hasOwnRest ? " (" + choice.rest() + ")" : ""));
    }
    String rest = choices.get(0).rest();
    return String.join(", or ", texts) + (shareRest && !rest.isEmpty() ? " (" + rest + ")" : "");
  }
}
