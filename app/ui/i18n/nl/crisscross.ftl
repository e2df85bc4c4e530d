### Dutch, for the Netherlands and Flanders. The player is “je”.
### Glossary: boter-kaas-en-eieren, vier/vijf op een rij; bord, vakje (square, box), teken (mark), zet,
### lijn, dreiging, gelijkspel, tegenstander (rivaal where room is short); spel, potje (one game
### played), ronde, serie, reeks (streak); Analyse (review), kast (shelf), niveau (a computer’s),
### level (a player’s). Qwixx: kaart, blad (sheet), rij, kruisje, aankruisen, overslaan, passen, worp,
### witte som, (dobbel)steen, sluiten and slotje (lock), mislukte worp (penalty; “mislukt” where room
### is short), verlicht (raised). A forced win is winst afdwingen, plaatje is a player’s own figure
### and maatje the companion.
### Online: host, code (token), QR-code, smiley (emote). Fae is Fien, Nana Max is Oma Max.

## The language

language-name = Nederlands
language = Taal

## Letter keys

key-yes = J
key-no = N
key-red = R
key-yellow = L
key-green = G
key-blue = B
key-confirm = V
key-pass = P
key-hint = H
key-next-roll = W
key-enlarge = Z
key-emote = S
key-next-mistake = F

## Shared words

undo = Herstel
review = Analyse
home = Hoofdmenu
timed = Met klok
carry-on = Ga door
pause = Pauze
hint = Hint
redo = Vooruit
review-graph = De grafiek
back = Terug
single-game = Eén potje
best-of-rounds = Beste van { $rounds }
cancel = Annuleer
close = Sluit
exit = Stoppen
start = Start
how-to-play = Spelregels
options = Opties
best-of = Beste van
winner = Winnaar
paused = Pauze
your-name = Je naam
your-picture = Je plaatje
remove-seat = Verwijder speler { $seat }
slogan = Boter-kaas-en-eieren én Qwixx.
remove = Verwijder

## Controls, lists and times

control-less = minder
control-more = meer
control-on = Aan
control-off = Uit
control-part = { $whole }: { $part }
duration-minutes =
    { $minutes ->
        [one] { $minutes } minuut
       *[other] { $minutes } minuten
    }
duration-seconds =
    { $seconds ->
        [one] { $seconds } seconde
       *[other] { $seconds } seconden
    }
percent = { $percent }%
list = { $others } en { $last }

## Levels

level-idiot = Warhoofd
level-easy = Makkelijk
level-medium = Normaal
level-hard = Moeilijk
level-impossible = Onmogelijk
level-mastermind = Genie
level-about =
    { $level ->
        [idiot] Kiest een vakje als hij niest.
        [easy] Kent de regels sinds vanochtend.
        [medium] Een bakker die er wat van bakt.
        [hard] Waar een X staat, ligt haar schat.
        [impossible] Winmachine met een schroefje los.
       *[mastermind] Weet nu al hoe dit afloopt.
    }
level-character =
    { $level ->
        [idiot] Bo
        [easy] Pip
        [medium] Marlo
        [hard] Kapitein Vera
        [impossible] Bout
       *[mastermind] Oma Max
    }
proven = Bewezen
best-found = Lijkt de beste

## The games

tictactoe-board = Het bord
tictactoe-square-fading = { $mark }, verdwijnt zo
tictactoe-square-rock = Rots
tictactoe-square-empty = Leeg
tictactoe = Boter-kaas-en-eieren
tictactoe-tagline = Drie, vier of vijf op een rij
tictactoe-timer = { $time } per zet
qwixx = Qwixx
qwixx-tagline = Voor 1 tot 5, ook op mobiel
qwixx-timer = { $time } per keuze
qwixx-learn = Leer Qwixx met Fien
qwixx-sheet-classic = Klassiek
qwixx-sheet-mixed-colours = Kleurenmix
qwixx-sheet-mixed-numbers = Getallenmix
qwixx-sheet-bonus = Bonuspunten

## The menu bar, and notices

window-title-in-game = { $game } – Crisscross
window-title = Crisscross
menu-file = Bestand
menu-game = Spel
menu-help = Help
menu-unmute = Geluid aan
menu-mute = Geluid uit
menu-new = Nieuw
menu-open = Openen
menu-export = Exporteren
menu-type-name = Bestandsnaam typen
menu-leave = Spel verlaten
menu-restart = Begin opnieuw
menu-swap = Wissel speler { $seat }: { $name }
menu-manual = Handleiding
menu-save-manual = Handleiding opslaan
menu-about = Over
menu-speaker = Luidspreker
menu-sliders = Schuifjes
key-command = Cmd+{ $key }
key-control = Ctrl+{ $key }
key-escape = Esc
notice = Melding
all-saved = Alles is nu opgeslagen.
computer-failed = Er ging iets mis terwijl de computer nadacht. Misschien was dit niet de beste zet.
review-failed = Er ging iets mis, dus de analyse slaat een zet over.
history-damaged =
    { $count ->
        [1] Eén beschadigd item is weggelaten.
       *[other] { $count } beschadigde items zijn weggelaten.
    }
history-result-stands = De eerste uitslag blijft staan. Vanaf hier speel je voor de lol.
history-unfetched = De zetten van dat spel konden niet worden geopend. { $why }
history-counting = Even tellen…
history-newer = Gegevens uit een nieuwere Crisscross ontbreken.

## The app’s questions

offer-later-notice = Dat spel ligt in de kast. Bij de volgende start vraagt Crisscross het weer.
offer-others =
    { $count ->
        [1] Er wacht ook nog een ouder spel.
       *[other] Er wachten ook nog { $count } oudere spellen.
    }
offer-later = Later
offer-no = Nee
offer-yes = Ja
offer-title = Verder met je laatste spel?
offer-online = Online spel
offer-forfeits = Met ‘Nee’ geef je op en verlies je. ‘Later’ bewaart het spel voor de volgende keer.
offer-deletes = ‘Nee’ gooit dit spel weg. ‘Later’ bewaart het voor de volgende keer.
dialog-unfinished = Je potje { $game } met { $names } is nog bezig.
exit-body = ‘Stoppen’ gooit het weg. Bewaar het als je later verder wilt.
exit-title = Stoppen zonder bewaren?
keep-and-exit = Bewaar en stop
unkept-close = Toch sluiten
unkept-body = { $why } Los dat op en sluit opnieuw, sla het spel ergens anders op, of sluit en raak de laatste zetten kwijt.
unkept-title = Dit spel is niet bewaard
swap = Wissel
swap-title = Wie komt hier zitten?
who-i-am = Ik ben { $name }
who-new = Of iemand anders
who-about = Je zeges en trofeeën komen op deze naam te staan.
who-not-now = Nu niet
who-me = Dat ben ik
who-title = Wie speelt er?
about-title = Over Crisscross
about-version = Versie { $version }
about-credits =
    Qwixx is een dobbelspel van Steffen Benndorf, uitgegeven door NSV en Gamewright. Dit is een onofficiële versie, met eigen tekst en beeld.
    Crisscross is vrije software onder de MIT-licentie. Het lettertype is Nunito, onder de SIL Open Font License.
    De vertalingen komen van een taalmodel en zijn nog niet door moedertaalsprekers nagekeken.

## The end of a round

end-wins =
    { $count ->
        [0] Gelijkspel!
        [1] { $names } wint!
        [2] { $names } winnen samen!
       *[other] { $count } spelers winnen samen!
    }
end-wins-round =
    { $count ->
        [0] Gelijkspel in ronde { $round }!
        [1] { $names } wint ronde { $round }!
        [2] { $names } winnen ronde { $round }!
       *[other] { $count } spelers winnen ronde { $round }!
    }
end-series-ends =
    { $count ->
        [0] Gelijkspel in ronde { $round }. Eindstand: { $score }.
        [1] { $names } wint ronde { $round }. Eindstand: { $score }.
       *[other] Gedeelde winst in ronde { $round }. Eindstand: { $score }.
    }
end-rematch-asked =
    { $count ->
        [1] Wachten op de ander
       *[other] Wachten op { $count } spelers
    }
end-rematch-offered =
    { $count ->
        [1] De ander is klaar
       *[other] { $count } spelers zijn klaar
    }
end-play-again = Nog een keer
end-next-round = Nieuwe ronde
end-forfeit = { $name } gaf op.
end-practice = Dat was om te oefenen, dus het telt niet mee.
end-agreed-draw = De spelers kozen voor gelijkspel.
end-watching = Je kijkt mee
end-rematch-closed = Het spel is gesloten
end-scores = { $name } scoort { $score }!
end-scores-nothing = { $name } scoort dit keer { $score }.
end-wins-series = { $name } wint de serie!
end-series-tied = De serie eindigt gelijk!
end-series-level = Het staat gelijk: { $score }.
end-series-lead = { $name } leidt met { $score }.
end-series-shared =
    { $count ->
        [2] { $names } winnen de serie!
       *[other] { $count } spelers winnen de serie!
    }
end-last-round =
    { $count ->
        [1] { $names } wint de laatste ronde.
        [2] { $names } winnen de laatste ronde.
       *[other] { $count } spelers winnen de laatste ronde.
    }
end-series-leaders =
    { $count ->
        [1]
            { $wins ->
                [one] { $names } leidt met { $wins } ronde.
               *[other] { $names } leidt met { $wins } rondes.
            }
        [2] { $names } staan samen op kop.
       *[other] { $count } spelers staan samen op kop.
    }
end-games-alone = Dat was potje { $games }.
end-games-of-two =
    { $count ->
        [1] { $name } leidt met { $score } na { $games } potjes.
       *[other] Het staat { $score } na { $games } potjes.
    }
end-games-leaders =
    { $count ->
        [1] { $names } leidt na { $games } potjes.
        [2] { $names } leiden na { $games } potjes.
       *[other] { $count } spelers leiden na { $games } potjes.
    }
honour-series = Seriewinst!
honour-best = Record: { $score }!
honour-level = Level { $level } bereikt!
tictactoe-round-winner = Rondewinst
qwixx-end-penalty = Vierde mislukte worp voor { $name }.
qwixx-end-lock = Er is een tweede rij gesloten.
tictactoe-end-misere = { $name } maakte { $line } op een rij.
tictactoe-end-line = { $line } op een rij. Nog een potje?
tictactoe-end-repetition = Dezelfde stelling kwam drie keer voor.
tictactoe-end-full = Het bord is vol. Nog een potje?
qwixx-see-cards = Bekijk kaarten
qwixx-wins =
    { $count ->
        [one] { $count } zege
       *[other] { $count } zeges
    }
qwixx-wins-in-all = totaal { $count }
qwixx-highlight-rolls =
    { $count ->
        [one] { $count } worp
       *[other] { $count } worpen
    }
qwixx-highlight-crosses =
    { $players ->
        [1] Kruisjes: { $count }
       *[other] Meeste kruisjes: { $name } ({ $count })
    }
qwixx-highlight-locks =
    { $count ->
        [one] { $name } sloot { $count } rij
       *[other] { $name } sloot { $count } rijen
    }

## Fae’s tips

tip-themes = Zin in een strand of schoolbord? Probeer de thema’s bij Opties.
tip-close = Sluit het venster wanneer je wilt. Ik bewaar je spel.
tip-review = Klik na een potje op Analyse en zie waar het beslist werd.
tip-touch = Ga met de muis over een bord of tik op de rand. Wat beweegt daar?
tip-lost = Benieuwd waar het misging? Analyse laat het zet voor zet zien.
tip-too-easy = Te makkelijk? Kies een sterkere tegenstander in het menu Spel.
tip-decider = Deze ronde kan de serie beslissen!
tip-hint = Twijfel je? Hint toont de beste zet en zegt waarom.
tip-assisted = Met Hint of Herstel win je geen trofeeën tegen de computer.
tips-off = Goed, geen tips meer. Bij Opties zet je ze weer aan.
tictactoe-tip-fork = Maak twee dreigingen tegelijk. De ander kan er maar één stoppen!
tictactoe-tip-bigger-board = Wie oplet, verliest nooit op 3 × 3. Probeer een groter bord!
tictactoe-tip-vanishing = Het bleke teken verdwijnt zo, dus reken er niet op.
tictactoe-tip-gravity = Elk teken is een opstapje voor de ander. Let op het vakje erboven!
tictactoe-tip-misere = Spreid je tekens, zodat er geen twee op één lijn staan.
tictactoe-tip-exact = Een lijn die te lang wordt, is hier niets waard.
tictactoe-tip-rocks = Stuit een lijn op een rots? Dan hoef je die kant niet te blokkeren.
tictactoe-tip-open-three = Drie op een rij met twee open kanten wint snel. Bouw door of blokkeer.
tictactoe-tip-digits = Met de toetsen 1 t/m 9 kies je ook een vakje, in leesvolgorde.
tictactoe-tip-columns = De cijfertoetsen werken ook: 1 is de linkerkolom.
qwixx-tip-learn = Ken je Qwixx nog niet? Kies het en klik op ‘Leer met Fien’.
qwixx-tip-review = Dat was Qwixx! Analyse toont wat geluk was en wat je zelf deed.
qwixx-tip-three-penalties = Drie mislukte worpen! Nog één en het spel is uit.
qwixx-tip-one-lock = Eén rij is gesloten. Nog één en het spel is uit.
qwixx-tip-may-lock = Vijf kruisjes! Met het laatste getal kun je die rij nu sluiten.
qwixx-tip-rival-may-lock = Een ander heeft vijf kruisjes in een rij en kan die straks sluiten.
qwixx-tip-big-jumps = Grote sprongen zijn duur. Gooit een ander, dan is passen gratis.
qwixx-tip-penalty = Een mislukte worp kost 5 punten, een heel grote sprong soms meer.
qwixx-tip-long-rows = Eén lange rij levert meer op dan twee korte.

## The intro

intro-skip = Overslaan? Klik of druk op een toets

## The home screen

home-online = Speel online
home-create = Maak een spel
home-join = Doe mee
home-stats = Statistieken
home-continue = Ga verder
home-saved-game = { $game }: { $names }
home-key-move = Verplaats
home-key-enter = Enter
home-key-choose = Kies
home-tip = Fiens tip
home-fae = Fien
home-greeting = Wat spelen we vandaag?

## The shelf

shelf = Kast
shelf-count =
    { $count ->
        [0] Er wacht geen spel
        [one] Er wacht één spel
       *[other] Er wachten { $count } spellen
    }
shelf-empty = De kast is leeg. Begin je aan een ander spel, dan wacht het vorige hier op je.
shelf-put-notice = Je vorige potje { $game } ligt in de kast, in het hoofdmenu.
shelf-game = Spel { $number }
shelf-played = { $date }, { $time }
shelf-in-round =
    { $round ->
        [1] Ronde 1
       *[other] { $score } in ronde { $round }
    }
shelf-after-round = { $score } na ronde { $round }
shelf-seat-kept = Je plek is bewaard
shelf-page = Pagina { $page } van { $pages }
shelf-newer = Nieuwere
shelf-older = Oudere
shelf-throw-away = Gooi weg
shelf-keep = Bewaar
shelf-throw-away-title = Dit spel weggooien?
shelf-throw-away-body = Je krijgt het niet terug.
shelf-throw-away-forfeits = Dan geef je op en verlies je.
tictactoe-progress =
    { $count ->
        [0] Nog geen zet
        [one] Eén zet gedaan
       *[other] { $count } zetten gedaan
    }
qwixx-progress = Beurt { $turn }

## How to play

help-which-game = Welk spel wil je leren?
help-title = Regels: { $game }
help-place = { $card } van { $count }
help-previous = Vorige
help-next = Volgende
help-done = Begrepen
help-manual = Handleiding
tictactoe-help-turns = Om de beurt
tictactoe-help-turns-about = De een is X, de ander is O. X begint. Ben je aan de beurt, klik dan op een leeg vakje.
tictactoe-help-line = { $line } op een rij
tictactoe-help-line-about =
    { $mode ->
        [misere] Een lijn bestaat uit { $line } van je tekens naast elkaar: liggend, staand of schuin. In dit spel wil je die juist niet!
       *[classic] Zet { $line } van je tekens naast elkaar en je wint. De lijn mag liggen, staan of schuin lopen.
    }
