## Commandes

command-learn = Apprendre l’écarté en jouant quatre donnes préparées, en cinq minutes environ
command-odds = Jouer ou proposer ? Les chances d’une main
    .hand = Cinq cartes, par exemple 7co Rt Dt Vt 7p (p pique, co cœur, ca carreau, t trèfle)
    .turn_up = La retourne, qui fixe l’atout, par exemple 10co
command-puzzle = Le problème du jour, le même pour tous, en un seul essai
command-daily = Trois donnes contre le maître, avec les mêmes cartes pour tout le serveur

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
    .any-card = n’importe quelle carte, en annonçant le roi
    .hide-king = taire le roi
    .hiding = { $card }, en taisant le roi
position =
    .score = Vous **{ $yours } – { $theirs }** { $name }
    .discarded = Écart de cette main : { $cards }
    .hand = Main : { $cards }
hint =
    .button = Conseil
    .best = **Meilleur choix : { $choice }.**
    .chances = Chances de gagner la partie : { $choices }
    .others =
        { $count ->
            [one] L’autre écart : { $most }
           *[other] Les { $count } autres écarts : { $most } au plus
        }
    .close = Autre choix, à peu près équivalent : { $rival }.
    .no-chances = C’est le choix du maître. Avec des règles maison, les chances de gain ne sont pas calculées.
    .advised = **Conseil : { $choice }.**
    .declaring = Chances de gagner la partie, le roi annoncé : { $choices }
    .hiding = En taisant le roi, { $card } donne **{ $chance }**.
    .switch = ⚠️ Appuyez d’abord sur **{ $button }**.
    .ordinary = C’est le choix habituel. À peu près équivalent : { $rival }.
spectators-chance = Chances de gain, d’après ce qui est public : { $first } **{ $first_chance }**, { $second } **{ $second_chance }**
refusal-hint-practice-only = Les conseils sont réservés à l’entraînement. Aucun n’est donné sur une partie entre membres.

## Les raisons. Chacune reçoit les cartes et le nombre dont elle peut parler.

