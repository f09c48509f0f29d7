### Journeys. `tale-…` are the lines of the chronicle.

cli-journey = lead one party through a chain of encounters
cli-argument-journey = the journey’s id, such as jungle or warrens (default: choose from a list)
cli-argument-iron = play with no rewinds: no order can be undone
cli-argument-rank = the rank, from 0 to 10: each adds a hardship, and is opened by winning the one before
cli-argument-daily = the run that everyone gets today (UTC)
cli-argument-auto = let this policy play whole runs, with no screen, and store nothing
cli-argument-runs = with --auto: how many runs, on successive seeds (default: 1)

kind-journey = journey
kind-stop = stop
kind-good = good
kind-fight = fight
kind-flag = flag or hero
kind-memorised = spell
mistake-journey-continue-what = --continue takes no name, seed or other set-up: the saved journey has its own
mistake-no-journey-to-continue = there is no journey to continue; “escarmouche journey” starts one
mistake-too-many-journeys = you may keep { $most } journeys here; delete one with x
mistake-journey-not-under-these-rules = these rules have no journeys
mistake-journey-size = give from 1 to { $most } of these
mistake-journey-dead-end = this stop needs a fight, or a choice with no “cost”, “spends” or “needs”
mistake-journey-no-foe = at least one of these foes must always be there
mistake-journey-empty-draw = there is nothing to draw from an empty list
mistake-journey-cannot-add = “add” takes numbers and lists, for keys that hold the same
mistake-journey-not-in-sheet = a journey keeps track of “{ $value }”: list them under the hero’s “{ $instead }”
mistake-journey-endless = the fight “{ $value }” leads back to itself

journey-title = Journeys
    .help = One party, one long road. Wounds, spells and coins carry over.
journey-under-way = Under way
journey-new = Set out
journey-hall = Hall of past parties
    .empty = nobody yet
journey-at = { $stop ->
    [0] setting out
   *[other] stop { $stop } of { $stops }
}
    .won = ★ made it
    .lost = † ended at stop { $stop } of { $stops }
journey-terms = Seed { $seed }, { $enemies ->
    [brute] easy
    [tactician] hard
   *[other] normal
} enemies{ $mode ->
    [iron] , iron mode.
   *[other] .
}
    .rank = Rank { $rank }.
    .daily = The daily run of { $day }.
journey-level = How well the enemies play, for the whole journey. The dice are the same at every level.
    .short = lvl { $level }
journey-iron = Iron mode
    .help = No rewinds: every order stands, and so does every death.
    .no-undo = There is no undo in iron mode.
journey-seed = Seed
    .any = any
    .help = Type a friend’s seed to meet the same route, foes and finds.
journey-delete-again = Press x again to delete this journey for good.

journey-kind =
    .fight = fight
    .elite = elite
    .meeting = meeting
    .camp = camp
    .trader = trader
journey-purse = Purse { $purse } { $purse ->
        [one] coin
       *[other] coins
    } · { $blankets } { $blankets ->
    [one] blanket
   *[other] blankets
}
journey-scars = ! { $who }: { $scars }
journey-story = Story
journey-ask =
    .meeting = What do you do?
    .draft = Who goes? { $picked }/{ $size }
    .reward = Take one
    .fork = Which way?
    .fight = A fight
    .camp = Camp · a fire: { $risk }% ambush
    .trader = For sale
    .sell = The trader has { $till } { $till ->
        [one] coin
       *[other] coins
    }
    .share = Who takes it?
    .level = What does { $who } learn?
journey-to-arms = To arms!
    .help = Running costs half the purse, a quarter of everyone’s health, and anyone who is down. Some foes then follow you to the last stop.
    .ambush = An ambush gives no experience.
    .last = If you run now, the journey is lost.
