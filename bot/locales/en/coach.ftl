## Commands

command-learn = Learn Écarté by playing five set deals, in about five minutes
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
    .played-weak = That keeps { $count } cards that are neither trumps nor kings.
    .exchanged-strong = That gives { $opponent } fresh cards, though the hand already has { $cards }.
    .threw-trump = That throws { $count ->
            [one] a trump
           *[other] trumps
        }, { $cards }, and any trump beats any card of another suit.
    .threw-king = That throws { $cards }, and only a trump can beat a king that is led.
    .kept-beatable = That keeps { $cards }, with { $count } or more higher cards of the suit still out.
    .threw-high = That throws { $cards }, with { $count ->
            [0] no higher card
            [one] at most one higher card
           *[other] at most { $count } higher cards
        } of the suit still out.
    .gave-up-higher = The trick is lost either way, and { $cards } has fewer higher cards out: { $count }.
    .spent-trump = That spends a trump, { $cards }, which can then no longer trump a lead.
    .led-beatable = More higher cards of its suit are out against { $cards }: { $count }.
edge =
    .point = It takes the point { $best } of the time ({ $rival }: { $rivals }).
    .vole = It makes the vole { $best } of the time ({ $rival }: { $rivals }).
    .trick = It escapes the vole { $best } of the time ({ $rival }: { $rivals }).
    .measured = It is worth { $points } points of winning chance more than the next choice ({ $rival }).

marks-changed = Nothing was discarded: that button named other cards than you have marked. Check them, and tap again.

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
refusal-odds-call-waits = A rated game is waiting for your call, and this would be advice on it. Make your call with `/hand`, then ask again.
refusal-odds-in-daily = You are in the middle of a daily deal, which allows no advice. `/daily` brings it back.

## /puzzle

puzzle =
    .title = Écarté puzzle, { $date }
    .rules = One try. One choice is clearly best, and everyone has the same position.
    .right = ✅ **Right: { $tried }.**
    .wrong = ❌ You chose: { $tried }. **Best: { $best }.**
    .streak = Streak: **{ $count }** · Longest: { $longest }
    .next = Next puzzle: { $when }.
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
    .failed = The review of game { $game } failed. The result stands, and the review will be tried again later.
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
    .unmarked = And { $count } more here by { $name }.
played-ahead =
    .heading = **Played ahead** for { $name }, and left out of accuracy and luck
    .deal = Deal { $deal }: { $played }
    .costly = { $played } (**−{ $loss }**)
    .step = ⏩ Played ahead for { $name }: { $played }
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

## The tutorial. The cards that each step speaks of are in lessons.py and order_lesson.py.

learn =
    .button = Learn by playing
    .pointer = New to Écarté? Try `/learn`.
    .title = { $number }/{ $of } · { $name }
    .allowed = That is allowed, but this lesson needs another card.
    .play = Play { $card }.
    .discard = Discard those four
    .next = Next deal
    .practice = Play a practice game
    .again = Start again
lesson-tricks = Taking tricks
    .step-1 =
        You each play one card, and the better card wins both: that is a **trick**. Three of the five tricks score a point. The turned-up card makes hearts **trumps**.
        The computer leads the ace of spades. Here **the ace is only fourth**, below king, queen and jack. You must follow suit and **win if you can**. Which card?
    .step-2 = Your jack beat the ace. The winner of a trick leads to the next, with any card. Get rid of your worst: lead the **seven of clubs**.
    .step-3 = The computer won with the queen, and now leads the king of clubs. You have no club left, so you **must trump**: any trump beats any other suit.
    .step-4 = A mere nine took a king. One more trick makes three. Lead the card that nothing in its suit can beat.
    .step-5 = The fifth trick leaves no choice, so it plays itself. You took three: that is **the point**, and scores **1**. The first to **5** wins the game.
lesson-exchange = The exchange
    .step-1 = The computer deals, so you speak first. **Stand** to play these cards, or **propose** that both may swap some. Spades are trumps, and you have one trump and four small cards. Well?
    .wrong-1 = You would need three tricks from a hand that is good for one. Propose.
    .step-2 = The dealer accepts. Throw away up to five cards and draw as many: this is the *écart* that names the game. **Keep only trumps and kings.**
    .wrong-2 = Keep the queen of spades, which is a trump. The other four will hardly take a trick.
    .step-3 = What a draw! The dealer took two. You could propose again, for as long as the stock lasts. Should you?
    .wrong-3 = Nothing in the stock would better this hand, and the dealer would draw again too. Stand.
    .step-4 = 👑 You hold the **king of trumps**, which scores **1** by itself. It is declared for you with your first card. Lead it, to draw the computer’s trumps.
    .step-5 = The king has scored. You still hold the highest trump: lead it, in case the computer has another.
    .step-6 = It had, and that could have trumped one of your kings. Now lead the **king of hearts**.
    .step-7 = Three tricks, so the point is yours. But play on, for all five score double. Lead your last king.
    .step-8 = All five tricks are **the vole**, which scores **2**. With the king that makes **3**, the most that a deal can give.
lesson-refusal = The penalty
    .step-1 =
        You deal and turn up a king, which scores **1** at once. The computer proposes: **accept**, or **refuse** and play as you are.
        The catch: whoever stands or refuses with no exchange must take three tricks, or **the opponent scores 2**, not 1. You have two trumps and three court cards. Well?
    .wrong-1 = This hand should take three tricks. Why let the computer mend a bad one? Refuse.
    .step-2 = The computer leads the king of hearts. You would like to trump it. May you?
    .step-3 = Following suit comes first, even when you lose by it. Now the queen of hearts, and you have none. Trump it, as cheaply as you can.
    .step-4 = With the king turned up, your queen is the highest trump. Lead it.
    .step-5 = One more trick and you are safe. Lead your **king**.
    .step-6 = Four tricks score **1**, just as three do. Had you taken only two after refusing, the computer would have scored **2**.
