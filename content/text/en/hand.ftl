## What the game master does

hand-wounds = The game master wounds { $target } for { $amount }.
hand-heals = { $amount ->
    [0] The game master would heal { $target }, but there is nothing that can be mended.
   *[other] The game master heals { $target } for { $amount }.
}
hand-sets-health = The game master sets { $target } at { $amount } out of { $limit }.
hand-gives = { $amount ->
    [0] The game master gives { $target } a condition: { $condition }.
    [1] The game master gives { $target } a condition for one round: { $condition }.
   *[other] The game master gives { $target } a condition for { $amount } rounds: { $condition }.
}
hand-lifts = The game master frees { $target } of a condition: { $condition }.
hand-places = The game master puts { $target } in zone { $amount }.
hand-removes = The game master takes { $target } out of the fight.
hand-modifies = { $amount ->
    [0] The game master withdraws the modifier to { $who }’s next roll.
   *[other] The game master gives { $who } { $detail } on the next roll.
}
hand-modifies-damage = { $amount ->
    [0] The game master withdraws the modifier to { $who }’s next damage roll.
   *[other] The game master gives { $who } { $detail } on the next damage roll.
}
hand-modifies-initiative = { $amount ->
    [0] The game master withdraws the modifier to { $who }’s next initiative roll.
   *[other] The game master gives { $who } { $detail } on the next initiative roll.
}
hand-check-passed = { $who } passes the { NAME("check", $detail) }.
hand-check-failed = { $who } fails the { NAME("check", $detail) }.
hand-adds = The game master reaches for { $amount ->
    [one] another figure
   *[other] { $amount } more figures
}.
hand-waits = The game master’s act will take effect once the action under way is over.
hand-lapses = Events have overtaken the game master’s act, and nothing comes of it.
hand-voids-order = Things have changed: { $who } declares again.
improvises = { $who } tries something else: “{ $detail }”
outcome-ruled = The game master has called the fight.
term-game-master = game master
purpose-check = check
working-game-master = The game master gives { $detail } on this roll.
working-game-master-damage = The game master gives { $detail } on the next damage roll.
why-follows = it follows the order given to { $target }

check-strength = Strength check
    .short = strength
check-dexterity = Dexterity check
    .short = dexterity
check-constitution = Constitution check
    .short = constitution
check-intelligence = Intelligence check
    .short = intelligence
check-wisdom = Wisdom check
    .short = wisdom
check-charisma = Charisma check
    .short = charisma
check-death = save against poison or death
    .short = death
    .row = Save: poison or death
check-wand = save against wands
    .short = wand
    .row = Save: wands
check-petrification = save against petrification
    .short = petrification
    .row = Save: petrification
check-breath = save against breath
    .short = breath
    .row = Save: breath
check-spell = save against spells
    .short = spell
    .row = Save: spells
term-score = score
term-given-score = score given by the game master
term-assumed-score = average score, as the stat block has none

## Something else

do-improvise = Something else…
    .help = Say it in your own words. The game master will rule on it.
typed-improvise = improvise, try
ask-ruling = { $who } tries something: the game master rules
do-proceed = Go on with the fight
    .help = First “m”, the hand: ask for a check or a save, and say what comes of it.
typed-proceed = proceed

## Refusals

no-game-master = this game has no game master
not-game-master = only the game master can do that
out-of-bounds = the number must be from { $amount } to { $limit }
attempt-too-long = that is { $amount } characters long, and { $limit } is the most
text-wanted = say what is being tried
cannot-be-given = “{ $thing }” is not a condition that can be given
cannot-be-lifted = { $who } has no condition “{ $thing }” that can be ended
no-such-check = { $who } cannot roll against “{ $thing }”: choose from { $detail }
no-such-act = “{ $thing }” is not an act: choose from { $detail }
no-footing = only a flier can stay in zone { $amount }
field-is-full = a fight holds { $limit } combatants at most
strikes-off-the-field = its wind-ups or its second phase name zone { $amount }, and this field ends at zone { $limit }
no-such-roll = { $who } has no such roll left to make
score-is-known = { $who } already has a score for that: give a modifier instead
nobody-to-add = there is nobody to add

