## Cartes et noms

index-K = R
index-Q = D
index-J = V
index-A = A
index-T = 10
index-9 = 9
index-8 = 8
index-7 = 7
rank-K = roi
rank-Q = dame
rank-J = valet
rank-A = as
rank-T = dix
rank-9 = neuf
rank-8 = huit
rank-7 = sept
suit =
    .S = pique
    .H = cœur
    .D = carreau
    .C = trèfle
card-spoken = { $rank } de { $suit }
name-computer = Ordinateur
name-computer-in-sentence = l’ordinateur
name-anonymous = Anonyme { $number }
name-blank = Joueur
name-hidden = Un membre masqué

## Les conditions d’une partie

game-number = Partie { $game }
rules =
    .club = Règles de cercle
    .parlour = Règles de salon
trumping-optional = coupe facultative
game-to = en { $target } points
pace =
    .fast = 30 s par coup
    .normal = 2 min par coup
    .relaxed = 10 min par coup
    .daily = 24 h par coup
    .friendly = à votre rythme
level =
    .novice = novice
    .club = joueur de cercle
    .master = maître
rated = classée
unrated =
    .casual = amicale, non classée
    .house = non classée : règles maison
    .practice = entraînement, non classée
    .pair-limit = non classée : ces deux joueurs ont eu leurs { $most } parties classées en 24 heures
    .restored = non classée : restaurée depuis une sauvegarde
went-back =
    .game = ⏪ Les données du bot ont été restaurées depuis une sauvegarde : cette partie est revenue ici.
    .unrated = { went-back.game } Elle n’est plus classée, car ses cartes ont pu être vues.
    .post = ⏪ Les données du bot ont été restaurées depuis une sauvegarde antérieure à ce message : ce qu’il montrait ne vaut plus. `/hand` donne vos parties.
seed-hash = Empreinte du mélange : `{ $hash }`
bot-lacks = ⚠️ Il manque ici au bot ces permissions : { $permissions }. La partie continue quand même.
permission =
    .view_channel = Voir le salon
    .send_messages = Envoyer des messages
    .send_messages_in_threads = Envoyer des messages dans les fils
    .connect = Se connecter
    .thread_member = une place dans ce fil privé (mentionnez le bot ici)
    .attach_files = Joindre des fichiers
    .read_message_history = Voir les anciens messages
    .create_public_threads = Créer des fils publics

## Avant la donne

challenge =
    .named = { $host } défie { $guest } à l’écarté
    .open = { $host } propose un écarté à qui veut
    .pitch = Un jeu rapide, à cinq cartes. Expire { $when }.
    .pair-limit = Non classée si vous avez déjà fait ensemble { $most } parties classées en 24 heures.
    .rematch = { $host } propose une revanche à { $guest }
versus = { START($first) } contre { $second }
awaiting-ready = En attente de **Prêt** : { $names }. Sinon la partie est annulée { $when }, sans classement.
moved-to = La partie { $game } se joue dans { $channel }.
table-moved = La table de la partie { $game } est plus bas.
thread-name = Écarté { $game } : { $first } – { $second }

## Le récit d’une donne

score = { $first } { $first_score } – { $second_score } { $second }
deals = { START($name) } donne.
trumps = Atout **{ $suit }** { $card }
stock = Talon { $count }
cut = Tirage : { $first } { $first_card }, { $second } { $second_card }. La plus forte carte donne.
king-turned = 👑 { START($name) } retourne { $card } : **+1**.
said =
    .stand = { START($name) } joue.
    .propose = { START($name) } propose.
    .accept = { START($name) } accepte.
    .refuse = { START($name) } refuse.
    .king = 👑 { START($name) } annonce le roi : **+1**.
    .ready = { START($name) } n’annonce rien.
    .took =
        { $count ->
            [0] { START($name) } garde ses cinq cartes.
           *[other] { START($name) } en écarte { $count }.
        }
trick =
    .led = { START($name) } entame { $lead }
    .held = { START($name) } fait le pli : { $lead } bat { $reply }
    .taken = { START($name) } prend { $lead } avec { $reply }
    .brief = { $lead } { $reply } à { $name }
