camp-fire = Spells return. A blanket heals 2 a level. An ambush catches you by surprise.
camp-watch = { $who } regains nothing, but an ambush surprises nobody.
camp-cold = Nobody finds you. Each heals 1. Priests can pray, but wizards cannot read.
