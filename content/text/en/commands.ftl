### The command line.

cli-about = A skirmish game under the rules of Existence and of AD&D 2e. With no command, it opens its title screen.
cli-usage = usage:
cli-arguments = arguments
cli-options = options
cli-commands = commands
cli-help = show this help
cli-version = print the version
cli-lang = the language (default: the saved setting, then the locale)
cli-json = print JSON

cli-play = go straight into a fight, or back into the latest one
cli-resolve = play one fight with no screen, and print its log
cli-show = check an encounter and print how it was read, or list the encounters
cli-saves = list, export, import or delete saved games and journeys
cli-saves-list = list the saved games, the latest first
cli-saves-export = write a saved game or journey to a file, or to standard output
cli-saves-import = add an exported game or journey to the saved ones
cli-saves-delete = delete a saved game or journey

cli-argument-encounter = the id of a built-in encounter, or the path of a file
    .host = the id of an encounter or of a journey, or the path of a file
cli-argument-continue = go back into the latest fight
    .journey = go back to the latest journey under way
cli-argument-seed = a whole number: the same seed gives the same dice
cli-argument-speed = the pace of the enemies’ turns
cli-argument-party = who plays the party (default: brute)
cli-argument-enemies = who plays the enemies (default: brute)
cli-argument-id = the id of a saved game or journey, from “saves list”
cli-argument-journeys = list the journeys instead
cli-argument-file = the path of the file

cli-bad-choice = “{ $value }” is not a choice for { $name }; choose from { $choices }
cli-bad-number = { $name } takes a whole number, not “{ $value }”
cli-missing = this is missing: { $name }
cli-no-value = { $name } needs a value
cli-unknown = this is not understood: { $value }

cli-unused = The fight never asked for these lines of the script:
cli-unused-line = { $key }, entry { $place }: { $value }
cli-field = { $zones } { $zones ->
    [one] zone
   *[other] zones
}; { $surprise ->
    [roll] surprise is rolled
    [party-ambushed] the party is ambushed
    [enemies-ambushed] the enemies are ambushed
   *[none] no surprise
}.
cli-combatant = { $name } ({ $id }), zone { $zone }{ $health ->
    [none] {""}
   *[other] , { $health }
}
cli-no-saves = There is no saved game.
cli-also-journeys = “saves list --journeys” lists your journeys.
cli-exported = { $id } is written to { $file }.
cli-imported = Imported as { $id }.
cli-deleted = { $id } is deleted.

cli-odds = print the exact odds of one order, were it given as the fight begins
cli-argument-who = the id of the combatant who is given the order
cli-argument-order = the order, as in a script: "attack goblin-1"

cli-demo = watch an encounter play itself, with each rule explained as it comes up
cli-replay = watch a saved game, and play on from any point
cli-argument-save = the id of a saved game, or the path of an exported one
    .review = a saved game’s id, an exported file, or an encounter to play first
cli-argument-difficulty = how well the enemies play; it never changes the dice
cli-argument-table = type in the dice that this side really rolls
cli-argument-by-hand = give the enemies’ orders too
cli-argument-as = a saved game, a Markdown transcript, or an encounter file with its script (default: by the file’s suffix)

## `play --plain`

cli-argument-plain = play as lines of text and numbered choices, for screen readers and dumb terminals
plain-help =
    Type a number, or an order such as “attack Goblin 1”. Enter alone takes the suggested number.
    b: back. i: everyone’s state. i NAME: one in full. w: why the last roll. h: hint. u: undo. s: same orders again. l: français. q: quit. ?: this help.
plain-prompt = Your choice [{ $number }]:
plain-closed = Not possible: { $label } ({ $reason })
plain-state = { $health } of { $most }, zone { $zone }
plain-no-such-line = there is no choice { $amount }
plain-undone = Your last decision is undone.
plain-left = The fight is saved. “play --continue --plain” brings you back to it.
