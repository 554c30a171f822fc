language = Language
title = Moon Miner
welcome = Welcome back, { $name }.
play = Play
sectors = Sectors
sector = Sector { $number }
explored = Explored
locked = Dig out sector { $number } first.
ore = Ore
    .hint = Dig with the arrows and Enter, the pad or the mouse.
ground = Ground
restart = Start again
options = Options
pilot = Pilot
    .placeholder = Your name
volume = Volume
text-size = Text size
full-screen = Full screen
color-blind = Colour-blind palette
    .hint = Colours that stay apart with any kind of colour blindness.
back = Back
quit = Quit
    .title = Leave the Moon?
    .text = Your options are kept, but the sectors fill up again.
    .stay = Stay
manual = Manual
digging = Digging
    .text = Each sector hides its ore under a few stars. Dig them all out to open the next.
controls = Controls
    .text =
        The arrows move the focus, Enter presses, and Escape goes back.

        On a pad, use the arrows or the left stick. The lower button presses, and the right one goes back. In a text field, the lower button opens a keyboard.

        With the mouse, point and click. The wheel scrolls.
