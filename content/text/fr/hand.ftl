## Ce que fait le meneur de jeu

hand-wounds = Le MJ inflige { $amount } { $amount ->
    [one] point
   *[other] points
} de dégâts à { $target }.
hand-heals = { $amount ->
    [0] Le MJ soignerait bien { $target }, mais il n’y a rien à faire.
    [1] Le MJ rend 1 point à { $target }.
   *[other] Le MJ rend { $amount } points à { $target }.
}
hand-sets-health = Le MJ met { $target } à { $amount } sur { $limit }.
hand-gives = { $amount ->
    [0] Le MJ impose un état à { $target } : { $condition }.
    [1] Le MJ impose un état à { $target } pour un round : { $condition }.
   *[other] Le MJ impose un état à { $target } pour { $amount } rounds : { $condition }.
}
hand-lifts = Le MJ libère { $target } d’un état : { $condition }.
hand-places = Le MJ place { $target } en zone { $amount }.
hand-removes = Le MJ retire { $target } du combat.
hand-modifies = { $amount ->
    [0] Le MJ annule le modificateur au prochain jet { DE($who) }.
   *[other] Le MJ applique { $detail } au prochain jet { DE($who) }.
}
hand-modifies-damage = { $amount ->
    [0] Le MJ annule le modificateur aux prochains dégâts { DE($who) }.
   *[other] Le MJ applique { $detail } aux prochains dégâts { DE($who) }.
}
hand-modifies-initiative = { $amount ->
    [0] Le MJ annule le modificateur à la prochaine initiative { DE($who) }.
   *[other] Le MJ applique { $detail } à la prochaine initiative { DE($who) }.
}
hand-check-passed = { $who } réussit son { NAME("check", $detail) }.
hand-check-failed = { $who } rate son { NAME("check", $detail) }.
hand-adds = Le MJ sort { $amount ->
    [one] une figurine
   *[other] { $amount } figurines
} de plus.
hand-waits = La décision du MJ prendra effet à la fin de l’action en cours.
hand-lapses = Les événements ont devancé la décision du MJ, qui reste sans effet.
hand-voids-order = La situation a changé : { $who } refait sa déclaration.
improvises = { $who } tente autre chose : « { $detail } »
outcome-ruled = Le MJ a mis fin au combat.
term-game-master = MJ
purpose-check = jet de caractéristique
working-game-master = Le MJ applique { $detail } à ce jet.
working-game-master-damage = Le MJ applique { $detail } aux prochains dégâts.
why-follows = suit l’ordre donné à { $target }

check-strength = jet de Force
    .short = force
check-dexterity = jet de Dextérité
    .short = dextérité
check-constitution = jet de Constitution
    .short = constitution
check-intelligence = jet d’Intelligence
    .short = intelligence
check-wisdom = jet de Sagesse
    .short = sagesse
check-charisma = jet de Charisme
    .short = charisme
check-death = jet de sauvegarde contre le poison et la mort
    .short = mort
    .row = Sauvegarde : poison, mort
check-wand = jet de sauvegarde contre les baguettes
    .short = baguette
    .row = Sauvegarde : baguettes
check-petrification = jet de sauvegarde contre la pétrification
    .short = pétrification
    .row = Sauvegarde : pétrification
check-breath = jet de sauvegarde contre les souffles
    .short = souffle
    .row = Sauvegarde : souffles
check-spell = jet de sauvegarde contre les sorts
    .short = sort
    .row = Sauvegarde : sorts
term-score = caractéristique
term-given-score = score donné par le MJ
term-assumed-score = score moyen, la fiche n’en donnant pas

## Autre chose

do-improvise = Autre chose…
    .help = Dites-le avec vos mots. Le MJ tranchera.
typed-improvise = improviser, improvise, tenter, tente
ask-ruling = { $who } : au MJ de trancher
do-proceed = Reprendre le combat
    .help = D’abord « m », la main du MJ : demandez un jet, et dites ce qui en résulte.
typed-proceed = reprendre

## Refus

no-game-master = cette partie n’a pas de MJ
not-game-master = seul le MJ peut le faire
out-of-bounds = il faut un nombre de { $amount } à { $limit }
attempt-too-long = cela fait { $amount } caractères, pour { $limit } au plus
text-wanted = dites ce qui est tenté
cannot-be-given = « { $thing } » n’est pas un état que l’on peut donner
cannot-be-lifted = { $who } n’a pas d’état « { $thing } » que l’on puisse lever
no-such-check = { $who } n’a pas de jet « { $thing } » ; au choix : { $detail }
no-such-act = « { $thing } » n’est pas une décision du MJ ; au choix : { $detail }
no-footing = il faut voler pour se tenir en zone { $amount }
field-is-full = un combat compte { $limit } combattants au plus
strikes-off-the-field = ses coups annoncés ou sa seconde phase visent la zone { $amount }, et ce terrain s’arrête à la zone { $limit }
no-such-roll = { $who } n’a plus de tel jet à faire
score-is-known = { $who } a déjà un score pour ce jet : donnez plutôt un modificateur
nobody-to-add = il n’y a personne à ajouter

