why-better-target = À y regarder de près, mieux vaut choisir { $target } que { $who }.
why-better-place = À bien y regarder, mieux vaut agir depuis la zone { $amount }.
why-keep-parry = La parade servira mieux contre un coup à venir.
why-let-them-come = Qui s’avance prend le premier coup : autant les laisser venir.
