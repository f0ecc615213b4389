command-clubhouse = Le cercle en un coup d’œil. Un modérateur l’affiche ici, et il se tient à jour
greeting =
    Bonjour ! Je donne les cartes de l’**écarté**, un jeu rapide à deux : `/challenge` pour défier quelqu’un, `/learn` pour l’apprendre.
    Modération : `/clubhouse` affiche dans un salon le classement, les parties en cours et un bouton **Jouer**.
clubhouse =
    .title = Le cercle d’écarté
    .empty = Un jeu de cartes rapide, à deux. Personne n’a encore de cote : appuyez sur **Jouer**.
    .take-seat = S’asseoir
    .casual = amicale
    .sign-up = inscrits : { $count } ; clôture { $when }
    .running = en cours
    .play = Jouer
    .notify = Me prévenir
    .boards = Classement
    .meanwhile = Défier l’ordinateur
    .give-up = Rendre la place
    .copy = Une copie pour vous, faite { $when }.
    .provisional = Cotes, et parties classées gagnées. Le signe ? marque une cote provisoire.
    .open = ouverte à tous ; fin { $when }
    .scheduled = { $date } · inscrits : { $count }
    .seat = { $name } cherche une partie
    .live = En cours : { $first } – { $second }
    .watch-one = Regarder l’une des { $count } parties
    .take-one = Prendre l’une des { $count } places
    .ratings = Cotes, et parties classées gagnées.
seat-open =
    .opened = Vous avez ouvert une place : partie { $game }. L’ordinateur peut vous faire patienter.
    .told = Si on la prend en votre absence, une notification vous le dira.
    .muted = ⚠️ Vos notifications sont coupées : surveillez le salon.
    .taken = { START($name) } a pris place en face de vous : partie { $game }.
notify-state =
    .off = Rien ne vous signale que quelqu’un cherche une partie.
    .until = On vous prévient quand quelqu’un cherche une partie. Cela prend fin { $when }.
    .always = On vous prévient toujours quand quelqu’un cherche une partie.
    .about = Une notification par heure au plus, dans le salon de la partie.
    .muted = ⚠️ Vos notifications sont coupées : aucune ne vous parvient avant que `/preferences` les rétablisse.
notify-choice =
    .hours = { $hours } heures
    .always = Toujours
    .off = Arrêter
others-waiting =
    { $count ->
        [one] Une autre partie vous attend.
       *[other] { $count } autres parties vous attendent.
    }
games-waiting =
    { $count ->
        [one] La première vous attend.
       *[other] Les { $count } premières vous attendent.
    }
last-result = Votre dernière partie : { $result }
digest =
    .title = **La semaine d’écarté :** { games-count } entre { $players } joueurs.
    .points = 🏆 Le plus de points de cercle : { $names } ({ $figure })
    .gain = 📈 Plus forte hausse de cote : { $names } ({ $figure })
    .games = 🃏 Le plus de parties : { $names } ({ $figure })
setting-direct =
    .on = Rappels : en message privé
    .off = Rappels : dans le salon
setting-digest =
    .on = Bilan : oui
    .off = Bilan : non
setting-season_length = La durée d’une saison
    .manual = Saisons : vous les clôturez
    .month = Saisons : chaque mois
    .quarter = Saisons : chaque trimestre
admin-page =
    .main = Retour
    .calendar = Calendrier
    .bars = Membres
    .games = Parties
    .export = Exporter
    .disqualify = Disqualifier
