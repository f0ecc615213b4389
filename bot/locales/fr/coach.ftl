## Commandes

command-learn = Apprendre l’écarté en jouant quatre donnes préparées, en cinq minutes environ
command-odds = Jouer ou proposer ? Les chances d’une main
    .hand = Cinq cartes, par exemple 7h Rc Dc Vc 7s (s pique, h cœur, d carreau, c trèfle)
    .turn_up = La retourne, qui fixe l’atout, par exemple 10h
command-puzzle = Le problème du jour, le même pour tous, en un seul essai

## Choix et chances

percent = { $number }{ "\u00A0" }%
choice =
    .stand = jouer
    .propose = proposer
    .accept = accepter
    .refuse = refuser
    .king = annoncer le roi
    .ready = ne rien annoncer
    .discard = écarter { $cards }
    .keep = tout garder
    .any-card = toute carte, en annonçant le roi
    .hide-king = taire le roi
    .hiding = { $card }, en taisant le roi
position =
    .score = Vous **{ $yours } – { $theirs }** { $name }
    .discarded = Écart de cette main : { $cards }
    .hand = Main : { $cards }
hint =
    .button = Conseil
    .best = **Le mieux : { $choice }.**
    .chances = Chances de gagner la partie : { $choices }
    .others = { $most } ou moins : { $count } de plus
    .close = Le choix suivant est trop proche pour trancher.
    .no-chances = C’est le choix du maître. Les chances de gain ne sont données qu’aux règles de cercle, sans règles maison.
edge =
    .point = Vous faites ainsi le point dans { $best } des cas ({ $rival } : { $rivals }).
    .vole = Vous faites ainsi la vole dans { $best } des cas ({ $rival } : { $rivals }).
    .trick = Vous évitez ainsi la vole adverse dans { $best } des cas ({ $rival } : { $rivals }).
spectators-chance = Chances de gain, d’après ce qui est public : { $first } **{ $first_chance }**, { $second } **{ $second_chance }**
refusal-hint-practice-only = Les conseils sont réservés à l’entraînement. Aucun n’est donné sur une partie entre membres.

## Les raisons. Chacune reçoit les cartes et le nombre dont elle peut parler.

why =
    .forced = Les règles ne laissent pas d’autre choix.
    .settled = La marque de cette donne est acquise : toute carte convient.
    .king = Le roi d’atout est un point sûr.
    .king-wins = Le point du roi gagne aussitôt la partie.
    .hide-king = Taisez le roi. Trois plis gagnent la partie sans son point, et l’adversaire jugera mal les atouts.
    .exchange =
        { $count ->
            [0] Sans atout
            [one] Avec un seul atout
           *[other] Même avec { $count } atouts
        }, { $cards } valent moins que des cartes neuves, et l’écart supprime la pénalité.
    .exchange-again = Votre main peut encore y gagner plus que l’autre : il reste { $cards } à changer.
    .exchange-with-king = Vous avez le roi d’atout : l’adversaire ne peut pas le tirer pendant que vous cherchez mieux que { $cards }.
    .exchange-for-vole = La main est déjà bonne. Changer sa plus faible carte, c’est tenter la vole, qui vaut 2.
    .deny-king = Il ne manque qu’un point à l’adversaire, et un écart pourrait lui donner le roi d’atout.
    .no-penalty-left = Il ne manque qu’un point à l’adversaire : la pénalité ne coûte rien, et des cartes neuves l’aideraient plus que vous.
    .play-trumps = { $cards } devraient faire trois plis, et un écart n’aiderait que l’adversaire.
    .play-free = Après un écart il n’y a plus de pénalité, et un autre aiderait l’adversaire plus que vous.
    .play-strong = Avec { $cards }, la main vaut qu’on joue d’autorité, et l’adversaire n’a pas de cartes neuves.
    .refuse-weak = Qui propose a d’ordinaire une main faible. La vôtre suffit pour l’affronter avant qu’elle ne s’améliore.
    .keep-all = Aucune carte de cette main n’a de bonnes chances d’être améliorée.
    .keep-none = Sans atout ni roi, cinq cartes neuves valent mieux qu’aucune de celles-ci.
    .keep-best = Gardez les atouts et les rois, { $cards }. Le reste vaut moins que des cartes neuves.
    .keep-plain =
        Mieux vaut garder { $cards } : { $count ->
            [0] il ne reste aucune carte plus forte dans la couleur.
            [one] il ne reste qu’une carte plus forte dans la couleur.
           *[other] malgré { $count } cartes plus fortes, c’est ici mieux qu’une carte neuve.
        }
    .empty-stock = Le talon n’en a plus que { $count } : écartez le plus faible.
    .draw-deep = Ici, même un roi ou un petit atout vaut moins qu’une chance de plus de tirer un gros atout.
    .lead-top-trump = Il ne devrait rester aucun atout plus fort. Il gagne, et fait tomber un atout qui aurait pu vous couper.
    .lead-last-trumps = L’adversaire ne devrait plus avoir d’atout. Celui-ci gagne, et le force à une défausse qui peut être la mauvaise.
    .lead-trump = Soutenu par d’autres atouts, il fait tomber ceux de l’adversaire et protège vos autres cartes.
    .lead-lone-trump = Votre seul atout en fait tomber un, qui aurait pu couper une meilleure carte.
    .lead-master = Cette carte est maîtresse : elle gagne, ou coûte un atout à l’adversaire.
    .lead-winner = Cette carte est maîtresse et il ne reste aucun atout. Elle gagne.
    .lead-long = Entamez votre longue, { $cards }. Les cartes plus fortes tombées, le reste gagne ou force l’adversaire à couper.
    .lead-waiting = Rendez la main à bon compte : avec { $cards }, mieux vaut voir venir.
    .lead-best =
        C’est la mieux placée pour gagner : { $count ->
            [one] il ne reste qu’une carte plus forte dans sa couleur.
           *[other] il reste { $count } cartes plus fortes dans sa couleur, et vos autres cartes ne valent pas mieux.
        }
    .throw = Ce pli est perdu : gardez de quoi en faire un autre, { $cards }.
    .win = Prenez le pli tant que vous le pouvez.
    .win-cheaply = Prenez de la plus petite carte qui suffit, et gardez { $cards }.
    .win-high = Elle prend le pli, et garder { $cards } ne coûte rien ici et renseigne moins l’adversaire.

