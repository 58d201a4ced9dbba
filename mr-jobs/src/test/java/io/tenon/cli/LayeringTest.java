package io.tenon.cli;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class LayeringTest {
  /** From the top down. A package may use only those on lower lines. */
  private static final List<List<String>> LAYERS =
      List.of(
          List.of("cli"),
          List.of("emit"),
          List.of("options", "command"),
          List.of("join", "sort", "partition"),
          List.of("join.replicated", "join.reduce", "join.merge"),
          List.of("join.rules"),
          List.of("job"),
          List.of("job.task"),
          List.of("runtime"),
          List.of("infer"),
          List.of("input.delimited"),
          List.of("input", "shuffle", "output"),
          List.of("output.workbook", "output.table"),
          List.of("output.delimited"),
          List.of("storage.listing"),
          List.of("storage.commit", "storage.codec"),
          List.of("storage"),
          List.of("key"),
          List.of("key.spelling"),
          List.of("key.codec"),
          List.of("format"),
          List.of("spec"),
          List.of("bytes", "text"));

  private static final JavaClasses CLASSES =
      new ClassFileImporter()
          .withImportOption(new ImportOption.DoNotIncludeTests())
          .importPackages("io.tenon");

  private static String[] packages(Stream<String> names) {
    return names.map(name -> "io.tenon." + name).toArray(String[]::new);
  }

  @Test
  void everyPackageIsInALayer() {
    classes()
        .should()
        .resideInAnyPackage(packages(LAYERS.stream().flatMap(List::stream)))
        .check(CLASSES);
  }

  @Test
  void eachPackageUsesOnlyLowerOnes() {
    for (int line = 1; line < LAYERS.size(); line++) {
      for (String name : LAYERS.get(line)) {
        Stream<String> forbidden =
            LAYERS.subList(0, line + 1).stream()
                .flatMap(List::stream)
                .filter(other -> !other.equals(name));
        noClasses()
            .that()
            .resideInAPackage("io.tenon." + name)
            .should()
            .dependOnClassesThat()
            .resideInAnyPackage(packages(forbidden))
            .check(CLASSES);
      }
    }
  }

  @Test
  void formatsAndKeysKnowNothingOfHadoop() {
    noClasses()
        .that()
        .resideInAnyPackage("io.tenon.format", "io.tenon.key")
        .should()
        .dependOnClassesThat()
        .resideInAPackage("org.apache.hadoop..")
        .check(CLASSES);
  }
}
