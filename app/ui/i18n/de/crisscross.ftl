### German. Glossary:
### board Brett, square or box Feld, mark Zeichen, line or row Reihe, move Zug, threat Drohung,
### fork Zwickmühle, draw Remis (or unentschieden), game Spiel, round Runde, series Serie,
### card Zettel, sheet Blatt, cross ankreuzen, rub out radieren, skip auslassen, pass passen,
### penalty Fehlwurf, lock abschließen, padlock Schloss, white sum weiße Summe, Qwixx turn Wurf,
### hint Tipp, Fae’s tips Felis Rat, review Analyse, shelf Regal, trophy Pokal, chibi Figur,
### rival’s level Stufe, player’s level Level, token Code, emote Emoji, phone Handy.
### Without gender: rival Gegenüber or Gegenseite, host Spielleitung, roller wer würfelt.
### A $threat is in the accusative, and a $place is an adverbial (oben links, in der Mitte).

## The language

language-name = Deutsch
language = Sprache

## Letter keys

key-yes = J
key-no = N
key-red = R
key-yellow = L
key-green = G
key-blue = B
key-confirm = O
key-pass = P
key-hint = T
key-next-roll = N
key-enlarge = Z
key-emote = E
key-next-mistake = F

## Shared words

undo = Rückgängig
review = Analyse
home = Hauptmenü
timed = Auf Zeit
carry-on = Weiter
pause = Pause
hint = Tipp
redo = Vor
review-graph = Der Verlauf
back = Zurückgehen
single-game = Einzelspiel
best-of-rounds = Max. { $rounds } Runden
cancel = Abbrechen
close = Schließen
exit = Beenden
start = Start
how-to-play = Spielregeln
options = Optionen
best-of = Runden
winner = Sieg
paused = Pausiert
your-name = Dein Name
your-picture = Dein Bild
remove-seat = Spieler { $seat } entfernen
slogan = Tic Tac Toe und Qwixx an einem Tisch.
remove = Entfernen

## Controls, lists and times

control-less = weniger
control-more = mehr
control-on = An
control-off = Aus
control-part = { $whole }: { $part }
duration-minutes =
    { $minutes ->
        [one] { $minutes } Minute
       *[other] { $minutes } Minuten
    }
duration-seconds =
    { $seconds ->
        [one] { $seconds } Sekunde
       *[other] { $seconds } Sekunden
    }
percent = { $percent } %
list = { $others } und { $last }

## Levels

level-idiot = Schussel
level-easy = Leicht
level-medium = Mittel
level-hard = Schwer
level-impossible = Unmöglich
level-mastermind = Genie
level-about =
    { $level ->
        [idiot] Wählt ein Feld, sooft er niest.
        [easy] Kennt die Regeln seit heute früh.
        [medium] Bäckt nicht nur kleine Brötchen.
        [hard] Wo ein X ist, ist auch ihr Schatz.
        [impossible] Siegt gern. Hat eine Schraube locker.
       *[mastermind] Weiß schon, wie es ausgeht.
    }
level-character =
    { $level ->
        [idiot] Bo
        [easy] Pip
        [medium] Marlo
        [hard] Käpt’n Vera
        [impossible] Bolzi
       *[mastermind] Oma Maxi
    }
proven = Bewiesen
best-found = Geschätzt

## The games

tictactoe-board = Das Brett
tictactoe-square-fading = { $mark }, verschwindet gleich
tictactoe-square-rock = Fels
tictactoe-square-empty = Leer
tictactoe = Tic Tac Toe
tictactoe-tagline = Drei, vier oder fünf in Reihe
tictactoe-timer = { $time } pro Zug
qwixx = Qwixx
qwixx-tagline = Für 1 bis 5, auch mit Handys
qwixx-timer = { $time } pro Wahl
qwixx-learn = Qwixx lernen mit Feli
qwixx-sheet-classic = Klassisch
qwixx-sheet-mixed-colours = Farben gemixxt
qwixx-sheet-mixed-numbers = Zahlen gemixxt
qwixx-sheet-bonus = Bonuspunkte

## Menu bar and notices

window-title-in-game = { $game } – Crisscross
window-title = Crisscross
menu-file = Datei
menu-game = Spiel
menu-help = Hilfe
menu-unmute = Ton an
menu-mute = Ton aus
menu-new = Neu
menu-open = Öffnen
menu-export = Exportieren
menu-type-name = Dateinamen eingeben
menu-leave = Spiel verlassen
menu-restart = Neu anfangen
menu-swap = Platz { $seat }: { $name } ablösen
menu-manual = Anleitung
menu-save-manual = Anleitung speichern
menu-about = Info
menu-speaker = Lautsprecher
menu-sliders = Regler
key-command = Cmd+{ $key }
key-control = Strg+{ $key }
key-escape = Esc
notice = Hinweis
all-saved = Jetzt ist alles gespeichert.
computer-failed = Beim Nachdenken ging etwas schief. Der Computer hat vielleicht nicht seinen besten Zug gefunden.
review-failed = Etwas ging schief, darum fehlt in der Analyse ein Zug.
history-damaged =
    { $count ->
        [1] Ein beschädigter Eintrag fehlt.
       *[other] { $count } beschädigte Einträge fehlen.
    }
history-result-stands = Das erste Ergebnis bleibt in der Statistik. Ab hier ist es nur zum Spaß.
history-unfetched = Die Züge dieses Spiels ließen sich nicht öffnen. { $why }
history-counting = Ich zähle…
history-newer = Einträge aus einem neueren Crisscross fehlen.

## Questions

offer-later-notice = Das Spiel liegt im Regal. Beim nächsten Start fragt Crisscross wieder danach.
offer-others =
    { $count ->
        [1] Auch ein älteres Spiel wartet noch.
       *[other] Auch { $count } ältere Spiele warten noch.
    }
offer-later = Später
offer-no = Nein
offer-yes = Ja
offer-title = Letztes Spiel fortsetzen?
offer-online = Online-Spiel
offer-forfeits = „Nein“ gibt das Spiel verloren. „Später“ hebt es fürs nächste Mal auf.
offer-deletes = „Nein“ löscht das Spiel. „Später“ hebt es fürs nächste Mal auf.
dialog-unfinished = Deine Partie { $game } mit { $names } läuft noch.
exit-body = „Beenden“ verwirft sie. Speichere sie, um später weiterzuspielen.
exit-title = Ohne Speichern beenden?
keep-and-exit = Erst speichern
unkept-close = Doch schließen
unkept-body = { $why } Behebe das und schließe dann, speichere das Spiel woanders, oder schließe jetzt und verliere die letzten Züge.
unkept-title = Spiel nicht gespeichert
swap = Wechseln
swap-title = Wer soll hier sitzen?
who-i-am = Ich bin { $name }
who-new = Oder jemand Neues
who-about = Unter diesem Namen sammelst du Siege und Pokale.
who-not-now = Später
who-me = Das bin ich
who-title = Wer spielt?
about-title = Über Crisscross
about-version = Version { $version }
about-credits =
    Qwixx ist ein Würfelspiel von Steffen Benndorf, erschienen bei NSV und Gamewright. Dies ist eine inoffizielle Fassung mit eigenen Bildern und Texten.
    Crisscross ist freie Software unter der MIT-Lizenz. Die Schrift ist Nunito, unter der SIL Open Font License.
    Die Übersetzungen stammen von einem KI-Modell und sind noch nicht muttersprachlich geprüft.

## The end of a round

end-wins =
    { $count ->
        [0] Unentschieden!
        [1] { $names } gewinnt!
        [2] { $names } gewinnen beide!
        [3] Drei teilen sich den Sieg!
        [4] Vier teilen sich den Sieg!
        [5] Fünf teilen sich den Sieg!
       *[other] { $count } teilen sich den Sieg!
    }
end-wins-round =
    { $count ->
        [0] Runde { $round } endet remis!
        [1] { $names } gewinnt Runde { $round }!
        [2] { $names } gewinnen Runde { $round }!
        [3] Drei gewinnen Runde { $round }!
        [4] Vier gewinnen Runde { $round }!
        [5] Fünf gewinnen Runde { $round }!
       *[other] { $count } gewinnen Runde { $round }!
    }
end-series-ends =
    { $count ->
        [0] Remis in Runde { $round }. Die Serie endet { $score }.
        [1] { $names } gewinnt Runde { $round }. Die Serie endet { $score }.
       *[other] Gleichstand in Runde { $round }. Die Serie endet { $score }.
    }
end-rematch-asked =
    { $count ->
        [1] Warten auf Gegenüber
       *[other] Warten auf { $count } andere
    }
end-rematch-offered =
    { $count ->
        [1] Gegenüber ist bereit
       *[other] { $count } sind schon bereit
    }
end-play-again = Noch einmal
end-next-round = Neue Runde
end-forfeit = { $name } gibt auf.
end-practice = Das war Übung und zählt nicht für die Statistik.
end-agreed-draw = Beide sind sich einig: Remis.
end-watching = Du schaust zu
end-rematch-closed = Das Spiel ist beendet
end-scores = Punkte für { $name }: { $score }!
end-scores-nothing = { $name } kommt diesmal auf { $score }.
end-wins-series = { $name } gewinnt die Serie!
end-series-tied = Die Serie endet remis!
end-series-level = In der Serie steht es { $score }.
end-series-lead = { $name } führt { $score }.
end-series-shared =
    { $count ->
        [2] { $names } gewinnen die Serie!
        [3] Drei gewinnen die Serie!
        [4] Vier gewinnen die Serie!
        [5] Fünf gewinnen die Serie!
       *[other] { $count } gewinnen die Serie!
    }
end-last-round =
    { $count ->
        [1] { $names } gewinnt die letzte Runde.
        [2] { $names } gewinnen die letzte Runde.
        [3] Drei gewinnen die letzte Runde.
        [4] Vier gewinnen die letzte Runde.
        [5] Fünf gewinnen die letzte Runde.
       *[other] { $count } gewinnen die letzte Runde.
    }
end-series-leaders =
    { $count ->
        [1]
            { $wins ->
                [one] { $names } führt mit { $wins } Sieg.
               *[other] { $names } führt mit { $wins } Siegen.
            }
        [2] { $names } führen gemeinsam.
        [3] Drei liegen gemeinsam vorn.
        [4] Vier liegen gemeinsam vorn.
        [5] Fünf liegen gemeinsam vorn.
       *[other] { $count } liegen gemeinsam vorn.
    }
end-games-alone = Das war Spiel { $games }.
end-games-of-two =
    { $count ->
        [1] { $name } führt { $score } nach { $games } Spielen.
       *[other] Nach { $games } Spielen steht es { $score }.
    }
end-games-leaders =
    { $count ->
        [1] { $names } führt nach { $games } Spielen.
        [2] { $names } führen nach { $games } Spielen.
       *[other] Nach { $games } Spielen liegen { $count } vorn.
    }
honour-series = Seriensieg!
honour-best = Rekord: { $score }!
honour-level = Level { $level } erreicht!
tictactoe-round-winner = Rundensieg
qwixx-end-penalty = Vierter Fehlwurf für { $name }.
qwixx-end-lock = Die zweite Reihe ist zu.
tictactoe-end-misere = { $name } hat { $line } in einer Reihe.
tictactoe-end-line = { $line } in einer Reihe. Noch mal?
tictactoe-end-repetition = Dieselbe Stellung kam dreimal vor.
tictactoe-end-full = Das Brett ist voll. Noch mal?
qwixx-see-cards = Zettel ansehen
qwixx-wins =
    { $count ->
        [one] { $count } Sieg
       *[other] { $count } Siege
    }
qwixx-wins-in-all = { $count } gesamt
qwixx-highlight-rolls =
    { $count ->
        [one] { $count } Wurf
       *[other] { $count } Würfe
    }
qwixx-highlight-crosses =
    { $players ->
        [1] Kreuze: { $count }
       *[other] Meiste Kreuze: { $name } mit { $count }
    }
qwixx-highlight-locks =
    { $count ->
        [one] { $name } hat { $count } Schloss
       *[other] { $name } hat { $count } Schlösser
    }

## Fae’s tips

tip-themes = Lust auf Strand oder Schultafel? Designs gibt es unter „Optionen“.
tip-close = Schließ das Fenster, wann du willst. Ich hebe dein Spiel auf.
tip-review = Nach dem Spiel zeigt dir „Analyse“, wo es sich entschieden hat.
tip-touch = Fahr mit der Maus übers Brett oder tipp den Rahmen an. Was regt sich?
tip-lost = Wo ist es gekippt? „Analyse“ zeigt es dir Zug für Zug.
tip-too-easy = Zu leicht? Im Menü „Spiel“ wählst du ein stärkeres Gegenüber.
tip-decider = Diese Runde kann die Serie entscheiden!
tip-hint = Keine Idee? „Tipp“ zeigt dir den besten Zug und sagt, warum.
tip-assisted = Mit „Tipp“ oder „Rückgängig“ gibt es gegen den Computer keine Pokale.
tips-off = Gut, ich bin still. Unter „Optionen“ bekommst du meinen Rat wieder.
tictactoe-tip-fork = Stell zwei Drohungen auf! Nur eine lässt sich blocken.
tictactoe-tip-bigger-board = Passen beide auf, endet 3 × 3 immer remis. Nimm ein größeres Brett!
tictactoe-tip-vanishing = Das blasse Zeichen verschwindet gleich. Verlass dich nicht darauf.
tictactoe-tip-gravity = Jedes Zeichen ist eine Räuberleiter. Achte auf das Feld darüber!
tictactoe-tip-misere = Verteile deine Zeichen so, dass keine zwei in einer Reihe liegen.
tictactoe-tip-exact = Eine Reihe, die zu lang wird, ist hier nichts wert.
tictactoe-tip-rocks = Wo eine Reihe an einen Felsen stößt, musst du nicht blocken.
tictactoe-tip-open-three = Ein Dreier mit zwei freien Enden gewinnt bald. Bau an oder blocke!
tictactoe-tip-digits = Du kannst auch mit den Tasten 1 bis 9 setzen, in Leserichtung.
tictactoe-tip-columns = Es geht auch mit den Zifferntasten: 1 ist die linke Spalte.
qwixx-tip-learn = Neu bei Qwixx? Wähl es aus und klick auf „Mit Feli lernen“.
qwixx-tip-review = Das war Qwixx! „Analyse“ zeigt, was Glück war und was Können.
qwixx-tip-three-penalties = Drei Fehlwürfe! Noch einer, und das Spiel ist aus.
qwixx-tip-one-lock = Eine Reihe ist abgeschlossen. Die zweite beendet das Spiel.
qwixx-tip-may-lock = Fünf Kreuze! Jetzt kann die letzte Zahl die Reihe abschließen.
qwixx-tip-rival-may-lock = Jemand hat fünf Kreuze in einer Reihe und kann sie bald abschließen.
qwixx-tip-big-jumps = Große Sprünge sind teuer. Wenn andere würfeln, ist Passen gratis.
qwixx-tip-penalty = Ein Fehlwurf kostet 5 Punkte, ein Riesensprung manchmal mehr.
qwixx-tip-long-rows = Eine lange Reihe bringt mehr als zwei kurze.

## The intro

intro-skip = Weiter mit Klick oder Tastendruck

## The home screen

home-online = Online spielen
home-create = Neuer Tisch
home-join = Mitspielen
home-stats = Statistik
home-continue = Fortsetzen
home-saved-game = { $game }: { $names }
home-key-move = Bewegen
home-key-enter = Enter
home-key-choose = Wählen
home-tip = Felis Rat
home-fae = Feli
home-greeting = Was spielen wir heute?

## The shelf

shelf = Regal
shelf-count =
    { $count ->
        [0] Kein angefangenes Spiel
        [one] { $count } angefangenes Spiel
       *[other] { $count } angefangene Spiele
    }
shelf-empty = Das Regal ist leer. Fängst du ein neues Spiel an, wartet das alte hier auf dich.
shelf-put-notice = Deine vorige Partie { $game } liegt im Regal im Hauptmenü.
shelf-game = Spiel { $number }
shelf-played = { $date }, { $time }
shelf-in-round =
    { $round ->
        [1] Runde 1
       *[other] { $score } in Runde { $round }
    }
shelf-after-round = { $score } nach Runde { $round }
shelf-seat-kept = Dein Platz wartet
shelf-page = Seite { $page } von { $pages }
shelf-newer = Neuere Spiele
shelf-older = Ältere Spiele
shelf-throw-away = Wegwerfen
shelf-keep = Behalten
shelf-throw-away-title = Dieses Spiel wegwerfen?
shelf-throw-away-body = Dann ist es für immer weg.
shelf-throw-away-forfeits = Damit gibst du es verloren.
tictactoe-progress =
    { $count ->
        [0] Noch kein Zug
        [one] { $count } Zug gespielt
       *[other] { $count } Züge gespielt
    }
qwixx-progress = Wurf { $turn }

## How to play

help-which-game = Welches Spiel möchtest du lernen?
help-title = So geht { $game }
help-place = { $card } von { $count }
help-previous = Zurück
help-next = Weiter
help-done = Okay
help-manual = Anleitung
tictactoe-help-turns = Abwechselnd
tictactoe-help-turns-about = Ihr spielt X gegen O, und X fängt an. Wenn du dran bist, klick auf ein freies Feld.
tictactoe-help-line = { $line } in einer Reihe
tictactoe-help-line-about =
    { $mode ->
        [misere] Eine Reihe, das sind { $line } deiner Zeichen nebeneinander: waagerecht, senkrecht oder schräg. Hier willst du keine!
       *[classic] Hast du { $line } deiner Zeichen nebeneinander, gewinnst du. Das geht waagerecht, senkrecht oder schräg.
    }
