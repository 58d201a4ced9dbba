package io.tenon.job;

import io.tenon.infer.ObservedStats;
import io.tenon.infer.Sniffer;
import io.tenon.input.ChunkEvidence;
import io.tenon.input.InputFile;
import io.tenon.input.Question;
import io.tenon.input.ReadHints;
import io.tenon.input.SourceFile;
import io.tenon.input.SplitInput;
import io.tenon.input.TableHead;
import io.tenon.input.TableRequest;
import io.tenon.output.Destinations;
import io.tenon.spec.BadInputException;
import io.tenon.spec.InputSpec;
import io.tenon.spec.JobSpec;
import io.tenon.spec.KeyType;
import io.tenon.spec.ReadSpec;
import io.tenon.spec.Total;
import io.tenon.storage.listing.FileLister;
import io.tenon.storage.listing.StoredFile;
import io.tenon.text.Messages;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;

/** A run's inputs, in order: their files, and what is known of how to read them. */
final class Inputs {
  private final Configuration conf;
  private final StreamSpool spool;
  private Consumer<String> notices;
  private final List<TableRequest> requests = new ArrayList<>();
  private final List<StoredFile> files = new ArrayList<>();
  private final List<Sniffer> sniffers = new ArrayList<>();
  private final List<ObservedStats> observed = new ArrayList<>();
  private boolean typesAllColumns;
  private boolean storesValues;
  private List<Total> totals = List.of();
  private boolean hasSides;

  Inputs(Configuration conf, StreamSpool spool, Consumer<String> notices) {
    this.conf = conf;
    this.spool = spool;
    this.notices = notices;
  }

  /**
   * If an output makes values of all columns, the days that dates stand for matter, and so do all
   * decimal marks.
   */
  void setOutputs(Destinations outputs) {
    typesAllColumns = outputs.typeValues();
    storesValues = outputs.storeValues();
  }

  void setTotalsOf(JobSpec spec) {
    totals = spec.totals();
    hasSides = spec.verb().hasSides();
  }

  /**
   * Inputs are first asked for in order. Their files are listed once, since a stream cannot be read
   * again.
   */
  Sniffer sniff(int index, InputSpec spec, List<String> wantedColumns) throws IOException {
    if (index < sniffers.size()) {
      sniffers.set(index, sniffers.get(index).anew(areObserved() ? observed.get(index) : null));
      return sniffers.get(index);
    }
    if (index == requests.size()) {
      requests.add(requestFor(index, spec, wantedColumns));
    }
    sniffers.add(new Sniffer(requests.get(index).with(requests.get(index).options(), notices)));
    if (index == 1) {
      totals.stream()
          .filter(total -> !total.paired())
          .forEach(total -> requireOnOneSide(total.column()));
    }
    return sniffers.get(index);
  }

  private TableRequest requestFor(int index, InputSpec spec, List<String> wantedColumns)
      throws IOException {
    List<StoredFile> listed = new FileLister(conf, spool, notices).list(spec.paths());
    files.addAll(listed);
    FileLister.requireMemoryFor(files.size());
    String first = spec.paths().get(0).equals("-") ? "standard input" : spec.paths().get(0);
    String name =
        first
            + (spec.paths().size() > 1
                ? " and " + Messages.count(spec.paths().size() - 1, "other path")
                : "");
    Set<KeyType> valuesRead = typesAllColumns ? Set.of(KeyType.DATE) : Set.of();
    List<ReadHints.Summed> summed =
        totals.stream()
            .map(
                total ->
                    new ReadHints.Summed(
                        index == 0 ? total.column() : total.rightColumn(),
                        total.paired() || !hasSides))
            .toList();
    ReadHints hints =
        new ReadHints(wantedColumns, false, valuesRead, typesAllColumns, storesValues, summed);
    return new TableRequest(name, listed, spec.reading(), hints, 0, conf, notices);
  }

  List<TableRequest> requests() {
    return requests;
  }

