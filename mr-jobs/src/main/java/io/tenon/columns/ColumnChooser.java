package io.tenon.columns;

import static java.util.Objects.requireNonNullElse;

import io.tenon.accounts.RowCounter;
import io.tenon.format.Columns;
import io.tenon.job.PlannedInput;
import io.tenon.job.PlannedOutput;
import io.tenon.key.KeyResolver;
import io.tenon.output.sink.OutputId;
import io.tenon.spec.JoinMode;
import io.tenon.spec.KeySpec;
import io.tenon.spec.UsageException;
import io.tenon.text.ListSyntax;
import io.tenon.text.Messages;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Chooses and names the columns of a result. */
public final class ColumnChooser {
  public static final int NONE = -1;

  /**
   * A column of the result. With both sides, it is a key that is filled from whichever has the row.
   *
   * @param addedColumn which of the command's own columns it is, if it has neither side. If it is
   *     none of those either, it is null
   */
  public record Choice(String name, int leftColumn, int rightColumn, int addedColumn)
      implements Serializable {
    /** Where every row has a left side, a shared key never takes the right's value. */
    public Choice inLeftRows() {
      return leftColumn == NONE ? this : new Choice(name, leftColumn, NONE, addedColumn);
    }

    Choice named(String other) {
      return new Choice(other, leftColumn, rightColumn, addedColumn);
    }
  }

  private final KeyResolver left;
  private final KeyResolver right;
  private final boolean hasRight;
  private final String rightPrefix;
  private final List<String> added;

  /** For each left column, the right key column that is merged into it. */
  private final Map<Integer, Integer> merged = new HashMap<>();

  /** For each left key column, the right one of the same name. That name then means the left's. */
  private final Map<Integer, Integer> namesakes = new HashMap<>();

  /** {@code added} names the command's own columns, which come first. */
  public ColumnChooser(
      KeyResolver left,
      KeyResolver right,
      JoinKeys keys,
      JoinMode mode,
      String rightPrefix,
      List<String> added) {
    this.rightPrefix = rightPrefix;
    this.added = added;
    this.left = left;
    this.right = right;
    hasRight = mode.pairsRows();
    for (int part = 0; part < keys.size(); part++) {
      int leftColumn = keys.left().parts().get(part).column();
      int rightColumn = keys.right().parts().get(part).column();
      // A derived column is written only on request, so it stands in for no other.
      boolean areAlike =
          (leftColumn < left.columns().storedSize())
              == (rightColumn < right.columns().storedSize());
      if (!keys.left().parts().get(part).spec().paired()) {
        namesakes.put(leftColumn, rightColumn);
        if (areAlike) {
          merged.put(leftColumn, rightColumn);
        }
      }
    }
  }

  /** Lets each side keep its own key columns in the result. */
  public ColumnChooser withoutMerging() {
    merged.clear();
    return this;
  }

  /** Makes one column of each of these pairs, filled from whichever side has the row. */
  public ColumnChooser merging(List<ColumnPair> pairs) {
    for (ColumnPair pair : pairs) {
      merged.put(pair.left(), pair.right());
      namesakes.put(pair.left(), pair.right());
    }
    return this;
  }

  /** One of the command's own columns. */
  public Choice added(int column) {
    return new Choice(added.get(column), NONE, NONE, column);
  }

