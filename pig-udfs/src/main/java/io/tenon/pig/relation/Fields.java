package io.tenon.pig.relation;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.tenon.format.Columns;
import io.tenon.spec.Column;
import io.tenon.spec.UsageException;
import java.io.IOException;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.UUID;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.pig.ResourceSchema;
import org.apache.pig.data.DataType;
import org.apache.pig.impl.logicalLayer.schema.Schema;
import org.apache.pig.impl.logicalLayer.schema.Schema.FieldSchema;
import org.jspecify.annotations.Nullable;

/** How columns become the fields of a relation. */
public final class Fields {
  /**
   * What a loader with keys adds after the columns. The storer leaves out fields with this prefix.
   */
  private static final String HELPER_PREFIX = "tenon_";

  public static final String KEY = "tenon_key";
  public static final String ORDER = "tenon_order";
  public static final String POSITION = "tenon_position";

  private static final String PACKED_PREFIX = "tenon_packed_";
  private static final String SIDE_PREFIX = "side_";
  private static final Pattern SIDE_ALIAS =
      Pattern.compile(SIDE_PREFIX + "(\\p{XDigit}{8})::" + ORDER + "$");

  private static final Set<String> KEYWORDS =
      Set.of(
          ("all and any arrange as asc assert bag bigdecimal biginteger boolean by bytearray cache"
               + " case chararray cogroup cross cube datetime define dense desc distinct double"
               + " else end false filter flatten float foreach full generate if import in inner"
               + " input int into invoke is join left limit load long map mapreduce matches native"
               + " not null onschema or order otherwise outer output parallel partition rank"
               + " register returns right rollup sample ship split stderr stdin stdout store stream"
               + " then through true tuple union using void when")
              .split(" ", -1));

  private Fields() {}

  public static ResourceSchema schema(Columns columns, FunctionOptions.Loader options, String id) {
    List<String> aliases = aliases(columns.names());
    List<FieldSchema> fields = new ArrayList<>();
    if (options.packed()) {
      fields.add(new FieldSchema(PACKED_PREFIX + id, DataType.BYTEARRAY));
    }
    for (int i = 0; i < columns.size() && !options.packed(); i++) {
      fields.add(new FieldSchema(aliases.get(i), pigType(columns.get(i), options)));
    }
    if (options.keying().keyed()) {
      fields.addAll(helpers(options.keying(), id));
    }
    return new ResourceSchema(new Schema(fields));
  }

  public static String idOf(String description) {
    return UUID.nameUUIDFromBytes(description.getBytes(UTF_8)).toString().substring(0, 8);
  }

  /**
   * The fields that follow the columns of a relation with keys. An alias is all that follows a
   * relation through a script. So one side of a join has its id as a qualifier, which Pig lets
   * scripts leave out.
   */
  public static List<FieldSchema> helpers(FunctionOptions.Keying keying, String id) {
    String qualifier = keying.joins() ? SIDE_PREFIX + id + "::" : "";
    return List.of(
        new FieldSchema(KEY, DataType.CHARARRAY),
        new FieldSchema(qualifier + ORDER, DataType.CHARARRAY),
        new FieldSchema(POSITION, DataType.LONG));
  }

  public static boolean isHelper(@Nullable String alias) {
    return unqualified(alias).startsWith(HELPER_PREFIX);
  }

  /** The id of the LOAD whose {@link PackedRow}s a field holds; null for any other field. */
  public static @Nullable String packerOf(String alias) {
    String name = unqualified(alias);
    return name.startsWith(PACKED_PREFIX) ? name.substring(PACKED_PREFIX.length()) : null;
  }

  /** The relation that a JOIN took a field from; empty if the alias does not say. */
  public static String relationOf(String alias) {
    String plain = SIDE_ALIAS.matcher(alias).replaceFirst(ORDER);
    return plain.substring(0, Math.max(plain.indexOf("::"), 0));
  }

  /** The id of the join side that a bag's rows are from; null if no alias has one. */
  public static @Nullable String sideOf(FieldSchema bag) throws IOException {
    return sideOf(
        rowsOf(bag).getFields().stream().map(field -> String.valueOf(field.alias)).toList());
  }

