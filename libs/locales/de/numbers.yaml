# Numbers, and places on a list.

# "Ruecksendung" is "Rücksendung", but the "ue" of "blaue" and "neue" is no umlaut.
spellings: { aue: aue, eue: eue, ae: a, oe: o, ue: u }

# Not "-er", or "kleiner" (smaller) would name the option Klein.
endings: { e: '', en: '', es: '', s: '', ss: ss }

words:
  # "Ein" and "eine" are articles, and never positions.
  spelt: >-
    eins {1} | (zwei | zwo) {2} | drei {3} | vier {4} | fünf {5} | sechs {6} | sieben {7} | acht {8} | neun {9}
    | zehn {10} | elf {11} | zwölf {12} | dreizehn {13} | vierzehn {14} | fünfzehn {15} | sechzehn {16}
    | siebzehn {17} | achtzehn {18} | neunzehn {19} | zwanzig {20} | einundzwanzig {21} | zweiundzwanzig {22}
    | dreiundzwanzig {23} | vierundzwanzig {24} | fünfundzwanzig {25} | dreißig {30} | vierzig {40}
    | fünfundvierzig {45} | fünfzig {50}
  number: <digits> | <spelt> | null {0}
  ordinal: >-
    <digits> (te[n|r|s|m] | ste[n|r|s|m]) | erste[n|r|s|m] {1} | (zweite[n|r|s|m] | zwote[n|r|s]) {2}
    | dritte[n|r|s|m] {3} | vierte[n|r|s|m] {4} | fünfte[n|r|s|m] {5} | sechste[n|r|s|m] {6}
    | (siebte[n|r|s|m] | siebente[n|r|s|m]) {7} | achte[n|r|s|m] {8} | neunte[n|r|s|m] {9} | zehnte[n|r|s|m] {10}
    | elfte[n|r|s|m] {11} | zwölfte[n|r|s|m] {12} | dreizehnte[n|r] {13} | vierzehnte[n|r] {14}
    | fünfzehnte[n|r] {15} | sechzehnte[n|r] {16} | siebzehnte[n|r] {17} | achtzehnte[n|r] {18}
    | neunzehnte[n|r] {19} | zwanzigste[n|r] {20} | dreißigste[n|r] {30}
  last: letzte[n|r|s|m]
  several: >-
    (zwei | beiden | 2) {2} | (drei | 3) {3} | (vier | 4) {4} | (fünf | 5) {5} | (sechs | 6) {6} | (sieben | 7) {7}
    | (acht | 8) {8} | (neun | 9) {9} | (zehn | 10) {10}
  entry: option | möglichkeit | variante | auswahl | punkt | eintrag | ergebnis | vorschlag | antwort | position
  numberSign: 'nummer | nr, | #'
  onTheList: (auf | in | aus | von) (der | dieser | deiner | ihrer) liste | der liste | davon

phrases:
  position:
    - '{number:number} {bare=1}'
    # The dot of "der 2. Flug" ends no sentence. "Die" is left to the next pattern, since "die 2 Flüge" counts.
    - '(der | den | das | dem) {number:digits}, {bare=1}'
    - '{place:digits}, <entry> $'
    - 'die {place:digits}, <entry>'
    - '<entry> [<numberSign>] {number:number} {sure=1}'
    - '<numberSign> {number:number}'
    - '{place:ordinal} [<onTheList> | von oben]'
    # "Aus" ends a pick only after "wähle". Anywhere else it switches something off.
    - '[ich] wähl[e] [bitte] (<the> ({place:ordinal} | <last> {fromEnd=1}) [<entry>] | (<entry> | <numberSign>) {number:number}) aus $'
    - '(erstere[n|r|s] | allererste[n|r|s] | oberste[n|r|s] | obere[n|r|s] | ganz oben) {place=1} [<onTheList>]'
    - '(<last> | letztere[n|r|s] | unterste[n|r|s] | untere[n|r|s] | ganz unten) {fromEnd=1} [<onTheList>]'
    - '{fromEnd:ordinal} von (unten | hinten)'
    - '(vorletzte[n|r|s] | zweitletzte[n|r|s]) {fromEnd=2} | drittletzte[n|r|s] {fromEnd=3}'
    - '(mittlere[n|r|s] | in der mitte) {middle=1}'
    - '[optionen | nummern | <entry> | <numberSign>] {number:number} (- | bis) {through:number}'
    - '(optionen | nummern) {number:number}'
    - '((ersten | oberen) {firstFew:several} | {firstFew:several} (ersten | oberen)) [optionen]'
    - '((letzten | unteren) {lastFew:several} | {lastFew:several} (letzten | unteren)) [optionen]'
    - '(alle[s] [davon | zusammen] | alle optionen | sämtliche) {all=1}'
    - 'alle {all:several} [optionen]'
    - '[alle] beide[s] [optionen] {all=2}'
