<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de">
<context>
    <name>QObject</name>
    <message>
        <source>Attach</source>
        <translation>Anhängen</translation>
    </message>
    <message>
        <source>Attaching</source>
        <translation>Wird angehängt</translation>
    </message>
    <message>
        <source>Shown as the billboard</source>
        <translation>Als Schaubild gezeigt</translation>
    </message>
    <message>
        <source>Describe the Attachment</source>
        <translation>Anhang beschreiben</translation>
    </message>
    <message>
        <source>Photo</source>
        <translation>Foto</translation>
    </message>
    <message>
        <source>Drawing</source>
        <translation>Zeichnung</translation>
    </message>
    <message>
        <source>Reconstruction</source>
        <translation>Rekonstruktion</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>Bericht</translation>
    </message>
    <message>
        <source>Literature</source>
        <translation>Literatur</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>Daten</translation>
    </message>
    <message>
        <source>&amp;Title</source>
        <translation>&amp;Titel</translation>
    </message>
    <message>
        <source>&amp;Category</source>
        <translation>&amp;Kategorie</translation>
    </message>
    <message>
        <source>&amp;Description</source>
        <translation>&amp;Beschreibung</translation>
    </message>
    <message>
        <source>'%1' is not opened: only http and https links are.</source>
        <translation>„%1“ wird nicht geöffnet: Nur http- und https-Links werden es.</translation>
    </message>
    <message>
        <source>There is no browser to open '%1' with. Install one.</source>
        <translation>Es gibt keinen Browser, um „%1“ zu öffnen. Installieren Sie einen.</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>Speichern unter…</translation>
    </message>
    <message>
        <source>Save Attachment</source>
        <translation>Anhang speichern</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>%1 ist gespeichert.</translation>
    </message>
    <message>
        <source>Ungroup</source>
        <translation>Gruppe auflösen</translation>
    </message>
    <message>
        <source>Remove Scan</source>
        <translation>Scan entfernen</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>&amp;Go There</source>
        <translation>&amp;Dorthin</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Löschen</translation>
    </message>
    <message>
        <source>Import Annotations</source>
        <translation>Annotationen importieren</translation>
    </message>
    <message>
        <source>Annotations (*.jsonld *.json *.csv *.geojson)</source>
        <translation>Annotationen (*.jsonld *.json *.csv *.geojson)</translation>
    </message>
    <message>
        <source>Export Annotations</source>
        <translation>Annotationen exportieren</translation>
    </message>
    <message>
        <source>W3C Web Annotations, with regions and files (*.jsonld)</source>
        <translation>W3C Web Annotations, mit Bereichen und Dateien (*.jsonld)</translation>
    </message>
    <message>
        <source>CSV, for spreadsheets (*.csv)</source>
        <translation>CSV, für Tabellen (*.csv)</translation>
    </message>
    <message>
        <source>GeoJSON, for maps (*.geojson)</source>
        <translation>GeoJSON, für Karten (*.geojson)</translation>
    </message>
    <message>
        <source>&amp;Import Annotations…</source>
        <translation>Annotationen &amp;importieren…</translation>
    </message>
    <message>
        <source>Export Anno&amp;tations…</source>
        <translation>Anno&amp;tationen exportieren…</translation>
    </message>
    <message>
        <source>Export Points</source>
        <translation>Punkte exportieren</translation>
    </message>
    <message>
        <source>Wrote %L1 points to %2.</source>
        <translation>%L1 Punkte wurden in %2 geschrieben.</translation>
    </message>
    <message>
        <source>Save Picture</source>
        <translation>Bild speichern</translation>
    </message>
    <message>
        <source>&amp;Export Points…</source>
        <translation>Punkte &amp;exportieren…</translation>
    </message>
    <message>
        <source>&amp;Export Region…</source>
        <translation>Bereich &amp;exportieren…</translation>
    </message>
    <message>
        <source>&amp;Export Scan…</source>
        <translation>Scan &amp;exportieren…</translation>
    </message>
    <message>
        <source>Save Pi&amp;cture…</source>
        <translation>&amp;Bild speichern…</translation>
    </message>
    <message>
        <source>&amp;Detect the Graph</source>
        <translation>Wegenetz &amp;erkennen</translation>
    </message>
    <message>
        <source>Detect Graph</source>
        <translation>Wegenetz erkennen</translation>
    </message>
    <message>
        <source>OBJ polylines (*.obj)</source>
        <translation>OBJ-Linienzüge (*.obj)</translation>
    </message>
    <message>
        <source>&amp;Import a Graph…</source>
        <translation>Wegenetz &amp;importieren…</translation>
    </message>
    <message>
        <source>Import a Graph</source>
        <translation>Wegenetz importieren</translation>
    </message>
    <message>
        <source>Import Graph</source>
        <translation>Wegenetz importieren</translation>
    </message>
    <message>
        <source>E&amp;xport the Graph…</source>
        <translation>Wegenetz e&amp;xportieren…</translation>
    </message>
    <message>
        <source>Export the Graph</source>
        <translation>Wegenetz exportieren</translation>
    </message>
    <message>
        <source>↑ walks  ·  ← → turn  ·  Drag looks around  ·  Click goes there  ·  Esc ends</source>
        <translation>↑ geht  ·  ← → drehen  ·  Ziehen blickt umher  ·  Klick geht hin  ·  Esc beendet</translation>
    </message>
    <message>
        <source>Start &amp;Guidance</source>
        <translation>&amp;Führung beginnen</translation>
    </message>
    <message>
        <source>&amp;Take Me There</source>
        <translation>Bring mich &amp;hin</translation>
    </message>
    <message>
        <source>See It as a &amp;Visitor</source>
        <translation>Als &amp;Besucher ansehen</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Bild</translation>
    </message>
    <message>
        <source>Ordering</source>
        <translation>Wird geordnet</translation>
    </message>
    <message>
        <source>Order Stops</source>
        <translation>Stationen ordnen</translation>
    </message>
    <message>
        <source>Made %1</source>
        <translation>Angelegt %1</translation>
    </message>
    <message>
        <source>Changed %1</source>
        <translation>Geändert %1</translation>
    </message>
    <message>
        <source>Group %1</source>
        <translation>Gruppe %1</translation>
    </message>
    <message>
        <source>New Group</source>
        <translation>Neue Gruppe</translation>
    </message>
    <message>
        <source>Move to Group</source>
        <translation>In Gruppe verschieben</translation>
    </message>
    <message>
        <source>No Group</source>
        <translation>Keine Gruppe</translation>
    </message>
    <message>
        <source>Grouping</source>
        <translation>Gruppieren</translation>
    </message>
    <message>
        <source>New &amp;Group</source>
        <translation>Neue &amp;Gruppe</translation>
    </message>
    <message>
        <source>Move t&amp;o Group</source>
        <translation>In Gruppe &amp;verschieben</translation>
    </message>
    <message>
        <source>Group All by &amp;Type</source>
        <translation>Alle nach &amp;Typ gruppieren</translation>
    </message>
    <message>
        <source>Group All by &amp;Priority</source>
        <translation>Alle nach &amp;Priorität gruppieren</translation>
    </message>
    <message>
        <source>The brush's radius (Ctrl+wheel, [ and ])</source>
        <translation>Der Radius des Pinsels (Strg+Mausrad, [ und ])</translation>
    </message>
    <message>
        <source>Radius </source>
        <translation>Radius </translation>
    </message>
    <message>
        <source>&amp;Sphere Brush</source>
        <translation>&amp;Kugelpinsel</translation>
    </message>
    <message>
        <source>&amp;Box Brush</source>
        <translation>&amp;Würfelpinsel</translation>
    </message>
    <message>
        <source>&amp;Erase</source>
        <translation>&amp;Radieren</translation>
    </message>
    <message>
        <source>&amp;Larger Brush</source>
        <translation>&amp;Größerer Pinsel</translation>
    </message>
    <message>
        <source>S&amp;maller Brush</source>
        <translation>K&amp;leinerer Pinsel</translation>
    </message>
    <message>
        <source>&amp;Put Away</source>
        <translation>W&amp;eglegen</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>No coordinate system, so taken to be in metres</source>
        <translation>Kein Koordinatensystem, daher in Metern angenommen</translation>
    </message>
    <message>
        <source>%1, and %2 for heights</source>
        <translation>%1, und %2 für Höhen</translation>
    </message>
    <message>
        <source>%1; unit: %2</source>
        <translation>%1; Einheit: %2</translation>
    </message>
    <message>
        <source>%L1 points
