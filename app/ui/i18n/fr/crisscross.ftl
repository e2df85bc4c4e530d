### French. The player is « tu ». Never "de" or "que" before a name, never "prêt", no "il" for a player.
### Games: morpion, 4 à la suite, 5 à la suite, Super morpion. Board grille, square case, mark pion,
### line ligne, move coup, game partie, round manche, series match, streak série, draw égalité or nulle,
### rival adversaire, hint indice, review Revoir or bilan, puzzle défi, shelf étagère.
### Qwixx: card and sheet fiche, row rangée, box case, to cross cocher, cross croix, to skip sauter,
### penalty pénalité, to lock verrouiller, padlock cadenas, white sum somme blanche, roll lancer.
### Online: token code, host hôte, lobby salon, seat place, emote émoji, ready « On y va ! » or OK.

## The language

language-name = Français
language = Langue

## Letter keys

key-yes = O
key-no = N
key-red = R
key-yellow = J
key-green = V
key-blue = B
key-confirm = C
key-pass = P
key-hint = I
key-next-roll = T
key-enlarge = A
key-emote = E
key-next-mistake = S

## Shared words

undo = Annuler
review = Revoir
home = Accueil
timed = Chrono
carry-on = Continuer
pause = Pause
hint = Indice
redo = Refaire
review-graph = La courbe
back = Retour
single-game = Une partie
best-of-rounds = En { $rounds } manches
cancel = Annuler
close = Fermer
exit = Quitter
start = Jouer
how-to-play = Règles du jeu
options = Options
best-of = Manches
winner = Victoire
paused = En pause
your-name = Ton nom
your-picture = Ton image
remove-seat = Retirer Joueur { $seat }
slogan = Morpion et Qwixx, à la même table.
remove = Retirer

## Controls, lists and times

control-less = moins
control-more = plus
control-on = Oui
control-off = Non
control-part = { $whole } : { $part }
duration-minutes =
    { $minutes ->
        [one] { $minutes } minute
       *[other] { $minutes } minutes
    }
duration-seconds =
    { $seconds ->
        [one] { $seconds } seconde
       *[other] { $seconds } secondes
    }
percent = { $percent } %
list = { $others } et { $last }

## Levels

level-idiot = Zinzin
level-easy = Facile
level-medium = Moyen
level-hard = Corsé
level-impossible = Impossible
level-mastermind = Génie
level-about =
    { $level ->
        [idiot] Choisit sa case en éternuant.
        [easy] A appris les règles ce matin.
        [medium] Boulanger, et roi du croisillon.
        [hard] Une croix ? Elle y voit un trésor.
        [impossible] Conçu pour gagner. À une vis près.
       *[mastermind] Connaît déjà la fin de l’histoire.
    }
level-character =
    { $level ->
        [idiot] Bo
        [easy] Pip
        [medium] Marlo
        [hard] Capitaine Vera
        [impossible] Boulon
       *[mastermind] Mamie Max
    }
proven = Prouvé
best-found = Non prouvé

## The games

tictactoe-board = La grille
tictactoe-square-fading = { $mark }, va disparaître
tictactoe-square-rock = Rocher
tictactoe-square-empty = Vide
tictactoe = Morpion
tictactoe-tagline = 3, 4 ou 5 à la suite
tictactoe-timer = { $time } par coup
qwixx = Qwixx
qwixx-tagline = De 1 à 5, aussi sur mobile
qwixx-timer = { $time } par choix
qwixx-learn = Découvrir Qwixx avec Fae
qwixx-sheet-classic = Classique
qwixx-sheet-mixed-colours = Couleurs mêlées
qwixx-sheet-mixed-numbers = Nombres mêlés
qwixx-sheet-bonus = Points bonus

## Menu bar and notices

window-title-in-game = { $game } – Crisscross
window-title = Crisscross
menu-file = Fichier
menu-game = Jeu
menu-help = Aide
menu-unmute = Avec son
menu-mute = Muet
menu-new = Nouveau
menu-open = Ouvrir
menu-export = Exporter
menu-type-name = Nom de fichier
menu-leave = Quitter la partie
menu-restart = Recommencer
menu-swap = Changer { $name } ({ $seat })
menu-manual = Guide
menu-save-manual = Copie du guide
menu-about = À propos
menu-speaker = Son
menu-sliders = Curseurs
key-command = Cmd+{ $key }
key-control = Ctrl+{ $key }
key-escape = Échap
notice = Message
all-saved = Tout est bien enregistré.
computer-failed = L’ordinateur a eu un souci en réfléchissant. Il n’a peut-être pas trouvé son meilleur coup.
review-failed = À cause d’un souci, il manque un coup au bilan.
history-damaged =
    { $count ->
        [one] { $count } résultat abîmé est ignoré.
       *[other] { $count } résultats abîmés sont ignorés.
    }
history-result-stands = Le premier résultat reste dans les stats. La suite, c’est pour le plaisir.
history-unfetched = Impossible d’ouvrir les coups de cette partie. { $why }
history-counting = Je compte…
history-newer = Les résultats d’un Crisscross plus récent sont ignorés.

## The app’s questions

offer-later-notice = Cette partie est sur l’étagère. Crisscross te la reproposera au prochain démarrage.
offer-others =
    { $count ->
        [1] Une autre partie t’attend aussi.
       *[other] { $count } autres parties t’attendent aussi.
    }
offer-later = Plus tard
offer-no = Non
offer-yes = Oui
offer-title = Reprendre ta dernière partie ?
offer-online = Partie en ligne
offer-forfeits = « Non » vaut abandon, donc défaite. « Plus tard » garde la partie en attente.
offer-deletes = « Non » supprime la partie. « Plus tard » la garde pour la prochaine fois.
dialog-unfinished = Ta partie de { $game } avec { $names } n’est pas finie.
exit-body = « Quitter » l’efface. Pour la reprendre un jour, garde-la.
exit-title = Quitter sans enregistrer ?
keep-and-exit = Garder et quitter
unkept-close = Tant pis, fermer
unkept-body = { $why } Tu peux régler le souci puis refermer, enregistrer la partie ailleurs, ou fermer et perdre les derniers coups.
unkept-title = Impossible de garder la partie
swap = Changer
swap-title = Qui prend cette place ?
who-i-am = Je suis { $name }
who-new = Ou un autre nom
who-about = Tes victoires et tes trophées sont gardés sous ce nom.
who-not-now = Plus tard
who-me = C’est moi
who-title = Qui joue ?
about-title = À propos de Crisscross
about-version = Version { $version }
about-credits =
    Qwixx est un jeu de dés de Steffen Benndorf, édité par NSV et Gamewright. Cette version non officielle a ses propres dessins et textes.
    Crisscross est un logiciel libre sous licence MIT. Sa police est Nunito, sous licence SIL Open Font License.
    Les traductions sont écrites par un modèle d’IA, sans relecture par des locuteurs natifs pour l’instant.

## The end of a round

end-wins =
    { $count ->
        [0] Égalité !
        [1] { $names } gagne !
        [2] { $names } gagnent ex æquo !
       *[other] { $count } joueurs gagnent ex æquo !
    }
end-wins-round =
    { $count ->
        [0] Manche { $round } : égalité !
        [1] { $names } gagne la manche { $round } !
        [2] Manche { $round } pour { $names } !
       *[other] Manche { $round } : { $count } joueurs ex æquo !
    }
end-series-ends =
    { $count ->
        [0] Manche { $round } : égalité. Score du match : { $score }.
        [1] { $names } gagne la manche { $round }. Score du match : { $score }.
       *[other] Manche { $round } partagée. Score du match : { $score }.
    }
end-rematch-asked =
    { $count ->
        [1] On attend l’adversaire
       *[other] On attend { $count } joueurs
    }
end-rematch-offered =
    { $count ->
        [1] L’adversaire t’attend
       *[other] { $count } joueurs t’attendent
    }
end-play-again = Rejouer
end-next-round = Continuer
end-forfeit = { $name } abandonne.
end-practice = C’était un entraînement : il ne compte pas.
end-agreed-draw = Égalité, d’un commun accord.
end-watching = Tu regardes
end-rematch-closed = La partie est fermée
end-scores = { $name } marque { $score } !
end-scores-nothing = { $name } fait { $score } cette fois.
end-wins-series = { $name } gagne le match !
end-series-tied = Match nul !
end-series-level = Le match est à égalité : { $score }.
end-series-lead = { $name } mène { $score }.
end-series-shared =
    { $count ->
        [2] { $names } gagnent le match !
       *[other] { $count } joueurs gagnent le match !
    }
end-last-round =
    { $count ->
        [1] { $names } gagne la dernière manche.
        [2] { $names } gagnent la dernière manche.
       *[other] { $count } joueurs gagnent la dernière manche.
    }
end-series-leaders =
    { $count ->
        [1]
            { $wins ->
                [one] { $names } mène avec { $wins } manche.
               *[other] { $names } mène avec { $wins } manches.
            }
        [2] { $names } sont en tête.
       *[other] { $count } joueurs sont en tête.
    }
end-games-alone = C’était la partie { $games }.
end-games-of-two =
    { $count ->
        [1] { $name } mène { $score } après { $games } parties.
       *[other] Score : { $score } après { $games } parties.
    }
end-games-leaders =
    { $count ->
        [1] { $names } mène après { $games } parties.
        [2] { $names } mènent après { $games } parties.
       *[other] { $count } joueurs mènent après { $games } parties.
    }
honour-series = Match gagné !
honour-best = Record : { $score } !
honour-level = Niveau { $level } atteint !
tictactoe-round-winner = Gagné
qwixx-end-penalty = { $name } a pris une 4e pénalité.
qwixx-end-lock = Deux rangées sont verrouillées.
tictactoe-end-misere = { $name } a aligné { $line } pions.
tictactoe-end-line = { $line } à la suite. On rejoue ?
tictactoe-end-repetition = La même position est revenue trois fois.
tictactoe-end-full = La grille est pleine. On rejoue ?
qwixx-see-cards = Voir les fiches
qwixx-wins =
    { $count ->
        [one] { $count } gagnée
       *[other] { $count } gagnées
    }
qwixx-wins-in-all = { $count } en tout
qwixx-highlight-rolls =
    { $count ->
        [one] { $count } lancer
       *[other] { $count } lancers
    }
qwixx-highlight-crosses =
    { $players ->
        [1] Croix : { $count }
       *[other] Le plus de croix : { $name } ({ $count })
    }
qwixx-highlight-locks = { $name } : { $count } cadenas

## Tips

tip-themes = Plutôt plage ou tableau noir ? Essaie les décors dans Options.
tip-close = Ferme la fenêtre quand tu veux. Je garde ta partie.
tip-review = Après une partie, clique sur Revoir pour savoir où tout s’est joué.
tip-touch = Passe la souris sur une grille, ou touche son cadre : ça bouge !
tip-lost = Où tout a-t-il basculé ? Clique sur Revoir, et je te montre.
tip-too-easy = Trop facile ? Change d’adversaire dans le menu Jeu.
tip-decider = Cette manche peut décider du match !
tip-hint = Tu sèches ? « Indice » montre le meilleur coup, et dit pourquoi.
tip-assisted = Un indice ou un coup annulé ? Pas de trophée contre l’ordinateur.
tips-off = D’accord, fini les astuces. Pour les remettre, va dans Options.
tictactoe-tip-fork = Crée deux menaces à la fois : on ne peut en bloquer qu’une !
tictactoe-tip-bigger-board = En 3 × 3, bien jouer mène à l’égalité. Essaie plus grand !
tictactoe-tip-vanishing = Le pion pâle va disparaître : ne compte pas sur lui.
tictactoe-tip-gravity = Ton pion sert de marche à l’autre. Gare à la case du dessus !
tictactoe-tip-misere = Éparpille tes pions : jamais deux sur la même ligne.
tictactoe-tip-exact = Ici, une ligne trop longue ne vaut rien.
tictactoe-tip-rocks = Une ligne bute sur un rocher ? Inutile de la bloquer de ce côté.
tictactoe-tip-open-three = Trois à la suite, libres aux deux bouts ? Vite, allonge ou bloque !
tictactoe-tip-digits = Tu peux aussi jouer avec les touches 1 à 9, dans l’ordre de lecture.
tictactoe-tip-columns = Les chiffres lâchent aussi un pion : 1, c’est la colonne de gauche.
qwixx-tip-learn = Tu découvres Qwixx ? Choisis-le, puis clique sur Découvrir avec Fae.
qwixx-tip-review = C’était Qwixx ! Chance ou talent ? Clique sur Revoir pour le savoir.
qwixx-tip-three-penalties = Trois pénalités ! Encore une, et la partie s’arrête.
qwixx-tip-one-lock = Une rangée est verrouillée. À la deuxième, c’est fini.
qwixx-tip-may-lock = Cinq croix ! Le dernier nombre peut verrouiller cette rangée.
qwixx-tip-rival-may-lock = Quelqu’un a cinq croix dans une rangée, et pourrait la verrouiller.
qwixx-tip-big-jumps = Les grands sauts coûtent cher. Au tour des autres, passer est gratuit.
qwixx-tip-penalty = Une pénalité coûte 5 points, mais un très grand saut peut coûter plus.
qwixx-tip-long-rows = Une longue rangée rapporte plus que deux courtes.

## The intro

intro-skip = Un clic ou une touche pour passer

## Home

home-online = Jouer en ligne
home-create = Créer
home-join = Rejoindre
home-stats = Statistiques
home-continue = Continuer
home-saved-game = { $game } : { $names }
home-key-move = Naviguer
home-key-enter = Entrée
home-key-choose = Choisir
home-tip = Astuce de Fae
home-fae = Fae
home-greeting = On joue à quoi aujourd’hui ?

## The shelf

shelf = Étagère
shelf-count =
    { $count ->
        [0] Aucune partie en cours
        [1] Une partie en cours
       *[other] { $count } parties en cours
    }
shelf-empty = L’étagère est vide. Quand tu commences une autre partie, celle que tu jouais t’attend ici.
shelf-put-notice = Ta précédente partie de { $game } est sur l’étagère, à l’accueil.
shelf-game = Partie { $number }
shelf-played = { $date }, { $time }
shelf-in-round =
    { $round ->
        [1] Manche 1
       *[other] { $score }, manche { $round }
    }
shelf-after-round = { $score } après la manche { $round }
shelf-seat-kept = Ta place est gardée
shelf-page = Page { $page } sur { $pages }
shelf-newer = Plus récentes
shelf-older = Plus anciennes
shelf-throw-away = Jeter
shelf-keep = Garder
shelf-throw-away-title = Jeter cette partie ?
shelf-throw-away-body = Tu ne pourras pas la récupérer.
shelf-throw-away-forfeits = Cela compte comme une défaite.
tictactoe-progress =
    { $count ->
        [0] Aucun coup joué
        [1] Un coup joué
       *[other] { $count } coups joués
    }
qwixx-progress = Tour { $turn }

## How to play

help-which-game = Quel jeu veux-tu apprendre ?
help-title = { $game } : les règles
help-place = { $card } sur { $count }
help-previous = Précédent
help-next = Suivant
help-done = Compris
help-manual = Guide
tictactoe-help-turns = À tour de rôle
tictactoe-help-turns-about = Un camp a les X, l’autre les O. X commence. À ton tour, clique sur une case vide.
tictactoe-help-line = { $line } à la suite
tictactoe-help-line-about =
    { $mode ->
        [misere] Une ligne, c’est { $line } de tes pions côte à côte : en largeur, en hauteur ou en diagonale. Ici, il faut l’éviter !
       *[classic] Aligne { $line } de tes pions côte à côte, et tu gagnes : en largeur, en hauteur ou en diagonale.
    }
tictactoe-help-mode =
    { $mode ->
       *[classic] Pas de piège : la première ligne de { $line } gagne. Si la grille permet une ligne plus longue, elle compte aussi.
        [exact] Pour gagner, aligne exactement { $line } pions. Une ligne plus longue, comme ici, ne compte pas.
        [misere] Aligner { $line } pions fait perdre, comme O ici. Éparpille tes pions, et ne laisse aucune case sûre à ton adversaire.
        [gravity] Les pions tombent. Clique sur une case vide d’une colonne : le tien descend tout en bas.
        [vanishing] Seuls tes { $line } derniers pions restent. Le plus pâle disparaît au coup suivant. Si la même position revient trois fois, il y a égalité.
        [rocks] Des rochers occupent certaines cases. Personne ne peut y jouer, et aucune ligne ne les traverse.
    }
