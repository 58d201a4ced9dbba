package io.tenon.infer;

import io.tenon.bytes.Slice;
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
import io.tenon.key.spelling.ColumnEvidence;
import io.tenon.key.spelling.KeySpellings;
import io.tenon.key.spelling.SpellingCounter;
import io.tenon.key.spelling.SpellingDetector;
import io.tenon.spec.BadInputException;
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

  public Sniffer(TableRequest request) throws IOException {
    this(request, SourceFormats.sniff(request), null);
  }

  private Sniffer(TableRequest request, TableHead head, @Nullable ObservedStats observed) {
    this.request = request;
    this.head = head;
    this.observed = observed;
    source = head.source();
    keys = resolver(this::propose);
    Set<KeyType> valuesRead = request.hints().valuesRead();
    checked = keys.checkedColumns(type -> valuesRead.contains(type) ? Need.VALUE : Need.VALIDITY);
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
        source.columns().get(column).name(),
        type,
        need);
  }

  private ColumnEvidence inFirstRows(int column, KeyType type) {
    SpellingCounter counter =
        new SpellingCounter(
            new KeySpellings(new SpellingDetector(), type == KeyType.UNTYPED),
            source.options().nulls());
    for (List<String> row : firstRows()) {
      counter.add(Slice.of(row.get(column)));
    }
    return counter.evidence();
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
        source.name(), source.columns(), options.nulls(), options.decimal(), proposer);
  }

  public Input input() {
    List<ValueGuess> guesses =
        observed != null ? List.of() : proposals.stream().map(ColumnProposal::asGuess).toList();
    return new Input(source, checked, guesses, request.hints().typesAllColumns(), true);
  }

  public List<ColumnProposal> proposals() {
    return proposals;
  }

  public List<List<String>> firstRows() {
    return head.firstRows();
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
    return PinnedOptions.of(source, proposals, used);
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
