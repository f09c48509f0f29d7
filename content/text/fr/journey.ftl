### Les voyages. Les `tale-…` sont les lignes de la chronique.

cli-journey = mener un même groupe d’une rencontre à l’autre
cli-argument-journey = l’identifiant du voyage, comme jungle ou warrens (par défaut : choisir dans une liste)
cli-argument-iron = jouer sans retours : aucun ordre ne s’annule
cli-argument-rank = le rang, de 0 à 10 : chacun ajoute une épreuve, et s’ouvre en gagnant le précédent
cli-argument-daily = le voyage du jour (UTC), le même pour tous
cli-argument-auto = faire jouer des voyages entiers par cette IA, sans écran et sans rien enregistrer
cli-argument-runs = avec --auto : le nombre de voyages, sur des graines successives (par défaut : 1)

kind-journey = voyage
kind-stop = étape
    .gender = f
kind-good = bien
kind-fight = combat
kind-flag = marqueur ou héros
kind-memorised = sort
mistake-journey-continue-what = --continue ne prend ni nom, ni graine, ni autre réglage : le voyage enregistré a les siens
mistake-no-journey-to-continue = aucun voyage à reprendre ; « escarmouche journey » en commence un
mistake-too-many-journeys = vous pouvez garder { $most } voyages ici ; supprimez-en un avec x
mistake-journey-not-under-these-rules = ces règles n’ont pas de voyages
mistake-journey-size = il en faut de 1 à { $most }
mistake-journey-dead-end = il faut à cette étape un combat, ou un choix sans « cost », « spends » ni « needs »
mistake-journey-no-foe = l’un de ces ennemis au moins doit toujours être là
mistake-journey-empty-draw = on ne peut rien tirer d’une liste vide
mistake-journey-cannot-add = « add » prend des nombres et des listes, pour des clés de même nature
mistake-journey-not-in-sheet = le voyage tient le compte de « { $value } » : mettez-les dans le « { $instead } » du héros
mistake-journey-endless = le combat « { $value } » ramène à lui-même

journey-title = Voyages
    .help = Un groupe, une longue route. Blessures, sorts et pièces vous suivent.
journey-under-way = En route
journey-new = Partir
journey-hall = Galerie des anciens
    .empty = personne encore
journey-at = { $stop ->
    [0] au départ
   *[other] étape { $stop } sur { $stops }
}
    .won = ★ mené à bien
    .lost = † arrêté à l’étape { $stop } sur { $stops }
journey-terms = Graine { $seed }, difficulté { $enemies ->
    [brute] facile
    [tactician] élevée
   *[other] normale
}{ $mode ->
    [iron] , mode de fer.
   *[other] .
}
    .rank = Rang { $rank }.
    .daily = Voyage du jour, le { $day }.
journey-level = Le talent des ennemis, pour tout le voyage. Les dés sont les mêmes à tous les niveaux.
    .short = niv. { $level }
journey-iron = Mode de fer
    .help = On n’annule rien : chaque ordre est définitif, et chaque mort aussi.
    .no-undo = En mode de fer, on n’annule pas.
journey-seed = Graine
    .any = au hasard
    .help = Tapez la graine d’un ami pour avoir sa route, ses ennemis et ses trouvailles.
journey-delete-again = Appuyez encore sur x pour supprimer ce voyage à jamais.

journey-kind =
    .fight = combat
    .elite = élite
    .meeting = rencontre
    .camp = camp
    .trader = étal
journey-purse = { $purse } { $purse ->
        [one] pièce
       *[other] pièces
    } · { $blankets } { $blankets ->
    [one] couverture
   *[other] couvertures
}
journey-scars = ! { $who } : { $scars }
journey-story = Récit
journey-ask =
    .meeting = Que faites-vous ?
    .draft = Qui part ? { $picked }/{ $size }
    .reward = Une seule au choix
    .fork = Par où ?
    .fight = Un combat
    .camp = Camp · feu : { $risk } % d’embuscade
    .trader = À vendre
    .sell = Il y a { $till } { $till ->
        [one] pièce
       *[other] pièces
    } en caisse
    .share = Pour qui ?
    .level = Qu’apprend { $who } ?
journey-to-arms = Aux armes !
    .help = Fuir coûte la moitié de la bourse, un quart de la santé de chacun, et ceux qui sont à terre. Des ennemis vous suivront jusqu’à la dernière étape.
    .ambush = Une embuscade ne rapporte pas d’expérience.
    .last = Si vous fuyez maintenant, le voyage est perdu.
