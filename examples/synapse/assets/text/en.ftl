## Menus

tagline = Small robots. Bright ideas.
continue = Continue
    .tip = { $time } played, { $robots ->
        [one] one robot
       *[other] { $robots } robots
    }
play = Play
options = Options
    .game = Game
    .sound = Sound
    .access = Accessibility and comfort
credits = Credits
quit = Quit
replace = A new game will replace the one that you have saved.
    .title = Start again?
    .yes = New game
    .no = Cancel
back = Back

pause = Pause
    .played = { $time } played
resume = Resume
see-ending = See the ending
main-menu = Main menu
save-and-quit = Save and quit

language = Language
fullscreen = Full screen
instant-pickup = Instant pick-up
    .help = Lifting a robot gives you its load, with no trip to the hub.
music = Music
effects = Effects
ambience = Ambience
colour-blind = Colour-blind mode
    .help = Colours that everyone can tell apart, each backed by a shape.
dyslexic = Dyslexic mode
    .help = The OpenDyslexic font, with more room between letters.

keys = Controls
    .help = Choose an action’s key, then press another key or a pad’s button.
    .press = Press a key or a button. Escape cancels.
    .reset = Default keys
unbound = None
key-reserved = That one is kept for the pause or the full screen.
action-up = Walk up
action-left = Walk left
action-down = Walk down
action-right = Walk right
action-carry = Lift, set down, buy
action-use = Upgrade, buy

key-space = Space
key-enter = Enter
key-keypad-enter = Keypad Enter
key-backspace = Backspace
key-delete = Delete
key-insert = Insert
key-home = Home
key-end = End
key-page-up = Page Up
key-page-down = Page Down
key-caps-lock = Caps Lock
key-left-shift = Left Shift
key-right-shift = Right Shift
key-left-ctrl = Left Ctrl
key-right-ctrl = Right Ctrl
key-left-alt = Alt
key-right-alt = Right Alt
key-up = Up arrow
key-left = Left arrow
key-down = Down arrow
key-right = Right arrow
key-mouse-left = Left click
key-mouse-right = Right click
key-mouse-middle = Middle click
key-pad-south = Pad A
key-pad-east = Pad B
key-pad-west = Pad X
key-pad-north = Pad Y
key-pad-up = D-pad up
key-pad-left = D-pad left
key-pad-down = D-pad down
key-pad-right = D-pad right
key-left-stick-up = Stick up
key-left-stick-left = Stick left
key-left-stick-down = Stick down
key-left-stick-right = Stick right

credit-game = The OSDL project
    .role = Game and engine
credit-art = Drawn for this game, as SVG files and a Tiled map
    .role = Pictures
credit-sound = Made for this game, on OSDL’s synthesiser
    .role = Music and sound
credit-libraries = SDL, rodio, resvg, HarfRust, Fluent, glam, Serde, and other crates of the Rust community
    .role = Libraries
credit-quicksand = The Quicksand Project Authors (SIL Open Font License)
    .role = Quicksand font
credit-opendyslexic = Abelardo Gonzalez (CC BY 3.0), after Bitstream Vera
    .role = OpenDyslexic font

save-trouble = About your saves
save-damaged = { $file } is damaged, and cannot be loaded. It is kept as { $kept }.
save-fault = Line { $line }: { $cause }
save-newer = { $file } comes from a newer version of Synapse. It is kept as it is: update the game to use it.
save-moved = The game that could not be loaded is kept as { $kept }.
save-unusable = You can play on, but the game may not be saved: { $cause }
understood = Understood

income = +{ $amount }/min
next-milestone = Next: { $name }
hub-awake = The hub is awake
milestone-reached = Milestone: { $name }
milestone-1 = Spark
    .news = The hub stirs! It grows with every crystal delivered, even those that you then spend.
milestone-2 = Impulse
    .news = With Navigation 2, a robot picks its own deposit, and drives straight there and back.
milestone-3 = Network
    .news = The richest crystals lie east, beyond the river. Navigation 3 finds the bridges.
milestone-4 = Thought
    .news = The hub is dreaming. One more milestone, and it will wake.
milestone-5 = Awakening
no-room = There is no room to set it down.
fleet-full = The hub has no more robots to sell.
robot-too-dear = { $missing ->
        [one] You need one more crystal for a robot.
       *[other] You need { $missing } more crystals for a robot.
    }

guide-walk = The hub needs crystals to wake. Walk up to your robot.
    .title = Welcome to the valley
guide-lift = It cannot move by itself yet, so you will have to carry it.
    .title = Lift the robot
guide-set-down = Follow the arrow, face the crystals, and set the robot down.
    .title = Carry it to a deposit
guide-wait = Its gauge fills as it collects. It stops when it is full.
    .title = Let it work
guide-fetch = It has a load of crystals for you. Lift it again.
    .title = Fetch the robot
guide-bring-home = Set the robot down inside the hub’s ring, and the crystals are yours.
    .title = Bring the load home
guide-earn = Make another trip. That will pay for a first upgrade and its circuit.
    .title = Gather { $amount } crystals
