package io.tenon.columns;

import io.tenon.key.Key;
import io.tenon.key.KeyResolver;
import io.tenon.key.ValueFormat;
import io.tenon.spec.KeySpec;
import io.tenon.spec.KeyType;
import io.tenon.spec.UsageException;
import io.tenon.text.ListSyntax;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** The keys of both sides. Part i of one encodes equal values as part i of the other does. */
public record JoinKeys(Key left, Key right) implements Serializable {
  public static JoinKeys resolve(List<KeySpec> specs, KeyResolver left, KeyResolver right) {
    return resolve("--on", specs, left, right);
  }

  /** {@code option} is what messages call the keys. */
  public static JoinKeys resolve(
      String option, List<KeySpec> specs, KeyResolver left, KeyResolver right) {
    List<Key.Part> leftParts = new ArrayList<>();
    List<Key.Part> rightParts = new ArrayList<>();
    for (KeySpec spec : specs) {
      for (ColumnPair columns : ColumnPair.of(option, spec, left, right)) {
        JoinKeys own = resolve(option, spec, columns, left, right);
        leftParts.addAll(own.left.parts());
        rightParts.addAll(own.right.parts());
      }
    }
    return of(leftParts, rightParts, left, right);
  }

  /** Resolves a single part, whose columns have been found. */
  public static JoinKeys resolve(
      String option, KeySpec spec, ColumnPair columns, KeyResolver left, KeyResolver right) {
    KeyType type =
        commonType(
            option, spec, left.declaredType(columns.left()), right.declaredType(columns.right()));
    Key.Part ofLeft = left.part(columns.left(), spec, type, KeyResolver.Need.EQUALITY);
    Key.Part ofRight = right.part(columns.right(), spec, type, KeyResolver.Need.EQUALITY);
    return of(
        List.of(ofLeft.comparedWith(ofRight).between(left.zones(), right.zones())),
        List.of(ofRight.comparedWith(ofLeft).between(left.zones(), right.zones())),
        left,
        right);
  }

  private static JoinKeys of(
      List<Key.Part> leftParts, List<Key.Part> rightParts, KeyResolver left, KeyResolver right) {
    return new JoinKeys(
        new Key(leftParts, left.nulls().against(right.nulls())),
        new Key(rightParts, right.nulls().against(left.nulls())));
  }

  private static KeyType commonType(String option, KeySpec spec, KeyType left, KeyType right) {
    if (spec.type() != KeyType.UNTYPED) {
      return spec.type();
    }
    if (left != KeyType.UNTYPED && right != KeyType.UNTYPED && left != right) {
      throw new UsageException(
          "%s %s is %s in the left schema and %s in the right; choose with %2$s:%3$s or %2$s:%4$s"
              .formatted(
                  option,
                  ListSyntax.quote(spec.column()),
                  ListSyntax.keyword(left),
                  ListSyntax.keyword(right)));
    }
    return left != KeyType.UNTYPED ? left : right;
  }

  /** These parts, and then those of the others. */
  public JoinKeys then(JoinKeys others) {
    return new JoinKeys(left.then(others.left), right.then(others.right));
  }

  /**
   * These keys, for {@code option} to subtract or add up. Throws if they have several currencies.
   */
  public JoinKeys computable(String option) {
    JoinKeys changed = this;
    for (int part = 0; part < size(); part++) {
      Key.Part ofLeft = left.parts().get(part).requireOneCurrency(option);
      Key.Part ofRight = right.parts().get(part).requireOneCurrency(option);
      changed =
          changed.with(
              part,
              ofLeft.with(ofLeft.format().computable()),
              ofRight.with(ofRight.format().computable()));
    }
    return changed;
  }

  public Key of(Side side) {
    return side == Side.LEFT ? left : right;
  }

  /** The same columns, with the chosen parts read in another way. */
  public JoinKeys withFormat(IntPredicate chosen, ValueFormat format) {
    JoinKeys changed = this;
    for (int part = 0; part < size(); part++) {
      if (chosen.test(part)) {
        changed =
            changed.with(
                part, left.parts().get(part).with(format), right.parts().get(part).with(format));
      }
    }
    return changed;
  }

  public JoinKeys with(int part, Key.Part ofLeft, Key.Part ofRight) {
    return new JoinKeys(left.withPart(part, ofLeft), right.withPart(part, ofRight));
  }

  public List<ColumnPair> columns() {
    return IntStream.range(0, size())
        .mapToObj(
            part ->
                new ColumnPair(left.parts().get(part).column(), right.parts().get(part).column()))
        .toList();
  }

  public int size() {
    return left.parts().size();
  }

  /** Whether this part is text only because nobody said otherwise. */
  public boolean isUntyped(int part) {
    return left.parts().get(part).spec().type() == KeyType.UNTYPED
        && right.parts().get(part).spec().type() == KeyType.UNTYPED
        && left.parts().get(part).format().type() == KeyType.TEXT;
  }
}
