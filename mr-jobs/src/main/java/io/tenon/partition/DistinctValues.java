package io.tenon.partition;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import io.tenon.bytes.Slice;
import io.tenon.job.task.EncodedRows;
import io.tenon.key.Key;
import io.tenon.key.KeyEncoder;
import io.tenon.output.ValueNames;
import io.tenon.runtime.Tally;
import io.tenon.spec.BadInputException;
import io.tenon.spec.PartitionSpec;
import io.tenon.text.Messages;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The values that get a part each, as {@link KeyEncoder#canonicalValues}. */
final class DistinctValues implements Tally<DistinctValues> {
  private final String inputName;
  private final Key by;

  /** Each is {@link Slice#toLatin1}, so they sort as their bytes do. */
  private final Set<String> values = new HashSet<>();

  DistinctValues(String inputName, Key by) {
    this.inputName = inputName;
    this.by = by;
  }

  /** Reads the rows to their end, and closes them. */
  void addAll(EncodedRows rows) throws IOException {
    try (rows) {
      rows.forEach(
          () -> {
            String key = rows.values().toLatin1();
            if (values.add(key)) {
              requireFew();
              decode(key).forEach(ValueNames::requireShort);
            }
          });
    }
  }

  /** Past the limit, more values say nothing new. */
  @Override
  public void add(DistinctValues other) {
    if (values.size() <= PartitionSpec.MAX_PARTS) {
      values.addAll(other.values);
    }
  }

  List<String> inOrder() {
    requireFew();
    return values.stream().sorted().toList();
  }

  private void requireFew() {
    if (values.size() > PartitionSpec.MAX_PARTS) {
      throw BadInputException.about(
          inputName,
          "has more than %s values of %s, the limit for --method value; use --parts N, which hashes them"
              .formatted(
                  Messages.number(PartitionSpec.MAX_PARTS),
                  Messages.names(by.parts().stream().map(Key.Part::name).toList())));
    }
  }

  static List<String> decode(String key) {
    byte[] values = key.getBytes(ISO_8859_1);
    List<String> decoded = new ArrayList<>();
    for (int start = 0; start < values.length; ) {
      int end = KeyEncoder.endOfValue(values, start);
      decoded.add(new String(values, start, end - start, UTF_8));
      start = end + 1;
    }
    return decoded;
  }
}
