## Classements

board =
    .rating = Cote
    .points = Points de cercle
    .wins = Victoires
    .voles = Voles
    .streaks = Séries
    .accuracy = Précision
    .judges = Meilleurs juges
board-about =
    .points = 3 pour une triple, 2 pour une double, 1 pour une simple : gagnés moins perdus, en parties classées.
    .wins = Parties classées gagnées.
    .voles = Donnes où un joueur a fait les cinq plis, en parties classées.
    .streaks = La plus longue suite de victoires classées.
    .accuracy = Plus elle est haute, moins le joueur a fait de fautes dans ses parties classées. Elle ne dit pas qui s’est fait conseiller, et ne décide donc d’aucun titre.
    .judges = Ceux de la galerie qui ont soutenu le vainqueur d’une partie classée : bons choix moins mauvais.
    .rating = Cote, puis victoires classées. Battre plus fort rapporte plus.
period =
    .all = Depuis toujours
    .month = Ce mois-ci
    .season = Saison { $season }
figures =
    .rating = **{ $extra }** · { rated-count }
    .provisional = **{ $extra }** provisoire · { rated-count }
    .wins = **{ $score }** sur { $games }
    .voles = **{ $score }** en { games-count }
    .streaks = **{ $score }** · en cours { $extra }
    .accuracy = **{ $percent } %{ $doubt }** · { games-count }
    .judges = **{ $signed }** · { $extra } sur { $games }
games-count =
    { $games ->
        [one] { $games } partie
       *[other] { $games } parties
    }
provisional =
    .rating = Le signe ? marque une cote provisoire, avant { $games } parties classées contre { $opponents } adversaires, ou contre tous les autres s’ils sont moins.
    .accuracy = Le signe ? marque un chiffre provisoire, avant { $games } parties.
not-on-board =
    .never = Vous n’y figurez pas.
    .idle = Vous ne figurez pas dans ce classement. Il faut une partie classée dans les 60 derniers jours.
    .hidden = La modération a masqué votre nom dans les classements.
empty-board =
    .players = Personne ne figure encore ici. Les parties classées y comptent : essayez `/challenge`.
    .judges = Personne ne figure encore ici. Soutenez un joueur pendant la première donne d’une partie classée.
    .idle = Personne n’a joué de partie classée depuis 60 jours.
decimal = { $whole },{ $tenth }
choose-period = Choisir une période
season =
    .close = Clore la saison { $season }
    .close-sure = Oui, la clore
    .moved = Un modérateur a invalidé une partie de la saison { $season }, ce qui en change le titre.
    .vacant = Il ne reste aucune partie de cette saison : personne ne le détient.
    .question = Clore la saison { $season } ? Qui mène aux points de cercle reçoit le titre, sauf exclusion, et il est annoncé ici. Ses classements sont conservés, et les cotes continuent.
    .won =
        { $count ->
            [one] 🏆 { $names } remporte la saison { $season }
           *[other] 🏆 { $names } se partagent la saison { $season }
        }
    .begins = La saison { $season } commence.
    .boards = Voir ses classements
    .closed = La saison { $season } est close.
friends =
    .title = Qui bat qui
    .about = Classées ou non. ✅❌ : la forme du premier nommé, dans l’ordre.
    .about-spoken = Parties gagnées, même non classées. Les { $games } dernières sont celles du premier nommé.
    .form = { $won } des { $games } dernières
    .unseen = Les parties des salons privés ou disparus ne sont pas comptées.
choose-board = Autres classements

## Profils

no-games =
    .own = Vous n’avez pas encore fini de partie ici. `/challenge` ou `/practice` en lance une.
    .other = { START($name) } n’a pas encore fini de partie ici. `/challenge` peut y remédier.
profile =
    .unrated = Pas encore de cote : une partie classée suffit.
    .rating = Cote { $figures }
    .place = place **{ $place }**
    .course = Sur { games-count } : départ { $first }, au plus bas { $low }, au plus haut { $high }.
    .record = Contre les membres, parties non classées comprises : victoires **{ $won }**, défaites **{ $lost }**
    .practice = Contre l’ordinateur : victoires { $won }, défaites { $lost }
    .against-you = Contre vous : victoires **{ $won }**, défaites **{ $lost }**
    .never-met = Vous n’avez pas encore joué ensemble.
    .club = Points de cercle : { $points } · Meilleure série : { $streak }
    .feats = Voles : { $voles } · Rois : { $kings }
    .stood = Jouer d’autorité a réussi { $paid } fois sur { $times } ({ $percent } %)
    .refused = Refuser a réussi { $paid } fois sur { $times } ({ $percent } %)
    .accuracy = Précision : { $figures }
    .titles =
        { $count ->
            [one] 🏆 Titre de la saison { $seasons }
           *[other] 🏆 Titres de { $count } saisons : { $seasons }
        }
    .judges = Comme juge : { $figures }
    .caption-rating = Cote
    .caption-place = Place
    .caption-record = Classées G–P
recent-games = Dernières parties
won-of = { $won } sur { $games }
rated-count = { $games ->
            [one] { $games } partie classée
           *[other] { $games } parties classées
        }
