<?xml version="1.0" encoding="UTF-8"?>
<!-- A database in memory, small launchers, and frequent checks on running actions. -->
<configuration>
  <property>
    <name>oozie.service.JPAService.create.db.schema</name>
    <value>true</value>
  </property>
  <property>
    <name>oozie.service.JPAService.jdbc.url</name>
    <value>jdbc:derby:memory:oozie;create=true</value>
  </property>
  <property>
    <name>oozie.service.ActionCheckerService.action.check.interval</name>
    <value>2</value>
  </property>
  <property>
    <name>oozie.service.ActionCheckerService.action.check.delay</name>
    <value>2</value>
  </property>
  <property>
    <name>oozie.launcher.default.memory.mb</name>
    <value>1024</value>
  </property>
  <property>
    <name>oozie.launcher.default.max.attempts</name>
    <value>1</value>
  </property>
</configuration>
