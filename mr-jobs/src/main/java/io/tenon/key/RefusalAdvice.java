package io.tenon.key;

import io.tenon.bytes.Slice;
import io.tenon.format.FieldValues;
import io.tenon.key.ColumnAdvice.Choice;
import io.tenon.key.codec.DateCodec;
import io.tenon.key.codec.KeySlots;
import io.tenon.key.codec.NullMatcher;
import io.tenon.key.codec.Nulls;
import io.tenon.key.codec.NumberStyle;
import io.tenon.key.codec.PatternFinder;
import io.tenon.key.spelling.SpellingDetector;
import io.tenon.spec.Column;
import io.tenon.spec.DecimalMark;
import io.tenon.spec.KeyType;
import io.tenon.spec.ReadSpec;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Finds the options that would read a column, one of whose values has ended the job. It offers only
 * those that read the values it has been shown.
 */
public final class RefusalAdvice {
  private static final int MAX_KEPT_VALUES = 2000;
  private static final int MAX_KEPT_BYTES = 256;

  private final Key.Part part;
  private final Column declared;
  private final ReadSpec options;
  private final ColumnAdvice advice;
  private final NullMatcher nulls;
  private final boolean refusesRounding;
  private final ColumnCheck current;
  private final Set<String> accepted = new LinkedHashSet<>();
  private final Set<String> refused = new LinkedHashSet<>();
  private boolean keepsAllRefused = true;

  public RefusalAdvice(
      RefusedValueException refusal, ReadSpec options, Nulls nulls, boolean refusesRounding) {
    part = refusal.part;
    declared = refusal.declared;
    this.options = options;
    this.nulls = new NullMatcher(nulls);
    this.refusesRounding = refusesRounding;
    advice = new ColumnAdvice(options, part.label());
    current = check(declared, part.format());
  }

  private ColumnCheck check(Column column, ValueFormat format) {
    return new ColumnCheck(
        part.with(format),
        column,
        nulls,
        /* storesDates= */ false,
        refusesRounding,
        new KeySlots());
  }

  public void see(FieldValues row) {
    Slice value = row.value(part.column()).trim();
    if (nulls.isNull(value)) {
      return;
    }
    boolean passes = current.refusalOf(value) == null;
    Set<String> kept = passes ? accepted : refused;
    if (kept.size() < MAX_KEPT_VALUES && value.length() <= MAX_KEPT_BYTES) {
      kept.add(value.toString());
    } else if (!passes) {
      keepsAllRefused = false;
    }
  }

  /** The remedies as a clause of a message; empty if no option helps. */
  public String text() {
    List<String> words = refused.stream().filter(RefusalAdvice::isWord).toList();
    List<String> misread = refused.stream().filter(value -> !isWord(value)).toList();
    List<String> values =
        Stream.concat(misread.stream(), accepted.stream().filter(value -> !isWord(value))).toList();
    String rest = advice.rest(words, keepsAllRefused);
    List<Choice> choices =
        switch (misread.isEmpty() ? KeyType.TEXT : part.format().type()) {
          case NUM -> numberChoices(values, rest);
          case DATE -> dateChoices(values, rest);
          default -> List.of();
        };
    List<String> remedies = new ArrayList<>();
    // If nothing in the column is read, nulls would only empty it.
    boolean mayBeMarkers = keepsAllRefused && (!accepted.isEmpty() || misread.isEmpty());
    if (!choices.isEmpty()) {
      remedies.add("give " + ColumnAdvice.offer(choices, misread));
    } else if (mayBeMarkers && ColumnAdvice.canBeNulls(List.copyOf(refused))) {
      remedies.add("give " + advice.nullsIfMissing(List.copyOf(refused)));
    }
    if (part.spec().type() != KeyType.UNTYPED) {
      remedies.add("write the key as " + ColumnAdvice.key(part.spec().withType(KeyType.TEXT)));
    } else if (choices.isEmpty() && declared.type().isChecked()) {
      remedies.add("give " + advice.types(Column.Type.STRING, "") + " to take any text");
    }
    return String.join(", or ", remedies);
  }

  private static boolean isWord(String value) {
    return SpellingDetector.isWord(Slice.of(value));
  }

  /** A key's own pattern goes before the column's, and only a key also reads ISO dates. */
  private List<Choice> dateChoices(List<String> values, String rest) {
    List<String> alone =
        part.spec().argument().isEmpty()
            ? PatternFinder.patternsFor(values, /* alsoIso= */ false)
            : List.of();
    boolean inKey = alone.isEmpty() && part.spec().type() == KeyType.DATE;
    List<Choice> choices = new ArrayList<>();
    for (String pattern : inKey ? PatternFinder.patternsFor(values, /* alsoIso= */ true) : alone) {
      String option =
          inKey
              ? "the key " + ColumnAdvice.key(part.spec().withType(KeyType.DATE, pattern))
              : advice.types(Column.Type.DATE, pattern);
      DateCodec inZone = new DateCodec(pattern, inKey, part.format().zones());
      if (values.stream().allMatch(value -> inZone.parse(Slice.of(value)))) {
        choices.add(new Choice(option, new DateCodec(pattern, inKey), rest));
      }
    }
    return choices;
  }

  /** For each decimal mark, the narrowest type that holds the values. */
  private List<Choice> numberChoices(List<String> values, String rest) {
    boolean hasMarks = values.stream().anyMatch(value -> value.matches("(?s).*[.,].*"));
    List<Column> types =
        declared.type().isNumber()
            ? List.of(
                declared,
                Column.of(
                    declared.name(),
                    declared.type().isWhole() ? Column.Type.LONG : Column.Type.DECIMAL),
                Column.of(declared.name(), Column.Type.DECIMAL))
            : List.of(declared);
    List<Choice> choices = new ArrayList<>();
    for (DecimalMark mark : hasMarks ? List.of(DecimalMark.values()) : List.of(DecimalMark.POINT)) {
      NumberStyle style = mark == DecimalMark.COMMA ? NumberStyle.COMMA : NumberStyle.POINT;
      for (Column type : types) {
        // Without --decimal, a whole type takes only bare digits.
        boolean changesStyle = hasMarks || (declared.type().isWhole() && !type.type().isWhole());
        ValueFormat format = changesStyle ? part.format().withStyle(style) : part.format();
        ColumnCheck check = check(type, format);
        if (values.stream().allMatch(value -> check.refusalOf(Slice.of(value)) == null)) {
          List<String> changes = new ArrayList<>();
          if (!type.equals(declared)) {
            changes.add(advice.types(type.type(), ""));
          }
          if (hasMarks && mark != options.decimal()) {
            changes.add(options.advise("--decimal %s", mark.text()));
          }
          choices.add(new Choice(String.join(" ", changes), format.newNumberCodec(), rest));
          break;
        }
      }
    }
    return choices;
  }
}
