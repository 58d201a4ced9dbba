package io.tenon.pig.script;

import static java.util.Comparator.comparing;

import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.Counters;
import org.apache.hadoop.mapreduce.MRConfig;

/**
 * The rows of a script's loaders and storers, and Pig's warnings. The tasks of {@code tenon pig}
 * run in its process and report here. Hadoop's counters would add up repeated readings.
 */
public final class ScriptCounts {
  record Stored(String location, long rows) {}

  private final Map<LoadPass, PassCount> passes = new HashMap<>();
  private final Map<Statement, Map<String, Long>> rowsByPart = new HashMap<>();
  private final Map<Statement, Stored> published = new TreeMap<>(Statement.SCRIPT_ORDER);
  private final Map<ValueWarning, Long> warnings = new EnumMap<>(ValueWarning.class);
  private boolean ranElsewhere;

  ScriptCounts() {}

  public synchronized PassCount of(LoadPass pass) {
    return passes.computeIfAbsent(pass, PassCount::new);
  }

  /** A task that runs again writes the same part, and so replaces its number. */
  public synchronized void addPart(Statement store, String part, long rows) {
    rowsByPart.computeIfAbsent(store, first -> new HashMap<>()).put(part, rows);
  }

  /** Parts count only once their job has succeeded, since Pig removes those of any other. */
  public synchronized void publish(Statement store, String location) {
    long rows =
        rowsByPart.getOrDefault(store, Map.of()).values().stream().mapToLong(part -> part).sum();
    published.put(store, new Stored(location, rows));
  }

  /** Pig's own options can send a job to a cluster, whose tasks do not report here. */
  public synchronized void noteJob(Configuration job) {
    ranElsewhere |=
        !MRConfig.LOCAL_FRAMEWORK_NAME.equals(
            job.get(MRConfig.FRAMEWORK_NAME, MRConfig.LOCAL_FRAMEWORK_NAME));
  }

  /**
   * Pig's own statistics hold only the jobs since the last DUMP or exec, so each job reports here.
   */
  public synchronized void addWarnings(Counters job) {
    for (ValueWarning warning : ValueWarning.values()) {
      long times = warning.timesIn(job);
      if (times > 0) {
        warnings.merge(warning, times, Long::sum);
      }
    }
  }

  synchronized Map<ValueWarning, Long> warnings() {
    return new EnumMap<>(warnings);
  }

  synchronized boolean ranElsewhere() {
    return ranElsewhere;
  }

  /** The loaders are in the script's order, whichever task came first. */
  synchronized Map<LoadPass.Loader, RowsRead> loaded() {
    Map<LoadPass.Loader, RowsRead> loaded = new LinkedHashMap<>();
    passes.values().stream()
        .sorted(comparing(count -> count.pass().statement(), Statement.SCRIPT_ORDER))
        .forEach(count -> loaded.merge(count.pass().loader(), count.total(), RowsRead::orFurther));
    return loaded;
  }

  /** The results are in the script's order. */
  synchronized List<Stored> stored() {
    return List.copyOf(published.values());
  }
}
