<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/minado/Minado/puzzles">
    <file>editor.ui</file>
    <file>puzzles.mine</file>
  </gresource>
</gresources>
