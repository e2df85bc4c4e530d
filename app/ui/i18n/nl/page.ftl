### The phone page, in Dutch. The glossary is in crisscross.ftl.

## Finding the table

page-finding = De tafel zoeken…
page-finding-causes = Misschien is het spel op de computer gesloten, of is je wifi weggevallen.
page-seat-safe = Is het spel nog open, dan wacht het op je.
page-finding-advice = Gebruik dezelfde wifi als de computer en kijk of het spel daar nog open is. Helpt dat niet, kies dan ‘Lukt het niet?’ op de computer en probeer een ander adres.
page-which-table = Welke tafel?
page-token-about = Typ de code van het scherm van de host.
page-token-malformed = Een code heeft zes letters en cijfers.
page-find = Zoek een tafel

## Joining

page-table-of = { $game } bij { $name }
page-who = Tik op je naam
page-new-name = Of typ een nieuwe naam
page-name-needed = Typ eerst je naam.
page-join = Schuif aan
page-free-seats =
    { $count ->
        [0] Geen plaats vrij
        [one] Eén plaats vrij
       *[other] { $count } plaatsen vrij
    }
page-figure =
    { $figure ->
       *[auburn] Een meisje met kort roodbruin haar
        [cap] Een jongen met een pet
        [plaits] Een meisje met blonde vlechten
        [headphones] Een jongen met een koptelefoon
        [ponytail] Een volwassene met een paardenstaart
        [bow-tie] Een opa met een strikje
        [waves] Een volwassene met lang golvend haar
        [hoodie] Een tiener met een hoodie
        [streak] Een tiener met een roze lok
        [beard] Een volwassene met een zwarte baard
        [silver-curls] Een oma met zilveren krullen
        [glasses] Een volwassene met een vierkante bril
    }
page-full = De tafel is vol
page-started = Het spel is begonnen
page-may-watch = Je kunt meekijken, en aanschuiven als er plaats is.
page-wait-for-seat = Laat deze pagina open. Je kunt meedoen zodra er plaats is.
page-other-browser = Ben jij { $names }? Open de link in de browser waarin je speelde. Alleen daar krijg je je plaats terug.
page-watch = Kijk mee
page-no-seat = Er is nu geen plaats vrij.
page-seat-gone = Je plaats is vervallen.

## The lobby

page-board-size = { $width } × { $height }
page-not-ready = Wacht op mij
page-not-me = Ik ben { $name } niet
page-sit = Neem plaats
page-watching = Je kijkt mee.
page-watchers =
    { $count ->
        [one] Er kijkt één persoon mee.
       *[other] Er kijken { $count } mensen mee.
    }
page-waiting-for-players = Wachten op meer spelers.
page-waiting-for-host = Wachten tot de host start.
page-waiting-for-computer = Iedereen klaar? Start het spel op de computer.

## At either table

page-menu = Smileys en menu
page-emote = { $name } zegt: { $emote }
page-seconds-left =
    { $seconds ->
        [one] Nog één seconde
       *[other] Nog { $seconds } seconden
    }
page-timed-out = Je tijd was om, dus de klok koos voor je.
page-paused = Het spel wacht tot de host terug is.
page-stood-in = Een computer valt in tot { $name } terug is.
page-stand-in = Laat een computer invallen voor { $name }
page-resign = Geef op
page-resign-title = Dit spel opgeven?
page-resign-stand-in = Een computer speelt deze ronde voor je uit. Je houdt je plaats voor de volgende.
page-resigned = { $name } gaf op. Een computer speelt verder.
page-you-resigned = Een computer speelt het voor je uit.
page-offer-draw = Bied gelijkspel aan
page-ask-back = Vraag een zet terug
page-offer =
    { $kind ->
        [draw] { $name } biedt gelijkspel aan. Akkoord?
       *[take-back] Mag { $name } een zet terugnemen?
    }
page-offer-waiting = Wachten op antwoord…
page-taken-back = Er is een zet teruggenomen.
page-leave-watching = Je kunt later weer komen kijken.

