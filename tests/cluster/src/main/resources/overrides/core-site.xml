<?xml version="1.0" encoding="UTF-8"?>
<!-- In the tests' user namespace everybody is root, Oozie too. -->
<configuration>
  <property>
    <name>hadoop.proxyuser.root.hosts</name>
    <value>*</value>
  </property>
  <property>
    <name>hadoop.proxyuser.root.groups</name>
    <value>*</value>
  </property>
  <property>
    <name>hadoop.security.key.provider.path</name>
    <value>jceks://file${hadoop.tmp.dir}/keys.jceks</value>
    <description>For a test in an encryption zone.</description>
  </property>
</configuration>
