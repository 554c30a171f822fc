## Level files

unreadable = Cannot read { $file }: { $cause }
no-player = No player!
bad-grid = Invalid starting grid!
fault = { $file }: { $cause }
file-too-large = the file is larger than { $limit } bytes
too-many-lines = the file has more than { $limit } lines
too-many-levels = the file has more than { $limit } levels
too-many-symbols = the file has more than { $limit } cells and moves, once its run lengths are written out
damaged-xml = line { NUMBER($line, useGrouping: "false") }: the XML is damaged or cut short
row-too-long = line { NUMBER($line, useGrouping: "false") }: too long for a grid of at most { $limit } × { $limit } cells
bad-run = line { NUMBER($line, useGrouping: "false") }: a count or a bracket is out of place
open-wall = line { NUMBER($line, useGrouping: "false") }: the walls have a gap, through which the player could leave
at-line = line { NUMBER($line, useGrouping: "false") }: { $cause }
in-level = level { NUMBER($number, useGrouping: "false") }, { $cause }
no-such-level = there is no level { $number }: they go from 1 to { $count }
stray = skipped, { $cause }
skipped = Not loaded: { $cause }{ $others ->
    [0] {""}
   *[other] {" "}(and { $others } more)
}
memory-limit = the search reached its limit of { $megabytes } MB
solve-progress = Level { NUMBER($number, useGrouping: "false") }: { $seconds } s, { $positions } positions, { $megabytes } MB
grid-too-large = the grid has { $columns } × { $rows } cells, and the most is { $limit } × { $limit }
unknown-symbol = line { NUMBER($line, useGrouping: "false") }, column { NUMBER($column, useGrouping: "false") }: the symbol { $symbol } is not one of { $symbols }
second-player = line { NUMBER($line, useGrouping: "false") }, column { NUMBER($column, useGrouping: "false") }: a second player, where there must be only one
uneven-row = line { NUMBER($line, useGrouping: "false") } has a length of { $width } instead of { $expected }
no-box = there is no box ({ $box })
unbalanced = { $boxes ->
        [one] 1 box
       *[other] { $boxes } boxes
    } ({ $box }) but { $targets ->
        [one] 1 target
       *[other] { $targets } targets
    } ({ $target })

## Terminal

help =
    Push every box onto a target.
    Legend:
      # wall
      S player
      O box
      o target
    {"  ."} floor
    Commands (as many as you like on a line):
      h up
      b down
      g left
      d right
      a help
      q quit
blocked-by-wall = Cannot move: there is a wall.
blocked-by-box = Cannot move: the box is stuck.
won = Congratulations, you won in { $moves ->
        [one] 1 move
       *[other] { NUMBER($moves, useGrouping: "false") } moves
    }!

## Window

try-terminal = To play with no window, add --terminal.
continue = Continue
close = Close
quit = Quit
score = { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }, { $pushes ->
        [one] { $pushes } push
       *[other] { $pushes } pushes
    }

## The browser

level = Level { NUMBER($number, useGrouping: "false") }
level-size = { $columns } × { $rows }, { $boxes ->
        [one] { $boxes } box
       *[other] { $boxes } boxes
    }
in-progress = Under way: { $count ->
        [one] { $count } move
       *[other] { $count } moves
    }
fewest-pushes = Fewest pushes: { $score }
solved = Solved
pasted-levels = Pasted
generated-levels = New levels
clipboard = Clipboard
drop-a-file = Drop a file of levels on this window, or paste one.
no-level = there is no board with a player
new-level = Make a level
    .remark = It always has a solution.
generating = Digging the garden…
easy = Easy: two boxes
    .title = Easy, seed { $seed }
medium = Medium: three boxes
    .title = Medium, seed { $seed }
hard = Hard: four boxes
    .title = Hard, seed { $seed }

## Controls

controls = Controls
goal = Push every box onto a target. You push one at a time, and never pull.
walk = Walk
    .key = Arrows or { $keys }, or click the ground
    .pad = Pad: cross or stick
drag = Move a box
    .key = Drag it, or click it and then its place
undo = Undo
    .key = U, Ctrl+Z or right click
    .pad = Pad: LB or B
redo = Redo
    .key = Y or Ctrl+Shift+Z
    .pad = Pad: RB
restart = Restart
    .key = R
    .pad = Pad: X
hint = Hint
    .key = H, and again to play it
    .pad = Pad: Y
watch = Watch a solution
    .key = P
view = View
    .key = V, and F11 for full screen
    .pad = Pad: Back
isometric = Isometric view
    .key = V
    .short = Isometric
top-down = View from above
    .key = V
    .short = From above
levels = Levels
    .key = L
turn-level = Previous or next level
    .key = Page Up, Page Down
copy = Copy
    .key = Ctrl+C: LURD. Ctrl+Shift+C: hbgd. Ctrl+B: board
paste = Paste moves or levels
    .key = Ctrl+V
sound = Sound
    .key = M
menu = Menu
    .key = Esc
    .pad = Pad: Start

## Playing

moves = MOVES
pushes = PUSHES
placed = BOXES
best = Best: { $score }
lost = { $count ->
        [one] This box
       *[other] These boxes
    } can no longer be saved.
hopeless = There is no solution from here.
take-back = Go back
searching = Looking for a solution…
stop = Stop
hint-shown = Push this box along the arrow.
play-hint = Do it
level-unsolvable = This level has no solution.
solver-gave-up = The solver ran out of memory before it found an answer.
sound-on = The sound is on.
sound-off = The sound is off.
won-title = Well done!
won-detail = Every box is in its place.
won-record = You beat your best score.
won-all = The whole collection is solved.
next-level = Next level
play-again = Play again

## Watching

solution = Solution
play = Play
    .key = Space
pause = Pause
    .key = Space
step-back = Previous move
    .key = Left
step-on = Next move
    .key = Right
slower = Slower
    .key = Down
faster = Faster
    .key = Up
back-to-game = Back to your game
    .key = Esc

## The clipboard

copy-lurd = Copy the moves in LURD
copy-hbgd = Copy the moves in hbgd
copy-board = Copy the board
copied-lurd = Copied { $count ->
        [one] { $count } move
       *[other] { $count } moves
    } in LURD.
copied-hbgd = Copied { $count ->
        [one] { $count } move
       *[other] { $count } moves
    } in hbgd.
copied-board = Copied the starting board in XSB.
nothing-to-copy = There is no move to copy yet.
pasted-moves = Pasted { $count ->
        [one] { $count } move
       *[other] { $count } moves
    }.
moves-empty = The clipboard holds no move and no level.
moves-symbol = Cannot paste: { $symbol } is not a move in LURD or hbgd.
moves-mixed = Cannot paste: the moves mix LURD and hbgd.
moves-run = Cannot paste: a count or a bracket is out of place.
moves-long = Cannot paste: there are over { $limit } moves, or too many brackets.
moves-blocked = Cannot paste: move { NUMBER($number, useGrouping: "false") } runs into a wall or a stuck box.

## Options and saves

options = Options
language = Language
warnings = Warn of lost boxes
fullscreen = Full screen
music = Music
effects = Effects
save-trouble = A problem with your saves
save-damaged = { $file } is damaged. It is kept as { $kept }, and the game goes on without it.
save-unusable = The game goes on, but may not be saved: { $cause }
