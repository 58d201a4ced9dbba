package io.tenon.pig.store;

import static java.util.Objects.requireNonNullElse;

import io.tenon.columns.ColumnChooser;
import io.tenon.format.Columns;
import io.tenon.format.OutputDialect;
import io.tenon.key.KeyResolver;
import io.tenon.pig.relation.FieldOrigin;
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
import java.util.Optional;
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
 * @param fields one for each plain field and each packed column
 * @param nulls the spellings that {@code --out-null} replaces
 * @param named false if the columns come from files that turned out to have no header
 */
public record TupleLayout(
    @Nullable List<ColumnSource> columns,
    List<Integer> packedCounts,
    List<Field> fields,
    OutputDialect dialect,
    List<String> nulls,
    boolean named)
    implements Serializable {
  static final int NONE = -1;

  /**
   * The value is that of {@code field}, or of {@code otherwise} if the side that has {@code
   * presence} is missing.
   */
  record ColumnSource(String name, int field, int presence, int otherwise)
      implements Serializable {}

  /** A field, or a column in a packed one. {@code origin} is null if no loader knows of it. */
  record Field(byte pigType, boolean isPacked, @Nullable FieldOrigin origin)
      implements Serializable {}

  /** For a relation that has no schema. */
  public static TupleLayout unknown(FunctionOptions.Storer options) {
    OutputDialect dialect = OutputDialect.of(options.writing(), null, false);
    return new TupleLayout(null, List.of(), List.of(), dialect, List.of(), false);
  }

  public static TupleLayout of(ResourceSchema schema, FunctionOptions.Storer options)
      throws IOException {
    List<String> qualified = new ArrayList<>();
    List<String> aliases = new ArrayList<>();
    List<Integer> data = new ArrayList<>();
    List<Integer> packedCounts = new ArrayList<>();
    List<Field> fields = new ArrayList<>();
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
      if (packer == null) {
        fields.add(new Field(field.getType(), false, null));
      } else {
        ScriptMemory.originsOf(own, packer)
            .forEach(
                origin -> fields.add(new Field(DataType.CHARARRAY, true, origin.orElse(null))));
      }
      for (String name : own) {
        if (!Fields.isHelper(name)) {
          data.add(aliases.size());
        }
        qualified.add(qualifiers + name);
        aliases.add(name);
      }
    }
    List<String> names = names(qualified, data);
    addOrigins(fields, qualified, data);
    List<ColumnSource> columns =
        options.joinKeys().isEmpty()
            ? plain(data, aliases, names)
            : joined(data, qualified, names, options);
    boolean keyed = data.size() < aliases.size();
    boolean oneSided =
        options.joinKeys().isEmpty() && Collections.frequency(aliases, Fields.ORDER) == 1;
    return new TupleLayout(
        columns,
        packedCounts,
        fields,
        keyed
            ? ScriptMemory.dialect(options.writing(), oneSided ? Fields.sideOf(qualified) : null)
            : OutputDialect.of(options.writing(), null, false),
        options.writing().nullText() == null ? List.of() : ScriptMemory.nulls(),
        !columns.stream().map(ColumnSource::name).allMatch(ScriptMemory::isOnlyAPosition));
  }

  /** The fields of one side of a join, or of any other relation, which are looked up together. */
  private record Relation(List<Integer> fields, List<String> aliases, @Nullable String loadId) {}

  private static List<Relation> relations(List<String> qualified, List<Integer> data) {
    List<Relation> relations = new ArrayList<>();
    Map<String, List<Integer>> byName =
        data.stream()
            .collect(Collectors.groupingBy(field -> Fields.relationOf(qualified.get(field))));
    byName.forEach(
        (name, fields) -> {
          List<String> withHelpers =
              qualified.stream().filter(alias -> Fields.relationOf(alias).equals(name)).toList();
          List<String> aliases =
              fields.stream().map(qualified::get).map(Fields::unqualified).toList();
          relations.add(new Relation(fields, aliases, Fields.sideOf(withHelpers)));
        });
    return relations;
  }

  /** The header name of each field. */
  private static List<String> names(List<String> qualified, List<Integer> data) throws IOException {
    List<String> names = new ArrayList<>(qualified.stream().map(Fields::unqualified).toList());
    for (Relation relation : relations(qualified, data)) {
      List<String> own = ScriptMemory.namesOf(relation.aliases(), relation.loadId());
      for (int i = 0; i < own.size(); i++) {
        names.set(relation.fields().get(i), own.get(i));
      }
    }
    return names;
  }

  /** Gives the plain fields their origins. Packed columns have theirs already. */
  private static void addOrigins(List<Field> fields, List<String> qualified, List<Integer> data)
      throws IOException {
    for (Relation relation : relations(qualified, data)) {
      List<Optional<FieldOrigin>> own =
          ScriptMemory.originsOf(relation.aliases(), relation.loadId());
      for (int i = 0; i < own.size(); i++) {
        int place = relation.fields().get(i);
        Field field = fields.get(place);
        if (!field.isPacked()) {
          fields.set(place, new Field(field.pigType(), false, own.get(i).orElse(null)));
        }
      }
    }
  }

  /** A name that has come before gains {@code _right}, as it does in a join. */
  private static List<ColumnSource> plain(
      List<Integer> data, List<String> aliases, List<String> names) {
    Set<String> taken = new HashSet<>();
    List<ColumnSource> columns = new ArrayList<>();
    for (int field : data) {
      boolean repeated = aliases.indexOf(aliases.get(field)) < field;
      String name = names.get(field);
      while (!taken.add(name) && repeated) {
        name += "_right";
      }
      columns.add(new ColumnSource(name, field, NONE, NONE));
    }
    return columns;
  }

  private static List<ColumnSource> joined(
      List<Integer> data,
      List<String> qualified,
      List<String> names,
      FunctionOptions.Storer options) {
    // A file's column can have this name in its header, but never as its alias.
    int leftPosition =
        qualified.stream().map(Fields::unqualified).toList().indexOf(Fields.POSITION);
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
    List<ColumnSource> columns = new ArrayList<>();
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
        columns.add(new ColumnSource(choice.name(), rightField, NONE, NONE));
      } else {
        int presence = rightField == NONE ? NONE : leftPosition;
        columns.add(
            new ColumnSource(choice.name(), left.get(choice.leftColumn()), presence, rightField));
      }
    }
    return columns;
  }

  private static KeyResolver side(String name, List<Integer> fields, List<String> names) {
    Columns columns = Columns.of(fields.stream().map(names::get).toList(), true);
    return KeyResolver.unseen(name, columns);
  }
}
