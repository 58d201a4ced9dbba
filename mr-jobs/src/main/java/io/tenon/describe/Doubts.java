package io.tenon.describe;

import io.tenon.infer.Readings;
import io.tenon.key.ValueFormat;
import io.tenon.key.codec.CurrencySigns;
import io.tenon.key.spelling.ColumnEvidence;
import io.tenon.key.spelling.Spelling;
import io.tenon.spec.Column;
import io.tenon.spec.KeyType;
import io.tenon.spec.ReadSpec;
import io.tenon.text.Messages;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/**
 * Says how else one column can be read, and which option does that.
 *
 * @param reference what {@code --types} calls the column
 */
record Doubts(String label, String reference, ColumnEvidence seen, ReadSpec options) {
  /** For values that another decimal mark or pattern reads too. */
  List<String> onNotation(ValueFormat chosen, List<ValueFormat> others) {
    if (others.isEmpty()) {
      return List.of();
    }
    String example = Messages.quote(seen.example(Spelling::ambiguous));
    if (chosen.type() == KeyType.DATE) {
      return say(
          "is read as %s, but %s could also be %s; %s reads it so",
          chosen.notation(),
          example,
          others.stream().map(ValueFormat::notation).collect(Collectors.joining(" or ")),
          typesFor(others));
    }
    return say(
        "is read with a decimal %s, but in %s the mark could mean the opposite; --decimal %s reads"
            + " it so",
        chosen.notation().equals(",") ? "comma" : "point", example, others.get(0).notation());
  }

  /** For numbers or dates that have a few words among them. */
  List<String> onWords() {
    if (seen.words().isEmpty()) {
      return List.of();
    }
    return say(
        "has %s in %s, which min and max leave out; its type needs %s, and %s reads it as text",
        Messages.list(seen.words()),
        Messages.count(seen.count(spelling -> spelling.kind() == Spelling.Kind.WORD), "row"),
        seen.words().stream()
            .map(word -> "--null " + Messages.shellWord(word))
            .collect(Collectors.joining(" ")),
        types(Column.of(reference, Column.Type.STRING)));
  }

  /** For text that these readings would take whole. */
  List<String> onText(List<ValueFormat> fitting) {
    if (fitting.get(0).type() == KeyType.DATE) {
      return say(
          "is read as text, but %s could be a date; %s reads it so",
          Messages.quote(seen.example(Spelling::isDate)), typesFor(fitting));
    }
    if (!CurrencySigns.nameSeveral(seen.currencySigns())) {
      return say(
          "is read as text, but %s could be a number with a unit; %s reads it so",
          Messages.quote(seen.example(Spelling::hasUnit)), typesFor(fitting.subList(0, 1)));
    }
    return say(
        "is read as text, since it has the currencies %s; %s orders it by the numbers alone",
        Messages.list(
            CurrencySigns.currenciesOf(seen.currencySigns()).stream().distinct().toList()),
        typesFor(fitting.subList(0, 1)));
  }

  /** For text that is mostly numbers or dates, though no reading takes it whole. */
  List<String> onMixture() {
    long numbers = seen.count(Spelling::isNumber);
    if (numbers == 0 && seen.units().size() > 1) {
      return say(
          "is read as text, since it has several units, such as %s", Messages.list(seen.units()));
    }
    KeyType type = numbers >= seen.count(Spelling::isDate) ? KeyType.NUM : KeyType.DATE;
    ValueFormat widest = Readings.widest(type, seen, options);
    Predicate<Spelling> fits = spelling -> spelling.fits(type, widest.notation());
    if (seen.count(fits) == 0) {
      return type == KeyType.NUM
          ? say("is read as text, since its numbers do not have the mark that --decimal gives")
          : say(
              "is read as text, since %s is in no common pattern of dates; a type like"
                  + " date(dd/MM/yyyy) gives its own",
              Messages.quote(seen.example(Spelling::isDate)));
    }
    // An example is the least by code point, so it starts with a zero if any value does.
    if (type == KeyType.NUM && seen.example(fits).matches("0\\d+")) {
      return List.of();
    }
    long odd = seen.count(fits.negate());
    if (odd == 0) {
      return say(
          "is read as text, since only some values are like %s; %s reads them as %s",
          Messages.quote(seen.example(fits)), typesFor(List.of(widest)), widest.describe());
    }
    return say(
        "is read as text, since %s of its %s, such as %s, %s no %s like %s; %s --bad-rows FILE sets"
            + " such rows aside",
        Messages.number(odd),
        Messages.count(seen.count(spelling -> true), "value"),
        Messages.quote(seen.example(fits.negate())),
        odd == 1 ? "is" : "are",
        type == KeyType.NUM ? "number" : "date",
        Messages.quote(seen.example(fits)),
        typesFor(List.of(widest))
            + (type == KeyType.NUM && options.decimal() == null && Readings.hasNotation(seen)
                ? " --decimal " + widest.notation()
                : ""));
  }

  private String typesFor(List<ValueFormat> readings) {
    return readings.stream()
        .map(
            reading ->
                reading.type() == KeyType.DATE
                    ? new Column(reference, Column.Type.DATE, reading.argument())
                    : Readings.declare(reference, reading, seen, false))
        .map(Doubts::types)
        .collect(Collectors.joining(" or "));
  }

  private static String types(Column column) {
    return "--types " + Messages.shellWord(column.spec());
  }

  @SuppressWarnings("AnnotateFormatMethod") // The annotation is not on the class path.
  private List<String> say(String template, Object... values) {
    return List.of(Messages.name(label) + " " + template.formatted(values));
  }
}
