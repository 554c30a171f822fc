## Level files

unreadable = Cannot read { $file }: { $cause }
no-player = No player!
bad-grid = Invalid starting grid!
fault = { $file }: { $cause }
file-too-large = the file is larger than { $limit } bytes
too-many-lines = the file has more than { $limit } lines
too-many-levels = the file has more than { $limit } levels
too-many-symbols = the file has more than { $limit } cells and moves, once its run lengths are written out
damaged-xml = line { $line }: the XML is damaged or cut short
row-too-long = line { $line }: too long for a grid of at most { $limit } × { $limit } cells
bad-run = line { $line }: a count or a bracket is out of place
open-wall = line { $line }: the walls have a gap, through which the player could leave
at-line = line { $line }: { $cause }
in-level = level { $number }, { $cause }
no-such-level = there is no level { $number }: they go from 1 to { $count }
stray = skipped, { $cause }
memory-limit = the search reached its limit of { $megabytes } MB
solve-progress = Level { $number }: { $seconds } s, { $positions } positions, { $megabytes } MB
grid-too-large = the grid has { $columns } × { $rows } cells, and the most is { $limit } × { $limit }
unknown-symbol = line { $line }, column { $column }: the symbol { $symbol } is not one of { $symbols }
second-player = line { $line }, column { $column }: a second player, where there must be only one
uneven-row = line { $line } has a length of { $width } instead of { $expected }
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
       *[other] { $moves } moves
    }!

## Window

try-terminal = To play with no window, add --terminal.
goal = Push every box onto a target
moves = MOVES
pushes = PUSHES
placed = BOXES
walk-keys = Arrows or { $keys }
undo = Undo
restart = Restart
sound-on = Sound
sound-off = Muted
play-again = Play again
quit = Quit
enter-key = Enter
escape-key = Esc
won-title = Well done!
won-detail = Every box is in its place.
