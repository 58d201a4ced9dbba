package io.tenon.shaping;

import io.tenon.format.Columns;
import io.tenon.key.Key;
import io.tenon.key.KeyResolver;
import io.tenon.key.ValueFormat;
import io.tenon.key.codec.NumberStyle;
import io.tenon.spec.Column;
import io.tenon.spec.Derivation;
import io.tenon.spec.KeySpec;
import io.tenon.spec.KeyType;
import io.tenon.spec.ReadSpec;
import io.tenon.spec.UsageException;
import io.tenon.text.Messages;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A {@link Derivation} whose columns and their readings are resolved. */
public record DerivedColumn(Derivation spec, Key sources) implements Serializable {

  /** An input's own columns and then its derived ones, with the types that are given for those. */
  public static Columns addAll(Columns stored, ReadSpec options, String inputName) {
    Columns all = stored;
    for (Derivation derivation : options.derivations()) {
      String name = Columns.fold(derivation.name());
      if (all.names().stream().map(Columns::fold).anyMatch(name::equals)) {
        throw new UsageException(
            options.advise(
                "--derive: %s already has a column %s; choose another name",
                inputName, Messages.name(derivation.name())));
      }
      Column.Type type = typeOf(derivation.function());
      List<Column> given =
          options.types().stream()
              .filter(column -> Columns.fold(column.name()).equals(name))
              .toList();
      if (type.isChecked() && !given.isEmpty()) {
        throw new UsageException(
            options.advise(
                "--types: %s has the type of its function", Messages.name(derivation.name())));
      }
      all = all.plusDerived(Column.of(derivation.name(), type)).withTypes(given, inputName);
    }
    return all;
  }

  private static Column.Type typeOf(Derivation.Function function) {
    return switch (function) {
      case EXTRACT -> Column.Type.UNTYPED;
      case MINUS, NEGATE, ABS -> Column.Type.DECIMAL;
      case DAY -> Column.Type.DATE;
      case MONTH, FILE -> Column.Type.STRING;
    };
  }

  /** {@code index} is the place of the derived column among all columns of its input. */
  public static DerivedColumn resolve(Derivation spec, int index, KeyResolver input) {
    List<Key.Part> parts = new ArrayList<>();
    for (String name : spec.columns()) {
      int column = input.requireOne(name, "--derive");
      if (input.columns().named()
          && name.strip().matches("\\d+")
          && !input.columns().get(column).name().strip().equals(name.strip())) {
        throw new UsageException(
            "--derive %s has the number %s, but a function takes only the names of columns"
                .formatted(Messages.name(spec.name()), name));
      }
      if (column >= index) {
        throw new UsageException(
            "--derive %s uses %s, which must be derived before it"
                .formatted(Messages.name(spec.name()), Messages.name(name)));
      }
      KeySpec key = KeySpec.of(name);
      parts.add(
          switch (spec.function()) {
            case EXTRACT, FILE -> input.part(column, key, KeyType.TEXT, KeyResolver.Need.VALUE);
            case MINUS, NEGATE, ABS -> input.amounts(column);
            case DAY, MONTH -> input.part(column, key, KeyType.DATE, KeyResolver.Need.VALUE);
          });
    }
    List<Key.Part> compared =
        parts.stream()
            .map(
                part ->
                    part.comparedWith(parts.get(0))
                        .comparedWith(parts.get(parts.size() - 1))
                        .requireOneCurrency("--derive"))
            .toList();
    return new DerivedColumn(spec, new Key(compared, input.nulls()));
  }

  /**
   * How its values are spelled; null if they are text from the input. A number keeps its currency
   * here.
   */
  @Nullable ValueFormat format() {
    return switch (spec.function()) {
      case EXTRACT, MONTH, FILE -> null;
      case DAY -> ValueFormat.of(KeyType.DATE, "");
      case MINUS, NEGATE, ABS ->
          ValueFormat.numbers(NumberStyle.PLAIN, ValueFormat.Fallback.REFUSED)
              .withCurrencySigns(
                  sources.parts().stream()
                      .flatMap(part -> Stream.ofNullable(part.format().currencySigns()))
                      .findFirst()
                      .orElse(List.of()));
    };
  }
}
