package io.tenon.matching;

import io.tenon.accounts.RowCounter;
import io.tenon.bytes.Slice;
import io.tenon.columns.JoinKeys;
import io.tenon.columns.Side;
import io.tenon.format.BadValueException;
import io.tenon.format.FieldValues;
import io.tenon.infer.Sniffer;
import io.tenon.input.SplitInput;
import io.tenon.input.TableSource;
import io.tenon.job.Ledger;
import io.tenon.job.PlannedInput;
import io.tenon.key.Key;
import io.tenon.key.KeyEncoder;
import io.tenon.key.KeyResolver;
import io.tenon.key.Placeholders;
import io.tenon.spec.BadInputException;
import io.tenon.spec.KeySpec;
import io.tenon.spec.KeyType;
import io.tenon.text.Messages;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.stream.Collectors;
import org.apache.hadoop.conf.Configuration;
import org.jspecify.annotations.Nullable;

/**
 * Looks for a key type under which unmatched rows would find a partner. It tries the first rows of
 * both sides, and the first that stayed unmatched, wherever those are.
 */
public record MismatchAdvice(JoinKeys keys, List<Sample> samples) {
  private static final int FIRST_ROWS = 10_000;
  private static final long MAX_PASSED_BYTES = 16 << 20;
  private static final int SHOWN_KEYS = 3;
  private static final int MAX_REFUSED = 3;

  /** If two types match as many rows, the earlier one is named. */
  private static final List<KeyType> CANDIDATES =
      List.of(KeyType.TEXT, KeyType.NUM, KeyType.NOCASE, KeyType.DATE, KeyType.LOOSE);

  /** One side's rows, and what reads their columns as another type. */
  record Sample(KeyResolver types, List<List<String>> unmatched, List<List<String>> rows) {}

  /** Whether any row of this side is unmatched for another reason than a null in its key. */
  public static boolean hasMismatch(Ledger ledger, PlannedInput side) {
    return ledger.count(RowCounter.UNMATCHED.of(side.index()))
        > ledger.count(RowCounter.NULL_KEYS.of(side.index()));
  }

  /**
   * Names a better key if there is one, and shows some keys if most left rows are unmatched.
   *
   * @param seeksUnmatched whether those are the result, so that only a lack of any match is odd
   */
  public static List<String> lines(
      boolean seeksUnmatched,
      JoinKeys keys,
      List<Sniffer> sniffers,
      List<PlannedInput> inputs,
      Ledger ledger,
      Configuration conf)
      throws IOException {
    MismatchAdvice advice = of(keys, sniffers, inputs, ledger, conf);
    List<String> lines = new ArrayList<>();
    int left = Side.LEFT.index();
    long matched = ledger.count(RowCounter.USED.of(left));
    if (ledger.count(RowCounter.UNMATCHED.of(left)) > matched && !(seeksUnmatched && matched > 0)) {
      lines.add(
          (matched == 0 ? "no left row has a partner" : "most left rows have no partner")
              + "; some unmatched keys on the left: "
              + advice.examples(Side.LEFT)
              + "; on the right: "
              + advice.examples(Side.RIGHT));
    }
    lines.addAll(advice.onBetterKey());
    return lines;
  }

