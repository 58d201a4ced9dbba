<?xml version="1.0" encoding="UTF-8"?>
<!-- Used only when jobs run inside Tenon's own process. -D and -conf override these. -->
<configuration>
  <property>
    <name>fs.file.impl</name>
    <value>io.tenon.storage.EmbeddedFileSystem</value>
    <description>The local disk without checksum files and chmod processes.</description>
  </property>
  <property>
    <name>fs.file.impl.disable.cache</name>
    <value>true</value>
    <description>The cache may already hold Hadoop's own local file system.</description>
  </property>
  <property>
    <name>fs.AbstractFileSystem.file.impl</name>
    <value>org.apache.hadoop.fs.local.LocalFs</value>
    <description>Hadoop's default, which a command on local files starts without.</description>
  </property>
  <property>
    <name>fs.s3a.classloader.isolation</name>
    <value>false</value>
    <description>S3A buffers on the local disk, and would else not find EmbeddedFileSystem under hadoop jar.</description>
  </property>
  <property>
    <name>io.serializations</name>
    <value>org.apache.hadoop.io.serializer.WritableSerialization</value>
    <description>Leaves out Avro's serializations, which are slow to load.</description>
  </property>
  <property>
    <name>io.file.buffer.size</name>
    <value>16384</value>
  </property>
  <property>
    <name>mapreduce.task.io.sort.mb</name>
    <value>4</value>
    <description>Each map task allocates all of this. The shuffle holds only the addresses of blocks.</description>
  </property>
  <property>
    <name>mapreduce.job.reduce.shuffle.consumer.plugin.class</name>
    <value>io.tenon.runtime.LocalShuffle</value>
    <description>Reads the maps' outputs in place, and needs no native library under Kerberos.</description>
  </property>
  <property>
    <name>mapreduce.task.index.cache.limit.bytes</name>
    <value>2147483647</value>
    <description>Keeps spill indexes in memory, since reading one back needs a native library under Kerberos.</description>
  </property>
  <property>
    <name>yarn.resourcemanager.principal</name>
    <value>tenon</value>
    <description>Under Kerberos, Hadoop submits no job without one, though none is used.</description>
  </property>
  <property>
    <name>mapreduce.task.io.sort.factor</name>
    <value>32</value>
  </property>
  <property>
    <name>mapreduce.task.progress-report.interval</name>
    <value>200</value>
    <description>Milliseconds. The progress bar moves this often.</description>
  </property>
</configuration>
