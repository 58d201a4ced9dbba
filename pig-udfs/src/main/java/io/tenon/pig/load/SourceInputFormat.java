package io.tenon.pig.load;

import static java.util.Objects.requireNonNullElse;

import io.tenon.format.Row;
import io.tenon.input.Chunk;
import io.tenon.input.SplitInput;
import io.tenon.pig.relation.Load;
import io.tenon.pig.script.LoadPass;
import io.tenon.pig.script.ScriptReport;
import io.tenon.pig.script.Statement;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.mapreduce.InputFormat;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.RecordReader;
import org.apache.hadoop.mapreduce.TaskAttemptContext;
import org.apache.hadoop.mapreduce.lib.input.FileInputFormat;
import org.jspecify.annotations.Nullable;

/**
 * Cuts a LOAD's files into splits, row by row for Pig. Each split carries all that its task needs.
 */
public final class SourceInputFormat extends InputFormat<NullWritable, Row> {
  private static final long SPLIT_BYTES = 256L << 20;
  private static final int MAX_SPLITS = 40_000;

  private final Statement statement;
  private final Load load;
  private final boolean oneSplit;
  private final int @Nullable [] projection;

  public SourceInputFormat(
      Statement statement, Load load, boolean oneSplit, int @Nullable [] projection) {
    this.statement = statement;
    this.projection = projection;
    this.load = load;
    this.oneSplit = oneSplit;
  }

  @Override
  public List<InputSplit> getSplits(JobContext context) throws IOException {
    Configuration conf = context.getConfiguration();
    Source source = Source.open(load, conf);
    source.refuseNested(projection);
    long usual = conf.getLong(FileInputFormat.SPLIT_MAXSIZE, SPLIT_BYTES);
    long wanted = requireNonNullElse(source.options().splitBytes(), usual);
    long least = source.input().textBytes() / MAX_SPLITS + 1;
    long splitBytes = oneSplit ? Long.MAX_VALUE : Math.max(wanted, least);
    SplitInput input = source.split(splitBytes);
    LoadPass pass = LoadPass.of(statement, load, input, splitBytes);
    ScriptReport.counts().noteJob(conf);
    BadRowFiles.removeStale(source, input, conf);
    List<InputSplit> splits = new ArrayList<>();
    for (int split = 0; split < input.splitCount(); split++) {
      List<Chunk> chunks = List.copyOf(input.chunksOf(split));
      splits.add(new SourceSplit(source.withoutFiles(), pass, chunks, chunks.get(0).hosts(conf)));
    }
    return splits.isEmpty()
        ? List.of(new SourceSplit(source, pass, List.of(), new String[0]))
        : splits;
  }

  @Override
  public RecordReader<NullWritable, Row> createRecordReader(
      InputSplit split, TaskAttemptContext context) {
    SourceSplit own = (SourceSplit) split;
    return new SourceReader(
        own.source(),
        own.pass(),
        own.chunks(),
        projection,
        context.getConfiguration(),
        context::progress);
  }
}
