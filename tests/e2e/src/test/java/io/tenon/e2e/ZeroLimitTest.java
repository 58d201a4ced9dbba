package io.tenon.e2e;

import java.io.IOException;
import org.junit.jupiter.api.Test;

/** {@code sort --limit 0}. */
final class ZeroLimitTest extends Workspace {
  @Test
  void keepsNoRowOfAnyGroupEvenOneWithoutAValue() throws IOException {
    write("a.csv", "g,v / a,1 / ,2 / b,3 / ,4");

    tenon("sort ./a.csv --footer 0 --by v --per g --limit 0").prints("g,v").says("4 dropped");
  }
}
