package io.tenon.infer;

import io.tenon.bytes.Slice;
import io.tenon.format.Columns;
import io.tenon.input.Input;
import io.tenon.input.ReadHints;
import io.tenon.input.TableHead;
import io.tenon.input.TableSource;
import io.tenon.key.Key;
import io.tenon.key.KeyResolver;
import io.tenon.key.codec.Nulls;
import io.tenon.key.spelling.ColumnEvidence;
import io.tenon.key.spelling.KeySpellings;
import io.tenon.key.spelling.SpellingCounter;
import io.tenon.key.spelling.SpellingDetector;
import io.tenon.shaping.ConditionResolver;
import io.tenon.shaping.DerivedColumn;
import io.tenon.shaping.RowCondition;
import io.tenon.shaping.Shaping;
import io.tenon.spec.DecimalMark;
import io.tenon.spec.Derivation;
import io.tenon.spec.KeyType;
import io.tenon.spec.ReadSpec;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/**
 * An input's first rows, and the {@link Shaping} that is resolved against them. The reading of a
 * derived column may rest on its first values, and those on earlier readings, so both grow
 * together.
 */
final class ShapedHead {
  private final TableHead head;
  private final List<ReadHints.Summed> totals;
  private Shaping shaping;
  private List<List<String>> rows;

  /** What a first attempt to resolve the shaping has shown. */
  private Set<List<String>> filtered = Set.of();

  private Key summed = Key.NONE;
  private boolean hasDecimalCommas;

  ShapedHead(TableHead head, List<ReadHints.Summed> totals) {
    this.head = head;
    this.totals = totals;
    TableSource source = head.source();
    shaping = Shaping.none(DerivedColumn.addAll(source.columns(), source.options(), source.name()));
    rows = head.firstRows();
  }

  /**
   * {@code trial} must add no guesses, and mind no currencies. Its readings only show which rows
   * are filtered, and whether the input has decimal commas.
   */
  void resolve(KeyResolver trial, KeyResolver keys) {
    ReadSpec options = head.source().options();
    if (!options.conditions().isEmpty() || !options.derivations().isEmpty()) {
      resolve(trial, trial.proposer());
      Set<List<String>> kept = new HashSet<>(asInput().kept(rows));
      filtered =
          rows.stream()
              .filter(row -> !kept.contains(row))
              .map(this::stored)
              .collect(Collectors.toSet());
      summed = shaping.totals();
      hasDecimalCommas = options.decimal() == DecimalMark.COMMA || shaping.computesFromCommas();
    }
    resolve(keys, trial.proposer());
  }

  private void resolve(KeyResolver keys, KeyResolver.Proposer trial) {
    Columns columns = shaping.columns();
    ReadSpec options = head.source().options();
    shaping = Shaping.none(columns);
    for (Derivation derivation : options.derivations()) {
      shaping =
          shaping.plus(
              DerivedColumn.resolve(
                  derivation, columns.storedSize() + shaping.derived().size(), keys));
      rows = asInput().withDerived(head.firstRows());
    }
    ConditionResolver resolver =
        new ConditionResolver(
            keys,
            column -> trial.propose(column, KeyType.UNTYPED, KeyResolver.Need.ORDER).type(),
            hasDecimalCommas);
    List<RowCondition> conditions = options.conditions().stream().map(resolver::resolve).toList();
    List<Key.Part> parts =
        totals.stream()
            .filter(total -> total.required() || has(total.column()))
            .map(
                total ->
                    keys.amounts(keys.requireOne(total.column(), "--total"))
                        .requireOneCurrency("--total"))
            .toList();
    shaping = new Shaping(columns, shaping.derived(), conditions, new Key(parts, keys.nulls()));
  }

  private Input asInput() {
    return new Input(head.source(), Key.NONE, List.of(), false, false, false, shaping);
  }

  private List<String> stored(List<String> row) {
    return row.subList(0, shaping.columns().storedSize());
  }

  Shaping shaping() {
    return shaping;
  }

  /** The first rows, with their derived values. */
  List<List<String>> rows() {
    return rows;
  }

  boolean has(String column) {
    return !shaping.columns().find(column, head.source().name()).isEmpty();
  }

  boolean hasDecimalCommas() {
    return hasDecimalCommas;
  }

  /**
   * The first rows' evidence on a column, as readers will gather it. Filtered rows add only their
   * notations, and only if {@code takesNotations}.
   */
  ColumnEvidence evidenceOn(int column, boolean checksDates, boolean takesNotations) {
    Predicate<List<String>> counts =
        row -> filtered.isEmpty() || summed.has(column) || !filtered.contains(stored(row));
    ColumnEvidence kept = evidenceOf(counts, column, checksDates);
    return takesNotations && !filtered.isEmpty()
        ? kept.plus(evidenceOf(counts.negate(), column, false).onlyNotations())
        : kept;
  }

  private ColumnEvidence evidenceOf(
      Predicate<List<String>> counts, int column, boolean checksDates) {
    List<String> values = new ArrayList<>();
    for (List<String> row : rows) {
      if (counts.test(row)) {
        values.add(row.get(column));
      }
    }
    return evidenceOf(values, checksDates, head.source().nulls());
  }

  static ColumnEvidence evidenceOf(List<String> values, boolean checksDates, Nulls nulls) {
    SpellingCounter counter =
        new SpellingCounter(new KeySpellings(new SpellingDetector(), checksDates), nulls);
    for (String value : values) {
      counter.add(Slice.of(value));
    }
    return counter.evidence();
  }
}