## Le guide des règles

rule-game-master = La main du MJ
    .text = Chaque fois que le combat attend, le meneur de jeu peut blesser, soigner ou fixer la santé ; donner ou lever un état ; déplacer, retirer ou ajouter un combattant ; modifier le prochain jet de quelqu’un ; ou mettre fin au combat. Chaque décision est notée au journal et peut être annulée. Elle passe par les règles : une blessure peut tuer, et donc finir le combat.
    .example = Une poutre tombe sur un gobelin à 4 points de vie. Le MJ lui en retire 6, et il meurt. Brenna a sauté sur la table, et le MJ lui accorde +2 : il lui fallait 13, il lui faut 11.
    .ruling = Au milieu d’une action, une décision qui peut changer qui se tient où attend la fin de cette action. Pendant les déclarations, celui qui est déplacé, gagne ou perd un état, ou dont l’ordre devient impossible, déclare de nouveau. Un modificateur attend le prochain jet du type choisi : un jet qui peut réussir ou échouer, où un plus est un avantage ; ou bien les dégâts ou l’initiative, auxquels il s’ajoute tel quel.
rule-something-else = Autre chose
    .text = Avec un meneur de jeu, un combattant peut tenter tout ce qui peut se dire, y compris un sort ou une capacité que le jeu ne gère pas. Le moment venu, le combat s’arrête. Le MJ demande un jet s’il le souhaite, en tire les conséquences, puis fait reprendre le combat.
    .example = Pip tranche la corde du lustre. Le MJ demande un jet, qui réussit, et inflige 7 points de dégâts à l’ogre.
    .ruling = À AD&D 2e, l’action se déclare avec un délai, et le MJ tranche à la fin de son rang d’initiative. Un jet de caractéristique se fait au d20, sous le score ou à égalité ; le MJ fixe ce score si la fiche n’en donne pas. À Existence, l’action prend le reste du tour, et le jet de caractéristique se fait au d100.

## Les écrans de la main du MJ

ui-key-hand = MJ
    .help = La main du MJ : blesser, soigner, déplacer, ajouter, modifier un jet, finir le combat.
ui-key-improvise = Autre
    .help = Autre chose : dites avec vos mots ce que vous tentez, et le MJ tranchera.
ui-key-group = Groupe
    .help = Donner l’ordre en surbrillance à tous les ennemis de ce type, ou à tous vos héros, pour ce round.
ui-key-delay = Délai
ui-hand-on = Prendre la main du MJ
    .help = Changez le combat à votre guise. Dès qu’elle a servi, le combat ne rapporte plus de médaille.
ui-hand-off = Cette partie n’a pas de MJ. Vous pouvez prendre la main depuis le menu de pause.
review-hand-used = Les décisions du MJ comptent ici comme de la chance.

act-wound = Blesser
    .typed = blesser
    .help = La blessure peut tuer. Seules les défenses d’un boss l’atténuent.
    .whom = Blesser qui ?
    .ask = { $who } : combien de dégâts ?
act-heal = Soigner
    .typed = soigner
    .help = Jusqu’au maximum. De quoi ranimer quelqu’un.
    .whom = Soigner qui ?
    .ask = { $who } : combien de points ?
act-health = Fixer la santé
    .typed = santé
    .help = À n’importe quelle valeur. Cela peut relever le maximum, et les morts.
    .whom = Fixer la santé de qui ?
    .ask = { $who } : quelle santé ?
act-give = Donner un état
    .typed = donner
    .help = Sans jet de sauvegarde, et malgré toute immunité.
    .whom = Donner un état à qui ?
    .ask = { $who } : quel état ?
    .duration = { $who } : combien de rounds ?
act-lift = Lever un état
    .typed = lever
    .help = Sur-le-champ, quelle que soit sa durée.
    .whom = Lever l’état de qui ?
    .ask = { $who } : lever quel état ?
    .nobody = Personne n’a d’état à lever.
act-modify = Modifier le prochain jet
    .typed = modifier
    .help = Attaque, sauvegarde, dégâts, initiative… Les chances en tiennent compte.
    .whom = Le prochain jet de qui ?
    .ask = { $who } : modifier quel jet ?
act-check = Demander un jet
    .typed = jet
    .help = Le journal dit s’il réussit. À vous d’en tirer les conséquences.
    .whom = Qui fait le jet ?
    .ask = { $who } : quel jet ?
    .modifier = { $who } : avec quel modificateur ? (un plus aide)
    .score = { $who } : quel score ?
    .no-score = La fiche ne donne pas ce score : il vous sera demandé. La moyenne est de 10.
act-place = Déplacer quelqu’un
    .typed = placer
    .help = Dans n’importe quelle zone, malgré les ennemis.
    .whom = Déplacer qui ?
    .ask = { $who } : dans quelle zone ?