%L2 × %L3 × %L4 m
%5</source>
        <translation>%L1 Punkte
%L2 × %L3 × %L4 m
%5</translation>
    </message>
    <message>
        <source>%L1 skipped for lack of valid coordinates</source>
        <translation>%L1 mangels gültiger Koordinaten übergangen</translation>
    </message>
    <message>
        <source>none skipped</source>
        <translation>keiner übergangen</translation>
    </message>
    <message>
        <source>%2: %L1 points kept, %3. %4.</source>
        <translation>%2: %L1 Punkte übernommen, %3. %4.</translation>
    </message>
    <message>
        <source>Re&amp;name</source>
        <translation>&amp;Umbenennen</translation>
    </message>
    <message>
        <source>Scene</source>
        <translation>Szene</translation>
    </message>
    <message>
        <source>Graph and Tours</source>
        <translation>Wege und Rundgänge</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Details</translation>
    </message>
    <message>
        <source>Choose something to see it here.

B paints a region.
T puts a note on the scan.</source>
        <translation>Wählen Sie etwas, um es hier zu sehen.

B malt einen Bereich.
T setzt eine Notiz auf den Scan.</translation>
    </message>
    <message>
        <source>CUDA-GL interop</source>
        <translation>CUDA-GL-Interop</translation>
    </message>
    <message>
        <source>copied to OpenGL</source>
        <translation>nach OpenGL kopiert</translation>
    </message>
    <message>
        <source>splats</source>
        <translation>Splats</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Gespeichert</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Wird gespeichert…</translation>
    </message>
    <message>
        <source>no connection to the database</source>
        <translation>keine Verbindung zur Datenbank</translation>
    </message>
    <message>
        <source>%L1 points in view</source>
        <translation>%L1 Punkte im Bild</translation>
    </message>
    <message>
        <source>Your Name</source>
        <translation>Ihr Name</translation>
    </message>
    <message>
        <source>Your notes are signed:</source>
        <translation>Ihre Notizen werden gezeichnet mit:</translation>
    </message>
    <message>
        <source>Share with a Team</source>
        <translation>Mit einem Team teilen</translation>
    </message>
    <message>
        <source>The address of your team's PostgreSQL database, such as

    postgresql://ada@db.example.org/dig

Colleagues then open a copy of this project's folder.
Each keeps their own password in the file ~/.pgpass.</source>
        <translation>Die Adresse der PostgreSQL-Datenbank Ihres Teams, etwa

    postgresql://ada@db.example.org/dig

Die anderen öffnen dann eine Kopie dieses Projektordners.
Das eigene Passwort steht jeweils in der Datei ~/.pgpass.</translation>
    </message>
    <message>
        <source>Sharing</source>
        <translation>Wird geteilt</translation>
    </message>
    <message>
        <source>The project is on the server. Give your colleagues a copy of %1.</source>
        <translation>Das Projekt liegt auf dem Server. Geben Sie den anderen eine Kopie von %1.</translation>
    </message>
    <message>
        <source>Share with a &amp;Team…</source>
        <translation>Mit einem Tea&amp;m teilen…</translation>
    </message>
    <message>
        <source>&amp;Your Name…</source>
        <translation>Ih&amp;r Name…</translation>
    </message>
    <message>
        <source>Two people changed %1 at the same time. Both versions are kept, one with "(other version)" after its title.</source>
        <translation>Zwei Personen haben %1 gleichzeitig geändert. Beide Fassungen bleiben erhalten, eine mit „(other version)“ hinter dem Titel.</translation>
    </message>
    <message>
        <source>The project %1 wants to connect to %2. Agree only if you trust whoever gave it to you.</source>
        <translation>Das Projekt %1 möchte sich mit %2 verbinden. Stimmen Sie nur zu, wenn Sie seiner Herkunft trauen.</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>Verbinden</translation>
    </message>
    <message>
        <source>Log In As…</source>
        <translation>Anmelden als…</translation>
    </message>
    <message>
        <source>Log In</source>
        <translation>Anmelden</translation>
    </message>
    <message>
        <source>Your user name on the team's server.
Its password comes from the file ~/.pgpass.</source>
        <translation>Ihr Benutzername auf dem Server des Teams.
