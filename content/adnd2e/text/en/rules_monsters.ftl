### The rules of morale and of monsters' abilities.

rule-morale = Morale
    .text = A monster rolls 2d10, and holds on its rating or less. It rolls when surprised, when its leader falls, when it cannot hurt its foes, when one of its band is slain by magic, when a quarter and when half of its band have fallen, and at each loss after that. The rating changes: a quarter of its band or of its hit points lost −2, or half −4; surprised, no foe fallen, or foes with magic −2 each; outnumbered three to one −4; abandoned −6; unable to hurt the foe −8; high ground +1; a caster on its side, or three to one, +2 each; half a Hit Die −2, under one −1, from 4 +1, from 9 +2, from 15 +3.
    .ruling = A band is those of one species on a side; characters, and lone creatures of no known species, make one together. It is abandoned once most of its survivors have broken. There is at most one roll a round, at its end. Those who fail flee from the next round on, or surrender at once if cornered or cut off. A beast that cannot run makes no roll: it is at bay, and fights on.
    .example = Two of eight goblins fall, and no hero. The rest hold on 10 − 1 − 2 − 2: 5 or less. Their ogre does not roll.

rule-on-hit = Blows that do more
    .text = A hit may carry a condition, most often with a save. A ghoul’s paralyses for 1d6+2 rounds, and never an elf. A ghast’s takes elves too, for 1d6+4. A mummy’s rots the wound, and no healing works. A shadow’s takes a point of Strength, and whoever has none left dies.
    .ruling = Someone who has the condition already makes no further save. Lost Strength and rot last until the fight ends. An exceptional Strength counts as 18.
    .example = A ghoul hits a level 1 fighter twice. That is two saves against paralysis, each on 14 or more.

rule-drain = Energy drain
    .text = A wight’s hit drains a level, and a spectre’s two, with no save. For each, the victim rolls that level’s hit die, adds Constitution, and loses so many hit points for good. THAC0, saves and spells become those of the new level. Someone with several classes loses the highest level first. A character at level 0 still lives, and the next drain kills.
    .ruling = A monster loses Hit Dice, and dies with the last. The undead lose nothing. On a journey the levels stay lost, down to the level at which the hero set out, and must be earned again.
    .example = A level 5 fighter with 30 hit points is drained, and rolls 6 on a d10. She now has 24 at most, and THAC0 17 for 16.

rule-hit-only-by = Silver and magic weapons
    .text = Some creatures take nothing from a weapon that is not silver, or not magical enough. Any magic weapon will do for silver. Spells, fire and acid still hurt. A monster’s own claws count as +1 from 4+1 Hit Dice, +2 from 6+2, +3 from 8+3 and +4 from 10+4. A wraith takes only half from silver.
    .ruling = A blow that cannot hurt carries no poison or other effect. A weapon’s plus counts here even when it adds nothing to the rolls.
    .example = A two-handed sword does nothing to a gargoyle. A dagger +1 does, and so does a torch.

rule-magic-resistance = Magic resistance
    .text = Before any save, the creature rolls d100. At or under its resistance, the spell does nothing to it; others in the area are not spared. It does not help against breath, flasks or magic weapons, and it is lowered for a helpful spell.
    .ruling = Each bolt of a spell is resisted by itself.
    .example = An imp resists 25%. It rolls 25, and the magic missile is lost; on 26 it is hit.

rule-gaze = Gazes
    .text = Whoever meets a basilisk’s or a medusa’s gaze must save or be turned to stone. The surprised always meet it. Someone who looks aside fights as usual, and meets it 20% of the time each round. The blind are safe.
    .ruling = Everyone who can looks aside. The gaze acts at the end of each round, on foes within 10 yards, unless its owner is blind or cannot act.
    .example = A level 5 fighter fails that save 55% of the time, so each round near a basilisk is an 11% risk.

rule-petrification = Petrification
    .text = A gaze, or a cockatrice’s beak, turns to stone a victim who fails a save against petrification.
    .ruling = Nothing in the game turns stone back to flesh, so the victim counts as dead.
    .example = A level 1 thief, pecked by a cockatrice, needs 12 or more.

rule-aura = Stench and dread
    .text = Those near a ghast save against poison or attack at −2. Those near a troglodyte save or lose 1d6 Strength. Those who see a mummy save against spells or are paralysed for 1d4 rounds.
    .ruling = It acts at the end of the first round spent within its reach. Each victim saves once in a fight, however many such creatures there are. Stench lasts the fight.
    .example = A fighter ends a round among three ghasts, and makes one save.

rule-spider-web = Spiders’ webs
    .text = Someone stuck in a giant spider’s web needs a round for each point of Strength under 19 to tear free. Until then they cannot move, have no Dexterity bonus, and are hit at +4.
    .ruling = Whoever first ends a round in the spider’s zone saves against petrification, or blunders in. The stuck can still fight.
    .example = With Strength 16, it takes 3 rounds.

rule-grip = Hugs and bloodsuckers
    .text = An owlbear whose claw hits on 18 or more hugs its victim for 2d8 a round, and goes on using its beak. The victim has one roll to break free, at the chance to bend bars: 2% at Strength 10, 16% at 18, 40% at 18/00. A stirge that hits clings on, drinks 1d4 a round with no roll, and leaves at 12 points.
    .ruling = The damage comes at the end of each later round. A hugged victim cannot move, but can fight. The grip ends when either falls, or the holder cannot act.
    .example = A stirge hits in round 1. It drinks at the end of round 2, unless it is dead by then.

rule-quirks = Monsters’ quirks
    .text = A zombie always acts last. A displacer beast is not quite where it seems, and foes have −2 to hit it. A phase spider appears behind its victim: +4 to hit, and −3 to initiative.
    .ruling = Acting last adds 30 to initiative.
    .example = An attack that needs 14 needs 16 against a displacer beast.
