## Level files

unreadable = Impossible de lire { $file } : { $cause }
no-player = Pas de sokoban !
bad-grid = Grille initiale incorrecte !
fault = { $file } : { $cause }
file-too-large = le fichier dépasse { $limit } octets
too-many-lines = le fichier a plus de { $limit } lignes
too-many-levels = le fichier a plus de { $limit } niveaux
too-many-symbols = le fichier a plus de { $limit } cases et coups, une fois ses répétitions développées
damaged-xml = ligne { NUMBER($line, useGrouping: "false") } : le XML est abîmé ou tronqué
row-too-long = ligne { NUMBER($line, useGrouping: "false") } : trop longue pour une grille d'au plus { $limit } × { $limit } cases
bad-run = ligne { NUMBER($line, useGrouping: "false") } : un nombre ou une parenthèse n'est pas à sa place
open-wall = ligne { NUMBER($line, useGrouping: "false") } : les murs ont une brèche, par où le sokoban pourrait sortir
at-line = ligne { NUMBER($line, useGrouping: "false") } : { $cause }
in-level = niveau { NUMBER($number, useGrouping: "false") }, { $cause }
no-such-level = il n'y a pas de niveau { $number } : ils vont de 1 à { $count }
stray = ignoré, { $cause }
skipped = Non chargé, { $cause }{ $others ->
    [0] {""}
   *[other] {" "}(et { $others } de plus)
}
memory-limit = la recherche a atteint sa limite de { $megabytes } Mo
solve-progress = Niveau { NUMBER($number, useGrouping: "false") } : { $seconds } s, { $positions } positions, { $megabytes } Mo
grid-too-large = la grille fait { $columns } × { $rows } cases, pour un maximum de { $limit } × { $limit }
unknown-symbol = ligne { NUMBER($line, useGrouping: "false") }, colonne { NUMBER($column, useGrouping: "false") } : le symbole { $symbol } n'est pas l'un de { $symbols }
second-player = ligne { NUMBER($line, useGrouping: "false") }, colonne { NUMBER($column, useGrouping: "false") } : un deuxième sokoban, alors qu'il n'en faut qu'un
uneven-row = la ligne { NUMBER($line, useGrouping: "false") } a une longueur de { $width } au lieu de { $expected }
no-box = il n'y a aucune caisse ({ $box })
unbalanced = { $boxes ->
        [one] 1 caisse
       *[other] { $boxes } caisses
    } ({ $box }) mais { $targets ->
        [one] { $targets } cible
       *[other] { $targets } cibles
    } ({ $target })

## Terminal

help =
    Rangez chaque caisse sur une cible, en la poussant.
    Légende :
      # mur
      S Sokoban
      O caisse
      o cible
    {"  ."} case vide
    Commandes (autant que vous voulez par ligne) :
      h haut
      b bas
      g gauche
      d droite
      a aide
      q quitter
blocked-by-wall = Déplacement impossible : il y a un mur.
blocked-by-box = Déplacement impossible : la caisse est bloquée.
won = Félicitations, vous avez gagné en { $moves ->
        [one] { $moves } coup
       *[other] { NUMBER($moves, useGrouping: "false") } coups
    } !

## Window

try-terminal = Pour jouer sans fenêtre, ajoutez --terminal.
continue = Continuer
close = Fermer
quit = Quitter
score = { $moves ->
        [one] { $moves } coup
       *[other] { $moves } coups
    }, { $pushes ->
        [one] { $pushes } poussée
       *[other] { $pushes } poussées
    }

## The browser

level = Niveau { NUMBER($number, useGrouping: "false") }
level-size = { $columns } × { $rows }, { $boxes ->
        [one] { $boxes } caisse
       *[other] { $boxes } caisses
    }
in-progress = En cours : { $count ->
        [one] { $count } coup
       *[other] { $count } coups
    }
fewest-pushes = Le moins de poussées : { $score }
solved = Résolus
pasted-levels = Niveaux collés
generated-levels = Niveaux créés
clipboard = Presse-papiers
drop-a-file = Déposez un fichier de niveaux sur cette fenêtre, ou collez-en un.
no-level = il n'y a aucune grille avec un sokoban
new-level = Créer un niveau
    .remark = Il a toujours une solution.
generating = On bêche le jardin…
easy = Facile : deux caisses
    .title = Facile, graine { $seed }
