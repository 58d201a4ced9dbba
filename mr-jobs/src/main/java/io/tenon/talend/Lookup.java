package io.tenon.talend;

import io.tenon.spec.Derivation;
import io.tenon.spec.JoinMode;
import io.tenon.spec.KeySpec;
import io.tenon.spec.KeyType;
import io.tenon.spec.Match;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * A join by the rules that tJoin and tMap share: rows keep the main input's order, and null matches
 * null. Both inputs are in one file each.
 *
 * @param table the name of a tMap's lookup; else empty
 * @param keys none if every row matches every row
 */
record Lookup(
    Component component, String table, Rows main, Rows lookup, List<KeySpec> keys, Match match) {
  /** No column of Talend's has a space in its name. */
  private static final String NO_KEY = "no key";

  /** No path is empty, so the key is null in every row, and matches all rows with each other. */
  private static final List<Derivation> ALWAYS_NULL =
      List.of(
          new Derivation("own file", Derivation.Function.FILE, List.of(), ""),
          new Derivation(NO_KEY, Derivation.Function.EXTRACT, List.of("own file"), "^$"));

  /** Tenon computes no values, so constants come from a join with a file of one row. */
  static Rows withLiterals(
      Rows rows, Map<SchemaColumn, String> values, Component owner, Staging staging) {
    Rows literals = staging.literals(owner, values);
    return new Lookup(owner, "", staging.inOneFile(rows, owner), literals, List.of(), Match.ALL)
        .pairs(Operation.Purpose.SHAPING, JoinMode.INNER, false);
  }

  /** Gives the main's fields, and then the lookup's. */
  Rows joined(boolean isInner) {
    return pairs(Operation.Purpose.JOIN, isInner ? JoinMode.INNER : JoinMode.LEFT, !isInner);
  }

  /** Joins an inner lookup, but keeps its unmatched rows, which a later filter tells apart. */
  Rows joinedWithUnmatched() {
    return pairs(Operation.Purpose.JOIN, JoinMode.LEFT, false);
  }

  /** Gives the main rows that have no match, with the lookup's fields unset. */
  Rows unmatched(Operation.Purpose purpose) {
    return rows(
        purpose, JoinMode.ANTI, lookup.fields().stream().map(field -> Field.unset(field.column())));
  }

  private Rows pairs(Operation.Purpose purpose, JoinMode mode, boolean lookupMayLack) {
    return rows(
        purpose,
        mode,
        lookup.fields().stream().map(field -> field.from(Field.RIGHT, lookupMayLack)));
  }

  private Rows rows(Operation.Purpose purpose, JoinMode mode, Stream<Field> ofLookup) {
    List<KeySpec> on = keys.isEmpty() ? List.of(KeySpec.of(NO_KEY).withType(KeyType.UTF16)) : keys;
    Operation join =
        Operation.join(
            component,
            purpose,
            table,
            keyed(main.source()),
            keyed(lookup.source()),
            spec -> spec.on(on).mode(mode).match(match).nullsMatch(true).keepOrder(true));
    Stream<Field> ofMain = main.fields().stream().map(field -> field.from(Field.LEFT, false));
    return new Rows(join, Stream.concat(ofMain, ofLookup).toList(), main.route())
        .via(lookup.route());
  }

  private Source keyed(Source side) {
    return keys.isEmpty()
        ? side.readAs(side.reading().toBuilder().derivations(ALWAYS_NULL).build())
        : side;
  }
}
