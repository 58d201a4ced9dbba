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
  private static final String LOOKUP_STYLE = "8";

  /** {@code connector} says which of the source's outputs it takes. */
  record Link(Component source, String connector, Component target, boolean isLookup) {
    boolean isReject() {
      return connector.equals("REJECT");
    }
  }

  private final Map<String, Component> components = new TreeMap<>();
  private final List<Link> rows = new ArrayList<>();
  private final List<Link> triggers = new ArrayList<>();

  /** Components that rows link have the same subjob, which is one of them. */
  private final Map<Component, Component> subjobs = new HashMap<>();

  JobGraph(XmlElement job, Variables context, Set<String> obstacles) {
    Set<String> inactive = new HashSet<>();
    for (XmlElement node : job.children("node")) {
      Component component = new Component(node, context, obstacles);
      if (!component.isOnOrAbsent("ACTIVATE")) {
        inactive.add(component.name);
      } else if (components.put(component.name, component) != null) {
        component.refuse("UNIQUE_NAME", "two components have this name");
      }
    }
    components.values().forEach(component -> subjobs.put(component, component));
    for (XmlElement connection : job.children("connection")) {
      if (!Component.hasSetting(connection, "ACTIVATE", "false")
          && !inactive.contains(connection.attribute("source"))
          && !inactive.contains(connection.attribute("target"))) {
        add(connection, obstacles);
      } else if (ORDERING.contains(connection.attribute("connectorName"))
          && components.containsKey(connection.attribute("target"))) {
        requireNonNull(components.get(connection.attribute("target")))
            .warn(
                "the link that would start its subjob is deactivated; Tenon runs it all the same,"
                    + " in no set order");
      }
    }
    for (Link trigger : triggers) {
      if (precedes(trigger.target(), trigger.source())) {
        trigger
            .source()
            .refuse(trigger.connector(), "the links between subjobs go round in a circle");
      }
    }
  }

  private void add(XmlElement connection, Set<String> obstacles) {
    Component source = components.get(connection.attribute("source"));
    Component target = components.get(connection.attribute("target"));
    String connector = connection.attribute("connectorName");
    if (source == null || target == null) {
      obstacles.add(
          "the link "
              + Messages.quote(connection.attribute("label"))
              + ": one of its ends is no component of the job");
    } else if (CONTROLLING.contains(connector)) {
      source.refuse(connector + " link to " + target.name, "job files run once each, in order");
    } else if (ORDERING.contains(connector)) {
      triggers.add(new Link(source, connector, target, false));
    } else {
      rows.add(
          new Link(
              source, connector, target, connection.attribute("lineStyle").equals(LOOKUP_STYLE)));
      Component kept = subjobOf(source);
      Component merged = subjobOf(target);
      subjobs.replaceAll((component, subjob) -> subjob == merged ? kept : subjob);
    }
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

  List<Link> linksInto(Component target, boolean lookups) {
    return rows.stream()
        .filter(link -> link.target() == target && link.isLookup() == lookups)
        .toList();
  }

  List<Link> linksFrom(Component source) {
    return rows.stream().filter(link -> link.source() == source).toList();
  }

  /** Whether triggers make the first one's subjob run before that of the second. */
  boolean precedes(Component first, Component second) {
    Set<Component> later = new HashSet<>();
    Deque<Component> open = new ArrayDeque<>(List.of(subjobOf(first)));
    while (!open.isEmpty()) {
      Component subjob = open.remove();
      for (Link trigger : triggers) {
        Component next = subjobOf(trigger.target());
        if (subjobOf(trigger.source()) == subjob && next != subjob && later.add(next)) {
          open.add(next);
        }
      }
    }
    return later.contains(subjobOf(second));
  }

  private Component subjobOf(Component component) {
    return requireNonNull(subjobs.get(component));
  }
}
