package io.tenon.e2e;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipInputStream;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** The tarball's table of licences agrees with what the tarball holds. */
@Tag("slow")
final class LicensesTest {
  private static final Pattern CODE = Pattern.compile("`([^`]+)`");

  @Test
  void everyBundledLibraryHasItsLicence() throws IOException {
    Set<String> bundled = new TreeSet<>();
    Set<String> texts = new TreeSet<>();
    String table = "";
    try (var tar =
        new TarArchiveInputStream(new GZIPInputStream(Files.newInputStream(tarball())))) {
      for (var entry = tar.getNextEntry(); entry != null; entry = tar.getNextEntry()) {
        String name = entry.getName().replaceFirst("^[^/]+/", "");
        if (name.matches("lib/tenon(-pig)?\\.jar")) {
          bundled.addAll(foreignPackages(tar));
        } else if (name.endsWith(".jar")) {
          bundled.add(name.replaceFirst("^lib/", ""));
        } else if (name.equals("licenses/README.md")) {
          table = new String(tar.readAllBytes(), UTF_8);
        } else if (name.startsWith("licenses/") && entry.getSize() > 0) {
          // The table names a folder for all the files in it.
          texts.add(name.substring("licenses/".length()).replaceFirst("/.*", "/"));
        }
      }
    }

    List<String> listed = new ArrayList<>();
    List<String> named = new ArrayList<>();
    for (String row : table.lines().filter(line -> line.startsWith("|")).skip(2).toList()) {
      String[] cells = row.split("\\|", -1);
      assertThat(codeIn(cells[3])).as("the texts in %s", row).isNotEmpty();
      listed.addAll(codeIn(cells[1]));
      named.addAll(codeIn(cells[3]));
    }
    assertThat(listed).as("the libraries in dist/licenses/README.md").hasSameElementsAs(bundled);
    assertThat(texts).as("the texts in the tarball").isNotEmpty().hasSameElementsAs(named);
  }

  private static Path tarball() throws IOException {
    Path target = Path.of(System.getProperty("tenon.launcher")).resolveSibling("dist/target");
    List<Path> found = new ArrayList<>();
    try (var tarballs = Files.newDirectoryStream(target, "tenon-*.tar.gz")) {
      tarballs.forEach(found::add);
    }
    assertThat(found).as("the tarball that ./mvnw clean verify builds in %s", target).hasSize(1);
    return found.get(0);
  }

  /** The root package of each relocated library, and any package that is not under io.tenon. */
  private static Set<String> foreignPackages(InputStream jar) throws IOException {
    Set<String> packages = new TreeSet<>();
    var zip = new ZipInputStream(jar);
    for (var entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
      String name = entry.getName();
      if (name.endsWith(".class") && !name.matches("io/tenon/(?!shaded/).*")) {
        packages.add(name.replaceFirst("^(io/tenon/shaded/[^/]+|.*)/.*", "$1").replace('/', '.'));
      }
    }
    return packages;
  }

  private static List<String> codeIn(String cell) {
    return CODE.matcher(cell).results().map(match -> match.group(1)).toList();
  }
}
