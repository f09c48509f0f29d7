## L’analyse d’un combat

cli-review = analyser un combat : talent ou chance, et où a-t-il basculé ?
cli-argument-trial-seed = refaire l’analyse avec d’autres dés d’essai
mistake-review-other-rules = les règles ont changé depuis ce combat : impossible de l’analyser
mistake-review-too-large = ce combat est trop gros pour être analysé : 100 combattants au plus, et 5 000 ordres ou dés saisis
mistake-review-already-played = ce combat est déjà joué : --seed, --party, --enemies et --party-from valent pour une rencontre

ui-key-review = Analyse
    .help = Analyser le combat : talent ou chance, et où a-t-il basculé ?
review-open = Analyser le combat
review-chart =
    .chance = Chances de victoire
    .worth = Chances de victoire, vies et ressources déduites
review-headline =
    .won-as-expected = Une victoire qui n’étonne personne.
    .won-by-luck = Une victoire. Pensez à remercier les dés.
    .won-by-skill = Une victoire, et bien méritée.
    .won-in-spite = Une victoire, malgré les ordres.
    .lost-as-expected = Une défaite, mais c’était couru d’avance.
    .lost-by-luck = Une défaite. Pour une fois, c’est vraiment la faute des dés.
    .lost-by-orders = Une défaite, et les dés plaident non coupables.
    .lost-by-both = Une défaite. Les dés et vous en partagez le mérite.
    .not-won = Pas de victoire, et on ne compte ici que cela.
    .unfinished = Le combat jusqu’ici.
review-split = { $start } { $skill }, et { $luck }.
review-start =
    .chance = Vous partiez avec { $start } % de chances.
    .worth = Le combat valait { $start } % au départ.
review-skill =
    .gain = Vos ordres ont rapporté { $points } { $points ->
        [one] point
       *[other] points
    } (± { $error })
    .loss = Vos ordres ont coûté { $points } { $points ->
        [one] point
       *[other] points
    } (± { $error })
    .none = Vos ordres valaient ceux d’un vétéran
review-luck =
    .gain = le hasard vous a donné { $points } { $points ->
        [one] point
       *[other] points
    }
    .loss = le hasard vous a pris { $points } { $points ->
        [one] point
       *[other] points
    }
    .none = le hasard ne s’en est pas mêlé
review-assumes = Ces chances supposent qu’un vétéran joue la suite, contre des { $enemies ->
        [brute] brutes
        [tactician] tacticiens pour les chances de départ, et des vétérans à leur place ensuite
        [random] ennemis qui jouent au hasard
       *[veteran] vétérans
    }.
    .journey = En voyage, une victoire perd { $life } points par héros mort et { $supply } par sort ou objet dépensé.
review-round = { $round ->
        [0] La rencontre
       *[other] Round { $round }
    }
review-turning-points = Les tournants
review-verdict-good = bon
    .help = Aucun des autres ordres essayés n’a fait nettement mieux.
    .doubt = « { $order } » a fait mieux aux essais ({ $chance } %), mais dans la marge d’erreur.
    .inspired = Mieux que l’ordre du vétéran, qui laissait { $chance } %.
review-verdict-inaccuracy = imprécision
review-verdict-mistake = erreur
review-verdict-blunder = gaffe
review-verdict-forced = forcé
    .help = Il n’y avait rien d’autre à faire.
review-verdict-settled = joué
    .help = L’issue ne faisait plus de doute.
review-chance = { $chance } % de chances (± { $error })
    .over = plus de { $chance } % de chances
    .under = moins de { $chance } % de chances
review-worth = vaut { $chance } % (± { $error })
    .over = vaut plus de { $chance } %
    .under = vaut moins de { $chance } %
review-better = Mieux : { $order } ({ $chance } %)
review-swing =
    .dice = Le hasard : de { $before } % à { $after } %
    .worse = Un choix : { $after } %, au lieu de { $before } %
    .better = Un choix : { $after } %, contre { $before } % pour un vétéran
review-why-hero-falls = { $who } tombe alors avant la fin du round suivant dans { $amount } % des cas, au lieu de { $limit } %.
review-why-foe-falls = { $who } est alors hors de combat à la fin du round suivant dans { $amount } % des cas, au lieu de { $limit } %.
review-why-deals = D’ici la fin du round suivant, les dégâts qu’inflige { $who } sont alors d’environ { $amount }, au lieu de { $limit }.
review-why-dies = { $who } meurt alors dans { $amount } % des combats, au lieu de { $limit } %.
review-why-spends = { $who } dépense alors environ { $amount } de ses ressources, au lieu de { $limit }.

## Son écran

review-working = Le combat est rejoué à partir de chaque décision…
review-waiting = Le serveur est pris par d’autres joueurs. L’analyse reprendra toute seule.
review-stopped = Analyse arrêtée. Espace la reprend.
review-not-yet = Pas encore analysé.
review-no-decisions = Le groupe n’a eu aucune décision à prendre.
review-tag-choice = choix
review-standings = Juste avant
review-no-faults = Aucune faute n’a été relevée.
review-tag-dice = hasard
review-in-the-fight = Entre deux décisions
ui-key-play_on = Rejouer d’ici
ui-key-faults = Fautes
ui-key-resume = Reprendre
review-key =
    .pick = Aller à un tournant.
    .choose = Rejouer à partir de cette décision, dans une nouvelle partie. Le combat analysé reste tel quel.
    .faults = Aller à la faute précédente, ou à la suivante.
    .resume = Reprendre une analyse arrêtée.
    .turn_page = Faire défiler l’explication.
    .back = Arrêter l’analyse en gardant ses résultats, puis revenir.
review-help = Lire une analyse
    .text =
        À partir de chacune de vos décisions, le combat est rejoué de nombreuses fois avec votre ordre et avec les meilleurs autres, sur les mêmes dés neufs. Un vétéran mène ensuite le groupe.
        L’analyse ne sait que ce que vous pouviez voir : ni les dés à venir, ni les ordres secrets des ennemis, ni leurs renforts.
        Vos ordres gagnent ou perdent des points par rapport à ceux du vétéran. Le reste est le hasard. Avec les chances de départ, la somme donne le résultat.
        Le graphique a une barre par décision. La partie grisée au-dessus d’une barre est ce qu’aurait ajouté le meilleur ordre.
review-help-verdicts = Les verdicts
    .text =
        ?! Une imprécision perd au moins 3 points sur le meilleur ordre trouvé, ? une erreur 10, et ?? une gaffe 20.
        Le nombre qui suit ± est la marge d’erreur. Un ordre dont la perte ne la dépasse pas est jugé bon.
        Un changement de cible en plein round, quand des ordres ennemis sont encore secrets, n’est pas jugé et compte dans le hasard.

## Le conseil

hint-worth = { $odds } si un vétéran joue la suite.
    .tactician = { $odds } entre vétérans.
