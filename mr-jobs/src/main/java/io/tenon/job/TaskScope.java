package io.tenon.job;

import io.tenon.format.OutputDialect;
import io.tenon.infer.OddRowQuestions;
import io.tenon.input.Chunk;
import io.tenon.input.ChunkEvidence;
import io.tenon.input.DelimitedInputFormat;
import io.tenon.input.SplitInput;
import io.tenon.input.delimited.BadRowHandler;
import io.tenon.input.delimited.RowConverter;
import io.tenon.input.delimited.RowReader;
import io.tenon.output.SegmentOutputFormat;
import io.tenon.output.delimited.OutputId;
import io.tenon.output.delimited.RowBatch;
import io.tenon.output.delimited.RowBuffer;
import io.tenon.output.delimited.Segment;
import io.tenon.shuffle.Block;
import io.tenon.shuffle.BlockKey;
import io.tenon.shuffle.BlockStore;
import io.tenon.shuffle.BlockWriter;
import io.tenon.shuffle.Spills;
import io.tenon.storage.Commons;
import io.tenon.storage.Locations;
import io.tenon.storage.Parcels;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapreduce.Counter;
import org.apache.hadoop.mapreduce.TaskInputOutputContext;
import org.jspecify.annotations.Nullable;

/** What every map and reduce task needs: its plan, readers, buffers, counters and a way to fail. */
public final class TaskScope {
  /** The work of a task. */
  @FunctionalInterface
  public interface Body {
    void run() throws IOException, InterruptedException;
  }

  /** Takes the rows of a chunk, to the last. */
  @FunctionalInterface
  public interface RowLoop {
    void run(RowReader rows) throws IOException;
  }

  /** Set for embedded tasks only; a container has a temporary folder of its own. */
  static final String SCRATCH_FOLDER = "tenon.scratch.folder";

  private final TaskInputOutputContext<?, ?, ?, ?> context;
  private final Configuration conf;
  private final TaskPlan plan;
  private final SegmentOutputFormat.Styles styles;
  private final FailureBoard failures;
  private final RowBatch.Sink sink;
  private final BadRowLog badRows;
  private final Counter bytesRead;
  private final List<ChunkEvidence> evidence = new ArrayList<>();
  private int rank;

  public TaskScope(TaskInputOutputContext<?, ?, ?, ?> context, RowBatch.Sink sink)
      throws IOException {
    this.context = context;
    this.sink = sink;
    conf = context.getConfiguration();
    plan = Parcels.receive(conf, TaskPlan.class);
    styles = Parcels.receive(conf, SegmentOutputFormat.Styles.class);
    failures = FailureBoard.of(conf);
    badRows = new BadRowLog(sink);
    bytesRead = counter(JobCounter.BYTES_READ);
  }

  /** Runs the task, and leaves any failure where the driver will find it. */
  public void guard(Body body) throws IOException, InterruptedException {
    // An attempt that follows one which met bad data would only meet it again.
    TaskFailure earlier =
        context.getTaskAttemptID() != null && context.getTaskAttemptID().getId() > 0
            ? failures.earliest()
            : null;
    if (earlier != null) {
      throw earlier.error();
    }
    try {
      body.run();
      badRows.finish();
      EvidenceBoard.post(evidence, conf);
    } catch (Stopped e) {
      throw e;
    } catch (IOException | RuntimeException | Error e) {
      failures.post(TaskFailure.of(e, rank));
      throw e;
    }
  }

  /** Thrown in a task whose work has become pointless. */
  private static final class Stopped extends RuntimeException {
    private static final long serialVersionUID = 1;

    Stopped() {
      super("stopped, because the job has failed or was interrupted", null, false, false);
    }
  }

  /** Tells Hadoop that the task is alive, and stops it if it need not go on. */
  public void tick() {
    context.progress();
    if (failures.overtakes(rank)) {
      throw new Stopped();
    }
  }

  /** For a task that only waits for others, and so cannot find an earlier error than theirs. */
  public void stopIfFailed() {
    rank = Integer.MAX_VALUE;
    tick();
  }

  public Configuration conf() {
    return conf;
  }

  public SplitInput input(int side) {
    return plan.inputs().get(side);
  }

