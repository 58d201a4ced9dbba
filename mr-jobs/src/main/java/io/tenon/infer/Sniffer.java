package io.tenon.infer;

import static java.util.Objects.requireNonNullElseGet;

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
import io.tenon.spec.BadInputException;
import io.tenon.spec.KeyType;
import io.tenon.spec.ReadSpec;
import io.tenon.text.Messages;
import io.tenon.value.ValueType;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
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
  private final ShapedHead shaped;

  public Sniffer(TableRequest request) throws IOException {
    this(request, SourceFormats.sniff(request), null);
  }

  private Sniffer(TableRequest request, TableHead head, @Nullable ObservedStats observed) {
    this.request = request;
    this.head = head;
    this.observed = observed;
    source = head.source();
    shaped = new ShapedHead(head, request.hints().totals());
    keys = resolver(this::propose);
    shaped.resolve(
        resolver(
            (column, type, need) ->
                reading(column, type, need, proposal -> {}).withCurrencySigns(null)),
        keys);
    checked =
        keys.checkedColumns(
            request.hints()::needFor,
            column ->
                shaped.shaping().computedFormatOf(column) != null
                    || source.keptTypeOf(column) != null);
  }

  public boolean has(String column) {
    return shaped.has(column);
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
    return reading(column, type, need, proposals::add);
  }

  private ValueFormat reading(
      int column, KeyType type, Need need, Consumer<ColumnProposal> guessed) {
    ValueFormat known = knownReading(column, type);
    if (known != null) {
      return known;
    }
    ColumnEvidence seen = observed == null ? null : observed.columns().get(column);
    seen = seen != null ? seen : inFirstRows(column, type);
    ColumnGuess guess = guess(column, type, need);
    ColumnGuess.Verdict verdict = guess.judge(seen);
    guessed.accept(new ColumnProposal(guess, seen, verdict));
    return verdict.format();
  }

  /** The reading of a stored or computed column, whose text Tenon has written itself; else null. */
  private @Nullable ValueFormat knownReading(int column, KeyType type) {
    ValueType stored = source.storedTypeOf(column);
    ValueFormat known =
        stored != null ? stored.format() : shaped.shaping().computedFormatOf(column);
    return known != null && known.type() == type ? known : null;
  }

  private ValueFormat trialReading(
      int column, KeyType type, Need need, Supplier<ColumnEvidence> seen) {
    return requireNonNullElseGet(
        knownReading(column, type), () -> guess(column, type, need).judge(seen.get()).format());
  }

  private ColumnGuess guess(int column, KeyType type, Need need) {
    return new ColumnGuess(
        source.name(),
        source.options(),
        ";".equals(source.delimiter()) || shaped.hasDecimalCommas(),
        source.stores(InputFile.StoredType.FRACTION, column),
        column,
        shaped.shaping().columns().get(column).name(),
        type,
        need);
  }

  private ColumnEvidence inFirstRows(int column, KeyType type) {
    boolean isOnlyUntyped =
        type == KeyType.UNTYPED
            && proposals.stream()
                .map(ColumnProposal::guess)
                .noneMatch(other -> other.column() == column && other.type() != type);
    return shaped.evidenceOn(column, type == KeyType.UNTYPED, !isOnlyUntyped);
  }

  public TableSource source() {
    return source;
  }

  public KeyResolver keys() {
    return keys;
  }

  /** A resolver for trying other key types, which adds no guesses. */
  public KeyResolver trialKeys() {
    return resolver(
        (column, type, need) -> trialReading(column, type, need, () -> inFirstRows(column, type)));
  }

  /** A resolver that adds no guesses, and takes every column to have just these values. */
  public KeyResolver trialKeys(List<String> values) {
    ColumnEvidence seen = ShapedHead.evidenceOf(values, false, source.nulls());
    return resolver((column, type, need) -> trialReading(column, type, need, () -> seen));
  }

  private KeyResolver resolver(KeyResolver.Proposer proposer) {
    ReadSpec options = source.options();
    return new KeyResolver(
        source.name(),
        shaped.shaping().columns(),
        source.nulls(),
        options.decimal(),
        Zones.of(options.zone()),
        proposer);
  }

  public Input input() {
    List<ValueGuess> guesses =
        observed != null ? List.of() : proposals.stream().map(ColumnProposal::asGuess).toList();
    return new Input(
        source,
        checked,
        guesses,
        request.hints().typesAllColumns(),
        request.hints().storesValues(),
        true,
        shaped.shaping());
  }

  public List<ColumnProposal> proposals() {
    return proposals;
  }

  public List<List<String>> firstRows() {
    return shaped.rows();
  }

  /** What the values that have been seen leave open, with a line for each; null if nothing. */
  public @Nullable String question() {
    Map<Integer, String> byColumn = new TreeMap<>();
    for (ColumnProposal proposal : proposals) {
      byColumn.computeIfAbsent(proposal.guess().column(), column -> proposal.verdict().question());
    }
    List<String> lines = new ArrayList<>(byColumn.values());
    shaped.shaping().conditions().stream()
        .flatMap(condition -> Stream.ofNullable(condition.question()))
        .forEach(lines::add);
    lines.replaceAll(Messages::visible);
    return lines.isEmpty() ? null : String.join("\n", lines);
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
    return PinnedOptions.of(source, shaped.shaping().columns(), proposals, used);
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
