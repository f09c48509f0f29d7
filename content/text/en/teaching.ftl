### Lessons and the rules reference.

## Commands

cli-learn = play a lesson, or choose one
cli-argument-lesson = a lesson’s id, a rule set (for its next lesson), or the path of a lesson file
cli-argument-list = print the lessons and your progress
cli-rules = print the rules reference: its contents, one rule, or a search
cli-argument-rule = a rule’s id, a rule set, or words to search for in either language
cli-argument-markdown = print whole pages, as Markdown

## The reference

reference-title = Rules reference
    .help = Every rule with an example, the tables, and a French–English glossary.
reference-core = Both games
reference-search = Search
reference-prompt = just type…
reference-nothing = No page has “{ $query }”. Try fewer words; French or English will do, with or without accents.
reference-translated = In French:
reference-found = { $count ->
    [one] 1 page has
   *[other] { $count } pages have
} “{ $query }”:
reference-how = “escarmouche rules ID” prints a page, and “escarmouche rules WORDS” searches.
reference-about =
    The rules as Escarmouche plays them. A **house ruling** is this project’s answer where the game is silent or ambiguous. The same pages are in the game, on the `r` key, in English and French.
    This page is written by `escarmouche rules --markdown --lang en > docs/rules.md`.
reference-switches = Switches
    .text = A switch turns on an optional rule, or picks between two readings of one. Set it on the Options screen before a fight, or under [options] in an encounter file.
reference-glossary = Glossary
    .text = The game’s words in English and French.
reference-key =
    .sections = Go to the next rule set or, while reading, to the next page.
    .choose = Give the page the whole screen.
    .turn_page = Scroll the page.
    .back = Leave the page, then clear the search, then go back.
    .other_language = Switch between English and French.
reference-help = Searching
    .text = Type any words, in English or in French. During a fight, r opens the reference at the rule in play.
ui-key-read = Read
ui-key-clear = Clear
ui-key-other_language = { ui-key-language }
mistake-no-rule = no rule is called “{ $value }”, and no page has those words; the nearest id is “{ $nearest }”

table-glossary = English–French
    .columns = English | French
table-switches = What each one does
    .columns = Switch | Default
table-preset = { $preset }: { $value }
table-yes = yes
table-no = no
table-size = Size
    .tiny = tiny
    .small = small
    .medium = medium
    .large = large
    .huge = huge
    .gargantuan = gargantuan

## The list of lessons

lessons-title = Lessons
    .help = Short fights with a coach: one rule at a time, and you work out the rolls.
    .first = New here? Take a lesson
    .first-tag = a few minutes
lessons-own = Your own lessons
lessons-at-step = step { $step }/{ $steps }
lessons-score = ✓ { $asked ->
    [0] done
   *[other] { $right }/{ $asked } right
}
lessons-length = { $steps } { $steps ->
    [one] step
   *[other] steps
}{ $questions ->
    [0] .
    [one] , with one question.
   *[other] , with { $questions } questions.
}
lessons-taken = { $course }: { $taken } of { $lessons } finished.
lessons-unreadable = has mistakes; “escarmouche learn FILE” lists them
lessons-not-saved = Your progress cannot be saved ({ $cause }). The lesson goes on all the same.

## The coach

coach-title = Coach
    .look = Coach · look at { $pane ->
        [combatants] the list of combatants
        [field] the field
        [log] the log
        [sheet] { $who }’s sheet
        [counts] the initiative counts
       *[blow] where the blow landed
    }
    .ask = What do you think?
    .order = Your move
    .right = ✓ Right
    .wrong = ✗ Not quite
    .shown = The answer
    .detour = Another way
    .done = Lesson finished
coach-watch = Watch the log…
coach-resumed = where you left off · Home starts again
coach-type = Type a number, then Enter. Enter alone shows the answer.
coach-yes = Yes
coach-no = No
coach-answer = Answer: { $answer }
coach-given = You said: { $answer }
coach-detour = “{ $order }” is allowed too, so the game has played it. { $help }
coach-wind-back = This lesson needs “{ $order }”. Enter winds back, so that you can try that.
coach-score = { $asked ->
    [0] That is the end of this lesson.
   *[other] You worked out { $right } of { $asked } at the first try.
}
coach-next = Enter starts the next lesson, “{ $title }”. Esc goes to the list.
coach-last = That was the last of these lessons. Enter goes to the list; “New fight” on the title screen puts them to use.
ui-key-next = Next
ui-key-answer = Answer
lessons-key =
    .choose = Read on, give your answer, or take the highlighted line.
    .pick = Type a number that is asked for, or take a numbered line.
    .previous = Go back one step.
    .start = Begin the lesson again.
    .skip = Read on, or skip to the end of what is playing.
    .hint = Highlight the order that the coach is waiting for.
    .back = Go back to the list of lessons.
lessons-help = Lessons
    .text = Your place is kept at every step. Only your first answer to a question counts. You may try any order: the coach shows what it does, and then winds the fight back.
ui-key-previous = Step back
ui-key-lessons = Lessons

## Mistakes in a lesson

kind-rule = rule
kind-event = event or roll
kind-figure = figure
mistake-no-lesson = there is no lesson or file called “{ $value }”{ $nearest ->
    [none] ; “escarmouche learn --list” lists the lessons
   *[other] ; did you mean “{ $nearest }”?
}
mistake-no-steps = a lesson needs at least one [[steps]] entry
mistake-step-asks-twice = a step has an order or an answer, not both
mistake-step-needs-answer = this goes with a question, and the step has no answer
mistake-step-choices = a question has from 2 to { $most } choices, and its answer is the number of the right one
mistake-step-answer = write a number, WHO.health, or WHO.PURPOSE.FIGURE (such as “hero.attack.needed”), not “{ $value }”
mistake-step-never = “{ $value }” does not happen after this point of the fight
mistake-step-no-figure = that roll has no “{ $value }”
mistake-step-too-late = the fight is over before this order can be given
mistake-step-order = the order “{ $order }” cannot be given here: { $reason }
