## Regarder et revoir

live-games = Parties en cours
no-live-games = Aucune partie ne se joue dans un salon que vous voyez. `/challenge` en lance une.
choose-game-to-watch = Choisir une partie à regarder
view-stopped = Cette vue ne suit plus la partie. Appuyez sur **Continuer** pour reprendre.
backed = 📣 Vous soutenez { $name }.
choose-game-to-replay = Choisir une partie à revoir
no-replays = Vous n’avez pas encore fini de partie ici. `/challenge` ou `/practice` en lance une.
deal-of = Donne { $number } sur { $deals }
swapped = { START($name) } écarte { $out } et prend { $drawn }
posted-by = Publié par { $name }
record-about = Le relevé de la partie { $game }, avec sa graine. `ecarte replay { $file }` raconte la partie, et `ecarte verify { $file }` vérifie le mélange d’après l’empreinte donnée sous **Plus**.
result =
    .won = Victoire { $value } contre { $name }
    .lost = Défaite { $value } contre { $name }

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
    .accuracy = Plus elle est haute, moins le joueur a cédé de chances de gain dans ses parties classées. Elle ne dit pas qui s’est fait conseiller, et ne décide donc d’aucun titre.
    .judges = Ceux de la galerie qui ont soutenu le vainqueur d’une partie classée : bons choix moins mauvais.
period =
    .all = Depuis toujours
    .month = Ce mois-ci
    .season = Saison { $season }
figures =
    .rating = **{ $extra }** · { games-count }
    .provisional = **{ $extra }** provisoire · { games-count }
    .wins = **{ $score }** sur { $games }
    .voles = **{ $score }** en { games-count }
    .streaks = **{ $score }** · en cours { $extra }
    .accuracy = **{ $percent } %** · { games-count }
    .judges = **{ $signed }** · { $extra } sur { $games }
games-count =
    { $games ->
        [one] { $games } partie
       *[other] { $games } parties
    }
provisional =
    .rating = Le signe ? marque une cote provisoire, avant { $games } parties classées contre { $opponents } adversaires.
    .accuracy = Le signe ? marque un chiffre provisoire, avant { $games } parties.
not-on-board =
    .never = Vous ne figurez pas dans ce classement.
    .idle = Vous ne figurez pas dans ce classement. Il faut une partie classée dans les 60 derniers jours.
empty-board =
    .players = Personne ne figure encore ici. Les parties classées y comptent : essayez `/challenge`.
    .judges = Personne ne figure encore ici. Soutenez un joueur pendant la première donne d’une partie classée.
decimal = { $whole },{ $tenth }
choose-period = Choisir une période
season =
    .close = Clore la saison { $season }
    .close-sure = Oui, la clore
    .moved = Un modérateur a invalidé une partie de la saison { $season }, ce qui en change le titre.
    .vacant = Il ne reste aucune partie de cette saison : personne ne le détient.
    .question = Clore la saison { $season } ? Qui mène aux points de cercle reçoit le titre, annoncé ici. Ses classements sont conservés, et les cotes continuent.
    .won =
        { $count ->
            [one] 🏆 { $names } remporte la saison { $season }
           *[other] 🏆 { $names } se partagent la saison { $season }
        }
    .begins = La saison { $season } commence.
    .boards = Voir ses classements
    .closed = La saison { $season } est close.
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
    .record = Contre les membres : victoires **{ $won }**, défaites **{ $lost }**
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
    .caption-record = Bilan
recent-games = Dernières parties

## Réglages

preferences =
    .title = Vos préférences sur ce serveur
    .about =
        - Les notifications signalent un défi, votre tour ou un résultat en votre absence. Sans elles, la pendule tourne quand même.
        - Dans une partie à tour de rôle, le bot peut jouer pour vous la seule carte permise. Votre adversaire sait alors que vous n’aviez pas le choix.
        - En quatre couleurs, le carreau est bleu et le trèfle vert.
        - Les émojis ne chargent rien, et conviennent à une connexion lente. Le texte seul nomme chaque carte, pour un lecteur d’écran.
