<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/minado/Minado/replay">
    <file>move-card.ui</file>
    <file>replay-window.ui</file>
    <file>replay.css</file>
  </gresource>
</gresources>
