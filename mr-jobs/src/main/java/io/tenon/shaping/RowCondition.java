package io.tenon.shaping;

import io.tenon.bytes.Slice;
import io.tenon.format.FieldValues;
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
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A {@link Condition} whose column and reading are resolved.
 *
 * @param key one part, which is the column
 * @param bound the condition's value as that key encodes it, and as {@link Slice#toLatin1}; empty
 *     for null, and for a regular expression
 * @param remark how the value was understood, if it might have been meant otherwise; else null
 */
public record RowCondition(Condition spec, Key key, String bound, @Nullable String remark)
    implements Serializable {

  public static RowCondition resolve(Condition spec, KeyResolver input) {
    int column = input.requireOne(spec.key().column(), "--where");
    Slice value = Slice.of(spec.value()).trim();
    boolean searches = spec.operator() == Condition.Operator.MATCHES;
    boolean isNull =
        new NullMatcher(input.nulls()).isNull(Slice.of(spec.value()))
            || (value.isEmpty() && spec.key().type() != KeyType.ALPHA);
    if (isNull
        && !searches
        && spec.operator() != Condition.Operator.EQUAL
        && spec.operator() != Condition.Operator.NOT_EQUAL) {
      throw refusal(spec, "compares with null, which only = and != do");
    }
    if (searches || isNull) {
      KeyType type =
          spec.key().type().isText() && spec.key().type() != KeyType.UNTYPED
              ? spec.key().type()
              : KeyType.TEXT;
      Key.Part part = input.part(column, spec.key(), type, KeyResolver.Need.VALUE);
      return new RowCondition(spec, new Key(List.of(part), input.nulls()), "", null);
    }
    Spelling spelling = new SpellingDetector().of(value.isEmpty() ? Slice.of("_") : value);
    KeyType type =
        spec.key().type() != KeyType.UNTYPED ? spec.key().type() : input.declaredType(column);
    type =
        type != KeyType.UNTYPED
            ? type
            : spec.quoted() ? KeyType.TEXT : typeOf(spelling, spec.value());
    if (type == KeyType.NUM && !spelling.currency().isEmpty()) {
      throw refusal(
          spec,
          "has a currency, which a condition does not compare; write the number alone, and choose a"
              + " currency with matches");
    }
    return withBound(
        spec,
        input.part(column, spec.key(), type, KeyResolver.Need.VALUE),
        spelling,
        input.nulls());
  }

  /** Digits after a leading zero are a code, as they are in a key. */
  private static KeyType typeOf(Spelling spelling, String value) {
    if (spelling.isNumber()) {
      return value.strip().matches("0\\d+") ? KeyType.TEXT : KeyType.NUM;
    }
    return spelling.isDate() ? KeyType.DATE : KeyType.TEXT;
  }

  /** The value is read as the column's are or, failing that, in the one way that it can be. */
  private static RowCondition withBound(
      Condition spec, Key.Part part, Spelling spelling, List<String> nulls) {
    ValueFormat own = part.format();
    List<ValueFormat> readings = new ArrayList<>(List.of(own));
    if (own.type() == KeyType.NUM) {
      NumberStyle style =
          spelling.fits(KeyType.NUM, own.notation()) == own.notation().equals(".")
              ? NumberStyle.POINT
              : NumberStyle.COMMA;
      readings.add(ValueFormat.numbers(style, ValueFormat.Fallback.REFUSED));
    } else if (own.type() == KeyType.DATE
        && spelling.notationsAs(KeyType.DATE).size() == 1
        && spelling.canBe(KeyType.DATE)) {
      readings.add(
          ValueFormat.of(KeyType.DATE, spelling.notationsAs(KeyType.DATE).get(0)).in(own.zones()));
    }
    FieldValues value = column -> Slice.of(spec.value());
    for (ValueFormat reading : readings) {
      KeyEncoder encoder = new KeyEncoder(new Key(List.of(part.with(reading)), List.of()));
      Slice canonical =
          encoder.tryCanonicalText(Collections.nCopies(part.column() + 1, spec.value()));
      if (canonical != null) {
        String understood = remarkOn(spec, spelling, own.type(), canonical.toString());
        return new RowCondition(
            spec, new Key(List.of(part), nulls), encoder.encode(value).toLatin1(), understood);
      }
    }
    throw refusal(
        spec,
        "has a value that does not fit the column's %s; write a number like -1234.5 or a date like 2026-12-31, or put text in quotes"
            .formatted(own.describe()));
  }

  private static UsageException refusal(Condition spec, String why) {
    return new UsageException("--where " + Messages.quote(spec.text()) + " " + why);
  }

  private static @Nullable String remarkOn(
      Condition spec, Spelling spelling, KeyType type, String canonical) {
    boolean orders =
        spec.operator() != Condition.Operator.EQUAL
            && spec.operator() != Condition.Operator.NOT_EQUAL;
    boolean isTextByGuess = type.isText() && spec.key().type() == KeyType.UNTYPED && !spec.quoted();
    String reading = type.isText() ? "text, in which 10 comes before 9" : canonical;
    return (isTextByGuess && orders && spec.value().matches("(?s).*\\d.*"))
            || (!type.isText() && spelling.ambiguous())
        ? "read %s in --where as %s".formatted(Messages.quote(spec.value()), reading)
        : null;
  }
}
