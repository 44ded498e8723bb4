# Prices, times and dates, as messages and labels write them.

words:
  month: >-
    ene {1} | feb {2} | mar {3} | abr {4} | may {5} | jun {6} | jul {7} | ago {8} | (sep[t] | setiembre) {9} | oct {10}
    | nov {11} | dic {12}
  # Only before a number, since "mar" is also the sea.
  shortDay: lun {1} | mar {2} | mié {3} | jue {4} | vie {5} | sáb {6} | dom {7}
  sign: >-
    (€ | eur) {currency=EUR} | ([us] \$ | usd) {currency=USD} | (£ | gbp) {currency=GBP} | (mx \$ | mxn) {currency=MXN}
    | cop {currency=COP} | ars {currency=ARS} | clp {currency=CLP} | s /, {currency=PEN} | r \$ {currency=BRL}
  # Pesos may be any country's, and their sign is the dollar's.
  currency: >-
    <sign> | euro[s] {currency=EUR} | dólar[es] {currency=USD} | libras {currency=GBP} | soles {currency=PEN}
    | pesos ({currency=MXN} | {currency=COP} | {currency=ARS} | {currency=CLP} | {currency=USD})
  per: >-
    (al | a la | por | la | /) (mes {per=month} | año {per=year} | semana {per=week} | día {per=day}
    | noche {per=night} | hora {per=hour}) | mensual[es] {per=month} | anual[es] {per=year}
  figure: <amount> [(k | mil) {*1000} | (millón | millones) {*1000000} [de]]
  sum: <figure> | <spelt> | cien {100} | [<spelt>] mil {*1000}
  at: '[a | de | para] (las | la)'
  # "La 2" is a place on the list.
  hour: '[a | de | para] (las {hour:number} | la una {hour=1}) | a la 1 {hour=1}'
  hours: h | hs | hrs | horas
  half: >-
    (am | a.m | de la (mañana | madrugada)) {half=am} | (pm | p.m | de la tarde | del mediodía) {half=pm}
  # Not twelve, which at night is no pm.
  lateHour: (6 | seis) {6} | (7 | siete) {7} | (8 | ocho) {8} | (9 | nueve) {9} | (10 | diez) {10} | (11 | once) {11}
  minutes: >-
    (cinco | 5) {5} | (diez | 10) {10} | (cuarto | quince | 15) {15} | (veinte | 20) {20} | (veinticinco | 25) {25}
    | (media | treinta | 30) {30} | cuarenta {40} [y cinco {5}] | cincuenta {50} [y cinco {5}]
  past: '[y] {minute:minutes} | menos {before:minutes} | en punto {minute=0}'
  during: (de | por | en | a | para) la
  cheap: barat(o|a)[s] | económic(o|a)[s]
  dear: car(o|a)[s] | costos(o|a)[s]
  rated: valorad(o|a) | puntuad(o|a) | calificad(o|a) | valoración | puntuación | calificación | nota | reseñas
  superlative: >-
    (más <cheap> | menos <dear> | (menor | mejor) precio | precio más bajo | que (cuesta | vale) menos) {least=price}
    | (más <dear> | mayor precio | precio más alto) {most=price}
    | (más (tempran(o|a) | pronto) | que (sale | empieza) (antes | primero)) {least=time}
    | (más tardí(o|a) | que (sale | empieza) más tarde) {most=time}
    | (más rápid(o|a) | que (tarda | dura) menos) {least=duration} | más cort(o|a) ({least=duration} | {least=distance})
    | más (larg(o|a) | lent(o|a)) {most=duration} | más (cercan(o|a) | cerca) {least=distance}
    | más (lejan(o|a) | lejos) {most=distance} | mejor[es] <rated> {most=rating} | peor[es] <rated> {least=rating}
  stops: escala[s] ({of=stops} | {of=escalas}) | parada[s] ({of=stops} | {of=paradas})

phrases:
  fact:
    - '[por | a] (<sign> {price:figure} [mxn] | {price:sum} <currency>) [<per>]'
    - 'de {price:amount} $'
    - 'de {price:number} (<currency> [con | y] | con) {cents:number} [céntimos | centavos] $'
    - '[<at>] <clock> [<hours>] [<half> | de la noche {half=pm}]'
    - '[<at>] (<dottedClock> | {hour:number}) <half>'
    - '<hour> [<past>] [<hours>] [<half>] | <at> <dottedClock> [<hours>]'
    - '[<at>] {hour:lateHour} [<past>] de la noche {half=pm}'
    - '{hour:number} (y (media {minute=30} | cuarto {minute=15}) | menos cuarto {before=15} | (h | hs | hrs)) [<half>]'
    - '[a | al | un] {before:minutes} para las {hour:number} [<half>]'
    - '[a | al | a la] (mediodía {hour=12} | medianoche {hour=0}) {exact=1}'
    # "La mañana" is the morning, and "mañana" tomorrow.
    - '<during> (mañana {from=4} {until=12} | tarde {from=12} {until=21} | noche {from=19} {until=5})'
    - '[para] [el | este] {weekday:weekday} [{day:digits}]'
    - '{weekday:shortDay}, ({day:digits} | <clock>)'
    - '[para] [el] [día] ({day:number} | (primero | 1 (=º | ro)) {day=1}) [de] {month:month} [[de | del] <year>]'
    - '[para] [el] <date>'
    - '([para] [el] día | del) {day:number}'
    - '[para] (hoy {inDays=0} | mañana {inDays=1} | pasado mañana {inDays=2})'
    - '[para] esta (noche {from=19} {until=24} | tarde {from=12} {until=21}) {inDays=0}'
    # With nothing before it, "más barato" only compares, and asks for a new search. This must precede the next.
    - '^ <superlative> {ofTwo=1}'
    - '[{rank:ordinal}] <superlative>'
    - '(el | la) más tarde {most=time}'
    - '(<cheap> {least=price} | <dear> {most=price}) {ofTwo=1}'
    - '(con | que tiene) (menos {least=named} | más {most=named})'
    - '(con | que tiene) menos (escalas | paradas) {least=stops}'
    - '({amount:number} | una {amount=1} | sin {amount=0}) <stops> | direct(o|a) {amount=0} ({of=stops} | {of=escalas})'
    - '{amount:number} estrellas {of=stars}'