journey-go-on = Go on
journey-coins = { $coins } { $coins ->
    [one] coin
   *[other] coins
}
journey-spells-left = { $left }/{ $prepared } { $prepared ->
    [one] spell
   *[other] spells
}
journey-scarred = scar
journey-costs = Costs { $cost } { $cost ->
        [one] coin
       *[other] coins
    }.
journey-chance = Works on a d100 of { $chance } or less.
journey-lacks =
    .coins = costs { $cost } { $cost ->
        [one] coin
       *[other] coins
    }
    .good = no { $thing }
    .room = no room
    .heroes = pick { $count } more
journey-camp =
    .fire = A fire, and all sleep
    .watch = A fire; { $who } watches
    .cold = A cold camp
    .health = { $who }.
    .spells = Spells: { $who }.
    .no-gains = Nobody regains anything.
journey-sell = Sell…
    .help = For half the price, while the trader’s money lasts: { $till } { $till ->
        [one] coin
       *[other] coins
    }.
    .done = Back to buying
journey-in-place-of = In place of the { $thing }.
journey-pack = The pack
    .keep = Leave it in the pack
    .help = What is in the pack is of no use in a fight. Blankets stay there.
    .empty = Nothing.
journey-party = The party
    .key = Party
    .row = See to the party
    .help = Give care, hand things round, choose spells. A + means that someone can be treated.
    .care = Give care
    .spells = To memorise
    .goods = Carried
journey-care =
    .item = { $who } carries it.
    .spell = { $who } casts it. It comes back with rest.
journey-slot = Level { $rank }
    .help = Enter changes it.
    .later = at the next camp
    .now = at once
journey-hand = Hand the { $thing } to…
    .not = Nobody
journey-xp = Level { $level } · experience { $xp }/{ $needed }
    .top = Level { $level } · experience { $xp }
    .short = level { $level }{ $needed ->
        [0] {""}
       *[other] {" "}· { $xp }/{ $needed }
    }
journey-has = has { $count }
journey-resume = Back to the road
journey-saved = The journey is saved. Journeys, on the title screen, brings you back to it.
journey-give-up = Turn back
    .sure = Turn back for good? Choose again to confirm
    .help = The journey ends here, and goes to the hall as lost.
journey-chronicle = The chronicle
journey-export = Export the chronicle
    .remote = The chronicle cannot be exported over a remote connection.
journey-again = The same road again
journey-another = Another journey
journey-deeds = { $fights ->
    [0] No fight
    [one] 1 fight ({ $won } won)
   *[other] { $fights } fights ({ $won } won)
}{ $rounds ->
    [0] {""}
    [one] , 1 round
   *[other] , { $rounds } rounds
}, { $dead ->
    [0] nobody lost
    [one] 1 hero lost
   *[other] { $dead } heroes lost
}, { $purse } { $purse ->
        [one] coin
       *[other] coins
    } in the purse.
journey-record = { $stops } { $stops ->
    [one] stop
   *[other] stops
}. { $tries ->
    [0] No party has tried it yet.
    [one] One party has tried it, and { $won ->
        [0] did not make it.
       *[other] made it.
    }
   *[other] Of { $tries } parties, { $won } made it.
}

journey-key =
    .inspect = See to the party: care, goods and spells. A click on a hero does too.
    .hint = Highlight what the tactician would do, and say why.
    .turn_page = Scroll the story.
    .export = Write the chronicle to a file.
    .others = Turn to another hero, or to the pack.
    .delete = Delete a journey. It takes the key twice.
journey-help-map = The map
    .text =
        @ is the party, and ★ the last stop. × is a fight, ■ an elite fight, ? a meeting, ▲ a camp and $ a trader. The road only goes forwards, and nothing decided on it can be undone.
        A click on one of the next stops gives its rumour, and a second click goes there.
journey-help-party = The party
    .text =
        Health, wounds and spells come back only with care or at a camp. There, a fire gives the better rest, at the risk shown of an ambush. “Pip +6” is the health that Pip would regain.
