package io.tenon.reconcile;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import io.tenon.bytes.ByteSink;
import io.tenon.columns.JoinKeys;
import io.tenon.columns.Side;
import io.tenon.input.SplitInput;
import io.tenon.job.Shuffles;
import io.tenon.key.Key;
import io.tenon.key.KeyEncoder;
import io.tenon.key.KeyResolver;
import io.tenon.key.ValueFormat;
import io.tenon.shuffle.KeyRanges;
import io.tenon.spec.KeySpec;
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
import java.util.function.Function;
import java.util.stream.IntStream;
import org.apache.hadoop.conf.Configuration;

/**
 * The keys of all rules. Each is encoded once, as a row is read, however many rules have it.
 *
 * @param parts every key that any rule has
 */
record RuleKeys(JoinKeys parts, List<Pass> passes) implements Serializable {

  static RuleKeys resolve(ReconcileSpec spec, KeyResolver left, KeyResolver right) {
    List<NearKey> all = spec.rules().stream().flatMap(rule -> rule.keys().stream()).toList();
    JoinKeys parts =
        new JoinKeys(new Key(List.of(), left.nulls()), new Key(List.of(), right.nulls()));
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
      throw new UsageException("--rule: a :sum takes one column, and no dynamic one");
    }
    return new Pass(index, spec.ruleNames().get(index), exact, near, sums, List.copyOf(later));
  }

  /** The same, with the plain numbers of untyped keys in the order of their values. */
  RuleKeys inResultOrder() {
    return new RuleKeys(
        parts.withFormat(parts::isUntyped, ValueFormat.TEXT_IN_NUMBER_ORDER), passes);
  }

  /** One part of a side, as a key. */
  Key part(Side side, int part) {
    return new Key(List.of(parts.of(side).parts().get(part)), parts.of(side).nulls());
  }

  /** Cuts the order of a pass's exact keys, so that all rows that may match share a range. */
  KeyRanges sampleRanges(Pass pass, int count, List<SplitInput> inputs, Configuration conf)
      throws IOException {
    KeyRanges.Sample sample = new KeyRanges.Sample();
    ByteSink key = new ByteSink();
    for (Side side : Side.values()) {
      List<KeyEncoder> encoders =
          pass.exact().stream().map(part -> new KeyEncoder(part(side, part))).toList();
      SplitInput.Visitor addKey =
          (row, position) -> {
            key.clear();
            encoders.forEach(encoder -> key.put(encoder.encode(row)));
            if (encoders.stream().noneMatch(KeyEncoder::hasNull)) {
              sample.add(key.slice(), 0);
            }
          };
      inputs.get(side.index()).sample(Shuffles.rowsToSample(count), conf, addKey);
    }
    return sample.cut(count);
  }
}
