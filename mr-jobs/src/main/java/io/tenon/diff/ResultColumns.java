package io.tenon.diff;

import io.tenon.accounts.RowCounter;
import io.tenon.columns.ColumnChooser;
import io.tenon.columns.ColumnPair;
import io.tenon.columns.JoinKeys;
import io.tenon.columns.Side;
import io.tenon.infer.Sniffer;
import io.tenon.job.PlannedOutput;
import io.tenon.key.KeyResolver;
import io.tenon.output.sink.OutputId;
import io.tenon.spec.DiffSpec;
import io.tenon.spec.JoinMode;
import io.tenon.value.ValueType;
import io.tenon.value.ValueType.Kind;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The columns of a diff's result, in each of its three forms. */
record ResultColumns(Form form, List<ColumnChooser.Choice> chosen) implements Serializable {
  /** The places of the diff's own columns. The second is {@code differences} or {@code column}. */
  static final int STATUS = 0;

  static final int NAMES = 1;
  static final int LEFT_VALUE = 2;
  static final int RIGHT_VALUE = 3;

  enum Form {
    PAIRS,
    CELLS,
    WHOLE_ROWS;

    List<String> ownColumns() {
      return switch (this) {
        case PAIRS -> List.of("status", "differences");
        case CELLS -> List.of("status", "column", "left", "right");
        case WHOLE_ROWS -> List.of("status");
      };
    }
  }

  /** An ignored column is still shown, unless it is nested and so cannot be. */
  static ResultColumns of(
      DiffSpec spec, JoinKeys keys, ComparedColumns compared, Sniffer left, Sniffer right) {
    ResultColumns all = asChosen(spec, keys, compared, left.keys(), right.keys());
    if (spec.select() != null) {
      return all;
    }
    Set<Integer> ofLeft = nestedAmong(compared.ignoredLeft(), left);
    Set<Integer> ofRight = nestedAmong(compared.ignoredRight(), right);
    return new ResultColumns(
        all.form(),
        all.chosen().stream()
            .filter(
                own -> !ofLeft.contains(own.leftColumn()) && !ofRight.contains(own.rightColumn()))
            .toList());
  }

  private static Set<Integer> nestedAmong(Set<Integer> columns, Sniffer input) {
    return columns.stream()
        .filter(column -> ValueType.of(Kind.NESTED).equals(input.source().storedTypeOf(column)))
        .collect(Collectors.toSet());
  }

  private static ResultColumns asChosen(
      DiffSpec spec, JoinKeys keys, ComparedColumns compared, KeyResolver left, KeyResolver right) {
    Form form = spec.cells() ? Form.CELLS : keys.size() == 0 ? Form.WHOLE_ROWS : Form.PAIRS;
    List<ColumnPair> merged =
        switch (form) {
          case PAIRS -> List.of();
          case CELLS -> keys.columns();
          case WHOLE_ROWS -> shared(compared, left, right);
        };
    ColumnChooser chooser =
        new ColumnChooser(left, right, keys, JoinMode.FULL, spec.rightPrefix(), form.ownColumns())
            .merging(merged);
    if (merged.isEmpty() || spec.select() != null) {
      return new ResultColumns(form, chooser.choose(spec.select()));
    }
    List<ColumnChooser.Choice> chosen = new ArrayList<>();
    IntStream.range(0, form.ownColumns().size()).mapToObj(chooser::added).forEach(chosen::add);
    chosen.addAll(
        NAMES,
        merged.stream().map(ColumnPair::left).distinct().map(chooser::leftOrMerged).toList());
    return new ResultColumns(form, ColumnChooser.withoutClashes(chosen));
  }

  /**
   * The pairs of columns that both sides have, in the left's order. A column that is compared with
   * another than its namesake is paired with that one.
   */
  private static List<ColumnPair> shared(
      ComparedColumns compared, KeyResolver left, KeyResolver right) {
    Map<Integer, ColumnPair> pairs = new TreeMap<>();
    ColumnPair.namesakes(left.columns().stored(), right.columns().stored())
        .forEach(pair -> pairs.put(pair.left(), pair));
    compared.all().forEach(column -> pairs.put(column.left().column(), column.columns()));
    return List.copyOf(pairs.values());
  }

  /**
   * A cell's value may come from any compared column of its side, and a workbook must know that to
   * type it.
   */
  PlannedOutput output(boolean named, ComparedColumns compared) {
    PlannedOutput plain =
        ColumnChooser.output(
            OutputId.MAIN, chosen, named || form == Form.CELLS, RowCounter.RESULT.of(0));
    List<List<PlannedOutput.Origin>> origins = new ArrayList<>(plain.origins());
    for (int column = 0; column < chosen.size(); column++) {
      int own = chosen.get(column).addedColumn();
      if (own >= LEFT_VALUE) {
        Side side = own == LEFT_VALUE ? Side.LEFT : Side.RIGHT;
        origins.set(
            column,
            compared.all().stream()
                .map(pair -> new PlannedOutput.Origin(side.index(), pair.of(side).column()))
                .toList());
      }
    }
    return new PlannedOutput(plain.id(), plain.header(), origins, plain.rows(), null);
  }
}
