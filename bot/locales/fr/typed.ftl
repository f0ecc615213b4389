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
    .tonight = cette nuit
    .thismorning = ce matin
    .thisafternoon = cet après-midi, cet après midi, cet aprèm, cette après-midi
    .thisevening = ce soir
    .morning = matin, au matin
    .afternoon = après-midi, après midi, aprèm, l’après-midi, l’après midi
    .evening = soir, au soir, en soirée
    .night = nuit, la nuit, dans la nuit
    .noon = midi
    .midnight = minuit
    .next = prochain
    .nextweek = semaine prochaine, la semaine prochaine
    .every = tous les, chaque
    .weekly = chaque semaine, toutes les semaines
    .in = dans, d’ici
    .at = à, vers
    .one = un, une
    .halfhour = une demi-heure, une demi heure
    .days = jour, jours, j
    .hours = hrs
    .minutes = minute, minutes, min, mn
    .h = h, heure, heures
    .oclock = pile
    .the = le, les, ce
    .of = du, de
    .and = et
    .th = er
typed-zone-filler = heure, fuseau, normale, de, du, des, d, l, le, la, à, en, au
typed-not-zones = Noël, Pâques
typed-places = Angleterre = Europe/London, Écosse = Europe/London, Genève = Europe/Zurich, Pékin = Asia/Shanghai