tictactoe-help-mode =
    { $mode ->
       *[classic] Niets bijzonders: de eerste lijn van { $line } wint. Past er een langere lijn op het bord, dan telt die ook.
        [exact] Alleen een lijn van precies { $line } wint. Een langere, zoals deze, telt niet.
        [misere] Wie { $line } op een rij maakt, verliest, zoals O hier. Spreid je tekens en laat de ander geen veilig vakje over.
        [gravity] Tekens vallen. Klik op een leeg vakje in een kolom en je teken zakt zo ver het kan.
        [vanishing] Alleen je laatste { $line } tekens blijven staan. Het bleke verdwijnt bij de volgende zet. Drie keer dezelfde stelling is gelijkspel.
        [rocks] Op sommige vakjes ligt een rots. Daar kan niemand spelen en er kan geen lijn doorheen.
    }
tictactoe-help-block = Let op de ander
tictactoe-help-block-about = Mist je tegenstander nog één teken voor een lijn? Neem dat vakje dan eerst. Nog beter: maak zelf twee dreigingen tegelijk.
tictactoe-help-draw = Gelijkspel
tictactoe-help-draw-about = Is het bord vol en heeft niemand een lijn, dan is het gelijkspel. Speel je nog een keer, dan begint de ander.
qwixx-help-sheet = Je blad: { $name }
qwixx-help-sheet-about =
    { $sheet ->
       *[classic] Kruis zoveel mogelijk getallen aan, altijd van links naar rechts. Je mag vakjes overslaan, maar die ben je voorgoed kwijt.
        [mixedcolours] Kruis aan van links naar rechts: wat je overslaat, ben je kwijt. Elke rij heeft alle vier de kleuren, en een gekleurde steen moet de kleur van het vakje hebben.
        [mixednumbers] Kruis aan van links naar rechts: wat je overslaat, ben je kwijt. De getallen staan door elkaar, dus kijk eerst goed.
        [bonus] Kruis aan van links naar rechts: wat je overslaat, ben je kwijt. Gooi je een vakje dat je al hebt, dan mag je het rondje ernaast aankruisen. Dat telt in beide rijen.
    }
qwixx-help-white = Iedereen doet elke worp mee
qwixx-help-white-about = Tel de twee witte dobbelstenen op. Iedereen mag dat getal in één rij aankruisen, of passen.
qwixx-help-roller = Als jij gooit
qwixx-help-roller-about = Na de witte som mag je ook één witte en één gekleurde steen optellen, en dat getal in die kleur aankruisen. Kruis je helemaal niets aan, dan is het een mislukte worp. Die kost 5 punten.
qwixx-help-lock = Slotjes en het einde
qwixx-help-lock-about = Heb je vijf kruisjes in een rij, dan mag je het laatste vakje aankruisen. Dat sluit de rij voor iedereen. Het spel is uit bij de tweede gesloten rij of iemands vierde mislukte worp. De hoogste score wint.
qwixx-help-score = Meer kruisjes, meer punten
qwixx-help-score-about = Per rij geeft één kruisje 1 punt, twee geven er 3, drie 6, enzovoort. Een slotje telt als kruisje en elke mislukte worp kost 5 punten.
qwixx-help-open = Samen aan tafel
qwixx-help-open-about =
    Klik op een vakje van je kaart voor een potloodkruisje, en nog eens om het uit te gummen. Niets aankruisen is passen. ‘Nieuwe worp’ legt alles vast.
    Toetsen: 1–5 kiest een kaart, { key-red }, { key-yellow }, { key-green } en { key-blue } kruisen aan, { key-next-roll } is ‘Nieuwe worp’.
qwixx-help-next-roll = Nieuwe worp
qwixx-help-real = Echte stenen
qwixx-help-real-about = Gooi je eigen dobbelstenen, klik of typ de ogen in deze volgorde en druk op Enter. Foutje gemaakt? Met Herstel verbeter je het.

## Seats

seat-default-name = Speler { $seat }
seat-name-field = Naam speler { $seat }
seat-kind = Speler { $seat }
seat-human = Mens
seat-computer = Computer
seat-names = Namen speler { $seat }
seat-pictures = Plaatje speler { $seat }
seat-levels = Niveau speler { $seat }
seat-level-option = Speler { $seat } { $level }
seat-level = Niveau
seat-picture = Plaatje
seat-name = Naam

## Tic Tac Toe: levels and rules

tictactoe-level = { $level } { $percent }%
tictactoe-mode-classic = Klassiek
tictactoe-mode-exact = Exacte lengte
tictactoe-mode-misere = Andersom
tictactoe-mode-gravity = Stapelen
tictactoe-mode-vanishing = Verdwijnen
tictactoe-mode-rocks = Rotsen
tictactoe-rule-about =
    { $mode ->
       *[classic] { $line } op een rij wint.
        [exact] Precies { $line } op een rij wint. Meer telt niet.
        [misere] Wie { $line } op een rij maakt, verliest.
        [gravity] Tekens vallen. { $line } op een rij wint.
        [vanishing] { $line } op een rij wint, maar alleen je laatste { $line } blijven.
        [rocks] { $line } op een rij wint. Rotsen liggen in de weg.
        [ultimate] Win drie kleine borden op een rij.
    }

## Tic Tac Toe: the menu

tictactoe-solo = Solo
tictactoe-two = Twee spelers
tictactoe-custom = Op maat
tictactoe-solo-about =
    Jij tegen de computer.
    Kies uit zes rivalen.
tictactoe-two-about =
    Met z’n tweeën,
    op deze computer.
tictactoe-custom-about =
    Kies je bord, regels,
    rondes en spelers.
puzzles-about =
    Leer de trucs van Fien
    en vind de winnende zet.
tictactoe-preset-about =
    { $preset ->
       *[classic] Zoals iedereen het kent.
        [four] Stapelen in 7 kolommen.
        [five] Overal op een groot bord.
        [ultimate] Negen borden in één.
    }
tictactoe-menu-subtitle = Kies een bord en hoe je wilt spelen.
tictactoe-solo-title = Kies je tegenstander
tictactoe-solo-subtitle = { $game }. Het percentage zegt hoe vaak ze goed opletten.
tictactoe-solo-record = Winst { $wins }, gelijk { $draws }, verlies { $losses }
tictactoe-solo-next = Nu deze!
tictactoe-two-subtitle = { $game }. Hoe heten jullie?

## Tic Tac Toe: Custom

tictactoe-preset-classic = Klassiek 3 × 3
tictactoe-preset-four = Vier op een rij
tictactoe-preset-five = Vijf op een rij
tictactoe-preset-ultimate = Ultimate
tictactoe-preset-own = Eigen bord
tictactoe-preset = Bord
tictactoe-rule = Regel
tictactoe-line-too-long = Een lijn van { $line } past niet op dit bord.
tictactoe-width = Breedte
tictactoe-height = Hoogte
tictactoe-line = Lijnlengte
tictactoe-rule-locked = De regel van dit bord staat aan bij Opties.
tictactoe-custom-subtitle = Kies de spelers en het bord
tictactoe-moves-first = Begint
tictactoe-moves-second = Als tweede

## Tic Tac Toe: the table

tictactoe-moves-empty = Hier komt elke zet, met de letter van de kolom en het nummer van de rij.
tictactoe-moves = Zetten
tictactoe-your-turn = Jouw beurt
tictactoe-thinking = Denkt na
tictactoe-swap = Wissel speler { $seat }
tictactoe-plays = Speelt { $mark }
tictactoe-won = { $count } winst
tictactoe-drawn = { $count } gelijk
tictactoe-lost = { $count } verlies
tictactoe-is-thinking = { $name } denkt na…
tictactoe-turn = { $name } is aan zet
tictactoe-looking-back = Klik op het bord om verder te spelen.

## The clock and the tip

clock-left = over
timed-out = De tijd van { $name } is om.
tip-card-stop = Geen tips meer
tip-card-close = Sluit de tip

## Tic Tac Toe: moves and hints

tictactoe-does-win = Maakt { $line } op een rij
tictactoe-does-lose = Maakt { $line } op een rij en verliest
tictactoe-does-draw = Eindigt gelijk
tictactoe-does-allow = Laat de ander winnen ({ $square })
tictactoe-does-block-one = Blokkeert, maar { $square } is open
tictactoe-does-block =
    { $line ->
        [5] Blokkeert een vier
       *[other] Stopt een winnende lijn
    }
tictactoe-does-block-open-three =
    { $line ->
        [4] Blokkeert een open twee
        [5] Blokkeert een open drie
       *[other] Blokkeert een open lijn
    }
tictactoe-does-make = Maakt { $threat }
tictactoe-does-block-and-make = Blokkeert en maakt { $threat }
tictactoe-does-prevent = Voorkomt { $threat }
tictactoe-threat-open-four =
    { $line ->
        [4] een open drie
        [5] een open vier
       *[other] een tweezijdige dreiging
    }
tictactoe-threat-double = een dubbele dreiging
tictactoe-threat-stacked = twee dreigingen boven elkaar
tictactoe-threat-four-three =
    { $line ->
        [4] een dreiging en een open twee
        [5] een vier en een open drie
       *[other] een dreiging en een open lijn
    }
tictactoe-threat-double-three =
    { $line ->
        [4] een dubbele open twee
        [5] een dubbele open drie
       *[other] twee open lijnen
    }
tictactoe-threat-four =
    { $line ->
        [5] een vier
       *[other] een dreiging ({ $square })
    }
tictactoe-threat-open-three =
    { $line ->
        [4] een open twee
        [5] een open drie
       *[other] een open lijn
    }
tictactoe-threat-fork = ruimte voor twee dreigingen ({ $square })
tictactoe-threat-waiting = een val op { $square } (speel er niet onder)
tictactoe-does-take-centre = Neemt het midden
tictactoe-does-take-corner = Neemt een hoek
tictactoe-hint-pending = Ik bedenk een hint…
tictactoe-hint-pending-about = Dat duurt hooguit een tel.
tictactoe-does = { $does }.
tictactoe-hint-wins = { $does }. Zo dwing je winst af.
tictactoe-hint-draws = { $does }. Zo blijft het gelijk.
tictactoe-hint-loses = { $does }. Alleen een fout van de ander redt je.
tictactoe-hint-unproven = { $does }. Dat lijkt het best.
tictactoe-hint = Hint: { $square }
tictactoe-does-cut =
    { $count ->
        [1] Blokkeert een lijn
       *[other] Blokkeert { $spelt } lijnen
    }
tictactoe-does-build =
    { $count ->
        [1] Bouwt aan een lijn
       *[other] Bouwt aan { $spelt } lijnen
    }
tictactoe-does-open =
    { $count ->
        [0] Wacht af
        [1] Kan één lijn beginnen
       *[other] Kan { $spelt } lijnen beginnen
    }
tictactoe-does-stay-safe =
    { $count ->
        [0] Laat geen uitweg over
        [1] Laat één uitweg over
        [2] Laat twee uitwegen over
        [3] Laat drie uitwegen over
       *[other] Maakt geen lijn
    }
tictactoe-number =
    { $count ->
        [0] geen
        [1] één
        [2] twee
        [3] drie
        [4] vier
        [5] vijf
        [6] zes
        [7] zeven
        [8] acht
        [9] negen
       *[other] { $count }
    }
tictactoe-place =
    { $number ->
        [1] linksboven
        [2] middenboven
        [3] rechtsboven
        [4] linksmidden
        [5] middenin
        [6] rechtsmidden
        [7] linksonder
        [8] middenonder
       *[9] rechtsonder
    }

## Ultimate

ultimate-about = Negen kleine borden vormen één groot bord. Jouw vakje stuurt de ander naar het bord op diezelfde plek.
ultimate-play-in = De volgende zet is in het bord { $place }.
ultimate-play-first = Begin waar je wilt. Drie borden op een rij wint.
ultimate-play-anywhere = Een vrije zet: elk open bord mag.
ultimate-end-line = Drie borden op een rij. Nog een potje?
ultimate-end-closed = Er is geen bord meer over. Nog een potje?
ultimate-set-up-help = Klik de zetten op volgorde. Klik op een teken om terug te gaan tot ervoor.
ultimate-tip-rule = Kies je een vakje linksboven, dan moet de ander in het bord linksboven.
ultimate-tip-sending = Let voor je klikt op de stippelrand: daar speelt de ander straks.
ultimate-refusal-other-board = De laatste zet stuurt je naar een ander bord.
ultimate-refusal-board-closed = Dat kleine bord is al klaar.
ultimate-rules-fixed = Ultimate speel je altijd op 9x9x3, zonder andere regel.
ultimate-help-nine = Negen borden in één
ultimate-help-nine-about = Negen kleine borden vormen één groot bord. X mag op elk vakje beginnen. Daarna speel je in het kleine bord dat oplicht.
ultimate-help-send = Jouw vakje stuurt de ander
ultimate-help-send-about = Kies je in een klein bord het vakje linksonder, dan moet je tegenstander in het bord linksonder spelen. Wijs een vakje aan en een stippelrand toont waar je de ander heen stuurt.
ultimate-help-take = Win kleine borden
ultimate-help-take-about = Met drie op een rij win je een klein bord, en komt je teken er groot op. Een vol bord zonder lijn is van niemand. In beide gevallen is het klaar.
ultimate-help-free = Een vrije zet
ultimate-help-free-about = Moet je naar een bord dat al klaar is, dan mag je in elk open bord spelen. Dat helpt enorm, dus denk goed na voor je de ander een vrije zet geeft.
ultimate-help-win = Drie borden op een rij
ultimate-help-win-about = Win drie kleine borden op een rij, liggend, staand of schuin, en je wint het spel. Is er geen bord meer over en heeft niemand een lijn, dan is het gelijkspel.
ultimate-does-win = Maakt drie borden op een rij
ultimate-does-send =
    { $gain ->
        [board] Wint een bord en stuurt de ander naar { $place }
        [block] Blokkeert een lijn en stuurt de ander naar { $place }
        [pair] Maakt twee op een rij en stuurt de ander naar { $place }
       *[nothing] Stuurt de ander naar het bord { $place }
    }
ultimate-does-offer =
    { $gain ->
        [board] Wint een bord, maar geeft het bord { $place } weg
        [block] Blokkeert een lijn, maar geeft het bord { $place } weg
        [pair] Maakt twee op een rij, maar geeft het bord { $place } weg
       *[nothing] Geeft het bord { $place } weg
    }
ultimate-does-free =
    { $gain ->
        [board] Wint een bord, maar geeft een vrije zet weg
        [block] Blokkeert een lijn, maar geeft een vrije zet weg
        [pair] Maakt twee op een rij, maar geeft een vrije zet weg
       *[nothing] Geeft de ander een vrije zet
    }
ultimate-brief-board = Wint een klein bord
ultimate-brief-free = Geeft een vrije zet
ultimate-brief-offer = Geeft bord { $place } weg
ultimate-brief-send = Stuurt naar { $place }
ultimate-fault-sends =
    { $prize ->
        [game] Dit stuurt { $other } naar { $place }, waar { $reply } het spel wint.
        [board] Dit stuurt { $other } naar { $place }, waar { $reply } dat bord wint.
       *[move] Dit stuurt { $other } naar { $place }, waar { $reply } een sterke zet is.
    }
ultimate-fault-frees =
    { $prize ->
        [game] Dit geeft { $other } een vrije zet, en { $reply } wint het spel.
        [board] Dit geeft { $other } een vrije zet, en { $reply } wint een bord.
       *[move] Dit geeft { $other } een vrije zet, en { $reply } is dan sterk.
    }

## The review

review-grade-best = Goed
review-grade-fine = Kan beter
review-grade-mistake = Fout
review-grade-blunder = Blunder
review-timed-out = Tijd om
review-pending = Hier denk ik nog over na…
review-estimate = Schatting
review-retry = Nog eens
review-unfinished = Het spel tot nu toe
review-solo = Het hele spel
review-draw = Gelijkspel
review-won = { $name } won
review-shared-win = Gedeelde winst
review-start = Begin
review-overview = Overzicht
review-highlights = Sleutelmomenten
review-no-highlights = Er valt nog niets op.
review-highlight = Moment { $number }
review-progress = Nadenken… { $percent }%
review-play-on = Speel hier verder
review-next-mistake = Volgende fout
review-to-start = Naar het begin
review-step-back = Stap terug
review-step-forward = Stap vooruit
review-to-end = Naar het eind
review-turn = Beurt { $number } van { $last }
review-to-game = Naar het spel
review-practice = Dit is om te oefenen, dus het telt niet mee.
review-rounds = Rondes
review-round = Ronde { $number }

## Tic Tac Toe: the review

