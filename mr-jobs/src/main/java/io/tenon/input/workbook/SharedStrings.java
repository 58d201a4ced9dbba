package io.tenon.input.workbook;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import io.tenon.bytes.ByteSink;
import io.tenon.bytes.Slice;
import io.tenon.bytes.Swar;
import io.tenon.storage.ScratchFile;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The texts that cells refer to by number. They are read only as far as they are asked for, and
 * past a budget they wait on disk.
 */
final class SharedStrings implements Closeable {
  private static final int BATCH_STRINGS = 64;

  /** The budget is divided by the cores, since each may be reading a workbook. */
  private static final long MEMORY_BYTES =
      Math.max(
          Runtime.getRuntime().maxMemory() / 16 / Runtime.getRuntime().availableProcessors(),
          8 << 20);

  private record Spilled(long offset, int length) {}

  private final Xml xml;
  private final java.nio.file.Path scratchFolder;

  /**
   * A batch starts with the bounds of its strings. The first batches are held, and the others
   * spilled.
   */
  private final List<byte[]> held = new ArrayList<>();

  private final List<Spilled> spilled = new ArrayList<>();
  private final ByteSink batch = new ByteSink();
  private final Slice string = new Slice();
  private @Nullable ScratchFile file;
  private long heldBytes;
  private int numberOfBatch = -1;
  private int count;
  private boolean ended;

  SharedStrings(Xml xml, java.nio.file.Path scratchFolder) {
    this.xml = xml;
    this.scratchFolder = scratchFolder;
  }

  /** Valid until the next call. */
  Slice get(String number) throws IOException {
    int index = xml.number(number);
    while (index >= count && !ended) {
      readBatch();
    }
    if (index < 0 || index >= count) {
      throw xml.damaged("a cell refers to a text that it lacks");
    }
    byte[] bytes = load(index / BATCH_STRINGS);
    int at = index % BATCH_STRINGS * Integer.BYTES;
    return string.set(bytes, Swar.getInt(bytes, at), Swar.getInt(bytes, at + Integer.BYTES));
  }

  private byte[] load(int number) throws IOException {
    if (number < held.size()) {
      return held.get(number);
    }
    if (number != numberOfBatch) {
      Spilled place = spilled.get(number - held.size());
      batch.clear().extend(place.length());
      requireNonNull(file).read(place.offset(), batch.bytes(), 0, place.length());
      numberOfBatch = number;
    }
    return batch.bytes();
  }

  private void readBatch() throws IOException {
    batch.clear().extend((BATCH_STRINGS + 1) * Integer.BYTES);
    Swar.putInt(batch.bytes(), 0, batch.length());
    numberOfBatch = count / BATCH_STRINGS;
    while (!ended && count / BATCH_STRINGS == numberOfBatch) {
      ended = !xml.next();
      if (!ended && xml.is("si")) {
        batch.put(xml.richText().getBytes(UTF_8));
        Swar.putInt(batch.bytes(), (count++ % BATCH_STRINGS + 1) * Integer.BYTES, batch.length());
      }
    }
    if (heldBytes < MEMORY_BYTES) {
      held.add(batch.slice().toArray());
      heldBytes += batch.length();
    } else {
      file = file != null ? file : new ScratchFile(Files.createDirectories(scratchFolder));
      spilled.add(new Spilled(file.append(batch.bytes(), 0, batch.length()), batch.length()));
    }
  }

  void verifyRest() throws IOException {
    xml.verifyRest();
  }

  @Override
  public void close() throws IOException {
    try (xml) {
      if (file != null) {
        file.close();
      }
    }
  }
}