journey-go-on = Continuer la route
journey-coins = { $coins } { $coins ->
    [one] pièce
   *[other] pièces
}
journey-spells-left = { $left }/{ $prepared } { $prepared ->
    [one] sort
   *[other] sorts
}
journey-scarred = séquelle
journey-costs = Coûte { $cost } { $cost ->
        [one] pièce
       *[other] pièces
    }.
journey-chance = Réussit sur { $chance } ou moins au d100.
journey-lacks =
    .coins = coûte { $cost } { $cost ->
        [one] pièce
       *[other] pièces
    }
    .good = pas { DE($thing) }
    .room = plus de place
    .heroes = encore { $count } à choisir
journey-camp =
    .fire = Un feu, et tous dorment
    .watch = Un feu ; { $who } veille
    .cold = Pas de feu
    .health = { $who }.
    .spells = Sorts : { $who }.
    .no-gains = Personne ne regagne rien.
journey-sell = Vendre…
    .help = À moitié prix, tant qu’il reste de quoi payer : { $till } { $till ->
        [one] pièce
       *[other] pièces
    } en caisse.
    .done = Revenir aux achats
journey-in-place-of = À la place { DU($thing) }.
journey-pack = Le sac
    .keep = Ranger dans le sac
    .help = Ce qui est dans le sac ne sert pas au combat. Les couvertures y restent.
    .empty = Rien.
journey-party = Le groupe
    .key = Groupe
    .row = S’occuper du groupe
    .help = Soigner, répartir, choisir les sorts. Un + signale qu’on peut soigner quelqu’un.
    .care = Soigner
    .spells = À mémoriser
    .goods = Affaires
journey-care =
    .item = C’est { $who } qui l’a.
    .spell = { $who } le lance. Le repos le rendra.
journey-slot = Niveau { $rank }
    .help = Entrée le change.
    .later = au prochain camp
    .now = tout de suite
journey-hand = Donner { LE($thing) } à…
    .not = Personne
journey-xp = Niveau { $level } · expérience { $xp }/{ $needed }
    .top = Niveau { $level } · expérience { $xp }
    .short = niveau { $level }{ $needed ->
        [0] {""}
       *[other] {" "}· { $xp }/{ $needed }
    }
journey-has = en a { $count }
journey-resume = Reprendre la route
journey-saved = Le voyage est enregistré. Voyages, à l’écran titre, vous y ramène.
journey-give-up = Rebrousser chemin
    .sure = Renoncer pour de bon ? Choisissez encore pour confirmer
    .help = Le voyage s’arrête là, et entre dans la galerie comme perdu.
journey-chronicle = La chronique
journey-export = Exporter la chronique
    .remote = La chronique ne peut pas être exportée à distance.
journey-again = Refaire la même route
journey-another = Un autre voyage
journey-deeds = { $fights ->
    [0] Aucun combat
    [one] 1 combat
   *[other] { $fights } combats
}{ $fights ->
    [0] {""}
   *[other] {" "}({ $won } { $won ->
        [one] gagné
       *[other] gagnés
    })
}{ $rounds ->
    [0] {""}
    [one] , 1 round
   *[other] , { $rounds } rounds
}, { $dead ->
    [0] aucune perte
    [one] 1 héros perdu
   *[other] { $dead } héros perdus
}, { $purse } { $purse ->
        [one] pièce
       *[other] pièces
    } en bourse.
journey-record = { $stops } { $stops ->
    [one] étape
   *[other] étapes
}. { $tries ->
    [0] Aucun groupe ne s’y est encore risqué.
    [one] Un groupe s’y est risqué, et { $won ->
        [0] n’est pas arrivé.
       *[other] il est arrivé.
    }
   *[other] Sur { $tries } groupes, { $won ->
        [0] aucun n’est arrivé.
        [one] un seul est arrivé.
       *[other] { $won } sont arrivés.
    }
}

journey-key =
    .inspect = S’occuper du groupe : soins, affaires et sorts. Un clic sur un héros aussi.
    .hint = Montrer ce que ferait le tacticien, et pourquoi.
    .turn_page = Faire défiler le récit.
    .export = Écrire la chronique dans un fichier.
    .others = Passer à un autre héros, ou au sac.
    .delete = Supprimer un voyage. Il faut appuyer deux fois.
journey-help-map = La carte
    .text =
        @ est le groupe, et ★ la dernière étape. × est un combat, ■ un combat d’élite, ? une rencontre, ▲ un camp et $ un étal. On ne revient pas sur ses pas, et rien de ce qu’on décide en route ne s’annule.
        Un clic sur l’une des prochaines étapes en donne la rumeur, un second y mène.
journey-help-party = Le groupe
    .text =
        Santé, membres et sorts ne reviennent qu’avec des soins ou au camp. Un feu y donne le meilleur repos, mais avec le risque d’embuscade indiqué. « Pip +6 » est la santé que Pip regagnerait.
