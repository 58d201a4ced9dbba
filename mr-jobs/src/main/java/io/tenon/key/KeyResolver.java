package io.tenon.key;

import io.tenon.format.Columns;
import io.tenon.key.codec.CollatedCodec;
import io.tenon.key.codec.DatePattern;
import io.tenon.key.codec.Nulls;
import io.tenon.key.codec.NumberStyle;
import io.tenon.key.codec.TalendDate;
import io.tenon.key.codec.Zones;
import io.tenon.spec.Column;
import io.tenon.spec.DecimalMark;
import io.tenon.spec.KeySpec;
import io.tenon.spec.KeyType;
import io.tenon.spec.UsageException;
import io.tenon.text.Messages;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * Turns the keys that the user wrote into resolved ones.
 *
 * @param nulls the other spellings of null
 * @param decimal the user's {@code --decimal}, if any
 */
public record KeyResolver(
    String inputName,
    Columns columns,
    Nulls nulls,
    @Nullable DecimalMark decimal,
    Zones zones,
    Proposer proposer) {
  /** What depends on a column's reading. */
  public enum Need {
    /** Only whether its values pass. */
    VALIDITY,
    ORDER,
    /** Its order, and which of its values are equal. */
    GROUPS,
    /** The number or date that each value stands for. */
    VALUE,
    /** The number or date of each value, and which values equal those of another column. */
    EQUALITY;

    public boolean orders() {
      return this == ORDER || this == GROUPS;
    }

    public boolean takesValues() {
      return this == VALUE || this == EQUALITY;
    }

    public boolean mindsCurrencies() {
      return this == GROUPS || this == EQUALITY;
    }
  }

  /** Supplies what only a column's values can tell. */
  @FunctionalInterface
  public interface Proposer {
    /** {@code type} is {@code UNTYPED}, {@code NUM} or {@code DATE}. */
    ValueFormat propose(int column, KeyType type, Need need);
  }

  /** For values that come one at a time, with no column to look at. */
  public static KeyResolver unseen(String name, Columns columns) {
    return new KeyResolver(
        name, columns, Nulls.IN_TEXT, null, Zones.NONE, KeyResolver::proposeUnseen);
  }

  private static ValueFormat proposeUnseen(int column, KeyType type, Need need) {
    if (type == KeyType.UNTYPED) {
      return ValueFormat.numbers(NumberStyle.PLAIN, ValueFormat.Fallback.TEXT);
    }
    ValueFormat format = ValueFormat.of(type, "");
    return type == KeyType.NUM && need.mindsCurrencies()
        ? format.withCurrencySigns(List.of())
        : format;
  }

  /** Keys for ordering: one without a type compares as its values suggest. */
  public Key forOrder(List<KeySpec> specs) {
    return resolve(specs, Need.ORDER);
  }

  /** Keys whose equal rows are taken together. One without a type is equal only as text is. */
  public Key forGroups(List<KeySpec> specs) {
    return resolve(specs, Need.GROUPS).equalOnlyAsText();
  }

  /** Keys for equality: one without a type is text. */
  public Key forEquality(List<KeySpec> specs) {
    return resolve(specs, Need.EQUALITY);
  }

  /** Like {@link #forEquality}, for the partition hash, which ignores an amount's currency. */
  public Key forHash(List<KeySpec> specs) {
    return resolve(specs, Need.VALUE);
  }

  private Key resolve(List<KeySpec> specs, Need need) {
    List<Key.Part> parts = new ArrayList<>();
    for (KeySpec spec : specs) {
      for (int column : columns.require(spec.column(), inputName)) {
        KeyType type = spec.type() == KeyType.UNTYPED ? declaredType(column) : spec.type();
        parts.add(part(column, spec, type, need));
      }
    }
    return new Key(parts, nulls);
  }

  /** The column of this name, for an option that takes no dynamic one. */
  public int requireOne(String name, String option) {
    List<Integer> found = columns.require(name, option + ": " + inputName);
    if (found.size() > 1) {
      throw new UsageException(
          option + ": " + Messages.name(name) + " stands for several columns of " + inputName);
    }
    return found.get(0);
  }

  /** A column's numbers, to compute with. */
  public Key.Part amounts(int column) {
    Key.Part part =
        part(column, KeySpec.of(columns.get(column).name()), KeyType.NUM, Need.EQUALITY);
    return part.with(part.format().computable());
  }

  /** The key type that the schema gives a column. */
  public KeyType declaredType(int column) {
    return switch (columns.get(column).type()) {
      case UNTYPED -> KeyType.UNTYPED;
      case STRING, DYNAMIC -> KeyType.TEXT;
      case BYTE, SHORT, INT, LONG, FLOAT, DOUBLE, DECIMAL -> KeyType.NUM;
      case BOOLEAN -> KeyType.BOOLEAN;
      case DATE -> KeyType.DATE;
    };
  }

  public Key.Part part(int column, KeySpec spec, KeyType type, Need need) {
    ValueFormat format = format(column, type, spec.argument(), need).in(zones);
    return new Key.Part(column, columns.get(column).name(), format, type == KeyType.UNTYPED, spec);
  }

  /** The readings of the columns whose values the schema checks. Computed ones need no check. */
  public Key checkedColumns(Function<KeyType, Need> need, IntPredicate isComputed) {
    List<Key.Part> parts = new ArrayList<>();
    for (int column = 0; column < columns.size(); column++) {
      if (columns.get(column).type().isChecked() && !isComputed.test(column)) {
        KeyType type = declaredType(column);
        ValueFormat format = format(column, type, "", need.apply(type)).in(zones);
        parts.add(Key.Part.of(column, columns.get(column).name(), format));
      }
    }
    return new Key(parts, nulls);
  }

  private ValueFormat format(int column, KeyType type, String argument, Need need) {
    Column declared = columns.get(column);
    return switch (type) {
      case UNTYPED -> need.orders() ? proposer.propose(column, type, need) : ValueFormat.TEXT;
      case NUM -> {
        if (declared.type().isWhole() && (decimal == null || !need.mindsCurrencies())) {
          yield ValueFormat.numbers(givenStyle(), ValueFormat.Fallback.REFUSED);
        }
        ValueFormat proposed = proposer.propose(column, type, need);
        yield decimal != null && proposed.style() == NumberStyle.NO_COMMA
            ? proposed.withStyle(givenStyle())
            : proposed;
      }
      case DATE -> {
        String given =
            argument.isEmpty() && declared.type() == Column.Type.DATE
                ? declared.pattern()
                : argument;
        if (given.isEmpty()) {
          yield proposer.propose(column, type, need);
        }
        if (TalendDate.isOne(given)) {
          yield ValueFormat.of(type, TalendDate.pinCentury(given));
        }
        DatePattern.check(given);
        yield ValueFormat.of(type, given);
      }
      case LOCALE -> {
        CollatedCodec.check(argument);
        yield ValueFormat.of(type, argument);
      }
      default -> ValueFormat.of(type, argument);
    };
  }

  private NumberStyle givenStyle() {
    if (decimal == null) {
      return NumberStyle.PLAIN;
    }
    return decimal == DecimalMark.COMMA ? NumberStyle.COMMA : NumberStyle.POINT;
  }
}
