## Cards and names

index-K = K
index-Q = Q
index-J = J
index-A = A
index-T = 10
index-9 = 9
index-8 = 8
index-7 = 7
rank-K = king
rank-Q = queen
rank-J = jack
rank-A = ace
rank-T = ten
rank-9 = nine
rank-8 = eight
rank-7 = seven
suit =
    .S = spades
    .H = hearts
    .D = diamonds
    .C = clubs
card-spoken = { $rank } of { $suit }
name-computer = Computer
name-computer-in-sentence = Computer
name-anonymous = Anonymous { $number }
name-blank = Player
name-hidden = A hidden member

## The terms of a game

game-number = Game { $game }
rules =
    .club = Club rules
    .parlour = Parlour rules
trumping-optional = trumping optional
game-to = first to { $target }
pace =
    .fast = 30 s a move
    .normal = 2 min a move
    .relaxed = 10 min a move
    .daily = 24 h a move
    .friendly = at your own pace
level =
    .novice = novice
    .club = club player
    .master = master
rated = rated
unrated =
    .casual = casual, unrated
    .house = unrated: house options
    .practice = practice, unrated
    .pair-limit = unrated: this pair has had its { $most } rated games in 24 hours
    .restored = unrated: restored from a backup
went-back =
    .game = ⏪ The bot’s data was restored from a backup, so this game went back to here.
    .unrated = { went-back.game } It is now unrated, since its cards may have been seen.
    .post = ⏪ The bot’s data was restored from a backup older than this message, so what it showed no longer stands. `/hand` has your games.
seed-hash = Shuffle hash: `{ $hash }`
bot-lacks = ⚠️ The bot lacks these permissions here: { $permissions }. Play goes on all the same.
permission =
    .view_channel = View Channel
    .send_messages = Send Messages
    .send_messages_in_threads = Send Messages in Threads
    .connect = Connect
    .thread_member = a place in this private thread (mention the bot here)
    .attach_files = Attach Files
    .read_message_history = Read Message History
    .create_public_threads = Create Public Threads

## Before the deal

challenge =
    .named = { $host } challenges { $guest } to Écarté
    .open = { $host } offers a game of Écarté to anyone
    .pitch = A quick game of five cards. Expires { $when }.
    .pair-limit = Unrated if the two of you have had { $most } rated games in 24 hours.
    .rematch = { $host } challenges { $guest } to a rematch
versus = { $first } against { $second }
awaiting-ready = Waiting for { $names } to press **Ready**. Otherwise the game is off { $when }, unrated.
moved-to = Game { $game } is played in { $channel }.
table-moved = The table of game { $game } is further down.
thread-name = Écarté { $game }: { $first } – { $second }

## The story of a deal

score = { $first } { $first_score } – { $second_score } { $second }
deals = { $name } deals.
trumps = Trumps **{ $suit }** { $card }
stock = Stock { $count }
cut = The cut: { $first } { $first_card }, { $second } { $second_card }. The higher card deals.
king-turned = 👑 { $name } turns up { $card }: **+1**.
said =
    .stand = { $name } stands.
    .propose = { $name } proposes.
    .accept = { $name } accepts.
    .refuse = { $name } refuses.
    .king = 👑 { $name } declares the king: **+1**.
    .ready = { $name } is ready.
    .took =
        { $count ->
            [0] { $name } keeps all five.
           *[other] { $name } swaps { $count }.
        }
trick =
    .led = { $name } leads { $lead }
    .held = { $name }’s { $lead } beats { $reply }
    .taken = { $name } takes { $lead } with { $reply }
    .brief = { $lead } { $reply } to { $name }
last-tricks = Last tricks: { $tricks }
deal-scored = Deal { $number }: { $scoring }
scored =
    .king = 👑 { $name } **+1** for the king.
    .point = { $name } **+1** for { $tricks } tricks.
    .vole = ⭐ { $name } **+2** for the vole: all five!
    .penalty = { $name } **+2** for { $tricks } tricks, as { $why }.
holds = { $name } holds { $cards }
turn-of =
    .proposing = **{ $name }** is to stand or propose.
    .answering = **{ $name }** is to accept or refuse.
    .discarding = **{ $name }** is to discard.
    .declaring = **{ $name }** is asked about the king.
    .playing = **{ $name }** is to play.
