## What members may type. Each list is between commas; case and accents do not matter.
## The names of ranks, suits, days, months, cities and countries are known already.

typed-suit =
    .S = s
    .H = h
    .D = d
    .C = c
# Besides each rank's name and index, as "word = rank".
typed-ranks = knave = J, t = T
typed-card =
    .of = of
    .and = and
# `h` is "hours" in a time of day, as in 20h30. `th` follows the day of a month.
typed-time =
    .yesterday = yesterday
    .today = today
    .tomorrow = tomorrow, tmrw, tmr
    .overmorrow = day after tomorrow
    .tonight = tonight, tonite
    .thismorning = this morning
    .thisafternoon = this afternoon
    .thisevening = this evening
    .morning = morning, in the morning
    .afternoon = afternoon, in the afternoon
    .evening = evening, in the evening
    .night = night, in the night
    .noon = noon, midday
    .midnight = midnight
    .next = next
    .nextweek = next week
    .every = every, each
    .weekly = weekly, every week, each week
    .in = in, from now
    .at = at, @, around
    .one = a, an, one
    .halfhour = half an hour
    .days = day, days, d
    .hours = hour, hours, hr, hrs
    .minutes = minute, minutes, min, mins, m
    .h = h
    .oclock = o'clock, oclock
    .the = the, this
    .of = of, on
    .and = and
    .th = th
# Words that do not tell one zone from another.
typed-zone-filler = the, time, zone, timezone, standard, in
# Islands that are likelier to be meant as days, beside a time.
typed-not-zones = Christmas, Easter
# Names that the lists of zones and countries lack, as "name = zone".
typed-places =
    UK = Europe/London, England = Europe/London, Scotland = Europe/London, Wales = Europe/London,
    Britain = Europe/London, Holland = Europe/Amsterdam, Turkey = Europe/Istanbul,
    NYC = America/New_York, Washington = America/New_York, Washington = America/Los_Angeles,
    Georgia = America/New_York, ET = America/New_York, PT = America/Los_Angeles,
    CT = America/Chicago, MT = America/Denver, West = America/Los_Angeles,
    California = America/Los_Angeles, San Francisco = America/Los_Angeles, Quebec = America/Toronto,
    Geneva = Europe/Zurich, Beijing = Asia/Shanghai, Mumbai = Asia/Kolkata, Delhi = Asia/Kolkata,
    USA = US
