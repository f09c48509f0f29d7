### Fiches, états, noms des modificateurs et options.

badge = CA{ $detail }
stat-class = { $detail ->
    [fighter] { GENDER($who) ->
        [f] Guerrière
       *[m] Guerrier
    }
    [ranger] { GENDER($who) ->
        [f] Rôdeuse
       *[m] Rôdeur
    }
    [thief] { GENDER($who) ->
        [f] Voleuse
       *[m] Voleur
    }
   *[other] { CAP(NAME("class", $detail)) }
} de niveau { $amount }
stat-monster = { $thing } DV, taille { $detail ->
    [tiny] minuscule
    [small] petite
    [large] grande
    [huge] énorme
    [gargantuan] gigantesque
   *[medium] moyenne
}
stat-combat = TAC0 { $amount }, CA { $detail }
stat-move = { $detail ->
    [flies] Vol
   *[walks] Déplacement
} { $amount } : { $limit } { $limit ->
    [one] zone
   *[other] zones
} par round
stat-saves = { $detail ->
    [none] Aucun jet de sauvegarde
   *[other] Jets de sauvegarde { $detail } (mort, baguette, pétrification, souffle, sort)
}
stat-armour = { CAP($thing) }{ $amount ->
    [0] {""}
   *[other] {" "}et bouclier
}
stat-abilities = Force { $detail }, Dextérité { $amount }
stat-morale = Moral { $amount }
stat-weapon = { CAP($thing) } : { $detail }, réaction { $amount }{ $limit ->
    [0] {""}
   *[other] , { $limit } m
}
stat-spell = Sort : { CAP($thing) }{ $amount ->
    [one] {""}
   *[other] {" "}×{ $amount }
}
stat-item = { CAP($thing) }{ $amount ->
    [one] {""}
   *[other] {" "}×{ $amount }
}
stat-regeneration = Régénère { $amount } PV par round{ $limit ->
    [0] {""}
   *[other] , sauf { $limit } de brûlures
}
stat-immune = Immunité : { NAME("element", $detail) }
stat-resists = Demi-dégâts : { NAME("element", $detail) }

class-fighter = guerrier
class-ranger = rôdeur
class-paladin = paladin
class-cleric = clerc
class-druid = druide
class-thief = voleur
class-bard = barde
class-mage = mage
class-illusionist = illusionniste

element-plain = coups ordinaires
element-blunt = armes contondantes
element-piercing = armes perforantes
element-cutting = armes tranchantes
element-fire = feu
element-acid = acide
element-cold = froid
element-lightning = foudre
element-force = force magique
element-poison = poison
element-sleep = sommeil
element-hold = immobilisation

## États. `state-…` en est le substantif.

condition-asleep = endormi{ E($who) }
    .short = dort
    .help = N’agit pas, et les coups au corps à corps touchent sans jet. Une blessure réveille.
condition-held = immobilisé{ E($who) }
    .short = figé{ E($who) }
    .help = Ne peut ni bouger ni agir, et les coups au corps à corps touchent sans jet.
condition-stunned = étourdi{ E($who) }
    .short = étourdi{ E($who) }
    .help = N’agit pas. L’ennemi a +4 au toucher.
condition-prone = à terre
    .short = à terre
    .help = Pas de bonus de Dextérité, et l’ennemi a +4 au toucher, jusqu’à un déplacement ou un round passé à se relever.
condition-blind = aveugle
    .short = aveugle
    .help = Attaques et sauvegardes à −4. L’ennemi a +4 au toucher.
condition-invisible = invisible
    .short = invis.
    .help = L’ennemi attaque à −4.
condition-surprised = surpris{ E($who) }
    .short = surpris{ E($who) }
    .help = N’agit pas ce round, et perd son bonus de Dextérité à la CA.
condition-blessed = béni{ E($who) }
    .short = béni{ E($who) }
    .help = +1 au toucher et au moral.
condition-shielded = sous bouclier
    .short = bouclier
    .help = CA 2 contre les armes de jet, 3 contre les tirs, 4 contre le reste ; +1 aux sauvegardes ; arrête les projectiles magiques.
condition-casting = en incantation
    .short = incante
    .help = Lance un sort qui prend plusieurs rounds.
condition-routed = en déroute
    .short = déroute
    .help = A raté un jet de moral, et ne fait plus que fuir.
condition-dying = mourant{ E($who) }
    .short = mourant{ E($who) }
    .help = Perd 1 PV par round faute de soins, et meurt à −10.
condition-hasted = accéléré{ E($who) }
    .short = rapide
    .help = Déplacement et attaques doublés, −2 à l’initiative.
condition-slowed = ralenti{ E($who) }
    .short = ralenti{ E($who) }
    .help = Déplacement et attaques réduits de moitié ; +2 à l’initiative, −4 au toucher, CA pire de 4, sans bonus de Dextérité.
condition-high-ground = en hauteur
    .short = hauteur
    .help = +1 pour toucher en contrebas, et −1 à l’initiative.
condition-set = prêt{ E($who) } à recevoir une charge
    .short = en garde
    .help = −2 à l’initiative.