last-tricks = Derniers plis : { $tricks }
deal-scored = Donne { $number } : { $scoring }
scored =
    .king = 👑 { START($name) } marque **+1** pour le roi.
    .point = { START($name) } marque **+1** pour { $tricks } plis.
    .vole = ⭐ { START($name) } marque **+2** : la vole !
    .penalty = { START($name) } marque **+2** pour { $tricks } plis, car { $why }.
holds = { START($name) } a en main { $cards }
turn-of =
    .proposing = À **{ $name }** de jouer ou de proposer.
    .answering = À **{ $name }** d’accepter ou de refuser.
    .discarding = À **{ $name }** d’écarter.
    .declaring = À **{ $name }** d’annoncer ou non le roi.
    .playing = À **{ $name }** de jouer.
time-runs-out = Le délai expire { $when }.
paused =
    .outage = Le bot était absent : la pendule est arrêtée jusqu’au retour des deux joueurs. Qui est de retour peut appeler l’autre. À défaut, la partie finit { $when }, sans classement.
    .called = Après une panne, { $name } doit revenir, et perd la partie { $when } faute d’appuyer sur **Ma main**.
    .no-channel = Le salon de la partie a disparu ou est verrouillé. `/hand` dans un autre l’y déplace ; sinon elle finit { $when }, sans classement.
watching =
    { $count ->
        [one] { $count } spectateur
       *[other] { $count } spectateurs
    }
gallery = Galerie : { $for_first } pour { $first }, { $for_second } pour { $second }
hands-open = Les deux joueurs montrent leur main aux spectateurs

## La fin

won-by =
    .points = 🏆 **{ START($winner) } gagne** une partie { $value }.
    .resignation = 🏆 **{ START($winner) } gagne** une partie { $value } : { $loser } abandonne.
    .timeout = 🏆 **{ START($winner) } gagne** une partie { $value } : { $loser } a dépassé le temps.
    .claim = 🏆 **{ START($winner) } gagne** une partie { $value } : { $loser } n’a pas joué pendant trois jours.
value =
    .v1 = simple
    .v2 = double
    .v3 = triple
value-why =
    .v1 = Simple : le perdant avait 3 ou 4 points.
    .v2 = Double : le perdant avait 1 ou 2 points.
    .v3 = Triple : le perdant n’avait aucun point.
    .long = Une partie longue compte toujours simple.
rating-change = { START($name) } **{ $rating }** ({ $change })
ended =
    .declined = { $guest } a décliné le défi lancé par { $host }.
    .cancelled = Le défi lancé par { $host } à { $guest } est annulé.
    .expired = Le défi lancé par { $host } à { $guest } a expiré.
    .unattended = La partie entre { $host } et { $guest } est annulée, sans classement. Manquait à l’appel : { $names }.
    .withdrew = La partie entre { $host } et { $guest } n’a pas lieu, sans classement : { $name } a renoncé avant la donne.
    .abandoned = La partie a été interrompue et n’a pas repris. Elle est close, sans classement.
    .void = La modération a invalidé cette partie. Elle ne compte pas.
    .paired = { $host } a trouvé un adversaire, dans la partie { $game }.
    .seat-cancelled = La place offerte par { $host } est retirée.
    .seat-expired = La place offerte par { $host } a expiré : personne ne l’a prise.
    .unopened = La partie est annulée, sans classement : { $name } n’a jamais regardé ses cartes.
    .unfinished = La partie est restée inachevée. Elle est close, sans classement.
    .untold = La partie est annulée, sans classement : { $name } n’a pas joué, mais le bot n’a pas pu lui signaler son tour.
voided-by = { $moderator } a invalidé la partie { $game } ({ $names }). Elle ne compte pas.

## La main

