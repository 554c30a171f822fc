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
    .access = Accessibilité et confort
credits = Crédits
quit = Quitter
replace = Une nouvelle partie remplacera celle qui est enregistrée.
    .title = Recommencer ?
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
    .help = Soulever un robot vous donne son chargement, sans passer par le hub.
music = Musique
effects = Effets
ambience = Ambiance
colour-blind = Mode daltonien
    .help = Des couleurs faciles à distinguer, doublées de formes.
dyslexic = Mode dyslexique
    .help = La police OpenDyslexic, avec des lettres plus espacées.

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
save-fault = Ligne { $line } : { $cause }
save-newer = { $file } vient d’une version plus récente de Synapse. Il est conservé tel quel : mettez le jeu à jour pour l’utiliser.
save-moved = La partie qui n’a pas pu être chargée est conservée sous le nom { $kept }.
save-unusable = Vous pouvez continuer, mais la partie risque de ne pas être enregistrée : { $cause }
understood = Compris

income = +{ $amount }/min
next-milestone = Objectif : { $name }
hub-awake = Le hub est éveillé
milestone-reached = Palier atteint : { $name }
milestone-1 = Étincelle
    .news = Le hub frémit ! Il grandit avec chaque cristal livré, même ceux que vous dépensez ensuite.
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
guide-lift = Il ne sait pas encore se déplacer : à vous de le porter.
    .title = Soulevez le robot
guide-set-down = Suivez la flèche, placez-vous face aux cristaux et posez le robot.
    .title = Portez-le à un gisement
guide-wait = Sa jauge se remplit à mesure qu’il récolte. Une fois plein, il s’arrête.
    .title = Laissez-le travailler
guide-fetch = Il est chargé de cristaux. Soulevez-le de nouveau.
    .title = Reprenez le robot
guide-bring-home = Posez le robot dans le cercle du hub, et les cristaux sont à vous.
    .title = Rapportez le chargement
guide-earn = Faites un autre voyage : de quoi payer une première amélioration et son circuit.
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
guide-earn-navigation = De quoi payer Navigation 1 : un robot fera alors les voyages à votre place.
    .title = Réunissez { $amount } cristaux
guide-automate = Ouvrez les améliorations d’un robot et offrez-lui Navigation 1.
    .title = Faites rouler un robot
guide-line-up-horizontal = Il roule de gauche à droite. Posez-le sur un gisement plein est ou plein ouest du hub.
    .title = Alignez le robot
guide-line-up-vertical = Il roule de haut en bas. Posez-le sur un gisement plein nord ou plein sud du hub.
    .title = Alignez le robot

ending = Porte après porte, vous avez donné vie à la vallée. Le hub s’éveille, et sa première pensée est pour vous : merci.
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
world-price = { $price }
world-sold-out = Max


## Upgrades and puzzles

tree-title = Améliorations
tree-or = ou
tree-switch = Changer
tree-buy = Cliquez pour l’acheter et ouvrir son puzzle.
tree-wire = Cliquez pour câbler son circuit.
tree-review = Cliquez pour revoir son circuit.
tree-change-axis = Cliquez pour rouler dans ce sens. C’est gratuit.
tree-requires = Terminez d’abord { $upgrade }.
tree-too-dear = { $missing ->
    [one] Il vous manque un cristal.
   *[other] Il vous manque { $missing } cristaux.
}
tree-unlocks = Débloque la porte { $gate }.
status-unavailable = Indisponible
status-available = Disponible
status-bought = Achetée
status-completed = Complétée

branch-capacity = Capacité
branch-collect = Collecte
branch-navigation = Navigation
branch-speed = Vitesse
figure-capacity = { $value }
figure-collect = { $value }/s
figure-speed = { $value } m/s
upgrade-capacity-1 = Capacité 1
upgrade-capacity-2 = Capacité 2
upgrade-capacity-3 = Capacité 3
upgrade-collect-1 = Collecte 1
upgrade-collect-2 = Collecte 2
upgrade-collect-3 = Collecte 3
upgrade-navigation-1 = Navigation 1
    .horizontal = Navigation 1 (gauche/droite)
    .vertical = Navigation 1 (haut/bas)