  public static @Nullable String sideOf(List<String> aliases) {
    return aliases.stream()
        .map(SIDE_ALIAS::matcher)
        .filter(Matcher::find)
        .map(alias -> alias.group(1))
        .findFirst()
        .orElse(null);
  }

  public static Schema rowsOf(FieldSchema bag) throws IOException {
    if (bag.schema == null || bag.schema.getField(0).schema == null) {
      throw new UsageException(
          "Tenon's macros need relations that have a schema; give each one with AS");
    }
    return bag.schema.getField(0).schema;
  }

  /**
   * The fields, with no qualifiers unless they tell two apart. FLATTEN always adds one. If that is
   * the result's own name, a later JOIN makes {@code r::r::id}, which Pig also finds as {@code
   * r::id}.
   */
  public static List<FieldSchema> withShortAliases(Schema rows) {
    List<FieldSchema> fields = new ArrayList<>();
    for (FieldSchema given : rows.getFields()) {
      FieldSchema field = new FieldSchema(given);
      String name = unqualified(field.alias);
      if (!name.isEmpty() && !name.equals(ORDER) && indexesOf(name, rows).size() == 1) {
        field.alias = name;
      }
      fields.add(field);
    }
    return fields;
  }

  /** The alias without its qualifiers; empty for a field that has no alias. */
  public static String unqualified(@Nullable String alias) {
    return alias == null ? "" : alias.substring(alias.lastIndexOf(':') + 1);
  }

  public static List<Integer> indexesOf(String name, Schema rows) {
    return IntStream.range(0, rows.size())
        .filter(i -> unqualified(rows.getFields().get(i).alias).equals(name))
        .boxed()
        .toList();
  }

  public static Column.Type columnType(byte pigType) {
    return pigType == DataType.BIGINTEGER
        ? Column.Type.DECIMAL
        : Stream.of(Column.Type.values())
            .filter(type -> pigType(type) == pigType)
            .findFirst()
            .orElse(Column.Type.UNTYPED);
  }

  static byte pigType(Column column, FunctionOptions.Loader options) {
    return options.typed() ? pigType(column.type()) : DataType.CHARARRAY;
  }

  private static byte pigType(Column.Type type) {
    return switch (type) {
      case UNTYPED, STRING, DYNAMIC -> DataType.CHARARRAY;
      case BYTE, SHORT, INT -> DataType.INTEGER;
      case LONG -> DataType.LONG;
      case FLOAT -> DataType.FLOAT;
      case DOUBLE -> DataType.DOUBLE;
      case DECIMAL -> DataType.BIGDECIMAL;
      case BOOLEAN -> DataType.BOOLEAN;
      case DATE -> DataType.DATETIME;
    };
  }

  /**
   * Makes legal and distinct aliases of names: {@code Unit_price} for {@code Unit price}, {@code
   * order_} for {@code order}, {@code c1} for {@code 1}.
   */
  public static List<String> aliases(List<String> names) {
    Set<String> taken = new HashSet<>();
    names.stream().filter(name -> legal(name).equals(name)).forEach(taken::add);
    Set<String> used = new HashSet<>();
    List<String> aliases = new ArrayList<>();
    for (String name : names) {
      String alias = legal(name);
      for (int n = 2; used.contains(alias) || (taken.contains(alias) && !alias.equals(name)); n++) {
        // A second column named tenon would else be tenon_2, which the storer leaves out.
        alias = legal(legal(name) + "_" + n);
      }
      used.add(alias);
      aliases.add(alias);
    }
    return aliases;
  }

  private static String legal(String name) {
    String alias =
        Normalizer.normalize(name.strip(), Normalizer.Form.NFD)
            .replaceAll("\\p{M}", "")
            .replaceAll("\\W+", "_");
    if (!alias.matches("[A-Za-z].*") || alias.startsWith(HELPER_PREFIX)) {
      return "c" + alias;
    }
    return KEYWORDS.contains(alias.toLowerCase(Locale.ROOT)) ? alias + "_" : alias;
  }
}
