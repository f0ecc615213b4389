command-clubhouse = The club at a glance. From a moderator, it is posted here and keeps itself current
greeting =
    Hello! I deal **Écarté**, a quick card game for two: `/challenge` a friend, or `/learn` it in five minutes.
    Moderators: `/clubhouse` posts the standings, the live games and a **Play** button where you use it.
clubhouse =
    .title = The Écarté clubhouse
    .empty = A quick card game for two. Nobody has a rating yet: press **Play** to be the first.
    .results = Latest results
    .seats = Open seats
    .take-seat = Take a seat
    .casual = casual
    .sign-up = { $count } joined; the sign-up closes { $when }
    .running = under way
    .play = Play
    .notify = Notify me
    .boards = Leaderboard
    .meanwhile = Play the computer
    .give-up = Give up the seat
    .copy = A copy for you, made { $when }.
    .provisional = ? is a provisional rating.
    .open = open to join; ends { $when }
    .scheduled = { $count } joined; starts { $when }
seat-open =
    .opened = You have opened a seat: game { $game }. The computer will play you meanwhile.
    .told = If you are away when someone takes it, you are pinged.
    .muted = ⚠️ Your pings are off, so watch the channel for someone to take it.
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
    .manual = Seasons: closed by a moderator
    .month = Seasons: each month
    .quarter = Seasons: each quarter
admin-page =
    .main = Back
    .rhythm = Clubhouse and rhythm
    .bars = Barred members
rhythm =
    .clubhouse = The clubhouse is in { $channel }.
    .no-clubhouse = There is no clubhouse. `/clubhouse` posts one.
    .take-down = Take it down
    .zone = The server’s time zone. `/admin time_zone:` takes any other.
    .zone-menu = Time zone
    .digest = A digest beside the clubhouse, on Mondays at 9:00, unless nothing was played.
    .next = The next is due { $when }.
    .season-ends = Season { $season } ends { $when }, if a rated game has been played in it.
    .role = A role for the last season’s champion. It must carry no permission, and the bot needs Manage Roles to give it. It cannot check the channels that are hidden from it.
    .no-role = No role
bars =
    .playing = Barred from playing with others: { $names }
    .organising = Barred from opening events: { $names }
    .nobody = nobody
    .choose = Bar, or lift a bar
event-dropped = { $organiser } dropped { $name } from event { $event }.
refusal-dropped = The organiser has dropped you from that event.
refusal-not-droppable = There is nobody to drop: they have left that event, or are out of it.
refusal-barred =
    .playing = A moderator has barred you from playing with others in this server. A private `/practice` still works.
    .organising = A moderator has barred you from opening events in this server.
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
