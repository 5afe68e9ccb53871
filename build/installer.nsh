; Lists Candybar under Open With for .jar and .jad. Neither's default program is written.
!define GAME_TYPE "Candybar.JavaGame"

; SHCNE_ASSOCCHANGED, so that Explorer needs no restart.
!macro tellExplorer
  System::Call 'shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)'
!macroend

!macro customInstall
  WriteRegStr SHELL_CONTEXT "Software\Classes\${GAME_TYPE}" "" "Java phone game"
  WriteRegStr SHELL_CONTEXT "Software\Classes\${GAME_TYPE}\DefaultIcon" "" "$INSTDIR\${APP_EXECUTABLE_FILENAME},0"
  WriteRegStr SHELL_CONTEXT "Software\Classes\${GAME_TYPE}\shell\open\command" "" '"$INSTDIR\${APP_EXECUTABLE_FILENAME}" "%1"'
  WriteRegStr SHELL_CONTEXT "Software\Classes\.jar\OpenWithProgids" "${GAME_TYPE}" ""
  WriteRegStr SHELL_CONTEXT "Software\Classes\.jad\OpenWithProgids" "${GAME_TYPE}" ""
  !insertmacro tellExplorer
!macroend

!macro customUnInstall
  DeleteRegValue SHELL_CONTEXT "Software\Classes\.jar\OpenWithProgids" "${GAME_TYPE}"
  DeleteRegValue SHELL_CONTEXT "Software\Classes\.jad\OpenWithProgids" "${GAME_TYPE}"
  DeleteRegKey SHELL_CONTEXT "Software\Classes\${GAME_TYPE}"
  !insertmacro tellExplorer
!macroend
