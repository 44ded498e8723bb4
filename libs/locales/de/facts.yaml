# Prices, times and dates, as messages and labels write them.

words:
  month: >-
    (jan | jän | jänner) {1} | (feb | feber) {2} | (mär | mrz) {3} | apr {4} | jun {6} | jul {7} | aug {8} | sep[t] {9}
    | okt {10} | nov {11} | dez {12}
  weekday: sonnabend {6}
  # "So" and "Fr." are words too, so these count only before a time or a date.
  shortWeekday: mo {1} | di {2} | mi {3} | do {4} | fr {5} | sa {6} | so {7}
  sign: >-
    (€ | eur) {currency=EUR} | ([us] \$ | usd) {currency=USD} | (£ | gbp) {currency=GBP} | (chf | sfr,) {currency=CHF}
    | (¥ | jpy) {currency=JPY}
  currency: >-
    <sign> | euro[s|nen] {currency=EUR} | dollar {currency=USD} | pfund {currency=GBP}
    | (franken | fr | stutz) {currency=CHF} | yen {currency=JPY}
  per: >-
    (pro | im | je | die | /) (monat {per=month} | jahr {per=year} | woche {per=week} | tag {per=day}
    | nacht {per=night} | (stunde | std) {per=hour}) | (monatlich | mtl) {per=month} | jährlich {per=year}
  sum: <amount> | <spelt>
  # "Mittags" and "nachts" lie on both sides of twelve, so they are parts of the day and no more.
  half: >-
    (morgens | früh | vormittags | am (morgen | vormittag) | in der früh) {half=am}
    | (nachmittags | abends | am (nachmittag | abend)) {half=pm}
  at: um | gegen
  oClock: >-
    <clock> [uhr | h] | <dottedClock> (uhr | h) | ({hour:number} | ein {hour=1}) uhr ({minute:number} | {minute=0})
  partOfDay: >-
    (vormittag[s] | morgens | (am | in der) früh | am morgen) {from=4} {until=12} | mittag[s] {from=11} {until=14}
    | nachmittag[s] {from=12} {until=18} | abend[s] {from=17} {until=24} | (nacht[s] | in der nacht) {from=20} {until=5}
  # After a day, "morgen" is its morning.
  thatMorning: (früh | morgen) {from=4} {until=12}
  # "Am nächsten" is the nearest, but "der nächste" may be the next.
  superlative: >-
    (günstigste[n|r|s] | billigste[n|r|s] | preiswerteste[n|r|s] | preisgünstigste[n|r|s] | (niedrigste[n] | beste[n]) preis) {least=price}
    | (teuerste[n|r|s] | höchste[n] preis) {most=price}
    | (früheste[n|r|s] | frühste[n|r|s] | frühestmögliche[n|r|s]) {least=time} | späteste[n|r|s] {most=time}
    | schnellste[n|r|s] {least=duration} | kürzeste[n|r|s] ({least=duration} | {least=distance})
    | (längste[n|r|s] | langsamste[n|r|s]) {most=duration}
    | (nächstgelegene[n|r|s] | näheste[n|r|s] | am nächsten gelegene[n|r|s]) {least=distance}
    | (weiteste[n|r|s] | entfernteste[n|r|s]) {most=distance}
    | (bestbewertete[n|r|s] | (beste[n] | höchste[n]) (bewertete[n|r|s] | bewertung[en])) {most=rating}
    | schlechteste[n] (bewertete[n|r|s] | bewertung[en]) {least=rating}
  comparative: >-
    (günstig(e|ere)[n|r|s] | billig(e|ere)[n|r|s] | preiswertere[n|r|s]) {least=price} | (teure[n|r|s] | teurere[n|r|s]) {most=price}
    | früh(e|ere)[n|r|s] {least=time} | spät(e|ere)[n|r|s] {most=time}
    | (schnellere[n|r|s] | kürzere[n|r|s]) {least=duration} | (längere[n|r|s] | langsamere[n|r|s]) {most=duration}
    | nähere[n|r|s] {least=distance} | besser bewertete[n|r|s] {most=rating}
  stopovers: stopps | stops | zwischenstopp[s] | umstieg[e|en] | zwischenlandung[en]

phrases:
  fact:
    # The comma is that of "49,- €".
    - '[für | um | zu] (<sign> {price:amount} | {price:sum}, <currency>) [<per>]'
    - '[<at>] <oClock> [<half>]'
    - '<at> ({hour:number} | <dottedClock>) [<half>]'
    # "Halb drei" is 2:30, and "viertel drei" 2:15.
    - '[<at>] [{before:number} vor | {minute:number} nach] halb {before=30} {hour:number} [uhr] [<half>]'
    - '[<at>] (viertel {before=45} | (dreiviertel | drei viertel) {before=15}) {hour:number} [<half>]'
    - '[<at>] (viertel {minute=15} | {minute:number} [minuten]) (nach | ab) {hour:number} [<half>]'
    - '[<at>] (viertel {before=15} | {before:number} [minuten]) vor {hour:number} [<half>]'
    - '[<at>] mitternacht {hour=0} {exact=1}'
    - '[am] <partOfDay>'
    - '[am] {weekday:weekday} [<thatMorning> | , (den | der) ({day:ordinal} | {day:digits})]'
    - '{weekday:shortWeekday}, (<oClock> | <date> | {day:digits}, {month:month})'
    - '[[am] {weekday:weekday}, [den | der] | am | den | der] ({day:ordinal} | {day:digits},) {month:month} [<year>]'
    - '[am] <date>'
    - '[am] {day:ordinal} | am {day:digits}'
    - '(heute {inDays=0} | morgen {inDays=1} | übermorgen {inDays=2}) [<thatMorning>]'
    - '[am] <superlative>'
    - '(zweitgünstigste[n|r|s] | zweitbilligste[n|r|s]) {least=price} {rank=2} | zweitteuerste[n|r|s] {most=price} {rank=2}'
    - '<comparative> {ofTwo=1}'
    - 'wenigsten ({least=named} | <stopovers> {least=stops}) | meisten ({most=named} | sterne[n] {most=stars})'
    - '(direkte[n|r|s] | direktflug | direktverbindung | non-stop | ohne (<stopovers> | umsteigen)) {of=stops} {amount=0}'
    - '({amount:number} | einem {amount=1}) (<stopovers> {of=stops} | stern[e|en] {of=stars})'
