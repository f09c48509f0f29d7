### The screens.

ui-seed = seed { $seed }
ui-in-round = { $round ->
    [0] about to begin
   *[other] round { $round }
}
ui-finished = over
ui-finished-in-round = ended in round { $round }
ui-difficulty-easy = easy
ui-difficulty-fair = fair
ui-difficulty-hard = hard
ui-difficulty-deadly = deadly
ui-too-small = Needs { $needed }; this is { $size }. Enlarge it to play on.

## Keys

ui-cap-enter = enter
ui-cap-esc = esc
ui-cap-space = space
ui-key-choose = Choose
    .help = Take the highlighted line. It starts on the plain attack, or on your last one.
ui-key-back = Back
    .help = Go back a step, to the previous hero’s order, or to the menu.
    .menu = Menu
ui-key-skip = Skip ahead
    .help = Skip to your next decision. Enter does too.
ui-key-why = Why?
    .help = Open any line of the log into its dice and its rule.
ui-key-inspect = Inspect
    .help = Look at anyone’s figures, gear and wounds.
ui-key-undo = Undo
    .help = Take back your last decision. The dice to come do not change.
ui-key-repeat = Same again
    .help = Give last round’s orders again.
ui-key-set_up = Options
ui-key-delete = Delete
ui-key-language = Français
    .help = Switch between English and French, the log included.
ui-key-help = Help
    .help = This page.
ui-key-quit = Quit
    .help = Quit. The fight is already saved.
ui-key-scroll = Scroll
ui-key-browse = Line
    .help = Move the highlight. The mouse works too.
ui-key-others = Someone else
ui-key-turn_page = Scroll
    .help = Scroll the log.
ui-key-pick = Pick
    .help = Take a numbered line at once.

## Title

ui-tagline = Skirmishes under Existence and AD&D 2e, every roll explained
ui-continue = Continue
    .help = Return to the decision that you left, with the same dice to come.
ui-nothing-to-continue = no fight in progress
ui-new-fight = New fight
    .help = Choose an encounter, and lead its party.
ui-saved-games = Saved games
    .help = Go back into any fight, or read one that is over.
ui-nothing-saved = none yet
ui-delete-again = Press x again to delete this game for good.
ui-begin = Begin the fight
ui-preset = Preset
ui-house-rule = { $switch } (house rule)

## Settings

ui-settings = Settings
    .help = Language, pace, colours, and the questions to ask you.
ui-settings-not-saved = The settings cannot be saved ({ $cause }). They hold until you quit.
ui-setting-language = Language
    .help = The l key switches it too, at any moment.
    .en = English
    .fr = Français
ui-setting-speed = Pace
    .help = How fast a fight plays between your decisions.
    .slow = slow
    .normal = normal
    .fast = fast
    .instant = instant
ui-setting-theme = Colours
    .help = With NO_COLOR set in the environment, the game uses none.
    .dark = dark
    .light = light
    .grey = none
ui-setting-question = { $rules }. When this is off, the game makes a sensible choice for you.

## Help

ui-help-keys = Keys
ui-help-key =
    .choose = Take the highlighted line.
    .back = Go back, or to the menu.
    .rules = Open the rules reference.
    .quit = Quit.
ui-help-screen = Reading the screen
    .text =
        Field: a line of zones, about ten metres each, with the foes above and your party below. Melee needs the same zone, and nobody pushes past a zone unless their side outnumbers the foes in it. A zone’s ground is written over it.
        Signs: ▶ is acting, » is the target, and ! an ally who would be struck too. ★ is a leader, ◎ a goal, † someone who has fallen. →Ana is whom it last went for. In a crowd, “№3▆” is number 3 and its health.
        The line between the two sides follows your aim, then each move, shot and blast. A zone filled with ! is about to be struck: leave it, or stop the blow. ← and → go through the targets, and a click picks one.
        List: ● is one of yours and ◇ a foe, in the order of play.
        Log: the dice stand to the right of each line. “d20 12 ≥ 7” is a 12 rolled where 7 was needed.
        Menu: the columns give the exact chance to hit, the mean damage, and the chance to drop the target. A dimmed line says why it cannot be chosen.
ui-encounters-key =
    .sections = Go to the other rule set. The digits follow.
    .turn_page = Scroll the description.
    .set_up = Set the enemies’ level, house rules or real dice, and then begin.
    .watch = Watch the fight play itself, with each rule explained.
    .simulate = Play it many times, to see how fair it is.
    .party = Take it on with another party.
    .edit = Open it in the builder.
    .delete = Remove one of your own. It takes the key twice.
ui-saved-key =
    .watch = Watch the game’s replay.
    .delete = Delete the game. It takes the key twice.
ui-help-difficulty = Difficulty
    .text = From easy ●○○○ to deadly ●●●●. It is measured: it says how often a sensible party wins that fight in the simulator, and how often a hero dies in it.
ui-help-saves = Saving
    .text = The fight is saved after every decision. Quit whenever you like, and choose Continue to come back.

## The fight

