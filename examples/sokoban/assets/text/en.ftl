## Level files

unreadable = Cannot read { $file }: { $cause }
no-player = No player!
bad-grid = Invalid starting grid!
fault = { $file }: { $cause }
file-too-large = the file is larger than { $limit } bytes
grid-too-large = the grid has { $columns } × { $rows } cells, and the most is { $limit } × { $limit }
unknown-symbol = line { $line }, column { $column }: the symbol { $symbol } is not one of # S O o .
second-player = line { $line }, column { $column }: a second player, where there must be only one
uneven-row = line { $line } has a length of { $width } instead of { $expected }
no-box = there is no box (O)
unbalanced = { $boxes ->
        [one] 1 box
       *[other] { $boxes } boxes
    } (O) but { $targets ->
        [one] 1 target
       *[other] { $targets } targets
    } (o)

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
