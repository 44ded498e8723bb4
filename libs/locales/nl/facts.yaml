# Prices, times and dates, as messages and labels write them.

words:
  month: >-
    jan {1} | feb {2} | mrt {3} | apr {4} | jun {6} | jul {7} | aug {8} | sep[t] {9} | okt {10} | nov {11} | dec {12}
  # "Zo" and "ma" are words too, so these count only before a time or a date.
  shortWeekday: ma {1} | di {2} | wo {3} | do {4} | vr {5} | za {6} | zo {7}
  sign: >-
    (€ | eur) {currency=EUR} | ([us] \$ | usd) {currency=USD} | (£ | gbp) {currency=GBP} | chf {currency=CHF}
    | (¥ | jpy) {currency=JPY}
  currency: <sign> | euro {currency=EUR} | dollar {currency=USD} | pond {currency=GBP} | yen {currency=JPY}
  per: >-
    (per | / | p /) ((maand | mnd | m) {per=month} | (jaar | jr) {per=year} | week {per=week} | dag {per=day}
    | nacht {per=night} | uur {per=hour}) | maandelijks {per=month} | jaarlijks {per=year}
  sum: <amount> | <fromTwo>
  half: >-
    ('s (ochtends | morgens) | sochtends | smorgens | in de (ochtend | voormiddag)) {half=am}
    | ('s (middags | avonds) | smiddags | savonds | in de (middag | namiddag | avond)) {half=pm}
  at: om | rond | tegen
  # "14u30" is Flemish.
  oClock: (<clock> | <dottedClock>) [uur | u] | {hour:number} (uur | u) ({minute:number} | {minute=0})
  morning: '{from=4} {until=12}'
  afternoon: '{from=12} {until=18}'
  evening: '{from=17} {until=24}'
  partOfDay: >-
    (ochtend | voormiddag | 's (ochtends | morgens) | sochtends | smorgens) <morning>
    | (middag | namiddag | 's middags | smiddags) <afternoon> | (avond | 's avonds | savonds) <evening>
    | (nacht | 's nachts | snachts) {from=20} {until=5}
  weekdayMorning: >-
    maandag(ochtend|morgen) {1} | dinsdag(ochtend|morgen) {2} | woensdag(ochtend|morgen) {3} | donderdag(ochtend|morgen) {4}
    | vrijdag(ochtend|morgen) {5} | zaterdag(ochtend|morgen) {6} | zondag(ochtend|morgen) {7}
  weekdayAfternoon: >-
    maandag[na]middag {1} | dinsdag[na]middag {2} | woensdag[na]middag {3} | donderdag[na]middag {4}
    | vrijdag[na]middag {5} | zaterdag[na]middag {6} | zondag[na]middag {7}
  weekdayEvening: >-
    maandagavond {1} | dinsdagavond {2} | woensdagavond {3} | donderdagavond {4} | vrijdagavond {5} | zaterdagavond {6}
    | zondagavond {7}
  # "De laatste" is the last on the list, and not the latest in the day.
  superlative: >-
    (goedkoopst[e] | voordeligst[e] | minst dure | (laagste | beste) prijs) {least=price} | (duurst[e] | hoogste prijs) {most=price}
    | (vroegst[e] | eerst mogelijke | eerstvolgende) {least=time} | laatst mogelijke {most=time}
    | snelst[e] {least=duration} | kortst[e] ({least=duration} | {least=distance})
    | (langst[e] | traagste | langzaamste) {most=duration} | (dichtstbijzijnde | dichtstbij | dichtste) {least=distance}
    | verste {most=distance}
    | ((best | hoogst) (beoordeelde | gewaardeerde) | (beste | hoogste) (beoordeling[en] | score | reviews)) {most=rating}
    | (slechtst beoordeelde | laagste (beoordeling | score)) {least=rating}
  comparative: >-
    (goedkopere | goedkope | voordeligere) {least=price} | (duurdere | dure) {most=price}
    | (vroegere | vroege) {least=time} | (latere | late) {most=time} | (snellere | kortere) {least=duration}
    | (langere | tragere) {most=duration} | beter beoordeelde {most=rating}
  stopovers: tussenstop[s] | overstap[pen] | tussenlanding[en]

phrases:
  fact:
    - '[voor | van] (<sign> {price:amount} | {price:sum} <currency>) [<per>]'
    - '[<at>] <oClock> [<half>]'
    - '<at> {hour:plainNumber} [<half>]'
    # "Half drie" is 2:30.
    - '[<at>] [{before:number} voor | {minute:number} (over | na)] half {before=30} {hour:number} [<half>]'
    - '[<at>] (kwart {minute=15} | {minute:plainNumber} [minuten]) (over | na) {hour:number} [<half>]'
    - '[<at>] (kwart {before=15} | {before:plainNumber} [minuten]) voor {hour:number} [<half>]'
    - '[<at>] middernacht {hour=0} {exact=1}'
    - '[in de] <partOfDay>'
    - '[op] {weekday:weekday} [de {day:ordinal}]'
    - '[op] ({weekday:weekdayMorning} <morning> | {weekday:weekdayAfternoon} <afternoon> | {weekday:weekdayEvening} <evening>)'
    - '{weekday:shortWeekday}, (<oClock> | <date> | {day:digits} {month:month})'
    - '[op] [{weekday:weekday}] ({day:ordinal} | {day:number}) {month:month} [<year>]'
    - '[op] <date>'
    - '[op de] {day:ordinal}'
    - 'vandaag {inDays=0} | morgen {inDays=1} | overmorgen {inDays=2}'
    - '((vanochtend | vanmorgen) <morning> | (vanmiddag | deze namiddag) <afternoon> | vanavond <evening>) {inDays=0}'
    - '((morgenochtend | morgenvroeg) <morning> | morgen[na]middag <afternoon> | morgenavond <evening>) {inDays=1}'
    - '[[op] (een | 1) na {rank=2} | [op] twee na {rank=3} | {rank:ordinal}] <superlative>'
    - '<comparative> {ofTwo=1}'
    - 'minste ({least=named} | <stopovers> {least=stops}) | meeste ({most=named} | sterren {most=stars})'
    - '(directe | rechtstreeks[e] | non-stop | zonder <stopovers>) {of=stops} {amount=0}'
    - '{amount:number} (<stopovers> {of=stops} | ster[ren] {of=stars})'
