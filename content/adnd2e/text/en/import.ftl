### Reading stat lines.

import-unnamed = Creature
import-read = Read: { $items }
import-derived = Derived: { $items }
import-left_out = Left out: { $items }

remark-as-typed = { $typed }
remark-read = { $typed } → { $value }
remark-unnamed = no name, so “{ $value }”
remark-thac0 = THAC0 { $value }, { $basis ->
    [class] from the class and level
    [hd] from the Hit Dice
   *[nothing] as an ordinary person
}
remark-saves = saves { $value }
remark-hp = hit points { $value }, rolled for each fight
remark-no-ac = no armour class, so { $value }
remark-no-damage = no damage, so bare hands
remark-first-damage = of the damages offered, the first is taken: { $value }
remark-each-attack = { $count } attacks of { $value } each
remark-attacks-differ = the attacks follow the damage: { $count }, where the line says { $printed }
remark-rate = { $value } attacks a round, when “multiple_attacks” is on
remark-level-as-hd = level { $value } with no class counts as Hit Dice
remark-dexterity-in-ac = AC { $value } includes Dexterity, so “ac” is { $base }
remark-strength-adds = Strength adds its bonuses to this THAC0 and damage; take it out if they include them

mistake-no-stat-line = there is no stat line here; one looks like “Ogre: AC 5; HD 4+1; hp 21; Dmg 1-10”
mistake-too-many-lines = this text is too long: { $most } lines at most
mistake-stat-unreadable = { $name }: “{ $value }” cannot be read
mistake-stat-twice = { $name }: “{ $value }” gives a field for the second time; put each creature on its own line
mistake-stat-several = { $name }: “{ $value }” gives several Hit Dice; keep one
mistake-stat-not-in-range = { $name }: the Hit Dice chosen are not within “{ $value }”
mistake-stat-hp-count = { $name }: { $count } creatures, but hit points for { $listed }
mistake-stat-hp-times = { $name }: in “{ $value }” it is unclear which figure is the hit points; write “hp 7 (x3)”
mistake-stat-damage-times = { $name }: “{ $value }” may be several attacks or a multiplied roll; write “1d4/1d4”, or give “#AT”
mistake-stat-too-many-attacks = { $name }: too many attacks for “{ $value }”
mistake-which-hd = { $name }: “{ $value }” is a range of creatures. Which one? Change the line, or add --hd { $example }
mistake-which-weapon = { $name }: “{ $value }” needs a weapon. Which one? Name it in the line, or add --weapon { $example }
ask-import-hd = How many Hit Dice has { $name }?
ask-import-weapon = Which weapon has { $name }?
