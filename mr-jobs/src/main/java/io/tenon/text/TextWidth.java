package io.tenon.text;

import com.ibm.icu.lang.UCharacter;
import com.ibm.icu.lang.UCharacter.EastAsianWidth;
import com.ibm.icu.lang.UProperty;

/** How many cells of a terminal a text takes. */
public final class TextWidth {
  private TextWidth() {}

  public static int of(String text) {
    return text.codePoints().map(TextWidth::of).sum();
  }

  private static int of(int codePoint) {
    int type = Character.getType(codePoint);
    boolean joinsHangul = codePoint >= 0x1160 && codePoint <= 0x11FF;
    if (type == Character.NON_SPACING_MARK
        || type == Character.ENCLOSING_MARK
        || type == Character.FORMAT
        || joinsHangul) {
      return 0;
    }
    // No earlier character is wide, which spares most tables the loading of ICU.
    int width =
        codePoint < 0x1100
            ? 0
            : UCharacter.getIntPropertyValue(codePoint, UProperty.EAST_ASIAN_WIDTH);
    return width == EastAsianWidth.WIDE || width == EastAsianWidth.FULLWIDTH ? 2 : 1;
  }

  /** The text, or as much of it as leaves room for an ellipsis. */
  public static String cut(String text, int width) {
    if (of(text) <= width) {
      return text;
    }
    int end = 0;
    for (int used = of(text.codePointAt(0)); used < width; used += of(text.codePointAt(end))) {
      end = text.offsetByCodePoints(end, 1);
    }
    return text.substring(0, end) + "…";
  }
}