calendar =
    .clubhouse = Le cercle est affiché dans { $channel }.
    .no-clubhouse = Le cercle n’est affiché nulle part. `/clubhouse` l’affiche.
    .take-down = Le retirer
    .zone = Fuseau : **{ $zone }**, où il est **{ $time }**. `/admin time_zone:` accepte tous les autres.
    .zone-menu = Fuseau horaire
    .digest = Un bilan à côté du cercle, le lundi à 9 h, sauf si rien n’a été joué.
    .next = Le prochain est prévu { $when }.
    .season-ends = La saison { $season } finit { $when }, si une partie classée y a été jouée.
    .role = Un rôle pour qui a remporté la dernière saison. Il ne doit porter aucune permission, et le bot a besoin de Gérer les rôles pour le donner. Il ne peut pas vérifier les salons qui lui sont cachés.
    .no-role = Aucun rôle
    .fixed-zone = Un décalage fixe ignore l’heure d’été. Si vous changez d’heure, choisissez une ville.
    .zone-doubt = Les épreuves et les annonces de ce serveur suivent **{ $zone }**, où il est **{ $time }**. Une ancienne version du bot confondait + et −, et c’est peut-être une erreur. Lequel est à votre heure ?
    .which-zone = Cela peut désigner plusieurs fuseaux. Lequel est à votre heure ?
    .daily-post = Une annonce par jour, avec ceux qui ont fini les donnes du jour.
    .digest-needs-clubhouse = ⚠️ Aucun n’est publié tant que le cercle n’est pas affiché.
    .moved = L’épreuve hebdomadaire { $event } est déplacée : début le { $date }, dans { $channel }.
    .moved-next = L’épreuve hebdomadaire { $event } est en cours. Dès la semaine prochaine, elle a lieu dans { $channel }.
bars =
    .playing = Ne peuvent plus jouer avec les autres : { $names }
    .organising = Ne peuvent plus ouvrir d’épreuve : { $names }
    .nobody = personne
    .choose = Choisir un membre
    .hidden = Masqués dans les classements : { $names }
    .choose-listed = Choisir parmi ces noms
    .question = Interdire à { $name } de jouer avec les autres ? Ses défis sont retirés, son exclusion des épreuves est prononcée, et aucun titre ne lui revient. Ses épreuves hebdomadaires ne se répètent plus. Vous pourrez lever l’interdiction, mais un forfait restera acquis.
    .sure = Oui, interdire
event-dropped = { $organiser } a exclu { $name } de l’épreuve { $event }.
refusal-dropped = Votre exclusion de cette épreuve a été prononcée.
refusal-not-droppable = Personne à exclure : ce membre a quitté l’épreuve, ou n’y est plus en lice.
refusal-barred =
    .playing = La modération vous interdit de jouer avec les autres sur ce serveur. `/practice` en privé reste possible.
    .organising = La modération vous interdit d’ouvrir des épreuves sur ce serveur, et de diriger les vôtres.
refusal-too-many-daily-games = Vous avez déjà ici { $most } parties ou défis à tour de rôle. Finissez-en un, ou quittez-en un avec `/resign`.
refusal-none-waiting = Aucune partie ne vous attend pour l’instant.
refusal-unknown-zone = Cela ne désigne pas un fuseau précis. Tapez une grande ville, comme Paris, et choisissez dans la liste.
refusal-cannot-keep-clubhouse = Pour tenir le cercle à jour ici, il faut au bot ces permissions : { $permissions }.
refusal-role =
    .automatic = Discord gère lui-même ce rôle : il ne peut pas être donné.
    .powers = Ce rôle porte une permission, sur le serveur ou dans un salon. Choisissez-en un qui n’en porte aucune.
    .you = Vous ne pourriez pas donner ce rôle vous-même : il faut Gérer les rôles, et un rôle placé au-dessus.
    .bot = Pour donner ce rôle, il faut au bot Gérer les rôles, et son propre rôle doit être placé au-dessus.
refusal-seat-paired = Cette place a été réunie à une autre, dans la partie { $game }.
refusal-clubhouse-in-thread = Un fil inactif est archivé, et le cercle ne pourrait plus y être tenu à jour. Utilisez `/clubhouse` dans un salon.
owed =
    .ping = des rappels
    .unping = le retrait d’anciens rappels
    .result = des résultats
    .void = l’annonce d’une partie invalidée
    .table = la table d’une partie
    .poster = l’affiche d’une épreuve
    .reminder = le rappel d’une épreuve
    .drop = l’annonce d’une exclusion
    .event-end = le résultat d’une épreuve
    .clubhouse = le club
    .digest = le bilan
    .season = le résultat de la saison
    .role = le rôle du champion
    .take-role = le rôle du champion
    .greeting = le mot d’accueil
    .outdated = des corrections après une restauration
    .commands = les commandes
    .emojis = les émojis des cartes
    .moved = le changement de programme d’une épreuve
    .disqualified = l’annonce d’une disqualification
    .daily = l’annonce des donnes du jour
    .foot = la table d’une partie
    .followers = un résultat demandé par des spectateurs
