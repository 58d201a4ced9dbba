package io.tenon.job;

import io.tenon.infer.Expectation;
import io.tenon.infer.Findings;
import io.tenon.infer.Survey;
import io.tenon.input.ChunkEvidence;
import io.tenon.input.SplitInput;
import io.tenon.output.Destinations;
import io.tenon.spec.InputSpec;
import io.tenon.spec.KeyType;
import io.tenon.storage.listing.FileLister;
import io.tenon.storage.listing.StoredFile;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;

/** A run's inputs, in order: their files, and what is known of how to read them. */
final class Inputs {
  private final Configuration conf;
  private final StreamSpool spool;
  private final Consumer<String> notices;
  private final List<List<StoredFile>> listings = new ArrayList<>();
  private final List<Survey> surveys = new ArrayList<>();
  private final List<Findings> findings = new ArrayList<>();
  private final Map<Integer, ChunkEvidence> evidenceByRank = new HashMap<>();

  private boolean writesWorkbook;

  Inputs(Configuration conf, StreamSpool spool, Consumer<String> notices) {
    this.conf = conf;
    this.spool = spool;
    this.notices = notices;
  }

  /**
   * Then the days that a schema's dates stand for matter, and so do the decimal marks of all
   * columns.
   */
  void setWritesWorkbook(boolean writes) {
    writesWorkbook = writes;
  }

  /** The next input's. Its files are listed once, since a stream cannot be read again. */
  Survey survey(InputSpec spec, List<String> wantedColumns) throws IOException {
    int index = surveys.size();
    if (index == listings.size()) {
      listings.add(FileLister.list(spec.paths(), conf, spool, notices));
      FileLister.requireMemoryFor(files().size());
    }
    String first = spec.paths().get(0).equals("-") ? "standard input" : spec.paths().get(0);
    String name =
        first + (spec.paths().size() > 1 ? " and " + (spec.paths().size() - 1) + " more" : "");
    surveys.add(
        new Survey(
            name,
            listings.get(index),
            spec.reading(),
            new Expectation(
                wantedColumns,
                false,
                writesWorkbook ? Set.of(KeyType.DATE) : Set.of(),
                writesWorkbook),
            findings.isEmpty() ? null : findings.get(index),
            conf,
            notices));
    return surveys.get(index);
  }

  Survey surveyOf(int index) {
    return surveys.get(index);
  }

  /** Of each input, once they are judged. */
  List<Findings> findings() {
    return findings;
  }

  List<StoredFile> files() {
    return listings.stream().flatMap(List::stream).toList();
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
    return surveys.stream().anyMatch(survey -> survey.question() != null);
  }

  void requireNoQuestion() {
    surveys.forEach(Survey::requireNoQuestion);
  }

  void requireUnchanged() throws IOException {
    for (StoredFile file : files()) {
      file.requireUnchanged(conf);
    }
  }

  void add(List<ChunkEvidence> evidence) {
    for (ChunkEvidence chunk : evidence) {
      evidenceByRank.put(chunk.rank(), chunk);
    }
  }

  /** Weighs the evidence of all chunks, and says whether it bears the surveys out. */
  boolean judge(List<SplitInput> inputs) throws IOException {
    findings.clear();
    boolean borneOut = true;
    for (int index = 0; index < inputs.size(); index++) {
      findings.add(
          Findings.of(inputs.get(index).input(), inputs.get(index).chunks(), evidenceByRank, conf));
      borneOut &= surveys.get(index).isBorneOutBy(findings.get(index));
    }
    evidenceByRank.clear();
    return borneOut;
  }

  /** The next surveys start from the first input again, and rest on the first rows. */
  void forgetEvidence() {
    surveys.clear();
    findings.clear();
    evidenceByRank.clear();
  }

  /** The next surveys start from the first input again, and rest on the evidence. */
  void surveyAgain() {
    surveys.clear();
  }
}