panel-heading = **Vous { $yours } – { $theirs } { $name }** · Partie { $game }
tricks = Plis { $yours }–{ $theirs }
your-hand = Votre main : { $cards }
ask =
    .proposing = **À vous.** Jouez ces cartes, ou proposez d’en changer.
    .answering = **À vous.** Acceptez que chacun change des cartes, ou refusez et jouez.
    .discarding =
        { $most ->
            [1] **À vous.** Touchez une carte à changer contre la dernière du talon.
           *[other] **À vous.** Touchez jusqu’à { $most } cartes à changer.
        }
    .declaring = **À vous.** On demande toujours au donneur s’il a le roi d’atout. Vous ne l’avez pas : appuyez sur Prêt.
    .declaring-king = **À vous.** Vous avez le roi d’atout. Annoncez-le pour 1 point, ou appuyez sur Prêt pour le taire et perdre ce point.
    .leading = **À vous** d’entamer.
    .answering-short =
        { $count ->
            [1] **À vous.** Si vous acceptez, { $name } prend la dernière carte et vous n’en aurez pas. Ou refusez et jouez.
           *[other] **À vous.** Si vous acceptez, { $name } puise d’abord dans les { $count } dernières cartes, et peut tout prendre. Ou refusez et jouez.
        }
    .answering-parlour = **À vous.** Si vous acceptez, chacun doit changer au moins une carte. Ou refusez et jouez.
    .follow = **À vous.** Fournissez sur { $card }.
    .win = **À vous.** Battez { $card }.
    .trump = **À vous.** Coupez { $card }.
    .free = **À vous.** Jouez sur { $card }.
    .proposing-again = **À vous.** Jouez ou proposez.
    .answering-again = **À vous.** Acceptez ou refusez.
risk =
    .proposing = Si vous jouez d’autorité et faites moins de 3 plis, { $name } marque 2 au lieu de 1.
    .answering = Si vous refusez et faites moins de 3 plis, { $name } marque 2 au lieu de 1.
no-risk = Après un écart, jouer n’expose à aucune pénalité.
discard-tip = On garde d’ordinaire atouts et rois.
duty =
    .follow = Vous devez fournir la couleur.
    .win = Vous devez fournir et jouer plus fort.
    .trump = Vous devez couper.
    .free = N’importe quelle carte convient.
king-declared = 👑 Votre carte annonce le roi : **+1**.
king-hidden = 👑 Vous taisez le roi, sans le marquer.
card-order = Hiérarchie : R D V A 10 9 8 7.
stale-click = Ce bouton était périmé : rien n’a été joué. Voici où en est la partie.
already-played = Ce bouton était périmé : son coup avait déjà été joué. Voici la partie telle qu’elle est.
give-time =
    .fast = Offrir 2 min
    .normal = { give-time.fast }
    .relaxed = Offrir 10 min
    .daily = Offrir 1 jour
    .friendly = Offrir 7 j
call =
    .stand = Je joue
    .propose = Je propose
    .accept = J’accepte
    .refuse = Je refuse
    .king = Annoncer le roi
    .ready = Prêt

button =
    .accept = Accepter
    .decline = Décliner
    .cancel = Annuler
    .ready = Prêt
    .hand = Ma main
    .resign = Abandonner
    .resign-sure = Oui, abandonner
    .never-mind = Non, merci
    .rematch = Revanche
    .call = Rappeler { $name }
    .keep = Je garde
    .hide-king = Taire le roi
    .unhide-king = L’annoncer
    .show = Montrer au public
    .unshow = Cacher au public
    .table = Descendre la table
    .go-to-table = Voir la table
    .watch = Regarder
    .keep-watching = Continuer
    .unwatch = Arrêter
    .back = 📣 { START($name) }
    .replay = Revoir
    .record = Relevé
    .post = Publier
    .practice = S’entraîner
    .help = Comment jouer
    .rules = Règles complètes
    .previous = Précédent
    .next = Suivant
    .previous-deal = Donne préc.
    .next-deal = Donne suiv.
    .export = Exporter
    .erase = Effacer
    .erase-sure = Oui, tout effacer
    .void-sure = Oui, l’invalider
    .more = Plus
    .refresh = Actualiser
    .last-deal = Dernière donne
    .watch-next = Partie suivante
    .share = Partager
    .shared = Partagé
    .my-place = Ma place
    .older = Plus anciennes
    .newer = Plus récentes
    .claim = Réclamer la victoire
    .call-off = Annuler la partie
    .again = Relancer le défi
    .keep-open = Garder la place, sans pendule
    .discard = En écarter { $count }
    .discard-none = Écarter
    .too-many = { $most } au plus

## Rappels et questions

