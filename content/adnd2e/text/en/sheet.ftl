### Stat blocks, conditions, the names in a roll's arithmetic, and the switches.

badge = AC{ $detail }
stat-class = { CAP(NAME("class", $detail)) }, level { $amount }
stat-monster = { $thing } Hit Dice, { $detail }
stat-combat = THAC0 { $amount }, AC { $detail }
stat-move = { $detail ->
    [flies] Flies
   *[walks] Moves
} { $amount }: { $limit } { $limit ->
    [one] zone
   *[other] zones
} a round
stat-saves = { $detail ->
    [none] No saving throws
   *[other] Saves { $detail } (death, wand, petrification, breath, spell)
}
stat-armour = { CAP($thing) }{ $amount ->
    [0] {""}
   *[other] {" "}and shield
}
stat-abilities = Strength { $detail }, Dexterity { $amount }
stat-morale = Morale { $amount }
stat-weapon = { CAP($thing) }: { $detail }, speed { $amount }{ $limit ->
    [0] {""}
   *[other] , { $limit } yd
}
stat-spell = Spell: { $thing }{ $amount ->
    [one] {""}
   *[other] {" "}×{ $amount }
}
stat-item = { CAP($thing) }{ $amount ->
    [0] {""}
    [one] {""}
   *[other] {" "}×{ $amount }
}
stat-regeneration = Regenerates { $amount } a round{ $limit ->
    [0] {""}
   *[other] , but not { $limit } burnt
}
stat-immune = Immune to { NAME("element", $detail) }
stat-resists = Half damage from { NAME("element", $detail) }

class-fighter = fighter
class-ranger = ranger
class-paladin = paladin
class-cleric = cleric
class-druid = druid
class-thief = thief
class-bard = bard
class-mage = mage
class-illusionist = illusionist

element-plain = plain blows
element-blunt = blunt weapons
element-piercing = piercing weapons
element-cutting = edged weapons
element-fire = fire
element-acid = acid
element-cold = cold
element-lightning = lightning
element-force = magical force
element-poison = poison
element-sleep = sleep
element-hold = hold spells

## Conditions. `state-…` is the word as it fits after “is”.

condition-asleep = asleep
    .short = asleep
    .help = Cannot act, and is hit without a roll in melee. A wound wakes the sleeper.
condition-held = held
    .short = held
    .help = Cannot move or act, and is hit without a roll in melee.
condition-stunned = stunned
    .short = stunned
    .help = Cannot act. Foes have +4 to hit.
condition-prone = prone
    .short = prone
    .help = No Dexterity bonus, and foes have +4 to hit, until a move or a round spent getting up.
condition-blind = blind
    .short = blind
    .help = Attacks and saves at −4. Foes have +4 to hit.
condition-invisible = invisible
    .short = unseen
    .help = Foes attack at −4.
condition-surprised = surprised
    .short = unready
    .help = Does not act this round, and has no Dexterity bonus to AC.
condition-blessed = blessed
    .short = blessed
    .help = +1 to hit and to morale.
condition-shielded = shielded
    .short = shield
    .help = AC 2 against thrown weapons, 3 against fired, 4 against the rest; +1 to saves; stops magic missiles.
condition-casting = casting
    .short = casting
    .help = Busy with a spell that takes several rounds.
condition-routed = routed
    .short = routed
    .help = Has failed a morale roll, and will only flee.
condition-dying = dying
    .short = dying
    .help = Loses 1 hit point a round until tended or healed, and dies at −10.
condition-hasted = hasted
    .short = hasted
    .help = Twice the movement and the attacks, and −2 to initiative.
condition-slowed = slowed
    .short = slowed
    .help = Half the movement and the attacks; +2 to initiative, −4 to hit, AC 4 worse, and no Dexterity bonus.
condition-high-ground = on high ground
    .short = high
    .help = +1 to hit those below, and −1 to initiative.
condition-set = set against a charge
    .short = set
    .help = −2 to initiative.
condition-slippery = on slippery ground
    .short = slippery
    .help = +2 to initiative.
