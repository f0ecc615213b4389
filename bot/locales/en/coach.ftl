## Commands

command-learn = Learn Écarté by playing four set deals, in about five minutes
command-odds = Stand or propose? The odds of any hand
    .hand = Five cards, such as 7h Kc Qc Jc 7s
    .turn_up = The card that sets trumps, such as 10h
command-puzzle = Today’s position, the same for everyone, with one try

## Choices and chances

percent = { $number }%
choice =
    .stand = stand
    .propose = propose
    .accept = accept
    .refuse = refuse
    .king = declare the king
    .ready = ready
    .discard = discard { $cards }
    .keep = keep all five
    .any-card = any card, declaring the king
    .hide-king = hide the king
    .hiding = { $card }, hiding the king
position =
    .score = You **{ $yours } – { $theirs }** { $name }
    .discarded = Discarded from this hand: { $cards }
    .hand = Hand: { $cards }
hint =
    .button = Hint
    .best = **Best: { $choice }.**
    .chances = Chance of winning the game: { $choices }
    .others = { $most } or less: { $count } more
    .close = The next choice is too close to call.
    .no-chances = This is the master’s choice. Winning chances are given only under club rules without house options.
edge =
    .point = It takes the point { $best } of the time ({ $rival }: { $rivals }).
    .vole = It makes the vole { $best } of the time ({ $rival }: { $rivals }).
    .trick = It escapes the vole { $best } of the time ({ $rival }: { $rivals }).
spectators-chance = Chance of winning, from public facts: { $first } **{ $first_chance }**, { $second } **{ $second_chance }**
refusal-hint-practice-only = Hints are for practice games. No advice is given on a game between members.

## Reasons. Each is given the cards and the number that it may speak of.

why =
    .forced = The rules leave no other choice.
    .settled = The score of this deal is settled, so any card will do.
    .king = The king of trumps is a sure point.
    .king-wins = The king’s point wins the game at once.
    .hide-king = Hide the king. Three tricks win the game without its point, and your opponent will misjudge the trumps.
    .exchange =
        { $count ->
            [0] With no trump
            [one] With one trump
           *[other] Even with { $count } trumps
        }, { $cards } are worth less than a fresh draw, and an exchange removes the penalty.
    .exchange-again = The hand can still gain more than your opponent’s: { $cards } can be changed.
    .exchange-with-king = You hold the king of trumps, so your opponent cannot draw it while you try to better { $cards }.
    .exchange-for-vole = The hand is good already. Changing its weakest card is a try for the vole, which scores 2.
    .deny-king = Your opponent needs one point, and an exchange could hand over the king of trumps.
    .no-penalty-left = Your opponent needs only one point, so the penalty costs nothing, and fresh cards would help that hand more.
    .play-trumps = { $cards } should bring three tricks, and an exchange would only help your opponent.
    .play-free = After an exchange there is no penalty, and another would help your opponent more than you.
    .play-strong = With { $cards } the hand is good enough to risk the penalty, and your opponent gets no fresh cards.
    .refuse-weak = A proposal usually means a weak hand. Yours is good enough to play against it before it is mended.
    .keep-all = No card in this hand is likely to be bettered.
    .keep-none = With no trump and no king, five fresh cards are worth more than any of these.
    .keep-best = Keep the trumps and kings, { $cards }. The rest are worth less than a fresh draw.
    .keep-plain =
        It pays to keep { $cards }: { $count ->
            [0] no higher card of the suit is out.
            [one] only one higher card of the suit is out.
           *[other] with { $count } higher cards out, it is still worth more here than a fresh draw.
        }
    .empty-stock = The stock holds only { $count }, so throw the weakest.
    .draw-deep = Here even a king or a small trump is worth less than one more draw for a high trump.
    .lead-top-trump = No higher trump should be out. It wins, and draws a trump that could have taken another of your cards.
    .lead-last-trumps = Your opponent should have no trump left. This wins, and forces a discard that may be the wrong one.
    .lead-trump = With more trumps behind it, it draws your opponent’s, and so protects your other cards.
    .lead-lone-trump = Leading your only trump draws one of your opponent’s, which could have taken a better card.
    .lead-master = No higher card of its suit is out, so it wins or costs your opponent a trump.
    .lead-winner = No higher card of its suit is out, and no trump. It wins.
    .lead-long = Lead from your longer suit, { $cards }. Once the higher cards are gone, the rest win or force out trumps.
    .lead-waiting = Give up the lead cheaply: { $cards } will do better if your opponent has to lead.
    .lead-best =
        It is the likeliest to win: { $count ->
            [one] only one higher card of its suit is out.
           *[other] { $count } higher cards of its suit are out, and your others fare no better.
        }
    .throw = You cannot win this trick, so keep what may take another: { $cards }.
    .win = Take the trick while you can.
    .win-cheaply = Win with the lowest card that does it, and keep { $cards }.
    .win-high = It wins the trick, and keeping { $cards } costs nothing here and tells your opponent less.

