## The field rules: orders

do-guard = Protéger
    .help = Prendre les coups destinés à un allié voisin, ou tenir le passage pour que nul ne le force.
typed-guard = protéger, protège, défendre, défend
do-shove = Bousculer
    .help = Repousser un adversaire d’une zone, ou le jeter dans le vide. Cela brise son élan, et sa garde.
typed-shove = bousculer, bouscule, pousser, pousse
do-work = Actionner : { $thing }
    .help = Cela prend votre action, sans jet de dés.
typed-work = actionner, actionne
working-guard-ally = Les coups qui visent { $target } tombent sur { $who }. Un coup annoncé ne fait que moitié.
working-guard-way = Tient la zone { $amount } : nul ennemi ne passe. Un coup annoncé ne fait que moitié.
working-shove-over = En cas de succès, { $target } bascule dans le vide : { $detail } de dégâts.
working-shove-stuck = Pas de place pour faire reculer { $target }.
working-shove-into = En cas de succès, { $target } atterrit en zone { $amount } : { $detail } de dégâts aussitôt.
working-shove-back = En cas de succès, { $target } recule en zone { $amount }.
working-shove-breaks = Cela interromprait { LE($thing) }.
working-under-wind-up = Gare { AU($thing) }{ $detail ->
        [none] {""}
       *[other] {" "}({ $detail })
    } !
working-work = { $amount ->
        [0] Cette action suffira.
        [one] Il faudra encore une action ensuite.
       *[other] Il faudra encore { $amount } actions ensuite.
    }

no-field-rules = ce combat se joue sans les règles de terrain
not-beside = { $target } est dans une autre zone
not-standing = { $target } est hors de combat
nothing-to-work = il n’y a rien à actionner
thing-elsewhere = c’est en zone { $amount }
thing-worked-already = c’est déjà fait pour ce round
way-closed = la zone { $amount } est fermée
way-held = { $target } tient le passage en zone { $amount }
zone-full = on ne tient qu’à { $limit } de front en zone { $amount }

## What a thing or a wind-up will do. $limit is its zone, or 0 for wherever it is aimed.

result-harm = { $limit ->
        [0] { $detail } de dégâts.
       *[other] { $detail } de dégâts en zone { $limit }.
    }
result-condition = { $limit ->
        [0] Inflige
       *[other] En zone { $limit }, inflige
    } « { NAME("state", $detail) } » pour { $amount ->
        [one] un round
       *[other] { $amount } rounds
    }.
result-push = { $limit ->
        [0] Repousse d’une zone.
       *[other] Repousse ceux de la zone { $limit }.
    }
result-light = { $limit ->
        [0] Met le feu à ce qui peut brûler.
       *[other] Met le feu à la zone { $limit }.
    }
result-ground = { $limit ->
        [0] Bouleverse le terrain.
       *[other] Change le terrain de la zone { $limit }.
    }
result-hazard = { $limit ->
        [0] La zone visée
       *[other] La zone { $limit }
    } devient dangereuse : { $detail } par round.
result-renames = { $limit ->
        [0] La zone visée
       *[other] La zone { $limit }
    } devient « { $thing } ».
result-close = { $limit ->
        [0] Ferme le passage.
       *[other] Ferme la zone { $limit }.
    }
result-open = { $limit ->
        [0] Ouvre le passage.
       *[other] Ouvre la zone { $limit }.
    }
result-bring = Appelle { $amount ->
        [one] un renfort
       *[other] { $amount } renforts
    } pour le round suivant.
result-stop = Coupe la route aux renforts.
result-end-ward = Met fin à la protection.
result-weakens-ward = C’est l’une des choses qui protègent { $target }.
result-starves = D’ici là, { $target } se régénère à chaque round.
result-wins = { $detail ->
        [party] Cela donne la victoire au groupe.
       *[other] Cela donne la victoire à l’ennemi.
    }

## Zones. `short` has 8 cells at most.

ground-high-ground = Position dominante
    .short = hauteur
ground-cover-half = À couvert
    .short = abri
zone-closed = Passage fermé
    .short = fermé
zone-burning = En feu : { $detail } par round, encore { $amount }
    .short = en feu
