## Commandes

command-learn = Apprendre l’écarté en jouant cinq donnes préparées, en cinq minutes environ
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
    .played-weak = C’est garder { $count } cartes qui ne sont ni atouts ni rois.
    .exchanged-strong = C’est offrir des cartes neuves à { $opponent }, alors que la main a déjà { $cards }.
    .threw-trump = C’est jeter { $count ->
            [one] un atout
           *[other] des atouts
        }, { $cards }, alors que tout atout bat les autres couleurs.
    .threw-king = C’est jeter { $cards }, alors que seul un atout bat un roi entamé.
    .kept-beatable = C’est garder { $cards }. Cartes plus fortes encore dehors dans la couleur : { $count } au moins.
    .threw-high = C’est jeter { $cards }. Cartes plus fortes encore dehors dans la couleur : { $count } au plus.
    .gave-up-higher = Le pli est perdu de toute façon, et { $cards } a moins de cartes plus fortes dehors : { $count }.
    .spent-trump = C’est dépenser un atout, { $cards }, qui ne pourra plus couper.
    .led-beatable = Il reste davantage de cartes plus fortes dehors contre { $cards } : { $count }.
edge =
    .point = Ce choix fait le point dans { $best } des cas ({ $rival } : { $rivals }).
    .vole = Ce choix fait la vole dans { $best } des cas ({ $rival } : { $rivals }).
    .trick = Ce choix évite la vole adverse dans { $best } des cas ({ $rival } : { $rivals }).
    .measured = Son avance sur le choix suivant ({ $rival }), en points de chances de gain : { $points }.

marks-changed = Rien n’a été écarté : ce bouton désignait d’autres cartes que celles que vous avez marquées. Vérifiez-les, puis touchez-le de nouveau.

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
refusal-odds-call-waits = Une partie classée attend votre décision, et ce serait un conseil. Décidez avec `/hand`, puis redemandez.
refusal-odds-in-daily = Vous êtes au milieu d’une donne du jour, où l’on ne prend pas conseil. `/daily` vous y ramène.

## /puzzle

puzzle =
    .title = Problème d’écarté, { $date }
    .rules = Un seul essai. Un choix est nettement le meilleur, et la position est la même pour tous.
    .right = ✅ **Bonne réponse : { $tried }.**
    .wrong = ❌ Votre choix : { $tried }. **Meilleur choix : { $best }.**
    .streak = Série : **{ $count }** · Record : { $longest }
    .next = Prochain problème : { $when }.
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
    .failed = L’analyse de la partie { $game } a échoué. Le résultat reste acquis, et l’analyse sera retentée plus tard.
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
    .of = Côté { $name }
    .answer = Solution
    .in-their-place = C’était à { $name } de jouer. Que feriez-vous à sa place ?
    .card-hides-king = Ici, jouer une carte revient à taire le roi.
    .right = ✅ **Bonne réponse : { $tried }.**
    .wrong = ❌ Cette fois : { $tried }.
    .unmarked = Et { $count } de plus ici pour { $name }.
played-ahead =
    .heading = **Joué d’avance** pour { $name }, sans compter dans la précision ni dans le hasard
    .deal = Donne { $deal } : { $played }
    .costly = { $played } (**−{ $loss }**)
    .step = ⏩ Joué d’avance pour { $name } : { $played }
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

## L’initiation. Les cartes dont parle chaque étape sont dans lessons.py et order_lesson.py.

learn =
    .button = Apprendre en jouant
    .pointer = Vous débutez ? Essayez `/learn`.
    .title = { $number }/{ $of } · { $name }
    .allowed = C’est permis, mais cette leçon demande une autre carte.
    .play = Jouez { $card }.
    .discard = Écarter ces quatre cartes
    .next = Donne suivante
    .practice = Faire une partie d’entraînement
    .again = Recommencer
lesson-tricks = Les plis
    .step-1 =
        Chacun joue une carte, et la plus forte emporte les deux : c’est un **pli**. Trois plis sur cinq valent un point. La retourne fixe **l’atout** : cœur.
        L’ordinateur entame l’as de pique. Ici **l’as n’est que quatrième**, après le roi, la dame et le valet. Vous devez fournir et **forcer**, c’est-à-dire prendre si vous le pouvez. Quelle carte ?
    .step-2 = Votre valet a pris l’as. Qui fait un pli entame le suivant, de la carte qu’il veut. Défaites-vous de la pire : jouez le **sept de trèfle**.
    .step-3 = L’ordinateur a pris de la dame, et entame le roi de trèfle. Vous n’avez plus de trèfle : vous **devez couper**. Tout atout bat toute autre couleur.
    .step-4 = Un simple neuf a pris un roi. Encore un pli et cela fera trois. Jouez la carte que rien ne bat dans sa couleur.
    .step-5 = Le cinquième pli ne laisse aucun choix, et se joue tout seul. Vous en avez fait trois : c’est **le point**, qui vaut **1**. Le premier à **5** gagne la partie.
