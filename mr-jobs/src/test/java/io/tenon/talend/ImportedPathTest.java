package io.tenon.talend;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ImportedPathTest {
  private static final String JOB =
      """
      <ProcessType defaultContext="Default">
        <context name="Default">
          <contextParameter name="unset" type="id_String" value="null"/>
          <contextParameter name="pin" type="id_Password" value="hunter2"/>
          <contextParameter name="word" type="id_String" value="hunter2"/>
          <contextParameter name="month" type="id_Integer" value="03"/>
        </context>
        <node componentName="tFileInputDelimited">
          <elementParameter name="UNIQUE_NAME" value="in"/>
          <elementParameter name="FILENAME" value="%s"/>
          <metadata connector="FLOW"><column name="k" type="id_String"/></metadata>
        </node>
        <node componentName="tSortRow">
          <elementParameter name="UNIQUE_NAME" value="sort"/>
          <elementParameter name="CRITERIA">
            <elementValue elementRef="COLNAME" value="k"/>
            <elementValue elementRef="SORT" value="alpha"/>
            <elementValue elementRef="ORDER" value="asc"/>
          </elementParameter>
          <metadata connector="FLOW"><column name="k" type="id_String"/></metadata>
        </node>
        <node componentName="tLogRow">
          <elementParameter name="UNIQUE_NAME" value="log"/>
          <metadata connector="FLOW"><column name="k" type="id_String"/></metadata>
        </node>
        <connection connectorName="FLOW" label="row1" source="in" target="sort"/>
        <connection connectorName="FLOW" label="row2" source="sort" target="log"/>
        %s
      </ProcessType>
      """;

  @ParameterizedTest
  @ValueSource(
      strings = {
        "'ftp://user:hunter2@host/' + context.unset",
        "'ftp://user:' + context.word + '@' + context.unset + '/in.csv'",
        "context.unset + '/in.csv?sig=hunter2'",
        "'ftp://user:' + context.pin + '@host/in.csv?token=hunter2'",
        "'https://host/in.csv?X-Amz-Signature=hunter2'",
        "'https://host/in.csv?api-key=hunter2'"
      })
  void noPasswordReachesTheJobFile(String path) {
    assertThat(jobFile(path, "")).doesNotContain("hunter2").contains("input=${in}");
  }

  @Test
  void aUrlStaysIfItsPasswordIsAParameter() {
    assertThat(jobFile("'ftp://user:' + context.pin + '@host/in.csv'", ""))
        .contains("input=ftp://user:${pin}@host/in.csv");
  }

  @Test
  void aWholeNumberLosesItsLeadingZerosAsInJava() {
    assertThat(jobFile("'in' + context.month", "")).contains("input=in${month:-3}");
    assertThat(jobFile("'in' + context.getProperty('month')", "")).contains("input=in${month:-03}");
  }

  @ParameterizedTest
  @ValueSource(strings = {"context.month++;", "--context.month;", "context.month -= 1;"})
  void aVariableThatCodeChangesHasNoDefault(String code) {
    String tJava =
        """
        <node componentName="tJava">
          <elementParameter name="UNIQUE_NAME" value="java"/>
          <elementParameter name="CODE" value="%s"/>
        </node>
        """
            .formatted(code);

    assertThat(jobFile("'in' + context.month", tJava)).contains("input=in${month}");
  }

  /** Single quotes in {@code path} stand for Java's double ones. */
  private static String jobFile(String path, String otherNodes) {
    String xml = JOB.formatted(path.replace("'", "&quot;"), otherNodes);
    return TalendImport.of("Job_0.1.item", xml, null, "").steps().get(0).jobFile(List.of());
  }
}
