<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0"
         xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>io.tenon</groupId>
    <artifactId>tenon</artifactId>
    <version>0.3.0</version>
  </parent>
  <artifactId>dist</artifactId>
  <packaging>pom</packaging>
  <description>Embedded Hadoop's class path, the launcher and the tarball.</description>

  <dependencies>
    <dependency>
      <groupId>io.tenon</groupId>
      <artifactId>mr-jobs</artifactId>
      <scope>provided</scope>
      <exclusions>
        <exclusion><groupId>*</groupId><artifactId>*</artifactId></exclusion>
      </exclusions>
    </dependency>
    <!-- Hadoop's Lz4Codec needs it, and leaves it to the installation. -->
    <dependency>
      <groupId>at.yawk.lz4</groupId>
      <artifactId>lz4-java</artifactId>
      <version>1.10.4</version>
    </dependency>
    <!-- Only servers need what is excluded. -->
    <dependency>
      <groupId>org.apache.hadoop</groupId>
      <artifactId>hadoop-common</artifactId>
      <exclusions>
        <exclusion><groupId>org.eclipse.jetty</groupId><artifactId>*</artifactId></exclusion>
        <exclusion><groupId>com.sun.jersey</groupId><artifactId>*</artifactId></exclusion>
        <exclusion><groupId>com.github.pjfanning</groupId><artifactId>*</artifactId></exclusion>
        <exclusion><groupId>org.codehaus.jettison</groupId><artifactId>*</artifactId></exclusion>
        <exclusion><groupId>javax.servlet</groupId><artifactId>*</artifactId></exclusion>
        <exclusion><groupId>javax.servlet.jsp</groupId><artifactId>*</artifactId></exclusion>
        <exclusion><groupId>org.apache.curator</groupId><artifactId>*</artifactId></exclusion>
        <exclusion><groupId>org.apache.zookeeper</groupId><artifactId>*</artifactId></exclusion>
        <exclusion><groupId>org.apache.kerby</groupId><artifactId>*</artifactId></exclusion>
        <exclusion><groupId>io.netty</groupId><artifactId>*</artifactId></exclusion>
        <exclusion><groupId>com.jcraft</groupId><artifactId>*</artifactId></exclusion>
        <exclusion><groupId>com.nimbusds</groupId><artifactId>*</artifactId></exclusion>
        <exclusion><groupId>org.bouncycastle</groupId><artifactId>*</artifactId></exclusion>
        <exclusion><groupId>commons-net</groupId><artifactId>*</artifactId></exclusion>
        <exclusion><groupId>io.dropwizard.metrics</groupId><artifactId>*</artifactId></exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <groupId>org.apache.hadoop</groupId>
      <artifactId>hadoop-mapreduce-client-core</artifactId>
      <exclusions>
        <exclusion><groupId>org.eclipse.jetty</groupId><artifactId>*</artifactId></exclusion>
        <exclusion><groupId>org.eclipse.jetty.websocket</groupId><artifactId>*</artifactId></exclusion>
        <exclusion><groupId>com.sun.jersey</groupId><artifactId>*</artifactId></exclusion>
        <exclusion><groupId>com.sun.jersey.contribs</groupId><artifactId>*</artifactId></exclusion>
        <exclusion><groupId>com.google.inject</groupId><artifactId>*</artifactId></exclusion>
        <exclusion><groupId>com.google.inject.extensions</groupId><artifactId>*</artifactId></exclusion>
        <exclusion><groupId>javax.servlet</groupId><artifactId>*</artifactId></exclusion>
        <exclusion><groupId>io.netty</groupId><artifactId>*</artifactId></exclusion>
        <exclusion><groupId>org.jline</groupId><artifactId>*</artifactId></exclusion>
        <exclusion><groupId>org.apache.hadoop</groupId><artifactId>hadoop-auth</artifactId></exclusion>
        <exclusion><groupId>com.fasterxml.jackson.jaxrs</groupId><artifactId>*</artifactId></exclusion>
        <exclusion><groupId>com.fasterxml.jackson.module</groupId><artifactId>*</artifactId></exclusion>
        <exclusion><groupId>com.github.pjfanning</groupId><artifactId>*</artifactId></exclusion>
        <exclusion><groupId>org.codehaus.jettison</groupId><artifactId>*</artifactId></exclusion>
        <exclusion><groupId>org.bouncycastle</groupId><artifactId>*</artifactId></exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <groupId>org.apache.hadoop</groupId>
      <artifactId>hadoop-mapreduce-client-common</artifactId>
      <exclusions>
        <exclusion><groupId>*</groupId><artifactId>*</artifactId></exclusion>
      </exclusions>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <executions>
          <execution>
            <phase>package</phase>
            <goals>
              <goal>copy-dependencies</goal>
            </goals>
            <configuration>
              <includeScope>runtime</includeScope>
              <stripVersion>true</stripVersion>
              <overWriteIfNewer>true</overWriteIfNewer>
              <outputDirectory>${project.build.directory}/hadoop</outputDirectory>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-assembly-plugin</artifactId>
        <executions>
          <execution>
            <phase>package</phase>
            <goals>
              <goal>single</goal>
            </goals>
            <configuration>
              <descriptors>
                <descriptor>tarball.xml</descriptor>
              </descriptors>
              <finalName>tenon-${project.version}</finalName>
              <appendAssemblyId>false</appendAssemblyId>
              <attach>false</attach>
              <tarLongFileMode>posix</tarLongFileMode>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <!-- The tarball has Pig, but a first ./tenon join should not wait for it. -->
    <profile>
      <id>with-pig</id>
      <activation>
        <property>
          <name>!quick</name>
        </property>
      </activation>
      <dependencies>
        <dependency>
          <groupId>io.tenon</groupId>
          <artifactId>pig-udfs</artifactId>
          <version>${project.version}</version>
          <scope>provided</scope>
          <exclusions>
            <exclusion><groupId>*</groupId><artifactId>*</artifactId></exclusion>
          </exclusions>
        </dependency>
      </dependencies>
    </profile>
    <!-- The licence and notice files that the tarball's jars carry. -->
    <profile>
      <id>licenses</id>
      <activation>
        <property>
          <name>!quick</name>
        </property>
      </activation>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-dependency-plugin</artifactId>
            <executions>
              <execution>
                <id>hadoop-licenses</id>
                <phase>package</phase>
                <goals>
                  <goal>unpack-dependencies</goal>
                </goals>
                <configuration>
                  <includeScope>runtime</includeScope>
                  <includes>META-INF/**/*LICENSE*,META-INF/**/*NOTICE*</includes>
                  <fileMappers>
                    <fileMapper implementation="org.codehaus.plexus.components.io.filemappers.FlattenFileMapper"/>
                  </fileMappers>
                  <useSubDirectoryPerArtifact>true</useSubDirectoryPerArtifact>
                  <stripVersion>true</stripVersion>
                  <stripType>true</stripType>
                  <overWriteReleases>true</overWriteReleases>
                  <outputDirectory>${project.build.directory}/licenses</outputDirectory>
                </configuration>
              </execution>
            </executions>
          </plugin>
          <!-- These jars are no dependencies of this module; reading them as files repeats no version. -->
          <plugin>
            <artifactId>maven-antrun-plugin</artifactId>
            <version>3.1.0</version>
            <executions>
              <execution>
                <id>other-licenses</id>
                <phase>prepare-package</phase>
                <goals>
                  <goal>run</goal>
                </goals>
                <configuration>
                  <target>
                    <property name="to" location="${project.build.directory}/licenses"/>
                    <property name="pig" location="../pig-udfs/target/pig"/>
                    <presetdef name="notices">
                      <unzip>
                        <patternset includes="META-INF/**/*LICENSE*,META-INF/**/*NOTICE*"/>
                        <flattenmapper/>
                      </unzip>
                    </presetdef>
                    <delete dir="${to}"/>
                    <notices src="../mr-jobs/target/tenon.jar" dest="${to}/shaded-commons"/>
                    <notices src="${pig}/commons-collections.jar" dest="${to}/commons-collections"/>
                    <notices src="${pig}/jackson-core-asl.jar" dest="${to}/jackson-core-asl"/>
                    <notices src="${pig}/jackson-mapper-asl.jar" dest="${to}/jackson-mapper-asl"/>
                    <notices src="${pig}/joda-time.jar" dest="${to}/joda-time"/>
                  </target>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
