## The review of a fight

cli-review = judge a fight: was it skill or luck, and where did it turn?
cli-argument-trial-seed = judge it again on other trial dice
mistake-review-other-rules = this fight was played under rules that have since changed, so it cannot be reviewed
mistake-review-too-large = this fight is too large to review: the limits are 100 combatants, and 5,000 orders and typed dice
mistake-review-already-played = this fight is already played: --seed, --party, --enemies and --party-from are for an encounter

ui-key-review = Review
    .help = Review the fight: was it skill or luck, and where did it turn?
review-open = Review the fight
review-chart =
    .chance = Chance of winning
    .worth = Chance of winning, less lives and supplies
review-headline =
    .won-as-expected = A win, and no surprise to anyone.
    .won-by-luck = A win. The dice would like a word of thanks.
    .won-by-skill = A win, and you earned it.
    .won-in-spite = A win, in spite of the orders.
    .lost-as-expected = A defeat, though it was never likely to be anything else.
    .lost-by-luck = A defeat. For once, you may blame the dice.
    .lost-by-orders = A defeat, and the dice plead not guilty.
    .lost-by-both = A defeat. You and the dice share the credit.
    .not-won = No win, which is all that is counted here.
    .unfinished = The story so far.
review-split = { $start } { $skill }, and { $luck }.
review-start =
    .chance = Your chance at the start was { $start }%.
    .worth = The fight was worth { $start }% at the start.
review-skill =
    .gain = Your orders gained { $points } { $points ->
        [one] point
       *[other] points
    } (± { $error })
    .loss = Your orders cost { $points } { $points ->
        [one] point
       *[other] points
    } (± { $error })
    .none = Your orders were worth a veteran’s
review-luck =
    .gain = luck gave you { $points } { $points ->
        [one] point
       *[other] points
    }
    .loss = luck took { $points } { $points ->
        [one] point
       *[other] points
    }
    .none = luck stayed out of it
review-assumes = Chances assume that a veteran plays on, against { $enemies ->
        [brute] brutes
        [tactician] tacticians for the starting chance, and veterans in their place after that
        [random] foes who act at random
       *[veteran] veterans
    }.
    .journey = On a journey, a win loses { $life } points for each hero’s life and { $supply } for each spell or item spent.
review-round = { $round ->
        [0] The meeting
       *[other] Round { $round }
    }
review-turning-points = Turning points
review-verdict-good = good
    .help = No other order that was tried did clearly better.
    .doubt = “{ $order }” did better in the trials ({ $chance }%), but within the error.
    .inspired = Better than the veteran’s order, which left { $chance }%.
review-verdict-inaccuracy = inaccuracy
review-verdict-mistake = mistake
review-verdict-blunder = blunder
review-verdict-forced = forced
    .help = There was nothing else to do.
review-verdict-settled = settled
    .help = The result was no longer in doubt.
review-chance = { $chance }% to win (± { $error })
    .over = over { $chance }% to win
    .under = under { $chance }% to win
review-worth = worth { $chance }% (± { $error })
    .over = worth over { $chance }%
    .under = worth under { $chance }%
review-better = Better: { $order } ({ $chance }%)
review-swing =
    .dice = Luck: from { $before }% to { $after }%
    .worse = A choice: { $after }%, with { $before }% to be had
    .better = A choice: { $after }%, where a veteran had { $before }%
review-why-hero-falls = { $who } is then down by the end of next round { $amount }% of the time, not { $limit }%.
review-why-foe-falls = { $who } is then out of the fight by the end of next round { $amount }% of the time, not { $limit }%.
review-why-deals = By the end of next round, { $who } then deals about { $amount } damage, not { $limit }.
review-why-dies = { $who } then dies in { $amount }% of fights, not { $limit }%.
review-why-spends = { $who } then spends about { $amount } of the supplies, not { $limit }.

## Its screen

review-working = Playing the fight out again from each decision…
review-waiting = The server is busy with other players. The review will go on by itself.
review-stopped = Stopped. Space goes on with the review.
review-not-yet = Not judged yet.
review-no-decisions = The party had no decision to take.
review-tag-choice = choice
review-standings = Just before
review-no-faults = No order has been found at fault.
review-tag-dice = luck
review-in-the-fight = Between two decisions
ui-key-play_on = Play on from here
ui-key-faults = Faults
ui-key-resume = Go on
review-key =
    .pick = Go to a turning point.
    .choose = Play on from this decision, as a new game. The fight under review stays as it is.
    .faults = Go to the order at fault before, or after.
    .resume = Go on with a review that was stopped.
    .turn_page = Scroll the explanation.
    .back = Stop the review, keeping what it has found; then go back.
review-help = Reading a review
    .text =
        From each of your decisions, the fight is played out many times with your order and with the best others, on the same fresh dice. A veteran leads the party from there on.
        It knows only what you could see: neither the dice to come, nor the foes’ secret orders, nor who was still to arrive.
        Skill is what your orders gained or lost against the veteran’s. Luck is the rest. With the starting chance, they add up to the result.
        The chart has a bar for each decision. The shaded part above a bar is what the better order would have added.
review-help-verdicts = The verdicts
    .text =
        ?! An inaccuracy loses at least 3 points against the best order found, ? a mistake 10, and ?? a blunder 20.
        The figure after ± is the margin of error. An order whose loss is within it counts as good.
        A new target chosen in mid-round, while foes’ orders are still secret, is not judged and counts as luck.

## The hint

hint-worth = { $odds } if a veteran plays on.
    .tactician = { $odds } if veterans play both sides.
