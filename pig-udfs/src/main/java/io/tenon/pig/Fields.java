package io.tenon.pig;

import io.tenon.format.Columns;
import io.tenon.spec.Column;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.apache.pig.ResourceSchema;
import org.apache.pig.data.DataType;

/** How columns become the fields of a relation. */
final class Fields {
  /**
   * What a loader with keys adds after the columns. The storer leaves out fields with this prefix.
   */
  static final String HELPER_PREFIX = "tenon_";

  static final String KEY = "tenon_key";
  static final String ORDER = "tenon_order";
  static final String POSITION = "tenon_position";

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

  /** With keys, every column stays text, so that values leave as they came. */
  static ResourceSchema schema(Columns columns, boolean keyed) {
    List<String> aliases = aliases(columns.names());
    List<ResourceSchema.ResourceFieldSchema> fields = new ArrayList<>();
    for (int i = 0; i < columns.size(); i++) {
      fields.add(
          field(aliases.get(i), keyed ? DataType.CHARARRAY : pigType(columns.get(i).type())));
    }
    if (keyed) {
      fields.addAll(
          List.of(
              field(KEY, DataType.CHARARRAY),
              field(ORDER, DataType.CHARARRAY),
              field(POSITION, DataType.LONG)));
    }
    return new ResourceSchema()
        .setFields(fields.toArray(new ResourceSchema.ResourceFieldSchema[0]));
  }

  private static ResourceSchema.ResourceFieldSchema field(String alias, byte type) {
    return new ResourceSchema.ResourceFieldSchema().setName(alias).setType(type);
  }

  private static byte pigType(Column.Type type) {
    return switch (type) {
      case UNTYPED, STRING, DYNAMIC -> DataType.CHARARRAY;
      case INT -> DataType.INTEGER;
      case LONG -> DataType.LONG;
      case FLOAT -> DataType.FLOAT;
      case DOUBLE -> DataType.DOUBLE;
      case DECIMAL -> DataType.BIGDECIMAL;
      case BOOLEAN -> DataType.BOOLEAN;
      case DATE -> DataType.DATETIME;
    };
  }

  /**
   * Legal and distinct: {@code Unit_price} for {@code Unit price}, {@code order_} for {@code
   * order}, {@code c1} for {@code 1}.
   */
  static List<String> aliases(List<String> names) {
    Set<String> taken = new HashSet<>();
    names.stream().filter(name -> legal(name).equals(name)).forEach(taken::add);
    Set<String> used = new HashSet<>();
    List<String> aliases = new ArrayList<>();
    for (String name : names) {
      String alias = legal(name);
      for (int n = 2; used.contains(alias) || (taken.contains(alias) && !alias.equals(name)); n++) {
        alias = legal(name) + "_" + n;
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