zone-fuel = Peut prendre feu : { $detail }
    .short = inflamm.
zone-hazard = Dangereux : { $detail } par round
    .short = danger
zone-drop = Précipice : { $detail } si bousculé
    .short = vide
zone-narrow = { $amount } de front
    .short = { $amount } max.
zone-goal = { $detail ->
        [party] Votre but
       *[other] Leur but
    }
    .short = but
zone-thing = { CAP($thing) } { $amount }/{ $limit }
    .short = { $amount }/{ $limit }
zone-threatened = { CAP($thing) } va frapper ici{ $detail ->
        [none] {""}
       *[other] , { $detail }
    }
    .short = menace !
zone-arrivals = { $amount } { $detail ->
        [party] en renfort
       *[other] de plus
    } au round { $limit }
    .short = +{ $amount } r{ $limit }

## A combatant's marks

mark-winding = { $thing } { $detail ->
        [target] contre { $target }
        [zone] sur la zone { $amount }
       *[self] en cours
    }{ $limit ->
        [0] {""}
       *[other] , à briser par { $limit } de dégâts
    }
    .short = prépare
mark-aimed-at = cible { DU($thing) }
    .short = cible !
mark-guards-way = tient le passage
    .short = barre
mark-guards-ally = protège { $target }
    .short = protège
mark-goal-escape = doit s’échapper
    .short = fuyard
mark-goal-capture = à prendre en vie
    .short = proie
mark-goal-fell = { $detail ->
        [party] à abattre pour gagner
       *[other] ne doit pas tomber
    }
    .short = { $detail ->
        [party] proie
       *[other] à garder
    }
mark-goal-protect = { $detail ->
        [party] ne doit pas tomber
       *[other] à abattre pour gagner
    }
    .short = { $detail ->
        [party] à garder
       *[other] proie
    }
mark-warded = sous protection : invulnérable
    .short = invuln.
mark-feeds = regagne { $amount } par round
    .short = régénère
mark-resolve = ténacité { $amount }
    .short = tenace
mark-first-phase = seconde phase à { $amount } (un coup s’y arrête)
    .short = phase 1
mark-second-phase = seconde phase
    .short = phase 2
mark-wards = rend { $target } invulnérable
    .short = gardien
mark-fed-on = régénère { $target }
    .short = soigne
mark-leader = chef
    .short = chef
in-reserve = vient si on l’appelle
sheet-wind-up = { CAP($thing) } : coup annoncé { $detail ->
        [target] contre une cible
        [zone] contre une zone
       *[self] sur place
    }{ $amount ->
        [0] {""}
       *[other] , portée { $amount }
    }, { $limit ->
        [one] à chaque round
       *[other] tous les { $limit } rounds
    }.
sheet-thing = { CAP($thing) }, en zone { $amount }.
sheet-thing-work = Il y faut { $amount } { $detail ->
        [rounds] round
       *[actions] action
    }{ $amount ->
        [one] {""}
       *[other] s
    }.
sheet-wind-up-breaks = { $amount } de dégâts l’interrompent.
sheet-wind-up-steady = Une bousculade ne l’interrompt pas.

## Events

hazard-hurts = Le terrain ne ménage pas { $target } : { $amount } de dégâts.
fire-hurts = { $target } est dans les flammes : { $amount } de dégâts.
zone-catches-fire = La zone { $amount } s’embrase : { $detail } par round pour qui s’y trouve.
zone-burns-out = Le feu s’éteint en zone { $amount }.
zone-changes = Le terrain de la zone { $amount } n’est plus ce qu’il était.
zone-closes = La zone { $amount } est fermée : on n’y entre plus, on n’y passe plus.
zone-opens = La zone { $amount } est ouverte.
guards-ally = { $who } fait rempart devant { $target }.
guards-way = { $who } tient le passage en zone { $amount }.
guard-steps-in = { $who } s’interpose devant { $target }.
shove-fails = { $who } bouscule { $target }, qui ne bouge pas d’un pouce.
shove-lands = { $who } bouscule { $target } d’un coup d’épaule.
pushed-back = { $target } doit reculer en zone { $amount }.
pushed-over = { $target } bascule dans le vide : { $amount } de dégâts.
thing-worked = { $who } s’affaire sur { LE($thing) } : { $amount } sur { $limit }.
thing-done = { $who } s’occupe { DU($thing) }, et c’est chose faite.
field-order-lost = { $who } arrive trop tard : l’occasion est passée.
field-story = { $thing }
result-hurts = { $target } n’y échappe pas : { $amount } de dégâts.
result-afflicts = { $target } subit un état : { NAME("state", $detail) }.
reserves-called = { $detail ->
        [party] Du renfort
       *[other] Des ennuis
    } en vue : { $amount } de plus en zone { $limit }, au prochain round.
