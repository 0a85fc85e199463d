@echo off
rem Starts the Setwise command line. JAVA_HOME picks the Java, and JAVA_OPTS adds JVM options.
setlocal
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java"
"%JAVA%" -XX:MaxRAMPercentage=70 %JAVA_OPTS% "-Dsetwise.home=%~dp0.." -cp "%~dp0..\lib\*" org.setwise.cli.Setwise %*
exit /b %ERRORLEVEL%
