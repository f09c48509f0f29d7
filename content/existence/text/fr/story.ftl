### Le journal. $who agit et $target subit ; pour un coup, $detail est la partie du corps.

## Avant le premier round

goal-capture = { $detail ->
    [party] Votre but : capturer { $target }
   *[enemies] Ils gagnent s’ils capturent { $target }
} : l’assommer, obtenir sa reddition, ou tenir la prise { $amount ->
    [one] une fois
   *[other] { $amount } fois de suite
}.

rests = { $who } dort bien et regagne { $amount } d’énergie.
meditates = { $who } médite et regagne { $amount } d’énergie.
bad-night = La nuit est froide et humide. Personne ne récupère.
ambushed = { $detail ->
    [party] Le groupe est pris par surprise !
   *[enemies] L’ennemi est pris par surprise !
}
submerged = L’eau se referme. Le souffle dure six rounds.
initiative = { $who } a { $amount } d’initiative.
crowd-initiative = Initiative : { $who } à { $target }.
initiative-tie = { $others } se départagent.

## Les actions

moves = { $who } { $detail ->
    [back] recule
   *[on] { $limit ->
        [one] avance
       *[other] s’élance
    }
} en zone { $amount }.
carried = { $target } entraîne { $who } dans sa course.
waits = { $who } attend.
guards = { $who } ne fait plus que se défendre.
picks-up = { $who } ramasse { SON($thing) }.
surrenders = { $who } se rend.
turn-lost = { $detail ->
    [held] { $who } se débat en vain.
    [paralysed] { $who } ne peut pas bouger un cil.
    [stunned] { $who } cherche son souffle.
    [prone] { $who } se relève.
   *[other] { $who } ne peut pas agir.
}
assault-lost = Déséquilibré{ E($who) }, { $who } perd un assaut.
wears-off = { $detail ->
    [blind] { $who } recouvre la vue.
    [paralysed] { $who } peut de nouveau bouger.
    [warded] L’égide { DE($who) } se dissipe.
    [keen] { $who } sort de sa transe.
    [right-arm-useless] { $who } retrouve l’usage du bras droit.
    [left-arm-useless] { $who } retrouve l’usage du bras gauche.
    [right-leg-useless] { $who } retrouve l’usage de la jambe droite.
    [left-leg-useless] { $who } retrouve l’usage de la jambe gauche.
   *[other] { $who } se remet.
}

## Le jet d’attaque

keeps-seat = { $who } tient bien sa monture.
jolted = La monture { DE($who) } fait un écart : l’assaut est perdu.
caught-unaware = { $target } ne voit pas venir { $who }.
overwhelmed = { $who } n’a plus de parade pour { $target }.
keeps-parry = { $who } ne pare pas { $target }.
natural-ten = Un dix : rien ne peut arrêter { $who } !
parried = { $variant ->
    [0] { $target } détourne le coup { DE($who) }.
    [1] { $who } se fend, mais { $target } se dérobe.
    [2] { $target } repousse { $who }.
    [3] { $who } ne perce pas la garde { DE($target) }.
    [4] { $target } évite { $who }{ $detail ->
        [close] {" "}de justesse
       *[other] {""}
    }.
   *[5] { $target } pare l’assaut { DE($who) }.
}
misses = { $variant ->
    [0] { $who } a { $target } à sa merci, et rate son coup.
    [1] { $who } vise { $target } et ne fend que l’air.
    [2] { $target } échappe à { $who } par pure chance.
   *[other] { $who } manque { $target }.
}
shot-misses = { $variant ->
    [0] Le tir { DE($who) } { $detail ->
        [close] frôle
       *[other] manque
    } { $target }.
    [1] { $target } plonge sous le tir { DE($who) }.
    [2] { $who } tire sur { $target }, { $detail ->
        [close] un rien trop haut
       *[other] trop haut
    }.
   *[other] { $who } tire à côté { DE($target) }.
}
misses-blind = { $who } frappe à l’aveugle et manque { $target }.
foiled-grapple = { $target } file entre les bras { DE($who) }.
foiled-disarm = { $who } tente en vain de désarmer { $target }.
foiled-trip = { $who } ne parvient pas à renverser { $target }.
foiled-called-shot = { $who } ajuste { $target }, et rate son coup.
foiled-knock-out = { $who } vise le crâne { DE($target) }, et le manque.
foiled-touch = { $target } esquive la touche { DE($who) }.

