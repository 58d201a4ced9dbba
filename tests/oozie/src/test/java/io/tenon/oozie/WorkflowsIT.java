package io.tenon.oozie;

import static org.assertj.core.api.Assertions.assertThat;

import io.tenon.cluster.Layout;
import io.tenon.cluster.SampleData;
import io.tenon.cluster.Site;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.util.List;
import java.util.Properties;
import org.apache.oozie.client.OozieClient;
import org.apache.oozie.client.WorkflowAction;
import org.apache.oozie.client.WorkflowJob;
import org.apache.oozie.client.WorkflowJob.Status;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Runs workflows on Oozie, and compares what they write with embedded mode. */
class WorkflowsIT {
  private static final String JOIN = "join ~/orders.csv ~/clients.csv --on client";

  private static OozieEngine oozie;

  private Site cluster;
  private Site embedded;

  /** Uploads what docs/oozie.md says to. */
  @BeforeAll
  static void startOozie() throws Exception {
    oozie = new OozieEngine();
    oozie.upload(Layout.TENON_JAR, "tenon/lib/tenon.jar");
    oozie.upload(Layout.TENON_PIG_JAR, "tenon/lib/tenon-pig.jar");
    oozie.upload(Layout.PIG_SCRIPTS, "tenon/pig-scripts");
    oozie.upload(Workflows.FOLDER, "tenon/oozie");
  }

  @AfterAll
  static void stopOozie() {
    oozie.close();
  }

  @BeforeEach
  void createSites() throws IOException {
    cluster = Site.onCluster();
    embedded = Site.embedded();
  }

  @Test
  void theChainSortsTheJoinWhenFewRowsAreRejected() throws Exception {
    embedded.tenon(JOIN + " -o ~/joined.csv --rejects ~/rejects.csv").orFail();
    Properties properties = propertiesOf("chain");
    // As text, 1000 would be less than the count.
    properties.setProperty("maxRejects", "1000");
    properties.setProperty("by", "amount:desc,order,name");

    WorkflowJob job = runToSuccess(properties);

    embedded.tenon("sort ~/joined.csv --by amount:desc,order,name -o ~/sorted.csv").orFail();
    assertThat(cluster.list("out")).containsExactly("joined", "rejects", "sorted.csv");
    assertThat(cluster.table("out/sorted.csv")).isEqualTo(embedded.table("sorted.csv"));
    assertThat(captured(job, "join"))
        .containsEntry("status", "succeeded")
        .containsEntry("left.read", rowCount("orders.csv"))
        .containsEntry("output.rows", rowCount("joined.csv"))
        .containsEntry("rejects.rows", rowCount("rejects.csv"));
  }

  @Test
  void theChainSortsTheRejectsWhenThereAreTooMany() throws Exception {
    embedded.tenon(JOIN + " --mode anti -o ~/rejects.csv").orFail();

    runToSuccess(propertiesOf("chain"));

    assertThat(cluster.list("out")).containsExactly("joined", "rejects", "review.csv");
    assertThat(cluster.table("out/review.csv").sorted())
        .isEqualTo(embedded.table("rejects.csv").sorted());
  }

  @Test
  void theJoinWorkflowWritesRowsAndRejects() throws Exception {
    embedded.tenon(JOIN + " -o ~/out/joined/ --rejects ~/out/rejects.csv").orFail();

    runToSuccess(propertiesOf("join"));

    for (String name : List.of("out/joined", "out/rejects.csv")) {
      assertThat(cluster.table(name).sorted()).isEqualTo(embedded.table(name).sorted());
    }
  }

  @Test
  void thePigActionJoins() throws Exception {
    embedded.tenon(JOIN + " -o ~/joined.csv").orFail();

    runToSuccess(propertiesOf("pig-join"));

    assertThat(cluster.table("out/joined").sorted())
        .isEqualTo(embedded.table("joined.csv").sorted());
  }

  @Test
  void thePartitionWorkflowWritesEveryPart() throws Exception {
    embedded.tenon("partition ~/orders.csv --parts 4 --by client -o ~/out/orders.csv").orFail();

    runToSuccess(propertiesOf("partition"));

    assertThat(cluster.list("out")).hasSize(4);
    for (String name : embedded.list("out")) {
      assertThat(cluster.table("out/" + name)).isEqualTo(embedded.table("out/" + name));
    }
  }

  @Test
  void aBadRowEndsTheSortWorkflowWithTenonsMessage() throws Exception {
    cluster.write("orders.csv", SampleData.orders() + "too,short\n9999,c1599,1.50,last\n");

    WorkflowJob job = oozie.run(propertiesOf("sort"));

    assertThat(job.getStatus()).isEqualTo(Status.KILLED);
    assertThat(action(job, "failed").getErrorMessage())
        .contains("orders.csv", "line " + (SampleData.orders().lines().count() + 1));
    assertThat(action(job, "sort").getData()).isNull();
  }