upgrade-navigation-2 = Navigation 2
upgrade-navigation-3 = Navigation 3
upgrade-speed-1 = Vitesse 1
upgrade-speed-2 = Vitesse 2
upgrade-speed-3 = Vitesse 3
effect-capacity = Transporte { $to } cristaux, contre { $from } avant.
effect-collect = Récolte { $to } cristaux par seconde, contre { $from } avant.
effect-speed = Roule à { $to } m/s, contre { $from } avant.
effect-navigation-1 = Roule tout seul { $axis ->
    [vertical] de haut en bas
   *[horizontal] de gauche à droite
}. Posez-le dans l’alignement du hub et d’un gisement.
effect-navigation-2 = Choisit un gisement libre et fait la navette avec le hub, en ligne droite. Les obstacles l’arrêtent.
effect-navigation-3 = Contourne les obstacles et passe les ponts, jusqu’aux gisements les plus riches.

goal-capacity-1 = Le robot ne doit accepter des cristaux que s’il n’est pas plein.
goal-capacity-2 = Acceptez des cristaux, sauf si les deux bacs sont pleins.
goal-capacity-3 = Comptez les caisses en binaire : « Unités » pour une seule caisse, « Paires » pour les deux.
goal-collect-1 = Forez seulement si le robot est sur un gisement et qu’il lui reste de la place.
goal-collect-2 = Forez seulement si le foret n’est ni coincé ni trop chaud.
goal-collect-3 = Forez quand au moins deux des trois sondes détectent du cristal.
goal-navigation-1 = Faites demi-tour si le robot est à un gisement et plein, ou bien s’il a heurté un obstacle.
goal-navigation-2 = Plein, allez à l’est si le hub est à l’est. Sinon, allez à l’est si le gisement est à l’est.
goal-navigation-3 = Bloqué devant, tournez à gauche si la voie est libre. À défaut, tournez à droite si la voie est libre.
goal-speed-1 = Signalez un dérapage quand une seule des deux roues adhère.
goal-speed-2 = Lancez le turbo quand les deux rapports sont égaux : tous deux hauts, ou tous deux bas.
goal-speed-3 = Additionnez trois bits : « Somme » si un ou trois sont allumés, « Retenue sortante » si au moins deux le sont.
pin-full = Plein
pin-accept = Accepter
pin-on-deposit = Sur un gisement
pin-has-room = Place libre
pin-drill = Forer
pin-at-deposit = À un gisement
pin-bumped = Obstacle heurté
pin-turn-back = Demi-tour
pin-left-bin = Bac gauche plein
pin-right-bin = Bac droit plein
pin-jammed = Coincé
pin-overheated = Trop chaud
pin-left-grips = Roue gauche adhère
pin-right-grips = Roue droite adhère
pin-skid = Dérapage
pin-hub-east = Hub à l’est
pin-deposit-east = Gisement à l’est
pin-go-east = Aller à l’est
pin-left-gear = Rapport gauche haut
pin-right-gear = Rapport droit haut
pin-boost = Turbo
pin-crate-a = Caisse A
pin-crate-b = Caisse B
pin-ones = Unités
pin-twos = Paires
pin-probe-a = Sonde A
pin-probe-b = Sonde B
pin-probe-c = Sonde C
pin-blocked-left = Bloqué à gauche
pin-blocked-ahead = Bloqué devant
pin-blocked-right = Bloqué à droite
pin-turn-left = Tourner à gauche
pin-turn-right = Tourner à droite
pin-pulse-a = Bit A
pin-pulse-b = Bit B
pin-carry-in = Retenue entrante
pin-sum = Somme
pin-carry-out = Retenue sortante

gate-not = Porte NOT (non)
    .about = Change 0 en 1, et 1 en 0.
gate-and = Porte AND (et)
    .about = Donne 1 si ses deux entrées valent 1.
gate-or = Porte OR (ou)
    .about = Donne 1 si au moins une entrée est à 1.
gate-xor = Porte XOR (ou exclusif)
    .about = Donne 1 si une seule entrée est à 1.
gate-nand = Porte NAND (non-et)
    .about = Donne 1, sauf si ses deux entrées sont à 1.
gate-nor = Porte NOR (non-ou)
    .about = Donne 1 si aucune entrée n’est à 1.
gate-xnor = Porte XNOR (égalité)
    .about = Donne 1 si ses deux entrées sont égales.
gate-locked = { $gate } est verrouillée. Résolvez { $upgrade } pour l’obtenir.
eraser = Gomme
    .about = Retire une porte ou un câble, comme le clic droit ou Suppr.