Das Passwort kommt aus der Datei ~/.pgpass.</translation>
    </message>
    <message>
        <source>&amp;Orbit</source>
        <translation>&amp;Umkreisen</translation>
    </message>
    <message>
        <source>&amp;Fly</source>
        <translation>&amp;Fliegen</translation>
    </message>
    <message>
        <source>&amp;Walk</source>
        <translation>&amp;Gehen</translation>
    </message>
    <message>
        <source>&amp;Standard Views</source>
        <translation>&amp;Standardansichten</translation>
    </message>
    <message>
        <source>&amp;Top</source>
        <translation>&amp;Oben</translation>
    </message>
    <message>
        <source>&amp;Front</source>
        <translation>&amp;Vorn</translation>
    </message>
    <message>
        <source>&amp;Right</source>
        <translation>&amp;Rechts</translation>
    </message>
    <message>
        <source>B&amp;ack</source>
        <translation>&amp;Hinten</translation>
    </message>
    <message>
        <source>&amp;Left</source>
        <translation>&amp;Links</translation>
    </message>
    <message>
        <source>&amp;Bottom</source>
        <translation>&amp;Unten</translation>
    </message>
    <message>
        <source>&amp;Oblique</source>
        <translation>&amp;Schräg</translation>
    </message>
    <message>
        <source>Opening &amp;View</source>
        <translation>S&amp;tartansicht</translation>
    </message>
    <message>
        <source>Show &amp;All</source>
        <translation>&amp;Alles zeigen</translation>
    </message>
    <message>
        <source>Ortho&amp;graphic</source>
        <translation>&amp;Orthografisch</translation>
    </message>
    <message>
        <source>Eye-Dome &amp;Lighting</source>
        <translation>Eye-Dome-&amp;Beleuchtung</translation>
    </message>
    <message>
        <source>La&amp;rger Points</source>
        <translation>G&amp;rößere Punkte</translation>
    </message>
    <message>
        <source>S&amp;maller Points</source>
        <translation>&amp;Kleinere Punkte</translation>
    </message>
    <message>
        <source>Drop a scan here to look at it and annotate it.</source>
        <translation>Ziehen Sie einen Scan hierher, um ihn anzusehen und zu annotieren.</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Werkzeuge</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Paint</source>
        <translation>&amp;Malen</translation>
    </message>
    <message>
        <source>&amp;Notes</source>
        <translation>&amp;Notizen</translation>
    </message>
    <message>
        <source>&amp;Guide</source>
        <translation>&amp;Führung</translation>
    </message>
    <message>
        <source>Your changes are safe in the database, but the project's folder lacks them.</source>
        <translation>Ihre Änderungen sind sicher in der Datenbank, fehlen aber im Projektordner.</translation>
    </message>
    <message>
        <source>Your last changes are not saved, and will be lost if you quit now.</source>
        <translation>Ihre letzten Änderungen sind nicht gespeichert und gehen verloren, wenn Sie jetzt beenden.</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Beenden</translation>
    </message>
    <message>
        <source>The scan has y up. Choose it and turn it upright; the graph turns with it.</source>
        <translation>Im Scan zeigt y nach oben. Wählen Sie ihn und richten Sie ihn auf; das Wegenetz dreht sich mit.</translation>
    </message>
    <message>
        <source>Find &amp;Others Like This</source>
        <translation>&amp;Ähnliche suchen</translation>
    </message>
    <message>
        <source>Rank the project's regions and meshes by their likeness to the chosen one</source>
        <translation>Ordnet die Bereiche und Netze des Projekts nach ihrer Ähnlichkeit mit dem gewählten</translation>
    </message>
    <message>
        <source>&amp;Flick Between Scans</source>
        <translation>Zwischen Scans &amp;wechseln</translation>
    </message>
    <message>
        <source>Show Scans &amp;Together</source>
        <translation>Scans &amp;zusammen zeigen</translation>
    </message>
    <message>
        <source>A folder…</source>
        <translation>Ein Ordner…</translation>
    </message>
    <message>
        <source>Choose a Folder of Meshes and Scans</source>
        <translation>Ordner mit Netzen und Scans wählen</translation>
    </message>
    <message>
        <source>All of this project</source>
        <translation>Alles in diesem Projekt</translation>
    </message>
    <message>
        <source>This project's regions</source>
        <translation>Die Bereiche dieses Projekts</translation>
    </message>
    <message>
        <source>This project's meshes</source>
        <translation>Die Netze dieses Projekts</translation>
    </message>
    <message>
        <source>The folder %1</source>
        <translation>Der Ordner %1</translation>
    </message>
    <message>
        <source>Export Grid</source>
        <translation>Gitter exportieren</translation>
    </message>
    <message>
        <source>Wrote %1.</source>
        <translation>%1 wurde geschrieben.</translation>
    </message>
    <message>
        <source>Export Result</source>
        <translation>Ergebnis exportieren</translation>
    </message>
    <message>
        <source>&amp;Copy Result as Text</source>
        <translation>Ergebnis als Text &amp;kopieren</translation>
    </message>
    <message>
        <source>The result is on the clipboard.</source>
        <translation>Das Ergebnis ist in der Zwischenablage.</translation>
    </message>
    <message>
        <source>&amp;Export Points with Values…</source>
        <translation>Punkte mit Werten &amp;exportieren…</translation>
    </message>
    <message>
        <source>&amp;Run Again…</source>
        <translation>Erneut &amp;ausführen…</translation>
    </message>
    <message>
        <source>&amp;Delete Result</source>
        <translation>Ergebnis &amp;löschen</translation>
    </message>
    <message>
        <source>&amp;Export Grid…</source>
        <translation>Gitter &amp;exportieren…</translation>
    </message>
    <message>
        <source>Choose a Shape</source>
        <translation>Form wählen</translation>
    </message>
    <message>
        <source>Meshes and scans (%1);;All files (*)</source>
        <translation>Netze und Scans (%1);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>A file…</source>
        <translation>Eine Datei…</translation>
    </message>
    <message>
        <source>Pick</source>
        <translation>Wählen</translation>
    </message>
    <message>
        <source>Click on the scan  ·  Esc ends</source>
        <translation>Auf den Scan klicken  ·  Esc beendet</translation>
    </message>
    <message>
        <source>Automatic, or x, y, z</source>
        <translation>Automatisch, oder x, y, z</translation>
    </message>
    <message>
        <source>Yaw, pitch, roll (°)</source>
        <translation>Gieren, Nicken, Rollen (°)</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>Einheit</translation>
    </message>
    <message>
        <source>Remove Mesh</source>
        <translation>Netz entfernen</translation>
    </message>
    <message>
        <source>Wrote the %L1 points that are not clipped away to %2.</source>
        <translation>Die %L1 nicht weggeschnittenen Punkte wurden nach %2 geschrieben.</translation>
    </message>
    <message>
        <source>Export Measurements</source>
        <translation>Messungen exportieren</translation>
    </message>
    <message>
        <source>&amp;Measure</source>
        <translation>M&amp;essen</translation>
    </message>
    <message>
        <source>&amp;Export Measurements…</source>
        <translation>Messungen &amp;exportieren…</translation>
    </message>
    <message>
        <source>Measurements</source>
        <translation>Messungen</translation>
    </message>
    <message>
        <source>Open Meshes</source>
        <translation>Netze öffnen</translation>
    </message>
    <message>
        <source>Meshes (%1);;All files (*)</source>
        <translation>Netze (%1);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>The coordinates of '%1' are far from the scans, so it has been put in view. Place it under Details.</source>
        <translation>Die Koordinaten von „%1“ liegen weit von den Scans, darum steht es nun im Bild. Platzieren Sie es unter Details.</translation>
    </message>
    <message>
        <source>Add Mesh</source>
        <translation>Netz hinzufügen</translation>
    </message>
    <message>
        <source>&amp;Clip</source>
        <translation>&amp;Beschneiden</translation>
    </message>
    <message>
        <source>Clip to a &amp;Box</source>
        <translation>Auf einen &amp;Quader beschneiden</translation>
    </message>
    <message>
        <source>&amp;Lift Off the Top</source>
        <translation>&amp;Oberen Teil abheben</translation>
    </message>
    <message>
        <source>Cut Away the &amp;Front</source>
        <translation>&amp;Vorderen Teil wegschneiden</translation>
    </message>
    <message>
        <source>Show the &amp;Handles</source>
        <translation>&amp;Griffe zeigen</translation>
    </message>
    <message>
        <source>Clip &amp;Nothing</source>
        <translation>&amp;Nichts beschneiden</translation>
    </message>
    <message>
        <source>Raking light</source>
        <translation>Streiflicht</translation>
    </message>
    <message>
        <source>Drag the light around, or move it with the arrow keys. At the rim it is lowest.</source>
        <translation>Ziehen Sie das Licht, oder bewegen Sie es mit den Pfeiltasten. Am Rand steht es am tiefsten.</translation>
    </message>
    <message>
        <source>Ra&amp;king Light</source>
        <translation>Strei&amp;flicht</translation>
    </message>
    <message>
        <source>The view's name:</source>
        <translation>Name der Ansicht:</translation>
    </message>
    <message>
        <source>Save View</source>
        <translation>Ansicht speichern</translation>
    </message>
    <message>
        <source>View %1</source>
        <translation>Ansicht %1</translation>
    </message>
    <message>
        <source>Rename View</source>
        <translation>Ansicht umbenennen</translation>
    </message>
    <message>
        <source>Update View</source>
        <translation>Ansicht aktualisieren</translation>
    </message>
    <message>
        <source>&amp;Named Views</source>
        <translation>Be&amp;nannte Ansichten</translation>
    </message>
    <message>
        <source>&amp;Save This View…</source>
        <translation>Diese Ansicht &amp;speichern…</translation>
    </message>
    <message>
        <source>&amp;Update to This View</source>
        <translation>Auf diese Ansicht &amp;aktualisieren</translation>
    </message>
    <message>
        <source>&amp;Rename</source>
        <translation>&amp;Umbenennen</translation>
    </message>
    <message>
        <source>Delete View</source>
        <translation>Ansicht löschen</translation>
    </message>
    <message>
        <source>Show and Hide</source>
        <translation>Ein- und ausblenden</translation>
    </message>
    <message>
        <source>&amp;Analysis</source>
        <translation>Anal&amp;yse</translation>
    </message>
    <message>
        <source>Save Report</source>
        <translation>Bericht speichern</translation>
    </message>
    <message>
        <source>P&amp;lan or Section…</source>
        <translation>P&amp;lan oder Schnitt…</translation>
    </message>
    <message>
        <source>Repo&amp;rt…</source>
        <translation>Be&amp;richt…</translation>
    </message>
    <message>
        <source>Repo&amp;rt of Group…</source>
        <translation>Be&amp;richt der Gruppe…</translation>
    </message>
    <message>
        <source>Sa&amp;ve Result as Report…</source>
        <translation>Ergebnis als &amp;Bericht speichern…</translation>
    </message>
</context>
<context>
    <name>lucerna::app::gui::AnnotationPanel</name>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Farbe</translation>
    </message>
    <message>
        <source>Choose a Colour…</source>
        <translation>Farbe wählen…</translation>
    </message>
    <message>
        <source>Use the Group's Colour</source>
        <translation>Farbe der Gruppe verwenden</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Ort</translation>
    </message>
    <message>
        <source>Typing</source>
        <translation>Eingabe</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>%L1 annotations</source>
        <translation>%L1 Annotationen</translation>
    </message>
    <message>
        <source>Fields</source>
        <translation>Felder</translation>
    </message>
    <message>
        <source>Fields (%1)</source>
        <translation>Felder (%1)</translation>
    </message>
