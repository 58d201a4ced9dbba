<?xml version="1.0" encoding="UTF-8"?>
<!-- Containers have only tokens, but Hadoop wants to know their realm. -->
<configuration>
  <property>
    <name>mapreduce.jobhistory.principal</name>
    <value>root/localhost@TENON.TEST</value>
  </property>
  <property>
    <name>mapreduce.jobhistory.keytab</name>
    <value>${tests.kerberos.folder}/all.keytab</value>
  </property>
  <property>
    <name>yarn.app.mapreduce.am.admin-command-opts</name>
    <value>-Djava.security.krb5.conf=${tests.kerberos.folder}/krb5.conf</value>
  </property>
  <property>
    <name>mapreduce.admin.map.child.java.opts</name>
    <value>-Djava.security.krb5.conf=${tests.kerberos.folder}/krb5.conf</value>
  </property>
  <property>
    <name>mapreduce.admin.reduce.child.java.opts</name>
    <value>-Djava.security.krb5.conf=${tests.kerberos.folder}/krb5.conf</value>
  </property>
</configuration>