tictactoe-help-block = Ouvre l’œil
tictactoe-help-block-about = Ton adversaire n’est qu’à un pion d’une ligne ? Prends vite cette case. Encore mieux : crée deux menaces à la fois.
tictactoe-help-draw = Égalité
tictactoe-help-draw-about = Si la grille est pleine et que personne n’a de ligne, il y a égalité. Rejoue, et c’est l’autre qui commence.
qwixx-help-sheet = Ta fiche : { $name }
qwixx-help-sheet-about =
    { $sheet ->
       *[classic] Coche le plus de nombres possible, toujours de gauche à droite. Tu peux sauter des cases, mais elles sont perdues pour de bon.
        [mixedcolours] Coche de gauche à droite : les cases sautées sont perdues. Chaque rangée a les quatre couleurs, et un dé de couleur doit être de la couleur de la case.
        [mixednumbers] Coche de gauche à droite : les cases sautées sont perdues. Les nombres sont mélangés, alors regarde bien avant de cocher.
        [bonus] Coche de gauche à droite : les cases sautées sont perdues. Si les dés donnent une case déjà cochée, tu peux cocher la case ronde voisine, qui compte dans les deux rangées.
    }
qwixx-help-white = Tout le monde joue à chaque tour
qwixx-help-white-about = Additionne les deux dés blancs. Tout le monde peut cocher ce nombre dans une rangée, ou passer.
qwixx-help-roller = Quand tu lances
qwixx-help-roller-about = Après la somme blanche, tu peux aussi ajouter un dé blanc à un dé de couleur, et cocher ce nombre dans cette couleur. Si tu ne coches rien du tout, une pénalité te coûte 5 points.
qwixx-help-lock = Les cadenas, et la fin
qwixx-help-lock-about = Si tu as cinq croix dans une rangée, tu peux cocher sa dernière case et verrouiller la rangée pour tous. La partie finit au deuxième cadenas, ou quand quelqu’un prend sa quatrième pénalité. Le meilleur score gagne.
qwixx-help-score = Plus de croix, plus de points
qwixx-help-score-about = Dans chaque rangée, une croix vaut 1 point, deux en valent 3, trois 6, etc. Un cadenas compte comme une croix. Chaque pénalité retire 5 points.
qwixx-help-open = Autour d’une table
qwixx-help-open-about =
    Clique sur une case de ta fiche pour la cocher, et reclique pour la gommer. Ne rien cocher, c’est passer. « Tour suivant » valide pour tous.
    Touches : 1 à 5 pour la fiche, { key-red }, { key-yellow }, { key-green } et { key-blue } pour cocher, { key-next-roll } pour Tour suivant.
qwixx-help-next-roll = Tour suivant
qwixx-help-real = Vrais dés
qwixx-help-real-about = Lance tes propres dés, clique sur leurs faces ou tape-les dans cet ordre, puis appuie sur Entrée. Une erreur ? Corrige-la avec Annuler.

## Seats

seat-default-name = Joueur { $seat }
seat-name-field = Joueur { $seat }, nom
seat-kind = Joueur { $seat }
seat-human = Humain
seat-computer = Ordi
seat-names = Joueur { $seat }, noms
seat-pictures = Joueur { $seat }, image
seat-levels = Joueur { $seat }, niveau
seat-level-option = Joueur { $seat }, { $level }
seat-level = Niveau
seat-picture = Image
seat-name = Nom

## Tic Tac Toe: levels and rules

tictactoe-level = { $level } { $percent } %
tictactoe-mode-classic = Classique
tictactoe-mode-exact = Ligne exacte
tictactoe-mode-misere = À l’envers
tictactoe-mode-gravity = Gravité
tictactoe-mode-vanishing = Éphémère
tictactoe-mode-rocks = Rochers
tictactoe-rule-about =
    { $mode ->
       *[classic] Le but : aligner { $line } pions.
        [exact] Aligne exactement { $line } pions, pas un de plus.
        [misere] { $line } à la suite ? Perdu !
        [gravity] Les pions tombent. Alignes-en { $line }.
        [vanishing] Aligne { $line } pions. Seuls tes { $line } derniers restent.
        [rocks] Aligne { $line } pions, malgré les rochers.
        [ultimate] Aligne trois petites grilles.
    }

## Tic Tac Toe: the menu

tictactoe-solo = Solo
tictactoe-two = À deux
tictactoe-custom = Sur mesure
tictactoe-solo-about =
    Toi contre l’ordinateur.
    Six adversaires au choix.
tictactoe-two-about =
    En face à face,
    sur cet ordinateur.
tictactoe-custom-about =
    Grille, règle, manches
    et joueurs au choix.
puzzles-about =
    Apprends les ruses de Fae,
    puis à toi de gagner.
tictactoe-preset-about =
    { $preset ->
       *[classic] Celui que tout le monde connaît.
        [four] Ici, les pions tombent.
        [five] Partout sur une grande grille.
        [ultimate] Neuf grilles en une.
    }
tictactoe-menu-subtitle = Choisis une grille et un mode de jeu.
tictactoe-solo-title = Qui défies-tu ?
tictactoe-solo-subtitle = { $game }. Le pourcentage indique la part de coups réfléchis.
tictactoe-solo-record = Gagné { $wins }, nul { $draws }, perdu { $losses }
tictactoe-solo-next = Essaie !
tictactoe-two-subtitle = { $game }. Quels sont vos noms ?

## Tic Tac Toe: Custom

tictactoe-preset-classic = Classique 3 × 3
tictactoe-preset-four = 4 à la suite
tictactoe-preset-five = 5 à la suite
tictactoe-preset-ultimate = Super morpion
tictactoe-preset-own = La tienne
tictactoe-preset = Grille
tictactoe-rule = Règle
tictactoe-line-too-long = Grille trop petite pour une ligne de { $line }.
tictactoe-width = Largeur
tictactoe-height = Hauteur
tictactoe-line = À aligner
tictactoe-rule-locked = Règle de la grille activée dans Options.
tictactoe-custom-subtitle = Choisis les joueurs et la grille
tictactoe-moves-first = Commence
tictactoe-moves-second = Joue ensuite

## Tic Tac Toe: the table

tictactoe-moves-empty = Chaque coup s’inscrit ici : la lettre de sa colonne, le numéro de sa rangée.
tictactoe-moves = Coups
tictactoe-your-turn = À toi
tictactoe-thinking = Réfléchit
tictactoe-swap = Changer Joueur { $seat }
tictactoe-plays = Joue { $mark }
tictactoe-won = { $count } vict.
tictactoe-drawn =
    { $count ->
        [one] { $count } nul
       *[other] { $count } nuls
    }
tictactoe-lost = { $count } déf.
tictactoe-is-thinking = { $name } réfléchit…
tictactoe-turn = À { $name } de jouer
tictactoe-looking-back = Clique sur la grille pour revenir au jeu.

## Clock and tip

clock-left = restant
timed-out = Temps écoulé pour { $name }.
tip-card-stop = Stop astuces
tip-card-close = Fermer l’astuce

## Tic Tac Toe: moves and hints

# In a hint, $square is either "b2" or "en haut à gauche", so no preposition stands before it.
tictactoe-does-win = Aligne { $line } pions
tictactoe-does-lose = Aligne { $line } pions, et perd
tictactoe-does-draw = Finit à égalité
tictactoe-does-allow = Offre la victoire ({ $square })
tictactoe-does-block-one = Bloque, mais danger : { $square }
tictactoe-does-block =
    { $line ->
        [5] Bloque un quatre
       *[other] Bloque une ligne gagnante
    }
tictactoe-does-block-open-three =
    { $line ->
        [4] Bloque un deux ouvert
        [5] Bloque un trois ouvert
       *[other] Bloque une ligne ouverte
    }
tictactoe-does-make = Crée { $threat }
tictactoe-does-block-and-make = Bloque, et crée { $threat }
tictactoe-does-prevent = Empêche { $threat }
tictactoe-threat-open-four =
    { $line ->
        [4] un trois ouvert
        [5] un quatre ouvert
       *[other] une menace à chaque bout
    }
tictactoe-threat-double = une double menace
tictactoe-threat-stacked = deux menaces superposées
tictactoe-threat-four-three =
    { $line ->
        [4] une menace et un deux ouvert
        [5] un quatre et un trois ouvert
       *[other] une menace et une ligne ouverte
    }
tictactoe-threat-double-three =
    { $line ->
        [4] un double deux ouvert
        [5] un double trois ouvert
       *[other] deux lignes ouvertes
    }
tictactoe-threat-four =
    { $line ->
        [5] un quatre
       *[other] une menace ({ $square })
    }
tictactoe-threat-open-three =
    { $line ->
        [4] un deux ouvert
        [5] un trois ouvert
       *[other] une ligne ouverte
    }
tictactoe-threat-fork = une double menace à venir ({ $square })
tictactoe-threat-waiting = un piège ({ $square }) : ne pas jouer dessous
tictactoe-does-take-centre = Prend le centre
tictactoe-does-take-corner = Prend un coin
tictactoe-hint-pending = Je cherche un indice…
tictactoe-hint-pending-about = Une seconde, pas plus.
tictactoe-does = { $does }.
tictactoe-hint-wins = { $does }. Tu peux gagner à coup sûr.
tictactoe-hint-draws = { $does }. Cela garde l’égalité.
tictactoe-hint-loses = { $does }. Tu perds, sauf erreur en face.
tictactoe-hint-unproven = { $does }. Sans doute le mieux.
tictactoe-hint = Indice : { $square }
tictactoe-does-cut =
    { $count ->
        [1] Bloque une ligne
       *[other] Bloque { $spelt } lignes d’un coup
    }
tictactoe-does-build =
    { $count ->
        [1] Allonge une ligne
       *[other] Allonge { $spelt } lignes d’un coup
    }
tictactoe-does-open =
    { $count ->
        [0] Patiente
        [1] Amorce une ligne
       *[other] Amorce { $spelt } lignes
    }
tictactoe-does-stay-safe =
    { $count ->
        [0] Ne laisse aucune case sûre
        [1] Laisse une case sûre
        [2] Laisse deux cases sûres
        [3] Laisse trois cases sûres
       *[other] N’aligne rien
    }
tictactoe-number =
    { $count ->
        [0] aucune
        [1] une
        [2] deux
        [3] trois
        [4] quatre
        [5] cinq
        [6] six
        [7] sept
        [8] huit
        [9] neuf
       *[other] { $count }
    }
tictactoe-place =
    { $number ->
        [1] en haut à gauche
        [2] en haut au milieu
        [3] en haut à droite
        [4] au milieu à gauche
        [5] au centre
        [6] au milieu à droite
        [7] en bas à gauche
        [8] en bas au milieu
       *[9] en bas à droite
    }

## Ultimate

ultimate-about = Neuf petites grilles en forment une grande. La case que tu joues envoie l’adversaire dans la grille placée au même endroit.
ultimate-play-in = À jouer dans la grille { $place }.
ultimate-play-first = Commence où tu veux. Aligne trois petites grilles.
ultimate-play-anywhere = Coup libre : choisis une grille ouverte.
ultimate-end-line = Trois grilles alignées. On rejoue ?
ultimate-end-closed = Plus aucune grille ouverte. On rejoue ?
ultimate-set-up-help = Joue les coups dans l’ordre. Clique sur un pion pour revenir avant lui.
ultimate-tip-rule = Case en bas à droite ? L’autre ira dans la grille en bas à droite.
ultimate-tip-sending = Avant de cliquer, regarde les pointillés : l’adversaire jouera là.
ultimate-refusal-other-board = Le dernier coup t’envoie dans une autre grille.
ultimate-refusal-board-closed = Cette petite grille est finie.
ultimate-rules-fixed = Le Super morpion se joue toujours en 9x9x3, sans autre mode.
ultimate-help-nine = Neuf grilles en une
ultimate-help-nine-about = Neuf petites grilles en forment une grande. X commence sur n’importe quelle case. Ensuite, tu joues dans la petite grille éclairée.
ultimate-help-send = Ta case guide l’adversaire
ultimate-help-send-about = Joue en bas à gauche d’une petite grille, et ton adversaire doit jouer dans la grille en bas à gauche. Pointe une case : un cadre en pointillés montre où elle l’enverrait.
ultimate-help-take = Gagne des grilles
ultimate-help-take-about = Trois pions alignés gagnent une petite grille : elle reçoit ton grand pion. Pleine et sans ligne, elle n’est à personne. Dans les deux cas, elle est finie.
ultimate-help-free = Un coup libre
ultimate-help-free-about = Si on t’envoie dans une grille finie, tu joues dans la grille ouverte de ton choix. C’est un gros avantage : réfléchis bien avant d’offrir un coup libre.
ultimate-help-win = Trois grilles alignées
ultimate-help-win-about = Aligne trois petites grilles, en largeur, en hauteur ou en diagonale, et la partie est à toi. S’il ne reste aucune grille et que personne n’a de ligne, il y a égalité.
ultimate-does-win = Aligne trois grilles
ultimate-does-send =
    { $gain ->
        [board] Gagne une grille, et envoie l’adversaire { $place }
        [block] Bloque une ligne, et envoie l’adversaire { $place }
        [pair] Aligne deux pions, et envoie l’adversaire { $place }
       *[nothing] Envoie l’adversaire { $place }
    }
ultimate-does-offer =
    { $gain ->
        [board] Gagne une grille, mais offre celle { $place }
        [block] Bloque une ligne, mais offre la grille { $place }
        [pair] Aligne deux pions, mais offre la grille { $place }
       *[nothing] Offre la grille { $place }
    }
ultimate-does-free =
    { $gain ->
        [board] Gagne une grille, mais offre un coup libre
        [block] Bloque une ligne, mais offre un coup libre
        [pair] Aligne deux pions, mais offre un coup libre
       *[nothing] Offre un coup libre à l’adversaire
    }
ultimate-brief-board = Gagne une petite grille
ultimate-brief-free = Offre un coup libre
ultimate-brief-offer = Cède celle { $place }
ultimate-brief-send = Envoie { $place }
ultimate-fault-sends =
    { $prize ->
        [game] Ce coup envoie { $other } { $place }, où { $reply } gagne la partie.
        [board] Ce coup envoie { $other } { $place }, où { $reply } gagne la grille.
       *[move] Ce coup envoie { $other } { $place }, où { $reply } est très fort.
    }
ultimate-fault-frees =
    { $prize ->
        [game] Cela offre un coup libre à { $other }, et { $reply } gagne la partie.
        [board] Cela offre un coup libre à { $other }, et { $reply } gagne une grille.
       *[move] Cela offre un coup libre à { $other }, et { $reply } est très fort.
    }

## The review

review-grade-best = Bien
review-grade-fine = Pas l’idéal
review-grade-mistake = Erreur
review-grade-blunder = Grosse erreur
review-timed-out = Temps écoulé
review-pending = Je réfléchis encore à ce coup…
review-estimate = Estimation
review-retry = Réessayer
review-unfinished = La partie en cours
review-solo = Toute la partie
review-draw = Égalité
review-won = { $name } a gagné
review-shared-win = Victoire partagée
review-start = Début
review-overview = Bilan
review-highlights = Les moments clés
review-no-highlights = Encore rien de marquant.
review-highlight = Moment { $number }
review-progress = Réflexion… { $percent } %
review-play-on = Reprendre d’ici
review-next-mistake = Erreur suivante
review-to-start = Au début
review-step-back = Reculer
review-step-forward = Avancer
review-to-end = À la fin
review-turn = Tour { $number } sur { $last }
review-to-game = Retour au jeu
review-practice = C’est un entraînement : il ne compte pas.
review-rounds = Manches
review-round = Manche { $number }

## Tic Tac Toe: the review

