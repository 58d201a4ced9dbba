package io.tenon.pig.relation;

import io.tenon.columns.Side;
import io.tenon.key.Key;
import io.tenon.key.KeyResolver;
import io.tenon.spec.KeySpec;
import io.tenon.spec.KeyType;
import io.tenon.spec.UsageException;
import io.tenon.text.ListSyntax;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A relation that has keys for a join.
 *
 * @param id the id in the alias of its helper field; see {@link Fields#helpers}
 * @param load null unless a loader reads it
 */
public record JoinSide(
    String id, String name, FunctionOptions.Keying keying, List<Part> parts, @Nullable Load load)
    implements Serializable {
  /** A column of the key, with the type that the key or else the schema gives it. */
  public record Part(int column, KeySpec spec, KeyType type) implements Serializable {
    private boolean isUntyped() {
      return type == KeyType.UNTYPED;
    }

    private boolean isFromSchema() {
      return spec.type() == KeyType.UNTYPED && !isUntyped();
    }

    /** All that decides a key's bytes, besides its value. */
    private String encoding(KeyType resolved) {
      return ListSyntax.call(
              resolved == KeyType.UNTYPED ? KeyType.TEXT : resolved,
              resolved == KeyType.LOCALE ? spec.argument() : "")
          + (spec.descending() ? ":desc" : "")
          + (spec.nullsFirst() ? ":nulls-first" : "");
    }
  }

  public static JoinSide of(
      String id, FunctionOptions.Keying keying, KeyResolver columns, @Nullable Load load) {
    List<Part> parts = new ArrayList<>();
    for (KeySpec spec : keying.on()) {
      for (int column : columns.columns().require(spec.column(), columns.inputName())) {
        KeyType type = spec.type() == KeyType.UNTYPED ? columns.declaredType(column) : spec.type();
        parts.add(new Part(column, spec, type));
      }
    }
    return new JoinSide(id, columns.inputName(), keying, parts, load);
  }

  /**
   * The types of its key's parts in a join with these partners. As in the command, one side's
   * schema types both.
   */
  public List<KeyType> typesWith(List<JoinSide> partners) {
    Set<List<KeyType>> types = partners.stream().map(this::typesWith).collect(Collectors.toSet());
    if (types.size() > 1) {
      throw new UsageException(
          name
              + " is joined to relations whose schemas give its keys different types; give each key"
              + " its type in --on");
    }
    return types.isEmpty() ? parts.stream().map(Part::type).toList() : types.iterator().next();
  }

  private List<KeyType> typesWith(JoinSide other) {
    List<KeyType> types = adopting(other);
    String own = describe(types);
    String theirs = other.describe(other.adopting(this));
    if (!own.equals(theirs)) {
      throw new UsageException(
          "the join keys of %s are %s, but those of %s are %s, so they would not meet; give both the same types and options"
              .formatted(name, own, other.name, theirs));
    }
    return types.stream().map(type -> type == KeyType.UNTYPED ? KeyType.TEXT : type).toList();
  }

  private List<KeyType> adopting(JoinSide other) {
    List<KeyType> types = new ArrayList<>();
    for (int i = 0; i < parts.size(); i++) {
      boolean adopts =
          parts.get(i).isUntyped() && i < other.parts.size() && other.parts.get(i).isFromSchema();
      types.add((adopts ? other : this).parts.get(i).type());
    }
    return types;
  }

  private String describe(List<KeyType> types) {
    return IntStream.range(0, parts.size())
            .mapToObj(i -> parts.get(i).encoding(types.get(i)))
            .collect(Collectors.joining(","))
        + (keying.nullsMatch() ? " with --nulls-match" : "")
        + (keying.merges() ? " for --strategy merge" : "");
  }

  /**
   * The parts in which one of the {@link Placeholders} stops the script. No task sees both rows of
   * a pair before Pig makes it, so the right side refuses them, and the left may have any.
   */
  List<Part> identities(List<JoinSide> partners) {
    List<Part> identities = new ArrayList<>();
    for (int i = 0; i < parts.size(); i++) {
      boolean mustRefuse = partners.isEmpty();
      for (JoinSide other : partners) {
        mustRefuse |=
            other.parts.get(i).isUntyped()
                && (keying.side() == Side.RIGHT || other.keying.side() == Side.LEFT);
      }
      if (mustRefuse && parts.get(i).isUntyped()) {
        identities.add(parts.get(i));
      }
    }
    return identities;
  }

  public Key key(List<KeyType> types, KeyResolver columns) {
    List<Key.Part> resolved = new ArrayList<>();
    for (int i = 0; i < parts.size(); i++) {
      Part part = parts.get(i);
      resolved.add(
          columns.part(part.column(), part.spec(), types.get(i), KeyResolver.Need.EQUALITY));
    }
    return new Key(resolved, columns.nulls());
  }
}
