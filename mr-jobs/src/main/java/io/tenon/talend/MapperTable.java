package io.tenon.talend;

import io.tenon.text.XmlElement;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** One of a tMap's tables: an input, an output, or that of its variables. */
record MapperTable(XmlElement xml) {
  static List<MapperTable> all(Component map, String element) {
    return map.mapperData().stream()
        .flatMap(data -> data.children(element).stream())
        .map(MapperTable::new)
        .toList();
  }

  String name() {
    return xml.attribute("name");
  }

  /** Studio leaves out an attribute that is false. */
  boolean isOn(String attribute) {
    return xml.attribute(attribute).equals("true");
  }

  boolean isInner() {
    return isOn("innerJoin");
  }

  /** Whether it asks for the rows that the filters of the ordinary outputs turn down. */
  boolean catchesFiltered() {
    return isOn("reject");
  }

  /** Whether it asks for the rows that an inner lookup leaves unmatched. */
  boolean catchesUnmatched() {
    return isOn("rejectInnerJoin");
  }

  boolean catchesErrors() {
    return isOn("isErrorRejectTable");
  }

  boolean isOrdinaryOutput() {
    return !catchesFiltered() && !catchesUnmatched() && !catchesErrors();
  }

  /** Names the output to whose link it adds its rows; empty for none. */
  String joinedTo() {
    return xml.attribute("isJoinTableOf");
  }

  boolean hasColumns() {
    return !xml.children("mapperTableEntries").isEmpty();
  }

  /** It is empty if the table has no filter, or has it switched off. */
  String filter() {
    return isOn("activateExpressionFilter") ? xml.attribute("expressionFilter").strip() : "";
  }

  /** Maps the name of each column that has an expression to that, in their order. */
  Map<String, String> expressions() {
    Map<String, String> expressions = new LinkedHashMap<>();
    for (XmlElement entry : xml.children("mapperTableEntries")) {
      if (!entry.attribute("expression").isBlank()) {
        expressions.put(entry.attribute("name"), entry.attribute("expression"));
      }
    }
    return expressions;
  }

  /** Names one of its settings or columns in an obstacle. */
  String setting(String part) {
    return name() + "." + part;
  }
}
