### Bringing your own table: `import`, the encounter builder and the party editor.

cli-import = print 2e stat lines or blocks as entries to append to an encounter file
cli-schema = print the JSON Schema of encounter files and own content, for an editor
cli-argument-lines = a stat line in quotes, the path of a text file, or - for standard input
cli-argument-hd = the Hit Dice to take where a line gives a range of them
cli-argument-weapon = the weapon to give where a line says only “by weapon”
cli-argument-party-from = put one of your parties, or a built-in one, in place of the encounter’s own

## Keys

ui-key-copy = Copy
ui-key-adjust = Change
ui-key-zone = Zone
ui-key-keep = Keep
ui-key-party = Party
ui-key-edit = Edit
ui-key-wipe = Clear
ui-key-new_line = New line
editor-typing = Type
    .choose = Done
    .back = Cancel
editor-key =
    .adjust = Change a figure or a setting.
    .copy = Copy a party or a hero.
    .delete = Delete a party, a hero or a foe, with the key twice; or clear a line of a sheet.
    .zone = In the builder, move a foe to the next zone.
    .keep = In the builder, put a foe in your own bestiary.
    .set_up = In the builder, set the enemies’ level or real dice, and then begin.
    .simulate = In the builder, open the simulator.
editor-help-typing = Typing
    .text =
        Enter on a name or a figure lets you type it. Enter again ends that, and Escape puts the old one back. A figure in brackets is worked out by the rules.
        Shift with an arrow selects, and so does the mouse. Ctrl with an arrow moves by a word, and Ctrl+W erases one.
        In a list with a search box, type a few letters of a name, in English or in French. If it is not there, the last line makes a new one of that name.
editor-help-saves = Saving
    .text = Every change to a party or to a draft is kept at once. “Save it”, in the builder, adds the encounter to New fight.
editor-clear = Clear
editor-delete-again = Press x again to delete this for good.
editor-not-kept = This cannot be saved ({ $cause }).

## Lists to search

editor-search = Search
    .empty = just type…
editor-nothing-found = Nothing matches
    .help = Backspace takes a letter back.
editor-done = Done
editor-bestiary = Bestiary
    .own = Your own
    .foes = Foes
    .heroes = Heroes

## The builder

editor-builder = Build an encounter
    .help = Pick foes or paste their stat lines, and see how hard the fight is.
editor-my-encounter = My encounter
editor-play = Play it
    .help = Your draft is kept, whether or not you save it.
editor-save = Save it
    .help = As a TOML file, listed under New fight beside the others.
editor-saved = Saved. It is listed under New fight.
    .here = Saved, and listed under New fight: { $path }
editor-title = Title
    .help = It names the file too. A new title saves a new file.
editor-rules = Rules
    .help = Each rule set keeps its own draft.
editor-no-foe = add a foe first
    .help = Add a foe, and the fight is simulated here as you change it.
editor-has-mistakes = mend the ✗ first
editor-add-foe = + Add a foe…
    .help = From the bestiary, or one of your own making.
editor-invent = + A new creature
    .help = Start from a plain creature, and give it its figures.
editor-monster = Monster
editor-kept = { $name } is in your bestiary, as “{ $id }”.
    .needs-encounter = { $name } carries gear that only this encounter has, and cannot be kept without it.
editor-party = Choose…
    .help = One of yours, a ready-made one, or a new one.
editor-entry-enemies = ‹ ×{ $count } › zone { $zone }
    .help = ←→ how many, z where. Enter edits its figures; k keeps it in your bestiary.
editor-entry-party = ‹ zone { $zone } ›
    .help = ←→ where. Enter edits this hero for this encounter only.
editor-arrives = round { $round }
editor-zones = Zones
    .help = The length of the field. A zone is about ten metres.
editor-surprise = Surprise
    .help = An ambushed side is caught off its guard as the fight opens.
    .roll = rolled
    .none = none
    .party-ambushed = party ambushed
    .enemies-ambushed = enemies ambushed
editor-underwater = Under water
    .help = The whole fight takes place in the water.
editor-terrain = Terrain…
    .title = Terrain
    .help = Cover, high ground, water and the like, zone by zone.
editor-drop-extras = Leave out the story
    .help = It came with one, which is kept as it is, and edited in the file.
editor-switches = Switches
editor-read-file = Read it as a file
    .help = The TOML that saving writes.
editor-afresh = Start afresh
    .help = Throw this draft away. Saved files stay.
    .again = Press x to throw this draft away.
