@echo off
rem Runs puzzlebox from the jars in ..\lib. Honours JAVA_HOME and JAVA_OPTS.
setlocal
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java.exe"
if not defined PUZZLEBOX_PLUGINS set "PUZZLEBOX_PLUGINS=%~dp0..\plugins"

rem The JDK prints a notice about this module, so only a command that can run `lanes` here gets it.
set "VECTOR="
if "%~1"=="solve" if "%~2"=="sudoku" set "VECTOR=--add-modules=jdk.incubator.vector"
if "%~1"=="solve" if "%~2"=="sudoku-count" set "VECTOR=--add-modules=jdk.incubator.vector"

"%JAVA%" %VECTOR% %JAVA_OPTS% "-Dpuzzlebox.plugins=%PUZZLEBOX_PLUGINS%" -cp "%~dp0..\lib\*" org.puzzlebox.cli.Main %*
exit /b %ERRORLEVEL%
