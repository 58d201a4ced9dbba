package io.tenon.pig;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URI;
import java.util.List;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.RawLocalFileSystem;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Unusual names and folders must not make a script lose values or read the wrong file. */
class NothingLostTest {
  /** The local disk, refusing every rename as HDFS refuses one: with no exception. */
  public static final class NoRenames extends RawLocalFileSystem {
    @Override
    public URI getUri() {
      return URI.create("norenames:///");
    }

    @Override
    public boolean rename(Path from, Path to) {
      return false;
    }
  }

  private Folder folder;

  @BeforeEach
  void makeFolder(@TempDir java.nio.file.Path path) {
    folder = new Folder(path);
  }

  @Test
  void aSecondColumnNamedTenonIsStored() throws IOException {
    folder.write("a.csv", "id,tenon,tenon\n1,a,b\n");

    folder.shortPig("a = LOAD '@/a.csv' LOADER(); STORE a INTO '@/out' STORER();").succeeded();

    assertThat(folder.parts("out")).containsExactly("id,tenon,tenon\n1,a,b\n");
  }

  @Test
  void aColumnNamedLikeAHelperFieldLeavesTheJoinKeyAlone() throws IOException {
    folder.write("l.csv", "k,tenon_position\n1,\n2,x\n").write("r.csv", "k,w\n2,b\n");

    folder
        .shipped("join.pig", "LEFT=@/l.csv", "RIGHT=@/r.csv", "ON=k", "MODE=left", "OUTPUT=@/out")
        .succeeded();

    assertThat(folder.parts("out")).containsExactly("k,tenon_position,w\n1,,\n2,x,b\n");
  }

  @Test
  void everyPathOfALoadIsRelativeToTheFolderOfACd() throws IOException {
    folder.write("sub/a.csv", "k\n1\n").write("sub/b.csv", "k\n2\n").write("sub/c,d.csv", "k\n3\n");

    Folder.Result result =
        folder.shortPig(
            """
            cd @/sub;
            list = LOAD 'a.csv,b.csv' LOADER(); STORE list INTO 'list' STORER();
            one = LOAD 'c,d.csv' LOADER(); STORE one INTO 'one' STORER();
            """);

    assertThat(result.succeeded().err()).contains("read 2 rows from a.csv,b.csv");
    assertThat(folder.rows("sub/list"))
        .containsExactlyInAnyOrder(List.of("k"), List.of("1"), List.of("2"));
    assertThat(folder.parts("sub/one")).containsExactly("k\n3\n");
  }

  @Test
  void badRowsThatCannotBeKeptFailTheScript() throws IOException {
    folder.write("a.csv", "k,v\n1,a\nbad\n2,b\n3,c\n");

    Folder.Result result =
        folder.shortPig(
            "SET fs.norenames.impl '"
                + NoRenames.class.getName().replace("$", "\\$")
                + "';\n"
                + "a = LOAD '@/a.csv' LOADER('--bad-rows norenames://@/bad');"
                + "STORE a INTO '@/out' STORER();");

    assertThat(result.failure()).contains("could not keep the bad rows of");
  }
}
