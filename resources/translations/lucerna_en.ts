<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>lucerna::app::gui::Lobby</name>
    <message numerus="yes">
        <source>%1 min  ·  %n stop(s)</source>
        <translation>
            <numerusform>%1 min  ·  %n stop</numerusform>
            <numerusform>%1 min  ·  %n stops</numerusform>
        </translation>
    </message>
    </context>
</TS>
