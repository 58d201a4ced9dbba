<?xml version="1.0" encoding="UTF-8"?>
<!-- Splits an input into numbered files by the hash of a key. -->
<workflow-app xmlns="uri:oozie:workflow:1.0" name="tenon-partition">
  <global>
    <resource-manager>${resourceManager}</resource-manager>
    <name-node>${nameNode}</name-node>
  </global>

  <start to="partition"/>

  <action name="partition">
    <java>
      <main-class>io.tenon.cli.Main</main-class>
      <arg>partition</arg>
      <arg>${input}</arg>
      <arg>--parts=${parts}</arg>
      <arg>--by=${by}</arg>
      <arg>--output=${output}</arg>
      <arg>--overwrite</arg>
      <capture-output/>
    </java>
    <ok to="done"/>
    <error to="failed"/>
  </action>

  <kill name="failed">
    <message>${wf:errorMessage(wf:lastErrorNode())}</message>
  </kill>

  <end name="done"/>
</workflow-app>
