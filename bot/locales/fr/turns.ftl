## Ce qu’un joueur décide d’avance

early-discard =
    .open = En attendant, touchez les cartes à écarter si { $name } accepte.
    .marked = Confirmez pour écarter { $cards } si { $name } accepte.
    .too-many = Le talon en permet { $most } au plus. Touchez une carte pour la garder.
    .confirmed = ✅ Si { $name } accepte, vous écartez { $cards }.
    .change = Modifier
order =
    .invite = Gagnez du temps : touchez vos cartes dans l’ordre où vous les entameriez.
    .invite-if-refused = En cas de refus : touchez vos cartes dans l’ordre où vous les entameriez.
    .given = Vous entamerez : { $cards }
    .given-if-refused = En cas de refus, vous entamerez : { $cards }
    .partial = Touchez aussi les autres, ou touchez-en une pour la reprendre.
    .whole = S’il faut vous défausser, la dernière part. Touchez-en une pour la reprendre.
    .whole-no-trumping = Si vous ne pouvez pas fournir, la dernière part. Touchez-en une pour la reprendre.
    .clear = Effacer
king-to-be-declared = 👑 Votre roi sera annoncé : **+1**.
plain-replies =
    .explained = Quand vous devez fournir ou couper en votre absence, le bot joue votre plus basse carte permise. Cela évite une attente, et c’est presque toujours le mieux.
    .stop = Jouer moi-même
    .off = Vous jouez désormais vos réponses vous-même. `/preferences` permet de changer cela.
too-soon = La partie a avancé à l’instant où vous touchiez : rien n’a été joué.

## Ce qu’un joueur a manqué

missed =
    .heading = **Depuis votre départ**
    .played-for = Joué pour vous : { $cards }
    .swapped = Vous écartez { $out } et prenez { $drawn }.
took =
    .all = les cinq plis
    .some = { $count } plis
headline =
    .leads = { START($name) } fait { $took }, et mène { $own }–{ $theirs }
    .level = { START($name) } fait { $took } : égalité, { $own }–{ $theirs }
    .trails = { START($name) } fait { $took }, mais reste derrière, { $own }–{ $theirs }
ping-turn =
    .proposing = { $who }, à vous de jouer ou de proposer.
    .answering = { $who }, à vous d’accepter ou de refuser.
    .discarding = { $who }, à vous d’écarter.
    .declaring = { $who }, à vous d’annoncer ou non le roi.
    .leading = { $who }, à vous d’entamer.
    .playing = { $who }, à vous de jouer.

## Entre amis

is-here = 🟢 { START($name) } est là.
you-time-given = Vous avez offert du temps à { $name }.
refusal-begun-again = Vous avez commencé une partie ensemble depuis : la partie { $game }. `/hand` la montre.
setting-plain_replies =
    .on = Réponses simples : jouées pour vous
    .off = Réponses simples : vous les jouez
setting-sounds =
    .on = Son : oui
    .off = Son : non
setting-follows_chat =
    .on = Les tables enfouies redescendent : oui
    .off = Les tables enfouies redescendent : non
friendly-offer =
    .question = Ici, les défis se jouent à 2 minutes par coup : il faut que les deux joueurs soient en ligne. À la cadence amicale, la partie se joue en direct quand les deux sont là, et à tour de rôle sinon. En faire la cadence habituelle ? `/admin` permet d’en changer à tout moment.
    .agree = Passer à la cadence amicale
