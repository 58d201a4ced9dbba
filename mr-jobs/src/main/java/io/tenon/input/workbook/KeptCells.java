package io.tenon.input.workbook;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.tenon.bytes.ByteSink;
import io.tenon.bytes.Swar;
import java.io.Serializable;
import java.lang.ref.SoftReference;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A sheet's cells as its survey has read them, which spares a task in the same process the XML.
 * They are dropped if they are too many or memory is short, and do not travel to other processes.
 */
final class KeptCells implements Serializable {
  private static final int HEAP_SHARE = 16;
  private static final int PAGE_BYTES = 256 << 10;
  private static final int HEAD_BYTES = 2 * Long.BYTES;

  /** Any other type is kept as {@code str}, since it is read in the same way. */
  private static final List<String> TYPES = List.of("", "n", "s", "d", "b", "str");

  /** Each cell is its row, column, type, whether it is a formula, its style and its value. */
  private transient @Nullable SoftReference<List<byte[]>> pages =
      new SoftReference<>(new ArrayList<>());

  private transient @Nullable ByteSink page = new ByteSink();

  void add(Cells cell) {
    if (page == null) {
      return;
    }
    byte[] value = cell.value == null ? new byte[0] : cell.value.getBytes(UTF_8);
    long type = TYPES.contains(cell.type) ? TYPES.indexOf(cell.type) : TYPES.size() - 1;
    int at = page.extend(HEAD_BYTES);
    Swar.putLong(
        page.bytes(),
        at,
        (long) cell.row << 32 | (long) cell.column << 8 | type << 1 | (cell.formula ? 1 : 0));
    Swar.putLong(page.bytes(), at + Long.BYTES, (long) cell.style << 32 | value.length);
    page.put(value);
    if (page.length() >= PAGE_BYTES) {
      turnPage(page);
    }
  }

  /** Call it after the last cell. */
  void finish() {
    if (page != null) {
      turnPage(page);
    }
    page = null;
  }

  private void turnPage(ByteSink full) {
    List<byte[]> kept = pages == null ? null : pages.get();
    if (kept == null
        || (long) kept.size() * PAGE_BYTES > Runtime.getRuntime().maxMemory() / HEAP_SHARE) {
      pages = null;
      page = null;
    } else if (full.length() > 0) {
      kept.add(full.slice().toArray());
      full.clear();
    }
  }

  /** Returns null if the cells were dropped, or were kept in another process. */
  @Nullable Cells open() {
    List<byte[]> kept = pages == null ? null : pages.get();
    return kept == null ? null : new Replay(kept.iterator());
  }

  private static final class Replay extends Cells {
    private final Iterator<byte[]> pages;
    private byte[] page = new byte[0];
    private int at;

    Replay(Iterator<byte[]> pages) {
      this.pages = pages;
    }

    @Override
    boolean next() {
      if (at == page.length) {
        if (!pages.hasNext()) {
          return false;
        }
        page = pages.next();
        at = 0;
      }
      long place = Swar.getLong(page, at);
      int length = Swar.getInt(page, at + Long.BYTES);
      row = (int) (place >>> 32);
      column = (int) place >>> 8;
      type = TYPES.get((int) (place & 0xFF) >>> 1);
      formula = (place & 1) != 0;
      style = Swar.getInt(page, at + Long.BYTES + Integer.BYTES);
      value = length == 0 ? null : new String(page, at + HEAD_BYTES, length, UTF_8);
      at += HEAD_BYTES + length;
      return true;
    }
  }
}
