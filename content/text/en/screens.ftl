### The screens.

ui-seed = seed { $seed }
ui-in-round = { $round ->
    [0] about to begin
   *[other] round { $round }
}
ui-finished-in-round = ended in round { $round }
ui-difficulty-easy = easy
ui-difficulty-fair = fair
ui-difficulty-hard = hard
ui-difficulty-deadly = deadly