</context>
<context>
    <name>lucerna::app::gui::AttachmentPanel</name>
    <message>
        <source>Attachments</source>
        <translation>Anhänge</translation>
    </message>
    <message>
        <source>Sort and View</source>
        <translation>Sortierung und Ansicht</translation>
    </message>
    <message>
        <source>Attach Files…</source>
        <translation>Dateien anhängen…</translation>
    </message>
    <message>
        <source>Attach a Link…</source>
        <translation>Link anhängen…</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation>Speichern unter…</translation>
    </message>
    <message>
        <source>Title, Category and Description…</source>
        <translation>Titel, Kategorie und Beschreibung…</translation>
    </message>
    <message>
        <source>Show as Billboard</source>
        <translation>Als Schaubild zeigen</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Thumbnails</source>
        <translation>Vorschaubilder</translation>
    </message>
    <message>
        <source>List</source>
        <translation>Liste</translation>
    </message>
    <message>
        <source>As Added</source>
        <translation>Wie hinzugefügt</translation>
    </message>
    <message>
        <source>By Title</source>
        <translation>Nach Titel</translation>
    </message>
    <message>
        <source>By Category</source>
        <translation>Nach Kategorie</translation>
    </message>
    <message>
        <source>By Kind</source>
        <translation>Nach Art</translation>
    </message>
    <message>
        <source>By Size</source>
        <translation>Nach Größe</translation>
    </message>
    <message>
        <source>No attachments</source>
        <translation>Keine Anhänge</translation>
    </message>
    <message>
        <source>Attach Files</source>
        <translation>Dateien anhängen</translation>
    </message>
    <message>
        <source>Attach a Link</source>
        <translation>Link anhängen</translation>
    </message>
    <message>
        <source>Web address, such as https://example.org/finds</source>
        <translation>Webadresse, etwa https://example.org/finds</translation>
    </message>
    <message>
        <source>Describe Attachment</source>
        <translation>Anhang beschreiben</translation>
    </message>
    <message>
        <source>Change Billboard</source>
        <translation>Schaubild ändern</translation>
    </message>
    <message>
        <source>Remove Attachment</source>
        <translation>Anhang entfernen</translation>
    </message>
    <message>
        <source>Drop files or links here</source>
        <translation>Dateien oder Links hierher ziehen</translation>
    </message>
</context>
<context>
    <name>lucerna::app::gui::Banner</name>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>lucerna::app::gui::BrushTool</name>
    <message>
        <source>Drag paints  ·  Ctrl erases  ·  Right drag turns  ·  Enter names it</source>
        <translation>Ziehen malt  ·  Strg radiert  ·  Rechts ziehen dreht  ·  Eingabe benennt</translation>
    </message>
    <message>
        <source>Paint</source>
        <translation>Malen</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Radieren</translation>
    </message>
</context>
<context>
    <name>lucerna::app::gui::ClipHandles</name>
    <message>
        <source>Drag to move this side, or with Shift the whole box</source>
        <translation>Ziehen verschiebt diese Seite, mit Umschalt den ganzen Quader</translation>
    </message>
    <message>
        <source>Drag to turn the box</source>
        <translation>Ziehen dreht den Quader</translation>
    </message>
    <message>
        <source>Drag to move the plane. A double click flips it, and a right click removes it.</source>
        <translation>Ziehen verschiebt die Ebene. Ein Doppelklick kehrt sie um, ein Rechtsklick entfernt sie.</translation>
    </message>
    <message>
        <source>Drag to tilt the plane</source>
        <translation>Ziehen neigt die Ebene</translation>
    </message>
</context>
<context>
    <name>lucerna::app::gui::Controls</name>
    <message>
        <source>Tours</source>
        <translation>Rundgänge</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Rejoin the tour</source>
        <translation>Zurück zum Rundgang</translation>
    </message>
    <message>
        <source>Wander</source>
        <translation>Umherstreifen</translation>
    </message>
    <message>
        <source>Drag to look around. Touch a place or an arrow to go there.</source>
        <translation>Ziehen Sie, um sich umzusehen. Tippen Sie auf einen Ort oder Pfeil, um hinzugehen.</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Abspielen</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Ende</translation>
    </message>
    <message>
        <source>Drag to look around.</source>
        <translation>Ziehen Sie, um sich umzusehen.</translation>
    </message>
</context>
<context>
    <name>lucerna::app::gui::DrawingDialog</name>
    <message>
        <source>Plan or Section</source>
        <translation>Plan oder Schnitt</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>Plan</translation>
    </message>
    <message>
        <source>Plan, cut at a height</source>
        <translation>Plan, in einer Höhe geschnitten</translation>
    </message>
    <message>
        <source>Section along a line</source>
        <translation>Schnitt entlang einer Linie</translation>
    </message>
    <message>
        <source>Elevation, looking north</source>
        <translation>Ansicht nach Norden</translation>
    </message>
    <message>
        <source>Elevation, looking east</source>
        <translation>Ansicht nach Osten</translation>
    </message>
    <message>
        <source>Elevation, looking south</source>
        <translation>Ansicht nach Süden</translation>
    </message>
    <message>
        <source>Elevation, looking west</source>
        <translation>Ansicht nach Westen</translation>
    </message>
    <message>
        <source>Also shows what lies so far behind the cut, such as the face of a wall.</source>
        <translation>Zeigt auch, was so weit hinter dem Schnitt liegt, etwa eine Wandfläche.</translation>
    </message>
    <message>
        <source>To fit one sheet</source>
        <translation>Passend für ein Blatt</translation>
    </message>
    <message>
        <source>&amp;Save…</source>
        <translation>&amp;Speichern…</translation>
    </message>
    <message>
        <source>&amp;Drawing</source>
        <translation>&amp;Zeichnung</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Schnitt</translation>
    </message>
    <message>
        <source>&amp;Thickness</source>
        <translation>&amp;Dicke</translation>
    </message>
    <message>
        <source>Show &amp;beyond</source>
        <translation>Da&amp;hinter zeigen</translation>
    </message>
    <message>
        <source>Sca&amp;le</source>
        <translation>&amp;Maßstab</translation>
    </message>
    <message>
        <source>Pape&amp;r</source>
        <translation>&amp;Papier</translation>
    </message>
    <message>
        <source>Click a point at its height.</source>
        <translation>Einen Punkt in seiner Höhe anklicken.</translation>
    </message>
    <message>
        <source>Click its left end in the view.</source>
        <translation>Sein linkes Ende im Bild anklicken.</translation>
    </message>
    <message>
        <source>Click its right end.</source>
        <translation>Sein rechtes Ende anklicken.</translation>
    </message>
    <message>
        <source>Click a point at the height of the cut.</source>
        <translation>Einen Punkt in der Höhe des Schnitts anklicken.</translation>
    </message>
    <message>
        <source>Click the left end of the section, and then its right end.</source>
        <translation>Das linke Ende des Schnitts anklicken, dann das rechte.</translation>
    </message>
    <message>
        <source>PNG with a world file (*.png)</source>
        <translation>PNG mit World-Datei (*.png)</translation>
    </message>
    <message>
        <source>Outlines as SVG (*.svg)</source>
        <translation>Umrisse als SVG (*.svg)</translation>
    </message>
    <message>
        <source>Outlines as DXF (*.dxf)</source>
        <translation>Umrisse als DXF (*.dxf)</translation>
    </message>
    <message>
        <source>Save Drawing</source>
        <translation>Zeichnung speichern</translation>
    </message>
    <message>
        <source>Drew %1 at 1:%2, on %3 sheets.</source>
        <translation>%1 wurde in 1:%2 auf %3 Blätter gezeichnet.</translation>
    </message>
    <message>
        <source>Drew %1 at 1:%2.</source>
        <translation>%1 wurde in 1:%2 gezeichnet.</translation>
    </message>
    <message>
        <source>Drew %1.</source>
        <translation>%1 wurde gezeichnet.</translation>
    </message>
    <message>
        <source>&amp;Pick Again</source>
        <translation>&amp;Neu wählen</translation>
    </message>
</context>
<context>
    <name>lucerna::app::gui::Exhibit</name>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
</context>
<context>
    <name>lucerna::app::gui::Explorer</name>
    <message>
        <source>Scans and annotations</source>
        <translation>Scans und Annotationen</translation>
    </message>
