package io.tenon.pig;

import static java.util.Objects.requireNonNull;

import io.tenon.emit.PigScript;
import io.tenon.format.Columns;
import io.tenon.infer.ColumnProposal;
import io.tenon.infer.Expectation;
import io.tenon.infer.Survey;
import io.tenon.input.Input;
import io.tenon.input.SplitInput;
import io.tenon.input.delimited.RowSampler;
import io.tenon.key.Key;
import io.tenon.key.ValueFormat;
import io.tenon.spec.JoinMode;
import io.tenon.spec.JoinStrategy;
import io.tenon.spec.KeySpec;
import io.tenon.spec.KeyType;
import io.tenon.spec.Schema;
import io.tenon.spec.UsageException;
import io.tenon.storage.listing.StoredFile;
import java.io.IOException;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.pig.ResourceSchema;

/**
 * What one LOAD reads, and the keys that it adds to each row.
 *
 * @param key for joining or hashing
 * @param order for sorting
 * @param proposals the readings that were guessed from the first rows
 */
record Source(
    Input input, FunctionOptions.Loader options, Key key, Key order, List<ColumnProposal> proposals)
    implements Serializable {
  static Source open(String location, String optionText, Configuration conf) throws IOException {
    FunctionOptions.Loader options = FunctionOptions.loader(optionText, conf);
    FunctionOptions.JoinSide join = options.join();
    List<KeySpec> specs =
        join == null
            ? options.hashKeys()
            : join.keys().stream().map(key -> join.right() ? key.ofRight() : key).toList();
    List<StoredFile> files = PigLocations.list(location, conf);
    Survey survey =
        new Survey(
            files.get(0).name(),
            files,
            options.reading(),
            new Expectation(
                Stream.concat(specs.stream(), options.sortKeys().stream())
                    .map(KeySpec::column)
                    .toList(),
                !options.keyed(),
                !options.keyed()),
            null,
            conf,
            ScriptMemory::noticeOnce);
    Key key = survey.keys().forEquality(specs);
    boolean merges = join != null && join.strategy() == JoinStrategy.MERGE;
    Key order = survey.keys().forOrder(options.sortKeys());
    survey.requireNoQuestion();
    return new Source(
        survey.input(), options, merges ? inSortOrder(key, specs) : key, order, survey.proposals());
  }

  /** Untyped keys of a merge join are expected in the order that a sort gives them. */
  private static Key inSortOrder(Key key, List<KeySpec> specs) {
    List<Key.Part> parts = new ArrayList<>(key.parts());
    for (int i = 0; i < Math.min(specs.size(), parts.size()); i++) {
      if (specs.get(i).type() == KeyType.UNTYPED && parts.get(i).format().type() == KeyType.TEXT) {
        parts.set(i, parts.get(i).with(ValueFormat.TEXT_IN_NUMBER_ORDER));
      }
    }
    return new Key(parts, key.nulls());
  }

  /**
   * The relation's schema. Files that an earlier statement has yet to write need {@code --schema}.
   */
  static ResourceSchema describe(String location, String optionText, Configuration conf)
      throws IOException {
    FunctionOptions.Loader options = FunctionOptions.loader(optionText, conf);
    FunctionOptions.JoinSide join = options.join();
    String obstacle = join == null ? null : PigScript.joinObstacle(join.mode(), join.strategy());
    if (obstacle != null) {
      throw new UsageException(
          "Pig cannot do this join, but the command can: tenon join LEFT RIGHT --on KEYS "
              + obstacle);
    }
    Schema declared = options.reading().schema();
    if (declared != null && !declared.endsInDynamic() && !PigLocations.exists(location, conf)) {
      return Fields.schema(new Columns(declared.columns(), true, null), options.keyed());
    }
    Source source = open(location, optionText, conf);
    boolean outerMerge =
        join != null && join.strategy() == JoinStrategy.MERGE && join.mode() != JoinMode.INNER;
    if (outerMerge
        && !requireNonNull(join).right()
        && RowSampler.firstRows(source.input, 1, conf).isEmpty()) {
      throw new UsageException(
          "Pig's outer merge join fails on an empty left side; use another strategy, or tenon join"
              + " --strategy merge");
    }
    ScriptMemory.remember(source);
    return Fields.schema(source.input.columns(), options.keyed());
  }

  SplitInput split(long splitBytes) {
    FunctionOptions.JoinSide join = options.join();
    return SplitInput.of(input, join != null && join.right() ? 1 : 0, splitBytes);
  }

  /** All that a task needs besides its own chunks. */
  Source withoutFiles() {
    return new Source(
        new Input(
            input.name(),
            input.options(),
            input.columns(),
            input.checked(),
            input.guesses(),
            List.of()),
        options,
        key,
        order,
        proposals);
  }
}
