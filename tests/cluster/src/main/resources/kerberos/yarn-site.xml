<?xml version="1.0" encoding="UTF-8"?>
<!-- Containers get the stand-in for the native library. Clients do not. -->
<configuration>
  <property>
    <name>yarn.resourcemanager.principal</name>
    <value>root/localhost@TENON.TEST</value>
  </property>
  <property>
    <name>yarn.resourcemanager.keytab</name>
    <value>${tests.kerberos.folder}/all.keytab</value>
  </property>
  <property>
    <name>yarn.nodemanager.principal</name>
    <value>root/localhost@TENON.TEST</value>
  </property>
  <property>
    <name>yarn.nodemanager.keytab</name>
    <value>${tests.kerberos.folder}/all.keytab</value>
  </property>
  <property>
    <name>yarn.application.classpath</name>
    <value>$HADOOP_CONF_DIR,${tests.kerberos.folder}/../stand-in,$HADOOP_COMMON_HOME/share/hadoop/common/*</value>
  </property>
</configuration>
