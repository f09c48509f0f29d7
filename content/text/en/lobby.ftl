### A shared table's screens.

lobby-nameless = Player { $number }
ui-key-open_table = Open a table
    .help = Play this encounter with friends, who join by a code.
ui-key-offer_watching = Show a friend
    .help = Get a code with which a friend can follow this screen, and chat.

## Chat

ui-key-chat = Chat
    .help = Say something to the others.
chat-prompt = Say:
    .help = Enter sends it, Escape drops it
chat-line = { $name }: { $text }

## The lobby

lobby-title = The table
lobby-connecting = connecting…
lobby-reconnecting = reconnecting…
lobby-code = Code { $code }
lobby-invite = Send to friends:
    .long = If that code is refused:
lobby-own-code = Your way back:
lobby-people = At the table
lobby-chat = Chat
    .empty = Press / to say something.
lobby-take = Play { $seat }
    .help = Or pick other seats below: you may hold several. The AI plays those left empty.
lobby-start = Start the fight
    .help = The AI plays the empty seats. Latecomers can still take one.
lobby-set-out = Set out
    .help = The heroes who have a player join the party. On the road, any player may decide.
lobby-wait = Waiting for { $name } to start
    .watching = Waiting for a fight or a lesson
lobby-seats = Seats
lobby-seat =
    .master = Game master
    .enemies = The enemies
lobby-seat-help =
    .hero = Take this seat to give this hero’s orders.
    .enemies = Play the enemies against the party. Neither side sees the other’s orders.
    .master = Sees every secret, and may wound, heal, move or add anyone, and undo.
    .yours = Yours. Enter gives it up.
lobby-seat-taken = { $name } has this seat.
lobby-seat-closed = ask the table’s owner
    .other-side = not with your side
lobby-holder =
    .you = ● you
    .ai = AI
    .nobody = free
lobby-watch = Only watch
    .help = Hold no seat. You can still chat, and ask “why?”.
lobby-name = Your name
    .help = What the others see.
    .ask = What should the others call you?
lobby-dice = Your dice
    .rolled = rolled for you
    .typed = typed in
    .help = Roll real dice, and type what they show.
lobby-figures = Enemies’ figures
    .shown = shown
    .hidden = hidden
    .help = Hidden, the players see only how hurt a foe looks, and get no odds.
lobby-newcomers = Newcomers
    .admitted = welcome
    .refused = refused
    .help = Whether the code still lets new people in.
lobby-member = { $name }…
    .help = Hand their seats over, let the AI stand in, or remove them.
lobby-state =
    .away = away
    .ai = away, AI plays
    .choosing = choosing…
    .playing = playing
    .watching = watching
lobby-leave = Leave for good
    .sure = Really leave for good
    .help = Your seats go back to the AI. The last to leave closes the table.
lobby-way-back = Your place is kept. To come back, join with the code { $code }.
lobby-key =
    .back = Go back to the fight or, before it, to the line that leaves.
    .quit = Quit. Your seats are kept.
lobby-help = A shared table
    .text =
        Send friends the command at the top. Each takes one or more heroes, the enemies, or the game master’s seat, or only watches. The AI plays the empty seats. The first line is always the next thing to do.
        Everyone has their own language, pace and “why?”. The game master may undo; otherwise every player must agree.
        Someone who drops gets their seats back with the table’s code, or a guest with a code of their own. Meanwhile the table’s owner can wait, hand their seats over, let the AI play, or remove them.

## One person at the table

member-no-change = Change nothing
member-wait = Wait for { $name }
    .help = The fight goes on as soon as they are back.
member-ai = Let the AI play meanwhile
    .help = They get their seats back when they return.
member-take = Take the seat yourself: { $seat }
member-give = Give { $name } the seat: { $seat }
member-free = Free the seat: { $seat }
    .help = The AI plays it until someone takes it.
member-remove = Remove { $name } from the table
    .help = It also closes the table to newcomers, until you open it again.

## A seat in the fight

ui-key-table = Table
    .help = The seats, the people, the code, your name and your dice.
ui-key-refuse = No
    .help = Refuse an undo that someone asks for, or withdraw your own request.
seat-your-turn = YOUR TURN
    .elsewhere = It is your turn.
seat-waiting = waiting for { $names }
seat-choosing = { $name } is choosing: { $who }
    .short = choosing
    .ruling = { $name } is ruling on what { $who } tries.
seat-reconnecting = The table does not answer. Nothing is lost: the fight goes on when it is back.
seat-away = { $name } has dropped.
    .decide = { $name } has dropped. Enter: wait, hand over, or let the AI play.
seat-tip = Meanwhile, / to chat and w for the reasons.
    .take-back = Escape takes your order back.
seat-undo = undo?
    .asked = { $name } asks to undo: u agrees, n refuses.
    .awaited = The undo needs a yes from { $names }.
    .agree = Agree
seat-verdict =
    .party = Your side has lost
    .enemies = Your side has won
seat-stay = Stay for another
    .help = if { $name } starts one
seat-change = Seats and chat

road-watching = you are watching
road-no-hint = At a table, not even the hint knows what will come of this.

## Watching

watch-live = Live
    .waiting = The player is deciding.
    .next = If the player begins another fight, it will appear here.
    .why = Press w for the dice and the rule behind any line of the log.
watch-away = the player is away
