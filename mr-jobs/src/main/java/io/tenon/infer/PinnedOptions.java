package io.tenon.infer;

import io.tenon.format.Columns;
import io.tenon.format.Dialect;
import io.tenon.input.FileLayout;
import io.tenon.input.Input;
import io.tenon.input.InputFile;
import io.tenon.input.ValueGuess;
import io.tenon.key.ValueFormat;
import io.tenon.spec.Column;
import io.tenon.spec.KeyType;
import io.tenon.spec.ReadSpec;
import io.tenon.text.Messages;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/**
 * Prints a proposal as the reading options that would give it. They answer no question that a run
 * might ask.
 */
final class PinnedOptions {
  private final ReadSpec given;
  private final StringJoiner words = new StringJoiner(" ");

  private PinnedOptions(ReadSpec given) {
    this.given = given;
  }

  static String of(Input input, List<ColumnProposal> proposals) {
    ReadSpec given = input.options();
    PinnedOptions pins = new PinnedOptions(given);
    if (input.files().isEmpty()) {
      return "";
    }
    InputFile first = input.files().get(0);
    Dialect dialect = first.layout().dialect();
    FileLayout.Top top = first.layout().top();
    if (!first.text().isSheet()) {
      pins.add(
          dialect.delimiter().isRegex() ? "delimiter-regex" : "delimiter",
          given.delimiter(),
          dialect.delimiter().text());

      if (!dialect.escape().isEmpty() && given.anyEscape().isEmpty()) {
        pins.add(dialect.escapeOption(), null, dialect.escape());
      }
      pins.add("encoding", given.encoding(), first.text().encoding());
    }
    // No one number fits files whose titles differ in length.
    if (input.files().stream()
        .allMatch(
            file ->
                file.layout().top().header() == top.header()
                    && file.layout().top().skip() == top.skip())) {
      pins.add("header", given.header(), "" + top.header());
      if (top.skip() > 0) {
        pins.add("skip", given.skip(), "" + top.skip());
      }
    }
    Set<String> marks = new HashSet<>();
    Map<String, String> types = new LinkedHashMap<>();
    given.types().forEach(column -> types.put(Columns.fold(column.name()), column.spec()));

    for (ColumnProposal proposal : proposals) {
      if (proposal.verdict.question() != null) {
        continue;
      }
      ValueGuess part = proposal.asGuess();
      // A type would refuse the words that an untyped key sorts next to its nulls.
      boolean hasWords =
          part.format().fallback() == ValueFormat.Fallback.WORDS
              && !proposal.seen.words().isEmpty();
      KeyType type = part.format().type();
      if (type == KeyType.NUM) {
        marks.add(part.format().notation());
      }
      if (!hasWords
          && (type == KeyType.DATE
              || input.columns().get(part.column()).type() == Column.Type.UNTYPED)) {
        Column.Type declared =
            type == KeyType.NUM
                ? Column.Type.DOUBLE
                : type == KeyType.DATE ? Column.Type.DATE : Column.Type.STRING;
        types.put(
            Columns.fold(part.name()),
            new Column(part.name(), declared, part.format().argument()).spec());
      }
    }
    if (marks.size() == 1) {
      pins.add("decimal", given.decimal(), marks.iterator().next());
    }
    if (!List.copyOf(types.values()).equals(given.types().stream().map(Column::spec).toList())) {
      pins.add("types", null, String.join(",", types.values()));
    }
    return pins.words.toString();
  }

  private void add(String option, @Nullable Object givenValue, String value) {
    if (givenValue == null) {
      words.add(given.advise("--%s %s", option, Messages.shellWord(value)));
    }
  }
}
