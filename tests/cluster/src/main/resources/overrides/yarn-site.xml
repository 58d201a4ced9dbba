<?xml version="1.0" encoding="UTF-8"?>
<!-- Quick heartbeats, and a node that stays usable on a nearly full disk. -->
<configuration>
  <property>
    <name>yarn.resourcemanager.nodemanagers.heartbeat-interval-ms</name>
    <value>100</value>
  </property>
  <property>
    <name>yarn.nodemanager.disk-health-checker.enable</name>
    <value>false</value>
  </property>
  <property>
    <name>yarn.nodemanager.log-dirs</name>
    <value>${hadoop.tmp.dir}/container-logs</value>
  </property>
</configuration>