journey-help-fights = After a fight
    .text =
        A victory brings loot and experience, and those who were down come round with 1 point. The dead stay dead.
        A parley brings half the experience. Running costs half the purse, a quarter of everyone’s health, and anyone who is down, and some of those foes join the last fight. An ambush gives no experience.
        A run has three rewinds: each takes back one decision in a fight.
journey-help-saves = Saving
    .text = The journey is saved after every decision. Quit whenever you like, and choose Continue to come back.

tale-prose = { $text }
tale-stop = { $amount }. { $text }
tale-chose = → { $text }
tale-paid = You pay { $amount } { $amount ->
        [one] coin
       *[other] coins
    }, which leaves { $limit } { $limit ->
        [one] coin
       *[other] coins
    }.
tale-coins = You gain { $amount } { $amount ->
        [one] coin
       *[other] coins
    }, which makes { $limit } { $limit ->
        [one] coin
       *[other] coins
    }.
tale-dropped = You drop { $amount } { $amount ->
        [one] coin
       *[other] coins
    } as you run.
tale-winded = { $who } loses { $amount } in the flight.
tale-pursued = They have your trail. Some of them will be at the last stop.
tale-reward = Your reward: { $thing }.
tale-test = d100: { $amount }, for { $limit } or less. { $detail ->
    [under] It works.
   *[other] It fails.
}
tale-smoke = d100: { $amount }, ambush on { $limit } or less. { $detail ->
    [under] The fire has been seen!
   *[other] The night is quiet.
}
tale-camp = → { $detail ->
    [fire] A fire, and all sleep
    [watch] A fire; { $who } watches
   *[other] A cold camp
}
tale-watched = { $who } keeps watch, and gets no rest.
tale-slept = { $who } { $detail ->
    [cold] shivers in the dark
    [no-blanket] has no blanket
    [meditated] meditates
   *[other] sleeps well
}{ $amount ->
    [0] .
   *[other] : +{ $amount }.
}
tale-memorised = { $who } memorises { $amount } { $amount ->
    [one] spell
   *[other] spells
}.
tale-bought = Bought for { $amount } { $amount ->
        [one] coin
       *[other] coins
    }: { $thing }.
tale-sold = Sold for { $amount } { $amount ->
        [one] coin
       *[other] coins
    }: { $thing }.
tale-found = Found: { $thing }.
tale-takes = { $who } takes the { $thing }.
tale-treated = { CAP($thing) } for { $who }{ $detail ->
    [none] .
   *[other] : +{ $amount } ({ $detail } gave { $limit }).
}
tale-cured = { $who } is treated for: { $detail }.
tale-scarred = { $who } is left with: { $detail }.
tale-harmed = { $who } loses { $amount } ({ $detail }).
tale-healed = { $who } regains { $amount } ({ $detail }, up to the maximum).
tale-joins = { $who } joins the party.
tale-xp = { $amount } experience each.
tale-level = { $who }: level { $limit }! Maximum +{ $amount } ({ $detail }).
    .averaged = { $who }: level { $limit }! Maximum +{ $amount } ({ $least } to { $most }, on averaged hit dice).
tale-drained = { $who } is drained back to level { $limit }. Maximum −{ $amount }.
tale-new-spell = { $who } gains a spell: { $thing }.
tale-talent = { $who } learns: { $thing }.
tale-fought = { $text }: { $detail ->
    [won] victory
    [settled] settled with words
    [fled] you get away
   *[other] defeat
}{ $amount ->
    [0] .
    [one] , in 1 round.
   *[other] , in { $amount } rounds.
}
tale-died = † { $who } is dead.
tale-left-behind = † { $who } is never seen again.
tale-gave-up = The party turns back.
tale-end = { $detail ->
    [won] ★ You made it
   *[other] † The road ends here
}
tale-fate = { $who }, level { $level }, { $health }/{ $most }.
    .dead = † { $who }, level { $level }.
