### The log. $who acts and $target suffers; in a hit, $detail is the body part.

## Before the first round

goal-capture = { $detail ->
    [party] Your goal: take { $target } alive
   *[enemies] They win if they take { $target } alive
}: senseless, yielding, or pinned { $amount ->
    [one] once
   *[other] for { $amount } contests in a row
}.

rests = { $who } sleeps well and regains { $amount } energy.
meditates = { $who } meditates and regains { $amount } energy.
bad-night = The night is cold and damp. Nobody recovers.
ambushed = { $detail ->
    [party] The party is taken unawares!
   *[enemies] The enemy is taken unawares!
}
submerged = The water closes overhead. Breath lasts six rounds.
initiative = { $who } has initiative { $amount }.
crowd-initiative = { $who } to { $target } roll initiative.
initiative-tie = { $others } roll off a tie.

## Turns

moves = { $who } { $detail ->
    [back] falls back
   *[on] { $limit ->
        [one] advances
       *[other] rushes on
    }
} to zone { $amount }.
carried = { $who } is dragged along by { $target }.
waits = { $who } waits.
guards = { $who } gives everything to defence.
picks-up = { $who } snatches up { HIS($who) } { $thing }.
surrenders = { $who } surrenders.
turn-lost = { $detail ->
    [held] { $who } struggles in vain.
    [paralysed] { $who } cannot move a muscle.
    [stunned] { $who } gasps for breath.
    [prone] { $who } scrambles back up.
   *[other] { $who } cannot act.
}
assault-lost = { $who } loses an assault, off balance.
wears-off = { $detail ->
    [blind] { $who } can see again.
    [paralysed] { $who } can move again.
    [warded] { $who }’s ward fades.
    [keen] { $who }’s trance ebbs away.
    [right-arm-useless] { $who }’s right arm works again.
    [left-arm-useless] { $who }’s left arm works again.
    [right-leg-useless] { $who }’s right leg holds again.
    [left-leg-useless] { $who }’s left leg holds again.
   *[other] { $who } recovers.
}

## Rolling to hit

keeps-seat = { $who } wheels { HIS($who) } mount into place.
jolted = { $who }’s mount shies, and the assault is lost.
caught-unaware = { $target } does not see { $who } coming.
overwhelmed = { $who } has no parry left for { $target }.
keeps-parry = { $who } does not parry { $target }.
natural-ten = A perfect ten: nothing can stop { $who }!
parried = { $variant ->
    [0] { $target } turns aside { $who }’s { $thing }.
    [1] { $who } lunges, and { $target } twists away.
    [2] { $target } fends off { $who }.
    [3] { $who } finds no opening in { $target }’s guard.
    [4] { $target } sidesteps { $who }{ $detail ->
        [close] {" "}at the last moment
       *[other] {""}
    }.
   *[5] { $target } wards off { $who }’s { $thing }.
}
misses = { $variant ->
    [0] { $who } has a clear blow at { $target }, and botches it.
    [1] { $who } goes for { $target } and strikes only air.
    [2] { $target } stumbles clear of { $who } by sheer luck.
   *[other] { $who } misses { $target }.
}
shot-misses = { $variant ->
    [0] { $who }’s shot whistles past { $target }.
    [1] { $target } ducks { $who }’s shot.
    [2] { $who } shoots at { $target }, { $detail ->
        [close] a hair too high
       *[other] too high
    }.
   *[other] { $who } shoots wide of { $target }.
}
misses-blind = { $who } lashes out blindly and misses { $target }.
foiled-grapple = { $target } slips through { $who }’s arms.
foiled-disarm = { $who } goes for { $target }’s weapon, in vain.
foiled-trip = { $who } fails to sweep { $target }’s legs.
foiled-called-shot = { $who } takes careful aim at { $target }, and misses.
foiled-knock-out = { $who } swings at { $target }’s skull, and misses.
foiled-touch = { $target } sways clear of { $who }’s touch.

