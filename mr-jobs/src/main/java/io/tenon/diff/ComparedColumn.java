package io.tenon.diff;

import io.tenon.columns.ColumnPair;
import io.tenon.columns.JoinKeys;
import io.tenon.columns.Side;
import io.tenon.infer.Sniffer;
import io.tenon.key.Key;
import io.tenon.key.ValueFormat;
import io.tenon.spec.KeySpec;
import io.tenon.spec.KeyType;
import io.tenon.spec.NearKey;
import io.tenon.spec.ValueTolerance;
import io.tenon.value.ValueType;
import java.io.Serializable;
import java.util.EnumSet;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A pair of columns that a diff compares, and how.
 *
 * @param tolerance null for none
 * @param tellsEmptyFromNull whether both files store the empty string as a value of its own
 * @param stored null unless it has no type, and one of its files gives its values one
 */
record ComparedColumn(
    Key.Part left,
    Key.Part right,
    @Nullable ValueTolerance tolerance,
    boolean tellsEmptyFromNull,
    @Nullable StoredValues stored)
    implements Serializable {
  private static final ValueFormat AS_WRITTEN = ValueFormat.of(KeyType.ALPHA, "");

  static ComparedColumn of(GivenTypes.Entry wanted, Sniffer left, Sniffer right) {
    ColumnPair columns = wanted.columns();
    NearKey given = wanted.key();
    boolean storeEmptyStrings =
        storesEmptyStrings(left, columns.left()) && storesEmptyStrings(right, columns.right());
    if (given != null) {
      JoinKeys key =
          JoinKeys.resolve(wanted.option(), given.key(), columns, left.keys(), right.keys());
      if (!key.isUntyped(0)) {
        key = given.isExact() ? key : key.computable("a tolerance");
        Key.Part ofLeft = key.left().parts().get(0);
        boolean tellsEmptyFromNull = storeEmptyStrings && ofLeft.format().type().isText();
        return new ComparedColumn(
            ofLeft, key.right().parts().get(0), given.tolerance(), tellsEmptyFromNull, null);
      }
    }
    if (differsOnlyInSpelling(columns, left, right)) {
      KeySpec name = KeySpec.of(left.keys().columns().get(columns.left()).name());
      JoinKeys key = JoinKeys.resolve("--compare", name, columns, left.keys(), right.keys());
      return new ComparedColumn(
          key.left().parts().get(0), key.right().parts().get(0), null, false, null);
    }
    return new ComparedColumn(
        asWritten(columns.left(), left),
        asWritten(columns.right(), right),
        null,
        storeEmptyStrings,
        StoredValues.of(columns, left.source(), right.source()));
  }

  /**
   * Whether a file stores its numbers, dates or booleans, and the other side may spell them
   * otherwise.
   */
  private static boolean differsOnlyInSpelling(ColumnPair columns, Sniffer left, Sniffer right) {
    Set<KeyType> types =
        EnumSet.of(
            left.keys().declaredType(columns.left()), right.keys().declaredType(columns.right()));
    types.remove(KeyType.UNTYPED);
    return !Objects.equals(
            left.source().storedTypeOf(columns.left()),
            right.source().storedTypeOf(columns.right()))
        && types.size() == 1
        && !types.contains(KeyType.TEXT);
  }

  private static boolean storesEmptyStrings(Sniffer input, int column) {
    ValueType type = input.source().storedTypeOf(column);
    return type != null
        && (type.holdsBytes() || type.kind() == ValueType.Kind.NULL)
        && !input.source().nulls().given().contains("");
  }

  static Key.Part asWritten(int column, Sniffer input) {
    return Key.Part.of(column, input.keys().columns().get(column).name(), AS_WRITTEN);
  }

  Key.Part of(Side side) {
    return side == Side.LEFT ? left : right;
  }

  ColumnPair columns() {
    return new ColumnPair(left.column(), right.column());
  }

  /** The column's name on the left. */
  String name() {
    return left.label();
  }

  boolean isTyped() {
    return left.format().type() != KeyType.ALPHA;
  }

  /**
   * Whether values that are written differently can be equal. A row then carries another form of
   * its value.
   */
  boolean isEncoded() {
    return isTyped() || stored != null;
  }
}
