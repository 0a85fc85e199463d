<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.setwise</groupId>
    <artifactId>setwise-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <!-- KNIME's API is in no Maven repository, so only the profile "knime" compiles the plugin.
       Without it, the tests in the package "calls" check the plugin's uses of the engine.
       The formatter and the linter read the sources either way. -->
  <artifactId>setwise-knime</artifactId>
  <packaging>pom</packaging>
  <name>Setwise for KNIME</name>

  <dependencies>
    <dependency>
      <groupId>org.setwise</groupId>
      <artifactId>setwise-engine</artifactId>
    </dependency>
    <dependency>
      <groupId>org.setwise</groupId>
      <artifactId>setwise-cli</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.junit.platform</groupId>
      <artifactId>junit-platform-launcher</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <profiles>
    <profile>
      <id>no-knime</id>
      <activation>
        <property>
          <name>!knime.home</name>
        </property>
      </activation>
      <dependencies>
        <dependency>
          <groupId>org.eclipse.jdt</groupId>
          <artifactId>ecj</artifactId>
          <version>3.43.0</version>
          <scope>test</scope>
        </dependency>
      </dependencies>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-compiler-plugin</artifactId>
            <executions>
              <execution>
                <id>default-testCompile</id>
                <goals>
                  <goal>testCompile</goal>
                </goals>
                <configuration>
                  <testIncludes>**/calls/*.java,**/NodeOptions.java</testIncludes>
                </configuration>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <artifactId>maven-surefire-plugin</artifactId>
            <executions>
              <execution>
                <goals>
                  <goal>test</goal>
                </goals>
                <configuration>
                  <includes>**/calls/*Test.java</includes>
                </configuration>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <artifactId>maven-antrun-plugin</artifactId>
            <executions>
              <execution>
                <phase>compile</phase>
                <goals>
                  <goal>run</goal>
                </goals>
                <configuration>
                  <target>
                    <echo level="info">The KNIME module was not compiled: give -Dknime.home=DIR to build it.</echo>
                  </target>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>

    <profile>
      <id>knime</id>
      <activation>
        <property>
          <name>knime.home</name>
        </property>
      </activation>
      <properties>
        <knime.test.home>${knime.home}</knime.test.home>
        <knime.test.java>${java.home}/bin/java</knime.test.java>
        <knime.site>${project.build.directory}/site</knime.site>
        <knime.zip>${project.build.directory}/setwise-knime-${project.version}.zip</knime.zip>
        <tycho.version>2.7.5</tycho.version>
      </properties>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-resources-plugin</artifactId>
            <executions>
              <execution>
                <goals>
                  <goal>resources</goal>
                  <goal>testResources</goal>
                </goals>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <artifactId>maven-compiler-plugin</artifactId>
            <executions>
              <execution>
                <id>default-compile</id>
                <goals>
                  <goal>compile</goal>
                </goals>
                <configuration>
                  <compilerArgs combine.children="append">
                    <!-- Eclipse's classes name annotations that an installation need not hold. -->
                    <arg>-Xlint:-classfile</arg>
                    <arg>-classpath</arg>
                    <arg>${knime.main.classpath}</arg>
                  </compilerArgs>
                </configuration>
              </execution>
              <execution>
                <id>default-testCompile</id>
                <goals>
                  <goal>testCompile</goal>
                </goals>
                <configuration>
                  <proc>none</proc>
                  <testExcludes>**/calls/*.java</testExcludes>
                  <compilerArgs>
                    <arg>-classpath</arg>
                    <arg>${knime.test.classpath}</arg>
                  </compilerArgs>
                </configuration>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <groupId>org.eclipse.tycho.extras</groupId>
            <artifactId>tycho-p2-extras-plugin</artifactId>
            <version>${tycho.version}</version>
            <executions>
              <execution>
                <phase>package</phase>
                <goals>
                  <goal>publish-features-and-bundles</goal>
                </goals>
                <configuration>
                  <sourceLocation>${project.build.directory}/parts</sourceLocation>
                  <artifactRepositoryLocation>${knime.site}</artifactRepositoryLocation>
                  <metadataRepositoryLocation>${knime.site}</metadataRepositoryLocation>
                  <compress>false</compress>
                  <additionalArgs>-metadataRepositoryName Setwise -artifactRepositoryName Setwise</additionalArgs>
                </configuration>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <groupId>org.eclipse.tycho</groupId>
            <artifactId>tycho-p2-plugin</artifactId>
            <version>${tycho.version}</version>
            <executions>
              <execution>
                <phase>package</phase>
                <goals>
                  <goal>category-p2-metadata</goal>
                </goals>
                <configuration>
                  <target>${knime.site}</target>
                  <categoryDefinition>${project.build.directory}/parts/category.xml</categoryDefinition>
                  <metadataRepositoryName>Setwise</metadataRepositoryName>
                  <compressRepository>false</compressRepository>
                </configuration>
              </execution>
            </executions>
          </plugin>
          <!-- After Tycho, because the zip is made in the same phase as the site. -->
          <plugin>
            <artifactId>maven-antrun-plugin</artifactId>
            <executions>
              <execution>
                <id>class-path</id>
                <phase>generate-sources</phase>
                <goals>
                  <goal>run</goal>
                </goals>
                <configuration>
                  <exportAntProperties>true</exportAntProperties>
                  <target>
                    <fail message="${knime.home} has no plugins folder: knime.home is the folder that holds knime.ini.">
                      <condition>
                        <not>
                          <available file="${knime.home}/plugins" type="dir"/>
                        </not>
                      </condition>
                    </fail>
                    <!-- A bundle is a jar or a folder, and either kind may hold more jars. -->
                    <property name="unpacked" location="${project.build.directory}/knime-api"/>
                    <delete dir="${unpacked}"/>
                    <copy todir="${unpacked}" includeEmptyDirs="false">
                      <fileset dir="${knime.home}/plugins"/>
                      <regexpmapper handledirsep="true" to="\0"
                          from="^org\.(knime\.(core|shared)|apache\.xmlbeans|eclipse\.(osgi|core\.runtime|equinox\.(app|common|registry))_).*\.jar$"/>
                    </copy>
                    <unzip dest="${unpacked}/nested">
                      <fileset dir="${unpacked}" includes="org.knime.*.jar"/>
                      <patternset includes="**/*.jar" excludes="**/schemas.jar"/>
                    </unzip>
                    <path id="knime">
                      <fileset dir="${unpacked}"/>
                      <dirset dir="${knime.home}/plugins" includes="org.knime.core*,org.knime.shared*"/>
                    </path>
                    <pathconvert property="knime.main.classpath">
                      <path refid="maven.compile.classpath"/>
                      <path refid="knime"/>
                    </pathconvert>
                    <pathconvert property="knime.test.classpath">
                      <path refid="maven.test.classpath"/>
                      <path refid="knime"/>
                    </pathconvert>
                  </target>
                </configuration>
              </execution>
              <execution>
                <id>bundle</id>
                <phase>prepare-package</phase>
                <goals>
                  <goal>run</goal>
                </goals>
                <configuration>
                  <target>
                    <property name="parts" location="${project.build.directory}/parts"/>
                    <delete dir="${parts}"/>
                    <delete dir="${knime.site}"/>
                    <copy todir="${parts}/lib" flatten="true">
                      <restrict>
                        <path refid="maven.runtime.classpath"/>
                        <name name="*.jar"/>
                      </restrict>
                    </copy>
                    <pathconvert property="libraries" pathsep="," dirsep="/">
                      <sort>
                        <fileset dir="${parts}/lib"/>
                      </sort>
                      <map from="${parts}${file.separator}" to=""/>
                    </pathconvert>
                    <copy todir="${parts}" encoding="UTF-8">
                      <fileset dir="src/main/eclipse"/>
                      <filterset>
                        <filter token="version" value="${project.version}"/>
                        <filter token="libraries" value="${libraries}"/>
                      </filterset>
                    </copy>
                    <jar destfile="${parts}/plugins/org.setwise.knime_${project.version}.jar" manifest="${parts}/MANIFEST.MF">
                      <fileset dir="${project.build.outputDirectory}"/>
                      <fileset dir="${parts}" includes="lib/*,plugin.xml"/>
                      <fileset dir="${setwise.root}" includes="LICENSE"/>
                      <zipfileset dir="${setwise.root}/examples" prefix="examples" includes="animals.csv,cafes.csv,loans.csv,notes.csv"/>
                    </jar>
                    <zip destfile="${parts}/features/org.setwise.knime.feature_${project.version}.jar" basedir="${parts}" includes="feature.xml"/>
                  </target>
                </configuration>
              </execution>
              <execution>
                <id>zip</id>
                <phase>package</phase>
                <goals>
                  <goal>run</goal>
                </goals>
                <configuration>
                  <target>
                    <!-- The publisher puts the path of this build into the category's id. -->
                    <replaceregexp file="${knime.site}/content.xml" encoding="UTF-8" flags="g"
                        match="file:[^']*category\.xml" replace="org.setwise.category"/>
                    <delete file="${knime.zip}"/>
                    <zip destfile="${knime.zip}" basedir="${knime.site}"/>
                  </target>
                </configuration>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <artifactId>maven-failsafe-plugin</artifactId>
            <executions>
              <execution>
                <goals>
                  <goal>integration-test</goal>
                  <goal>verify</goal>
                </goals>
                <configuration>
                  <failIfNoTests>true</failIfNoTests>
                  <systemPropertyVariables>
                    <installed.home>${knime.test.home}</installed.home>
                    <installed.java>${knime.test.java}</installed.java>
                    <knime.zip>${knime.zip}</knime.zip>
                  </systemPropertyVariables>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
