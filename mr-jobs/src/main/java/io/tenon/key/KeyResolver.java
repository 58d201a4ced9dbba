package io.tenon.key;

import static java.util.Objects.requireNonNullElse;

import io.tenon.format.Column;
import io.tenon.format.Columns;
import io.tenon.format.Phrases;
import io.tenon.format.Slice;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Turns the keys that the user wrote into settled ones, from an input's columns and first rows.
 *
 * @param nulls the other spellings of null
 * @param decimal the user's {@code --decimal}, if any
 */
public record KeyResolver(
    String inputName,
    Columns columns,
    List<List<String>> firstRows,
    List<String> nulls,
    @Nullable NumberStyle decimal,
    boolean commaIsLikely) {

  /** Keys for ordering: one without a type compares as its first values suggest. */
  public Key forOrder(List<KeySpec> specs) {
    return resolve(specs, KeyType.UNTYPED);
  }

  /** Says which keys for ordering have fallen back to text against their looks. */
  public List<String> doubts(Key key) {
    List<String> doubts = new ArrayList<>();
    for (Key.Part part : key.parts()) {
      String value =
          part.reading().strays() == Reading.Strays.TEXT
              ? sample(part.column()).doubtfulText()
              : null;
      if (value != null) {
        doubts.add(
            "%s is sorted as text, since %s is no known number or date; :natural or :date(PATTERN) orders it otherwise, and :text agrees"
                .formatted(Phrases.quote(part.name()), Phrases.quote(value)));
      }
    }
    return doubts;
  }

  /** Keys for equality: one without a type is text. */
  public Key forEquality(List<KeySpec> specs) {
    return resolve(specs, KeyType.TEXT);
  }

  private Key resolve(List<KeySpec> specs, KeyType fallback) {
    List<Key.Part> parts = new ArrayList<>();
    for (KeySpec spec : specs) {
      for (int column : columns.require(spec.column(), inputName)) {
        KeyType type = spec.type() == KeyType.UNTYPED ? declaredType(column) : spec.type();
        parts.add(part(column, spec, type == KeyType.UNTYPED ? fallback : type));
      }
    }
    return new Key(parts, nulls);
  }

  /** The key type that the schema gives a column. */
  public KeyType declaredType(int column) {
    return switch (columns.get(column).type()) {
      case UNTYPED -> KeyType.UNTYPED;
      case STRING, DYNAMIC -> KeyType.TEXT;
      case INT, LONG, FLOAT, DOUBLE, DECIMAL -> KeyType.NUM;
      case BOOLEAN -> KeyType.BOOLEAN;
      case DATE -> KeyType.DATE;
    };
  }

  public Key.Part part(int column, KeySpec spec, KeyType type) {
    Reading reading = reading(column, type, spec.argument());
    return new Key.Part(
        column, columns.get(column).name(), reading, spec.descending(), spec.nullsFirst());
  }

  /** The readings of the columns whose values the schema checks. */
  public Key checkedColumns() {
    List<Key.Part> parts = new ArrayList<>();
    for (int column = 0; column < columns.size(); column++) {
      if (columns.get(column).type().isChecked()) {
        Reading reading = reading(column, declaredType(column), "");
        parts.add(new Key.Part(column, columns.get(column).name(), reading, false, false));
      }
    }
    return new Key(parts, nulls);
  }

  private Reading reading(int column, KeyType type, String argument) {
    Column declared = columns.get(column);
    return switch (type) {
      case UNTYPED -> sample(column).untyped();
      case NUM -> {
        boolean integer = declared.type() == Column.Type.INT || declared.type() == Column.Type.LONG;
        NumberStyle style =
            integer ? requireNonNullElse(decimal, NumberStyle.PLAIN) : sample(column).style();
        yield Reading.numbers(style, Reading.Strays.REFUSED);
      }
      case DATE -> {
        String given = argument.isEmpty() ? declared.pattern() : argument;
        if (!given.isEmpty()) {
          DatePattern.check(given);
        }
        ColumnSample sample = sample(column);
        boolean found = given.isEmpty() || (!argument.isEmpty() && sample.isIsoRatherThan(given));
        yield Reading.of(type, found ? sample.pattern() : given);
      }
      default -> Reading.of(type, argument);
    };
  }

  private ColumnSample sample(int column) {
    NullTest nullTest = new NullTest(nulls);
    List<String> values = new ArrayList<>();
    for (List<String> row : firstRows) {
      Slice value = Slice.of(row.get(column));
      if (!nullTest.isNull(value.trim())) {
        values.add(value.toString());
      }
    }
    String name = columns.get(column).name();
    return new ColumnSample(
        inputName + ", column " + Phrases.quote(name), name, values, decimal, commaIsLikely);
  }
}