guide-earn-gates = The upgrade is bought, but the gates of its circuit cost a little more.
    .title = Gather { $amount } crystals
guide-upgrade = Stand beside it and open its upgrades. Capacity 1 is a good start.
    .title = Upgrade your robot
guide-wire = An upgrade works once its puzzle is solved. Open the robot’s upgrades, and click the one that you bought.
    .title = Wire the circuit
guide-save-up = For that price, the hub will build you a second robot.
    .title = Gather { $amount } crystals
guide-buy = Go up to the hub with empty hands, and buy a second robot.
    .title = Buy a robot
guide-earn-navigation = That will pay for Navigation 1, and a robot will make the trips for you.
    .title = Gather { $amount } crystals
guide-automate = Open a robot’s upgrades, and give it Navigation 1.
    .title = Put a robot on wheels
guide-line-up-horizontal = It drives left and right. Set it down on a deposit due east or west of the hub.
    .title = Line the robot up
guide-line-up-vertical = It drives up and down. Set it down on a deposit due north or south of the hub.
    .title = Line the robot up

ending = One gate at a time, you taught a valley to think. The hub is awake, and its first thought is: thank you.
    .title = Awakening
    .time = Time
    .delivered = Crystals delivered
    .robots = Robots
    .upgrades = Upgrades wired
    .puzzles = Puzzles solved
keep-playing = Keep playing


## The valley

world-lift = Lift
world-set-down = Set down
world-collect = Set on the deposit
world-deliver = Deliver the load
world-upgrades = Upgrades
world-buy = Buy a robot
# On the hub's price sign, where there is room for about five letters.
world-price = { $price }
world-sold-out = Max


## Upgrades and puzzles

tree-title = Upgrades
tree-or = or
tree-switch = Switch
tree-buy = Click to buy it and open its puzzle.
tree-wire = Click to wire its circuit.
tree-review = Click to see its circuit.
tree-change-axis = Click to drive this way instead. It is free.
tree-requires = Complete { $upgrade } first.
tree-too-dear = { $missing ->
    [one] You need one more crystal.
   *[other] You need { $missing } more crystals.
}
tree-unlocks = Unlocks the { $gate } gate.
status-unavailable = Unavailable
status-available = Available
status-bought = Bought
status-completed = Completed

branch-capacity = Capacity
branch-collect = Drilling
branch-navigation = Navigation
branch-speed = Speed
figure-capacity = { $value }
figure-collect = { $value }/s
figure-speed = { $value } m/s
upgrade-capacity-1 = Capacity 1
upgrade-capacity-2 = Capacity 2
upgrade-capacity-3 = Capacity 3
upgrade-collect-1 = Drilling 1
upgrade-collect-2 = Drilling 2
upgrade-collect-3 = Drilling 3
upgrade-navigation-1 = Navigation 1
    .horizontal = Navigation 1 (left/right)
    .vertical = Navigation 1 (up/down)
upgrade-navigation-2 = Navigation 2
upgrade-navigation-3 = Navigation 3
upgrade-speed-1 = Speed 1
upgrade-speed-2 = Speed 2
upgrade-speed-3 = Speed 3
effect-capacity = Holds { $to } crystals instead of { $from }.
effect-collect = Drills { $to } crystals a second, up from { $from }.
effect-speed = Drives at { $to } m/s instead of { $from }.
effect-navigation-1 = Drives { $axis ->
    [vertical] up and down
   *[horizontal] left and right
} by itself. Set it down in line with the hub and a deposit.
effect-navigation-2 = Picks a free deposit, and drives straight between it and the hub. Obstacles stop it.
effect-navigation-3 = Finds its way round obstacles and over bridges, to the richest deposits.

goal-capacity-1 = The robot must accept crystals only while it is not full.
goal-capacity-2 = Accept crystals, unless both bins are full.
goal-capacity-3 = Count the crates in binary: “Ones” for exactly one crate, and “Twos” for both.
goal-collect-1 = Drill only when the robot is on a deposit and has room left.
goal-collect-2 = Drill only when the bit is neither jammed nor too hot.
goal-collect-3 = Drill when at least two of the three probes find crystal.
goal-navigation-1 = Turn back when the robot is at a deposit and full, or else when it has bumped into something.
goal-navigation-2 = When full, go east if the hub is east. When not full, go east if the deposit is east.
goal-navigation-3 = When blocked ahead, turn left if that way is free. Failing that, turn right if that way is free.
goal-speed-1 = Warn of a skid when exactly one of the two wheels grips.
goal-speed-2 = Boost when the two gears agree: both high, or both low.
goal-speed-3 = Add three bits: “Sum” when one or three are on, and “Carry out” when at least two are.
pin-full = Full
pin-accept = Accept
pin-on-deposit = On a deposit
pin-has-room = Has room
pin-drill = Drill
pin-at-deposit = At a deposit
pin-bumped = Bumped
pin-turn-back = Turn back
pin-left-bin = Left bin full
pin-right-bin = Right bin full
pin-jammed = Jammed
pin-overheated = Too hot
pin-left-grips = Left wheel grips
pin-right-grips = Right wheel grips
pin-skid = Skid
pin-hub-east = Hub is east
pin-deposit-east = Deposit is east
pin-go-east = Go east
pin-left-gear = Left gear high
pin-right-gear = Right gear high
pin-boost = Boost
pin-crate-a = Crate A
pin-crate-b = Crate B
pin-ones = Ones
pin-twos = Twos
pin-probe-a = Probe A
pin-probe-b = Probe B
pin-probe-c = Probe C
pin-blocked-left = Blocked left
pin-blocked-ahead = Blocked ahead
pin-blocked-right = Blocked right
pin-turn-left = Turn left
pin-turn-right = Turn right
pin-pulse-a = Bit A
pin-pulse-b = Bit B
pin-carry-in = Carry in
pin-sum = Sum
pin-carry-out = Carry out

