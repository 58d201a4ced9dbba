package io.tenon.infer;

import io.tenon.key.ColumnAdvice;
import io.tenon.key.KeyResolver;
import io.tenon.key.ValueFormat;
import io.tenon.key.codec.CurrencySigns;
import io.tenon.key.codec.NumberStyle;
import io.tenon.key.spelling.ColumnEvidence;
import io.tenon.key.spelling.Spelling;
import io.tenon.spec.DecimalMark;
import io.tenon.spec.KeySpec;
import io.tenon.spec.KeyType;
import io.tenon.spec.ReadSpec;
import io.tenon.text.Messages;
import java.io.Serializable;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;
import org.apache.commons.lang3.ArrayUtils;
import org.jspecify.annotations.Nullable;

/**
 * Chooses one reading for a column from the spellings of its values, whatever their order.
 *
 * @param type {@code UNTYPED}, {@code NUM} or {@code DATE}
 * @param commaIsLikely whether the file is of the kind that has decimal commas
 * @param hasFractionCells whether some values are stored as numbers, and so written with a point
 */
record ColumnGuess(
    String inputName,
    ReadSpec options,
    boolean commaIsLikely,
    boolean hasFractionCells,
    int column,
    String name,
    KeyType type,
    KeyResolver.Need need)
    implements Serializable {
  /**
   * With a question, the format is provisional: it is good enough to plan with, but not to publish
   * a result.
   */
  record Verdict(ValueFormat format, @Nullable String question) implements Serializable {}

  Verdict judge(ColumnEvidence seen) {
    return type == KeyType.DATE || seen.units().isEmpty() ? judgeBare(seen) : judgeUnits(seen);
  }

  /** A unit is ignored only if every number has it, since {@code CR} and {@code DR} are signs. */
  private Verdict judgeUnits(ColumnEvidence seen) {
    long bare = seen.count(Spelling::isNumber);
    Predicate<Spelling> isQuantity = spelling -> spelling.kind() == Spelling.Kind.QUANTITY;
    boolean onlyCodes = seen.count(isQuantity) == 0;
    if (bare == 0 && seen.units().size() == 1) {
      Verdict shared = judgeBare(seen.withoutUnits());
      if (shared.format().type() == KeyType.NUM) {
        return new Verdict(shared.format().withUnit(seen.units().get(0)), shared.question());
      }
      return onlyCodes ? judgeBare(seen) : shared;
    }
    boolean inDoubt =
        type == KeyType.UNTYPED
            ? 2 * (bare + seen.count(Spelling::hasUnit)) >= seen.count(spelling -> true)
            : bare == 0;
    Verdict plain = judgeBare(seen);
    if (onlyCodes || !inDoubt) {
      return plain;
    }
    String example = seen.example(isQuantity);
    if (bare > 0) {
      return mixed(
          KeyType.NUM,
          seen,
          Spelling::isNumber,
          spelling -> !spelling.canBe(KeyType.NUM) && spelling.kind() != Spelling.Kind.WORD,
          example);
    }
    return ask(
        plain.format(),
        "%s is among numbers with several units, such as %s; bring them to one, or %s",
        example,
        Messages.list(seen.units()),
        asText());
  }

  private Verdict judgeBare(ColumnEvidence seen) {
    if (type != KeyType.UNTYPED) {
      return inNotation(type, seen, ValueFormat.Fallback.REFUSED);
    }
    long numbers = seen.count(Spelling::isNumber);
    long values = numbers + seen.count(Spelling::isDate);
    // Among next to no values, even a few words are text rather than markers.
    boolean fewWords = seen.words().size() <= Math.min(ColumnEvidence.FEW_WORDS, values + 1);
    KeyType most = 2 * numbers >= values ? KeyType.NUM : KeyType.DATE;
    Predicate<Spelling> odd =
        spelling ->
            spelling.kind() != Spelling.Kind.WORD
                && (!spelling.canBe(most)
                    || spelling.kind() == Spelling.Kind.SHORT_DATE
                    || (most == KeyType.DATE && spelling.isNumber()));
    if (values > 0 && fewWords && seen.count(odd) == 0) {
      return inNotation(most, seen, ValueFormat.Fallback.WORDS);
    }
    if (values == 0 || 2 * values < seen.count(spelling -> true)) {
      return new Verdict(ValueFormat.TEXT, null);
    }
    if (most == KeyType.DATE
        && seen.count(spelling -> spelling.kind() == Spelling.Kind.DATE) < values - numbers) {
      Predicate<Spelling> doubtful =
          spelling -> spelling.isDate() && spelling.kind() != Spelling.Kind.DATE;
      String example = seen.example(doubtful);
      String asDate = choicesIn(seen).ofPatterns(bestNotations(most, seen), example);
      return asDate.isEmpty()
          ? ask(
              ValueFormat.TEXT,
              "%s could be a date or a code, but Tenon finds no pattern that reads the column; %s",
              example,
              asText())
          : ask(
              ValueFormat.TEXT,
              "%s could be a date or a code; give %s, or %s",
              example,
              asDate,
              asText());
    }
    return mixed(
        most,
        seen,
        spelling -> spelling.isValue() && spelling.canBe(most),
        odd,
        seen.count(odd) > 0 ? seen.example(odd) : seen.words().get(0));
  }

  private Verdict inNotation(KeyType as, ColumnEvidence seen, ValueFormat.Fallback fallback) {
    List<String> best = bestNotations(as, seen);
    String notation = best.get(0);
    ValueFormat format = formatOf(as, notation, fallback);
    if (as == KeyType.NUM && type == KeyType.UNTYPED) {
      if (CurrencySigns.nameSeveral(seen.currencySigns())) {
        return inSeveralCurrencies(seen);
      }
    } else if (as == KeyType.NUM && need.mindsCurrencies()) {
      format = format.withCurrencySigns(seen.currencySigns());
    }
    if (hasFractionCells && options.decimal() == null && notation.equals(",")) {
      return ask(
          format,
          "%s is text with a decimal comma, among cells that are numbers; give %s to read both",
          seen.example(spelling -> spelling.notations().equals(List.of(","))),
          options.advise("--decimal ,"));
    }
    Predicate<Spelling> misfit = spelling -> spelling.canBe(as) && !spelling.fits(as, notation);
    if (fallback == ValueFormat.Fallback.WORDS && seen.count(misfit) > 0) {
      return mixed(as, seen, spelling -> spelling.fits(as, notation), misfit, seen.example(misfit));
    }
    Predicate<Spelling> open =
        spelling ->
            spelling.canBe(as)
                && spelling.ambiguous()
                && (as == KeyType.DATE || spelling.notations().get(0).equals(",") || commaIsLikely);
    // If every number has the same mark once, the order is the same whatever it means.
    boolean matters =
        need.takesValues() || (need.orders() && (as == KeyType.DATE || hasSeveralMarks(seen)));
    // Three decimals are rare in money, so fewer amounts with two may be slips of the pen.
    Predicate<Spelling> thousandths =
        spelling ->
            spelling.ambiguous()
                && spelling.isNumber()
                && spelling.notations().get(0).equals(notation);
    boolean slip =
        options.decimal() == null
            && matters
            && seen.count(open.and(thousandths))
                > seen.count(spelling -> spelling.notations().equals(List.of(notation)))
            && seen.example(thousandths).matches(".*\\p{Sc}.*");
    boolean harmless = seen.count(misfit) == 0 && (seen.count(open) == 0 || !matters);
    if (!slip && (best.size() == 1 || harmless)) {
      return new Verdict(format, null);
    }
    String example = seen.example(seen.count(open) > 0 ? open : misfit);
    if (as == KeyType.DATE) {
      return ask(
          format,
          "%s has more than one reading as a date; give %s",
          example,
          choicesIn(seen).ofPatterns(best, example));
    }
    return ask(
        format,
        "in %s, the mark could be a decimal or a thousands separator; give %s",
        example,
        choicesIn(seen).ofDecimalMarks(example));
  }

  static ValueFormat formatOf(KeyType type, String notation, ValueFormat.Fallback fallback) {
    return type == KeyType.DATE
        ? ValueFormat.dates(notation, fallback)
        : ValueFormat.numbers(
            notation.equals(",") ? NumberStyle.COMMA : NumberStyle.POINT, fallback);
  }

  private static boolean hasSeveralMarks(ColumnEvidence seen) {
    Stream<Spelling> numbers = seen.spellings().keySet().stream().filter(Spelling::isNumber);
    return numbers.map(Spelling::notations).distinct().count() > 1;
  }

  /**
   * The decimal marks or date patterns that read the most values. The empty pattern is ISO 8601.
   */
  List<String> bestNotations(KeyType as, ColumnEvidence seen) {
    DecimalMark decimal = options.decimal();
    Set<String> candidates =
        new TreeSet<>(
            Comparator.comparing(
                    (String notation) -> !notation.startsWith("d") && !notation.equals("."))
                .thenComparing(Comparator.naturalOrder()));
    if (as == KeyType.NUM) {
      candidates.addAll(decimal == null ? List.of(".", ",") : List.of(decimal.text()));
    } else {
      seen.spellings().keySet().stream()
          .filter(spelling -> spelling.canBe(as))
          .forEach(spelling -> candidates.addAll(spelling.notationsAs(as)));
    }
    ToLongFunction<String> support =
        notation -> seen.count(spelling -> spelling.fits(as, notation));
    long most = candidates.stream().mapToLong(support).max().orElse(0);
    return candidates.isEmpty()
        ? List.of("")
        : candidates.stream().filter(notation -> support.applyAsLong(notation) == most).toList();
  }

  private Verdict mixed(
      KeyType most,
      ColumnEvidence seen,
      Predicate<Spelling> usual,
      Predicate<Spelling> odd,
      String oddExample) {
    String asNulls = choicesIn(seen).ofNulls(odd);
    return ask(
        ValueFormat.TEXT,
        "%s is a %s, but %s is none, or is not spelled like it; %s%s, or as %s with --bad-rows FILE"
            + " to set such rows aside%s",
        seen.example(usual),
        most == KeyType.NUM ? "number" : "date",
        Messages.quote(oddExample),
        asNulls.isEmpty() ? "" : "give " + asNulls + ", ",
        asText(),
        keyAs(most),
        nextQuestion(most, seen));
  }

  /** What would be asked once the key has this type, as a further sentence; else empty. */
  private String nextQuestion(KeyType as, ColumnEvidence seen) {
    ColumnGuess typed =
        new ColumnGuess(
            inputName, options, commaIsLikely, hasFractionCells, column, name, as, need);
    String question =
        typed.inNotation(as, seen.onlyValues(), ValueFormat.Fallback.REFUSED).question();
    return question == null ? "" : ". Unless it is text, " + question.substring(subject().length());
  }

  private Verdict inSeveralCurrencies(ColumnEvidence seen) {
    List<String> signs = seen.currencySigns();
    return ask(
        ValueFormat.TEXT,
        "%s is among amounts in several currencies, %s; write the key as %s to order them by their"
            + " numbers alone, or as %s%s",
        seen.example(spelling -> spelling.currency().equals(signs.get(0))),
        Messages.list(CurrencySigns.currenciesOf(signs).stream().distinct().toList()),
        keyAs(KeyType.NUM) + choicesIn(seen).nullsForWords(),
        keyAs(KeyType.TEXT),
        nextQuestion(KeyType.NUM, seen));
  }

  private String asText() {
    return "write the key as " + keyAs(KeyType.TEXT) + " or " + keyAs(KeyType.NATURAL);
  }

  String keyAs(KeyType given) {
    return keyAs(given, "");
  }

  String keyAs(KeyType given, String pattern) {
    return ColumnAdvice.key(KeySpec.of(Messages.shownName(name)).withType(given, pattern));
  }

  private ReadingChoices choicesIn(ColumnEvidence seen) {
    return new ReadingChoices(this, seen);
  }

  private String subject() {
    return inputName + ", column " + Messages.name(name) + ": ";
  }

  /** The example, in quotes, fills the template's first {@code %s}. */
  private Verdict ask(ValueFormat meanwhile, String template, String example, String... details) {
    Object[] values = ArrayUtils.insert(0, details, Messages.quote(example));
    return new Verdict(meanwhile, subject() + template.formatted(values));
  }
}
