package io.tenon.pig.load;

import io.tenon.columns.Side;
import io.tenon.emit.PigScript;
import io.tenon.format.Columns;
import io.tenon.infer.ColumnProposal;
import io.tenon.infer.Sniffer;
import io.tenon.input.Input;
import io.tenon.input.ReadHints;
import io.tenon.input.SplitInput;
import io.tenon.input.TableRequest;
import io.tenon.key.Key;
import io.tenon.key.KeyResolver;
import io.tenon.pig.relation.Fields;
import io.tenon.pig.relation.FunctionOptions;
import io.tenon.pig.relation.FunctionOptions.Keying;
import io.tenon.pig.relation.JoinSide;
import io.tenon.pig.relation.KeyPlan;
import io.tenon.pig.relation.Load;
import io.tenon.pig.script.JoinPartners;
import io.tenon.pig.script.PigLocations;
import io.tenon.pig.script.ScriptMemory;
import io.tenon.pig.script.ScriptReport;
import io.tenon.shaping.DerivedColumn;
import io.tenon.spec.BadInputException;
import io.tenon.spec.JoinMode;
import io.tenon.spec.KeyType;
import io.tenon.spec.Match;
import io.tenon.spec.Schema;
import io.tenon.spec.UsageException;
import io.tenon.storage.listing.StoredFile;
import io.tenon.text.Messages;
import io.tenon.value.ValueType;
import io.tenon.value.ValueType.Kind;
import java.io.IOException;
import java.io.Serializable;
import java.util.List;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.apache.hadoop.conf.Configuration;
import org.apache.pig.ResourceSchema;
import org.jspecify.annotations.Nullable;

/**
 * What one LOAD reads, and the keys that it adds to each row.
 *
 * @param proposals the readings that were guessed from the first rows
 */
public record Source(
    Load load,
    Input input,
    FunctionOptions.Loader options,
    KeyPlan keys,
    List<ColumnProposal> proposals)
    implements Serializable {
  static Sniffer sniff(Load load, FunctionOptions.Loader options, Configuration conf)
      throws IOException {
    List<StoredFile> files = PigLocations.list(load.location(), conf);
    Keying keying = options.keying();
    Set<KeyType> valuesRead = options.typed() ? Set.of(KeyType.values()) : Set.of();
    ReadHints hints =
        new ReadHints(keying.columns(), !keying.keyed(), valuesRead, false, false, List.of());
    String name = files.get(0).name();
    return new Sniffer(
        new TableRequest(name, files, options.reading(), hints, 0, conf, ScriptReport::noticeOnce));
  }

  /**
   * Must be called only once the whole script is parsed, since a join's key depends on the other
   * side.
   */
  public static Source open(Load load, Configuration conf) throws IOException {
    FunctionOptions.Loader options = FunctionOptions.loader(load.options(), conf);
    Sniffer sniffer = sniff(load, options, conf);
    JoinSide side = JoinSide.of(load.id(), options.keying(), sniffer.keys(), load);
    List<JoinSide> partners = JoinPartners.of(side);
    Key joinKey = AgreedKey.of(side, sniffer, options, partners, conf);
    KeyPlan keys = KeyPlan.of(side, partners, joinKey, sniffer.keys());
    sniffer.requireNoQuestion();
    return new Source(load, sniffer.input(), options, keys, sniffer.proposals());
  }

  /**
   * The relation's schema. Files that an earlier statement has yet to write need {@code --schema}.
   */
  public static ResourceSchema describe(Load load, Configuration conf) throws IOException {
    FunctionOptions.Loader options = FunctionOptions.loader(load.options(), conf);
    Keying keying = options.keying();
    String obstacle = PigScript.joinObstacle(options.mode(), Match.ALL, options.strategy());
    if (obstacle != null) {
      throw FunctionOptions.cannotJoin(obstacle);
    }
    ScriptMemory.rememberLoad(load, options.badRows());
    Schema declared = options.reading().schema();
    KeyResolver columns;
    if (declared != null
        && !declared.endsInDynamic()
        && !PigLocations.exists(load.location(), conf)) {
      columns =
          KeyResolver.unseen(
              load.location(),
              DerivedColumn.addAll(
                  new Columns(declared.columns(), true, null), options.reading(), load.location()));
    } else {
      Sniffer sniffer = sniff(load, options, conf);
      columns = sniffer.keys();
      JoinSide side = JoinSide.of(load.id(), keying, columns, load);
      KeyPlan.of(side, List.of(), columns);
      sniffer.requireNoQuestion();
      if (keying.merges()
          && options.mode() != JoinMode.INNER
          && keying.side() == Side.LEFT
          && sniffer.firstRows().isEmpty()) {
        throw new UsageException(
            "Pig's outer merge join fails on an empty left side; use another strategy, or tenon"
                + " join --strategy merge");
      }
      ScriptMemory.rememberColumns(load, sniffer.input(), options);
    }
    if (keying.joins()) {
      JoinPartners.register(JoinSide.of(load.id(), keying, columns, load));
    }
    if (options.packed()) {
      ScriptMemory.rememberPacked(load, columns.columns().names());
    }
    return Fields.schema(columns.columns(), options, load.id());
  }

  /**
   * The columns that the script's fields and keys are made of. {@code projection} is null for all
   * fields.
   */
  IntPredicate wantedColumns(int @Nullable [] projection) {
    return column ->
        projection == null
            || options.packed()
            || IntStream.of(projection).anyMatch(field -> field == column)
            || keys.key().has(column)
            || keys.order().has(column);
  }

  /** A reader would refuse nested columns too, but with the advice for a command. */
  void refuseNested(int @Nullable [] projection) {
    List<String> nested =
        IntStream.range(0, input.columns().storedSize())
            .filter(wantedColumns(projection))
            .filter(column -> ValueType.of(Kind.NESTED).equals(input.source().storedTypeOf(column)))
            .mapToObj(column -> input.columns().get(column).name())
            .toList();
    if (!nested.isEmpty()) {
      throw BadInputException.about(
          input.name(),
          "has lists, maps or structs in %s, and Tenon reads only flat columns; %schoose the others with a FOREACH after the LOAD"
              .formatted(
                  Messages.names(nested), options.packed() ? "take --packed out, and " : ""));
    }
  }

  SplitInput split(long splitBytes) {
    return SplitInput.of(
        input, options.keying().side().index(), splitBytes, SplitInput.Cuts.ANYWHERE);
  }

  /** All that a task needs besides its own chunks. */
  Source withoutFiles() {
    return new Source(load, input.withoutFiles(), options, keys, proposals);
  }
}
