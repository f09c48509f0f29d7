### La ligne de commande.

cli-about = Un jeu d’escarmouche aux règles d’Existence et d’AD&D 2. Sans commande, il ouvre son écran-titre.
cli-usage = usage :
cli-arguments = arguments
cli-options = options
cli-commands = commandes
cli-help = afficher cette aide
cli-version = afficher la version
cli-lang = la langue (par défaut : le réglage enregistré, sinon celle du système)
cli-json = écrire du JSON

cli-play = lancer un combat, ou reprendre le dernier
cli-resolve = jouer un combat sans écran et en afficher le journal
cli-show = vérifier une rencontre et montrer comment elle est lue, ou lister les rencontres
cli-saves = lister, exporter, importer ou supprimer des sauvegardes de combats et de voyages
cli-saves-list = lister les sauvegardes, de la plus récente à la plus ancienne
cli-saves-export = écrire une sauvegarde dans un fichier, ou sur la sortie standard
cli-saves-import = ajouter aux sauvegardes une partie exportée
cli-saves-delete = supprimer une sauvegarde

cli-argument-encounter = l’identifiant d’une rencontre du jeu, ou le chemin d’un fichier
    .host = l’identifiant d’une rencontre ou d’un voyage, ou le chemin d’un fichier
cli-argument-continue = reprendre le dernier combat
    .journey = reprendre le dernier voyage en cours
cli-argument-seed = un nombre entier : même graine, mêmes dés
cli-argument-speed = le rythme des actions adverses
cli-argument-party = qui joue le groupe (par défaut : brute)
cli-argument-enemies = qui joue les ennemis (par défaut : brute)
cli-argument-id = l’identifiant d’une sauvegarde, donné par « saves list »
cli-argument-journeys = lister plutôt les voyages
cli-argument-file = le chemin du fichier

cli-bad-choice = « { $value } » ne convient pas pour { $name } ; au choix : { $choices }
cli-bad-number = { $name } attend un nombre entier, et non « { $value } »
cli-missing = il manque : { $name }
cli-no-value = il faut une valeur après { $name }
cli-unknown = argument inconnu : { $value }

cli-unused = Le combat n’a jamais eu besoin de ces lignes du script :
cli-unused-line = { $key }, entrée { $place } : { $value }
cli-field = { $zones } { $zones ->
    [one] zone
   *[other] zones
} ; { $surprise ->
    [roll] la surprise se joue aux dés
    [party-ambushed] le groupe tombe dans une embuscade
    [enemies-ambushed] les ennemis tombent dans une embuscade
   *[none] pas de surprise
}.
cli-combatant = { $name } ({ $id }), zone { $zone }{ $health ->
    [none] {""}
   *[other] , { $health }
}
cli-no-saves = Il n’y a aucune sauvegarde.
cli-also-journeys = « saves list --journeys » donne la liste de vos voyages.
cli-exported = La partie { $id } est écrite dans { $file }.
cli-imported = Partie importée sous le nom { $id }.
cli-deleted = La partie { $id } est supprimée.

cli-odds = donner les chances exactes d’un ordre, s’il était donné au début du combat
cli-argument-who = l’identifiant du combattant qui reçoit l’ordre
cli-argument-order = l’ordre, comme dans un script : "attack goblin-1"

cli-demo = regarder une rencontre se jouer seule, chaque règle étant expliquée au passage
cli-replay = revoir une partie sauvegardée, et la reprendre où l’on veut
cli-argument-save = l’identifiant d’une sauvegarde, ou le chemin d’une partie exportée
    .review = l’identifiant d’une sauvegarde, une partie exportée, ou une rencontre à jouer d’abord
cli-argument-difficulty = le niveau de jeu des ennemis ; les dés, eux, ne changent jamais
cli-argument-table = saisir les dés que ce camp lance pour de vrai
cli-argument-by-hand = donner aussi les ordres des ennemis
cli-argument-as = une sauvegarde, un compte rendu en Markdown, ou une rencontre avec son script (par défaut : selon l’extension)

## `play --plain`

cli-argument-plain = jouer en lignes de texte et choix numérotés, pour les lecteurs d’écran et les terminaux rudimentaires
plain-help =
    Tapez un numéro, ou un ordre comme « attack Gobelin 1 ». Entrée seule prend le numéro proposé.
    b : retour. i : l’état de chacun. i NOM : sa fiche. w : pourquoi ce jet. h : conseil. u : annuler. s : mêmes ordres. l : English. q : quitter. ? : cette aide.
plain-prompt = Votre choix [{ $number }] :
plain-closed = Impossible : { $label } ({ $reason })
plain-state = { $health } sur { $most }, zone { $zone }
plain-no-such-line = il n’y a pas de choix { $amount }
plain-undone = Votre dernière décision est annulée.
plain-left = Le combat est sauvegardé. « play --continue --plain » vous y ramène.
