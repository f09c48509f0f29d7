## Combatants who join a fight that has begun

joins = { $detail ->
    [party] Du renfort : { $who } rejoint le groupe, en zone { $amount }.
   *[enemies] De la visite : { $who } rejoint l’ennemi, en zone { $amount }.
}
rule-arrival = Arriver en cours de combat
    .text = Certains combattants arrivent en cours de combat : renforts, retardataires et créatures invoquées.
    .example = Le dernier gobelin tombe au round 1, mais un autre est attendu au round 3. Le combat continue, et le groupe a le round 2 pour lui seul.
    .ruling = Un renfort arrive au début de son round, et agit dès ce round. Le camp adverse n’est pas prévenu, sauf si la rencontre l’annonce. Un camp n’a pas perdu tant qu’il attend du renfort.
key-arrives = Arrive au round
    .help = À laisser vide pour qui est là dès le début.
arrives-in = arrive au round { $round }
not-yours = quelqu’un d’autre joue { $who }
mistake-all-arrive-later = tout ce camp arrive en cours de combat (« arrives ») : il faut quelqu’un dès le début
mistake-hero-arrives = les héros d’un voyage font route ensemble : « arrives » ne vaut que pour les ennemis
