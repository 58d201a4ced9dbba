package io.tenon.infer;

import io.tenon.bytes.Slice;
import io.tenon.key.ColumnAdvice;
import io.tenon.key.ColumnAdvice.Choice;
import io.tenon.key.KeyResolver;
import io.tenon.key.ValueFormat;
import io.tenon.key.codec.DateCodec;
import io.tenon.key.codec.NumberCodec;
import io.tenon.key.codec.NumberParser;
import io.tenon.key.codec.NumberStyle;
import io.tenon.key.codec.PatternFinder;
import io.tenon.key.codec.Quantity;
import io.tenon.key.spelling.ColumnEvidence;
import io.tenon.key.spelling.Spelling;
import io.tenon.spec.Column;
import io.tenon.spec.KeyType;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * The options that answer a question of a {@link ColumnGuess}. Each is tried on the column's
 * examples, and comes with whatever else it needs to read them all.
 */
record ReadingChoices(ColumnGuess guess, ColumnEvidence seen) {
  private static final Predicate<Spelling> IS_WORD =
      spelling -> spelling.kind() == Spelling.Kind.WORD;

  /**
   * Offers date patterns, or is empty if none fits. {@code known} are the common patterns that read
   * the most values.
   */
  String ofPatterns(List<String> known, String example) {
    List<String> dates = seen.examples(Spelling::isDate);
    boolean isKey = guess.need().orders() || guess.need() == KeyResolver.Need.EQUALITY;
    // Only a key reads ISO dates besides those of its pattern.
    boolean inKey =
        isKey
            && seen.count(
                    spelling ->
                        spelling.kind() == Spelling.Kind.DATE && spelling.notations().isEmpty())
                > 0;
    List<String> patterns =
        seen.count(spelling -> spelling.kind() == Spelling.Kind.UNKNOWN_DATE) > 0
            ? PatternFinder.patternsFor(dates, inKey)
            : List.of();
    List<Choice> choices = new ArrayList<>();
    for (String pattern : patterns.isEmpty() ? known : patterns) {
      if (!pattern.isEmpty()) {
        String option =
            inKey
                ? "the key " + guess.keyAs(KeyType.DATE, pattern)
                : advice().types(Column.Type.DATE, pattern);
        DateCodec codec = new DateCodec(pattern, inKey);
        choices.add(new Choice(option + nullsForWords(), codec, adviceOnUnread(codec::parse)));
      }
    }
    return choices.isEmpty() ? "" : offer(choices, example);
  }

  String ofDecimalMarks(String example) {
    Quantity quantity = new Quantity();
    // An example keeps the unit that the whole column has.
    boolean hasUnit =
        !new NumberParser(NumberStyle.POINT).parse(Slice.of(example))
            && !new NumberParser(NumberStyle.COMMA).parse(Slice.of(example))
            && quantity.split(Slice.of(example));
    String unit = hasUnit ? quantity.unit().toString() : "";
    List<Choice> choices = new ArrayList<>();
    for (NumberStyle style : List.of(NumberStyle.POINT, NumberStyle.COMMA)) {
      NumberCodec codec =
          ValueFormat.numbers(style, ValueFormat.Fallback.REFUSED).withUnit(unit).newNumberCodec();
      String rest = adviceOnUnread(codec::parse);
      // Without a type, the values that the mark does not read would be a further question.
      boolean needsType = guess.type() == KeyType.UNTYPED && !rest.isEmpty();
      String option =
          guess.options().advise("--decimal %s", style.decimalMark())
              + (needsType ? nullsForWords() + " and the key " + guess.keyAs(KeyType.NUM) : "");
      choices.add(new Choice(option, codec, rest));
    }
    return offer(choices, example);
  }

  /**
   * Offers {@code --null} for the odd values. It is empty unless all of them are known, since any
   * other would be asked about next.
   */
  String ofNulls(Predicate<Spelling> odd) {
    List<String> markers = concat(seen.examples(odd), seen.words());
    return seen.hasAllExamples(odd) && ColumnAdvice.canBeNulls(markers)
        ? advice().nullsIfMissing(markers)
        : "";
  }

  /** With a type, the words that an untyped key tolerates must be named. */
  String nullsForWords() {
    return toleratesWords() ? " " + advice().nulls(seen.words()) : "";
  }

  private boolean toleratesWords() {
    return guess.type() == KeyType.UNTYPED
        && hasAllWords()
        && ColumnAdvice.canBeNulls(seen.words());
  }

  private boolean hasAllWords() {
    return seen.words().size() <= ColumnEvidence.FEW_WORDS;
  }

  private String adviceOnUnread(Predicate<Slice> reads) {
    Predicate<String> isUnread = value -> !reads.test(Slice.of(value));
    Predicate<Spelling> hasUnread =
        IS_WORD
            .negate()
            .and(spelling -> seen.examples(spelling::equals).stream().anyMatch(isUnread));
    List<String> unread = seen.examples(hasUnread).stream().filter(isUnread).toList();
    return advice()
        .rest(
            toleratesWords() ? unread : concat(unread, seen.words()),
            seen.hasAllExamples(hasUnread) && hasAllWords());
  }

  private String offer(List<Choice> choices, String example) {
    return ColumnAdvice.offer(choices, concat(List.of(example), seen.examples(Spelling::isValue)));
  }

  private ColumnAdvice advice() {
    return new ColumnAdvice(guess.options(), guess.name());
  }

  private static List<String> concat(List<String> first, List<String> last) {
    return Stream.concat(first.stream(), last.stream()).toList();
  }
}
