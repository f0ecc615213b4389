## Watching and replaying

live-games = Live games
no-live-games = No game is being played where you can see. `/challenge` starts one.
choose-game-to-watch = Choose a game to watch
view-stopped = This view has stopped following the game. Press **Keep watching** to resume.
backed = 📣 You back { $name }.
choose-game-to-replay = Choose a game to replay
no-replays = You have no finished game here yet. `/challenge` or `/practice` starts one.
deal-of = Deal { $number } of { $deals }
swapped = { $name } throws { $out } and draws { $drawn }
posted-by = Posted by { $name }
record-about = The record of game { $game }, with its seed. `ecarte replay { $file }` tells the game, and `ecarte verify { $file }` checks the shuffle against the hash behind **More**.
result =
    .won = Won a { $value } against { $name }
    .lost = Lost a { $value } to { $name }

## Leaderboards

board =
    .rating = Rating
    .points = Club points
    .wins = Wins
    .voles = Voles
    .streaks = Streaks
    .accuracy = Accuracy
    .judges = Best judges
board-about =
    .points = 3 for a treble, 2 for a double, 1 for a single: won minus lost, in rated games.
    .wins = Rated games won.
    .voles = Deals in which a player took all five tricks, in rated games.
    .streaks = The longest run of rated wins.
    .accuracy = How little winning chance a player gave away in reviewed rated games. It cannot tell who took advice, so it decides no title.
    .judges = Onlookers who backed the winner of a rated game: right calls minus wrong ones.
period =
    .all = All time
    .month = This month
    .season = Season { $season }
figures =
    .rating = **{ $extra }** · { games-count }
    .provisional = **{ $extra }** provisional · { games-count }
    .wins = **{ $score }** of { $games }
    .voles = **{ $score }** in { games-count }
    .streaks = **{ $score }** · now { $extra }
    .accuracy = **{ $percent }%** · { games-count }
    .judges = **{ $signed }** · { $extra } right of { $games }
games-count =
    { $games ->
        [one] { $games } game
       *[other] { $games } games
    }
provisional =
    .rating = ? is provisional, until { $games } rated games against { $opponents } opponents.
    .accuracy = ? is provisional, until { $games } such games.
not-on-board =
    .never = You are not on this board.
    .idle = You are not on this board. It lists those with a rated game in the last 60 days.
empty-board =
    .players = Nobody is on this board yet. A rated game counts toward it: try `/challenge`.
    .judges = Nobody is on this board yet. Back a player during the first deal of a rated game.
decimal = { $whole }.{ $tenth }
choose-period = Choose a period
season =
    .close = Close season { $season }
    .close-sure = Yes, close it
    .moved = A moderator voided a game of season { $season }, and that changes its title.
    .vacant = No game of that season is left, so nobody holds it.
    .question = Close season { $season }? Whoever leads on club points takes the title, and it is announced here. Its boards are kept; ratings carry on.
    .won =
        { $count ->
            [one] 🏆 { $names } wins season { $season }
           *[other] 🏆 { $names } share season { $season }
        }
    .begins = Season { $season } begins now.
    .boards = See its boards
    .closed = Season { $season } is closed.
choose-board = Other boards

## Profiles

no-games =
    .own = You have not finished a game here yet. `/challenge` or `/practice` starts one.
    .other = { $name } has not finished a game here yet. `/challenge` could change that.
profile =
    .unrated = No rating yet: one rated game gives one.
    .rating = Rating { $figures }
    .place = place **{ $place }**
    .course = Over { games-count }: from { $first }, lowest { $low }, highest { $high }.
    .record = Against members: **{ $won }** won, **{ $lost }** lost
    .practice = Against the computer: { $won } won, { $lost } lost
    .against-you = Against you: **{ $won }** won, **{ $lost }** lost
    .never-met = You two have not played yet.
    .club = Club points: { $points } · Best streak: { $streak }
    .feats = Voles: { $voles } · Kings: { $kings }
    .stood = Standing paid { $paid } of { $times } ({ $percent }%)
    .refused = Refusing paid { $paid } of { $times } ({ $percent }%)
    .accuracy = Accuracy: { $figures }
    .titles =
        { $count ->
            [one] 🏆 Champion of season { $seasons }
           *[other] 🏆 Champion of { $count } seasons: { $seasons }
        }
    .judges = As a judge: { $figures }
    .caption-rating = Rating
    .caption-place = Place
    .caption-record = Won–lost
recent-games = Recent games

## Settings

preferences =
    .title = Your preferences in this server
    .about =
        - Pings tell you of a challenge, of your turn and of a result when you are away. Without them, the clock still runs.
        - In a friendly or daily game, your only legal card can be played for you. Your opponent can then tell that you had no choice.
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
    .hidden = Hidden from the boards: { $names }
    .none-hidden = Nobody is hidden from the boards.
    .hide = Hide or show a member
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
    .auto = Language: the server’s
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
        - Your Discord id, display name and preferences, with **Notify me**
        - Games and challenges, with their cards and moves: { $games }
        - Players you backed: { $backings }
        - Events entered; puzzles, daily deals and drills tried; hints taken; and whether you finished `/learn`
        - Any decision of a moderator or an organiser about you
        - What comes of those: results, ratings, reviews, titles and places on the boards
    .never = The bot cannot read messages. Each server’s data is separate, and erased 30 days after the bot leaves it.
    .exported = All that is stored about you in this server. An unfinished game’s cards are left out.
    .question = Erase your data in this server? Your running games are resigned first. Your opponents keep their results, against an anonymous player. For 30 days a keyed hash of your id is kept, so that erasing resets no limit and raises no rating. This cannot be undone.
    .erased = Your data in this server is erased. Messages already posted stay in Discord.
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
board-tab =
    .rating = Rating
    .points = Points
    .accuracy = Accuracy