why =
    .last-card = C’est la dernière carte.
    .must-follow = Il faut fournir, et c’est la seule carte de la couleur.
    .must-win = Il faut forcer, et aucune autre carte de la couleur ne prend le pli.
    .must-trump = Sans la couleur demandée il faut couper, et c’est le seul atout.
    .no-king = Sans le roi d’atout, il n’y a rien à annoncer.
    .settled = Plus aucune carte ne peut changer le résultat : n’importe laquelle convient.
    .king = Le roi d’atout est un point assuré.
    .king-wins = Le point du roi gagne aussitôt la partie.
    .play-for-king = Le roi d’atout gagne la partie dès qu’on joue.
    .keep-for-king = Il faut garder le roi d’atout : il gagne la partie dès qu’on joue.
    .hide-king = Mieux vaut taire le roi. Trois plis gagnent la partie sans son point ; avec moins, elle est perdue de toute façon.
    .exchange-with-king = Le roi d’atout est dans cette main : { $opponent } ne peut donc pas le tirer.
    .few-trumps-at-risk =
        La main n’a { $count ->
            [0] aucun atout
           *[other] qu’un atout
        }, et la jouer telle quelle expose à la pénalité.
    .few-trumps =
        La main n’a { $count ->
            [0] aucun atout
           *[other] qu’un atout
        }.
    .at-risk = Jouer tout de suite expose à la pénalité, qu’un écart supprime.
    .deny-king = Un point suffit pour que { $opponent } gagne, et un écart pourrait lui donner le roi d’atout.
    .no-penalty-left = Un point suffit pour que { $opponent } gagne : la pénalité ne coûte donc rien.
    .play-trumps = La main a { $count } atouts, { $cards }, et jouer prive { $opponent } de cartes neuves.
    .play-strong = La main est surtout faite d’atouts et de rois, { $cards }, et jouer prive { $opponent } de cartes neuves.
    .play-two-trumps = La main a deux atouts, { $cards }. En face, trois mains distribuées sur quatre en ont moins.
    .play-free = Après un écart il n’y a plus de pénalité, et jouer prive { $opponent } de cartes neuves.
    .keep-all = Les cinq cartes sont des atouts ou des rois.
    .keep-none = La main n’a ni atout ni roi.
    .keep-best = On garde les atouts et les rois, { $cards }, et on change le reste.
    .keep-high =
        Outre les éventuels atouts et rois, on garde { $cards } : { $count ->
            [0] il ne reste aucune carte plus forte dans la couleur.
           *[other] il reste au plus une carte plus forte dans la couleur.
        }
    .short-stock =
        Il ne reste au talon { $count ->
            [one] qu’une carte
           *[other] que { $count } cartes
        } : on ne peut pas en changer davantage.
    .must-throw = Les cinq cartes sont des atouts ou des rois, mais il faut en écarter une.
    .lead-top-trump = Il ne reste aucun atout plus fort. Celui-ci gagne, et fait tomber un atout si { $opponent } en a.
    .lead-last-trumps = Il ne reste aucun atout en face : celui-ci gagne.
    .lead-trump = Si { $opponent } a de l’atout, il en tombe un, qui ne pourra plus couper { $cards }.
    .lead-master = Cette carte est maîtresse : elle gagne, ou oblige { $opponent } à dépenser un atout.
    .lead-winner = Cette carte est maîtresse, et il ne reste aucun atout en face. Elle gagne.
    .lead-long = C’est la couleur la plus longue, { $cards }. Chaque tour gagne, ou fait tomber une carte plus forte ou un atout.
    .lead-weakest = C’est la carte la plus faible, et la jouer réserve { $cards } pour la suite.
    .lead-likeliest = C’est la carte de la main qui craint le moins de cartes plus fortes : { $count }.
    .throw-lowest = Ce pli est perdu : on joue petit, et on garde { $cards }.
    .only-winner = C’est la seule carte qui prenne le pli.
    .win-cheaply = On prend de la plus petite carte qui suffit, et on garde { $cards }.
edge =
    .point = Ce choix fait le point dans { $best } des cas ({ $rival } : { $rivals }).
    .vole = Ce choix fait la vole dans { $best } des cas ({ $rival } : { $rivals }).
    .trick = Ce choix évite la vole adverse dans { $best } des cas ({ $rival } : { $rivals }).
    .measured = Son avance sur le choix suivant ({ $rival }), en points de chances de gain : { $points }.

## /odds

odds =
    .usage = Donnez cinq cartes et la retourne, comme dans `/odds hand: 7co Rt Dt Vt 7p turn_up: 10co` (p pique, co cœur, ca carreau, t trèfle). Vous saurez s’il faut jouer ou proposer, et vos chances de faire le point.
    .stand = Jouez d’autorité
    .propose = Proposez
    .hand = { $cards }, retourne { $turn_up }
    .game = Chances de gagner la partie : **{ $standing }** en jouant, **{ $proposing }** en proposant.
    .point = Chances de faire le point en jouant : **{ $chance }**.
    .count = Compte classique : à cartes ouvertes, elle fait trois plis contre **{ $wins }** des { $hands } mains du donneur ({ $share }).
    .terms = Pour le premier en cartes, à la première donne, aux règles de cercle, contre le maître.
    .dealer = le donneur
    .close = L’autre choix est à peu près équivalent.