journey-help-fights = Après un combat
    .text =
        Une victoire rapporte butin et expérience, et ceux qui étaient à terre se relèvent avec 1 point. Les morts restent morts.
        Un accord rapporte la moitié de l’expérience. Fuir coûte la moitié de la bourse, un quart de la santé de chacun et ceux qui sont à terre, et une partie de ces ennemis rejoint le dernier combat. Une embuscade ne rapporte pas d’expérience.
        Un voyage donne trois retours en arrière : chacun annule une décision en combat.
journey-help-saves = Sauvegarde
    .text = Le voyage est enregistré après chaque décision. Quittez quand vous voulez, et revenez par Reprendre.

tale-prose = { $text }
tale-stop = { $amount }. { $text }
tale-chose = → { $text }
tale-paid = Vous payez { $amount } { $amount ->
        [one] pièce
       *[other] pièces
    } ; il reste { $limit } { $limit ->
        [one] pièce
       *[other] pièces
    }.
tale-coins = Vous gagnez { $amount } { $amount ->
        [one] pièce
       *[other] pièces
    }, ce qui fait { $limit } { $limit ->
        [one] pièce
       *[other] pièces
    }.
tale-dropped = Vous semez { $amount } { $amount ->
        [one] pièce
       *[other] pièces
    } dans votre fuite.
tale-winded = { $who } perd { $amount } dans la fuite.
tale-pursued = Ils tiennent votre piste. Certains seront à la dernière étape.
tale-reward = Votre récompense : { $thing }.
tale-test = d100 : { $amount }, pour { $limit } ou moins. { $detail ->
    [under] Réussi.
   *[other] Raté.
}
tale-smoke = d100 : { $amount }, embuscade sur { $limit } ou moins. { $detail ->
    [under] On a vu le feu !
   *[other] La nuit est calme.
}
tale-camp = → { $detail ->
    [fire] Un feu, et tous dorment
    [watch] Un feu ; { $who } veille
   *[other] Pas de feu
}
tale-watched = { $who } monte la garde, sans repos.
tale-slept = { $who } { $detail ->
    [cold] grelotte dans le noir
    [no-blanket] n’a pas de couverture
    [meditated] médite
   *[other] dort bien
}{ $amount ->
    [0] .
   *[other] {"\u00a0"}: +{ $amount }.
}
tale-memorised = { $who } mémorise { $amount } { $amount ->
    [one] sort
   *[other] sorts
}.
tale-bought = Achat pour { $amount } { $amount ->
        [one] pièce
       *[other] pièces
    } : { $thing }.
tale-sold = Vente pour { $amount } { $amount ->
        [one] pièce
       *[other] pièces
    } : { $thing }.
tale-found = Trouvaille : { $thing }.
tale-takes = { $who } prend { LE($thing) }.
tale-treated = { CAP($thing) } pour { $who }{ $detail ->
    [none] .
   *[other] {"\u00a0"}: +{ $amount } ({ $detail } donne { $limit }).
}
tale-cured = { $who } est soigné{ E($who) } : { $detail }.
tale-scarred = { $who } en garde une séquelle : { $detail }.
tale-harmed = { $who } perd { $amount } ({ $detail }).
tale-healed = { $who } regagne { $amount } ({ $detail }, sans dépasser son maximum).
tale-joins = { $who } rejoint le groupe.
tale-xp = { $amount } d’expérience chacun.
tale-level = { $who } : niveau { $limit } ! Son maximum gagne { $amount } ({ $detail }).
    .averaged = { $who } : niveau { $limit } ! Son maximum gagne { $amount } (de { $least } à { $most }, moyenne de ses dés de vie).
tale-drained = { $who } retombe au niveau { $limit }. Maximum −{ $amount }.
tale-new-spell = { $who } gagne un sort : { $thing }.
tale-talent = { $who } apprend : { $thing }.
tale-fought = { $text } : { $detail ->
    [won] victoire
    [settled] réglé par la parole
    [fled] vous en réchappez
   *[other] défaite
}{ $amount ->
    [0] .
    [one] , en 1 round.
   *[other] , en { $amount } rounds.
}
tale-died = † { $who } est mort{ E($who) }.
tale-left-behind = † On ne reverra pas { $who }.
tale-gave-up = Le groupe rebrousse chemin.
tale-end = { $detail ->
    [won] ★ Vous avez réussi
   *[other] † La route s’arrête ici
}
tale-fate = { $who }, niveau { $level }, { $health }/{ $most }.
    .dead = † { $who }, niveau { $level }.
