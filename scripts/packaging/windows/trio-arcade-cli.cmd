@echo off
rem On Windows, Electron prints a blank line before any of the app runs. So the app's own output goes by way of a file.
setlocal
:name
set "TRIO_OUTPUT_FILE=%TEMP%\trio-arcade-%RANDOM%-%RANDOM%-%TIME:~-2%.out"
if exist "%TRIO_OUTPUT_FILE%" goto name
type nul >"%TRIO_OUTPUT_FILE%"
if not exist "%TRIO_OUTPUT_FILE%" exit /b 1
"%~dp0trio-arcade.exe" %* >nul
set "status=%ERRORLEVEL%"
type "%TRIO_OUTPUT_FILE%"
del "%TRIO_OUTPUT_FILE%"
exit /b %status%
