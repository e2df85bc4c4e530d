### French: the phone page. The glossary is in crisscross.ftl.

## Finding the table

page-finding = Recherche de la table…
page-finding-causes = Le jeu est peut-être fermé sur l’ordinateur, ou ton Wi-Fi est coupé.
page-seat-safe = Si la partie est encore ouverte, elle t’attend.
page-finding-advice = Utilise le même Wi-Fi que l’ordinateur, et vérifie que la partie y est encore ouverte. Toujours rien ? Choisis « Ça ne marche pas ? » sur l’ordinateur, et essaie une autre adresse.
page-which-table = Quelle table ?
page-token-about = Tape le code affiché chez l’hôte.
page-token-malformed = Un code a six lettres et chiffres.
page-find = Trouver la table

## Joining

page-table-of = { $game } chez { $name }
page-who = Touche ton nom
page-new-name = Ou tape un autre nom
page-name-needed = Tape d’abord ton nom.
page-join = Rejoindre la table
page-free-seats =
    { $count ->
        [0] Aucune place libre
        [1] Une place libre
       *[other] { $count } places libres
    }
page-figure =
    { $figure ->
       *[auburn] Une fille au carré auburn
        [cap] Un garçon à casquette
        [plaits] Une fille aux nattes blondes
        [headphones] Un garçon avec un casque audio
        [ponytail] Adulte à queue de cheval
        [bow-tie] Un grand-père à nœud papillon
        [waves] Adulte aux longs cheveux ondulés
        [hoodie] Ado en sweat à capuche
        [streak] Ado à mèche rose
        [beard] Adulte à barbe noire
        [silver-curls] Une grand-mère aux boucles argentées
        [glasses] Adulte à lunettes carrées
    }
page-full = La table est complète
page-started = La partie a commencé
page-may-watch = Tu peux regarder, et t’asseoir dès qu’une place se libère.
page-wait-for-seat = Garde cette page ouverte. Tu pourras entrer dès qu’une place se libère.
page-other-browser = Tu es { $names } ? Ouvre le lien dans le navigateur où tu jouais. Lui seul te rend ta place.
page-watch = Regarder
page-no-seat = Aucune place libre pour l’instant.
page-seat-gone = Ta place n’est plus gardée.

## The lobby

page-board-size = { $width } × { $height }
page-not-ready = Attendez-moi
page-not-me = Je ne suis pas { $name }
page-sit = Prendre place
page-watching = Tu regardes.
page-watchers =
    { $count ->
        [one] { $count } personne regarde.
       *[other] { $count } personnes regardent.
    }
page-waiting-for-players = On attend d’autres joueurs.
page-waiting-for-host = L’hôte va lancer la partie.
page-waiting-for-computer = Tout le monde est prêt ? Lance la partie sur l’ordinateur.

## At either table

page-menu = Émojis et menu
page-emote = { $name } dit : { $emote }
page-seconds-left =
    { $seconds ->
        [one] Encore { $seconds } seconde
       *[other] Encore { $seconds } secondes
    }
page-timed-out = Temps écoulé : le chrono a joué pour toi.
page-paused = La partie attend le retour de l’hôte.
page-stood-in = Un ordinateur remplace { $name } jusqu’à son retour.
page-stand-in = Faire jouer un ordi pour { $name }
page-resign = Abandon
page-resign-title = Abandonner la partie ?
page-resign-stand-in = Un ordinateur finit cette manche pour toi. Tu gardes ta place pour la suivante.
page-resigned = { $name } abandonne, et un ordinateur continue.
page-you-resigned = Un ordinateur finit pour toi.
page-offer-draw = Offrir la nulle
page-ask-back = Demander à reprendre un coup
page-offer =
    { $kind ->
        [draw] { $name } propose la nulle. D’accord ?
       *[take-back] { $name } veut reprendre un coup. D’accord ?
    }
page-offer-waiting = On attend la réponse…
page-taken-back = Un coup a été repris.
page-leave-watching = Tu pourras revenir regarder.

