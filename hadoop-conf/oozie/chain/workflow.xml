<?xml version="1.0" encoding="UTF-8"?>
<!-- Joins, then sorts the result; if too many rows had no partner, sorts those for review instead. -->
<workflow-app xmlns="uri:oozie:workflow:1.0" name="tenon-chain">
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
      <arg>--rejects=${rejects}</arg>
      <arg>--output=${joined}</arg>
      <arg>--overwrite</arg>
      <capture-output/>
    </java>
    <ok to="count-rejects"/>
    <error to="failed"/>
  </action>

  <decision name="count-rejects">
    <switch>
      <!-- Both values are text; subtracting makes them numbers. -->
      <case to="sort-rejects">${wf:actionData('join')['rejects.rows'] - maxRejects gt 0}</case>
      <default to="sort-joined"/>
    </switch>
  </decision>

  <action name="sort-joined">
    <java>
      <main-class>io.tenon.cli.Main</main-class>
      <arg>sort</arg>
      <arg>${joined}</arg>
      <arg>--by=${by}</arg>
      <arg>--output=${output}</arg>
      <arg>--overwrite</arg>
      <capture-output/>
    </java>
    <ok to="done"/>
    <error to="failed"/>
  </action>

  <action name="sort-rejects">
    <java>
      <main-class>io.tenon.cli.Main</main-class>
      <arg>sort</arg>
      <arg>${rejects}</arg>
      <arg>--by=${by}</arg>
      <arg>--output=${review}</arg>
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
