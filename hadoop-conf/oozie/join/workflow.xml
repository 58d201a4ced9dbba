<?xml version="1.0" encoding="UTF-8"?>
<!-- Joins two inputs and keeps the left rows that have no partner. -->
<workflow-app xmlns="uri:oozie:workflow:1.0" name="tenon-join">
  <global>
    <resource-manager>${resourceManager}</resource-manager>
    <name-node>${nameNode}</name-node>
  </global>

  <start to="join"/>

  <action name="join">
    <java>
      <main-class>io.tenon.cli.Main</main-class>
      <arg>join</arg>
      <arg>${left}</arg>
      <arg>${right}</arg>
      <arg>--on=${on}</arg>
      <arg>--mode=${mode}</arg>
      <arg>--rejects=${rejects}</arg>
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