time-runs-out = Time runs out { $when }.
paused =
    .outage = The bot was away, so the clock is stopped until both players are back. One who is back can call the other. If neither does, the game ends unrated { $when }.
    .called = After an outage, { $name } is called back, and loses the game { $when } unless they press **My hand**.
    .no-channel = The game’s channel is gone or locked. `/hand` in another moves it there; otherwise it ends unrated { $when }.
watching = { $count } watching
gallery = Gallery: { $for_first } for { $first }, { $for_second } for { $second }
hands-open = Both players let spectators see their hands

## The end

won-by =
    .points = 🏆 **{ $winner } wins** a { $value }.
    .resignation = 🏆 **{ $winner } wins** a { $value }: { $loser } resigned.
    .timeout = 🏆 **{ $winner } wins** a { $value }: { $loser } ran out of time.
    .claim = 🏆 **{ $winner } wins** a { $value }: { $loser } did not move for three days.
value =
    .v1 = single
    .v2 = double
    .v3 = treble
value-why =
    .v1 = Single: the loser had 3 or 4 points.
    .v2 = Double: the loser had 1 or 2 points.
    .v3 = Treble: the loser had no points.
    .long = A longer game always counts single.
rating-change = { $name } **{ $rating }** ({ $change })
ended =
    .declined = { $guest } declined { $host }’s challenge.
    .cancelled = { $host }’s challenge to { $guest } was cancelled.
    .expired = { $host }’s challenge to { $guest } expired.
    .unattended = The game between { $host } and { $guest } is off, unrated: { $names } did not sit down.
    .withdrew = The game between { $host } and { $guest } is off, unrated: { $name } withdrew before the deal.
    .abandoned = The game was interrupted and not taken up again. It is over, unrated.
    .void = A moderator voided this game. It counts for nothing.
    .paired = { $host } has found an opponent, in game { $game }.
    .seat-cancelled = { $host }’s open seat was cancelled.
    .seat-expired = { $host }’s open seat expired: nobody took it.
    .unopened = The game is off, unrated: { $name } never opened their cards.
    .unfinished = The game was left unfinished. It is over, unrated.
    .untold = The game is off, unrated: { $name } did not move, but the bot could not reach them to say that it was their turn.
voided-by = { $moderator } voided game { $game } ({ $names }). It counts for nothing.

## The panel

panel-heading = **You { $yours } – { $theirs } { $name }** · Game { $game }
tricks = Tricks { $yours }–{ $theirs }
your-hand = Your hand: { $cards }
ask =
    .proposing = **Your turn.** Stand on these cards, or propose a swap.
    .answering = **Your turn.** Accept and you both may swap cards, or refuse and play.
    .discarding =
        { $most ->
            [1] **Your turn.** Tap one card to swap for the last in the stock.
           *[other] **Your turn.** Tap up to { $most } cards to swap for new ones.
        }
    .declaring = **Your turn.** The dealer is always asked about the king of trumps. You do not hold it: press Ready.
    .declaring-king = **Your turn.** You hold the king of trumps. Declare it now for 1 point, or press Ready to hide it and lose the point.
    .leading = **Your turn.** Lead any card.
    .answering-short =
        { $count ->
            [1] **Your turn.** Accept and { $name } swaps for the last card, leaving you none. Or refuse and play.
           *[other] **Your turn.** Accept and { $name } swaps first, from the last { $count } cards, and may leave you none. Or refuse and play.
        }
    .answering-parlour = **Your turn.** Accept and you both must swap at least one card, or refuse and play.
    .follow = **Your turn.** Follow suit to { $card }.
    .win = **Your turn.** Beat { $card }.
    .trump = **Your turn.** Trump { $card }.
    .free = **Your turn.** Play to { $card }.
    .proposing-again = **Your turn.** Stand or propose.
    .answering-again = **Your turn.** Accept or refuse.
risk =
    .proposing = If you stand and take fewer than 3 tricks, { $name } scores 2, not 1.
    .answering = If you refuse and take fewer than 3 tricks, { $name } scores 2, not 1.
