command-clubhouse = The club at a glance. From a moderator, it is posted here and keeps itself current
greeting =
    Hello! I deal **Écarté**, a quick card game for two: `/challenge` a friend, or `/learn` it in five minutes.
    Moderators: `/clubhouse` posts the standings, the live games and a **Play** button where you use it.
clubhouse =
    .title = The Écarté clubhouse
    .empty = A quick card game for two. Nobody has a rating yet: press **Play** to be the first.
    .take-seat = Sit down
    .casual = casual
    .sign-up = { $count } joined; the sign-up closes { $when }
    .running = under way
    .play = Play
    .notify = Notify me
    .boards = Leaderboard
    .meanwhile = Play the computer
    .give-up = Give up the seat
    .copy = A copy for you, made { $when }.
    .provisional = Ratings, and rated games won. ? is provisional.
    .open = open to join; ends { $when }
    .scheduled = { $date } · { $count } joined
    .seat = { $name } wants a game
    .live = Live: { $first } – { $second }
    .watch-one = Watch one of { $count } live games
    .take-one = Take one of { $count } open seats
    .ratings = Ratings, and rated games won.
seat-open =
    .opened = You have opened a seat: game { $game }. You can play the computer meanwhile.
    .told = If you are away when someone takes it, you are pinged.
    .muted = ⚠️ Your pings are off, so watch the channel for someone to take it.
    .taken = { $name } has taken your seat: game { $game }.
notify-state =
    .off = You are not told when someone wants a game.
    .until = You are told when someone wants a game. That ends { $when }.
    .always = You are told whenever someone wants a game.
    .about = It is one ping in an hour at most, in the game’s channel.
    .muted = ⚠️ Your pings are off, so none reaches you until you turn them on in `/preferences`.
notify-choice =
    .hours = For { $hours } hours
    .always = Always
    .off = Stop
others-waiting =
    { $count ->
        [one] One other game waits for you.
       *[other] { $count } other games wait for you.
    }
games-waiting =
    { $count ->
        [one] The first waits for you.
       *[other] The first { $count } wait for you.
    }
last-result = Your last game: { $result }
digest =
    .title = **The week in Écarté:** { games-count } between { $players } players.
    .points = 🏆 Most club points: { $names } ({ $figure })
    .gain = 📈 Best climb in rating: { $names } ({ $figure })
    .games = 🃏 Most games: { $names } ({ $figure })
setting-direct =
    .on = Turns: by direct message
    .off = Turns: in the channel
setting-digest =
    .on = Digest: on
    .off = Digest: off
setting-season_length = How long a season lasts
    .manual = Seasons: you close them
    .month = Seasons: each month
    .quarter = Seasons: each quarter
admin-page =
    .main = Back
    .calendar = Calendar
    .bars = Members
    .games = Games
    .export = Export
    .disqualify = Disqualify
calendar =
    .clubhouse = The clubhouse is in { $channel }.
    .no-clubhouse = There is no clubhouse. `/clubhouse` posts one.
    .take-down = Take it down
    .zone = Time zone: **{ $zone }**, where it is **{ $time }** now. `/admin time_zone:` takes any other.
    .zone-menu = Time zone
    .digest = A digest beside the clubhouse, on Mondays at 9:00, unless nothing was played.
    .next = The next is due { $when }.
    .season-ends = Season { $season } ends { $when }, if a rated game has been played in it.
    .role = A role for the last season’s champion. It must carry no permission, and the bot needs Manage Roles to give it. It cannot check the channels that are hidden from it.
    .no-role = No role
    .fixed-zone = An offset has no summer time. If your clocks change, choose a city.
    .zone-doubt = This server’s events and posts follow **{ $zone }**, where it is **{ $time }** now. An earlier version of the bot mixed up + and −, so that may be wrong. Which has your time?
    .which-zone = That can mean several time zones. Which has your time?
    .daily-post = One post a day, of who has finished the daily deals.
    .digest-needs-clubhouse = ⚠️ None is posted until there is a clubhouse.
    .moved = Weekly event { $event } has moved: it starts on { $date }, in { $channel }.
    .moved-next = Weekly event { $event } is under way. From next week it is in { $channel }.
