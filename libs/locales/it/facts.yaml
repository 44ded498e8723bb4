# Prices, times and dates, as messages and labels write them.

words:
  month: >-
    gen {1} | feb {2} | mar {3} | apr {4} | mag {5} | giu {6} | lug {7} | ago {8} | set[t] {9} | ott {10} | nov {11}
    | dic {12}
  # Only before a date or a time, since "mar" is also March and the sea.
  shortWeekday: lun {1} | mar {2} | mer {3} | gio {4} | ven {5} | sab {6} | dom {7}
  firstDay: (primo | 1 (° | º)) {1}
  day: <firstDay> | <count>
  sign: >-
    (€ | eur | euro) {currency=EUR} | (\$ | usd) {currency=USD} | (£ | gbp) {currency=GBP} | chf {currency=CHF}
    | ¥ {currency=JPY}
  currency: <sign> | dollar(o|i) {currency=USD} | sterlin(a|e) {currency=GBP} | franchi {currency=CHF} | yen {currency=JPY}
  per: >-
    (a | al | all | alla | per | /) (mese {per=month} | anno {per=year} | settimana {per=week} | giorno {per=day}
    | notte {per=night} | ora {per=hour})
  sum: <amount> | <spelt>
  half: (del mattino | (di | della) mattina) {half=am} | ((del | di) pomeriggio | (di | della) sera) {half=pm}
  pastOrTo: >-
    e (mezz(a|o) {minute=30} | un quarto {minute=15} | tre quarti {minute=45} | {minute:count})
    | meno (un quarto {before=15} | {before:count})
  at: (alle | delle | le | (per | verso) le) [ore] | ore | h
  # After an article it is a superlative, and by itself a comparative.
  degree: >-
    (più (economic(o|a) | conveniente) | meno (car(o|a) | costos(o|a))) {least=price}
    | più (car(o|a) | costos(o|a)) {most=price} | più presto {least=time} | più tardi {most=time}
    | più (veloce | rapid(o|a)) {least=duration} | più (breve | cort(o|a)) ({least=duration} | {least=distance})
    | più (lung(o|a) | lent(o|a)) {most=duration} | più vicin(o|a) {least=distance} | più lontan(o|a) {most=distance}
    | meglio (recensit(o|a) | valutat(o|a)) {most=rating}

phrases:
  fact:
    - '[da | a | per] (<sign> {price:amount} | {price:sum} <currency>) [<per>]'
    - '(da | a) {price:count} <currency> [e] {cents:count} [centesimi] $'
    - '[<at>] (<clock> | <dottedClock>) [<half>]'
    # "Le due" is two o'clock, and never the second option.
    - '<at> {hour:count} [<pastOrTo> | in punto {minute=0}] [<half>]'
    - '(all | dell | l) una {hour=1} [<pastOrTo>] | {hour:count} (e mezz(a|o) {minute=30} [<half>] | <half>)'
    - '[a] (mezzogiorno {hour=12} | mezzanotte {hour=0}) {exact=1} [<pastOrTo>]'
    - 'mattin(a|o|ata) {from=4} {until=12} | pomeriggio {from=12} {until=18} | (sera | serata | serale) {from=17} {until=24}'
    - '(di notte | notturn(o|a)) {from=20} {until=5}'
    - '{weekday:weekday} [{day:digits}]'
    - '[{weekday:weekday} | {weekday:shortWeekday},] ({day:day} [di] {month:month} [<year>] | <date>)'
    - '{weekday:shortWeekday}, <clock>'
    - '(del | dell | per il) {day:digits} | {day:firstDay}'
    - 'oggi {inDays=0} | domani {inDays=1} | dopodomani {inDays=2}'
    - 'stasera {inDays=0} {from=17} {until=24} | (stamattina {inDays=0} | domattina {inDays=1}) {from=4} {until=12}'
    - '(il | la | <theOne>) [{rank:ordinal}] <degree>'
    - '[che] costa ([di] meno {least=price} | di più {most=price}) | (prezzo (più basso | migliore) | miglior prezzo) {least=price}'
    - '(recensioni migliori | valutazione più alta | voto più alto) {most=rating} | (che parte prima | il (prima | più presto) possibile) {least=time}'
    # "Il volo più economico" has its article further off.
    - '(il | la | l) (<things> | piano) <degree>'
    - '<degree> {ofTwo=1}'
    - 'con (meno {least=named} | più {most=named})'
    # Hosts mostly name their facts in English.
    - 'con meno (scali | cambi | fermate) {least=stops}'
    - '(dirett(o|a) | senza (scal(o|i) | cambi)) {of=stops} {amount=0}'
    - '{amount:number} (scal(o|i) {of=stops} | stell(a|e) {of=stars})'
