language = Langue
title = Mineur lunaire
welcome = Bon retour, { $name }.
play = Jouer
sectors = Secteurs
sector = Secteur { $number }
explored = Exploration
locked = Creusez d’abord le secteur { $number }.
ore = Minerai
    .hint = Creusez avec les flèches et Entrée, la manette ou la souris.
ground = Sol
restart = Recommencer
options = Options
pilot = Pilote
    .placeholder = Votre nom
volume = Volume
text-size = Taille du texte
full-screen = Plein écran
color-blind = Palette pour daltoniens
    .hint = Des couleurs qui restent distinctes avec toute forme de daltonisme.
back = Retour
quit = Quitter
    .title = Quitter la Lune ?
    .text = Vos options sont conservées, mais les secteurs se rebouchent.
    .stay = Rester
manual = Manuel
digging = Creuser
    .text = Chaque secteur cache son minerai sous quelques étoiles. Déterrez-les toutes pour ouvrir le suivant.
controls = Commandes
    .text =
        Les flèches déplacent la sélection, Entrée valide, et Échap revient en arrière.

        À la manette, utilisez la croix ou le stick gauche. Le bouton du bas valide, celui de droite revient. Dans un champ de texte, le bouton du bas ouvre un clavier.

        À la souris, pointez et cliquez. La molette fait défiler.
