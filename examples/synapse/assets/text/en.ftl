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
    .access = Accessibility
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
    .help = A robot’s load is yours as soon as you lift it. Otherwise, it has to reach the hub.
music = Music
effects = Effects
ambience = Ambience
colour-blind = Colour-blind mode
    .help = Colours that are easy to tell apart.
dyslexic = Dyslexic mode
    .help = The OpenDyslexic font, spaced out.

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
world-sold-out = Max


## Upgrades and puzzles

