<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.setwise</groupId>
    <artifactId>setwise-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>setwise-cli</artifactId>
  <name>Setwise command line</name>

  <properties>
    <picocli.version>4.7.7</picocli.version>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.setwise</groupId>
      <artifactId>setwise-weka</artifactId>
    </dependency>
    <dependency>
      <groupId>nz.ac.waikato.cms.weka</groupId>
      <artifactId>weka-stable</artifactId>
    </dependency>
    <dependency>
      <groupId>info.picocli</groupId>
      <artifactId>picocli</artifactId>
      <version>${picocli.version}</version>
    </dependency>
    <dependency>
      <groupId>info.picocli</groupId>
      <artifactId>picocli</artifactId>
      <version>${picocli.version}</version>
      <classifier>sources</classifier>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.setwise</groupId>
      <artifactId>setwise-engine</artifactId>
      <type>test-jar</type>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <!-- picocli is published as Java 5 classes, which the launcher's class archive cannot hold.
           The zip gets the same sources compiled for our Java, so that a call starts sooner. -->
      <plugin>
        <artifactId>maven-antrun-plugin</artifactId>
        <executions>
          <execution>
            <phase>prepare-package</phase>
            <goals>
              <goal>run</goal>
            </goals>
            <configuration>
              <target>
                <property name="picocli" location="${project.build.directory}/picocli-${picocli.version}"/>
                <unzip src="${info.picocli:picocli:jar:sources}" dest="${picocli}" overwrite="false"/>
                <javac srcdir="${picocli}" release="${maven.compiler.release}" encoding="UTF-8"
                    debug="true" nowarn="true" includeantruntime="false" fork="true">
                  <compilerarg value="-XDstringConcat=inline"/>
                </javac>
                <jar destfile="${project.build.directory}/picocli.jar" basedir="${picocli}" includes="**/*.class"/>
              </target>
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
                <descriptor>src/assembly/command-line.xml</descriptor>
              </descriptors>
              <finalName>setwise-${project.version}</finalName>
              <appendAssemblyId>false</appendAssemblyId>
              <attach>false</attach>
              <recompressZippedFiles>false</recompressZippedFiles>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-failsafe-plugin</artifactId>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <profile>
      <id>checks</id>
      <activation>
        <property>
          <name>!quick</name>
        </property>
      </activation>
      <build>
        <plugins>
          <!-- Brings docs/options.md up to date with the declarations, before it goes into the zip. -->
          <plugin>
            <artifactId>maven-antrun-plugin</artifactId>
            <executions>
              <execution>
                <id>options-page</id>
                <phase>process-test-classes</phase>
                <goals>
                  <goal>run</goal>
                </goals>
                <configuration>
                  <skip>${maven.test.skip}</skip>
                  <target>
                    <java classname="org.setwise.cli.OptionsPage" classpathref="maven.test.classpath"
                        fork="true" failonerror="true">
                      <sysproperty key="setwise.root" value="${setwise.root}"/>
                    </java>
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
