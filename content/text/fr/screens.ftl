### Les écrans.

ui-seed = graine { $seed }
ui-in-round = { $round ->
    [0] avant le combat
   *[other] round { $round }
}
ui-finished-in-round = terminée au round { $round }
ui-difficulty-easy = facile
ui-difficulty-fair = moyen
ui-difficulty-hard = difficile
ui-difficulty-deadly = mortel