ping =
    .ready = { $who }, la partie { $game } va commencer. Appuyez sur **Prêt**, sinon elle est annulée { $when }.
    .reminder = ⏰ { $who }, sans coup de votre part, vous perdez la partie { $game } contre { $name } { $when }.
    .called = ⏰ { $who }, le bot est de retour et votre adversaire vous attend dans la partie { $game }. Appuyez sur **Ma main**, ou vous la perdez { $when }.
    .outage = { $who }, le bot est de retour. Appuyez sur **Ma main** pour reprendre la partie { $game }, ou elle finit { $when }, sans classement.
    .seat = **{ START($name) } cherche une partie d’écarté.** { $who }
    .over = { $who }, la partie { $game } est finie : { $score }.
    .closed = Le bot n’a pas pu vous écrire en privé : vos rappels reviennent donc ici. `/preferences` permet de les y remettre.
    .to-deal = { $who }, la partie { $game } vous attend. Appuyez sur **Ma main** pour donner.
    .warned-win = ⏰ { $who }, la partie { $game } vous attend toujours. Sans coup de votre part, { $name } pourra réclamer la victoire { $when }.
    .warned-call-off = ⏰ { $who }, la partie { $game } vous attend toujours. Sans coup de votre part, { $name } pourra y mettre fin { $when }.
    .may-win = { $who }, { $name } n’a pas joué à temps dans la partie { $game }. Vous pouvez réclamer la victoire, ou attendre encore.
    .may-call-off = { $who }, { $name } n’a pas joué à temps dans la partie { $game }. Vous pouvez y mettre fin, ou attendre encore.
    .not-played = { $who }, la partie { $game } n’a pas eu lieu.
    .which = Partie { $game }, contre { $name }
    .offered = { $who }, { $name } vous défie à l’écarté, partie { $game }. Le défi expire { $when }.
    .no-channel = { $who }, le salon de votre partie { $game } a disparu ou est verrouillé. `/hand` dans un autre salon l’y déplace ; sinon elle finit { $when }, sans classement.
    .lapsing-mover = ⏰ { $who }, sans coup de votre part, la partie { $game } contre { $name } finit { $when }, sans classement.
    .lapsing-win = ⏰ { $who }, la partie { $game } contre { $name } finit { $when }, sans classement, à moins de la réclamer ou d’offrir du temps.
    .lapsing-call-off = ⏰ { $who }, la partie { $game } contre { $name } finit { $when }, sans classement, à moins d’offrir du temps.
    .bare = { $who }, à vous dans la partie { $game }.
resign-question =
    .rated = Abandonner la partie { $game } contre { $name } ? Ce sera une défaite classée.
    .unrated = Abandonner la partie { $game } contre { $name } ? Ce sera une défaite, non classée.
    .undealt = Vous retirer de la partie { $game } contre { $name } ? Rien n’est donné : aucune cote ne change.
    .challenge = Retirer le défi de la partie { $game } ? Rien n’est donné : aucune cote ne change.
    .unopened = Vous retirer de la partie { $game } contre { $name } ? Vous n’avez pas regardé vos cartes : aucune cote ne change.
resign-stake =
    .game = ⚠️ Dans l’épreuve { $event }, cela compte comme une partie perdue. Vous restez en lice.
    .rubber = ⚠️ Vous perdez aussi tout le robre.
    .event = ⚠️ C’est aussi votre élimination de l’épreuve { $event }.
    .rubber-game = ⚠️ Dans le robre, cela compte comme une partie perdue. Le robre continue.
resigned = Vous avez quitté la partie { $game }.
replaced = La partie { $game } s’affiche maintenant dans un autre message.
nothing-changed = Rien n’a changé.
which-game =
    .hand = Vous avez plusieurs parties. Quelle main voulez-vous ?
    .resign = Vous avez plusieurs parties. Laquelle quitter ?
    .replay = Vos parties, page { $page }. Pour celle d’un autre membre, donnez son numéro à `/replay`.
    .none-visible = À la page { $page } de vos parties, aucune ne peut s’ouvrir ici.
choose-game = Choisir une partie
open-seat = qui veut
game-option = Partie { $game } : { $first } – { $second }
game-state =
    .offered = Défi en attente
    .seating = En attente de Prêt
    .playing = { $score }, à { $name } de jouer
    .over = Terminée
    .overdue = { $score }, { $name } est en retard : la partie peut être close
