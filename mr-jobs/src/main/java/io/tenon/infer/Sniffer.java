package io.tenon.infer;

import io.tenon.bytes.Slice;
import io.tenon.format.Columns;
import io.tenon.input.Input;
import io.tenon.input.InputFile;
import io.tenon.input.TableHead;
import io.tenon.input.TableRequest;
import io.tenon.input.TableSource;
import io.tenon.input.ValueGuess;
import io.tenon.key.Key;
import io.tenon.key.KeyResolver;
import io.tenon.key.KeyResolver.Need;
import io.tenon.key.ValueFormat;
import io.tenon.key.codec.Zones;
import io.tenon.key.spelling.ColumnEvidence;
import io.tenon.key.spelling.KeySpellings;
import io.tenon.key.spelling.SpellingCounter;
import io.tenon.key.spelling.SpellingDetector;
import io.tenon.shaping.DerivedColumn;
import io.tenon.shaping.RowCondition;
import io.tenon.shaping.Shaping;
import io.tenon.spec.BadInputException;
import io.tenon.spec.Derivation;
import io.tenon.spec.KeyType;
import io.tenon.spec.ReadSpec;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The proposal for reading one input. It rests on the first rows or, once they are known, on the
 * {@link ObservedStats} of all. Ask for the {@link #input} after resolving keys, which may add
 * guesses.
 */
public final class Sniffer {
  private final TableRequest request;
  private final TableHead head;
  private final TableSource source;
  private final @Nullable ObservedStats observed;
  private final KeyResolver keys;
  private final Key checked;
  private final List<ColumnProposal> proposals = new ArrayList<>();
  private Shaping shaping;

  /** With the derived values that {@link #shaping} has so far. */
  private List<List<String>> firstRows;

  public Sniffer(TableRequest request) throws IOException {
    this(request, SourceFormats.sniff(request), null);
  }

  private Sniffer(TableRequest request, TableHead head, @Nullable ObservedStats observed) {
    this.request = request;
    this.head = head;
    this.observed = observed;
    source = head.source();
    shaping = Shaping.none(DerivedColumn.addAll(source.columns(), source.options(), source.name()));
    firstRows = head.firstRows();
    keys = resolver(this::propose);
    shape();
    Set<KeyType> valuesRead = request.hints().valuesRead();
    checked =
        keys.checkedColumns(
            type -> valuesRead.contains(type) ? Need.VALUE : Need.VALIDITY,
            column -> shaping.computedFormatOf(column) != null);
  }

  /**
   * The reading of a derived column may rest on its first values, and those on earlier readings.
   */
  private void shape() {
    Columns columns = shaping.columns();
    for (Derivation derivation : source.options().derivations()) {
      shaping =
          shaping.plus(
              DerivedColumn.resolve(
                  derivation, columns.storedSize() + shaping.derived().size(), keys));
      firstRows = shapedSoFar().withDerived(head.firstRows());
    }
    List<RowCondition> conditions =
        source.options().conditions().stream()
            .map(spec -> RowCondition.resolve(spec, keys))
            .toList();
    List<Key.Part> totals =
        request.hints().totals().stream()
            .filter(total -> total.required() || has(total.column()))
            .map(
                total ->
                    keys.amounts(keys.requireOne(total.column(), "--total"))
                        .requireOneCurrency("--total"))
            .toList();
    shaping = new Shaping(columns, shaping.derived(), conditions, new Key(totals, keys.nulls()));
  }

  public boolean has(String column) {
    return !shaping.columns().find(column, source.name()).isEmpty();
  }

  /**
   * The sniffer of the next plan. It looks at the files again only if they have more columns than
   * they seemed to.
   */
  public Sniffer anew(@Nullable ObservedStats stats) throws IOException {
    int width = stats == null ? 0 : stats.verdict().usedWidth();
    TableRequest next = width > request.usedWidth() ? request.widenedTo(width) : request;
    return new Sniffer(next, width > request.usedWidth() ? SourceFormats.sniff(next) : head, stats);
  }

  private ValueFormat propose(int column, KeyType type, Need need) {
    ValueFormat computed = shaping.computedFormatOf(column);
    if (computed != null && computed.type() == type) {
      return computed;
    }
    ColumnEvidence seen = observed == null ? null : observed.columns().get(column);
    seen = seen != null ? seen : inFirstRows(column, type);
    ColumnGuess guess = guess(column, type, need);
    ColumnGuess.Verdict verdict = guess.judge(seen);
    proposals.add(new ColumnProposal(guess, seen, verdict));
    return verdict.format();
  }

  private ColumnGuess guess(int column, KeyType type, Need need) {
    return new ColumnGuess(
        source.name(),
        source.options(),
        ";".equals(source.delimiter()),
        source.stores(InputFile.StoredType.FRACTION, column),
        column,
        shaping.columns().get(column).name(),
        type,
        need);
  }

  private ColumnEvidence inFirstRows(int column, KeyType type) {
    SpellingCounter counter =
        new SpellingCounter(
            new KeySpellings(new SpellingDetector(), type == KeyType.UNTYPED),
            source.options().nulls());
    boolean isOnlyUntyped =
        type == KeyType.UNTYPED
            && proposals.stream()
                .map(ColumnProposal::guess)
                .noneMatch(other -> other.column() == column && other.type() != type);
    for (List<String> row : isOnlyUntyped ? shapedSoFar().kept(firstRows) : firstRows) {
      counter.add(Slice.of(row.get(column)));
    }
    return counter.evidence();
  }

  private Input shapedSoFar() {
    return new Input(source, Key.NONE, List.of(), false, false, shaping);
  }

  public KeyResolver keys() {
    return keys;
  }

  /** A resolver for trying other key types, which adds no guesses. */
  public KeyResolver trialKeys() {
    return resolver(
        (column, type, need) ->
            guess(column, type, need).judge(inFirstRows(column, type)).format());
  }

  private KeyResolver resolver(KeyResolver.Proposer proposer) {
    ReadSpec options = source.options();
    return new KeyResolver(
        source.name(),
        shaping.columns(),
        options.nulls(),
        options.decimal(),
        Zones.of(options.zone()),
        proposer);
  }

  public Input input() {
    List<ValueGuess> guesses =
        observed != null ? List.of() : proposals.stream().map(ColumnProposal::asGuess).toList();
    return new Input(source, checked, guesses, request.hints().typesAllColumns(), true, shaping);
  }

  public List<ColumnProposal> proposals() {
    return proposals;
  }

  public List<List<String>> firstRows() {
    return firstRows;
  }

  /** What the values that have been seen leave open; null if nothing. */
  public @Nullable String question() {
    for (ColumnProposal proposal : proposals) {
      if (proposal.verdict().question() != null) {
        return proposal.verdict().question();
      }
    }
    return null;
  }

  /** Throws the {@link #question}, if there is one. */
  public void requireNoQuestion() {
    String question = question();
    if (question != null) {
      throw new BadInputException(source.name(), question);
    }
  }

  /** Whether all rows bear the proposal out. */
  public boolean isBorneOutBy(ObservedStats found) {
    for (ColumnProposal proposal : proposals) {
      if (!proposal.isFirm() && !proposal.isBorneOutBy(found.of(proposal.guess().column()))) {
        return false;
      }
    }
    return found.verdict().usedWidth() == 0;
  }

  /** The options that would leave nothing to guess, besides those that were given. */
  public String pins(List<Key> used) {
    return PinnedOptions.of(source, shaping.columns(), proposals, used);
  }

  /** The mean size of the first rows, with their separators. */
  public long meanRowBytes() {
    long bytes = 0;
    for (List<String> row : firstRows()) {
      for (String value : row) {
        bytes += value.length() + 1;
      }
    }
    return Math.max(bytes / Math.max(firstRows().size(), 1), 1);
  }
}