tictactoe-help-mode =
    { $mode ->
       *[classic] Keine Sonderregel: Wer zuerst { $line } in einer Reihe hat, gewinnt. Passt eine längere Reihe aufs Brett, zählt sie auch.
        [exact] Nur genau { $line } in einer Reihe gewinnen. Eine längere wie diese zählt nicht.
        [misere] Wer { $line } in einer Reihe hat, verliert, so wie hier O. Verteile deine Zeichen und lass deinem Gegenüber kein sicheres Feld.
        [gravity] Die Zeichen fallen. Klick auf ein freies Feld einer Spalte, und deins fällt, so tief es kann.
        [vanishing] Nur deine letzten { $line } Zeichen bleiben. Das blasse verschwindet beim nächsten Zug. Dreimal dieselbe Stellung ist ein Remis.
        [rocks] Auf manchen Feldern liegen Felsen. Dort darf niemand setzen, und keine Reihe führt hindurch.
    }
tictactoe-help-block = Pass gut auf
tictactoe-help-block-about = Fehlt deinem Gegenüber nur noch ein Zeichen zur Reihe? Besetz das Feld zuerst. Noch besser: Stell selbst zwei Drohungen auf.
tictactoe-help-draw = Remis
tictactoe-help-draw-about = Ist das Brett voll und niemand hat eine Reihe, endet es unentschieden. Beim nächsten Mal beginnt die andere Seite.
qwixx-help-sheet = Dein Blatt: { $name }
qwixx-help-sheet-about =
    { $sheet ->
       *[classic] Kreuze so viele Zahlen an, wie du kannst, immer von links nach rechts. Du darfst Felder auslassen, aber die sind dann für immer weg.
        [mixedcolours] Kreuze von links nach rechts an: Ausgelassene Felder sind weg. Jede Reihe hat alle vier Farben, und ein Farbwürfel muss zur Farbe des Feldes passen.
        [mixednumbers] Kreuze von links nach rechts an: Ausgelassene Felder sind weg. Die Zahlen stehen durcheinander, also schau genau hin.
        [bonus] Kreuze von links nach rechts an: Ausgelassene Felder sind weg. Würfelst du ein Feld, das schon dein Kreuz hat, darfst du das runde daneben ankreuzen. Es zählt in beiden Reihen.
    }
qwixx-help-white = Bei jedem Wurf spielen alle mit
qwixx-help-white-about = Zählt die beiden weißen Würfel zusammen. Alle dürfen diese Zahl in einer Reihe ankreuzen oder passen.
qwixx-help-roller = Wenn du würfelst
qwixx-help-roller-about = Nach der weißen Summe darfst du noch einen weißen Würfel und einen Farbwürfel zusammenzählen und die Zahl in dieser Farbe ankreuzen. Gar kein Kreuz ist ein Fehlwurf und kostet 5 Punkte.
qwixx-help-lock = Schloss und Schluss
qwixx-help-lock-about = Mit fünf Kreuzen in einer Reihe darfst du ihr letztes Feld ankreuzen. Das schließt sie für alle ab. Das Spiel endet bei zwei abgeschlossenen Reihen oder wenn jemand vier Fehlwürfe hat. Die meisten Punkte gewinnen.
qwixx-help-score = Mehr Kreuze, mehr Punkte
qwixx-help-score-about = In jeder Reihe bringt ein Kreuz 1 Punkt, zwei bringen 3, drei 6 und so weiter. Ein Schloss zählt als Kreuz, jeder Fehlwurf kostet 5.
qwixx-help-open = Alle an einem Tisch
qwixx-help-open-about =
    Ein Klick auf deinen Zettel merkt ein Kreuz vor, ein zweiter radiert es weg. Wer nichts ankreuzt, passt. „Neuer Wurf“ trägt alle Kreuze ein.
    Tasten: 1 bis 5 wählen den Zettel, { key-red }, { key-yellow }, { key-green } und { key-blue } kreuzen an, { key-next-roll } ist „Neuer Wurf“.
qwixx-help-next-roll = Neuer Wurf
qwixx-help-real = Echte Würfel
qwixx-help-real-about = Würfle selbst, klick oder tipp die Augen in dieser Reihenfolge ein und drück Enter. Vertippt? Im Spiel kannst du sie mit „Rückgängig“ ändern.

## Seats

seat-default-name = Spieler { $seat }
seat-name-field = Name für Spieler { $seat }
seat-kind = Spieler { $seat }
seat-human = Mensch
seat-computer = Computer
seat-names = Namen für Spieler { $seat }
seat-pictures = Bild für Spieler { $seat }
seat-levels = Stufe für Spieler { $seat }
seat-level-option = Spieler { $seat } { $level }
seat-level = Stufe
seat-picture = Bild
seat-name = Name

## Tic Tac Toe: levels and rules

tictactoe-level = { $level } { $percent } %
tictactoe-mode-classic = Klassisch
tictactoe-mode-exact = Genaue Länge
tictactoe-mode-misere = Umgekehrt
tictactoe-mode-gravity = Schwerkraft
tictactoe-mode-vanishing = Flüchtig
tictactoe-mode-rocks = Felsen
tictactoe-rule-about =
    { $mode ->
       *[classic] { $line } in einer Reihe gewinnen.
        [exact] Genau { $line } in einer Reihe gewinnen, mehr nicht.
        [misere] Wer { $line } in einer Reihe hat, verliert.
        [gravity] Zeichen fallen. { $line } in einer Reihe gewinnen.
        [vanishing] { $line } in Reihe gewinnen. Nur deine letzten { $line } bleiben.
        [rocks] { $line } in einer Reihe gewinnen. Felsen sind im Weg.
        [ultimate] Hol drei kleine Bretter in einer Reihe.
    }

## Tic Tac Toe: the menu

tictactoe-solo = Solo
tictactoe-two = Zu zweit
tictactoe-custom = Nach Maß
tictactoe-solo-about =
    Du gegen den Computer.
    Sechs Gegner zur Wahl.
tictactoe-two-about =
    Ihr beide zusammen
    an diesem Computer.
tictactoe-custom-about =
    Brett, Regeln, Runden
    und Spieler nach Wahl.
puzzles-about =
    Lern Tricks mit Feli
    und finde den Sieg.
tictactoe-preset-about =
    { $preset ->
       *[classic] So, wie es alle kennen.
        [four] Einwerfen in sieben Spalten.
        [five] Frei auf großem Brett.
        [ultimate] Neun Bretter in einem.
    }
tictactoe-menu-subtitle = Wähle ein Brett und eine Spielart.
tictactoe-solo-title = Gegen wen spielst du?
tictactoe-solo-subtitle = { $game }. Die Prozentzahl zeigt, wie oft ein Gegner aufpasst.
tictactoe-solo-record = Siege { $wins }, Remis { $draws }, verloren { $losses }
tictactoe-solo-next = Trau dich!
tictactoe-two-subtitle = { $game }. Wie heißt ihr?

## Tic Tac Toe: Custom

tictactoe-preset-classic = Klassisch 3 × 3
tictactoe-preset-four = Vier in Reihe
tictactoe-preset-five = Fünf in Reihe
tictactoe-preset-ultimate = Ultimate
tictactoe-preset-own = Eigenes
tictactoe-preset = Brett
tictactoe-rule = Regel
tictactoe-line-too-long = Für { $line } in Reihe ist das Brett zu klein.
tictactoe-width = Breite
tictactoe-height = Höhe
tictactoe-line = Siegreihe
tictactoe-rule-locked = Laut Optionen gilt die Brettregel.
tictactoe-custom-subtitle = Wähle Spieler und Brett
tictactoe-moves-first = Fängt an
tictactoe-moves-second = Zieht danach

## Tic Tac Toe: the table

tictactoe-moves-empty = Hier steht jeder Zug, mit dem Buchstaben der Spalte und der Zahl der Zeile.
tictactoe-moves = Züge
tictactoe-your-turn = Dein Zug
tictactoe-thinking = Überlegt
tictactoe-swap = Spieler { $seat } auswechseln
tictactoe-plays = Spielt { $mark }
tictactoe-won = { $count } gew.
tictactoe-drawn = { $count } remis
tictactoe-lost = { $count } verl.
tictactoe-is-thinking = { $name } überlegt…
tictactoe-turn = { $name } ist dran
tictactoe-looking-back = Ein Klick aufs Brett führt zurück zum Spiel.

## Clock and tip

clock-left = übrig
timed-out = Die Zeit für { $name } ist um.
tip-card-stop = Rat abstellen
tip-card-close = Rat schließen

## Tic Tac Toe: moves and hints

tictactoe-does-win = Bildet { $line } in Reihe
tictactoe-does-lose = Bildet { $line } in Reihe und verliert
tictactoe-does-draw = Endet remis
tictactoe-does-allow = Erlaubt einen Sieg: { $square }
tictactoe-does-block-one = Blockt, doch Gefahr bleibt: { $square }
tictactoe-does-block =
    { $line ->
        [5] Blockt einen Vierer
       *[other] Blockt eine Siegreihe
    }
tictactoe-does-block-open-three =
    { $line ->
        [4] Blockt einen offenen Zweier
        [5] Blockt einen offenen Dreier
       *[other] Blockt eine offene Reihe
    }
tictactoe-does-make = Schafft { $threat }
tictactoe-does-block-and-make = Blockt und schafft { $threat }
tictactoe-does-prevent = Verhindert { $threat }
tictactoe-threat-open-four =
    { $line ->
        [4] einen offenen Dreier
        [5] einen offenen Vierer
       *[other] Drohungen an beiden Enden
    }
tictactoe-threat-double = eine Doppeldrohung
tictactoe-threat-stacked = zwei Drohungen übereinander
tictactoe-threat-four-three =
    { $line ->
        [4] Drohung plus offenen Zweier
        [5] Vierer plus offenen Dreier
       *[other] Drohung plus offene Reihe
    }
tictactoe-threat-double-three =
    { $line ->
        [4] zwei offene Zweier
        [5] zwei offene Dreier
       *[other] zwei offene Reihen
    }
tictactoe-threat-four =
    { $line ->
        [5] einen Vierer
       *[other] eine Drohung ({ $square })
    }
tictactoe-threat-open-three =
    { $line ->
        [4] einen offenen Zweier
        [5] einen offenen Dreier
       *[other] eine offene Reihe
    }
tictactoe-threat-fork = Platz für eine Zwickmühle ({ $square })
tictactoe-threat-waiting = eine Falle ({ $square }, nicht darunter setzen)
tictactoe-does-take-centre = Besetzt die Mitte
tictactoe-does-take-corner = Besetzt eine Ecke
tictactoe-hint-pending = Ich suche einen Tipp…
tictactoe-hint-pending-about = Das dauert nur eine Sekunde.
tictactoe-does = { $does }.
tictactoe-hint-wins = { $does }. Das erzwingt den Sieg.
tictactoe-hint-draws = { $does }. Das hält das Remis.
tictactoe-hint-loses = { $does }. Dich rettet nur noch ein Patzer.
tictactoe-hint-unproven = { $does }. Wohl am besten.
tictactoe-hint = Tipp: { $square }
tictactoe-does-cut =
    { $count ->
        [1] Blockt eine Reihe
       *[other] Blockt gleich { $spelt } Reihen
    }
tictactoe-does-build =
    { $count ->
        [1] Baut eine Reihe aus
       *[other] Baut { $spelt } Reihen aus
    }
tictactoe-does-open =
    { $count ->
        [0] Wartet ab
        [1] Bereitet eine Reihe vor
       *[other] Bereitet { $spelt } Reihen vor
    }
tictactoe-does-stay-safe =
    { $count ->
        [0] Lässt kein sicheres Feld
        [1] Lässt ein sicheres Feld
        [2] Lässt zwei sichere Felder
        [3] Lässt drei sichere Felder
       *[other] Bildet keine Reihe
    }
tictactoe-number =
    { $count ->
        [0] keine
        [1] eine
        [2] zwei
        [3] drei
        [4] vier
        [5] fünf
        [6] sechs
        [7] sieben
        [8] acht
        [9] neun
       *[other] { $count }
    }
tictactoe-place =
    { $number ->
        [1] oben links
        [2] oben mittig
        [3] oben rechts
        [4] links mittig
        [5] in der Mitte
        [6] rechts mittig
        [7] unten links
        [8] unten mittig
       *[9] unten rechts
    }

## Ultimate

ultimate-about = Neun kleine Bretter bilden ein großes. Dein Feld schickt dein Gegenüber in das Brett an derselben Stelle.
ultimate-play-in = Weiter geht es im Brett { $place }.
ultimate-play-first = Fang irgendwo an. Drei Bretter in Reihe gewinnen.
ultimate-play-anywhere = Freie Wahl: Jedes offene Brett geht.
ultimate-end-line = Drei Bretter in Reihe. Noch mal?
ultimate-end-closed = Kein Brett ist mehr offen. Noch mal?
ultimate-set-up-help = Setz Zug für Zug. Ein Klick auf ein Zeichen geht bis davor zurück.
ultimate-tip-rule = Setzt du oben links, muss dein Gegenüber ins Brett oben links.
ultimate-tip-sending = Achte vor dem Klick auf den gestrichelten Rahmen: Dort geht es weiter.
ultimate-refusal-other-board = Der letzte Zug schickt dich in ein anderes Brett.
ultimate-refusal-board-closed = Dieses kleine Brett ist fertig.
ultimate-rules-fixed = Ultimate wird immer auf 9x9x3 gespielt, ohne weitere Regel.
ultimate-help-nine = Neun Bretter in einem
ultimate-help-nine-about = Neun kleine Bretter bilden ein großes. X beginnt auf einem beliebigen Feld. Danach spielst du in dem kleinen Brett, das leuchtet.
ultimate-help-send = Dein Feld zeigt den Weg
ultimate-help-send-about = Setzt du in einem kleinen Brett unten links, muss dein Gegenüber im Brett unten links spielen. Zeig auf ein Feld, und ein gestrichelter Rahmen verrät, wo es weiterginge.
ultimate-help-take = Hol kleine Bretter
ultimate-help-take-about = Drei in einer Reihe gewinnen ein kleines Brett, und es bekommt dein großes Zeichen. Wird es ohne Reihe voll, gehört es niemandem. So oder so ist es fertig.
ultimate-help-free = Freie Wahl
ultimate-help-free-about = Wirst du in ein fertiges Brett geschickt, darfst du in jedem offenen spielen. Das hilft sehr, also überleg gut, bevor du deinem Gegenüber die freie Wahl lässt.
ultimate-help-win = Drei Bretter in Reihe
ultimate-help-win-about = Hol drei kleine Bretter in einer Reihe, waagerecht, senkrecht oder schräg, und du gewinnst. Ist kein Brett mehr offen und niemand hat eine Reihe, endet es remis.
ultimate-does-win = Holt drei Bretter in Reihe
ultimate-does-send =
    { $gain ->
        [board] Holt ein Brett, danach geht es { $place } weiter
        [block] Blockt eine Reihe, danach geht es { $place } weiter
        [pair] Bildet einen Zweier, danach geht es { $place } weiter
       *[nothing] Schickt die Gegenseite ins Brett { $place }
    }
ultimate-does-offer =
    { $gain ->
        [board] Holt ein Brett, verschenkt aber das { $place }
        [block] Blockt eine Reihe, verschenkt aber das Brett { $place }
        [pair] Bildet einen Zweier, verschenkt aber das Brett { $place }
       *[nothing] Verschenkt das Brett { $place }
    }
ultimate-does-free =
    { $gain ->
        [board] Holt ein Brett, lässt der Gegenseite aber freie Wahl
        [block] Blockt eine Reihe, lässt der Gegenseite aber freie Wahl
        [pair] Bildet einen Zweier, lässt der Gegenseite aber freie Wahl
       *[nothing] Lässt der Gegenseite freie Wahl
    }
ultimate-brief-board = Holt ein kleines Brett
ultimate-brief-free = Lässt freie Wahl
ultimate-brief-offer = Opfert Brett { $place }
ultimate-brief-send = Ins Brett { $place }
ultimate-fault-sends =
    { $prize ->
        [game] Das schickt { $other } ins Brett { $place }, wo { $reply } das Spiel gewinnt.
        [board] Das schickt { $other } ins Brett { $place }, und { $reply } gewinnt es.
       *[move] Das schickt { $other } ins Brett { $place }, wo { $reply } stark ist.
    }
ultimate-fault-frees =
    { $prize ->
        [game] Das lässt { $other } freie Wahl, und { $reply } gewinnt das Spiel.
        [board] Das lässt { $other } freie Wahl, und { $reply } holt ein Brett.
       *[move] Das lässt { $other } freie Wahl, und { $reply } ist stark.
    }

## The review

review-grade-best = Gut
review-grade-fine = Nicht ideal
review-grade-mistake = Fehler
review-grade-blunder = Grober Fehler
review-timed-out = Zeit war um
review-pending = Darüber denke ich noch nach…
review-estimate = Geschätzt
review-retry = Noch mal
review-unfinished = Das Spiel bisher
review-solo = Das ganze Spiel
review-draw = Remis
review-won = Sieg für { $name }
review-shared-win = Geteilter Sieg
review-start = Start
review-overview = Überblick
review-highlights = Wichtige Momente
review-no-highlights = Noch fällt nichts auf.
review-highlight = Moment { $number }
review-progress = Moment… { $percent } %
review-play-on = Hier weiterspielen
review-next-mistake = Nächster Fehler
review-to-start = Zum Anfang
review-step-back = Schritt zurück
review-step-forward = Schritt vor
review-to-end = Zum Ende
review-turn = Wurf { $number } von { $last }
review-to-game = Zum Spiel
review-practice = Das ist Übung und zählt für niemanden.
review-rounds = Runden
review-round = Runde { $number }

