@echo off
rem Starts the Setwise command line. JAVA_HOME picks the Java, and JAVA_OPTS adds JVM options.
setlocal
for %%j in (java.exe) do set "JAVA=%%~$PATH:j"
if not defined JAVA set "JAVA=java.exe"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java.exe"
if not exist "%JAVA%" (
  echo setwise: Java 17 or later is needed; put it on the PATH or set JAVA_HOME 1>&2
  exit /b 1
)

rem Setwise prints UTF-8, so the console is switched to it for the call.
set "PAGE="
for /f "tokens=2 delims=:." %%p in ('chcp ^<nul') do set "PAGE=%%p"
if defined PAGE chcp 65001 <nul >nul
"%JAVA%" -XX:MaxRAMPercentage=70 %JAVA_OPTS% "-Dsetwise.home=%~dp0.." -cp "%~dp0..\lib\*" org.setwise.cli.Main %*
set "STATUS=%ERRORLEVEL%"
if defined PAGE chcp %PAGE% <nul >nul
exit /b %STATUS%
