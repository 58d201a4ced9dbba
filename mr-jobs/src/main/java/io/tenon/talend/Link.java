package io.tenon.talend;

import io.tenon.text.XmlElement;
import java.util.Set;

/**
 * A link that carries rows.
 *
 * @param outlet the output of the source that it takes
 * @param schemaName names the source's schema for it; may be empty
 * @param label the name by which the target's expressions know the rows
 * @param mergeOrder its place among the inputs of a tUnite; 0 if it has none
 */
record Link(
    Component source,
    Outlet outlet,
    String schemaName,
    Component target,
    String label,
    boolean isLookup,
    int mergeOrder) {
  private static final Set<String> MAIN_CONNECTORS = Set.of("FLOW", "MAIN", "FILTER", "PIGCOMBINE");
  private static final String LOOKUP_STYLE = "8";

  /** {@code first} leaves the source, and {@code last} reaches the target. They may be one. */
  static Link of(Component source, XmlElement first, XmlElement last, Component target) {
    String connector = first.attribute("connectorName");
    String label = first.attribute("label");
    String output =
        source.kind == ComponentKind.MAP || source.schemas().hasOutputTable(label)
            ? label
            : MAIN_CONNECTORS.contains(connector) ? "" : connector;
    String order = last.attribute("mergeOrder");
    return new Link(
        source,
        new Outlet(source.name, output),
        first.attribute("metaname"),
        target,
        last.attribute("label"),
        target.kind.hasLookups() && last.attribute("lineStyle").equals(LOOKUP_STYLE),
        order.matches("\\d{1,9}") ? Integer.parseInt(order) : 0);
  }

  boolean isReject() {
    return source.kind != ComponentKind.MAP && outlet.name().equals("REJECT");
  }
}