## Hits

damage-dealt = for { $amount }
hit-cutting = { $variant ->
    [0] { $who } lays open { $target }’s { NAME("part", $detail) } { damage-dealt }.
    [1] { $who } slashes { $target }’s { NAME("part", $detail) } { damage-dealt }.
    [2] { $who } gashes { $target }’s { NAME("part", $detail) } { damage-dealt }.
   *[other] { $who } cuts { $target }’s { NAME("part", $detail) } with { HIS($who) } { $thing } { damage-dealt }.
}
hit-piercing = { $variant ->
    [0] { $who } skewers { $target }’s { NAME("part", $detail) } { damage-dealt }.
    [1] { $who } pierces { $target }’s { NAME("part", $detail) } { damage-dealt }.
   *[other] { $who }’s { $thing } finds { $target }’s { NAME("part", $detail) } { damage-dealt }.
}
hit-blunt = { $variant ->
    [0] { $who } hammers { $target }’s { NAME("part", $detail) } { damage-dealt }.
    [1] { $who } batters { $target }’s { NAME("part", $detail) } { damage-dealt }.
    [2] { $who }’s { $thing } thuds into { $target }’s { NAME("part", $detail) } { damage-dealt }.
   *[other] { $who }’s { $thing } cracks { $target }’s { NAME("part", $detail) } { damage-dealt }.
}
hit-firearm = { $variant ->
    [0] { $who }’s bullet tears { $target }’s { NAME("part", $detail) } { damage-dealt }.
    [1] { $who } puts a bullet in { $target }’s { NAME("part", $detail) } { damage-dealt }.
   *[other] { $who } shoots { $target } in the { NAME("part", $detail) } { damage-dealt }.
}
hit-energy = { $variant ->
    [0] { $who } scorches { $target }’s { NAME("part", $detail) } { damage-dealt }.
    [1] { $who } burns { $target }’s { NAME("part", $detail) } { damage-dealt }.
   *[other] { $who }’s { $thing } sears { $target }’s { NAME("part", $detail) } { damage-dealt }.
}
hit-unarmed = { $variant ->
    [0] { $who } kicks { $target } in the { NAME("part", $detail) } { damage-dealt }.
    [1] { $who } pummels { $target }’s { NAME("part", $detail) } { damage-dealt }.
    [2] { $who } slams into { $target }’s { NAME("part", $detail) } { damage-dealt }.
   *[other] { $who } strikes { $target }’s { NAME("part", $detail) } { damage-dealt }.
}
hit-paired = { $variant ->
    [0] { $who } feints with one hand and hits { $target }’s { NAME("part", $detail) } { damage-dealt }.
    [1] { $who } whirls, and catches { $target }’s { NAME("part", $detail) } { damage-dealt }.
   *[other] { $who }’s twin weapons find { $target }’s { NAME("part", $detail) } { damage-dealt }.
}
hit-called = { $who } aims for { $target }’s { NAME("part", $detail) }, and hits { damage-dealt }.
throws = { $who } hurls { A($thing) } at { $target }.
blasted = The blast catches { $target } { damage-dealt }.
dodges-blast = { $others } { $count ->
    [one] escapes
   *[other] escape
} the blast.

## What a hit does