  @Test
  void theActionsConfigurationReachesTheJob() throws Exception {
    String hugeContainers =
        """
        <configuration>
          <property><name>mapreduce.reduce.memory.mb</name><value>99000</value></property>
        </configuration>
        """;
    cluster.write(
        "app/workflow.xml",
        Files.readString(Workflows.definition("sort"))
            .replace("<java>", "<java>" + hugeContainers));
    Properties properties = propertiesOf("sort");
    properties.setProperty(OozieClient.APP_PATH, cluster.expand("${nameNode}~/app"));

    WorkflowJob job = oozie.run(properties);

    assertThat(action(job, "failed").getErrorMessage()).contains("memory:99000");
  }

  @Test
  void anEmittedWorkflowKeepsAwkwardNamesAsText() throws Exception {
    String input = "it's \"a\" <b> & ${c} $d é.csv";
    String output = "out ${wf} <'\">/sorted $1.csv";
    String column = "${price} <it's> & $x";
    String[] args = {"~/" + input, "--by", column + ":desc", "-o", "~/" + output};
    for (Site site : List.of(cluster, embedded)) {
      site.write(input, SampleData.orders().replaceFirst("amount", column.replace("$", "\\$")));
    }
    embedded.tenon("sort", args).orFail();

    runToSuccess(emitted("sort", args));

    assertThat(cluster.table(output)).isEqualTo(embedded.table(output));
  }

  @Test
  void aBreachedGateTakesTheErrorPathAndLeavesTheEvidence() throws Exception {
    String diff =
        "diff ~/orders.csv ~/clients.csv --on client --ignore name --max-differences 1% -o"
            + " ~/diff.csv";
    assertThat(embedded.tenon(diff).status()).isEqualTo(3);

    WorkflowJob job = oozie.run(emitted(diff));

    assertThat(job.getStatus()).isEqualTo(WorkflowJob.Status.KILLED);
    assertThat(job.getActions())
        .anyMatch(
            action ->
                String.valueOf(action.getErrorMessage())
                    .contains("--max-differences 1% is breached"));
    assertThat(cluster.table("diff.csv")).isEqualTo(embedded.table("diff.csv"));
  }

  @Test
  void aReconciliationGivesItsSumsAndRulesAsFarAsTheyFit() throws Exception {
    cluster.write("l.csv", "k,v\na,10.00\nb,2.50\n");
    cluster.write("r.csv", "k,v\na,9.75\n");

    WorkflowJob job =
        runToSuccess(
            emitted(
                "reconcile ~/l.csv ~/r.csv -o ~/matched.csv --total v",
                "--rule",
                "k,v:num~0.25 as fee"));
    assertThat(captured(job, "reconcile-files"))
        .containsEntry("left.total1.unmatched", "2.50")
        .containsEntry("right.total1.used", "9.75")
        .containsEntry("rule1.matches", "1");

    job = runToSuccess(emitted("sort ~/l.csv --by k -o ~/sorted.csv" + " --total v".repeat(30)));
    assertThat(captured(job, "sort-files"))
        .containsEntry("input.total1.read", "12.50")
        .containsEntry("incomplete", "true");
  }

  private Properties emitted(String command, String... args) throws Exception {
    cluster.write(
        "app/workflow.xml", cluster.tenon(command + " --emit oozie", args).orFail().out());
    oozie.upload(Layout.TENON_JAR, cluster.expand("~/app/lib/tenon.jar"));
    Properties properties = new Properties();
    properties.setProperty("nameNode", "hdfs://localhost:8020");
    properties.setProperty("resourceManager", "localhost:8032");
    properties.setProperty(OozieClient.APP_PATH, cluster.expand("${nameNode}~/app"));
    return properties;
  }

  /** The shipped job.properties, with only the data's folder changed. */
  private Properties propertiesOf(String workflow) throws IOException {
    Properties properties = Workflows.jobProperties(workflow);
    properties.setProperty("data", "${nameNode}" + cluster.path("."));
    return properties;
  }

  private String rowCount(String name) throws IOException {
    return Integer.toString(embedded.table(name).rows().size());
  }

  private static WorkflowJob runToSuccess(Properties properties) throws Exception {
    WorkflowJob job = oozie.run(properties);
    assertThat(job.getStatus())
        .as("%s", job.getActions().stream().map(WorkflowAction::getErrorMessage).toList())
        .isEqualTo(Status.SUCCEEDED);
    return job;
  }

  private static WorkflowAction action(WorkflowJob job, String name) {
    return job.getActions().stream()
        .filter(action -> action.getName().equals(name))
        .findFirst()
        .orElseThrow();
  }

  private static Properties captured(WorkflowJob job, String name) throws IOException {
    Properties properties = new Properties();
    properties.load(new StringReader(action(job, name).getData()));
    return properties;
  }
}
