camp-fire = A blanket gives a good night, doubled by meditation. An ambush catches you unaware.
camp-watch = { $who } gets no rest, but an ambush surprises nobody.
camp-cold = Nobody finds you, and nobody regains any energy.
