### Les règles du moral et des capacités des monstres.

rule-morale = Le moral
    .text = Un monstre lance 2d10, et tient s’il ne dépasse pas son score. Il le fait s’il est surpris, si son chef tombe, s’il ne peut pas blesser l’ennemi, si l’un de sa bande est tué par magie, quand le quart puis la moitié de sa bande sont tombés, et à chaque perte suivante. Le score varie : un quart de sa bande ou de ses PV perdu −2, la moitié −4 ; surpris, aucun ennemi abattu ou magie ennemie −2 chacun ; à un contre trois −4 ; abandonné −6 ; ennemi invulnérable −8 ; en hauteur +1 ; lanceur de sorts allié ou à trois contre un +2 chacun ; un demi-DV −2, moins d’un −1, dès 4 +1, dès 9 +2, dès 15 +3.
    .ruling = Une bande réunit ceux d’une même espèce dans un camp. Les personnages et les créatures isolées d’espèce inconnue en forment une à eux tous. Elle est abandonnée quand la plupart de ses survivants ont flanché. Il y a au plus un jet par round, à sa fin. Qui échoue fuit dès le round suivant, ou se rend s’il est acculé ou coupé de la sortie. Une bête qui ne peut pas fuir ne fait pas de jet : aux abois, elle se bat jusqu’au bout.
    .example = Deux gobelins sur huit tombent, et aucun héros. Les autres tiennent sur 10 − 1 − 2 − 2 : 5 ou moins. Leur ogre ne fait pas de jet.

rule-on-hit = Les attaques spéciales
    .text = Un coup peut infliger un état, le plus souvent avec un jet de sauvegarde. La goule paralyse 1d6+2 rounds, sauf les elfes. La blême paralyse aussi les elfes, 1d6+4 rounds. La momie putréfie la plaie, et plus aucun soin n’agit. L’ombre prend un point de Force, et qui n’en a plus meurt.
    .ruling = Qui a déjà l’état ne refait pas de jet. Force perdue et putréfaction durent jusqu’à la fin du combat. Une Force exceptionnelle compte pour 18.
    .example = Une goule touche deux fois un guerrier de niveau 1 : deux jets de sauvegarde contre la paralysie, chacun sur 14 ou plus.

rule-drain = L’absorption d’énergie
    .text = Un nécrophage qui touche absorbe un niveau, un spectre deux, sans jet de sauvegarde. Pour chacun, la victime lance le dé de vie de ce niveau, ajoute sa Constitution, et perd autant de points de vie pour de bon. TAC0, sauvegardes et sorts deviennent ceux du nouveau niveau. Un multiclassé perd d’abord son niveau le plus haut. Au niveau 0 on vit encore, et l’absorption suivante tue.
    .ruling = Un monstre perd des dés de vie, et meurt avec le dernier. Un mort-vivant ne perd rien. En voyage, les niveaux restent perdus, sans descendre sous celui du départ, et sont à regagner.
    .example = Une guerrière de niveau 5 à 30 PV perd un niveau, et fait 6 au d10. Elle n’a plus que 24 PV, et un TAC0 de 17 au lieu de 16.

rule-hit-only-by = Argent et armes magiques
    .text = Certaines créatures ne craignent que les armes en argent, ou assez magiques. Toute arme magique vaut l’argent. Les sorts, le feu et l’acide les blessent toujours. Les griffes d’un monstre valent une arme +1 dès 4+1 dés de vie, +2 dès 6+2, +3 dès 8+3 et +4 dès 10+4. L’argent ne fait que demi-dégâts à une âme en peine.
    .ruling = Un coup qui ne peut pas blesser n’a ni poison ni autre effet. Le bonus d’une arme compte ici même quand il n’ajoute rien aux jets.
    .example = Une épée à deux mains ne fait rien à une gargouille. Une dague +1 la blesse, et une torche aussi.

rule-magic-resistance = La résistance à la magie
    .text = Avant tout jet de sauvegarde, la créature lance un d100. S’il ne dépasse pas sa résistance, le sort ne lui fait rien ; les autres, dans la zone, le subissent. Elle ne protège ni des souffles, ni des fioles, ni des armes magiques, et s’abaisse pour un sort bénéfique.
    .ruling = Chaque trait d’un sort demande son propre jet.
    .example = Un diablotin résiste à 25 %. Il fait 25, et le projectile magique se perd ; sur 26, il est touché.

rule-gaze = Les regards
    .text = Qui croise le regard d’un basilic ou d’une méduse doit réussir un jet de sauvegarde, ou être pétrifié. Qui est surpris le croise toujours. Qui détourne les yeux se bat normalement, avec 20 % de risque par round. Un aveugle ne risque rien.
    .ruling = Tous ceux qui le peuvent détournent les yeux. Le regard agit à la fin de chaque round, sur les ennemis à 10 mètres au plus, sauf si la créature est aveugle ou hors d’état d’agir.
    .example = Un guerrier de niveau 5 rate ce jet 55 fois sur 100 : chaque round près d’un basilic est un risque de 11 %.

rule-petrification = La pétrification
    .text = Un regard, ou le bec d’une cockatrice, change en pierre qui rate son jet de sauvegarde contre la pétrification.
    .ruling = Rien dans le jeu ne rend la chair à la pierre : la victime compte pour morte.
    .example = Piqué par une cockatrice, un voleur de niveau 1 doit faire 12 ou plus.

rule-aura = Puanteur et effroi
    .text = Près d’une blême, il faut réussir un jet de sauvegarde contre le poison, ou attaquer à −2. Près d’un troglodyte, l’échec coûte 1d6 en Force. À la vue d’une momie, le jet se fait contre les sorts, et l’échec paralyse 1d4 rounds.
    .ruling = L’effet vient à la fin du premier round passé à portée. Chacun ne fait qu’un jet par combat, quel que soit le nombre de ces créatures. La puanteur agit tout le combat.
    .example = Un guerrier finit un round au milieu de trois blêmes : il fait un seul jet.

rule-spider-web = Les toiles d’araignée
    .text = Pour s’arracher à la toile d’une araignée géante, il faut un round par point de Force en dessous de 19. D’ici là on ne se déplace pas, on perd son bonus de Dextérité, et l’on est touché à +4.
    .ruling = Qui finit pour la première fois un round dans la zone de l’araignée fait un jet de sauvegarde contre la pétrification, ou s’y englue. On peut encore se battre.
    .example = Avec une Force de 16, il faut 3 rounds.

rule-grip = Étreintes et buveurs de sang
    .text = Un ours-hibou dont une griffe touche sur 18 ou plus étreint sa victime pour 2d8 par round, et continue de frapper du bec. Elle a un seul jet pour se dégager, celui de tordre des barreaux : 2 % à 10 en Force, 16 % à 18, 40 % à 18/00. Une strige qui touche s’accroche, boit 1d4 par round sans jet, et repart à 12 points.
    .ruling = Les dégâts viennent à la fin de chaque round suivant. Une victime étreinte ne se déplace plus, mais peut se battre. La prise cesse si l’un des deux tombe, ou si la créature ne peut plus agir.
    .example = Une strige touche au round 1. Elle boit à la fin du round 2, si elle vit encore.

rule-quirks = Les particularités des monstres
    .text = Un zombie agit toujours en dernier. Une bête éclipsante n’est pas tout à fait là où on la voit : on l’attaque à −2. Une araignée éclipsante surgit dans le dos de sa victime : +4 au toucher, et −3 à l’initiative.
    .ruling = Agir en dernier ajoute 30 à l’initiative.
    .example = Une attaque qui demande 14 demande 16 contre une bête éclipsante.
