medal-won = Victoire
    .to-win = Gagnez ce combat
medal-hard = Victoire en difficile
    .to-win = Gagnez-le en difficile
medal-flawless = Victoire sans aide ni perte
    .to-win = Gagnez sans annuler, sans conseil et sans perte
ui-help-medals = Les médailles
    .text = Chaque rencontre du jeu offre trois étoiles ★ : pour une victoire, pour une victoire en difficile, et pour une victoire sans annulation, conseil, assistance ni jeu automatique, où aucun héros ne meurt. Rien ne se gagne avec un autre groupe, d’autres options, des dés saisis ou la main du meneur de jeu.
