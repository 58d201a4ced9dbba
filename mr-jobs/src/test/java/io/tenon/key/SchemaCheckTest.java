package io.tenon.key;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import io.tenon.bytes.Slice;
import io.tenon.format.Columns;
import io.tenon.format.FieldValues;
import io.tenon.key.codec.ColumnValues;
import io.tenon.spec.Schema;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.regex.Pattern;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SchemaCheckTest {
  /** In a shape, each # stands for a digit. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          byte             | # ### -### 0### #.0
          int              | ######### ########## 00000000### 1e#
          decimal(5,2)     | ###.## 0###.## #.##0 #.### #e# ##% #,###
          float            | #.##### #.####### 1e3# 0.00000000000000000000000000000000000000000000#
          date(dd/MM/yyyy) | ##/0#/202# 2#/02/202# 2025-1#-01
          """)
  void aBatchPassesJustIfEachOfItsValuesDoes(String type, String shapes) {
    Columns columns = Columns.of(Schema.parse("v:" + type), List.of("v"));
    Key checked =
        KeyResolver.unseen("", columns)
            .checkedColumns(any -> KeyResolver.Need.VALUE, column -> false);
    SchemaCheck byBatch = new SchemaCheck(columns, checked, false, true);
    SchemaCheck byRow = new SchemaCheck(columns, checked, false, true);
    ColumnValues values = new ColumnValues();
    String[] choices = shapes.split(" ", -1);
    Random random = new Random(type.hashCode());
    Set<Boolean> verdicts = new HashSet<>();

    for (int trial = 0; trial < 3000; trial++) {
      String value =
          Pattern.compile("#")
              .matcher(choices[random.nextInt(choices.length)])
              .replaceAll(digit -> "" + random.nextInt(10));
      values.fill(1, (out, row) -> out.put(Slice.of(value)));
      boolean passes = catchThrowable(() -> byRow.check(FieldValues.of(List.of(value)))) == null;

      assertThat(byBatch.passesAll(column -> values)).as(value).isEqualTo(passes);
      verdicts.add(passes);
    }
    assertThat(verdicts).containsExactlyInAnyOrder(true, false);
  }
}
