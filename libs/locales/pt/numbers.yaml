# Numbers, and places on a list.

# Gender goes with number, so that "a vermelha" finds Vermelho.
endings: { s: '', e: '', es: '', a: o, as: o, os: o, ões: ão, ães: ão, ais: al, éis: el, uis: ul, ns: m }

words:
  # "Um" and "uma" are articles too, so each pattern says where they count.
  unit: (dois | duas) {2} | três {3} | quatro {4} | cinco {5} | seis {6} | sete {7} | oito {8} | nove {9}
  spelt: >-
    <unit> | dez {10} | onze {11} | doze {12} | treze {13} | (catorze | quatorze) {14} | quinze {15}
    | (dezesseis | dezasseis) {16} | (dezessete | dezassete) {17} | dezoito {18} | (dezenove | dezanove) {19}
    | (vinte {20} | trinta {30} | quarenta {40} | cinquenta {50}) [e (<unit> | um[a] {1})]
  number: <digits> | <spelt> | zero {0}
  anyNumber: <number> | um {1}
  unitOrdinal: >-
    primeir(o|a) {1} | segund(o|a) {2} | terceir(o|a) {3} | quart(o|a) {4} | quint(o|a) {5} | sext(o|a) {6}
    | sétim(o|a) {7} | oitav(o|a) {8} | non(o|a) {9}
  ordinal: <digits>, (º | ª | °) | <unitOrdinal> | décim(o|a) {10} [<unitOrdinal>]
  several: >-
    (dois | duas | 2) {2} | (três | 3) {3} | (quatro | 4) {4} | (cinco | 5) {5} | (seis | 6) {6} | (sete | 7) {7}
    | (oito | 8) {8} | (nove | 9) {9} | (dez | 10) {10}
  entry: opção | opc | alternativa | item | resultado | hipótese
  numberSign: 'número | nr, | =nº | n, (º | °) | #'
  onTheList: (da | na | dessa | desta) lista
  the: o | a | os | as

phrases:
  position:
    - '{number:number} {bare=1}'
    - '^ um {number=1} {bare=1} $'
    - '(o | a) um {number=1} $'
    - '<entry> [<numberSign> | no] {number:anyNumber} {sure=1}'
    # "Nº" is often typed "no", which by itself is "in the".
    - '(<numberSign> | (o | a) no) {number:anyNumber}'
    - '{place:ordinal} [<onTheList> | de tod(o|a)s | (a contar | contando) de cima]'
    - '(o | a) ([lá] de cima | do (topo | início | começo)) {place=1}'
    - '(últim(o|a) | (o | a) ([lá] de baixo | do (fim | final))) {fromEnd=1} [<onTheList> | de tod(o|a)s]'
    - '{fromEnd:ordinal} ((a contar | contando) (do fim | de baixo) | de (baixo | trás) (para | pra) (cima | frente))'
    - 'penúltim(o|a) {fromEnd=2} | antepenúltim(o|a) {fromEnd=3}'
    - 'do (meio | centro) {middle=1}'
    - '[opções | números | do | da | de] {number:number} (- | a | ao | até [o | a]) {through:number}'
    - '(opções | números) {number:number}'
    - '(primeir(o|a)s {firstFew:several} | {firstFew:several} primeir(o|a)s) [opções]'
    - '(últim(o|a)s {lastFew:several} | {lastFew:several} últim(o|a)s) [opções]'
    - '(tod(o|a)s [el(e|a)s | ess(e|a)s | est(e|a)s | as opções] | tudo) {all=1}'
    # "As 5" is a time that has lost its accent.
    - '(amb(o|a)s {all=2} | os {all:several} | as (duas {all=2} | três {all=3})) [opções]'