## Les coups

damage-dealt = { $amount } { $amount ->
    [one] dégât
   *[other] dégâts
}
hit-cutting = { $variant ->
    [0] { $who } ouvre { LE(NAME("part", $detail)) } { DE($target) } : { damage-dealt }.
    [1] { $who } taillade { LE(NAME("part", $detail)) } { DE($target) } : { damage-dealt }.
    [2] { $who } lacère { LE(NAME("part", $detail)) } { DE($target) } : { damage-dealt }.
   *[other] { $who } entaille { LE(NAME("part", $detail)) } { DE($target) } avec { SON($thing) } : { damage-dealt }.
}
hit-piercing = { $variant ->
    [0] { $who } embroche { LE(NAME("part", $detail)) } { DE($target) } : { damage-dealt }.
    [1] { $who } transperce { LE(NAME("part", $detail)) } { DE($target) } : { damage-dealt }.
   *[other] { $who } perce { LE(NAME("part", $detail)) } { DE($target) } avec { SON($thing) } : { damage-dealt }.
}
hit-blunt = { $variant ->
    [0] { $who } martèle { LE(NAME("part", $detail)) } { DE($target) } : { damage-dealt }.
    [1] { $who } meurtrit { LE(NAME("part", $detail)) } { DE($target) } : { damage-dealt }.
   *[other] { $who } abat { SON($thing) } sur { LE(NAME("part", $detail)) } { DE($target) } : { damage-dealt }.
}
hit-firearm = { $variant ->
    [0] La balle { DE($who) } déchire { LE(NAME("part", $detail)) } { DE($target) } : { damage-dealt }.
    [1] { $who } loge une balle dans { LE(NAME("part", $detail)) } { DE($target) } : { damage-dealt }.
   *[other] { $who } tire et atteint { $target } { AU(NAME("part", $detail)) } : { damage-dealt }.
}
hit-energy = { $variant ->
    [0] { $who } roussit { LE(NAME("part", $detail)) } { DE($target) } : { damage-dealt }.
    [1] { $who } brûle { $target } { AU(NAME("part", $detail)) } : { damage-dealt }.
   *[other] { $who } grille { LE(NAME("part", $detail)) } { DE($target) } avec { SON($thing) } : { damage-dealt }.
}
hit-unarmed = { $variant ->
    [0] D’un coup de pied, { $who } atteint { $target } { AU(NAME("part", $detail)) } : { damage-dealt }.
    [1] { $who } cogne { $target } { AU(NAME("part", $detail)) } : { damage-dealt }.
    [2] { $who } percute { LE(NAME("part", $detail)) } { DE($target) } : { damage-dealt }.
   *[other] { $who } frappe { $target } { AU(NAME("part", $detail)) } : { damage-dealt }.
}
hit-paired = { $variant ->
    [0] { $who } feinte d’une main et frappe { $target } { AU(NAME("part", $detail)) } : { damage-dealt }.
    [1] { $who } virevolte et atteint { $target } { AU(NAME("part", $detail)) } : { damage-dealt }.
   *[other] Les deux armes { DE($who) } trouvent { LE(NAME("part", $detail)) } { DE($target) } : { damage-dealt }.
}
hit-called = { $who } vise { LE(NAME("part", $detail)) } { DE($target) } et fait mouche : { damage-dealt }.
throws = { $who } lance { UN($thing) } sur { $target }.
blasted = Le souffle frappe { $target } : { damage-dealt }.
dodges-blast = { $others } { $count ->
    [one] échappe
   *[other] échappent
} au souffle.

## Les suites d’un coup