tictactoe-review-place = Coup { $number } sur { $last }
tictactoe-review-variation-place = Coup { $number }, essai
tictactoe-review-variation = Ou :
tictactoe-review-variation-move = Coup { $moment } de la variante { $line }
tictactoe-wins-in = { $name } gagne en { $marks }
tictactoe-fault-open = Ce coup laisse { $square } libre, et { $other } y gagne.
tictactoe-fault-under = Ce coup donne accès à { $square }, où { $other } gagne.
tictactoe-fault-missed = Ce coup rate une victoire.
tictactoe-fault-put-off = Ce coup rate une victoire rapide.
tictactoe-fault-blocked = La menace ne mène à rien : { $other } bloque en { $square }.
tictactoe-fault-reply = Cela laisse à { $other } un coup fort en { $reply }.
tictactoe-fault-threat = Cela laisse { $other } jouer { $reply }, qui crée { $threat }.
tictactoe-fault-plan = Cela laisse { $other } jouer { $reply } puis { $key }, qui crée { $threat }.
tictactoe-remedy-wins-in = { $does }. Cela gagne en { $marks }.
tictactoe-remedy-wins = { $does }. Cela gagne à coup sûr.
tictactoe-remedy-takes = On prend cette case d’abord.
tictactoe-remedy-takes-and = { $does }, avec un temps d’avance.
tictactoe-remedy-other-end = Mieux vaut bloquer de ce côté.
tictactoe-remedy-column = On évite ainsi cette colonne.
tictactoe-remedy-time = Cela crée { $threat }, et { $other } doit d’abord y répondre.
tictactoe-remedy-defuses = { $does }, et écarte le danger en { $square }.
tictactoe-review-needed = Le seul coup était { $square }. { $does }.
tictactoe-review-better = Mieux : { $square }. { $why }
tictactoe-review-probably-better = Sans doute mieux : { $square }. { $why }
tictactoe-review-show = Montrer
tictactoe-retry-asked = { $name } a joué { $square }. Trouve mieux, et clique sur la case.
tictactoe-retry-right = C’est ça !
tictactoe-retry-wrong = Pas encore
tictactoe-review-clock = Le chrono : { $square }
tictactoe-review-timed-out = Temps écoulé pour { $mover } : le chrono a joué au hasard.
tictactoe-review-title = { $mover } : { $square }
tictactoe-verdict-winning = { $mover } peut gagner à coup sûr.
tictactoe-verdict-win-to-draw = Sans autre erreur, ce n’est plus qu’une égalité.
tictactoe-verdict-win-to-loss = { $mover } tenait la victoire. Elle passe à { $other }.
tictactoe-verdict-draw-to-loss = L’égalité s’envole : { $other } peut gagner à coup sûr.
tictactoe-verdict-already-lost = { $other } tenait déjà la victoire.
tictactoe-verdict-losing-move = Sans doute le coup perdant : { $other } peut gagner à coup sûr.
tictactoe-verdict-little-hope = { $other } peut gagner à coup sûr, mais tout semblait déjà perdu pour { $mover }.
tictactoe-verdict-drawn = Égalité, sauf erreur à venir.
tictactoe-verdict-win-slips = Ensuite, je ne vois pas de victoire sûre.
tictactoe-verdict-best = Je ne vois rien de mieux.
tictactoe-verdict-fine = Cela semble un peu moins bon que le meilleur coup.
tictactoe-verdict-mistake = On dirait une erreur.
tictactoe-verdict-blunder = On dirait une grosse erreur.
tictactoe-review-found = Mon bilan : { $first }, et { $second }.
tictactoe-review-found-so-far = Pour l’instant : { $first }, et { $second }.
tictactoe-review-help = Parcours la partie avec les flèches, ou clique sur une case pour essayer un coup.
tictactoe-review-move = Coup { $moment }
tictactoe-review-mistakes =
    { $count ->
        [one] { $spelt } erreur pour { $name }
       *[other] { $spelt } erreurs pour { $name }
    }

## Tic Tac Toe: analysis

tictactoe-analysis = Grille d’analyse
tictactoe-analysis-help = Clique sur une case pour essayer un coup, avec X ou O. « Préparer » sert à placer des pions, ou à coller des coups.
tictactoe-best = { $name } : meilleurs coups
tictactoe-best-none = Bons coups
tictactoe-best-thinking = Réflexion…
tictactoe-best-shown = Sur la grille
tictactoe-best-hidden = On ne triche pas ! Je les cache pendant l’essai.
tictactoe-best-over = Ici, la partie est finie. Recule pour essayer autre chose.
tictactoe-best-played = Joué
tictactoe-best-move = Meilleur coup { $letter }
tictactoe-best-leads-to = Prépare { $threat }
tictactoe-best-allows = Permet { $threat }
tictactoe-value-win =
    { $room ->
        [tiny]
            { $marks ->
                [0] +
               *[other] +{ $marks }
            }
        [short]
            { $marks ->
                [0] Gain
               *[other] Gain { $marks }
            }
       *[long]
            { $marks ->
                [0] Gagne
               *[other] Gagne en { $marks }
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
                [0] Perd
               *[other] Perd { $marks }
            }
       *[long]
            { $marks ->
                [0] Perd
               *[other] Perd en { $marks }
            }
    }
tictactoe-value-draw =
    { $room ->
        [tiny] =
       *[long] Nulle
    }
tictactoe-value-estimate =
    { $room ->
        [tiny] { $percent }
        [short] { $percent } %
       *[long] Chances : { $percent } %
    }
tictactoe-set-up = Préparer
tictactoe-set-up-help = Clique sur une case pour poser un pion, et reclique pour l’enlever.
tictactoe-set-up-brush = Poser
tictactoe-set-up-in-turn = Alterner
tictactoe-set-up-paste = Tape ou colle, ex. { $example }
tictactoe-set-up-clear = Vider
tictactoe-set-up-done = Analyser
tictactoe-set-up-to-move = À { $mark } de jouer.
tictactoe-set-up-too-few =
    { $count ->
        [one] On joue à tour de rôle : il manque { $count } pion à { $mark }.
       *[other] On joue à tour de rôle : il manque { $count } pions à { $mark }.
    }
tictactoe-set-up-too-many = Ici, chaque camp ne garde que { $line } pions.
tictactoe-set-up-finished = Cette partie est finie. Enlève un pion.
tictactoe-set-up-no-order = Ces pions n’ont pas pu être joués tour à tour, X en premier.

## Puzzles

puzzles = Défis
puzzles-subtitle = Chaque grille commence par un petit cours, puis se corse à chaque réussite.
puzzle-course = Cours de Fae : leçon { $number } sur { $count }
puzzle-course-again = Cours de Fae
puzzle-level =
    { $count ->
        [one] Niveau { $level } · { $count } réussi
       *[other] Niveau { $level } · { $count } réussis
    }
puzzle-daily = Défi du jour
puzzle-daily-about = Aujourd’hui : { $game }. Le même pour tout le monde.
puzzle-daily-solved = Réussi ! Un autre t’attend demain.
puzzle-mistakes = Tes propres erreurs
puzzle-mistakes-searching = Je fouille tes parties…
puzzle-mistakes-about =
    { $count ->
        [0] Aucune en vue. Je cherche un gain ou une parade manqués.
        [1] J’en ai trouvé une dans tes dernières parties.
       *[other] J’en ai trouvé { $count } dans tes dernières parties.
    }
puzzle-side = Tu joues { $mark }
puzzle-win =
    { $marks ->
        [one] Gagne en { $marks } coup
       *[other] Gagne en { $marks } coups
    }
puzzle-defend = Trouve la seule parade
puzzle-solved = Réussi !
puzzle-win-about =
    { $marks ->
        [1] Un coup gagne. Lequel ?
       *[other] Tu peux gagner en { $marks } coups, quoi que fasse { $other }.
    }
puzzle-defend-about =
    { $marks ->
        [1] Tous les coups sauf un laissent { $other } gagner aussitôt.
       *[other] { $other } prépare une attaque gagnante. Un seul coup l’arrête.
    }
puzzle-right = C’est ça ! Continue.
puzzle-slower = Ça gagne aussi, mais il y avait plus rapide. Continue.
puzzle-won = Rien ne pouvait t’arrêter.
puzzle-defended = Tous les autres coups perdaient.
puzzle-wrong-over = Ça finit la partie, mais sans la gagner.
puzzle-wrong-lost = Pas celui-là : { $other } répond { $square }, et gagne.
puzzle-wrong-loses = Pas celui-là : { $other } répond { $square }, et peut gagner à coup sûr.
puzzle-wrong-draws = Pas celui-là : { $other } répond { $square }, et assure l’égalité.
puzzle-wrong-unclear = Pas celui-là : { $other } répond { $square }, et je ne vois plus de gain certain.
puzzle-skip = Passer
puzzle-next = Défi suivant
puzzle-more = Autres défis
puzzle-lesson-line = Deux pions alignés et la troisième case libre, c’est une menace. Chaque camp en a une, mais c’est à toi : mieux vaut gagner que bloquer.
puzzle-lesson-block = X menace d’aligner trois pions. Tu ne peux pas gagner tout de suite, alors bloque.
puzzle-lesson-fork = Une menace, ça se bloque. Trouve la case qui en crée deux à la fois : c’est une fourchette.
puzzle-lesson-floor = Trois pions alignés et libres aux deux bouts, rien ne les arrête. Regarde tout en bas.
puzzle-lesson-two-threats = Un pion peut allonger deux lignes, et on oublie vite les diagonales. Crée deux menaces à la fois.
puzzle-lesson-stacked = Chaque pion fait la courte échelle au suivant. Crée une menace avec une autre juste au-dessus : O bloque, et tu te poses dessus.
puzzle-lesson-foresee = Cette fois, O prépare la même ruse : deux menaces superposées. Vois-la venir, et prends les devants.
puzzle-lesson-open-four = Trois pions alignés, libres aux deux bouts, c’est un trois ouvert. Fais-en un quatre ouvert : X ne peut bloquer qu’un bout.
puzzle-lesson-four-three = Un quatre se bloque tout de suite. Crée un quatre et un trois ouvert d’un seul coup : O n’aura pas le temps de parer le trois.
puzzle-lesson-double-three = Un trois ouvert doit être bloqué, lui aussi. Crées-en deux d’un seul coup.
puzzle-lesson-right-end = Un trois ouvert se bloque à plusieurs endroits. Ici, un seul déjoue aussi ce que O prépare ensuite.

## Options: skins

options-skins = Décors
options-settings = Réglages
options-online = En ligne
options-subtitle = Tout change aussitôt, et reste en mémoire.
options-sample = Modèle
options-marks = Pions
options-win = Victoire
options-board = Grille
options-card = Fiche Qwixx
options-crosses = Croix
options-dice = Dés
options-background = Fond
options-menu = Menu
options-chibi = Mascotte
options-board-rule = Suivre la règle de la grille

## Options: settings

options-sound = Son
options-screen = Écran
options-music = Musique
options-effects = Effets
options-mute = Muet
options-mute-about = Coupe tous les sons.
options-thinking = Réflexion
options-seconds = { $seconds } s
options-glance = Éclair
options-zoom = Zoom
options-zoom-about = Agrandit ou réduit textes et boutons.
options-zoom-no-room = Agrandis la fenêtre pour ce zoom.
options-full-screen = Plein écran
options-full-screen-about = Occupe tout l’écran.
options-reduced-motion = Moins d’animation
options-reduced-motion-about = Rien ne flotte ni ne clignote.
options-intro = Intro
options-intro-about = Un petit spectacle au démarrage.
options-tips = Astuces de Fae
options-tips-about = Un conseil de temps en temps.
options-software = Affichage de secours
options-software-about = Image abîmée ? Active, puis relance.

## The skins

skin-theme-casino = Casino
skin-theme-classroom = École
skin-theme-seaside = La mer
skin-theme-twilight = Crépuscule
skin-theme-cabin = Chalet
skin-theme-contrast = Contraste élevé
skin-marks-bold = Épais
skin-marks-scribbles = Gribouillis
skin-marks-seaside = Étoiles et bouées
skin-marks-garden = Ailes et pétales
skin-marks-counters = Jetons
skin-win-confetti = Confettis
skin-win-stars = Étoiles d’or
skin-win-balloons = Ballons
skin-win-fireworks = Feu d’artifice
skin-win-bunting = Fanions
skin-board-paper = Papier
skin-board-paper-rule = Papier millimétré : trop long, ça ne compte pas.
skin-board-chalkboard = Tableau noir
skin-board-chalkboard-rule = Faire des lignes, quelle punition ! Qui aligne perd.
skin-board-beach = Plage
skin-board-beach-rule = Éphémère : la marée prend ton plus vieux pion.
skin-board-pond = Étang
skin-board-pond-rule = Des rochers sortent de l’eau, et te gênent.
skin-board-rack = Casier en bois
skin-board-rack-rule = Gravité : les pions tombent au fond du casier.
skin-board-ink = Encre
skin-board-ink-rule = C’est écrit noir sur blanc : pas de piège.
skin-background-dice = Pluie de dés
skin-background-doodles = Dessins
skin-background-waves = Vagues
skin-background-fireflies = Lucioles
skin-background-leaves = Feuilles mortes
skin-background-plain = Uni
skin-menu-cards = Cartes
skin-menu-slates = Ardoises
skin-menu-tickets = Tickets
skin-menu-pebbles = Galets
skin-menu-signposts = Pancartes
skin-card-printed = Imprimée
skin-card-blackboard = Tableau noir
skin-card-deckchair = Transat
skin-card-lanterns = Lampions
skin-card-planks = Planches
skin-card-poster = Affiche
skin-crosses-marker = Feutre
skin-crosses-chalk = Craie
skin-crosses-rope = Corde
skin-crosses-starlight = Étoiles
skin-crosses-carved = Gravure
skin-dice-classic = Classiques
skin-dice-blocks = Cubes
skin-dice-sea-glass = Verre poli
skin-dice-jewels = Joyaux
skin-dice-wooden = En bois

## Qwixx: a box

qwixx-box =
    { $colour ->
        [red] { $number } rouge
        [yellow] { $number } jaune
        [green] { $number } vert
        [blue] { $number } bleu
       *[bonus] { $number } bonus
    }

## Qwixx: boxes and counts

qwixx-box-name =
    { $colour ->
        [red] { $number } rouge
        [yellow] { $number } jaune
        [green] { $number } vert
        [blue] { $number } bleu
       *[bonus] { $number } bonus
    }
qwixx-box-upper-bonus = { $number } bonus du haut
qwixx-box-lower-bonus = { $number } bonus du bas
qwixx-number =
    { $count ->
        [1] une
        [2] deux
        [3] trois
        [4] quatre
        [5] cinq
        [6] six
        [7] sept
        [8] huit
        [9] neuf
       *[other] { $count }
    }
qwixx-box-count =
    { $count ->
        [one] { qwixx-number } case
       *[other] { qwixx-number } cases
    }
qwixx-mistake-count =
    { $count ->
        [0] aucune erreur
        [1] une erreur
       *[other] { qwixx-number } erreurs
    }

## Qwixx: setting up

qwixx-setup-subtitle = Choisis les joueurs
qwixx-setup-learn = Découvrir avec Fae
qwixx-setup-change = Changer
qwixx-setup-starter = On tire au sort qui commence.
qwixx-setup-add = Autre joueur
qwixx-sheet = Fiche
qwixx-sheet-about =
    { $sheet ->
       *[classic] Deux rangées montent, deux descendent. Idéale pour apprendre.
        [mixedcolours] Quatre couleurs par rangée : chaque dé sert partout.
        [mixednumbers] Les nombres sont mélangés : regarde avant de cocher.
        [bonus] Retombe sur une case déjà cochée, et gagne la case bonus voisine.
    }
qwixx-setup-game = Partie
qwixx-setup-normal = Normale
qwixx-setup-per-choice = Par choix
qwixx-setup-time = Temps
qwixx-setup-credit = Qwixx, un jeu de Steffen Benndorf. Version non officielle.
qwixx-setup-figure = Joueur { $seat }, personnage
qwixx-setup-table = Table
qwixx-setup-open = Table ouverte
qwixx-setup-open-about = On voit toutes les fiches, et on coche en même temps.
qwixx-setup-secret = Choix secrets
qwixx-setup-secret-about = On prend la grande fiche tour à tour, et les autres ne regardent pas.
qwixx-setup-dice = Dés
qwixx-dice-on-screen = À l’écran
qwixx-dice-real = Vrais dés
qwixx-rivals-title = Qui défies-tu ?
qwixx-rivals-subtitle = Personne ne voit ton choix, ni les dés à venir.
qwixx-level-about =
    { $level ->
        [idiot] Coche une case en éternuant.
        [easy] Pleine d’élan, saute trop loin.
        [medium] Ce boulanger dose tout à l’œil.
        [hard] Fixe un cap, et dévie rarement.
        [impossible] Calcule tout. Enfin, presque.
       *[mastermind] Hâte la fin dès qu’elle mène.
    }
