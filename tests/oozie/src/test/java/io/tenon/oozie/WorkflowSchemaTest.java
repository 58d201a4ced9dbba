package io.tenon.oozie;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.xml.transform.stream.StreamSource;
import javax.xml.validation.SchemaFactory;
import javax.xml.validation.Validator;
import org.apache.oozie.client.OozieClient;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.xml.sax.SAXException;

class WorkflowSchemaTest {
  private static final Pattern VARIABLE = Pattern.compile("\\$\\{(\\w+)}");

  static List<String> workflows() throws IOException {
    try (Stream<Path> folders = Files.list(Workflows.FOLDER)) {
      return folders.map(folder -> folder.getFileName().toString()).sorted().toList();
    }
  }

  @ParameterizedTest
  @MethodSource("workflows")
  void followsOoziesSchema(String name) throws SAXException {
    Validator validator =
        SchemaFactory.newDefaultInstance()
            .newSchema(OozieClient.class.getResource("/oozie-workflow-1.0.xsd"))
            .newValidator();

    assertThatCode(() -> validator.validate(new StreamSource(Workflows.definition(name).toFile())))
        .doesNotThrowAnyException();
  }

  @ParameterizedTest
  @MethodSource("workflows")
  void jobPropertiesSetEveryVariable(String name) throws IOException {
    List<String> variables =
        VARIABLE
            .matcher(Files.readString(Workflows.definition(name)))
            .results()
            .map(match -> match.group(1))
            .toList();

    assertThat(Workflows.jobProperties(name).stringPropertyNames()).containsAll(variables);
  }
}