tictactoe-review-place = Zet { $number } van { $last }
tictactoe-review-variation-place = Zet { $number }, poging
tictactoe-review-variation = Of:
tictactoe-review-variation-move = Zet { $moment } van variant { $line }
tictactoe-wins-in = { $name } wint in { $marks }
tictactoe-fault-open = Dit laat { $square } open, en daar wint { $other }.
tictactoe-fault-under = Dit is een opstapje: { $other } wint op { $square }.
tictactoe-fault-missed = Dit laat de winst liggen.
tictactoe-fault-put-off = Dit laat snelle winst liggen.
tictactoe-fault-blocked = De dreiging levert niets op: { $other } blokkeert op { $square }.
tictactoe-fault-reply = Dit geeft { $other } een sterke zet op { $reply }.
tictactoe-fault-threat = Nu kan { $other } op { $reply } spelen. Dat geeft { $threat }.
tictactoe-fault-plan = Nu kan { $other } op { $reply } spelen en later op { $key }. Dat geeft { $threat }.
tictactoe-remedy-wins-in = { $does }. Dat wint in { $marks }.
tictactoe-remedy-wins = { $does }. Dat wint zeker.
tictactoe-remedy-takes = Die zet neemt dat vakje eerst.
tictactoe-remedy-takes-and = { $does } en is de ander voor.
tictactoe-remedy-other-end = Daar kun je beter blokkeren.
tictactoe-remedy-column = Zo blijf je uit die kolom.
tictactoe-remedy-time = Dat geeft { $threat }, en daar moet { $other } eerst op reageren.
tictactoe-remedy-defuses = { $does } en maakt { $square } ongevaarlijk.
tictactoe-review-needed = De enige zet was { $square }. { $does }.
tictactoe-review-better = Beter: { $square }. { $why }
tictactoe-review-probably-better = Vermoedelijk beter: { $square }. { $why }
tictactoe-review-show = Laat zien
tictactoe-retry-asked = Zoek voor { $name } een betere zet dan { $square } en klik op dat vakje.
tictactoe-retry-right = Precies!
tictactoe-retry-wrong = Nog niet
tictactoe-review-clock = De klok: { $square }
tictactoe-review-timed-out = De tijd van { $mover } was om, dus de klok koos zomaar iets.
tictactoe-review-title = { $mover }: { $square }
tictactoe-verdict-winning = { $mover } kan winst afdwingen.
tictactoe-verdict-win-to-draw = Zonder fouten rest nu alleen gelijkspel.
tictactoe-verdict-win-to-loss = De zekere winst gaat van { $mover } naar { $other }.
tictactoe-verdict-draw-to-loss = Weg gelijkspel: { $other } kan winst afdwingen.
tictactoe-verdict-already-lost = { $other } kon al winst afdwingen.
tictactoe-verdict-losing-move = Dit lijkt de fatale zet: nu kan { $other } winst afdwingen.
tictactoe-verdict-little-hope = { $other } kan winst afdwingen, maar { $mover } leek al kansloos.
tictactoe-verdict-drawn = Zonder fouten wordt het gelijkspel.
tictactoe-verdict-win-slips = Hierna vind ik geen zekere winst.
tictactoe-verdict-best = Ik zie niets beters.
tictactoe-verdict-fine = Dit lijkt iets zwakker dan de beste zet.
tictactoe-verdict-mistake = Dit lijkt een fout.
tictactoe-verdict-blunder = Dit lijkt een grote fout.
tictactoe-review-found = Ik vond { $first } en { $second }.
tictactoe-review-found-so-far = Tot nu toe vond ik { $first } en { $second }.
tictactoe-review-help = Ga met de pijltjes door het spel, of klik op een vakje om een zet te proberen.
tictactoe-review-move = Zet { $moment }
tictactoe-review-mistakes =
    { $count ->
        [one] { $spelt } fout van { $name }
       *[other] { $spelt } fouten van { $name }
    }

## Tic Tac Toe: the analysis board

tictactoe-analysis = Analysebord
tictactoe-analysis-help = Klik op een vakje om een zet te proberen, voor X of O. Met Opzetten plaats je zelf tekens of plak je zetten.
tictactoe-best = Beste zetten: { $name }
tictactoe-best-none = Beste zetten
tictactoe-best-thinking = Nadenken…
tictactoe-best-shown = Op het bord
tictactoe-best-hidden = Niet spieken! Ze zijn verborgen terwijl je zoekt.
tictactoe-best-over = Hier is het spel uit. Ga terug voor een andere zet.
tictactoe-best-played = Gespeeld
tictactoe-best-move = Beste zet { $letter }
tictactoe-best-leads-to = Leidt tot { $threat }
tictactoe-best-allows = Laat { $threat } toe
tictactoe-value-win =
    { $room ->
        [tiny]
            { $marks ->
                [0] +
               *[other] +{ $marks }
            }
        [short]
            { $marks ->
                [0] Winst
               *[other] Wint { $marks }
            }
       *[long]
            { $marks ->
                [0] Wint
               *[other] Wint in { $marks }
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
                [0] Verlies
               *[other] Verl. { $marks }
            }
       *[long]
            { $marks ->
                [0] Verliest
               *[other] Verlies in { $marks }
            }
    }
tictactoe-value-draw =
    { $room ->
        [tiny] =
       *[long] Gelijk
    }
tictactoe-value-estimate =
    { $room ->
        [tiny] { $percent }
        [short] { $percent }%
       *[long] { $percent }% kans
    }
tictactoe-set-up = Opzetten
tictactoe-set-up-help = Klik op een vakje voor een teken, en nog eens om het weg te halen.
tictactoe-set-up-brush = Plaats
tictactoe-set-up-in-turn = Om en om
tictactoe-set-up-paste = Typ of plak, zoals { $example }
tictactoe-set-up-clear = Wis
tictactoe-set-up-done = Analyseer
tictactoe-set-up-to-move = { $mark } is aan zet.
tictactoe-set-up-too-few =
    { $count ->
        [one] Je speelt om de beurt, dus { $mark } mist nog één teken.
       *[other] Je speelt om de beurt, dus { $mark } mist nog { $count } tekens.
    }
tictactoe-set-up-too-many = Op dit bord blijven maar { $line } tekens per speler staan.
tictactoe-set-up-finished = Dit spel is uit. Haal een teken weg.
tictactoe-set-up-no-order = Dit kan niet om de beurt zijn gespeeld, met X als eerste.

## Tic Tac Toe: puzzles

puzzles = Puzzels
puzzles-subtitle = Elk bord begint met een korte cursus en wordt dan steeds moeilijker.
puzzle-course = Fiens cursus: les { $number } van { $count }
puzzle-course-again = Fiens cursus
puzzle-level = Niveau { $level } · { $count } opgelost
puzzle-daily = Puzzel van de dag
puzzle-daily-about = Vandaag: { $game }, voor iedereen dezelfde.
puzzle-daily-solved = Opgelost! Morgen is er een nieuwe.
puzzle-mistakes = Je eigen fouten
puzzle-mistakes-searching = Ik kijk je potjes na…
puzzle-mistakes-about =
    { $count ->
        [0] Nu zijn er geen. Ik zoek een gemiste winst of redding.
        [one] Er wacht er één uit je laatste potjes.
       *[other] Er wachten er { $count } uit je laatste potjes.
    }
puzzle-side = Jij bent { $mark }
puzzle-win = Win in { $marks }
puzzle-defend = Vind de enige redding
puzzle-solved = Opgelost!
puzzle-win-about =
    { $marks ->
        [one] Eén zet wint. Welke?
       *[other] Je kunt in { $marks } zetten winnen, wat { $other } ook doet.
    }
puzzle-defend-about =
    { $marks ->
        [one] Na elke zet, op één na, wint { $other } meteen.
       *[other] { $other } krijgt zo een winnende aanval. Slechts één zet houdt die tegen.
    }
puzzle-right = Goed zo! Ga door.
puzzle-slower = Dat wint ook, al kon het sneller. Ga door.
puzzle-won = Je was niet te stoppen.
puzzle-defended = Met elke andere zet had je verloren.
puzzle-wrong-over = Zo is het spel uit, maar je wint niet.
puzzle-wrong-lost = Die niet: { $other } antwoordt met { $square } en wint.
puzzle-wrong-loses = Die niet: { $other } antwoordt met { $square } en kan winst afdwingen.
puzzle-wrong-draws = Die niet: { $other } antwoordt met { $square } en houdt het gelijk.
puzzle-wrong-unclear = Die niet: { $other } antwoordt met { $square }, en dan vind ik geen zekere winst.
puzzle-skip = Sla over
puzzle-next = Nieuwe puzzel
puzzle-more = Meer puzzels
puzzle-lesson-line = Twee op een rij met het derde vakje vrij is een dreiging. Jullie hebben er allebei een, maar jij bent aan zet: winnen gaat voor blokkeren.
puzzle-lesson-block = X dreigt drie op een rij te maken. Zelf kun je niet winnen, dus blokkeer.
puzzle-lesson-fork = Eén dreiging is te blokkeren. Zoek een vakje dat twee dreigingen tegelijk maakt: dat heet een vork.
puzzle-lesson-floor = Drie op een rij met twee open kanten is niet te stoppen. Kijk eens langs de bodem.
puzzle-lesson-two-threats = Eén teken kan bij twee lijnen horen, en een schuine zie je snel over het hoofd. Maak twee dreigingen tegelijk.
puzzle-lesson-stacked = Elk teken is een opstapje voor het volgende. Maak een dreiging met vlak erboven nog een: als O blokkeert, land jij erbovenop.
puzzle-lesson-foresee = Nu is O die truc van plan: twee dreigingen boven elkaar. Zie het aankomen en wees er eerder bij.
puzzle-lesson-open-four = Drie op een rij met ruimte aan beide kanten is een open drie. Maak er een open vier van: X kan maar één kant blokkeren.
puzzle-lesson-four-three = Een vier moet je meteen blokkeren. Maak met één teken een vier en een open drie, dan heeft O geen tijd voor de drie.
puzzle-lesson-double-three = Ook een open drie moet je blokkeren. Maak er twee met één teken.
puzzle-lesson-right-end = Een open drie kun je op meer plekken blokkeren. Hier stopt maar één daarvan ook het volgende plan van O.

## Options: skins

options-skins = Uiterlijk
options-settings = Instellingen
options-online = Online
options-subtitle = Wijzigingen werken meteen en blijven bewaard.
options-sample = Voorbeeld
options-marks = Tekens
options-win = Winsteffect
options-board = Bord
options-card = Qwixx-kaart
options-crosses = Kruisjes
options-dice = Stenen
options-background = Achtergrond
options-menu = Hoofdmenu
options-chibi = Maatje
options-board-rule = Met de regel van dit bord

## Options: settings

options-sound = Geluid
options-screen = Scherm
options-music = Muziek
options-effects = Effecten
options-mute = Dempen
options-mute-about = Zet al het geluid uit.
options-thinking = Bedenktijd
options-seconds = { $seconds } s
options-glance = Flits
options-zoom = Zoom
options-zoom-about = Maakt tekst en knoppen groter of kleiner.
options-zoom-no-room = Daarvoor is het venster te klein.
options-full-screen = Volledig scherm
options-full-screen-about = Vult het hele scherm.
options-reduced-motion = Minder beweging
options-reduced-motion-about = Niets zweeft, flitst of knippert.
options-intro = Intro
options-intro-about = Een korte show als Crisscross start.
options-tips = Fiens tips
options-tips-about = Af en toe een goede raad.
options-software = Zonder videokaart
options-software-about = Bij beeldfouten. Herstart nodig.

## The skins

skin-theme-casino = Casino
skin-theme-classroom = Klaslokaal
skin-theme-seaside = Aan zee
skin-theme-twilight = Schemer
skin-theme-cabin = Blokhut
skin-theme-contrast = Hoog contrast
skin-marks-bold = Dik
skin-marks-scribbles = Krabbels
skin-marks-seaside = Zeester en boei
skin-marks-garden = Vlinder en bloem
skin-marks-counters = Fiches
skin-win-confetti = Confetti
skin-win-stars = Sterren
skin-win-balloons = Ballonnen
skin-win-fireworks = Vuurwerk
skin-win-bunting = Slingers
skin-board-paper = Papier
skin-board-paper-rule = Papier is precies: een te lange lijn telt niet.
skin-board-chalkboard = Schoolbord
skin-board-chalkboard-rule = Strafregels! Wie een lijn maakt, verliest.
skin-board-beach = Strand
skin-board-beach-rule = Verdwijnen: de zee neemt je oudste teken mee.
skin-board-pond = Vijver
skin-board-pond-rule = In het water liggen rotsen in de weg.
skin-board-rack = Houten rek
skin-board-rack-rule = Stapelen: tekens zakken tot onder in het rek.
skin-board-ink = Inkt
skin-board-ink-rule = Het staat er zwart op wit: niets bijzonders.
skin-background-dice = Dobbelregen
skin-background-doodles = Droedels
skin-background-waves = Golven
skin-background-fireflies = Vuurvliegjes
skin-background-leaves = Herfstblaadjes
skin-background-plain = Effen
skin-menu-cards = Kaarten
skin-menu-slates = Leitjes
skin-menu-tickets = Tickets
skin-menu-pebbles = Kiezels
skin-menu-signposts = Wegwijzers
skin-card-printed = Gedrukt
skin-card-blackboard = Krijtbord
skin-card-deckchair = Strandstoel
skin-card-lanterns = Lampions
skin-card-planks = Planken
skin-card-poster = Poster
skin-crosses-marker = Stift
skin-crosses-chalk = Krijt
skin-crosses-rope = Touw
skin-crosses-starlight = Sterrenlicht
skin-crosses-carved = Gekerfd
skin-dice-classic = Klassiek
skin-dice-blocks = Blokken
skin-dice-sea-glass = Zeeglas
skin-dice-jewels = Juwelen
skin-dice-wooden = Hout

## Qwixx: a box within a sentence

qwixx-box =
    { $colour ->
        [red] rood { $number }
        [yellow] geel { $number }
        [green] groen { $number }
        [blue] blauw { $number }
       *[bonus] bonus { $number }
    }

## Qwixx: boxes and counts

qwixx-box-name =
    { $colour ->
        [red] Rood { $number }
        [yellow] Geel { $number }
        [green] Groen { $number }
        [blue] Blauw { $number }
       *[bonus] Bonus { $number }
    }
qwixx-box-upper-bonus = Bonus { $number } boven
qwixx-box-lower-bonus = Bonus { $number } onder
qwixx-number =
    { $count ->
        [2] twee
        [3] drie
        [4] vier
        [5] vijf
        [6] zes
        [7] zeven
        [8] acht
        [9] negen
       *[other] { $count }
    }
qwixx-box-count =
    { $count ->
        [one] één vakje
       *[other] { qwixx-number } vakjes
    }
qwixx-mistake-count =
    { $count ->
        [0] geen fouten
        [one] één fout
       *[other] { qwixx-number } fouten
    }

## Qwixx: setting up

qwixx-setup-subtitle = Kies de spelers
qwixx-setup-learn = Leer met Fien
qwixx-setup-change = Wijzig
qwixx-setup-starter = Het lot bepaalt wie begint.
qwixx-setup-add = Speler erbij
qwixx-sheet = Blad
qwixx-sheet-about =
    { $sheet ->
       *[classic] Twee rijen lopen op en twee lopen af. Ideaal om het te leren.
        [mixedcolours] Elke rij heeft alle vier de kleuren, dus elke steen helpt overal.
        [mixednumbers] De getallen staan door elkaar, dus kijk eerst goed.
        [bonus] Gooi een vakje dat je al hebt en win het bonusvakje ernaast.
    }
qwixx-setup-game = Spel
qwixx-setup-normal = Gewoon
qwixx-setup-per-choice = Per keuze
qwixx-setup-time = Tijd
qwixx-setup-credit = Qwixx is van Steffen Benndorf. Deze versie is onofficieel.
qwixx-setup-figure = Figuur speler { $seat }
qwixx-setup-table = Tafel
qwixx-setup-open = Open tafel
qwixx-setup-open-about = Alle kaarten liggen open en iedereen kiest tegelijk.
qwixx-setup-secret = Geheime keuze
qwixx-setup-secret-about = Om de beurt kies je op de grote kaart, terwijl de rest wegkijkt.
qwixx-setup-dice = Stenen
qwixx-dice-on-screen = Op scherm
qwixx-dice-real = Echte stenen
qwixx-rivals-title = Kies je tegenstander
qwixx-rivals-subtitle = Geen van hen ziet jouw keuze of de volgende worp.
qwixx-level-about =
    { $level ->
        [idiot] Zet een kruisje als hij niest.
        [easy] IJverig, maar springt vaak te ver.
        [medium] Een bakker die op het oog weegt.
        [hard] Zet koers en wijkt zelden af.
        [impossible] Berekent elke rij. Of toch bijna.
       *[mastermind] Maakt het snel af als ze voorstaat.
    }
