package io.tenon.pig.load;

import static java.util.Objects.requireNonNull;

import io.tenon.columns.JoinKeys;
import io.tenon.columns.Side;
import io.tenon.infer.Sniffer;
import io.tenon.input.SplitInput;
import io.tenon.join.merge.MergeOrders;
import io.tenon.key.Key;
import io.tenon.key.codec.Zones;
import io.tenon.pig.relation.FunctionOptions;
import io.tenon.pig.relation.JoinSide;
import io.tenon.pig.relation.Load;
import io.tenon.spec.BadInputException;
import io.tenon.spec.KeyType;
import io.tenon.spec.UsageException;
import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.apache.hadoop.conf.Configuration;

/**
 * Works out a loader's join key from the first rows and options of all sides. Each side does so
 * alone, and all must come to the same encoding.
 */
final class AgreedKey {
  private AgreedKey() {}

  /** {@code sniffer} and {@code options} are those of {@code own}. */
  static Key of(
      JoinSide own,
      Sniffer sniffer,
      FunctionOptions.Loader options,
      List<JoinSide> partners,
      Configuration conf)
      throws IOException {
    Key key = own.key(own.typesWith(partners), sniffer.keys());
    if (options.keying().merges()) {
      key = inMergeOrder(own, sniffer, partners, conf);
    }
    return withSharedDays(inOneCurrency(key, own, partners, conf), options, partners, conf);
  }

  private static Sniffer sniff(Load load, Configuration conf) throws IOException {
    return Source.sniff(load, FunctionOptions.loader(load.options(), conf), conf);
  }

  /**
   * The key, knowing the currencies in the first rows of all sides. Only a command can tell several
   * apart, since it sees every row before it has to decide.
   */
  private static Key inOneCurrency(
      Key key, JoinSide own, List<JoinSide> partners, Configuration conf) throws IOException {
    if (key.parts().stream().allMatch(part -> part.format().currencySigns() == null)) {
      return key;
    }
    Key known = key;
    for (JoinSide other : partners) {
      Load load = other.load();
      if (load != null) {
        Sniffer theirs = sniff(load, conf);
        List<Key.Part> parts = other.key(own.typesWith(partners), theirs.keys()).parts();
        for (int i = 0; i < parts.size(); i++) {
          known = known.withPart(i, known.parts().get(i).comparedWith(parts.get(i)));
        }
      }
    }
    if (known.parts().stream().anyMatch(part -> part.format().tellsCurrenciesApart())) {
      throw new BadInputException(
          own.name(),
          "the join keys of %s and its partner have amounts in several currencies, which Pig cannot tell apart; write the key as :text, or use tenon join"
              .formatted(own.name()));
    }
    return known;
  }

  /** The key, with its days starting where those of its partners do. */
  private static Key withSharedDays(
      Key key, FunctionOptions.Loader own, List<JoinSide> partners, Configuration conf)
      throws IOException {
    Zones mine = Zones.of(own.reading().zone());
    Set<Key> agreed = new HashSet<>();
    for (JoinSide other : partners) {
      Load load = other.load();
      Zones theirs =
          Zones.of(
              load == null ? null : FunctionOptions.loader(load.options(), conf).reading().zone());
      boolean isLeft =
          own.keying().side() == other.keying().side()
              ? mine.ofTimes().compareTo(theirs.ofTimes()) <= 0
              : own.keying().side() == Side.LEFT;
      Key shared = isLeft ? between(key, mine, theirs) : between(key, theirs, mine);
      agreed.add(shared);
      if (agreed.size() > 1
          || (load == null && !shared.equals(between(key, Zones.NONE, Zones.NONE)))) {
        throw new UsageException(
            "with --zone, dates can be joined only to those of other loaders, which must agree on"
                + " their zone");
      }
    }
    return agreed.isEmpty() ? key : agreed.iterator().next();
  }

  private static Key between(Key key, Zones left, Zones right) {
    return new Key(
        key.parts().stream().map(part -> part.between(left, right)).toList(), key.nulls());
  }

  /** Both sides look at the same samples, and so choose the order that the command tries first. */
  private static Key inMergeOrder(
      JoinSide own, Sniffer sniffer, List<JoinSide> partners, Configuration conf)
      throws IOException {
    if (partners.size() > 1) {
      throw new UsageException(
          own.name()
              + " is in several merge joins, which may need different orders; load it once for"
              + " each");
    }
    JoinSide other = partners.isEmpty() ? own : partners.get(0);
    Load load = requireNonNull(other.load());
    Sniffer theirs = partners.isEmpty() ? sniffer : sniff(load, conf);
    boolean first = own.id().compareTo(other.id()) <= 0;
    List<JoinSide> sides = first ? List.of(own, other) : List.of(other, own);
    List<Sniffer> sniffers = first ? List.of(sniffer, theirs) : List.of(theirs, sniffer);
    List<KeyType> types = own.typesWith(partners);
    JoinKeys asText =
        new JoinKeys(
            sides.get(0).key(types, sniffers.get(0).keys()),
            sides.get(1).key(types, sniffers.get(1).keys()));
    List<SplitInput> inputs =
        sniffers.stream()
            .map(each -> SplitInput.of(each.input(), 0, Long.MAX_VALUE, SplitInput.Cuts.ANYWHERE))
            .toList();
    return MergeOrders.likeliest(asText, inputs, sniffers, conf)
        .get(0)
        .of(first ? Side.LEFT : Side.RIGHT);
  }
}
