package io.tenon.talend;

import static java.util.Objects.requireNonNull;

import io.tenon.text.Messages;
import io.tenon.text.XmlElement;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** The active components of a job, and the links between them. */
final class JobGraph {
  private static final Set<String> ORDERING = Set.of("SUBJOB_OK", "COMPONENT_OK");
  private static final Set<String> CONTROLLING =
      Set.of("SUBJOB_ERROR", "COMPONENT_ERROR", "RUN_IF", "ITERATE", "PARALLELIZE", "SYNCHRONIZE");

  private record Trigger(Component source, String connector, Component target) {}

  private final Obstacles obstacles;
  private final Map<String, Component> components = new TreeMap<>();
  private final Map<String, Component> switchedOff = new HashMap<>();
  private final List<XmlElement> connections;
  private final List<Link> rows = new ArrayList<>();
  private final List<Trigger> triggers = new ArrayList<>();

  /** Components that rows link have the same subjob, which is one of them. */
  private final Map<Component, Component> subjobs = new HashMap<>();

  JobGraph(XmlElement job, Variables context, Obstacles obstacles) {
    this.obstacles = obstacles;
    connections = job.children("connection");
    for (XmlElement node : job.children("node")) {
      Component component = new Component(node, context, obstacles);
      if (!component.isOnOrAbsent("ACTIVATE")) {
        switchedOff.put(component.name, component);
      } else if (components.put(component.name, component) != null) {
        obstacles.refuseJob(component.name + ", UNIQUE_NAME: two components have this name");
      }
    }
    components.values().forEach(component -> subjobs.put(component, component));
    connections.forEach(this::add);
    for (Trigger trigger : triggers) {
      if (precedes(trigger.target(), trigger.source())) {
        obstacles.refuseJob(
            "%s, %s: the links between subjobs go round in a circle"
                .formatted(trigger.source().name, trigger.connector()));
      }
    }
  }

  private static boolean isActive(XmlElement connection) {
    return !Component.hasSetting(connection, "ACTIVATE", "false");
  }

  private static boolean carriesRows(XmlElement connection) {
    String connector = connection.attribute("connectorName");
    return !ORDERING.contains(connector) && !CONTROLLING.contains(connector);
  }

  private void add(XmlElement connection) {
    String from = connection.attribute("source");
    String connector = connection.attribute("connectorName");
    Component source = components.get(from);
    Component target = components.get(connection.attribute("target"));
    if (switchedOff.containsKey(connection.attribute("target"))) {
      return;
    }
    if (!isActive(connection) || switchedOff.containsKey(from)) {
      if (target != null && ORDERING.contains(connector)) {
        target.warn(
            "the link that would start its subjob is deactivated; Tenon runs it all the same, in"
                + " no set order");
      } else if (target != null && isActive(connection) && carriesRows(connection)) {
        bridge(connection, target);
      }
    } else if (source == null || target == null) {
      obstacles.refuseJob(
          "the link "
              + Messages.quote(connection.attribute("label"))
              + ": one of its ends is no component of the job");
    } else if (carriesRows(connection)) {
      addRows(Link.of(source, connection, connection, target));
    } else {
      triggers.add(new Trigger(source, connector, target));
      if (CONTROLLING.contains(connector)) {
        source.omit(
            connector + " link to " + target.name,
            connector.endsWith("_ERROR")
                ? "Tenon cannot make a step run only after an error"
                : "Tenon runs each step once and in order, with no loop or condition");
      }
    }
  }

  /** Studio marks a switched-off component as DUMMY if it passes its rows through. */
  private void bridge(XmlElement last, Component target) {
    XmlElement first = last;
    Set<Component> passed = new HashSet<>();
    for (Component off = switchedOff.get(first.attribute("source"));
        off != null;
        off = switchedOff.get(first.attribute("source"))) {
      String name = off.name;
      List<XmlElement> inputs =
          connections.stream()
              .filter(link -> link.attribute("target").equals(name))
              .filter(link -> isActive(link) && carriesRows(link))
              .toList();
      if (!off.isOn("DUMMY")
          || inputs.size() != 1
          || first.attribute("connectorName").equals("REJECT")
          || !passed.add(off)) {
        target.refuse(
            "links", "its input comes from " + name + ", which is switched off and passes no rows");
        return;
      }
      target.remark(name + " is switched off, and passes its rows through");
      first = inputs.get(0);
    }
    Component source = components.get(first.attribute("source"));
    if (source != null) {
      addRows(Link.of(source, first, last, target));
    }
  }