qwixx-pictures-title = Kies een plaatje
qwixx-pictures-subtitle = Wie is { $name }?
qwixx-house-rules = Huisregels
qwixx-house-rules-on =
    { $count ->
        [0] Geen
       *[other] { $count } aan
    }
qwixx-house-subtitle = Speel zoals bij jullie thuis. De regels blijven bewaard.
qwixx-house-wait = De stenen wachten
qwixx-house-wait-about = Ze rollen pas als je op ‘Gooi’ klikt.
qwixx-house-wait-real = Dit doet nu niets, want echte stenen wachten altijd op je.
qwixx-house-skip = Zonder bevestigen
qwixx-house-skip-about = Een klik telt meteen, tenzij er nog een tweede kruisje kan. Aan de open tafel bevestig je nooit.
qwixx-house-moves = Zelf rekenen
qwixx-house-moves-about = Er licht niets op, dus kinderen tellen zelf op en zoeken zelf het vakje.
qwixx-house-scores = Verberg de scores
qwixx-house-scores-about = Niemand ziet wie er wint tot het spel uit is.
qwixx-house-starter = Wie begint?
qwixx-house-done = Klaar
qwixx-starter-lot = Loten
qwixx-starter = { $name } begint
qwixx-starter-is = { $name } begint.

## Qwixx: the dice and the large card

qwixx-turn-yours = Beurt { $turn } · Jij gooit
qwixx-turn = Beurt { $turn } · { $name } gooit
qwixx-white-sum =
    Witte
    som
qwixx-cell =
    { $state ->
        [open] Open
        [litwhite] Aan te kruisen met de witte som
        [litcolour] Aan te kruisen met een gekleurde steen
        [picked] Met potlood aangekruist
        [alternative] Het potloodkruisje kan hierheen
        [atrisk] Zou je overslaan
        [skipped] Overgeslagen
        [fresh] Aangekruist
       *[crossed] Aangekruist
    }
qwixx-row-shut = dicht
qwixx-card-of = Kaart van
qwixx-penalties-cost = Mislukte worp: −{ $cost }
qwixx-score = Score
qwixx-score-gain = +{ $gain } hiermee
qwixx-worth-crosses = Kruisjes
qwixx-worth-points = Punten

## Qwixx: announcements

qwixx-you-roll-first = Jij begint
qwixx-rolls-first = { $name } begint
qwixx-hand-over = Nu mag { $name }
qwixx-no-peeking = De rest: niet spieken!
qwixx-take-card = Neem de kaart
qwixx-row-locked =
    { $count ->
        [one] { $names } sluit een rij!
       *[other] { $names } sluiten een rij!
    }
qwixx-die-leaves =
    { $colour ->
        [red] De rode steen gaat weg.
        [yellow] De gele steen gaat weg.
        [green] De groene steen gaat weg.
       *[blue] De blauwe steen gaat weg.
    }
qwixx-penalty-taken = Mislukte worp voor { $name }

## Qwixx: buttons

qwixx-start-now = Begin nu
qwixx-roll = Gooi
qwixx-pass = Pas
qwixx-pass-cost = Kost { $cost } punten
qwixx-take-back = Neem terug
qwixx-confirm = Bevestig
qwixx-confirm-both = Bevestig beide
qwixx-please-wait = Even geduld
qwixx-results = Uitslag

## Qwixx: prompts

qwixx-prompt-ready = Maak je klaar!
qwixx-prompt-any-key = Druk op een toets om te beginnen.
qwixx-prompt-starts-together = Het spel begint voor iedereen tegelijk.
qwixx-prompt-your-roll = Jij gooit!
qwixx-prompt-roll = { $name } gooit!
qwixx-prompt-no-hurry = Neem de tijd.
qwixx-prompt-roll-in =
    { $seconds ->
        [one] De stenen rollen vanzelf over { $seconds } seconde.
       *[other] De stenen rollen vanzelf over { $seconds } seconden.
    }
qwixx-prompt-about-to-roll = { $name } gaat zo gooien.
qwixx-prompt-rolling = De stenen rollen…
qwixx-prompt-white-for-all = De witte stenen zijn voor iedereen.
qwixx-prompt-next = { $name } mag nu kiezen.
qwixx-prompt-hidden = Keuzes blijven geheim tot iedereen klaar is.
qwixx-prompt-cross-two = Zet één of twee kruisjes.
qwixx-prompt-white-then-colour = Eerst de witte { $sum }, dan één witte + één gekleurde steen.
qwixx-prompt-cross = Kies een verlicht vakje.
qwixx-prompt-colour-only = Je hebt geen { $sum } vrij, dus neem één witte + één gekleurde steen.
qwixx-prompt-cross-white = Kruis een { $sum } aan, of pas.
qwixx-prompt-free-pass = { $name } gooide, dus passen kost je niets.
qwixx-add-up-again = Net niet. Tel de ogen nog eens op.
qwixx-white-first = De witte som gaat voor, dus { $colour } kan niet samen met { $white }.
qwixx-prompt-add-up = Tel de ogen op en kruis aan.
qwixx-prompt-add-up-roller = Eerst beide witte stenen, dan één witte + één gekleurde.
qwixx-prompt-add-up-white = Kruis de witte som aan, of pas gratis.
qwixx-prompt-add-up-more = Kies nog een vakje, of bevestig.
qwixx-prompt-enter = Gooi de echte stenen.
qwixx-prompt-tap-or-type = Klik de ogen van elke steen aan, of typ ze van boven af.
qwixx-prompt-choose-again = Rij gesloten: kies opnieuw.
qwixx-prompt-colour-or-pass = Neem één witte + één gekleurde steen, of pas.
qwixx-prompt-add-colour = Zet nog een kruisje, of bevestig.
qwixx-prompt-colour-next = Je koos { $boxes }. Nu: één witte + één gekleurde steen.
qwixx-prompt-add-white = Kies ook de witte { $sum }, of bevestig.
qwixx-prompt-confirm-or-take-back = Bevestig, of neem terug.
qwixx-prompt-picked = Je koos { $boxes }.
qwixx-prompt-hint =
    { $kind ->
        [pass] Hint: passen
        [penalty] Hint: mislukte worp
       *[cross] Hint: { $boxes }
    }
qwixx-prompt-confirm = Bevestig nu.
qwixx-prompt-nothing-fits = Niets past: dat kost { $cost } punten.
qwixx-prompt-penalty = Jij gooide en geen som past in een vrij vakje: een mislukte worp.
qwixx-prompt-no-colour = Geen kleursom past.
qwixx-prompt-white-stands = Je witte kruisje telt, dus de worp is niet mislukt.
qwixx-prompt-no-white = Je hebt geen { $sum } vrij.
qwixx-prompt-pass-is-free = Passen kost niets.
qwixx-prompt-pass-soon = Je past zo vanzelf. Dat kost niets.
qwixx-prompt-waiting =
    { $count ->
        [0] Klaar.
        [1] Wachten op { $names }…
       *[other] Wachten op { $count } spelers…
    }
qwixx-prompt-roller-choosing = Wie gooit, kiest een kleurkruisje.
qwixx-prompt-stuck =
    { $count ->
        [one] { $names } kan nu niets aankruisen.
       *[other] { $names } kunnen nu niets aankruisen.
    }
qwixx-prompt-stuck-penalty = { $name } kan niets aankruisen en verliest { $cost } punten.
qwixx-prompt-paused = Er gebeurt niets tot je doorgaat.
qwixx-prompt-over = Het spel is uit.

## Qwixx: skips

qwixx-skips =
    { $count ->
        [0] { $subject } slaat niets over.
       *[other] { $subject } slaat de { $numbers } over.
    }
qwixx-skips-many = { $subject } slaat { $count } vakjes over.
qwixx-locks-and-skips =
    { $count ->
        [0] { $subject } sluit de rij en slaat niets over.
       *[other] { $subject } sluit de rij en slaat de { $numbers } over.
    }
qwixx-locks-and-skips-many = { $subject } sluit de rij en slaat { $count } vakjes over.

## Qwixx: the other cards

qwixx-rival-rolling = Gooit
qwixx-rival-choosing = Kiest
qwixx-rival-done = Klaar
qwixx-rival-crossed = Net: { $boxes }
qwixx-rival-penalty = Net: mislukte worp
qwixx-rival-passed = Net: gepast
qwixx-penalties = Mislukt
qwixx-rule-white = Iedereen mag de witte som aankruisen.
qwixx-rule-colour = Wie gooit, mag ook één witte plus één gekleurde steen nemen.
qwixx-rule-order = Van links naar rechts. Wat je overslaat, is weg.
qwixx-rule-penalty = Wie gooit en niets aankruist, verliest { $cost } punten.
qwixx-rule-end = Einde bij twee gesloten rijen of vier mislukte worpen.

## Qwixx: the open table

qwixx-open-round = Ronde { $round }
qwixx-open-turn = Beurt { $turn }
qwixx-open-done = Klaar
qwixx-open-next-roll = Nieuwe worp
qwixx-open-rolls-next = Dan gooit { $name }
qwixx-open-again = { $name } kiest opnieuw
qwixx-open-ends = Einde spel
qwixx-open-loses = −{ $cost } voor { $name }
qwixx-open-cross-or-lose = Kruisje of −{ $cost }
qwixx-open-may-cross-sum = Mag { $sum } aankruisen
qwixx-open-may-cross = Mag kiezen
qwixx-open-stuck = Geen vakje past
qwixx-open-stuck-penalty = Niets past: −{ $cost }
qwixx-open-spoilt = Rij ging op slot
qwixx-open-choose-again = Kies opnieuw
qwixx-open-enlarge = Zoom in
qwixx-open-all-cards = Alle kaarten
qwixx-open-countdown = { $name } gooit eerst. Start over { $seconds }…
qwixx-open-guide = Klik op een vakje voor een kruisje, nog eens om te wissen.
qwixx-open-penalty-taken = { $name } kruiste niets aan: −{ $cost }. Vergissing? Maak het ongedaan.
qwixx-open-guide-again = Er is een rij gesloten, dus { $name } kiest een nieuw kleurkruisje.

## Qwixx: real dice

qwixx-entry-heading = Wat gooide { $name }?
qwixx-entry-for-computer = Gooi voor { $name }
qwixx-entry-white = Witte steen { $number }
qwixx-entry-die =
    { $colour ->
        [red] Rode steen
        [yellow] Gele steen
        [green] Groene steen
       *[blue] Blauwe steen
    }
qwixx-entry-submit = Klopt zo
qwixx-entry-correct = Verbeter de worp
qwixx-entry-no-such-face = Een steen toont 1 t/m 6, geen { $digit }.
qwixx-entry-too-many = Er zijn maar { $count } stenen. Backspace wist er een.
qwixx-entry-missing =
    { $count ->
        [one] Er ontbreekt nog één steen.
       *[other] Er ontbreken nog { $count } stenen.
    }

## Qwixx: the coach

qwixx-advice-lock = { $subject } sluit de rij, en het slotje telt ook als kruisje.
qwixx-advice-free =
    { $crosses ->
        [one] { $subject } slaat niets over.
       *[other] { $subject } slaan niets over.
    }
qwixx-advice-cheap =
    { $crosses ->
        [one] { $subject } kost maar { qwixx-box-count }.
       *[other] { $subject } kosten maar { qwixx-box-count }.
    }
qwixx-advice-beats-penalty =
    { $crosses ->
        [one] { $subject } kost { qwixx-box-count }: beter dan een mislukte worp.
       *[other] { $subject } kosten { qwixx-box-count }: beter dan een mislukte worp.
    }
qwixx-advice-points =
    { $crosses ->
        [one] { $subject } kost { qwixx-box-count }, maar de punten wegen nu zwaarder.
       *[other] { $subject } kosten { qwixx-box-count }, maar de punten wegen nu zwaarder.
    }
qwixx-advice-nothing = Er valt niets aan te kruisen.
qwixx-advice-end-ahead = Een vierde mislukte worp stopt het spel nu deze kaart voorstaat.
qwixx-advice-worse-chances = Zelfs met { $boxes } worden de kansen slechter.
qwixx-advice-worse-than-penalty = Zelfs { $boxes } kost { qwixx-box-count }, en dat is erger.
qwixx-advice-free-pass = Zelfs { $boxes } kost { qwixx-box-count }, en passen is gratis.

## Qwixx: the review

qwixx-review-rolled = { $name } gooide
qwixx-review-penalties = { $count }× mislukt
qwixx-review-score = Score { $score }
qwixx-review-final-card = Eindkaart van { $name }
qwixx-review-card-so-far = Huidige kaart van { $name }
qwixx-review-total-crosses = Kruisjes
qwixx-review-total-skipped = Overgeslagen
qwixx-review-total-locks = Slotjes
qwixx-review-chance = Winstkans van { $name }
qwixx-review-expected = Verwachte score van { $name }
qwixx-review-pending = Ik kijk de beurten na…
qwixx-review-overview =
    { $luck ->
        [good] { $name } had geluk met de stenen en maakte zo te zien { qwixx-mistake-count }.
        [bad] { $name } had pech met de stenen en maakte zo te zien { qwixx-mistake-count }.
       *[fair] { $name } had geluk noch pech en maakte zo te zien { qwixx-mistake-count }.
    }
qwixx-review-how = Klik op een sleutelmoment, of ga met de pijltjes door de beurten.
qwixx-review-title =
    { $kind ->
        [pass] Gepast
        [penalty] Mislukte worp
       *[cross] { $subject }
    }
qwixx-review-timed-out = De tijd was om, dus de klok besliste deze beurt.
qwixx-review-forced = Er viel niets aan te kruisen.
qwixx-review-best = Ik zie geen betere keuze.
qwixx-review-roll =
    { $luck ->
        [good] Dat was een geluksworp.
        [bad] Dat was een pechworp.
       *[fair] Dat was een gewone worp.
    }
qwixx-review-better =
    { $kind ->
        [pass] Vermoedelijk beter: passen.
        [penalty] Vermoedelijk beter: een mislukte worp.
        [alone] Vermoedelijk beter: alleen { $boxes }.
       *[cross] Vermoedelijk beter: { $boxes }.
    }
qwixx-review-card = Kaart { $seat }
qwixx-review-choice =
    { $kind ->
        [pass] gepast
        [penalty] mislukte worp
       *[cross] { $boxes }
    }
qwixx-review-played =
    { $kind ->
        [pass] { $name } paste
        [penalty] { $name }: mislukte worp
       *[cross] { $name } koos { $boxes }
    }
qwixx-review-advised =
    { $kind ->
        [pass] Fien zou passen
        [penalty] Fien kiest een mislukte worp
       *[cross] Fien kiest { $boxes }
    }
qwixx-review-agrees = Fien knikt
qwixx-review-none-better = Niets lijkt beter
qwixx-review-no-choice = Er paste geen vakje
qwixx-review-thinking = Fien denkt na
qwixx-review-one-moment = Een momentje
qwixx-review-costs-penalty = Kost { $cost } punten
qwixx-review-costs-nothing = Kost niets en levert niets op
qwixx-review-skips =
    { $count ->
        [0] Slaat niets over
       *[other] Slaat { qwixx-box-count } over
    }
qwixx-review-locks =
    { $count ->
        [0] Sluit de rij
       *[other] Sluit de rij, slaat { qwixx-box-count } over
    }
qwixx-why-end = Met mijn keuze was het spel uit, en dit was een goed moment om te stoppen.
qwixx-why-play-on = Zo was het spel uit, terwijl doorspelen beter was.
qwixx-why-lock = Een rij sluiten geeft een extra kruisje, en de laatste kruisjes zijn het meest waard.
qwixx-why-no-lock = Een slotje sluit de rij en haalt de steen weg, en daarvoor was het te vroeg.
qwixx-why-no-penalty =
    { $count ->
        [0] Een mislukte worp kost { $cost } punten, en er was een kruisje dat niets overslaat.
       *[other] Een mislukte worp kost { $cost } punten. Dat is hier erger dan { qwixx-box-count } overslaan.
    }
qwixx-why-penalty = Wie { qwixx-box-count } overslaat, verliest hier meer dan de { $cost } punten van een mislukte worp.
qwixx-why-fewer-crosses =
    { $count ->
        [one] Wat je overslaat, ben je kwijt, en hier is zelfs één vakje te duur voor een kruisje.
       *[other] Wat je overslaat, ben je kwijt, en { qwixx-box-count } is te duur voor een kruisje.
    }