## /odds

odds =
    .usage = Donnez cinq cartes et la retourne, comme dans `/odds hand: 7h Rc Dc Vc 7s turn_up: 10h` (s pique, h cœur, d carreau, c trèfle). Vous saurez s’il faut jouer ou proposer, et vos chances de faire le point.
    .stand = Jouez d’autorité
    .propose = Proposez
    .hand = { $cards }, retourne { $turn_up }
    .game = Chances de gagner la partie : **{ $standing }** en jouant, **{ $proposing }** en proposant.
    .point = Chances de faire le point en jouant : **{ $chance }**.
    .count = Compte classique : à cartes ouvertes, elle fait trois plis contre **{ $wins }** des { $hands } mains du donneur ({ $share }).
    .terms = Pour le premier en cartes, à la première donne, aux règles de cercle, contre le maître.
refusal-odds-unknown-card = « { $detail } » n’est pas l’une des 32 cartes. Écrivez le rang (R D V A 10 9 8 7) puis la couleur (son signe, ou s pique, h cœur, d carreau, c trèfle), comme `Rh` ou `10s`.
refusal-odds-duplicate = { $detail } figure deux fois, mais le jeu n’a chaque carte qu’une fois.
refusal-odds-hand-size = Une main a cinq cartes, et non { $detail }.
refusal-odds-turn-up = Donnez une carte pour la retourne, comme `turn_up: 10h`.
refusal-odds-in-game = Vous êtes en partie contre un autre membre. Redemandez quand elle sera finie.
refusal-odds-own-hand = Vous tenez cette main dans une partie contre un autre membre. Redemandez après la donne.

## /puzzle

puzzle =
    .title = Problème d’écarté, { $date }
    .rules = Un seul essai. Un choix est nettement le meilleur, et la position est la même pour tous.
    .right = ✅ **Juste : { $tried }.**
    .wrong = ❌ Votre choix : { $tried }. **Le mieux : { $best }.**
    .streak = Série : **{ $count }** · Record : { $longest }
    .next = Le prochain problème arrive { $when }.
    .share = Partager mon résultat
    .try = Essayer celui du jour
    .solved =
        { $count ->
            [one] ✅ { $name } l’a résolu.
           *[other] ✅ { $name } l’a résolu. 🔥 { $count } jours de suite.
        }
    .missed = ❌ { $name } l’a manqué.
refusal-puzzle-over = Ce problème est clos. `/puzzle` donne celui du jour.
refusal-puzzle-untried = Vous n’avez pas essayé ce problème. `/puzzle` donne celui du jour.

## L’analyse

review =
    .button = Analyse
    .pending = La partie { $game } est à l’analyse. Celle-ci paraîtra ici, d’ordinaire en quelques secondes.
    .refresh = Actualiser
    .failed = L’analyse de la partie { $game } a échoué. Le résultat reste acquis.
    .retry = Réessayer
    .title = Analyse de la partie { $game }
    .course = Chances de gain de { $name }, donne par donne, vues de la galerie : { $chances }
    .plot-alt = Les chances de gain du premier joueur au fil de la partie : { $chances }
    .accuracy = { $name } : précision **{ $accuracy }**
    .undecided = { $name } : aucune décision à juger
    .mistakes =
        { $count ->
            [one] { $count } faute
           *[other] { $count } fautes
        } en { $decisions ->
            [one] 1 décision
           *[other] { $decisions } décisions
        }
    .luck = Veine, après coup : **{ $points }**
    .costliest = Les décisions les plus coûteuses
    .flawless = Personne n’a fait de faute nette.
    .mistake = Donne { $deal }, { $name } : { $played } (**−{ $loss }**). Mieux : { $best }.
    .see = Voir { $number }
    .back = Résumé
    .as-seen = Ce que voyait { $name }
    .chances = Chances de gagner la partie : { $best } après le meilleur choix, { $played } après celui qui a été fait.
    .method = Pertes et veine sont en points de pourcentage de chances de gain. Chaque décision est jugée sur ce que voyait son joueur, sans plus. La veine est ce que valaient les cartes données et tirées, les deux mains ouvertes.
refusal-review-rules = L’analyse et la précision ne valent qu’aux règles de cercle, sans règles maison.
