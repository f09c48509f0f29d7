## Combatants who join a fight that has begun

joins = { $detail ->
    [party] Help is here: { $who } joins the party, in zone { $amount }.
   *[enemies] Reinforcements: { $who } joins the enemy, in zone { $amount }.
}
rule-arrival = Joining a fight
    .text = Some combatants join a fight that has begun: reinforcements, latecomers and summoned creatures.
    .example = The last goblin falls in round 1, but another is due in round 3. The fight goes on, and the party has round 2 to itself.
    .ruling = A reinforcement joins at the start of its round, and acts in it. The other side is not warned, unless the encounter announces it. A side has not lost while some of it are still to come.
key-arrives = Arrives in round
    .help = Leave it empty for someone who is there from the start.
arrives-in = arrives in round { $round }
not-yours = someone else plays { $who }
mistake-all-arrive-later = everyone on this side “arrives” later: someone must be there from the start
mistake-hero-arrives = a journey’s heroes travel together: only enemies can have “arrives”
