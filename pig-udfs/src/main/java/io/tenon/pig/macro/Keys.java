package io.tenon.pig.macro;

import static java.util.Objects.requireNonNullElse;

import io.tenon.bytes.Slice;
import io.tenon.format.Columns;
import io.tenon.format.FieldValues;
import io.tenon.key.Key;
import io.tenon.key.KeyResolver;
import io.tenon.key.codec.Nulls;
import io.tenon.key.codec.Zones;
import io.tenon.pig.relation.Fields;
import io.tenon.pig.relation.FunctionOptions;
import io.tenon.pig.relation.JoinSide;
import io.tenon.pig.relation.KeyPlan;
import io.tenon.pig.relation.PackedRow;
import io.tenon.pig.relation.RowKeys;
import io.tenon.pig.script.JoinPartners;
import io.tenon.pig.script.ScriptMemory;
import io.tenon.pig.script.ShippedFunction;
import io.tenon.spec.BadInputException;
import io.tenon.spec.Column;
import io.tenon.spec.ReadSpec;
import io.tenon.spec.UsageException;
import io.tenon.text.Messages;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.pig.data.DataType;
import org.apache.pig.data.Tuple;
import org.apache.pig.data.TupleFactory;
import org.apache.pig.impl.logicalLayer.schema.Schema;
import org.apache.pig.impl.logicalLayer.schema.Schema.FieldSchema;
import org.apache.pig.impl.util.UDFContext;
import org.jspecify.annotations.Nullable;

/**
 * For {@code tenon_keyed}: gives the rows of any relation the fields that a loader with keys adds,
 * in place of those that they had.
 */
public final class Keys extends ShippedFunction<Tuple> {
  private static final int ROW_BITS = 40;

  private final String relation;
  private final String optionText;
  private final FunctionOptions.Loader options;
  private @Nullable Rows rows;

  /** {@code relation} is the name of the result; see {@link Fields#withShortAliases}. */
  public Keys(String relation, String options) throws IOException {
    this.relation = relation;
    optionText = options;
    this.options = FunctionOptions.relation(options);
  }

  private static List<Integer> dataFields(Schema input) {
    return IntStream.range(0, input.size())
        .filter(i -> !Fields.isHelper(input.getFields().get(i).alias))
        .boxed()
        .toList();
  }

  private static List<FieldSchema> dataSchema(Schema input) {
    List<FieldSchema> fields = Fields.withShortAliases(input);
    return dataFields(input).stream().map(fields::get).toList();
  }

  private KeyResolver columns(Schema input) {
    List<Column> columns = new ArrayList<>();
    for (FieldSchema field : dataSchema(input)) {
      columns.add(Column.of(requireNonNullElse(field.alias, ""), Fields.columnType(field.type)));
    }
    KeyResolver unseen = KeyResolver.unseen(relation, new Columns(columns, true, null));
    ReadSpec reading = options.reading();
    return new KeyResolver(
        relation,
        unseen.columns(),
        new Nulls(reading.nulls(), isDumped(input)),
        reading.decimal(),
        Zones.NONE,
        unseen.proposer());
  }

  /** Whether {@code \N} is null, which it is not if all the fields are from files of values. */
  private static boolean isDumped(Schema input) {
    List<String> aliases =
        dataSchema(input).stream().map(field -> Fields.unqualified(field.alias)).toList();
    try {
      return ScriptMemory.originsOf(aliases, null).stream()
          .anyMatch(origin -> origin.map(known -> known.nulls().isDumped()).orElse(true));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private JoinSide side(Schema input) {
    KeyResolver columns = columns(input);
    return JoinSide.of(
        Fields.idOf(optionText + columns.columns().all()), options.keying(), columns, null);
  }

  private KeyPlan plan(Schema input, List<JoinSide> partners) {
    KeyPlan plan = KeyPlan.of(side(input), partners, columns(input));
    for (Key.Part part : plan.key().then(plan.order()).parts()) {
      if (DataType.isComplex(dataSchema(input).get(part.column()).type)) {
        throw new UsageException(
            "the key " + Messages.quote(part.name()) + " is a bag, tuple or map; FLATTEN it first");
      }
    }
    return plan;
  }

  @Override
  public Schema outputSchema(@Nullable Schema input) {
    if (input == null || input.size() == 0) {
      throw new UsageException(
          "tenon_keyed needs a relation that has a schema; give it one with AS");
    }
    if (input.getFields().stream()
        .anyMatch(field -> Fields.packerOf(String.valueOf(field.alias)) != null)) {
      throw PackedRow.misuse();
    }
    plan(input, List.of());
    JoinSide side = side(input);
    List<FieldSchema> fields = new ArrayList<>(dataSchema(input));
    fields.addAll(Fields.helpers(options.keying(), side.id()));
    try {
      if (options.keying().joins()) {
        JoinPartners.register(side);
      }
      return new Schema(new FieldSchema(relation, new Schema(fields), DataType.TUPLE));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Override
  public Tuple exec(Tuple row) throws IOException {
    rows = rows != null ? rows : new Rows(getInputSchema());
    return rows.keyed(row);
  }

  /** Gives the rows of one task their keys. */
  private final class Rows {
    private final List<Integer> data;
    private final List<Integer> positions;
    private final RowKeys keys;
    private long count;

    Rows(Schema input) throws IOException {
      data = dataFields(input);
      positions = Fields.indexesOf(Fields.POSITION, input);
      keys = new RowKeys(plan(input, JoinPartners.of(side(input))));
      Configuration job = UDFContext.getUDFContext().getJobConf();
      count = job == null ? 0 : job.getLong(MRJobConfig.TASK_PARTITION, 0) << ROW_BITS;
    }

    Tuple keyed(Tuple row) throws IOException {
      List<@Nullable Object> fields = new ArrayList<>();
      for (int index : data) {
        fields.add(row.get(index));
      }
      FieldValues values = column -> Slice.of(Objects.toString(fields.get(column), ""));
      keys.convert(values);
      String question = keys.questionOn(values);
      if (question != null) {
        throw new BadInputException(relation + ": " + question);
      }
      long position =
          positions.isEmpty()
              ? count++
              : row.get(positions.get(0)) instanceof Long known ? known : Long.MAX_VALUE;
      fields.add(keys.key());
      fields.add(keys.order(position));
      fields.add(position);
      return TupleFactory.getInstance().newTupleNoCopy(fields);
    }
  }
}
