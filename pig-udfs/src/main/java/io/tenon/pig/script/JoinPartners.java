package io.tenon.pig.script;

import static java.util.Objects.requireNonNull;

import io.tenon.pig.relation.Fields;
import io.tenon.pig.relation.JoinSide;
import io.tenon.spec.UsageException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Properties;
import java.util.TreeSet;
import org.apache.pig.impl.util.ObjectSerializer;
import org.apache.pig.impl.util.UDFContext;
import org.jspecify.annotations.Nullable;

/** Remembers which relations a script joins, so that both sides encode their keys alike. */
public final class JoinPartners {
  private static final String SIDE = "side ";
  private static final String PARTNERS = "partners of ";

  private JoinPartners() {}

  private static Properties memory() {
    return UDFContext.getUDFContext().getUDFProperties(JoinPartners.class);
  }

  public static void register(JoinSide side) throws IOException {
    memory().setProperty(SIDE + side.id(), ObjectSerializer.serialize(side));
  }

  public static JoinSide get(String id) throws IOException {
    return (JoinSide) ObjectSerializer.deserialize(requireNonNull(memory().getProperty(SIDE + id)));
  }

  private static List<String> ids() {
    return memory().stringPropertyNames().stream()
        .filter(name -> name.startsWith(SIDE))
        .map(name -> name.substring(SIDE.length()))
        .toList();
  }

  /**
   * Records that two sides are joined, and throws if their keys could never be equal. An id is null
   * if the script has projected it away.
   */
  static void join(@Nullable String left, @Nullable String right) throws IOException {
    if (left == null || right == null) {
      if (ids().size() != 2) {
        throw new UsageException(
            "a join macro needs relations with keys, and their field "
                + Fields.ORDER
                + "; load them with --on, or pass them through tenon_keyed");
      }
      join(ids().get(0), ids().get(1));
      return;
    }
    for (List<String> pair : List.of(List.of(left, right), List.of(right, left))) {
      memory().merge(PARTNERS + pair.get(0), pair.get(1), (known, other) -> known + " " + other);
      JoinSide side = get(pair.get(0));
      side.typesWith(of(side));
    }
  }

  /**
   * The sides that this one is joined to, once the script is parsed. A JOIN that is written without
   * a macro says nothing, but if the script has just two sides, they are meant for each other.
   */
  public static List<JoinSide> of(JoinSide side) throws IOException {
    if (!side.keying().joins()) {
      return List.of();
    }
    String joined = memory().getProperty(PARTNERS + side.id());
    if (joined == null && ids().size() != 2) {
      return List.of();
    }
    List<String> ids = joined != null ? List.of(joined.split(" ", -1)) : ids();
    List<JoinSide> partners = new ArrayList<>();
    for (String id : new TreeSet<>(ids)) {
      JoinSide other = get(id);
      if (joined != null || other.keying().side() != side.keying().side()) {
        partners.add(other);
      }
    }
    return partners;
  }
}