## Tic Tac Toe: the review

tictactoe-review-place = Zug { $number } von { $last }
tictactoe-review-variation-place = Zug { $number }, Versuch
tictactoe-review-variation = Oder:
tictactoe-review-variation-move = Zug { $moment } der Variante { $line }
tictactoe-wins-in = { $name } siegt in { $marks }
tictactoe-fault-open = Das lässt { $square } frei, und dort gewinnt { $other }.
tictactoe-fault-under = Der Zug liegt unter { $square }, wo { $other } nun gewinnt.
tictactoe-fault-missed = Hier war ein Sieg drin.
tictactoe-fault-put-off = Hier war ein schneller Sieg drin.
tictactoe-fault-blocked = Die Drohung verpufft: { $other } blockt einfach auf { $square }.
tictactoe-fault-reply = Das lässt { $other } einen starken Zug auf { $reply }.
tictactoe-fault-threat = Nun schafft { $other } mit { $reply } { $threat }.
tictactoe-fault-plan = Nun schafft { $other } mit { $reply } und später { $key } { $threat }.
tictactoe-remedy-wins-in = { $does }. Das siegt in { $marks } Zügen.
tictactoe-remedy-wins = { $does }. Das erzwingt den Sieg.
tictactoe-remedy-takes = Das besetzt dieses Feld zuerst.
tictactoe-remedy-takes-and = { $does }. Das vereitelt den Plan.
tictactoe-remedy-other-end = Dort blockt es sich besser.
tictactoe-remedy-column = Das meidet diese Spalte.
tictactoe-remedy-time = Das schafft { $threat }, und { $other } muss erst antworten.
tictactoe-remedy-defuses = { $does }. Das entschärft { $square }.
tictactoe-review-needed = Nur { $square } hätte geholfen. { $does }.
tictactoe-review-better = Besser: { $square }. { $why }
tictactoe-review-probably-better = Wohl besser: { $square }. { $why }
tictactoe-review-show = Zeig mal
tictactoe-retry-asked = Finde für { $name } einen besseren Zug als { $square } und klick auf das Feld.
tictactoe-retry-right = Genau!
tictactoe-retry-wrong = Noch nicht
tictactoe-review-clock = Die Uhr: { $square }
tictactoe-review-timed-out = Die Zeit für { $mover } war um, also hat die Uhr gelost.
tictactoe-review-title = { $mover }: { $square }
tictactoe-verdict-winning = { $mover } kann den Sieg erzwingen.
tictactoe-verdict-win-to-draw = Bei bestem Spiel wird es nur noch remis.
tictactoe-verdict-win-to-loss = { $mover } hatte den Sieg sicher. Jetzt hat ihn { $other }.
tictactoe-verdict-draw-to-loss = Remis verspielt: { $other } kann den Sieg erzwingen.
tictactoe-verdict-already-lost = { $other } hatte den Sieg schon sicher.
tictactoe-verdict-losing-move = Wohl der Verlustzug: { $other } kann nun den Sieg erzwingen.
tictactoe-verdict-little-hope = { $other } kann den Sieg erzwingen, doch { $mover } schien schon verloren.
tictactoe-verdict-drawn = Bei bestem Spiel wird es remis.
tictactoe-verdict-win-slips = Danach finde ich keinen sicheren Sieg.
tictactoe-verdict-best = Ich sehe nichts Besseres.
tictactoe-verdict-fine = Das wirkt etwas schwächer als der beste Zug.
tictactoe-verdict-mistake = Das war wohl ein Fehler.
tictactoe-verdict-blunder = Das war wohl ein grober Fehler.
tictactoe-review-found = Ich sehe { $first } und { $second }.
tictactoe-review-found-so-far = Bisher sehe ich { $first } und { $second }.
tictactoe-review-help = Geh das Spiel mit den Pfeilen durch oder klick auf ein Feld, um einen Zug zu testen.
tictactoe-review-move = Zug { $moment }
tictactoe-review-mistakes =
    { $count ->
        [0] keinen Fehler von { $name }
        [1] einen Fehler von { $name }
       *[other] { $spelt } Fehler von { $name }
    }

## Tic Tac Toe: the analysis board

tictactoe-analysis = Analysebrett
tictactoe-analysis-help = Klick auf ein Feld und teste Züge für beide Seiten. Mit „Aufbau“ setzt du Zeichen von Hand oder fügst Züge ein.
tictactoe-best = Beste Züge für { $name }
tictactoe-best-none = Beste Züge
tictactoe-best-thinking = Moment…
tictactoe-best-shown = Auf dem Brett
tictactoe-best-hidden = Nicht spicken! Solange du suchst, sind sie verdeckt.
tictactoe-best-over = Hier ist das Spiel aus. Geh zurück und teste einen anderen Zug.
tictactoe-best-played = Gespielt
tictactoe-best-move = Bester Zug { $letter }
tictactoe-best-leads-to = Plant { $threat }
tictactoe-best-allows = Erlaubt { $threat }
tictactoe-value-win =
    { $room ->
        [tiny]
            { $marks ->
                [0] +
               *[other] +{ $marks }
            }
        [short]
            { $marks ->
                [0] Sieg
               *[other] Sieg { $marks }
            }
       *[long]
            { $marks ->
                [0] Siegt
               *[other] Siegt in { $marks }
            }
    }
tictactoe-value-loss =
    { $room ->
        [tiny]
            { $marks ->
                [0] −
               *[other] −{ $marks }
            }
        [short]
            { $marks ->
                [0] Verlust
               *[other] Verl. { $marks }
            }
       *[long]
            { $marks ->
                [0] Verliert
               *[other] Verliert in { $marks }
            }
    }
tictactoe-value-draw =
    { $room ->
        [tiny] =
       *[long] Remis
    }
tictactoe-value-estimate =
    { $room ->
        [tiny] { $percent }
        [short] { $percent } %
       *[long] { $percent } % Chance
    }
tictactoe-set-up = Aufbau
tictactoe-set-up-help = Ein Klick setzt ein Zeichen, ein zweiter nimmt es wieder weg.
tictactoe-set-up-brush = Setzen
tictactoe-set-up-in-turn = Reihum
tictactoe-set-up-paste = Züge eingeben, z. B. { $example }
tictactoe-set-up-clear = Leeren
tictactoe-set-up-done = Auswerten
tictactoe-set-up-to-move = { $mark } ist am Zug.
tictactoe-set-up-too-few =
    { $count ->
        [1] Es geht abwechselnd, also braucht { $mark } noch ein Zeichen.
       *[other] Es geht abwechselnd, also braucht { $mark } noch { $count } Zeichen.
    }
tictactoe-set-up-too-many = Hier bleiben nur { $line } Zeichen pro Seite liegen.
tictactoe-set-up-finished = Das Spiel ist aus. Nimm ein Zeichen weg.
tictactoe-set-up-no-order = So kann es nicht gelaufen sein, wenn X beginnt und ihr abwechselt.

## Tic Tac Toe: puzzles

puzzles = Rätsel
puzzles-subtitle = Jedes Brett beginnt mit einem kurzen Kurs und wird dann immer kniffliger.
puzzle-course = Felis Kurs: Lektion { $number } von { $count }
puzzle-course-again = Felis Kurs
puzzle-level = Stufe { $level } · { $count } gelöst
puzzle-daily = Rätsel des Tages
puzzle-daily-about = Heute für alle dasselbe Rätsel: { $game }.
puzzle-daily-solved = Gelöst! Morgen gibt es ein neues.
puzzle-mistakes = Deine Fehler
puzzle-mistakes-searching = Ich sehe deine Spiele durch…
puzzle-mistakes-about =
    { $count ->
        [0] Gerade keine. Ich suche verpasste Siege und Rettungen.
        [1] Einer aus deinen letzten Spielen wartet.
       *[other] { $count } aus deinen letzten Spielen warten.
    }
puzzle-side = Du bist { $mark }
puzzle-win = Sieg in { $marks }
puzzle-defend = Finde die einzige Rettung
puzzle-solved = Gelöst!
puzzle-win-about =
    { $marks ->
        [1] Ein Zug gewinnt. Welcher?
       *[other] Du kannst in { $marks } Zügen gewinnen, egal was { $other } macht.
    }
puzzle-defend-about =
    { $marks ->
        [1] Nur ein Zug verhindert, dass { $other } sofort gewinnt.
       *[other] { $other } holt zum Sieg aus. Nur ein Zug stoppt den Angriff.
    }
puzzle-right = Richtig! Weiter so.
puzzle-slower = Das gewinnt auch, aber es gab einen schnelleren Weg. Mach weiter.
puzzle-won = Du warst nicht zu stoppen.
puzzle-defended = Jeder andere Zug hätte verloren.
puzzle-wrong-over = Das beendet das Spiel, aber ohne Sieg.
puzzle-wrong-lost = Leider nein: { $other } antwortet { $square } und gewinnt.
puzzle-wrong-loses = Leider nein: { $other } antwortet { $square } und kann den Sieg erzwingen.
puzzle-wrong-draws = Leider nein: { $other } antwortet { $square } und hält das Remis.
puzzle-wrong-unclear = Leider nein: { $other } antwortet { $square }, und ich finde keinen sicheren Sieg mehr.
puzzle-skip = Überspringen
puzzle-next = Neues Rätsel
puzzle-more = Mehr Rätsel
puzzle-lesson-line = Zwei in einer Reihe und das dritte Feld frei: Das ist eine Drohung. Ihr habt beide eine, aber du bist dran. Gewinnen geht vor Blocken.
puzzle-lesson-block = X droht mit drei in einer Reihe. Du selbst kannst nicht sofort gewinnen, also blocke.
puzzle-lesson-fork = Eine Drohung lässt sich blocken. Finde ein Feld, das zwei auf einmal schafft: eine Zwickmühle.
puzzle-lesson-floor = Ein Dreier mit zwei freien Enden ist nicht zu stoppen. Schau ganz unten nach.
puzzle-lesson-two-threats = Ein Zeichen kann zwei Reihen verlängern, und schräge übersieht man leicht. Stell zwei Drohungen auf!
puzzle-lesson-stacked = Jedes Zeichen ist eine Räuberleiter fürs nächste. Schaff zwei Drohungen direkt übereinander: Blockt O, landest du obendrauf.
puzzle-lesson-foresee = Jetzt plant O diesen Trick: zwei Drohungen übereinander. Durchschau den Plan und komm O zuvor.
puzzle-lesson-open-four = Drei in einer Reihe mit Platz an beiden Enden sind ein offener Dreier. Mach einen offenen Vierer daraus: X kann nur ein Ende blocken.
puzzle-lesson-four-three = Einen Vierer muss man sofort blocken. Bilde mit einem Zeichen einen Vierer und einen offenen Dreier, dann fehlt O die Zeit für den Dreier.
puzzle-lesson-double-three = Auch einen offenen Dreier muss man blocken. Bilde zwei davon mit einem Zeichen.
puzzle-lesson-right-end = Ein offener Dreier lässt sich an mehreren Stellen blocken. Hier durchkreuzt nur eine davon auch den nächsten Plan von O.

## Options: skins

options-skins = Design
options-settings = Allgemein
options-online = Online
options-subtitle = Änderungen gelten sofort und bleiben erhalten.
options-sample = Muster
options-marks = Zeichen
options-win = Siegesfeier
options-board = Brett
options-card = Zettel
options-crosses = Kreuze
options-dice = Würfel
options-background = Hintergrund
options-menu = Hauptmenü
options-chibi = Figur
options-board-rule = Mit der Regel dieses Bretts

## Options: settings

options-sound = Ton
options-screen = Anzeige
options-music = Musik
options-effects = Effekte
options-mute = Stumm
options-mute-about = Schaltet alle Töne aus.
options-thinking = Bedenkzeit
options-seconds = { $seconds } s
options-glance = Blitz
options-zoom = Zoom
options-zoom-about = Macht Schrift und Knöpfe größer oder kleiner.
options-zoom-no-room = Dafür ist das Fenster zu klein.
options-full-screen = Vollbild
options-full-screen-about = Füllt den ganzen Bildschirm.
options-reduced-motion = Wenig Bewegung
options-reduced-motion-about = Nichts schwebt, blinkt oder pulsiert.
options-intro = Intro
options-intro-about = Ein kurzer Vorspann beim Start.
options-tips = Felis Rat
options-tips-about = Ab und zu ein guter Ratschlag.
options-software = Ohne Grafikkarte
options-software-about = Bei Bildfehlern. Gilt nach Neustart.

## The skins

skin-theme-casino = Kasino
skin-theme-classroom = Schule
skin-theme-seaside = Am Meer
skin-theme-twilight = Dämmerung
skin-theme-cabin = Blockhütte
skin-theme-contrast = Hoher Kontrast
skin-marks-bold = Kräftig
skin-marks-scribbles = Gekritzelt
skin-marks-seaside = Seestern und Ring
skin-marks-garden = Flügel und Blüten
skin-marks-counters = Spielsteine
skin-win-confetti = Konfetti
skin-win-stars = Goldsterne
skin-win-balloons = Ballons
skin-win-fireworks = Feuerwerk
skin-win-bunting = Wimpel
skin-board-paper = Papier
skin-board-paper-rule = Papier nimmt’s genau: Zu lange Reihen zählen nicht.
skin-board-chalkboard = Schultafel
skin-board-chalkboard-rule = Tanz aus der Reihe: Wer eine bildet, verliert.
skin-board-beach = Strand
skin-board-beach-rule = Flüchtig: Die Flut holt dein ältestes Zeichen.
skin-board-pond = Teich
skin-board-pond-rule = Felsen ragen aus dem Wasser und sind im Weg.
skin-board-rack = Holzgestell
skin-board-rack-rule = Schwerkraft: Die Zeichen fallen nach unten.
skin-board-ink = Tinte
skin-board-ink-rule = Schwarz auf weiß: Es gibt keine Sonderregel.
skin-background-dice = Würfelregen
skin-background-doodles = Kritzelei
skin-background-waves = Wellen
skin-background-fireflies = Glühwürmchen
skin-background-leaves = Herbstlaub
skin-background-plain = Schlicht
skin-menu-cards = Karten
skin-menu-slates = Tafeln
skin-menu-tickets = Tickets
skin-menu-pebbles = Kiesel
skin-menu-signposts = Wegweiser
skin-card-printed = Gedruckt
skin-card-blackboard = Wandtafel
skin-card-deckchair = Liegestuhl
skin-card-lanterns = Laternen
skin-card-planks = Planken
skin-card-poster = Plakat
skin-crosses-marker = Filzstift
skin-crosses-chalk = Kreide
skin-crosses-rope = Seil
skin-crosses-starlight = Sternglanz
skin-crosses-carved = Geritzt
skin-dice-classic = Klassisch
skin-dice-blocks = Klötze
skin-dice-sea-glass = Meerglas
skin-dice-jewels = Juwelen
skin-dice-wooden = Holz

## Qwixx: a box within a sentence

qwixx-box =
    { $colour ->
        [red] Rot { $number }
        [yellow] Gelb { $number }
        [green] Grün { $number }
        [blue] Blau { $number }
       *[bonus] Bonus { $number }
    }

## Qwixx: boxes and counts

qwixx-box-name =
    { $colour ->
        [red] Rot { $number }
        [yellow] Gelb { $number }
        [green] Grün { $number }
        [blue] Blau { $number }
       *[bonus] Bonus { $number }
    }
qwixx-box-upper-bonus = Bonus { $number } oben
qwixx-box-lower-bonus = Bonus { $number } unten
qwixx-number =
    { $count ->
        [2] zwei
        [3] drei
        [4] vier
        [5] fünf
        [6] sechs
        [7] sieben
        [8] acht
        [9] neun
       *[other] { $count }
    }
qwixx-box-count =
    { $count ->
        [1] ein Feld
       *[other] { qwixx-number } Felder
    }
qwixx-mistake-count =
    { $count ->
        [0] keinen Fehler
        [1] einen Fehler
       *[other] { qwixx-number } Fehler
    }

## Qwixx: setting up

qwixx-setup-subtitle = Wer spielt mit?
qwixx-setup-learn = Mit Feli lernen
qwixx-setup-change = Ändern
qwixx-setup-starter = Das Los bestimmt, wer anfängt.
qwixx-setup-add = Noch jemand
qwixx-sheet = Blatt
qwixx-sheet-about =
    { $sheet ->
       *[classic] Zwei Reihen zählen aufwärts, zwei abwärts. Ideal zum Lernen.
        [mixedcolours] Jede Reihe hat alle vier Farben, also hilft jeder Würfel überall.
        [mixednumbers] Die Zahlen stehen durcheinander. Schau genau hin!
        [bonus] Würfle ein schon angekreuztes Feld und hol das Bonusfeld daneben.
    }
qwixx-setup-game = Tempo
qwixx-setup-normal = Normal
qwixx-setup-per-choice = Pro Wahl
qwixx-setup-time = Zeit
qwixx-setup-credit = Qwixx ist von Steffen Benndorf. Inoffizielle Fassung.
qwixx-setup-figure = Figur für Spieler { $seat }
qwixx-setup-table = Tisch
qwixx-setup-open = Offener Tisch
qwixx-setup-open-about = Alle Zettel liegen offen, und alle kreuzen zugleich an.
qwixx-setup-secret = Geheime Wahl
qwixx-setup-secret-about = Ihr wählt reihum auf dem großen Zettel, und die anderen schauen weg.
qwixx-setup-dice = Würfel
qwixx-dice-on-screen = Digital
qwixx-dice-real = Echt
qwixx-rivals-title = Gegen wen spielst du?
qwixx-rivals-subtitle = Niemand hier kennt deine Wahl oder den nächsten Wurf.
qwixx-level-about =
    { $level ->
        [idiot] Macht ein Kreuz, sooft er niest.
        [easy] Eifrig, springt aber oft zu weit.
        [medium] Wiegt Kreuze nach Augenmaß ab.
        [hard] Setzt einen Kurs und hält ihn.
        [impossible] Berechnet jede Reihe. Na ja, fast.
       *[mastermind] Macht schnell Schluss, wenn sie führt.
    }
