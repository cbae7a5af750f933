; Installs for the current user only, so that it needs no administrator.
; build_windows.py defines VERSION, FROZEN, ICON, PICTURE, SUFFIXES and OUT.
Target amd64-unicode
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor zlib

Name "Ringkas"
OutFile "${OUT}"
; The folder is fixed, so that the uninstaller never meets anyone's own files.
InstallDir "$LOCALAPPDATA\Programs\Ringkas"
BrandingText "Ringkas ${VERSION}"

!include FileFunc.nsh
!include LogicLib.nsh
!include MUI2.nsh
!include WinVer.nsh
!include "${SUFFIXES}" ; the macro EachSuffix, from open_with.py

!define CLASSES "Software\Classes"
!define DOCUMENT "Ringkas.Document"
!define APPLICATION "${CLASSES}\Applications\ringkas.exe"
!define UNINSTALL "Software\Microsoft\Windows\CurrentVersion\Uninstall\Ringkas"
!define OPEN '"$INSTDIR\ringkas.exe" "%1"'

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_WELCOMEFINISHPAGE_BITMAP "${PICTURE}"
!define MUI_WELCOMEPAGE_TEXT "$(Welcome)"
!define MUI_FINISHPAGE_RUN "$INSTDIR\ringkas.exe"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE Malay

LangString Welcome ${LANG_ENGLISH} "Ringkas summarises documents, photos and e-mail. It works with no \
  network, and your files stay on this computer.$\r$\n$\r$\n$_CLICK"
LangString Welcome ${LANG_MALAY} "Ringkas meringkaskan dokumen, foto dan e-mel. Ia berfungsi tanpa \
  rangkaian, dan fail anda kekal dalam komputer ini.$\r$\n$\r$\n$_CLICK"
LangString StillOpen ${LANG_ENGLISH} "Ringkas is open. Close it, then choose Retry."
LangString StillOpen ${LANG_MALAY} "Ringkas sedang dibuka. Tutupnya, kemudian cuba semula."
LangString TooOld ${LANG_ENGLISH} "Ringkas needs Windows 10 or later."
LangString TooOld ${LANG_MALAY} "Ringkas memerlukan Windows 10 atau lebih baharu."

VIProductVersion "${VERSION}.0"
VIAddVersionKey ProductName "Ringkas"
VIAddVersionKey FileDescription "Ringkas setup"
VIAddVersionKey FileVersion "${VERSION}"
VIAddVersionKey LegalCopyright "MIT licence"

; A running program cannot be deleted, which is how we know to wait for it.
!macro RemoveProgram
  ${Do}
    Delete "$INSTDIR\ringkas.exe"
    ${IfNot} ${FileExists} "$INSTDIR\ringkas.exe"
      ${Break}
    ${EndIf}
    ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(StillOpen)" /SD IDCANCEL IDCANCEL`
      Abort
    ${EndIf}
  ${Loop}
  Delete "$INSTDIR\ringkas-cli.exe"
  RMDir /r "$INSTDIR\_internal"
  RMDir /r "$INSTDIR\licences"
!macroend

; OpenWithProgids offers Ringkas without making it the default.
!macro Offer SUFFIX
  WriteRegStr HKCU "${CLASSES}\${SUFFIX}\OpenWithProgids" "${DOCUMENT}" ""
  WriteRegStr HKCU "${APPLICATION}\SupportedTypes" "${SUFFIX}" ""
!macroend

!macro Withdraw SUFFIX
  DeleteRegValue HKCU "${CLASSES}\${SUFFIX}\OpenWithProgids" "${DOCUMENT}"
!macroend

!macro ChangeOpenWith ACTION
  !insertmacro EachSuffix ${ACTION}
  System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)"
!macroend

Function .onInit
  ${IfNot} ${AtLeastWin10}
    MessageBox MB_ICONSTOP "$(TooOld)" /SD IDOK
    Abort
  ${EndIf}
FunctionEnd

Section
  !insertmacro RemoveProgram
  SetOutPath "$INSTDIR"
  File /r "${FROZEN}\*"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  CreateShortcut "$SMPROGRAMS\Ringkas.lnk" "$INSTDIR\ringkas.exe"

  WriteRegStr HKCU "${CLASSES}\${DOCUMENT}\shell\open\command" "" '${OPEN}'
  WriteRegStr HKCU "${CLASSES}\${DOCUMENT}\Application" "ApplicationName" "Ringkas"
  WriteRegStr HKCU "${APPLICATION}" "FriendlyAppName" "Ringkas"
  WriteRegStr HKCU "${APPLICATION}\shell\open\command" "" '${OPEN}'
  !insertmacro ChangeOpenWith Offer

  WriteRegStr HKCU "${UNINSTALL}" "DisplayName" "Ringkas"
  WriteRegStr HKCU "${UNINSTALL}" "DisplayVersion" "${VERSION}"
  WriteRegStr HKCU "${UNINSTALL}" "DisplayIcon" "$INSTDIR\ringkas.exe"
  WriteRegStr HKCU "${UNINSTALL}" "UninstallString" '"$INSTDIR\uninstall.exe"'
  WriteRegDWORD HKCU "${UNINSTALL}" "NoModify" 1
  WriteRegDWORD HKCU "${UNINSTALL}" "NoRepair" 1
  ${GetSize} "$INSTDIR" "/S=0K" $0 $1 $2
  WriteRegDWORD HKCU "${UNINSTALL}" "EstimatedSize" $0
SectionEnd

Section Uninstall
  !insertmacro RemoveProgram
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\Ringkas.lnk"
  DeleteRegKey HKCU "${CLASSES}\${DOCUMENT}"
  DeleteRegKey HKCU "${APPLICATION}"
  DeleteRegKey HKCU "${UNINSTALL}"
  !insertmacro ChangeOpenWith Withdraw
SectionEnd
