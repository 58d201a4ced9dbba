package io.tenon.storage.commit;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import io.tenon.storage.Locations;
import java.io.IOException;
import java.io.InputStream;
import java.io.InterruptedIOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.apache.hadoop.fs.FileUtil;
import org.apache.hadoop.fs.Path;
import org.jspecify.annotations.Nullable;

/**
 * Java can neither see nor copy a POSIX ACL, so {@code ls} finds them and {@code cp} copies them.
 */
final class LocalAccess extends Access {
  private static final int PAIRS_PER_LISTING = 100;

  @Override
  int modeOf(Path path) throws IOException {
    return attribute(path, "mode") & 07777;
  }

  private static int attribute(Path path, String name) throws IOException {
    return (Integer) Files.getAttribute(Locations.onDisk(path), "unix:" + name);
  }

  @Override
  void copy(List<Pair> pairs) throws IOException {
    for (int first = 0; first < pairs.size(); first += PAIRS_PER_LISTING) {
      List<Pair> some = pairs.subList(first, Math.min(first + PAIRS_PER_LISTING, pairs.size()));
      // A new file may have an ACL that the old one lacks, from its folder.
      List<String> command = new ArrayList<>(List.of("ls", "-ldnL", "--"));
      some.forEach(pair -> command.addAll(List.of(text(pair.old()), text(pair.staged()))));
      String listing = run(command.toArray(new String[0]));
      boolean hasAcls =
          listing == null || listing.lines().anyMatch(line -> line.startsWith("+", 10));
      for (Pair pair : some) {
        copy(pair, hasAcls);
      }
    }
  }

  private void copy(Pair pair, boolean mayHaveAcl) throws IOException {
    int mode = modeOf(pair.old());
    if (mayHaveAcl && !copyAcl(pair)) {
      lose("ACL, so only its owner has access", pair);
      mode &= 0700;
    }
    if (!set(pair, "gid", attribute(pair.old(), "gid"))) {
      mode = loseGroup(pair, mode);
    }
    if (!set(pair, "uid", attribute(pair.old(), "uid"))) {
      lose("owner", pair);
    }
    if (modeOf(pair.staged()) != mode && !set(pair, "mode", mode)) {
      lose("mode", pair);
    }
  }

  private static boolean copyAcl(Pair pair) throws IOException {
    String old = text(pair.old());
    if (!Files.isDirectory(Locations.onDisk(pair.old()))) {
      return run("cp", "--attributes-only", "--preserve=mode", "--", old, text(pair.staged()))
          != null;
    }
    // A folder's attributes come with its contents, whose copies are empty and can go.
    java.nio.file.Path staged = Locations.onDisk(pair.staged());
    java.nio.file.Path copy = staged.resolveSibling(staged.getFileName() + ".like-old");
    if (run("cp", "-R", "--attributes-only", "--preserve=mode", "--", old, copy.toString())
        == null) {
      return false;
    }
    if (!FileUtil.fullyDeleteContents(copy.toFile())) {
      throw new IOException("cannot empty " + copy);
    }
    try (Stream<java.nio.file.Path> parts = Files.list(staged)) {
      for (java.nio.file.Path part : parts.toList()) {
        Files.move(part, copy.resolve(part.getFileName()));
      }
    }
    Files.move(copy, staged, StandardCopyOption.ATOMIC_MOVE);
    return true;
  }

  private static boolean set(Pair pair, String name, int value) throws IOException {
    try {
      if (attribute(pair.staged(), name) != value) {
        Files.setAttribute(Locations.onDisk(pair.staged()), "unix:" + name, value);
      }
      return true;
    } catch (FileSystemException notPermitted) {
      return false;
    }
  }

  private static String text(Path path) {
    return Locations.onDisk(path).toString();
  }

  /** The program's output; null if it fails or is missing. */
  private static @Nullable String run(String... command) throws InterruptedIOException {
    try {
      Process process =
          new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.DISCARD).start();
      process.getOutputStream().close();
      try (InputStream out = process.getInputStream()) {
        String output = new String(out.readAllBytes(), ISO_8859_1);
        return process.waitFor() == 0 ? output : null;
      }
    } catch (IOException e) {
      return null;
    } catch (InterruptedException e) {
      throw new InterruptedIOException();
    }
  }
}
