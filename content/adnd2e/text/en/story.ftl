### The log.

damage-dealt = for { $amount }

## Before the fight

hit-points = { $amount ->
    [one] Hit points are rolled for { $target }.
   *[other] Hit points are rolled.
}
surprise = { $detail ->
    [party] The party is { $amount ->
        [0] caught off guard!
       *[other] still reeling!
    }
   *[enemies] The enemy is { $amount ->
        [0] caught off guard!
       *[other] still reeling!
    }
}
no-surprise = { $detail ->
    [both] Both sides are startled, so neither gains.
    [party] The party recovers its wits.
    [enemies] The enemy recovers its wits.
   *[neither] Nobody is surprised.
}
ambush = { $detail ->
    [party] Ambush! The party has walked into it.
   *[enemies] The party springs its ambush!
}
free-round = { $detail ->
    [party] A free round: only the party acts.
   *[enemies] A free round: only the enemy acts.
}
surprise-lost = The moment of surprise slips away.
speaks = { $who } calls out: “{ $thing }!”
reaction = { $detail ->
    [agreed] { $who } thinks it over, and agrees.
    [wary] { $who } hesitates, but will not have it.
   *[hostile] { $who } snarls. The time for talk is over.
}
not-heard = Nobody is listening to { $who }.
runs = { $detail ->
    [away] The party slips away before a blow is struck.
   *[chased] The party turns to run, with the enemy at its heels.
}

## Declarations and initiative

secret-orders = The enemy has chosen, in secret.
declares = { $who } will { $detail ->
    [attack] { $amount ->
        [0] attack { $target }
       *[other] close in on { $target }
    }
    [cast] cast { $thing }
    [use] use { HIS($who) } { $thing }
    [move] move to zone { $amount }
    [withdraw] withdraw
    [flee] flee
    [surrender] surrender
    [talk] try talking
    [tend] tend { $target }
    [stand] get up
    [charge] charge { $target }
    [set] set { HIS($who) } { $thing } against a charge
    [parry] parry
    [guard] stand guard
    [shove] shove { $target }
    [work] work the { $thing }
    [backstab] backstab { $target }
    [hide] hide
    [turn] turn the undead
    [finish] finish { $target } off
    [bind] tie { $target } up
    [improvise] try something else
   *[wait] wait
}.
no-target = { $who } has no target left in reach.
waits = { $who } waits.
group-initiative = Initiative: party { $amount }, enemy { $limit }.
own-initiative = { $detail ->
    [late] { $who } will be casting all round.
   *[count] { $who } acts on count { $amount }.
}
side-initiative = The enemy rolls initiative.
last-act = { $who }, struck down, acts in the same instant.
next-wave = { $amount ->
    [2] Second attacks.
    [3] Third attacks.
   *[other] Further attacks.
}

## Blows

hit = { $detail ->
    [cutting] { $variant ->
        [0] { $who } slashes { $target } { damage-dealt }.
        [1] { $who } cuts into { $target } { damage-dealt }.
        [2] { $who } lays { $target } open { damage-dealt }.
        [3] { $who } hacks at { $target } { damage-dealt }.
       *[other] { $who } hits { $target } with { HIS($who) } { $thing } { damage-dealt }.
    }
    [piercing] { $variant ->
        [0] { $who } sinks { HIS($who) } { $thing } into { $target } { damage-dealt }.
        [1] { $who } pierces { $target }’s guard { damage-dealt }.
        [2] { $who } draws blood from { $target } { damage-dealt }.
       *[other] { $who } drives { HIS($who) } { $thing } into { $target } { damage-dealt }.
    }
    [blunt] { $variant ->
        [0] { $who } clubs { $target } { damage-dealt }.
        [1] { $who } batters { $target } { damage-dealt }.
        [2] { $who } cracks { $target } hard { damage-dealt }.
       *[other] { $who } smashes { HIS($who) } { $thing } into { $target } { damage-dealt }.
    }
    [fire] { $who } sears { $target } with { HIS($who) } { $thing } { damage-dealt }.
    [nameless] { $who } hits { $target } { damage-dealt }.
   *[other] { $who } hits { $target } with { HIS($who) } { $thing } { damage-dealt }.
}
miss = { $variant ->
    [0] { $target } turns { $who }’s blow aside.
    [1] { $target } dodges { $who }.
    [2] { $who } lunges at { $target }, too short.
    [3] { $who } cannot get through to { $target }.
   *[other] { $who } misses { $target }.
}
punch = { $who } punches { $target } { damage-dealt }.
helpless-hit = { $who } strikes the helpless { $target } { damage-dealt }.
shot-hit = { $detail ->
    [thrown] { $who } hurls { A($thing) } into { $target } { damage-dealt }.
   *[fired] { $variant ->
        [0] { $who }’s shot finds { $target } { damage-dealt }.
        [1] { $who }’s shot thuds into { $target } { damage-dealt }.
       *[other] { $who } hits { $target } with { HIS($who) } { $thing } { damage-dealt }.
    }
}
shot-miss = { $detail ->
    [thrown] { $who }’s { $thing } flies past { $target }.
   *[fired] { $variant ->
        [0] { $who }’s shot whistles past { $target }.
        [1] { $who }’s shot glances off { $target }.
       *[other] { $who } shoots at { $target }, and misses.
    }
}
shot-spoiled = { $who } is caught in melee, and loses the shot.
last-missile = { $detail ->
    [thrown] That was { $who }’s last { $thing }.
   *[fired] { $who } has nothing left for { HIS($who) } { $thing }.
}
resisted = Such a blow does { $target } only half its harm.
immune = { $who }’s { $thing } does nothing to { $target }.
poison-saved = { $target } fights off the venom.
poisoned = { $amount ->
    [0] The venom stops { $target }’s heart.
   *[other] The venom racks { $target } { damage-dealt }.
}
shock-survived = { $target } withstands the terrible shock.
shock-kills = The shock is more than { $target } can bear.

