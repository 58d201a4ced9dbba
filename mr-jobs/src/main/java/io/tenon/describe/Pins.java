package io.tenon.describe;

import io.tenon.format.Columns;
import io.tenon.infer.Readings;
import io.tenon.input.Input;
import io.tenon.key.spelling.ColumnEvidence;
import io.tenon.spec.Column;
import io.tenon.spec.KeyType;
import io.tenon.text.Messages;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Gathers the options that give other commands the readings of a description. */
final class Pins {
  private final Input input;
  private final Map<String, Long> columnsByName;
  private final Map<Integer, String> types = new LinkedHashMap<>();
  private final Set<String> marks = new HashSet<>();

  Pins(Input input) {
    this.input = input;
    columnsByName =
        input.columns().names().stream()
            .map(Columns::fold)
            .collect(Collectors.groupingBy(Function.identity(), Collectors.counting()));
  }

  /** The column's name for {@code --types}, or its position if the name would not find it. */
  String referenceTo(DescribedColumn column) {
    String name = column.declared().name();
    boolean findsIt =
        !name.isBlank()
            && columnsByName.getOrDefault(Columns.fold(name), 0L) == 1
            && Messages.shownName(name).equals(name);
    return findsIt ? name : Integer.toString(column.index() + 1);
  }

  void add(DescribedColumn column, ColumnReading reading, ColumnEvidence seen) {
    if (column.index() >= input.columns().storedSize()) {
      return;
    }
    if (reading.format().type() == KeyType.NUM && Readings.hasNotation(seen)) {
      marks.add(reading.format().notation());
    }
    Column declared = reading.declared();
    // An output that stores values would put a day before each such time.
    boolean isTimeOfDay =
        declared.type() == Column.Type.DATE && declared.pattern().matches("(?i)hh.*");
    if (!declared.equals(column.declared())
        && reading.takesAll()
        && !isTimeOfDay
        && !seen.spellings().isEmpty()) {
      types.put(
          column.index(),
          new Column(referenceTo(column), declared.type(), declared.pattern()).spec());
    }
  }

  private boolean isReplaced(Column given) {
    return types.keySet().containsAll(input.columns().find(given.name(), input.name()));
  }

  String text() {
    if (input.files().isEmpty()) {
      return "";
    }
    List<String> pins = new ArrayList<>(input.source().pins());
    if (marks.size() == 1 && input.options().decimal() == null) {
      pins.add("--decimal " + marks.iterator().next());
    }
    if (!types.isEmpty()) {
      List<String> all =
          new ArrayList<>(
              input.options().types().stream()
                  .filter(given -> !isReplaced(given))
                  .map(Column::spec)
                  .toList());
      all.addAll(types.values());
      pins.add("--types " + Messages.shellWord(String.join(",", all)));
    }
    return String.join(" ", pins);
  }
}