posted-below = Publié ci-dessous.

seed-about =
    .secret = Les cartes viennent d’une graine secrète qui a cette empreinte. Le relevé la donne une fois la partie finie.
    .published = Le relevé contient la graine. `ecarte verify` vérifie chaque carte d’après elle.
deal-number = **Donne { $number }**
you-deals = Vous donnez.
dealer = { START($name) } a donné
you-dealer = Vous avez donné
trumps-spoken = L’atout est **{ $suit }** : on a retourné { $card }.
you-king-turned = 👑 Vous retournez { $card } : **+1**.
you-said =
    .stand = Vous jouez.
    .propose = Vous proposez.
    .accept = Vous acceptez.
    .refuse = Vous refusez.
    .king = 👑 Vous annoncez le roi : **+1**.
    .ready = Vous n’annoncez rien.
    .took =
        { $count ->
            [0] Vous gardez vos cinq cartes.
           *[other] Vous en écartez { $count }.
        }
stock-news =
    .empty = Le talon est épuisé : on joue.
    .reshuffled = Le talon est épuisé : les écarts sont battus pour en refaire un.
    .enough = Après { $count } écarts, on joue.
you-trick =
    .led = Vous entamez { $lead }
    .held = Vous faites le pli : { $lead } bat { $reply }
    .taken = Vous prenez { $lead } avec { $reply }
    .brief = { $lead } { $reply } à vous
first-tricks = Premiers plis de la donne précédente : { $tricks }
you-scored =
    .king = 👑 Vous marquez **+1** pour le roi.
    .point = Vous marquez **+1** pour { $tricks } plis.
    .vole = ⭐ Vous marquez **+2** : la vole !
    .penalty = Vous marquez **+2** pour { $tricks } plis, car { $why }.
liable =
    .stood = { $name } a joué d’autorité
    .refused = { $name } a refusé
you-liable =
    .stood = vous avez joué d’autorité
    .refused = vous avez refusé
was-dealt = { START($name) } a reçu { $cards }
you-won-by =
    .points = 🏆 **Vous gagnez** une partie { $value }.
    .resignation = 🏆 **Vous gagnez** une partie { $value } : { $loser } abandonne.
    .timeout = 🏆 **Vous gagnez** une partie { $value } : { $loser } a dépassé le temps.
    .claim = 🏆 **Vous gagnez** une partie { $value } : { $loser } n’a pas joué pendant trois jours.
you-lost-by =
    .points = **{ START($winner) } gagne** une partie { $value }.
    .resignation = **{ START($winner) } gagne** une partie { $value } : vous avez abandonné.
    .timeout = **{ START($winner) } gagne** une partie { $value } : vous avez dépassé le temps.
    .claim = **{ START($winner) } gagne** une partie { $value } : vous n’avez pas joué pendant trois jours.
you-rating-change = Votre cote **{ $rating }** ({ $change })
head-to-head =
    .level = Face à face : égalité, { $more }–{ $fewer }.
    .you = Face à face : vous menez { $more }–{ $fewer }.
    .other = Face à face : { $name } mène { $more }–{ $fewer }.
panel-rubber =
    .score = Robre : { $yours }–{ $theirs }, en deux gagnantes.
    .won = 🏆 **Vous gagnez le robre,** { $yours }–{ $theirs }.
    .lost = **{ START($name) } gagne le robre,** { $theirs }–{ $yours }.
panel-next-game = Votre partie suivante, la { $game }, est appelée. Appuyez sur **Prêt**.
who-will-win = **Qui va gagner ?** Sans enjeu.
scene =
    .you = Vous
    .opponent = Adversaire
    .numbered = Joueur { $number }
    .key = Joueur { $number } : { $name }
    .dealer = D
    .trumps = Atout
    .tricks =
        { $count ->
            [one] { $count } pli
           *[other] { $count } plis
        }
    .stand = Je joue
    .propose = Je propose
    .accept = J’accepte
    .refuse = Je refuse
    .king = Le roi !
    .ready = Prêt
    .took =
        { $count ->
            [0] Je garde
           *[other] J’écarte { $count }
        }
    .vole = Vole !
    .wins = { START($name) } gagne
    .you-win = Vous gagnez !
    .as-dealt = Main reçue
