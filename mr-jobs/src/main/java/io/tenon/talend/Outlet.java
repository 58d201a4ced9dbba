package io.tenon.talend;

/**
 * One of a component's outputs.
 *
 * @param name empty for the main one; else a connector such as REJECT, or a table of a tMap
 */
record Outlet(String component, String name) {
  static Outlet mainOf(Component component) {
    return new Outlet(component.name, "");
  }

  /** Names a parameter or a file after it. */
  String identifier() {
    return name.isEmpty() ? component : component + "_" + name.replaceAll("\\W", "_");
  }
}