</context>
<context>
    <name>lucerna::app::gui::ExplorerModel</name>
    <message>
        <source>Nothing found</source>
        <translation>Nichts gefunden</translation>
    </message>
    <message>
        <source>The best %L1</source>
        <translation>Die besten %L1</translation>
    </message>
    <message>
        <source>%L1 found</source>
        <translation>%L1 gefunden</translation>
    </message>
    <message>
        <source>Scans</source>
        <translation>Scans</translation>
    </message>
    <message>
        <source>Annotations</source>
        <translation>Annotationen</translation>
    </message>
    <message>
        <source>In no group</source>
        <translation>In keiner Gruppe</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Einblenden</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>Ausblenden</translation>
    </message>
    <message>
        <source>Move to Group</source>
        <translation>In Gruppe verschieben</translation>
    </message>
    <message>
        <source>Scans and meshes</source>
        <translation>Scans und Netze</translation>
    </message>
</context>
<context>
    <name>lucerna::app::gui::FieldLegend</name>
    <message>
        <source>The value at which the colours begin</source>
        <translation>Der Wert, bei dem die Farben beginnen</translation>
    </message>
    <message>
        <source>The value at which the colours end</source>
        <translation>Der Wert, bei dem die Farben enden</translation>
    </message>
    <message>
        <source>True Colours</source>
        <translation>Echte Farben</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Wertebereich</translation>
    </message>
    <message>
        <source>Point at the scan to read a value</source>
        <translation>Auf den Scan zeigen, um einen Wert zu lesen</translation>
    </message>
    <message>
        <source>At the cursor: %1</source>
        <translation>Am Zeiger: %1</translation>
    </message>
    <message>
        <source>no value</source>
        <translation>kein Wert</translation>
    </message>
</context>
<context>
    <name>lucerna::app::gui::FieldsEditor</name>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
</context>
<context>
    <name>lucerna::app::gui::FileActions</name>
    <message>
        <source>&amp;New Project…</source>
        <translation>&amp;Neues Projekt…</translation>
    </message>
    <message>
        <source>Open &amp;Project…</source>
        <translation>&amp;Projekt öffnen…</translation>
    </message>
    <message>
        <source>Open a Project or a Potree Folder</source>
        <translation>Projekt oder Potree-Ordner öffnen</translation>
    </message>
    <message>
        <source>&amp;Open Scans…</source>
        <translation>Scans ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>&amp;Add Scans to Project…</source>
        <translation>Scans zum Projekt &amp;hinzufügen…</translation>
    </message>
    <message>
        <source>Open the &amp;Demo</source>
        <translation>&amp;Demo öffnen</translation>
    </message>
    <message>
        <source>&amp;Save Project As…</source>
        <translation>Projekt &amp;speichern unter…</translation>
    </message>
    <message>
        <source>read-only</source>
        <translation>schreibgeschützt</translation>
    </message>
    <message>
        <source>Opening</source>
        <translation>Wird geöffnet</translation>
    </message>
    <message>
        <source>Saving</source>
        <translation>Wird gespeichert</translation>
    </message>
    <message>
        <source>Add Scan</source>
        <translation>Scan hinzufügen</translation>
    </message>
    <message>
        <source>Name the New Project's Folder</source>
        <translation>Ordner des neuen Projekts benennen</translation>
    </message>
    <message>
        <source>Making the project</source>
        <translation>Projekt wird angelegt</translation>
    </message>
    <message>
        <source>Name the Copy's Folder</source>
        <translation>Ordner der Kopie benennen</translation>
    </message>
    <message>
        <source>The copy in %1 lacks the changes that you made while it was being saved, so it has not been opened.</source>
        <translation>Der Kopie in %1 fehlen die Änderungen, die Sie während des Speicherns gemacht haben; daher wurde sie nicht geöffnet.</translation>
    </message>
    <message>
        <source>Demo</source>
        <translation>Demo</translation>
    </message>
    <message>
        <source>Scans (%1);;All files (*)</source>
        <translation>Scans (%1);;Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Open Scans</source>
        <translation>Scans öffnen</translation>
    </message>
    <message>
        <source>Add &amp;Meshes to Project…</source>
        <translation>Ne&amp;tze zum Projekt hinzufügen…</translation>
    </message>
</context>
<context>
    <name>lucerna::app::gui::FileViewer</name>
    <message>
        <source>'%1' is kept in the project, but cannot be shown here. Save it, and open it with another program.</source>
        <translation>„%1“ ist im Projekt aufbewahrt, lässt sich hier aber nicht zeigen. Speichern Sie die Datei und öffnen Sie sie mit einem anderen Programm.</translation>
    </message>
</context>
<context>
    <name>lucerna::app::gui::GalleryList</name>
    <message>
        <source>Similar shapes</source>
        <translation>Ähnliche Formen</translation>
    </message>
    <message>
        <source>Looked for</source>
        <translation>Gesucht</translation>
    </message>
</context>
<context>
    <name>lucerna::app::gui::GraphPanel</name>
    <message>
        <source>Out of reach</source>
        <translation>Unerreichbar</translation>
    </message>
    <message>
        <source>Detect</source>
        <translation>Erkennen</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Ändern</translation>
    </message>
    <message>
        <source>Walk</source>
        <translation>Gehen</translation>
    </message>
    <message>
        <source>There is no graph yet. Visitors are flown from stop to stop.</source>
        <translation>Es gibt noch kein Wegenetz. Besucher fliegen von Station zu Station.</translation>
    </message>
    <message>
        <source>%L1 waypoints and %L2 links.</source>
        <translation>%L1 Wegpunkte und %L2 Verbindungen.</translation>
    </message>
    <message>
        <source>It is in %L1 separate parts. All but the largest are red.</source>
        <translation>Es zerfällt in %L1 Teile. Alle außer dem größten sind rot.</translation>
    </message>
    <message>
        <source>Annotations out of its reach: %L1</source>
        <translation>Unerreichbare Annotationen: %L1</translation>
    </message>
</context>
<context>
    <name>lucerna::app::gui::GraphTool</name>
    <message>
        <source>&amp;Show the Graph</source>
        <translation>Wegenetz &amp;zeigen</translation>
    </message>
    <message>
        <source>&amp;Edit the Graph</source>
        <translation>Wegenetz be&amp;arbeiten</translation>
    </message>
    <message>
        <source>Click adds or splits  ·  Drag moves  ·  Shift+click links  ·  Delete removes</source>
        <translation>Klick setzt oder teilt  ·  Ziehen verschiebt  ·  Umschalt+Klick verbindet  ·  Entf löscht</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>Link</translation>
    </message>
    <message>
        <source>Split Link</source>
        <translation>Verbindung teilen</translation>
    </message>
    <message>
        <source>Add Waypoint</source>
        <translation>Wegpunkt setzen</translation>
    </message>
    <message>
        <source>Move Waypoint</source>
        <translation>Wegpunkt verschieben</translation>
    </message>
    <message>
        <source>Delete Waypoint</source>
        <translation>Wegpunkt löschen</translation>
    </message>
</context>
<context>
    <name>lucerna::app::gui::GroupPanel</name>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Farbe</translation>
    </message>
    <message>
        <source>Drag annotations onto this group to put them in it.</source>
        <translation>Ziehen Sie Annotationen auf diese Gruppe, um sie aufzunehmen.</translation>
    </message>
    <message>
        <source>1 annotation</source>
        <translation>1 Annotation</translation>
    </message>
    <message>
        <source>%L1 annotations</source>
        <translation>%L1 Annotationen</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
</context>
<context>
    <name>lucerna::app::gui::HistogramBar</name>
    <message>
        <source>Histogram</source>
        <translation>Histogramm</translation>
    </message>
    <message>
        <source>How many points have each value, on a logarithmic scale. The outermost bars include all beyond them.</source>
        <translation>Wie viele Punkte jeden Wert haben, in logarithmischem Maßstab. Die äußersten Balken enthalten alles jenseits davon.</translation>
    </message>
</context>
<context>
    <name>lucerna::app::gui::Jobs</name>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
</context>
<context>
    <name>lucerna::app::gui::Lobby</name>
    <message>
        <source>Choose a tour</source>
        <translation>Wählen Sie einen Rundgang</translation>
    </message>
    <message numerus="yes">
        <source>%1 min  ·  %n stop(s)</source>
        <translation>
            <numerusform>%1 Min.  ·  %n Station</numerusform>
            <numerusform>%1 Min.  ·  %n Stationen</numerusform>
        </translation>
    </message>
    <message>
        <source>Explore on your own</source>
        <translation>Auf eigene Faust</translation>
    </message>
    <message>
        <source>As long as you like</source>
        <translation>So lange Sie mögen</translation>
    </message>
