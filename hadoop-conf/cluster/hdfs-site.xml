<?xml version="1.0" encoding="UTF-8"?>
<!-- One NameNode and one DataNode. -->
<configuration>
  <property>
    <name>dfs.replication</name>
    <value>1</value>
    <description>There is one DataNode.</description>
  </property>
  <property>
    <name>dfs.namenode.http-address</name>
    <value>localhost:9870</value>
  </property>
  <property>
    <name>dfs.datanode.address</name>
    <value>localhost:9866</value>
  </property>
  <property>
    <name>dfs.datanode.ipc.address</name>
    <value>localhost:9867</value>
  </property>
  <property>
    <name>dfs.datanode.http.address</name>
    <value>localhost:9864</value>
  </property>
</configuration>
