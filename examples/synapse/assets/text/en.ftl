## Menus

back = Back


## The valley

world-lift = Lift
world-set-down = Set down
world-collect = Set on the deposit
world-deliver = Deliver the load
world-upgrades = Upgrades
world-buy = Buy a robot
# On the hub's price sign, where there is room for about five letters.
world-sold-out = Max


## Upgrades and puzzles