  /** The request of the input that the question is about. */
  TableRequest requestOf(Question question) {
    String side = question.place().options().optionPrefix();
    return requests.stream()
        .filter(request -> request.options().optionPrefix().equals(side))
        .findFirst()
        .orElseThrow();
  }

  /** Has the next plan read that input with the question's first answer. */
  void answer(Question question) {
    TableRequest asked = requestOf(question);
    ReadSpec answered = question.answers().get(0).applyTo(asked.options());
    requests.set(requests.indexOf(asked), asked.with(answered, notices));
    sniffers.clear();
    observed.clear();
  }

  /**
   * Adds the advice to run {@code tenon describe}, except for a stream, which cannot be read again.
   */
  static List<String> withPointerTo(InputFile file, List<String> asked) {
    String pointer =
        "to see what the file holds, run tenon describe " + Messages.shellWord(file.name());
    return file.stored().origin() == StoredFile.Origin.SAVED
        ? asked
        : Stream.concat(asked.stream(), Stream.of(pointer)).toList();
  }

  /** The plans that follow are only tried, so their notices must not reach the user. */
  void keepSilent() {
    notices = notice -> {};
  }

  /** The questions about columns that no later row can settle, since the first rows are all. */
  List<String> certainQuestions() {
    return sniffers.stream()
        .filter(sniffer -> sniffer.firstRows().size() < TableHead.ROWS)
        .flatMap(sniffer -> Stream.ofNullable(sniffer.question()))
        .flatMap(String::lines)
        .toList();
  }

  /** A lookup table seldom has the amounts, so one side may lack them. */
  private void requireOnOneSide(String column) {
    List<Sniffer> lacking =
        sniffers.stream()
            .filter(side -> !side.has(column) && !side.input().files().isEmpty())
            .toList();
    if (lacking.size() == sniffers.size()) {
      lacking.get(0).keys().requireOne(column, "--total");
    }
    for (Sniffer side : lacking) {
      notices.accept(
          "%s has no column %s, and so no total; --total LEFT=RIGHT names one for each side"
              .formatted(side.input().name(), Messages.name(column)));
    }
  }

  Sniffer snifferOf(int index) {
    return sniffers.get(index);
  }

  /** Whether the evidence of all rows is in. */
  boolean areObserved() {
    return !observed.isEmpty();
  }

  ObservedStats observed(int index) {
    return observed.get(index);
  }

  List<StoredFile> files() {
    return files;
  }

  void protectFrom(Destinations outputs) throws IOException {
    for (StoredFile file : files()) {
      outputs.protect(file.path(), file.name(), file.origin() == StoredFile.Origin.NAMED);
    }
    for (Path source : spool.sources()) {
      outputs.protect(source, source.toUri().getPath(), true);
    }
  }

  /** Whether the values that have been seen leave something open. */
  boolean hasQuestion() {
    return sniffers.stream().anyMatch(sniffer -> sniffer.question() != null);
  }

  void requireNoQuestion() {
    List<Sniffer> open = sniffers.stream().filter(side -> side.question() != null).toList();
    if (!open.isEmpty()) {
      SourceFile first = open.get(0).source().files().get(0);
      List<String> asked =
          open.stream().map(Sniffer::question).flatMap(String::lines).distinct().toList();
      throw BadInputException.ofAll(open.get(0).source().name(), 0, withPointerTo(first, asked));
    }
  }

  void requireUnchanged() throws IOException {
    for (StoredFile file : files()) {
      file.requireUnchanged(conf);
    }
  }

  /** Weighs the evidence of all chunks, and says whether it bears the proposals out. */
  boolean judge(List<SplitInput> inputs, Map<Integer, ChunkEvidence> byRank) throws IOException {
    List<ObservedStats> all = new ArrayList<>();
    boolean borneOut = true;
    for (SplitInput input : inputs) {
      all.add(ObservedStats.of(input, byRank, conf));
      borneOut &= sniffers.get(input.index()).isBorneOutBy(all.get(input.index()));
    }
    observed.clear();
    observed.addAll(all);
    return borneOut;
  }
}
