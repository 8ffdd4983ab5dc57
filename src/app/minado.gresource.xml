<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/minado/Minado">
    <file>style.css</file>
  </gresource>
  <gresource prefix="/org/minado/Minado/icons/scalable/actions">
    <file alias="minado-flag-symbolic.svg">icons/minado-flag-symbolic.svg</file>
    <file alias="minado-hint-symbolic.svg">icons/minado-hint-symbolic.svg</file>
    <file alias="minado-odds-symbolic.svg">icons/minado-odds-symbolic.svg</file>
  </gresource>
</gresources>