qwixx-pictures-title = Wähle ein Bild
qwixx-pictures-subtitle = Wer davon ist { $name }?
qwixx-house-rules = Hausregeln
qwixx-house-rules-on =
    { $count ->
        [0] Keine an
       *[other] { $count } an
    }
qwixx-house-subtitle = Spielt, wie ihr es kennt. Die Regeln bleiben fürs nächste Mal.
qwixx-house-wait = Die Würfel warten
qwixx-house-wait-about = Es geht erst mit einem Klick auf „Würfeln“ weiter.
qwixx-house-wait-real = Das ändert jetzt nichts, denn echte Würfel warten immer.
qwixx-house-skip = Kreuz ohne Bestätigen
qwixx-house-skip-about = Ein Klick gilt sofort, außer ein zweites Kreuz ist möglich. Am offenen Tisch wird nie bestätigt.
qwixx-house-moves = Selber rechnen
qwixx-house-moves-about = Kein Feld leuchtet. Kinder zählen die Augen zusammen und suchen es selbst.
qwixx-house-scores = Punkte verdecken
qwixx-house-scores-about = Wer vorn liegt, zeigt sich erst am Ende.
qwixx-house-starter = Wer fängt an?
qwixx-house-done = Fertig
qwixx-starter-lot = Auslosen
qwixx-starter = { $name } fängt an
qwixx-starter-is = { $name } fängt an.

## Qwixx: the dice and the large card

qwixx-turn-yours = Wurf { $turn } · Du würfelst
qwixx-turn = Wurf { $turn } · { $name } würfelt
qwixx-white-sum =
    Weiße
    Summe
qwixx-cell =
    { $state ->
        [open] Frei
        [litwhite] Mit der weißen Summe ankreuzbar
        [litcolour] Mit einem Farbwürfel ankreuzbar
        [picked] Vorgemerkt
        [alternative] Das vorgemerkte Kreuz kann hierher
        [atrisk] Würde ausgelassen
        [skipped] Ausgelassen
        [fresh] Angekreuzt
       *[crossed] Angekreuzt
    }
qwixx-row-shut = zu
qwixx-card-of = Zettel von
qwixx-penalties-cost = Fehlwürfe, je −{ $cost }
qwixx-score = Punkte
qwixx-score-gain = +{ $gain } dazu
qwixx-worth-crosses = Kreuze
qwixx-worth-points = Punkte

## Qwixx: announcements

qwixx-you-roll-first = Du fängst an
qwixx-rolls-first = { $name } fängt an
qwixx-hand-over = Weiter an { $name }
qwixx-no-peeking = Alle anderen: nicht spicken!
qwixx-take-card = Zettel nehmen
qwixx-row-locked =
    { $count ->
        [one] { $names } schließt eine Reihe ab!
       *[other] { $names } schließen eine Reihe ab!
    }
qwixx-die-leaves =
    { $colour ->
        [red] Der rote Würfel ist raus.
        [yellow] Der gelbe Würfel ist raus.
        [green] Der grüne Würfel ist raus.
       *[blue] Der blaue Würfel ist raus.
    }
qwixx-penalty-taken = Kein Kreuz: Fehlwurf für { $name }

## Qwixx: the buttons

qwixx-start-now = Los geht’s
qwixx-roll = Würfeln
qwixx-pass = Passen
qwixx-pass-cost = { $cost } Minuspunkte
qwixx-take-back = Radieren
qwixx-confirm = Bestätigen
qwixx-confirm-both = Beide bestätigen
qwixx-please-wait = Bitte warten
qwixx-results = Ergebnis

## Qwixx: the prompt

qwixx-prompt-ready = Aufgepasst!
qwixx-prompt-any-key = Jede Taste startet sofort.
qwixx-prompt-starts-together = Das Spiel beginnt für alle zugleich.
qwixx-prompt-your-roll = Du würfelst!
qwixx-prompt-roll = { $name } würfelt!
qwixx-prompt-no-hurry = Lass dir Zeit.
qwixx-prompt-roll-in =
    { $seconds ->
        [one] In { $seconds } Sekunde rollen die Würfel von selbst.
       *[other] In { $seconds } Sekunden rollen die Würfel von selbst.
    }
qwixx-prompt-about-to-roll = { $name } würfelt gleich.
qwixx-prompt-rolling = Die Würfel rollen…
qwixx-prompt-white-for-all = Die weißen Würfel gelten für alle.
qwixx-prompt-next = Gleich wählt { $name }.
qwixx-prompt-hidden = Alles bleibt verdeckt, bis alle gewählt haben.
qwixx-prompt-cross-two = Kreuze ein oder zwei Felder an.
qwixx-prompt-white-then-colour = Erst die weiße { $sum }, dann ein weißer Würfel + ein Farbwürfel.
qwixx-prompt-cross = Kreuze ein Feld an.
qwixx-prompt-colour-only = Die { $sum } geht nicht. Nimm einen weißen Würfel + einen Farbwürfel.
qwixx-prompt-cross-white = Kreuze eine { $sum } an oder passe.
qwixx-prompt-free-pass = { $name } hat gewürfelt, Passen kostet dich nichts.
qwixx-add-up-again = Nicht ganz. Rechne noch mal nach.
qwixx-white-first = Die weiße Summe kommt zuerst, darum passt { $colour } nicht zu { $white }.
qwixx-prompt-add-up = Rechne und kreuze an.
qwixx-prompt-add-up-roller = Erst beide weißen Würfel, dann ein weißer + ein Farbwürfel.
qwixx-prompt-add-up-white = Kreuze die weiße Summe an. Passen ist gratis.
qwixx-prompt-add-up-more = Noch ein Kreuz, oder bestätige.
qwixx-prompt-enter = Wirf die echten Würfel.
qwixx-prompt-tap-or-type = Klick die Augen an oder tipp sie von oben nach unten ein.
qwixx-prompt-choose-again = Eine Reihe ist zu: Wähle neu.
qwixx-prompt-colour-or-pass = Nimm einen weißen + einen Farbwürfel oder passe.
qwixx-prompt-add-colour = Noch ein Kreuz, oder bestätige.
qwixx-prompt-colour-next = Du hast { $boxes }. Jetzt: ein weißer Würfel + ein Farbwürfel.
qwixx-prompt-add-white = Nimm noch eine { $sum } oder bestätige.
qwixx-prompt-confirm-or-take-back = Bestätigen oder radieren?
qwixx-prompt-picked = Deine Wahl: { $boxes }.
qwixx-prompt-hint =
    { $kind ->
        [pass] Tipp: passen
        [penalty] Tipp: Fehlwurf
       *[cross] Tipp: { $boxes }
    }
qwixx-prompt-confirm = Jetzt bestätigen.
qwixx-prompt-nothing-fits = Nichts geht: { $cost } Minuspunkte.
qwixx-prompt-penalty = Dein Wurf ergibt kein freies Feld. Das ist ein Fehlwurf.
qwixx-prompt-no-colour = Keine Farbsumme geht.
qwixx-prompt-white-stands = Dein weißes Kreuz gilt, also ist es kein Fehlwurf.
qwixx-prompt-no-white = Die { $sum } geht bei dir nicht.
qwixx-prompt-pass-is-free = Passen kostet nichts.
qwixx-prompt-pass-soon = Gleich wird gepasst. Das ist gratis.
qwixx-prompt-waiting =
    { $count ->
        [0] Fertig.
        [1] Warten auf { $names }…
       *[other] Warten auf { $count } andere…
    }
qwixx-prompt-roller-choosing = Wer gewürfelt hat, wählt ein Farbkreuz.
qwixx-prompt-stuck =
    { $count ->
        [one] { $names } kann diesmal nichts ankreuzen.
       *[other] { $names } können diesmal nichts ankreuzen.
    }
qwixx-prompt-stuck-penalty = { $name } kann nichts ankreuzen: { $cost } Minuspunkte.
qwixx-prompt-paused = Alles wartet, bis du weiterspielst.
qwixx-prompt-over = Das Spiel ist aus.

## Qwixx: what a box would skip

qwixx-skips =
    { $count ->
        [0] { $subject } lässt nichts aus.
       *[other] { $subject } lässt die { $numbers } aus.
    }
qwixx-skips-many = { $subject } lässt { $count } Felder aus.
qwixx-locks-and-skips =
    { $count ->
        [0] { $subject } schließt die Reihe ab und lässt nichts aus.
       *[other] { $subject } schließt die Reihe ab und lässt die { $numbers } aus.
    }
qwixx-locks-and-skips-many = { $subject } schließt die Reihe ab und lässt { $count } Felder aus.

## Qwixx: the other cards, and the rules

qwixx-rival-rolling = Würfelt
qwixx-rival-choosing = Wählt
qwixx-rival-done = Fertig
qwixx-rival-crossed = Eben: { $boxes }
qwixx-rival-penalty = Eben: Fehlwurf
qwixx-rival-passed = Eben: gepasst
qwixx-penalties = Fehlwürfe
qwixx-rule-white = Die weiße Summe gilt für alle.
qwixx-rule-colour = Wer würfelt, darf auch einen weißen plus einen Farbwürfel nehmen.
qwixx-rule-order = Von links nach rechts. Was du auslässt, ist weg.
qwixx-rule-penalty = Würfeln ohne Kreuz kostet { $cost } Punkte.
qwixx-rule-end = Zwei Reihen zu oder vierter Fehlwurf: Spielende.

## Qwixx: the open table

qwixx-open-round = Runde { $round }
qwixx-open-turn = Wurf { $turn }
qwixx-open-done = Fertig
qwixx-open-next-roll = Neuer Wurf
qwixx-open-rolls-next = Dann würfelt { $name }
qwixx-open-again = { $name } wählt neu
qwixx-open-ends = Spielende
qwixx-open-loses = −{ $cost } für { $name }
qwixx-open-cross-or-lose = Ankreuzen oder −{ $cost }
qwixx-open-may-cross-sum = Darf { $sum } ankreuzen
qwixx-open-may-cross = Darf ankreuzen
qwixx-open-stuck = Nichts geht
qwixx-open-stuck-penalty = Nichts geht: −{ $cost }
qwixx-open-spoilt = Schloss verhindert’s
qwixx-open-choose-again = Neu wählen
qwixx-open-enlarge = Zoomen
qwixx-open-all-cards = Alle Zettel
qwixx-open-countdown = { $name } fängt an. Start in { $seconds }…
qwixx-open-guide = Ein Klick kreuzt ein Feld an, ein zweiter radiert.
qwixx-open-penalty-taken = { $name }: kein Kreuz, also −{ $cost }. Ein Versehen? Mach es rückgängig.
qwixx-open-guide-again = Eine Reihe ist zu, also wählt { $name } das Farbkreuz neu.

## Qwixx: real dice

qwixx-entry-heading = Was würfelt { $name }?
qwixx-entry-for-computer = Würfle für { $name }
qwixx-entry-white = Weißer Würfel { $number }
qwixx-entry-die =
    { $colour ->
        [red] Roter Würfel
        [yellow] Gelber Würfel
        [green] Grüner Würfel
       *[blue] Blauer Würfel
    }
qwixx-entry-submit = Stimmt so
qwixx-entry-correct = Würfel ändern
qwixx-entry-no-such-face = Ein Würfel zeigt 1 bis 6, nicht { $digit }.
qwixx-entry-too-many = Es sind nur { $count } Würfel. Die Rücktaste löscht einen.
qwixx-entry-missing =
    { $count ->
        [1] Ein Würfel fehlt noch.
       *[other] { $count } Würfel fehlen noch.
    }

## Qwixx: the coach’s reasons

qwixx-advice-lock = { $subject } schließt die Reihe ab, und das Schloss zählt als Kreuz.
qwixx-advice-free =
    { $crosses ->
        [one] { $subject } lässt nichts aus.
       *[other] { $subject } lassen nichts aus.
    }
qwixx-advice-cheap =
    { $crosses ->
        [one] { $subject } lässt nur { qwixx-box-count } aus.
       *[other] { $subject } lassen nur { qwixx-box-count } aus.
    }
qwixx-advice-beats-penalty =
    { $crosses ->
        [one] { $subject } lässt { qwixx-box-count } aus: besser als ein Fehlwurf.
       *[other] { $subject } lassen { qwixx-box-count } aus: besser als ein Fehlwurf.
    }
qwixx-advice-points =
    { $crosses ->
        [one] { $subject } lässt { qwixx-box-count } aus, aber jetzt zählen Punkte mehr.
       *[other] { $subject } lassen { qwixx-box-count } aus, aber jetzt zählen Punkte mehr.
    }
qwixx-advice-nothing = Es gibt nichts anzukreuzen.
qwixx-advice-end-ahead = Dieser Zettel führt, und der vierte Fehlwurf beendet das Spiel.
qwixx-advice-worse-chances = Selbst mit { $boxes } stünden die Chancen schlechter.
qwixx-advice-worse-than-penalty = Selbst { $boxes } lässt { qwixx-box-count } aus. Das ist teurer.
qwixx-advice-free-pass = Selbst { $boxes } lässt { qwixx-box-count } aus, und Passen ist gratis.

## Qwixx: the review

qwixx-review-rolled = Wurf von { $name }
qwixx-review-penalties =
    { $count ->
        [0] kein Fehlwurf
        [1] ein Fehlwurf
       *[other] { qwixx-number } Fehlwürfe
    }
qwixx-review-score = Punkte: { $score }
qwixx-review-final-card = Zettel von { $name } am Ende
qwixx-review-card-so-far = Zettel von { $name } bisher
qwixx-review-total-crosses = Kreuze
qwixx-review-total-skipped = Ausgelassen
qwixx-review-total-locks = Schlösser
qwixx-review-chance = Siegchance für { $name }
qwixx-review-expected = Erwartete Punkte für { $name }
qwixx-review-pending = Ich gehe die Würfe durch…
qwixx-review-overview =
    { $luck ->
        [good] { $name } hatte Würfelglück und hat wohl { qwixx-mistake-count } gemacht.
        [bad] { $name } hatte Würfelpech und hat wohl { qwixx-mistake-count } gemacht.
       *[fair] { $name } hatte weder Glück noch Pech und hat wohl { qwixx-mistake-count } gemacht.
    }
qwixx-review-how = Klick auf einen wichtigen Moment oder geh die Würfe mit den Pfeilen durch.
qwixx-review-title =
    { $kind ->
        [pass] Gepasst
        [penalty] Fehlwurf
       *[cross] { $subject }
    }
qwixx-review-timed-out = Die Zeit war um, also hat die Uhr entschieden.
qwixx-review-forced = Es gab nichts anzukreuzen.
qwixx-review-best = Besser ging es wohl nicht.
qwixx-review-roll =
    { $luck ->
        [good] Das war ein Glückswurf.
        [bad] Dieser Wurf war Pech.
       *[fair] Das war ein normaler Wurf.
    }
qwixx-review-better =
    { $kind ->
        [pass] Wohl besser: passen.
        [penalty] Wohl besser: ein Fehlwurf.
        [alone] Wohl besser: nur { $boxes }.
       *[cross] Wohl besser: { $boxes }.
    }
qwixx-review-card = Zettel { $seat }
qwixx-review-choice =
    { $kind ->
        [pass] gepasst
        [penalty] Fehlwurf
       *[cross] { $boxes }
    }
qwixx-review-played =
    { $kind ->
        [pass] { $name } hat gepasst
        [penalty] { $name } nahm den Fehlwurf
       *[cross] { $name } nahm { $boxes }
    }
qwixx-review-advised =
    { $kind ->
        [pass] Feli würde passen
        [penalty] Feli rät zum Fehlwurf
       *[cross] Feli rät zu { $boxes }
    }
qwixx-review-agrees = Feli stimmt zu
qwixx-review-none-better = Nichts wirkt besser
qwixx-review-no-choice = Kein Kreuz war möglich
qwixx-review-thinking = Feli überlegt
qwixx-review-one-moment = Einen Moment, bitte
qwixx-review-costs-penalty = Kostet { $cost } Punkte
qwixx-review-costs-nothing = Kostet nichts, bringt nichts
qwixx-review-skips =
    { $count ->
        [0] Lässt nichts aus
       *[other] Lässt { qwixx-box-count } aus
    }
qwixx-review-locks =
    { $count ->
        [0] Schließt die Reihe ab
       *[other] Schließt ab, lässt { qwixx-box-count } aus
    }
qwixx-why-end = Meine Wahl hätte das Spiel beendet, und der Moment dafür war gut.
qwixx-why-play-on = Das hat das Spiel beendet, dabei war Weiterspielen besser.
qwixx-why-lock = Das Schloss bringt ein Extrakreuz, und die letzten Kreuze einer Reihe zählen am meisten.
qwixx-why-no-lock = Abschließen sperrt die Reihe und ihren Würfel, und dafür war es zu früh.
qwixx-why-no-penalty =
    { $count ->
        [0] Ein Fehlwurf kostet { $cost } Punkte, und es gab ein Kreuz, das nichts auslässt.
       *[other] Ein Fehlwurf kostet { $cost } Punkte. Das ist hier teurer, als { qwixx-box-count } auszulassen.
    }
