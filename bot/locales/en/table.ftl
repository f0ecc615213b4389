seed-about =
    .secret = The cards come from a secret seed with this hash. The record gives the seed once the game is over.
    .published = The record holds the seed. `ecarte verify` checks every card against it.
deal-number = **Deal { $number }**
you-deals = You deal.
dealer = { $name } dealt
you-dealer = You dealt
trumps-spoken = Trumps are **{ $suit }**: the turn-up is the { $card }.
you-king-turned = 👑 You turn up { $card }: **+1**.
you-said =
    .stand = You stand.
    .propose = You propose.
    .accept = You accept.
    .refuse = You refuse.
    .king = 👑 You declare the king: **+1**.
    .ready = You are ready.
    .took =
        { $count ->
            [0] You keep all five.
           *[other] You swap { $count }.
        }
stock-news =
    .empty = The stock is empty, so play begins.
    .reshuffled = The stock runs out, and the discards are shuffled into a new one.
    .enough = After { $count } exchanges, play begins.
you-trick =
    .led = You lead { $lead }
    .held = Your { $lead } beats { $reply }
    .taken = You take { $lead } with { $reply }
    .brief = { $lead } { $reply } to you
first-tricks = First tricks: { $tricks }
you-scored =
    .king = 👑 You **+1** for the king.
    .point = You **+1** for { $tricks } tricks.
    .vole = ⭐ You **+2** for the vole: all five!
    .penalty = You **+2** for { $tricks } tricks, as { $why }.
liable =
    .stood = { $name } stood
    .refused = { $name } refused
you-liable =
    .stood = you stood
    .refused = you refused
was-dealt = Dealt to { $name }: { $cards }
you-won-by =
    .points = 🏆 **You win** a { $value }.
    .resignation = 🏆 **You win** a { $value }: { $loser } resigned.
    .timeout = 🏆 **You win** a { $value }: { $loser } ran out of time.
    .claim = 🏆 **You win** a { $value }: { $loser } did not move for three days.
you-lost-by =
    .points = **{ $winner } wins** a { $value }.
    .resignation = **{ $winner } wins** a { $value }: you resigned.
    .timeout = **{ $winner } wins** a { $value }: you ran out of time.
    .claim = **{ $winner } wins** a { $value }: you did not move for three days.
you-rating-change = Your rating **{ $rating }** ({ $change })
head-to-head =
    .level = Head to head: level at { $more }–{ $fewer }.
    .you = Head to head: you lead { $more }–{ $fewer }.
    .other = Head to head: { $name } leads { $more }–{ $fewer }.
panel-rubber =
    .score = Rubber: { $yours }–{ $theirs }, best of three.
    .won = 🏆 **You win the rubber,** { $yours }–{ $theirs }.
    .lost = **{ $name } wins the rubber,** { $theirs }–{ $yours }.
panel-next-game = Your next game, { $game }, is called. Press **Ready**.
who-will-win = **Who will win?** No stakes.
scene =
    .you = You
    .opponent = Opponent
    .numbered = Player { $number }
    .key = Player { $number } is { $name }
    .dealer = D
    .trumps = Trumps
    .tricks =
        { $count ->
            [one] { $count } trick
           *[other] { $count } tricks
        }
    .stand = Stand
    .propose = Propose
    .accept = Accept
    .refuse = Refuse
    .king = King!
    .ready = Ready
    .took =
        { $count ->
            [0] Keep all
           *[other] Swap { $count }
        }
    .vole = Vole!
    .wins = { $name } wins
    .you-win = You win!
    .as-dealt = As dealt
scene-alt =
    .recap = The last deal’s tricks: { $tricks }.
    .turn-up = Turn-up: { $card }. Stock: { $count }.
    .tricks = Tricks, the upper player’s card first: { $tricks }.
    .own = The hand: { $cards }.
    .hand = { $name }: { $cards }.
    .chance = Winning chance of { $name }: { $number }%.
goal = 3 tricks score 1, all five 2. First to { $target }.
tricks-so-far = So far: { $tricks }
card-in-sentence = { $rank } of { $suit }
