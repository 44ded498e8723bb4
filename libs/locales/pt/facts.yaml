# Prices, times and dates, as messages and labels write them.

words:
  month: >-
    jan {1} | fev {2} | mar {3} | abr {4} | mai {5} | jun {6} | jul {7} | ago {8} | set {9} | out {10} | nov {11} | dez {12}
  # Most are ordinals too. Where the options have days, "a segunda" is read both ways.
  weekday: segunda {1} | terça {2} | quarta {3} | quinta {4} | sexta {5} | (2 {1} | 3 {2} | 4 {3} | 5 {4} | 6 {5}), ª feira
  # Only before a number, since "ter" is also a verb.
  shortDay: seg {1} | ter {2} | qua {3} | qui {4} | sex {5} | sáb {6} | dom {7}
  sign: >-
    (r \$ | brl) {currency=BRL} | (€ | eur) {currency=EUR} | ([us] \$ | usd) {currency=USD} | (£ | gbp) {currency=GBP}
  currency: >-
    <sign> | (reais | real | conto[s]) {currency=BRL} | euro[s] {currency=EUR} | dólar[es] {currency=USD}
    | libras {currency=GBP}
  per: >-
    (por | ao | a | /) (mês {per=month} | ano {per=year} | semana {per=week} | dia {per=day}
    | (noite | diária) {per=night} | hora {per=hour}) | (mensal | mensais) {per=month} | (anual | anuais) {per=year}
  figure: <amount> [(k | mil) {*1000} | (milhão | milhões) {*1000000} [de]]
  sum: <figure> | <spelt> | cem {100} | [<spelt>] mil {*1000}
  # Not 1 to 4, nor 24: in a label, "2h30" and "24h" are how long something takes.
  clockHour: >-
    (0 | 00) {0} | 01 {1} | 02 {2} | 03 {3} | 04 {4} | (5 | 05) {5} | (6 | 06) {6} | (7 | 07) {7} | (8 | 08) {8}
    | (9 | 09) {9} | 10 {10} | 11 {11} | 12 {12} | 13 {13} | 14 {14} | 15 {15} | 16 {16} | 17 {17} | 18 {18} | 19 {19}
    | 20 {20} | 21 {21} | 22 {22} | 23 {23}
  at: às | das | (para | pra) as | pelas
  hours: h | hs | hr[s] | hora[s]
  half: (am | da (manhã | madrugada)) {half=am} | (pm | da tarde) {half=pm}
  # Not twelve, which at night is no pm.
  lateHour: (6 | seis) {6} | (7 | sete) {7} | (8 | oito) {8} | (9 | nove) {9} | (10 | dez) {10} | (11 | onze) {11}
  minutes: >-
    (cinco | 5) {5} | (dez | 10) {10} | (um quarto | quinze | 15) {15} | (vinte | 20) {20} [e cinco {5}]
    | (meia | trinta | 30) {30} | (quarenta | 40) {40} [e cinco {5}] | 45 {45} | (cinquenta | 50) {50}
  past: e {minute:minutes} | menos {before:minutes} | em ponto {minute=0}
  partOfDay: manhã {from=4} {until=12} | tarde {from=12} {until=19} | noite {from=18} {until=5}
  onDay: (na | no | nesta | neste | nessa | nesse | de | (para | pra) [a | o])
  cheap: barat(o|a)[s] | econômic(o|a)[s] | em conta
  dear: car(o|a)[s]
  rated: avaliad(o|a) | classificad(o|a) | avaliação | classificação | nota
  superlative: >-
    (mais <cheap> | menos <dear> | (menor | melhor) (preço | valor) | preço mais baixo | que custa menos) {least=price}
    | (mais <dear> | maior (preço | valor) | preço mais alto) {most=price}
    | (mais cedo | que (sai | parte | começa) (antes | primeiro | mais cedo)) {least=time}
    | (mais tardi(o|a) | que (sai | parte | começa) mais tarde) {most=time}
    | (mais rápid(o|a) | que (demora | dura) menos) {least=duration} | mais curt(o|a) ({least=duration} | {least=distance})
    | mais (long(o|a) | lent(o|a) | demorad(o|a)) {most=duration} | mais perto {least=distance}
    | mais próxim(o|a) ({least=distance} | {least=time}) | mais (longe | distante) {most=distance}
    | (melhor | mais bem) <rated> {most=rating} | pior <rated> {least=rating}
  stops: escala[s] ({of=stops} | {of=escalas}) | (parada[s] | paragem | paragens | conexão | conexões) {of=stops}

