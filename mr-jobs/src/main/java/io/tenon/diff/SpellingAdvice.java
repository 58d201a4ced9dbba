package io.tenon.diff;

import static java.util.Objects.requireNonNull;

import io.tenon.bytes.Slice;
import io.tenon.columns.Side;
import io.tenon.format.Columns;
import io.tenon.infer.Sniffer;
import io.tenon.key.spelling.SpellingDetector;
import io.tenon.spec.DiffSpec;
import io.tenon.spec.KeySpec;
import io.tenon.spec.KeyType;
import io.tenon.spec.NearKey;
import io.tenon.text.ListSyntax;
import io.tenon.text.Messages;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.IntPredicate;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Says which columns differ in spelling, and gives the {@code --as} that leaves their other
 * changes.
 */
final class SpellingAdvice {
  /** Where a word or a number starts or ends in a name. */
  private static final Pattern BOUNDARY =
      Pattern.compile("(?<=[^\\p{L}\\p{N}])|(?=[^\\p{L}\\p{N}])|(?<=\\p{L})(?=\\p{N})");

  private final List<ComparedColumn> columns;
  private final List<String> foldedNames;

  /** The columns that {@code --as} has named. No pattern can change them. */
  private final Set<String> named = new HashSet<>();

  /** By the numbers of the compared columns. */
  private final Map<Integer, SpellingTrial.Outcome> outcomes = new TreeMap<>();

  private final Map<String, List<String>> namesByFinding = new LinkedHashMap<>();

  SpellingAdvice(
      DiffSpec spec,
      ComparedColumns compared,
      ChangeCounts counts,
      ChangedCells cells,
      long pairs,
      List<Sniffer> inputs) {
    columns = compared.all();
    foldedNames = columns.stream().map(column -> Columns.fold(column.left().name())).toList();
    spec.columnTypes()
        .forEach(types -> types.keys().forEach(key -> named.add(Columns.fold(key.key().column()))));
    for (int column = 0; column < columns.size(); column++) {
      List<ChangedCells.Sampled> sample = cells.sampleOf(column);
      if (!sample.isEmpty()) {
        judge(
            column,
            new SpellingTrial(columns.get(column), sample, pairs, inputs),
            sample.size(),
            counts.changed()[column]);
      }
    }
  }

  private void judge(int column, SpellingTrial trial, int sampled, long changed) {
    for (Side side : Side.values()) {
      String word = trial.wordForMissing(side);
      if (word != null) {
        note(
            "having %1$s on the %2$s where the other side is empty, which --%2$s-null %3$s would accept in every column"
                .formatted(
                    Messages.quote(word), ListSyntax.keyword(side), Messages.shellWord(word)),
            column);
      }
    }
    SpellingTrial.Outcome best = columns.get(column).tolerance() != null ? null : trial.best();
    if (best == null) {
      return;
    }
    if (best.type() == KeyType.NUM
        && !columns.get(column).isTyped()
        && trial.differsInLeadingZeros()) {
      note("differing in leading zeros, which :num would ignore", column);
      return;
    }
    outcomes.put(column, best);
    note(
        (best.cleared() < sampled ? "differing partly in " : "differing only in ")
            + wayOf(best)
            + (best.type() == KeyType.NUM && trial.differsInCurrencySigns()
                ? " and in currency signs"
                : "")
            + (best.cleared() == sampled && sampled < changed ? ", going by a sample" : ""),
        column);
  }

  private void note(String finding, int column) {
    namesByFinding
        .computeIfAbsent(finding, first -> new ArrayList<>())
        .add(columns.get(column).name());
  }

  private static String wayOf(SpellingTrial.Outcome outcome) {
    return switch (outcome.type()) {
      case NUM -> outcome.tolerance() == null ? "how numbers are written" : "rounding";
      case DATE -> outcome.tolerance() == null ? "how dates are written" : "fractions of a second";
      case BOOLEAN -> "how true and false are written";
      case NOCASE -> "case";
      case LOOSE -> "spaces or case";
      default -> "spaces or Unicode composition";
    };
  }

  List<String> lines() {
    List<String> lines = new ArrayList<>();
    namesByFinding.forEach(
        (finding, names) -> lines.add(finding + ": " + Messages.firstNames(names)));
    if (!outcomes.isEmpty()) {
      lines.add(
          "to see only the other changes, add --as " + Messages.shellWord(NearKey.textOf(keys())));
    }
    outcomes.entrySet().stream()
        .filter(entry -> entry.getValue().refused() != null)
        .findFirst()
        .ifPresent(
            entry -> {
              String value = requireNonNull(entry.getValue().refused());
              lines.add(
                  "%s in %s would then make a bad row; --bad-rows FILE sets such rows aside%s"
                      .formatted(
                          Messages.quote(value),
                          Messages.name(columns.get(entry.getKey()).name()),
                          SpellingDetector.isWord(Slice.of(value))
                              ? ", and --null "
                                  + Messages.shellWord(value)
                                  + " takes that word for a missing value in every column"
                              : ""));
            });
    return lines;
  }

  private List<NearKey> keys() {
    List<NearKey> keys = new ArrayList<>();
    Set<Integer> covered = new HashSet<>();
    outcomes.forEach(
        (column, outcome) -> {
          if (!covered.contains(column)) {
            keys.add(
                new NearKey(
                    KeySpec.of(cover(column, covered)).withType(outcome.type()),
                    false,
                    outcome.tolerance()));
          }
        });
    return keys;
  }

  /**
   * The pattern that fits most columns with the same outcome and no other, or else the column's
   * name.
   */
  private String cover(int column, Set<Integer> covered) {
    String name = foldedNames.get(column);
    ComparedColumn own = columns.get(column);
    boolean isNameUnique =
        !name.isEmpty() && foldedNames.indexOf(name) == foldedNames.lastIndexOf(name);
    String best =
        isNameUnique ? Messages.shownName(own.name()) : Integer.toString(own.left().column() + 1);
    // Two names are easier to read than a pattern.
    List<Integer> most = List.of(column, column);
    for (String text : patternsOf(name)) {
      NamePattern pattern = NamePattern.of(text);
      IntPredicate fits = other -> pattern.fits(foldedNames.get(other));
      if (IntStream.range(0, columns.size())
          .filter(fits)
          .allMatch(other -> takesSame(column, other))) {
        List<Integer> fitting = IntStream.range(0, columns.size()).filter(fits).boxed().toList();
        if (fitting.size() > most.size()) {
          best = text;
          most = fitting;
        }
      }
    }
    covered.addAll(most);
    return best;
  }

  /** Each keeps the start or the end of the name. The longer come first. */
  private static List<String> patternsOf(String name) {
    return BOUNDARY
        .matcher(name)
        .results()
        .map(MatchResult::start)
        .filter(at -> at > 0 && at < name.length())
        .flatMap(at -> Stream.of(name.substring(0, at) + "*", "*" + name.substring(at)))
        .sorted(Comparator.comparingInt(String::length).reversed())
        .toList();
  }

  private boolean takesSame(int column, int other) {
    SpellingTrial.Outcome own = requireNonNull(outcomes.get(column));
    SpellingTrial.Outcome others = outcomes.get(other);
    return others != null
        && !named.contains(foldedNames.get(other))
        && own.type() == others.type()
        && Objects.equals(own.tolerance(), others.tolerance());
  }
}
