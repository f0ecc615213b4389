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
    .rating = A rating rises with each rated win, and more for beating a stronger player.
period =
    .all = All time
    .month = This month
    .season = Season { $season }
figures =
    .rating = **{ $extra }** · { rated-count }
    .provisional = **{ $extra }** provisional · { rated-count }
    .wins = **{ $score }** of { $games }
    .voles = **{ $score }** in { games-count }
    .streaks = **{ $score }** · now { $extra }
    .accuracy = **{ $percent }%{ $doubt }** · { games-count }
    .judges = **{ $signed }** · { $extra } right of { $games }
games-count =
    { $games ->
        [one] { $games } game
       *[other] { $games } games
    }
provisional =
    .rating = ? is provisional, until { $games } rated games against { $opponents } opponents, or against everyone else if they are fewer.
    .accuracy = ? is provisional, until { $games } such games.
not-on-board =
    .never = You are not on this board.
    .idle = You are not on this board. It lists those with a rated game in the last 60 days.
    .hidden = A moderator has hidden you from the boards.
empty-board =
    .players = Nobody is on this board yet. A rated game counts toward it: try `/challenge`.
    .judges = Nobody is on this board yet. Back a player during the first deal of a rated game.
    .idle = Nobody has played a rated game in the last 60 days.
decimal = { $whole }.{ $tenth }
choose-period = Choose a period
season =
    .close = Close season { $season }
    .close-sure = Yes, close it
    .moved = A moderator voided a game of season { $season }, and that changes its title.
    .vacant = No game of that season is left, so nobody holds it.
    .question = Close season { $season }? Whoever leads on club points takes the title, unless they are barred, and it is announced here. Its boards are kept; ratings carry on.
    .won =
        { $count ->
            [one] 🏆 { $names } wins season { $season }
           *[other] 🏆 { $names } share season { $season }
        }
    .begins = Season { $season } begins now.
    .boards = See its boards
    .closed = Season { $season } is closed.
choose-board = Other boards
friends =
    .title = Who beats whom
    .about = Casual games too. ✅❌: the first player’s form, latest last.
    .about-spoken = Games won, casual ones too. The last { $games } are those of the player named first.
    .form = won { $won } of the last { $games }
    .unseen = Games in channels that are private or gone are left out.

## Profiles

no-games =
    .own = You have not finished a game here yet. `/challenge` or `/practice` starts one.
    .other = { $name } has not finished a game here yet. `/challenge` could change that.
profile =
    .unrated = No rating yet: one rated game gives one.
    .rating = Rating { $figures }
    .place = place **{ $place }**
    .course = Over { games-count }: from { $first }, lowest { $low }, highest { $high }.
    .record = Against members, casual games too: **{ $won }** won, **{ $lost }** lost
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
    .caption-record = Rated won–lost
recent-games = Recent games
won-of = { $won } won of { $games }
rated-count = { $games ->
            [one] { $games } rated game
           *[other] { $games } rated games
        }
