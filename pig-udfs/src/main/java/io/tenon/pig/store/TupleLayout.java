package io.tenon.pig.store;

import static java.util.Objects.requireNonNullElse;

import io.tenon.columns.ColumnChooser;
import io.tenon.format.Columns;
import io.tenon.format.OutputDialect;
import io.tenon.key.KeyResolver;
import io.tenon.pig.relation.Fields;
import io.tenon.pig.relation.FunctionOptions;
import io.tenon.pig.script.ScriptMemory;
import io.tenon.spec.UsageException;
import io.tenon.text.Messages;
import java.io.IOException;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.apache.pig.ResourceSchema;
import org.apache.pig.data.DataType;
import org.jspecify.annotations.Nullable;

/**
 * Which fields of a relation are stored, under what names and in what dialect.
 *
 * @param columns null if the relation has no schema
 * @param packedCounts for each field, how many columns are {@link PackedRow packed} in it, or
 *     {@link #NONE}. The columns are numbered as if each were a field
 * @param nulls the spellings that {@code --out-null} replaces
 * @param named false if the columns come from files that turned out to have no header
 */
public record TupleLayout(
    @Nullable List<StoredColumn> columns,
    List<Integer> packedCounts,
    OutputDialect dialect,
    List<String> nulls,
    boolean named)
    implements Serializable {
  static final int NONE = -1;

  /**
   * The value is that of {@code field}, or of {@code otherwise} if the side that has {@code
   * presence} is missing.
   */
  record StoredColumn(String name, int field, int presence, int otherwise)
      implements Serializable {}

  public static TupleLayout of(ResourceSchema schema, FunctionOptions.Storer options)
      throws IOException {
    List<String> qualified = new ArrayList<>();
    List<String> aliases = new ArrayList<>();
    List<Integer> data = new ArrayList<>();
    List<Integer> packedCounts = new ArrayList<>();
    for (ResourceSchema.ResourceFieldSchema field : schema.getFields()) {
      String alias = requireNonNullElse(field.getName(), "" + (aliases.size() + 1));
      if (DataType.isComplex(field.getType())) {
        throw new UsageException(
            "DelimitedStorer cannot store %s, a bag, tuple or map; FLATTEN it or turn it into text"
                .formatted(Messages.quote(alias)));
      }
      String packer = Fields.packerOf(alias);
      String qualifiers = alias.substring(0, alias.length() - Fields.unqualified(alias).length());
      List<String> own =
          packer == null ? List.of(Fields.unqualified(alias)) : ScriptMemory.packedAliases(packer);
      packedCounts.add(packer == null ? NONE : own.size());
      for (String name : own) {
        if (!Fields.isHelper(name)) {
          data.add(aliases.size());
        }
        qualified.add(qualifiers + name);
        aliases.add(name);
      }
    }
    List<String> names = names(qualified, data);
    List<StoredColumn> columns =
        options.joinKeys().isEmpty()
            ? plain(data, aliases, names)
            : joined(data, qualified, names, options);
    boolean keyed = data.size() < aliases.size();
    boolean oneSided =
        options.joinKeys().isEmpty() && Collections.frequency(aliases, Fields.ORDER) == 1;
    return new TupleLayout(
        columns,
        packedCounts,
        keyed
            ? ScriptMemory.dialect(options.writing(), oneSided ? Fields.sideOf(qualified) : null)
            : OutputDialect.of(options.writing(), null, false),
        options.writing().nullText() == null ? List.of() : ScriptMemory.nulls(),
        !columns.stream().map(StoredColumn::name).allMatch(ScriptMemory::isOnlyAPosition));
  }

  /** The header name of each field. Those of one side of a join are looked up together. */
  private static List<String> names(List<String> qualified, List<Integer> data) throws IOException {
    List<String> names = new ArrayList<>(qualified.stream().map(Fields::unqualified).toList());
    Map<String, List<Integer>> byRelation =
        data.stream()
            .collect(Collectors.groupingBy(field -> Fields.relationOf(qualified.get(field))));
    for (Map.Entry<String, List<Integer>> side : byRelation.entrySet()) {
      List<Integer> fields = side.getValue();
      List<String> aliases =
          qualified.stream()
              .filter(alias -> Fields.relationOf(alias).equals(side.getKey()))
              .toList();
      List<String> own =
          ScriptMemory.namesOf(fields.stream().map(names::get).toList(), Fields.sideOf(aliases));
      for (int i = 0; i < fields.size(); i++) {
        names.set(fields.get(i), own.get(i));
      }
    }
    return names;
  }

  /** A name that has come before gains {@code _right}, as it does in a join. */
  private static List<StoredColumn> plain(
      List<Integer> data, List<String> aliases, List<String> names) {
    Set<String> taken = new HashSet<>();
    List<StoredColumn> columns = new ArrayList<>();
    for (int field : data) {
      boolean repeated = aliases.indexOf(aliases.get(field)) < field;
      String name = names.get(field);
      while (!taken.add(name) && repeated) {
        name += "_right";
      }
      columns.add(new StoredColumn(name, field, NONE, NONE));
    }
    return columns;
  }

  private static List<StoredColumn> joined(
      List<Integer> data,
      List<String> qualified,
      List<String> names,
      FunctionOptions.Storer options) {
    int leftPosition = names.indexOf(Fields.POSITION);
    if (leftPosition < 0) {
      throw new UsageException(
          "DelimitedStorer takes --on only for a join of relations that were loaded with --on");
    }
    String leftRelation = Fields.relationOf(qualified.get(leftPosition));
    Predicate<Integer> isLeft =
        field ->
            field < leftPosition
                || !options.mode().pairsRows()
                || (!leftRelation.isEmpty()
                    && Fields.relationOf(qualified.get(field)).equals(leftRelation));
    List<Integer> left = data.stream().filter(isLeft).toList();
    List<Integer> right = data.stream().filter(isLeft.negate()).toList();
    List<StoredColumn> columns = new ArrayList<>();
    for (ColumnChooser.Choice choice :
        ColumnChooser.choose(
            side("the left side", left, names),
            side("the right side", right, names),
            options.joinKeys(),
            options.mode(),
            options.select())) {
      int rightField =
          choice.rightColumn() == ColumnChooser.NONE ? NONE : right.get(choice.rightColumn());
      if (choice.leftColumn() == ColumnChooser.NONE) {
        columns.add(new StoredColumn(choice.name(), rightField, NONE, NONE));
      } else {
        int presence = rightField == NONE ? NONE : leftPosition;
        columns.add(
            new StoredColumn(choice.name(), left.get(choice.leftColumn()), presence, rightField));
      }
    }
    return columns;
  }

  private static KeyResolver side(String name, List<Integer> fields, List<String> names) {
    Columns columns = Columns.of(fields.stream().map(names::get).toList(), true);
    return KeyResolver.unseen(name, columns);
  }
}
