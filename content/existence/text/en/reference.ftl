### The tables of the rules reference. Bars part the columns.

table-items = Items (house ruling: the figures are ours)
    .columns = Item | Effect
table-manoeuvres = Ways to attack
    .columns = Attack | Modifier | From a vehicle
table-weapons = Weapons (house ruling: the figures are ours)
    .columns = Weapon | Damage | Kind | Hands
table-room = Attackers at once (house ruling)
    .columns = Size of the target | Attackers
table-bare-hits = The table of bare-hand combat (house ruling)
    .columns = d100 | Part | Effect
table-powers = Powers (house ruling: they are all ours)
    .columns = Power | Cost | Zones | Effect
table-hits = Where a blow lands
    .columns = d100 | Part | Effect
table-kind = Kind
    .cutting = cutting
    .piercing = piercing
    .blunt = blunt
    .firearm = firearm
    .energy = energy
    .grenade = grenade
table-effect = Effect
    .damage = { $dice } damage
    .heals = heals { $dice }
    .wounds = treats wounds
    .wounds-and-head = treats wounds, and wakes from a head blow
    .resisted = resisted by { $by }
    .lasting = { $effect }{ $rounds ->
        [0] {""}
        [one] {" "}for a round
       *[other] {" "}for { $rounds } rounds
    }
    .until-treated = { $effect } until treated
    .men-only = { $effect } (not women)
    .concussed = unconscious for an hour
    .neck-wound = unconscious until treated (blades only)
    .eye-lost = the eye is lost for good