qwixx-pictures-title = Choisis une image
qwixx-pictures-subtitle = Laquelle pour { $name } ?
qwixx-house-rules = Règles maison
qwixx-house-rules-on =
    { $count ->
        [0] Aucune
        [1] 1 active
       *[other] { $count } actives
    }
qwixx-house-subtitle = Joue comme chez toi. Ces règles restent pour la prochaine fois.
qwixx-house-wait = Les dés attendent
qwixx-house-wait-about = Rien ne bouge avant un clic sur Lancer.
qwixx-house-wait-real = Sans effet ici : les vrais dés t’attendent toujours.
qwixx-house-skip = Cocher sans Confirmer
qwixx-house-skip-about = Un clic est définitif, sauf si une deuxième croix est possible. À la table ouverte, on ne confirme jamais.
qwixx-house-moves = Calcul mental
qwixx-house-moves-about = Aucune case ne s’allume : les enfants additionnent et trouvent la case eux-mêmes.
qwixx-house-scores = Cacher les scores
qwixx-house-scores-about = Personne ne voit qui mène avant la fin de la partie.
qwixx-house-starter = Qui commence ?
qwixx-house-done = OK
qwixx-starter-lot = Au hasard
qwixx-starter = { $name } commence
qwixx-starter-is = { $name } commence.

## Qwixx: dice and large card

qwixx-turn-yours = Tour { $turn } · Tu lances
qwixx-turn = Tour { $turn } · { $name } lance
qwixx-white-sum =
    Somme
    blanche
qwixx-cell =
    { $state ->
        [open] Libre
        [litwhite] À cocher avec la somme blanche
        [litcolour] À cocher avec un dé de couleur
        [picked] Cochée au crayon
        [alternative] La croix au crayon peut venir ici
        [atrisk] Serait sautée
        [skipped] Sautée
        [fresh] Cochée
       *[crossed] Cochée
    }
qwixx-row-shut = fermé
qwixx-card-of = Fiche
qwixx-penalties-cost = Pénalités (−{ $cost })
qwixx-score = Score
qwixx-score-gain = +{ $gain } en vue
qwixx-worth-crosses = Croix
qwixx-worth-points = Points

## Qwixx: announcements

qwixx-you-roll-first = Tu commences
qwixx-rolls-first = { $name } commence
qwixx-hand-over = À toi, { $name }
qwixx-no-peeking = Les autres, on ne regarde pas !
qwixx-take-card = Prendre la fiche
qwixx-row-locked =
    { $count ->
        [1] { $names } verrouille une rangée !
       *[other] { $names } verrouillent une rangée !
    }
qwixx-die-leaves =
    { $colour ->
        [red] Le dé rouge s’en va.
        [yellow] Le dé jaune s’en va.
        [green] Le dé vert s’en va.
       *[blue] Le dé bleu s’en va.
    }
qwixx-penalty-taken = { $name } n’a rien coché : pénalité

## Qwixx: buttons

qwixx-start-now = Commencer
qwixx-roll = Lancer
qwixx-pass = Passer
qwixx-pass-cost = Perdre { $cost } points
qwixx-take-back = Gommer
qwixx-confirm = Confirmer
qwixx-confirm-both = Confirmer les 2
qwixx-please-wait = Un instant
qwixx-results = Résultats

## Qwixx: the prompt

qwixx-prompt-ready = À vos dés !
qwixx-prompt-any-key = Une touche, et c’est parti.
qwixx-prompt-starts-together = Tout le monde commence en même temps.
qwixx-prompt-your-roll = Tu lances !
qwixx-prompt-roll = { $name } lance !
qwixx-prompt-no-hurry = Prends ton temps.
qwixx-prompt-roll-in =
    { $seconds ->
        [one] Les dés partent tout seuls dans { $seconds } seconde.
       *[other] Les dés partent tout seuls dans { $seconds } secondes.
    }
qwixx-prompt-about-to-roll = { $name } va lancer les dés.
qwixx-prompt-rolling = Les dés roulent…
qwixx-prompt-white-for-all = Les dés blancs sont pour tout le monde.
qwixx-prompt-next = À { $name } de choisir.
qwixx-prompt-hidden = Les choix restent cachés jusqu’au dernier.
qwixx-prompt-cross-two = Coche 1 ou 2 cases en relief.
qwixx-prompt-white-then-colour = D’abord le { $sum } blanc, puis un dé blanc + un dé de couleur.
qwixx-prompt-cross = Coche une case en relief.
qwixx-prompt-colour-only = Pas de { $sum } à cocher : prends un dé blanc + un dé de couleur.
qwixx-prompt-cross-white = Coche un { $sum } en relief, ou passe.
qwixx-prompt-free-pass = { $name } a lancé : passer ne te coûte rien.
qwixx-add-up-again = Pas tout à fait. Recompte les dés.
qwixx-white-first = La somme blanche se coche d’abord : { $colour } ne va pas avec { $white }.
qwixx-prompt-add-up = Additionne les dés, et coche.
qwixx-prompt-add-up-roller = D’abord les deux dés blancs, puis un blanc + un de couleur.
qwixx-prompt-add-up-white = Coche la somme des dés blancs, ou passe : c’est gratuit.
qwixx-prompt-add-up-more = Coche encore, ou confirme.
qwixx-prompt-enter = Lance les vrais dés.
qwixx-prompt-tap-or-type = Clique sur la face de chaque dé, ou tape-les de haut en bas.
qwixx-prompt-choose-again = Un cadenas ! Refais ton choix.
qwixx-prompt-colour-or-pass = Coche un dé blanc + un dé de couleur, ou passe.
qwixx-prompt-add-colour = Coche une case en relief, ou confirme.
qwixx-prompt-colour-next = Ton choix : { $boxes }. Ensuite : un dé blanc + un de couleur.
qwixx-prompt-add-white = Coche aussi un { $sum }, ou confirme.
qwixx-prompt-confirm-or-take-back = Confirme, ou gomme.
qwixx-prompt-picked = Ton choix : { $boxes }.
qwixx-prompt-hint =
    { $kind ->
        [pass] Indice : passe
        [penalty] Indice : une pénalité
       *[cross] Indice : { $boxes }
    }
qwixx-prompt-confirm = Confirme.
qwixx-prompt-nothing-fits = Rien à cocher : −{ $cost } points.
qwixx-prompt-penalty = Ton lancer ne donne aucune case libre. C’est une pénalité.
qwixx-prompt-no-colour = Aucune couleur ne va.
qwixx-prompt-white-stands = Ta croix des dés blancs reste : pas de pénalité.
qwixx-prompt-no-white = Tu n’as pas de { $sum } à cocher.
qwixx-prompt-pass-is-free = Passer ne coûte rien.
qwixx-prompt-pass-soon = Tu passes dans un instant. C’est gratuit.
qwixx-prompt-waiting =
    { $count ->
        [0] C’est fait.
        [1] On attend { $names }…
       *[other] On attend { $count } joueurs…
    }
qwixx-prompt-roller-choosing = On attend la croix de couleur.
qwixx-prompt-stuck =
    { $count ->
        [1] { $names } ne peut rien cocher cette fois.
       *[other] { $names } ne peuvent rien cocher cette fois.
    }
qwixx-prompt-stuck-penalty = { $name } ne peut rien cocher, et perd { $cost } points.
qwixx-prompt-paused = Rien ne bouge avant ton retour.
qwixx-prompt-over = La partie est finie.

## Qwixx: skipped boxes

qwixx-skips =
    { $count ->
        [0] Le { $subject } ne saute rien.
        [1] Le { $subject } saute le { $numbers }.
       *[other] Le { $subject } saute les { $numbers }.
    }
qwixx-skips-many = Le { $subject } saute { $count } cases.
qwixx-locks-and-skips =
    { $count ->
        [0] Le { $subject } verrouille la rangée sans rien sauter.
        [1] Le { $subject } verrouille la rangée, et saute le { $numbers }.
       *[other] Le { $subject } verrouille la rangée, et saute les { $numbers }.
    }
qwixx-locks-and-skips-many = Le { $subject } verrouille la rangée, et saute { $count } cases.

## Qwixx: other cards and rules

qwixx-rival-rolling = Lance
qwixx-rival-choosing = Choisit
qwixx-rival-done = Fini
qwixx-rival-crossed = Coché : { $boxes }
qwixx-rival-penalty = A pris une pénalité
qwixx-rival-passed = A passé
qwixx-penalties = Pénalités
qwixx-rule-white = La somme blanche est pour tout le monde.
qwixx-rule-colour = Si tu lances, tu peux aussi cocher un dé blanc + un de couleur.
qwixx-rule-order = Coche de gauche à droite. Case sautée, case perdue.
qwixx-rule-penalty = Tu lances sans rien cocher ? −{ $cost } points.
qwixx-rule-end = Deux rangées verrouillées ou une 4e pénalité : c’est fini.

## Qwixx: the open table

qwixx-open-round = Manche { $round }
qwixx-open-turn = Tour { $turn }
qwixx-open-done = Fini
qwixx-open-next-roll = Tour suivant
qwixx-open-rolls-next = { $name } va lancer
qwixx-open-again = { $name } rechoisit
qwixx-open-ends = Finit la partie
qwixx-open-loses = { $name } perd { $cost }
qwixx-open-cross-or-lose = Coche, ou perds { $cost }
qwixx-open-may-cross-sum = Peut cocher un { $sum }
qwixx-open-may-cross = Peut cocher
qwixx-open-stuck = Rien à cocher
qwixx-open-stuck-penalty = Sans case : −{ $cost }
qwixx-open-spoilt = Annulé : cadenas
qwixx-open-choose-again = Choix à revoir
qwixx-open-enlarge = Agrandir
qwixx-open-all-cards = Tout voir
qwixx-open-countdown = { $name } commence. Départ dans { $seconds }…
qwixx-open-guide = Clique sur une case pour cocher, reclique pour gommer.
qwixx-open-penalty-taken = { $name } n’a rien coché : −{ $cost }. Une erreur ? Tu peux annuler.
qwixx-open-guide-again = Rangée verrouillée : { $name } rechoisit sa croix de couleur.

## Qwixx: real dice

qwixx-entry-heading = Qu’a obtenu { $name } ?
qwixx-entry-for-computer = Lance pour { $name }
qwixx-entry-white = Dé blanc { $number }
qwixx-entry-die =
    { $colour ->
        [red] Dé rouge
        [yellow] Dé jaune
        [green] Dé vert
       *[blue] Dé bleu
    }
qwixx-entry-submit = Valider
qwixx-entry-correct = Corriger les dés
qwixx-entry-no-such-face = Un dé va de 1 à 6 : pas de { $digit }.
qwixx-entry-too-many = Il n’y a que { $count } dés. Retour arrière en enlève un.
qwixx-entry-missing =
    { $count ->
        [one] Il manque encore { $count } dé.
       *[other] Il manque encore { $count } dés.
    }

## Qwixx: the coach

qwixx-advice-lock = Avec { $subject }, on verrouille, et le cadenas vaut une croix.
qwixx-advice-free = Avec { $subject }, on ne saute rien.
qwixx-advice-cheap = Avec { $subject }, on saute juste { qwixx-box-count }.
qwixx-advice-beats-penalty = Avec { $subject }, on saute { qwixx-box-count } : mieux qu’une pénalité.
qwixx-advice-points = Avec { $subject }, on saute { qwixx-box-count }, mais ici, les points priment.
qwixx-advice-nothing = Il n’y a rien à cocher.
qwixx-advice-end-ahead = Une 4e pénalité finit la partie pendant que cette fiche mène.
qwixx-advice-worse-chances = Même le { $boxes } réduirait les chances.
qwixx-advice-worse-than-penalty = Même le { $boxes } saute { qwixx-box-count }. C’est pire.
qwixx-advice-free-pass = Même le { $boxes } saute { qwixx-box-count }. Passer est gratuit.

## Qwixx: the review

qwixx-review-rolled = { $name } a lancé
qwixx-review-penalties =
    { $count ->
        [0] sans pénalité
        [1] une pénalité
       *[other] { qwixx-number } pénalités
    }
qwixx-review-score = Score { $score }
qwixx-review-final-card = { $name } : sa fiche à la fin
qwixx-review-card-so-far = { $name } : sa fiche à ce stade
qwixx-review-total-crosses = Croix
qwixx-review-total-skipped = Cases sautées
qwixx-review-total-locks = Cadenas
qwixx-review-chance = { $name } : chances de gagner
qwixx-review-expected = Le score que peut espérer { $name }
qwixx-review-pending = Je passe les tours en revue…
qwixx-review-overview =
    { $luck ->
        [good] Les dés ont souri à { $name }. À mon avis, { qwixx-mistake-count } de sa part.
        [bad] Les dés ont boudé { $name }. À mon avis, { qwixx-mistake-count } de sa part.
       *[fair] Les dés ont été justes avec { $name }. À mon avis, { qwixx-mistake-count } de sa part.
    }
qwixx-review-how = Clique sur un moment clé, ou parcours les tours avec les flèches.
qwixx-review-title =
    { $kind ->
        [pass] Passe
        [penalty] Une pénalité
       *[cross] { $subject }
    }
qwixx-review-timed-out = Temps écoulé : le chrono a décidé de ce tour.
qwixx-review-forced = Il n’y avait rien à cocher.
qwixx-review-best = Aucun choix ne semble meilleur.
qwixx-review-roll =
    { $luck ->
        [good] Un lancer chanceux.
        [bad] Un lancer malchanceux.
       *[fair] Un lancer ordinaire.
    }
qwixx-review-better =
    { $kind ->
        [pass] Sans doute mieux : passer.
        [penalty] Sans doute mieux : une pénalité.
        [alone] Sans doute mieux : juste { $boxes }.
       *[cross] Sans doute mieux : { $boxes }.
    }
qwixx-review-card = Fiche { $seat }
qwixx-review-choice =
    { $kind ->
        [pass] passe
        [penalty] pénalité
       *[cross] { $boxes }
    }
qwixx-review-played =
    { $kind ->
        [pass] { $name } a passé
        [penalty] { $name } a pris une pénalité
       *[cross] { $name } a coché { $boxes }
    }
qwixx-review-advised =
    { $kind ->
        [pass] Fae passerait
        [penalty] Fae prendrait une pénalité
       *[cross] Fae cocherait { $boxes }
    }
qwixx-review-agrees = Fae approuve
qwixx-review-none-better = Rien ne semble mieux
qwixx-review-no-choice = Aucune case à cocher
qwixx-review-thinking = Fae réfléchit
qwixx-review-one-moment = Un petit instant
qwixx-review-costs-penalty = Coûte { $cost } points
qwixx-review-costs-nothing = Ne coûte rien, ne rapporte rien
qwixx-review-skips =
    { $count ->
        [0] Ne saute rien
       *[other] Saute { qwixx-box-count }
    }
qwixx-review-locks =
    { $count ->
        [0] Verrouille la rangée
       *[other] Verrouille, et saute { qwixx-box-count }
    }
qwixx-why-end = Mon choix finissait la partie, et c’était le bon moment pour s’arrêter.
qwixx-why-play-on = Cela a fini la partie, alors qu’il valait mieux continuer.
qwixx-why-lock = Verrouiller donne une croix de plus, et les dernières croix d’une rangée valent le plus.
qwixx-why-no-lock = Un cadenas ferme la rangée et retire son dé. Il était trop tôt pour ça.
qwixx-why-no-penalty =
    { $count ->
        [0] Une pénalité coûte { $cost } points, et on pouvait cocher sans rien sauter.
       *[other] Une pénalité coûte { $cost } points : ici, c’est pire que de sauter { qwixx-box-count }.
    }
qwixx-why-penalty = Sauter { qwixx-box-count } finit par coûter plus que les { $cost } points d’une pénalité.
qwixx-why-fewer-crosses =
    { $count ->
        [1] Une case sautée est perdue, et ici, même une seule, c’est trop cher pour une croix.
       *[other] Les cases sautées sont perdues, et { qwixx-box-count }, c’est trop cher pour une croix.
    }
qwixx-why-more-crosses =
    { $count ->
        [0] Il restait une croix gratuite, et chaque croix donne plus de valeur à la suivante de sa rangée.
       *[other] Chaque croix donne plus de valeur à la suivante : une de plus méritait de sauter { qwixx-box-count }.
    }
