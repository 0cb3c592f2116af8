<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.puzzlebox</groupId>
    <artifactId>puzzlebox</artifactId>
    <version>1.2.0</version>
  </parent>

  <artifactId>candy-crush</artifactId>
  <description>Candy Crush: settling a board, and finding the best swap.</description>

  <properties>
    <module.name>org.puzzlebox.candycrush</module.name>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.puzzlebox</groupId>
      <artifactId>core-api</artifactId>
    </dependency>
    <dependency>
      <groupId>com.google.guava</groupId>
      <artifactId>guava</artifactId>
    </dependency>
    <dependency>
      <groupId>org.puzzlebox</groupId>
      <artifactId>checker</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.puzzlebox</groupId>
      <artifactId>core-api</artifactId>
      <type>test-jar</type>
    </dependency>
  </dependencies>
</project>
