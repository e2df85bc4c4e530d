### The phone page, in German. The glossary is in crisscross.ftl.

## Finding the table

page-finding = Tisch wird gesucht…
page-finding-causes = Vielleicht ist das Spiel am Computer geschlossen, oder dein WLAN ist weg.
page-seat-safe = Ist das Spiel noch offen, wartet es auf dich.
page-finding-advice = Nimm dasselbe WLAN wie der Computer und prüfe, ob das Spiel dort noch offen ist. Hilft das nicht, wähle am Computer „Handy findet nichts?“ und probier eine andere Adresse.
page-which-table = Welcher Tisch?
page-token-about = Gib den Code vom Bildschirm der Spielleitung ein.
page-token-malformed = Ein Code hat sechs Buchstaben und Ziffern.
page-find = Tisch finden

## Joining

page-table-of = { $game } am Tisch von { $name }
page-who = Wähle deinen Namen
page-new-name = Oder gib einen neuen ein
page-name-needed = Gib erst deinen Namen ein.
page-join = Mitspielen
page-free-seats =
    { $count ->
        [0] Kein Platz ist frei
        [1] Ein Platz ist frei
       *[other] { $count } Plätze sind frei
    }
page-figure =
    { $figure ->
       *[auburn] Ein Mädchen mit rotbraunem Bob
        [cap] Ein Junge mit Kappe
        [plaits] Ein Mädchen mit blonden Zöpfen
        [headphones] Ein Junge mit Kopfhörern
        [ponytail] Eine erwachsene Person mit Pferdeschwanz
        [bow-tie] Ein Opa mit Fliege
        [waves] Eine erwachsene Person mit langem, welligem Haar
        [hoodie] Ein Teenie im Kapuzenpulli
        [streak] Ein Teenie mit pinker Strähne
        [beard] Eine erwachsene Person mit schwarzem Bart
        [silver-curls] Eine Oma mit silbernen Locken
        [glasses] Eine erwachsene Person mit eckiger Brille
    }
page-full = Der Tisch ist voll
page-started = Das Spiel läuft schon
page-may-watch = Du kannst zuschauen und dich setzen, wenn ein Platz frei wird.
page-wait-for-seat = Lass die Seite offen. Sobald ein Platz frei ist, kannst du mitspielen.
page-other-browser = Bist du { $names }? Öffne den Link in dem Browser, in dem du gespielt hast. Nur dort bekommst du deinen Platz zurück.
page-watch = Zuschauen
page-no-seat = Gerade ist kein Platz frei.
page-seat-gone = Dein Platz ist nicht mehr reserviert.

## The lobby

page-board-size = { $width } × { $height }
page-not-ready = Moment noch
page-not-me = Ich bin nicht { $name }
page-sit = Platz nehmen
page-watching = Du schaust zu.
page-watchers =
    { $count ->
        [1] Eine Person schaut zu.
       *[other] { $count } Leute schauen zu.
    }
page-waiting-for-players = Es fehlen noch Leute.
page-waiting-for-host = Warten, bis die Spielleitung startet.
page-waiting-for-computer = Alle bereit? Starte das Spiel am Computer.

## At either table

page-menu = Emojis und Menü
page-emote = { $name } sagt: { $emote }
page-seconds-left =
    { $seconds ->
        [1] Noch eine Sekunde
       *[other] Noch { $seconds } Sekunden
    }
page-timed-out = Deine Zeit war um, die Uhr hat für dich gespielt.
page-paused = Das Spiel wartet auf die Spielleitung.
page-stood-in = Ein Computer springt ein, bis { $name } zurück ist.
page-stand-in = Computer für { $name } einsetzen
page-resign = Aufgeben
page-resign-title = Spiel aufgeben?
page-resign-stand-in = Ein Computer spielt die Runde für dich zu Ende. Für die nächste bleibt dir dein Platz.
page-resigned = { $name } hat aufgegeben, ein Computer übernimmt.
page-you-resigned = Ein Computer spielt für dich weiter.
page-offer-draw = Remis anbieten
page-ask-back = Um Rücknahme bitten
page-offer =
    { $kind ->
        [draw] { $name } bietet Remis an. Einverstanden?
       *[take-back] Darf { $name } einen Zug zurücknehmen?
    }
page-offer-waiting = Warten auf Antwort…
page-taken-back = Ein Zug wurde zurückgenommen.
page-leave-watching = Du kannst später wieder zuschauen.