bars =
    .playing = Barred from playing with others: { $names }
    .organising = Barred from opening events: { $names }
    .nobody = nobody
    .choose = Choose any member
    .hidden = Hidden from the boards: { $names }
    .choose-listed = Choose one of those named
    .question = Bar { $name } from playing with others? Their challenges are withdrawn, they are dropped from events, and they take no title. Any weekly event of theirs stops repeating. You can lift the bar, but a game forfeited meanwhile stays so.
    .sure = Yes, bar them
event-dropped = { $organiser } dropped { $name } from event { $event }.
refusal-dropped = An organiser or a moderator has dropped you from that event.
refusal-not-droppable = There is nobody to drop: they have left that event, or are out of it.
refusal-barred =
    .playing = A moderator has barred you from playing with others in this server. A private `/practice` still works.
    .organising = A moderator has barred you from opening events in this server, and from running your own.
refusal-too-many-daily-games = You already have { $most } daily games, friendly games and challenges here. Finish one, or leave one with `/resign`.
refusal-none-waiting = No game waits for you now.
refusal-unknown-zone = That names no one time zone. Type a large city, such as Paris, and choose from the list.
refusal-cannot-keep-clubhouse = To keep a clubhouse here, the bot needs these permissions: { $permissions }.
refusal-role =
    .automatic = Discord manages who has that role, so it cannot be given.
    .powers = That role carries a permission, in the server or in a channel. Choose one that carries none.
    .you = You could not give that role yourself: that needs Manage Roles, and a role above it.
    .bot = To give that role, the bot needs Manage Roles, and its own role must be above it.
refusal-seat-paired = That seat has been paired with another, as game { $game }.
refusal-clubhouse-in-thread = A quiet thread is archived, and the clubhouse could not be kept current there. Use `/clubhouse` in a channel.
owed =
    .ping = pings
    .unping = the removal of old pings
    .result = results
    .void = word of a voided game
    .table = a game’s table
    .poster = an event’s poster
    .reminder = an event’s reminder
    .drop = word of a dropped entrant
    .event-end = an event’s result
    .clubhouse = the clubhouse
    .digest = the digest
    .season = the season’s result
    .role = the champion’s role
    .take-role = the champion’s role
    .greeting = the greeting
    .outdated = corrections after a restore
    .commands = the commands
    .emojis = the card emojis
    .moved = word of a change to an event’s dates
    .disqualified = word of a disqualification
    .daily = the daily post
    .foot = a game’s table
    .followers = a result that spectators asked for
stuck =
    .permissions = ⚠️ **Waiting:** { $what }. Give the bot { $permissions } in { $channel }, and it catches up by itself.
    .discord = ⚠️ **Waiting:** { $what }. Discord did not take it, and the bot keeps trying. If this lasts, tell its host.
    .role-powers = ⚠️ **Waiting:** { $what }. It now carries a permission: take that away, or choose another role.
    .role-above = ⚠️ **Waiting:** { $what }. Give the bot Manage Roles, and put its own role above that one.
    .more = Other problems: { $count }. They show here once these are cured.

help =
    .title = Écarté
    .how = Écarté in a minute
    .game =
        Each gets five cards, and a turned-up card sets trumps. Cards rank **K Q J A 10 9 8 7**. The first to **5** wins.
        1. Like your hand? **Stand**. If not, **propose**: if the dealer accepts, both may swap cards.
        2. Play five tricks. Follow suit and win if you can; with none of the suit, trump.
        3. Three tricks score **1**, all five (the vole) **2**, and the king of trumps **1**.
        4. Stand or refuse with no swap, then fall short of three tricks, and your opponent scores **2**.
        -# In a game by turns, the bot can follow suit or trump for you while you are away, and lead your cards in an order that you give.
    .commands = `/hand` brings back your cards. Also: `/event` `/preferences` `/privacy`
    .pitch = A quick card game for two. Your friend need not be online.
    .new = New to the game?
    .challenge = Challenge a friend
rules-title =
    .club = Club rules
    .variants = Variants
    .fairness = Fair play
