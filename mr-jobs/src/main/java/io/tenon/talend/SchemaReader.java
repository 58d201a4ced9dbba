package io.tenon.talend;

import io.tenon.key.codec.TalendDate;
import io.tenon.spec.Column;
import io.tenon.spec.TalendType;
import io.tenon.spec.UsageException;
import io.tenon.text.JavaLiteral;
import io.tenon.text.Messages;
import io.tenon.text.XmlElement;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/** Reads the columns of one of a component's schemas. */
record SchemaReader(Component component) {
  private static final Pattern IDENTIFIER = Pattern.compile("(?!(?i:null)$)" + JavaText.NAME);

  List<SchemaColumn> columns(XmlElement metadata) {
    List<SchemaColumn> columns = metadata.children("column").stream().map(this::column).toList();
    Set<String> seen = new HashSet<>();
    for (SchemaColumn column : columns) {
      if (!IDENTIFIER.matcher(column.name()).matches() || !seen.add(column.name())) {
        component.refuse(
            "schema",
            "the name " + Messages.quote(column.name()) + " is repeated, or none that Java allows");
      }
    }
    return columns;
  }

  private SchemaColumn column(XmlElement column) {
    String label = column.attribute("name");
    String typeName = column.attribute("type");
    TalendType type = TalendType.named(typeName);
    if (type == null) {
      component.refuse(
          "schema", Messages.quote(label) + " has the unknown type " + Messages.quote(typeName));
      type = TalendType.STRING;
    }
    return new SchemaColumn(
        label,
        type,
        type == TalendType.DATE ? pattern(label, column.attribute("pattern").strip()) : "",
        !column.attribute("nullable").equals("false"),
        !List.of("", "\"\"", "null").contains(column.attribute("defaultValue").strip()),
        type == TalendType.BIG_DECIMAL && column.attribute("precision").matches("\\d+"));
  }

  private String pattern(String column, String source) {
    String pattern = source.isEmpty() ? "" : JavaLiteral.valueOf(source);
    try {
      if (pattern == null || pattern.matches("(?s).*[()\\r\\n].*")) {
        throw new UsageException(
            "its pattern "
                + Messages.quote(source)
                + " is not plain text on one line, without parentheses");
      }
      TalendDate.pinCentury(Column.TALEND_PATTERN + pattern);
      return TalendDate.withoutPrefix(TalendType.DATE.column(column, pattern).pattern());
    } catch (UsageException e) {
      component.refuse("schema", Messages.quote(column) + ": " + e.getMessage());
      return "";
    }
  }
}
