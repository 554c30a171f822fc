## Level files

unreadable = Impossible de lire { $file } : { $cause }
no-player = Pas de sokoban !
bad-grid = Grille initiale incorrecte !
fault = { $file } : { $cause }
file-too-large = le fichier dépasse { $limit } octets
grid-too-large = la grille fait { $columns } × { $rows } cases, pour un maximum de { $limit } × { $limit }
unknown-symbol = ligne { $line }, colonne { $column } : le symbole { $symbol } n'est pas l'un de # S O o .
second-player = ligne { $line }, colonne { $column } : un deuxième sokoban, alors qu'il n'en faut qu'un
uneven-row = la ligne { $line } a une longueur de { $width } au lieu de { $expected }
no-box = il n'y a aucune caisse (O)
unbalanced = { $boxes ->
        [one] 1 caisse
       *[other] { $boxes } caisses
    } (O) mais { $targets ->
        [one] { $targets } cible
       *[other] { $targets } cibles
    } (o)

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
