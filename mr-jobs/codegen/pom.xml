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

  <artifactId>codegen</artifactId>
  <description>Writes the builders, the parser and the printer of the specs while mr-jobs is compiled.</description>
</project>
