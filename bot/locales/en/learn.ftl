## The tutorial. The cards that each step speaks of are in bot/strategy/coach/lessons.py.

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
        Five cards each make five tricks, and three tricks score a point. The turned-up card makes hearts **trumps**.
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
        That is the whole game. In practice you can ask for a **Hint** at every move, and a **Review** at the end.