## The reference

rule-game-master = The game master’s hand
    .text = Whenever the fight is waiting, the game master can wound, heal or set health; give or end a condition; move, remove or add a combatant; modify someone’s next roll; or end the fight. Each act is logged and can be undone. It goes through the rules: a wound can kill, and so end the fight.
    .example = A rafter falls on a goblin with 4 hit points. The game master wounds it for 6, and it dies. Brenna has leapt on the table, so the game master gives her +2: she needed 13, and now needs 11.
    .ruling = In the middle of an action, an act that could change who stands where waits until that action is over. While orders are being declared, whoever is moved, gains or loses a condition, or is left with an illegal order declares again. A modifier waits for the next roll of the kind chosen: one that can pass or fail, where a plus is in the roller’s favour; or damage or initiative, to which it is simply added.
rule-something-else = Something else
    .text = With a game master, a combatant can try anything that can be put into words, including a spell or an ability that the game does not play. When its moment comes the fight stops. The game master may ask for a check or a save, says what comes of it with the hand, and lets the fight go on.
    .example = Pip cuts the rope of the chandelier. The game master asks for a check, which passes, and wounds the ogre for 7.
    .ruling = In AD&D 2e it is declared with a delay, and ruled on at the end of its count. An ability check is a d20 at or under the score, which the game master gives if the stat block has none. In Existence it takes the rest of the turn, and a check is a characteristic roll.

## The hand's screens

ui-key-hand = Hand
    .help = The game master’s hand: wound, heal, move, add, modify a roll, end the fight.
ui-key-improvise = Other
    .help = Something else: say in your own words what to try, for the game master to rule on.
ui-key-group = Group
    .help = Give the highlighted order to all the foes of this kind, or all your heroes, for this round.
ui-key-delay = Delay
ui-hand-on = Take the game master’s hand
    .help = Change the fight as you please. Once the hand is used, the fight earns no medal.
ui-hand-off = This game has no game master. You can take the hand from the pause menu.
review-hand-used = The game master’s acts count as luck here.

act-wound = Wound
    .typed = wound
    .help = It can kill. Only a boss’s own defences lessen it.
    .whom = Wound whom?
    .ask = { $who }: how much damage?
act-heal = Heal
    .typed = heal
    .help = Up to full health. It can bring someone round.
    .whom = Heal whom?
    .ask = { $who }: how many points?
act-health = Set health
    .typed = health
    .help = To any figure. It can raise the maximum, and the dead.
    .whom = Set whose health?
    .ask = { $who }: what health?
act-give = Give a condition
    .typed = give
    .help = With no saving throw, and whatever its immunities.
    .whom = Give a condition to whom?
    .ask = { $who }: which condition?
    .duration = { $who }: for how many rounds?
act-lift = End a condition
    .typed = lift
    .help = At once, however long it had to run.
    .whom = End whose condition?
    .ask = { $who }: end which condition?
    .nobody = Nobody has a condition to end.
act-modify = Modify the next roll
    .typed = modify
    .help = An attack, a save, damage, initiative… The odds show it.
    .whom = Whose next roll?
    .ask = { $who }: which roll?
act-check = Ask for a check or a save
    .typed = check
    .help = The log says whether it passes. What comes of it is up to you.
    .whom = Who rolls?
    .ask = { $who }: against what?
    .modifier = { $who }: with what modifier? (a plus helps)
    .score = { $who }: what score?
    .no-score = The stat block has no such score, so you will be asked for it. 10 is average.
act-place = Move someone
    .typed = place
    .help = To any zone, past any foe.
    .whom = Move whom?
    .ask = { $who }: to which zone?
