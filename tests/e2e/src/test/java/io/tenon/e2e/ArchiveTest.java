package io.tenon.e2e;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;

final class ArchiveTest extends Workspace {
  /** {@code k,v / 2,b / 1,a}, as the xz program packs it. */
  private static final byte[] XZ =
      HexFormat.of()
          .parseHex(
              "fd377a585a000004e6d6b4460200210116000000742fe5a301000b6b2c760a322c620a312c610a00a38ad3a3ad6ca25e0001240ca618d8d81fb6f37d010000000004595a");

  private static byte[] file(String shortForm) {
    return Csv.lines(shortForm).getBytes(UTF_8);
  }

  @Test
  void aZipIsReadLikeAFolder() throws IOException {
    writeBytes(
        "a.zip",
        Zips.of(
            Map.of(
                "x/day=2/p10.csv",
                file("v,k / c,1"),
                "x/day=2/p9.csv",
                file("k,v / 1,b"),
                "x/day=1/p.csv",
                file("k,v / 1,a"),
                "x/day=1/_old.csv",
                file("k,v / 1,z"),
                "__MACOSX/x/._p.csv",
                new byte[] {0, 5},
                "x/.DS_Store",
                new byte[] {0})));

    tenon("sort ./a.zip --by k --split-size 3")
        .prints("k,v,day / 1,a,1 / 1,b,2 / 1,c,2")
        .says("left out", "_old.csv");
    tenon("sort ./a.zip#x/day=2 --by k").prints("k,v / 1,b / 1,c");
    tenon("sort ./a.zip#x/day=1/_old.csv --by k").prints("k,v / 1,z");
    tenon("sort ./a.zip#y.csv --by k").isRefused("'y.csv'", "x/day=1/p.csv");
  }

  @Test
  void zipsInAFolderAreReadAndAMessageNamesTheMember() throws IOException {
    writeBytes("in/1.zip", Zips.of(Map.of("a.csv", file("k,v / 2,b / END"))));
    writeBytes("in/2.zip", Zips.of(Map.of("a.csv.xz", XZ)));

    tenon("sort ./in --by k").fails("1.zip#a.csv, line 3");
    tenon("sort ./in --by k --footer 1").prints("k,v / 2,b / 2,b");
  }

  @Test
  void everyCutAndEveryChangedRowIsNoticed() throws IOException {
    write("a.csv", "k,v / 2,b / 1,a");
    tenon("sort ./a.csv --by k -o ./a.csv.zst").succeeds();
    Map<String, byte[]> archives =
        Map.of(
            "b.csv.xz",
            XZ,
            "b.csv.zst",
            bytes("a.csv.zst"),
            "b.zip",
            Zips.of(Map.of("a.csv", bytes("a.csv"))));

    for (Map.Entry<String, byte[]> archive : archives.entrySet()) {
      String sort = "sort ./" + archive.getKey() + " --by k";
      for (int at = 0; at < archive.getValue().length; at += 3) {
        writeBytes(archive.getKey(), Arrays.copyOf(archive.getValue(), at));
        tenon(sort).fails("truncated");

        byte[] changed = archive.getValue().clone();
        changed[at] ^= 4;
        writeBytes(archive.getKey(), changed);
        Result result = tenon(sort);
        if (result.status() == 0) {
          result.prints("k,v / 1,a / 2,b");
        } else {
          result.stops(archive.getKey());
        }
      }
    }
  }

  @Test
  void zstdIsWrittenByManyTasksAndAsParts() throws IOException {
    String rows = Csv.generate("k,v", 500, i -> i + ",x");
    writeText("a.csv", rows);

    for (String out : List.of("o.tsv.zst", "o.zst/")) {
      tenon("sort ./a.csv --by k --reducers 3 -o ./" + out).succeeds();
      tenon("sort ./" + out + " --by k --out-delimiter ,").printsExactly(rows);
    }
    assertThat(list("o.zst")).contains("part-00002.zst");
    tenon("sort ./a.csv --by k -o ./o.csv.xz").isRefused(".zst");
  }

  @Test
  void aZipThatExpandsPastTheLimitIsRefused() throws IOException {
    try (var zip = new ZipOutputStream(Files.newOutputStream(folder.resolve("a.zip")))) {
      zip.putNextEntry(new ZipEntry("a.csv"));
      byte[] rows = "k\n".repeat(1 << 19).getBytes(UTF_8);
      for (int megabytes = 0; megabytes < 257; megabytes++) {
        zip.write(rows);
      }
    }

    tenon("sort ./a.zip --by k").fails("256 MB and 250 times");
  }

  @Test
  void noDamageToAZipsListLosesAMember() throws IOException {
    Map<String, byte[]> members = new LinkedHashMap<>();
    members.put("a.csv", "k,v\n1,a\n".getBytes(UTF_8));
    members.put("b.csv", "k,v\n2,b\n".getBytes(UTF_8));
    String zip = new String(Zips.of(members), ISO_8859_1);
    int entry = zip.lastIndexOf("PK\1\2");

    for (String damaged :
        List.of(
            overwritten(zip, entry, "X"),
            overwritten(zip, entry + 46, "."),
            overwritten(zip, entry + 20, "\0".repeat(8)),
            zip + zip)) {
      writeBytes("a.zip", damaged.getBytes(ISO_8859_1));
      tenon("sort ./a.zip --by k").fails("its list of files");
    }
  }

  private static String overwritten(String text, int at, String with) {
    return text.substring(0, at) + with + text.substring(at + with.length());
  }
}
