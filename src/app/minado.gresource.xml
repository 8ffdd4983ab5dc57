<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/minado/Minado">
    <file>style.css</file>
    <file>dialogs/custom-dialog.ui</file>
    <file>dialogs/preferences.ui</file>
    <file>window/menus.ui</file>
    <file>window/message-panel.ui</file>
    <file>window/play-window.ui</file>
    <file>window/status-bar.ui</file>
  </gresource>
  <gresource prefix="/org/minado/Minado/icons/scalable/actions">
    <file alias="minado-flag-symbolic.svg">icons/minado-flag-symbolic.svg</file>
    <file alias="minado-hint-symbolic.svg">icons/minado-hint-symbolic.svg</file>
    <file alias="minado-new-game-symbolic.svg">icons/minado-new-game-symbolic.svg</file>
    <file alias="minado-odds-symbolic.svg">icons/minado-odds-symbolic.svg</file>
  </gresource>
  <gresource prefix="/org/minado/Minado/icons/scalable/apps">
    <file alias="org.minado.Minado.svg">icons/org.minado.Minado.svg</file>
  </gresource>
</gresources>