injured = { $detail ->
    [right-arm-useless] Le bras droit { DE($who) } s’engourdit.
    [left-arm-useless] Le bras gauche { DE($who) } s’engourdit.
    [right-leg-useless] La jambe droite { DE($who) } se dérobe.
    [left-leg-useless] La jambe gauche { DE($who) } se dérobe.
    [prone] { $who } s’étale de tout son long.
    [blind] { $who } voit trente-six chandelles.
    [off-balance] { $who } a le souffle coupé.
   *[stunned] { $who } se plie en deux, K.O.
}
crippled = { $detail ->
    [right-arm-useless] Le bras droit { DE($who) } pend, inerte.
    [left-arm-useless] Le bras gauche { DE($who) } pend, inerte.
    [right-leg-useless] Le genou droit { DE($who) } cède : fini de courir.
    [left-leg-useless] Le genou gauche { DE($who) } cède : fini de courir.
   *[eye] { $who } a perdu cet œil pour toujours.
}
felled = { $detail ->
    [neck-wound] { $who } gît, le cou en sang.
    [knocked-out] { $who } est assommé{ E($who) } pour { $amount } { $amount ->
        [one] round
       *[other] rounds
    }.
   *[concussed] { $who } est assommé{ E($who) } pour une heure.
}
shrugs-off = { $detail ->
    [up] { $who } chancelle, mais reste debout.
   *[other] { $who } échappe au pire.
}
blinded = { $who } est aveugle.
lets-fall = { $who } lâche { SON($thing) }.
collapses = { $variant ->
    [0] { $who } s’écroule, inconscient{ E($who) }.
    [1] { $who } vacille et perd connaissance.
   *[other] { $who } s’effondre, inconscient{ E($who) }.
}
    .shapeless = { $who } tressaille, puis ne bouge plus.
dies = { $who } meurt.
wakes = { $who } revient à { GENDER($who) ->
    [f] elle
   *[m] lui
}.

## Les manœuvres

pins = { $who } agrippe { $target } et ne lâche plus.
clings = { $who } bondit sur { $target } et s’y cramponne.
thrown-off = { $who } agrippe { $target }, qui se dégage.
keeps-hold = { $who } garde sa prise sur { $target }.
breaks-free = { $target } fait lâcher prise à { $who }.
hold-slips = { $who } fait 96 ou plus, et laisse échapper { $target } (règle maison).
lets-go = { $who } lâche { $target }.
disarms = { $who } fait voler { LE($thing) } { DE($target) }.
shakes-grip = Sous le coup { DE($who) }, { $target } ne tient plus { SON($thing) } que d’une main.
trips = { $who } fauche les jambes { DE($target) }.
grows-wary = { $who } ne peut plus être { $detail ->
    [trip] renversé
   *[disarm] désarmé
}{ E($who) } avant d’avoir agi (règle maison).
knocks-out = { $who } assomme { $target } pour { $amount } { $amount ->
    [one] round
   *[other] rounds
}.
hard-headed = { $who } fait sonner le crâne { DE($target) }, sans effet.
touches = { $who } touche { $target } sans faire de mal.
scores = { $who } touche { $target } : { $amount } sur { $limit } !

## Pouvoirs et objets

invokes = { $detail ->
    [self] { $who } invoque { LE($thing) }.
   *[other] { $who } invoque { LE($thing) } sur { $target }.
}
resists = { $target } résiste.
seared = { CAP(LE($thing)) } arrache { $amount } d’énergie à { $target }.
affected = { $detail ->
    [blind] { $target } est aveuglé{ E($target) }.
    [paralysed] { $target } se fige en plein geste.
    [stunned] { $target } est K.O.
    [prone] { $target } est jeté{ E($target) } à terre.
    [warded] L’air se durcit autour { DE($target) }.
    [keen] { $target } voit toutes les ouvertures.
   *[other] { $target } subit l’effet { DU($thing) }.
}
put-to-sleep = { $target } s’affaisse, endormi{ E($target) }.
spends = L’effort coûte { $amount } d’énergie à { $who }.
uses = { $detail ->
    [self] { $who } utilise { SON($thing) }.
   *[other] { $who } utilise { SON($thing) } sur { $target }.
}
healed = { $amount ->
    [0] { $target } n’a pas d’énergie à regagner.
   *[other] { $target } regagne { $amount } d’énergie.
}
treated = { $target } ne sent plus ses blessures.

## L’eau

surfaces = { $who } remonte et reprend son souffle.
short-of-air = { $others } { $count ->
    [one] doit
   *[other] doivent
} remonter au prochain round !
drowning = L’eau envahit les poumons { DE($target) }.
drowns = { $who } se noie.

## La fuite

turns-to-flee = { $who } tourne les talons.
cannot-flee = { $who } n’est plus en état de fuir.
unpursued = Personne ne se lance à la poursuite.
neck-and-neck = La poursuite est au coude à coude.
outrun = { $others } { $count ->
    [one] distance ses
   *[other] distancent leurs
} poursuivants.
caught = Les poursuivants rattrapent { $others }, et prennent l’initiative.
still-clung = { $target } ne peut pas fuir tant que { $who } s’y cramponne.
escapes = { $who } s’échappe.

## Les fins
