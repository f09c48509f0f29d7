### Les voyages : récompenses, rangs, score et classement.

mistake-journey-which = nommez un voyage, comme dans « escarmouche journey warrens --daily »
mistake-journey-daily-what = le voyage du jour est le même pour tous : --daily ne prend ni --seed, ni --rank, ni --difficulty
mistake-journey-only-auto = --runs et --json s’emploient avec --auto
mistake-journey-auto-remote = --auto n’est pas proposé à distance
mistake-journey-rank-closed = le rang { $rank } n’est pas encore ouvert : gagnez d’abord au rang { $open }
mistake-journey-boss-not-named = le dernier tronçon doit nommer ses étapes, comme dans [["roi", "troll"]]
mistake-journey-empty-pool = quel que soit le boss, il faut à ce tronçon une étape de l’un de ses « kinds », hors élite, dont « depth » comprenne { $leg }
mistake-ladder-bad-name = un nom compte de 1 à { $most } caractères imprimables, dont une lettre ou un chiffre
mistake-ladder-name-taken = « { $value } » ressemble trop au nom d’un autre joueur
mistake-ladder-full = le classement de ce serveur n’a plus de place pour un nom

journey-auto = Graine { $seed } : { $end }, score { $score } ({ $boss })
    .total = Menés à bien : { $won } sur { $runs } (intervalle à 95 % : de { $low } % à { $high } %).

journey-cards =
    .draft = Formez votre groupe → { $boss }
    .reward = Le butin
    .level = { $who } passe au niveau { $level }
journey-draft =
    .pick = Entrée l’emmène.
    .drop = Entrée annule ce choix.
    .done = En route
journey-good =
    .item = provision
    .weapon = arme
    .worn = équipement
    .blanket = pour le camp
    .talent = talent (maison)
    .relic = relique (maison)
    .combines = + se combine
journey-reward =
    .none = Ne rien prendre
    .for = Pour { $who }.
    .combines = Se combine avec : { $things }.
    .ours = C’est un ajout de notre cru.
journey-relics = Reliques : { $relics }.
journey-elite = Plus dur, et mieux payé.
journey-rewinds = { $count } { $count ->
    [one] retour
   *[other] retours
}
    .left = Retours en arrière restants : { $count }.
    .none = Il ne reste plus de retour en arrière pour ce voyage.

journey-because =
    .plain = Conseil : il n’y a qu’un chemin.
    .ready = Conseil : vous êtes aussi prêts que vos moyens le permettent.
    .front = Conseil : { $who }, car la moitié du groupe doit pouvoir tenir le premier rang.
    .role = Conseil : { $who } complète bien le groupe.
    .share = Conseil : à qui porte le moins, et n’a pas mieux.
    .unpack = Conseil : donnez { LE($thing) } à { $who } (touche i). Dans le sac, cela ne sert à rien.
    .limb = Conseil : { $thing } pour { $who } (touche i). Cette blessure ne guérira pas seule.
    .care = Conseil : { $thing } pour { $who } (touche i). { $fights ->
        [0] Il n’y a plus de raison d’économiser.
        [one] Vous pouvez vous le permettre : il reste environ un combat.
       *[other] Vous pouvez vous le permettre : il reste environ { $fights } combats.
    }
    .way-fit = Conseil : le groupe est en forme, et c’est le chemin qui rapporte le plus d’ici la fin.
    .way-hurt = Conseil : le groupe est mal en point, et ce chemin dose le mieux repos et butin.
    .supplies = Conseil : { $thing }. Les provisions passent avant tout (combats à venir : environ { $fights }).
    .combines = Conseil : { $thing }, qui se combine avec ce que le groupe a déjà.
    .too-dear = Conseil : rien ici ne vaut son prix, pour la route qui reste.
    .night = Conseil : c’est le meilleur repos pour le risque couru.
    .best = Conseil : c’est ce qui vaut le plus, vu le risque, le prix et la route qui reste.

journey-ranks = Rangs et records
    .help = Chaque rang ajoute une épreuve, et s’ouvre en gagnant le précédent.
journey-rank = rang { $rank }
    .none = La route telle qu’elle est.
    .adds = Le rang { $rank } cumule les épreuves jusqu’à cette ligne, et ajoute { $percent } % au score.
    .record = Essais : { $tries }. Réussis : { $wins }. Meilleur score : { $best }.
    .closed = fermé
    .to-open = Gagnez au rang { $rank } pour l’ouvrir.
    .opened = Le rang { $rank } est ouvert.

journey-score = Score { $score }
    .record = Score { $score } : record !
    .total = Score : { $score }.
    .stops = Étapes ×{ $count }
    .fights = Victoires ×{ $count }
    .elites = Élites vaincues ×{ $count }
    .parleys = Accords ×{ $count }
    .flights = Fuites ×{ $count }
    .fallen = Morts ×{ $count }
    .finished = Voyage réussi
    .coins = Pièces ×{ $count }
    .rewinds = Retours gardés ×{ $count }
    .rank = Rang { $count }
journey-fell-in = Dernier combat : « { $fight } ».
journey-turning = Le tournant
    .review = Analyser ce combat
    .where = { $fight }, round { $round }
    .between = { $fight }, rounds { $round } à { $last }
    .working = On rejoue le combat…
    .stopped = Interrompu. « Analyser ce combat » le fait en entier.
    .swing = Vos chances passent de { $before } % à { $after } %.
    .hopeless = Il n’y en a pas eu : ce combat était presque perdu d’avance.
    .steady = Il n’y en a pas eu : même votre combat le plus coûteux s’est déroulé à peu près comme prévu.
    .gained = Aucun round n’a tout décidé : vous l’avez emporté pied à pied.
    .slipped = Aucun round n’a tout décidé : vous avez cédé pied à pied.
    .no-fight = Il n’y a aucun combat à revoir.

journey-daily = voyage du jour
    .row = Le voyage du jour
    .help = La même route pour tous jusqu’à minuit UTC, au rang 0, en difficulté normale.
    .past = Vos voyages du jour
ladder = Classement
    .visitor = Connectez-vous avec une clé SSH pour entrer au classement.
    .nameless = Seul votre premier essai compte. Choisissez un nom pour qu’il s’affiche.
    .untried = Seul votre premier essai compte.
    .tried = Votre essai du jour est fait. Les suivants sont pour l’entraînement.
    .under-way = en route
    .own = vous : { $place } sur { $among }
    .place = n° { $place } sur { $among } au classement du jour
ladder-name = Nom
    .none = aucun
    .help = Tapez le nom que verront les autres joueurs de ce serveur, puis Entrée. Il appartient à votre clé SSH.
ladder-unwritten = Le nom n’a pas pu être enregistré : { $cause }

journey-help-build = Les récompenses
    .text = Une victoire offre une récompense parmi trois, et un nouveau niveau un talent parmi trois. Une relique (◆) sert à tout le groupe. Reliques et talents sont des ajouts de notre cru.
journey-help-ladder = Rangs et score
    .text = Gagner à un rang ouvre le suivant, qui ajoute une épreuve. Étapes, victoires et élites rapportent des points ; fuites et morts en coûtent. Le voyage du jour est le même pour tous.
