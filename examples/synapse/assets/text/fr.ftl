## Menus

back = Retour


## The valley

world-lift = Soulever
world-set-down = Poser
world-collect = Poser sur le gisement
world-deliver = Livrer la récolte
world-upgrades = Améliorations
world-buy = Acheter un robot
world-sold-out = Max


## Upgrades and puzzles

