### Les tables des règles. Une barre sépare les colonnes.

table-items = Les objets (règle maison : les chiffres sont les nôtres)
    .columns = Objet | Effet
table-manoeuvres = Les façons d’attaquer
    .columns = Attaque | Modif. | En véhicule
table-weapons = Les armes (règle maison : les chiffres sont les nôtres)
    .columns = Arme | Dégâts | Genre | Mains
table-room = Attaquants à la fois (règle maison)
    .columns = Taille de la cible | Attaquants
table-bare-hits = La table du combat à mains nues (règle maison)
    .columns = d100 | Partie | Effet
table-powers = Les pouvoirs (règle maison : ils sont tous de nous)
    .columns = Pouvoir | Coût | Zones | Effet
table-hits = Où porte le coup
    .columns = d100 | Partie | Effet
table-kind = Genre
    .cutting = tranchante
    .piercing = perforante
    .blunt = contondante
    .firearm = à feu
    .energy = énergétique
    .grenade = grenade
table-effect = Effet
    .damage = { $dice } de dégâts
    .heals = rend { $dice }
    .wounds = soigne les blessures
    .wounds-and-head = soigne les blessures et réveille d’un coup à la tête
    .resisted = résistance : { $by }
    .lasting = { $effect }{ $rounds ->
        [0] {""}
        [one] {" "}pour un round
       *[other] {" "}pour { $rounds } rounds
    }
    .until-treated = { $effect } jusqu’aux soins
    .men-only = { $effect } (sauf les femmes)
    .concussed = inconscient pour une heure
    .neck-wound = inconscient jusqu’aux soins (lames seulement)
    .eye-lost = œil perdu pour de bon