scene-alt =
    .recap = Les plis de la donne précédente : { $tricks }.
    .turn-up = Retourne : { $card }. Talon : { $count }.
    .tricks = Plis, la carte du joueur du haut d’abord : { $tricks }.
    .own = La main : { $cards }.
    .hand = { START($name) } : { $cards }.
    .chance = Chances de { $name } : { $number } %.
goal = 3 plis valent 1, les cinq 2. Partie en { $target }.
tricks-so-far = Jusqu’ici : { $tricks }
card-in-sentence =
    { $rank ->
        [dame] la dame de { $suit }
        [as] l’as de { $suit }
       *[other] le { $rank } de { $suit }
    }

## Les parties à tour de rôle

by-turns = Sans pendule : jouez à votre heure.
dealt = Les cartes sont données. Appuyez sur **Ma main** pour voir les vôtres.
awaiting-either = Les cartes sont données dès qu’un joueur appuie sur **Ma main**. Sinon la partie est annulée { $when }, sans classement.
warned =
    .win = Faute de coup, { $name } pourra réclamer la victoire { $when }.
    .call-off = Faute de coup, { $name } pourra annuler la partie { $when }.
overdue =
    .win = Après trois jours, { $name } peut réclamer la victoire. D’ici là, { $mover } peut encore jouer. À défaut, la partie finit { $when }, sans classement.
    .call-off = { $mover } n’a pas regardé ses cartes en trois jours : { $name } peut annuler la partie. Sinon elle finit { $when }, sans classement.
    .untold = Le bot n’a pas pu signaler son tour à { $mover } : { $name } peut seulement annuler la partie. Sinon elle finit { $when }, sans classement.
marked = À écarter : { $cards }
time-given = { START($name) } vous offre du temps en plus.
rematch =
    .theirs = **{ START($name) } propose une revanche.**
    .yours = Vous avez proposé une revanche.
refusal-challenge-stands = Votre défi à { $name } tient toujours : partie { $game }, dans { $channel }. `/resign` le retire.
refusal-seat-stands = Votre place est toujours offerte : partie { $game }, dans { $channel }. `/resign` la retire.
refusal-not-your-challenge = Ce défi n’était pas le vôtre. `/challenge` en lance un.
refusal-not-yours-to-claim = C’est à vous de jouer : seul votre adversaire peut mettre fin à la partie. `/hand` montre vos cartes.
not-accepted = Le défi de la partie { $game } n’est pas encore accepté : il n’y a pas de cartes.

## Regarder et revoir

live-games = Parties en cours
no-live-games = Aucune partie ne se joue dans un salon que vous voyez. `/challenge` en lance une.
choose-game-to-watch = Choisir une partie à regarder
view-stopped = Cette vue ne suit plus la partie. Appuyez sur **Continuer** pour reprendre.
backed = 📣 Vous soutenez { $name }.
    .right = 📣 Vous souteniez { $name } : **bien vu.**
    .wrong = 📣 Vous souteniez { $name }, qui a perdu.
    .no-result = 📣 Vous souteniez { $name }. Faute de résultat, cela ne compte pas.
    .unrated = La partie n’est pas classée : elle ne compte pas au classement des juges.
choose-game-to-replay = Choisir une partie à revoir
no-replays = Vous n’avez pas encore fini de partie ici. `/challenge` ou `/practice` en lance une.
deal-of = Donne { $number } sur { $deals }
swapped = { START($name) } écarte { $out } et prend { $drawn }
posted-by = Publié par { $name }
record-about = Le relevé de la partie { $game }, avec sa graine. `ecarte replay { $file }` raconte la partie, et `ecarte verify { $file }` vérifie le mélange d’après l’empreinte donnée sous **Plus**.
result =
    .won = Victoire { $value } contre { $name }
    .lost = Défaite { $value } contre { $name }
exchanges =
    .many = Cette donne a connu { $count } écarts.
    .button = Les lire
    .title = Partie { $game }, donne { $number } : { $count } écarts
rubber-left = Vous avez abandonné le robre.
replay-game = Revoir la { $game }