reserves-stopped = { $amount ->
        [0] Plus personne ne viendra par là.
        [one] Un renfort attendu ne viendra pas.
       *[other] { $amount } renforts attendus ne viendront pas.
    }
winds-up = { $who } prend son élan { $detail ->
        [target] contre { $target } : { $thing }
        [zone] contre la zone { $amount } : { $thing }
       *[self] et prépare { UN($thing) }
    }. Ce sera pour la fin du round{ $limit ->
        [0] {""}
       *[other] , sauf à lui infliger { $limit } de dégâts
    }.
wind-up-broken = { $detail ->
        [shoved] En déséquilibre
        [hurt] Sous les coups
       *[other] Hors d’état d’agir
    }, { $who } renonce à { SON($thing) }.
wind-up-lands = { $who } déchaîne { SON($thing) }.
wind-up-misses = { $who } déchaîne { SON($thing) }, dans le vide.
wind-up-hurts = { $target } encaisse { $amount } de dégâts.
wind-up-sheltered = { $target } est à l’abri.
boss-warded = Sans effet : { $target } est invulnérable.
boss-ward-ends = La protection tombe : on peut blesser { $target }.
boss-shrugs-off = { $target } s’ébroue et tient bon. { $amount ->
        [0] Sa ténacité est à bout.
       *[other] Ténacité restante : { $amount }.
    }
boss-feeds = { $who } se régénère de { $amount }.
boss-second-phase = { $who } accuse le coup, et cesse de jouer.
boss-story = { $thing }

## Goals

goal-escape = { $detail ->
        [party] Votre but : les battre, ou leur échapper.
       *[enemies] Leur but : vous échapper.
    }
goal-escape-one = { $detail ->
        [party] Votre but : { $target } doit s’échapper.
       *[enemies] Vous perdez si { $target } s’échappe.
    }
goal-capture = { $detail ->
        [party] Votre but : capturer { $target }
       *[enemies] Ils gagnent s’ils capturent { $target }
    } : l’assommer, ou obtenir sa reddition.
goal-hold-out = { $detail ->
        [party] Votre but : tenir
       *[enemies] Ils gagnent s’ils tiennent
    } jusqu’à la fin du round { $amount }.
goal-first-touch = { $detail ->
        [party] Votre but : marquer
       *[enemies] Ils gagnent s’ils marquent
    } { $amount ->
        [one] la première touche
       *[other] { $amount } touches les premiers
    }.
goal-reach = { $detail ->
        [party] Votre but : mener tous ceux qui sont debout
       *[enemies] Ils gagnent si tous ceux qui sont debout arrivent
    } en zone { $amount }.
goal-fell = { $detail ->
        [party] Votre but : abattre { $target }. Cela suffit pour gagner.
       *[enemies] Vous perdez si { $target } tombe ou s’enfuit.
    }
goal-protect = { $detail ->
        [party] Vous perdez si { $target } tombe.
       *[enemies] Vous gagnez si { $target } tombe.
    }
goal-work = { $detail ->
        [party] Votre but : venir à bout { DU($thing) }.
       *[enemies] Ils gagnent s’ils viennent à bout { DU($thing) }.
    }
outcome-escape = { $detail ->
        [party] Vous voilà loin : ils ne vous rattraperont plus.
       *[other] La proie s’est échappée.
    }
outcome-capture = { $detail ->
        [party] Vous tenez votre prise, bien vivante.
       *[other] Ils tiennent leur prise, et fixeront leur prix.
    }