stuck =
    .permissions = ⚠️ **En attente :** { $what }. Donnez au bot dans { $channel } : { $permissions }. Il rattrapera son retard.
    .discord = ⚠️ **En attente :** { $what }. Discord a fait défaut, et le bot réessaie. Si cela dure, prévenez son hébergeur.
    .role-powers = ⚠️ **En attente :** { $what }. Il porte désormais une permission : retirez-la, ou choisissez un autre rôle.
    .role-above = ⚠️ **En attente :** { $what }. Donnez au bot Gérer les rôles, et placez son rôle au-dessus de celui-là.
    .more = Autres problèmes : { $count }. Ils s’afficheront ici une fois ceux-là réglés.

help =
    .title = L’écarté
    .how = L’écarté en une minute
    .game =
        Chacun reçoit cinq cartes, et la retourne fixe l’atout. Ordre des cartes : **R D V A 10 9 8 7**. Le premier à **5** gagne.
        1. Votre main vous plaît ? **Jouez**. Sinon, **proposez** : si le donneur accepte, chacun peut changer des cartes.
        2. Jouez cinq plis. Fournissez et forcez (jouez plus fort) si vous le pouvez ; sans la couleur, coupez.
        3. Trois plis valent **1**, les cinq (la vole) **2**, et le roi d’atout **1**.
        4. Qui joue d’autorité ou refuse sans écart, puis fait moins de trois plis, donne **2** à l’adversaire.
        -# Dans une partie à tour de rôle, le bot peut fournir ou couper pour vous en votre absence, et entamer vos cartes dans l’ordre que vous lui donnez.
    .commands = `/hand` vous rend vos cartes. Aussi : `/event` `/preferences` `/privacy`
    .pitch = Un jeu de cartes rapide, à deux. Inutile d’être en ligne en même temps.
    .new = Vous débutez ?
    .challenge = Défier quelqu’un
rules-title =
    .club = Règles de cercle
    .variants = Variantes
    .fairness = Équité