act-remove = Retirer quelqu’un
    .typed = retirer
    .help = Il quitte le combat, comme s’il avait fui.
    .whom = Retirer qui ?
act-add = Ajouter un ennemi
    .typed = ajouter
    .help = Tiré du bestiaire, vos propres créatures comprises.
    .ask = Qui entre dans le combat ?
    .count = Combien ?
    .zone = Dans quelle zone ?
act-ally = Ajouter un allié
    .typed = allié
    .help = Il rejoint le groupe, et reçoit ses ordres comme un héros.
act-end = Finir le combat
    .typed = finir
    .help = Ici et maintenant, avec le vainqueur de votre choix.
    .ask = Qui l’emporte ?
    .party = Le groupe l’emporte
    .enemies = Les ennemis l’emportent
    .nobody = Personne ne l’emporte
hand-number = Nombre
    .empty = tapez-le, ou choisissez
hand-paste = Coller une ligne de caractéristiques…
hand-points = { $n } { $n ->
    [one] point
   *[other] points
}
hand-rounds = { $n ->
    [0] Jusqu’à nouvel ordre
    [one] 1 round
   *[other] { $n } rounds
}
hand-no-modifier = Sans modificateur
hand-roll-check = Attaque, défense ou test
    .help = Le prochain jet qui peut réussir ou échouer. Un plus est toujours un avantage.
    .ask = { $who } : quel modificateur ? (un plus aide)
    .next = prochain jet { $modifier }
hand-roll-damage = Dégâts
    .typed = dégâts
    .help = Ses prochains dégâts, à l’arme ou autrement. Un coup manqué ne consomme pas le modificateur.
    .ask = { $who } : combien de dégâts en plus ?
    .next = dégâts { $modifier }
hand-roll-initiative = Initiative
    .typed = initiative
    .help = Le modificateur s’ajoute au dé. À AD&D, le plus bas agit d’abord : un moins fait agir plus tôt.
    .ask = { $who } : combien ajouter à l’initiative ?
    .next = initiative { $modifier }
hand-empty-zone = Il n’y a personne.
improvise-ask = Que tente { $who } ?
    .example = Trancher la corde du lustre
    .empty = Dites ce que vous tentez.
    .not-now = « Autre chose » remplace un ordre : attendez qu’on vous en demande un.
    .help = Ce que vous voulez, en { $most } caractères au plus : une ruse, un sort ou une capacité que le jeu ne gère pas. Le moment venu, le MJ tranche.
improvise-delay = Délai : +{ $delay }
    .help = Il s’ajoute à l’initiative : +2 pour une dague, +5 pour une épée longue, +10 pour une épée à deux mains.
mistake-act-or-add = il faut soit « act », soit « add », et des règles qui prévoient la main du MJ

plain-hand-help =
    Les décisions du MJ commencent par m :
    m blesser QUI 5 · m soigner QUI 5 · m santé QUI 5 · m donner QUI ÉTAT [ROUNDS] · m lever QUI ÉTAT
    m placer QUI ZONE · m retirer QUI · m finir [groupe|ennemis]
    m modifier QUI [dégâts|initiative] +2 · m jet QUI force [-2] [score 14]
    m ajouter [NOMBRE] CRÉATURE [zone N], ou une ligne de caractéristiques · m allié CRÉATURE
    Autre chose : improviser [DÉLAI] CE QUI EST TENTÉ. Pour tout un groupe : g, puis un ordre ou son numéro.
plain-hand-off = Cette partie n’a pas de MJ. Tapez « m on » pour prendre la main : dès qu’elle a servi, le combat ne rapporte plus de médaille.
plain-hand-hint = m : la main du MJ. g ORDRE : un ordre pour tout un groupe. x : le dé est raté. p : terminer un combat gagné d’avance.

## Les dés lancés à la table

die-ask = { $who }, { $purpose } : lancez { $dice }.
    .against = { $who }, { $purpose } contre { $target } : lancez { $dice }.
die-needs = Il faut { $needed } ou plus.
    .under = Il faut { $needed } ou moins.
    .lead = Avec { $lead }, il faut battre le dé du défenseur.
    .level = Il faut battre le dé du défenseur.
    .any = Tout résultat réussit.
    .none = Aucun résultat ne peut réussir.
die-hint = Tapez la face, de { $least } à { $most }. Entrée seule, et le jeu lance pour vous.
    .total = Tapez leur total, de { $least } à { $most }. Entrée seule, et le jeu lance pour vous.
    .or-fail = Tapez la face, de { $least } à { $most }, ou x si c’est raté. Entrée seule, et le jeu lance pour vous.
    .unfinished = Entrée, ou un chiffre de plus.
ui-key-fail = Raté
    .help = Le dé lancé à la table est raté : inutile de taper sa face.
roll-unread = { $who }, { $purpose } : le { $dice } a été lancé à la table, et c’est raté.
face-wanted = il faut le résultat de ce jet
