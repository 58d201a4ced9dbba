package io.tenon.join;

import io.tenon.bytes.Slice;
import io.tenon.columns.JoinKeys;
import io.tenon.columns.Side;
import io.tenon.infer.Survey;
import io.tenon.input.SplitInput;
import io.tenon.input.delimited.RowPlace;
import io.tenon.input.delimited.RowSampler;
import io.tenon.join.rules.FirstUnmatched;
import io.tenon.key.Key;
import io.tenon.key.KeyEncoder;
import io.tenon.key.KeyResolver;
import io.tenon.spec.KeySpec;
import io.tenon.spec.KeyType;
import io.tenon.text.Messages;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.apache.hadoop.conf.Configuration;

/**
 * When most left rows find no partner, shows unmatched keys of both sides and looks for a type that
 * would match them.
 */
final class MismatchAdvice {
  private static final int SAMPLE_ROWS = 10_000;
  private static final int SHOWN_KEYS = 3;
  private static final List<KeyType> CANDIDATES =
      List.of(KeyType.TEXT, KeyType.NUM, KeyType.NOCASE, KeyType.DATE);

  private final JoinKeys keys;
  private final Configuration conf;
  private final List<KeyResolver> resolvers = new ArrayList<>();
  private final List<List<List<String>>> rows = new ArrayList<>();

  MismatchAdvice(JoinKeys keys, List<Survey> surveys, Configuration conf) throws IOException {
    this.keys = keys;
    this.conf = conf;
    for (Survey survey : surveys) {
      resolvers.add(survey.trialKeys());
      rows.add(RowSampler.firstRows(survey.input(), SAMPLE_ROWS, conf));
    }
  }

  List<String> lines(FirstUnmatched unmatched, List<SplitInput> inputs) throws IOException {
    List<String> lines = new ArrayList<>();
    lines.add(
        "most left rows found no partner; unmatched left keys: "
            + examples(Side.LEFT, unmatched, inputs)
            + "; unmatched right keys: "
            + examples(Side.RIGHT, unmatched, inputs));
    int best = matches(keys.left(), keys.right());
    String hint = null;
    for (KeyType type : CANDIDATES) {
      for (int part = 0; part < keys.specOfPart().size(); part++) {
        int matched = matchesAs(part, type);
        if (matched > best) {
          best = matched;
          hint = keys.specOfPart().get(part).withType(type).text();
        }
      }
    }
    if (hint != null) {
      lines.add("more of them would match with the key " + Messages.visible(hint));
    }
    return lines;
  }

  private String examples(Side side, FirstUnmatched unmatched, List<SplitInput> inputs)
      throws IOException {
    String shown =
        RowPlace.valuesInFirstChunk(inputs.get(side.index()), unmatched.of(side), conf).stream()
            .map(keys.of(side)::valuesIn)
            .distinct()
            .limit(SHOWN_KEYS)
            .collect(Collectors.joining(", "));
    return shown.isEmpty() ? "none" : shown;
  }

  private int matchesAs(int part, KeyType type) {
    return matches(retyped(Side.LEFT, part, type), retyped(Side.RIGHT, part, type));
  }

  private Key retyped(Side side, int part, KeyType type) {
    List<Key.Part> parts = new ArrayList<>(keys.of(side).parts());
    KeySpec plain = keys.specOfPart().get(part).withType(type);
    parts.set(
        part,
        resolvers
            .get(side.index())
            .part(parts.get(part).column(), plain, type, KeyResolver.Need.VALUE));
    return new Key(parts, keys.of(side).nulls());
  }

  private int matches(Key left, Key right) {
    Set<String> rightKeys = new HashSet<>(spellings(right, Side.RIGHT));
    return (int) spellings(left, Side.LEFT).stream().filter(rightKeys::contains).count();
  }

  private List<String> spellings(Key key, Side side) {
    KeyEncoder encoder = new KeyEncoder(key);
    List<String> spellings = new ArrayList<>();
    int refused = 0;
    for (Iterator<List<String>> row = rows.get(side.index()).iterator();
        row.hasNext() && refused < SHOWN_KEYS; ) {
      Slice spelling = encoder.tryCanonicalText(row.next());
      refused += spelling == null ? 1 : 0;
      if (spelling != null && !encoder.hasNull()) {
        spellings.add(spelling.toString());
      }
    }
    return spellings;
  }
}
