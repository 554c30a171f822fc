## Menus

tagline = Petits robots, grandes idées.
continue = Continuer
    .tip = { $time } de jeu, { $robots ->
        [one] un robot
       *[other] { $robots } robots
    }
play = Jouer
options = Options
    .game = Jeu
    .sound = Son
    .access = Accessibilité
credits = Crédits
quit = Quitter
replace = Une nouvelle partie remplacera celle qui est enregistrée.
    .title = Recommencer ?
    .yes = Nouvelle partie
    .no = Annuler
back = Retour

pause = Pause
    .played = { $time } de jeu
resume = Reprendre
see-ending = Revoir la fin
main-menu = Menu principal
save-and-quit = Enregistrer et quitter

language = Langue
fullscreen = Plein écran
instant-pickup = Ramassage direct
    .help = Le chargement d’un robot est à vous dès que vous le soulevez. Sinon, il doit arriver au hub.
music = Musique
effects = Effets
ambience = Ambiance
colour-blind = Mode daltonien
    .help = Des couleurs faciles à distinguer.
dyslexic = Mode dyslexique
    .help = La police OpenDyslexic, plus espacée.

keys = Commandes
    .help = Choisissez la touche d’une action, puis appuyez sur une autre ou sur la manette.
    .press = Appuyez sur une touche ou un bouton. Échap annule.
    .reset = Touches par défaut
unbound = Aucune
key-reserved = Cette touche est réservée à la pause ou au plein écran.
action-up = Aller en haut
action-left = Aller à gauche
action-down = Aller en bas
action-right = Aller à droite
action-carry = Soulever, poser, acheter
action-use = Améliorer, acheter

key-space = Espace
key-enter = Entrée
key-keypad-enter = Entrée du pavé
key-backspace = Retour arrière
key-delete = Suppr
key-insert = Inser
key-home = Début
key-end = Fin
key-page-up = Page préc.
key-page-down = Page suiv.
key-caps-lock = Verr. Maj
key-left-shift = Maj gauche
key-right-shift = Maj droite
key-left-ctrl = Ctrl gauche
key-right-ctrl = Ctrl droite
key-left-alt = Alt
key-right-alt = Alt Gr
key-up = Flèche haut
key-left = Flèche gauche
key-down = Flèche bas
key-right = Flèche droite
key-mouse-left = Clic gauche
key-mouse-right = Clic droit
key-mouse-middle = Clic molette
key-pad-south = Manette A
key-pad-east = Manette B
key-pad-west = Manette X
key-pad-north = Manette Y
key-pad-up = Croix haut
key-pad-left = Croix gauche
key-pad-down = Croix bas
key-pad-right = Croix droite
key-left-stick-up = Stick haut
key-left-stick-left = Stick gauche
key-left-stick-down = Stick bas
key-left-stick-right = Stick droite

credit-game = Le projet OSDL
    .role = Jeu et moteur
credit-art = Dessinés pour ce jeu, en SVG et au format Tiled
    .role = Graphismes
credit-sound = Créés pour ce jeu, sur le synthétiseur d’OSDL
    .role = Musique et sons
credit-libraries = SDL, rodio, resvg, HarfRust, Fluent, glam, Serde et d’autres bibliothèques de la communauté Rust
    .role = Bibliothèques
credit-quicksand = The Quicksand Project Authors (SIL Open Font License)
    .role = Police Quicksand
credit-opendyslexic = Abelardo Gonzalez (CC BY 3.0), d’après Bitstream Vera
    .role = Police OpenDyslexic

save-trouble = Vos sauvegardes
save-damaged = { $file } est endommagé et ne peut pas être chargé. Il est conservé sous le nom { $kept }.
save-newer = { $file } vient d’une version plus récente de Synapse. Il est conservé tel quel : mettez le jeu à jour pour l’utiliser.
save-moved = La partie qui n’a pas pu être chargée est conservée sous le nom { $kept }.
save-unusable = Vous pouvez continuer, mais la partie risque de ne pas être enregistrée : { $cause }
understood = Compris

