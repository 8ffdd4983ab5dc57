<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/minado/Minado/replay">
    <file>review-page.ui</file>
    <file>replay.css</file>
  </gresource>
</gresources>
