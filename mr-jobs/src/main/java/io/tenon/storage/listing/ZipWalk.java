package io.tenon.storage.listing;

import static java.util.Objects.requireNonNullElse;

import io.tenon.spec.BadInputException;
import io.tenon.spec.UsageException;
import io.tenon.storage.codec.Compression;
import io.tenon.storage.codec.ZipDirectory;
import io.tenon.storage.codec.ZipMember;
import io.tenon.storage.codec.ZipName;
import io.tenon.text.Messages;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.apache.hadoop.conf.Configuration;
import org.jspecify.annotations.Nullable;

/** Lists a zip archive as {@link FolderWalk} does a folder. */
final class ZipWalk {
  /** A zip with one of these is one office document, and no folder of files. */
  private static final List<String> DOCUMENT_MEMBERS =
      List.of("[Content_Types].xml", "xl/workbook.xml", "META-INF/manifest.xml");

  private ZipWalk() {}

  /**
   * The file itself, unless it is an archive. Among the files of a folder, only those named as one
   * are looked into.
   *
   * @param inside what followed a {@code #}: a member or folder of an archive, or a part of a
   *     document
   */
  static List<StoredFile> expand(
      StoredFile file, @Nullable String inside, Configuration conf, Consumer<String> notices)
      throws IOException {
    boolean named =
        file.origin() != StoredFile.Origin.LISTED
            || Compression.extension(file.name()).equalsIgnoreCase(".zip");
    if (named && startsAsZip(file, conf)) {
      List<ZipMember> members =
          ZipDirectory.list(file.bytes(conf), file.length(), file.expansionLimit());
      if (members.stream().map(ZipMember::name).noneMatch(DOCUMENT_MEMBERS::contains)) {
        return choose(file, members, requireNonNullElse(inside, ""), notices);
      }
    }
    return List.of(file.withFragment(inside));
  }

  private static boolean startsAsZip(StoredFile file, Configuration conf) throws IOException {
    try (InputStream in = file.bytes(conf).open(0, Integer.BYTES)) {
      return ZipDirectory.isZip(in.readNBytes(Integer.BYTES));
    }
  }

  private static List<StoredFile> choose(
      StoredFile archive, List<ZipMember> members, String inside, Consumer<String> notices) {
    for (ZipMember member :
        members.stream()
            .sorted(Comparator.comparingInt(member -> -member.name().length()))
            .toList()) {
      if (inside.equals(member.name()) || inside.startsWith(member.name() + "#")) {
        String fragment =
            inside.equals(member.name()) ? null : inside.substring(member.name().length() + 1);
        return List.of(stored(archive, member, List.of()).withFragment(fragment));
      }
    }
    String folder = inside.isEmpty() || inside.endsWith("/") ? inside : inside + "/";
    Map<ZipMember, List<String>> ways = new LinkedHashMap<>();
    List<String> underscored = new ArrayList<>();
    Map<String, Set<String>> subfolders = new TreeMap<>();
    for (ZipMember member : members) {
      if (member.name().startsWith(folder)) {
        List<String> way =
            Stream.of(member.name().substring(folder.length()).split("/", -1))
                .filter(name -> !List.of("", ".", "..").contains(name))
                .toList();
        for (int depth = 0; depth < way.size() - 1; depth++) {
          subfolders
              .computeIfAbsent(String.join("/", way.subList(0, depth)), parent -> new TreeSet<>())
              .add(way.get(depth));
        }
        if (!way.isEmpty()
            && way.subList(0, way.size() - 1).stream().noneMatch(FolderWalk::isHiddenFolder)) {
          String last = way.get(way.size() - 1);
          if (!FolderWalk.isHidden(last)) {
            ways.put(member, way);
          } else if (last.startsWith("_") && member.bytes() > 0) {
            underscored.add(archive.name() + "#" + member.name());
          }
        }
      }
    }
    ManagedTables.refuseInArchive(
        archive.name(), folder, members.stream().map(ZipMember::name).toList());
    subfolders.forEach(
        (parent, names) -> ManagedTables.refuse(archive.name() + "#" + folder + parent, names));
    if (ways.isEmpty()) {
      String names = Messages.list(members.stream().map(ZipMember::name).toList());
      String missing = inside.isEmpty() ? "files" : Messages.quote(inside) + "; it has " + names;
      throw new UsageException(archive.name() + " holds no " + missing);
    }
    FolderWalk.noticeLeftOut(
        underscored, () -> ways.keySet().stream().map(ZipMember::name), notices);
    return NameOrder.sorted(ways.entrySet(), Map.Entry::getValue).stream()
        .map(
            way ->
                stored(archive, way.getKey(), way.getValue().subList(0, way.getValue().size() - 1)))
        .toList();
  }

  private static StoredFile stored(StoredFile archive, ZipMember member, List<String> folders) {
    String name = archive.name() + "#" + member.name();
    String last = member.name().substring(member.name().lastIndexOf('/') + 1);
    List<String> possible = new ArrayList<>(folders);
    if (last.contains(ZipName.MAYBE_BACKSLASH)) {
      possible.add(StringUtils.substringBeforeLast(last, ZipName.MAYBE_BACKSLASH));
    }
    for (String folder : possible) {
      if (folder.indexOf('=') > 0 && folder.contains(ZipName.UNKNOWN)) {
        throw BadInputException.about(
            name,
            "is in a key=value folder whose name is not UTF-8, so its value cannot be read;"
                + " unpack the archive first, or pack it with UTF-8 names");
      }
    }
    return new StoredFile(
        archive.uri(),
        name,
        archive.stamp(),
        archive.origin() == StoredFile.Origin.SAVED ? archive.origin() : StoredFile.Origin.LISTED,
        FolderValues.ofMember(archive.folderValues(), folders, name),
        member,
        null);
  }
}
