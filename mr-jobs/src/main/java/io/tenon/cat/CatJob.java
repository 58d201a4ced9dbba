package io.tenon.cat;

import io.tenon.accounts.RowCounter;
import io.tenon.accounts.Strategy;
import io.tenon.columns.Selection;
import io.tenon.infer.Sniffer;
import io.tenon.input.SplitInput;
import io.tenon.job.Command;
import io.tenon.job.Execution;
import io.tenon.job.Plan;
import io.tenon.job.PlannedInput;
import io.tenon.job.PlannedOutput;
import io.tenon.runtime.Totals;
import io.tenon.spec.CatSpec;
import java.io.IOException;
import java.util.List;

/** One job without reducers. The segments of its mappers are in the order of their splits. */
public record CatJob(SplitInput input, Selection selection) implements Plan {
  public static Command command(CatSpec spec) {
    return new Command(spec, execution -> plan(spec, execution));
  }

  private static Plan plan(CatSpec spec, Execution execution) throws IOException {
    Sniffer sniffer = execution.sniff(0, spec.input(), List.of());
    Selection selection = Selection.of(sniffer.keys(), spec.select());
    return new CatJob(execution.split(sniffer.input(), 0, /* writesResult= */ true), selection);
  }

  @Override
  public List<PlannedInput> inputs() {
    return List.of(new PlannedInput(input, List.of(), List.of(RowCounter.USED)));
  }

  @Override
  public List<PlannedOutput> outputs() {
    return List.of(selection.asResultOf(inputs().get(0)));
  }

  @Override
  public Strategy strategy() {
    return new Strategy("map-only", "rows keep their order");
  }

  @Override
  public List<String> describe() {
    return List.of("shuffle: none; each mapper writes the rows of its split");
  }

  @Override
  public void runJobs(Totals counted, Execution execution) throws IOException {
    execution.run(execution.newJob("cat", selection, CatMapper.class, splits()), splits());
  }
}
