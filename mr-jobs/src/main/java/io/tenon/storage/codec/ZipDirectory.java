package io.tenon.storage.codec;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.tenon.format.TextSource;
import io.tenon.spec.BadInputException;
import io.tenon.text.Messages;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.io.IOUtils;

/** Lists the files of a zip archive, on any file system. */
public final class ZipDirectory {
  private static final int END_RECORD_BYTES = 22;
  private static final int COUNT_OFFSET = 10;
  private static final int LOCAL_NAME_OFFSET = 30;
  private static final int UNSIGNED_SHORT = 0xFFFF;

  /** Either starts an archive that was to be split, even if it took only one piece. */
  private static final List<String> SPLIT_MARKS = List.of("PK\7\b", "PK00");

  private ZipDirectory() {}

  public static boolean isZip(byte[] firstBytes) {
    String start = new String(firstBytes, ISO_8859_1);
    return start.startsWith("PK\3\4") || start.startsWith("PK\5\6") || SPLIT_MARKS.contains(start);
  }

  /** Refuses an archive whose files together exceed the limit. */
  public static List<ZipMember> list(TextSource archive, long length, ExpansionLimit limit)
      throws IOException {
    List<ZipMember> members = new ArrayList<>();
    Set<ByteBuffer> names = new HashSet<>();
    long bytes = 0;
    String shown = limit.name();
    PagedChannel channel = new PagedChannel(archive, length);
    try (channel;
        ZipFile zip = ZipFile.builder().setSeekableByteChannel(channel).get()) {
      List<ZipArchiveEntry> entries = Collections.list(zip.getEntriesInPhysicalOrder());
      requireAllListed(entries, channel, shown);
      for (ZipArchiveEntry entry : entries) {
        requireSound(entry, channel, shown);
        String name = ZipName.of(entry);
        if (name.endsWith("/") && entry.getSize() == 0) {
          continue;
        }
        if (entry.isUnixSymlink() || !names.add(ByteBuffer.wrap(entry.getRawName()))) {
          String how = entry.isUnixSymlink() ? "as a link" : "twice";
          throw BadInputException.about(
              shown, "holds %s %s; unpack it first".formatted(Messages.quote(name), how));
        }
        bytes += entry.getSize();
        limit.require(bytes);
        members.add(
            new ZipMember(
                name,
                entry.getMethod(),
                entry.getGeneralPurposeBit().usesEncryption(),
                entry.getDataOffset(),
                entry.getCompressedSize(),
                entry.getSize(),
                entry.getCrc()));
      }
    } catch (IOException | IllegalArgumentException e) {
      if (channel.hasFailed()) {
        throw e;
      }
      throw ArchiveStream.damaged(shown, "its list of files cannot be read");
    }
    return members;
  }

  /**
   * The library ends the list at a damaged entry, and passes over whatever comes before the last
   * archive.
   */
  private static void requireAllListed(
      List<ZipArchiveEntry> entries, PagedChannel channel, String name) throws IOException {
    int tailBytes = (int) Math.min(channel.size(), END_RECORD_BYTES + UNSIGNED_SHORT);
    String tail = read(channel, channel.size() - tailBytes, tailBytes);
    int count = tail.lastIndexOf("PK\5\6", tailBytes - END_RECORD_BYTES) + COUNT_OFFSET;
    int stated = tail.charAt(count) | tail.charAt(count + 1) << 8;
    if (stated != UNSIGNED_SHORT && stated != (entries.size() & UNSIGNED_SHORT)) {
      throw ArchiveStream.damaged(name, "its list of files is cut short");
    }
    int start = SPLIT_MARKS.contains(read(channel, 0, Integer.BYTES)) ? Integer.BYTES : 0;
    if (!entries.isEmpty() && entries.get(0).getLocalHeaderOffset() > start) {
      throw BadInputException.about(
          name,
          "has data that is not in its list of files; if several archives were joined end to"
              + " end, give each as an input");
    }
  }

  /** The list has no checksum, and a file that seems hidden or empty is never opened. */
  private static void requireSound(ZipArchiveEntry entry, PagedChannel channel, String name)
      throws IOException {
    String listed = new String(entry.getRawName(), ISO_8859_1);
    String own = read(channel, entry.getLocalHeaderOffset() + LOCAL_NAME_OFFSET, listed.length());
    if (!own.replace('\\', '/').equals(listed.replace('\\', '/'))
        || (entry.getSize() == 0 && entry.getCrc() != 0)) {
      throw ArchiveStream.damaged(
          name, "its list of files is wrong about " + Messages.quote(ZipName.of(entry)));
    }
  }

  private static String read(PagedChannel channel, long offset, int count) throws IOException {
    ByteBuffer bytes = ByteBuffer.allocate(count);
    channel.position(offset);
    IOUtils.readFully(channel, bytes);
    return new String(bytes.array(), ISO_8859_1);
  }
}
