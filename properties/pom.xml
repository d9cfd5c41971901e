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

  <artifactId>variate-properties</artifactId>
  <description>The laws of sources, samplers and distributions, as contracts to run on your own code.</description>

  <dependencies>
    <dependency>
      <groupId>dev.variate</groupId>
      <artifactId>variate-api</artifactId>
    </dependency>
    <dependency>
      <groupId>net.jqwik</groupId>
      <artifactId>jqwik</artifactId>
    </dependency>
    <dependency>
      <groupId>org.junit.jupiter</groupId>
      <artifactId>junit-jupiter</artifactId>
    </dependency>
    <!-- Named here, or a user's build would take jqwik's older ones, which Jupiter cannot run on. -->
    <dependency>
      <groupId>org.junit.platform</groupId>
      <artifactId>junit-platform-commons</artifactId>
    </dependency>
    <dependency>
      <groupId>org.junit.platform</groupId>
      <artifactId>junit-platform-engine</artifactId>
    </dependency>
    <dependency>
      <groupId>org.apache.commons</groupId>
      <artifactId>commons-statistics-distribution</artifactId>
    </dependency>
    <dependency>
      <groupId>org.apache.commons</groupId>
      <artifactId>commons-statistics-inference</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.variate</groupId>
      <artifactId>variate-impl</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.variate</groupId>
      <artifactId>variate-spec</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.apache.commons</groupId>
      <artifactId>commons-rng-simple</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.google.code.gson</groupId>
      <artifactId>gson</artifactId>
      <version>2.13.2</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.tngtech.archunit</groupId>
      <artifactId>archunit</artifactId>
      <version>1.5.1</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.slf4j</groupId>
      <artifactId>slf4j-nop</artifactId>
      <version>2.0.17</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-source-plugin</artifactId>
      </plugin>
      <plugin>
        <artifactId>maven-javadoc-plugin</artifactId>
      </plugin>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <executions>
          <!-- A draw that depends on platform math changes under this flag. -->
          <execution>
            <id>no-intrinsics</id>
            <goals>
              <goal>test</goal>
            </goals>
            <configuration>
              <includes>
                <include>**/*StreamTest.java</include>
              </includes>
              <argLine>-XX:+UnlockDiagnosticVMOptions -XX:-UseLibmIntrinsic</argLine>
              <reportNameSuffix>no-intrinsics</reportNameSuffix>
            </configuration>
          </execution>
          <!-- A draw that depends on the JIT changes under this one. -->
          <execution>
            <id>interpreted</id>
            <goals>
              <goal>test</goal>
            </goals>
            <configuration>
              <includes>
                <include>**/*StreamTest.java</include>
              </includes>
              <argLine>-Xint</argLine>
              <reportNameSuffix>interpreted</reportNameSuffix>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
