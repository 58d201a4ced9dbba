<?xml version="1.0" encoding="UTF-8"?>
<!-- Short-lived JVMs, and duplicate attempts only where a test asks for them. Pig names a garbage collector, so none is named here. -->
<configuration>
  <property>
    <name>yarn.app.mapreduce.am.command-opts</name>
    <value>-Xmx768m -XX:TieredStopAtLevel=1 -XX:ActiveProcessorCount=1 -XX:+UnlockDiagnosticVMOptions -XX:-BytecodeVerificationRemote</value>
  </property>
  <property>
    <name>yarn.app.mapreduce.am.scheduler.heartbeat.interval-ms</name>
    <value>100</value>
  </property>
  <property>
    <name>mapreduce.map.java.opts</name>
    <value>-XX:TieredStopAtLevel=1 -XX:ActiveProcessorCount=1 -XX:+UnlockDiagnosticVMOptions -XX:-BytecodeVerificationRemote</value>
  </property>
  <property>
    <name>mapreduce.reduce.java.opts</name>
    <value>-XX:TieredStopAtLevel=1 -XX:ActiveProcessorCount=1 -XX:+UnlockDiagnosticVMOptions -XX:-BytecodeVerificationRemote</value>
  </property>
  <property>
    <name>mapreduce.map.speculative</name>
    <value>false</value>
  </property>
  <property>
    <name>mapreduce.reduce.speculative</name>
    <value>false</value>
  </property>
  <property>
    <name>mapreduce.client.completion.pollinterval</name>
    <value>250</value>
  </property>
</configuration>
