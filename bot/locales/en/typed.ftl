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
# `h` is "hours" in a time of day, as in 20h30.
typed-time =
    .yesterday = yesterday
    .today = today
    .tomorrow = tomorrow, tmrw, tmr
    .overmorrow = day after tomorrow
    .tonight = tonight, tonite, this evening
    .morning = morning, in the morning
    .afternoon = afternoon, in the afternoon
    .evening = evening, night, in the evening
    .noon = noon, midday
    .midnight = midnight
    .next = next
    .nextweek = next week
    .in = in, from now
    .at = at, @, around
    .one = a, an, one
    .halfhour = half an hour
    .days = day, days, d
    .hours = hour, hours, hr, hrs
    .minutes = minute, minutes, min, mins, m
    .h = h
    .ignored = this, the, on, of, and, o'clock
# Words that do not tell one zone from another.
typed-zone-filler = the, time, zone, timezone, standard
# Names that the lists of zones and countries lack, as "name = zone".
typed-places =
    UK = Europe/London, England = Europe/London, Scotland = Europe/London, Wales = Europe/London,
    Britain = Europe/London, Holland = Europe/Amsterdam, Turkey = Europe/Istanbul,
    NYC = America/New_York, Washington = America/New_York, Washington = America/Los_Angeles,
    Georgia = America/New_York, ET = America/New_York, PT = America/Los_Angeles,
    California = America/Los_Angeles, San Francisco = America/Los_Angeles, Quebec = America/Toronto,
    Geneva = Europe/Zurich, Beijing = Asia/Shanghai, Mumbai = Asia/Kolkata, Delhi = Asia/Kolkata,
    USA = US
