help =
    .title = L’écarté
    .how = L’écarté en une minute
    .game =
        Chacun reçoit cinq cartes, et la retourne fixe l’atout. Ordre des cartes : **R D V A 10 9 8 7**. Le premier à **5** gagne.
        1. Votre main vous plaît ? **Jouez**. Sinon, **proposez** : si le donneur accepte, chacun peut changer des cartes.
        2. Jouez cinq plis. Fournissez et forcez (jouez plus fort) si vous le pouvez ; sans la couleur, coupez.
        3. Trois plis valent **1**, les cinq (la vole) **2**, et le roi d’atout **1**.
        4. Qui joue d’autorité ou refuse sans écart, puis fait moins de trois plis, donne **2** à l’adversaire.
    .commands =
        Jouer : `/challenge` `/practice` `/daily` `/event` `/hand` `/resign`
        Suivre : `/clubhouse` `/leaderboard` `/profile` `/spectate` `/replay`
        Apprendre : `/learn` `/rules` `/odds` `/puzzle`
        Régler : `/preferences` `/privacy` `/admin`
    .pitch = Un jeu de cartes rapide, à deux. **Jouez** contre un membre ou l’ordinateur, voyez le **classement**, ou **regardez** une partie.
    .new = Vous débutez ? Les règles se lisent en une minute, et s’apprennent en cinq.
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
        - Une partie entre amis n’a pas de pendule. Après trois jours sans coup, l’adversaire peut réclamer la victoire. Qui n’a jamais regardé ses cartes ne perd rien.
        - À la pendule, un coup peut prendre 2 minutes (30 secondes en rapide, 10 minutes en tranquille, 24 heures en quotidien). Après un rappel, dépasser le temps fait perdre la partie. Abandonner aussi.
        - Personne ne perd au temps pendant une absence du bot. Ensuite, qui est de retour peut rappeler l’autre, qui a cinq minutes pour revenir, faute de quoi la partie est perdue.
        - Les cotes partent de 1500 et ne comptent que la victoire. Deux mêmes joueurs font au plus dix parties classées en 24 heures.
        - L’écarté fut un jeu d’argent. Ici, il n’y a aucun enjeu.
demo =
    .north = Nord
    .south = Sud
    .onlooker = Galerie
    .welcome =
        Ce serveur est simulé, et rien n’est conservé. L’ordinateur joue les quatre membres aux noms de couleurs.
        1. Appuyez sur Jouer ou prenez la place libre : l’un d’eux joue contre vous. Ils acceptent aussi un /challenge.
        2. Choisissez leur partie en cours pour la regarder, ou ouvrez le classement.
        3. Pour jouer les deux côtés, ouvrez cette page dans un second onglet et réglez « Viewing as » sur Sud.
    .spades = Pique (simulé)
    .hearts = Cœur (simulé)
    .diamonds = Carreau (simulé)
    .clubs = Trèfle (simulé)