rules-page =
    .club =
        1. Two players, 32 cards, ranked **K Q J A 10 9 8 7**. No suit outranks another.
        2. The higher cut deals first, and the deal then alternates.
        3. Each gets five cards, in packets of three and two.
        4. The next card, the **turn-up**, sets trumps. If it is a king, the dealer scores 1.
        5. The non-dealer **stands** or **proposes**. The dealer **accepts** a proposal or **refuses** it.
        6. On acceptance the non-dealer discards 1 to 5 cards and draws as many from the **stock**; then the dealer does so with 0 to 5. Nobody discards more than the stock holds.
        7. The non-dealer then stands or proposes again. When the stock is empty, play starts.
        8. The holder of the **king of trumps** may declare it with their first card, for 1 point. Hiding it gives up the point.
        9. The non-dealer leads, and the winner of a trick leads to the next. Follow suit, and win if you can: with a higher card or, having none of the suit, a trump.
        10. Three or four tricks score 1. All five, the **vole**, score 2.
        11. With no exchange, whoever stood or refused must take three tricks, or the opponent scores 2. This never adds to the vole.
        12. The first to 5 wins at once: a **treble** if the loser has 0, a **double** if 1 or 2, a **single** if 3 or 4.
        -# After the London Club Code, in Hoyle’s Games Modernized (1909).
    .variants =
        Parlour rules are the club rules, except:
        - The dealer too must discard at least one card.
        - The stock limits nothing. When it runs out, the discards of earlier exchanges are shuffled into a new one. After 20 exchanges, play starts.
        - The dealer declares the king before the lead. They are always asked, so that the wait tells nothing.

        House options make a game unrated:
        - Trumping optional: with none of the suit led, any card may be played.
        - A game to 7 or 11, which always counts single.

        Some books score only a king that was dealt; here a drawn one counts too. The old laws on misdeals, exposed cards and revokes settle accidents that cannot happen here.
    .fairness =
        - Each game has a secret seed. **More** shows its hash from the challenge on, and afterwards the **Record** with the seed, so that `ecarte verify` can check every card.
        - Once a deal is scored, anyone who can see the game can open it with all its cards, the discards too. So can both players.
        - A friendly game has no clock. After three days without a move, the opponent may claim the win.
        - In a timed game, a move may take 2 minutes (30 seconds if fast, 10 minutes if relaxed, 24 hours if daily). After one reminder, running out loses the game. So does resigning.
        - Friendly and daily games go **by turns**. There, absence loses you a game only if you have opened your cards and word of your turn has reached you.
        - By turns, when you are away and must follow suit or trump, the bot plays your lowest legal card: a **plain reply**. `/preferences` turns that off. While you wait, you can tap your cards in the **order** in which it is to lead them. Your opponent is not shown it.
        - Nobody loses on time while the bot is away. Afterwards, in a live game, a player who is back can call the other, who has five minutes to return or lose.
        - Ratings start at 1500 and count only who won. A pair’s games are rated ten times in 24 hours at most.
        - Écarté was once a gambling game. There are no stakes here.
demo =
    .north = North
    .south = South
    .onlooker = Onlooker
    .welcome = This server is simulated, and so are the four members named for animals. They accept a /challenge and join an /event. To play both sides, open a second tab and set "Viewing as" to South.
    .owl = Owl
    .fox = Fox
    .hare = Hare
    .mole = Mole

## Settings

preferences =
    .title = Your preferences in this server
    .about =
        - Pings tell you of a challenge, of your turn and of a result when you are away. Without them, the clock still runs.
        - By turns, one ping makes a sound until you are back, and so does a warning. Without sound, none does.
        - A plain reply is your lowest legal card when you must follow suit or trump. By turns, it can be played while you are away.
        - Four colours make diamonds blue and clubs green.
        - Emojis load nothing, so they suit a slow connection. Text only spells out each card, for a screen reader.
setting-pings =
    .on = Pings: on
    .off = Pings: off
setting-four_colours =
    .on = Suit colours: four
    .off = Suit colours: two
setting-challengers = Who may challenge you
    .anyone = Challenges: from anyone
    .opponents = Challenges: from past opponents
    .nobody = Challenges: from nobody
admin =
    .title = Écarté in this server
    .channels = Games may be started in these channels and their threads:
    .defaults = What a new game starts with:
    .anywhere = Any channel
    .void = Void a running game
    .void-about = To void any game, finished or not, give its number to `/admin void:`.
    .void-question = Void game { $game }? It will count for nothing, ratings are worked out again without it, and its channel is told. This cannot be undone.
    .voided = Game { $game } is void.
setting-code = Default rules
    .club = Rules: club
    .parlour = Rules: parlour
setting-pace = Default pace
    .fast = Pace: 30 s a move
    .normal = Pace: 2 min a move
    .relaxed = Pace: 10 min a move
    .daily = Pace: 24 h a move
    .friendly = Pace: friendly, with no clock