rules-page =
    .club =
        1. Deux joueurs, 32 cartes, dans l’ordre **R D V A 10 9 8 7**. Aucune couleur n’en domine une autre.
        2. Qui tire la plus forte carte donne d’abord, puis chacun donne à son tour.
        3. Chacun reçoit cinq cartes, par trois et deux.
        4. La carte suivante, **la retourne**, fixe l’atout. Si c’est un roi, le donneur marque 1.
        5. Le premier à jouer **joue d’autorité** ou **propose**. Le donneur **accepte** ou **refuse**.
        6. S’il accepte, son adversaire écarte de 1 à 5 cartes et en prend autant au **talon** ; puis le donneur, de 0 à 5. Nul n’écarte plus qu’il ne reste au talon.
        7. On peut ensuite jouer ou proposer de nouveau. Le talon épuisé, on joue.
        8. Qui tient le **roi d’atout** peut l’annoncer avec sa première carte, pour 1 point. Le taire, c’est renoncer au point.
        9. L’adversaire du donneur entame, puis celui qui a fait le pli. Il faut fournir et forcer ; sans la couleur, il faut couper.
        10. Trois ou quatre plis valent 1. Les cinq, **la vole**, valent 2.
        11. Sans écart, qui a joué d’autorité ou refusé doit faire trois plis, sinon l’adversaire marque 2. Cela ne s’ajoute jamais à la vole.
        12. Le premier à 5 gagne aussitôt : partie **triple** si le perdant a 0, **double** s’il a 1 ou 2, **simple** s’il a 3 ou 4.
        -# D’après le code des cercles de Londres, dans Hoyle’s Games Modernized (1909).
    .variants =
        Les règles de salon sont celles de cercle, sauf que :
        - Le donneur aussi doit écarter au moins une carte.
        - Le talon ne limite rien. Quand il s’épuise, on en refait un avec les écarts précédents. Après 20 écarts, on joue.
        - Le donneur annonce le roi avant l’entame. On le lui demande toujours, pour que l’attente ne trahisse rien.

        Les règles maison rendent la partie non classée :
        - Coupe facultative : sans la couleur demandée, toute carte est permise.
        - Partie en 7 ou 11 points, qui compte toujours simple.

        Certains livres ne comptent que le roi reçu à la donne ; ici, celui pris au talon compte aussi. Les anciennes lois sur la maldonne, les cartes vues et la renonce règlent des accidents impossibles ici.
    .fairness =
        - Chaque partie a une graine secrète. **Plus** en montre l’empreinte dès le défi, puis le **Relevé** qui contient la graine : `ecarte verify` peut ainsi vérifier chaque carte.
        - Une fois la donne marquée, quiconque voit la partie peut l’ouvrir avec toutes ses cartes, écarts compris. Les deux joueurs aussi.
        - Une partie entre amis n’a pas de pendule. Après trois jours sans coup, l’adversaire peut réclamer la victoire.
        - À la pendule, un coup peut prendre 2 minutes (30 secondes en rapide, 10 minutes en tranquille, 24 heures en quotidien). Après un rappel, dépasser le temps fait perdre la partie. Abandonner aussi.
        - Entre amis et en quotidien, on joue **à tour de rôle**. Une absence ne vous y fait perdre la partie que si vous avez regardé vos cartes et que l’avis de votre tour vous est parvenu.
        - Dans ces parties, s’il faut fournir ou couper en votre absence, le bot joue votre plus basse carte permise : c’est une **réponse simple**, que `/preferences` désactive. En attendant votre tour, vous pouvez toucher vos cartes dans l’**ordre** où il devra les entamer. Votre adversaire ne le voit pas.
        - Personne ne perd au temps pendant une absence du bot. Ensuite, dans une partie en direct, qui est de retour peut rappeler l’autre, qui a cinq minutes pour revenir, faute de quoi la partie est perdue.
        - Les cotes partent de 1500 et ne comptent que la victoire. Deux mêmes joueurs font au plus dix parties classées en 24 heures.
        - L’écarté fut un jeu d’argent. Ici, il n’y a aucun enjeu.
demo =
    .north = Nord
    .south = Sud
    .onlooker = Galerie
    .welcome = Ce serveur est simulé, tout comme les quatre membres aux noms d’animaux. Ils acceptent un /challenge et entrent dans un /event. Pour jouer les deux côtés, ouvrez un second onglet et réglez « Viewing as » sur Sud.
    .owl = Hibou
    .fox = Renard
    .hare = Lièvre
    .mole = Taupe

## Réglages

