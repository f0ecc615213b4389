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
            [one] Une fois. Points de chances de gain perdus : { $points }.
           *[other] { $count } fois. Points de chances de gain perdus en tout : { $points }.
        }
    .flawless = Vous n’y avez fait aucune faute nette.
    .losses = Points de chances de gain perdus par partie :
    .about = Cette page n’est visible que de vous. Elle couvre jusqu’à 50 de vos dernières parties analysées, sans les coups qui ont pu suivre un conseil.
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
    .name = Les donnes du jour
    .button = Donnes du jour
    .pitch = Trois donnes contre le maître. Ici, tout le monde reçoit les mêmes cartes.
    .title = L’écarté du { $date }
    .heading = **Vous { $yours } – { $theirs } { $name }** · Donne { $number }/{ $deals }
    .rules = Ici, tout le monde reçoit ces cartes, dans d’autres couleurs. Un essai, sans conseil. Vos décisions vous classent, pas le hasard.
    .points = Votre solde de points : **{ $made }**. Celui du maître, avec vos cartes : **{ $par }**.
    .next = Donne suivante
    .result = Résultat
    .given-away = Points de chances de gain cédés : **{ $points }**
    .marks = Donne { $deal } : { $count } sur { $most }
    .mistake = Donne { $deal } : { $played } (−{ $loss }). Mieux : { $best }.
    .day = **Qui a le moins cédé** · participants : { $count }
    .week = **Sur sept jours** · joueurs : { $count }
    .streak = 🔥 { $count } jours d’affilée sur ce serveur.
    .podium = Le { $date } : { $names }
    .next-day = Les prochaines donnes arrivent { $when }.
    .about = Sur sept jours, chaque journée vaut 1, plus 1 par membre qui a cédé davantage. Aucun titre n’en dépend.
    .help = Règles
refusal-daily-over = Les donnes de ce jour-là sont closes. `/daily` donne celles d’aujourd’hui.
refusal-daily-untried = Vous n’avez pas commencé les donnes de ce jour-là. `/daily` donne celles d’aujourd’hui.
refusal-daily-tried = Vous avez tenté les donnes du jour avant d’effacer vos données. Les prochaines arrivent à minuit, heure du serveur.
day-name =
    { $day ->
        [1] 1er { $month }
       *[other] { $day } { $month }
    }