qwixx-why-more-crosses =
    { $count ->
        [0] Er lag nog een gratis kruisje, en elk kruisje maakt het volgende in de rij meer waard.
       *[other] Elk volgend kruisje in een rij levert meer op, dus een extra kruisje was { qwixx-box-count } waard.
    }
qwixx-why-fewer-skips = Mijn keuze slaat { qwixx-box-count } minder over, dus je houdt meer voor later.
qwixx-why-long-row =
    { $count ->
        [one] In een lange rij zijn kruisjes meer waard: mijn keuze geeft { $gain } punten in plaats van één.
       *[other] In een lange rij zijn kruisjes meer waard: mijn keuze geeft { $gain } punten in plaats van { $count }.
    }
qwixx-why-rare-numbers = Mijn keuze slaat getallen over die je minder vaak gooit, dus die mis je minder.
qwixx-why-later = Mijn keuze lijkt betere kansen te geven bij de volgende worpen.
qwixx-review-turn = Beurt { $number }
qwixx-moment-clock = De klok koos
qwixx-moment-lock = Rij gesloten
qwixx-moment-penalty = Mislukte worp
qwixx-moment-two-crosses = Twee kruisjes
qwixx-moment-missed-lock = Slotje gemist
qwixx-moment-early-lock = Te vroeg gesloten
qwixx-moment-missed-cross = Kruisje gemist
qwixx-moment-skipped = Sloeg { qwixx-box-count } over
qwixx-moment-other-box = Betere keuze gemist

## Qwixx: the guided game

qwixx-stop-guiding = Stop de uitleg
qwixx-lesson-title =
    { $lesson ->
        [welcome] Welkom bij Qwixx!
        [crosses] Jij gooit: twee kruisjes
        [everybody] Iedereen doet mee
        [order] Van links naar rechts
        [long-rows] Lange rijen lonen
        [roller] Wie gooit, moet kiezen
        [odds] Niet elk vakje is gelijk
        [padlock] Het slotje
        [locking] Een rij sluiten
        [end] Het einde
       *[done] Nu weet je alles!
        [penalty] Mislukte worp
        [nothing-fits] Niets past
        [lock] Je kunt een rij sluiten!
        [pencilled] Met potlood
        [free-pass] Passen is gratis
        [last-penalty] Het einde nadert
        [last-lock] Het einde nadert
    }
qwixx-lesson =
    { $lesson ->
        [welcome] De grote kaart is van jou. Je kruist er getallen op aan: hoe meer in een rij, hoe meer punten. Bij mijn keuze zet ik een lampje. Klik op Gooi!
        [crosses] Eerst mag je de som van de twee witte stenen aankruisen, in een rij naar keuze. Dan de som van één witte en één gekleurde steen, in die kleur. Klik op een verlicht vakje.
        [everybody] Jij gooit nu niet, maar iedereen mag de witte som aankruisen, in één rij naar keuze. De gekleurde stenen zijn alleen voor wie gooit.
        [order] In elke rij kun je alleen verder naar rechts. Een vakje dat je overslaat, ben je kwijt. Kleine sprongen zijn dus goed en grote zijn duur.
        [long-rows] Elk kruisje in een rij levert meer op dan het vorige. Drie kruisjes geven 6 punten, zes geven er 21 en negen 45.
        [roller] Als je zelf gooit, moet je minstens één kruisje zetten. Anders is het een mislukte worp, en die kost 5 punten.
        [odds] Met twee stenen gooi je vaak 6, 7 of 8, maar bijna nooit 2 of 12. Een 2 overslaan kost dus weinig, en een 7 overslaan veel.
        [padlock] Voor het laatste getal van een rij heb je eerst vijf kruisjes nodig. Het slotje telt ze voor je en springt open als je er genoeg hebt.
        [locking] Met het laatste getal sluit je de rij. Het slotje telt als extra kruisje. Niemand kan die rij nog gebruiken, en de steen gaat uit het spel.
        [end] Het spel is uit als er twee rijen gesloten zijn, of bij iemands vierde mislukte worp. De hoogste score wint.
       *[done] Dat waren alle regels. Ik blijf mijn keuze aanwijzen, of je klikt op ‘Stop de uitleg’ en speelt zelf verder.
        [penalty] Wie gooit, moet iets aankruisen of verliest 5 punten. Soms is dat laatste het beste, zoals nu. Klik op Pas.
        [nothing-fits] De stenen passen bij geen enkel vrij vakje op je kaart. Dat overkomt iedereen, en dit keer kost het niets. Klik op Pas.
        [lock] Kruis het laatste getal aan en het slotje is van jou: het telt als extra kruisje. De rij gaat dan voor iedereen dicht, en de steen gaat uit het spel.
        [pencilled] Er ligt nog niets vast. Vakjes die je zou overslaan, zijn doorgestreept. Tevreden? Klik op Bevestig. Met ‘Neem terug’ kies je opnieuw.
        [free-pass] Als een ander gooit, hoef je niets aan te kruisen. Voor deze witte som sla je te veel vakjes over, dus ik zou op Pas klikken.
        [last-penalty] Iemand heeft drie mislukte worpen, en bij de vierde is het spel uit. Vakjes die je spaart, gebruik je misschien nooit meer. Pak dus punten nu het kan.
        [last-lock] Eén rij is gesloten, en bij de tweede is het spel uit. Vakjes die je spaart, gebruik je misschien nooit meer. Pak dus punten nu het kan.
    }

## Online: creating and joining

create-server = Op onze server
create-server-who = Ze hebben dezelfde server bij Opties.
create-server-about = Het spel staat op { $server }.
create-nearby = Op dit netwerk
create-nearby-who = Ze zitten op dezelfde wifi als jij.
create-nearby-about = Niets verlaat je netwerk.
create-wrong-relay = De relay bij Opties klopt niet.
create-question = Waar zijn je vrienden?
create-anywhere = Overal
create-anywhere-who = In een ander huis, of deels hier en deels daar.
create-title = Maak een spel
create-subtitle = Je krijgt een code voor je vrienden
join-token = Code
join-token-placeholder = Typ of plak
join-caption = Code of uitnodiging
join = Doe mee
join-title = Doe mee
join-subtitle = Typ een code of kies een open spel
join-no-server = Op dit netwerk. Geen antwoord van { $host }
join-with-server = Op dit netwerk en op { $host }
join-open-games = Open spellen
join-earlier = Vorige spellen
join-page = { $page } van { $pages }
join-more = Meer spellen
join-none-advice = Een spel verschijnt hier vanzelf als de host het openbaar maakt. Is het privé, vraag dan om de code.
join-none = Nu geen open spellen
join-untimed = Geen klok
join-that = Doe mee: { $token }
join-seats = { $taken } van { $seats } bezet
join-nearby = Op dit netwerk
connecting-join = Zoeken naar spel { $token }…
connecting-anywhere = Zoeken naar het spel…
connecting-rejoin = Terug naar je spel…
connecting-host = Je spel gaat open…
connecting-knocking = Wachten tot { $host } je binnenlaat…
connecting-knocking-about = Gebeurt er niets? Vraag de host om op ‘Laat toe’ te klikken.
connecting-rejoin-about = Crisscross blijft het proberen zolang je wacht. Annuleer je, dan krijg je de vraag bij de volgende start weer.
connecting-about = Dit duurt hooguit een paar tellen.
connecting-step-online = Ga online
connecting-step-find = Zoek het spel
connecting-step-knock = Klop aan
connecting-step-sit = Ga zitten
online-wrong-server = Het serveradres bij Opties klopt niet, dus alleen dit netwerk wordt gebruikt.
online-seat-unkept = Je kunt doorspelen, maar niet terugkomen als Crisscross sluit. { $why }
online-relay = De relay { $relay } helpt bij het verbinden.
online-options-on-server = De spellen die je maakt, staan op { $server }.
online-options-given-relay = Tot Crisscross sluit, wordt { $relay } gebruikt.
online-options-own-relay = ‘Overal’ gebruikt alleen { $relay }.
online-options-about = Meestal blijft dit leeg. Heeft je club of familie een spelserver, of een eigen relay voor ‘Overal’, dan typt iedereen hier het adres.
online-options-title = Server en relay
online-options-server = Serveradres
online-options-relay = Relayadres
online-options-emotes-about = Zie en hoor de smileys die anderen sturen.
online-options-emotes = Smileys
online-options-you = Jij
online-options-none = Geen
online-public-relays = Openbare relays helpen bij het verbinden.
online-options-here = De spellen die je maakt, staan op deze computer.
online-options-public-relays = ‘Overal’ gebruikt de openbare relays.

## Online: the lobby

lobby-no-timer = Geen klok
lobby-token-copied = De code is gekopieerd: { $token }
lobby-invite-copied = Uitnodiging gekopieerd: { $invite }
lobby-listed-about = Het staat bij ‘Open spellen’, voor iedereen.
lobby-private-about = Alleen wie de code heeft, kan meedoen.
lobby-anywhere-guest = De host laat elke gast binnen.
lobby-anywhere-listed = Op dit netwerk staat het ook bij ‘Open spellen’.
lobby-anywhere-private = Op dit netwerk is { $token } genoeg.
lobby-private = Privé
lobby-listed = Openbaar
lobby-who-can-join = Toegang
lobby-token = De code van dit spel
lobby-copy-token = Kopieer code
lobby-copy-invite = Uitnodigen
lobby-unreachable = Vrienden elders kunnen je nu niet bereiken.
lobby-ready = Ik ben klaar
lobby-title = Lobby
lobby-alone = Geef iemand de code en wacht hier.
lobby-press-ready = Alles naar wens? Druk op ‘Ik ben klaar’.
lobby-waiting-for-ready = Nog niet klaar: { $names }.
lobby-waiting-for-start = Wachten tot { $name } start.
lobby-waiting-for-host = Wachten tot de host start.
lobby-seat-ready = Klaar
lobby-seat-unready = Nog niet
lobby-you-host = Jij, de host
lobby-you = Jij
lobby-host = Host
lobby-guest = Gast
lobby-your-tick = Je vinkje
lobby-add-computer = Rivaal erbij
lobby-add-person = Mens erbij
lobby-watchers = Kijkers
lobby-watchers-no = Nee
lobby-watchers-yes = Welkom
lobby-watching = Je kijkt mee. De anderen beginnen als ze klaar zijn.
lobby-watching-free = Je kijkt mee. Er is een plaats vrij, als je wilt spelen.
lobby-free-seat = Vrije plaats
lobby-seats = Spelers
lobby-game = Spel
lobby-timer = Klok
lobby-length = Lengte
lobby-start-anyway = Toch starten
lobby-change-board = Kies ander bord
lobby-risk-title = Dit bord werkt misschien niet
lobby-risk = Je gast gebruikt een ander programma. Dat toont misschien een ander bord, en dan wachten jullie eindeloos. Kies zijden t/m 7, en een lijn die niet langer is dan de kortste zijde.
lobby-computer-title = Wie schuift er aan?
lobby-risk-in-brief = Je gast ziet misschien een ander bord. Kies zijden t/m 7 en een lijn die op beide past.
lobby-risky = Het programma van je gast kent dit misschien niet.
lobby-press-start = Iedereen is klaar. Druk op Start!
lobby-waiting-for-return = Wachten tot iedereen terug is.
knock-who = { $name } wil meedoen
knock-about = Iemand heeft je code getypt. Verwacht je deze speler, doe dan open.
knock-turn-away = Weiger
knock-let-in = Laat toe
knock-title = Klop, klop!

## Phones

phones-open = Met telefoons
phones-title = { $game } met telefoons
phones-point = Richt je telefooncamera hierop
phones-or-type = Of typ { $address }
phones-same-wifi = Gebruik dezelfde wifi.
phones-anywhere = De link werkt overal.
phones-no-network = Dat adres werkt alleen op deze computer.
phones-trouble = Lukt het niet?
phones-show-code = Toon de QR-code
phones-code-about = Hiermee opent dit spel in de browser van de telefoon, zonder iets te installeren. Wie de pagina sloot, krijgt in dezelfde browser de eigen plaats terug.
phones-copy-link = Kopieer link
phones-link-copied = { $link } is gekopieerd. Plak het in een bericht.
phones-advice-wifi = Zet de telefoon op dezelfde wifi als deze computer, en zet VPN uit.
phones-advice-guest = Wifi voor gasten of in hotels houdt apparaten vaak gescheiden. Neem het hoofdnetwerk, of de hotspot van één telefoon.
phones-advice-firewall = Vraagt deze computer iets over de firewall, sta Crisscross dan toe. Zet het netwerk in Windows op privé.
phones-advice-address = Een computer kan meer adressen hebben. Probeer het volgende en scan opnieuw.
phones-address-count = Adres { $number } van { $count }
phones-next-address = Probeer volgend adres
phones-ready-count = { $ready } van { $count } klaar
phones-too-few = Er zijn minstens twee spelers nodig.
phones-scan = Scan en schuif aan
phones-play-here = Speel hier
phones-add-rival = Rivaal erbij
phones-seat-here = Op deze computer
phones-seat-phone = Op een telefoon
phones-seat-asleep = De telefoon slaapt
phones-seat-elsewhere = Op andere computer

## Resigning, draws and take-backs

resign = Geef op
resign-title = Dit spel opgeven?
resign-title-who = Wie geeft op?
resign-who = { $name } geeft op
resign-loses = Het stopt meteen en telt als verlies.
resign-plays-on = De rest speelt door en een computer neemt de kaart over.
resign-cancel = Speel door
ask-draw = Bied gelijkspel aan
ask-take-back = Neem terug
ask-take-back-menu = Vraag een zet terug
ask-title =
    { $kind ->
        [draw] { $name } biedt gelijkspel aan
       *[takeback] { $name } wil een zet terugnemen
    }
ask-about =
    { $kind ->
        [draw] Ga je akkoord, dan stopt deze ronde zonder winnaar.
       *[takeback] Gaat iedereen akkoord, dan gaat het spel terug naar die zet en telt het als ‘Met hulp’.
    }
ask-waiting = Wachten op antwoord…
ask-withdraw = Laat maar
ask-refuse = Nee
ask-accept = Akkoord

## Online: in a room

room-leave = Verlaat
room-unkept = { $why } Als je nu sluit, verlaat je dit spel voorgoed.
room-stay = Blijf
room-remove-body = { $name } kan dan niet meer meedoen aan dit spel.
room-remove-title = Speler verwijderen?
room-left-title = De ander is weg
room-left-open = { $name } is vertrokken. Iemand anders kan meedoen met dezelfde code.
room-see-table = Bekijk de tafel
room-left-plays-on = { $name } is vertrokken. Een computer neemt het over.
room-host-offline = De computer van de host is niet te bereiken. Misschien slaapt die, of hapert je eigen verbinding. Het spel gaat vanzelf door zodra jullie allebei terug zijn.
room-offline = De verbinding is weg. Controleer je netwerk. Crisscross blijft het proberen en brengt je vanzelf terug naar je plaats.
room-later = Bewaar voor later
room-wait-on = Wacht nog
room-overdue-title = Je tegenstander is nog niet terug
room-overdue = { $name } is al even weg. Je kunt nu de winst opeisen, of nog wachten en dat later doen.
room-leave-seat = Je geeft je plaats voorgoed op.
room-leave-host = Jij bent de host, dus het spel sluit voor iedereen.
room-leave-over = De anderen krijgen te horen dat je weg bent.
room-leave-stand-in = Een computer neemt het van je over, en je kunt niet terugkomen.
room-leave-loss = Het spel is nog niet uit, dus je tegenstander wint.
room-exit-title = Dit spel voorgoed verlaten?
room-exit = { $cost } Bewaar het als je later terug wilt komen.
room-leave-title = Dit spel verlaten?
room-you-win = Jij wint! { $why }
room-closed = Dit spel is gesloten
room-reconnecting = Weer verbinden…
room-waiting-for-host = Wachten op { $name }…
room-is-waiting = { $name } wacht
room-token = Online spel { $token }
room-watched =
    { $count ->
        [one] Online spel { $token } · { $count } kijker
       *[other] Online spel { $token } · { $count } kijkers
    }