</context>
<context>
    <name>lucerna::app::gui::MeasureTool</name>
    <message>
        <source>&amp;Coordinates</source>
        <translation>&amp;Koordinaten</translation>
    </message>
    <message>
        <source>&amp;Distance</source>
        <translation>&amp;Strecke</translation>
    </message>
    <message>
        <source>&amp;Height Difference</source>
        <translation>&amp;Höhenunterschied</translation>
    </message>
    <message>
        <source>A&amp;ngle</source>
        <translation>&amp;Winkel</translation>
    </message>
    <message>
        <source>&amp;Area</source>
        <translation>&amp;Fläche</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>Punkt</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>Strecke</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>Winkel</translation>
    </message>
    <message>
        <source>Area</source>
        <translation>Fläche</translation>
    </message>
    <message>
        <source>Click a point</source>
        <translation>Einen Punkt anklicken</translation>
    </message>
    <message>
        <source>Click along the line  ·  Enter or a double click completes it</source>
        <translation>Entlang der Linie klicken  ·  Eingabe oder Doppelklick schließt ab</translation>
    </message>
    <message>
        <source>Click from, and then to</source>
        <translation>Erst den Anfang anklicken, dann das Ende</translation>
    </message>
    <message>
        <source>Click an arm, the corner, and the other arm</source>
        <translation>Einen Schenkel, den Scheitel und den anderen Schenkel anklicken</translation>
    </message>
    <message>
        <source>Click around the area  ·  Enter or a double click completes it</source>
        <translation>Um die Fläche herum klicken  ·  Eingabe oder Doppelklick schließt ab</translation>
    </message>
    <message>
        <source>  ·  Esc ends</source>
        <translation>  ·  Esc beendet</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>Messen</translation>
    </message>
</context>
<context>
    <name>lucerna::app::gui::MeasurementList</name>
    <message>
        <source>Measurements</source>
        <translation>Messungen</translation>
    </message>
    <message>
        <source>Copy the Figures</source>
        <translation>Werte kopieren</translation>
    </message>
    <message>
        <source>Attach to the Chosen Annotation</source>
        <translation>An die gewählte Annotation hängen</translation>
    </message>
    <message>
        <source>Attach Measurement</source>
        <translation>Messung anhängen</translation>
    </message>
    <message>
        <source>Detach from Its Annotation</source>
        <translation>Von ihrer Annotation lösen</translation>
    </message>
    <message>
        <source>Detach Measurement</source>
        <translation>Messung lösen</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Delete Measurement</source>
        <translation>Messung löschen</translation>
    </message>
    <message>
        <source>Rename Measurement</source>
        <translation>Messung umbenennen</translation>
    </message>
    <message>
        <source>Show and Hide</source>
        <translation>Ein- und ausblenden</translation>
    </message>
</context>
<context>
    <name>lucerna::app::gui::MeshPanel</name>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Place by Clicking</source>
        <translation>Durch Klicken platzieren</translation>
    </message>
    <message>
        <source>Its middle: x, y, z</source>
        <translation>Seine Mitte: x, y, z</translation>
    </message>
    <message>
        <source>Move Mesh</source>
        <translation>Netz verschieben</translation>
    </message>
    <message>
        <source>Turn about x, y, z (°)</source>
        <translation>Drehen um x, y, z (°)</translation>
    </message>
    <message>
        <source>Turn Mesh</source>
        <translation>Netz drehen</translation>
    </message>
    <message>
        <source>Metres for each of its units</source>
        <translation>Meter je Einheit</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>Scale Mesh</source>
        <translation>Netz skalieren</translation>
    </message>
    <message>
        <source>Click where the mesh should stand  ·  Esc ends</source>
        <translation>Klicken, wo das Netz stehen soll  ·  Esc beendet</translation>
    </message>
    <message>
        <source>%L1 triangles
%L2 × %L3 × %L4 m</source>
        <translation>%L1 Dreiecke
%L2 × %L3 × %L4 m</translation>
    </message>
</context>
<context>
    <name>lucerna::app::gui::NoteButton</name>
    <message>
        <source>%L1 m</source>
        <translation>%L1 m</translation>
    </message>
</context>
<context>
    <name>lucerna::app::gui::PairList</name>
    <message>
        <source>Pick Pairs</source>
        <translation>Paare wählen</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Pair %1: click a spot that both scans have  ·  Esc ends</source>
        <translation>Paar %1: eine Stelle anklicken, die beide Scans haben  ·  Esc beendet</translation>
    </message>
    <message>
        <source>Pair %1: click the same spot in this scan</source>
        <translation>Paar %1: dieselbe Stelle in diesem Scan anklicken</translation>
    </message>
    <message>
        <source>Pair %1: %2 apart</source>
        <translation>Paar %1: %2 Abstand</translation>
    </message>
    <message>
        <source>Pair %1: waiting for its second spot</source>
        <translation>Paar %1: die zweite Stelle fehlt noch</translation>
    </message>
</context>
<context>
    <name>lucerna::app::gui::PatchTool</name>
    <message>
        <source>Annotate a &amp;Patch</source>
        <translation>&amp;Stelle annotieren</translation>
    </message>
    <message>
        <source>Click a segment  ·  Esc ends</source>
        <translation>Ein Segment anklicken  ·  Esc beendet</translation>
    </message>
    <message>
        <source>Click the strongest part of a patch  ·  Esc ends</source>
        <translation>Eine Stelle dort anklicken, wo sie am stärksten ist  ·  Esc beendet</translation>
    </message>
    <message>
        <source>&amp;Measure Region</source>
        <translation>Bereich &amp;messen</translation>
    </message>
    <message>
        <source>Makes an annotation, with its figures, of the patch that you click</source>
        <translation>Macht aus der angeklickten Stelle eine Annotation mit ihren Werten</translation>
    </message>
    <message>
        <source>Adds the figures of the chosen annotation's region to its fields</source>
        <translation>Fügt die Werte des Bereichs den Feldern der gewählten Annotation hinzu</translation>
    </message>
    <message>
        <source>Annotate a &amp;Segment</source>
        <translation>&amp;Segment annotieren</translation>
    </message>
    <message>
        <source>Segment</source>
        <translation>Segment</translation>
    </message>
    <message>
        <source>Patch</source>
        <translation>Stelle</translation>
    </message>
    <message>
        <source>Annotate Patch</source>
        <translation>Stelle annotieren</translation>
    </message>
    <message>
        <source>Measure Region</source>
        <translation>Bereich messen</translation>
    </message>
    <message>
        <source>The patch goes on beyond this part. Paint all of it and use Measure Region.</source>
        <translation>Die Stelle reicht über diesen Teil hinaus. Malen Sie sie ganz aus und wählen Sie „Bereich messen“.</translation>
    </message>
</context>
<context>
    <name>lucerna::app::gui::PdfViewer</name>
    <message>
        <source>Find in this PDF</source>
        <translation>In diesem PDF suchen</translation>
    </message>
    <message>
        <source>Previous Page (Page Up)</source>
        <translation>Vorige Seite (Bild auf)</translation>
    </message>
    <message>
        <source>Next Page (Page Down)</source>
        <translation>Nächste Seite (Bild ab)</translation>
    </message>
    <message>
        <source>Not found</source>
        <translation>Nicht gefunden</translation>
    </message>
    <message>
        <source>%1 on this page</source>
        <translation>%1 auf dieser Seite</translation>
    </message>
    <message>
        <source> of %1</source>
        <translation> von %1</translation>
    </message>
</context>
<context>
    <name>lucerna::app::gui::PictureView</name>
    <message>
        <source>Loading…</source>
        <translation>Wird geladen…</translation>
    </message>
    <message>
        <source>Zoom Out (-)</source>
        <translation>Verkleinern (-)</translation>
    </message>
    <message>
        <source>Zoom In (+)</source>
        <translation>Vergrößern (+)</translation>
    </message>
    <message>
        <source>Show Whole (0)</source>
        <translation>Ganz zeigen (0)</translation>
    </message>