act-remove = Remove someone
    .typed = remove
    .help = Out of the fight, as if it had fled.
    .whom = Remove whom?
act-add = Add a foe
    .typed = add
    .help = From the bestiary, your own creatures included.
    .ask = Who joins the fight?
    .count = How many?
    .zone = In which zone?
act-ally = Add an ally
    .typed = ally
    .help = It joins the party, and takes orders like a hero.
act-end = End the fight
    .typed = end
    .help = Here and now, with the winner of your choice.
    .ask = Who has won?
    .party = The party wins
    .enemies = The enemies win
    .nobody = Nobody wins
hand-number = Number
    .empty = type one, or choose below
hand-paste = Paste a stat line…
hand-points = { $n } { $n ->
    [one] point
   *[other] points
}
hand-rounds = { $n ->
    [0] Until it is ended
    [one] 1 round
   *[other] { $n } rounds
}
hand-no-modifier = No modifier
hand-roll-check = Attack, defence or check
    .help = The next roll that can pass or fail. A plus is always in the roller’s favour.
    .ask = { $who }: what modifier? (a plus helps)
    .next = next roll { $modifier }
hand-roll-damage = Damage
    .typed = damage
    .help = The next damage that it rolls, with a weapon or otherwise. A miss does not use it up.
    .ask = { $who }: how much more damage?
    .next = damage { $modifier }
hand-roll-initiative = Initiative
    .typed = initiative
    .help = It is added to the die. In AD&D the lowest acts first, so a minus is sooner.
    .ask = { $who }: add what to initiative?
    .next = initiative { $modifier }
hand-empty-zone = Nobody is there.
improvise-ask = What does { $who } try?
    .example = Cut the rope of the chandelier
    .empty = Say what is being tried.
    .not-now = Something else takes the place of an order: wait until one is asked for.
    .help = Anything, in { $most } characters at most: a trick, or a spell or ability that the game does not play. When its moment comes, the game master rules on it.
improvise-delay = Delay: +{ $delay }
    .help = It is added to initiative. A dagger’s is +2, a long sword’s +5, a two-handed sword’s +10.
mistake-act-or-add = give either “act” or “add”, under rules that have a game master’s hand

plain-hand-help =
    The game master’s acts begin with m:
    m wound WHO 5 · m heal WHO 5 · m health WHO 5 · m give WHO CONDITION [ROUNDS] · m lift WHO CONDITION
    m place WHO ZONE · m remove WHO · m end [party|enemies]
    m modify WHO [damage|initiative] +2 · m check WHO strength [-2] [score 14]
    m add [COUNT] CREATURE [zone N], or a stat line · m ally CREATURE
    Something else: improvise [DELAY] WHAT IS TRIED. For a whole group: g, then an order or its number.
plain-hand-off = This game has no game master. Type “m on” to take the hand: once it is used, the fight earns no medal.
plain-hand-hint = m: the game master’s hand. g ORDER: one order for a group. x: the die fails. p: play out a fight that is as good as won.

## Dice rolled at the table

die-ask = { $who }, { $purpose }: roll { $dice }.
    .against = { $who }, { $purpose } against { $target }: roll { $dice }.
die-needs = Needs { $needed } or more.
    .under = Needs { $needed } or less.
    .lead = With { $lead }, it must beat the defender’s die.
    .level = It must beat the defender’s die.
    .any = Any roll passes.
    .none = No roll can pass.
die-hint = Type the face, from { $least } to { $most }. Enter alone has the game roll it.
    .total = Type their total, from { $least } to { $most }. Enter alone has the game roll them.
    .or-fail = Type the face, from { $least } to { $most }, or x if it fails. Enter alone has the game roll it.
    .unfinished = Enter, or one more digit.
ui-key-fail = Fails
    .help = The die that was rolled at the table fails: there is no need to type its face.
roll-unread = { $who }, { $purpose }: the { $dice } was rolled at the table, and failed.
face-wanted = this roll needs its number
