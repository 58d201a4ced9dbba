package io.tenon.options;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.tenon.spec.UsageException;
import io.tenon.storage.Locations;
import io.tenon.text.Messages;
import java.io.BufferedInputStream;
import java.io.File;
import java.io.FileInputStream;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;

/** Reads job files and schema files. */
public final class SmallFiles {
  private static final int MAX_BYTES = 16 << 20;

  private SmallFiles() {}

  /** A name with no scheme is a local file if there is one, and else on the default file system. */
  public static String read(String name, String kind, Configuration conf) throws IOException {
    File local = new File(name);
    Path path = local.exists() ? Locations.of(local.toPath()) : Locations.parse(name, conf);
    try (InputStream in =
        local.exists()
            ? new BufferedInputStream(new FileInputStream(local))
            : Locations.fileSystem(path, conf).open(path)) {
      byte[] bytes = in.readNBytes(MAX_BYTES + 1);
      if (bytes.length > MAX_BYTES) {
        throw new UsageException(
            name + " is larger than " + Messages.size(MAX_BYTES) + ", so it is no " + kind);
      }
      String text = UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
      return text.startsWith("\uFEFF") ? text.substring(1) : text;
    } catch (FileNotFoundException e) {
      String problem = local.exists() ? " cannot be read" : " does not exist";
      throw new UsageException(
          "the " + kind + " " + name + (local.isDirectory() ? " is a folder" : problem));
    } catch (CharacterCodingException e) {
      throw new UsageException("the " + kind + " " + name + " is not UTF-8");
    }
  }
}
