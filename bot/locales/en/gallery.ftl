## The table

last-deal =
    .headline = Deal { $number } · { $headline }
    .held = { $name } held { $cards }
    .threw = { $name } held { $cards }, and threw { $thrown }
    .threw-many = { $name } held { $cards }, after throwing { $count } cards
    .earlier = **More** has the earlier deals.
    .also-threw = { $name } also drew and threw { $cards }
    .also-threw-many = { $name } also drew and threw { $count } cards
    .dim = dim: thrown
    .alt-thrown = { $name } threw: { $cards }.
story =
    .new-leader = 📈 With this win, { $name } goes top of the leaderboard.
    .comeback = 🔥 { $name } came from { $count } points behind.
    .run-ended = ✂️ { $name } ends { $other }’s run of { $count } rated wins.
    .treble = 🧹 { $name } did not give up a single point.
    .hidden-king = 🤫 In deal { $count }, { $name } held the king of trumps and did not declare it.
    .run = 🔥 That makes { $count } rated wins in a row for { $name }.

## Watching

follow =
    .ask = Tell me the result
    .stop = Do not tell me
    .asked = 🔔 You will be told the result.
refusal-follow-own-game = Players are told their own game’s result anyway.
refusal-follow-arena = An arena’s results are on its poster, and nobody is pinged with them.
refusal-follow-no-pings = Your pings are off, so you would not be told. `/preferences` turns them on.
refusal-not-a-game = That is neither a game’s number nor a player of a game that you can see. Type its number, or choose one of the suggestions.
refusal-several-games = Several games fit that. Type the number of one, or choose it from the suggestions.
