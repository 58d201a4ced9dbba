<?xml version="1.0" encoding="UTF-8"?>
<!-- Three small nodes on one host, quick heartbeats, and nodes that stay usable on a nearly full disk. -->
<configuration>
  <property>
    <name>yarn.nodemanager.resource.memory-mb</name>
    <value>3072</value>
  </property>
  <property>
    <name>yarn.scheduler.include-port-in-node-name</name>
    <value>true</value>
  </property>
  <property>
    <name>yarn.resourcemanager.nodemanagers.heartbeat-interval-ms</name>
    <value>100</value>
  </property>
  <property>
    <name>yarn.nodemanager.disk-health-checker.enable</name>
    <value>false</value>
  </property>
</configuration>
