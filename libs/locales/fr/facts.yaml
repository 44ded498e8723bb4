# Prices, times and dates, as messages and labels write them.

words:
  month: janv {1} | fév[r] {2} | avr {4} | juil[l] {7} | sept {9} | oct {10} | nov {11} | déc {12}
  # Only before a date or a time: "mer" is also the sea, and "jeu" a game.
  shortWeekday: lun {1} | mar {2} | mer {3} | jeu {4} | ven {5} | sam {6} | dim {7}
  day: <first> | <digits> | <spelt>
  # A dollar is Canadian as often as not.
  currency: >-
    (€ | eur | euro[s]) {currency=EUR} | (\$ | dollar[s]) ({currency=USD} | {currency=CAD})
    | (\$ (ca | can) | cad | piasse[s]) {currency=CAD} | (\$ us | usd) {currency=USD} | (£ | gbp) {currency=GBP}
    | (chf | franc[s]) {currency=CHF} | (¥ | yen[s]) {currency=JPY}
  per: >-
    (par | /) (mois {per=month} | (an | année) {per=year} | semaine {per=week} | jour {per=day} | nuit {per=night}
    | (heure | h) {per=hour}) | la nuit {per=night}
  sum: <amount> | <spelt> | cent {100} [<spelt>]
  half: (du matin | du mat) {half=am} | (de l'après-midi | de l'aprem | du soir) {half=pm}
  pastOrTo: >-
    {minute:count} | et demi[e] {minute=30} | et quart {minute=15} | moins ([le] quart {before=15} | {before:count})
  # Not 1 to 4, nor 24: in a label, "1h55" and "24h" are how long something takes.
  clockHour: >-
    (0 | 00) {0} | 01 {1} | 02 {2} | 03 {3} | 04 {4} | (5 | 05) {5} | (6 | 06) {6} | (7 | 07) {7} | (8 | 08) {8}
    | (9 | 09) {9} | 10 {10} | 11 {11} | 12 {12} | 13 {13} | 14 {14} | 15 {15} | 16 {16} | 17 {17} | 18 {18} | 19 {19}
    | 20 {20} | 21 {21} | 22 {22} | 23 {23}
  # "8h" is on the 24-hour clock, but "huit heures" may be in the evening.
  time: >-
    <clock> | {hour:clockHour} h {exact=1} [<pastOrTo>] | {hour:number} heure[s] ({minute=0} | <pastOrTo>)
    | (midi {hour=12} | minuit {hour=0}) {exact=1} [<pastOrTo>]
  # After "le" it is a superlative, and by itself a comparative.
  degree: >-
    (moins (ch(er|ère|ers|ères) | coûteu(x|se)) | plus (économique | abordable) | meilleur marché) {least=price}
    | plus (ch(er|ère|ers|ères) | coûteu(x|se)) {most=price} | plus tôt [possible] {least=time} | plus (tard | tardi(f|ve)) {most=time}
    | (plus rapide | moins long[ue]) {least=duration} | plus court[e] ({least=duration} | {least=distance})
    | plus (long[ue] | lent[e]) {most=duration} | (plus (proche | près) | moins loin) {least=distance}
    | plus (loin | éloigné[e]) {most=distance} | mieux noté[e] {most=rating} | moins bien noté[e] {least=rating}

phrases:
  fact:
    - '[à | pour] {price:sum} <currency> [<per>]'
    # "12€50", but not "10 € 50 Go"
    - '[à | pour] {price:count} <currency> {cents:count} [centimes] [<per>] $'
    # By itself "20e" is the twentieth.
    - 'à {price:amount} (e | balles) {currency=EUR}'
    - '[à | vers] <time> [<half>]'
    # With its accent, or "Vol A 2h30" would leave at half past two.
    - '=à (1 {hour=1} | 2 {hour=2} | 3 {hour=3} | 4 {hour=4}) h ({minute=0} | <pastOrTo>) [<half>]'
    # How long it takes, and then perhaps when it leaves
    - '(durée [de] | en), <digits> h [<digits>] {of=duration} | <digits> h [<digits>] de (vol | trajet | route) {of=duration}'
    - '<digits> h <digits>, <clock>'
    - '(matin | matinée | avant-midi) {from=4} {until=12}'
    - '(après-midi | aprem) {from=12} {until=18} | (soir | soirée) {from=17} {until=24} | de nuit {from=20} {until=5}'
    - '[ce] {weekday:weekday} [{day:digits}]'
    - '[{weekday:weekday} | {weekday:shortWeekday},] ({day:day} {month:month} [<year>] | <date>)'
    - '{weekday:shortWeekday}, <time>'
    - '(du | pour le) {day:digits} | {day:first}'
    - "aujourd'hui {inDays=0} | demain {inDays=1} | après-demain {inDays=2}"
    - 'ce soir {inDays=0} {from=17} {until=24} | ce matin {inDays=0} {from=4} {until=12}'
    - 'cet (après-midi | aprem) {inDays=0} {from=12} {until=18}'
    - '(le | la | les) [{rank:ordinal} [le | la]] <degree>'
    - '(meilleur (prix | tarif) | prix le plus bas) {least=price} | meilleure note {most=rating}'
    - '<degree> {ofTwo=1}'
    - 'le moins (de | d) {least=named} | le plus (de | d) {most=named}'
    # Hosts mostly name their facts in English.
    - "le moins (d'escales | d'arrêts | de correspondances) {least=stops}"
    - '(direct[e] | sans (escale | arrêt | correspondance)) {of=stops} {amount=0}'
    - '{amount:number} (escale[s] {of=stops} | étoile[s] {of=stars})'