## Tic Tac Toe

page-tap-then-confirm = Touche une case, puis confirme.
page-previewed = Case choisie : { $square }.
page-last-mark = { $mark } a joué en { $square }.
page-nudge =
    { $way ->
        [back] À gauche
        [up] En haut
        [down] En bas
       *[forward] À droite
    }

## Qwixx

page-your-roll = Tu lances
page-roll-of = { $name } lance
page-first-roll-own = À vos dés ! Tu commences.
page-first-roll = À vos dés ! { $name } commence.
page-die =
    { $colour ->
        [red] Le dé rouge fait { $face }.
        [yellow] Le dé jaune fait { $face }.
        [green] Le dé vert fait { $face }.
        [blue] Le dé bleu fait { $face }.
       *[white] Un dé blanc fait { $face }.
    }
page-card-of = Fiche : { $name }
page-card-score = Fiche : { $name }, score { $score }
page-row =
    { $state ->
        [locked] Rangée verrouillée. Croix : { $crosses }. Points : { $points }.
       *[open] Rangée ouverte. Croix : { $crosses }. Points : { $points }.
    }
page-penalties =
    { $count ->
        [0] Aucune pénalité
        [1] Une pénalité
       *[other] { $count } pénalités
    }
page-cross-roller = Coche le { $sum } blanc, une couleur, ou les deux.
page-cross-white = Coche le { $sum } blanc, ou passe.
page-add-colour = Ajoute une couleur, ou confirme.
page-free-pass = Passer ne te coûte rien.
page-crossed = Tu as coché { $boxes }
page-passed = Tu as passé.
page-passed-roller = Tu as passé, ce qui coûte { $cost } points.
page-away = { $name } a perdu la connexion.
page-penalty-title = Une pénalité ?
page-penalty-about =
    { $count ->
        [3] Tu as lancé : passer coûte { $cost } points. C’est ta quatrième pénalité, et elle finit la partie.
       *[other] Tu as lancé : passer coûte { $cost } points.
    }
page-penalty-take = J’accepte
page-penalty-own = Pénalité : tu perds { $cost } points
page-penalty-of = { $name } a pris une pénalité.

page-white-sum = Dés blancs
page-colour-sum = Blanc + couleur
page-cross-one = Une croix possible
page-cross-or-pass = Coche, ou passe
page-one-more = Une autre, si tu veux
page-rub-out = Touche pour gommer

page-skips =
    { $count ->
        [0] Aucun saut
        [1] Saute { $first }
        [2] Saute { $first }, { $last }
       *[other] { $count } sautées
    }
page-skips-run = Saute { $first }–{ $last }
page-sum-gone = Dépassé
page-sum-used = Déjà pris
page-sum-white-first = Blanc avant
page-sum-locked = Fermée
page-sum-no-die = Pas de dé
page-sum-too-soon = Dès 5 croix

## The end of a round

page-gave-up = { $name } a abandonné.
page-agreed-draw = D’un commun accord.
page-board-full = La grille est pleine.
page-level = Vous êtes à égalité : { $score }.
page-see-card = Touche un nom pour voir sa fiche.
page-save = Enregistrer
page-save-about = pour revoir sur ordinateur
page-unsaved = L’ordinateur qui garde la partie n’a pas pu enregistrer le résultat.
page-rematch-ready =
    { $count ->
        [one] { $count } personne veut rejouer
       *[other] { $count } personnes veulent rejouer
    }
page-rematch-waiting = On attend { $names }

## A lost seat

page-not-seated = Tu n’es plus à cette table
page-elsewhere = Déjà ouvert ailleurs
page-play-here = Jouer plutôt ici
page-host-left = L’hôte a quitté la table. Merci d’avoir joué !
page-removed = L’hôte a retiré ta place à cette table.
page-banned = Tu n’as pas accès à cette partie.
page-idle = Personne ne jouait depuis longtemps.
page-closed = Demande à l’hôte d’en ouvrir une autre.