no-risk = After an exchange, playing on carries no penalty.
discard-tip = Most keep only trumps and kings.
duty =
    .follow = You must follow suit.
    .win = You must follow suit and beat it.
    .trump = You must trump.
    .free = Any card will do.
king-declared = 👑 Your card declares the king: **+1**.
king-hidden = 👑 You are hiding the king: no point.
card-order = High to low: K Q J A 10 9 8 7.
stale-click = That button was out of date, so nothing was played. This is the game now.
already-played = That button was out of date: its move had already been played. This is the game now.
give-time =
    .fast = Give 2 min
    .normal = { give-time.fast }
    .relaxed = Give 10 min
    .daily = Give a day
    .friendly = Give a week
call =
    .stand = Stand
    .propose = Propose
    .accept = Accept
    .refuse = Refuse
    .king = Declare king
    .ready = Ready

button =
    .accept = Accept
    .decline = Decline
    .cancel = Cancel
    .ready = Ready
    .hand = My hand
    .resign = Resign
    .resign-sure = Yes, resign
    .never-mind = Never mind
    .rematch = Rematch
    .call = Call { $name } back
    .keep = Keep all
    .hide-king = Hide king
    .unhide-king = Declare it
    .show = Show to spectators
    .unshow = Hide from spectators
    .table = Bring the table down
    .go-to-table = Go to table
    .watch = Watch
    .keep-watching = Keep watching
    .unwatch = Stop
    .back = 📣 { $name }
    .replay = Replay
    .record = Record
    .post = Post deal
    .practice = Practice
    .help = How to play
    .rules = Full rules
    .previous = Previous
    .next = Next
    .previous-deal = Previous deal
    .next-deal = Next deal
    .export = Export
    .erase = Erase
    .erase-sure = Yes, erase it
    .void-sure = Yes, void it
    .more = More
    .refresh = Refresh
    .last-deal = Last deal
    .watch-next = Next game
    .share = Share
    .shared = Shared
    .my-place = My place
    .older = Older
    .newer = Newer
    .claim = Claim the win
    .call-off = Call it off, unrated
    .again = Challenge again
    .keep-open = Keep it open, by turns
    .discard = Discard { $count }
    .discard-none = Discard
    .too-many = { $most } at most

## Pings and questions

ping =
    .ready = { $who }, game { $game } is about to start. Press **Ready**, or it is off { $when }.
    .reminder = ⏰ { $who }, you lose game { $game } against { $name } { $when } unless you move.
    .called = ⏰ { $who }, the bot is back and your opponent is waiting in game { $game }. Press **My hand**, or you lose it { $when }.
    .outage = { $who }, the bot is back. Press **My hand** to go on with game { $game }, or it ends unrated { $when }.
    .seat = **{ $name } wants a game of Écarté.** { $who }
    .over = { $who }, game { $game } is over: { $score }.
    .closed = A direct message could not reach you, so your turns come here again. `/preferences` turns them back on.
    .to-deal = { $who }, game { $game } is waiting for you. Press **My hand** to deal.
    .warned-win = ⏰ { $who }, game { $game } is still waiting for you. { $name } may claim the win { $when } unless you move.
    .warned-call-off = ⏰ { $who }, game { $game } is still waiting for you. { $name } may end it { $when } unless you move.
    .may-win = { $who }, { $name } has not moved in game { $game }, and their time is up. You may claim the win, or go on waiting.
    .may-call-off = { $who }, { $name } has not moved in game { $game }, and their time is up. You may end it, or go on waiting.
    .not-played = { $who }, game { $game } was not played.
    .which = Game { $game }, against { $name }
    .offered = { $who }, { $name } challenges you to Écarté, in game { $game }. It expires { $when }.
    .no-channel = { $who }, the channel of your game { $game } is gone or locked. `/hand` in another channel moves the game there; otherwise it ends unrated { $when }.
    .lapsing-mover = ⏰ { $who }, game { $game } against { $name } lapses { $when }, unrated, unless you move.
    .lapsing-win = ⏰ { $who }, game { $game } against { $name } lapses { $when }, unrated, unless you claim it or give more time.
    .lapsing-call-off = ⏰ { $who }, game { $game } against { $name } lapses { $when }, unrated, unless you give more time.
    .bare = { $who }, your turn in game { $game }.
