<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/minado/Minado/puzzles">
    <file>card.ui</file>
    <file>editor.ui</file>
    <file>picker.ui</file>
    <file>puzzles.mine</file>
    <file>walkthrough.ui</file>
  </gresource>
</gresources>
