why-better-target = Looking ahead, { $target } is a better choice than { $who }.
why-better-place = Looking ahead, zone { $amount } is the better place to act from.
why-keep-parry = The parry is worth more against a blow still to come.
why-let-them-come = Whoever walks up takes the first blow: let them come.
