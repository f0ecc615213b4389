## What a player settles ahead

early-discard =
    .open = Meanwhile, tap the cards to discard if { $name } accepts.
    .marked = Confirm, and { $cards } will go if { $name } accepts.
    .too-many = The stock allows { $most } at most. Tap a card to keep it.
    .confirmed = ✅ If { $name } accepts, you discard { $cards }.
    .change = Change
order =
    .invite = Save a wait: tap your cards in the order you would lead them.
    .invite-if-refused = For a refusal, tap your cards in the order you would lead them.
    .given = You will lead: { $cards }
    .given-if-refused = After a refusal, you will lead: { $cards }
    .partial = Tap the rest, or one to take it back.
    .whole = If you must throw a card, the last goes. Tap one to take it back.
    .whole-no-trumping = If you cannot follow suit, the last goes. Tap one to take it back.
    .clear = Clear
king-to-be-declared = 👑 Your king will be declared: **+1**.
plain-replies =
    .explained = When you must follow suit or trump while you are away, the bot plays your lowest legal card. That saves a wait, and is almost always best.
    .stop = Play my own
    .off = From now on you play your own replies. `/preferences` changes that.
too-soon = The game moved just as you tapped, so nothing was played.

## What a player has missed

missed =
    .heading = **Since you left**
    .played-for = Played for you: { $cards }
    .swapped = You throw { $out } and draw { $drawn }.
took =
    .all = all five
    .some = { $count } tricks
headline =
    .leads = { $name } takes { $took }, and leads { $own }–{ $theirs }
    .level = { $name } takes { $took }, and is level at { $own }–{ $theirs }
    .trails = { $name } takes { $took }, but trails { $own }–{ $theirs }
ping-turn =
    .proposing = { $who }, your turn to stand or propose.
    .answering = { $who }, your turn to accept or refuse.
    .discarding = { $who }, your turn to discard.
    .declaring = { $who }, your turn: you are asked about the king.
    .leading = { $who }, your turn to lead.
    .playing = { $who }, your turn to play.

## Between friends

is-here = 🟢 { $name } is here now.
you-time-given = You have given { $name } more time.
refusal-begun-again = The two of you have started a game since: game { $game }. `/hand` shows it.
setting-plain_replies =
    .on = Plain replies: played for you
    .off = Plain replies: you play them
setting-sounds =
    .on = Sound: on
    .off = Sound: off
setting-follows_chat =
    .on = Buried tables come down: on
    .off = Buried tables come down: off
friendly-offer =
    .question = Challenges here have a clock of 2 minutes a move, so both players must be online. At friendly pace a game is live while both are there, and goes by turns when they are not. Make that the usual pace? `/admin` can change it at any time.
    .agree = Use friendly pace
