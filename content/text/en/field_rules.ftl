## The field rules: orders

do-guard = Guard
    .help = Take the blows meant for an ally beside you, or hold the way so that nobody gets past.
typed-guard = protect, defend
do-shove = Shove
    .help = Push a foe a zone back, or over an edge. It breaks a wind-up, and a guard.
typed-shove = push
do-work = Work: { $thing }
    .help = It takes your action, and no dice.
typed-work = pull, operate
working-guard-ally = Blows aimed at { $target } fall on { $who } instead. A wind-up does half.
working-guard-way = Holds zone { $amount }: no foe gets past. A wind-up does half.
working-shove-over = If it works, { $target } goes over the edge: { $detail } damage.
working-shove-stuck = There is no room to push { $target } back.
working-shove-into = If it works, { $target } lands in zone { $amount }: { $detail } damage at once.
working-shove-back = If it works, { $target } is pushed to zone { $amount }.
working-shove-breaks = It would break the { $thing }.
working-under-wind-up = In the way of the { $thing }{ $detail ->
        [none] {""}
       *[other] {" "}({ $detail })
    }!
working-work = { $amount ->
        [0] This one turn is enough.
        [one] One more turn is needed after this one.
       *[other] { $amount } more turns are needed after this one.
    }

no-field-rules = this fight does not use the field rules
not-beside = { $target } is in another zone
not-standing = { $target } is out of the fight
nothing-to-work = there is nothing here to work
thing-elsewhere = it is in zone { $amount }
thing-worked-already = it has been worked this round already
way-closed = zone { $amount } is closed
way-held = { $target } holds the way in zone { $amount }
zone-full = zone { $amount } has room for only { $limit } abreast

## What a thing or a wind-up will do. $limit is its zone, or 0 for wherever it is aimed.

result-harm = { $limit ->
        [0] { $detail } damage.
       *[other] { $detail } damage in zone { $limit }.
    }
result-condition = { $limit ->
        [0] Leaves them
       *[other] Leaves those in zone { $limit }
    } { NAME("state", $detail) } for { $amount ->
        [one] a round
       *[other] { $amount } rounds
    }.
result-push = { $limit ->
        [0] Throws them back.
       *[other] Throws back those in zone { $limit }.
    }
result-light = { $limit ->
        [0] Sets fire to what can burn.
       *[other] Sets fire to zone { $limit }.
    }
result-ground = { $limit ->
        [0] Changes the ground.
       *[other] Changes the ground of zone { $limit }.
    }
result-hazard = { $limit ->
        [0] The ground there
       *[other] Zone { $limit }
    } will hurt: { $detail } a round.
result-renames = { $limit ->
        [0] The ground there
       *[other] Zone { $limit }
    } becomes “{ $thing }”.
result-close = { $limit ->
        [0] Closes the way.
       *[other] Closes zone { $limit }.
    }
result-open = { $limit ->
        [0] Opens the way.
       *[other] Opens zone { $limit }.
    }
result-bring = Calls { $amount ->
        [one] one more
       *[other] { $amount } more
    } for the next round.
result-stop = Keeps reinforcements out.
result-end-ward = Ends the ward.
result-weakens-ward = It is part of what wards { $target }.
result-starves = Until it is done, { $target } heals every round.
result-wins = { $detail ->
        [party] It wins the fight for the party.
       *[other] It wins the fight for the enemy.
    }

## Zones. `short` has 8 cells at most.

ground-high-ground = High ground
    .short = high
ground-cover-half = Cover
    .short = cover
zone-closed = Closed
    .short = closed
zone-burning = On fire: { $detail } a round, for { $amount } more
    .short = on fire
zone-fuel = Can be set alight: { $detail }
    .short = tinder
zone-hazard = Hurts: { $detail } a round
    .short = hurts
zone-drop = A drop: { $detail } if shoved
    .short = drop
zone-narrow = { $amount } abreast
    .short = { $amount } wide
zone-goal = { $detail ->
        [party] Your goal
       *[other] Their goal
    }
    .short = goal
zone-thing = { CAP($thing) } { $amount }/{ $limit }
    .short = { $amount }/{ $limit }
zone-threatened = { CAP($thing) } lands here{ $detail ->
        [none] {""}
       *[other] : { $detail }
    }
    .short = danger!