  /** Chooses the columns for a caller that has not resolved its keys. */
  public static List<Choice> choose(
      KeyResolver left,
      KeyResolver right,
      List<KeySpec> keys,
      JoinMode mode,
      @Nullable String select) {
    JoinKeys resolved = JoinKeys.resolve(mode.pairsRows() ? keys : List.of(), left, right);
    return new ColumnChooser(left, right, resolved, mode, "", List.of()).choose(select);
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
      List<Choice> found =
          words.size() == 2 && isNull(words.get(0))
              ? List.of(new Choice("", NONE, NONE, NONE))
              : find(words.get(0));
      if (words.size() == 2) {
        if (found.size() != 1) {
          throw new UsageException(
              "--select: " + Messages.quote(item) + " gives one name to several columns");
        }
        aliased.add(chosen.size());
        found = List.of(found.get(0).named(ListSyntax.unquote(words.get(1))));
      }
      chosen.addAll(found);
    }
    return withoutClashes(chosen, aliased);
  }

  /** An output with these columns and as many rows as that counter says. */
  public static PlannedOutput output(
      OutputId id, List<Choice> columns, boolean named, RowCounter.Of rows) {
    List<String> names = new ArrayList<>();
    List<List<PlannedOutput.Origin>> origins = new ArrayList<>();
    for (Choice choice : columns) {
      List<PlannedOutput.Origin> own = new ArrayList<>();
      if (choice.leftColumn() != NONE) {
        own.add(new PlannedOutput.Origin(Side.LEFT.index(), choice.leftColumn()));
      }
      if (choice.rightColumn() != NONE) {
        own.add(new PlannedOutput.Origin(Side.RIGHT.index(), choice.rightColumn()));
      }
      names.add(choice.name());
      origins.add(own);
    }
    return new PlannedOutput(id, named ? names : null, origins, List.of(rows), null);
  }

  public static boolean hasHeader(List<PlannedInput> inputs, @Nullable String select) {
    return inputs.stream().anyMatch(input -> input.columns().named()) || hasAlias(select);
  }

  /** An alias gives the result a header even if the inputs have none. */
  public static boolean hasAlias(@Nullable String select) {
    return select != null && ListSyntax.split(select, " as ").size() > 1;
  }

  /** Whether the reference is the word {@code null}, and no column has that name. */
  private boolean isNull(String reference) {
    return reference.equalsIgnoreCase("null")
        && Stream.of(left, right)
            .flatMap(input -> input.columns().names().stream())
            .noneMatch(name -> Columns.fold(name).equals("null"));
  }

  private boolean isColumn(String item) {
    return left.columns().names().contains(item) || right.columns().names().contains(item);
  }

  private List<Choice> find(String reference) {
    if (reference.equals("*")) {
      return all();
    }
    if (added.contains(reference)) {
      return List.of(added(added.indexOf(reference)));
    }
    for (Side side : right.columns().size() > 0 ? List.of(Side.values()) : List.<Side>of()) {
      String prefix = ListSyntax.keyword(side) + ".";
      if (reference.regionMatches(true, 0, prefix, 0, prefix.length())) {
        return findIn(side, reference.substring(prefix.length()));
      }
    }
    return findInEither(ListSyntax.unquote(reference));
  }

  private List<Choice> all() {
    List<Choice> all = new ArrayList<>();
    for (int column = 0; column < added.size(); column++) {
      all.add(added(column));
    }
    for (int column = 0; column < left.columns().storedSize(); column++) {
      all.add(leftOrMerged(column));
    }
    for (int column = 0; hasRight && column < right.columns().storedSize(); column++) {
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
            ? IntStream.range(0, input.columns().storedSize()).boxed().toList()
            : input.columns().require(ListSyntax.unquote(name), input.inputName());
    return columns.stream().map(column -> of(side, column)).toList();
  }

  private List<Choice> findInEither(String name) {
    List<Integer> inLeft = left.columns().find(name, left.inputName());
    List<Integer> inRight =
        new ArrayList<>(hasRight ? right.columns().find(name, right.inputName()) : List.of());
    inLeft.forEach(column -> inRight.remove(namesakes.get(column)));
    boolean exactLeft = left.columns().names().contains(name);
    boolean exactRight = hasRight && right.columns().names().contains(name);
    if (!inLeft.isEmpty() && !rightPrefix.isEmpty() && (exactLeft || !exactRight)) {
      // In the result, the right's has another name.
      inRight.clear();
    }
    if (!inLeft.isEmpty() && !inRight.isEmpty() && exactLeft == exactRight) {
      String quoted = ListSyntax.quote(name);
      throw new UsageException(
          "--select: both inputs have a column %s; write left.%s or right.%s"
              .formatted(Messages.name(name), quoted, quoted));
    }
    if (!inLeft.isEmpty() && (inRight.isEmpty() || exactLeft)) {
      return inLeft.stream().map(this::leftOrMerged).toList();
    }
    if (!inRight.isEmpty()) {
      return inRight.stream().map(column -> of(Side.RIGHT, column)).toList();
    }
    // The names of the whole result also count, such as name_right.
    List<Choice> all = withoutClashes(all());
    Columns result = Columns.of(all.stream().map(Choice::name).toList(), true);
    return result.require(name, "--select: the result").stream().map(all::get).toList();
  }

  public Choice leftOrMerged(int column) {
    return new Choice(
        left.columns().get(column).name(), column, merged.getOrDefault(column, NONE), NONE);
  }

  private Choice of(Side side, int column) {
    return side == Side.LEFT
        ? new Choice(left.columns().get(column).name(), column, NONE, NONE)
        : new Choice(rightPrefix + right.columns().get(column).name(), NONE, column, NONE);
  }

  /** These columns, with names that do not clash. */
  public static List<Choice> withoutClashes(List<Choice> chosen) {
    return withoutClashes(chosen, Set.of());
  }

  /**
   * A right name that another column has too gains {@code _right}, as often as it takes, and a left
   * name that an added column has gains {@code _left}.
   */
  private static List<Choice> withoutClashes(List<Choice> chosen, Set<Integer> aliased) {
    Set<String> ofAdded = new HashSet<>();
    Set<String> claimed = new HashSet<>();
    Set<String> taken = new HashSet<>();
    for (int i = 0; i < chosen.size(); i++) {
      Choice choice = chosen.get(i);
      String name = Columns.fold(choice.name());
      taken.add(name);
      if (choice.addedColumn() != NONE) {
        ofAdded.add(name);
      }
      if (choice.leftColumn() != NONE || choice.addedColumn() != NONE || aliased.contains(i)) {
        claimed.add(name);
      }
    }
    List<Choice> named = new ArrayList<>();
    for (int i = 0; i < chosen.size(); i++) {
      Choice choice = chosen.get(i);
      String name = choice.name();
      boolean left = choice.leftColumn() != NONE;
      if (choice.addedColumn() == NONE
          && !aliased.contains(i)
          && (left ? ofAdded : claimed).contains(Columns.fold(name))) {
        do {
          name = name.stripTrailing() + (left ? "_left" : "_right");
        } while (!taken.add(Columns.fold(name)));
      }
      named.add(choice.named(name));
    }
    return named;
  }
}
