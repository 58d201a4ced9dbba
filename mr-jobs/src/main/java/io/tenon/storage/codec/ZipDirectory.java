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

/** Lists the files of a zip archive, on any file system. */
public final class ZipDirectory {
  private ZipDirectory() {}

  public static boolean isZip(byte[] firstBytes) {
    String start = new String(firstBytes, ISO_8859_1);
    return start.startsWith("PK\3\4") || start.startsWith("PK\5\6");
  }

  /** Refuses an archive whose files together exceed the limit. */
  public static List<ZipMember> list(TextSource archive, long length, ExpansionLimit limit)
      throws IOException {
    List<ZipMember> members = new ArrayList<>();
    Set<ByteBuffer> names = new HashSet<>();
    long bytes = 0;
    PagedChannel channel = new PagedChannel(archive, length);
    try (channel;
        ZipFile zip = ZipFile.builder().setSeekableByteChannel(channel).get()) {
      for (ZipArchiveEntry entry : Collections.list(zip.getEntries())) {
        if (entry.isDirectory()) {
          continue;
        }
        if (entry.isUnixSymlink() || !names.add(ByteBuffer.wrap(entry.getRawName()))) {
          throw new BadInputException(
              limit.name(),
              "%s holds %s %s; unpack it first"
                  .formatted(
                      limit.name(),
                      Messages.quote(entry.getName()),
                      entry.isUnixSymlink() ? "as a link" : "twice"));
        }
        bytes += entry.getSize();
        limit.require(bytes);
        members.add(
            new ZipMember(
                entry.getName(),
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
      throw ArchiveStream.damaged(limit.name(), "its list of files cannot be read");
    }
    return members;
  }
}
