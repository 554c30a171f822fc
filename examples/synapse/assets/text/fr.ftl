## Menus

back = Retour


## The valley



## Upgrades and puzzles