qwixx-why-fewer-skips = Mon choix saute { qwixx-box-count } de moins : il en reste davantage à cocher.
qwixx-why-long-row = Les croix valent plus dans une longue rangée : mon choix rapporte { $gain } points au lieu de { $count }.
qwixx-why-rare-numbers = Mon choix saute des nombres qui sortent moins souvent : on les regrette moins.
qwixx-why-later = Mon choix semble laisser plus de chances pour les prochains lancers.
qwixx-review-turn = Tour { $number }
qwixx-moment-clock = Choix du chrono
qwixx-moment-lock = Cadenas fermé
qwixx-moment-penalty = Pénalité prise
qwixx-moment-two-crosses = Deux croix
qwixx-moment-missed-lock = Cadenas manqué
qwixx-moment-early-lock = Cadenas trop tôt
qwixx-moment-missed-cross = Croix manquée
qwixx-moment-skipped = A sauté { qwixx-box-count }
qwixx-moment-other-box = Il y avait mieux

## Qwixx: the guided game

qwixx-stop-guiding = Arrêter l’aide
qwixx-lesson-title =
    { $lesson ->
        [welcome] Voici Qwixx !
        [crosses] Tu lances : deux croix
        [everybody] Tout le monde joue
        [order] De gauche à droite
        [long-rows] Remplis tes rangées
        [roller] Tu lances ? Coche !
        [odds] Des cases plus rares
        [padlock] Le cadenas
        [locking] Verrouiller
        [end] La fin du jeu
       *[done] Tu sais tout !
        [penalty] Une pénalité
        [nothing-fits] Pas de case
        [lock] Tu peux verrouiller !
        [pencilled] Au crayon
        [free-pass] Passer est gratuit
        [last-penalty] La fin approche
        [last-lock] La fin approche
    }
qwixx-lesson =
    { $lesson ->
        [welcome] La grande fiche est à toi. Tu y coches des nombres : plus une rangée a de croix, plus elle rapporte. Une ampoule te montrera mon choix. Clique sur Lancer !
        [crosses] Tu peux cocher la somme des dés blancs, dans une rangée au choix. Puis un dé blanc plus un dé de couleur, dans cette couleur. Clique sur une case en relief.
        [everybody] Ce n’est pas ton lancer, mais tout le monde peut cocher la somme blanche, dans une rangée au choix. Les dés de couleur, c’est quand tu lances.
        [order] Dans chaque rangée, on n’avance que vers la droite. Une case sautée est perdue pour de bon : les petits sauts, ça va, les grands coûtent cher.
        [long-rows] Dans une rangée, chaque croix rapporte plus que la précédente. Trois croix font 6 points, six en font 21, et neuf en font 45.
        [roller] Quand c’est toi qui lances, il te faut au moins une croix. Sinon, tu prends une pénalité, qui coûte 5 points.
        [odds] Deux dés font souvent 6, 7 ou 8, mais presque jamais 2 ou 12. Sauter un 2 coûte donc peu, et sauter un 7 coûte cher.
        [padlock] Il faut cinq croix dans une rangée pour cocher son dernier nombre. Le cadenas les compte pour toi, et s’ouvre quand tu en as assez.
        [locking] Cocher le dernier nombre verrouille la rangée : personne ne peut plus y cocher, et son dé quitte le jeu. Le cadenas vaut une croix de plus.
        [end] La partie finit quand deux rangées sont verrouillées, ou quand quelqu’un prend sa quatrième pénalité. Le meilleur score gagne.
       *[done] Tu connais toutes les règles. Je continue à te montrer mon choix, ou bien clique sur Arrêter l’aide pour finir sans moi.
        [penalty] Quand on lance, il faut cocher quelque chose, ou perdre 5 points. Parfois, mieux vaut les perdre, et c’est le cas ici. Clique sur Passer.
        [nothing-fits] Les dés ne donnent aucune case libre sur ta fiche. Ça arrive à tout le monde, et cette fois, ça ne coûte rien. Clique sur Passer.
        [lock] Coche le dernier nombre, et le cadenas est à toi : il vaut une croix de plus. La rangée se ferme alors pour tout le monde, et son dé quitte le jeu.
        [pencilled] Rien n’est encore définitif. Les cases que tu sauterais sont barrées. Clique sur Confirmer si ça te va, ou sur Gommer pour choisir autre chose.
        [free-pass] Quand quelqu’un d’autre lance, rien ne t’oblige à cocher. Cette somme blanche ne vaut pas les cases qu’elle saute : moi, je cliquerais sur Passer.
        [last-penalty] Quelqu’un a trois pénalités, et la quatrième arrête la partie. Les cases que tu gardes ne serviront peut-être jamais : marque des points tant que tu peux.
        [last-lock] Une rangée est verrouillée, et la deuxième arrête la partie. Les cases que tu gardes ne serviront peut-être jamais : marque des points tant que tu peux.
    }

## Online: creating and joining

create-server = Sur notre serveur
create-server-who = Ils ont le même serveur dans Options.
create-server-about = La partie est gardée sur { $server }.
create-nearby = Sur ce réseau
create-nearby-who = Ils sont sur le même Wi-Fi que toi.
create-nearby-about = Rien ne sort de ton réseau.
create-wrong-relay = Le relais dans Options est incorrect.
create-question = Où sont tes amis ?
create-anywhere = Partout
create-anywhere-who = Chez eux, ou certains ici et d’autres ailleurs.
create-title = Créer une partie
create-subtitle = Tu reçois un code à donner à tes amis
join-token = Code
join-token-placeholder = Tape ou colle
join-caption = Ton code ou ton invitation
join = Entrer
join-title = Rejoindre
join-subtitle = Tape un code, ou choisis une partie
join-no-server = Sur ce réseau. { $host } ne répond pas
join-with-server = Sur ce réseau et sur { $host }
join-open-games = Parties ouvertes
join-earlier = Précédentes
join-page = { $page } sur { $pages }
join-more = Suivantes
join-none-advice = Une partie apparaît ici toute seule si son hôte la rend visible. Pour une partie privée, demande le code.
join-none = Aucune partie ouverte
join-untimed = Sans chrono
join-that = Entrer : { $token }
join-seats = Places : { $taken } sur { $seats }
join-nearby = Sur ce réseau
connecting-join = Recherche de la partie { $token }…
connecting-anywhere = Recherche de la partie…
connecting-rejoin = Retour à ta partie…
connecting-host = Ouverture de ta partie…
connecting-knocking = { $host } doit t’ouvrir la porte…
connecting-knocking-about = Si rien ne se passe, dis-lui de cliquer sur « Ouvrir » à l’écran.
connecting-rejoin-about = Crisscross réessaie tant que tu attends. Si tu annules, il te le reproposera au prochain démarrage.
connecting-about = Quelques secondes, pas plus.
connecting-step-online = Connexion
connecting-step-find = Recherche
connecting-step-knock = Toc toc
connecting-step-sit = À table
online-wrong-server = L’adresse du serveur dans Options est incorrecte : seul ce réseau est utilisé.
online-seat-unkept = Tu peux continuer, mais pas revenir si Crisscross se ferme. { $why }
online-relay = Le relais { $relay } aide à établir la connexion.
online-options-on-server = Les parties que tu crées sont gardées sur { $server }.
online-options-given-relay = { $relay } sert jusqu’à la fermeture du jeu.
online-options-own-relay = Les parties « Partout » n’utilisent que { $relay }.
online-options-about = En général, on laisse ces cases vides. Si ton club ou ta famille a un serveur de jeu, ou son propre relais pour les parties « Partout », tout le monde tape son adresse ici.
online-options-title = Serveur et relais
online-options-server = Adresse du serveur
online-options-relay = Adresse du relais
online-options-emotes-about = Montre les émojis des autres, avec le son.
online-options-emotes = Émojis
online-options-you = Toi
online-options-none = Aucune
online-public-relays = Des relais publics aident à établir la connexion.
online-options-here = Les parties que tu crées sont gardées sur cet ordinateur.
online-options-public-relays = Les parties « Partout » utilisent les relais publics.

## Online: the lobby

lobby-no-timer = Sans chrono
lobby-token-copied = Code copié : { $token }
lobby-invite-copied = Invitation copiée : { $invite }
lobby-listed-about = Visible dans Parties ouvertes, pour tout le monde.
lobby-private-about = Il faut le code pour entrer.
lobby-anywhere-guest = C’est l’hôte qui fait entrer.
lobby-anywhere-listed = Sur ce réseau, visible aussi dans Parties ouvertes.
lobby-anywhere-private = Sur ce réseau, { $token } suffit.
lobby-private = Privée
lobby-listed = Visible
lobby-who-can-join = Qui peut entrer
lobby-token = Code de la partie
lobby-copy-token = Copier
lobby-copy-invite = Copier l’invit’
lobby-unreachable = On ne peut pas te joindre de loin pour l’instant.
lobby-ready = On y va !
lobby-title = Salon
lobby-alone = Donne le code à tes amis, et attends-les ici.
lobby-press-ready = Si la partie te convient, clique sur « On y va ! »
lobby-waiting-for-ready = On attend encore { $names }.
lobby-waiting-for-start = { $name } va lancer la partie.
lobby-waiting-for-host = L’hôte va lancer la partie.
lobby-seat-ready = OK
lobby-seat-unready = Bientôt
lobby-you-host = Toi, l’hôte
lobby-you = Toi
lobby-host = Hôte
lobby-guest = En visite
lobby-your-tick = Ton feu vert
lobby-add-computer = + Ordi
lobby-add-person = + Humain
lobby-watchers = Le public
lobby-watchers-no = Non
lobby-watchers-yes = Admis
lobby-watching = Tu regardes. Les autres vont bientôt commencer.
lobby-watching-free = Tu regardes. Une place est libre, si tu veux jouer.
lobby-free-seat = Place libre
lobby-seats = Places
lobby-game = Jeu
lobby-timer = Chrono
lobby-length = Durée
lobby-start-anyway = Jouer quand même
lobby-change-board = Changer de grille
lobby-risk-title = Cette grille est risquée
lobby-risk = Ton adversaire utilise un autre programme, qui risque d’afficher une autre grille : vous attendriez sans fin. Choisis des côtés de 7 au plus, et une ligne qui tient dans le plus court.
lobby-computer-title = Qui prend la place libre ?
lobby-risk-in-brief = L’autre risque de voir une autre grille. Choisis des côtés de 7 au plus, où la ligne tient.
lobby-risky = Grille peut-être inconnue chez l’adversaire.
lobby-press-start = Tout le monde est OK. Clique sur Jouer !
lobby-waiting-for-return = On attend le retour de tout le monde.
knock-who = { $name } veut entrer
knock-about = Cette personne a tapé ton code. Ouvre-lui si tu l’attends.
knock-turn-away = Refuser
knock-let-in = Ouvrir
knock-title = Toc, toc !

## Phones

phones-open = Sur téléphone
phones-title = { $game } sur téléphone
phones-point = Scanne avec ton téléphone
phones-or-type = Ou tape { $address }
phones-same-wifi = Il faut être sur le même Wi-Fi.
phones-anywhere = Le lien marche de partout.
phones-no-network = Seul cet ordinateur accède à cette adresse.
phones-trouble = Ça ne marche pas ?
phones-show-code = Voir le QR code
phones-code-about = Il ouvre cette partie dans le navigateur du téléphone, sans rien installer. Si on a fermé la page, on retrouve sa place dans le même navigateur.
phones-copy-link = Copier
phones-link-copied = { $link } est copié. Colle-le dans un message.
phones-advice-wifi = Mets le téléphone sur le même Wi-Fi que cet ordinateur, et coupe tout VPN.
phones-advice-guest = Un Wi-Fi invité ou d’hôtel isole souvent les appareils. Prends le Wi-Fi principal, ou partage la connexion d’un téléphone.
phones-advice-firewall = Si cet ordinateur parle de pare-feu, autorise Crisscross. Sous Windows, passe le réseau en privé.
phones-advice-address = Un ordinateur peut avoir plusieurs adresses. Essaie la suivante, et vise à nouveau.
phones-address-count = Adresse { $number } sur { $count }
phones-next-address = Adresse suivante
phones-ready-count = { $ready } sur { $count } OK
phones-too-few = Il faut être au moins deux.
phones-scan = Scanne pour jouer
phones-play-here = Jouer ici
phones-add-rival = + Ordi
phones-seat-here = Sur cet ordinateur
phones-seat-phone = Sur téléphone
phones-seat-asleep = Téléphone en veille
phones-seat-elsewhere = Sur un autre ordinateur

## Resigning and offers

resign = Abandonner
resign-title = Abandonner la partie ?
resign-title-who = Qui abandonne ?
resign-who = { $name } abandonne
resign-loses = Elle s’arrête là, et compte comme une défaite.
resign-plays-on = Les autres continuent, et un ordinateur reprend la fiche.
resign-cancel = Continuer
ask-draw = Offrir la nulle
ask-take-back = Reprendre
ask-take-back-menu = Reprendre un coup
ask-title =
    { $kind ->
        [draw] { $name } propose la nulle
       *[takeback] { $name } veut reprendre un coup
    }
ask-about =
    { $kind ->
        [draw] Si tu acceptes, la manche s’arrête et personne ne gagne.
       *[takeback] Si tout le monde accepte, la partie revient à ce coup, et sera notée « Avec aide ».
    }
ask-waiting = On attend la réponse…
ask-withdraw = Tant pis
ask-refuse = Non
ask-accept = D’accord

## Online: in a room

room-leave = Partir
room-unkept = { $why } Si tu fermes maintenant, tu quittes la partie pour de bon.
room-stay = Rester
room-remove-body = { $name } ne pourra plus rejoindre cette partie.
room-remove-title = Retirer cette personne ?
room-left-title = Plus d’adversaire
room-left-open = { $name } a quitté la partie. Quelqu’un d’autre peut entrer avec le même code.
room-see-table = Voir la table
room-left-plays-on = { $name } a quitté la partie. Un ordinateur joue à sa place.
room-host-offline = L’ordinateur de l’hôte ne répond pas. Il est peut-être en veille, ou ta connexion est coupée. La partie reprendra toute seule dès votre retour.
room-offline = La connexion est coupée. Vérifie ton réseau. Crisscross réessaie, et te ramènera tout seul à ta place.
room-later = Mettre de côté
room-wait-on = Attendre
room-overdue-title = Ton adversaire ne revient pas
room-overdue = { $name } n’est plus là depuis un moment. Tu peux gagner d’office maintenant, ou attendre et le faire plus tard.
room-leave-seat = Tu perds ta place pour de bon.
room-leave-host = Tu es l’hôte : la partie ferme pour tout le monde.
room-leave-over = Les autres seront avertis de ton départ.
room-leave-stand-in = Un ordinateur joue à ta place, et tu ne peux plus revenir.
room-leave-loss = La partie n’est pas finie : ton adversaire gagne.
room-exit-title = Partir pour de bon ?
room-exit = { $cost } Pour y revenir la prochaine fois, garde la partie.
room-leave-title = Quitter la partie ?
room-you-win = Tu gagnes ! { $why }
room-closed = La partie est fermée
room-reconnecting = Reconnexion…
room-waiting-for-host = On attend { $name }…
room-is-waiting = { $name } attend
room-token = En ligne : { $token }
room-watched =
    { $count ->
        [one] En ligne : { $token } · { $count } personne regarde
       *[other] En ligne : { $token } · { $count } personnes regardent
    }
