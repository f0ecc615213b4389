## The table

last-deal =
    .headline = Donne { $number } · { $headline }
    .held = { START($name) } avait { $cards }
    .threw = { START($name) } avait { $cards }, après avoir écarté { $thrown }
    .threw-many = { START($name) } avait { $cards }, après avoir écarté { $count } cartes
    .earlier = Les donnes précédentes sont sous **Plus**.
    .also-threw = { START($name) } a aussi pris puis écarté { $cards }
    .also-threw-many = { START($name) } a aussi pris puis écarté { $count } cartes
    .dim = en gris : écart
    .alt-thrown = { $name } a écarté : { $cards }.
story =
    .new-leader = 📈 Avec cette victoire, { $name } prend la tête du classement.
    .comeback = 🔥 { START($name) } a remonté { $count } points de retard.
    .run-ended = ✂️ { START($name) } arrête { $other }, qui restait sur { $count } victoires classées.
    .treble = 🧹 { START($name) } n’a pas cédé un seul point.
    .hidden-king = 🤫 À la donne { $count }, { $name } avait le roi d’atout et ne l’a pas annoncé.
    .run = 🔥 Cela fait { $count } victoires classées de suite pour { $name }.

## Watching

follow =
    .ask = Me dire le résultat
    .stop = Ne pas me prévenir
    .asked = 🔔 Le résultat vous sera annoncé.
refusal-follow-own-game = Les joueurs apprennent de toute façon le résultat de leur partie.
refusal-follow-arena = Les résultats d’une arène sont sur son affiche, et ne sont envoyés à personne.
refusal-follow-no-pings = Vos notifications sont coupées : vous n’en sauriez rien. `/preferences` permet de les remettre.
refusal-not-a-game = Ce n’est ni le numéro d’une partie, ni un joueur d’une partie que vous pouvez voir. Tapez son numéro, ou choisissez une suggestion.
refusal-several-games = Plusieurs parties correspondent. Tapez le numéro de l’une d’elles, ou choisissez une suggestion.
