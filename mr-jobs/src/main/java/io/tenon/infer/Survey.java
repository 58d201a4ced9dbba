package io.tenon.infer;

import io.tenon.bytes.Slice;
import io.tenon.format.Columns;
import io.tenon.input.Guesses;
import io.tenon.input.Input;
import io.tenon.input.RowPattern;
import io.tenon.input.ValueGuess;
import io.tenon.input.delimited.RowSampler;
import io.tenon.key.Key;
import io.tenon.key.KeyResolver;
import io.tenon.key.ValueFormat;
import io.tenon.key.spelling.ColumnEvidence;
import io.tenon.key.spelling.KeySpellings;
import io.tenon.key.spelling.SpellingCounter;
import io.tenon.key.spelling.SpellingDetector;
import io.tenon.spec.BadInputException;
import io.tenon.spec.KeyType;
import io.tenon.spec.ReadSpec;
import io.tenon.spec.Schema;
import io.tenon.spec.UsageException;
import io.tenon.storage.listing.FolderValues;
import io.tenon.storage.listing.StoredFile;
import io.tenon.text.Messages;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.function.Consumer;
import org.apache.hadoop.conf.Configuration;
import org.jspecify.annotations.Nullable;

/**
 * The proposal for reading one input. It rests on the first rows or, the second time, on the {@link
 * Findings} of all. Ask for the {@link #input} after resolving keys, which may add guesses.
 */
public final class Survey {
  private static final int FIRST_ROWS = 1000;

  private final Input unchecked;
  private final @Nullable Findings findings;
  private final List<List<String>> firstRows;
  private final RowPattern pattern;
  private final KeyResolver keys;
  private final Key checked;
  private final boolean watchesAll;
  private final List<ColumnProposal> proposals = new ArrayList<>();

  /** {@code notices} hears of lines and files that are passed over. */
  public Survey(
      String name,
      List<StoredFile> stored,
      ReadSpec options,
      Expectation expected,
      @Nullable Findings findings,
      Configuration conf,
      Consumer<String> notices)
      throws IOException {
    this.findings = findings;
    watchesAll = expected.typesAllColumns();
    List<String> folderKeys = FolderValues.keysOf(stored);
    FileAligner aligner =
        new FileAligner(
            options, expected, folderKeys, findings == null ? 0 : findings.usedWidth(), conf);
    for (StoredFile file : stored) {
      aligner.add(file);
    }
    aligner.finish(name);
    aligner.notices().forEach(notices);
    Columns own = columns(name, aligner, options, expected.columns());
    List<String> added = new ArrayList<>();
    for (String key : folderKeys) {
      if (own.names().stream().map(Columns::fold).noneMatch(Columns.fold(key)::equals)) {
        added.add(key);
      } else if (!aligner.files().isEmpty()) {
        notices.accept(
            "the files of "
                + name
                + " have a column "
                + Messages.name(key)
                + ", so the folders of that name add none");
      }
    }
    Columns columns =
        own.plus(added).withTypes(aligner.files().isEmpty() ? List.of() : options.types(), name);
    unchecked =
        new Input(
            name,
            options,
            columns,
            Key.NONE,
            Guesses.NONE,
            aligner.files().stream().map(file -> file.withFolderValues(added)).toList());
    firstRows = RowSampler.firstRowsAndGaps(unchecked, FIRST_ROWS, conf);
    pattern = PatternGuess.of(firstRows, own.size(), options.nulls());
    firstRows.removeIf(List::isEmpty);
    keys = new KeyResolver(name, columns, options.nulls(), options.decimal(), this::propose);
    checked =
        keys.checkedColumns(
            type ->
                expected.valuesRead().contains(type)
                    ? KeyResolver.Need.VALUE
                    : KeyResolver.Need.VALIDITY);
  }

  private static Columns columns(
      String name, FileAligner files, ReadSpec options, List<String> wanted) {
    Schema schema = options.schema();
    List<String> names = files.names();
    if (names.isEmpty()) {
      // An empty input has whatever columns are asked of it.
      return schema != null
          ? Columns.of(schema, Columns.positions(schema.columns().size()))
          : Columns.of(List.copyOf(new LinkedHashSet<>(wanted)), false);
    }
    if (schema != null && !schema.fits(names.size())) {
      throw new UsageException(
          options.advise(
              "--schema has %s, but %s has %d: %s",
              Messages.count(schema.columns().size(), "column"),
              name,
              names.size(),
              Messages.names(names)));
    }
    return schema != null
        ? Columns.of(schema, names)
        : Columns.of(names, files.files().get(0).layout().top().header() > 0);
  }

  private ValueFormat propose(int column, KeyType type, KeyResolver.Need need) {
    ColumnEvidence seen = findings == null ? null : findings.columns().get(column);
    ColumnProposal proposal =
        new ColumnProposal(
            guess(column, type, need), seen != null ? seen : inFirstRows(column, type));
    proposals.add(proposal);
    return proposal.verdict.format();
  }

  private ColumnGuess guess(int column, KeyType type, KeyResolver.Need need) {
    return new ColumnGuess(
        unchecked.name(),
        unchecked.options(),
        ";".equals(unchecked.delimiter()),
        unchecked.hasFractionCells(column),
        column,
        unchecked.columns().get(column).name(),
        type,
        need);
  }

  private ColumnEvidence inFirstRows(int column, KeyType type) {
    SpellingCounter counter =
        new SpellingCounter(
            new KeySpellings(new SpellingDetector(), type == KeyType.UNTYPED),
            unchecked.options().nulls());
    for (List<String> row : firstRows) {
      counter.add(Slice.of(row.get(column)));
    }
    return counter.evidence();
  }

  public KeyResolver keys() {
    return keys;
  }

  /** For trying other key types. It adds no guesses. */
  public KeyResolver trialKeys() {
    return new KeyResolver(
        keys.inputName(),
        keys.columns(),
        keys.nulls(),
        keys.decimal(),
        (column, type, need) ->
            guess(column, type, need).judge(inFirstRows(column, type)).format());
  }

  public Input input() {
    List<ValueGuess> guesses = new ArrayList<>();
    for (int i = 0; findings == null && i < proposals.size(); i++) {
      guesses.add(proposals.get(i).asGuess());
    }
    return new Input(
        unchecked.name(),
        unchecked.options(),
        unchecked.columns(),
        checked,
        new Guesses(guesses, pattern, watchesAll, true),
        unchecked.files());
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
      if (proposal.verdict.question() != null) {
        return proposal.verdict.question();
      }
    }
    return null;
  }

  /** Throws the {@link #question}, if there is one. */
  public void requireNoQuestion() {
    String question = question();
    if (question != null) {
      throw new BadInputException(unchecked.name(), question);
    }
  }

  /** Whether all rows bear the proposal out. */
  public boolean isBorneOutBy(Findings found) {
    for (ColumnProposal proposal : proposals) {
      if (!proposal.isFirm()
          && !proposal.isBorneOutBy(
              found.columns().getOrDefault(proposal.guess.column(), ColumnEvidence.NONE))) {
        return false;
      }
    }
    return found.usedWidth() == 0;
  }

  /** The options that would leave nothing to guess, besides those that were given. */
  public String pins() {
    return PinnedOptions.of(unchecked, proposals);
  }

  /** The mean size of the first rows, with their separators. */
  public long meanRowBytes() {
    long bytes = 0;
    for (List<String> row : firstRows) {
      for (String value : row) {
        bytes += value.length() + 1;
      }
    }
    return Math.max(bytes / Math.max(firstRows.size(), 1), 1);
  }
}
