<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0"
         xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.variate</groupId>
    <artifactId>variate</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>variate-spec</artifactId>
  <description>The stream definitions, their vectors and the reference tables.</description>

  <build>
    <resources>
      <resource>
        <directory>${project.basedir}</directory>
        <targetPath>dev/variate/spec</targetPath>
        <includes>
          <include>streams/**</include>
          <include>vectors/**</include>
          <include>reference/**</include>
        </includes>
      </resource>
    </resources>
  </build>
</project>