  public static MismatchAdvice of(
      JoinKeys keys,
      List<Sniffer> sniffers,
      List<PlannedInput> inputs,
      Ledger ledger,
      Configuration conf)
      throws IOException {
    List<Sample> samples = new ArrayList<>();
    FirstUnmatched positions = ledger.totals().sum(FirstUnmatched.class).orElseThrow();
    for (Side side : Side.values()) {
      SplitInput input = inputs.get(side.index()).splits();
      TableSource source = input.input().source();
      List<List<String>> unmatched =
          input
              .input()
              .withDerived(
                  source.rowsAt(input.chunks(), positions.of(side), MAX_PASSED_BYTES, conf));
      List<List<String>> rows =
          new ArrayList<>(
              input.input().kept(input.input().withDerived(source.firstRows(FIRST_ROWS, conf))));
      rows.addAll(unmatched);
      // Any type would let such rows pair without a question.
      rows.removeIf(row -> Placeholders.questionOn(keys.of(side), row) != null);
      // A bad row has no partner because of its value, and another type would only let it in.
      if (ledger.count(RowCounter.BAD.of(side.index())) > 0) {
        KeyEncoder given = new KeyEncoder(keys.of(side));
        rows.removeIf(row -> given.tryCanonicalText(row) == null);
      }
      samples.add(new Sample(sniffers.get(side.index()).trialKeys(), unmatched, rows));
    }
    return new MismatchAdvice(keys, samples);
  }

  /** A line that names a key with which more rows would match; empty if there is no such key. */
  public List<String> onBetterKey() {
    KeySpec better = betterKey();
    return better == null
        ? List.of()
        : List.of("more rows would match with the key " + Messages.visible(better.text()));
  }

  private String examples(Side side) {
    String shown =
        samples.get(side.index()).unmatched().stream()
            .map(keys.of(side)::valuesIn)
            .distinct()
            .limit(SHOWN_KEYS)
            .collect(Collectors.joining(", "));
    return shown.isEmpty() ? "none" : shown;
  }

  private @Nullable KeySpec betterKey() {
    int given = matches(keys);
    int best = given;
    KeySpec better = null;
    for (int part = 0; part < keys.size(); part++) {
      // All that text or nocase matches, loose does too, so most samples are spared those two.
      int loosely = matchesAs(part, KeyType.LOOSE);
      for (KeyType type : CANDIDATES) {
        boolean worthTrying =
            type != keys.left().parts().get(part).format().type()
                && (!type.isText() || loosely > given);
        int matched = !worthTrying ? 0 : type == KeyType.LOOSE ? loosely : matchesAs(part, type);
        if (matched > best) {
          best = matched;
          better = keys.left().parts().get(part).spec().withType(type);
        }
      }
    }
    return better;
  }

  private int matchesAs(int part, KeyType type) {
    Key.Part left = retyped(Side.LEFT, part, type);
    Key.Part right = retyped(Side.RIGHT, part, type);
    if (!left.format().unit().equals(right.format().unit())) {
      // House 12A is not house 12.
      return 0;
    }
    JoinKeys tried;
    try {
      tried = keys.with(part, left.comparedWith(right), right.comparedWith(left));
    } catch (BadInputException e) {
      // The command would refuse this type, as it does for a derived amount among currencies.
      return 0;
    }
    return matches(tried);
  }

  private Key.Part retyped(Side side, int part, KeyType type) {
    Key.Part own = keys.of(side).parts().get(part);
    return samples
        .get(side.index())
        .types()
        .part(own.column(), own.spec().withType(type), type, KeyResolver.Need.EQUALITY);
  }

  /** How many sampled rows, of both sides, have a partner among the other's. */
  private int matches(JoinKeys tried) {
    List<String> lefts = encoded(tried.left(), Side.LEFT);
    List<String> rights = encoded(tried.right(), Side.RIGHT);
    lefts.retainAll(new HashSet<>(rights));
    rights.retainAll(new HashSet<>(lefts));
    return lefts.size() + rights.size();
  }

  private List<String> encoded(Key key, Side side) {
    KeyEncoder encoder = new KeyEncoder(key);
    List<String> encoded = new ArrayList<>();
    Iterator<List<String>> rows = samples.get(side.index()).rows().iterator();
    for (int refused = 0; rows.hasNext() && refused < MAX_REFUSED; ) {
      try {
        Slice bytes = encoder.encode(FieldValues.of(rows.next()));
        if (!encoder.hasNull()) {
          encoded.add(bytes.toLatin1());
        }
      } catch (BadValueException e) {
        refused++;
      }
    }
    return encoded;
  }
}
