package io.tenon.reconcile;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import io.tenon.bytes.ByteSink;
import io.tenon.bytes.Slice;
import io.tenon.columns.JoinKeys;
import io.tenon.columns.Side;
import io.tenon.format.FieldValues;
import io.tenon.input.SplitInput;
import io.tenon.job.Shuffles;
import io.tenon.key.Key;
import io.tenon.key.KeyEncoder;
import io.tenon.key.KeyResolver;
import io.tenon.key.ValueFormat;
import io.tenon.key.codec.Nulls;
import io.tenon.shuffle.KeyRanges;
import io.tenon.spec.KeySpec;
import io.tenon.spec.KeyType;
import io.tenon.spec.NearKey;
import io.tenon.spec.ReconcileSpec;
import io.tenon.spec.UsageException;
import io.tenon.spec.ValueTolerance;
import java.io.IOException;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;

/**
 * The keys of all rules. Each is encoded once, however many rules have it.
 *
 * @param parts every key that any rule has
 */
record RuleKeys(JoinKeys parts, List<Pass> passes) implements Serializable {

  static RuleKeys resolve(ReconcileSpec spec, KeyResolver left, KeyResolver right) {
    List<NearKey> all = spec.rules().stream().flatMap(rule -> rule.keys().stream()).toList();
    JoinKeys parts = JoinKeys.resolve(List.of(), left, right);
    Map<KeySpec, List<Integer>> numbers = new HashMap<>();
    for (KeySpec key : all.stream().map(NearKey::key).distinct().toList()) {
      JoinKeys own = JoinKeys.resolve("--rule", List.of(key), left, right);
      boolean isNear = all.stream().anyMatch(use -> use.key().equals(key) && !use.isExact());
      numbers.put(key, IntStream.range(parts.size(), parts.size() + own.size()).boxed().toList());
      parts = parts.then(isNear ? own.computable("a tolerance or :sum") : own);
    }
    List<Pass> passes = new ArrayList<>();
    for (int index = 0; index < spec.rules().size(); index++) {
      passes.add(pass(spec, index, parts.left(), key -> requireNonNull(numbers.get(key.key()))));
    }
    return new RuleKeys(parts, passes);
  }

  private static Pass pass(
      ReconcileSpec spec, int index, Key all, Function<NearKey, List<Integer>> partsOf) {
    List<NearKey> keys = spec.rules().get(index).keys();
    List<Integer> exact = new ArrayList<>();
    List<Pass.Near> near = new ArrayList<>();
    Set<Integer> later = new TreeSet<>();
    spec.rules().stream()
        .skip(index + 1L)
        .flatMap(rule -> rule.keys().stream())
        .map(partsOf)
        .forEach(later::addAll);
    for (NearKey key : keys) {
      for (int part : partsOf.apply(key)) {
        later.remove(part);
        if (key.isExact()) {
          exact.add(part);
        } else {
          near.add(
              new Pass.Near(
                  part,
                  all.parts().get(part).format(),
                  requireNonNullElse(key.tolerance(), ValueTolerance.NONE)));
        }
      }
    }
    boolean sums = keys.stream().anyMatch(NearKey::sums);
    if (sums && near.size() > 1) {
      throw new UsageException(
          "--rule: a :sum takes one column, but this one is dynamic and stands for several; name"
              + " the column to add up");
    }
    return new Pass(index, spec.ruleNames().get(index), exact, near, sums, List.copyOf(later));
  }

  /** These keys, with the plain numbers of untyped keys in the order of their values. */
  RuleKeys inResultOrder() {
    return new RuleKeys(
        parts.withFormat(parts::isUntyped, ValueFormat.TEXT_IN_NUMBER_ORDER), passes);
  }

  /**
   * Whether a part is encoded only for the rows that the first rule leaves open. That is so for the
   * text of later rules, unless its padding counts. A number or a date may make its row bad, which
   * must show as it is read.
   */
  boolean isDeferred(int part) {
    ValueFormat format = parts.left().parts().get(part).format();
    boolean isTrimmedText =
        format.type().isText() && format.type() != KeyType.ALPHA && format.type() != KeyType.UTF16;
    return passes.get(0).later().contains(part)
        && (isTrimmedText || format.equals(ValueFormat.TEXT_IN_NUMBER_ORDER));
  }

  Slice[] newParts() {
    return Stream.generate(Slice::new).limit(parts.size()).toArray(Slice[]::new);
  }

  JoinKeys exactKeysOf(Pass pass) {
    Function<Key, Key> chosen =
        all -> new Key(pass.exact().stream().map(all.parts()::get).toList(), all.nulls());
    return new JoinKeys(chosen.apply(parts.left()), chosen.apply(parts.right()));
  }

  /** One part of a side, as a key. */
  Key part(Side side, int part) {
    return new Key(List.of(parts.of(side).parts().get(part)), parts.of(side).nulls());
  }

  /**
   * One deferred part of a side, as a key for its carried value. {@link PartFinder} has emptied a
   * bare {@code \N}.
   */
  Key deferredPart(Side side, int part) {
    Key key = part(side, part);
    return key.nulls().isOnlyBare()
        ? new Key(key.parts(), new Nulls(key.nulls().given(), false))
        : key;
  }

  /**
   * Cuts the order of each pass's exact keys, so that all rows that may match share a range. The
   * later passes have fewer ranges, and see fewer of the sampled rows.
   */
  List<KeyRanges> sampleRanges(int first, int later, List<SplitInput> inputs, Configuration conf)
      throws IOException {
    List<KeyRanges.Sample> samples =
        Stream.generate(KeyRanges.Sample::new).limit(passes.size()).toList();
    for (Side side : Side.values()) {
      List<Consumer<FieldValues>> takers =
          passes.stream().map(pass -> takerOf(pass, side, samples.get(pass.index()))).toList();
      AtomicInteger seen = new AtomicInteger();
      SplitInput.Visitor visitor =
          (row, position) -> {
            boolean isForAll = seen.getAndIncrement() % Math.max(first / later, 1) == 0;
            takers.subList(0, isForAll ? takers.size() : 1).forEach(taker -> taker.accept(row));
          };
      inputs
          .get(side.index())
          .sample(Shuffles.rowsToSample(first), parts.of(side)::has, conf, visitor);
    }
    return passes.stream()
        .map(pass -> samples.get(pass.index()).cut(pass.index() == 0 ? first : later))
        .toList();
  }

  private Consumer<FieldValues> takerOf(Pass pass, Side side, KeyRanges.Sample sample) {
    List<KeyEncoder> encoders =
        pass.exact().stream().map(part -> new KeyEncoder(part(side, part))).toList();
    ByteSink key = new ByteSink();
    return row -> {
      key.clear();
      for (KeyEncoder encoder : encoders) {
        key.put(encoder.encode(row));
        if (encoder.hasNull()) {
          return;
        }
      }
      sample.add(key.slice(), 0);
    };
  }
}
