package io.tenon.describe;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.tenon.bytes.Slice;
import io.tenon.infer.Readings;
import io.tenon.input.InputFile;
import io.tenon.input.TableSource;
import io.tenon.key.ValueFormat;
import io.tenon.key.codec.CurrencySigns;
import io.tenon.key.codec.NumberCodec;
import io.tenon.key.spelling.ColumnEvidence;
import io.tenon.key.spelling.Spelling;
import io.tenon.spec.Column;
import io.tenon.spec.KeyType;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** Chooses each column's likeliest reading, even where another command would stop and ask. */
final class ReadingChooser {
  private static final int SHORT_DATE_CHARS = "31.12.25".length();
  private static final int MAX_DOUBLE_DIGITS = 308;

  private final TableSource source;

  /** The marks and patterns that some column's values leave no doubt about. */
  private final Set<String> provenNotations = new HashSet<>();

  ReadingChooser(TableSource source, List<Survey> surveys) {
    this.source = source;
    for (Survey survey : surveys) {
      List<ValueFormat> fitting = Readings.fitting(survey.seen(), source.options());
      if (fitting.size() == 1 && Readings.hasNotation(survey.seen()) && !isLikelierText(survey)) {
        provenNotations.add(fitting.get(0).notation());
      }
    }
  }

  ColumnReading choose(DescribedColumn column, Survey survey, Doubts doubts) {
    ColumnEvidence seen = survey.seen();
    List<ValueFormat> fitting = fitting(column, seen);
    ValueFormat given = column.given();
    if (given != null) {
      List<String> others = doubts.onNotation(given, othersThan(given, fitting, seen));
      boolean lacksPattern = column.isNotationGuessed() && given.type() == KeyType.DATE;
      return new ColumnReading(
          given, lacksPattern ? declare(column, given, survey) : column.declared(), true, others);
    }
    String name = column.declared().name();
    if (isBoolean(seen)) {
      return new ColumnReading(
          ValueFormat.of(KeyType.BOOLEAN, ""),
          Column.of(name, Column.Type.BOOLEAN),
          true,
          List.of());
    }
    if (Readings.arePlainlyText(seen, source.options())) {
      return text(name, List.of());
    }
    if (fitting.isEmpty()) {
      return text(name, doubts.onMixture());
    }
    ValueFormat best = likeliest(fitting);
    if (isLikelierText(survey)) {
      // Nobody takes 007 for a number, so that needs no remark.
      return text(name, isCode(survey) ? List.of() : doubts.onText(fitting));
    }
    List<String> others = new ArrayList<>(doubts.onNotation(best, othersThan(best, fitting, seen)));
    others.addAll(doubts.onWords());
    return new ColumnReading(best, declare(column, best, survey), seen.words().isEmpty(), others);
  }

  /** A cell that is a number is written with a point, so its mark is in no doubt. */
  private List<ValueFormat> fitting(DescribedColumn column, ColumnEvidence seen) {
    boolean hasPoint =
        source.options().decimal() == null
            && source.stores(InputFile.StoredType.FRACTION, column.index());
    return Readings.fitting(seen, source.options()).stream()
        .filter(reading -> !hasPoint || !reading.notation().equals(","))
        .toList();
  }

  private static ColumnReading text(String name, List<String> doubts) {
    return new ColumnReading(ValueFormat.TEXT, Column.of(name, Column.Type.STRING), true, doubts);
  }

  private static boolean isBoolean(ColumnEvidence seen) {
    return !seen.words().isEmpty()
        && seen.words().size() <= ColumnEvidence.FEW_WORDS
        && seen.count(spelling -> spelling.kind() != Spelling.Kind.WORD) == 0
        && seen.words().stream()
            .allMatch(word -> List.of("true", "false").contains(word.toLowerCase(Locale.ROOT)));
  }

  /**
   * Codes such as 007 or 12A, mixed currencies and versions such as 1.2.10 only look like values.
   */
  private static boolean isLikelierText(Survey survey) {
    ColumnEvidence seen = survey.seen();
    return isCode(survey)
        || seen.count(spelling -> spelling.kind() == Spelling.Kind.CODE) > 0
        || CurrencySigns.nameSeveral(seen.currencySigns())
        || seen.spellings().entrySet().stream()
            .anyMatch(
                entry ->
                    entry.getKey().kind() == Spelling.Kind.SHORT_DATE
                        && entry.getValue().examples().get(0).length() < SHORT_DATE_CHARS);
  }

  private static boolean isCode(Survey survey) {
    return survey.traits().contains(NumberTrait.CODE);
  }

  /** A file seldom mixes notations, and one with semicolons has them because of its commas. */
  private ValueFormat likeliest(List<ValueFormat> fitting) {
    List<ValueFormat> proven =
        fitting.stream().filter(reading -> provenNotations.contains(reading.notation())).toList();
    if (!proven.isEmpty()) {
      return proven.get(0);
    }
    boolean prefersComma = ";".equals(source.delimiter()) && fitting.get(0).type() == KeyType.NUM;
    return fitting.get(prefersComma ? fitting.size() - 1 : 0);
  }

  /** Returns the rival notations, or none if all of them give the same values. */
  private static List<ValueFormat> othersThan(
      ValueFormat chosen, List<ValueFormat> fitting, ColumnEvidence seen) {
    return fitting.stream()
        .filter(
            other -> other.type() == chosen.type() && !other.notation().equals(chosen.notation()))
        .filter(other -> seen.count(Spelling::ambiguous) > 0)
        .toList();
  }

  private Column declare(DescribedColumn column, ValueFormat format, Survey survey) {
    String name = column.declared().name();
    boolean hasDateCells = source.stores(InputFile.StoredType.DATE, column.index());
    Column declared = Readings.declare(name, format, survey.seen(), hasDateCells);
    if (declared.type() != Column.Type.DECIMAL) {
      return declared;
    }
    if (survey.traits().contains(NumberTrait.EXPONENT)) {
      NumberCodec numbers = format.newNumberCodec();
      boolean fitsDouble =
          survey.rangeIn(format).stream()
              .allMatch(
                  end ->
                      numbers.parse(Slice.of(end))
                          && numbers.parsed().exponent() <= MAX_DOUBLE_DIGITS);
      return fitsDouble ? Column.of(name, Column.Type.DOUBLE) : declared;
    }
    boolean isLong =
        !survey.traits().contains(NumberTrait.MARKED)
            && survey.rangeIn(format).stream()
                .allMatch(end -> new BigInteger(new String(end, UTF_8)).bitLength() < Long.SIZE);
    return isLong ? Column.of(name, Column.Type.LONG) : declared;
  }
}
