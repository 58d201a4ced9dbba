<?xml version="1.0" encoding="UTF-8"?>
<!-- Sorts an input. -->
<workflow-app xmlns="uri:oozie:workflow:1.0" name="tenon-sort">
  <global>
    <resource-manager>${resourceManager}</resource-manager>
    <name-node>${nameNode}</name-node>
  </global>

  <start to="sort"/>

  <action name="sort">
    <java>
      <main-class>io.tenon.cli.Main</main-class>
      <arg>sort</arg>
      <arg>${input}</arg>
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