gate-not = NOT gate
    .about = Turns 0 into 1, and 1 into 0.
gate-and = AND gate
    .about = Gives 1 when both inputs are 1.
gate-or = OR gate
    .about = Gives 1 when at least one input is 1.
gate-xor = XOR gate
    .about = Gives 1 when exactly one input is 1.
gate-nand = NAND gate
    .about = Gives 1, unless both inputs are 1.
gate-nor = NOR gate
    .about = Gives 1 when neither input is 1.
gate-xnor = XNOR gate
    .about = Gives 1 when its inputs are the same.
gate-locked = { $gate } is locked. Solve { $upgrade } to get it.
eraser = Eraser
    .about = Removes a gate or a wire. So does a right click, or Delete.

puzzle-par = Par cost
puzzle-resources = Your crystals
puzzle-cost = This circuit
puzzle-left = Left afterwards
puzzle-installed = Paid for and installed
puzzle-validate = Validate
    .tip = Enter: pays for the gates, if the circuit is right
puzzle-quit = Quit
    .tip = Escape
puzzle-undo = Undo (Ctrl+Z)
puzzle-redo = Redo (Ctrl+Y)
puzzle-clear = Clear the board
puzzle-reinstall = Reinstall
    .tip = Key: R
    .about = You have solved this before, for { $cost } crystals.
puzzle-restore = Restore the draft
    .tip = Key: B
    .about = You left a circuit here.
table-title = Truth table
table-inputs = Inputs
table-goal = Goal
table-yours = Yours
table-explained = Each row is one case: 1 is on, and 0 is off. Your circuit must reach the goal in every row. Click a row to try it.
table-tip = Click a row to try it.

lesson-take-not = A gate changes a signal, and NOT turns it into its opposite. Click the NOT gate, at the top right.
lesson-take-and = A gate combines signals, and AND is on when both are. Click the AND gate, at the top right.
lesson-take-or = OR is on when either of its inputs is. Click the OR gate, at the top right.
lesson-place = Now click on the board to put the { $gate } gate down.
lesson-wire-in = Feed the { $gate } gate: drag a wire between the two ringed pins. Wires are free.
lesson-wire-out = Last, drag a wire from the { $gate } gate to the output, on the right.
advice-start = Choose a gate on the right, or press 1 to 7. Point at one to see what it does.
advice-place = Click to put the gate down, with Shift to put several. Right-click to put it back.
advice-edit = Drag from pin to pin to lay a wire. Drag a gate to move it. Right-click to remove either.
advice-wire = Bring the wire to another pin. One output can feed many inputs.
advice-move = Let go to put the gate here, or off the board to remove it.
advice-eraser = Click a gate or a wire to remove it. Right-click to put the eraser back.
advice-wrong = The rows with a cross miss their goal. Click one, and follow its signals along the wires.
advice-ready = Every row is right! Press Validate to pay for the gates and install the upgrade.
advice-installed = This circuit is installed. Flip the inputs to watch it work.
advice-pad = Shoulders choose a gate. A places and wires, X removes, Y undoes, Select restores, Start validates.
refused-output = Unfinished: the marked output has no wire. Nothing was spent.
refused-pin = Unfinished: the marked pin has no wire. Nothing was spent.
refused-wrong = { $rows ->
    [one] One row of the truth table is wrong.
   *[other] { $rows } rows of the truth table are wrong.
} Nothing was spent.
refused-loop = That wire would make a loop: a gate cannot depend on its own output.
refused-ends = A wire goes from a pin that gives a signal to a pin that takes one.
refused-no-room = There is no room there: a gate needs space round it for its wires.
refused-too-dear = { $missing ->
    [one] You need one more crystal.
   *[other] You need { $missing } more crystals.
} You can quit and come back: your draft is kept.
solved-title = { $upgrade } installed!
solved-at-par = Built for { $cost } crystals. Your gates allow nothing cheaper!
solved-over-par = Built for { $cost } crystals. It can be done for { $par }.
solved-gate = New gate: { $gate }
solved-next = Now available: { $upgrade }
solved-continue = Continue