qwixx-why-penalty = Wer hier { qwixx-box-count } auslässt, verliert am Ende mehr als die { $cost } Punkte für den Fehlwurf.
qwixx-why-fewer-crosses =
    { $count ->
        [1] Was du auslässt, ist weg, und hier ist schon ein Feld zu viel für ein Kreuz.
       *[other] Was du auslässt, ist weg, und { qwixx-box-count } sind zu viel für ein Kreuz.
    }
qwixx-why-more-crosses =
    { $count ->
        [0] Es gab noch ein Kreuz gratis, und jedes macht das nächste in seiner Reihe wertvoller.
       *[other] Jedes Kreuz macht das nächste in der Reihe wertvoller. Dafür lohnte es, { qwixx-box-count } auszulassen.
    }
qwixx-why-fewer-skips = Meine Wahl lässt { qwixx-box-count } weniger aus, so bleibt mehr für später.
qwixx-why-long-row =
    { $count ->
        [1] In einer langen Reihe zählen Kreuze mehr: Meine Wahl bringt { $gain } Punkte statt einem.
       *[other] In einer langen Reihe zählen Kreuze mehr: Meine Wahl bringt { $gain } Punkte statt { $count }.
    }
qwixx-why-rare-numbers = Meine Wahl lässt seltenere Zahlen aus, und das tut weniger weh.
qwixx-why-later = Meine Wahl lässt wohl bessere Chancen für die nächsten Würfe.
qwixx-review-turn = Wurf { $number }
qwixx-moment-clock = Die Uhr entschied
qwixx-moment-lock = Schloss geholt
qwixx-moment-penalty = Fehlwurf
qwixx-moment-two-crosses = Zwei Kreuze
qwixx-moment-missed-lock = Schloss verpasst
qwixx-moment-early-lock = Schloss zu früh
qwixx-moment-missed-cross = Kreuz verpasst
qwixx-moment-skipped = Ließ { qwixx-box-count } aus
qwixx-moment-other-box = Bessere Wahl verpasst

## Qwixx: the guided game

qwixx-stop-guiding = Ohne Hilfe
qwixx-lesson-title =
    { $lesson ->
        [welcome] Willkommen bei Qwixx!
        [crosses] Dein Wurf: zwei Kreuze
        [everybody] Alle spielen mit
        [order] Immer nach rechts
        [long-rows] Lang lohnt sich
        [roller] Ein Kreuz muss sein
        [odds] Häufige und seltene Zahlen
        [padlock] Das Schloss
        [locking] Reihe abschließen
        [end] Das Spielende
       *[done] Jetzt kannst du’s!
        [penalty] Ein Fehlwurf
        [nothing-fits] Nichts geht
        [lock] Du kannst abschließen!
        [pencilled] Vorgemerkt
        [free-pass] Passen ist gratis
        [last-penalty] Bald ist Schluss
        [last-lock] Bald ist Schluss
    }
qwixx-lesson =
    { $lesson ->
        [welcome] Der große Zettel ist deiner. Darauf kreuzt du Zahlen an: je mehr in einer Reihe, desto mehr Punkte. Meine Wahl markiere ich mit einer Glühbirne. Klick auf „Würfeln“!
        [crosses] Erst darfst du die Summe der weißen Würfel in einer beliebigen Reihe ankreuzen. Dann einen weißen plus einen Farbwürfel, in dessen Farbe. Klick auf ein leuchtendes Feld.
        [everybody] Das ist nicht dein Wurf, aber die weiße Summe dürfen alle in einer beliebigen Reihe ankreuzen. Die Farbwürfel nutzt nur, wer gewürfelt hat.
        [order] In jeder Reihe geht es nur nach rechts weiter. Was du auslässt, ist für immer weg. Kleine Sprünge sind also gut, große sind teuer.
        [long-rows] Jedes Kreuz in einer Reihe bringt mehr als das davor. Drei Kreuze sind 6 Punkte, sechs sind 21 und neun schon 45.
        [roller] Bei deinem eigenen Wurf brauchst du mindestens ein Kreuz. Sonst ist es ein Fehlwurf, und der kostet 5 Punkte.
        [odds] Zwei Würfel ergeben oft 6, 7 und 8, aber fast nie 2 und 12. Eine 2 auszulassen kostet also wenig, eine 7 dagegen viel.
        [padlock] Für die letzte Zahl einer Reihe brauchst du vorher fünf Kreuze. Das Schloss zählt mit und springt auf, wenn du genug hast.
        [locking] Die letzte Zahl schließt die Reihe ab. Das Schloss zählt als Extrakreuz. Danach ist die Reihe für alle zu, und ihr Würfel kommt aus dem Spiel.
        [end] Das Spiel endet, wenn zwei Reihen abgeschlossen sind oder jemand den vierten Fehlwurf hat. Die meisten Punkte gewinnen.
       *[done] Das waren alle Regeln. Ich zeige dir weiter meine Wahl, oder du klickst auf „Ohne Hilfe“ und spielst den Rest allein.
        [penalty] Wer würfelt, muss etwas ankreuzen oder verliert 5 Punkte. Manchmal ist der Fehlwurf das kleinere Übel, so wie jetzt. Klick auf „Passen“.
        [nothing-fits] Die Würfel ergeben kein Feld, das bei dir noch frei ist. Das passiert allen, und diesmal kostet es nichts. Klick auf „Passen“.
        [lock] Kreuze die letzte Zahl an, und das Schloss gehört dir: Es zählt als Extrakreuz. Dann ist die Reihe für alle zu, und ihr Würfel kommt aus dem Spiel.
        [pencilled] Noch gilt nichts. Felder, die du auslassen würdest, sind durchgestrichen. Klick auf „Bestätigen“, wenn es dir gefällt, oder auf „Radieren“.
        [free-pass] Wenn andere würfeln, musst du nichts ankreuzen. Diese weiße Summe lässt zu viele Felder aus, darum würde ich auf „Passen“ klicken.
        [last-penalty] Jemand hat drei Fehlwürfe, und der vierte beendet das Spiel sofort. Felder aufzusparen lohnt kaum noch, also hol dir Punkte, solange es geht.
        [last-lock] Eine Reihe ist abgeschlossen, und die zweite beendet das Spiel. Felder aufzusparen lohnt kaum noch, also hol dir Punkte, solange es geht.
    }

## Online: creating and joining

create-server = Unser Server
create-server-who = Alle haben ihn in den Optionen stehen.
create-server-about = Das Spiel liegt auf { $server }.
create-nearby = Im selben Netz
create-nearby-who = Ihr nutzt dasselbe WLAN.
create-nearby-about = Nichts verlässt dein Netz.
create-wrong-relay = Das Relay in den Optionen stimmt nicht.
create-question = Wo sind die anderen?
create-anywhere = Überall
create-anywhere-who = Woanders, oder teils hier und teils dort.
create-title = Neuer Tisch
create-subtitle = Du bekommst einen Code zum Weitersagen
join-token = Code
join-token-placeholder = Hier eingeben
join-caption = Der Code oder die Einladung
join = Los
join-title = Mitspielen
join-subtitle = Code eingeben oder offenes Spiel wählen
join-no-server = In diesem Netz. { $host } antwortet nicht
join-with-server = In diesem Netz und auf { $host }
join-open-games = Offene Spiele
join-earlier = Vorige Spiele
join-page = { $page } von { $pages }
join-more = Mehr Spiele
join-none-advice = Sichtbare Spiele erscheinen hier von selbst. Für ein privates Spiel lass dir den Code geben.
join-none = Gerade kein offenes Spiel
join-untimed = Ohne Uhr
join-that = Bei { $token } mitspielen
join-seats = { $taken } von { $seats } besetzt
join-nearby = Im selben Netz
connecting-join = Spiel { $token } wird gesucht…
connecting-anywhere = Das Spiel wird gesucht…
connecting-rejoin = Zurück zu deinem Spiel…
connecting-host = Dein Spiel öffnet sich…
connecting-knocking = Warten, bis { $host } dich reinlässt…
connecting-knocking-about = Tut sich nichts? Drüben muss jemand auf „Herein“ klicken.
connecting-rejoin-about = Crisscross versucht es, solange du wartest. Brichst du ab, fragt es beim nächsten Start wieder.
connecting-about = Das dauert nur ein paar Sekunden.
connecting-step-online = Verbinden
connecting-step-find = Spiel finden
connecting-step-knock = Klopfen
connecting-step-sit = Hinsetzen
online-wrong-server = Die Serveradresse in den Optionen stimmt nicht, darum gilt nur dieses Netz.
online-seat-unkept = Du kannst weiterspielen, aber nicht zurückkommen, wenn Crisscross schließt. { $why }
online-relay = Das Relay { $relay } hilft beim Verbinden.
online-options-on-server = Spiele, die du eröffnest, liegen auf { $server }.
online-options-given-relay = Bis Crisscross schließt, gilt { $relay }.
online-options-own-relay = Spiele mit „Überall“ nutzen nur { $relay }.
online-options-about = Meist bleibt das leer. Hat dein Verein oder deine Familie einen Spielserver oder ein eigenes Relay für Spiele mit „Überall“, tragen alle hier die Adresse ein.
online-options-title = Server und Relay
online-options-server = Serveradresse
online-options-relay = Relay-Adresse
online-options-emotes-about = Zeigt die Emojis der anderen, mit Ton.
online-options-emotes = Emojis
online-options-you = Du
online-options-none = Keine
online-public-relays = Öffentliche Relays helfen beim Verbinden.
online-options-here = Spiele, die du eröffnest, liegen auf diesem Computer.
online-options-public-relays = Spiele mit „Überall“ nutzen öffentliche Relays.

## Online: the lobby

lobby-no-timer = Ohne Uhr
lobby-token-copied = Der Code ist kopiert: { $token }
lobby-invite-copied = Die Einladung ist kopiert: { $invite }
lobby-listed-about = Es steht für alle unter „Offene Spiele“.
lobby-private-about = Nur wer den Code hat, kommt herein.
lobby-anywhere-guest = Die Spielleitung lässt Neue herein.
lobby-anywhere-listed = Im selben Netz steht es unter „Offene Spiele“.
lobby-anywhere-private = Im selben Netz genügt { $token }.
lobby-private = Privat
lobby-listed = Sichtbar
lobby-who-can-join = Wer darf rein?
lobby-token = Code dieses Spiels
lobby-copy-token = Code kopieren
lobby-copy-invite = Einladen
lobby-unreachable = Von außerhalb bist du gerade nicht erreichbar.
lobby-ready = Bin bereit
lobby-title = Lobby
lobby-alone = Sag den Code weiter und warte hier auf die anderen.
lobby-press-ready = Drück „Bin bereit“, wenn dir das Spiel passt.
lobby-waiting-for-ready = Noch nicht bereit: { $names }
lobby-waiting-for-start = Warten, bis { $name } startet.
lobby-waiting-for-host = Warten, bis die Spielleitung startet.
lobby-seat-ready = Bereit
lobby-seat-unready = Moment
lobby-you-host = Du leitest
lobby-you = Du
lobby-host = Leitung
lobby-guest = Gast
lobby-your-tick = Dein Haken
lobby-add-computer = + Computer
lobby-add-person = + Person
lobby-watchers = Zuschauen
lobby-watchers-no = Nein
lobby-watchers-yes = Gern
lobby-watching = Du schaust zu. Die anderen starten, wenn sie bereit sind.
lobby-watching-free = Du schaust zu. Wenn du mitspielen magst: Ein Platz ist frei.
lobby-free-seat = Platz frei
lobby-seats = Plätze
lobby-game = Spiel
lobby-timer = Uhr
lobby-length = Länge
lobby-start-anyway = Trotzdem los
lobby-change-board = Brett ändern
lobby-risk-title = Dieses Brett ist heikel
lobby-risk = Dein Gast nutzt ein anderes Programm. Zeigt es ein anderes Brett, wartet ihr beide ewig. Wähle Seiten bis 7 und eine Reihe, die nicht länger ist als die kurze Seite.
lobby-computer-title = Wer nimmt den freien Platz?
lobby-risk-in-brief = Dein Gast sieht evtl. ein anderes Brett. Nimm max. 7 × 7, keine Seite kürzer als die Reihe.
lobby-risky = Deinem Gast fehlt dieses Brett womöglich.
lobby-press-start = Alle sind bereit. Drück „Start“!
lobby-waiting-for-return = Warten, bis alle zurück sind.
knock-who = { $name } will mitspielen
knock-about = Jemand hat deinen Code eingegeben. Erwartest du diesen Besuch?
knock-turn-away = Abweisen
knock-let-in = Herein
knock-title = Klopf, klopf!

## Phones

phones-open = Mit Handys
phones-title = { $game } mit Handys
phones-point = Richte die Handykamera hierher
phones-or-type = Oder gib { $address } ein
phones-same-wifi = Handys brauchen dasselbe WLAN.
phones-anywhere = Der Link geht von überall.
phones-no-network = Nur dieser Computer erreicht die Adresse.
phones-trouble = Handy findet nichts?
phones-show-code = Handy-QR-Code
phones-code-about = Er öffnet das Spiel im Browser des Handys, ganz ohne Installation. Wer die Seite geschlossen hat, findet im selben Browser zum Platz zurück.
phones-copy-link = Link kopieren
phones-link-copied = { $link } ist kopiert. Füg das in eine Nachricht ein.
phones-advice-wifi = Verbinde das Handy mit demselben WLAN wie diesen Computer und schalte VPN aus.
phones-advice-guest = Ein Gäste- oder Hotel-WLAN trennt oft die Geräte. Nehmt das Haupt-WLAN oder einen Handy-Hotspot für alle.
phones-advice-firewall = Fragt die Firewall dieses Computers, lass Crisscross zu. Stell unter Windows das Netzwerk auf „Privat“.
phones-advice-address = Ein Computer kann mehrere Adressen haben. Probier die nächste und scanne noch einmal.
phones-address-count = Adresse { $number } von { $count }
phones-next-address = Nächste Adresse
phones-ready-count = { $ready } von { $count } bereit
phones-too-few = Es braucht mindestens zwei.
phones-scan = Scannen, hinsetzen
phones-play-here = Hier spielen
phones-add-rival = + Computer
phones-seat-here = An diesem Computer
phones-seat-phone = Am Handy
phones-seat-asleep = Das Handy schläft
phones-seat-elsewhere = An anderem Computer

## Resigning, draws, take-backs

resign = Aufgeben
resign-title = Spiel aufgeben?
resign-title-who = Wer gibt auf?
resign-who = { $name } gibt auf
resign-loses = Es endet sofort und zählt als Niederlage.
resign-plays-on = Die anderen spielen weiter, ein Computer übernimmt den Zettel.
resign-cancel = Weiterspielen
ask-draw = Remis anbieten
ask-take-back = Zug zurück
ask-take-back-menu = Um Rücknahme bitten
ask-title =
    { $kind ->
        [draw] { $name } bietet Remis an
       *[takeback] { $name } will einen Zug zurücknehmen
    }
ask-about =
    { $kind ->
        [draw] Stimmst du zu, endet diese Runde unentschieden.
       *[takeback] Stimmen alle zu, geht das Spiel zu diesem Zug zurück und zählt als Spiel mit Hilfe.
    }
ask-waiting = Warten auf Antwort…
ask-withdraw = Doch nicht
ask-refuse = Nein
ask-accept = Ja, gut

## Online: in a room

room-leave = Gehen
room-unkept = { $why } Schließt du jetzt, verlässt du das Spiel für immer.
room-stay = Bleiben
room-remove-body = { $name } kann dann nicht mehr in dieses Spiel zurück.
room-remove-title = Diese Person entfernen?
room-left-title = Dein Gegenüber ist weg
room-left-open = { $name } hat das Spiel verlassen. Mit demselben Code kann jemand anderes mitspielen.
room-see-table = Tisch ansehen
room-left-plays-on = { $name } hat das Spiel verlassen. Ein Computer übernimmt.
room-host-offline = Der Computer der Spielleitung ist nicht erreichbar. Vielleicht schläft er, oder deine Verbindung ist weg. Sobald ihr beide wieder da seid, geht es von selbst weiter.
room-offline = Die Verbindung ist weg. Prüfe dein Netz. Crisscross versucht es weiter und bringt dich von selbst an deinen Platz zurück.
room-later = Später weiter
room-wait-on = Warten
room-overdue-title = Dein Gegenüber fehlt noch
room-overdue = { $name } ist schon eine Weile weg. Hol dir jetzt den Sieg, oder warte: Das geht auch später noch.
room-leave-seat = Du gibst deinen Platz für immer auf.
room-leave-host = Du leitest das Spiel, also endet es für alle.
room-leave-over = Die anderen erfahren, dass du gegangen bist.
room-leave-stand-in = Ein Computer spielt für dich weiter, und du kannst nicht zurück.
room-leave-loss = Das Spiel läuft noch, also gewinnt dein Gegenüber.
room-exit-title = Spiel für immer verlassen?
room-exit = { $cost } Speichere es, wenn du später weiterspielen willst.
room-leave-title = Spiel verlassen?
room-you-win = Du gewinnst! { $why }
room-closed = Das Spiel ist beendet
room-reconnecting = Neu verbinden…
room-waiting-for-host = Warten auf { $name }…
room-is-waiting = { $name } wartet
room-token = Online-Spiel { $token }
room-watched =
    { $count ->
        [one] Online-Spiel { $token } · { $count } schaut zu
       *[other] Online-Spiel { $token } · { $count } schauen zu
    }
