## Menus

title = Wolfmoon
story = A holy relic lies two storeys under this keep. You have no sword, three stones, and ten minutes until midnight. Take it, and get out.
play = Play
language = Français
fullscreen = Full screen
quit = Quit
pause = Paused
resume = Resume
again = Try this keep again
another = Another keep
volume = Volume
escaped = Escaped
escaped-story = The gate is behind you, and the relic is going home.
caught = Caught
caught-story = The keep has one more guest, and the relic stays in the dark.
score = Time { $time } · { $alarms ->
        [0] never found
        [one] found once
       *[other] found { $alarms } times
    }
    Keep { $seed }
help =
    { $forward } { $left } { $back } { $right }  Walk
    { $turn-left } { $turn-right }  Turn, or look round with the mouse
    { $sneak }  Hold to sneak
    { $throw }  Throw a stone
    { $use }  Open, take, put out a torch
    { $armour }  Take off or put on your armour
    { $view }  See from above
    { $overlay }  Show cones, noise and states

    They see you by the light that you stand in. Hounds and wolves follow your scent, but not through water.
button = [{ $name ->
        [LeftShift] Shift
        [Escape] Esc
       *[other] { $name }
    }]

## The screen

courtyard = Courtyard
cellars = Cellars
crypt = Crypt
visible = Visible
loud = Loud
goal-enter = Slip past the guard, and take the stairs beyond the stream
goal-descend = Find the way down to the crypt
goal-take = Find the relic on its altar
goal-climb = Carry the relic back up to the courtyard
goal-leave = Get out by the south gate!
use-door = { $use } Open the door
use-torch = { $use } Put out the torch
use-relic = { $use } Take the relic
hint-creep = A guard is near, and armour is loud: hold { $sneak } and { $forward } to creep in
hint-walk = { $forward } { $left } { $back } { $right } Walk    { $turn-left } { $turn-right } Turn    { $sneak } Sneak
hint-sneak = Hold { $sneak } to sneak, and keep out of the light
hint-throw = { $throw } Throw a stone to draw them off
hint-view = { $view } See from above    { $pause } Pause and help
hint-boards = Rotten boards! Take off your armour with { $armour }, or drop a storey
hint-helmet = Mind the helmet: it would make a din
hint-armour = { $armour } Put your armour back on
hint-hunted = Run, get out of sight, then keep still in the dark

## The log

guard = { $name } the guard
smith = { $name } the smith
minstrel = { $name } the minstrel
werewolf = { $name } the werewolf
orc = { $name } the orc
goblin = { $name } the goblin
hound = { $name } the hound
suspects = { $who } { $why }, and grows wary.
finds = { $who } { $why }, and has found you!
seen-lit = saw you in the light
seen-dark = made you out in the dark
smelled = caught your scent
touched = bumped into you
heard-step = heard your steps
heard-clink = heard your armour clink
heard-splash = heard a splash
heard-creak = heard the boards creak
heard-helmet = heard the helmet's din
heard-stone = heard a stone land
heard-crash = heard the boards break
heard-thud = heard you land
heard-blow = heard a fight
heard-shriek = heard a goblin shriek
flees = { $who } flees.
gives-up = { $who } gives up.
strikes = { $who } strikes you!
changes = The zither stops. { $name } the minstrel is turning into a wolf!
din = You kick a helmet. What a din!
took-stone = You pick up a stone.
took-potion = You drink a potion, and feel better.
took-relic = The relic is yours. Now get out!
armour-on = You put your armour on: safe, loud and heavy.
armour-off = You leave your armour here, and go light and quiet.
nostone = You have no stone left.
noarmour = Your armour lies elsewhere.
norelic = You will not leave without the relic.
entered-courtyard = The courtyard lies under the moon. Someone plays a zither.
entered-cellars = The cellars smell of damp and of orc.
entered-crypt = The crypt is cold. The relic is near.
doused = You put out the torch.
fell = The boards give way under your armour!
clockraces = Moonlight touches the relic, and the clock begins to race.
midnight = Midnight! The cuckoo sings.