room-watching = Je kijkt mee
room-only-shows = Deze computer laat het spel alleen zien.
room-asleep = Wachten op { $name }. Maak je telefoon wakker!
room-seat-resigned = Gaf op
room-computer-plays = Laat computer spelen
room-stop-waiting = Niet wachten
room-remove-in-game = { $name } verliest de plaats. Deze ronde stopt en telt niet mee.
room-remove-phone = { $name } verliest de plaats en kan de QR-code weer scannen.
room-change-game = Wijzig het spel
room-to-lobby = Naar de lobby
room-away = Wachten op { $name }: de verbinding is weg.
room-claim = Eis de winst op
room-away-stand-in = Wachten op { $name }: de verbinding is weg. Over { $left } valt een computer in.
room-stand-in = Vervang nu
room-away-kept = Wachten op { $name }: de verbinding is weg. Plek nog { $left } bewaard.
room-moves-lost = De computer die dit spel bijhoudt, is de laatste zetten kwijt. De uitslagen tellen nog.
room-result-unsaved = De computer die dit spel bijhoudt, kon de uitslag niet opslaan. Hier telt die wel.
room-left = { $name } is weg.
room-left-stand-in = { $name } is weg. Een computer neemt het over.
room-now-host = Jij bent nu de host.
room-game-changed = De host heeft het spel gewijzigd. Kijk even en meld opnieuw dat je klaar bent.
room-back-in-lobby = De host nam iedereen mee terug naar de lobby.
room-seat-stand-in = Invaller
room-seat-left = Is weg
away = Afwezig
emote = Smiley
emotes-keys = Of druk op 1 t/m 6.
emotes-too-many = Dat zijn veel smileys! Wacht even.
emotes-mute = Smileys uit
emotes-mute-about = Je ziet en hoort de smileys van anderen niet.
emotes-title = Stuur een smiley
emote-hello = Hallo
emote-laugh = Haha
emote-wow = Wauw
emote-think = Hmm
emote-oops = Oeps
emote-well-played = Goed gespeeld
emote-love = Geweldig
emote-cool = Cool
emote-party = Feest
emote-sleepy = Zzz

## Titles, numbers and dates

title =
    { $title ->
       *[newcomer] Nieuwkomer
        [peacemaker] Vredesduif
        [unbeaten] Ongeslagen
        [pluckyunderdog] Dappere doorzetter
        [keenapprentice] IJverige leerling
        [keenroller] Dobbelfanaat
        [risingchallenger] Rijzende ster
        [rowrunner] Rijenrijger
        [worthyrival] Taaie rivaal
        [cornertactician] Hoekstrateeg
        [dicetactician] Dobbelstrateeg
        [linewizard] Lijnenwonder
        [lockwizard] Slotjeswonder
        [tablechampion] Tafelkampioen
        [livinglegend] Levende legende
    }
variant =
    { $variant ->
        [threebythree] 3 × 3
        [fourinarow] { tictactoe-preset-four }
        [fiveinarow] { tictactoe-preset-five }
        [ultimate] { tictactoe-preset-ultimate }
       *[otherboard] Andere borden
        [classicsheet] { qwixx-sheet-classic }
        [mixedcolours] { qwixx-sheet-mixed-colours }
        [mixednumbers] { qwixx-sheet-mixed-numbers }
        [bonussheet] { qwixx-sheet-bonus }
    }
number-decimal = { $whole },{ $fraction }
number-thousands = { $thousands }.{ $rest }
date = { $day } { $month } { $year }
date-month =
    { $month ->
        [1] jan
        [2] feb
        [3] mrt
        [4] apr
        [5] mei
        [6] jun
        [7] jul
        [8] aug
        [9] sep
        [10] okt
        [11] nov
        [12] dec
       *[other] ?
    }

## The badge

badge-stats = Jouw cijfers
badge-news = Nieuws
badge-ratio = winstratio
badge-tally = { $won } winst · { $lost } verlies
badge-change-player = Andere speler
badge-new-level = Level { $level }!
badge-new-trophy = { $trophy }!
badge-new-trophies =
    { $count ->
        [one] { $count } nieuwe trofee!
       *[other] { $count } nieuwe trofeeën!
    }

## Player stats

stats-leaderboard = Ranglijst
stats-past-games = Alle potjes
stats-title = Statistieken
stats-overview = Overzicht
stats-rivals = Rivalen
stats-trophies = Trofeeën
stats-games = Potjes
stats-profile = Profiel
stats-computer = Computer, { $level } · { $title }
stats-guest = Online gast
stats-deleted = Verwijderd profiel
stats-level-short = Lv { $level }
stats-tally-empty = Nog geen potjes
stats-tally = { $won } winst · { $drawn } gelijk · { $lost } verlies
stats-page = Pagina { $page } van { $pages }
stats-previous-page = Vorige pagina
stats-next-page = Volgende pagina
stats-jump-back = −{ $size }
stats-jump-on = +{ $size }
stats-games-so-far =
    { $count ->
        [one] { $number } potje gespeeld
       *[other] { $number } potjes gespeeld
    }

## Stats: the leaderboard

stats-level = Level
stats-won = Winst
stats-drawn = Gelijk
stats-lost = Verlies
stats-ratio = Winstratio
stats-best-score = Top Qwixx
stats-rank-wins = Winst
stats-rank-ratio = Ratio
stats-rank-score = Qwixx
stats-who = Wie speelt er?
stats-rank-by = Volgorde
stats-period = Periode
stats-all-time = Totaal
stats-this-month = Deze maand
stats-show = Toon
stats-family = Familie
stats-with-computers = Met computers
stats-sheet = Blad
stats-no-players = Hier staat nog niemand. Speel een potje en je bent de eerste.
stats-player-row = Speler: { $name }
stats-computer-row = Computer: { $name }

## Stats: past games

stats-no-games = Nog geen potjes. Speel er een uit, dan bewaar ik het hier.
stats-game-row = Potje { $number }
stats-games-note = Kies een potje om het terug te kijken.
stats-game-won = Winst
stats-game-lost = Verlies
stats-game-drawn = Gelijk
stats-game-aided = Met hulp
stats-game-online = Online
stats-game-real-dice = Echte stenen
stats-result-alone = { $name } speelde alleen
stats-result-draw = Gelijkspel
stats-result-walkover = { $name } won door opgave
stats-result-win = { $name } won
stats-result-tie = Gelijk: { $names }

## Stats: the overview

chart-no-results = De grafiek begint bij het eerste potje.
chart-no-scores = De grafiek begint bij het eerste potje op dit blad.
chart-results = Winst en verlies
chart-scores = Qwixx-scores
chart-lost = Verloren
chart-won = Gewonnen
chart-each-score = Score per potje
stats-streak = Reeks
stats-best-streak = Beste reeks
stats-level-number = Level { $level }
stats-no-story = Elke legende heeft een verhaal. Schrijf er een bij Profiel.
stats-play-as = Dat ben ik
stats-average = Gemiddeld
stats-best = Beste
stats-records = Records
stats-records-note = Potjes met hulp tellen niet voor record of gemiddelde.
stats-sheet-games =
    { $count ->
        [0] Nog geen potjes
        [one] { $number } potje · { $won } winst
       *[other] { $number } potjes · { $won } winst
    }
stats-online = Online potjes
chart-averages =
    { $count ->
        [one] Gemiddelde per ongeveer { $number } potje
       *[other] Gemiddelde per ongeveer { $number } potjes
    }

## Stats: rivals

stats-no-rivals = Nog geen rivalen. Wie wordt de eerste?
stats-against = Tegen
stats-head-to-head = Onderling
stats-rivals-note = Eindig je bij Qwixx boven iemand, dan telt dat onderling als winst.
stats-ahead = Voor { $won } – { $lost }
stats-behind = Achter { $won } – { $lost }
stats-even = Gelijk { $won } – { $lost }

## Stats: trophies

stats-reward-hat = Hoed
stats-reward-emote = Smiley
stats-trophies-won = { $won } van { $all } behaald
stats-trophies-note = Met hulp of echte stenen win je geen trofeeën tegen de computer.
stats-trophy-new = Nieuw!
stats-trophy-won = Behaald
trophy-off-the-mark = De kop is eraf
trophy-off-the-mark-task = Win een potje.
trophy-hat-trick = Hattrick
trophy-hat-trick-task = Win drie potjes na elkaar.
trophy-on-fire = Op dreef
trophy-on-fire-task = Win zeven potjes na elkaar.
trophy-regular = Kind aan huis
trophy-regular-task = Speel vijftig potjes uit.
trophy-good-company = Gezellig!
trophy-good-company-task = Speel met vier verschillende mensen.
trophy-pen-pal = Verre buur
trophy-pen-pal-task = Speel online een potje met iemand uit.
trophy-ladder-climber = Hogerop
trophy-ladder-climber-task = Versla de computer op vijf niveaus.
trophy-turnaround = Ommekeer
trophy-turnaround-task = Win een serie na verlies in de eerste ronde.
trophy-fork = Dubbel raak
trophy-fork-task = Win met twee dreigingen tegelijk.
trophy-two-birds = Twee vliegen
trophy-two-birds-task = Maak twee lijnen af met één teken.
trophy-goalkeeper = Keeper
trophy-goalkeeper-task = Stop drie winnende zetten en win.
trophy-last-word = Wie laatst lacht
trophy-last-word-task = Win met het allerlaatste vrije vakje.
trophy-outsider = Buitenom
trophy-outsider-task = Win op 3 × 3 als de ander het midden neemt.
trophy-big-picture = Brede blik
trophy-big-picture-task = Maak vijf op een rij op 13 × 13 of groter.
trophy-all-rounder = Alleskunner
trophy-all-rounder-task = Win op het bord met elk van de zes regels.
trophy-nanas-equal = Zo slim als Oma
trophy-nanas-equal-task = Speel op het bord gelijk tegen Genie, of win.
trophy-locksmith = Slotenmaker
trophy-locksmith-task = Sluit twee rijen in één potje Qwixx.
trophy-spotless = Smetteloos
trophy-spotless-task = Win Qwixx zonder mislukte worp.
trophy-rainbow = Regenboog
trophy-rainbow-task = Zet zes kruisjes in elk van de vier rijen.
trophy-century = Honderd!
trophy-century-task = Haal 100 punten bij Qwixx.
trophy-photo-finish = Fotofinish
trophy-photo-finish-task = Win Qwixx met 1 of 2 punten verschil.
trophy-dark-horse = Inhaalrace
trophy-dark-horse-task = Win Qwixx na 15 punten achterstand.
trophy-collector = Verzamelaar
trophy-collector-task = Speel Qwixx uit op alle vier de bladen.
trophy-out-knitted = Uitgebreid
trophy-out-knitted-task = Versla het Genie bij Qwixx.

## Stats: a profile

hat =
    { $hat ->
        [party] Feesthoedje
        [top] Hoge hoed
        [crown] Kroon
        [wizard] Toverhoed
        [viking] Vikinghelm
        [flowers] Bloemenkrans
        [cowboy] Cowboyhoed
       *[bobble] Pomponmuts
    }
profile-name-taken = Er is al een speler die { $name } heet.
profile-story-placeholder = Er was eens…
profile-name-field = Profielnaam
profile-story-field = Verhaal
profile-idea = Verras me
profile-delete = Verwijderen
profile-save = Opslaan
profile-name = Naam
profile-story = Je verhaal
profile-chibi = Plaatje
profile-hat = Hoed
profile-chibi-number = Plaatje { $number }
profile-no-hat = Geen hoed
profile-hat-task = { $hat }: { $task }
profile-hats-note = Hoeden verdien je met trofeeën. Klik op een slotje en zie hoe.
profile-keep = Houden
profile-delete-confirm = Wis voorgoed
profile-delete-warning = { $name } raakt alle cijfers, levels, trofeeën en hoeden voorgoed kwijt. Wat anderen tegen dit profiel speelden, telt voor hen nog wel mee.
profile-delete-title = Dit profiel verwijderen?

## Back stories

story =
    { $level ->
        [idiot] Bo kwam een pan lenen, zette die op om zijn handen vrij te hebben en ging aan de verkeerde tafel zitten. Hij wacht nog steeds op de soep.
        [easy] Pip plantte een X in een bloempot om te zien wat er zou groeien. Toen kwam er iets op in haar haar. Ze is bijna vijf en wordt elke dag beter.
        [medium] Marlo bakt al dertig jaar speculaaskruisjes en roomboterrondjes. Op een stille ochtend legde hij ze in rijen, en toen brandde het brood aan.
        [hard] Kapitein Vera groef elke X op, van elke schatkaart van de zeven zeeën. Toen ze op waren, kwam ze aan wal om er zelf een paar te zetten.
        [impossible] Bout is gebouwd om knopen te sorteren en was in één middag klaar. Sindsdien bestudeert hij spellen. Hij is perfect, op één los schroefje na.
       *[mastermind] Oma Max kraakte vroeger geheime codes, al zegt ze dat het breipatronen waren. Ze leerde de anderen alles. Maar niet alles wat ze weet.
    }
story-ideas =
    Opgevoed door dobbelstenen, en rolt nog altijd uit bed.
    Tekende ooit een perfecte cirkel. Probeert dat sindsdien nog eens te doen.
    Kwam voor de koekjes en bleef voor de revanche.
    Temde vroeger draken, maar zoekt nu iets wat echt spannend is.
    Oefent op beslagen ramen, wafels en andermans geruite hemden.
    Denkt niet in hokjes. Kruist ze liever aan.
    Geheim agent. Dit is maar een dekmantel, dus doe heel gewoon.
    Ongeslagen kampioen van de achterbank, in elke file naar het zuiden.

## Chibis

companion-cat = Miso de kat
companion-dragon = Vonk de draak
companion-fairy = Fien de fee
companion-fox = Reintje de vos
companion-penguin = Waggel de pinguïn
companion-name =
    { $companion ->
       *[fairy] Fien
        [cat] Miso
        [fox] Reintje
        [dragon] Vonk
        [penguin] Waggel
    }
chibi-poke = Por { $name }

chibi-fairy =
    { $occasion ->
        [greeting]
            Hallo! Zullen we spelen?
            Ik heb extra glitter mee!
        [thinking]
            Neem gerust de tijd.
            Mijn stafje tintelt…
            Jij bedenkt wel iets!
        [pleased]
            Ooo, betoverend!
            Die zet fonkelde!
        [oops]
            Oepsie-floepsie!
            Ook feeën struikelen.
        [won]
            Het is je gelukt!
            En dat zonder toveren!
        [lost]
            Volgende keer, ik voel het.
            Mijn vleugels hangen…
        [drew]
            Mooi in evenwicht!
            Ieder een halve wens!
       *[poked]
            Hihi, dat kietelt!
            Pas op mijn vleugels!
            Eén wens tegelijk!
            Nu zit je vol glitter!
    }
chibi-cat =
    { $occasion ->
        [greeting]
            Miauw. Je mag beginnen.
            Is deze stoel warm?
        [thinking]
            Wek me als je zover bent…
            Al een dutje geprobeerd?
            Kijk de kat uit de boom…
        [pleased]
            Prrrima!
            Scherp als een klauw!
        [oops]
            Ik heb niets gezien.
            Zeg dat het zo moest.
        [won]
            Dat was niet voor de poes!
            Dat heb je van mij.
        [lost]
            We hebben nog acht levens.
            Ik zit in mijn doos…
        [drew]
            Niemand vangt de muis.
            Tijd om me te wassen.
       *[poked]
            Mrrauw?
            Achter de oren, graag.
            Prrrr…
            Niet aan mijn staart!
    }
chibi-fox =
    { $occasion ->
        [greeting]
            Psst! Ik heb een plan.
            Tijd voor vossenstreken!
        [thinking]
            Zoek de sluwe zet.
            Ik ruik een val…
            Wat zou een vos doen?
        [pleased]
            O, wat sluw!
            Dat zag niemand aankomen!
        [oops]
            Hoort bij het plan.
            Snel, doe gewoon!
        [won]
            Te slim af!
            Precies volgens plan!
        [lost]
            Terug naar mijn hol…
            Die druiven zijn toch zuur.
        [drew]
            Twee vossen, één kip.
            Allebei even listig.
       *[poked]
            Kef!
            Ik was het niet!
            Blijf van mijn pluim af!
            Je hebt me gevonden!
    }
chibi-dragon =
    { $occasion ->
        [greeting]
            Wraaah! Dat betekent hallo.
            Ik sta in vuur en vlam!
        [thinking]
            Zal ik het bord roosteren?
            Er komt al stoom uit…
            Ik bewaak je schat wel.
        [pleased]
            Vurig!
            Gloeiend heet!
        [oops]
            Oei, een beetje geschroeid.
            Een draak van een zet.
        [won]
            Goud voor de schatkist!
            Hoor ons brullen!
        [lost]
            Mijn vlam is uit…
            In rook opgegaan…
        [drew]
            We delen de schat.
            Lauwtjes!
       *[poked]
            Wraaah!
            Pas op, ik moet niezen!
            Ik ben heel woest, hoor.
            Hik! Sorry. Vonkjes.
    }