setting-pings =
    .on = Notifications : oui
    .off = Notifications : non
setting-four_colours =
    .on = Couleurs : quatre
    .off = Couleurs : deux
setting-challengers = Qui peut vous défier
    .anyone = Défis : de tout le monde
    .opponents = Défis : d’anciens adversaires
    .nobody = Défis : de personne
admin =
    .title = L’écarté sur ce serveur
    .channels = On peut lancer une partie dans ces salons et leurs fils :
    .defaults = Par défaut, pour une nouvelle partie :
    .anywhere = N’importe quel salon
    .hidden = Masqués dans les classements : { $names }
    .none-hidden = Personne n’est masqué dans les classements.
    .hide = Masquer ou réafficher
    .void = Invalider une partie en cours
    .void-about = Pour invalider une partie, finie ou non, donnez son numéro à `/admin void:`.
    .void-question = Invalider la partie { $game } ? Elle ne comptera plus, les cotes seront recalculées sans elle, et son salon en sera informé. C’est irréversible.
    .voided = La partie { $game } est invalidée.
setting-code = Règles par défaut
    .club = Règles : cercle
    .parlour = Règles : salon
setting-pace = Cadence par défaut
    .fast = Cadence : 30 s
    .normal = Cadence : 2 min
    .relaxed = Cadence : 10 min
    .daily = Cadence : 24 h
    .friendly = Cadence : entre amis, sans pendule
setting-language = Langue publique
    .auto = Langue du serveur
    .named = Langue : { $language }
setting-threads =
    .on = Un fil par partie : oui
    .off = Un fil par partie : non
privacy =
    .title = Ce qui est conservé sur vous sur ce serveur
    .nothing = Rien.
    .nothing-else = Rien, sauf ceci :
    .hash = - Depuis l’effacement de vos données : une empreinte à clé de votre identifiant, qui ne sert qu’à maintenir les limites et les décisions des modérateurs. Elle sera supprimée { $when }.
    .stored =
        - Votre identifiant Discord, votre nom affiché et vos préférences, dont **Me prévenir**
        - Parties et défis, avec leurs cartes et leurs coups : { $games }
        - Joueurs que vous avez soutenus : { $backings }
        - Épreuves jouées, problèmes, donnes du jour et révisions, conseils demandés, et fin de `/learn`
        - Toute décision de la modération ou d’une organisation à votre sujet
        - Ce qui en découle : résultats, cotes, analyses, titres et places aux classements
    .never = Le bot ne peut pas lire les messages. Les données de chaque serveur sont séparées, et effacées 30 jours après le départ du bot.
    .exported = Tout ce qui est conservé sur vous sur ce serveur. Les cartes d’une partie en cours n’y sont pas.
    .question = Effacer vos données sur ce serveur ? Vos parties en cours sont d’abord abandonnées. Vos adversaires gardent leurs résultats, contre un joueur anonyme. Une empreinte à clé de votre identifiant est gardée 30 jours, pour que l’effacement ne lève aucune limite et ne remonte aucune cote. C’est irréversible.
    .erased = Vos données sur ce serveur sont effacées. Les messages déjà publiés restent dans Discord.
setting-cards = L’affichage des cartes
    .pictures = Cartes : images
    .emojis = Cartes : émojis
    .text = Cartes : texte seul
refusal-already-shared = Ce résultat a déjà été partagé.
refusal-deal-not-scored = Cette donne n’est pas encore marquée : ses cartes restent secrètes.
refusal-no-other-game = Aucune autre partie ne se joue dans un salon que vous voyez.
movement =
    .up = ▲{ $count }
    .down = ▼{ $count }
    .up-spoken = monte de { $count }
    .down-spoken = descend de { $count }
    .new = *entrée*
    .about = Évolution depuis la semaine dernière.
podium-alt = Le podium : { $names }.
refusal-nothing-to-share = Il n’y a rien à partager.
board-tab =
    .rating = Cote
    .points = Points
    .accuracy = Précision
