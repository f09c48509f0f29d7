camp-fire = Une couverture assure le repos ; méditer le double. Une embuscade vous surprend.
camp-watch = { $who } ne se repose pas, mais une embuscade ne surprend personne.
camp-cold = Personne ne vous trouve, et personne ne regagne d’énergie.