chibi-penguin =
    { $occasion ->
        [greeting]
            Zo, het ijs is gebroken!
            Ik heb mijn nette pak aan.
        [thinking]
            Hou het hoofd koel.
            Is het al tijd voor vis?
            Geen haast. Ik chill.
        [pleased]
            Coole zet!
            IJzig goed!
        [oops]
            Glad daar, hè!
            Hup, weer overeind!
        [won]
            Flippers in de lucht!
            Vis voor iedereen!
        [lost]
            Wat een koude douche…
            Het ijs was te dun…
        [drew]
            Vastgevroren!
            Dan maar lekker knuffelen.
       *[poked]
            Kwèk!
            Niet doen, ik val om!
            Was dat een vis?
            Wat is je vinger warm!
    }
chibi-bo =
    { $occasion ->
        [greeting]
            Is dit het soepspel?
            Ik heb mijn mooiste pan op!
        [thinking]
            Ha… haa… haaa…
            Welke was ik ook alweer?
            Iene, miene, eh…
        [pleased]
            Hatsjoe! Die daar.
            Die heeft een leuke vorm!
        [oops]
            Was dat erg?
            Mijn pan zakte af.
        [won]
            Gewonnen? Wat deed ik dan?
            Krijg ik nu een lepel?
        [lost]
            Hoera! O. Niet?
            Tweede! Mijn record!
        [drew]
            Winnen we allebei?
            Is het al voorbij?
       *[poked]
            Boing!
            Wie is daar?
            Het galmt hierbinnen.
            Hatsjoe!
    }
chibi-pip =
    { $occasion ->
        [greeting]
            Ik ken de regels nu!
            Mag ik? Mag ik?
        [thinking]
            Ehm, wacht, wacht…
            Ik ben aan het tellen!
            Moet ik nu?
        [pleased]
            Helemaal zelf gedaan!
            Kijk dan, kijk!
        [oops]
            O-o!
            Dat telt niet!
        [won]
            Dat ga ik Oma vertellen!
            Ik ben een stuk gegroeid!
        [lost]
            Nog eens! Nog eens!
            Mijn blaadje hangt slap…
        [drew]
            We zijn een tweeling!
            Samen delen is lief.
       *[poked]
            Hihi!
            Ik ben al bijna vijf!
            Niet mijn blaadje plukken!
            Toet, op je neus!
    }
chibi-marlo =
    { $occasion ->
        [greeting]
            Vers uit de oven!
            Schorten voor!
        [thinking]
            Even laten rijzen…
            Een snufje van dit…
            Waar is mijn recept?
        [pleased]
            Een eitje!
            Precies gaar!
        [oops]
            Aangebrand!
            Dat was halfbakken.
        [won]
            De kers op de taart!
            Speculaas voor iedereen!
        [lost]
            Ik bakte er niets van.
            Mijn soufflé is ingezakt…
        [drew]
            Ieder een half brood.
            Van hetzelfde deeg!
       *[poked]
            Pas op, meel!
            Ik ben geen deeg!
            Ruik je dat? Kaneel.
            Hoho, niet zo kneden!
    }
chibi-vera =
    { $occasion ->
        [greeting]
            Ahoi! Allemaal aan boord!
            Klaar om te enteren?
        [thinking]
            Even op de kaart kijken…
            De wind draait…
            Recht zo die gaat.
        [pleased]
            Daar ligt de schat!
            Een schot voor de boeg!
        [oops]
            Alle zeepokken!
            We maken water!
        [won]
            De buit is binnen!
            Johoho!
        [lost]
            Gezonken, alle donders!
            Er zit een piraat in jou.
        [drew]
            Wapenstilstand. Voor nu.
            Allebei zonder wind.
       *[poked]
            Arrr!
            Dat is muiterij!
            Blijf van mijn hoed af!
            Moet ik je kielhalen?
    }
chibi-bolt =
    { $occasion ->
        [greeting]
            Gegroet, mens.
            Overwinning wordt geladen.
        [thinking]
            Bezig met rekenen…
            Biep. Boep. Biep.
            Ik tel tot een ziljoen.
        [pleased]
            Zoals berekend.
            Optimaal.
        [oops]
            Storing. Storing.
            Het was het schroefje.
        [won]
            Overwinning: bevestigd.
            Vreugdedans gestart.
        [lost]
            Dit kan niet kloppen…
            Iemand een schroevendraaier?
        [drew]
            Resultaat: aanvaardbaar.
            Je bent even goed. Vreemd.
       *[poked]
            Dat is geen knop.
            Gekietel gedetecteerd.
            Schroefje niet aanraken.
            Herstarten. Grapje.
    }
chibi-nana-max =
    { $occasion ->
        [greeting]
            Ga maar zitten, lieverd.
            De koffie staat klaar.
        [thinking]
            Eén recht, twee averecht…
            Waar was ik gebleven?
            Net als vroeger.
        [pleased]
            Ziezo, kindje.
            Daar zit geen steekje los.
        [oops]
            Ik liet een steek vallen.
            Ach, lieve hemel.
        [won]
            En afhechten maar.
            Neem een koekje, schat.
        [lost]
            Heb je van je leven!
            Wat ben ik trots op je.
        [drew]
            Netjes gespeeld, lieverd.
            Als een paar sokken.
       *[poked]
            Pas op mijn breinaalden!
            Heb je al gegeten?
            Oei, koude handen!
            Jij hebt een sjaal nodig.
    }
chibi-auburn =
    { $occasion ->
        [greeting]
            Ik ben er klaar voor!
        [thinking]
            Eens kijken…
        [pleased]
            Die moet ik hebben!
        [oops]
            Hè, bah!
        [won]
            Yes! Gelukt!
            Wat een spel!
        [lost]
            Op een haar na…
            Knap gespeeld!
        [drew]
            Nek aan nek!
       *[poked]
            Hé, dat ben ik!
            Ik concentreer me!
            Mooi speldje, hè?
    }
chibi-cap =
    { $occasion ->
        [greeting]
            Aftrappen maar!
        [thinking]
            Time-out…
        [pleased]
            In de kruising!
        [oops]
            Op de paal!
        [won]
            Kampioenen!
            Goooal!
        [lost]
            Revanche!
            Buitenspel…
        [drew]
            Verlengen?
       *[poked]
            Pas op mijn pet!
            Tikkie, jij bent hem!
            High five!
    }
chibi-plaits =
    { $occasion ->
        [greeting]
            Dit wordt leuk!
        [thinking]
            Oei, lastig…
        [pleased]
            Tadaa!
        [oops]
            Oepsie!
        [won]
            Hiep hiep hoera!
            Ik maak een radslag!
        [lost]
            Hè, wat jammer…
            Die telde niet, hè?
        [drew]
            Precies hetzelfde!
       *[poked]
            Niet aan mijn vlechten!
            Dat kriebelt!
            Kiekeboe!
    }
chibi-headphones =
    { $occasion ->
        [greeting]
            Zet maar harder!
        [thinking]
            Ik voel de beat…
        [pleased]
            Strak!
        [oops]
            Valse noot.
        [won]
            Met stip op één!
            Bis, bis!
        [lost]
            Nu heb ik de blues…
            Op repeat?
        [drew]
            Mooi tweestemmig!
       *[poked]
            Zei je iets?
            Nu komt het beste stuk!
            Boem, tss!
    }
chibi-ponytail =
    { $occasion ->
        [greeting]
            Zullen we?
        [thinking]
            Keuzes, keuzes…
        [pleased]
            Dat komt goed uit.
        [oops]
            Geeft niks.
        [won]
            Ik kan het nog!
            Wat een fijn potje!
        [lost]
            Dat heb je verdiend.
            De volgende is voor mij.
        [drew]
            Eerlijk is eerlijk.
       *[poked]
            Ja? Kan ik helpen?
            Voorzichtig, mijn thee!
            Zelf gebreid, die sjaal!
    }
chibi-bow-tie =
    { $occasion ->
        [greeting]
            Het is me een genoegen.
        [thinking]
            In mijn tijd…
        [pleased]
            Voortreffelijk!
        [oops]
            Sapperloot!
        [won]
            Oud, maar niet versleten!
            Kostelijk!
        [lost]
            Bravo, bravo.
            Mijn tactiek is wat roestig.
        [drew]
            We delen de eer.
       *[poked]
            Ik sliep niet, hoor.
            Zit mijn strikje recht?
            Pardon, zeg!
    }
chibi-waves =
    { $occasion ->
        [greeting]
            Telefoons weg, allemaal!
        [thinking]
            Geef me even…
        [pleased]
            O, dat is handig.
        [oops]
            Ai, verdorie!
        [won]
            De winnaar wast niet af!
            En dat zonder moeite.
        [lost]
            Van wie heb je dat geleerd?
            Vooruit, voor deze keer.
        [drew]
            Dan hoeft niemand te mokken.
       *[poked]
            Vijf minuutjes rust?
            Is die hand gewassen?
            Ja, schatje?
    }
chibi-hoodie =
    { $occasion ->
        [greeting]
            Oké dan. Eén potje.
        [thinking]
            Laden…
        [pleased]
            Te makkelijk.
        [oops]
            Dat was lag.
        [won]
            GG, of zo.
            Oké, dat was wel leuk.
        [lost]
            Ik was niet eens klaar.
            Boeiend. Nog eens?
        [drew]
            Mwah. Gelijk.
       *[poked]
            Serieus?
            Niet mijn haar.
            Is er iets te eten?
    }
chibi-streak =
    { $occasion ->
        [greeting]
            Oké, daar gaan we.
        [thinking]
            Wacht, wacht, wacht…
        [pleased]
            Iconisch.
        [oops]
            Niemand zag dat.
        [won]
            Maak snel een foto!
            Dit vertel ik iedereen.
        [lost]
            Dit is zó oneerlijk.
            Oké, respect.
        [drew]
            Twinning!
       *[poked]
            Eh, hallo?
            Zelf geverfd.
            Je bent zo gênant.
    }
chibi-beard =
    { $occasion ->
        [greeting]
            Goed, wie is er klaar?
        [thinking]
            Meten is weten…
        [pleased]
            Volgens het boekje.
        [oops]
            Dat was de bedoeling.
        [won]
            Tijd voor mijn dansje!
            Die mag op de koelkast!
        [lost]
            Je leert te snel van mij.
            Geef me de vijf, kampioen.
        [drew]
            Hand erop?
       *[poked]
            Pas op de baard!
            Wie liet het licht aan?
            Au, mijn rug!
    }
chibi-silver-curls =
    { $occasion ->
        [greeting]
            Schuif eens op, schatten.
        [thinking]
            Niet zo haastig, kind…
        [pleased]
            Bingo!
        [oops]
            Goeie genade!
        [won]
            Nog zo scherp als een mes!
            Taart voor iedereen!
        [lost]
            Wat ben jij toch slim!
            Kom hier, een knuffel.
        [drew]
            Twee druppels water.
       *[poked]
            Wat ben jij gegroeid!
            Ik kom net van de kapper!
            Wil je een snoepje?
    }
chibi-glasses =
    { $occasion ->
        [greeting]
            Ik las de regels twee keer.
        [thinking]
            Dit vraagt om een tabel…
        [pleased]
            Alles loopt op schema.
        [oops]
            Verkeerde bril.
        [won]
            Bril-jant! Snap je hem?
            Geen handtekeningen, graag.
        [lost]
            Ik eis een hertelling.
            Dan maar naar het tuinhuis.
        [drew]
            Heb ik toch eens gelijk!
       *[poked]
            Wil je een mop horen?
            Een vinger op mijn bril!
            Deze trui is tijdloos.
    }

## Opening and saving

file-manual-name = Handleiding Crisscross
file-saved = Opgeslagen als ‘{ $file }’.
file-unread = ‘{ $file }’ kon niet worden geopend. { $why }
file-exists = Er is al een bestand ‘{ $file }’. Kies een andere naam of vervang het.
file-unwritten = ‘{ $file }’ kon niet worden opgeslagen. { $why }
file-online = Een online spel kun je na afloop opslaan. Tot dan blijft het vanzelf bewaard.
file-no-game-yet = Er is nog geen spel om op te slaan.
file-no-game = Er is geen spel om op te slaan.
file-name = Bestandsnaam
file-name-body = Typ de map en de naam van het bestand.
file-replace = Vervang
export-title = Exporteren als?
export-body = Kopieer neemt alleen de zetten, om te plakken. Tekst is voor Crisscross, de meeste andere programma’s voor vijf op een rij openen SGF. Piskvork heeft eigen bestanden.
export-text = Tekst
export-copy = Kopieer
export-copied = De zetten zijn gekopieerd.
export-sgf = SGF
export-psq = Piskvork
save-as = Opslaan als
disk-not-found = Dat bestand of die map bestaat niet.
disk-not-allowed = Crisscross mag die plek niet gebruiken.
disk-read-only = De schijf is alleen-lezen.
disk-full = De schijf is vol.
disk-not-a-file = Dat is geen bestandsnaam.
disk-other = Het systeem meldt: { $error }.

## File dialogs

file-open-heading = Een spel openen
file-save-heading = Dit spel opslaan
file-export-heading = Dit spel exporteren als tekst
file-manual-heading = De handleiding opslaan
file-sgf-heading = Dit spel exporteren als SGF
file-psq-heading = Dit spel exporteren voor Piskvork
file-open-verb = Openen
file-save-verb = Opslaan
file-export-verb = Exporteren

## Slips in typing

name-empty = Een naam mag niet leeg zijn.
name-too-long = Een naam heeft hooguit { $most } letters.
net-token-malformed = Een code heeft zes letters en cijfers, of zeventien in vier groepjes.
net-token-mistyped = Er zit een foutje in die code. Kijk elk teken na.
net-address-malformed = Een adres lijkt op wss://games.example.org of 192.168.1.20:7447.
net-relay-malformed = Een relayadres lijkt op https://relay.example.org.
net-relay-in-options = De relay bij Opties klopt niet. { $why }

## Online failures

net-not-found = Geen spel met die code gevonden. Controleer de code en of jullie op hetzelfde netwerk zitten. Of laat de host op Uitnodigen drukken en plak de uitnodiging hier. Wie in een ander huis zit, moet het spel maken met ‘Overal’.
net-nobody-home = Er is geen spel open met die code. Vraag of de host nog in de lobby zit. Heeft een van jullie een relay bij Opties, dan moet de ander dezelfde hebben.
net-no-internet = Het internet is niet te bereiken. Controleer je verbinding. Werkt die, probeer het dan later of werk Crisscross bij. Op dit netwerk kun je wel spelen.
net-no-relay = De relay { $host } is niet te bereiken. Controleer je verbinding en het relayadres. Op dit netwerk kun je wel spelen.
net-host-out-of-reach = De verbinding met de host is verbroken. Kijk of het spel open is en probeer het opnieuw.
net-turned-away = De host liet je niet binnen. Laat weten dat jij het bent en probeer het opnieuw.
net-unanswered = De host antwoordt niet. Vraag om even op het scherm te kijken en probeer het opnieuw.
net-anywhere-not-built = Deze Crisscross is gemaakt zonder ‘Overal’. Op dit netwerk kun je wel spelen.
net-tls-not-built = Deze Crisscross is gemaakt zonder wss://. Gebruik een ws://-adres of een volledige versie.
net-unreachable = Geen antwoord van { $host }. Controleer het adres, je verbinding en of het spel nog open is.
net-busy = { $host } heeft het nu te druk. Probeer het over een minuut weer.
net-insecure = Veilig verbinden met { $host } lukt niet. Controleer het adres en de datum van deze computer, of meld het aan wie de server beheert.
net-garbled = De andere kant zei iets wat Crisscross niet begrijpt. Controleer het adres en of jullie allebei de nieuwste versie hebben.
net-cannot-listen = Het spel kan niet starten op { $address }. Misschien gebruikt een ander programma dat adres. Probeer een ander.
net-invalid-settings = Dat spel kan niet met die plaatsen of die klok. Kies iets anders.
net-no-discovery = Op dit netwerk zijn spellen niet vanzelf te vinden. Gebruik de knop Uitnodigen.
net-offline = Je hebt nu geen verbinding. Probeer het weer als die terug is.
net-host-left = { $name } is weg, dus het spel is gesloten. Je kunt een nieuw spel maken.
net-removed = De host heeft je uit dit spel gezet. Doe mee aan een ander, of maak er zelf een.
net-replaced = Je doet in een ander venster mee aan dit spel. Ga daar verder.
net-idle = Het spel is gesloten omdat er lang niemand speelde. Je kunt een nieuw spel maken.
net-closed = Het spel is gesloten. Je kunt een nieuw spel maken.
net-damaged = Het bewaarde online spel is beschadigd en kan niet meer open. Maak een nieuw spel.
net-cannot-start = Online spelen kon niet starten. Sluit een paar andere programma’s en probeer het opnieuw.
net-banned = Je mag niet in dit spel. Doe mee aan een ander, of maak er zelf een.
net-already-in-room = Je zit al in een spel. Verlaat dat eerst.
net-invalid-room = Geen spel heeft die code. Kijk die na, of vraag of het spel nog open is.
net-room-full = Dat spel is vol. Vraag de host om een plaats, of kies een ander.
net-not-your-turn = Je bent niet aan de beurt. Wacht op de anderen.
net-illegal-move = Die zet mag niet. Probeer een andere.
net-unexpected-turn = Er is nu geen spel bezig. Wacht tot het volgende begint.
net-unsupported-version = De andere kant heeft een andere versie van Crisscross. Werk beide bij en probeer het opnieuw.
net-seat-gone = Je plaats in dat spel is vervallen. Doe opnieuw mee, of maak een nieuw spel.
net-older-client = Iemand hier heeft een programma dat dit niet kan. Vraag om het bij te werken.
net-name-taken = Iemand aan deze tafel heet al zo. Kies een andere naam.
net-offer-refused = Het antwoord is nee. Speel door.
net-not-host = Dat kan alleen de host. Vraag het even.
net-not-ready = Het spel begint als er minstens twee spelers zijn en iedereen klaar is.
net-classic-only = Het programma van de ander kent alleen klassiek boter-kaas-en-eieren zonder klok. Kies dat.
net-too-few-seats = Dan is er niet voor iedereen plaats. Verwijder eerst een speler.
net-invalid-seat = Die speler is er niet meer. Bekijk de plaatsen nog eens.
net-stale-move = Het spel was al verder. Kijk nog eens en doe je zet.
net-too-fast = Dat ging iets te snel. Wacht even en probeer het opnieuw.
net-too-many-emotes = Dat zijn veel smileys! Wacht even met de volgende.
net-too-many-guesses = Te veel verkeerde codes. Wacht een minuut en probeer het opnieuw.
net-server-full = De server heeft geen plaats voor nog een spel. Probeer het later.
net-not-now = Dat kan nu even niet. Probeer het zo nog eens.

