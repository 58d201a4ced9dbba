package io.tenon.pig;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import org.apache.pig.data.TupleFactory;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Pig takes rows together only where the commands do, and else stops. */
class EqualityTest {
  private Folder folder;

  @BeforeEach
  void makeFolder(@TempDir java.nio.file.Path path) {
    folder = new Folder(path);
  }

  private Folder.Result join(String left, String right, String key) throws IOException {
    return folder
        .write("l.csv", left)
        .write("r.csv", right)
        .shipped(
            "join.pig", "LEFT=@/l.csv", "RIGHT=@/r.csv", "ON=" + key, "OUTPUT=@/out", "SELECT=n");
  }

  private Folder.Result firstOfEachGroup(String file) throws IOException {
    return folder
        .write("a.csv", file)
        .pig(
            """
            IMPORT 'tenon.macro';
            a = LOAD '@/a.csv' USING io.tenon.pig.DelimitedLoader('--per a,b --sort n --footer 0');
            kept = tenon_limit_per(a, 1, '');
            STORE kept INTO '@/out' USING io.tenon.pig.DelimitedStorer();
            """);
  }

  @Test
  void aPlaceholderStopsAJoinOnlyFromTheRight() throws IOException {
    String left = "k,n\nNULL,1\na,2\n";

    assertThat(join(left, "k,m\nNULL,x\na,y\n", "k").failure()).contains("--null NULL", "k:text");
    join(left, "k,m\na,y\n", "k").succeeded();
    assertThat(folder.parts("out")).containsExactly("n\n2\n");
  }

  @Test
  void oneCurrencyIsIgnoredAndSeveralStopAJoin() throws IOException {
    String left = "k,n\n$5,1\n$6,2\n";

    assertThat(join(left, "k,m\n€5,x\n", "k:num").failure()).contains("several currencies");
    join(left, "k,m\n5.00 USD,x\n", "k:num").succeeded();
    assertThat(folder.parts("out")).containsExactly("n\n1\n");
  }

  @Test
  void aGroupMayHaveAnEmptyPartButNoPlaceholder() throws IOException {
    assertThat(firstOfEachGroup("n,a,b\n1,x,N/A\n2,x,N/A\n").failure()).contains("'N/A'", ":text");
    firstOfEachGroup("n,a,b\n1,x,\n2,x,\n3,,\n4,,\n").succeeded();
    assertThat(folder.parts("out")).containsExactly("n,a,b\n1,x,\n3,,\n4,,\n");
  }

  @Test
  void aKeyFunctionRefusesWhatOneValueCannotSettle() {
    assertThatThrownBy(() -> new JoinKey().exec(TupleFactory.getInstance().newTuple("NULL")))
        .hasMessageContaining("the type text");
    assertThatThrownBy(() -> new JoinKey("num").exec(TupleFactory.getInstance().newTuple("$5")))
        .hasMessageContaining("has a currency");
    assertThat(new HashKey("num").exec(TupleFactory.getInstance().newTuple("$5"))).isEqualTo("5");
  }

  @Test
  void rejectsKeepTheDialectOfTheirInput() throws IOException {
    folder
        .write("l.csv", "k,n\na,1\nc,2\n")
        .write("r.csv", "k;sum\na;5,50\nb;1.250\n")
        .shipped(
            "join-with-rejects.pig",
            "LEFT=@/l.csv",
            "RIGHT=@/r.csv",
            "ON=k",
            "OUTPUT=@/out",
            "REJECTS=@/left",
            "RIGHT_REJECTS=@/right")
        .succeeded();

    assertThat(folder.parts("out")).containsExactly("k,n,sum\na,1,\"5,50\"\n");
    assertThat(folder.parts("left")).containsExactly("k,n\nc,2\n");
    assertThat(folder.parts("right")).containsExactly("k;sum\nb;1.250\n");
  }

  @Test
  void aFirstRowOfDashesIsQuoted() throws IOException {
    folder
        .write("a.csv", "a,b\n---,---\n---,---\n")
        .pig(
            """
            a = LOAD '@/a.csv' USING io.tenon.pig.DelimitedLoader('--header 1');
            STORE a INTO '@/out' USING io.tenon.pig.DelimitedStorer();
            """)
        .succeeded();

    assertThat(folder.parts("out")).containsExactly("a,b\n\"---\",---\n---,---\n");
  }
}