## Tic Tac Toe

page-tap-then-confirm = Feld antippen, dann bestätigen.
page-previewed = { $square } ist gewählt.
page-last-mark = { $mark } wurde auf { $square } gesetzt.
page-nudge =
    { $way ->
        [back] Nach links
        [up] Nach oben
        [down] Nach unten
       *[forward] Nach rechts
    }

## Qwixx

page-your-roll = Dein Wurf
page-roll-of = { $name } würfelt
page-first-roll-own = Gleich geht’s los! Du fängst an.
page-first-roll = Gleich geht’s los! { $name } fängt an.
page-die =
    { $colour ->
        [red] Der rote Würfel zeigt { $face }.
        [yellow] Der gelbe Würfel zeigt { $face }.
        [green] Der grüne Würfel zeigt { $face }.
        [blue] Der blaue Würfel zeigt { $face }.
       *[white] Ein weißer Würfel zeigt { $face }.
    }
page-card-of = Zettel von { $name }
page-card-score = Zettel von { $name }, Punkte: { $score }
page-row =
    { $state ->
        [locked] Diese Reihe ist abgeschlossen. Kreuze: { $crosses }. Punkte: { $points }.
       *[open] Diese Reihe ist offen. Kreuze: { $crosses }. Punkte: { $points }.
    }
page-penalties =
    { $count ->
        [0] Kein Fehlwurf
        [1] Ein Fehlwurf
       *[other] { $count } Fehlwürfe
    }
page-cross-roller = Nimm die weiße { $sum }, eine Farbsumme oder beides.
page-cross-white = Nimm die weiße { $sum } oder passe.
page-add-colour = Noch ein Farbkreuz, oder bestätige.
page-free-pass = Passen kostet dich nichts.
page-crossed = Angekreuzt: { $boxes }
page-passed = Du hast gepasst.
page-passed-roller = Du hast gepasst, das kostet { $cost } Punkte.
page-away = { $name } hat keine Verbindung mehr.
page-penalty-title = Fehlwurf nehmen?
page-penalty-about =
    { $count ->
        [3] Du hast gewürfelt, also kostet Passen { $cost } Punkte. Das ist dein vierter Fehlwurf und beendet das Spiel.
       *[other] Du hast gewürfelt, also kostet Passen { $cost } Punkte.
    }
page-penalty-take = Nehmen
page-penalty-own = Fehlwurf: { $cost } Minuspunkte für dich
page-penalty-of = Fehlwurf für { $name }.

page-white-sum = Weiße Summe
page-colour-sum = Weiß + Farbe
page-cross-one = Ein Kreuz erlaubt
page-cross-or-pass = Ankreuzen oder passen
page-one-more = Noch eins, wenn du magst
page-rub-out = Erneut tippen radiert

page-skips =
    { $count ->
        [0] Lückenlos
        [1] Ohne { $first }
        [2] Ohne { $first }, { $last }
       *[other] { $count } entfallen
    }
page-skips-run = Ohne { $first }–{ $last }
page-sum-gone = Vorbei
page-sum-used = Schon oben
page-sum-white-first = Weiß zuerst
page-sum-locked = Reihe zu
page-sum-no-die = Kein Würfel
page-sum-too-soon = Ab 5 Kreuzen

## The end of a round

page-gave-up = { $name } hat aufgegeben.
page-agreed-draw = Beide haben zugestimmt.
page-board-full = Das Brett ist voll.
page-level = Es steht { $score }.
page-see-card = Namen antippen zeigt den Zettel.
page-save = Speichern
page-save-about = zum Ansehen am Computer
page-unsaved = Der Computer, auf dem das Spiel liegt, konnte das Ergebnis nicht speichern.
page-rematch-ready =
    { $count ->
        [1] Eine Person ist bereit
       *[other] { $count } sind schon bereit
    }
page-rematch-waiting = Warten auf { $names }

## A seat that is lost

page-not-seated = Du sitzt nicht mehr an diesem Tisch
page-elsewhere = Woanders geöffnet
page-play-here = Hier weiterspielen
page-host-left = Die Spielleitung ist gegangen. Danke fürs Mitspielen!
page-removed = Die Spielleitung hat deinen Platz geräumt.
page-banned = In dieses Spiel darfst du nicht.
page-idle = Lange hat niemand gespielt.
page-closed = Bitte die Spielleitung um ein neues Spiel.
