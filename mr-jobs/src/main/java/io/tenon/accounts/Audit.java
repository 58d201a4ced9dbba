package io.tenon.accounts;

import io.tenon.spec.JobSpec;
import java.time.Instant;
import java.util.List;
import java.util.Map;

/**
 * What only the report page and a summary sheet say of a run. It holds users' values, which no
 * statistics may have.
 *
 * @param command in pieces for a shell, each an option with its value or a word of its own
 * @param sources one for each input
 * @param assumptions the notices on how the inputs were read, without those on how the job ran
 * @param withheld the outputs that a breached gate has kept from being published
 */
public record Audit(
    JobSpec spec,
    List<String> command,
    String version,
    Instant time,
    List<Source> sources,
    List<String> assumptions,
    Map<Sample.Group, Sample> samples,
    List<Withheld> withheld) {

  /** The files of one input. {@code pins} are the options that would leave nothing to a guess. */
  public record Source(int files, long bytes, String pins) {}

  /** An output that was not written, by its option's name. */
  public record Withheld(String name, String path) {}
}
