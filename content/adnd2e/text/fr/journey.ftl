camp-fire = Les sorts reviennent. Une couverture rend 2 par niveau. Une embuscade vous surprend.
camp-watch = { $who } ne regagne rien, mais une embuscade ne surprend personne.
camp-cold = Personne ne vous trouve. Chacun regagne 1. Un prêtre peut prier, un mage ne peut pas lire.