income = +{ $amount }/min
next-milestone = Objectif : { $name }
hub-awake = Le hub est éveillé
milestone-reached = Palier atteint : { $name }
milestone-1 = Étincelle
    .news = Le hub frémit ! Il grandit avec chaque cristal livré, même ceux que vous dépensez ensuite.
milestone-2 = Impulsion
    .news = Avec Navigation 2, un robot choisit son gisement et fait l’aller-retour en ligne droite.
milestone-3 = Réseau
    .news = Les cristaux les plus riches sont à l’est, au-delà de la rivière. Navigation 3 trouve les ponts.
milestone-4 = Pensée
    .news = Le hub rêve déjà. Encore un palier, et il s’éveillera.
milestone-5 = Éveil
no-room = Il n’y a pas de place pour le poser.
fleet-full = Le hub n’a plus de robot à vendre.
robot-too-dear = { $missing ->
        [one] Il vous manque un cristal pour un robot.
       *[other] Il vous manque { $missing } cristaux pour un robot.
    }

guide-walk = Le hub a besoin de cristaux pour s’éveiller. Approchez-vous de votre robot.
    .title = Bienvenue dans la vallée
guide-lift = Il ne sait pas encore se déplacer : à vous de le porter.
    .title = Soulevez le robot
guide-set-down = Suivez la flèche, placez-vous face aux cristaux et posez le robot.
    .title = Portez-le à un gisement
guide-wait = Sa jauge se remplit à mesure qu’il récolte. Une fois plein, il s’arrête.
    .title = Laissez-le travailler
guide-fetch = Il est chargé de cristaux. Soulevez-le de nouveau.
    .title = Reprenez le robot
guide-bring-home = Posez le robot dans le cercle du hub, et les cristaux sont à vous.
    .title = Rapportez le chargement
guide-earn = Faites un autre voyage : de quoi payer une première amélioration et son circuit.
    .title = Réunissez { $amount } cristaux
guide-earn-gates = L’amélioration est achetée, mais il reste à payer les portes de son circuit.
    .title = Réunissez { $amount } cristaux
guide-upgrade = Approchez-vous et ouvrez ses améliorations. Capacité 1 est un bon début.
    .title = Améliorez votre robot
guide-wire = Une amélioration n’agit qu’une fois son puzzle résolu. Ouvrez celles du robot et cliquez sur celle que vous avez achetée.
    .title = Câblez le circuit
guide-save-up = Pour ce prix, le hub vous construira un deuxième robot.
    .title = Réunissez { $amount } cristaux
guide-buy = Approchez-vous du hub les mains vides, et achetez un deuxième robot.
    .title = Achetez un robot
guide-earn-navigation = De quoi payer Navigation 1 : un robot fera alors les voyages à votre place.
    .title = Réunissez { $amount } cristaux
guide-automate = Ouvrez les améliorations d’un robot et offrez-lui Navigation 1.
    .title = Faites rouler un robot
guide-line-up-horizontal = Il roule de gauche à droite. Posez-le sur un gisement plein est ou plein ouest du hub.
    .title = Alignez le robot
guide-line-up-vertical = Il roule de haut en bas. Posez-le sur un gisement plein nord ou plein sud du hub.
    .title = Alignez le robot

ending = Porte après porte, vous avez appris à une vallée à penser. Le hub est éveillé, et sa première pensée est : merci.
    .title = L’éveil
    .time = Temps de jeu
    .delivered = Cristaux livrés
    .robots = Robots
    .upgrades = Améliorations câblées
    .puzzles = Puzzles résolus
keep-playing = Continuer à jouer


## The valley

world-lift = Soulever
world-set-down = Poser
world-collect = Poser sur le gisement
world-deliver = Livrer la récolte
world-upgrades = Améliorations
world-buy = Acheter un robot
world-sold-out = Max


## Upgrades and puzzles

