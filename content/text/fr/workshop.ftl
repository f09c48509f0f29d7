### Jouer avec sa propre table : `import`, la création de rencontres et de groupes.

cli-import = convertir des caractéristiques AD&D 2e en entrées à ajouter à un fichier de rencontre
cli-argument-lines = une ligne de caractéristiques entre guillemets, un fichier texte, ou - pour l’entrée standard
cli-argument-hd = les dés de vie à retenir quand une ligne donne une fourchette
cli-argument-weapon = l’arme à donner quand une ligne dit seulement « selon l’arme »
cli-argument-party-from = remplacer le groupe de la rencontre par l’un des vôtres, ou par un groupe fourni
