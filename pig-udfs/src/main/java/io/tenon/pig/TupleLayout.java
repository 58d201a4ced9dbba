package io.tenon.pig;

import static java.util.Objects.requireNonNullElse;

import io.tenon.columns.ColumnChooser;
import io.tenon.format.Columns;
import io.tenon.format.OutputDialect;
import io.tenon.key.KeyResolver;
import io.tenon.spec.UsageException;
import io.tenon.text.Messages;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.apache.pig.ResourceSchema;
import org.apache.pig.data.DataType;
import org.jspecify.annotations.Nullable;

/**
 * Which fields of a relation are stored, under what names and in what dialect.
 *
 * @param columns null if the relation has no schema
 * @param named false if the columns come from files that turned out to have no header
 */
record TupleLayout(@Nullable List<StoredColumn> columns, OutputDialect dialect, boolean named)
    implements Serializable {
  static final int NONE = -1;

  /**
   * The value is that of {@code field}, or of {@code otherwise} if the side that has {@code
   * presence} is missing.
   */
  record StoredColumn(String name, int field, int presence, int otherwise)
      implements Serializable {}

  static TupleLayout of(ResourceSchema schema, FunctionOptions.Storer options) {
    List<String> aliases = new ArrayList<>();
    for (ResourceSchema.ResourceFieldSchema field : schema.getFields()) {
      String alias = requireNonNullElse(field.getName(), "" + (aliases.size() + 1));
      if (DataType.isComplex(field.getType())) {
        throw new UsageException(
            "DelimitedStorer cannot store "
                + Messages.quote(alias)
                + ", a bag, tuple or map; FLATTEN it or turn it into text");
      }
      aliases.add(Fields.unqualified(alias));
    }
    List<Integer> data =
        IntStream.range(0, aliases.size())
            .filter(i -> !aliases.get(i).startsWith(Fields.HELPER_PREFIX))
            .boxed()
            .toList();
    List<StoredColumn> columns =
        options.joinKeys().isEmpty() ? plain(data, aliases) : joined(data, aliases, options);
    boolean keyed = data.size() < aliases.size();
    return new TupleLayout(
        columns,
        OutputDialect.of(
            options.writing(),
            keyed ? ScriptMemory.delimiter() : null,
            keyed && ScriptMemory.isUnquoted()),
        !columns.stream().map(StoredColumn::name).allMatch(ScriptMemory::isOnlyAPosition));
  }

  /** A name that has come before gains {@code _right}, as it does in a join. */
  private static List<StoredColumn> plain(List<Integer> data, List<String> aliases) {
    Set<String> taken = new HashSet<>();
    List<StoredColumn> columns = new ArrayList<>();
    for (int field : data) {
      boolean repeated = aliases.indexOf(aliases.get(field)) < field;
      String name = ScriptMemory.nameOf(aliases.get(field));
      while (!taken.add(name) && repeated) {
        name += "_right";
      }
      columns.add(new StoredColumn(name, field, NONE, NONE));
    }
    return columns;
  }

  private static List<StoredColumn> joined(
      List<Integer> data, List<String> aliases, FunctionOptions.Storer options) {
    int leftPosition = aliases.indexOf(Fields.POSITION);
    if (leftPosition < 0) {
      throw new UsageException(
          "DelimitedStorer takes --on only for a join of relations that were loaded with --on");
    }
    List<Integer> left = data.stream().filter(field -> field < leftPosition).toList();
    List<Integer> right = data.stream().filter(field -> field > leftPosition).toList();
    List<StoredColumn> columns = new ArrayList<>();
    for (ColumnChooser.Choice choice :
        ColumnChooser.choose(
            side("the left side", left, aliases),
            side("the right side", right, aliases),
            options.joinKeys(),
            options.mode(),
            options.select())) {
      int rightField =
          choice.rightColumn() == ColumnChooser.NONE ? NONE : right.get(choice.rightColumn());
      columns.add(
          choice.leftColumn() == ColumnChooser.NONE
              ? new StoredColumn(choice.name(), rightField, NONE, NONE)
              : new StoredColumn(
                  choice.name(),
                  left.get(choice.leftColumn()),
                  rightField == NONE ? NONE : leftPosition,
                  rightField));
    }
    return columns;
  }

  private static KeyResolver side(String name, List<Integer> fields, List<String> aliases) {
    Columns columns =
        Columns.of(
            fields.stream().map(field -> ScriptMemory.nameOf(aliases.get(field))).toList(), true);
    return KeyResolver.unseen(name, columns);
  }
}
