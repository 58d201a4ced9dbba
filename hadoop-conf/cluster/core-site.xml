<?xml version="1.0" encoding="UTF-8"?>
<!-- A single-node cluster for trying Tenon: see docs/cluster.md. -->
<configuration>
  <property>
    <name>fs.defaultFS</name>
    <value>hdfs://localhost:8020</value>
    <description>Paths without a scheme are in HDFS.</description>
  </property>
  <property>
    <name>hadoop.tmp.dir</name>
    <value>${user.home}/hadoop-data</value>
    <description>Holds HDFS and the tasks' scratch files. The default, in /tmp, may not survive a restart.</description>
  </property>
  <property>
    <name>hadoop.proxyuser.oozie.hosts</name>
    <value>localhost</value>
    <description>An Oozie server that runs as the user oozie may start jobs for other users.</description>
  </property>
  <property>
    <name>hadoop.proxyuser.oozie.groups</name>
    <value>*</value>
  </property>
</configuration>
