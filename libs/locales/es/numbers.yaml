# Numbers, and places on a list.

# Gender goes with number, so that "la roja" finds Rojo.
endings: { s: '', e: '', es: '', ce: z, ces: z, a: o, as: o, os: o }

words:
  # "Un" and "una" are articles.
  unit: uno {1} | dos {2} | tres {3} | cuatro {4} | cinco {5} | seis {6} | siete {7} | ocho {8} | nueve {9}
  spelt: >-
    <unit> | diez {10} | once {11} | doce {12} | trece {13} | catorce {14} | quince {15} | dieciséis {16}
    | diecisiete {17} | dieciocho {18} | diecinueve {19} | veinte {20} | veintiuno {21} | veintidós {22}
    | veintitrés {23} | veinticuatro {24} | veinticinco {25} | veintiséis {26} | veintisiete {27} | veintiocho {28}
    | veintinueve {29} | (treinta {30} | cuarenta {40} | cincuenta {50}) [y <unit>]
  number: <digits> | <spelt> | cero {0}
  unitOrdinal: >-
    primer[o|a] {1} | segund(o|a) {2} | tercer[o|a] {3} | cuart(o|a) {4} | quint(o|a) {5} | sext(o|a) {6}
    | (séptim(o|a) | sétim(o|a)) {7} | octav(o|a) {8} | noven(o|a) {9}
  # Not "1o", which reads as the start of "1 o 2".
  ordinal: >-
    <digits>, (=º | =ª | °) | <digits> (a | er[o|a] | ro | ra | do | da | to | ta | mo | ma | vo | va) | <unitOrdinal>
    | décim(o|a) {10} [<unitOrdinal>] | undécim(o|a) {11} | duodécim(o|a) {12}
  several: >-
    (dos | 2) {2} | (tres | 3) {3} | (cuatro | 4) {4} | (cinco | 5) {5} | (seis | 6) {6} | (siete | 7) {7}
    | (ocho | 8) {8} | (nueve | 9) {9} | (diez | 10) {10}
  entry: opción | opc | alternativa | ítem | elemento | resultado | inciso
  numberSign: 'número | núm, | nro, | =nº | n, (=º | °) | #'
  onTheList: (de | en) (la | esta | esa | tu) lista
  the: el | la | los | las

phrases:
  position:
    - '{number:number} {bare=1}'
    - '<entry> [<numberSign> | no,] {number:number} {sure=1}'
    - '(<numberSign> | (el | la) no,) {number:number}'
    - '{place:ordinal} [<onTheList> | de tod(o|a)s | [empezando] (por | desde) arriba]'
    - '(el | la) (de [más | hasta] arriba | del (principio | inicio)) {place=1} [del todo]'
    - '(últim(o|a) | (el | la) (de [más | hasta] abajo | del final)) {fromEnd=1} [<onTheList> | de tod(o|a)s | del todo]'
    - '{fromEnd:ordinal} [empezando | contando] (por | desde) (el final | abajo | atrás)'
    - '(penúltim(o|a) | anteúltim(o|a)) {fromEnd=2} | antepenúltim(o|a) {fromEnd=3}'
    - '(del (medio | centro) | de (en medio | enmedio | al medio)) {middle=1}'
    - '[opciones | números | del | de [la]] {number:number} (- | a [la] | al | hasta (el | la)) {through:number}'
    - '(opciones | números) {number:number}'
    - '(primer(o|a)s {firstFew:several} | {firstFew:several} primer(o|a)s) [opciones]'
    - '(últim(o|a)s {lastFew:several} | {lastFew:several} últim(o|a)s) [opciones]'
    - '(tod(o|a)s [ell(o|a)s | est(o|a)s | es(o|a)s | las (opciones | anteriores)] | todo) {all=1}'
    # "Las 5" is a time.
    - '(amb(o|a)s {all=2} | los {all:several} | las (dos {all=2} | tres {all=3})) [opciones]'
