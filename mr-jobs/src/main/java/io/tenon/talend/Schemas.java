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
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads a component's schemas. {@code all} are its metadata elements. */
record Schemas(Component component, List<XmlElement> all) {
  private static final Pattern IDENTIFIER = Pattern.compile("(?!(?i:null)$)" + JavaText.NAME);

  /**
   * Whether the component has an output that is named as its link is, like those of tMap and
   * tXMLMap.
   */
  boolean hasOutputTable(String label) {
    return !component.mapperData().isEmpty() && metadata("name", label).isPresent();
  }

  /** Gives the schema of the first of these connectors that has one. */
  List<SchemaColumn> ofConnector(String... connectors) {
    return require(
        Stream.of(connectors)
            .flatMap(connector -> metadata("connector", connector).stream())
            .findFirst(),
        connectors[0]);
  }

  List<SchemaColumn> ofTable(String table) {
    return require(metadata("name", table), table);
  }

  /** Gives the columns that the component sends along a link, or none if it declares none. */
  List<SchemaColumn> ofLink(Link link) {
    return metadata("name", link.outlet().name())
        .or(() -> metadata("connector", link.outlet().name()))
        .or(() -> metadata("name", link.schemaName()))
        .or(() -> metadata("connector", "FLOW"))
        .or(() -> metadata("connector", "MAIN"))
        .map(this::columns)
        .orElse(List.of());
  }

  private Optional<XmlElement> metadata(String attribute, String value) {
    return all.stream()
        .filter(metadata -> !value.isEmpty() && metadata.attribute(attribute).equals(value))
        .filter(metadata -> !metadata.children("column").isEmpty())
        .findFirst();
  }

  private List<SchemaColumn> require(Optional<XmlElement> metadata, String schemaName) {
    if (metadata.isEmpty()) {
      component.refuse("schema " + schemaName, "it has no columns");
    }
    return metadata.map(this::columns).orElse(List.of());
  }

  private List<SchemaColumn> columns(XmlElement metadata) {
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
