### Les écrans.

ui-seed = graine { $seed }
ui-in-round = { $round ->
    [0] avant le combat
   *[other] round { $round }
}
ui-finished = fini
ui-finished-in-round = terminée au round { $round }
ui-difficulty-easy = facile
ui-difficulty-fair = moyen
ui-difficulty-hard = difficile
ui-difficulty-deadly = mortel
ui-too-small = Il faut { $needed }, et non { $size }. Agrandissez pour jouer.

## Touches

ui-cap-enter = entrée
ui-cap-esc = échap
ui-cap-space = espace
ui-key-choose = Choisir
    .help = Valider la ligne en surbrillance. Elle part de l’attaque simple, ou de votre dernière attaque.
ui-key-back = Retour
    .help = Revenir d’un cran, à l’ordre du héros précédent, ou au menu.
    .menu = Menu
ui-key-skip = Passer
    .help = Passer à votre prochaine décision. Entrée le fait aussi.
ui-key-why = Pourquoi ?
    .help = Voir les dés et la règle derrière une ligne du journal.
ui-key-inspect = Fiche
    .help = Voir les scores, l’équipement et les blessures de chacun.
ui-key-undo = Annuler
    .help = Annuler votre dernière décision. Les dés à venir ne changent pas.
ui-key-repeat = Idem
    .help = Redonner les ordres du round précédent.
ui-key-set_up = Options
ui-key-delete = Supprimer
ui-key-language = English
    .help = Passer du français à l’anglais et retour, journal compris.
ui-key-help = Aide
    .help = Cette page.
ui-key-quit = Quitter
    .help = Quitter. Le combat est déjà sauvegardé.
ui-key-scroll = Défiler
ui-key-browse = Ligne
    .help = Changer de ligne. La souris marche aussi.
ui-key-others = Autre fiche
ui-key-turn_page = Défiler
    .help = Faire défiler le journal.
ui-key-pick = Choisir
    .help = Valider une ligne numérotée. En AZERTY, pas besoin de Maj.

## Écran-titre

ui-tagline = Combats d’Existence et d’AD&D 2, chaque jet de dé expliqué
ui-continue = Reprendre
    .help = Retrouver la décision laissée en suspens, avec les mêmes dés à venir.
ui-nothing-to-continue = aucun combat en cours
ui-new-fight = Nouveau combat
    .help = Choisir une rencontre et y mener le groupe.
ui-saved-games = Sauvegardes
    .help = Reprendre n’importe quel combat, ou relire un combat terminé.
ui-nothing-saved = aucune pour l’instant
ui-delete-again = Appuyez encore sur x pour supprimer cette partie pour de bon.
ui-begin = Lancer le combat
ui-preset = Préréglage
ui-house-rule = { $switch } (règle maison)

## Réglages

ui-settings = Réglages
    .help = Langue, rythme, couleurs, et questions à vous poser.
ui-settings-not-saved = Impossible d’enregistrer les réglages ({ $cause }). Ils valent jusqu’à la fermeture du jeu.
ui-setting-language = Langue
    .help = La touche l en change aussi, à tout moment.
    .en = English
    .fr = Français
ui-setting-speed = Rythme
    .help = La vitesse du combat entre deux de vos décisions.
    .slow = lent
    .normal = normal
    .fast = rapide
    .instant = immédiat
ui-setting-theme = Couleurs
    .help = Si la variable NO_COLOR est définie, le jeu s’en passe.
    .dark = sombres
    .light = claires
    .grey = aucune
ui-setting-question = { $rules }. Sur « non », le jeu choisit au mieux à votre place.

## Aide

ui-help-keys = Touches
ui-help-key =
    .choose = Valider la ligne en surbrillance.
    .back = Revenir en arrière, ou au menu.
    .rules = Consulter les règles.
    .quit = Quitter.
ui-help-screen = Lire l’écran
    .text =
        Terrain : une file de zones d’une dizaine de mètres, les ennemis en haut, votre groupe en bas. Le corps à corps se fait dans la même zone, et on ne force le passage que si l’on y est en surnombre. La nature d’une zone est écrite au-dessus d’elle.
        Signes : ▶ agit, » est visé, et ! est un allié qui serait touché aussi. ★ est un chef, ◎ un objectif, † quelqu’un qui est tombé. →Ana indique sa dernière cible. Dans une foule, « №3▆ », c’est le numéro 3 et sa santé.
        La ligne entre les deux camps suit votre visée, puis chaque déplacement, tir ou explosion. Une zone remplie de ! va être frappée : quittez-la, ou empêchez le coup. ← et → passent d’une cible à l’autre, et un clic en choisit une.
        Liste : ● est des vôtres, ◇ est un ennemi, dans l’ordre de jeu.
        Journal : les dés sont à droite de chaque ligne. « d20 12 ≥ 7 », c’est un 12 là où il fallait 7.
        Menu : les colonnes donnent la chance exacte de toucher, les dégâts moyens et la chance d’abattre la cible. Une ligne grisée dit pourquoi elle est impossible.