room-watching = Tu regardes
room-only-shows = Cet ordinateur ne fait qu’afficher la partie.
room-asleep = On attend { $name }. Réveille ton téléphone !
room-seat-resigned = Abandon
room-computer-plays = Faire jouer un ordi
room-stop-waiting = Arrêter là
room-remove-in-game = { $name } perd sa place. Cette manche s’arrête, et ne compte pas.
room-remove-phone = { $name } perd sa place, et peut rescanner le QR code.
room-change-game = Changer de jeu
room-to-lobby = Retour au salon
room-away = On attend { $name }, qui a perdu la connexion.
room-claim = Gagner d’office
room-away-stand-in = On attend { $name }, qui a perdu la connexion. Un ordinateur prend sa place dans { $left }.
room-stand-in = Remplacer
room-away-kept = On attend { $name }, qui a perdu la connexion. Sa place est gardée encore { $left }.
room-moves-lost = L’ordinateur qui garde la partie a perdu les derniers coups. Les résultats comptent toujours.
room-result-unsaved = L’ordinateur qui garde la partie n’a pas pu enregistrer le résultat. Ici, il compte.
room-left = { $name } s’en va.
room-left-stand-in = { $name } a quitté la table. Un ordinateur prend sa place.
room-now-host = Tu deviens l’hôte.
room-game-changed = L’hôte a modifié la partie. Jette un œil, et reclique sur « On y va ! »
room-back-in-lobby = L’hôte a ramené tout le monde au salon.
room-seat-stand-in = Doublure
room-seat-left = A quitté
away = Pas là
emote = Émoji
emotes-keys = Ou tape de 1 à 6.
emotes-too-many = Ça fait beaucoup d’émojis ! Attends un peu.
emotes-mute = Sans émojis
emotes-mute-about = Cache les émojis des autres, et coupe leur son.
emotes-title = Envoyer un émoji
emote-hello = Salut
emote-laugh = Ha ha
emote-wow = Waouh
emote-think = Hmm
emote-oops = Oups
emote-well-played = Bien joué
emote-love = J’adore
emote-cool = Cool
emote-party = Youpi
emote-sleepy = Zzz

## Titles, numbers and dates

title =
    { $title ->
       *[newcomer] Novice
        [peacemaker] Diplomate
        [unbeaten] Invincible
        [pluckyunderdog] Cœur vaillant
        [keenapprentice] Graine de crack
        [keenroller] Fan des dés
        [risingchallenger] Étoile montante
        [rowrunner] As des rangées
        [worthyrival] Fine lame
        [cornertactician] Stratège des coins
        [dicetactician] Stratège des dés
        [linewizard] As des lignes
        [lockwizard] As du cadenas
        [tablechampion] Star de la table
        [livinglegend] Légende vivante
    }
variant =
    { $variant ->
        [threebythree] 3 × 3
        [fourinarow] { tictactoe-preset-four }
        [fiveinarow] { tictactoe-preset-five }
        [ultimate] { tictactoe-preset-ultimate }
       *[otherboard] Autres grilles
        [classicsheet] { qwixx-sheet-classic }
        [mixedcolours] { qwixx-sheet-mixed-colours }
        [mixednumbers] { qwixx-sheet-mixed-numbers }
        [bonussheet] { qwixx-sheet-bonus }
    }
number-decimal = { $whole },{ $fraction }
number-thousands = { $thousands }{ " " }{ $rest }
date = { $day } { $month } { $year }
date-month =
    { $month ->
        [1] janv.
        [2] févr.
        [3] mars
        [4] avr.
        [5] mai
        [6] juin
        [7] juil.
        [8] août
        [9] sept.
        [10] oct.
        [11] nov.
        [12] déc.
       *[other] ?
    }

## The badge

badge-stats = Tes stats
badge-news = Du neuf
badge-ratio = vict./déf.
badge-tally = { $won } vict. · { $lost } déf.
badge-change-player = Changer de joueur
badge-new-level = Niveau { $level } !
badge-new-trophy = { $trophy } !
badge-new-trophies =
    { $count ->
        [one] { $count } trophée de plus !
       *[other] { $count } trophées de plus !
    }

## Stats

stats-leaderboard = Classement
stats-past-games = Historique
stats-title = Statistiques
stats-overview = Résumé
stats-rivals = Duels
stats-trophies = Trophées
stats-games = Parties
stats-profile = Profil
stats-computer = Ordi { $level } · { $title }
stats-guest = En ligne
stats-deleted = Profil supprimé
stats-level-short = Niv. { $level }
stats-tally-empty = Aucune partie
stats-tally = { $won } vict. · { $drawn } nul. · { $lost } déf.
stats-page = Page { $page } sur { $pages }
stats-previous-page = Page précédente
stats-next-page = Page suivante
stats-jump-back = −{ $size }
stats-jump-on = +{ $size }
stats-games-so-far =
    { $count ->
        [one] { $number } partie jouée
       *[other] { $number } parties jouées
    }

## Stats: leaderboard

stats-level = Niveau
stats-won = Gagnées
stats-drawn = Nulles
stats-lost = Perdues
stats-ratio = Vict./déf.
stats-best-score = Top Qwixx
stats-rank-wins = Vict.
stats-rank-ratio = Ratio
stats-rank-score = Qwixx
stats-who = Qui joue ?
stats-rank-by = Trier par
stats-period = Période
stats-all-time = Toujours
stats-this-month = Ce mois-ci
stats-show = Voir
stats-family = Famille
stats-with-computers = Avec les ordis
stats-sheet = Fiche
stats-no-players = Personne pour l’instant. Joue une partie, et ouvre le bal !
stats-player-row = Joueur : { $name }
stats-computer-row = Ordinateur : { $name }

## Stats: past games

stats-no-games = Aucune partie. Finis-en une, et je la garderai ici.
stats-game-row = Partie { $number }
stats-games-note = Choisis une partie pour la revoir.
stats-game-won = Gagnée
stats-game-lost = Perdue
stats-game-drawn = Nulle
stats-game-aided = Avec aide
stats-game-online = En ligne
stats-game-real-dice = Vrais dés
stats-result-alone = { $name } a joué en solo
stats-result-draw = Égalité
stats-result-walkover = { $name } gagne par forfait
stats-result-win = { $name } a gagné
stats-result-tie = { $names } ex æquo

## Stats: overview and chart

chart-no-results = La courbe commence à la première partie.
chart-no-scores = La courbe commence à la première partie sur cette fiche.
chart-results = Victoires, défaites
chart-scores = Scores Qwixx
chart-lost = Défaites
chart-won = Victoires
chart-each-score = Score par partie
stats-streak = Série
stats-best-streak = Série record
stats-level-number = Niveau { $level }
stats-no-story = Toute légende a son histoire. Écris la tienne dans Profil.
stats-play-as = C’est moi
stats-average = Moyenne
stats-best = Record
stats-records = Records
stats-records-note = Records et moyennes ignorent les parties avec aide.
stats-sheet-games =
    { $count ->
        [0] Aucune partie
        [one] { $number } partie · { $won } vict.
       *[other] { $number } parties · { $won } vict.
    }
stats-online = Jeu en ligne
chart-averages =
    { $count ->
        [one] Moyenne sur { $number } partie environ
       *[other] Moyenne sur { $number } parties environ
    }

## Stats: rivals

stats-no-rivals = Pas encore d’adversaire. Qui osera ?
stats-against = Contre
stats-head-to-head = Face à face
stats-rivals-note = À Qwixx, finir devant quelqu’un compte comme une victoire en duel.
stats-ahead = Devant { $won } – { $lost }
stats-behind = Derrière { $won } – { $lost }
stats-even = Égalité { $won } – { $lost }

## Stats: trophies

stats-reward-hat = Chapeau
stats-reward-emote = Émoji
stats-trophies-won = { $won } sur { $all }
stats-trophies-note = Contre l’ordinateur, pas de trophée avec de l’aide ou de vrais dés.
stats-trophy-new = Inédit !
stats-trophy-won = Gagné
trophy-off-the-mark = C’est parti
trophy-off-the-mark-task = Gagne une partie.
trophy-hat-trick = Et de trois
trophy-hat-trick-task = Gagne trois parties de suite.
trophy-on-fire = En feu
trophy-on-fire-task = Gagne sept parties de suite.
trophy-regular = Pilier du club
trophy-regular-task = Finis cinquante parties.
trophy-good-company = Belle tablée
trophy-good-company-task = Joue avec quatre personnes différentes.
trophy-pen-pal = Loin des yeux
trophy-pen-pal-task = Finis une partie en ligne entre amis.
trophy-ladder-climber = Grande échelle
trophy-ladder-climber-task = Bats cinq ordinateurs différents.
trophy-turnaround = Remontada
trophy-turnaround-task = Perds la 1re manche, puis gagne le match.
trophy-fork = Bonne fourchette
trophy-fork-task = Gagne grâce à une double menace.
trophy-two-birds = Coup double
trophy-two-birds-task = Finis deux lignes d’un seul pion.
trophy-goalkeeper = Gants d’or
trophy-goalkeeper-task = Bloque trois coups gagnants, puis gagne.
trophy-last-word = Le dernier mot
trophy-last-word-task = Gagne sur la toute dernière case.
trophy-outsider = Par la bande
trophy-outsider-task = Gagne en 3 × 3 quand l’adversaire a le centre.
trophy-big-picture = Voir grand
trophy-big-picture-task = Aligne cinq pions en 13 × 13 ou plus.
trophy-all-rounder = Touche-à-tout
trophy-all-rounder-task = Gagne au morpion avec chaque règle.
trophy-nanas-equal = Comme Mamie
trophy-nanas-equal-task = Égale ou bats le niveau Génie au morpion.
trophy-locksmith = Double tour
trophy-locksmith-task = Verrouille deux rangées en une partie.
trophy-spotless = Sans faute
trophy-spotless-task = Gagne à Qwixx sans pénalité.
trophy-rainbow = Arc-en-ciel
trophy-rainbow-task = Fais six croix dans chacune des 4 rangées.
trophy-century = Cent façons
trophy-century-task = Marque 100 points à Qwixx.
trophy-photo-finish = D’un cheveu
trophy-photo-finish-task = Gagne à Qwixx d’un ou deux points.
trophy-dark-horse = La tortue
trophy-dark-horse-task = Gagne à Qwixx après 15 points de retard.
trophy-collector = Collection
trophy-collector-task = Finis Qwixx sur les quatre fiches.
trophy-out-knitted = Fil à retordre
trophy-out-knitted-task = Bats le niveau Génie à Qwixx.

## Stats: profile

hat =
    { $hat ->
        [party] Cotillon
        [top] Haut-de-forme
        [crown] Couronne
        [wizard] Chapeau magique
        [viking] Casque viking
        [flowers] Diadème fleuri
        [cowboy] Chapeau western
       *[bobble] Bonnet
    }
profile-name-taken = Quelqu’un s’appelle déjà { $name }.
profile-story-placeholder = Il était une fois…
profile-name-field = Nom du profil
profile-story-field = Histoire
profile-idea = Surprends-moi
profile-delete = Supprimer
profile-save = Valider
profile-name = Nom
profile-story = Ton histoire
profile-chibi = Image
profile-hat = Chapeau
profile-chibi-number = Image { $number }
profile-no-hat = Tête nue
profile-hat-task = { $hat } : { $task }
profile-hats-note = Un chapeau verrouillé ? Essaie-le pour savoir quel trophée l’offre.
profile-keep = Garder
profile-delete-confirm = Oui, supprimer
profile-delete-warning = { $name } perdra pour de bon ses stats, son niveau, ses trophées et ses chapeaux. Ses parties compteront toujours pour ses adversaires.
profile-delete-title = Supprimer ce profil ?

## Back stories

story =
    { $level ->
        [idiot] Bo venait emprunter une casserole. Il l’a mise sur sa tête pour avoir les mains libres, et s’est trompé de table. Il attend toujours la soupe.
        [easy] Pip a planté un X dans un pot, pour voir. C’est dans ses cheveux que ça a poussé. Elle a presque cinq ans, et progresse chaque jour.
        [medium] Trente ans que Marlo fait des croisillons sur ses tartes et des trous dans ses beignets. Un matin calme, il les a alignés, et le pain a brûlé.
        [hard] Capitaine Vera a creusé sous chaque X de chaque carte des sept mers. Quand il n’en est plus resté, elle a débarqué pour tracer les siens.
        [impossible] Construit pour trier des boutons, Boulon a fini en un après-midi. Depuis, il étudie les jeux, et serait parfait sans cette vis mal serrée.
       *[mastermind] Mamie Max déchiffrait des codes secrets. Des modèles de tricot, dit-elle. Elle a tout appris aux autres, mais pas tout ce qu’elle sait.
    }
story-ideas =
    A grandi dans une famille de dés. Depuis, tout roule.
    A tracé un jour un rond parfait. Essaie de recommencer depuis.
    Passait pour le goûter, et s’attarde pour la revanche.
    Domptait des dragons. Cherche à présent quelque chose de plus dangereux.
    S’entraîne sur les vitres embuées, les gaufres et les chemises à carreaux des autres.
    Refuse d’entrer dans les cases. Préfère les cocher.
    En mission secrète. Tout ceci est une couverture : faites comme si de rien n’était.
    Règne sans partage sur la banquette arrière, à chaque départ en vacances.

## Chibis

companion-cat = Miso le chat
companion-dragon = Braise le dragon
companion-fairy = Fae la fée
companion-fox = Filou le renard
companion-penguin = Glaçon le manchot
companion-name =
    { $companion ->
       *[fairy] Fae
        [cat] Miso
        [fox] Filou
        [dragon] Braise
        [penguin] Glaçon
    }
chibi-poke = Taquiner { $name }

chibi-fairy =
    { $occasion ->
        [greeting]
            Coucou ! On joue ?
            J’ai pris mes paillettes !
        [thinking]
            Prends ton temps.
            Ma baguette frétille…
            Tu vas trouver !
        [pleased]
            Oh, c’est magique !
            Ça, ça brille !
        [oops]
            Patatras !
            Même les fées trébuchent.
        [won]
            Tu as réussi !
            Et sans baguette !
        [lost]
            La prochaine, je le sens.
            J’en ai les ailes basses…
        [drew]
            Équilibre parfait !
            Un demi-vœu par personne !
       *[poked]
            Hi hi, ça chatouille !
            Attention aux ailes !
            Un vœu à la fois !
            Tu brilles de partout !
    }
chibi-cat =
    { $occasion ->
        [greeting]
            Miaou. Tu peux commencer.
            La place est chaude ?
        [thinking]
            Réveille-moi après…
            Tu as essayé la sieste ?
            Guette… et bondis !
        [pleased]
            Chat alors !
            Quel coup de griffe !
        [oops]
            Je n’ai rien vu.
            Dis que c’était exprès.
        [won]
            Chat-peau bas !
            Je t’ai tout appris.
        [lost]
            Il nous reste huit vies.
            Je file dans mon carton…
        [drew]
            Égalité ? Donc je gagne !
            Bon, je fais ma toilette.
       *[poked]
            Mrrr ?
            Derrière l’oreille, merci.
            Ronronron…
            Pas la queue !
    }
chibi-fox =
    { $occasion ->
        [greeting]
            Psst ! J’ai un plan.
            À rusé, rusé et demi !
        [thinking]
            Cherche le coup en douce.
            Je flaire un piège…
            Que ferait un renard ?
        [pleased]
            Oh, quelle ruse !
            Ni vu ni connu !
        [oops]
            Ça fait partie du plan.
            Vite, l’air de rien !
        [won]
            À nous le fromage !
            Comme prévu !
        [lost]
            Retour au terrier…
            Ces raisins sont trop verts.
        [drew]
            Deux renards, une poule.
            Ruse contre ruse.
       *[poked]
            Yip !
            C’est pas moi !
            Pas touche au panache !
            Tu m’as trouvé !
    }
chibi-dragon =
    { $occasion ->
        [greeting]
            Groar ! Ça veut dire salut.
            Tout feu tout flamme !
        [thinking]
            Je grille la grille ?
            Mes oreilles fument…
            Je garde ton trésor.
        [pleased]
            Ça chauffe !
            Chaud devant !
        [oops]
            Oups, ça sent le roussi.
            C’était un hoquet.
        [won]
            De l’or pour mon trésor !
            On a mis le feu !
        [lost]
            Ma flamme s’est éteinte…
            Tout part en fumée…
        [drew]
            On partage le magot.
            C’est tiède !
       *[poked]
            Groar !
            Gare, je vais éternuer !
            Je suis très féroce, hein.
            Hic ! Pardon. Étincelles.
    }
chibi-penguin =
    { $occasion ->
        [greeting]
            On brise la glace ?
            J’ai mis mon smoking.
        [thinking]
            Garde la tête froide.
            C’est l’heure du poisson ?
            Rien ne presse. Il gèle.
        [pleased]
            Pas manchot, ce coup !
            Ça glisse tout seul !
        [oops]
            Attention, verglas !
            Allez, debout !
        [won]
            Les ailerons en l’air !
            Tournée de sardines !
        [lost]
            Quelle douche froide…
            La glace était trop fine…
        [drew]
            Le score est gelé !
            Serrons-nous, plutôt.
       *[poked]
            Couac !
            Arrête, je vais tomber !
            C’était un poisson ?
            Ton doigt est tout chaud !
    }