preferences =
    .title = Vos préférences sur ce serveur
    .about =
        - Les notifications signalent un défi, votre tour ou un résultat en votre absence. Sans elles, la pendule tourne quand même.
        - À tour de rôle, une seule notification sonne jusqu’à votre retour, ainsi que les avertissements. Sans le son, aucune.
        - Une réponse simple est votre plus basse carte permise quand il faut fournir ou couper. À tour de rôle, elle peut être jouée en votre absence.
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
    .auto = Langue : automatique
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
        - Votre identifiant Discord, votre nom affiché et vos préférences, dont **Me prévenir**, et l’heure de vos 20 dernières visites
        - Parties et défis, avec leurs cartes et leurs coups : { $games }
        - Joueurs que vous avez soutenus : { $backings }
        - Les parties dont vous avez demandé le résultat, jusqu’à ce qu’il vous soit annoncé
        - Épreuves jouées, problèmes, donnes du jour et révisions, conseils demandés, et fin de `/learn`
        - Toute décision de la modération ou d’une organisation à votre sujet
        - Ce qui en découle : résultats, cotes, analyses, titres et places aux classements
    .never = Le bot ne lit pas ce que vous écrivez. Les données de chaque serveur sont séparées, et effacées 30 jours après le départ du bot.
    .exported = Tout ce qui est conservé sur vous sur ce serveur. Les cartes d’une partie en cours n’y sont pas.
    .question = Effacer vos données sur ce serveur ? Vos parties en cours sont d’abord abandonnées. Vos adversaires gardent leurs résultats, contre un joueur anonyme. Une empreinte à clé de votre identifiant est gardée 30 jours, pour que l’effacement ne lève aucune limite et ne remonte aucune cote. C’est irréversible.
    .erased = Vos données sur ce serveur sont effacées. Les messages déjà publiés restent dans Discord.
    .moderators = La modération peut exporter les noms, les classements et les résultats, sans les cartes.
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
refusal-picked-nobody = Ce membre n’est plus sur ce serveur.
refusal-bot-member = { $name } est un bot : il n’y a rien à masquer ni à exclure.
admin-about =
    .games = Salons, règles, cadence et langue
    .calendar = Fuseau, annonces et saisons
    .bars = Masquer ou exclure un membre
setting-daily_post =
    .on = Annonce : oui
    .off = Annonce : non
restricted-hidden =
    .on = Son nom est masqué dans les classements.
    .on-button = Réafficher
    .off = Son nom figure dans les classements.
    .off-button = Masquer
restricted-playing =
    .on = Ne peut plus jouer avec les autres.
    .on-button = Autoriser à jouer
    .off = Peut jouer avec les autres.
    .off-button = Interdire de jouer
restricted-organising =
    .on = Ne peut plus ouvrir d’épreuve.
    .on-button = Autoriser à organiser
    .off = Peut ouvrir des épreuves. Une interdiction met fin à ses épreuves hebdomadaires.
    .off-button = Interdire d’organiser
disqualify =
    .about = Cela invalide toutes les parties d’un membre dans cette saison, finies ou non. Vous voyez d’abord ce qui changerait. `/admin disqualify:` trouve aussi qui a quitté le serveur ou effacé ses données.
    .players = Joueurs de la saison
    .outdated = ⚠️ Une autre de ses parties vient de finir : rien n’est encore invalidé.
    .unfinished = Parties en cours, qui prennent fin aussi : { $count }.
    .games = **{ START($name) }** : { games-count } dans la saison { $season }, dont { $won } de gagnées.
    .more = Non affichées ici : { $count }. L’export contient toutes celles que vous pouvez voir.
    .points = Les points de cercle changeraient : { $changes }
    .leader = La tête de la saison passerait de { $now } à { $then }.
    .events = Ses médailles ({ $medals }) et ses points d’arène ({ $points }) seraient retirés.
    .question = **Les invalider toutes ?** Les cotes, la ligue et les podiums sont recalculés, et c’est annoncé. C’est irréversible.
    .sure = Oui, toutes
    .voided = Disqualification de { $name }. Invalidation : { games-count }.
    .done = { $moderator } a disqualifié { $name }, en invalidant { games-count } de la saison { $season }.
refusal-nothing-to-disqualify = Ce membre n’a aucune partie finie contre un autre dans la saison { $season }.
csv =
    .truths = true false vrai faux
    .standings = saison, joueur, nom, cote, provisoire, parties classées, gagnées, points de cercle, masqué
    .games = partie, fin, saison, épreuve, premier joueur, premier nom, second joueur, second nom, vainqueur, valeur, classée, invalidée
    .events = épreuve, type, saison, joueur, nom, inscription, place, points de ligue
    .about = Classements, épreuves et { games-count }, à l’heure de { $zone }. Chaque joueur a le même numéro dans tous les fichiers.
    .left-out = Parties omises, leur salon étant supprimé ou caché pour vous : { $count }.
