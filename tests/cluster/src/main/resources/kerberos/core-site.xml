<?xml version="1.0" encoding="UTF-8"?>
<!-- For the realm that Realm starts. -->
<configuration>
  <property>
    <name>hadoop.security.authentication</name>
    <value>kerberos</value>
  </property>
</configuration>
