package io.tenon.talend;

import io.tenon.spec.KeySpec;
import io.tenon.spec.SortSpec;
import java.util.List;

/** Translates tSortRow. */
final class Sorts {
  private Sorts() {}

  /** {@code input} is in files. */
  static Rows tSortRow(Component sort, Rows input) {
    if (sort.isOn("EXTERNAL")) {
      sort.remarkOnTuning("TEMPFILE", "--temp-dir");
      sort.remarkOnTuning("EXTERNAL_SORT_BUFFERSIZE", "--sort-buffer, in bytes");
    }
    Source files = input.source();
    List<KeySpec> keys = Keys.ofCriteria(sort, input);
    Operation operation =
        new Operation(
            sort,
            Operation.Purpose.SORT,
            "",
            List.of(files),
            () -> SortSpec.builder(files.spec()).by(keys));
    return input.from(operation).keeping(sort.schema("FLOW"), sort);
  }
}
