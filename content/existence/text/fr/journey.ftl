camp-fire = Bonne nuit sous une couverture, doublée en méditant. Une embuscade vous surprend.
camp-watch = { $who } ne se repose pas, mais une embuscade ne surprend personne.
camp-cold = Personne ne vous trouve, et personne ne regagne d’énergie.
