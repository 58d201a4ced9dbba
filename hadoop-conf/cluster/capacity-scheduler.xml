<?xml version="1.0" encoding="UTF-8"?>
<!-- One queue that has the whole node. -->
<configuration>
  <property>
    <name>yarn.scheduler.capacity.root.queues</name>
    <value>default</value>
  </property>
  <property>
    <name>yarn.scheduler.capacity.root.default.capacity</name>
    <value>100</value>
  </property>
  <property>
    <name>yarn.scheduler.capacity.maximum-am-resource-percent</name>
    <value>0.5</value>
    <description>An Oozie action needs two application masters at once. At 1.0 they can leave no room for tasks.</description>
  </property>
</configuration>
