<?xml version="1.0" encoding="UTF-8"?>
<!-- One of the three nodes may be lost. -->
<configuration>
  <property>
    <name>dfs.replication</name>
    <value>2</value>
  </property>
  <property>
    <name>dfs.heartbeat.interval</name>
    <value>1s</value>
  </property>
  <property>
    <name>dfs.namenode.redundancy.considerLoad</name>
    <value>false</value>
  </property>
</configuration>
