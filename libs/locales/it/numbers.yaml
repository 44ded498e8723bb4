# Numbers, and places on a list.

# Plurals, and the feminine of colours and sizes only, since Maria is not Mario.
endings:
  e: a
  i: o
  che: ca
  chi: co
  ali: ala
  oni: ona
  ori: ora
  anti: anta
  ordini: ordina
  bianca: bianco
  gialla: giallo
  grigia: grigio
  nera: nero
  rossa: rosso
  media: medio
  piccola: piccolo

words:
  # Without "sei", which is also "you are", and "uno", which is also an article.
  safeUnit: due {2} | tre {3} | quattro {4} | cinque {5} | sette {7} | otto {8} | nove {9}
  tens: >-
    venti {20} | trenta {30} | quaranta {40} | cinquanta {50} | sessanta {60} | settanta {70} | ottanta {80}
    | novanta {90} | cento {100}
  overNine: >-
    dieci {10} | undici {11} | dodici {12} | tredici {13} | quattordici {14} | quindici {15} | sedici {16}
    | diciassette {17} | diciotto {18} | diciannove {19} | ventuno {21} | ventidue {22} | ventitré {23}
    | ventiquattro {24} | venticinque {25} | ventisei {26} | ventisette {27} | ventotto {28} | ventinove {29}
    | trentuno {31} | trentacinque {35} | quarantacinque {45} | cinquantacinque {55} | <tens>
  spelt: <safeUnit> | sei {6} | <overNine>
  count: <digits> | <spelt>
  number: <count> | uno {1}
  # Without "prima", which by itself is as often "before" or "first of all".
  ordinal: >-
    <digits> (° | º | ª | \^) | primo {1} | second(o|a) {2} | terz(o|a) {3} | quart(o|a) {4} | quint(o|a) {5}
    | sest(o|a) {6} | settim(o|a) {7} | ottav(o|a) {8} | non(o|a) {9} | decim(o|a) {10} | undicesim(o|a) {11}
    | dodicesim(o|a) {12} | tredicesim(o|a) {13} | quattordicesim(o|a) {14} | quindicesim(o|a) {15}
    | sedicesim(o|a) {16} | diciassettesim(o|a) {17} | diciottesim(o|a) {18} | diciannovesim(o|a) {19}
    | ventesim(o|a) {20}
  several: <safeUnit> | sei {6} | dieci {10} | 2 {2} | 3 {3} | 4 {4} | 5 {5} | 6 {6} | 7 {7} | 8 {8} | 9 {9} | 10 {10}
  entry: opzione | scelta | proposta | risultato | risposta | voce | soluzione | elemento
  numberSign: '(numero | num | nr | n [°] | nº | #)'
  onTheList: (della | nella | in) lista | (dell | nell | in) elenco
  theOne: quello | quella

phrases:
  position:
    - '{number:digits} {bare=1} | {number:safeUnit} {bare=1} | {number:overNine} {bare=1}'
    - '^ (uno {number=1} | sei {number=6}) {bare=1} $'
    - '((la | l) uno {number=1} | (il | la) sei {number=6}) {bare=1}'
    - '<entry> [<numberSign>,] {number:number} {sure=1}'
    - '<numberSign>, {number:number}'
    - "{place:ordinal} [<onTheList> | dall'alto]"
    - "(la prima [<entry>] | prima <entry>) {place=1} [<onTheList> | dall'alto]"
    - '<theOne> (in (alto | cima) {place=1} | in (basso | fondo) {fromEnd=1})'
    - 'ultim(o|a) {fromEnd=1} [<onTheList>]'
    - '{fromEnd:ordinal} (dal (basso | fondo) | dalla fine)'
    - 'penultim(o|a) {fromEnd=2} | terzultim(o|a) {fromEnd=3}'
    - '<theOne> (in mezzo | di mezzo | nel mezzo | al centro) {middle=1}'
    - '[opzioni | numeri] {number:count} - {through:count}'
    # Not "dal 2 al 4", which is a stay, nor "dalle 2 alle 4", which are hours.
    - '(da | dalla) {number:number} (a | alla) {through:count}'
    - '[le | i] (opzioni | numeri) {number:number}'
    - 'prim(i|e) {firstFew:several} [opzioni]'
    - 'ultim(i|e) {lastFew:several} [opzioni]'
    - '(tutt(o|i|e) | tutte le opzioni | tutt(i|e) quant(i|e)) {all=1}'
    - '(tutt(i|e) e | tutt e | i) {all:several}'
    - 'entramb(i|e) {all=2} | ambedue {all=2}'
