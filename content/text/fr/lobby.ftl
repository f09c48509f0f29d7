### Les écrans d’une table partagée.

lobby-nameless = Joueur { $number }
ui-key-open_table = Ouvrir une table
    .help = Jouer cette rencontre avec des amis, qui la rejoignent par un code.
ui-key-offer_watching = Montrer à un ami
    .help = Obtenir un code qui permet à un ami de suivre cet écran, et de discuter.

## Discussion

ui-key-chat = Discuter
    .help = Dire un mot aux autres.
chat-prompt = Dire :
    .help = Entrée pour envoyer, Échap pour renoncer
chat-line = { $name } : { $text }

## Le salon

lobby-title = La table
lobby-connecting = connexion…
lobby-reconnecting = reconnexion…
lobby-code = Code { $code }
lobby-invite = Pour vos amis :
    .long = Si ce code est refusé :
lobby-own-code = Pour revenir :
lobby-people = Autour de la table
lobby-chat = Discussion
    .empty = Appuyez sur / pour dire un mot.
lobby-take = Jouer { $seat }
    .help = Ou choisissez plus bas : on peut tenir plusieurs places. L’IA joue celles qui restent.
lobby-start = Lancer le combat
    .help = L’IA joue les places vides. Les retardataires pourront en prendre une.
lobby-set-out = Prendre la route
    .help = Les héros qui ont un joueur forment le groupe. En route, chaque joueur peut décider.
lobby-wait = { $name } donnera le départ
    .watching = On attend un combat ou une leçon
lobby-seats = Places
lobby-seat =
    .master = Maître du jeu
    .enemies = Les ennemis
lobby-seat-help =
    .hero = Prenez cette place pour donner les ordres de ce héros.
    .enemies = Jouez les ennemis contre le groupe. Aucun camp ne voit les ordres de l’autre.
    .master = Il voit tous les secrets, blesse, soigne, déplace ou ajoute qui il veut, et peut annuler.
    .yours = C’est la vôtre. Entrée la libère.
lobby-seat-taken = { $name } tient cette place.
lobby-seat-closed = à demander au responsable
    .other-side = pas avec votre camp
lobby-holder =
    .you = ● vous
    .ai = IA
    .nobody = libre
lobby-watch = Seulement regarder
    .help = Ne tenir aucune place. Il reste la discussion et le « pourquoi ? ».
lobby-name = Votre nom
    .help = Celui que voient les autres.
    .ask = Comment vous appelle-t-on ?
lobby-dice = Vos dés
    .rolled = lancés pour vous
    .typed = saisis
    .help = Lancez de vrais dés, et tapez leur résultat.
lobby-figures = Chiffres des ennemis
    .shown = visibles
    .hidden = cachés
    .help = Cachés, les joueurs voient seulement si un ennemi a l’air blessé, et n’ont plus leurs chances.
lobby-newcomers = Nouveaux venus
    .admitted = bienvenus
    .refused = refusés
    .help = Le code laisse-t-il encore entrer du monde ?
lobby-member = { $name }…
    .help = Confier ses places, faire jouer l’IA, ou l’exclure.
lobby-state =
    .away = hors ligne
    .ai = l’IA remplace
    .choosing = choisit…
    .playing = joue
    .watching = regarde
lobby-leave = Quitter la table pour de bon
    .sure = Vraiment quitter pour de bon
    .help = Vos places reviennent à l’IA. Le dernier à partir ferme la table.
lobby-way-back = Votre place est gardée. Pour revenir, entrez le code { $code }.
lobby-key =
    .back = Revenir au combat ou, avant lui, aller à la ligne pour partir.
    .quit = Quitter. Vos places sont gardées.
lobby-help = Une table partagée
    .text =
        Envoyez à vos amis la commande affichée en haut. Chacun prend un ou plusieurs héros, les ennemis ou la place du maître du jeu, ou se contente de regarder. L’IA joue les places vides. La première ligne est toujours la prochaine chose à faire.
        Chacun a sa langue, son rythme et son « pourquoi ? ». Le maître du jeu peut annuler ; sinon, il faut l’accord de tous les joueurs.
        Qui perd la connexion retrouve ses places avec le code de la table, ou un invité avec son propre code. En attendant, le responsable de la table peut patienter, confier ses places, faire jouer l’IA ou l’exclure.

## Une personne à la table

member-no-change = Ne rien changer
member-wait = Attendre { $name }
    .help = Le combat reprend dès son retour.
member-ai = Faire jouer l’IA en attendant
    .help = Ses places lui reviennent à son retour.
member-take = Prendre vous-même la place : { $seat }
member-give = Confier à { $name } la place : { $seat }
member-free = Libérer la place : { $seat }
    .help = L’IA la joue jusqu’à ce que quelqu’un la prenne.
member-remove = Exclure { $name } de la table
    .help = La table se ferme aussi aux nouveaux venus, jusqu’à ce que vous la rouvriez.

## Une place dans le combat

ui-key-table = Table
    .help = Les places, les présents, le code, votre nom et vos dés.
ui-key-refuse = Non
    .help = Refuser l’annulation que quelqu’un demande, ou retirer votre demande.
seat-your-turn = À VOUS
    .elsewhere = C’est à vous de jouer.
seat-waiting = on attend { $names }
seat-choosing = { $name } choisit : { $who }
    .short = choisit
    .ruling = { $name } tranche sur ce que tente { $who }.
seat-reconnecting = La table ne répond pas. Rien n’est perdu : le combat reprendra à son retour.
seat-away = { $name } a perdu la connexion.
    .decide = { $name } a perdu la connexion. Entrée : attendre, confier sa place ou faire jouer l’IA.
seat-tip = En attendant, / pour discuter et w pour comprendre.
    .take-back = Échap reprend votre ordre.
seat-undo = annuler ?
    .asked = { $name } demande à annuler : u accepte, n refuse.
    .awaited = Pour annuler, il manque l’accord de { $names }.
    .agree = D’accord
seat-verdict =
    .party = Votre camp a perdu
    .enemies = Votre camp a gagné
seat-stay = Rester pour un autre
    .help = si { $name } en lance un
seat-change = Places et discussion

road-watching = vous regardez
road-no-hint = À une table, même le conseil ignore ce qu’il en sortira.

## Regarder

watch-live = En direct
    .waiting = Le joueur réfléchit.
    .next = Si le joueur lance un autre combat, il s’affichera ici.
    .why = Appuyez sur w pour voir les dés et la règle derrière une ligne du journal.
watch-away = le joueur est hors ligne
