package io.tenon.key;

import static java.util.Objects.requireNonNullElse;

import io.tenon.format.Column;
import io.tenon.format.Columns;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Turns the keys that the user wrote into settled ones.
 *
 * @param nulls the other spellings of null
 * @param decimal the user's {@code --decimal}, if any
 */
public record KeyResolver(
    String inputName,
    Columns columns,
    List<String> nulls,
    @Nullable NumberStyle decimal,
    Proposer proposer) {
  /** What depends on a column's reading. */
  public enum Need {
    /** Only whether its values pass. */
    VALIDITY,
    ORDER,
    VALUE
  }

  /** Supplies what only a column's values can tell. */
  @FunctionalInterface
  public interface Proposer {
    /** {@code type} is {@code UNTYPED}, {@code NUM} or {@code DATE}. */
    Reading propose(int column, KeyType type, Need need);
  }

  /** For values that come one at a time, with no column to look at. */
  public static KeyResolver unseen(String name, Columns columns) {
    return new KeyResolver(
        name,
        columns,
        List.of(),
        null,
        (column, type, need) ->
            type == KeyType.UNTYPED
                ? Reading.numbers(NumberStyle.PLAIN, Reading.Fallback.TEXT)
                : Reading.of(type, ""));
  }

  /** Keys for ordering: one without a type compares as its values suggest. */
  public Key forOrder(List<KeySpec> specs) {
    return resolve(specs, Need.ORDER);
  }

  /** Keys for equality: one without a type is text. */
  public Key forEquality(List<KeySpec> specs) {
    return resolve(specs, Need.VALUE);
  }

  private Key resolve(List<KeySpec> specs, Need need) {
    List<Key.Part> parts = new ArrayList<>();
    for (KeySpec spec : specs) {
      for (int column : columns.require(spec.column(), inputName)) {
        parts.add(
            part(
                column,
                spec,
                spec.type() == KeyType.UNTYPED ? declaredType(column) : spec.type(),
                need));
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

  public Key.Part part(int column, KeySpec spec, KeyType type, Need need) {
    return new Key.Part(
        column,
        columns.get(column).name(),
        reading(column, type, spec.argument(), need),
        type == KeyType.UNTYPED,
        spec.descending(),
        spec.nullsFirst());
  }

  /** The readings of the columns whose values the schema checks. */
  public Key checkedColumns(Need need) {
    List<Key.Part> parts = new ArrayList<>();
    for (int column = 0; column < columns.size(); column++) {
      if (columns.get(column).type().isChecked()) {
        parts.add(
            Key.Part.of(
                column,
                columns.get(column).name(),
                reading(column, declaredType(column), "", need)));
      }
    }
    return new Key(parts, nulls);
  }

  private Reading reading(int column, KeyType type, String argument, Need need) {
    Column declared = columns.get(column);
    return switch (type) {
      case UNTYPED -> need == Need.ORDER ? proposer.propose(column, type, need) : Reading.TEXT;
      case NUM -> {
        boolean integer = declared.type() == Column.Type.INT || declared.type() == Column.Type.LONG;
        yield integer || decimal != null
            ? Reading.numbers(
                requireNonNullElse(decimal, NumberStyle.PLAIN), Reading.Fallback.REFUSED)
            : proposer.propose(column, type, need);
      }
      case DATE -> {
        String given = argument.isEmpty() ? declared.pattern() : argument;
        if (given.isEmpty()) {
          yield proposer.propose(column, type, need);
        }
        DatePattern.check(given);
        yield Reading.of(type, given);
      }
      default -> Reading.of(type, argument);
    };
  }
}
