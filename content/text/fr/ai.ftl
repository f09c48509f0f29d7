why-better-target = À y regarder de près, mieux vaut choisir { $target } que { $who }.
