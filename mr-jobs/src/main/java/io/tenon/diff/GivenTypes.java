package io.tenon.diff;

import static java.util.Objects.requireNonNull;

import io.tenon.columns.ColumnPair;
import io.tenon.infer.Sniffer;
import io.tenon.key.KeyResolver;
import io.tenon.spec.DiffSpec;
import io.tenon.spec.KeyType;
import io.tenon.spec.NearKey;
import io.tenon.spec.UsageException;
import io.tenon.text.Messages;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The columns that a diff is to compare, each with what {@code --compare} or, before that, {@code
 * --as} says of it. In each option a name counts before a pattern, and otherwise the later entry
 * counts.
 */
final class GivenTypes {
  /** {@code key} is null if no option names the pair. */
  record Entry(ColumnPair columns, @Nullable NearKey key, String option) {}

  private final KeyResolver left;
  private final KeyResolver right;
  private final List<Entry> entries = new ArrayList<>();

  /** An empty file lacks all columns, which is no mistake in an option. */
  private final boolean mayLackColumns;

  /** {@code shared} are compared unless the spec names others. */
  GivenTypes(DiffSpec spec, List<ColumnPair> shared, Sniffer left, Sniffer right) {
    this.left = left.keys();
    this.right = right.keys();
    mayLackColumns =
        Stream.of(left, right)
            .anyMatch(side -> side.firstRows().isEmpty() && !side.keys().columns().named());
    if (spec.compare().isEmpty()) {
      shared.forEach(columns -> entries.add(new Entry(columns, null, "")));
    }
    Map<ColumnPair, Entry> byPair = new LinkedHashMap<>();
    for (NearKey key : spec.compare()) {
      List<Entry> more = isPattern(key) ? fitting(key, shared) : entriesOf(key, "--compare");
      more.forEach(entry -> byPair.merge(entry.columns(), entry, this::weightier));
    }
    entries.addAll(byPair.values());
    List<NearKey> given =
        spec.columnTypes().stream().flatMap(types -> types.keys().stream()).toList();
    given.stream().filter(key -> key.key().paired()).forEach(this::pair);
    given.stream().filter(this::isPattern).forEach(key -> apply(key, fits(key)));
    given.stream()
        .filter(key -> !isPattern(key) && key.key().type() != KeyType.UNTYPED)
        .forEach(this::applyName);
  }

  List<Entry> entries() {
    return entries;
  }

  private List<Entry> entriesOf(NearKey key, String option) {
    return ColumnPair.of(option, key.key(), left, right).stream()
        .map(columns -> new Entry(columns, key, option))
        .toList();
  }

  private Entry weightier(Entry earlier, Entry later) {
    return isPattern(requireNonNull(later.key())) && !isPattern(requireNonNull(earlier.key()))
        ? earlier
        : later;
  }

  private List<Entry> fitting(NearKey pattern, List<ColumnPair> shared) {
    List<Entry> fitting =
        shared.stream()
            .filter(fits(pattern))
            .map(columns -> new Entry(columns, pattern, "--compare"))
            .toList();
    if (fitting.isEmpty() && !mayLackColumns) {
      throw new UsageException(
          "--compare: "
              + Messages.name(pattern.key().column())
              + " fits no column that both sides have, besides the keys");
    }
    return fitting;
  }

  /** The pair takes the place of any other that one of its columns is in. */
  private void pair(NearKey key) {
    for (Entry entry : entriesOf(key, "--as")) {
      ColumnPair own = entry.columns();
      entries.removeIf(
          other -> other.columns().left() == own.left() || other.columns().right() == own.right());
      entries.add(
          (int) entries.stream().takeWhile(other -> other.columns().left() < own.left()).count(),
          entry);
    }
  }

  private boolean isPattern(NearKey key) {
    return !key.key().paired() && NamePattern.isOne(key.key().column(), left);
  }

  private Predicate<ColumnPair> fits(NearKey key) {
    Set<Integer> fitting = Set.copyOf(NamePattern.of(key.key().column()).columnsOf(left.columns()));
    return columns -> fitting.contains(columns.left());
  }

  private void applyName(NearKey key) {
    List<Integer> named = left.columns().find(key.key().column(), left.inputName());
    apply(key, columns -> named.contains(columns.left()));
  }

  private void apply(NearKey key, Predicate<ColumnPair> fits) {
    if (!mayLackColumns && entries.stream().map(Entry::columns).noneMatch(fits)) {
      List<String> names =
          entries.stream().map(entry -> left.columns().get(entry.columns().left()).name()).toList();
      throw new UsageException(
          "--as: %s fits none of the compared columns%s. A key gets its type in --on, and LEFT=RIGHT pairs columns whose names differ"
              .formatted(
                  Messages.name(key.key().column()),
                  names.isEmpty() ? "" : ", which are " + Messages.names(names)));
    }
    entries.replaceAll(
        entry -> fits.test(entry.columns()) ? new Entry(entry.columns(), key, "--as") : entry);
  }
}
