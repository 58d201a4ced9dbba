package io.tenon;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideOutsideOfPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.lang.annotation.Annotation;
import java.util.List;
import java.util.stream.Stream;
import org.apache.hadoop.classification.InterfaceAudience;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class LayeringTest {
  /** From the top down. A package may use only those on lower lines. */
  private static final String LAYERS =
      """
      .cli
      .talend
      .emit
      io.tenon
      .options
      .command
      .cat .describe .sort .partition .diff .join .reconcile
      .join.replicated .join.reduce .join.merge
      .join.rules
      .matching
      .columns
      .job
      .job.task
      .runtime
      .infer .output
      .output.workbook .output.parquet .output.table .output.page
      .input.workbook .input.parquet .input.text.layout .output.text
      .input.text .output.sink .shuffle
      .input
      .shaping .narrative
      .accounts
      .storage.listing
      .storage.commit .storage.codec
      .storage .parquet
      .value
      .key
      .key.spelling
      .key.codec
      .format
      .spec .report
      .bytes .text
      """;

  private static final List<List<String>> LINES =
      LAYERS
          .lines()
          .map(
              line ->
                  Stream.of(line.split(" ", -1))
                      .map(name -> name.replaceFirst("^\\.", "io.tenon."))
                      .toList())
          .toList();

  private static final JavaClasses CLASSES =
      new ClassFileImporter()
          .withImportOption(new ImportOption.DoNotIncludeTests())
          .withImportOption(location -> !location.contains("codegen"))
          .importPackages("io.tenon");

  static List<String> packages() {
    return LINES.stream().flatMap(List::stream).toList();
  }

  private static boolean isApi(String packageName) {
    return List.of("io.tenon", "io.tenon.spec", "io.tenon.report").contains(packageName);
  }

  @Test
  void everyPackageIsInALayer() {
    classes().should().resideInAnyPackage(packages().toArray(String[]::new)).check(CLASSES);
  }

  @Test
  void eachPackageUsesOnlyLowerOnes() {
    for (int line = 1; line < LINES.size(); line++) {
      for (String name : LINES.get(line)) {
        String[] forbidden =
            LINES.subList(0, line + 1).stream()
                .flatMap(List::stream)
                .filter(other -> !other.equals(name))
                .toArray(String[]::new);
        noClasses()
            .that()
            .resideInAPackage(name)
            .should()
            .dependOnClassesThat()
            .resideInAnyPackage(forbidden)
            .check(CLASSES);
      }
    }
  }

  @Test
  void onlyOneClassNamesTheFormatsOfInputsAndOneThoseOfOutputs() {
    String[] formats = {
      "..input.text..",
      "..input.workbook",
      "io.tenon..parquet",
      "..output.text",
      "..output.workbook",
      "..output.table",
      "..output.page"
    };
    noClasses()
        .that()
        .resideOutsideOfPackages(formats)
        .and()
        .haveNameNotMatching(".*\\.(SourceFormats|SinkFormats)")
        .should()
        .dependOnClassesThat()
        .resideInAnyPackage(formats)
        .check(CLASSES);
  }

  @Test
  void specsFormatsAndKeysKnowNothingOfHadoop() {
    noClasses()
        .that()
        .resideInAnyPackage("..spec", "..format", "..key..", "..bytes", "io.tenon.text")
        .should()
        .dependOnClassesThat(
            resideInAPackage("org.apache.hadoop..").and(resideOutsideOfPackage("..classification")))
        .check(CLASSES);
  }

  @ParameterizedTest
  @MethodSource("packages")
  void eachPackageSaysWhetherItIsInternal(String name) {
    Class<? extends Annotation> audience =
        isApi(name) ? InterfaceAudience.Public.class : InterfaceAudience.Private.class;
    assertThat(CLASSES.getPackage(name).isAnnotatedWith(audience))
        .as("the package-info of %s has @%s", name, audience.getCanonicalName())
        .isTrue();
  }

  @Test
  void theApiShowsNoInternalType() {
    Stream<JavaClass> shown =
        CLASSES.stream()
            .filter(
                type ->
                    isApi(type.getPackageName())
                        && type.getModifiers().contains(JavaModifier.PUBLIC))
            .flatMap(type -> type.getCodeUnits().stream())
            .filter(method -> method.getModifiers().contains(JavaModifier.PUBLIC))
            .flatMap(method -> method.getAllInvolvedRawTypes().stream());

    assertThat(shown.map(JavaClass::getPackageName).filter(name -> name.startsWith("io.tenon")))
        .isNotEmpty()
        .allMatch(LayeringTest::isApi);
  }
}