room-watching = Du schaust zu
room-only-shows = Dieser Computer zeigt das Spiel nur an.
room-asleep = Warten auf { $name }. Weck dein Handy!
room-seat-resigned = Aufgegeben
room-computer-plays = Computer einsetzen
room-stop-waiting = Nicht warten
room-remove-in-game = { $name } verliert den Platz. Diese Runde endet und zählt für niemanden.
room-remove-phone = { $name } verliert den Platz und kann den QR-Code neu scannen.
room-change-game = Spiel ändern
room-to-lobby = Zurück zur Lobby
room-away = Warten auf { $name }: Die Verbindung ist weg.
room-claim = Sieg holen
room-away-stand-in = Warten auf { $name }: Die Verbindung ist weg. In { $left } springt ein Computer ein.
room-stand-in = Jetzt vertreten
room-away-kept = Warten auf { $name }: keine Verbindung. Der Platz bleibt { $left } reserviert.
room-moves-lost = Der Computer, auf dem das Spiel liegt, hat die letzten Züge verloren. Ergebnisse zählen weiter.
room-result-unsaved = Der Computer, auf dem das Spiel liegt, konnte das Ergebnis nicht speichern. Hier zählt es trotzdem.
room-left = { $name } ist gegangen.
room-left-stand-in = { $name } ist gegangen. Ein Computer übernimmt.
room-now-host = Jetzt leitest du das Spiel.
room-game-changed = Das Spiel wurde geändert. Sieh es dir an und drück noch mal „Bin bereit“.
room-back-in-lobby = Die Spielleitung hat alle in die Lobby zurückgeholt.
room-seat-stand-in = Vertretung
room-seat-left = Gegangen
away = Offline
emote = Emoji
emotes-keys = Oder drück 1 bis 6.
emotes-too-many = Ganz schön viele Emojis! Warte kurz.
emotes-mute = Emojis aus
emotes-mute-about = Blendet die Emojis der anderen aus, samt Ton.
emotes-title = Emoji senden
emote-hello = Hallo
emote-laugh = Haha
emote-wow = Wow
emote-think = Hmm
emote-oops = Ups
emote-well-played = Gut gespielt
emote-love = Herrlich
emote-cool = Cool
emote-party = Party
emote-sleepy = Zzz

## Titles, numbers and dates

title =
    { $title ->
       *[newcomer] Neuling
        [peacemaker] Friedenstaube
        [unbeaten] Unbesiegt
        [pluckyunderdog] Kämpferherz
        [keenapprentice] Lehrling
        [keenroller] Würfelfan
        [risingchallenger] Geheimtipp
        [rowrunner] Reihenrakete
        [worthyrival] Harte Nuss
        [cornertactician] Eckenprofi
        [dicetactician] Würfelprofi
        [linewizard] Reihengenie
        [lockwizard] Schlossgeist
        [tablechampion] Ass am Tisch
        [livinglegend] Lebende Legende
    }
variant =
    { $variant ->
        [threebythree] 3 × 3
        [fourinarow] { tictactoe-preset-four }
        [fiveinarow] { tictactoe-preset-five }
        [ultimate] { tictactoe-preset-ultimate }
       *[otherboard] Andere Bretter
        [classicsheet] { qwixx-sheet-classic }
        [mixedcolours] { qwixx-sheet-mixed-colours }
        [mixednumbers] { qwixx-sheet-mixed-numbers }
        [bonussheet] { qwixx-sheet-bonus }
    }
number-decimal = { $whole },{ $fraction }
number-thousands = { $thousands }.{ $rest }
date = { $day }. { $month } { $year }
date-month =
    { $month ->
        [1] Jan.
        [2] Feb.
        [3] März
        [4] Apr.
        [5] Mai
        [6] Juni
        [7] Juli
        [8] Aug.
        [9] Sep.
        [10] Okt.
        [11] Nov.
        [12] Dez.
       *[other] ?
    }

## The badge

badge-stats = Deine Bilanz
badge-news = Neues
badge-ratio = Quote
badge-tally = { $won } gew. · { $lost } verl.
badge-change-player = Profil wechseln
badge-new-level = Level { $level }!
badge-new-trophy = { $trophy }!
badge-new-trophies =
    { $count ->
        [one] { $count } neuer Pokal!
       *[other] { $count } neue Pokale!
    }

## Stats

stats-leaderboard = Rangliste
stats-past-games = Spielarchiv
stats-title = Statistik
stats-overview = Überblick
stats-rivals = Gegner
stats-trophies = Pokale
stats-games = Spiele
stats-profile = Profil
stats-computer = Computer ({ $level }) · { $title }
stats-guest = Online-Gast
stats-deleted = Gelöschtes Profil
stats-level-short = Lv. { $level }
stats-tally-empty = Noch kein Spiel
stats-tally = { $won } gew. · { $drawn } remis · { $lost } verl.
stats-page = Seite { $page } von { $pages }
stats-previous-page = Vorige Seite
stats-next-page = Nächste Seite
stats-jump-back = −{ $size }
stats-jump-on = +{ $size }
stats-games-so-far =
    { $count ->
        [one] Bisher { $number } Spiel
       *[other] Bisher { $number } Spiele
    }

## Stats: the leaderboard

stats-level = Level
stats-won = Siege
stats-drawn = Remis
stats-lost = Verloren
stats-ratio = Quote
stats-best-score = Top-Qwixx
stats-rank-wins = Siege
stats-rank-ratio = Quote
stats-rank-score = Qwixx
stats-who = Wer spielt?
stats-rank-by = Rang nach
stats-period = Zeitraum
stats-all-time = Gesamt
stats-this-month = Dieser Monat
stats-show = Zeige
stats-family = Familie
stats-with-computers = Mit Computern
stats-sheet = Blatt
stats-no-players = Hier ist noch niemand. Spiel eine Runde und mach den Anfang.
stats-player-row = Person: { $name }
stats-computer-row = Computer: { $name }

## Stats: past games

stats-no-games = Noch kein Spiel. Spiel eins zu Ende, ich hebe es hier auf.
stats-game-row = Spiel { $number }
stats-games-note = Wähle ein Spiel, um es noch mal anzusehen.
stats-game-won = Sieg
stats-game-lost = Verloren
stats-game-drawn = Remis
stats-game-aided = Mit Hilfe
stats-game-online = Online
stats-game-real-dice = Echte Würfel
stats-result-alone = { $name } spielte allein
stats-result-draw = Remis
stats-result-walkover = { $name } gewann kampflos
stats-result-win = { $name } gewann
stats-result-tie = { $names } gleichauf

## Stats: the overview

chart-no-results = Die Kurve beginnt mit dem ersten Spiel.
chart-no-scores = Die Kurve beginnt mit dem ersten Spiel auf diesem Blatt.
chart-results = Siege, Niederlagen
chart-scores = Qwixx-Punkte
chart-lost = Niederlagen
chart-won = Siege
chart-each-score = Punkte pro Spiel
stats-streak = In Folge
stats-best-streak = Beste Folge
stats-level-number = Level { $level }
stats-no-story = Jede Legende braucht eine Geschichte. Schreib eine unter „Profil“.
stats-play-as = Das bin ich
stats-average = Schnitt
stats-best = Rekord
stats-records = Rekorde
stats-records-note = Spiele mit Hilfe zählen nicht für Rekord und Schnitt.
stats-sheet-games =
    { $count ->
        [0] Noch kein Spiel
        [one] { $number } Spiel · { $won } gew.
       *[other] { $number } Spiele · { $won } gew.
    }
stats-online = Online-Spiele
chart-averages =
    { $count ->
        [one] Schnitt aus je etwa { $number } Spiel
       *[other] Schnitt aus je etwa { $number } Spielen
    }

## Stats: rivals

stats-no-rivals = Noch keine Gegner. Wer macht den Anfang?
stats-against = Gegen
stats-head-to-head = Im Duell
stats-rivals-note = Landest du bei Qwixx vor jemandem, zählt das als Sieg im Duell.
stats-ahead = Vorn { $won } : { $lost }
stats-behind = Hinten { $won } : { $lost }
stats-even = Gleich { $won } : { $lost }

## Stats: trophies

stats-reward-hat = Hut
stats-reward-emote = Emoji
stats-trophies-won = { $won } von { $all } geholt
stats-trophies-note = Gegen den Computer gibt es mit Hilfe oder echten Würfeln keine Pokale.
stats-trophy-new = Neu!
stats-trophy-won = Geholt
trophy-off-the-mark = Erster Streich
trophy-off-the-mark-task = Gewinne ein Spiel.
trophy-hat-trick = Hattrick
trophy-hat-trick-task = Gewinne drei Spiele in Folge.
trophy-on-fire = Siebenstreich
trophy-on-fire-task = Gewinne sieben Spiele in Folge.
trophy-regular = Stammgast
trophy-regular-task = Spiel 50 Partien zu Ende.
trophy-good-company = Bunte Runde
trophy-good-company-task = Spiele mit vier verschiedenen Leuten.
trophy-pen-pal = Guter Draht
trophy-pen-pal-task = Spiel online mit jemandem bis zum Ende.
trophy-ladder-climber = Hoch hinaus
trophy-ladder-climber-task = Besiege fünf der Computergegner.
trophy-turnaround = Aufholjagd
trophy-turnaround-task = Verlier Runde 1 und gewinne die Serie.
trophy-fork = Zwickmühle
trophy-fork-task = Gewinne mit einer Doppeldrohung.
trophy-two-birds = Zwei Fliegen
trophy-two-birds-task = Bilde zwei Reihen mit einem Zeichen.
trophy-goalkeeper = Glanzparade
trophy-goalkeeper-task = Blocke drei Siegzüge und gewinne.
trophy-last-word = Das letzte Wort
trophy-last-word-task = Gewinne mit dem letzten freien Feld.
trophy-outsider = Außenrum
trophy-outsider-task = Überlass auf 3 × 3 die Mitte und gewinne.
trophy-big-picture = Weitblick
trophy-big-picture-task = Bilde fünf in Reihe auf 13 × 13 oder mehr.
trophy-all-rounder = Multitalent
trophy-all-rounder-task = Gewinne Tic Tac Toe mit allen sechs Regeln.
trophy-nanas-equal = Ganz die Oma
trophy-nanas-equal-task = Hol in Tic Tac Toe Remis oder mehr gegen Oma Maxi.
trophy-locksmith = Schlosserei
trophy-locksmith-task = Hol zwei Schlösser in einem Qwixx-Spiel.
trophy-spotless = Weiße Weste
trophy-spotless-task = Gewinne Qwixx ohne Fehlwurf.
trophy-rainbow = Regenbogen
trophy-rainbow-task = Mach in allen vier Reihen je sechs Kreuze.
trophy-century = Hunderter
trophy-century-task = Hol 100 Punkte bei Qwixx.
trophy-photo-finish = Haarscharf
trophy-photo-finish-task = Gewinne Qwixx mit 1 oder 2 Punkten mehr.
trophy-dark-horse = Endspurt
trophy-dark-horse-task = Gewinne Qwixx nach 15 Punkten Rückstand.
trophy-collector = Kleeblatt
trophy-collector-task = Spiel alle vier Qwixx-Blätter durch.
trophy-out-knitted = Bestrickend
trophy-out-knitted-task = Besiege Oma Maxi bei Qwixx.

## Stats: a profile

hat =
    { $hat ->
        [party] Partyhut
        [top] Zylinder
        [crown] Krone
        [wizard] Zauberhut
        [viking] Wikingerhelm
        [flowers] Blumenkranz
        [cowboy] Cowboyhut
       *[bobble] Pudelmütze
    }
profile-name-taken = Es gibt schon jemanden namens { $name }.
profile-story-placeholder = Es war einmal…
profile-name-field = Profilname
profile-story-field = Geschichte
profile-idea = Überraschung
profile-delete = Löschen
profile-save = Speichern
profile-name = Name
profile-story = Geschichte
profile-chibi = Figur
profile-hat = Hut
profile-chibi-number = Figur { $number }
profile-no-hat = Kein Hut
profile-hat-task = { $hat }: { $task }
profile-hats-note = Pokale bringen Hüte. Probier einen gesperrten und sieh, was fehlt.
profile-keep = Behalten
profile-delete-confirm = Für immer löschen
profile-delete-warning = { $name } verliert Statistik, Level, Pokale und Hüte für immer. Für die anderen zählen die gemeinsamen Spiele weiter.
profile-delete-title = Dieses Profil löschen?

## Back stories

story =
    { $level ->
        [idiot] Bo wollte nur einen Topf borgen, setzte ihn auf, um die Hände frei zu haben, und landete am falschen Tisch. Er wartet noch immer auf die Suppe.
        [easy] Pip hat ein X in einen Blumentopf gepflanzt. Gewachsen ist dann etwas in ihren Haaren. Sie ist fast fünf und wird jeden Tag besser.
        [medium] Seit dreißig Jahren ritzt Marlo Kreuze in Brötchen und formt Zimtkringel. Eines Morgens legte er beides in Reihen, und das Brot brannte an.
        [hard] Käpt’n Vera hat jedes X auf jeder Karte der sieben Meere ausgegraben. Als keins mehr übrig war, ging sie an Land, um selbst welche zu machen.
        [impossible] Bolzi sollte Knöpfe sortieren und war nach einem Nachmittag fertig. Seitdem studiert er Spiele. Ohne die lockere Schraube wäre er perfekt.
       *[mastermind] Oma Maxi hat früher Geheimcodes geknackt. Nur Strickmuster, sagt sie. Die anderen haben alles von ihr gelernt, aber nicht alles, was sie weiß.
    }
story-ideas =
    Wuchs unter Würfeln auf und rollt bis heute aus dem Bett.
    Hat einmal einen perfekten Kreis gemalt. Versucht es seitdem wieder.
    Kam wegen der Kekse und blieb wegen der Revanche.
    Hat früher Drachen gezähmt und sucht jetzt etwas Gefährlicheres.
    Übt auf beschlagenen Scheiben, Waffeln und den Karohemden anderer Leute.
    Lässt sich kein X für ein U vormachen. Für ein O schon gar nicht.
    In geheimer Mission hier. Das ist alles Tarnung, also bitte ganz natürlich bleiben.
    Auf der Rückbank ungeschlagen, in jedem Ferienstau seit Beginn der Aufzeichnungen.

## Chibis

companion-cat = Katze Miso
companion-dragon = Drache Funke
companion-fairy = Fee Feli
companion-fox = Fuchs Fips
companion-penguin = Pinguin Watschel
companion-name =
    { $companion ->
       *[fairy] Feli
        [cat] Miso
        [fox] Fips
        [dragon] Funke
        [penguin] Watschel
    }
chibi-poke = { $name } anstupsen

chibi-fairy =
    { $occasion ->
        [greeting]
            Hallo! Spielen wir?
            Ich hab Glitzer dabei!
        [thinking]
            Lass dir ruhig Zeit.
            Mein Zauberstab kribbelt…
            Dir fällt schon was ein!
        [pleased]
            Oh, zauberhaft!
            Der hat gefunkelt!
        [oops]
            Hoppla!
            Auch Feen stolpern mal.
        [won]
            Du hast es geschafft!
            Und ganz ohne Zauberei!
        [lost]
            Nächstes Mal, ganz sicher.
            Ich lass die Flügel hängen…
        [drew]
            Schön im Gleichgewicht!
            Ein halber Wunsch für alle!
       *[poked]
            Hihi, das kitzelt!
            Vorsicht, die Flügel!
            Ein Wunsch nach dem andern!
            Jetzt glitzerst du auch!
    }
chibi-cat =
    { $occasion ->
        [greeting]
            Miau. Du darfst anfangen.
            Ist der Platz vorgewärmt?
        [thinking]
            Weck mich, wenn du ziehst…
            Wie wär’s mit Dösen?
            Lauern… und dann Sprung!
        [pleased]
            Zum Schnurren schön!
            Krallenscharf!
        [oops]
            Ich hab nichts gesehen.
            Sag, es war Absicht.
        [won]
            Allererste Sahne!
            Das hast du von mir.
        [lost]
            Wir haben noch sechs Leben.
            Ich bin in meinem Karton…
        [drew]
            Alles für die Katz. Danke!
            Zeit für Katzenwäsche.
       *[poked]
            Mrrr?
            Hinter den Ohren, bitte.
            Schnurrrr…
            Nicht am Schwanz!
    }
chibi-fox =
    { $occasion ->
        [greeting]
            Pst! Ich hab einen Plan.
            Die tricksen wir aus!
        [thinking]
            Such den listigen Zug.
            Ich wittere eine Falle…
            Was würde ein Fuchs tun?
        [pleased]
            Oh, wie gerissen!
            Das sah keiner kommen!
        [oops]
            Gehört alles zum Plan.
            Schnell, unauffällig gucken!
        [won]
            Ausgefuchst!
            Genau wie geplant!
        [lost]
            Zurück in den Bau…
            Das fuchst mich jetzt.
        [drew]
            Zwei Füchse, eine Gans.
            Ein schlaues Patt.
       *[poked]
            Wiff!
            Ich war’s nicht!
            Welche Gans? Kenn ich nicht.
            Du hast mich gefunden!
    }
chibi-dragon =
    { $occasion ->
        [greeting]
            Fauch! Das heißt Hallo.
            Ich bin Feuer und Flamme!
        [thinking]
            Soll ich das Brett rösten?
            Mir raucht der Kopf…
            Ich hüte deinen Schatz.
        [pleased]
            Brandheiß!
            Das zündet!
        [oops]
            Ups, leicht angekokelt.
            Das war nur Schluckauf.
        [won]
            Gold für die Höhle!
            Hört uns brüllen!
        [lost]
            Meine Flamme ist aus…
            Nur ein Rauchwölkchen…
        [drew]
            Wir teilen den Schatz.
            Lauwarm!
       *[poked]
            Fauch!
            Vorsicht, ich muss niesen!
            Ich bin echt gefährlich.
            Hicks! Oh, Funken.
    }
