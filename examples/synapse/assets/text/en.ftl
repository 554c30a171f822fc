## Menus

back = Back


## The valley



## Upgrades and puzzles