resign-question =
    .rated = Resign game { $game } against { $name }? It counts as a rated loss.
    .unrated = Resign game { $game } against { $name }? It counts as a loss, but is not rated.
    .undealt = Withdraw from game { $game } against { $name }? No cards are dealt, so no rating changes.
    .challenge = Withdraw the challenge for game { $game }? No cards are dealt, so no rating changes.
    .unopened = Withdraw from game { $game } against { $name }? You have not opened your cards, so no rating changes.
resign-stake =
    .game = ⚠️ In event { $event } it counts as a lost game. You stay in.
    .rubber = ⚠️ You also lose the whole rubber.
    .event = ⚠️ You are also out of event { $event }.
    .rubber-game = ⚠️ In the rubber it counts as a lost game. The rubber goes on.
resigned = You have left game { $game }.
replaced = Game { $game } is now shown in another message.
nothing-changed = Nothing has changed.
which-game =
    .hand = You have several games. Which hand do you want?
    .resign = You have several games. Which do you want to leave?
    .replay = Your games, page { $page }. For anyone’s, give `/replay` the game’s number.
    .none-visible = Page { $page } of your games has none that you can open here.
choose-game = Choose a game
open-seat = anyone
game-option = Game { $game }: { $first } – { $second }
game-state =
    .offered = Challenge not yet accepted
    .seating = Waiting for Ready
    .playing = { $score }, { $name } to move
    .over = Over
    .overdue = { $score }, { $name } is late: the game can be ended
posted-below = Posted below.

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
first-tricks = First tricks of the last deal: { $tricks }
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

## Games by turns

by-turns = No clock: take turns when you can.
dealt = The cards are dealt. Press **My hand** to see yours.
awaiting-either = The cards are dealt when either player presses **My hand**. Otherwise the game is off { $when }, unrated.
warned =
    .win = With no move, { $name } may claim the win { $when }.
    .call-off = With no move, { $name } may call the game off { $when }.
overdue =
    .win = After three days, { $name } may claim the win. Until then { $mover } can still move. If neither does, it ends unrated { $when }.
    .call-off = { $mover } has not opened their cards in three days, so { $name } may call the game off. Otherwise it ends unrated { $when }.
    .untold = The bot could not tell { $mover } of their turn, so { $name } may only call the game off. Otherwise it ends unrated { $when }.
marked = To discard: { $cards }
time-given = { $name } has given you more time.
rematch =
    .theirs = **{ $name } offers a rematch.**
    .yours = You have offered a rematch.
refusal-challenge-stands = Your challenge to { $name } still stands: game { $game }, in { $channel }. `/resign` withdraws it.
refusal-seat-stands = Your open seat still stands: game { $game }, in { $channel }. `/resign` withdraws it.
refusal-not-your-challenge = That was not your challenge. `/challenge` starts your own.
refusal-not-yours-to-claim = It is your move, so only your opponent can end the game. `/hand` shows your cards.
not-accepted = The challenge for game { $game } has not been accepted yet, so there are no cards.

## Watching and replaying

live-games = Live games
no-live-games = No game is being played where you can see. `/challenge` starts one.
choose-game-to-watch = Choose a game to watch
view-stopped = This view has stopped following the game. Press **Keep watching** to resume.
backed = 📣 You back { $name }.
    .right = 📣 You backed { $name }: **a good call.**
    .wrong = 📣 You backed { $name }, who lost.
    .no-result = 📣 You backed { $name }. With no result, that counts neither way.
    .unrated = The game is unrated, so it does not count toward Best judges.
choose-game-to-replay = Choose a game to replay
no-replays = You have no finished game here yet. `/challenge` or `/practice` starts one.
deal-of = Deal { $number } of { $deals }
swapped = { $name } throws { $out } and draws { $drawn }
posted-by = Posted by { $name }
record-about = The record of game { $game }, with its seed. `ecarte replay { $file }` tells the game, and `ecarte verify { $file }` checks the shuffle against the hash behind **More**.
result =
    .won = Won a { $value } against { $name }
    .lost = Lost a { $value } to { $name }
exchanges =
    .many = This deal had { $count } discards.
    .button = Read them
    .title = Game { $game }, deal { $number }: { $count } discards
rubber-left = You have given up the rubber.
replay-game = Replay { $game }
