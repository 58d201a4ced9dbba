package io.tenon.join.rules;

import static java.util.Objects.requireNonNullElse;

import io.tenon.format.Columns;
import io.tenon.key.KeyResolver;
import io.tenon.spec.JoinMode;
import io.tenon.spec.KeySpec;
import io.tenon.spec.UsageException;
import io.tenon.text.ListSyntax;
import io.tenon.text.Messages;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Chooses and names the columns of a join's result. */
public final class JoinColumns {
  public static final int NONE = -1;

  /**
   * A column of the result. With both sides, it is a key that is filled from whichever has the row.
   */
  public record Choice(String name, int leftColumn, int rightColumn) {}

  private final KeyResolver left;
  private final KeyResolver right;
  private final boolean hasRight;

  /** For each left column, the right key column that is merged into it. */
  private final Map<Integer, Integer> merged = new HashMap<>();

  public JoinColumns(KeyResolver left, KeyResolver right, JoinKeys keys, JoinMode mode) {
    this.left = left;
    this.right = right;
    hasRight = mode.pairsRows();
    for (int part = 0; part < keys.specOfPart().size(); part++) {
      if (!keys.specOfPart().get(part).paired()) {
        merged.put(keys.left().parts().get(part).column(), keys.right().parts().get(part).column());
      }
    }
  }

  /** For a join that Pig has made. */
  public static List<Choice> choose(
      KeyResolver left,
      KeyResolver right,
      List<KeySpec> keys,
      JoinMode mode,
      @Nullable String select) {
    JoinKeys resolved = JoinKeys.resolve(mode.pairsRows() ? keys : List.of(), left, right);
    return new JoinColumns(left, right, resolved, mode).choose(select);
  }

  /** {@code select} is null for the left's columns and then the right's. */
  public List<Choice> choose(@Nullable String select) {
    List<Choice> chosen = new ArrayList<>();
    Set<Integer> aliased = new HashSet<>();
    for (String item : ListSyntax.split(requireNonNullElse(select, "*"), ",")) {
      // A column may really be called "sold as new".
      List<String> words = isColumn(item) ? List.of(item) : ListSyntax.split(item, " as ");
      if (words.size() > 2 || words.contains("")) {
        throw new UsageException(
            "--select: " + Messages.quote(item) + " is not COLUMN or COLUMN as NAME");
      }
      List<Choice> found = find(words.get(0));
      if (words.size() == 2) {
        if (found.size() != 1) {
          throw new UsageException(
              "--select: " + Messages.quote(item) + " gives one name to several columns");
        }
        aliased.add(chosen.size());
        found =
            List.of(
                new Choice(
                    ListSyntax.unquote(words.get(1)),
                    found.get(0).leftColumn(),
                    found.get(0).rightColumn()));
      }
      chosen.addAll(found);
    }
    return withoutClashes(chosen, aliased);
  }

  /** An alias gives the result a header even if the inputs have none. */
  public static boolean hasAlias(@Nullable String select) {
    return select != null && ListSyntax.split(select, " as ").size() > 1;
  }

  private boolean isColumn(String item) {
    return left.columns().names().contains(item) || right.columns().names().contains(item);
  }

  private List<Choice> find(String reference) {
    if (reference.equals("*")) {
      return all();
    }
    for (Side side : Side.values()) {
      String prefix = ListSyntax.spelling(side) + ".";
      if (reference.regionMatches(true, 0, prefix, 0, prefix.length())) {
        return findIn(side, reference.substring(prefix.length()));
      }
    }
    return findInEither(ListSyntax.unquote(reference));
  }

  private List<Choice> all() {
    List<Choice> all = new ArrayList<>();
    for (int column = 0; column < left.columns().size(); column++) {
      all.add(leftOrMerged(column));
    }
    for (int column = 0; hasRight && column < right.columns().size(); column++) {
      if (!merged.containsValue(column)) {
        all.add(of(Side.RIGHT, column));
      }
    }
    return all;
  }

  private List<Choice> findIn(Side side, String name) {
    if (side == Side.RIGHT && !hasRight) {
      throw new UsageException(
          "--select right." + name + ": semi and anti joins have only the left's columns");
    }
    KeyResolver input = side == Side.LEFT ? left : right;
    List<Integer> columns =
        name.equals("*")
            ? IntStream.range(0, input.columns().size()).boxed().toList()
            : input.columns().require(ListSyntax.unquote(name), input.inputName());
    return columns.stream().map(column -> of(side, column)).toList();
  }

  private List<Choice> findInEither(String name) {
    List<Integer> inLeft = left.columns().find(name, left.inputName());
    List<Integer> inRight =
        new ArrayList<>(hasRight ? right.columns().find(name, right.inputName()) : List.of());
    inLeft.forEach(column -> inRight.remove(merged.get(column)));
    boolean exactLeft = left.columns().names().contains(name);
    boolean exactRight = hasRight && right.columns().names().contains(name);
    if (!inLeft.isEmpty() && !inRight.isEmpty() && exactLeft == exactRight) {
      String quoted = ListSyntax.quote(name);
      throw new UsageException(
          "--select: both inputs have a column %s; write left.%s or right.%s"
              .formatted(Messages.quote(name), quoted, quoted));
    }
    if (!inLeft.isEmpty() && (inRight.isEmpty() || exactLeft)) {
      return inLeft.stream().map(this::leftOrMerged).toList();
    }
    if (!inRight.isEmpty()) {
      return inRight.stream().map(column -> of(Side.RIGHT, column)).toList();
    }
    // The names of the whole result also count, such as name_right.
    List<Choice> all = withoutClashes(all(), Set.of());
    Columns result = Columns.of(all.stream().map(Choice::name).toList(), true);
    return result.require(name, "--select: the join").stream().map(all::get).toList();
  }

  private Choice leftOrMerged(int column) {
    return new Choice(left.columns().get(column).name(), column, merged.getOrDefault(column, NONE));
  }

  private Choice of(Side side, int column) {
    return side == Side.LEFT
        ? new Choice(left.columns().get(column).name(), column, NONE)
        : new Choice(right.columns().get(column).name(), NONE, column);
  }

  /** A right name that the left or an alias has too gains {@code _right}, as often as it takes. */
  private static List<Choice> withoutClashes(List<Choice> chosen, Set<Integer> aliased) {
    Set<String> claimed = new HashSet<>();
    Set<String> taken = new HashSet<>();
    for (int i = 0; i < chosen.size(); i++) {
      taken.add(Columns.fold(chosen.get(i).name()));
      if (chosen.get(i).leftColumn() != NONE || aliased.contains(i)) {
        claimed.add(Columns.fold(chosen.get(i).name()));
      }
    }
    List<Choice> named = new ArrayList<>();
    for (int i = 0; i < chosen.size(); i++) {
      Choice choice = chosen.get(i);
      String name = choice.name();
      if (choice.leftColumn() == NONE
          && !aliased.contains(i)
          && claimed.contains(Columns.fold(name))) {
        do {
          name = name.stripTrailing() + "_right";
        } while (!taken.add(Columns.fold(name)));
      }
      named.add(new Choice(name, choice.leftColumn(), choice.rightColumn()));
    }
    return named;
  }
}