medium = Moyen : trois caisses
    .title = Moyen, graine { $seed }
hard = Difficile : quatre caisses
    .title = Dur, graine { $seed }

## Controls

controls = Commandes
goal = Poussez chaque caisse sur une cible, une à la fois, sans jamais tirer.
walk = Marcher
    .key = Flèches ou { $keys }, ou clic sur le sol
    .pad = Manette : croix, stick
drag = Déplacer une caisse
    .key = La faire glisser, ou la cliquer puis sa place
undo = Annuler
    .key = U, Ctrl+Z ou clic droit
    .pad = Manette : LB ou B
redo = Rétablir
    .key = Y ou Ctrl+Maj+Z
    .pad = Manette : RB
restart = Recommencer
    .key = R
    .pad = Manette : X
hint = Indice
    .key = H, puis encore pour le jouer
    .pad = Manette : Y
watch = Voir une solution
    .key = P
view = Vue
    .key = V, et F11 pour le plein écran
    .pad = Manette : Back
isometric = Vue isométrique
    .key = V
    .short = Isométrique
top-down = Vue de dessus
    .key = V
    .short = De dessus
levels = Niveaux
    .key = L
turn-level = Niveau précédent ou suivant
    .key = Page préc., Page suiv.
copy = Copier
    .key = Ctrl+C : LURD. Ctrl+Maj+C : hbgd. Ctrl+B : grille
paste = Coller coups ou niveaux
    .key = Ctrl+V
sound = Son
    .key = M
menu = Menu
    .key = Échap
    .pad = Manette : Start

## Playing

moves = COUPS
pushes = POUSSÉES
placed = CAISSES
best = Record : { $score }
lost = { $count ->
        [one] Cette caisse est perdue.
       *[other] Ces caisses sont perdues.
    }
hopeless = Il n'y a plus de solution d'ici.
take-back = Revenir
searching = Recherche d'une solution…
stop = Arrêter
hint-shown = Poussez cette caisse selon la flèche.
play-hint = Jouer
level-unsolvable = Ce niveau n'a pas de solution.
solver-gave-up = Le solveur a manqué de mémoire avant de trouver une réponse.
sound-on = Le son est remis.
sound-off = Le son est coupé.
won-title = Bravo !
won-detail = Toutes les caisses sont rangées.
won-record = Vous battez votre record.
won-all = Toute la collection est résolue.
next-level = Niveau suivant
play-again = Rejouer

## Watching

solution = Solution
play = Lecture
    .key = Espace
pause = Pause
    .key = Espace
step-back = Coup précédent
    .key = Gauche
step-on = Coup suivant
    .key = Droite
slower = Moins vite
    .key = Bas
faster = Plus vite
    .key = Haut
back-to-game = Retour à votre partie
    .key = Échap

## The clipboard

copy-lurd = Copier les coups en LURD
copy-hbgd = Copier les coups en hbgd
copy-board = Copier la grille
copied-lurd = { $count ->
        [one] { $count } coup copié
       *[other] { $count } coups copiés
    } en LURD.
copied-hbgd = { $count ->
        [one] { $count } coup copié
       *[other] { $count } coups copiés
    } en hbgd.
copied-board = Grille de départ copiée en XSB.
nothing-to-copy = Il n'y a pas encore de coup à copier.
pasted-moves = { $count ->
        [one] { $count } coup collé
       *[other] { $count } coups collés
    }.
moves-empty = Le presse-papiers ne contient ni coup ni niveau.
moves-symbol = Collage impossible : { $symbol } n'est un coup ni en LURD ni en hbgd.
moves-mixed = Collage impossible : les coups mélangent LURD et hbgd.
moves-run = Collage impossible : un nombre ou une parenthèse n'est pas à sa place.
moves-long = Collage impossible : plus de { $limit } coups, ou trop de parenthèses.
moves-blocked = Collage impossible : le coup { NUMBER($number, useGrouping: "false") } bute sur un mur ou une caisse bloquée.

## Options and saves

options = Options
language = Langue
warnings = Signaler les caisses perdues
fullscreen = Plein écran
music = Musique
effects = Effets
save-trouble = Un problème de sauvegarde
save-damaged = { $file } est abîmé. Il est conservé sous le nom { $kept }, et le jeu continue sans lui.
save-unusable = Le jeu continue, mais risque de ne pas être sauvegardé : { $cause }