ui-combatants = Combatants
ui-field = Field
ui-log = Log
ui-track = Initiative
ui-count = count { $count }
ui-end-of-round = end
ui-zone = Zone { $zone }
ui-group = { $group }…
ui-can-act = can still act
ui-steps-in = →zone { $zone }
ui-stop-there = Stop there
ui-no-more-targets = No more targets
ui-percent = { $percent }%
ui-odds-hit = Hit { $percent }%
ui-odds-damage = { $mean } damage
ui-odds-healing = Heals { $mean } on average
ui-odds-drop = drops { $percent }%
ui-odds-effect = takes effect { $percent }%
ui-odds-against = Odds on { $target }
ui-ending-miss = miss
ui-ending-hit = hit
ui-ending-nothing = no effect
ui-ending-damage = { $amount } damage
ui-ending-healed = heals { $amount }
ui-condition = { CAP($condition) }{ $rounds ->
    [0] {""}
    [one] {" "}(1 round)
   *[other] {" "}({ $rounds } rounds)
}.
ui-part-struck = { $part }: struck
ui-part-hurt = { $part }: useless
ui-part-lost = { $part }: lost
ui-not-saved = NOT SAVED
ui-save-failed = The game cannot be saved ({ $cause }). You can play on: the last good save is kept, and the game will try again after each decision.
ui-script-refused = This encounter’s script cannot go on: { $reason }.
ui-nothing-to-undo = There is nothing to undo yet.
ui-cannot-undo = This game was begun under other rules, so that decision cannot be undone.
ui-repeat-later = { $who } cannot do the same again. Give that order, and the others will repeat theirs.
ui-nothing-yet = Nothing has happened yet.
ui-rule-ruling = House ruling:
ui-rule-example = Example:
ui-resume = Back to the fight
ui-to-title = Title screen
ui-leaving-saved = The fight is saved. Continue brings you back to it.
ui-leaving-unsaved = The latest decisions are not saved yet. They are kept until you quit, and written as soon as possible.

## The ending

ui-lasted = { $rounds ->
    [0] {""}
    [one] It took one round.
   *[other] It took { $rounds } rounds.
}
ui-again = Again
    .help = the same fight, with new dice
ui-another-fight = Another fight
ui-tally-hits = hits
ui-tally-dealt = dealt
ui-tally-taken = taken
ui-fate-up = { $count } standing
ui-fate-unconscious = { $count } down
ui-fate-dead = { $count } dead
ui-fate-fled = { $count } fled
ui-fate-surrendered = { $count } yielded

## Help from the AI

ui-key-hint = Hint
    .help = Ask what the tactician would do here, and why.
ui-key-auto = Auto
    .help = Let the tactician play the party, until you press it again.
    .stop = Take back the party
ui-key-rules = Rules
    .help = Open the rules reference, at the rule under the cursor.
ui-hint = Hint: { $order }
ui-auto = auto-play
ui-key-play_out = Play it out
    .help = Once the fight is as good as won, have the rest played for you.
ui-play-out-offer = { $result ->
    [lost] This looks lost: p plays the rest out.
    [risky] As good as won, but a hero may die: p plays the rest out.
   *[won] As good as won: p plays the rest out.
}
ui-play-out-too-soon = Something is still in doubt, or someone at risk.
ui-play-out-stopped = { $result ->
    [lost] There is hope again: the party is yours.
   *[won] This has turned risky: the party is yours again.
}
ui-medals-not-saved = Your medals cannot be saved: { $cause }.
ui-playing-out = playing it out
ui-setting-assist = Assist
    .help = The highlight starts on what a veteran would do. Like a hint, it rules out the medal for winning unaided.
ui-thinking = thinking…
ui-nth-target = { CAP($action) }, { $nth } of { $most }
ui-each = Each: { $prospects }
ui-script-stuck = This encounter’s script cannot go on at “{ $line }”. “escarmouche resolve” says why.
ui-setting-level = Enemies
    .help = How well the enemies of a new fight play. The dice are the same at every level.
    .once = How well the enemies play, in this fight only. The dice are the same at every level.
    .easy = easy
    .normal = normal
    .hard = hard

## At a real table

ui-by-hand = played by hand
ui-table-dice = Dice
    .help = Roll real dice and type in their faces: the game then referees your table.
    .none = the game rolls all
    .party = type in the party’s
    .enemies = type in the enemies’
    .both = type in all
ui-table-roll = Roll at the table

## Replays and demos

ui-key-watch = Watch
ui-key-simulate = Simulate
ui-key-step = Step
    .help = One event back or forwards.
ui-key-faster = Pace
    .help = Faster, or slower.
ui-key-take_over = Take over
    .help = Take over the party here, as a new game.
ui-key-export = Export
    .help = Write the fight to a file.
ui-key-play = Play
    .help = Pause, or play on.
ui-key-rounds = Round
    .help = One round back or forwards.
ui-play = Play
ui-pause = Pause
ui-paused = paused
ui-demo = demo
ui-replay = replay
ui-watch-replay = Watch the replay
ui-new-rule = A new rule
ui-the-end = The end
ui-replay-unfinished = The game was left here.
ui-replay-over = ← steps back, and ↑ goes back a round. Space plays it again. With t, you take over the party at any point, as a new game.
ui-cannot-take-over = The party has no decision here that a new game could start from.
ui-export-markdown = A transcript (Markdown)
    .help = The whole log with its dice, to read or to send.
ui-export-encounter = An encounter file with its script (TOML)
    .help = Every order and die, so that “escarmouche resolve” plays the same fight.
ui-exported = Written to { $path }
ui-export-failed = The file cannot be written ({ $cause }).
ui-no-files = not over a remote connection

## The deciding die

ui-die-needs = { $kind ->
    [over] needs { $needed }+
    [opposed] { $total } against { $against }
    [contest] the wider margin wins
   *[under] needs { $needed } or less
}
ui-die-verdict = { $verdict ->
    [hit] HIT
    [miss] MISS
    [under] AT OR UNDER
    [over] OVER
    [success] PASSED
   *[failure] FAILED
}{ $how ->
    [natural] , by the face
   *[plain] {""}
}
ui-setting-motion = Reduced motion
    .help = No flash on a hit, and health bars change at once.
