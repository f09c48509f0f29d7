### Le journal.

damage-dealt = { $amount } { $amount ->
    [one] dégât
   *[other] dégâts
}

## Avant le combat

hit-points = { $amount ->
    [one] On tire les points de vie { DE($target) }.
   *[other] On tire les points de vie.
}
surprise = { $detail ->
    [party] Le groupe est { $amount ->
        [0] pris au dépourvu !
       *[other] encore sous le choc !
    }
   *[enemies] L’ennemi est { $amount ->
        [0] pris au dépourvu !
       *[other] encore sous le choc !
    }
}
no-surprise = { $detail ->
    [both] Les deux camps sursautent : aucun n’en profite.
    [party] Le groupe se ressaisit.
    [enemies] L’ennemi se ressaisit.
   *[neither] Personne n’est surpris.
}
ambush = { $detail ->
    [party] Une embuscade ! Le groupe n’a rien vu venir.
   *[enemies] Le groupe surgit de son embuscade !
}
free-round = { $detail ->
    [party] Round gratuit : seul le groupe agit.
   *[enemies] Round gratuit : seul l’ennemi agit.
}
surprise-lost = L’effet de surprise est perdu.
speaks = { $who } lance : « { $thing } ! »
reaction = { $detail ->
    [agreed] { $who } réfléchit, puis accepte.
    [wary] { $who } hésite, mais refuse.
   *[hostile] { $who } gronde. L’heure n’est plus aux palabres.
}
not-heard = Personne n’écoute { $who }.
runs = { $detail ->
    [away] Le groupe s’éclipse avant le premier coup.
   *[chased] Le groupe tourne les talons, l’ennemi aux trousses.
}

## Déclarations et initiative

secret-orders = L’ennemi a choisi, en secret.
declares = { $who } va { $detail ->
    [attack] { $amount ->
        [0] attaquer { $target }
       *[other] foncer sur { $target }
    }
    [cast] lancer { CAP($thing) }
    [use] utiliser { SON($thing) }
    [move] gagner la zone { $amount }
    [withdraw] rompre le combat
    [flee] fuir
    [surrender] se rendre
    [talk] parlementer
    [tend] panser { $target }
    [stand] se relever
    [charge] charger { $target }
    [set] caler { SON($thing) } contre une charge
    [parry] parer
    [guard] monter la garde
    [shove] bousculer { $target }
    [work] actionner { LE($thing) }
    [backstab] frapper { $target } dans le dos
    [hide] se cacher
    [turn] repousser les morts-vivants
    [finish] achever { $target }
    [bind] ligoter { $target }
    [improvise] tenter autre chose
   *[wait] attendre
}.
no-target = { $who } n’a plus de cible à portée.
waits = { $who } attend.
group-initiative = Initiative : groupe { $amount }, ennemi { $limit }.
own-initiative = { $detail ->
    [late] { $who } incantera tout le round.
   *[count] { $who } agira au rang { $amount }.
}
side-initiative = L’ennemi tire son initiative.
last-act = Terrassé{ E($who) }, { $who } agit au même instant.
next-wave = { $amount ->
    [2] Deuxièmes attaques.
    [3] Troisièmes attaques.
   *[other] Attaques suivantes.
}

## Coups

hit = { $detail ->
    [cutting] { $variant ->
        [0] { $who } taillade { $target }
        [1] { $who } entaille { $target }
        [2] { $who } lacère { $target }
       *[other] { $who } frappe { $target } de { SON($thing) }
    }
    [piercing] { $variant ->
        [0] { $who } transperce { $target }
        [1] { $who } perce la garde { DE($target) }
        [2] { $who } fait saigner { $target }
       *[other] { $who } blesse { $target } de { SON($thing) }
    }
    [blunt] { $variant ->
        [0] { $who } cogne { $target }
        [1] { $who } martèle { $target }
        [2] { $who } frappe { $target } de plein fouet
       *[other] { $who } abat { SON($thing) } sur { $target }
    }
    [fire] { $who } brûle { $target } de { SON($thing) }
    [nameless] { $who } touche { $target }
   *[other] { $who } frappe { $target } de { SON($thing) }
} : { damage-dealt }.
miss = { $variant ->
    [0] { $target } dévie le coup { DE($who) }.
    [1] { $target } esquive { $who }.
    [2] { $who } se jette sur { $target }, trop court.
    [3] { $who } ne passe pas la garde { DE($target) }.
   *[other] { $who } rate { $target }.
}
punch = { $who } frappe { $target } du poing : { damage-dealt }.
helpless-hit = { $who } frappe { $target }, sans défense : { damage-dealt }.
shot-hit = { $detail ->
    [thrown] { $who } atteint { $target } d’{ UN($thing) }
   *[fired] { $variant ->
        [0] Le tir { DE($who) } atteint { $target }
        [1] { $who } fait mouche sur { $target }
       *[other] { $who } touche { $target } avec { SON($thing) }
    }
} : { damage-dealt }.
shot-miss = { $detail ->
    [thrown] { $who } lance { SON($thing) } sur { $target }, sans succès.
   *[fired] { $variant ->
        [0] Le tir { DE($who) } n’atteint pas { $target }.
        [1] Le tir { DE($who) } ricoche sur { $target }.
       *[other] { $who } tire sur { $target }, sans succès.
    }
}
shot-spoiled = Pris{ E($who) } au corps à corps, { $who } ne peut pas tirer.
last-missile = { $detail ->
    [thrown] { $who } n’a plus { DE($thing) }.
   *[fired] { $who } n’a plus de munitions pour { SON($thing) }.
}
resisted = Un tel coup ne fait que demi-dégâts à { $target }.
immune = { $target } est insensible { AU($thing) }.
poison-saved = { $target } résiste au venin.
poisoned = { $amount ->
    [0] Le venin arrête le cœur { DE($target) }.
   *[other] Le venin ronge { $target } : { damage-dealt }.
}
shock-survived = { $target } encaisse le terrible choc.
shock-kills = Le choc est trop fort pour { $target }.