## Falling and rising

dies = { $detail ->
    [undead] { $target } falls to pieces.
   *[living] { $variant ->
        [0] { $target } is slain.
        [1] { $target } crumples, dead.
        [2] { $target } drops dead.
       *[other] { $target } dies.
    }
}
collapses = { $target } collapses, at death’s door.
bleeds = { $target } bleeds, down to −{ $amount }.
tends = { $who } binds { $target }’s wounds.
comes-round = { $target } comes round.
felled = { $target } goes down, but is still twitching.
regenerates = { $target }’s flesh knits, regaining { $amount }.
rises = { $target } rises again!
destroyed = { $target } shrivels, and will not rise again.

## Magic

casts = { $who } casts { $thing }.
still-casting = { $who } is still casting { $thing }: { $amount } more { $amount ->
    [one] round
   *[other] rounds
}.
spell-lost = { $who }’s concentration breaks: { $thing } is lost!
uses = { $detail ->
    [potion] { $who } drinks { A($thing) }.
    [given] { $who } gives { $target } { A($thing) }.
    [scroll] { $who } reads { A($thing) }.
    [flask] { $who } hurls { A($thing) }.
    [wand] { $who } points { HIS($who) } { $thing }.
   *[other] { $who } calls on { HIS($who) } { $thing }.
}
breathes = { $who } lets loose { HIS($who) } { $thing }.
spell-catches = { $target } is caught in { $detail ->
    [fire] the flames
    [lightning] the lightning
   *[other] the blast
}.
spell-misses = { $detail ->
    [fire] The flames miss { $target }.
    [lightning] The lightning forks past { $target }.
   *[other] The { $thing } misses { $target }.
}
spell-hurts = { $detail ->
    [fire] Fire { $variant ->
        [0] sears
        [1] scorches
        [2] engulfs
       *[other] burns
    } { $target } { damage-dealt }.
    [lightning] Lightning tears through { $target } { damage-dealt }.
    [acid] Acid eats into { $target } { damage-dealt }.
    [cold] Frost bites { $target } { damage-dealt }.
   *[other] The { $thing } strikes { $target } { damage-dealt }.
}
spell-halved = { $target } escapes the worst of it, and takes { $amount }.
resists-spell = { $target } shakes off the spell.
warded = The { $thing } breaks on { $target }’s ward.
no-effect = { $who }’s spell takes hold of nobody.
healed = { $amount ->
    [0] { $target } is none the better for it.
   *[other] { $target } regains { $amount } hit { $amount ->
        [one] point
       *[other] points
    }.
}
afflicted = { $others } { $detail ->
    [asleep] { $count ->
        [one] falls
       *[other] fall
    } asleep
    [held] { $count ->
        [one] freezes
       *[other] freeze
    } on the spot
    [shielded] { $count ->
        [one] is
       *[other] are
    } warded by an unseen shield
   *[other] { $count ->
        [one] is
       *[other] are
    } now { NAME("state", $detail) }
}.
wears-off = { $others } { $count ->
    [one] is
   *[other] are
} no longer { NAME("state", $detail) }.
wakes = The pain wakes { $target }.

## Moving and morale

moves = { $others } { $count ->
    [one] moves
   *[other] move
} to zone { $amount }.
closes = { $others } { $count ->
    [one] rushes
   *[other] rush
} into zone { $amount }.
blocked = { $others } { $count ->
    [one] gets
   *[other] get
} no further than zone { $amount }.
stands = { $who } gets up.
withdraws = { $others } { $count ->
    [one] backs
   *[other] back
} away to zone { $amount }, on guard.
turns-tail = { $who } turns { HIS($who) } back on the foe.
flees = { $others } { $count ->
    [one] runs
   *[other] run
} to zone { $amount }, still pursued.
escapes = { $target } flees, and is gone.
surrenders = { $target } surrenders.
morale-holds = { morale-cause } { $amount ->
    [one] { $target } still stands firm.
   *[other] they still stand firm.
}
morale-breaks = { morale-cause } { $others } { $count ->
    [one] loses
   *[other] lose
} heart!

outcome-parley = Words have settled it: nobody else need bleed.
outcome-ran = The party got away, and lives to fight another day.