## /odds

odds =
    .usage = Give five cards and the turn-up, as in `/odds hand: 7h Kc Qc Jc 7s turn_up: 10h`. You will learn whether to stand or propose, and the chance of the point.
    .stand = Stand
    .propose = Propose
    .hand = { $cards }, with { $turn_up } turned up
    .game = Chance of winning the game: **{ $standing }** if you stand, **{ $proposing }** if you propose.
    .point = Chance of the point if you stand: **{ $chance }**.
    .count = Classical count: with open cards it takes three tricks against **{ $wins }** of the dealer’s { $hands } hands ({ $share }).
    .terms = For the non-dealer in the first deal, under club rules, against the master.
refusal-odds-unknown-card = “{ $detail }” is not one of the 32 cards. Write the rank (K Q J A 10 9 8 7) and then the suit (S H D C, or its sign), as in `Kh` or `10s`.
refusal-odds-duplicate = { $detail } is given twice, but the pack has each card once.
refusal-odds-hand-size = A hand has five cards, not { $detail }.
refusal-odds-turn-up = Give one card as the turn-up, as in `turn_up: 10h`.
refusal-odds-in-game = You are in a game with another member. Ask again when it is over.
refusal-odds-own-hand = You hold that hand in a game with another member. Ask again when the deal is over.

## /puzzle

puzzle =
    .title = Écarté puzzle, { $date }
    .rules = One try. One choice is clearly best, and everyone has the same position.
    .right = ✅ **Right: { $tried }.**
    .wrong = ❌ You chose: { $tried }. **Best: { $best }.**
    .streak = Streak: **{ $count }** · Longest: { $longest }
    .next = The next puzzle comes { $when }.
    .share = Share my result
    .try = Try today’s puzzle
    .solved =
        { $count ->
            [one] ✅ { $name } solved it.
           *[other] ✅ { $name } solved it. 🔥 { $count } days in a row.
        }
    .missed = ❌ { $name } missed it.
refusal-puzzle-over = That puzzle is over. `/puzzle` has today’s.
refusal-puzzle-untried = You have not tried that puzzle. `/puzzle` has today’s.

## The review

review =
    .button = Review
    .pending = Reviewing game { $game }. It will appear here, usually within a few seconds.
    .refresh = Refresh
    .failed = The review of game { $game } failed. The result stands.
    .retry = Try again
    .title = Review of game { $game }
    .course = { $name }’s winning chance, deal by deal, as a spectator saw it: { $chances }
    .plot-alt = The first player’s winning chance through the game: { $chances }
    .accuracy = { $name }: accuracy **{ $accuracy }**
    .undecided = { $name }: no decision to judge
    .mistakes =
        { $count ->
            [one] 1 mistake
           *[other] { $count } mistakes
        } in { $decisions ->
            [one] 1 decision
           *[other] { $decisions } decisions
        }
    .luck = Luck, in hindsight: **{ $points }**
    .costliest = Costliest decisions
    .flawless = Nobody made a clear mistake.
    .mistake = Deal { $deal }, { $name }: { $played } (**−{ $loss }**). Better: { $best }.
    .see = See { $number }
    .back = Summary
    .as-seen = What { $name } could see
    .chances = Chance of winning the game: { $best } after the better choice, { $played } after the one made.
    .method = Losses and luck are in percentage points of winning chance. Each decision is judged only on what its player could see. Luck is what the cards dealt and drawn were worth, with both hands open.
refusal-review-rules = Reviews and accuracy are only for club rules without house options.