lesson-exchange = L’écart
    .step-1 = L’ordinateur donne : à vous de parler. **Jouez** avec ces cartes, ou **proposez** que chacun puisse en changer. L’atout est pique ; vous avez un atout et quatre petites cartes. Alors ?
    .wrong-1 = Il vous faudrait trois plis d’une main qui en vaut un. Proposez.
    .step-2 = Le donneur accepte. Jetez jusqu’à cinq cartes et tirez-en autant du talon : c’est *l’écart*, qui donne son nom au jeu. **Ne gardez que les atouts et les rois.**
    .wrong-2 = Gardez la dame de pique, qui est un atout. Les quatre autres ne feront guère de pli.
    .step-3 = Quelle rentrée ! Le donneur en a pris deux. Vous pourriez proposer encore, tant que dure le talon. Le faut-il ?
    .wrong-3 = Rien au talon n’améliorerait cette main, et le donneur tirerait lui aussi. Jouez.
    .step-4 = 👑 Vous avez le **roi d’atout**, qui vaut **1** à lui seul. Il est annoncé pour vous avec votre première carte. Jouez-le, pour faire tomber les atouts adverses.
    .step-5 = Le roi est marqué. Vous avez encore le plus fort atout : jouez-le, au cas où l’ordinateur en aurait un autre.
    .step-6 = Il en avait un, qui aurait pu couper l’un de vos rois. Jouez maintenant le **roi de cœur**.
    .step-7 = Trois plis : le point est à vous. Mais continuez, car les cinq comptent double. Jouez votre dernier roi.
    .step-8 = Les cinq plis, c’est **la vole**, qui vaut **2**. Avec le roi cela fait **3**, le plus qu’une donne puisse rapporter.
lesson-refusal = La pénalité
    .step-1 =
        Vous donnez et retournez un roi, qui vaut aussitôt **1**. L’ordinateur propose : **acceptez**, ou **refusez** et jouez vos cartes.
        Attention : qui joue d’autorité ou refuse sans écart doit faire trois plis, sinon **l’adversaire marque 2** au lieu de 1. Vous avez deux atouts et trois figures. Alors ?
    .wrong-1 = Cette main devrait faire trois plis. Pourquoi laisser l’ordinateur refaire la sienne ? Refusez.
    .step-2 = L’ordinateur entame le roi de cœur. Vous aimeriez le couper. En avez-vous le droit ?
    .step-3 = Il faut d’abord fournir, même pour perdre. Voici la dame de cœur, et vous n’en avez plus. Coupez, au meilleur compte.
    .step-4 = Le roi étant retourné, votre dame est le plus fort atout. Jouez-la.
    .step-5 = Encore un pli et vous êtes à l’abri. Jouez votre **roi**.
    .step-6 = Quatre plis valent **1**, tout comme trois. Avec deux seulement après votre refus, l’ordinateur aurait marqué **2**.
lesson-hidden-king = Le roi caché
    .step-1 =
        Vous avez 3 points et l’ordinateur 4. Il **joue d’autorité** et entame le roi de trèfle : vous devez fournir votre sept.
        Vous avez le roi d’atout, et l’annoncer vous mettrait à 4. Mais comme il a joué d’autorité, trois plis vous vaudraient **2**. Avez-vous besoin du point du roi ?
    .wrong-1 = À 4, il vous faudrait encore trois plis, et ils gagnent aussi bien la partie à 3. L’annonce ne ferait que lui dire où est le roi.
    .step-2 = Vous n’avez rien dit : l’ordinateur croit sa dame d’atout maîtresse, et la joue. Refermez le piège.
    .step-3 = Il a encore le valet d’atout, qui bat votre as. Faites-le tomber : jouez votre **dame de carreau**.
    .step-4 = Il a dû couper, de son dernier atout. Il entame la dame de trèfle, et vous n’avez pas de trèfle.
    .step-5 =
        Votre as de cœur fait le dernier pli. Trois plis contre qui a joué d’autorité valent **2** : 🏆 **vous gagnez, 5 à 4**. Averti du roi, l’ordinateur aurait rejoué trèfle et gagné.
        Voilà tout le jeu. Reste une courte donne, pour jouer avec quelqu’un qui n’est pas en ligne.
lesson-order = À tour de rôle
    .step-1 = Imaginez que l’ordinateur soit un ami : il joue d’autorité, et n’entamera peut-être que ce soir. En attendant, **touchez vos cinq cartes dans l’ordre où vous les entameriez**. Le bot les entamera pour vous.
    .leave = Revenir plus tard
    .step-2 =
        Il fallait couper le roi de trèfle en votre absence : le bot a joué votre plus basse carte permise. C’est une **réponse simple**. Il fournit de même, sauf si vous le refusez dans `/preferences`. Votre ordre a choisi vos entames.
        À l’entraînement, vous jouez chaque carte, avec un **Conseil** à chaque coup et une **Analyse** à la fin.


