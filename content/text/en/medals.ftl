medal-won = Won
    .to-win = Win it
medal-hard = Won on hard
    .to-win = Win it on hard
medal-flawless = Won unaided, with nobody lost
    .to-win = Win with no undo or hint, and lose nobody
ui-help-medals = Medals
    .text = Each built-in encounter has three stars ★ to earn: for a win, for a win on hard, and for a win with no undo, hint, assist or auto-play in which no hero dies. Another party, other switches, typed dice or a game master’s hand earn none.