setting-language = Public language
    .auto = Language: automatic
    .named = Language: { $language }
setting-threads =
    .on = A thread for each game: on
    .off = A thread for each game: off
privacy =
    .title = What is stored about you in this server
    .nothing = Nothing.
    .nothing-else = Nothing but this:
    .hash = - Since you erased your data: a keyed hash of your id, only to carry limits and moderators’ decisions. It is deleted { $when }.
    .stored =
        - Your Discord id, display name and preferences, with **Notify me**, and the hours of your last 20 visits
        - Games and challenges, with their cards and moves: { $games }
        - Players you backed: { $backings }
        - Games whose result you have asked to be told, until you are
        - Events entered; puzzles, daily deals and drills tried; hints taken; and whether you finished `/learn`
        - Any decision of a moderator or an organiser about you
        - What comes of those: results, ratings, reviews, titles and places on the boards
    .never = The bot does not read what you write. Each server’s data is separate, and erased 30 days after the bot leaves it.
    .exported = All that is stored about you in this server. An unfinished game’s cards are left out.
    .question = Erase your data in this server? Your running games are resigned first. Your opponents keep their results, against an anonymous player. For 30 days a keyed hash of your id is kept, so that erasing resets no limit and raises no rating. This cannot be undone.
    .erased = Your data in this server is erased. Messages already posted stay in Discord.
    .moderators = Moderators can export names, standings and results, with no cards.
setting-cards = How you see cards
    .pictures = Cards: pictures
    .emojis = Cards: emojis
    .text = Cards: text only
refusal-already-shared = That result has been shared already.
refusal-deal-not-scored = That deal has not been scored, so its cards are still secret.
refusal-no-other-game = No other game is being played where you can see.
movement =
    .up = ▲{ $count }
    .down = ▼{ $count }
    .up-spoken = up { $count }
    .down-spoken = down { $count }
    .new = *new*
    .about = Moves are since last week.
podium-alt = The podium: { $names }.
refusal-nothing-to-share = There is nothing there to share.
refusal-picked-nobody = That member is no longer in this server.
refusal-bot-member = { $name } is a bot, so there is nothing to hide or bar.
admin-about =
    .games = Channels, rules, pace and language
    .calendar = Time zone, posts and seasons
    .bars = Hide or bar a member
setting-daily_post =
    .on = Daily post: on
    .off = Daily post: off
restricted-hidden =
    .on = Hidden from the boards.
    .on-button = Show
    .off = Shown on the boards.
    .off-button = Hide
restricted-playing =
    .on = Barred from playing with others.
    .on-button = Let them play
    .off = May play with others.
    .off-button = Bar from playing
restricted-organising =
    .on = Barred from opening events.
    .on-button = Let them organise
    .off = May open events. A bar stops their weekly events repeating.
    .off-button = Bar from organising
disqualify =
    .about = This voids all of a member’s games of the season, finished or not. You first see what it would change. `/admin disqualify:` finds anyone who has left or erased their data.
    .players = This season’s players
    .outdated = ⚠️ They have finished another game meanwhile, so nothing was voided yet.
    .unfinished = Unfinished games, which end too: { $count }.
    .games = **{ $name }** has { games-count } in season { $season }, and won { $won }.
    .more = Not listed here: { $count }. Export has all that you can see.
    .points = Club points would change: { $changes }
    .leader = The season’s lead would pass from { $now } to { $then }.
    .events = They would lose their medals ({ $medals }) and their points in arenas ({ $points }).
    .question = **Void them all?** Ratings, the league and podiums are worked out again, and it is announced. This cannot be undone.
    .sure = Yes, void them all
    .voided = { $name } is disqualified: { games-count } voided.
    .done = { $moderator } disqualified { $name }, voiding { games-count } of season { $season }.
refusal-nothing-to-disqualify = That member has no finished game against another in season { $season }.
csv =
    .truths = true false
    .standings = season, player, name, rating, provisional, rated games, won, club points, hidden
    .games = game, ended, season, event, first player, first name, second player, second name, winner, value, rated, void
    .events = event, kind, season, player, name, entry, place, league points
    .about = Standings, events and { games-count }, with times in { $zone }. A player has the same number in each file.
    .left-out = Games left out, since their channel is gone or you cannot see it: { $count }.
