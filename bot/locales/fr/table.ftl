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
    .held = Vous gagnez : { $lead } bat { $reply }
    .taken = Vous prenez { $lead } avec { $reply }
    .brief = { $lead } { $reply } à vous
first-tricks = Premiers plis : { $tricks }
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