## Tomber et se relever

dies = { $detail ->
    [undead] { $target } tombe en morceaux.
   *[living] { $variant ->
        [0] { $target } est tué{ E($target) }.
        [1] { $target } s’effondre, mort{ E($target) }.
        [2] { $target } tombe raide mort{ E($target) }.
       *[other] { $target } meurt.
    }
}
collapses = { $target } s’écroule, aux portes de la mort.
bleeds = { $target } se vide de son sang : −{ $amount } PV.
tends = { $who } panse les plaies { DE($target) }.
comes-round = { $target } reprend connaissance.
felled = { $target } s’abat, mais remue encore.
regenerates = La chair { DE($target) } se referme : +{ $amount } PV.
rises = { $target } se relève !
destroyed = { $target } se racornit, et ne se relèvera plus.

## Magie

casts = { $who } lance { CAP($thing) }.
still-casting = { $who } incante toujours { CAP($thing) } : encore { $amount } { $amount ->
    [one] round
   *[other] rounds
}.
spell-lost = Déconcentré{ E($who) }, { $who } perd son sort { DE(CAP($thing)) } !
uses = { $detail ->
    [potion] { $who } boit { UN($thing) }.
    [given] { $who } fait boire { UN($thing) } à { $target }.
    [scroll] { $who } lit { UN($thing) }.
    [flask] { $who } jette { UN($thing) }.
    [wand] { $who } pointe { SON($thing) }.
   *[other] { $who } fait appel à { SON($thing) }.
}
breathes = { $who } crache { SON($thing) }.
spell-catches = { $target } est pris{ E($target) } dans { $detail ->
    [fire] les flammes
    [lightning] l’éclair
   *[other] la déflagration
}.
spell-misses = { $detail ->
    [fire] Les flammes manquent { $target }.
    [lightning] La foudre passe à côté { DE($target) }.
   *[other] { $target } échappe { AU($thing) }.
}
spell-hurts = { $detail ->
    [fire] Le feu { $variant ->
        [0] dévore
        [1] roussit
        [2] enveloppe
       *[other] brûle
    } { $target }
    [lightning] La foudre traverse { $target }
    [acid] L’acide ronge { $target }
    [cold] Le froid mord { $target }
   *[other] { $target } est frappé{ E($target) } par { LE($thing) }
} : { damage-dealt }.
spell-halved = { $target } évite le pire : { damage-dealt }.
resists-spell = { $target } résiste { AU($thing) }.
warded = La protection { DE($target) } arrête { LE($thing) }.
no-effect = Le sort { DE(CAP($thing)) } n’agit sur personne.
healed = { $amount ->
    [0] { $target } ne s’en porte pas mieux.
   *[other] { $target } récupère { $amount } PV.
}
afflicted = { $detail ->
    [asleep] { $others } { $count ->
        [one] s’endort
       *[other] s’endorment
    }
    [held] { $others } { $count ->
        [one] se fige
       *[other] se figent
    } sur place
    [shielded] Un bouclier invisible protège { $others }
    [blessed] La bénédiction descend sur { $others }
   *[other] { CAP(NAME("state", $detail)) } pour { $others }
}.
wears-off = Fin { DU(NAME("state", $detail)) } pour { $others }.
wakes = La douleur réveille { $target }.

## Déplacements et moral

moves = { $others } { $count ->
    [one] gagne
   *[other] gagnent
} la zone { $amount }.
closes = { $others } { $count ->
    [one] se rue
   *[other] se ruent
} en zone { $amount }.
blocked = { $others } { $count ->
    [one] ne dépasse
   *[other] ne dépassent
} pas la zone { $amount }.
stands = { $who } se relève.
withdraws = { $others } { $count ->
    [one] recule
   *[other] reculent
} en zone { $amount }, en garde.
turns-tail = { $who } tourne le dos à l’ennemi.
flees = { $others } { $count ->
    [one] court
   *[other] courent
} en zone { $amount }, l’ennemi aux trousses.
escapes = { $target } s’enfuit et disparaît.
surrenders = { $target } se rend.
morale-holds = { morale-cause }, mais { $amount ->
    [one] { $target } tient bon.
   *[other] tous tiennent bon.
}
morale-breaks = { morale-cause } : { $others } { $count ->
    [one] perd
   *[other] perdent
} courage !

outcome-parley = La parole a suffi : le sang ne coulera pas davantage.
outcome-ran = Le groupe a filé, et pourra se battre un autre jour.
