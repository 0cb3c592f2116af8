<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.puzzlebox</groupId>
    <artifactId>puzzlebox</artifactId>
    <version>1.2.0</version>
  </parent>

  <artifactId>lint-examples</artifactId>
  <description>Holds the examples to the project's checks, so that their own builds can stay small.</description>

  <properties>
    <examples>${project.basedir}/../examples</examples>
    <!-- A LeetCode solution has no package. -->
    <errorprone>-Xplugin:ErrorProne -Xep:DefaultPackage:OFF</errorprone>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.puzzlebox</groupId>
      <artifactId>sudoku</artifactId>
    </dependency>
    <dependency>
      <groupId>org.puzzlebox</groupId>
      <artifactId>checker</artifactId>
    </dependency>
    <dependency>
      <groupId>org.puzzlebox</groupId>
      <artifactId>candy-crush</artifactId>
    </dependency>
    <dependency>
      <groupId>org.openjdk.jmh</groupId>
      <artifactId>jmh-core</artifactId>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <executions>
          <execution>
            <id>default-compile</id>
            <configuration>
              <compileSourceRoots>
                <root>${examples}</root>
              </compileSourceRoots>
              <excludes>
                <exclude>**/module-info.java</exclude>
                <exclude>*/src/test/**</exclude>
                <exclude>*/target/**</exclude>
              </excludes>
            </configuration>
          </execution>
          <execution>
            <id>default-testCompile</id>
            <configuration>
              <compileSourceRoots>
                <root>${examples}/queens/src/test/java</root>
                <root>${examples}/solver/src/test/java</root>
              </compileSourceRoots>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