injured = { $detail ->
    [right-arm-useless] { $who }’s right arm goes numb.
    [left-arm-useless] { $who }’s left arm goes numb.
    [right-leg-useless] { $who }’s right leg buckles.
    [left-leg-useless] { $who }’s left leg buckles.
    [prone] { $who } goes sprawling.
    [blind] { $who } sees nothing but stars.
    [off-balance] { $who } is winded.
   *[stunned] { $who } doubles over, stunned.
}
crippled = { $detail ->
    [right-arm-useless] { $who }’s right arm hangs useless.
    [left-arm-useless] { $who }’s left arm hangs useless.
    [right-leg-useless] { $who }’s right knee gives way: no more running.
    [left-leg-useless] { $who }’s left knee gives way: no more running.
   *[eye] { $who } has lost the eye for good.
}
felled = { $detail ->
    [neck-wound] { $who } is down, bleeding from the neck.
    [knocked-out] { $who } is out for { $amount } rounds.
   *[concussed] { $who } is out cold for an hour.
}
shrugs-off = { $detail ->
    [up] { $who } reels, but stays on { HIS($who) } feet.
   *[other] { $who } is spared a worse wound.
}
blinded = { $who } is blind.
lets-fall = { $who }’s { $thing } falls to the ground.
collapses = { $variant ->
    [0] { $who } crumples, unconscious.
    [1] { $who } sways, and falls senseless.
   *[other] { $who } collapses, unconscious.
}
    .shapeless = { $who } shudders, and is still.
dies = { $who } dies.
wakes = { $who } comes to.

## Manoeuvres

pins = { $who } seizes { $target } and holds fast.
clings = { $who } leaps on { $target } and clings on.
thrown-off = { $who } grabs { $target }, who wrenches free.
keeps-hold = { $who } keeps { HIS($who) } grip on { $target }.
breaks-free = { $target } breaks { $who }’s grip.
hold-slips = { $who } rolls 96 or more, and loses hold of { $target } (house rule).
lets-go = { $who } lets go of { $target }.
disarms = { $who } sends { $target }’s { $thing } flying.
shakes-grip = { $who } knocks one of { $target }’s hands off the { $thing }.
trips = { $who } sweeps { $target } off { HIS($target) } feet.
grows-wary = { $who } cannot be { $detail ->
    [trip] tripped
   *[disarm] disarmed
} again before acting (house rule).
knocks-out = { $who } knocks { $target } out for { $amount } { $amount ->
    [one] round
   *[other] rounds
}.
hard-headed = { $who }’s { $thing } rings on { $target }’s skull, to no effect.
touches = { $who } touches { $target }, and does no harm.
scores = { $who } touches { $target }: { $amount } of { $limit }!

## Powers and items

invokes = { $detail ->
    [self] { $who } casts { $thing }.
   *[other] { $who } casts { $thing } on { $target }.
}
resists = { $target } resists.
seared = The { $thing } tears { $amount } energy from { $target }.
affected = { $detail ->
    [blind] { $target } is blinded.
    [paralysed] { $target } freezes in mid-stride.
    [stunned] { $target } is stunned.
    [prone] { $target } is thrown to the ground.
    [warded] The air hardens around { $target }.
    [keen] { $target } sees every opening.
   *[other] The { $thing } takes effect on { $target }.
}
put-to-sleep = { $target } slumps, fast asleep.
spends = The effort costs { $who } { $amount } energy.
uses = { $detail ->
    [self] { $who } uses { HIS($who) } { $thing }.
   *[other] { $who } uses { HIS($who) } { $thing } on { $target }.
}
healed = { $amount ->
    [0] { $target } has no energy to regain.
   *[other] { $target } regains { $amount } energy.
}
treated = { $target }’s wounds trouble { SEX($target) ->
    [female] her
    [male] him
   *[other] it
} no more.

## Water

surfaces = { $who } comes up and gulps the air.
short-of-air = { $others } must come up for air next round!
drowning = { $target }’s lungs fill with water.
drowns = { $who } drowns.

## Flight

turns-to-flee = { $who } turns to flee.
cannot-flee = { $who } is in no state to run.
unpursued = Nobody gives chase.
neck-and-neck = The chase is neck and neck.
outrun = { $others } { $count ->
    [one] pulls
   *[other] pull
} away from the pursuit.
caught = { $others } { $count ->
    [one] is
   *[other] are
} caught, and the pursuers now go first.
still-clung = { $target } cannot get away with { $who } clinging on.
escapes = { $who } gets away.

## Endings