phrases:
  fact:
    - '[por | a] (<sign> {price:figure} | {price:sum} <currency>) [<per>]'
    - 'de {price:amount} $'
    - 'de {price:number} (<currency> [e] {cents:number} [centavos | cêntimos] | e {cents:number} (centavos | cêntimos)) $'
    - '[<at>] <clock> [<hours>] [<half> | da noite {half=pm}]'
    - '(<at> {hour:digits} | {hour:clockHour}) h ({minute:digits} [min] | {minute=0}) [<half>]'
    # How long it takes, and then perhaps when it leaves
    - '(duração [de] | em), <digits> h [<digits>] {of=duration} | <digits> h [<digits>] de (voo | viagem | duração) {of=duration}'
    - '<digits> h <digits>, <clock>'
    - '{hour:digits} h {minute:digits} <half>'
    - '[<at>] (<dottedClock> | {hour:number} [<hours>] [<past>]) <half>'
    - '(<at> {hour:number} | (à | da) uma {hour=1}) [<hours>] [<past>] | <at> <dottedClock>'
    - '[<at>] {hour:lateHour} [<hours>] [<past>] da noite {half=pm}'
    - '{hour:number} (hs | hr[s] | e (meia {minute=30} | um quarto {minute=15}))'
    - '[às | a] {before:minutes} (para | pra) as {hour:number} [<half>]'
    - '[ao | à | do | da] (meio-dia {hour=12} | meia-noite {hour=0}) [e meia {minute=30}] {exact=1}'
    - (de | da | pela | à | na) <partOfDay>
    # "Na segunda" is never a place on the list.
    - '[<onDay>] {weekday:weekday} [, dia {day:digits}]'
    # Nor are "prefiro segunda", "essa quinta" and "vou na sexta".
    - '(pode ser | <iWant> | só | essa | esta | [eu] (vou | vamos) na) {weekday:weekday} $'
    # Nor is "segunda de manhã" the second of those in the morning.
    - '{weekday:weekday} ((de | pela | à | na) <partOfDay> | às {hour:number} [<hours>] [<past>] [<half>])'
    - '{weekday:weekday} [às] (<clock> | {hour:digits} h ({minute:digits} | {minute=0}))'
    - '{weekday:shortDay}, ({day:digits} | <clock>)'
    - '[no | em] [dia] ({day:number} | (primeiro | 1, º) {day=1}) [de] {month:month} [[de] <year>]'
    - '[no | em] [dia] <date>'
    - '[no | (para | pra) [o]] dia {day:number}'
    - '[para | pra] ((hoje | hj) {inDays=0} | amanhã {inDays=1} | depois de amanhã {inDays=2})'
    - '(esta | essa) (noite {from=18} {until=24} | tarde {from=12} {until=19}) {inDays=0}'
    # With nothing before it, "mais barato" only compares, and asks for a new search. This must precede the next.
    - '^ <superlative> {ofTwo=1}'
    - '[{rank:ordinal}] <superlative>'
    - '(o | a) mais tarde {most=time}'
    - '(barat(o|a) {least=price} | caro {most=price}) {ofTwo=1}'
    - '(com | que tem) (menos {least=named} | mais {most=named})'
    - '(com | que tem) menos (escalas | paradas | paragens | conexões) {least=stops}'
    - '({amount:number} | uma {amount=1} | sem {amount=0}) <stops> | diret(o|a) {amount=0} ({of=stops} | {of=escalas})'
    - '{amount:number} estrelas {of=stars}'
