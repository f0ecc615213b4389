command-clubhouse = Le cercle en un coup d’œil. Un modérateur l’affiche ici, et il se tient à jour
greeting =
    Bonjour ! Je donne les cartes de l’**écarté**, un jeu rapide à deux : `/challenge` pour défier quelqu’un, `/learn` pour l’apprendre.
    Modération : `/clubhouse` affiche dans un salon le classement, les parties en cours et un bouton **Jouer**.
clubhouse =
    .title = Le cercle d’écarté
    .empty = Un jeu de cartes rapide, à deux. Personne n’a encore de cote : appuyez sur **Jouer**.
    .results = Derniers résultats
    .seats = Places libres
    .take-seat = Prendre une place
    .casual = amicale
    .sign-up = inscrits : { $count } ; clôture { $when }
    .running = en cours
    .play = Jouer
    .notify = Me prévenir
    .boards = Classement
    .meanwhile = Défier l’ordinateur
    .give-up = Rendre la place
    .copy = Une copie pour vous, faite { $when }.
    .provisional = Le signe ? marque une cote provisoire.
    .open = ouverte à tous ; fin { $when }
    .scheduled = inscrits : { $count } ; début { $when }
seat-open =
    .opened = Vous avez ouvert une place : partie { $game }. L’ordinateur peut vous faire patienter.
    .told = Si on la prend en votre absence, une notification vous le dira.
    .muted = ⚠️ Vos notifications sont coupées : surveillez le salon.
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
    .manual = Saisons : closes par la modération
    .month = Saisons : chaque mois
    .quarter = Saisons : chaque trimestre
admin-page =
    .main = Retour
    .rhythm = Cercle et calendrier
    .bars = Membres exclus
rhythm =
    .clubhouse = Le cercle est affiché dans { $channel }.
    .no-clubhouse = Le cercle n’est affiché nulle part. `/clubhouse` l’affiche.
    .take-down = Le retirer
    .zone = Le fuseau horaire du serveur. `/admin time_zone:` accepte tous les autres.
    .zone-menu = Fuseau horaire
    .digest = Un bilan à côté du cercle, le lundi à 9 h, sauf si rien n’a été joué.
    .next = Le prochain est prévu { $when }.
    .season-ends = La saison { $season } finit { $when }, si une partie classée y a été jouée.
    .role = Un rôle pour qui a remporté la dernière saison. Il ne doit porter aucune permission, et le bot a besoin de Gérer les rôles pour le donner. Il ne peut pas vérifier les salons qui lui sont cachés.
    .no-role = Aucun rôle
bars =
    .playing = Ne peuvent plus jouer avec les autres : { $names }
    .organising = Ne peuvent plus ouvrir d’épreuve : { $names }
    .nobody = personne
    .choose = Exclure ou réadmettre
event-dropped = { $organiser } a exclu { $name } de l’épreuve { $event }.
refusal-dropped = L’organisation a prononcé votre exclusion de cette épreuve.
refusal-not-droppable = Personne à exclure : ce membre a quitté l’épreuve, ou n’y est plus en lice.
refusal-barred =
    .playing = La modération vous interdit de jouer avec les autres sur ce serveur. `/practice` en privé reste possible.
    .organising = La modération vous interdit d’ouvrir des épreuves sur ce serveur.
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
