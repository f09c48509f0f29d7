### A journey's build, ranks, score and ladder.

mistake-journey-which = name a journey, as in “escarmouche journey warrens --daily”
mistake-journey-daily-what = the daily run is the same for everyone, so --daily takes no --seed, --rank or --difficulty
mistake-journey-only-auto = --runs and --json go with --auto
mistake-journey-auto-remote = --auto is not offered over a remote connection
mistake-journey-rank-closed = rank { $rank } is not open yet: win rank { $open } first
mistake-journey-boss-not-named = the last leg must name its stops, as in [["king", "troll"]]
mistake-journey-empty-pool = whoever the boss is, this leg needs a stop of one of its “kinds”, not an elite, whose “depth” includes { $leg }
mistake-ladder-bad-name = a name has 1 to { $most } printable characters, with a letter or a digit among them
mistake-ladder-name-taken = “{ $value }” is too like another player’s name
mistake-ladder-full = this server’s ladder has no room for another name

journey-auto = Seed { $seed }: { $end }, score { $score } ({ $boss })
    .total = Finished: { $won } of { $runs } (95% interval: { $low }% to { $high }%).

journey-cards =
    .draft = Pick your party → { $boss }
    .reward = The spoils
    .level = { $who } reaches level { $level }
journey-draft =
    .pick = Enter takes this hero along.
    .drop = Enter leaves this hero at home after all.
    .done = Set out
journey-good =
    .item = supply
    .weapon = weapon
    .worn = worn
    .blanket = for the camp
    .talent = talent (ours)
    .relic = relic (ours)
    .combines = + combines
journey-reward =
    .none = Take nothing
    .for = For { $who }.
    .combines = Combines with: { $things }.
    .ours = Our own addition to the rules.
journey-relics = Relics: { $relics }.
journey-elite = Harder, and better rewarded.
journey-rewinds = { $count } { $count ->
    [one] rewind
   *[other] rewinds
}
    .left = Rewinds left in this run: { $count }.
    .none = This run has no rewind left.

journey-because =
    .plain = Hint: there is only one way on.
    .ready = Hint: you are as ready as you can afford to be.
    .front = Hint: { $who }, since half the party should be able to stand in front.
    .role = Hint: { $who } rounds out the party.
    .share = Hint: whoever carries least, and has nothing better.
    .unpack = Hint: hand the { $thing } to { $who } (key i). It is of no use in the pack.
    .limb = Hint: { $thing } for { $who } (key i). That wound will not mend by itself.
    .care = Hint: { $thing } for { $who } (key i). { $fights ->
        [0] There is nothing left to keep it for.
        [one] You can spare it, with about one fight to come.
       *[other] You can spare it, with about { $fights } fights to come.
    }
    .way-fit = Hint: the party is fit, and this way pays best by the last stop.
    .way-hurt = Hint: the party is hurt, and this way best weighs rest against gain.
    .supplies = Hint: { $thing }. Supplies count for most (fights to come: about { $fights }).
    .combines = Hint: { $thing }, since it combines with what the party has.
    .too-dear = Hint: nothing here is worth its price for the road that is left.
    .night = Hint: this gives the most rest for its risk.
    .best = Hint: this is worth most, counting its risk, its price and the road ahead.

journey-ranks = Ranks and records
    .help = Each rank adds one hardship, and is opened by winning the one before.
journey-rank = rank { $rank }
    .none = The road as it is.
    .adds = Rank { $rank } has every hardship down to this line, and adds { $percent }% to the score.
    .record = Runs: { $tries }. Won: { $wins }. Best score: { $best }.
    .closed = closed
    .to-open = Win rank { $rank } to open it.
    .opened = Rank { $rank } is open.

journey-score = Score { $score }
    .record = Score { $score }: your best!
    .total = Score: { $score }.
    .stops = Stops ×{ $count }
    .fights = Fights won ×{ $count }
    .elites = Elites beaten ×{ $count }
    .parleys = Parleys ×{ $count }
    .flights = Flights ×{ $count }
    .fallen = Fallen ×{ $count }
    .finished = Made it
    .coins = Coins ×{ $count }
    .rewinds = Rewinds unused ×{ $count }
    .rank = Rank { $count }
journey-fell-in = Fell in “{ $fight }”.
journey-turning = The turning point
    .review = Review that fight
    .where = { $fight }, round { $round }
    .between = { $fight }, rounds { $round } to { $last }
    .working = Playing it out again…
    .stopped = Stopped. “Review that fight” does it in full.
    .swing = Your prospects went from { $before }% to { $after }%.
    .hopeless = There was none: this fight was all but lost before the first blow.
    .steady = There was none: even your costliest fight went much as the odds foretold.
    .gained = No single round decided it: you won it inch by inch.
    .slipped = No single round decided it: it slipped away inch by inch.
    .no-fight = There is no fight to look back on.

journey-daily = daily run
    .row = Today’s run
    .help = The same road for everyone until midnight UTC, at rank 0, against normal enemies.
    .past = Your daily runs
ladder = Today’s ladder
    .visitor = Connect with an SSH key to enter the ladder.
    .nameless = Only your first try counts. Choose a name for it to be shown.
    .untried = Only your first try counts.
    .tried = You have had today’s scored try. Any other is for practice.
    .under-way = under way
    .own = you: { $place } of { $among }
    .place = no. { $place } of { $among } on the day’s ladder
ladder-name = Name
    .none = none yet
    .help = Type the name that this server’s other players will see, then Enter. It belongs to your SSH key.
ladder-unwritten = The name could not be kept: { $cause }

journey-help-build = The build
    .text = A victory offers one reward of three, and a new level one talent of three. A relic (◆) serves the whole party. Relics and talents are our own additions to the rules.
journey-help-ladder = Ranks and score
    .text = Winning a rank opens the next, which adds one hardship. Stops, victories and elites score; flights and deaths cost. Today’s run is the same for everyone.