</context>
<context>
    <name>lucerna::app::gui::PlaceForm</name>
    <message>
        <source>Move</source>
        <translation>Verschieben</translation>
    </message>
    <message>
        <source>Drag the label, or click where it should be (M)</source>
        <translation>Ziehen Sie das Schild, oder klicken Sie, wo es stehen soll (M)</translation>
    </message>
    <message>
        <source>Add to this annotation's region, or erase from it</source>
        <translation>Den Bereich dieser Annotation erweitern oder radieren</translation>
    </message>
    <message>
        <source>Repaint</source>
        <translation>Nachmalen</translation>
    </message>
    <message>
        <source>Paint Region</source>
        <translation>Bereich malen</translation>
    </message>
</context>
<context>
    <name>lucerna::app::gui::PlaceTool</name>
    <message>
        <source>&amp;Add Note</source>
        <translation>&amp;Notiz setzen</translation>
    </message>
    <message>
        <source>&amp;Move</source>
        <translation>Ver&amp;schieben</translation>
    </message>
    <message>
        <source>Click on the scan to put a note there</source>
        <translation>Klicken Sie auf den Scan, um dort eine Notiz zu setzen</translation>
    </message>
    <message>
        <source>Drag a handle, or click on the scan  ·  Esc ends</source>
        <translation>Griff ziehen oder auf den Scan klicken  ·  Esc beendet</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Notiz</translation>
    </message>
    <message>
        <source>Add Note</source>
        <translation>Notiz setzen</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Verschieben</translation>
    </message>
</context>
<context>
    <name>lucerna::app::gui::PlanInset</name>
    <message>
        <source>Plan</source>
        <translation>Plan</translation>
    </message>
    <message>
        <source>Floor %1 of %2</source>
        <translation>Ebene %1 von %2</translation>
    </message>
</context>
<context>
    <name>lucerna::app::gui::PropertiesForm</name>
    <message>
        <source>Draft</source>
        <translation>Entwurf</translation>
    </message>
    <message>
        <source>Priority</source>
        <translation>Priorität</translation>
    </message>
    <message>
        <source>★  seen from near</source>
        <translation>★  aus der Nähe sichtbar</translation>
    </message>
    <message>
        <source>★★  seen from afar</source>
        <translation>★★  von weitem sichtbar</translation>
    </message>
    <message>
        <source>★★★  always seen</source>
        <translation>★★★  immer sichtbar</translation>
    </message>
    <message>
        <source>Not published yet</source>
        <translation>Noch nicht veröffentlicht</translation>
    </message>
    <message>
        <source>Several</source>
        <translation>Verschiedene</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Gruppe</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Move to Group</source>
        <translation>In Gruppe verschieben</translation>
    </message>
    <message>
        <source>Make Draft</source>
        <translation>Zum Entwurf machen</translation>
    </message>
    <message>
        <source>Publish</source>
        <translation>Veröffentlichen</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ohne</translation>
    </message>
</context>
<context>
    <name>lucerna::app::gui::ResultPage</name>
    <message>
        <source>Yes</source>
        <translation>Ja</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Nein</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Remarks</source>
        <translation>Hinweise</translation>
    </message>
    <message>
        <source>Copy the result to get all %L1 rows.</source>
        <translation>Kopieren Sie das Ergebnis, um alle %L1 Zeilen zu erhalten.</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>Scan</source>
        <translation>Scan</translation>
    </message>
    <message>
        <source>Kept to</source>
        <translation>Beschränkt auf</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>Ausgelassen</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>Parameter</translation>
    </message>
    <message>
        <source>Run by</source>
        <translation>Ausgeführt von</translation>
    </message>
</context>
<context>
    <name>lucerna::app::gui::Results</name>
    <message>
        <source>'%1' has been moved. Edit &gt; Undo puts it back.</source>
        <translation>„%1“ wurde verschoben. Bearbeiten &gt; Rückgängig nimmt das zurück.</translation>
    </message>
    <message>
        <source>Delete Result</source>
        <translation>Ergebnis löschen</translation>
    </message>
</context>
<context>
    <name>lucerna::app::gui::ResultsPanel</name>
    <message>
        <source>A scan has moved since this was found. Run it again for values that hold now.</source>
        <translation>Ein Scan wurde seither verschoben. Führen Sie das Werkzeug für aktuelle Werte erneut aus.</translation>
    </message>
    <message>
        <source>A scan has other points than it had when this was found. Run it again.</source>
        <translation>Ein Scan hat inzwischen andere Punkte. Führen Sie das Werkzeug erneut aus.</translation>
    </message>
    <message>
        <source>A scan that this was found on is missing.</source>
        <translation>Ein Scan zu diesem Ergebnis fehlt.</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Ergebnisse</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Farben</translation>
    </message>
    <message>
        <source>The tools in the Analysis menu put their results here.</source>
        <translation>Hier stehen die Ergebnisse der Werkzeuge aus dem Menü Analyse.</translation>
    </message>
    <message>
        <source>True colours</source>
        <translation>Echte Farben</translation>
    </message>
</context>
<context>
    <name>lucerna::app::gui::RotationPanel</name>
    <message>
        <source>Rotation Space</source>
        <translation>Rotationsraum</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Anhalten</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Abspielen</translation>
    </message>
    <message>
        <source>Click to pose the body. Each free region has its own colour, and red collides.</source>
        <translation>Ein Klick stellt den Körper ein. Jedes freie Gebiet hat seine Farbe, und Rot kollidiert.</translation>
    </message>
    <message>
        <source>Start Here</source>
        <translation>Hier beginnen</translation>
    </message>
    <message>
        <source>End Here</source>
        <translation>Hier enden</translation>
    </message>
    <message>
        <source>Collides</source>
        <translation>Kollidiert</translation>
    </message>
    <message>
        <source>Free, in region %L1</source>
        <translation>Frei, in Gebiet %L1</translation>
    </message>
    <message>
        <source>%1 clear</source>
        <translation>%1 Abstand</translation>
    </message>
    <message>
        <source>%1, where the meshes stood then</source>
        <translation>%1, wo die Netze damals standen</translation>
    </message>
    <message>
        <source>A path from %1 to %2</source>
        <translation>Ein Weg von %1 nach %2</translation>
    </message>
    <message>
        <source>No path from %1 to %2</source>
        <translation>Kein Weg von %1 nach %2</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>Weg</translation>
    </message>
</context>
<context>
    <name>lucerna::app::gui::ScanPanel</name>
    <message>
        <source>Turn Y-Up Scan Upright</source>
        <translation>Scan mit y nach oben aufrichten</translation>
    </message>
    <message>
        <source>Colour by</source>
        <translation>Färben nach</translation>
    </message>
    <message>
        <source>Shift along x, y, z (m)</source>
        <translation>Verschieben in x, y, z (m)</translation>
    </message>
    <message>
        <source>Turn about x, y, z (°)</source>
        <translation>Drehen um x, y, z (°)</translation>
    </message>
    <message>
        <source>Move Scan</source>
        <translation>Scan verschieben</translation>
    </message>
</context>
<context>
    <name>lucerna::app::gui::SearchBox</name>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Search notes and PDFs</source>
        <translation>Notizen und PDFs durchsuchen</translation>
    </message>
    <message>
        <source>&amp;Find</source>
        <translation>&amp;Suchen</translation>
    </message>
</context>
<context>
    <name>lucerna::app::gui::Signposts</name>
    <message>
        <source>Walk this way</source>
        <translation>Hier entlang</translation>
    </message>
    <message>
        <source>up</source>
        <translation>hinauf</translation>
    </message>
    <message>
        <source>down</source>
        <translation>hinab</translation>
    </message>
</context>
<context>
    <name>lucerna::app::gui::SpaceView</name>
    <message>
        <source>Yaw</source>
        <translation>Gieren</translation>
    </message>
    <message>
        <source>Pitch</source>
        <translation>Nicken</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>Rollen</translation>
    </message>
</context>
<context>
    <name>lucerna::app::gui::Story</name>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>On your own</source>
        <translation>Auf eigene Faust</translation>
    </message>
    <message>
        <source>Where to?</source>
        <translation>Wohin?</translation>
    </message>
    <message>
        <source>Stop %1 of %2</source>
        <translation>Station %1 von %2</translation>
    </message>
    <message>
        <source>On the way to stop %1 of %2</source>
        <translation>Unterwegs zu Station %1 von %2</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Take me there</source>
        <translation>Bring mich hin</translation>
    </message>
    <message>
        <source>There is no way there from here.</source>
        <translation>Von hier führt kein Weg dorthin.</translation>
    </message>
    <message>
        <source>Nothing found</source>
        <translation>Nichts gefunden</translation>
    </message>