## Tic Tac Toe

page-tap-then-confirm = Tik op een vakje en bevestig.
page-previewed = { $square } is gekozen.
page-last-mark = { $mark } is gezet op { $square }.
page-nudge =
    { $way ->
        [back] Naar links
        [up] Omhoog
        [down] Omlaag
       *[forward] Naar rechts
    }

## Qwixx

page-your-roll = Jij gooit
page-roll-of = { $name } gooit
page-first-roll-own = Maak je klaar! Jij begint.
page-first-roll = Maak je klaar! { $name } begint.
page-die =
    { $colour ->
        [red] De rode steen toont { $face }.
        [yellow] De gele steen toont { $face }.
        [green] De groene steen toont { $face }.
        [blue] De blauwe steen toont { $face }.
       *[white] Een witte steen toont { $face }.
    }
page-card-of = Kaart van { $name }
page-card-score = Kaart van { $name }, score { $score }
page-row =
    { $state ->
        [locked] Deze rij is gesloten. Kruisjes: { $crosses }. Punten: { $points }.
       *[open] Deze rij is open. Kruisjes: { $crosses }. Punten: { $points }.
    }
page-penalties =
    { $count ->
        [0] Geen mislukte worp
        [one] Eén mislukte worp
       *[other] { $count } mislukte worpen
    }
page-cross-roller = Kies de witte { $sum }, een kleursom of allebei.
page-cross-white = Kruis de witte { $sum } aan, of pas.
page-add-colour = Kies een kleursom, of bevestig.
page-free-pass = Passen kost je niets.
page-crossed = Je koos { $boxes }
page-passed = Je hebt gepast.
page-passed-roller = Je hebt gepast, dat kost { $cost } punten.
page-away = { $name } heeft geen verbinding meer.
page-penalty-title = Mislukte worp?
page-penalty-about =
    { $count ->
        [3] Jij gooide, dus passen kost { $cost } punten. Het is je vierde mislukte worp: dan is het spel uit.
       *[other] Jij gooide, dus passen kost { $cost } punten.
    }
page-penalty-take = Ja, pas
page-penalty-own = Mislukte worp: { $cost } punten eraf
page-penalty-of = Mislukte worp voor { $name }.

page-white-sum = Witte som
page-colour-sum = Wit + kleur
page-cross-one = Je mag er één kiezen
page-cross-or-pass = Kies er één, of pas
page-one-more = Nog één, als je wilt
page-rub-out = Tik weer om te wissen

page-skips =
    { $count ->
        [0] Niets weg
        [1] { $first } vervalt
        [2] { $first }, { $last } weg
       *[other] { $count } stuks weg
    }
page-skips-run = { $first }–{ $last } weg
page-sum-gone = Voorbij
page-sum-used = Al gekozen
page-sum-white-first = Wit eerst
page-sum-locked = Gesloten
page-sum-no-die = Geen steen
page-sum-too-soon = Eerst 5 ×

## The end of a round

page-gave-up = { $name } gaf het spel op.
page-agreed-draw = Beide spelers gingen akkoord.
page-board-full = Het bord is vol.
page-level = Het staat gelijk: { $score }.
page-see-card = Tik op een speler voor de kaart.
page-save = Spel opslaan
page-save-about = om terug te kijken op de pc
page-unsaved = De computer die dit spel bijhoudt, kon de uitslag niet opslaan.
page-rematch-ready =
    { $count ->
        [one] Eén speler is klaar
       *[other] { $count } spelers zijn klaar
    }
page-rematch-waiting = Wachten op { $names }

## A seat that is lost

page-not-seated = Je zit niet meer aan deze tafel
page-elsewhere = Ergens anders open
page-play-here = Speel hier verder
page-host-left = De host is weg. Bedankt voor het spelen!
page-removed = De host heeft je van deze tafel gehaald.
page-banned = Je mag niet meedoen aan dit spel.
page-idle = Er is lang niet gespeeld.
page-closed = Vraag de host om een nieuw spel.
