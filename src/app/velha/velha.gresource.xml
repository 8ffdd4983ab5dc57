<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/minado/Minado/velha">
    <file>velha-page.ui</file>
    <file>velha.css</file>
  </gresource>
</gresources>