chibi-penguin =
    { $occasion ->
        [greeting]
            Brechen wir das Eis!
            Ich bin extra im Frack.
        [thinking]
            Behalt einen kühlen Kopf.
            Gibt’s bald Fisch?
            Keine Eile. Ich taue auf.
        [pleased]
            Eiskalt gespielt!
            Das lief ja glatt!
        [oops]
            Achtung, Glatteis!
            Hoch mit dir!
        [won]
            Flossen hoch!
            Fisch für alle!
        [lost]
            Kalt erwischt…
            Das Eis war zu dünn…
        [drew]
            Festgefroren!
            Dann kuscheln wir eben.
       *[poked]
            Quäk!
            Nicht, ich kipp um!
            War das ein Fisch?
            Dein Finger ist so warm!
    }
chibi-bo =
    { $occasion ->
        [greeting]
            Gibt’s hier die Suppe?
            Das ist mein bester Topf!
        [thinking]
            Haa… haa… hatsch…
            Welcher bin ich noch mal?
            Ene, mene, äh…
        [pleased]
            Hatschi! Das da.
            Das hat so eine schöne Form!
        [oops]
            War das schlimm?
            Mein Topf ist verrutscht.
        [won]
            Gewonnen? Wie das denn?
            Krieg ich einen Löffel?
        [lost]
            Hurra! Oh. Nicht?
            Zweiter! Mein Rekord!
        [drew]
            Haben wir beide gewonnen?
            Ist es schon vorbei?
       *[poked]
            Dong!
            Wer ist da?
            Hier drin hallt es.
            Hatschi!
    }
chibi-pip =
    { $occasion ->
        [greeting]
            Ich kann jetzt die Regeln!
            Darf ich? Darf ich?
        [thinking]
            Ähm, warte, warte…
            Ich zähl doch!
            Bin ich dran?
        [pleased]
            Ganz alleine geschafft!
            Guck mal, guck mal!
        [oops]
            Oh-oh!
            Das gilt nicht!
        [won]
            Gewonnen! Das sag ich Oma!
            Ich bin ein Stück gewachsen!
        [lost]
            Noch mal! Noch mal!
            Mein Blatt wird welk…
        [drew]
            Wir sind Zwillinge!
            Teilen ist lieb.
       *[poked]
            Hihihi!
            Ich bin fast fünf!
            Nicht mein Blatt pflücken!
            Stups zurück!
    }
chibi-marlo =
    { $occasion ->
        [greeting]
            Frisch aus dem Ofen!
            Schürzen an!
        [thinking]
            Kurz gehen lassen…
            Eine Prise hiervon…
            Wo ist mein Rezept?
        [pleased]
            Gebacken gekriegt!
            Goldbraun!
        [oops]
            Angebrannt!
            Das war nicht ganz gar.
        [won]
            Das Sahnehäubchen!
            Brötchen für alle!
        [lost]
            Pustekuchen. Noch eins?
            Ich verkrümel mich…
        [drew]
            Ein halber Laib für jeden.
            Gleichmäßig gebacken!
       *[poked]
            Vorsicht, Mehl!
            Ich bin kein Teig!
            Riechst du das? Zimt.
            Geh mir nicht auf den Keks!
    }
chibi-vera =
    { $occasion ->
        [greeting]
            Ahoi! Alle an Bord!
            Klar zum Entern?
        [thinking]
            Her mit der Karte…
            Der Wind dreht…
            Kurs halten.
        [pleased]
            Volltreffer!
            Ein Schuss vor den Bug!
        [oops]
            Beim Klabautermann!
            Wir haben ein Leck!
        [won]
            Der Schatz ist mein!
            Johoho!
        [lost]
            Versenkt, zum Donner!
            Heuer bei mir an!
        [drew]
            Waffenruhe. Vorerst.
            Flaute für uns beide.
       *[poked]
            Arr!
            Das ist Meuterei!
            Finger weg vom Hut!
            Lust auf die Planke?
    }
chibi-bolt =
    { $occasion ->
        [greeting]
            Sei gegrüßt, Mensch.
            Sieg wird geladen.
        [thinking]
            Berechne…
            Piep. Bup. Piep.
            Zähle bis unendlich.
        [pleased]
            Wie berechnet.
            Optimal.
        [oops]
            Fehler. Fehler.
            Das war die Schraube.
        [won]
            Sieg: bestätigt.
            Starte Freudentanz.
        [lost]
            Nicht berechenbar…
            Wer hat Werkzeug dabei?
        [drew]
            Ergebnis: annehmbar.
            Du bist ebenbürtig. Seltsam.
       *[poked]
            Das ist kein Knopf.
            Kitzeln erkannt.
            Schraube nicht berühren.
            Neustart. Kleiner Scherz.
    }
chibi-nana-max =
    { $occasion ->
        [greeting]
            Setz dich, Schätzchen.
            Der Kaffee läuft schon.
        [thinking]
            Eins rechts, zwei links…
            Wo war ich noch gleich?
            Ganz wie damals.
        [pleased]
            So, mein Kind.
            Gut eingefädelt.
        [oops]
            Masche verloren.
            Verflixt und zugenäht.
        [won]
            Meine alte Masche, Liebes.
            Nimm dir ein Plätzchen.
        [lost]
            Na, so was aber auch!
            Ich bin so stolz auf dich.
        [drew]
            Fein gespielt, mein Kind.
            Wie ein Paar Socken.
       *[poked]
            Vorsicht, die Nadeln!
            Hast du schon gegessen?
            Huch, kalte Hände!
            Du brauchst einen Schal.
    }
chibi-auburn =
    { $occasion ->
        [greeting]
            Von mir aus kann’s losgehen!
        [thinking]
            Mal sehen…
        [pleased]
            Das ist es!
        [oops]
            Ach, Mist!
        [won]
            Ja! Geschafft!
            Was für ein Spiel!
        [lost]
            So knapp…
            Gut gespielt!
        [drew]
            Kopf an Kopf!
       *[poked]
            Hey, das bin ich!
            Ich konzentrier mich!
            Magst du meine Spange?
    }
chibi-cap =
    { $occasion ->
        [greeting]
            Anpfiff!
        [thinking]
            Auszeit…
        [pleased]
            Der sitzt!
        [oops]
            Verstolpert!
        [won]
            Tooor!
            Ab ins Netz!
        [lost]
            Revanche!
            Nur Pfosten…
        [drew]
            Verlängerung?
       *[poked]
            Pass auf die Kappe auf!
            Tick, du bist’s!
            Schlag ein!
    }
chibi-plaits =
    { $occasion ->
        [greeting]
            Das wird lustig!
        [thinking]
            Ui, knifflig…
        [pleased]
            Tada!
        [oops]
            Upsi!
        [won]
            Hipp, hipp, hurra!
            Ich könnt ein Rad schlagen!
        [lost]
            Och, menno…
            Gleich noch eine Runde?
        [drew]
            Gleich und gleich!
       *[poked]
            Nicht an den Zöpfen ziehen!
            Das kitzelt!
            Kuckuck!
    }
chibi-headphones =
    { $occasion ->
        [greeting]
            Dreh auf!
        [thinking]
            Ich fühl den Beat…
        [pleased]
            Das groovt!
        [oops]
            Schiefer Ton.
        [won]
            Platz eins der Charts!
            Zugabe!
        [lost]
            Jetzt hab ich den Blues…
            Noch mal von vorn?
        [drew]
            Im Einklang!
       *[poked]
            Hast du was gesagt?
            Jetzt kommt der Refrain!
            Bumm, tss!
    }
chibi-ponytail =
    { $occasion ->
        [greeting]
            Wollen wir?
        [thinking]
            Die Qual der Wahl…
        [pleased]
            Das passt doch prima.
        [oops]
            Halb so wild.
        [won]
            Ich kann’s noch!
            Was für eine schöne Partie!
        [lost]
            Verdient gewonnen!
            Die nächste geht an mich.
        [drew]
            Gerecht geteilt.
       *[poked]
            Ja? Kann ich helfen?
            Vorsicht, mein Tee!
            Der Schal ist Handarbeit!
    }
chibi-bow-tie =
    { $occasion ->
        [greeting]
            Es ist mir ein Vergnügen.
        [thinking]
            Zu meiner Zeit…
        [pleased]
            Famos!
        [oops]
            Sapperlot!
        [won]
            Von wegen altes Eisen!
            Vortrefflich!
        [lost]
            Bravo, bravo.
            Ich muss wohl noch üben.
        [drew]
            Ein ehrenvolles Remis.
       *[poked]
            Ich ruhe nur die Augen aus.
            Sitzt meine Fliege?
            Na, na, na!
    }
chibi-waves =
    { $occasion ->
        [greeting]
            Handys weg, alle zusammen!
        [thinking]
            Momentchen noch…
        [pleased]
            Oh, wie praktisch.
        [oops]
            Ach, Scheibenkleister!
        [won]
            Wer gewinnt, spült nicht!
            Und das so nebenbei.
        [lost]
            Von wem hast du das denn?
            Na gut. Ausnahmsweise.
        [drew]
            Da muss keiner schmollen.
       *[poked]
            Fünf Minuten Ruhe?
            Sind die Hände gewaschen?
            Ja, mein Schatz?
    }
chibi-hoodie =
    { $occasion ->
        [greeting]
            Na gut. Ein Spiel.
        [thinking]
            Lädt…
        [pleased]
            Easy.
        [oops]
            Das hat geruckelt.
        [won]
            War ganz okay.
            Okay, hat Spaß gemacht.
        [lost]
            Ich war noch nicht bereit.
            Egal. Noch mal?
        [drew]
            Tja. Gleichstand.
       *[poked]
            Dein Ernst?
            Nicht die Haare.
            Gibt’s was zu essen?
    }
chibi-streak =
    { $occasion ->
        [greeting]
            Okay, legen wir los.
        [thinking]
            Warte, warte, warte…
        [pleased]
            Legendär.
        [oops]
            Das hat keiner gesehen.
        [won]
            Macht mal wer ein Foto?
            Das erzähl ich allen.
        [lost]
            Das ist so unfair.
            Okay, Respekt.
        [drew]
            Partnerlook!
       *[poked]
            Äh, hallo?
            Hab ich selbst gefärbt.
            Du bist so peinlich.
    }
chibi-beard =
    { $occasion ->
        [greeting]
            So, sind alle so weit?
        [thinking]
            Lieber zweimal messen…
        [pleased]
            Wie aus dem Lehrbuch.
        [oops]
            Das sollte so.
        [won]
            Zeit für meinen Siegestanz!
            Das kommt an die Pinnwand!
        [lost]
            Ich hab’s zu gut erklärt.
            Hut ab, du Ass.
        [drew]
            Hand drauf?
       *[poked]
            Vorsicht, der Bart!
            Wieso brennt da Licht?
            Uff, mein Rücken!
    }
chibi-silver-curls =
    { $occasion ->
        [greeting]
            Rückt mal, ihr Lieben.
        [thinking]
            Nicht hetzen, Spätzchen…
        [pleased]
            Bingo!
        [oops]
            Ach, du liebe Güte!
        [won]
            Fit wie ein Turnschuh!
            Kuchen für alle!
        [lost]
            Was bist du schlau!
            Komm, lass dich drücken.
        [drew]
            Wie ein Ei dem andern.
       *[poked]
            Bist du aber groß geworden!
            Vorsicht, die Dauerwelle!
            Magst du ein Bonbon?
    }
chibi-glasses =
    { $occasion ->
        [greeting]
            Ich kenn die Regeln. Alle.
        [thinking]
            Ich brauche eine Tabelle…
        [pleased]
            Alles nach Plan.
        [oops]
            Falsche Brille.
        [won]
            Da hatte ich den Durchblick!
            Bitte keine Autogramme.
        [lost]
            Das zähl ich lieber nach.
            Ich bin im Hobbykeller.
        [drew]
            Remis? Seh ich auch so!
       *[poked]
            Kennst du den schon?
            Jetzt ist die Brille trüb.
            Der Pulli ist zeitlos.
    }

## Opening and saving

file-manual-name = Crisscross-Anleitung
file-saved = Gespeichert als „{ $file }“.
file-unread = „{ $file }“ ließ sich nicht öffnen. { $why }
file-exists = Die Datei „{ $file }“ gibt es schon. Ändere den Namen oder ersetze sie.
file-unwritten = „{ $file }“ ließ sich nicht speichern. { $why }
file-online = Ein Online-Spiel kannst du erst am Ende speichern. Bis dahin hebt es sich selbst auf.
file-no-game-yet = Noch gibt es nichts zu speichern.
file-no-game = Es gibt nichts zu speichern.
file-name = Dateiname
file-name-body = Gib Ordner und Namen der Datei ein.
file-replace = Ersetzen
export-title = Wie exportieren?
export-body = Kopieren nimmt nur die Züge, zum Einfügen. Text ist für Crisscross, die meisten anderen Programme für Fünf in Reihe öffnen SGF. Piskvork hat eigene Dateien.
export-text = Text
export-copy = Kopieren
export-copied = Die Züge sind kopiert.
export-sgf = SGF
export-psq = Piskvork
save-as = Speichern unter
disk-not-found = Datei oder Ordner gibt es nicht.
disk-not-allowed = Crisscross darf diesen Ort nicht nutzen.
disk-read-only = Das Laufwerk ist schreibgeschützt.
disk-full = Das Laufwerk ist voll.
disk-not-a-file = Das ist kein Dateiname.
disk-other = Das System meldet: { $error }.

## File dialogs

file-open-heading = Spiel öffnen
file-save-heading = Spiel speichern
file-export-heading = Spiel als Text exportieren
file-manual-heading = Kopie der Anleitung speichern
file-sgf-heading = Spiel als SGF exportieren
file-psq-heading = Spiel für Piskvork exportieren
file-open-verb = Öffnen
file-save-verb = Speichern
file-export-verb = Exportieren

## Slips in typing

name-empty = Der Name fehlt noch.
name-too-long = Ein Name hat höchstens { $most } Buchstaben.
net-token-malformed = Ein Code hat sechs Buchstaben und Ziffern oder siebzehn in vier Gruppen.
net-token-mistyped = Im Code ist ein Tippfehler. Prüfe alle Buchstaben und Ziffern.
net-address-malformed = Eine Adresse sieht so aus: wss://games.example.org oder 192.168.1.20:7447.
net-relay-malformed = Eine Relay-Adresse sieht so aus: https://relay.example.org.
net-relay-in-options = Das Relay in den Optionen stimmt nicht. { $why }

## Online failures

net-not-found = Kein Spiel mit diesem Code gefunden. Prüfe den Code und ob ihr im selben Netz seid. Oder dein Gegenüber kopiert mit „Einladen“ die Einladung, und du fügst sie hier ein. Wer woanders wohnt, muss das Spiel mit „Überall“ eröffnen.
net-nobody-home = Kein Spiel mit diesem Code ist offen. Frag nach, ob die Lobby noch offen ist. Hat jemand ein Relay in den Optionen, brauchen beide dasselbe.
net-no-internet = Das Internet ist nicht erreichbar. Prüfe deine Verbindung. Steht sie, versuch es später oder aktualisiere Crisscross. Im selben Netz könnt ihr trotzdem spielen.
net-no-relay = Das Relay { $host } ist nicht erreichbar. Prüfe deine Verbindung und seine Adresse. Im selben Netz könnt ihr trotzdem spielen.
net-host-out-of-reach = Die Verbindung ist abgerissen. Prüfe, ob das Spiel offen ist, und versuch es noch mal.
net-turned-away = Du wurdest nicht reingelassen. Sag, dass du es bist, und versuch es noch mal.
net-unanswered = Niemand hat geantwortet. Sag der Spielleitung Bescheid und versuch es noch mal.
net-anywhere-not-built = Diesem Crisscross fehlt „Überall“. Im selben Netz könnt ihr trotzdem spielen.
net-tls-not-built = Diesem Crisscross fehlt wss://. Nimm eine Adresse mit ws:// oder eine vollständige Fassung.
net-unreachable = Unter { $host } antwortet niemand. Prüfe Adresse und Verbindung, und ob das Spiel noch offen ist.
net-busy = { $host } ist gerade überlastet. Versuch es in einer Minute.
net-insecure = Keine sichere Verbindung zu { $host } möglich. Prüfe die Adresse und das Datum dieses Computers, oder melde es dem Server-Team.
net-garbled = Crisscross versteht die Gegenseite nicht. Prüfe die Adresse und ob ihr beide die neueste Version habt.
net-cannot-listen = Unter { $address } lässt sich das Spiel nicht öffnen. Vielleicht ist die Adresse belegt. Nimm eine andere.
net-invalid-settings = Mit diesen Plätzen oder dieser Uhr geht das Spiel nicht. Wähle andere.
net-no-discovery = In diesem Netz lassen sich Spiele nicht von selbst finden. Nimm „Einladen“.
net-offline = Du bist gerade nicht verbunden. Versuch es, wenn die Verbindung wieder da ist.
net-host-left = { $name } ist gegangen, das Spiel ist beendet. Du kannst ein neues eröffnen.
net-removed = Die Spielleitung hat dich aus dem Spiel genommen. Spiel woanders mit oder eröffne selbst eins.
net-replaced = Du bist in einem anderen Fenster in diesem Spiel. Mach dort weiter.
net-idle = Das Spiel wurde beendet, weil lange niemand gespielt hat. Du kannst ein neues eröffnen.
net-closed = Das Spiel wurde beendet. Du kannst ein neues eröffnen.
net-damaged = Das gespeicherte Online-Spiel ist beschädigt und lässt sich nicht öffnen. Bitte eröffne ein neues.
net-cannot-start = Das Online-Spiel ließ sich nicht starten. Schließ andere Programme und versuch es noch mal.
net-banned = In dieses Spiel darfst du nicht. Spiel woanders mit oder eröffne selbst eins.
net-already-in-room = Du bist schon in einem Spiel. Verlass es zuerst.
net-invalid-room = Kein Spiel hat diesen Code. Prüfe ihn oder frag, ob es noch offen ist.
net-room-full = Das Spiel ist voll. Frag nach einem Platz oder spiel woanders mit.
net-not-your-turn = Du bist nicht dran. Warte auf die anderen.
net-illegal-move = Dieser Zug geht nicht. Nimm einen anderen.
net-unexpected-turn = Gerade läuft kein Spiel. Warte, bis das nächste beginnt.
net-unsupported-version = Ihr habt verschiedene Versionen von Crisscross. Aktualisiert beide und versucht es noch mal.
net-seat-gone = Dein Platz ist nicht mehr reserviert. Steig neu ein oder eröffne ein neues Spiel.
net-older-client = Jemand hier hat ein Programm, das das nicht kann. Es braucht ein Update.
net-name-taken = So heißt schon jemand am Tisch. Wähle einen anderen Namen.
net-offer-refused = Die Antwort ist Nein. Spiel weiter.
net-not-host = Das kann nur die Spielleitung. Frag sie.
net-not-ready = Es geht los, wenn mindestens zwei da und alle bereit sind.
net-classic-only = Das andere Programm kennt nur klassisches Tic Tac Toe ohne Uhr. Wähle das.
net-too-few-seats = Dann reichen die Plätze nicht für alle. Entferne erst jemanden.
net-invalid-seat = Diese Person ist nicht mehr da. Sieh dir die Plätze noch mal an.
net-stale-move = Das Spiel war schon weiter. Schau noch mal hin und mach deinen Zug.
net-too-fast = Das war etwas zu schnell. Warte kurz und versuch es noch mal.
net-too-many-emotes = Ganz schön viele Emojis! Warte kurz mit dem nächsten.
net-too-many-guesses = Zu viele falsche Codes. Warte eine Minute und versuch es noch mal.
net-server-full = Der Server hat keinen Platz für noch ein Spiel. Versuch es später.
net-not-now = Das geht gerade nicht. Versuch es gleich noch mal.

