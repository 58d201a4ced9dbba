<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0"
         xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>io.tenon</groupId>
    <artifactId>tenon</artifactId>
    <version>0.3.0</version>
    <relativePath>../..</relativePath>
  </parent>
  <artifactId>bench</artifactId>
  <description>The benchmark behind tests/bench.sh.</description>

  <dependencies>
    <dependency>
      <groupId>io.trino.tpch</groupId>
      <artifactId>tpch</artifactId>
      <version>1.2</version>
    </dependency>
  </dependencies>

  <!-- Each peer has a class path of its own, and is fetched only when it is to run. -->
  <profiles>
    <profile>
      <id>duckdb</id>
      <dependencies>
        <dependency>
          <groupId>org.duckdb</groupId>
          <artifactId>duckdb_jdbc</artifactId>
          <version>1.5.6.0</version>
        </dependency>
      </dependencies>
    </profile>
    <profile>
      <id>spark</id>
      <dependencies>
        <dependency>
          <groupId>org.apache.spark</groupId>
          <artifactId>spark-sql_2.13</artifactId>
          <version>4.0.2</version>
        </dependency>
      </dependencies>
    </profile>
  </profiles>
</project>
