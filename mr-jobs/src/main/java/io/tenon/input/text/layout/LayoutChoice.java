package io.tenon.input.text.layout;

import static java.util.Objects.requireNonNullElse;

import io.tenon.input.text.TextFile;
import io.tenon.spec.ReadSpec;
import io.tenon.text.Messages;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.PrimitiveIterator;
import java.util.Set;
import java.util.stream.IntStream;
import org.apache.hadoop.conf.Configuration;
import org.jspecify.annotations.Nullable;

/** Lists the candidates for a file, and takes the cheapest if it wins by a margin. Else it asks. */
final class LayoutChoice {
  private final ReadSpec options;
  private final HeaderHints hints;
  private final List<Candidate> candidates = new ArrayList<>();

  private LayoutChoice(ReadSpec options, HeaderHints hints) {
    this.options = options;
    this.hints = hints;
  }

  /** Null if the file has nothing but blanks that are no data. */
  static @Nullable Candidate of(
      TextFile file, ReadSpec options, HeaderHints hints, Configuration conf) throws IOException {
    LayoutChoice choice = new LayoutChoice(options, hints);
    List<FirstRecords> heads = Dialects.usual(file, options, conf);
    choice.addAll(heads);
    if (choice.candidates.isEmpty()) {
      requireEnoughRecords(heads.get(0));
      return null;
    }
    if (file.fixedDialect(options) == null && !options.hasWidths()) {
      if (options.delimiter() == null && !choice.best().top().holdsAny(hints.names())) {
        choice.add(Dialects.withRareDelimiter(choice.best()));
      }
      if (options.quote() == null) {
        choice.add(Dialects.withOtherQuotes(choice.best()));
      }
    }
    return choice.winner();
  }

  private static void requireEnoughRecords(FirstRecords head) throws IOException {
    int header = requireNonNullElse(head.options.header(), 0);
    for (Line line : head.lines) {
      head.requireSound(line);
    }
    if (header > head.lines.size() && !head.lines.stream().allMatch(Line::blank)) {
      throw head.file.refusal(
          head.options,
          "%s has only %s, fewer than --header %d",
          Messages.count(head.lines.size(), "record"),
          header);
    }
  }

  private Candidate best() {
    return Collections.min(candidates, Comparator.comparingInt(candidate -> candidate.cost));
  }

  private void add(Dialects.@Nullable Rival rival) throws IOException {
    if (rival != null) {
      candidates.forEach(candidate -> candidate.add(Cost.STRAY_MARKS, true));
      int usual = best().cost;
      List<Candidate> others = List.copyOf(candidates);
      candidates.clear();
      addAll(List.of(rival.head()));
      // Its marks are all that tells it from the usual reading, however its lines look.
      int shift = candidates.isEmpty() ? 0 : usual - Cost.STRAY_MARKS.weight - best().cost;
      for (Candidate candidate : candidates) {
        candidate.cost += shift;
        candidate.add(Cost.DOUBTFUL_MARKS, !rival.isFirm());
      }
      candidates.addAll(others);
    }
  }

  /** It goes down all dialects at once, so that the best of them soon rules later lines out. */
  private void addAll(List<FirstRecords> heads) {
    List<PrimitiveIterator.OfInt> starts =
        heads.stream().map(head -> startsIn(head).iterator()).toList();
    for (int skipped = 0; starts.stream().anyMatch(Iterator::hasNext) && skipped <= limit(); ) {
      boolean skipsTitle = true;
      for (int i = 0; i < heads.size(); i++) {
        FirstRecords head = heads.get(i);
        if (starts.get(i).hasNext()) {
          int start = starts.get(i).nextInt();
          boolean isAgainst = heads.size() > 1 && Dialects.isAgainstExtension(head);
          addBothRoles(head, start, i == 0, isAgainst ? Cost.AGAINST_EXTENSION.weight : 0);
          skipsTitle &= start >= head.hashLines;
        }
      }
      skipped += skipsTitle ? Cost.SKIPPED_TITLE.weight : 0;
    }
  }

  /** The lines at which the table could start. */
  private IntStream startsIn(FirstRecords head) {
    Integer header = options.header();
    List<Line> lines = head.lines;
    if (header != null) {
      boolean blanksAreRows =
          header == 0 && (options.keepBlankRows() || options.emptyLines() != null);
      boolean hasText = blanksAreRows || !lines.stream().allMatch(Line::blank);
      return IntStream.of(header > 0 ? header - 1 : firstRowOf(head))
          .filter(start -> hasText && start >= 0 && start < lines.size());
    }
    IntStream.Builder starts = IntStream.builder();
    Set<Integer> hashedKinds = new HashSet<>();
    for (int start = 0; start < lines.size(); start++) {
      Line line = lines.get(start);
      if (!line.isGap()
          && (start >= head.hashLines
              || hashedKinds.add(line.isHashComment() ? -line.width() : line.width())
              || lines.subList(start + 1, head.hashLines).stream().allMatch(Line::blank))) {
        starts.add(start);
      }
    }
    return starts.build();
  }

  /** Only the plain dialect may have one column. */
  private void addBothRoles(FirstRecords head, int start, boolean isPlain, int cost) {
    Integer header = options.header();
    if (header == null || header > 0) {
      add(head, start, true, isPlain, cost);
    }
    if (header == null
        ? (!options.rowNames() && head.lines.get(start).number() > options.skipRecords())
        : header == 0) {
      add(head, start, false, isPlain, cost);
    }
  }

  private int firstRowOf(FirstRecords head) {
    int start = Math.min(options.skipRecords(), head.lines.size() - 1);
    while (start >= 0 && start + 1 < head.lines.size() && head.lines.get(start).blank()) {
      start++;
    }
    return start;
  }

  private int limit() {
    return candidates.isEmpty() ? Integer.MAX_VALUE : best().cost + Cost.MARGIN;
  }

  private void add(FirstRecords head, int start, boolean hasHeader, boolean isPlain, int cost) {
    Line top = head.lines.get(start);
    boolean lacksNames = !hints.names().isEmpty() && !(hasHeader && top.holdsAny(hints.names()));
    if (lacksNames && limit() < Cost.MISSING_NAMES.weight) {
      return;
    }
    Grid grid = new Grid(head, top, start + 1 + (hasHeader ? options.skipRecords() : 0));
    if (isPlain || top.width() > 1 || (options.header() != null && grid.fields > 1)) {
      Candidate candidate = new Candidate(head, start, hasHeader, grid, hints);
      candidate.cost = cost;
      candidates.add(candidate.weigh(limit()));
    }
  }

  private Candidate winner() throws IOException {
    Candidate best = best();
    // Without its names, a header is refused with a message that lists those which it has.
    if (hints.required() && best.cost >= Cost.MISSING_NAMES.weight) {
      return best;
    }
    List<Candidate> rivals = new ArrayList<>();
    for (Candidate other : candidates) {
      if (other != best && other.cost < best.cost + (other.spared == null ? Cost.MARGIN : 1)) {
        rivals.add(other);
      }
    }
    if (rivals.isEmpty() && best.spared == null) {
      return best;
    }
    rivals.sort(Comparator.comparingInt(candidate -> candidate.cost));
    throw LayoutQuestion.between(best, rivals);
  }
}
