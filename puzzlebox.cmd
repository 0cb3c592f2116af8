@echo off
rem Runs puzzlebox from this checkout, and first builds it if it is missing or older than its sources.
setlocal
set "ROOT=%~dp0"
if not defined PUZZLEBOX_PLUGINS set "PUZZLEBOX_PLUGINS=%ROOT%plugins"
call :is_current || call :build || exit /b 2

rem Without "call", the arguments are not expanded again, and the launcher's exit status is ours.
"%LAUNCHER%" %*

:locate
set "ZIP="
set "LAUNCHER="
for %%Z in ("%ROOT%cli\target\puzzlebox-*.zip") do (
  set "ZIP=%%~Z"
  set "LAUNCHER=%%~dpnZ\%%~nZ\bin\puzzlebox.cmd"
)
exit /b 0

rem cmd can't compare the dates of files.
:is_current
call :locate
if not defined ZIP exit /b 1
if not exist "%LAUNCHER%" exit /b 1
if not exist "%ROOT%solvers\" exit /b 1
powershell -NoProfile -NonInteractive -Command ^
  "Set-Location -LiteralPath $env:ROOT; $built = (Get-Item -LiteralPath $env:ZIP).LastWriteTimeUtc;" ^
  "$sources = @(Get-Item pom.xml, */pom.xml) + @(Get-Item */src/main, */src/dist | Get-ChildItem -Recurse);" ^
  "if ($sources | Where-Object { $_.LastWriteTimeUtc -gt $built }) { exit 1 }" <nul
exit /b %ERRORLEVEL%

:build
where /q mvn || (
  echo puzzlebox has to be built first, which needs Maven 3.8 or later ^(mvn^) and JDK 17 or later. 1>&2
  exit /b 2
)
if not exist "%ROOT%target\" mkdir "%ROOT%target"
echo Building puzzlebox ^(about a minute^)... 1>&2
if defined ZIP del "%ZIP%"
call mvn --batch-mode --quiet -Pquick --file "%ROOT%pom.xml" package <nul >"%ROOT%target\build.log" 2>&1
if errorlevel 1 (
  type "%ROOT%target\build.log" 1>&2
  exit /b 2
)
call :locate
if not defined ZIP (
  echo Another puzzlebox command is building. Try again when it has finished. 1>&2
  exit /b 2
)
exit /b 0
