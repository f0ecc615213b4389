## Ce que les membres peuvent saisir. Voir les commentaires du fichier anglais.

typed-suit =
    .S = p
    .H = co
    .D = ca
    .C = t
typed-ranks = t = T
typed-card =
    .of = de
    .and = et
typed-time =
    .yesterday = hier
    .today = aujourd’hui, aujourdhui, auj
    .tomorrow = demain
    .overmorrow = après-demain, après demain
    .tonight = ce soir, cette nuit
    .morning = matin
    .afternoon = après-midi, après midi, aprèm
    .evening = soir
    .noon = midi
    .midnight = minuit
    .next = prochain
    .nextweek = semaine prochaine
    .in = dans, d’ici
    .at = à, vers
    .one = un, une
    .halfhour = une demi-heure, une demi heure
    .days = jour, jours, j
    .hours = hrs
    .minutes = minute, minutes, min, mn
    .h = h, heure, heures
    .ignored = ce, cet, le, la, du, de, et, er
typed-zone-filler = heure, fuseau, normale, de, du, des, d, l, le, la
typed-places = Angleterre = Europe/London, Écosse = Europe/London, Genève = Europe/Zurich, Pékin = Asia/Shanghai