puzzle-par = Coût idéal
puzzle-resources = Vos cristaux
puzzle-cost = Ce circuit
puzzle-left = Après validation
puzzle-installed = Payé et installé
puzzle-validate = Valider
    .tip = Entrée : paie les portes, si le circuit est juste
puzzle-quit = Quitter
    .tip = Échap
puzzle-undo = Annuler (Ctrl+Z)
puzzle-redo = Rétablir (Ctrl+Y)
puzzle-clear = Tout effacer
puzzle-reinstall = Réinstaller
    .tip = Touche R
    .about = Vous l’avez déjà résolu, pour { $cost } cristaux.
puzzle-restore = Reprendre le brouillon
    .tip = Touche B
    .about = Vous aviez commencé un circuit.
table-title = Table de vérité
table-inputs = Entrées
table-goal = But
table-yours = Obtenu
table-explained = Chaque ligne est un cas : 1 est allumé, 0 éteint. Votre circuit doit atteindre le but à chaque ligne. Cliquez sur une ligne pour l’essayer.
table-tip = Cliquez sur une ligne pour l’essayer.

lesson-take-not = Une porte transforme un signal, et NOT l’inverse. Cliquez sur la porte NOT, en haut à droite.
lesson-take-and = Une porte combine des signaux, et AND s’allume si les deux le sont. Cliquez sur la porte AND, en haut à droite.
lesson-take-or = OR s’allume dès qu’une de ses entrées l’est. Cliquez sur la porte OR, en haut à droite.
lesson-place = Cliquez maintenant sur la carte pour y poser la porte { $gate }.
lesson-wire-in = Alimentez la porte { $gate } : tirez un câble entre les deux broches cerclées. Les câbles sont gratuits.
lesson-wire-out = Enfin, tirez un câble de la porte { $gate } jusqu’à la sortie, à droite.
advice-start = Choisissez une porte à droite, ou tapez de 1 à 7. Survolez-en une pour voir ce qu’elle fait.
advice-place = Cliquez pour poser la porte, avec Maj pour en poser plusieurs. Clic droit pour la ranger.
advice-edit = Tirez un câble d’une broche à l’autre. Faites glisser une porte pour la déplacer. Clic droit pour retirer.
advice-wire = Amenez le câble à une autre broche. Une sortie peut alimenter plusieurs entrées.
advice-move = Relâchez pour poser la porte ici, ou hors de la carte pour la retirer.
advice-eraser = Cliquez sur une porte ou un câble pour les retirer. Clic droit pour ranger la gomme.
advice-wrong = Les lignes marquées d’une croix manquent leur but. Cliquez sur l’une d’elles et suivez ses signaux.
advice-ready = Toutes les lignes sont justes ! Validez pour payer et installer le circuit.
advice-installed = Ce circuit est installé. Basculez les entrées pour le voir fonctionner.
advice-pad = L et R : choisir. A : poser, câbler. X : retirer. Y : annuler. Select : reprendre. Start : valider.
refused-output = Inachevé : la sortie marquée n’a pas de câble. Rien n’a été dépensé.
refused-pin = Inachevé : la broche marquée n’a pas de câble. Rien n’a été dépensé.
refused-wrong = { $rows ->
    [one] Une ligne de la table de vérité est fausse.
   *[other] { $rows } lignes de la table de vérité sont fausses.
} Rien n’a été dépensé.
refused-loop = Ce câble ferait une boucle : une porte ne peut pas dépendre de sa propre sortie.
refused-ends = Un câble relie une broche qui donne un signal à une broche qui en reçoit un.
refused-no-room = Pas de place ici : une porte a besoin d’espace autour d’elle pour ses câbles.
refused-too-dear = { $missing ->
    [one] Il vous manque un cristal.
   *[other] Il vous manque { $missing } cristaux.
} Vous pouvez quitter et revenir : votre brouillon est gardé.
solved-title = { $upgrade } installée !
solved-at-par = Construit pour { $cost } cristaux. Vos portes ne permettent pas mieux !
solved-over-par = Construit pour { $cost } cristaux. C’est faisable pour { $par }.
solved-gate = Nouvelle porte : { $gate }
solved-next = Désormais disponible : { $upgrade }
solved-continue = Continuer
