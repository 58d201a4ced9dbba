<?xml version="1.0" encoding="UTF-8"?>
<!-- MapReduce on YARN. Tenon itself needs no setting here. -->
<configuration>
  <property>
    <name>mapreduce.framework.name</name>
    <value>yarn</value>
    <description>With the default, local, jobs run inside the client.</description>
  </property>
  <property>
    <name>yarn.app.mapreduce.am.resource.mb</name>
    <value>1024</value>
  </property>
  <property>
    <name>yarn.app.mapreduce.am.command-opts</name>
    <value>-Xmx768m</value>
  </property>
  <property>
    <name>mapreduce.map.memory.mb</name>
    <value>1024</value>
    <description>A map task's container. Its heap is 80% of this, and limits the side that a join can replicate.</description>
  </property>
  <property>
    <name>mapreduce.reduce.memory.mb</name>
    <value>1024</value>
    <description>A reduce task's container. More memory means fewer spills.</description>
  </property>
  <property>
    <name>mapreduce.jobhistory.address</name>
    <value>localhost:10020</value>
    <description>Clients, Pig and Oozie read a finished job's counters here.</description>
  </property>
  <property>
    <name>mapreduce.jobhistory.admin.address</name>
    <value>localhost:10033</value>
  </property>
  <property>
    <name>mapreduce.jobhistory.webapp.address</name>
    <value>localhost:19888</value>
  </property>
</configuration>