chibi-bo =
    { $occasion ->
        [greeting]
            C’est ici, la soupe ?
            J’ai ma belle casserole !
        [thinking]
            Ah… ah… ah…
            Je suis lequel, déjà ?
            Am, stram… euh…
        [pleased]
            Atchoum ! Celle-là.
            Elle est jolie, celle-ci !
        [oops]
            C’est grave ?
            Ma casserole a glissé.
        [won]
            J’ai gagné ? Comment ?
            J’ai droit à une cuillère ?
        [lost]
            Hourra ! Ah. Non ?
            Deuxième ! Mon record !
        [drew]
            On a gagné tous les deux ?
            C’est déjà fini ?
       *[poked]
            Bong !
            Qui est là ?
            Ça résonne, là-dedans.
            Atchoum !
    }
chibi-pip =
    { $occasion ->
        [greeting]
            Je connais les règles !
            À moi ? À moi ?
        [thinking]
            Euh, attends, attends…
            Je compte !
            C’est mon tour ?
        [pleased]
            Je l’ai fait toute seule !
            Regarde, regarde !
        [oops]
            Oh oh !
            Ça compte pour du beurre !
        [won]
            Je vais le dire à Mamie !
            J’ai poussé d’un coup !
        [lost]
            Encore ! Encore !
            Ma feuille se fane…
        [drew]
            Pareil que toi !
            C’est bien de partager.
       *[poked]
            Hi hi !
            J’ai presque cinq ans !
            Cueille pas ma feuille !
            Pouet toi-même !
    }
chibi-marlo =
    { $occasion ->
        [greeting]
            Ça sort du four !
            À vos tabliers !
        [thinking]
            Laissons lever la pâte…
            Une pincée de ceci…
            Où est ma recette ?
        [pleased]
            C’est du gâteau !
            Doré à point !
        [oops]
            C’est cramé !
            Me voilà dans le pétrin.
        [won]
            La cerise sur le gâteau !
            Croissants pour tous !
        [lost]
            Je suis chocolat. Encore ?
            Mon soufflé est retombé…
        [drew]
            On coupe la poire en deux.
            Cuisson bien égale !
       *[poked]
            Gare à la farine !
            Je suis bonne pâte, mais…
            Tu sens ? La cannelle.
            Ho ho, tu me pétris ?
    }
chibi-vera =
    { $occasion ->
        [greeting]
            Ohé ! Tous à bord !
            À l’abordage !
        [thinking]
            Voyons la carte…
            Le vent tourne…
            Gardons le cap.
        [pleased]
            En plein dans le mille !
            Coup de semonce !
        [oops]
            Nom d’un bigorneau !
            On prend l’eau !
        [won]
            À moi le trésor !
            Hissez haut !
        [lost]
            Touché, coulé, morbleu !
            Tu as une âme de pirate.
        [drew]
            Trêve, pour l’instant.
            Calme plat à bord.
       *[poked]
            Arrr !
            C’est une mutinerie !
            Pas touche au chapeau !
            La planche, ça te tente ?
    }
chibi-bolt =
    { $occasion ->
        [greeting]
            Salutations, être humain.
            Chargement de la victoire.
        [thinking]
            Calcul en cours…
            Bip. Boup. Bip.
            Je compte jusqu’à l’infini.
        [pleased]
            Conforme aux calculs.
            Optimal.
        [oops]
            Erreur. Erreur.
            C’est la faute à la vis.
        [won]
            Victoire : confirmée.
            Danse de la joie activée.
        [lost]
            Résultat illogique…
            Qui a un tournevis ?
        [drew]
            Résultat : acceptable.
            Tu m’égales. Étrange.
       *[poked]
            Ceci n’est pas un bouton.
            Chatouille détectée.
            Ne touche pas à la vis.
            Redémarrage. Je plaisante.
    }
chibi-nana-max =
    { $occasion ->
        [greeting]
            Assieds-toi, mon chou.
            La tisane infuse.
        [thinking]
            Une maille à l’endroit…
            Où en étais-je ?
            Comme dans mon souvenir.
        [pleased]
            Et voilà, mon trésor.
            De fil en aiguille.
        [oops]
            J’ai sauté une maille.
            Oh, saperlipopette.
        [won]
            C’est cousu main, mon chou.
            Prends une madeleine.
        [lost]
            Ça, par exemple !
            Je suis si fière de toi.
        [drew]
            Joli, mon poussin.
            Les deux font la paire.
       *[poked]
            Gare à mes aiguilles !
            Tu as mangé ?
            Oh, les mains froides !
            Il te faut une écharpe.
    }
chibi-auburn =
    { $occasion ->
        [greeting]
            C’est quand tu veux !
        [thinking]
            Voyons voir…
        [pleased]
            C’est la bonne !
        [oops]
            Oh, zut !
        [won]
            Oui ! J’ai réussi !
            Quelle partie !
        [lost]
            À un cheveu…
            Bien joué !
        [drew]
            Au coude à coude !
       *[poked]
            Hé, c’est moi !
            Je me concentre !
            Tu aimes ma barrette ?
    }
chibi-cap =
    { $occasion ->
        [greeting]
            Coup d’envoi !
        [thinking]
            Temps mort…
        [pleased]
            En pleine lucarne !
        [oops]
            Sur le poteau !
        [won]
            Et un, et deux, et trois !
            Buuut !
        [lost]
            Revanche !
            Retour au vestiaire…
        [drew]
            Prolongations ?
       *[poked]
            Touche pas ma casquette !
            Touché, c’est toi le chat !
            Tope là !
    }
chibi-plaits =
    { $occasion ->
        [greeting]
            On va bien s’amuser !
        [thinking]
            Ouh, pas facile…
        [pleased]
            Tadam !
        [oops]
            Oupsi !
        [won]
            Hip hip hip, hourra !
            Je vais faire la roue !
        [lost]
            Oh, flûte…
            On fait la belle ?
        [drew]
            Pareil !
       *[poked]
            On tire pas mes nattes !
            Ça fait des guilis !
            Coucou, me voilà !
    }
chibi-headphones =
    { $occasion ->
        [greeting]
            Monte le son !
        [thinking]
            Je sens le rythme…
        [pleased]
            Ça groove !
        [oops]
            Fausse note.
        [won]
            Disque d’or !
            Une autre ! Une autre !
        [lost]
            J’ai le blues…
            On se la repasse ?
        [drew]
            En harmonie !
       *[poked]
            Tu m’as parlé ?
            C’est le meilleur passage !
            Boum, tchak !
    }
chibi-ponytail =
    { $occasion ->
        [greeting]
            On s’y met ?
        [thinking]
            Que choisir, que choisir…
        [pleased]
            Voilà qui me va.
        [oops]
            Ce n’est rien.
        [won]
            Je n’ai pas perdu la main !
            Quelle jolie partie !
        [lost]
            C’est mérité.
            La prochaine est pour moi.
        [drew]
            C’est équitable.
       *[poked]
            Oui ? Je peux t’aider ?
            Attention, mon thé !
            J’ai tricoté cette écharpe !
    }
chibi-bow-tie =
    { $occasion ->
        [greeting]
            Toujours un plaisir.
        [thinking]
            De mon temps…
        [pleased]
            Épatant !
        [oops]
            Sapristi !
        [won]
            J’ai de beaux restes !
            Fameux !
        [lost]
            Bravo, bravo.
            Je dois revoir ma tactique.
        [drew]
            L’honneur est sauf.
       *[poked]
            Je reposais mes yeux.
            Mon nœud est-il droit ?
            Dis donc, toi !
    }
chibi-waves =
    { $occasion ->
        [greeting]
            On range les téléphones !
        [thinking]
            Une petite minute…
        [pleased]
            Tiens, ça tombe bien.
        [oops]
            Oh, mince !
        [won]
            Pas de vaisselle pour moi !
            Et sans forcer.
        [lost]
            Qui t’a appris ça ?
            Ça ira pour cette fois.
        [drew]
            Personne ne boude.
       *[poked]
            Cinq minutes de calme ?
            Elle est propre, ta main ?
            Oui, mon cœur ?
    }
chibi-hoodie =
    { $occasion ->
        [greeting]
            Bon. Une seule partie.
        [thinking]
            Chargement…
        [pleased]
            Trop facile.
        [oops]
            Ça a buggé.
        [won]
            Pas mal, j’avoue.
            OK, c’était marrant.
        [lost]
            Je regardais même pas.
            M’en fiche. On refait ?
        [drew]
            Bof. Égalité.
       *[poked]
            Sérieux ?
            Pas les cheveux.
            Y a un truc à manger ?
    }
chibi-streak =
    { $occasion ->
        [greeting]
            Allez, c’est parti.
        [thinking]
            Deux secondes…
        [pleased]
            Stylé.
        [oops]
            Personne n’a rien vu.
        [won]
            Vite, une photo !
            Tout le monde va le savoir.
        [lost]
            C’est trop injuste.
            OK, respect.
        [drew]
            Copié-collé !
       *[poked]
            Euh, pardon ?
            Ma mèche ? Faite maison.
            Tu me fiches la honte.
    }
chibi-beard =
    { $occasion ->
        [greeting]
            Bon, qui en est ?
        [thinking]
            Prenons les mesures…
        [pleased]
            Du travail de pro.
        [oops]
            C’était voulu.
        [won]
            Danse de la victoire !
            On l’affiche sur le frigo !
        [lost]
            L’élève dépasse le maître.
            Chapeau, l’artiste.
        [drew]
            On se serre la main ?
       *[poked]
            Attention à la barbe !
            C’est pas Versailles, ici !
            Aïe, mon dos !
    }
chibi-silver-curls =
    { $occasion ->
        [greeting]
            Faites-moi une place !
        [thinking]
            Doucement, mon lapin…
        [pleased]
            Bingo !
        [oops]
            Oh, mes aïeux !
        [won]
            J’ai toute ma tête, moi !
            Du gâteau pour tous !
        [lost]
            Tu en as, de la jugeote !
            Viens faire un câlin.
        [drew]
            Comme deux gouttes d’eau.
       *[poked]
            Comme tu as grandi !
            Ma mise en plis !
            Un petit caramel ?
    }
chibi-glasses =
    { $occasion ->
        [greeting]
            J’ai relu les règles.
        [thinking]
            Il me faut un tableur…
        [pleased]
            Tout se passe comme prévu.
        [oops]
            Mauvaises lunettes.
        [won]
            Dé-cidément, je gagne !
            Pas d’autographes, merci.
        [lost]
            J’exige un recomptage.
            Je retourne bricoler.
        [drew]
            Nul ? Le score, pas moi !
       *[poked]
            Tu veux une blague ?
            Tu as taché mes verres.
            Ce pull est indémodable.
    }

## Opening and saving

file-manual-name = Guide de Crisscross
file-saved = Enregistré sous « { $file } ».
file-unread = Impossible d’ouvrir « { $file } ». { $why }
file-exists = Un fichier s’appelle déjà « { $file } ». Change le nom, ou remplace-le.
file-unwritten = Impossible d’enregistrer « { $file } ». { $why }
file-online = Une partie en ligne s’enregistre une fois finie. D’ici là, elle se garde toute seule.
file-no-game-yet = Pas encore de partie à enregistrer.
file-no-game = Aucune partie à enregistrer.
file-name = Nom du fichier
file-name-body = Tape le dossier et le nom du fichier.
file-replace = Remplacer
export-title = Sous quel format ?
export-body = Copier ne prend que les coups, à coller ailleurs. Le texte est pour Crisscross, et la plupart des autres jeux de 5 à la suite ouvrent le SGF. Piskvork a ses propres fichiers.
export-text = Texte
export-copy = Copier
export-copied = Les coups sont copiés.
export-sgf = SGF
export-psq = Piskvork
save-as = Enregistrer
disk-not-found = Ce fichier ou ce dossier n’existe pas.
disk-not-allowed = Crisscross n’a pas accès à cet emplacement.
disk-read-only = Le disque est en lecture seule.
disk-full = Le disque est plein.
disk-not-a-file = Ce n’est pas un nom de fichier.
disk-other = Le système indique : { $error }.

## File dialogs

file-open-heading = Ouvrir une partie
file-save-heading = Enregistrer la partie
file-export-heading = Exporter la partie en texte
file-manual-heading = Enregistrer une copie du guide
file-sgf-heading = Exporter la partie en SGF
file-psq-heading = Exporter la partie pour Piskvork
file-open-verb = Ouvrir
file-save-verb = Enregistrer
file-export-verb = Exporter

## Slips in typing

name-empty = Il faut un nom.
name-too-long = Un nom a { $most } lettres au plus.
net-token-malformed = Un code a six lettres et chiffres, ou dix-sept en quatre groupes.
net-token-mistyped = Ce code contient une faute. Vérifie lettres et chiffres.
net-address-malformed = Une adresse ressemble à wss://games.example.org ou 192.168.1.20:7447.
net-relay-malformed = Une adresse de relais ressemble à https://relay.example.org.
net-relay-in-options = Le relais dans Options est incorrect. { $why }

## Online failures

net-not-found = Aucune partie n’a ce code. Vérifie-le, et vérifie que vous êtes sur le même réseau. Ou demande à l’hôte de cliquer sur « Copier l’invit’ », et colle-la ici. Pour jouer de loin, il faut créer la partie avec « Partout ».
net-nobody-home = Aucune partie ouverte n’a ce code. Demande si l’hôte est encore dans le salon. Si un relais est indiqué dans Options, il faut le même des deux côtés.
net-no-internet = Internet ne répond pas. Vérifie ta connexion. Si elle marche, réessaie plus tard ou mets Crisscross à jour. Tu peux toujours jouer sur ce réseau.
net-no-relay = Le relais { $host } ne répond pas. Vérifie ta connexion et l’adresse du relais. Tu peux toujours jouer sur ce réseau.
net-host-out-of-reach = La connexion avec l’hôte est coupée. Vérifie que la partie est ouverte, et réessaie.
net-turned-away = L’hôte ne t’a pas ouvert. Dis-lui que c’est toi, et réessaie.
net-unanswered = L’hôte n’a pas répondu. Dis-lui de regarder son écran, et réessaie.
net-anywhere-not-built = Cette version de Crisscross n’a pas « Partout ». Tu peux toujours jouer sur ce réseau.
net-tls-not-built = Cette version de Crisscross n’a pas wss://. Utilise une adresse ws://, ou une version complète.
net-unreachable = Personne ne répond sur { $host }. Vérifie l’adresse, ta connexion, et que la partie est encore ouverte.
net-busy = { $host } est débordé. Réessaie dans une minute.
net-insecure = Pas de connexion sûre avec { $host }. Vérifie l’adresse et la date de cet ordinateur, ou préviens la personne qui gère le serveur.
net-garbled = Crisscross ne comprend pas la réponse reçue. Vérifie l’adresse, et que vous avez la dernière version des deux côtés.
net-cannot-listen = Impossible d’ouvrir la partie sur { $address }. Un autre programme l’utilise peut-être : change d’adresse.
net-invalid-settings = Ce jeu ne se joue pas avec ces places ou ce chrono. Change-les.
net-no-discovery = Sur ce réseau, les parties n’apparaissent pas toutes seules. Utilise « Copier l’invit’ ».
net-offline = Tu n’as pas de connexion. Réessaie quand elle sera revenue.
net-host-left = { $name } a quitté la table : la partie est fermée. Tu peux en créer une autre.
net-removed = L’hôte a retiré ta place. Tu peux rejoindre une autre partie, ou créer la tienne.
net-replaced = Tu as rejoint cette partie dans une autre fenêtre. Continue là-bas.
net-idle = Personne ne jouait depuis longtemps : la partie est fermée. Tu peux en créer une autre.
net-closed = La partie est fermée. Tu peux en créer une autre.
net-damaged = La partie en ligne enregistrée est abîmée, et ne s’ouvre plus. Crées-en une autre.
net-cannot-start = Le jeu en ligne n’a pas pu démarrer. Ferme d’autres programmes, et réessaie.
net-banned = Tu n’as pas accès à cette partie. Rejoins-en une autre, ou crée la tienne.
net-already-in-room = Tu es déjà dans une partie. Quitte-la d’abord.
net-invalid-room = Aucune partie n’a ce code. Vérifie-le, ou demande si elle est encore ouverte.
net-room-full = Cette partie est complète. Demande une place à l’hôte, ou rejoins-en une autre.
net-not-your-turn = Ce n’est pas ton tour. Attends les autres.
net-illegal-move = Ce coup est interdit. Essaies-en un autre.
net-unexpected-turn = Aucune partie n’est en cours. Attends la prochaine.
net-unsupported-version = Vos versions de Crisscross sont différentes. Mets les deux à jour, et réessaie.
net-seat-gone = Ta place n’est plus gardée. Rejoins à nouveau la partie, ou crées-en une.
net-older-client = Quelqu’un ici a un programme trop ancien pour ça. Dis-lui de le mettre à jour.
net-name-taken = Quelqu’un a déjà ce nom à cette table. Choisis-en un autre.
net-offer-refused = C’est non. On continue.
net-not-host = C’est réservé à l’hôte. Demande-lui.
net-not-ready = Pour commencer, il faut être au moins deux, et que tout le monde soit OK.
net-classic-only = L’autre programme ne connaît que le morpion classique sans chrono. Choisis ce jeu.
net-too-few-seats = Il n’y aurait pas de place pour tout le monde. Retire d’abord quelqu’un.
net-invalid-seat = Cette personne n’est plus là. Regarde à nouveau les places.
net-stale-move = La partie avait déjà avancé. Regarde à nouveau, et joue.
net-too-fast = C’était un peu trop rapide. Attends un instant, et réessaie.
net-too-many-emotes = Ça fait beaucoup d’émojis ! Attends un peu avant le prochain.
net-too-many-guesses = Trop de mauvais codes ont été essayés. Attends une minute, et réessaie.
net-server-full = Le serveur n’a plus de place pour une partie. Réessaie plus tard.
net-not-now = Impossible pour le moment. Réessaie dans un instant.