  private void addRows(Link link) {
    rows.add(link);
    Component kept = subjobOf(link.source());
    Component merged = subjobOf(link.target());
    subjobs.replaceAll((component, subjob) -> subjob == merged ? kept : subjob);
  }

  /** Sorts them by name, but puts each after those of the subjobs that run before its own. */
  List<Component> components() {
    Map<Component, Long> earlier = new HashMap<>();
    Set<Component> all = Set.copyOf(subjobs.values());
    all.forEach(
        subjob ->
            earlier.put(subjob, all.stream().filter(other -> precedes(other, subjob)).count()));
    return components.values().stream()
        .sorted(Comparator.comparing(component -> requireNonNull(earlier.get(subjobOf(component)))))
        .toList();
  }

  List<Link> linksInto(Component target) {
    return rows.stream().filter(link -> link.target() == target).toList();
  }

  List<Link> linksInto(Component target, boolean lookups) {
    return linksInto(target).stream().filter(link -> link.isLookup() == lookups).toList();
  }

  List<Link> linksFrom(Component source) {
    return rows.stream().filter(link -> link.source() == source).toList();
  }

  /** Refuses a component that has other links than its kind allows. */
  void checkLinks(Component component) {
    ComponentKind kind = component.kind;
    int main = linksInto(component, false).size();
    int lookups = linksInto(component, true).size();
    int mainNeeded = kind.takesNoRows() ? 0 : kind == ComponentKind.UNITE ? Math.max(main, 1) : 1;
    int lookupsNeeded = kind == ComponentKind.JOIN ? 1 : lookups;
    if (main != mainNeeded || lookups != lookupsNeeded) {
      component.refuse(
          "links",
          "it has %d main and %d lookup inputs, not %d and %d"
              .formatted(main, lookups, mainNeeded, lookupsNeeded));
    }
    boolean hasRejects =
        kind.rejectsBadRows() || kind == ComponentKind.JOIN || kind == ComponentKind.FILTER_ROW;
    for (Link link : linksFrom(component)) {
      String output = link.outlet().name();
      boolean exists =
          kind == ComponentKind.MAP
              ? !output.isEmpty()
              : link.isReject() ? hasRejects : output.isEmpty();
      if (!exists || kind == ComponentKind.FILE_SCALE_JOIN) {
        component.refuse(
            (output + " link to " + link.target().name).strip(), "it has no such output");
      }
    }
  }

  /** Whether triggers make the first one's subjob run before that of the second. */
  boolean precedes(Component first, Component second) {
    Set<Component> later = new HashSet<>();
    Deque<Component> open = new ArrayDeque<>(List.of(subjobOf(first)));
    while (!open.isEmpty()) {
      Component subjob = open.remove();
      for (Trigger trigger : triggers) {
        Component next = subjobOf(trigger.target());
        if (subjobOf(trigger.source()) == subjob && next != subjob && later.add(next)) {
          open.add(next);
        }
      }
    }
    return later.contains(subjobOf(second));
  }

  boolean areInOneSubjob(Component one, Component other) {
    return subjobOf(one) == subjobOf(other);
  }

  boolean hasSortOrJoin() {
    Set<ComponentKind> kinds =
        Set.of(
            ComponentKind.SORT,
            ComponentKind.JOIN,
            ComponentKind.PIG_JOIN,
            ComponentKind.FILE_SCALE_JOIN);
    return rows.stream().anyMatch(Link::isLookup)
        || components.values().stream().anyMatch(component -> kinds.contains(component.kind));
  }

  private Component subjobOf(Component component) {
    return requireNonNull(subjobs.get(component));
  }
}
