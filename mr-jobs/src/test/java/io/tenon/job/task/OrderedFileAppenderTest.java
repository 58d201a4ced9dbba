package io.tenon.job.task;

import static org.assertj.core.api.Assertions.assertThat;

import io.tenon.Seeds;
import io.tenon.shuffle.BlockStore;
import io.tenon.storage.Locations;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.concurrent.Callable;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class OrderedFileAppenderTest {
  private static final int TASKS = 6;

  /** Tasks write and end in any order, with a store that has no, some or ample memory. */
  @ParameterizedTest
  @ValueSource(longs = {0, 300_000, 1 << 26})
  void eachFileHasItsSegmentsInTheOrderOfTheTasks(
      long memoryBytes, @TempDir java.nio.file.Path folder) throws IOException {
    SplittableRandom random = new SplittableRandom(memoryBytes);
    for (int trial = 0; trial < 10; trial++) {
      List<java.nio.file.Path> files =
          List.of(folder.resolve("a" + trial), folder.resolve("b" + trial));
      ByteArrayOutputStream[][] expected = new ByteArrayOutputStream[files.size()][TASKS];
      try (BlockStore store = new BlockStore(folder);
          OrderedFileAppender appender =
              new OrderedFileAppender(store, new Configuration(), /* durable= */ false, TASKS)) {
        store.limitMemory(memoryBytes);
        List<OrderedFileAppender.Turn> turns =
            IntStream.range(0, TASKS).mapToObj(appender::turn).toList();
        Stream.of(expected)
            .forEach(tasks -> Arrays.setAll(tasks, task -> new ByteArrayOutputStream()));
        List<Integer> running = new ArrayList<>(IntStream.range(0, TASKS).boxed().toList());
        while (!running.isEmpty()) {
          Integer task = running.get(random.nextInt(running.size()));
          int file = random.nextInt(files.size());
          byte[] bytes =
              new byte[random.nextInt(random.nextBoolean() ? 9 : 2 * BlockStore.PAGE_BYTES)];
          random.nextBytes(bytes);
          turns.get(task).open(Locations.of(files.get(file))).write(bytes);
          expected[file][task].write(bytes);
          if (random.nextInt(5) == 0) {
            turns.get(task).end();
            running.remove(task);
          }
        }
      }
      for (int file = 0; file < files.size(); file++) {
        ByteArrayOutputStream whole = new ByteArrayOutputStream();
        for (ByteArrayOutputStream segment : expected[file]) {
          segment.writeTo(whole);
        }
        assertThat(Files.readAllBytes(files.get(file)))
            .as("trial %d", trial)
            .isEqualTo(whole.toByteArray());
      }
    }
  }

  /** Each task has a thread, and the turn passes while the next ones are still writing. */
  @ParameterizedTest
  @ValueSource(longs = {0, 300_000, 1 << 26})
  void tasksOnSeveralThreadsLeaveTheirBytesInOrder(
      long memoryBytes, @TempDir java.nio.file.Path folder) throws Exception {
    Configuration conf = new Configuration();
    ExecutorService threads = Executors.newFixedThreadPool(TASKS);
    try {
      for (int trial = 0; trial < 30; trial++) {
        java.nio.file.Path file = folder.resolve("out" + trial);
        ByteArrayOutputStream expected = new ByteArrayOutputStream();
        try (BlockStore store = new BlockStore(folder);
            OrderedFileAppender appender =
                new OrderedFileAppender(store, conf, /* durable= */ false, TASKS)) {
          store.limitMemory(memoryBytes);
          CyclicBarrier start = new CyclicBarrier(TASKS);
          List<Callable<byte[]>> tasks = new ArrayList<>();
          for (int task = 0; task < TASKS; task++) {
            OrderedFileAppender.Turn turn = appender.turn(task);
            Random random = Seeds.random(trial * TASKS + task);
            tasks.add(() -> writeSome(turn, Locations.of(file), random, start));
          }
          for (Future<byte[]> written : threads.invokeAll(tasks)) {
            expected.write(written.get());
          }
        }
        assertThat(Files.readAllBytes(file))
            .as("trial %d", trial)
            .isEqualTo(expected.toByteArray());
      }
    } finally {
      threads.shutdownNow();
    }
  }

  private static byte[] writeSome(
      OrderedFileAppender.Turn turn, Path file, Random random, CyclicBarrier start)
      throws Exception {
    byte[] bytes = new byte[random.nextInt(4 * BlockStore.PAGE_BYTES)];
    random.nextBytes(bytes);
    OutputStream out = turn.open(file);
    start.await();
    for (int at = 0; at < bytes.length; ) {
      int count =
          Math.min(1 + random.nextInt(random.nextBoolean() ? 50 : 20_000), bytes.length - at);
      out.write(bytes, at, count);
      at += count;
    }
    turn.end();
    return bytes;
  }
}
