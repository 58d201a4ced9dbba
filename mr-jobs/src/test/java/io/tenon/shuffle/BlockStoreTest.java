package io.tenon.shuffle;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class BlockStoreTest {
  private static final byte[] BLOCK = new byte[BlockStore.PAGE_BYTES];

  private static long scratchBytes(java.nio.file.Path folder) throws IOException {
    long bytes = 0;
    for (File descriptor : requireNonNull(new File("/proc/self/fd").listFiles())) {
      try {
        bytes +=
            Files.readSymbolicLink(descriptor.toPath()).startsWith(folder)
                ? descriptor.length()
                : 0;
      } catch (NoSuchFileException closedMeanwhile) {
        // It was the listing's own.
      }
    }
    return bytes;
  }

  @Test
  @EnabledOnOs(OS.LINUX)
  void memoryIsUsedFirstAndScratchSpaceIsFreedAsItIsRead(@TempDir java.nio.file.Path folder)
      throws IOException {
    try (BlockStore store = new BlockStore(folder)) {
      store.limitMemory(BLOCK.length);
      store.allowScratch(10L * BLOCK.length);
      long inMemory = store.write(0, BLOCK, 0, BLOCK.length);
      long first = store.write(0, BLOCK, 0, BLOCK.length);
      store.write(1, BLOCK, 0, BLOCK.length);
      assertThat(scratchBytes(folder)).isEqualTo(2L * BLOCK.length);

      store.take(first, BLOCK, 0, BLOCK.length);
      store.take(inMemory, BLOCK, 0, BLOCK.length);
      store.write(2, BLOCK, 0, BLOCK.length);

      assertThat(scratchBytes(folder)).isEqualTo(BLOCK.length);
    }
  }

  @Test
  @EnabledOnOs(OS.LINUX)
  void blocksAreCompressedOnlyToStayWithinTheInputsSize(@TempDir java.nio.file.Path folder)
      throws IOException {
    try (BlockStore store = new BlockStore(folder)) {
      Map<Long, byte[]> blocks = new HashMap<>();
      long inputBytes = 0;
      for (int number = 0; number < 100; number++) {
        byte[] block = ("row " + number + ";").repeat(5000).getBytes(UTF_8);
        store.allowScratch(block.length * 4L / 5);
        inputBytes += block.length * 4L / 5;
        blocks.put(store.write(number % 3, block, 0, block.length), block);
      }
      assertThat(scratchBytes(folder)).isBetween(inputBytes * 9 / 10, inputBytes);

      for (Map.Entry<Long, byte[]> block : blocks.entrySet()) {
        byte[] taken = new byte[block.getValue().length];
        store.take(block.getKey(), taken, 0, taken.length);
        assertThat(taken).isEqualTo(block.getValue());
      }
      assertThat(scratchBytes(folder)).isZero();
    }
  }
}
