## L’initiation. Les cartes dont parle chaque étape sont dans bot/strategy/coach/lessons.py.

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
        Cinq cartes chacun font cinq plis, et trois plis valent un point. La retourne fixe **l’atout** : cœur.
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
        Voilà tout le jeu. À l’entraînement, vous pouvez demander un **Conseil** à chaque coup, et une **Analyse** à la fin.