lesson-hidden-king = The hidden king
    .step-1 =
        You are on 3 and the computer on 4. It **stands**, and leads the king of clubs: you must follow with your seven.
        You hold the king of trumps, and declaring it would put you on 4. But the computer stood, so three tricks would score you **2**. Do you need the king’s point?
    .wrong-1 = On 4 you would still need three tricks, and they win the game from 3 as well. Declaring would only tell the computer where the king is.
    .step-2 = You said nothing, so the computer thinks that its queen is the highest trump, and leads it. Spring the trap.
    .step-3 = It still has the jack of trumps, which beats your ace. Force it out: lead your **queen of diamonds**.
    .step-4 = It had to trump, and that was its last. Now it leads the queen of clubs, and you have no club.
    .step-5 =
        Your ace of hearts takes the last trick. Three tricks against a player who stood score **2**: 🏆 **you win, 5 to 4**. Had the computer known of the king, it would have led clubs again and won.
        That is the whole game. One short deal remains, on playing a friend who is not online.
lesson-order = Playing by turns
    .step-1 = Suppose that the computer is a friend, who stood and may not lead for hours. While you wait, **tap your five cards in the order you would lead them**. The bot then leads them for you.
    .leave = Come back later
    .step-2 =
        You had to trump the king of clubs while away, so the bot played your lowest legal card: that is a **plain reply**. It does so to follow suit too, unless you say no in `/preferences`. Your order chose your leads.
        In practice you play each card, with a **Hint** at every move and a **Review** at the end.

progress =
    .button = Progress
    .title = Your progress
    .empty = There is no decision of yours to show yet. A game without house options is reviewed about a minute after it ends, a practice game too.
    .accuracy = Accuracy **{ $accuracy }** over { games-count }
    .course =
        Accuracy, { $count ->
            [one] game by game
           *[other] over { $count } games at a time
        }: at first { $first }, at its lowest { $low }, now { $last }.
    .habit = **Your costliest habit:** { $habit }.
    .habit-cost =
        { $count ->
            [one] Once. On average it costs you { $points } points of winning chance a game.
           *[other] { $count } times. On average it costs you { $points } points of winning chance a game.
        }
    .flawless = You made no clear mistake in them.
    .losses = Points of winning chance lost a game, on average:
    .about = Only you see this. It covers up to 50 of your latest reviewed games, less any move that was played ahead, or that you may have taken a hint for.
    .all-hinted = Moves for which you took a hint are left out, and your reviewed games have no other decision to judge. Play one without hints.
decision-kind =
    .standing = Stand or propose
    .refusing = Accept or refuse
    .discarding = Discarding
    .leading = Leading
    .replying = Replying
habit =
    .stand = standing when you should propose
    .propose = proposing when you should stand
    .refuse = refusing when you should accept
    .accept = accepting when you should refuse
    .throw-more = discarding too many cards
    .throw-fewer = discarding too few cards
    .throw-others = discarding the wrong cards
    .lead-trump = leading a trump when another suit is better
    .lead-side = keeping back a trump that you should lead
    .lead-other = leading the wrong card
    .reply = answering a lead with the wrong card
    .hide-king = hiding the king when its point counts
    .king = declaring the king when its point cannot count
    .throw-trump = throwing away a trump
    .throw-king = throwing away a king
drill =
    .button = Drill ({ $count })
    .title =
        { $count ->
            [0] Drill · all done
           *[other] Drill · { $count } to go
        }
    .about = A mistake of yours, in other suits. It comes back until you play it rightly.
    .origin = From game { $game }, in other suits.
    .done = The drill has no mistake left for you.
refusal-drill-gone = That position is no longer in your drill. **Progress**, on `/profile`, has the rest.
refusal-drill-answered = You have answered that already. **Progress**, on `/profile`, leads to the next.
daily =
    .button = Daily
    .title = Écarté daily, { $date }
    .heading = **You { $yours } – { $theirs } { $name }** · Daily { $number }/{ $deals }
    .rules = Everyone here gets these cards, in other suits. One try, no hints. Good decisions rank you, not luck.
    .points = Net points: **{ $made }**. The computer, with your cards: **{ $par }**.
    .next = Next deal
    .result = Result
    .given-away = Winning chance given away: **{ $points }**
    .marks = Deal { $deal }: { $count } out of { $most }
    .mistake = Mistake { $number } of { $count } · deal { $deal }
    .day = **Least winning chance given away** · finished: { $count }
    .week = **Last seven days** · players: { $count }
    .streak = 🔥 Played here { $count } days in a row.
    .podium = Daily, { $date }: { $names }
    .next-day = Next deals: { $when }.
    .about = Over seven days, each day scores 1, and 1 more for each member who gave away more. It decides no title.
    .help = Rules
    .mistakes = Mistakes ({ $count })
    .key = A row for each deal: the more green, the less you gave away.
    .puzzle = Puzzle
    .week-button = Last 7 days
    .play = Play today’s deals
refusal-daily-over = That day’s deals are closed. `/daily` has today’s.
refusal-daily-untried = You have not begun that day’s deals. `/daily` has today’s.
refusal-daily-tried = You tried today’s deals before erasing your data. The next come at the server’s midnight.
day-name = { $day } { $month }
