package io.tenon.join.rules;

import static org.assertj.core.api.Assertions.assertThat;

import io.tenon.accounts.RowCounter;
import io.tenon.columns.ColumnChooser;
import io.tenon.columns.JoinKeys;
import io.tenon.columns.RowLayout;
import io.tenon.matching.JoinOutput;
import io.tenon.output.sink.OutputId;
import io.tenon.runtime.TaskFixture;
import io.tenon.spec.JoinMode;
import io.tenon.spec.KeySpec;
import io.tenon.spec.Match;
import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;

/** One full join, for the tasks of each strategy. */
public record FullJoinExample(TaskFixture fixture, JoinRules rules) {
  public static FullJoinExample in(java.nio.file.Path folder, long sortBytes) throws IOException {
    TaskFixture fixture =
        new TaskFixture(
            folder, sortBytes, "k,a\n1,p\n2,q\n,n\n2,r\n2,s\n", "b,k\nx,2\ny,2\nm,\nz,3\n");
    JoinKeys keys = JoinKeys.resolve(List.of(KeySpec.of("k")), fixture.keys(0), fixture.keys(1));
    List<ColumnChooser.Choice> columns =
        new ColumnChooser(fixture.keys(0), fixture.keys(1), keys, JoinMode.FULL, "", List.of())
            .choose(null);
    RowLayout layout =
        new RowLayout(
            columns,
            List.of(),
            fixture.keys(0).columns(),
            fixture.keys(1).columns(),
            JoinMode.FULL);
    return new FullJoinExample(
        fixture, new JoinRules(keys, null, JoinMode.FULL, Match.ALL, false, layout, false, false));
  }

  public void assertEveryRowIsAccountedFor() throws IOException {
    assertThat(fixture.rows(OutputId.MAIN))
        .containsExactlyInAnyOrder(
            "1,p,", ",n,", "2,q,x", "2,q,y", "2,r,x", "2,r,y", "2,s,x", "2,s,y", ",,m", "3,,z");
    assertThat(fixture.rows(JoinOutput.REJECTS)).containsExactlyInAnyOrder("1,p", ",n");
    assertThat(fixture.rows(JoinOutput.RIGHT_REJECTS)).containsExactlyInAnyOrder("m,", "z,3");
    assertThat(
            Stream.of(RowCounter.READ, RowCounter.USED, RowCounter.UNMATCHED)
                .map(tally -> fixture.count("left", tally)))
        .containsExactly(5L, 3L, 2L);
    assertThat(
            Stream.of(RowCounter.READ, RowCounter.USED, RowCounter.UNMATCHED)
                .map(tally -> fixture.count("right", tally)))
        .containsExactly(4L, 2L, 2L);
  }
}