## Refused moves

refusal-not-your-turn = Du bist nicht dran.
refusal-game-over = Das Spiel ist aus.
refusal-round-not-over = Diese Runde läuft noch.
refusal-paused = Das Spiel macht Pause.
refusal-out-of-place = Das geht jetzt nicht.
refusal-no-such-seat = Diesen Platz gibt es nicht.
refusal-no-such-move = Dort gibt es keinen Zug.
tictactoe-refusal-off-board = Das Feld liegt nicht auf dem Brett.
tictactoe-refusal-taken = Das Feld ist besetzt.
tictactoe-refusal-rock = Auf dem Feld liegt ein Fels.
tictactoe-refusal-fading = Das Zeichen verblasst noch. Nimm ein anderes Feld.
tictactoe-refusal-column-full = Die Spalte ist voll.
tictactoe-refusal-floating = Ein Zeichen fällt ins unterste freie Feld der Spalte.
qwixx-refusal-not-rolled = Es wurde noch nicht gewürfelt.
qwixx-refusal-already-rolled = Es wurde schon gewürfelt.
qwixx-refusal-die-missing =
    { $colour ->
        [red] Der rote Würfel ist noch im Spiel und muss mitrollen.
        [yellow] Der gelbe Würfel ist noch im Spiel und muss mitrollen.
        [green] Der grüne Würfel ist noch im Spiel und muss mitrollen.
       *[blue] Der blaue Würfel ist noch im Spiel und muss mitrollen.
    }
qwixx-refusal-die-gone =
    { $colour ->
        [red] Der rote Würfel ist raus, seine Reihe ist abgeschlossen.
        [yellow] Der gelbe Würfel ist raus, seine Reihe ist abgeschlossen.
        [green] Der grüne Würfel ist raus, seine Reihe ist abgeschlossen.
       *[blue] Der blaue Würfel ist raus, seine Reihe ist abgeschlossen.
    }
qwixx-refusal-no-such-seat = Auf dem Platz sitzt niemand.
qwixx-refusal-already-chosen = Für diesen Wurf hast du schon gewählt.
qwixx-refusal-not-roller = Die Farbwürfel nutzt nur, wer gewürfelt hat.
qwixx-refusal-white-is-over = Für die weiße Summe ist es zu spät.
qwixx-refusal-ends-first = Das zweite Schloss beendet das Spiel, bevor die Farbwürfel dran sind.
qwixx-refusal-no-bonus-rows = Dieses Blatt hat keine Bonusfelder.
qwixx-refusal-locked = { $label } liegt in einer abgeschlossenen Reihe.
qwixx-refusal-crossed = { $label } ist schon angekreuzt.
qwixx-refusal-skipped = { $label } wurde ausgelassen, und es geht nur nach rechts weiter.
qwixx-refusal-too-few-crosses =
    { $colour ->
        [red] { $label } braucht erst fünf rote Kreuze.
        [yellow] { $label } braucht erst fünf gelbe Kreuze.
        [green] { $label } braucht erst fünf grüne Kreuze.
        [blue] { $label } braucht erst fünf blaue Kreuze.
       *[other] { $label } braucht erst fünf Kreuze in der Reihe.
    }
qwixx-refusal-nothing-beside = { $label } braucht erst ein Kreuz im Feld daneben.
qwixx-refusal-not-white-sum = Die weißen Würfel ergeben { $sum }, damit geht { $label } nicht.
qwixx-refusal-not-colour-sum =
    { $colour ->
        [red] Kein weißer Würfel ergibt mit dem roten { $number }.
        [yellow] Kein weißer Würfel ergibt mit dem gelben { $number }.
        [green] Kein weißer Würfel ergibt mit dem grünen { $number }.
       *[blue] Kein weißer Würfel ergibt mit dem blauen { $number }.
    }

## Files that cannot be opened

format-foreign = Das ist keine Crisscross-Datei.
format-damaged = Die Datei ist beschädigt oder unvollständig.
format-newer = Die Datei stammt aus einem neueren Crisscross.
format-too-large = Die Datei ist zu groß für Crisscross.
format-damaged-json = Die Datei ist beschädigt: { $error }.
record-kinds = Crisscross öffnet eigene Spielstände und Mitschriften, Fünf in Reihe (.psq, .sgf oder Züge wie h8i9) und Vier in Reihe (Spalten wie 4453).
record-file-too-large = Zu groß: Eine Spieldatei darf bis zu { $megabytes } MB haben. { record-kinds }
record-too-large = Zu groß: Eine Mitschrift darf bis zu { $megabytes } MB haben. { record-kinds }

## Mistakes in a text record

record-no-game = Das ist keine Mitschrift: Nirgends steht „game: tictactoe“ oder „game: qwixx“. { record-kinds }
record-no-players = Über den Zügen fehlt eine Zeile wie „players: Anna, Ben“.
record-line = Fehler in Zeile { $number }: { $why }
record-line-quoted = Fehler in Zeile { $number }: „{ $quote }“: { $why }
record-unknown-game = Das Spiel heißt tictactoe oder qwixx. { record-kinds }
record-second-game = Eine Mitschrift enthält nur ein Spiel.
record-header-below-moves = Der Kopf gehört über die Züge.
record-moves-above-header = Züge gehören unter den Kopf.
record-unknown-key = Im Kopf dieses Spiels gibt es nur: { $keys }. Kommentare beginnen mit #.
record-repeated-key = Das steht schon in Zeile { $line }.
record-setting-in-title = Ist das die Angabe für { $key }, schreib sie hinter „{ $key }:“. Kommentare beginnen mit #.
record-starter-in-title = Nenne zuerst, wer anfängt. Kommentare beginnen mit #.
record-unreadable-names = Diese Namen sind nicht lesbar. Speichere die Datei als UTF-8.
record-missing-name = Ein Name fehlt. Zwischen zwei Namen steht genau ein Komma.
record-quotes = Das Zeichen " umschließt den ganzen Namen. Im Namen selbst steht es doppelt.
record-wrong-result = Die Züge führen zu einem anderen Ergebnis. Prüfe sie und den Kopf.
record-player-count =
    { $most ->
        [one] { $game } ist für { $most } Person, nicht für { $found }.
       *[other] { $game } ist für { $most } Personen, nicht für { $found }.
    }
record-player-range = { $game } ist für { $fewest } bis { $most } Personen, nicht für { $found }.
tictactoe-rules-notation = Ein Brett schreibt man als Breite, Höhe und Reihe, etwa 7x6x4.
tictactoe-rules-side = Eine Seite des Bretts hat { $fewest } bis { $most } Felder.
tictactoe-rules-line = Eine Reihe hat mindestens { $fewest } Zeichen, und aufs Brett passen { $longest }.
tictactoe-rules-unknown-mode = Die Regel heißt classic, exact, misere, gravity, vanishing, rocks oder ultimate.
tictactoe-rules-unwanted-rocks = Felsen gibt es nur bei der Regel rocks.
tictactoe-rules-rock-off-board = Der Fels auf { $square } liegt nicht auf dem Brett.
tictactoe-rules-no-room = Die Felsen lassen kein Feld frei.
tictactoe-record-square = Ein Feld schreibt man so: 1,2.
tictactoe-record-column-refused = Zug { $number }: { $why }
tictactoe-record-too-many-moves = Eine Mitschrift hat höchstens { $most } Züge.
tictactoe-record-caro-blocked = Bei Caro gewinnt ein Fünfer nicht, wenn beide Enden geblockt sind. Diese Regel kennt Crisscross nicht.
tictactoe-record-psq-move = Ein Zug besteht aus Spalte, Zeile und Zeit, etwa 10,11,250.
tictactoe-record-sgf-other-game = Diese SGF-Datei enthält ein anderes Spiel. { record-kinds }
tictactoe-record-sgf-size = Die Brettgröße ist eine Zahl, etwa 15.
tictactoe-record-sgf-move = Ein Zug hat zwei Buchstaben, etwa hh.
tictactoe-record-sgf-setup-in-play = Im Spiel lassen sich Steine nicht ergänzen oder entfernen.
tictactoe-record-sgf-out-of-turn = Gezogen wird abwechselnd.
tictactoe-record-sgf-too-deep = Varianten gehen bis zu { $most } Ebenen tief.
tictactoe-record-sgf-early-end = Das Spiel endet hier, doch es folgen Züge. Schreib ] in Kommentaren als \].
tictactoe-record-sgf-stray-character = Das gehört nicht in eine SGF-Datei.
tictactoe-record-sgf-cut-short = Die Datei endet mitten im Spiel.
qwixx-dice-face = Ein Würfel zeigt 1 bis 6, nicht { $face }.
qwixx-dice-white-missing = Beide weißen Würfel rollen immer mit.
qwixx-notation-not-a-box = „{ $text }“ ist kein Feld: Schreib R, Y, G oder B und eine Zahl von 2 bis 12, etwa R5.
qwixx-notation-repeated = „{ $text }“ steht zweimal auf dem Zettel.
qwixx-notation-penalties = Fehlwürfe schreibt man einmal, als P0 bis P4.
qwixx-record-unknown-sheet = Das Blatt heißt classic, mixed-colours, mixed-numbers oder bonus.
qwixx-record-turn-parts = Ein Wurf hat drei Teile: Würfel | weiße Kreuze | Farbkreuz.
qwixx-record-dice-count = Ein Wurf beginnt mit sechs Würfeln: weiß, weiß, rot, gelb, grün und blau.
qwixx-record-not-a-die = Ein Würfel ist 1 bis 6, oder -, wenn er aus dem Spiel ist.
qwixx-record-white-count = Pro Person steht ein weißes Kreuz oder - fürs Passen: also { $players }, nicht { $found }.
qwixx-record-colour-count = Ein Wurf endet mit einem Farbkreuz oder - fürs Passen.
qwixx-record-cross-refused = { $cross } von { $name }: { $why }

## The shell

shell-no-file-chosen = Keine Datei gewählt. Ging kein Fenster auf, nimm Datei > Dateinamen eingeben.
shell-file-unread = { $path } ließ sich nicht öffnen.
shell-saved-game-unread = Ein Spielstand ließ sich nicht öffnen.
shell-settings-unread = Deine Einstellungen ließen sich nicht öffnen.
shell-file-set-aside = Die Datei liegt jetzt in { $folder }.
shell-file-left = Die Datei bleibt, wie sie ist.
shell-settings-wrong = Diese Einstellungen in { $file } stimmen nicht und haben ihre üblichen Werte: { $keys }.
shell-history-unread = Deine früheren Spiele sind nicht lesbar.
shell-history-unwritten = Deine Statistik wird nicht gespeichert.
shell-game-unwritten = Du kannst weiterspielen, aber es wird nicht gespeichert.
shell-left-game-unwritten = Das verlassene Spiel ließ sich nicht aufheben.
shell-shelf-unwritten = Ein Spiel im Regal ist noch nicht gespeichert.
shell-not-on-shelf = Das Spiel liegt nicht mehr im Regal. Vielleicht ist es in einem anderen Fenster offen.
shell-settings-unwritten = Deine Auswahl wurde nicht gespeichert.
shell-game-undeleted = Der Spielstand ließ sich nicht löschen.
shell-game-deleted = Der Spielstand wurde gelöscht.
shell-manual-unwritten = Die Anleitung ließ sich nicht auspacken.
shell-manual-not-built = Diesem Crisscross fehlt die Anleitung
shell-no-pdf-viewer = Kein Programm für PDF-Dateien gefunden. Die Anleitung liegt hier: { $path }
shell-graphics-card-failed = Die Grafikkarte hatte zuletzt Probleme, darum zeichnet Crisscross jetzt ohne sie. Das kannst du in den Optionen ändern.
shell-panicked = Etwas ging schief, darum hat das nicht geklappt.
shell-date =
    { $weekday ->
        [1] Montag
        [2] Dienstag
        [3] Mittwoch
        [4] Donnerstag
        [5] Freitag
        [6] Samstag
       *[7] Sonntag
    }, { $day }. { $month ->
        [1] Januar
        [2] Februar
        [3] März
        [4] April
        [5] Mai
        [6] Juni
        [7] Juli
        [8] August
        [9] September
        [10] Oktober
        [11] November
       *[12] Dezember
    } { $year }, { $time }

## Screen reader

reader-keys-tictactoe = F2 liest den letzten Zug, F3, wer dran ist, F4 die Siege, F5 das Brett, F6 und F7 die Zeichen von X und O und F8 die freien Felder.
reader-keys-qwixx = F2 liest den letzten Wurf, F3 die Würfel, F4 die Punkte und F5 bis F8 die Reihen deines Zettels.
reader-named-value = { $name }, { $value }
reader-undone = Zurückgenommen.
reader-seconds-left =
    { $seconds ->
        [1] Noch eine Sekunde.
       *[other] Noch { $seconds } Sekunden.
    }
reader-no-move = Noch hat niemand gezogen.
reader-marked = { $name }: { $mark } auf { $square }.
reader-vanished = { $square } ist wieder frei.
reader-lands = Fällt auf { $square }
reader-turn = { $name } ist mit { $mark } dran.
reader-wins =
    { $count ->
        [1] { $name }: ein Sieg.
       *[other] { $name }: { $count } Siege.
    }
reader-board-empty = Das Brett ist leer.
reader-board-won = { $mark } hat das Brett { $place }.
reader-board-drawn = Niemand bekommt das Brett { $place }.
reader-squares-of =
    { $count ->
        [0] { $mark } hat keine Zeichen.
       *[other] { $mark }: { $squares }.
    }
reader-free = Frei: { $squares }.
reader-free-count = Freie Felder: { $count }.
reader-rolled = { $name } würfelt Weiß { $first } und { $second }, Summe { $sum }.
reader-rolled-unadded = { $name } würfelt Weiß { $first } und { $second }.
reader-die =
    { $colour ->
        [red] Rot { $face }
        [yellow] Gelb { $face }
        [green] Grün { $face }
       *[blue] Blau { $face }
    }
reader-crossed = { $name } kreuzt { $boxes } an.
reader-passed = { $name } passt.
reader-penalty = Fehlwurf für { $name }.
reader-penalties = Fehlwürfe: { $count }.
reader-score = { $name }: { $score }.
reader-row-name =
    { $colour ->
        [red] Rote Reihe
        [yellow] Gelbe Reihe
        [green] Grüne Reihe
        [blue] Blaue Reihe
       *[bonus] Bonusreihe
    }
reader-row =
    { $count ->
        [0] { $name }: kein Kreuz.
       *[other] { $name }: { $numbers } angekreuzt.
    }
reader-row-next = Frei ab { $number }.
reader-row-locked = Abgeschlossen.
reader-box-not-now = Gerade nicht ankreuzbar

## Manual and desktop entry

manual-title = So geht’s
manual-subtitle = Eine Anleitung in Bildern für die ganze Familie, mit Fee Feli
manual-contents = Inhalt
manual-link = „{ $title }“ auf Seite { $page }
manual-scratch-here = HIER RUBBELN
manual-key-cap =
    { $key ->
        [Ctrl] Strg
        [Shift] Umschalt
        [Enter] Enter
        [Space] Leertaste
        [Esc] Esc
        [Backspace] Rücktaste
       *[other] { $key }
    }
desktop-entry =
    GenericName=Brett- und Würfelspiele
    Comment=Spiele Tic Tac Toe und Qwixx mit Familie und Freunden
    Keywords=tic tac toe;drei gewinnt;vier in einer reihe;fünf in einer reihe;gomoku;gobang;qwixx;würfel;
