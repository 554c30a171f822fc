## Menus

title = Lune de loup
story = Une sainte relique dort deux étages sous ce donjon. Pas d’épée, trois cailloux, et dix minutes avant minuit. Prenez-la, et filez.
play = Jouer
language = English
fullscreen = Plein écran
quit = Quitter
pause = Pause
resume = Reprendre
again = Retenter ce donjon
another = Un autre donjon
volume = Volume
escaped = Libre !
escaped-story = La herse est derrière vous, et la relique rentre chez elle.
caught = Capturé
caught-story = Le donjon compte un hôte de plus, et la relique reste dans le noir.
score = Durée { $time } · { $alarms ->
        [0] jamais repéré
        [one] repéré une fois
       *[other] repéré { $alarms } fois
    }
    Donjon { $seed }
help =
    { $forward } { $left } { $back } { $right }  Marcher
    { $turn-left } { $turn-right }  Tourner, ou regarder à la souris
    { $sneak }  Maintenir pour se faufiler
    { $throw }  Lancer un caillou
    { $use }  Ouvrir, prendre, éteindre une torche
    { $armour }  Ôter ou remettre l’armure
    { $view }  Voir d’en haut
    { $overlay }  Montrer cônes, bruits et états

    Plus vous êtes éclairé, mieux ils vous voient. Molosses et loups suivent votre odeur, sauf dans l’eau.
button = [{ $name ->
        [LeftShift] Maj
        [Space] Espace
        [Escape] Échap
       *[other] { $name }
    }]

## The screen

courtyard = La cour
cellars = Les caves
crypt = La crypte
visible = Visible
loud = Bruyant
goal-enter = Évitez le garde, et prenez l’escalier au-delà du ruisseau
goal-descend = Trouvez la descente vers la crypte
goal-take = Trouvez la relique sur son autel
goal-climb = Remontez la relique jusqu’à la cour
goal-leave = Sortez par la herse, au sud !
use-door = { $use } Ouvrir la porte
use-torch = { $use } Éteindre la torche
use-relic = { $use } Prendre la relique
hint-creep = Un garde rôde, et l’armure tinte : maintenez { $sneak } et { $forward } pour entrer sans bruit
hint-walk = { $forward } { $left } { $back } { $right } Marcher    { $turn-left } { $turn-right } Tourner    { $sneak } Se faufiler
hint-sneak = Maintenez { $sneak } pour vous faufiler, et fuyez la lumière
hint-throw = { $throw } Lancez un caillou pour faire diversion
hint-view = { $view } Voir d’en haut    { $pause } Pause et aide
hint-boards = Planches pourries ! Ôtez votre armure avec { $armour }, ou chutez d’un étage
hint-helmet = Gare au casque : il ferait un vacarme
hint-armour = { $armour } Remettre l’armure
hint-hunted = Courez, disparaissez, puis restez immobile dans le noir

## The log

guard = { $name } le garde
smith = { $name } le forgeron
minstrel = { $name } le ménestrel
werewolf = { $name } le loup-garou
orc = { $name } l’orque
goblin = { $name } le gobelin
hound = { $name } le molosse
suspects = { $who } se méfie : il { $why }.
finds = { $who } vous a repéré : il { $why } !
seen-lit = vous a vu dans la lumière
seen-dark = vous a deviné dans l’ombre
smelled = a flairé votre odeur
touched = s’est cogné à vous
heard-step = a entendu vos pas
heard-clink = a entendu tinter votre armure
heard-splash = a entendu un clapotis
heard-creak = a entendu grincer les planches
heard-helmet = a entendu le vacarme du casque
heard-stone = a entendu tomber un caillou
heard-crash = a entendu céder les planches
heard-thud = a entendu votre chute
heard-blow = a entendu des coups
heard-shriek = a entendu crier un gobelin
flees = { $who } s’enfuit.
gives-up = { $who } renonce.
strikes = { $who } vous frappe !
changes = La cithare se tait. { $name } le ménestrel se change en loup !
din = Vous butez sur un casque. Quel vacarme !
took-stone = Vous ramassez un caillou.
took-potion = Vous buvez une potion, et reprenez des forces.
took-relic = La relique est à vous. Filez !
armour-on = Vous remettez l’armure : sûre, bruyante et lourde.
armour-off = Vous laissez l’armure ici, et repartez léger et discret.
nostone = Vous n’avez plus de caillou.
noarmour = Votre armure est ailleurs.
norelic = Vous ne partirez pas sans la relique.
entered-courtyard = La lune baigne la cour. Quelqu’un joue de la cithare.
entered-cellars = Les caves sentent le moisi et l’orque.
entered-crypt = La crypte est glacée. La relique est proche.
doused = Vous éteignez la torche.
fell = Les planches cèdent sous votre armure !
clockraces = La lune effleure la relique, et l’horloge s’emballe.
midnight = Minuit ! Le coucou chante.
