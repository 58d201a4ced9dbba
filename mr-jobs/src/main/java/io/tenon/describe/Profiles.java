package io.tenon.describe;

import io.tenon.key.ValueFormat;
import io.tenon.runtime.Tally;
import io.tenon.spec.ReadSpec;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;

/**
 * What tasks have found in each described column. Its size does not grow with the number of tasks.
 */
final class Profiles implements Tally<Profiles> {
  /** What tasks have found in one column. */
  record Profile(long nulls, DistinctValues distinct, Survey survey) implements Serializable {}

  private final List<DescribedColumn> columns;
  private final ReadSpec options;
  private final List<Profile> profiles;

  Profiles(List<DescribedColumn> columns, ReadSpec options, List<ColumnScan> scans) {
    this.columns = columns;
    this.options = options;
    profiles = new ArrayList<>(scans.stream().map(ColumnScan::finish).toList());
  }

  /** {@code place} counts only the described columns. */
  Profile get(int place) {
    return profiles.get(place);
  }

  @Override
  public void add(Profiles other) {
    for (int place = 0; place < profiles.size(); place++) {
      Profile own = get(place);
      Profile more = other.get(place);
      own.distinct().add(more.distinct());
      ValueFormat given = columns.get(place).given();
      Survey survey = own.survey().plus(more.survey(), given, options);
      profiles.set(place, new Profile(own.nulls() + more.nulls(), own.distinct(), survey));
    }
  }
}