ui-encounters-key =
    .sections = Passer à l’autre jeu de règles. Les chiffres suivent.
    .turn_page = Faire défiler la description.
    .set_up = Régler le niveau des ennemis, les règles maison ou les vrais dés, puis commencer.
    .watch = Regarder le combat se jouer seul, chaque règle expliquée.
    .simulate = Le jouer un grand nombre de fois, pour voir s’il est équilibré.
    .party = L’affronter avec un autre groupe.
    .edit = L’ouvrir dans l’éditeur.
    .delete = Retirer l’une de vos rencontres. Il faut appuyer deux fois.
ui-saved-key =
    .watch = Revoir la partie.
    .delete = Supprimer la partie. Il faut appuyer deux fois.
ui-help-difficulty = La difficulté
    .text = De facile ●○○○ à mortelle ●●●●. Elle est mesurée : elle dit combien de fois un groupe sensé gagne ce combat dans le simulateur, et combien de fois un héros y meurt.
ui-help-saves = Sauvegarde
    .text = Le combat est sauvegardé après chaque décision. Quittez quand vous voulez : « Reprendre » vous y ramène.

## Le combat

ui-combatants = Combattants
ui-field = Terrain
ui-log = Journal
ui-track = Initiative
ui-count = rang { $count }
ui-end-of-round = fin
ui-zone = Zone { $zone }
ui-group = { $group }…
ui-can-act = puis agir
ui-steps-in = →zone { $zone }
ui-stop-there = S’arrêter là
ui-no-more-targets = Pas d’autre cible
ui-percent = { $percent } %
ui-odds-hit = Touche { $percent } %
ui-odds-damage = { $mean } { $mean ->
    [one] dégât
   *[other] dégâts
}
ui-odds-healing = Rend { $mean } en moyenne
ui-odds-drop = abat { $percent } %
ui-odds-effect = fait effet { $percent } %
ui-odds-against = Chances sur { $target }
ui-ending-miss = raté
ui-ending-hit = touché
ui-ending-nothing = sans effet
ui-ending-damage = { $amount } { $amount ->
    [one] dégât
   *[other] dégâts
}
ui-ending-healed = { $amount } rendus
ui-condition = { CAP($condition) }{ $rounds ->
    [0] {""}
    [one] {" "}(1 round)
   *[other] {" "}({ $rounds } rounds)
}.
ui-part-struck = { $part } : touché{ E($part) }
ui-part-hurt = { $part } : inutilisable
ui-part-lost = { $part } : perdu{ E($part) }
ui-not-saved = NON SAUVEGARDÉ
ui-save-failed = Impossible de sauvegarder ({ $cause }). Vous pouvez continuer : la dernière sauvegarde réussie est conservée, et le jeu réessaiera après chaque décision.
ui-script-refused = Le script de cette rencontre est bloqué : { $reason }.
ui-nothing-to-undo = Il n’y a encore rien à annuler.
ui-cannot-undo = Cette partie a commencé sous d’autres règles : impossible d’annuler cette décision.
ui-repeat-later = { $who } ne peut pas refaire la même chose. Donnez-lui un ordre : les autres répéteront le leur.
ui-nothing-yet = Il ne s’est encore rien passé.
ui-rule-ruling = Règle maison :
ui-rule-example = Exemple :
ui-resume = Retour au combat
ui-to-title = Écran-titre
ui-leaving-saved = Le combat est sauvegardé. « Reprendre » vous y ramènera.
ui-leaving-unsaved = Les dernières décisions ne sont pas encore sauvegardées. Elles sont gardées jusqu’à la fermeture du jeu, et enregistrées dès que possible.

## La fin

ui-lasted = { $rounds ->
    [0] {""}
    [one] Un round a suffi.
   *[other] Il a fallu { $rounds } rounds.
}
ui-again = Rejouer
    .help = le même combat, avec d’autres dés
ui-another-fight = Un autre combat
ui-tally-hits = coups
ui-tally-dealt = infligés
ui-tally-taken = subis
ui-fate-up = { $count } debout
ui-fate-unconscious = { $count } à terre
ui-fate-dead = { $count } { $count ->
    [one] mort
   *[other] morts
}
ui-fate-fled = { $count } en fuite
ui-fate-surrendered = { $count } { $count ->
    [one] prisonnier
   *[other] prisonniers
}