condition-deep-water = in deep water
    .short = wading
    .help = +4 to initiative.
condition-hindered = hindered
    .short = hindered
    .help = +3 to initiative.

state-asleep = asleep
state-held = held
state-stunned = stunned
state-prone = prone
state-blind = blind
state-invisible = invisible
state-blessed = blessed
state-shielded = shielded
state-hasted = hasted
state-slowed = slowed
state-high-ground = on high ground
state-set = set against a charge
state-slippery = on slippery ground
state-deep-water = in deep water
state-hindered = hindered

## Rolls

purpose-hp = hit points
purpose-surprise = surprise
purpose-reaction = reaction
purpose-initiative = initiative
purpose-attack = attack
purpose-damage = damage
purpose-save = save
purpose-morale = morale
purpose-effect = effect

term-thac0 = THAC0
term-ac = target’s AC
term-strength = Strength
term-dexterity = Dexterity
term-magic = magic
term-medium-range = medium range
term-long-range = long range
term-from-behind = from behind
term-prone = target prone
term-stunned = target stunned
term-surprised = target surprised
term-unseen = target unseen
term-high-ground = high ground
term-blessed = blessed
term-shielded = shield spell
term-focus = few targets
term-save-death = save against poison or death
term-save-wand = save against wands
term-save-petrification = save against petrification
term-save-breath = save against breath
term-save-spell = save against spells
term-speed = speed factor
term-casting-time = casting time
term-declared = secret action
term-rod = rod
term-staff = staff
term-wand = wand
term-ring = ring
term-other = magic item
term-potion = potion
term-flask = flask
term-breath = breath
term-innate = innate ability
term-hasted = hasted
term-slowed = slowed
term-set = facing a charge
term-slippery = slippery ground
term-deep-water = deep water
term-hindered = hindered
term-surprise = usual chance
term-stealth = stealthy foes
term-morale = morale rating
term-temper = temper
term-offer = what is offered
term-threat = threat
term-bloodshed = blood has been shed

## Switches

rules-name = AD&D 2e
rules-help =
    Each round the enemy chooses in secret, then you declare an action for each hero.
    Initiative is a d10 plus the action’s speed. The lowest count acts first.
    Those on the same count act together, even if one of them falls.
    An attack hits if a d20 reaches the attacker’s THAC0 less the target’s armour class.
    Lower is better for both. Armour stops hits, and absorbs no damage.
    Melee needs the same zone. Pushing past foes takes greater numbers.
preset-primer = Primer
    .short = Primer
    .help = The simplified game: one attack a round, spells roll to hit, no morale.
preset-published = Published
    .short = Published
    .help = The full game: extra attacks, spoiled spells, morale, natural 20s.
switch-initiative = Initiative
    .help = One d10 for each side, or one for each combatant.
    .group = by group
    .individual = individual
switch-spells_roll_to_hit = Spells roll to hit
    .help = A damaging spell needs a d20 against each target, like a weapon.
switch-magic_weapon_bonus = Magic weapon bonus
    .help = A +1 weapon adds 1 to hit and to damage, as well as being quicker.
switch-multiple_attacks = Multiple attacks
    .help = Warriors from level 7, and bows and darts, attack more than once a round.
switch-natural_rolls = Natural 20 and 1
    .help = On an attack roll, a 20 always hits and a 1 always misses.
switch-spell_disruption = Spell disruption
    .help = A caster who is hit before the spell’s count loses the spell.
switch-missiles_in_melee = Missiles in melee
    .help = Someone with a foe in their own zone may still shoot or throw.
switch-surprise_bonus = Surprise bonus
    .help = Attacks on the surprised have +1 to hit.
switch-morale = Morale
    .help = Monsters roll 2d10 when things go badly, and may flee or surrender.
switch-massive_damage = Massive damage
    .help = 50 points from one blow force a save against death.
switch-deaths_door = Death’s door
    .help = At 0 hit points one is unconscious and bleeding, and dead only at −10.