zone-arrivals = { $amount } { $detail ->
        [party] to help
       *[other] more
    } in round { $limit }
    .short = +{ $amount } r{ $limit }

## A combatant's marks

mark-winding = { $thing } { $detail ->
        [target] at { $target }
        [zone] on zone { $amount }
       *[self] under way
    }{ $limit ->
        [0] {""}
       *[other] ; { $limit } damage breaks it
    }
    .short = winds up
mark-aimed-at = in the way of the { $thing }
    .short = target!
mark-guards-way = holds the way
    .short = holds
mark-guards-ally = guards { $target }
    .short = guards
mark-goal-escape = must get away
    .short = runner
mark-goal-capture = wanted alive
    .short = wanted
mark-goal-fell = { $detail ->
        [party] fell this one to win
       *[other] must not fall
    }
    .short = { $detail ->
        [party] quarry
       *[other] protect
    }
mark-goal-protect = { $detail ->
        [party] must not fall
       *[other] fell this one to win
    }
    .short = { $detail ->
        [party] protect
       *[other] quarry
    }
mark-warded = warded: nothing harms it
    .short = warded
mark-feeds = regains { $amount } a round
    .short = heals
mark-resolve = resolve { $amount }
    .short = resolve
mark-first-phase = second phase at { $amount } (a blow stops there)
    .short = phase 1
mark-second-phase = second phase
    .short = phase 2
mark-wards = wards { $target }
    .short = warder
mark-fed-on = keeps { $target } healing
    .short = healer
mark-leader = leader
    .short = leader
in-reserve = comes if called
sheet-wind-up = { CAP($thing) }: a wind-up { $detail ->
        [target] against one foe
        [zone] against a zone
       *[self] where it stands
    }{ $amount ->
        [0] {""}
       *[other] , reach { $amount }
    }, { $limit ->
        [one] every round
       *[other] every { $limit } rounds
    }.
sheet-thing = { CAP($thing) }, in zone { $amount }.
sheet-thing-work = It takes { $amount } { $detail ->
        [rounds] { $amount ->
            [one] round
           *[other] rounds
        }
       *[actions] { $amount ->
            [one] action
           *[other] actions
        }
    }.
sheet-wind-up-breaks = { $amount } damage breaks it.
sheet-wind-up-steady = A shove does not break it.

## Events

hazard-hurts = The ground takes its toll of { $target }: { $amount } damage.
fire-hurts = { $target } is in the flames: { $amount } damage.
zone-catches-fire = Zone { $amount } goes up in flames: { $detail } a round to anyone in it.
zone-burns-out = The fire in zone { $amount } burns out.
zone-changes = The ground of zone { $amount } is not what it was.
zone-closes = Zone { $amount } is closed: nobody gets in, or through.
zone-opens = Zone { $amount } is open.
guards-ally = { $who } stands over { $target }.
guards-way = { $who } holds the way through zone { $amount }.
guard-steps-in = { $who } steps in front of { $target }.
shove-fails = { $who } shoves { $target }, who does not budge.
shove-lands = { $who } puts a shoulder into { $target }.
pushed-back = { $target } is thrown back to zone { $amount }.
pushed-over = { $target } goes over the edge: { $amount } damage.
thing-worked = { $who } works at the { $thing }: { $amount } of { $limit }.
thing-done = { $who } works the { $thing }, and that does it.
field-order-lost = { $who } is too late: the moment has passed.
field-story = { $thing }
result-hurts = { $target } is caught: { $amount } damage.
result-afflicts = { $target } is left { NAME("state", $detail) }.
reserves-called = { $detail ->
        [party] Help is
       *[other] Trouble is
    } on its way: { $amount } more in zone { $limit }, next round.
reserves-stopped = { $amount ->
        [0] Nobody else will come that way.
        [one] One who was to come will not.
       *[other] { $amount } who were to come will not.
    }
winds-up = { $who } winds up { $detail ->
        [target] against { $target }: { $thing }
        [zone] against zone { $amount }: { $thing }
       *[self] for something: { $thing }
    }. It lands as this round ends{ $limit ->
        [0] {""}
       *[other] , unless { $limit } damage breaks it
    }.
wind-up-broken = { $detail ->
        [shoved] Off balance
        [hurt] Reeling
       *[other] Helpless
    }, { $who } loses the { $thing }.