condition-slippery = sur sol glissant
    .short = glisse
    .help = +2 à l’initiative.
condition-deep-water = en eau profonde
    .short = à l’eau
    .help = +4 à l’initiative.
condition-hindered = gêné{ E($who) }
    .short = gêné{ E($who) }
    .help = +3 à l’initiative.

state-asleep = sommeil
state-held = immobilisation
    .gender = f
state-stunned = étourdissement
state-prone = chute
    .gender = f
state-blind = cécité
    .gender = f
state-invisible = invisibilité
    .gender = f
state-blessed = bénédiction
    .gender = f
state-shielded = bouclier
state-hasted = rapidité
    .gender = f
state-slowed = lenteur
    .gender = f
state-high-ground = position dominante
    .gender = f
state-set = garde
    .gender = f
state-slippery = sol glissant
state-deep-water = eau profonde
    .gender = f
state-hindered = gêne
    .gender = f

## Jets

purpose-hp = points de vie
purpose-surprise = surprise
purpose-reaction = réaction
purpose-initiative = initiative
purpose-attack = attaque
purpose-damage = dégâts
purpose-save = sauvegarde
purpose-morale = moral
purpose-effect = effet

term-thac0 = TAC0
term-ac = CA de la cible
term-strength = Force
term-dexterity = Dextérité
term-magic = magie
term-medium-range = portée moyenne
term-long-range = longue portée
term-from-behind = dans le dos
term-prone = cible à terre
term-stunned = cible étourdie
term-surprised = cible surprise
term-unseen = cible invisible
term-high-ground = position dominante
term-blessed = bénédiction
term-shielded = sort de bouclier
term-focus = peu de cibles
term-save-death = sauvegarde contre le poison et la mort
term-save-wand = sauvegarde contre les baguettes
term-save-petrification = sauvegarde contre la pétrification
term-save-breath = sauvegarde contre les souffles
term-save-spell = sauvegarde contre les sorts
term-speed = facteur de réaction
term-casting-time = temps d’incantation
term-declared = action secrète
term-rod = sceptre
term-staff = bâton
term-wand = baguette
term-ring = anneau
term-other = objet magique
term-potion = potion
term-flask = fiole
term-breath = souffle
term-innate = pouvoir inné
term-hasted = rapidité
term-slowed = lenteur
term-set = charge attendue
term-slippery = sol glissant
term-deep-water = eau profonde
term-hindered = gêne
term-surprise = risque ordinaire
term-stealth = ennemis furtifs
term-morale = score de moral
term-temper = humeur
term-offer = ce qui est offert
term-threat = menace
term-bloodshed = le sang a coulé

## Options

rules-name = AD&D 2e
rules-help =
    À chaque round l’ennemi choisit en secret, puis vous déclarez une action par héros.
    L’initiative est un d10 plus la lenteur de l’action. Le rang le plus bas agit d’abord.
    À rang égal on agit ensemble, même si l’un des deux tombe.
    Une attaque touche si le d20 atteint le TAC0 moins la classe d’armure de la cible.
    Pour les deux, plus c’est bas, mieux c’est. L’armure évite les coups, sans rien absorber.
    Le corps à corps se fait dans la même zone. Pour forcer le passage, il faut le nombre.
preset-primer = Règles simplifiées
    .short = Simplifiées
    .help = Le jeu simplifié : une attaque par round, jet de toucher des sorts, pas de moral.
preset-published = Règles publiées
    .short = Publiées
    .help = Le jeu complet : attaques multiples, sorts interrompus, moral, 20 naturel.
switch-initiative = Initiative
    .help = Un d10 par camp, ou un par combattant.
    .group = de groupe
    .individual = individuelle
switch-spells_roll_to_hit = Jet de toucher des sorts
    .help = Un sort de dégâts demande un d20 par cible, comme une arme.
switch-magic_weapon_bonus = Bonus des armes magiques
    .help = Une arme +1 ajoute 1 au toucher et aux dégâts, en plus d’être plus vive.
switch-multiple_attacks = Attaques multiples
    .help = Combattants dès le niveau 7, arcs et fléchettes : plusieurs attaques par round.
switch-natural_rolls = 20 et 1 naturels
    .help = Au jet d’attaque, un 20 touche toujours et un 1 rate toujours.
switch-spell_disruption = Sorts interrompus
    .help = Touché avant le rang de son sort, un lanceur le perd.
switch-missiles_in_melee = Tir au corps à corps
    .help = On peut tirer ou lancer même avec un ennemi dans sa zone.
switch-surprise_bonus = Bonus de surprise
    .help = Les attaques contre une cible surprise ont +1 au toucher.
switch-morale = Moral
    .help = Quand ça tourne mal, les monstres lancent 2d10 et peuvent fuir ou se rendre.
switch-massive_damage = Dégâts massifs
    .help = 50 points en un seul coup imposent une sauvegarde contre la mort.
switch-deaths_door = Aux portes de la mort
    .help = À 0 PV on est inconscient et l’on saigne ; on ne meurt qu’à −10.
