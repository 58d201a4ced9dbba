package io.tenon.bytes;

import java.util.Arrays;
import java.util.List;

/** A few texts, trimmed, among which a value is looked up without making a String of it. */
public final class Words {
  private final byte[][] words;

  public Words(List<String> texts) {
    words = new byte[texts.size()][];
    Arrays.setAll(words, i -> Slice.of(texts.get(i)).trim().toArray());
  }

  /** The value's place among the words, or -1. */
  public int indexOf(Slice value) {
    for (int i = 0; i < words.length; i++) {
      if (value.contentEquals(words[i])) {
        return i;
      }
    }
    return -1;
  }

  public boolean contains(Slice value) {
    return indexOf(value) >= 0;
  }

  public byte[] get(int index) {
    return words[index];
  }

  public int size() {
    return words.length;
  }
}