wind-up-lands = { $who } lets loose the { $thing }.
wind-up-misses = { $who } lets loose the { $thing }, on nobody at all.
wind-up-hurts = { $target } takes { $amount } damage.
wind-up-sheltered = { $target } is safe behind cover.
boss-warded = It does nothing: { $target } is warded.
boss-ward-ends = The ward fails: { $target } can be hurt.
boss-shrugs-off = { $target } shrugs it off. { $amount ->
        [0] That was the last of its resolve.
       *[other] Resolve left: { $amount }.
    }
boss-feeds = { $who } regains { $amount }.
boss-second-phase = { $who } is hurt, and has stopped playing.
boss-story = { $thing }

## Goals

goal-escape = { $detail ->
        [party] Your goal: beat them, or get away.
       *[enemies] Their goal: to get away.
    }
goal-escape-one = { $detail ->
        [party] Your goal: { $target } must get away.
       *[enemies] You lose if { $target } gets away.
    }
goal-capture = { $detail ->
        [party] Your goal: take { $target } alive
       *[enemies] They win if they take { $target } alive
    }: senseless or yielding.
goal-hold-out = { $detail ->
        [party] Your goal: hold out
       *[enemies] They win if they hold out
    } to the end of round { $amount }.
goal-first-touch = { $detail ->
        [party] Your goal: land
       *[enemies] They win if they land
    } { $amount ->
        [one] the first touch
       *[other] { $amount } touches first
    }.
goal-reach = { $detail ->
        [party] Your goal: get everyone still standing
       *[enemies] They win if all of them still standing get
    } to zone { $amount }.
goal-fell = { $detail ->
        [party] Your goal: bring down { $target }. That alone wins.
       *[enemies] You lose if { $target } falls or flees.
    }
goal-protect = { $detail ->
        [party] You lose if { $target } falls.
       *[enemies] You win if { $target } falls.
    }
goal-work = { $detail ->
        [party] Your goal: work the { $thing }.
       *[enemies] They win if they work the { $thing }.
    }
outcome-escape = { $detail ->
        [party] You are away, and they will not catch you now.
       *[other] The quarry has got away.
    }
outcome-capture = { $detail ->
        [party] You have your prisoner, alive.
       *[other] They have their prisoner, and will name their price.
    }
outcome-quarry-lost = { $detail ->
        [party] They have lost the one that they wanted alive.
       *[other] The one that you wanted alive is lost to you.
    }
outcome-hold-out = { $detail ->
        [party] You have held out long enough.
       *[other] They have held out: your time is up.
    }
outcome-first-touch = { $detail ->
        [party] The bout is yours.
       *[other] The bout is theirs.
    }
outcome-reach = { $detail ->
        [party] You have got through.
       *[other] They have got through.
    }
outcome-fell = { $detail ->
        [party] With that one gone, the rest remember business elsewhere.
       *[other] They have the one that they came for.
    }
outcome-charge-lost = { $detail ->
        [party] The one that they had to protect has fallen.
       *[other] The one that you had to protect has fallen.
    }
outcome-work = { $detail ->
        [party] The job is done, and there is nothing left to fight over.
       *[other] They have done what they came to do.
    }
outcome-work-lost = { $detail ->
        [party] You got there first, and they have nothing left to fight for.
       *[other] They got there first.
    }

## The reference

rule-goal = Goals
    .text = Not everyone fights to kill. An encounter may let a side win by escaping, taking someone alive, felling one foe, holding out, landing touches, reaching a zone or working a thing.
    .ruling = Goals are announced before the first round, and beating the other side still wins. A side that must protect someone loses as soon as that one falls or yields. One who must be felled also counts once it has fled or yielded.
    .example = With the goal of holding out for six rounds, one hero still standing at the end of round 6 wins.
rule-ground = Narrow and closed places (house rule)
    .text = A narrow zone holds only so many of each side, and nobody pushes past a foe who stands in it. Nobody enters or crosses a closed zone, though those in it may leave.
    .ruling = One may go through a zone that is full of one’s own side, but not stop there. Those who have fallen take no room. The field rules apply only in an encounter whose file uses them.
    .example = Two heroes stand in a doorway, two abreast. Of ten goblins, two can fight them; eight wait their turn.
