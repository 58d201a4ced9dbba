package io.tenon.pig;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Scripts that users write with the macros. */
class MacrosTest {
  private Folder folder;

  @BeforeEach
  void writeInputs(@TempDir java.nio.file.Path path) throws IOException {
    folder =
        new Folder(path)
            .write("l.csv", "k;a\n007;p\n8;q\n")
            .write("r.csv", "id,b\n7,x\n7,y\n9,z\n");
  }

  private Folder.Result pig(String script) throws IOException {
    return folder.shortPig(script);
  }

  private Folder.Result join(String left, String right, String join) throws IOException {
    return pig(
        "l = LOAD '@/l.csv' LOADER('--side left %s'); r = LOAD '@/r.csv' LOADER('--side right %s'); j = %s; STORE j INTO '@/out' STORER();"
            .formatted(left, right, join));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "--on k:num | --on id",
        "--on k | --on id:nocase",
        "--on k:desc | --on id",
        "--on k,a | --on id",
        "--on k --nulls-match | --on id",
        "--on k --types k:int | --on id --types id:string"
      })
  void keysThatCouldNeverMeetAreRefusedBeforeAnyJob(String left, String right) throws IOException {
    for (String join :
        List.of("tenon_left_join(l, r, 'hash', '')", "JOIN l BY tenon_key, r BY tenon_key")) {
      assertThat(join(left, right, join).failure()).contains("would not meet");
      assertThat(folder.path().resolve("out")).doesNotExist();
    }
  }

  @Test
  void oneSidesSchemaTypesBoth() throws IOException {
    join("--on k", "--on id --schema id:int,b", "tenon_inner_join(l, r, 'replicated', '')")
        .succeeded();

    assertThat(String.join("", folder.parts("out")).lines())
        .containsExactlyInAnyOrder("k;a;id;b", "007;p;7;x", "007;p;7;y");
  }

  @Test
  void eachJoinOfAScriptHasItsOwnTypes() throws IOException {
    String loads =
        """
        l1 = LOAD '@/l.csv' LOADER('--side left --on k:num'); l2 = LOAD '@/l.csv' LOADER('--side left --on k');
        r1 = LOAD '@/r.csv' LOADER('--side right --on id:num'); r2 = LOAD '@/r.csv' LOADER('--side right --on id');
        """;
    String joins =
        "a = tenon_semi_join(l1, %s, 'hash', ''); b = tenon_semi_join(l2, %s, 'hash', ''); STORE a"
            + " INTO '@/a' STORER(); STORE b INTO '@/b' STORER();";

    assertThat(pig(loads + joins.formatted("r2", "r1")).failure()).contains("would not meet");
    pig(loads + joins.formatted("r1", "r2")).succeeded();

    assertThat(List.of(folder.parts("a"), folder.parts("b")))
        .containsExactly(List.of("k;a\n007;p\n"), List.of("k;a\n"));
  }

  @Test
  void aGroupsResultIsJoinedAndSortedByTenonsTypes() throws IOException {
    pig("""
    r = LOAD '@/r.csv' LOADER();
    counts = FOREACH (GROUP r BY id) GENERATE group AS id, COUNT(r) AS n;
    rights = tenon_keyed(counts, '--side right --on k=id:num');
    l = LOAD '@/l.csv' LOADER('--side left --on k=id:num');
    j = tenon_full_join(l, rights, 'hash', '');
    keyed = tenon_keyed(j, '--sort n:desc:nulls-first');
    s = tenon_sort(keyed, '');
    STORE s INTO '@/out' STORER();
    """)
        .succeeded();

    assertThat(folder.parts("out")).containsExactly("k;a;id;n\n8;q;;\n007;p;7;2\n;;9;1\n");
  }

  @Test
  void aSortKeySaysWhichRowOfARelationIsFirst() throws IOException {
    pig("""
    r = LOAD '@/r.csv' LOADER();
    all_rights = tenon_keyed(r, '--on id:num --sort b:desc');
    l = LOAD '@/l.csv' LOADER('--side left --on k:num');
    rights = tenon_match(l, all_rights, 'first', '');
    j = tenon_inner_join(l, rights, 'hash', '');
    o = FOREACH j GENERATE l::a, rights::b;
    STORE o INTO '@/out' STORER();
    """)
        .succeeded();

    assertThat(folder.parts("out")).containsExactly("a,b\np,y\n");
  }

  @Test
  void aRepeatedKeyFailsAUniqueMatch() throws IOException {
    assertThat(
            folder
                .shipped(
                    "join.pig",
                    "LEFT=@/l.csv",
                    "RIGHT=@/r.csv",
                    "ON=k=id",
                    "MATCH=unique",
                    "OUTPUT=@/out")
                .failure())
        .contains("'7', 'x'", "--match unique");
  }

  @Test
  void aLoaderWithKeysGivesTypedFieldsOnRequest() throws IOException {
    pig("""
    l = LOAD '@/l.csv' LOADER('--sort k --types k:int --typed');
    total = FOREACH (GROUP l ALL) GENERATE SUM(l.k) AS total;
    STORE total INTO '@/out' STORER();
    """)
        .succeeded();

    assertThat(folder.parts("out")).containsExactly("total\n15\n");
  }

  @Test
  void packedRowsAreStoredAsTheirColumnsWouldBe() throws IOException {
    String rows =
        "0,a,b\n1,,\"\"\n2,\"a,\"\"b\"\"\","
            + "x".repeat(253)
            + "\n3,"
            + "y".repeat(254)
            + ","
            + "é".repeat(40_000)
            + "\n";
    folder.write("a.csv", "k,Unit price,order\n" + rows);

    pig("a = LOAD '@/a.csv' LOADER('--packed --skip 0 --footer 0'); STORE a INTO '@/out' STORER();")
        .succeeded();

    assertThat(folder.parts("out")).containsExactly("k,Unit price,order\n" + rows);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "b = FILTER a BY $0 == '8'; STORE b INTO '@/out' STORER();",
        "b = FOREACH a GENERATE $0; STORE b INTO '@/out' STORER();",
        "SPLIT a INTO b IF $1 == '8', c OTHERWISE; STORE b INTO '@/out' STORER();",
        "r = LOAD '@/r.csv' LOADER('--packed --sort id'); b = UNION ONSCHEMA a, r; STORE b INTO"
            + " '@/out' STORER();",
        "s = tenon_sort(a, ''); b = DISTINCT s; STORE b INTO '@/out' STORER();",
        "b = tenon_keyed(a, '--sort a'); STORE b INTO '@/out' STORER();",
        "b = ORDER a BY $1; STORE b INTO '@/out' STORER();",
        "STORE a INTO '@/out';"
      })
  void nothingButTheMacrosAndTheStorerTakesPackedRows(String use) throws IOException {
    assertThat(pig("a = LOAD '@/l.csv' LOADER('--packed --sort k');\n" + use).failure())
        .contains("take --packed out");
    assertThat(folder.path().resolve("out")).doesNotExist();
  }

  @Test
  void theFirstLoadersDelimiterIsStored() throws IOException {
    pig("l = LOAD '@/l.csv' LOADER('--sort k'); r = LOAD '@/r.csv' LOADER('--sort id'); STORE l"
            + " INTO '@/out' STORER();")
        .succeeded();

    assertThat(folder.parts("out")).containsExactly("k;a\n007;p\n8;q\n");
  }

  @Test
  void aNullInTheOnlyColumnIsNoBlankLine() throws IOException {
    folder.write("a.csv", "k,v\n1,\n2,x\n");

    pig("a = LOAD '@/a.csv' LOADER(); v = FOREACH a GENERATE v; STORE v INTO '@/out' STORER();")
        .succeeded();

    assertThat(folder.parts("out")).containsExactly("v\n\"\"\nx\n");
  }

  @Test
  void theBadRowsOfSeveralLoadersAreAllKeptAndCounted() throws IOException {
    folder
        .write("a.csv", "k,v\n1,a\nbad\n2,b\n3,c\n")
        .write("b.csv", "k,v\n1,a\nworse\n2,b\n3,c\n");
    String load =
        "%1$s = LOAD '@/%1$s.csv' LOADER('--bad-rows @/bad'); s%1$s = ORDER %1$s BY k; STORE s%1$s"
            + " INTO '@/%1$s%2$s' STORER();";

    assertThat(pig(load.formatted("a", 1) + load.formatted("b", 1)).succeeded().err())
        .contains("wrote 2 bad rows");
    assertThat(pig(load.formatted("b", 2)).succeeded().err()).contains("wrote 1 bad row");
  }

  @Test
  void pigMayRunNoScriptAtAll() throws IOException {
    assertThat(folder.runPig(List.of("-version")).succeeded().err()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      value = {
        "FILTER all_r BY b != 'y' | --strategy merge | would ignore",
        "FOREACH all_r GENERATE id, UPPER(b) AS b, tenon_key, tenon_order, tenon_position |"
            + " --strategy merge | would ignore",
        "FOREACH all_r GENERATE b, id, tenon_key, tenon_order, tenon_position | --strategy merge |"
            + " would ignore",
        "all_r | --header 1 | --strategy merge in both"
      })
  void aMergeThatPigWouldGetWrongIsRefused(String right, String options, String message)
      throws IOException {
    assertThat(
            pig("l = LOAD '@/l.csv' LOADER('--side left --on k:num %1$s'); all_r = LOAD '@/r.csv' LOADER('--side right --on id:num %1$s'); r = %2$s; j = tenon_left_join(l, r, 'merge', ''); STORE j INTO '@/out' STORER();"
                    .formatted(options, right))
                .failure())
        .contains(message);
  }

  @Test
  void aUnionNeedsKeysOfItsOwn() throws IOException {
    folder.write("a.csv", "id\n10\n2\n").write("b.csv", "id\n3\nab\ncd\nef\n");
    String script =
        "a = LOAD '@/a.csv' LOADER('--sort id --header 1'); b = LOAD '@/b.csv' LOADER('--sort id"
            + " --header 1'); u = UNION a, b; k = %s; s = tenon_limit(k, 3); STORE s INTO '@/out'"
            + " STORER();";

    assertThat(pig(script.formatted("FILTER u BY id != ''")).failure())
        .contains("UNION", "tenon_keyed");
    pig(script.formatted("tenon_keyed(u, '--sort id')")).succeeded();

    assertThat(folder.parts("out")).containsExactly("id\n2\n3\n10\n");
  }

  @Test
  void namesThatGiveOneAliasStayApart() throws IOException {
    folder.write("l.csv", "id,名前,price $\n1,n,NA\n").write("r.csv", "id,価格,price €\n1,5,6\n");

    folder
        .shipped(
            "join.pig",
            "LEFT=@/l.csv",
            "RIGHT=@/r.csv",
            "ON=id",
            "MATCH=first",
            "OUTPUT=@/out",
            "READ=--null NA",
            "WRITE=--out-null NULL")
        .succeeded();

    assertThat(folder.parts("out")).containsExactly("id,名前,price $,価格,price €\n1,n,NULL,5,6\n");
  }

  @Test
  void aSemiJoinKeepsAnAddedColumn() throws IOException {
    pig("""
    l = LOAD '@/l.csv' LOADER('--side left --on k=id:num'); r = LOAD '@/r.csv' LOADER('--side right --on k=id:num');
    f = FOREACH l GENERATE *, UPPER(a) AS up;
    j = tenon_semi_join(f, r, 'hash', '');
    STORE j INTO '@/out' STORER('--on k=id:num --mode semi');
    """)
        .succeeded();

    assertThat(folder.parts("out")).containsExactly("k;a;up\n007;p;P\n");
  }

  @Test
  void aMergeJoinKeepsBadRowsPastTheLeftsEnd() throws IOException {
    folder
        .write("l.csv", "id,a\n1,p\n")
        .write("r.csv", "id,b\n1,x\n2,y\n3,z\n4,too,long\n5,v\n6,w\n");

    assertThat(
            folder
                .shipped(
                    "join.pig",
                    "LEFT=@/l.csv",
                    "RIGHT=@/r.csv",
                    "ON=id",
                    "STRATEGY=merge",
                    "OUTPUT=@/out",
                    "READ=--bad-rows @/bad")
                .succeeded()
                .err())
        .contains("wrote 1 bad row");
  }

  @Test
  void aDateIsNeverCutShort() throws IOException {
    folder.write("t.csv", "t\n2021-03-04T00:00:00.123456Z\n");

    assertThat(
            pig("t = LOAD '@/t.csv' LOADER('--types t:date'); STORE t INTO '@/out' STORER();")
                .failure())
        .contains("milliseconds");
  }
}
