### Les leçons et l’aide-mémoire des règles.

## Commandes

cli-learn = jouer une leçon, ou en choisir une
cli-argument-lesson = l’identifiant d’une leçon, un système de règles (pour sa prochaine leçon) ou le chemin d’un fichier de leçon
cli-argument-list = afficher les leçons et votre progression
cli-rules = afficher les règles : le sommaire, une règle ou une recherche
cli-argument-rule = l’identifiant d’une règle, un système de règles, ou des mots à chercher dans l’une ou l’autre langue
cli-argument-markdown = afficher les pages entières, en Markdown

## Les règles

reference-title = Consulter les règles
    .help = Chaque règle avec un exemple, les tables et un lexique français-anglais.
reference-core = Les deux jeux
reference-search = Chercher
reference-prompt = tapez un mot…
reference-nothing = Aucune page ne contient « { $query } ». Essayez avec moins de mots, en français ou en anglais, avec ou sans accents.
reference-translated = En anglais :
reference-found = { $count ->
    [one] 1 page contient
   *[other] { $count } pages contiennent
} « { $query } » :
reference-how = « escarmouche rules ID » affiche une page, et « escarmouche rules MOTS » lance une recherche.
reference-about =
    Les règles telles qu’Escarmouche les joue. Une **règle maison** est la réponse de ce projet là où le jeu est muet ou ambigu. Les mêmes pages sont dans le jeu, à la touche `r`, en français et en anglais.
    Cette page est écrite par `escarmouche rules --markdown --lang fr`.
reference-switches = Les options
    .text = Une option active une règle facultative, ou tranche entre deux lectures d’une règle. Elle se règle à l’écran Options avant un combat, ou sous [options] dans un fichier de rencontre.
reference-glossary = Lexique
    .text = Les mots du jeu, en français et en anglais.
reference-key =
    .sections = Passer au jeu de règles suivant ou, en lecture, à la page suivante.
    .choose = Lire la page en plein écran.
    .turn_page = Faire défiler la page.
    .back = Quitter la page, puis effacer la recherche, puis revenir.
    .other_language = Passer du français à l’anglais.
reference-help = La recherche
    .text = Tapez des mots, en français ou en anglais. En combat, r ouvre les règles à celle qui vient de servir.
ui-key-read = Lire
ui-key-clear = Effacer
ui-key-other_language = { ui-key-language }
mistake-no-rule = aucune règle ne s’appelle « { $value } », et aucune page ne contient ces mots ; l’identifiant le plus proche est « { $nearest } »

table-glossary = Français-anglais
    .columns = Français | Anglais
table-switches = Ce que fait chacune
    .columns = Option | Par défaut
table-preset = { $preset } : { $value }
table-yes = oui
table-no = non
table-size = Taille
    .tiny = minuscule
    .small = petite
    .medium = moyenne
    .large = grande
    .huge = énorme
    .gargantuan = gigantesque

## La liste des leçons

lessons-title = Leçons
    .help = De courts combats avec un guide : une règle à la fois, et c’est vous qui calculez.
    .first = Première fois ? Suivez une leçon
    .first-tag = quelques minutes
lessons-own = Vos propres leçons
lessons-at-step = étape { $step }/{ $steps }
lessons-score = ✓ { $asked ->
    [0] terminée
   *[other] { $right } sur { $asked }
}
lessons-length = { $steps } { $steps ->
    [one] étape
   *[other] étapes
}{ $questions ->
    [0] .
    [one] , dont une question.
   *[other] , dont { $questions } questions.
}
lessons-taken = { $course } : { $taken } sur { $lessons } { $taken ->
    [one] terminée
   *[other] terminées
}.
lessons-unreadable = contient des erreurs ; « escarmouche learn FICHIER » les détaille
lessons-not-saved = Votre progression ne peut pas être enregistrée ({ $cause }). La leçon continue quand même.

## Le guide

coach-title = Guide
    .look = Guide · regardez { $pane ->
        [combatants] les combattants
        [field] le terrain
        [log] le journal
        [sheet] la fiche { DE($who) }
        [counts] les rangs d’initiative
       *[blow] où le coup a porté
    }
    .ask = À votre avis
    .order = À vous de jouer
    .right = ✓ Exact
    .wrong = ✗ Pas tout à fait
    .shown = La réponse
    .detour = Une autre voie
    .done = Leçon terminée
coach-watch = Suivez le journal…
coach-resumed = reprise en cours de leçon · Début pour recommencer
coach-type = Tapez un nombre, puis Entrée. Entrée seule donne la réponse.
coach-yes = Oui
coach-no = Non
coach-answer = Réponse : { $answer }
coach-given = Vous avez dit : { $answer }
coach-detour = « { $order } » est permis aussi : le jeu l’a donc joué. { $help }
coach-wind-back = Cette leçon demande « { $order } ». Entrée revient en arrière, pour que vous puissiez l’essayer.
coach-score = { $asked ->
    [0] Cette leçon est terminée.
   *[other] Bonnes réponses du premier coup : { $right } sur { $asked }.
}
coach-next = Entrée lance la leçon suivante, « { $title } ». Échap ramène à la liste.
coach-last = C’était la dernière de ces leçons. Entrée ramène à la liste ; « Nouveau combat », à l’écran titre, les met en pratique.
ui-key-next = Suite
ui-key-answer = Répondre
lessons-key =
    .choose = Lire la suite, répondre, ou prendre la ligne en surbrillance.
    .pick = Taper le nombre demandé, ou prendre une ligne numérotée.
    .previous = Revenir d’une étape.
    .start = Recommencer la leçon.
    .skip = Lire la suite, ou sauter ce qui est en train de se jouer.
    .hint = Montrer l’ordre qu’attend la leçon.
    .back = Revenir à la liste des leçons.
lessons-help = Les leçons
    .text = Votre place est gardée à chaque étape. Seule la première réponse à une question compte. Vous pouvez essayer n’importe quel ordre : la leçon montre ce qu’il fait, puis revient en arrière.
ui-key-previous = Revenir
ui-key-lessons = Leçons

## Les erreurs d’une leçon

kind-rule = règle
    .gender = f
kind-event = événement ou jet
kind-figure = valeur
    .gender = f
mistake-no-lesson = aucune leçon ni aucun fichier ne s’appelle « { $value } »{ $nearest ->
    [none] {"\u00a0"}; « escarmouche learn --list » donne la liste des leçons
   *[other] {"\u00a0"}; vouliez-vous dire « { $nearest } » ?
}
mistake-no-steps = une leçon demande au moins une entrée [[steps]]
mistake-step-asks-twice = une étape a un ordre (order) ou une réponse (answer), pas les deux
mistake-step-needs-answer = ceci accompagne une question, et l’étape n’a pas de réponse (answer)
mistake-step-choices = une question a de 2 à { $most } choix, et sa réponse est le numéro du bon
mistake-step-answer = écrivez un nombre, QUI.health ou QUI.JET.VALEUR (comme « hero.attack.needed »), et non « { $value } »
mistake-step-never = « { $value } » n’arrive plus à partir de ce point du combat
mistake-step-no-figure = ce jet n’a pas de « { $value } »
mistake-step-too-late = le combat est fini avant que cet ordre puisse être donné
mistake-step-order = l’ordre « { $order } » ne peut pas être donné ici : { $reason }