## Refused moves

refusal-not-your-turn = Ce n’est pas ton tour.
refusal-game-over = La partie est finie.
refusal-round-not-over = Cette manche n’est pas finie.
refusal-paused = La partie est en pause.
refusal-out-of-place = Ce n’est pas le moment de jouer ça.
refusal-no-such-seat = Cette place n’existe pas.
refusal-no-such-move = Ce coup n’existe pas.
tictactoe-refusal-off-board = Cette case est hors de la grille.
tictactoe-refusal-taken = Cette case est prise.
tictactoe-refusal-rock = Il y a un rocher sur cette case.
tictactoe-refusal-fading = Ce pion s’efface encore : choisis une autre case.
tictactoe-refusal-column-full = Cette colonne est pleine.
tictactoe-refusal-floating = Un pion tombe sur la plus basse case libre de sa colonne.
qwixx-refusal-not-rolled = Les dés ne sont pas encore lancés.
qwixx-refusal-already-rolled = Les dés sont déjà lancés.
qwixx-refusal-die-missing =
    { $colour ->
        [red] Le dé rouge est encore en jeu : il faut le lancer.
        [yellow] Le dé jaune est encore en jeu : il faut le lancer.
        [green] Le dé vert est encore en jeu : il faut le lancer.
       *[blue] Le dé bleu est encore en jeu : il faut le lancer.
    }
qwixx-refusal-die-gone =
    { $colour ->
        [red] Le dé rouge a quitté le jeu : sa rangée est verrouillée.
        [yellow] Le dé jaune a quitté le jeu : sa rangée est verrouillée.
        [green] Le dé vert a quitté le jeu : sa rangée est verrouillée.
       *[blue] Le dé bleu a quitté le jeu : sa rangée est verrouillée.
    }
qwixx-refusal-no-such-seat = Il n’y a personne à cette place.
qwixx-refusal-already-chosen = Tu as déjà choisi pour ce lancer.
qwixx-refusal-not-roller = Les dés de couleur sont réservés à qui les a lancés.
qwixx-refusal-white-is-over = Trop tard pour cocher la somme blanche.
qwixx-refusal-ends-first = Un deuxième cadenas finit la partie avant que les dés de couleur servent.
qwixx-refusal-no-bonus-rows = Cette fiche n’a pas de cases bonus.
qwixx-refusal-locked = Le { $label } est dans une rangée verrouillée.
qwixx-refusal-crossed = Le { $label } est déjà coché.
qwixx-refusal-skipped = Le { $label } a été sauté, et on ne coche que de gauche à droite.
qwixx-refusal-too-few-crosses =
    { $colour ->
        [red] Il faut cinq croix rouges avant le { $label }.
        [yellow] Il faut cinq croix jaunes avant le { $label }.
        [green] Il faut cinq croix vertes avant le { $label }.
        [blue] Il faut cinq croix bleues avant le { $label }.
       *[other] Il faut cinq croix dans la rangée avant le { $label }.
    }
qwixx-refusal-nothing-beside = Pour le { $label }, il faut d’abord une croix juste à côté.
qwixx-refusal-not-white-sum = Les dés blancs font { $sum } : ils ne cochent pas le { $label }.
qwixx-refusal-not-colour-sum =
    { $colour ->
        [red] Aucun dé blanc ne fait { $number } avec le dé rouge.
        [yellow] Aucun dé blanc ne fait { $number } avec le dé jaune.
        [green] Aucun dé blanc ne fait { $number } avec le dé vert.
       *[blue] Aucun dé blanc ne fait { $number } avec le dé bleu.
    }

## Files that cannot be opened

format-foreign = Ce n’est pas un fichier Crisscross.
format-damaged = Le fichier est abîmé ou incomplet.
format-newer = Le fichier vient d’un Crisscross plus récent.
format-too-large = C’est trop gros pour un fichier Crisscross.
format-damaged-json = Le fichier est abîmé : { $error }.
record-kinds = Crisscross ouvre ses sauvegardes et ses relevés en texte, le 5 à la suite (.psq, .sgf, ou des coups comme h8i9) et le 4 à la suite (des colonnes comme 4453).
record-file-too-large = C’est trop gros : un fichier de partie fait { $megabytes } Mo au plus. { record-kinds }
record-too-large = C’est trop gros : un relevé de partie fait { $megabytes } Mo au plus. { record-kinds }

## Text records

record-no-game = Ce n’est pas un relevé de partie : aucune ligne ne dit « game: tictactoe » ou « game: qwixx ». { record-kinds }
record-no-players = Il faut une ligne comme « players: Léa, Tom » avant les coups.
record-line = Erreur à la ligne { $number } : { $why }
record-line-quoted = Erreur à la ligne { $number }, « { $quote } » : { $why }
record-unknown-game = Le jeu est tictactoe ou qwixx. { record-kinds }
record-second-game = Un relevé ne contient qu’une partie.
record-header-below-moves = L’en-tête se place avant les coups.
record-moves-above-header = Les coups se placent après l’en-tête.
record-unknown-key = L’en-tête de ce jeu n’accepte que : { $keys }. Un commentaire commence par #.
record-repeated-key = C’est déjà indiqué à la ligne { $line }.
record-setting-in-title = S’il s’agit de « { $key } », écris-le après « { $key }: ». Un commentaire commence par #.
record-starter-in-title = Nomme d’abord qui commence. Un commentaire commence par #.
record-unreadable-names = Ces noms sont illisibles. Enregistre le fichier en UTF-8.
record-missing-name = Il manque un nom : mets une seule virgule entre deux noms.
record-quotes = Les guillemets droits entourent un nom entier, et s’écrivent en double à l’intérieur.
record-wrong-result = Les coups donnent un autre résultat. Vérifie-les, ainsi que l’en-tête.
record-player-count =
    { $most ->
        [one] { $game } se joue à { $most } joueur, pas à { $found }.
       *[other] { $game } se joue à { $most } joueurs, pas à { $found }.
    }
record-player-range = { $game } se joue de { $fewest } à { $most } joueurs, pas à { $found }.
tictactoe-rules-notation = Une grille s’écrit largeur, hauteur et ligne, comme 7x6x4.
tictactoe-rules-side = Un côté de la grille a de { $fewest } à { $most } cases.
tictactoe-rules-line = Une ligne a au moins { $fewest } pions, et { $longest } au plus sur cette grille.
tictactoe-rules-unknown-mode = Les modes sont classic, exact, misere, gravity, vanishing, rocks et ultimate.
tictactoe-rules-unwanted-rocks = Seul le mode rocks a des rochers.
tictactoe-rules-rock-off-board = Le rocher en { $square } est hors de la grille.
tictactoe-rules-no-room = Les rochers ne laissent aucune case où jouer.
tictactoe-record-square = Une case s’écrit comme 1,2.
tictactoe-record-column-refused = Coup { $number } : { $why }
tictactoe-record-too-many-moves = Un relevé a { $most } coups au plus.
tictactoe-record-caro-blocked = Au Caro, cinq pions bloqués aux deux bouts ne gagnent pas. Crisscross n’a pas cette règle.
tictactoe-record-psq-move = Un coup s’écrit colonne, rangée et temps, comme 10,11,250.
tictactoe-record-sgf-other-game = Ce fichier SGF contient un autre jeu. { record-kinds }
tictactoe-record-sgf-size = La taille d’une grille est un nombre, comme 15.
tictactoe-record-sgf-move = Un coup s’écrit en deux lettres, comme hh.
tictactoe-record-sgf-setup-in-play = On ne peut ni ajouter ni retirer de pions en cours de jeu.
tictactoe-record-sgf-out-of-turn = On joue à tour de rôle.
tictactoe-record-sgf-too-deep = Les variantes s’imbriquent sur { $most } niveaux au plus.
tictactoe-record-sgf-early-end = La partie finit ici, mais des coups suivent. Dans un commentaire, ] s’écrit \].
tictactoe-record-sgf-stray-character = Ceci n’a pas sa place dans un fichier SGF.
tictactoe-record-sgf-cut-short = Le fichier s’arrête en pleine partie.
qwixx-dice-face = Un dé va de 1 à 6 : pas de { $face }.
qwixx-dice-white-missing = On lance toujours les deux dés blancs.
qwixx-notation-not-a-box = « { $text } » n’est pas une case : écris R, Y, G ou B et un nombre de 2 à 12, comme R5.
qwixx-notation-repeated = « { $text } » est deux fois sur la fiche.
qwixx-notation-penalties = Les pénalités s’écrivent une seule fois, de P0 à P4.
qwixx-record-unknown-sheet = les fiches sont classic, mixed-colours, mixed-numbers et bonus.
qwixx-record-turn-parts = Un tour s’écrit en trois temps : dés | croix blanches | croix de couleur.
qwixx-record-dice-count = Un tour commence par six dés : blanc, blanc, rouge, jaune, vert et bleu.
qwixx-record-not-a-die = Un dé s’écrit de 1 à 6, ou - s’il a quitté le jeu.
qwixx-record-white-count = Il faut une croix blanche par joueur, ou - pour passer : donc { $players }, et non { $found }.
qwixx-record-colour-count = Un tour finit par une croix de couleur, ou - pour passer.
qwixx-record-cross-refused = { $cross } par { $name } : { $why }

## The shell

shell-no-file-chosen = Aucun fichier choisi. Si rien ne s’est ouvert, utilise Fichier > Nom de fichier.
shell-file-unread = Impossible d’ouvrir { $path }.
shell-saved-game-unread = Impossible d’ouvrir une partie enregistrée.
shell-settings-unread = Impossible d’ouvrir tes réglages.
shell-file-set-aside = Le fichier est maintenant dans { $folder }.
shell-file-left = Le fichier est resté tel quel.
shell-settings-wrong = Dans { $file }, ces réglages sont incorrects, et reprennent leur valeur habituelle : { $keys }.
shell-history-unread = Impossible de lire tes anciennes parties.
shell-history-unwritten = Tes stats ne sont pas enregistrées.
shell-game-unwritten = Tu peux continuer, mais la partie n’est pas enregistrée.
shell-left-game-unwritten = Impossible de garder la partie que tu as quittée.
shell-shelf-unwritten = Une partie de l’étagère n’est pas encore enregistrée.
shell-not-on-shelf = Cette partie n’est plus sur l’étagère. Une autre fenêtre Crisscross l’a peut-être.
shell-settings-unwritten = Impossible d’enregistrer tes choix.
shell-game-undeleted = Impossible de supprimer la partie enregistrée.
shell-game-deleted = La partie enregistrée est supprimée.
shell-manual-unwritten = Impossible de préparer le guide.
shell-manual-not-built = cette version de Crisscross n’a pas de guide
shell-no-pdf-viewer = Aucun programme ne sait lire les PDF. Le guide est ici : { $path }
shell-graphics-card-failed = La carte graphique a eu un souci la dernière fois, alors Crisscross s’en passe. Tu peux changer cela dans Options.
shell-panicked = Un souci a empêché d’aller jusqu’au bout.
shell-date =
    { $weekday ->
        [1] Lundi
        [2] Mardi
        [3] Mercredi
        [4] Jeudi
        [5] Vendredi
        [6] Samedi
       *[7] Dimanche
    } { $day ->
        [1] 1er
       *[other] { $day }
    } { $month ->
        [1] janvier
        [2] février
        [3] mars
        [4] avril
        [5] mai
        [6] juin
        [7] juillet
        [8] août
        [9] septembre
        [10] octobre
        [11] novembre
       *[12] décembre
    } { $year }, { $time }

## Screen reader

reader-keys-tictactoe = F2 lit le dernier coup, F3 le tour, F4 les victoires, F5 la grille, F6 et F7 les pions de X et de O, et F8 les cases libres.
reader-keys-qwixx = F2 lit le dernier tour, F3 les dés, F4 les scores, et F5 à F8 les rangées de ta fiche.
reader-named-value = { $name }, { $value }
reader-undone = Coup annulé.
reader-seconds-left =
    { $seconds ->
        [one] Encore { $seconds } seconde.
       *[other] Encore { $seconds } secondes.
    }
reader-no-move = Personne n’a encore joué.
reader-marked = { $name } : { $mark } en { $square }.
reader-vanished = { $square } est à nouveau libre.
reader-lands = Tombe en { $square }
reader-turn = À { $name } de jouer { $mark }.
reader-wins =
    { $count ->
        [one] { $name } : { $count } victoire.
       *[other] { $name } : { $count } victoires.
    }
reader-board-empty = La grille est vide.
reader-board-won = { $mark } a la grille { $place }.
reader-board-drawn = Personne n’a la grille { $place }.
reader-squares-of =
    { $count ->
        [0] { $mark } n’a aucun pion.
       *[other] { $mark } : { $squares }.
    }
reader-free = Cases libres : { $squares }.
reader-free-count = Cases libres : { $count }.
reader-rolled = { $name } lance : dés blancs { $first } et { $second }, somme { $sum }.
reader-rolled-unadded = { $name } lance : dés blancs { $first } et { $second }.
reader-die =
    { $colour ->
        [red] Rouge { $face }
        [yellow] Jaune { $face }
        [green] Vert { $face }
       *[blue] Bleu { $face }
    }
reader-crossed = { $name } coche { $boxes }.
reader-passed = { $name } passe.
reader-penalty = { $name } prend une pénalité.
reader-penalties = Pénalités : { $count }.
reader-score = { $name } : { $score }.
reader-row-name =
    { $colour ->
        [red] Rangée rouge
        [yellow] Rangée jaune
        [green] Rangée verte
        [blue] Rangée bleue
       *[bonus] Rangée bonus
    }
reader-row =
    { $count ->
        [0] { $name } : aucune croix.
       *[other] { $name } : croix sur { $numbers }.
    }
reader-row-next = Libre à partir du { $number }.
reader-row-locked = Verrouillée.
reader-box-not-now = Impossible à cocher pour l’instant

## Manual and desktop entry

manual-title = Comment jouer
manual-subtitle = Un guide en images pour toute la famille, avec Fae la fée
manual-contents = Sommaire
manual-link = « { $title } », page { $page }
manual-scratch-here = GRATTE ICI
manual-key-cap =
    { $key ->
        [Ctrl] Ctrl
        [Shift] Maj
        [Enter] Entrée
        [Space] Espace
        [Esc] Échap
        [Backspace] Retour arrière
       *[other] { $key }
    }
desktop-entry =
    GenericName=Jeux de plateau et de dés
    Comment=Joue au morpion et à Qwixx en famille ou entre amis
    Keywords=morpion;tic tac toe;oxo;gomoku;qwixx;dés;