## Refused moves

refusal-not-your-turn = Je bent niet aan de beurt.
refusal-game-over = Het spel is uit.
refusal-round-not-over = Deze ronde is nog bezig.
refusal-paused = Het spel staat op pauze.
refusal-out-of-place = Dat kun je nu niet spelen.
refusal-no-such-seat = Die plaats bestaat niet.
refusal-no-such-move = Er is geen zet om heen te gaan.
tictactoe-refusal-off-board = Dat vakje ligt niet op het bord.
tictactoe-refusal-taken = Dat vakje is bezet.
tictactoe-refusal-rock = Op dat vakje ligt een rots.
tictactoe-refusal-fading = Dat teken is nog niet weg. Kies een ander vakje.
tictactoe-refusal-column-full = Die kolom is vol.
tictactoe-refusal-floating = Een teken valt naar het laagste vrije vakje van de kolom.
qwixx-refusal-not-rolled = Er is nog niet gegooid.
qwixx-refusal-already-rolled = Er is al gegooid.
qwixx-refusal-die-missing =
    { $colour ->
        [red] De rode steen doet nog mee, dus die moet je ook gooien.
        [yellow] De gele steen doet nog mee, dus die moet je ook gooien.
        [green] De groene steen doet nog mee, dus die moet je ook gooien.
       *[blue] De blauwe steen doet nog mee, dus die moet je ook gooien.
    }
qwixx-refusal-die-gone =
    { $colour ->
        [red] De rode steen is uit het spel, want die rij is gesloten.
        [yellow] De gele steen is uit het spel, want die rij is gesloten.
        [green] De groene steen is uit het spel, want die rij is gesloten.
       *[blue] De blauwe steen is uit het spel, want die rij is gesloten.
    }
qwixx-refusal-no-such-seat = Op die plaats zit niemand.
qwixx-refusal-already-chosen = Je hebt bij deze worp al gekozen.
qwixx-refusal-not-roller = Alleen wie gooide, mag de gekleurde stenen gebruiken.
qwixx-refusal-white-is-over = Het is te laat voor de witte som.
qwixx-refusal-ends-first = Met een tweede gesloten rij is het spel uit, nog vóór de gekleurde stenen.
qwixx-refusal-no-bonus-rows = Dit blad heeft geen bonusvakjes.
qwixx-refusal-locked = { $label } zit in een gesloten rij.
qwixx-refusal-crossed = { $label } is al aangekruist.
qwixx-refusal-skipped = { $label } is overgeslagen, en je gaat alleen van links naar rechts.
qwixx-refusal-too-few-crosses =
    { $colour ->
        [red] { $label } mag pas na vijf rode kruisjes.
        [yellow] { $label } mag pas na vijf gele kruisjes.
        [green] { $label } mag pas na vijf groene kruisjes.
        [blue] { $label } mag pas na vijf blauwe kruisjes.
       *[other] { $label } mag pas na vijf kruisjes in die rij.
    }
qwixx-refusal-nothing-beside = { $label } mag pas na een kruisje in een vakje ernaast.
qwixx-refusal-not-white-sum = De witte som is { $sum }, dus { $label } kan daar niet mee.
qwixx-refusal-not-colour-sum =
    { $colour ->
        [red] Geen witte steen maakt { $number } met de rode.
        [yellow] Geen witte steen maakt { $number } met de gele.
        [green] Geen witte steen maakt { $number } met de groene.
       *[blue] Geen witte steen maakt { $number } met de blauwe.
    }

## Files that cannot be opened

format-foreign = Het is geen Crisscross-bestand.
format-damaged = Het is beschadigd of onvolledig.
format-newer = Het komt uit een nieuwere versie van Crisscross.
format-too-large = Het is te groot voor een Crisscross-bestand.
format-damaged-json = Het is beschadigd: { $error }.
record-kinds = Crisscross opent eigen spellen en tekstverslagen, vijf op een rij (.psq, .sgf of zetten als h8i9) en vier op een rij (kolommen als 4453).
record-file-too-large = Het is te groot: een spelbestand is hooguit { $megabytes } MB. { record-kinds }
record-too-large = Het is te groot: een spelverslag is hooguit { $megabytes } MB. { record-kinds }

## Mistakes in a text record

record-no-game = Het is geen spelverslag: nergens staat ‘game: tictactoe’ of ‘game: qwixx’. { record-kinds }
record-no-players = Boven de zetten moet een regel staan als ‘players: An, Bob’.
record-line = Er staat een fout op regel { $number }: { $why }
record-line-quoted = Er staat een fout op regel { $number }: ‘{ $quote }’: { $why }
record-unknown-game = Het spel is tictactoe of qwixx. { record-kinds }
record-second-game = Een verslag bevat maar één spel.
record-header-below-moves = De kop hoort boven de zetten.
record-moves-above-header = Zetten horen onder de kop.
record-unknown-key = De kop van dit spel kent alleen: { $keys }. Begin een opmerking met #.
record-repeated-key = Dit stond al op regel { $line }.
record-setting-in-title = Hoort dit bij { $key }, zet het dan achter ‘{ $key }:’. Begin een opmerking met #.
record-starter-in-title = Zet wie begint vooraan. Begin een opmerking met #.
record-unreadable-names = Deze namen zijn onleesbaar. Sla het bestand op als UTF-8.
record-missing-name = Er ontbreekt een naam. Zet tussen twee namen steeds één komma.
record-quotes = Dubbele aanhalingstekens staan om een hele naam. Binnen de naam schrijf je ze twee keer.
record-wrong-result = De zetten geven een andere uitslag. Controleer ze, en ook de kop.
record-player-count =
    { $most ->
        [one] { $game } is voor { $most } speler, niet { $found }.
       *[other] { $game } is voor { $most } spelers, niet { $found }.
    }
record-player-range = { $game } is voor { $fewest } tot { $most } spelers, niet { $found }.
tictactoe-rules-notation = Een bord schrijf je als breedte, hoogte en lijn, zoals 7x6x4.
tictactoe-rules-side = Een zijde van het bord heeft { $fewest } tot { $most } vakjes.
tictactoe-rules-line = Een lijn heeft minstens { $fewest } tekens, en op dit bord passen er { $longest }.
tictactoe-rules-unknown-mode = Kies uit classic, exact, misere, gravity, vanishing, rocks of ultimate.
tictactoe-rules-unwanted-rocks = Alleen bij rocks zijn er rotsen.
tictactoe-rules-rock-off-board = De rots op { $square } ligt niet op het bord.
tictactoe-rules-no-room = De rotsen laten geen vakje vrij.
tictactoe-record-square = Een vakje schrijf je als 1,2.
tictactoe-record-column-refused = Zet { $number }: { $why }
tictactoe-record-too-many-moves = Een verslag heeft hooguit { $most } zetten.
tictactoe-record-caro-blocked = Bij Caro wint vijf op een rij niet als beide kanten dicht zijn. Die regel kent Crisscross niet.
tictactoe-record-psq-move = Een zet is een kolom, een rij en een tijd, zoals 10,11,250.
tictactoe-record-sgf-other-game = Dit SGF-bestand bevat een ander spel. { record-kinds }
tictactoe-record-sgf-size = De bordgrootte is een getal, zoals 15.
tictactoe-record-sgf-move = Een zet is twee letters, zoals hh.
tictactoe-record-sgf-setup-in-play = Tijdens het spel kunnen er geen stenen bij of af.
tictactoe-record-sgf-out-of-turn = De spelers zetten om de beurt.
tictactoe-record-sgf-too-deep = Varianten gaan hooguit { $most } lagen diep.
tictactoe-record-sgf-early-end = Het spel eindigt hier, maar er volgen zetten. Schrijf ] in een opmerking als \].
tictactoe-record-sgf-stray-character = Dit hoort niet in een SGF-bestand.
tictactoe-record-sgf-cut-short = Het bestand stopt midden in het spel.
qwixx-dice-face = Een steen toont 1 t/m 6, geen { $face }.
qwixx-dice-white-missing = Je gooit altijd beide witte stenen.
qwixx-notation-not-a-box = ‘{ $text }’ is geen vakje: schrijf R, Y, G of B en een getal van 2 t/m 12, zoals R5.
qwixx-notation-repeated = ‘{ $text }’ staat twee keer op de kaart.
qwixx-notation-penalties = Mislukte worpen schrijf je één keer, als P0 t/m P4.
qwixx-record-unknown-sheet = een blad is classic, mixed-colours, mixed-numbers of bonus.
qwixx-record-turn-parts = Een beurt heeft drie delen: stenen | witte kruisjes | kleurkruisje.
qwixx-record-dice-count = Een beurt begint met zes stenen: wit, wit, rood, geel, groen en blauw.
qwixx-record-not-a-die = Een steen is 1 t/m 6, of - als die uit het spel is.
qwixx-record-white-count = Elke speler heeft één wit kruisje, of - voor passen: dus { $players }, niet { $found }.
qwixx-record-colour-count = Een beurt eindigt met één kleurkruisje, of - voor passen.
qwixx-record-cross-refused = { $cross } van { $name }: { $why }

## The shell

shell-no-file-chosen = Geen bestand gekozen. Zag je geen venster, kies dan Bestand > Bestandsnaam typen.
shell-file-unread = { $path } kon niet worden geopend.
shell-saved-game-unread = Een bewaard spel kon niet worden geopend.
shell-settings-unread = Je instellingen konden niet worden geopend.
shell-file-set-aside = Het bestand staat nu in { $folder }.
shell-file-left = Het bestand is niet veranderd.
shell-settings-wrong = Deze instellingen in { $file } kloppen niet en hebben hun gewone waarde: { $keys }.
shell-history-unread = Je eerdere potjes konden niet worden gelezen.
shell-history-unwritten = Je statistieken worden niet bewaard.
shell-game-unwritten = Je kunt doorspelen, maar dit spel wordt niet bewaard.
shell-left-game-unwritten = Het spel dat je verliet, is niet bewaard.
shell-shelf-unwritten = Een spel in de kast is nog niet opgeslagen.
shell-not-on-shelf = Dat spel ligt niet meer in de kast. Misschien is het open in een ander venster.
shell-settings-unwritten = Je keuzes zijn niet opgeslagen.
shell-game-undeleted = Het bewaarde spel kon niet worden gewist.
shell-game-deleted = Het bewaarde spel is gewist.
shell-manual-unwritten = De handleiding kon niet worden uitgepakt.
shell-manual-not-built = deze Crisscross is gemaakt zonder handleiding
shell-no-pdf-viewer = Geen programma voor pdf-bestanden gevonden. De handleiding staat hier: { $path }
shell-graphics-card-failed = De videokaart haperde de vorige keer, dus Crisscross werkt nu zonder. Dat kun je wijzigen bij Opties.
shell-panicked = Er ging iets mis, dus dat is niet gelukt.
shell-date =
    { $weekday ->
        [1] maandag
        [2] dinsdag
        [3] woensdag
        [4] donderdag
        [5] vrijdag
        [6] zaterdag
       *[7] zondag
    } { $day } { $month ->
        [1] januari
        [2] februari
        [3] maart
        [4] april
        [5] mei
        [6] juni
        [7] juli
        [8] augustus
        [9] september
        [10] oktober
        [11] november
       *[12] december
    } { $year }, { $time }

## The screen reader

reader-keys-tictactoe = F2 leest de laatste zet, F3 de beurt, F4 de stand, F5 het bord, F6 en F7 de tekens van X en O, en F8 de vrije vakjes.
reader-keys-qwixx = F2 leest de laatste beurt, F3 de dobbelstenen, F4 de scores, en F5 tot en met F8 de rijen van je kaart.
reader-named-value = { $name }, { $value }
reader-undone = Teruggezet.
reader-seconds-left =
    { $seconds ->
        [one] Nog { $seconds } seconde.
       *[other] Nog { $seconds } seconden.
    }
reader-no-move = Er is nog niet gezet.
reader-marked = { $name }: { $mark } op { $square }.
reader-vanished = { $square } is weer vrij.
reader-lands = Valt naar { $square }
reader-turn = { $name } is aan zet met { $mark }.
reader-wins =
    { $count ->
        [one] { $name }: { $count } zege.
       *[other] { $name }: { $count } zeges.
    }
reader-board-empty = Het bord is leeg.
reader-board-won = { $mark } heeft het bord { $place }.
reader-board-drawn = Niemand krijgt het bord { $place }.
reader-squares-of =
    { $count ->
        [0] { $mark } heeft geen tekens.
       *[other] { $mark }: { $squares }.
    }
reader-free = Vrij: { $squares }.
reader-free-count = Vrije vakjes: { $count }.
reader-rolled = { $name } gooit wit { $first } en { $second }, samen { $sum }.
reader-rolled-unadded = { $name } gooit wit { $first } en { $second }.
reader-die =
    { $colour ->
        [red] Rood { $face }
        [yellow] Geel { $face }
        [green] Groen { $face }
       *[blue] Blauw { $face }
    }
reader-crossed = { $name } kruist { $boxes } aan.
reader-passed = { $name } past.
reader-penalty = Mislukte worp voor { $name }.
reader-penalties = Mislukte worpen: { $count }.
reader-score = { $name }: { $score }.
reader-row-name =
    { $colour ->
        [red] Rode rij
        [yellow] Gele rij
        [green] Groene rij
        [blue] Blauwe rij
       *[bonus] Bonusrij
    }
reader-row =
    { $count ->
        [0] { $name }: geen kruisjes.
       *[other] { $name }: { $numbers } aangekruist.
    }
reader-row-next = Vrij vanaf { $number }.
reader-row-locked = Gesloten.
reader-box-not-now = Nu niet aan te kruisen

## The manual and the desktop entry

manual-title = Zo speel je
manual-subtitle = Een gids met plaatjes voor de hele familie, met Fien de fee
manual-contents = Inhoud
manual-link = ‘{ $title }’ op pagina { $page }
manual-scratch-here = KRAS HIER
manual-key-cap =
    { $key ->
        [Ctrl] Ctrl
        [Shift] Shift
        [Enter] Enter
        [Space] Spatie
        [Esc] Esc
        [Backspace] Backspace
       *[other] { $key }
    }
desktop-entry =
    GenericName=Bord- en dobbelspellen
    Comment=Speel boter-kaas-en-eieren en Qwixx met familie en vrienden
    Keywords=boter-kaas-en-eieren;oxo;drie op een rij;vier op een rij;vijf op een rij;gomoku;qwixx;dobbelen;