refusal-odds-unknown-card = « { $detail } » n’est pas l’une des 32 cartes. Écrivez le rang (R D V A 10 9 8 7) puis la couleur (son signe, ou p pique, co cœur, ca carreau, t trèfle), comme `Rco` ou `10p`.
refusal-odds-ambiguous = « { $detail } » est ambigu : c peut être cœur ou carreau. Écrivez `co` pour cœur, `ca` pour carreau et `t` pour trèfle, ou le signe de la couleur.
refusal-odds-duplicate = { $detail } figure deux fois, mais le jeu n’a chaque carte qu’une fois.
refusal-odds-hand-size = Une main a cinq cartes, et non { $detail }.
refusal-odds-turn-up = Donnez une carte pour la retourne, comme `turn_up: 10co`.
refusal-odds-in-game = Vous êtes en partie contre un autre membre. Redemandez quand elle sera finie.
refusal-odds-own-hand = Vous tenez cette main dans une partie contre un autre membre. Redemandez après la donne.
refusal-odds-in-daily = Vous êtes au milieu d’une donne du jour, où l’on ne prend pas conseil. `/daily` vous y ramène.

## /puzzle

puzzle =
    .title = Problème d’écarté, { $date }
    .rules = Un seul essai. Un choix est nettement le meilleur, et la position est la même pour tous.
    .right = ✅ **Bonne réponse : { $tried }.**
    .wrong = ❌ Votre choix : { $tried }. **Meilleur choix : { $best }.**
    .streak = Série : **{ $count }** · Record : { $longest }
    .next = Le prochain problème arrive { $when }.
    .try = Essayer celui du jour
    .solved =
        { $count ->
            [one] ✅ { START($name) } l’a résolu.
           *[other] ✅ { START($name) } l’a résolu. 🔥 { $count } jours de suite.
        }
    .missed = ❌ { START($name) } l’a manqué.
refusal-puzzle-over = Ce problème est clos. `/puzzle` donne celui du jour.
refusal-puzzle-untried = Vous n’avez pas essayé ce problème. `/puzzle` donne celui du jour.

## L’analyse

review =
    .button = Analyse
    .pending = Analyse de la partie { $game } en cours. Elle s’affichera ici, en général sous quelques secondes.
    .refresh = Actualiser
    .failed = L’analyse de la partie { $game } a échoué. Le résultat reste acquis.
    .retry = Réessayer
    .title = Analyse de la partie { $game }
    .course = Chances de gain pour { $name }, donne par donne, vues de la galerie : { $chances }
    .plot-alt = Les chances de gain au fil de la partie : { $chances }
    .accuracy = { START($name) } : précision **{ $accuracy }**
    .undecided = { START($name) } : aucune décision à juger
    .mistakes =
        { $count ->
            [one] { $count } faute
           *[other] { $count } fautes
        } en { $decisions ->
            [one] 1 décision
           *[other] { $decisions } décisions
        }
    .luck = Part du hasard, cartes sur table : **{ $points }**
    .mistake = Donne { $deal } : { $played } (**−{ $loss }**)
    .see = Réessayer
    .back = Résumé
    .method = Pertes et hasard se comptent en points de chances de gain. Chaque décision est jugée sur ce que voyait son joueur, sans plus. La part du hasard est ce que valaient les cartes, les deux mains découvertes.
    .marked = ❌ { START($name) } : { $played } (**−{ $loss }**)
    .again = Les rejouer
    .of = Voir : { $name }
    .answer = Solution
    .in-their-place = C’était à { $name } de jouer. Que feriez-vous à sa place ?
    .card-hides-king = Ici, jouer une carte revient à taire le roi.
    .right = ✅ **Bonne réponse : { $tried }.**
    .wrong = ❌ Cette fois : { $tried }.
refusal-review-rules = Une partie aux règles maison n’a ni analyse ni précision.
mistakes =
    { $count ->
        [0] { START($name) } n’a fait aucune faute nette.
       *[other] **{ START($name) } : ses fautes**
    }
you-mistakes =
    { $count ->
        [0] Vous n’avez fait aucune faute nette.
       *[other] **Vos fautes**
    }
mistake-title = { START($name) } : faute { $number } sur { $count }, donne { $deal }
you-mistake-title = Votre faute { $number } sur { $count }, donne { $deal }
chose = Dans la partie, { $name } avait choisi : { $choice }.
you-chose = Dans la partie, vous aviez choisi : { $choice }.
