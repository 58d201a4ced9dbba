package io.tenon.shuffle;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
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
}
