## Commands

command-learn = Learn Écarté by playing four set deals, in about five minutes
command-odds = Stand or propose? The odds of any hand
    .hand = Five cards, such as 7h Kc Qc Jc 7s
    .turn_up = The card that sets trumps, such as 10h
command-puzzle = Today’s position, the same for everyone, with one try
command-daily = Three deals against the master, with the same cards for the whole server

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
    .others =
        { $count ->
            [one] The other discard: { $most }
           *[other] The other { $count } discards: { $most } or less
        }
    .close = Too close to call against: { $rival }.
    .no-chances = This is the master’s choice. Winning chances are not given with house options.
    .advised = **Advice: { $choice }.**
    .declaring = Chance of winning the game, with the king declared: { $choices }
    .hiding = With the king hidden, { $card } gives **{ $chance }**.
    .switch = ⚠️ Press **{ $button }** first.
    .ordinary = This is the ordinary choice. Too close to call against: { $rival }.
spectators-chance = Chance of winning, from public facts: { $first } **{ $first_chance }**, { $second } **{ $second_chance }**
refusal-hint-practice-only = Hints are for practice games. No advice is given on a game between members.

## Reasons. Each is given the cards and the number that it may speak of.

why =
    .last-card = It is the last card.
    .must-follow = The suit must be followed, and this is the only card of it.
    .must-win = The trick must be won if it can be, and no other card of the suit wins it.
    .must-trump = With no card of the suit led, one must trump, and this is the only trump.
    .no-king = Without the king of trumps there is nothing to declare.
    .settled = No card can change the result any more, so any will do.
    .king = The king of trumps is a sure point.
    .king-wins = The king’s point wins the game at once.
    .play-for-king = The king of trumps wins the game as soon as play begins.
    .keep-for-king = Keep the king of trumps: it wins the game as soon as play begins.
    .hide-king = Hide the king. Three tricks win the game without its point, and fewer lose it either way.
    .exchange-with-king = With the king of trumps in this hand, { $opponent } cannot draw it in an exchange.
    .few-trumps-at-risk =
        The hand has { $count ->
            [0] no trump
           *[other] only one trump
        }, and playing it now risks the penalty.
    .few-trumps =
        The hand has { $count ->
            [0] no trump
           *[other] only one trump
        }.
    .at-risk = Playing now risks the penalty, and an exchange removes it.
    .deny-king = One point wins the game for { $opponent }, and an exchange could hand over the king of trumps.
    .no-penalty-left = One point wins the game for { $opponent }, so the penalty costs nothing.
    .play-trumps = The hand has { $count } trumps, { $cards }, and playing now denies { $opponent } fresh cards.
    .play-strong = The hand is mostly trumps and kings, { $cards }, and playing now denies { $opponent } fresh cards.
    .play-two-trumps = The hand has two trumps, { $cards }. Three dealt hands in four then have fewer.
    .play-free = After an exchange there is no penalty, and playing now denies { $opponent } fresh cards.
    .keep-all = All five cards are trumps or kings.
    .keep-none = The hand has no trump and no king.
    .keep-best = Keep the trumps and kings, { $cards }, and change the rest.
    .keep-high =
        Keep { $cards } as well as any trumps and kings: { $count ->
            [0] no higher card of the suit is out.
           *[other] at most one higher card of the suit is out.
        }
    .short-stock = The stock holds only { $count }, so no more can be changed.
    .must-throw = All five cards are trumps or kings, but one has to go.
    .lead-top-trump = No higher trump is out. It wins, and draws a trump if { $opponent } has one.
    .lead-last-trumps = No trump is out, so it wins.
    .lead-trump = It draws a trump if { $opponent } has one, which then cannot be used on { $cards }.
    .lead-master = No higher card of its suit is out, so it wins or costs { $opponent } a trump.
    .lead-winner = No higher card of its suit is out, and no trump. It wins.
    .lead-long = It is from the longest suit, { $cards }. Each round of it wins, or uses up a higher card or a trump.
    .lead-weakest = It is the weakest card, and leading it keeps { $cards } for later.
    .lead-likeliest = No other card of the hand has so few higher ones out: { $count }.
    .throw-lowest = This trick cannot be won, so give up a lowest card and keep { $cards }.
    .only-winner = It is the only card that wins the trick.
    .win-cheaply = Win with the lowest card that does it, and keep { $cards }.
edge =
    .point = It takes the point { $best } of the time ({ $rival }: { $rivals }).
    .vole = It makes the vole { $best } of the time ({ $rival }: { $rivals }).
    .trick = It escapes the vole { $best } of the time ({ $rival }: { $rivals }).
    .measured = It is worth { $points } points of winning chance more than the next choice ({ $rival }).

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
    .dealer = the dealer
    .close = The other call is too close to tell apart from it.
refusal-odds-unknown-card = “{ $detail }” is not one of the 32 cards. Write the rank (K Q J A 10 9 8 7) and then the suit (S H D C, or its sign), as in `Kh` or `10s`.
refusal-odds-ambiguous = “{ $detail }” is ambiguous: in French, c could be cœur or carreau. Write `co` for cœur, `ca` for carreau and `t` for trèfle, or use the suit’s sign.
refusal-odds-duplicate = { $detail } is given twice, but the pack has each card once.
refusal-odds-hand-size = A hand has five cards, not { $detail }.
refusal-odds-turn-up = Give one card as the turn-up, as in `turn_up: 10h`.
refusal-odds-in-game = You are in a game with another member. Ask again when it is over.
refusal-odds-own-hand = You hold that hand in a game with another member. Ask again when the deal is over.
refusal-odds-in-daily = You are in the middle of a daily deal, which allows no advice. `/daily` brings it back.

## /puzzle

puzzle =
    .title = Écarté puzzle, { $date }
    .rules = One try. One choice is clearly best, and everyone has the same position.
    .right = ✅ **Right: { $tried }.**
    .wrong = ❌ You chose: { $tried }. **Best: { $best }.**
    .streak = Streak: **{ $count }** · Longest: { $longest }
    .next = The next puzzle comes { $when }.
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
    .course = Winning chance of { $name }, deal by deal, as a spectator saw it: { $chances }
    .plot-alt = The winning chance through the game: { $chances }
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
    .mistake = Deal { $deal }: { $played } (**−{ $loss }**)
    .see = Try it
    .back = Summary
    .method = Losses and luck are in percentage points of winning chance. Each decision is judged only on what its player could see. Luck is what the cards were worth, with both hands open.
    .marked = ❌ { $name }: { $played } (**−{ $loss }**)
    .again = Try them again
    .of = Review { $name }
    .answer = Answer
    .in-their-place = What would you do in the place of { $name }?
    .card-hides-king = Here a card by itself hides the king.
    .right = ✅ **Right: { $tried }.**
    .wrong = ❌ This time: { $tried }.
refusal-review-rules = A game with house options has no review, and no accuracy.
mistakes =
    { $count ->
        [0] No clear mistake by { $name }.
       *[other] **Mistakes by { $name }**
    }
you-mistakes =
    { $count ->
        [0] You made no clear mistake.
       *[other] **Your mistakes**
    }
mistake-title = { $name }: mistake { $number } of { $count }, in deal { $deal }
you-mistake-title = Your mistake { $number } of { $count }, in deal { $deal }
chose = In the game, { $name } chose: { $choice }.
you-chose = In the game you chose: { $choice }.
