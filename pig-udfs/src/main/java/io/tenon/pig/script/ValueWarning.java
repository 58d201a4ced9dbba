package io.tenon.pig.script;

import io.tenon.text.Messages;
import java.util.EnumSet;
import java.util.Set;
import org.apache.hadoop.mapreduce.Counters;
import org.apache.pig.PigWarning;

/** Pig's warnings that mean a lost or changed value. Its others are about plans and spill files. */
@SuppressWarnings("ImmutableEnumChecker") // The sets are private and never changed.
enum ValueWarning {
  NOT_CONVERTED(
      EnumSet.of(PigWarning.FIELD_DISCARDED_TYPE_CONVERSION_FAILED),
      "value",
      "Pig made null of %s that it could not convert; to read numbers such as 1.250,00, load them"
          + " with --types COLUMN:decimal"),
  TOO_LARGE(
      EnumSet.of(PigWarning.TOO_LARGE_FOR_INT),
      "number",
      "Pig made null of %s too large for an int or a long; use a wider type, such as bigdecimal"),
  DIVIDED_BY_ZERO(
      EnumSet.of(PigWarning.DIVIDE_BY_ZERO), "division", "Pig gave null for %s by zero"),
  MISSING_FIELD(
      EnumSet.of(PigWarning.ACCESSING_NON_EXISTENT_FIELD, PigWarning.PROJECTION_INVALID_RANGE),
      "field",
      "Pig found no value for %s beyond the end of a row; check the delimiter and the fields that"
          + " the script names"),
  FROM_FUNCTION(
      EnumSet.range(PigWarning.UDF_WARNING_1, PigWarning.UDF_WARNING_12),
      "warning",
      "the script's functions gave %s, and may have returned null; tenon pig -w shows each"
          + " warning");

  private final Set<PigWarning> counted;
  private final String noun;
  private final String sentence;

  ValueWarning(Set<PigWarning> counted, String noun, String sentence) {
    this.counted = counted;
    this.noun = noun;
    this.sentence = sentence;
  }

  long timesIn(Counters job) {
    return counted.stream().mapToLong(warning -> job.findCounter(warning).getValue()).sum();
  }

  String line(long times) {
    return sentence.formatted(Messages.count(times, noun));
  }
}
