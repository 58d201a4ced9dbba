package io.tenon.key;

import static java.util.Objects.requireNonNull;

import io.tenon.bytes.Slice;
import io.tenon.format.BadValueException;
import io.tenon.key.codec.CurrencySigns;
import io.tenon.key.codec.NullMatcher;
import io.tenon.key.codec.Nulls;
import io.tenon.key.codec.NumberStyle;
import io.tenon.key.codec.Zones;
import io.tenon.spec.BadInputException;
import io.tenon.spec.Column;
import io.tenon.spec.KeySpec;
import io.tenon.spec.KeyType;
import io.tenon.text.Messages;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.StringJoiner;
import java.util.TreeSet;
import java.util.stream.Stream;

/** A key whose columns and readings are resolved. {@code nulls} are the other spellings of null. */
public record Key(List<Part> parts, Nulls nulls) implements Serializable {
  /** With no parts, all rows are equal and keep their input order. */
  public static final Key NONE = new Key(List.of(), Nulls.IN_TEXT);

  /**
   * One column of a key.
   *
   * @param untyped whether neither the key nor a schema gave it a type
   * @param spec what the user wrote for it, for both sides of a join
   */
  public record Part(int column, String name, ValueFormat format, boolean untyped, KeySpec spec)
      implements Serializable {
    /** An ascending part, with a type that was given. */
    public static Part of(int column, String name, ValueFormat format) {
      return new Part(column, name, format, false, KeySpec.of(name));
    }

    /** Its column's name or, for want of one, its position. */
    public String label() {
      return name.isBlank() ? Integer.toString(column + 1) : name.strip();
    }

    private String describe() {
      return Messages.name(name) + " as " + format.describe();
    }

    private Part tieBreaker() {
      return new Part(column, name, ValueFormat.TEXT, false, spec);
    }

    /** Whether it takes the same field, and makes the same of it. */
    public boolean isReadLike(Part other) {
      return column == other.column && Objects.equals(format, other.format);
    }

    public Part with(ValueFormat other) {
      return new Part(column, name, other, untyped, spec);
    }

    /**
     * Returns this part for {@code option} to compute with, or throws if it has several currencies.
     */
    public Part requireOneCurrency(String option) {
      if (format.tellsCurrenciesApart()) {
        throw new BadInputException(
            "%s needs amounts in one currency, but those of %s are in %s; choose the rows of one with --where or, for a --total, partition the rows by currency first"
                .formatted(
                    option,
                    Messages.name(label()),
                    Messages.list(requireNonNull(format.currencySigns()))));
      }
      return this;
    }

    /** This part as it is read in a key of two inputs; see {@link Zones#between}. */
    public Part between(Zones left, Zones right) {
      return with(format.in(format.zones().between(left, right)));
    }

    /** The error for a value of its column. */
    public BadValueException refusal(Slice value, BadValueException why) {
      return refusal(value, why, Column.untyped(name));
    }

    BadValueException refusal(Slice value, BadValueException why, Column declared) {
      return new RefusedValueException(
          Messages.quote(value.toString())
              + " in column "
              + Messages.name(name)
              + " "
              + why.problem(),
          why.advice(),
          this,
          declared);
    }

    /** This part, knowing the other's currencies too. Throws if their units differ. */
    public Part comparedWith(Part other) {
      List<String> own = format.knownCurrencySigns();
      List<String> theirs = other.format.knownCurrencySigns();
      if (own == null || theirs == null) {
        return this;
      }
      if (!format.allowsOtherUnit(other.format) || !other.format.allowsOtherUnit(format)) {
        throw new BadInputException(
            "the numbers of %s are %s on one side and %s on the other; convert one side, or compare them as :text"
                .formatted(
                    Messages.name(name), format.describeUnit(), other.format.describeUnit()));
      }
      Set<String> all = new TreeSet<>(own);
      all.addAll(theirs);
      if (format.style() == NumberStyle.PLAIN && !own.isEmpty()) {
        // A derived number has lost the sign that would tell it apart.
        with(format.withCurrencySigns(List.copyOf(all))).requireOneCurrency("--derive");
      }
      boolean meetsFloats =
          other.format.style() == NumberStyle.FLOATING && format.style() != NumberStyle.COMMA;
      ValueFormat shared = meetsFloats ? format.withStyle(NumberStyle.FLOATING) : format;
      return with(shared.withCurrencySigns(List.copyOf(all)));
    }
  }

  public boolean has(int column) {
    return parts.stream().anyMatch(part -> part.column() == column);
  }

  public List<String> valuesOf(List<String> row) {
    return parts.stream().map(part -> row.get(part.column())).toList();
  }

  /** The key's values in a row, for a message. */
  public String valuesIn(List<String> row) {
    return Messages.quote(String.join(", ", valuesOf(row)));
  }

  /** How the parts without a type are compared. */
  public List<String> untypedParts() {
    List<String> descriptions = new ArrayList<>();
    for (Part part : parts) {
      if (part.untyped()) {
        boolean ties = part.format().type() != KeyType.TEXT && parts.contains(part.tieBreaker());
        String spellings =
            part.format().type() == KeyType.NUM ? "7 and 007" : "two spellings of a date";
        descriptions.add(
            part.describe() + (ties ? " (though " + spellings + " stay two keys)" : ""));
      }
    }
    return descriptions;
  }

  /** A line for each part in which amounts of several currencies are told apart. */
  public List<String> currencyRemarks() {
    List<String> remarks = new ArrayList<>();
    for (Part part : parts) {
      if (part.format().tellsCurrenciesApart()) {
        List<String> signs = requireNonNull(part.format().currencySigns());
        remarks.add(
            "%s has the currencies %s; amounts are equal only within one, or if neither has any"
                .formatted(
                    Messages.name(part.label()),
                    Messages.list(CurrencySigns.currenciesOf(signs).stream().distinct().toList())));
      }
    }
    return remarks;
  }

  /** The same key, spelled so that all its nulls are one; see {@link KeyEncoder#canonicalText}. */
  public Key withNullsAlike() {
    return new Key(
        parts,
        nulls.isDumped() && !nulls.isOnlyBare()
            ? nulls.plus(Nulls.inText(List.of(NullMatcher.DUMPED_NULL)))
            : nulls);
  }

  /**
   * The same order, in which values without a type are equal only as a join's are: 007 is not 7.
   * The text that breaks such ties comes after all parts, and so do the currencies of amounts.
   */
  Key equalOnlyAsText() {
    List<Part> longer = new ArrayList<>(parts);
    for (int i = 0; i < parts.size(); i++) {
      Part part = parts.get(i);
      if (part.untyped() && part.format().type() != KeyType.TEXT) {
        longer.add(part.tieBreaker());
      } else if (part.format().tellsCurrenciesApart()) {
        longer.set(i, part.with(part.format().withCurrencySigns(null)));
        longer.add(part);
      }
    }
    return new Key(longer, nulls);
  }

  public Key withPart(int index, Part other) {
    List<Part> changed = new ArrayList<>(parts);
    changed.set(index, other);
    return new Key(changed, nulls);
  }

  /** These parts, and then those of the other. */
  public Key then(Key other) {
    return new Key(Stream.concat(parts.stream(), other.parts.stream()).toList(), nulls);
  }

  public String describe() {
    StringJoiner text = new StringJoiner("; ");
    for (Part part : parts) {
      String direction = part.spec().descending() ? ", descending" : "";
      text.add(part.describe() + direction + (part.spec().nullsFirst() ? ", nulls first" : ""));
    }
    return text.toString();
  }
}