outcome-quarry-lost = { $detail ->
        [party] Ils ont perdu la proie qu’ils voulaient vivante.
       *[other] Vous avez perdu la proie qu’il fallait ramener vivante.
    }
outcome-hold-out = { $detail ->
        [party] Vous avez tenu assez longtemps.
       *[other] Ils ont tenu bon : il est trop tard.
    }
outcome-first-touch = { $detail ->
        [party] Vous remportez l’assaut.
       *[other] Ils remportent l’assaut.
    }
outcome-reach = { $detail ->
        [party] Vous êtes passés.
       *[other] Ils sont passés.
    }
outcome-fell = { $detail ->
        [party] Après cela, les autres se rappellent qu’on les attend ailleurs.
       *[other] Ils ont eu qui ils étaient venus chercher.
    }
outcome-charge-lost = { $detail ->
        [party] Ils ont perdu la personne qu’ils devaient protéger.
       *[other] La personne que vous deviez protéger est tombée.
    }
outcome-work = { $detail ->
        [party] Le travail est fait : il n’y a plus de quoi se battre.
       *[other] Ils ont fait ce qu’ils étaient venus faire.
    }
outcome-work-lost = { $detail ->
        [party] Vous les avez pris de vitesse : ils n’ont plus de raison de se battre.
       *[other] Ils vous ont pris de vitesse.
    }

## The reference

rule-goal = Les buts
    .text = On ne se bat pas toujours pour tuer. Une rencontre peut faire gagner un camp qui s’échappe, capture quelqu’un, abat un adversaire donné, tient bon, marque des touches, atteint une zone ou actionne un objet.
    .ruling = Les buts sont annoncés avant le premier round, et battre l’autre camp suffit toujours. Un camp qui doit protéger quelqu’un perd dès que celui-ci tombe ou se rend. L’adversaire à abattre compte aussi s’il fuit ou se rend.
    .example = S’il faut tenir six rounds, un seul héros debout à la fin du round 6 suffit.
rule-ground = Passages étroits ou fermés (règle maison)
    .text = Une zone étroite ne tient qu’un certain nombre de combattants par camp, et nul n’y force le passage devant un ennemi. On n’entre pas dans une zone fermée et on ne la traverse pas, mais on peut en sortir.
    .ruling = On peut traverser une zone pleine d’alliés, mais pas s’y arrêter. Ceux qui sont tombés ne prennent pas de place. Les règles de terrain ne valent que dans une rencontre dont le fichier s’en sert.
    .example = Deux héros tiennent une porte, à deux de front. Sur dix gobelins, deux peuvent les combattre ; huit attendent leur tour.
rule-hazard = Feu et terrain dangereux (règle maison)
    .text = Un terrain dangereux ou un incendie blesse tous ceux qui sont debout dans la zone en fin de round, et aussitôt quiconque y est poussé. L’huile ou la paille s’enflamme au moindre feu qui touche la zone.
    .ruling = Il n’y a ni jet d’attaque ni sauvegarde, et traverser en courant ne coûte rien. Après avoir blessé, un feu gagne les zones voisines qui peuvent brûler. Il dure trois rounds, sauf mention contraire, et ne se rallume pas.
    .example = La paille de la zone 3 est allumée au round 1. Elle brûle à la fin des rounds 1, 2 et 3 ; celle de la zone 4, à la fin des rounds 2, 3 et 4.
rule-guarding = Protéger (règle maison)
    .text = Au lieu d’attaquer, protégez un allié de votre zone : les attaques et les coups annoncés qui le visent tombent sur vous. Ou tenez le passage : nul ennemi ne dépasse votre zone, quel que soit leur nombre.
    .ruling = Qui protège ne subit que la moitié des dégâts d’un coup annoncé, arrondie au-dessus. La garde dure jusqu’à l’ordre suivant, et cesse si l’on est bousculé ou hors d’état d’agir. On ne protège pas quelqu’un qui monte lui-même la garde.
    .example = Un ogre prend son élan contre la magicienne. Le guerrier la protège ; le coup fait 11, et il en subit 6.
