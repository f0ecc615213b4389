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
            [one] Once, for { $points } points of winning chance.
           *[other] { $count } times, for { $points } points of winning chance in all.
        }
    .flawless = You made no clear mistake in them.
    .losses = Points of winning chance lost in a game:
    .about = Only you see this. It covers up to 50 of your latest reviewed games, less any move that you may have taken a hint for.
decision-kind =
    .standing = Standing
    .refusing = Refusing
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
    .name = Daily deals
    .button = Daily
    .pitch = Three deals against the master. Everyone here gets the same cards.
    .title = Écarté daily, { $date }
    .heading = **You { $yours } – { $theirs } { $name }** · Daily { $number }/{ $deals }
    .rules = Everyone here gets these cards, in other suits. One try, no hints. Good decisions rank you, not luck.
    .points = Net points: **{ $made }**. The master, with your cards: **{ $par }**.
    .next = Next deal
    .result = Result
    .given-away = Winning chance given away: **{ $points }** points
    .marks = Deal { $deal }: { $count } out of { $most }
    .mistake = Deal { $deal }: { $played } (−{ $loss }). Better: { $best }.
    .day = **Least given away** · finished: { $count }
    .week = **Last seven days** · players: { $count }
    .streak = 🔥 Played here { $count } days in a row.
    .podium = { $date }: { $names }
    .next-day = The next deals come { $when }.
    .about = Over seven days, each day scores 1, and 1 more for each member who gave away more. It decides no title.
    .help = Rules
refusal-daily-over = That day’s deals are closed. `/daily` has today’s.
refusal-daily-untried = You have not begun that day’s deals. `/daily` has today’s.
refusal-daily-tried = You tried today’s deals before erasing your data. The next come at the server’s midnight.
day-name = { $day } { $month }
