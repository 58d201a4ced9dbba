<?xml version="1.0" encoding="UTF-8"?>
<!-- Joins two inputs with pig-scripts/join.pig. The output folder must not exist. -->
<workflow-app xmlns="uri:oozie:workflow:1.0" name="tenon-pig-join">
  <global>
    <resource-manager>${resourceManager}</resource-manager>
    <name-node>${nameNode}</name-node>
  </global>

  <start to="join"/>

  <action name="join">
    <pig>
      <script>${tenon}/pig-scripts/join.pig</script>
      <param>LEFT=${left}</param>
      <param>RIGHT=${right}</param>
      <param>ON=${on}</param>
      <param>MODE=${mode}</param>
      <param>OUTPUT=${output}</param>
    </pig>
    <ok to="done"/>
    <error to="failed"/>
  </action>

  <kill name="failed">
    <message>${wf:errorMessage(wf:lastErrorNode())}</message>
  </kill>

  <end name="done"/>
</workflow-app>
