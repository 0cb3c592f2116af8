@echo off
rem Runs puzzlebox from the jars in ..\lib. Honours JAVA_HOME and JAVA_OPTS.
setlocal
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME:"=%\bin\java.exe"
set "LIB=%~dp0..\lib"
if not defined PUZZLEBOX_PLUGINS set "PUZZLEBOX_PLUGINS=%~dp0..\plugins"

rem Only `solve` runs solvers in this JVM. A solver that needs JVM flags ships them as PUZZLE.SOLVER.flags.
set "FLAGS="
set "PUZZLE="
set "SOLVER=*"
if not "%~1"=="solve" goto run
:next
shift
if "%~1"=="" goto flags
set "WORD=%~1"
if "%WORD%"=="-h" goto run
if "%WORD%"=="--help" goto run
if "%WORD%"=="--trace" goto next
if "%WORD%"=="--solver" set "SOLVER=%~2"
rem Every other option has a value, which cmd splits off even after an equals sign.
if "%WORD:~0,2%"=="--" shift & goto next
if not defined PUZZLE set "PUZZLE=%WORD%"
goto next
:flags
for %%F in ("%LIB%\%PUZZLE%.%SOLVER%.flags" "%PUZZLEBOX_PLUGINS%\%PUZZLE%.%SOLVER%.flags") do if exist "%%~F" set FLAGS="@%%~F"

:run
"%JAVA%" -Djdk.console=java.base %FLAGS% %JAVA_OPTS% "-Dpuzzlebox.plugins=%PUZZLEBOX_PLUGINS%" -cp "%LIB%\*" org.puzzlebox.cli.Main %*
exit /b %ERRORLEVEL%