</context>
<context>
    <name>lucerna::app::gui::TextEditor</name>
    <message>
        <source>Description</source>
        <translation>Beschreibung</translation>
    </message>
    <message>
        <source>Bold</source>
        <translation>Fett</translation>
    </message>
    <message>
        <source>Italic</source>
        <translation>Kursiv</translation>
    </message>
    <message>
        <source>Large</source>
        <translation>Groß</translation>
    </message>
    <message>
        <source>Small</source>
        <translation>Klein</translation>
    </message>
    <message>
        <source>Link (Ctrl+K). Ctrl+click follows one.</source>
        <translation>Link (Strg+K). Strg+Klick folgt ihm.</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>Link</translation>
    </message>
    <message>
        <source>The web address, or nothing for no link:</source>
        <translation>Die Webadresse, oder nichts für keinen Link:</translation>
    </message>
    <message>
        <source>That is more than a description can hold. Attach it as a file instead.</source>
        <translation>Das ist mehr, als eine Beschreibung fasst. Hängen Sie es als Datei an.</translation>
    </message>
</context>
<context>
    <name>lucerna::app::gui::ToolDialog</name>
    <message>
        <source>Advanced</source>
        <translation>Erweitert</translation>
    </message>
    <message>
        <source>Command line</source>
        <translation>Befehlszeile</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Ausführen</translation>
    </message>
    <message>
        <source>Copy Command</source>
        <translation>Befehl kopieren</translation>
    </message>
    <message>
        <source>Keep to</source>
        <translation>Beschränken auf</translation>
    </message>
    <message>
        <source>Only points in these painted regions take part.</source>
        <translation>Nur Punkte in diesen gemalten Bereichen zählen.</translation>
    </message>
    <message>
        <source>Everything</source>
        <translation>Alles</translation>
    </message>
    <message>
        <source>Leave out</source>
        <translation>Auslassen</translation>
    </message>
    <message>
        <source>Points in these painted regions take no part. None is deleted.</source>
        <translation>Punkte in diesen gemalten Bereichen zählen nicht. Keiner wird gelöscht.</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nichts</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>Gerät</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Speicher</translation>
    </message>
    <message>
        <source>For the points in hand. The result does not depend on it.</source>
        <translation>Für die Punkte in Arbeit. Das Ergebnis hängt nicht davon ab.</translation>
    </message>
</context>
<context>
    <name>lucerna::app::gui::ToolMenu</name>
    <message>
        <source>&amp;Skipped Plug-ins</source>
        <translation>&amp;Übersprungene Plug-ins</translation>
    </message>
    <message>
        <source>This project is read-only.</source>
        <translation>Dieses Projekt ist schreibgeschützt.</translation>
    </message>
    <message>
        <source>Open more scans first: this takes %1.</source>
        <translation>Öffnen Sie erst weitere Scans: hierfür sind %1 nötig.</translation>
    </message>
</context>
<context>
    <name>lucerna::app::gui::TourPanel</name>
    <message>
        <source>No tours yet</source>
        <translation>Noch keine Rundgänge</translation>
    </message>
    <message>
        <source>The tour's title</source>
        <translation>Titel des Rundgangs</translation>
    </message>
    <message>
        <source>Stops</source>
        <translation>Stationen</translation>
    </message>
    <message>
        <source>The stop's title</source>
        <translation>Titel der Station</translation>
    </message>
    <message>
        <source>What visitors read here, if not the annotation's text</source>
        <translation>Was Besucher hier lesen, wenn nicht den Text der Annotation</translation>
    </message>
    <message>
        <source>The tour's picture</source>
        <translation>Bild des Rundgangs</translation>
    </message>
    <message>
        <source>Use This View</source>
        <translation>Diese Ansicht verwenden</translation>
    </message>
    <message>
        <source>Choose a File…</source>
        <translation>Datei wählen…</translation>
    </message>
    <message>
        <source>New Tour</source>
        <translation>Neuer Rundgang</translation>
    </message>
    <message>
        <source>Tour %1</source>
        <translation>Rundgang %1</translation>
    </message>
    <message>
        <source>Delete the Tour</source>
        <translation>Rundgang löschen</translation>
    </message>
    <message>
        <source>Delete Tour</source>
        <translation>Rundgang löschen</translation>
    </message>
    <message>
        <source>Add a Stop with This View and the Chosen Annotation</source>
        <translation>Station mit dieser Ansicht und der gewählten Annotation hinzufügen</translation>
    </message>
    <message>
        <source>Give the Stop This View</source>
        <translation>Der Station diese Ansicht geben</translation>
    </message>
    <message>
        <source>Stop's View</source>
        <translation>Ansicht der Station</translation>
    </message>
    <message>
        <source>Earlier</source>
        <translation>Früher</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Später</translation>
    </message>
    <message>
        <source>Order for the Shortest Walk</source>
        <translation>Nach dem kürzesten Weg ordnen</translation>
    </message>
    <message>
        <source>Delete the Stop</source>
        <translation>Station löschen</translation>
    </message>
    <message>
        <source>Delete Stop</source>
        <translation>Station löschen</translation>
    </message>
    <message>
        <source>The graph does not lead here, so visitors get here with a cut.</source>
        <translation>Das Wegenetz führt nicht hierher; Besucher kommen mit einem Schnitt an.</translation>
    </message>
    <message>
        <source>Stops: %1</source>
        <translation>Stationen: %1</translation>
    </message>
    <message>
        <source>, out of reach: %1</source>
        <translation>, unerreichbar: %1</translation>
    </message>
    <message>
        <source>Typing</source>
        <translation>Eingabe</translation>
    </message>
    <message>
        <source>Stop %1</source>
        <translation>Station %1</translation>
    </message>
    <message>
        <source>Add Stop</source>
        <translation>Station hinzufügen</translation>
    </message>
    <message>
        <source>Move Stop</source>
        <translation>Station verschieben</translation>
    </message>
    <message>
        <source>Its annotation is deleted or a draft, so visitors skip it.</source>
        <translation>Ihre Annotation ist gelöscht oder ein Entwurf; Besucher überspringen sie.</translation>
    </message>
    <message>
        <source>The stop's named view</source>
        <translation>Die benannte Ansicht der Station</translation>
    </message>
    <message>
        <source>Its own view</source>
        <translation>Eigene Ansicht</translation>
    </message>
</context>
<context>
    <name>lucerna::app::gui::TypeBox</name>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>The icon of this type</source>
        <translation>Das Symbol dieses Typs</translation>
    </message>
    <message>
        <source>From a Mesh File…</source>
        <translation>Aus einer 3D-Datei…</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ohne</translation>
    </message>
    <message>
        <source>Several</source>
        <translation>Verschiedene</translation>
    </message>
    <message>
        <source>Icon</source>
        <translation>Symbol</translation>
    </message>
    <message>
        <source>Choose an Icon</source>
        <translation>Symbol wählen</translation>
    </message>
    <message>
        <source>Meshes (*.obj *.OBJ *.3ds *.3DS *.osg *.OSG)</source>
        <translation>3D-Modelle (*.obj *.OBJ *.3ds *.3DS *.osg *.OSG)</translation>
    </message>
</context>
<context>
    <name>lucerna::app::gui::Viewport</name>
    <message>
        <source>3D view</source>
        <translation>3D-Ansicht</translation>
    </message>
</context>
<context>
    <name>lucerna::app::gui::VisitorWindow</name>
    <message>
        <source>Large text</source>
        <translation>Große Schrift</translation>
    </message>
    <message>
        <source>Less motion</source>
        <translation>Weniger Bewegung</translation>
    </message>
</context>
<context>
    <name>lucerna::app::gui::VolumeView</name>
    <message>
        <source>All that is free</source>
        <translation>Alles Freie</translation>
    </message>
    <message>
        <source>All that collides</source>
        <translation>Alles, was kollidiert</translation>
    </message>
</context>
</TS>
