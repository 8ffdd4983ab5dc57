<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/minado/Minado/history">
    <file>game-row.ui</file>
    <file>games-page.ui</file>
    <file>history-page.ui</file>
    <file>query-bar.ui</file>
    <file>statistics-page.ui</file>
    <file>time-row.ui</file>
    <file>times-page.ui</file>
    <file>transfer-bar.ui</file>
    <file>history.css</file>
  </gresource>
  <gresource prefix="/org/minado/Minado/icons/scalable/actions">
    <file>minado-chart-symbolic.svg</file>
  </gresource>
</gresources>
