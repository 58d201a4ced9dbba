package io.tenon.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** The example of docs/java.md, built as a project of its own against the installed artifact. */
final class JavaExampleTest extends Launched {
  private static final Path HOME =
      Path.of(System.getProperty("tenon.launcher")).getParent().normalize();

  private static final String POM =
      """
      <project xmlns="http://maven.apache.org/POM/4.0.0">
        <modelVersion>4.0.0</modelVersion>
        <groupId>example</groupId>
        <artifactId>example</artifactId>
        <version>1</version>
        <properties><maven.compiler.release>17</maven.compiler.release></properties>
        %s
      </project>
      """;

  private static String block(String language) throws IOException {
    Matcher block =
        Pattern.compile("(?s)```" + language + "\n(.*?)```")
            .matcher(Files.readString(HOME.resolve("docs/java.md")));
    assertThat(block.find()).isTrue();
    return block.group(1);
  }

  @Test
  void itBuildsAndPrintsOnlyWhatItSays() throws Exception {
    writeText("pom.xml", POM.formatted(block("xml")));
    writeText("src/main/java/Reconcile.java", block("java"));
    // Tenon is installed into a repository of the test's own; the usual one is only read.
    writeText(
        "build.sh",
        """
        set -e
        maven() { "%1$s/mvnw" -B -ntp -q "-Dmaven.repo.local=%2$s" "-Dmaven.repo.local.tail=%3$s" "$@"; }
        install=org.apache.maven.plugins:maven-install-plugin:3.1.4:install-file
        maven $install "-Dfile=%1$s/pom.xml" "-DpomFile=%1$s/pom.xml"
        maven $install "-Dfile=%1$s/mr-jobs/target/tenon.jar" "-DpomFile=%1$s/mr-jobs/pom.xml"
        maven org.apache.maven.plugins:maven-compiler-plugin:3.14.1:compile \\
          org.apache.maven.plugins:maven-dependency-plugin:3.8.1:build-classpath -Dmdep.outputFile=classpath
        cp "%1$s"/docs/examples/{orders,clients}.csv .
        """
            .formatted(
                HOME, streams.resolve("repository"), System.getProperty("maven.repository")));
    Result build = shell("bash build.sh");
    assertThat(build.status()).as(build.out() + build.err()).isZero();

    Result run = shell("java -cp \"target/classes:$(cat classpath)\" Reconcile");

    run.printsExactly(block("text")).changesOnly("known.csv", "unknown.csv");
    assertThat(run.err()).isEmpty();
  }
}