editor-difficulty = Difficulty: { $word }
editor-simulating = Simulating…
editor-wins = Party wins: { $rate }% ({ $low }–{ $high }%)
editor-rounds-and-falls = Rounds: { $rounds } · heroes down: { $falls }
editor-fights = { $fights } fights between veterans
editor-paste = + Paste stat lines…
    .title = Stat lines
    .help = Paste or type lines or blocks from a module, in English or French, one or many.
    .example = Zombies (4): AC 8; MV 6; HD 2; hp 9 each; THAC0 19; Dmg 1-8
    .add = Add
    .mend = Mend what is marked ✗ first.
    .question = › { $question } Press Enter to choose.

## Parties

editor-parties = Your parties
    .help = Make your own heroes, and take them into any encounter.
    .about = A party can take on any encounter of its rule set. Every change is saved at once.
editor-new-party = + New party
    .help = Start with nobody, and add heroes.
editor-my-party = My party
editor-yours = yours
    .help = On the command line: --party-from "{ $name }"
editor-ready-made = Ready-made. Enter makes a copy that is yours to change.
editor-party-name = Name
    .help = Enter, then type.
editor-name-taken = Another party has this name, so the old one stays.
editor-hero = Hero
editor-new-hero = + New hero
    .help = Start from a plain fighter.
editor-borrow-hero = + Copy from the bestiary…
    .help = Start from a ready-made hero, or from any creature.
editor-take-on = Take on an encounter
    .help = This party takes the place of the encounter’s own.
editor-no-hero = no hero yet
    .help = Add a hero, and their figures appear here.

## The list of encounters

editor-with-party = with { $name }
editor-own-heroes = Each encounter’s own heroes
editor-remove-again = Press x again to take this encounter off the list.
editor-your-files = Your files
editor-file-mistakes = { $count } { $count ->
    [one] mistake
   *[other] mistakes
} in your files

## A combatant's keys. A rule set adds its own, and `value-…` for their values.

editor-more = + Something else…
    .help = Search what is not on this page yet.
editor-in-a-file = In a file: { $key }
editor-yes = yes
editor-no = no
editor-none = None
editor-default = The default
editor-type-a-figure = Type a figure, or choose.
editor-zone = Zone { $zone }
editor-unfit = Not for this one
editor-new-named = { $new }: { $name }
editor-own-entry = Enter changes it.
    .list = Enter changes it. → takes one more, ← one fewer.
editor-typed =
    .replace = replace
    .add = add
section-other = Other
editor-health = Health { $health }
    .short = { $health }
key-name = Name
    .help = Enter, then type. A figure in brackets below is derived, until you give one.
key-count = How many
key-zone = Zone
key-sex = Sex
    .help = For the words of the log only.
key-size = Size
key-weapons = Weapons
    .help = The first chosen is the one in hand.
key-items = Items
    .help = → takes one more, ← one fewer.
key-conditions = Conditions
    .help = Those that it starts with.
key-traits = Temperament
    .help = How the game plays it.
key-strength = Strength
key-regeneration = Regeneration
value-female = female
value-male = male
value-tiny = tiny
value-small = small
value-medium = medium
value-large = large
value-huge = huge
value-gargantuan = gargantuan
value-vengeful = vengeful

## Pasting a party

paste-heroes = + Paste characters…
    .title = Characters
    .help = Paste or type characters from a module or from your notes, in English or French, one or many.
    .example = Ila (elf F5/M4): AC 4; hp 28; Dex 16; long sword +1; Spells: sleep, web
    .too-many = A party holds { $most } heroes at most.

### Mistakes whose usual message speaks of a file.

editor-mistake-nameless = this combatant needs a name
editor-mistake-needs-id = the name “{ $value }” needs a letter or a digit
editor-mistake-id-twice = two combatants go by “{ $value }”; rename one of them
editor-mistake-id-reserved = “{ $value }” is kept for a whole side; give this combatant another name
editor-mistake-all-arrive-later = everyone on this side arrives later: someone must be there from the start
editor-mistake-zone-off-the-field = there is no zone { $value }: the field has { $zones }, which “{ editor-zones }” can raise
editor-mistake-actions-or-rounds = a thing takes so many actions or so many rounds, not both
editor-mistake-arrives-or-reserve = a reserve comes when it is called, so it has no round to arrive in
editor-mistake-never-called = nothing calls this reserve: give a thing, a wind-up or a second phase the result “{ choice-do-bring }”
editor-mistake-needs-breath = this needs a breath among its items
editor-mistake-needs-hit-points = this combatant needs hit points, or Hit Dice or a class to roll them from
