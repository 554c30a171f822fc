## Level files

unreadable = Impossible de lire { $file } : { $cause }
no-player = Pas de sokoban !
bad-grid = Grille initiale incorrecte !
fault = { $file } : { $cause }
file-too-large = le fichier dépasse { $limit } octets
too-many-lines = le fichier a plus de { $limit } lignes
too-many-levels = le fichier a plus de { $limit } niveaux
too-many-symbols = le fichier a plus de { $limit } cases et coups, une fois ses répétitions développées
damaged-xml = ligne { $line } : le XML est abîmé ou tronqué
row-too-long = ligne { $line } : trop longue pour une grille d'au plus { $limit } × { $limit } cases
bad-run = ligne { $line } : un nombre ou une parenthèse n'est pas à sa place
open-wall = ligne { $line } : les murs ont une brèche, par où le sokoban pourrait sortir
at-line = ligne { $line } : { $cause }
in-level = niveau { $number }, { $cause }
no-such-level = il n'y a pas de niveau { $number } : ils vont de 1 à { $count }
stray = ignoré, { $cause }
memory-limit = la recherche a atteint sa limite de { $megabytes } Mo
solve-progress = Niveau { $number } : { $seconds } s, { $positions } positions, { $megabytes } Mo
grid-too-large = la grille fait { $columns } × { $rows } cases, pour un maximum de { $limit } × { $limit }
unknown-symbol = ligne { $line }, colonne { $column } : le symbole { $symbol } n'est pas l'un de { $symbols }
second-player = ligne { $line }, colonne { $column } : un deuxième sokoban, alors qu'il n'en faut qu'un
uneven-row = la ligne { $line } a une longueur de { $width } au lieu de { $expected }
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
       *[other] { $moves } coups
    } !

## Window

try-terminal = Pour jouer sans fenêtre, ajoutez --terminal.
goal = Poussez chaque caisse sur une cible
moves = COUPS
pushes = POUSSÉES
placed = CAISSES
walk-keys = Flèches ou { $keys }
undo = Annuler
restart = Recommencer
sound-on = Son
sound-off = Muet
play-again = Rejouer
quit = Quitter
enter-key = Entrée
escape-key = Échap
won-title = Bravo !
won-detail = Toutes les caisses sont rangées.
