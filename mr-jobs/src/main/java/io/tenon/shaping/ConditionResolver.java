package io.tenon.shaping;

import io.tenon.bytes.Slice;
import io.tenon.key.Key;
import io.tenon.key.KeyEncoder;
import io.tenon.key.KeyResolver;
import io.tenon.key.ValueFormat;
import io.tenon.key.codec.NullMatcher;
import io.tenon.key.codec.NumberStyle;
import io.tenon.key.spelling.Spelling;
import io.tenon.key.spelling.SpellingDetector;
import io.tenon.spec.Condition;
import io.tenon.spec.KeyType;
import io.tenon.spec.UsageException;
import io.tenon.text.Messages;
import java.util.Collections;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Decides how the conditions on one input compare.
 *
 * @param apparentType what a column's values look like, whatever a condition takes them for
 * @param hasDecimalCommas whether derived numbers come from columns with a decimal comma
 */
public record ConditionResolver(
    KeyResolver input, IntFunction<KeyType> apparentType, boolean hasDecimalCommas) {

  public RowCondition resolve(Condition spec) {
    int column = input.requireOne(spec.key().column(), "--where");
    KeyType given = spec.key().type();
    Slice value = Slice.of(spec.value()).trim();
    boolean isNull =
        new NullMatcher(input.nulls()).isNull(Slice.of(spec.value()))
            || (value.isEmpty() && given != KeyType.ALPHA);
    if (isNull && spec.operator().orders()) {
      throw refusal(spec, "compares with null, which only = and != do");
    }
    if (isNull || spec.operator().takesExpression()) {
      return new RowCondition(
          spec,
          keyOf(spec, column, given.isText() && given != KeyType.UNTYPED ? given : KeyType.TEXT),
          "",
          null,
          null);
    }
    Spelling spelling = new SpellingDetector().of(value.isEmpty() ? Slice.of("_") : value);
    KeyType declared = given != KeyType.UNTYPED ? given : input.declaredType(column);
    KeyType type = declared != KeyType.UNTYPED ? declared : typeOf(spec, spelling);
    if (type == KeyType.NUM && !spelling.currency().isEmpty()) {
      throw refusal(
          spec,
          "has a currency, which a condition does not compare; write the number alone, and choose a"
              + " currency with matches");
    }
    if (declared == KeyType.UNTYPED && type == KeyType.TEXT) {
      requireTextIsMeant(spec, apparentType.apply(column));
    }
    return withBound(spec, keyOf(spec, column, type), spelling);
  }

  private Key keyOf(Condition spec, int column, KeyType type) {
    return new Key(
        List.of(input.part(column, spec.key(), type, KeyResolver.Need.VALUE)), input.nulls());
  }

  /** Digits after a leading zero are a code, and so are digits in quotes that must be equal. */
  private static KeyType typeOf(Condition spec, Spelling spelling) {
    if (spelling.isNumber()) {
      boolean isCode =
          spec.value().strip().matches("0\\d+") || (spec.quoted() && !spec.operator().orders());
      return isCode ? KeyType.TEXT : KeyType.NUM;
    }
    return spelling.isDate() ? KeyType.DATE : KeyType.TEXT;
  }

  /** As text, numbers and dates have another order, and a date equals no other spelling. */
  private void requireTextIsMeant(Condition spec, KeyType column) {
    boolean namesColumn = !spec.quoted() && input.columns().names().contains(spec.value());
    boolean looksLikeDate =
        column == KeyType.DATE && !spec.quoted() && spec.value().matches("(?s).*\\d.*");
    if (!column.isText() && (spec.operator().orders() || namesColumn || looksLikeDate)) {
      String hint =
          namesColumn
              ? "to compare two columns, derive minus(A,B) first"
              : column == KeyType.DATE
                  ? "write a whole date, such as 2026-12-31, or derive month(COLUMN)"
                  : "write a plain number";
      throw refusal(
          spec,
          "would compare %s as text; %s, or write %s if text is meant"
              .formatted(
                  column == KeyType.DATE ? "dates" : "numbers",
                  hint,
                  Messages.visible(spec.key().withType(KeyType.TEXT).text())));
    }
  }

  /** The value is read as the column's are or, failing that, in the one way that it can be. */
  private RowCondition withBound(Condition spec, Key key, Spelling spelling) {
    Key.Part part = key.parts().get(0);
    for (ValueFormat reading : readings(part.format(), spelling)) {
      KeyEncoder encoder = new KeyEncoder(new Key(List.of(part.with(reading)), input.nulls()));
      Slice canonical =
          encoder.tryCanonicalText(Collections.nCopies(part.column() + 1, spec.value()));
      if (canonical != null) {
        String remark = remarkOn(spec, spelling, reading.type(), canonical.toString());
        boolean isGuess =
            reading.type() == KeyType.DATE
                && spelling.ambiguous()
                && !reading.equals(part.format());
        String question =
            isGuess
                ? "--where "
                    + Messages.quote(spec.text())
                    + " has a date with more than one reading; write it like 2026-12-31"
                : null;
        return new RowCondition(
            spec,
            key,
            encoder.encode(column -> Slice.of(spec.value())).toLatin1(),
            remark,
            question);
      }
    }
    throw refusal(
        spec,
        "has a value that does not fit the column's %s; write a number like -1234.5 or a date like 2026-12-31"
            .formatted(part.format().describe()));
  }

  private List<ValueFormat> readings(ValueFormat own, Spelling spelling) {
    if (own.type() == KeyType.NUM) {
      boolean isComputed = own.style() == NumberStyle.PLAIN;
      boolean prefersComma = isComputed ? hasDecimalCommas : own.style() == NumberStyle.COMMA;
      boolean byComma =
          prefersComma ? spelling.fits(KeyType.NUM, ",") : !spelling.fits(KeyType.NUM, ".");
      ValueFormat plain =
          ValueFormat.numbers(
              byComma ? NumberStyle.COMMA : NumberStyle.POINT, ValueFormat.Fallback.REFUSED);
      return List.of(plain, own);
    }
    List<String> patterns =
        own.type() == KeyType.DATE && spelling.canBe(KeyType.DATE)
            ? spelling.notationsAs(KeyType.DATE)
            : List.of();
    return Stream.concat(
            Stream.of(own),
            patterns.stream().map(pattern -> ValueFormat.of(KeyType.DATE, pattern).in(own.zones())))
        .toList();
  }

  private static @Nullable String remarkOn(
      Condition spec, Spelling spelling, KeyType type, String canonical) {
    boolean isDoubtful =
        type.isText()
            ? spec.key().type() == KeyType.UNTYPED
                && spec.operator().orders()
                && spec.value().matches("(?s).*\\d.*")
            : spelling.ambiguous();
    return isDoubtful
        ? "read %s in --where as %s"
            .formatted(Messages.quote(spec.value()), type.isText() ? "text" : canonical)
        : null;
  }

  private static UsageException refusal(Condition spec, String why) {
    return new UsageException("--where " + Messages.quote(spec.text()) + " " + why);
  }
}
