help =
    .title = Écarté
    .how = Écarté in a minute
    .game =
        Each gets five cards, and a turned-up card sets trumps. Cards rank **K Q J A 10 9 8 7**. The first to **5** wins.
        1. Like your hand? **Stand**. If not, **propose**: if the dealer accepts, both may swap cards.
        2. Play five tricks. Follow suit and win if you can; with none of the suit, trump.
        3. Three tricks score **1**, all five (the vole) **2**, and the king of trumps **1**.
        4. Stand or refuse with no swap, then fall short of three tricks, and your opponent scores **2**.
    .commands =
        Play: `/challenge` `/practice` `/daily` `/event` `/hand` `/resign`
        Follow: `/clubhouse` `/leaderboard` `/profile` `/spectate` `/replay`
        Learn: `/learn` `/rules` `/odds` `/puzzle`
        Manage: `/preferences` `/privacy` `/admin`
    .pitch = A quick card game for two. **Play** a member or the computer, see the **standings**, or **watch** a game.
    .new = New to the game? It takes a minute to read, or five to learn by playing.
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
        - A friendly game has no clock. After three days without a move, the opponent may claim the win. Someone who never opened their cards loses nothing.
        - In a timed game, a move may take 2 minutes (30 seconds if fast, 10 minutes if relaxed, 24 hours if daily). After one reminder, running out loses the game. So does resigning.
        - Nobody loses on time while the bot is away. Afterwards, a player who is back can call the other, who has five minutes to return or lose.
        - Ratings start at 1500 and count only who won. A pair’s games are rated ten times in 24 hours at most.
        - Écarté was once a gambling game. There are no stakes here.
demo =
    .north = North
    .south = South
    .onlooker = Onlooker
    .welcome =
        This is a simulated server, and nothing is kept. The computer plays the four members named for suits.
        1. Press Play or take the open seat, and one of them plays you. They also accept a /challenge.
        2. Choose their live game to watch it, or open the leaderboard.
        3. To play both sides, open this page in a second tab and set "Viewing as" to South.
    .spades = Spades (simulated)
    .hearts = Hearts (simulated)
    .diamonds = Diamonds (simulated)
    .clubs = Clubs (simulated)