## L’aide de l’IA

ui-key-hint = Conseil
    .help = Demander ce que ferait le tacticien, et pourquoi.
ui-key-auto = Auto
    .help = Laisser le tacticien jouer le groupe, jusqu’au prochain appui.
    .stop = Reprendre la main
ui-key-rules = Règles
    .help = Ouvrir le livre des règles, à la règle en cours.
ui-hint = Conseil : { $order }
ui-auto = jeu auto
ui-key-play_out = En finir
    .help = Quand le combat est joué d’avance, faire jouer la fin à votre place.
ui-play-out-offer = { $result ->
    [lost] Cela semble perdu : p joue la fin.
    [risky] C’est gagné d’avance, mais un héros peut mourir : p joue la fin.
   *[won] C’est gagné d’avance : p joue la fin.
}
ui-play-out-too-soon = Rien n’est encore joué, ou quelqu’un est en danger.
ui-play-out-stopped = { $result ->
    [lost] L’espoir renaît : vous reprenez la main.
   *[won] Cela devient risqué : vous reprenez la main.
}
ui-medals-not-saved = Vos médailles ne peuvent pas être enregistrées : { $cause }.
ui-playing-out = fin jouée pour vous
ui-setting-assist = Assistance
    .help = La sélection part de ce que ferait un vétéran. Comme un conseil, elle prive de la médaille de la victoire sans aide.
ui-thinking = réflexion…
ui-nth-target = { CAP($action) } { $nth }/{ $most }
ui-each = Chacun : { $prospects }
ui-script-stuck = Le script de cette rencontre bute sur « { $line } ». « escarmouche resolve » dit pourquoi.
ui-setting-level = Ennemis
    .help = Le niveau de jeu des ennemis d’un nouveau combat. Les dés sont les mêmes à tous les niveaux.
    .once = Le niveau de jeu des ennemis, pour ce combat seulement. Les dés sont les mêmes à tous les niveaux.
    .easy = faciles
    .normal = normaux
    .hard = coriaces

## Autour d’une vraie table

ui-by-hand = joués à la main
ui-table-dice = Dés
    .help = Lancez de vrais dés et saisissez leurs faces : le jeu arbitre alors votre table.
    .none = le jeu lance tout
    .party = saisir ceux du groupe
    .enemies = saisir ceux des ennemis
    .both = tout saisir
ui-table-roll = À vous de lancer

## Revoir un combat

ui-key-watch = Regarder
ui-key-simulate = Simuler
ui-key-step = Pas à pas
    .help = Reculer ou avancer d’un événement.
ui-key-faster = Rythme
    .help = Accélérer ou ralentir.
ui-key-take_over = Jouer
    .help = Prendre la main ici, dans une nouvelle partie.
ui-key-export = Exporter
    .help = Écrire le combat dans un fichier.
ui-key-play = Lecture
    .help = Mettre en pause, ou reprendre.
ui-key-rounds = Round
    .help = Reculer ou avancer d’un round.
ui-play = Lecture
ui-pause = Pause
ui-paused = en pause
ui-demo = démo
ui-replay = relecture
ui-watch-replay = Revoir le combat
ui-new-rule = Nouvelle règle
ui-the-end = Fin
ui-replay-unfinished = La partie s’est arrêtée ici.
ui-replay-over = ← recule d’un pas, ↑ d’un round. Espace relance la lecture. Avec t, vous prenez la main où vous voulez, dans une nouvelle partie.
ui-cannot-take-over = Le groupe n’a ici aucune décision d’où lancer une nouvelle partie.
ui-export-markdown = Un compte rendu (Markdown)
    .help = Tout le journal avec ses dés, à lire ou à envoyer.
ui-export-encounter = Une rencontre avec son script (TOML)
    .help = Chaque ordre et chaque dé, pour que « escarmouche resolve » rejoue le même combat.
ui-exported = Écrit dans { $path }
ui-export-failed = Impossible d’écrire le fichier ({ $cause }).
ui-no-files = pas à distance

## Le dé décisif

ui-die-needs = { $kind ->
    [over] il faut { $needed }+
    [opposed] { $total } contre { $against }
    [contest] à la meilleure marge
   *[under] il faut { $needed } ou moins
}
ui-die-verdict = { $verdict ->
    [hit] TOUCHÉ
    [miss] RATÉ
    [under] DANS LA MARGE
    [over] AU-DESSUS
    [success] RÉUSSI
   *[failure] ÉCHEC
}{ $how ->
    [natural] , d’office
   *[plain] {""}
}
ui-setting-motion = Animations réduites
    .help = Pas d’éclair à chaque coup, et les barres de vie changent d’un seul trait.
