; The Windows installer, for one user and with no administrator. `build` defines VERSION, PROGRAM,
; ICON and OUTPUT. Games and settings are elsewhere, in %APPDATA%, and are never touched.

Unicode true
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma
AllowSkipFiles off

!define UNINSTALL "Software\Microsoft\Windows\CurrentVersion\Uninstall\Crisscross"
!define CLASSES "Software\Classes"
!define FILE_TYPE "Crisscross.Save"
!define APP "$INSTDIR\crisscross.exe"

Name Crisscross
BrandingText "Crisscross ${VERSION}"
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Crisscross"
InstallDirRegKey HKCU "${UNINSTALL}" UninstallString

!include MUI2.nsh
!include Integration.nsh
!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_FINISHPAGE_RUN "${APP}"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES

; It speaks the system's language, or else the first.
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE Dutch
!insertmacro MUI_LANGUAGE French
!insertmacro MUI_LANGUAGE German
!insertmacro MUI_LANGUAGE Russian
!insertmacro MUI_LANGUAGE Spanish

; A running program cannot be replaced or deleted, but it can be moved, and its game goes on.
!macro RemoveApp
    GetTempFileName $0
    Delete $0
    Rename "${APP}" $0
    Delete $0
!macroend

Section
    !insertmacro RemoveApp
    SetOutPath $INSTDIR
    File /oname=crisscross.exe "${PROGRAM}"
    File ..\..\LICENSE ..\ui\fonts\OFL.txt
    WriteUninstaller $INSTDIR\uninstall.exe
    CreateShortcut $SMPROGRAMS\Crisscross.lnk "${APP}"
    CreateShortcut $DESKTOP\Crisscross.lnk "${APP}"
    ; Version 0.1.0 had its shortcut in a folder.
    Delete $SMPROGRAMS\Crisscross\Crisscross.lnk
    RMDir $SMPROGRAMS\Crisscross

    WriteRegStr HKCU "${UNINSTALL}" DisplayName Crisscross
    WriteRegStr HKCU "${UNINSTALL}" DisplayIcon "${APP}"
    WriteRegStr HKCU "${UNINSTALL}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${UNINSTALL}" Publisher "The Crisscross developers"
    WriteRegStr HKCU "${UNINSTALL}" UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegDWORD HKCU "${UNINSTALL}" NoModify 1
    WriteRegDWORD HKCU "${UNINSTALL}" NoRepair 1

    WriteRegStr HKCU "${CLASSES}\${FILE_TYPE}" "" Crisscross
    WriteRegStr HKCU "${CLASSES}\${FILE_TYPE}\DefaultIcon" "" "${APP},0"
    WriteRegStr HKCU "${CLASSES}\${FILE_TYPE}\shell\open\command" "" '"${APP}" "%1"'
    WriteRegStr HKCU "${CLASSES}\.crisscross" "" "${FILE_TYPE}"
    ; Other programs use this ending too, so Crisscross is only offered for it.
    WriteRegStr HKCU "${CLASSES}\.save\OpenWithProgids" "${FILE_TYPE}" ""
    ${NotifyShell_AssocChanged}
SectionEnd

Section Uninstall
    !insertmacro RemoveApp
    Delete $INSTDIR\LICENSE
    Delete $INSTDIR\OFL.txt
    Delete $INSTDIR\uninstall.exe
    RMDir $INSTDIR
    Delete $SMPROGRAMS\Crisscross.lnk
    Delete $DESKTOP\Crisscross.lnk

    DeleteRegKey HKCU "${UNINSTALL}"
    DeleteRegKey HKCU "${CLASSES}\${FILE_TYPE}"
    DeleteRegKey HKCU "${CLASSES}\.crisscross"
    DeleteRegValue HKCU "${CLASSES}\.save\OpenWithProgids" "${FILE_TYPE}"
    ${NotifyShell_AssocChanged}
SectionEnd