rule-shove = Bousculer (règle maison)
    .text = Réussissez le jet contre un adversaire de votre zone, et il recule d’une zone vers ses arrières, quoi qu’il s’y trouve. Au bord d’un précipice, il y tombe et en subit les dégâts.
    .ruling = La bousculade met fin à une garde, et brise un élan qui n’est pas inébranlable, même sans place pour reculer. Qui survit à la chute remonte dans la même zone.
    .example = Un bandit est poussé dans l’huile en feu. Il brûle aussitôt, puis de nouveau en fin de round s’il y est encore.
rule-thing = Objets à actionner (règle maison)
    .text = Un levier, une corde de cloche ou un pont à couper demande une action à quelqu’un de sa zone, sans jet. Certains en demandent plusieurs, ou une par round pendant plusieurs rounds.
    .ruling = Chacun voit où en est le travail, qui reste acquis si l’ouvrier tombe. Ses effets ne demandent pas de jet d’attaque et n’admettent pas de sauvegarde.
    .example = La cloche demande deux rounds. Un gobelin tire la corde au round 1 : abattez tous ceux qui sont autour, ou il y aura de la visite au round 3.
rule-wind-up = Coups annoncés (règle maison)
    .text = Un adversaire puissant peut prendre son élan en début de round, contre une zone ou une cible. Le coup tombe en fin de round, sans jet d’attaque. Quittez la zone ou sa portée, abritez-vous, protégez, bousculez-le, ou blessez-le assez.
    .ruling = Il lui en coûte d’ordinaire son tour, même si l’élan est brisé. Il vise le plus faible à portée, ou la zone la mieux garnie, où ses amis sont frappés aussi. Un abri n’arrête qu’un coup venu d’une autre zone. Hors d’état d’agir, il perd son élan.
    .example = L’ogre lève sa massue sur la zone 2. Les héros reculent en zone 1, et deux gobelins trop pressés sont aplatis.
rule-boss = Les boss (règle maison)
    .text = Un boss dépense un point de ténacité pour ignorer ce qui le mettrait hors de combat d’un coup : un sort, un K.O., une prise. Il peut être invulnérable, ou se repaître, tant que ses sbires sont debout ou qu’un objet reste intact. Assez blessé, il entame une seconde phase.
    .ruling = Invulnérable, il ne subit aucun dégât et ne dépense rien. Les coups portés ensemble s’arrêtent au seuil de sa seconde phase. Il ne fuit ni ne se rend tant qu’il lui reste plus du quart de sa santé.
    .example = Un chef de ténacité 2 ignore deux sorts de sommeil. Le troisième l’endort.

## Mistakes in files

kind-thing = objet
kind-reserve = renfort en réserve
kind-latecomer = renfort
kind-combatant-or-thing = combattant ou objet
mistake-no-field-rules = ce jeu n’a pas de règles de terrain
mistake-no-touches = ce jeu ne compte pas les touches
mistake-key-of-another-kind = « { $kind } » ne prend pas de « { $value } »{ $choices ->
        [none] {""}
       *[other] . Ses clés : { $choices }
    }
mistake-needs-key = « { $value } » n’a pas de sens sans « { $other } »
mistake-goal-on-latecomer = « { $value } » arrive en cours de combat, or un but désigne quelqu’un qui est là dès le début
mistake-zone-twice = la zone { $value } est décrite deux fois
mistake-nothing-to-burn = rien ne peut brûler en zone { $value } : donnez du « fuel » à son terrain
mistake-cover-twice = la zone { $value } a déjà un couvert sous [field]
mistake-zone-off-the-field = il n’y a pas de zone { $value } : le terrain en compte { $zones }, ce que règle « zones » sous [field]
mistake-thing-id-taken = « { $value } » désigne déjà autre chose ici ; donnez un autre « id » à cet objet
mistake-actions-or-rounds = un objet demande des « actions » ou des « rounds », pas les deux
mistake-arrives-or-reserve = un renfort en « reserve » vient quand on l’appelle : il n’a pas de round d’arrivée
mistake-never-called = rien n’appelle ce renfort : donnez l’effet « bring » à un objet, un coup annoncé ou une seconde phase