rule-hazard = Fire and hazards (house rule)
    .text = A hazard or a fire hurts everyone who stands in its zone at the end of a round, and at once anyone who is pushed in. Oil or straw is lit by any fire that touches the zone.
    .ruling = There is no roll to hit and no save, and running through costs nothing. After it has hurt, a fire lights any fuel in the zones beside it. It burns for three rounds unless the encounter says otherwise, and cannot be lit twice.
    .example = Straw in zone 3 is lit in round 1. It burns at the end of rounds 1, 2 and 3; the straw in zone 4, at the end of rounds 2, 3 and 4.
rule-guarding = Guarding (house rule)
    .text = In place of attacking, guard an ally in your zone: attacks and wind-ups aimed at it fall on you. Or guard the way: no foe pushes past your zone, however many they are.
    .ruling = A guard takes half the damage of a wind-up, rounded up. It lasts until the next order, and ends if the guard is shoved or cannot act. Nobody can guard someone who is on guard.
    .example = An ogre winds up against the mage. The fighter guards her; the blow rolls 11, and he takes 6.
rule-shove = Shoving (house rule)
    .text = Win the roll against a foe in your zone, and it is pushed one zone towards its own rear, into whatever is there. Beside a drop, it goes over instead and takes the drop’s damage.
    .ruling = A shove ends a guard, and breaks a wind-up that is not steady, even if there is no room to push the foe back. Whoever survives a drop climbs back to the same zone.
    .example = A bandit is shoved into burning oil. He is burnt at once, and again at the end of the round if he is still there.
rule-thing = Things to work (house rule)
    .text = A lever, a bell rope or a bridge to cut takes an action from someone in its zone, with no roll. Some take several actions, or one in each of several rounds.
    .ruling = Everyone sees how far the work has got, and it is not lost if the worker falls. What it does needs no roll to hit and allows no save.
    .example = The bell takes two rounds. A goblin pulls the rope in round 1: fell all who stand by it, or there will be company in round 3.
rule-wind-up = Wind-ups (house rule)
    .text = A strong foe may wind up as a round opens, against a zone or one target. The blow lands as the round ends, with no roll to hit. Get out of the zone or out of reach, take cover, guard, shove the foe, or hurt it enough.
    .ruling = It usually costs the foe its turn, even if it is broken. It aims at the weakest in reach, or at the zone with most to catch, and a zone’s blow strikes its friends too. Cover stops only a blow from another zone. A foe that cannot act loses it.
    .example = The ogre raises its club over zone 2. The heroes step back to zone 1, and two goblins who had followed them in are flattened.
rule-boss = Bosses (house rule)
    .text = A boss spends a point of resolve to shrug off whatever would put it out of the fight at a stroke: a spell, a knock-out, a hold. It may be warded, or feed, while its minions stand or a thing is left alone. Once hurt enough, it begins a second phase.
    .ruling = Under a ward it takes no damage and spends no resolve. Blows that land together stop at the start of its second phase. It neither flees nor yields until it is down to a quarter of its health.
    .example = A chief with resolve 2 shrugs off two sleep spells. The third puts him to sleep.

## Mistakes in files

kind-thing = thing
kind-reserve = reserve
kind-latecomer = reinforcement
kind-combatant-or-thing = combatant or thing
mistake-no-field-rules = this rule set has no field rules
mistake-no-touches = this rule set has no touches
mistake-key-of-another-kind = “{ $kind }” takes no “{ $value }”{ $choices ->
        [none] {""}
       *[other] ; its keys are { $choices }
    }
mistake-needs-key = “{ $value }” means nothing without “{ $other }”
mistake-goal-on-latecomer = “{ $value }” arrives later, and a goal names someone who is there from the start
mistake-zone-twice = zone { $value } is described twice
mistake-nothing-to-burn = nothing in zone { $value } can burn: give its ground some “fuel”
mistake-cover-twice = zone { $value } already has cover under [field]
mistake-zone-off-the-field = there is no zone { $value }: the field has { $zones }, which “zones” under [field] can raise
mistake-thing-id-taken = “{ $value }” already names something else here; give this thing another “id”
mistake-actions-or-rounds = a thing takes so many “actions” or so many “rounds”, not both
mistake-arrives-or-reserve = a “reserve” comes when it is called, so it has no round to arrive in
mistake-never-called = nothing calls this reserve: give a thing, a wind-up or a second phase the result “bring”