  /** Reads a chunk whose rows are this task's to account for. */
  public void account(Chunk chunk, RowConverter check, RowLoop loop) throws IOException {
    report(read(chunk, check, hasOutput(OutputId.BAD_ROWS) ? badRows : OddRowQuestions.FAIL, loop));
  }

  /**
   * Reads a chunk that is accounted for elsewhere. A bad row still fails the job unless it may be
   * set aside.
   */
  public ChunkEvidence peruse(Chunk chunk, RowConverter check, RowLoop loop) throws IOException {
    return read(
        chunk,
        check,
        hasOutput(OutputId.BAD_ROWS) ? BadRowHandler.SKIP : OddRowQuestions.FAIL,
        loop);
  }

  private ChunkEvidence read(Chunk chunk, RowConverter check, BadRowHandler handler, RowLoop loop)
      throws IOException {
    rank = chunk.rank();
    try (RowReader rows =
        new RowReader(
            input(chunk.inputIndex()).input(),
            chunk,
            conf,
            check,
            handler,
            bytes -> onBytesRead(chunk, bytes))) {
      loop.run(rows);
      return rows.evidence();
    }
  }

  /** Opens a chunk only to look at it. What is wrong in it is for its own task to report. */
  public RowReader peek(Chunk chunk, RowConverter check) throws IOException {
    return new RowReader(
        input(chunk.inputIndex()).input(), chunk, conf, check, BadRowHandler.SKIP, bytes -> tick());
  }

  private void onBytesRead(Chunk chunk, long bytes) {
    DelimitedInputFormat.advance(context, chunk, bytes);
    bytesRead.increment(bytes);
    tick();
  }

  /** Accounts for a chunk. Each is reported by one task. */
  public void report(ChunkEvidence chunk) {
    int side = Chunk.inputIndexOf(chunk.rank());
    count(side, RowCounter.READ, chunk.counts().read());
    count(side, RowCounter.BAD, chunk.counts().bad());
    count(side, RowCounter.BLANK, chunk.counts().blank());
    count(side, RowCounter.SKIPPED, chunk.counts().skipped());
    evidence.add(chunk);
  }

  public void count(int side, RowCounter tally, long rows) {
    tally.of(plan.sideNames().get(side)).in(context).increment(rows);
  }

  /** Counts rows of a single input that go to the output one for one. */
  public void countPassedOn(long rows) {
    count(0, RowCounter.USED, rows);
  }

  public Counter counter(JobCounter work) {
    return work.counterName().in(context);
  }

  public boolean hasOutput(OutputId id) {
    return styles.has(id);
  }

  public OutputDialect dialect() {
    return styles.of(OutputId.MAIN).rowDialect();
  }

  public RowBuffer output(Segment segment) {
    return new RowBuffer(
        segment,
        dialect(),
        (to, batch) -> {
          tick();
          sink.write(to, batch);
        });
  }

  public Spills spills() {
    return new Spills(
        plan.sortBytes(),
        scratchFolder(),
        () -> counter(JobCounter.SPILLS).increment(1),
        this::tick);
  }

  private java.nio.file.Path scratchFolder() {
    return Locations.onDisk(
        conf.get(SCRATCH_FOLDER) == null
            ? Locations.systemTemp()
            : Parcels.getPath(conf, SCRATCH_FOLDER));
  }

  /** Null unless the job's tasks are in one process. */
  public @Nullable BlockStore blockStore() {
    Commons commons = Commons.of(conf);
    return commons == null
        ? null
        : commons.get(BlockStore.class, () -> new BlockStore(scratchFolder()));
  }

  /** Writes blocks to a task's output. {@code order} places them among those of other tasks. */
  public BlockWriter blockWriter(
      TaskInputOutputContext<?, ?, BlockKey, Block> out, int buckets, int side, int order) {
    Counter shuffled = counter(JobCounter.BYTES_SHUFFLED);
    return new BlockWriter(
        buckets,
        plan.blockBufferBytes(),
        side,
        order,
        blockStore(),
        (key, block) -> {
          shuffled.increment(block.length());
          tick();
          emit(out, key, block);
        });
  }

  /** Hadoop's write, without the exception that no caller could act on. */
  public static <K, V> void emit(TaskInputOutputContext<?, ?, K, V> out, K key, V value)
      throws IOException {
    try {
      out.write(key, value);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new InterruptedIOException();
    }
  }
}
