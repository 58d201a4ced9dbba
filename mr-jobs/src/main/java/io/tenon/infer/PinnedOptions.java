package io.tenon.infer;

import io.tenon.format.Columns;
import io.tenon.input.InputFile;
import io.tenon.input.TableSource;
import io.tenon.input.ValueGuess;
import io.tenon.key.Key;
import io.tenon.key.KeyResolver;
import io.tenon.key.ValueFormat;
import io.tenon.key.codec.Zones;
import io.tenon.spec.Column;
import io.tenon.spec.KeyType;
import io.tenon.spec.ReadSpec;
import io.tenon.text.Messages;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Prints a proposal as the reading options that would give it. A column with an open question is
 * left out, so that the options never answer it for the user.
 */
final class PinnedOptions {
  private PinnedOptions() {}

  static String of(
      TableSource input, Columns columns, List<ColumnProposal> proposals, List<Key> keys) {
    if (input.files().isEmpty()) {
      return "";
    }
    ReadSpec given = input.options();
    List<String> pins = new ArrayList<>(input.pins());
    Set<String> marks = new HashSet<>();
    Map<String, String> types = new LinkedHashMap<>();
    given.types().forEach(column -> types.put(Columns.fold(column.name()), column.spec()));

    for (ColumnProposal proposal : proposals) {
      if (proposal.verdict().question() != null) {
        continue;
      }
      ValueGuess part = proposal.asGuess();
      // A type would refuse the words that an untyped key sorts next to its nulls.
      boolean hasWords =
          part.format().fallback() == ValueFormat.Fallback.WORDS
              && !proposal.seen().words().isEmpty();
      KeyType type = part.format().type();
      if (type == KeyType.NUM) {
        marks.add(part.format().notation());
      }
      if (!hasWords
          && !isEqualAsText(proposal, proposals, keys)
          && (type == KeyType.DATE || columns.get(part.column()).type() == Column.Type.UNTYPED)) {
        boolean hasDateCells = input.stores(InputFile.StoredType.DATE, part.column());
        Column declared =
            Readings.declare(part.name(), part.format(), proposal.seen(), hasDateCells);
        types.put(Columns.fold(part.name()), declared.spec());
      }
    }
    if (marks.size() == 1 && given.decimal() == null) {
      pins.add(given.advise("--decimal %s", Messages.shellWord(marks.iterator().next())));
    }
    if (!List.copyOf(types.values()).equals(given.types().stream().map(Column::spec).toList())) {
      pins.add(given.advise("--types %s", Messages.shellWord(String.join(",", types.values()))));
    }
    return String.join(" ", pins);
  }

  /**
   * Whether a key without a type matches, groups or hashes the column, which a type would change.
   */
  private static boolean isEqualAsText(
      ColumnProposal proposal, List<ColumnProposal> all, List<Key> keys) {
    int column = proposal.guess().column();
    // A column has a proposal for each key that it is part of.
    boolean groups =
        all.stream()
            .anyMatch(
                other ->
                    other.guess().column() == column
                        && other.guess().need() == KeyResolver.Need.GROUPS);
    return keys.stream()
        .flatMap(key -> key.parts().stream())
        .filter(part -> part.untyped() && part.column() == column)
        .anyMatch(
            part -> groups || !part.format().in(Zones.NONE).equals(proposal.verdict().format()));
  }
}