progress =
    .button = Progrès
    .title = Vos progrès
    .empty = Il n’y a encore aucune décision à vous montrer. Une partie sans règles maison est analysée environ une minute après sa fin, même à l’entraînement.
    .accuracy = Précision de **{ $accuracy }** sur { games-count }
    .course =
        Précision, { $count ->
            [one] partie par partie
           *[other] en moyenne sur { $count } parties
        } : { START($first) } au début, { $low } au plus bas, { $last } à présent.
    .habit = **L’habitude qui vous coûte le plus :** { $habit }.
    .habit-cost =
        { $count ->
            [one] Une fois. Points de chances de gain perdus par partie, en moyenne : { $points }.
           *[other] { $count } fois. Points de chances de gain perdus par partie, en moyenne : { $points }.
        }
    .flawless = Vous n’y avez fait aucune faute nette.
    .losses = Points de chances de gain perdus par partie, en moyenne :
    .about = Cette page n’est visible que de vous. Elle couvre jusqu’à 50 de vos dernières parties analysées, sans les coups joués d’avance ni ceux qui ont pu suivre un conseil.
    .all-hinted = Les coups joués après un conseil ne comptent pas, et vos parties analysées n’ont pas d’autre décision à juger. Jouez-en une sans conseils.
decision-kind =
    .standing = Jouer ou proposer
    .refusing = Accepter ou refuser
    .discarding = Écarter
    .leading = Entamer
    .replying = Répondre
habit =
    .stand = jouer quand il faudrait proposer
    .propose = proposer quand il faudrait jouer
    .refuse = refuser quand il faudrait accepter
    .accept = accepter quand il faudrait refuser
    .throw-more = écarter trop de cartes
    .throw-fewer = écarter trop peu de cartes
    .throw-others = écarter les mauvaises cartes
    .lead-trump = jouer atout quand une autre couleur vaut mieux
    .lead-side = garder un atout qu’il faudrait jouer
    .lead-other = entamer de la mauvaise carte
    .reply = répondre par la mauvaise carte
    .hide-king = taire le roi quand son point compte
    .king = annoncer le roi quand son point ne sert à rien
    .throw-trump = écarter un atout
    .throw-king = écarter un roi
drill =
    .button = Réviser ({ $count })
    .title =
        { $count ->
            [0] Révision terminée
           *[other] Révision · encore { $count }
        }
    .about = L’une de vos fautes, dans d’autres couleurs. Elle revient tant que vous ne l’avez pas corrigée.
    .origin = Position tirée de la partie { $game }, dans d’autres couleurs.
    .done = Il ne vous reste aucune faute à réviser.
refusal-drill-gone = Cette position n’est plus à réviser. **Progrès**, dans `/profile`, donne les autres.
refusal-drill-answered = Vous y avez déjà répondu. **Progrès**, dans `/profile`, mène à la suivante.
daily =
    .button = Donnes du jour
    .title = L’écarté du { $date }
    .heading = **Vous { $yours } – { $theirs } { $name }** · Donne { $number }/{ $deals }
    .rules = Ici, tout le monde reçoit ces cartes, dans d’autres couleurs. Un essai, sans conseil. Vos décisions vous classent, pas le hasard.
    .points = Points nets : **{ $made }**. L’ordinateur, avec vos cartes : **{ $par }**.
    .next = Donne suivante
    .result = Résultat
    .given-away = Chances de gain perdues : **{ $points }**
    .marks = Donne { $deal } : { $count } sur { $most }
    .mistake = Faute { $number } sur { $count } · donne { $deal }
    .day = **Le moins de chances perdues** · joueurs : { $count }
    .week = **Sur sept jours** · joueurs : { $count }
    .streak = 🔥 { $count } jours d’affilée sur ce serveur.
    .podium = Donnes du { $date } : { $names }
    .next-day = Prochaines donnes : { $when }.
    .about = Sur sept jours, chaque journée vaut 1, plus 1 par membre qui a moins bien joué. Aucun titre n’en dépend.
    .help = Règles
    .mistakes = Fautes ({ $count })
    .key = Une ligne par donne : plus il y a de vert, moins vous avez perdu de chances.
    .puzzle = Problème
    .week-button = 7 derniers jours
    .play = Jouer les donnes du jour
refusal-daily-over = Les donnes de ce jour-là sont closes. `/daily` donne celles d’aujourd’hui.
refusal-daily-untried = Vous n’avez pas commencé les donnes de ce jour-là. `/daily` donne celles d’aujourd’hui.
refusal-daily-tried = Vous avez tenté les donnes du jour avant d’effacer vos données. Les prochaines arrivent à minuit, heure du serveur.
day-name =
    { $day ->
        [1] 1er { $month }
       *[other] { $day } { $month }
    }
