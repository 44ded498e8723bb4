# Numbers, and places on a list.

# An ending respells the stem: "factuur" and "facturen", "rood" and "rode", "wit" and "witte".
endings: { s: '', e: '', en: '', uur: ur, ood: od, oot: ot, eel: el, aal: al, tte: t }

words:
  # Without its accents "één" is the article, so it is a number only where no article could stand.
  fromTwo: >-
    twee {2} | drie {3} | vier {4} | vijf {5} | zes {6} | zeven {7} | acht {8} | negen {9} | tien {10} | elf {11}
    | twaalf {12} | dertien {13} | veertien {14} | vijftien {15} | zestien {16} | zeventien {17} | achttien {18}
    | negentien {19} | twintig {20} | vijfentwintig {25} | dertig {30} | veertig {40} | vijfenveertig {45} | vijftig {50}
  plainNumber: <digits> | (=één | =eén) {1} | <fromTwo> | nul {0}
  number: <digits> | een {1} | <fromTwo> | nul {0}
  ordinal: >-
    <digits> (e | de | ste) | eerste {1} | tweede {2} | derde {3} | vierde {4} | vijfde {5} | zesde {6} | zevende {7}
    | achtste {8} | negende {9} | tiende {10} | elfde {11} | twaalfde {12} | dertiende {13} | veertiende {14}
    | vijftiende {15} | zestiende {16} | zeventiende {17} | achttiende {18} | negentiende {19} | twintigste {20}
    | dertigste {30}
  several: >-
    (twee | 2) {2} | (drie | 3) {3} | (vier | 4) {4} | (vijf | 5) {5} | (zes | 6) {6} | (zeven | 7) {7}
    | (acht | 8) {8} | (negen | 9) {9} | (tien | 10) {10}
  entry: optie | keuze | mogelijkheid | punt | item | resultaat | voorstel | antwoord | variant
  numberSign: 'nummer | nr, | #'
  onTheList: (op | in | uit | van) (de | deze | die | je | uw) lijst | (in | uit | van) het (lijstje | rijtje) | ervan | daarvan

phrases:
  position:
    - '{number:plainNumber} {bare=1}'
    - '^ een {number=1} {bare=1} $'
    - '<entry> [<numberSign>] {number:number} {sure=1}'
    - '<numberSign> {number:number}'
    - '{place:ordinal} [<onTheList> | van boven]'
    # "Maar" ends a pick only after "doe" and its like. Anywhere else it starts an objection.
    - >-
      ((doe | geef) [<me>] | neem | kies | pak) [dan | toch]
      (<the> ({place:ordinal} | laatste {fromEnd=1}) [<entry>] | (<entry> | <numberSign>) {number:number}) maar $
    # Anywhere else, "voor 2" counts people.
    - '<i> (ga | gaan | kies | kiezen) voor {number:digits} {bare=1} $'
    - '(allereerste | eerstgenoemde | bovenste) {place=1} [<onTheList>]'
    - '(laatste | allerlaatste | laatstgenoemde | onderste) {fromEnd=1} [<onTheList>]'
    - '(die | dat) (bovenaan {place=1} | onderaan {fromEnd=1})'
    - '{fromEnd:ordinal} van (onder[en] | beneden | achter[en])'
    - '(voorlaatste | [op] (een | 1) na laatste | eennalaatste) {fromEnd=2} | [op] twee na laatste {fromEnd=3}'
    - '(middelste | in het midden) {middle=1}'
    - '[opties | nummers | <entry> | <numberSign>] {number:number} (- | tot en met | t/m | tm) {through:number}'
    - '(opties | nummers) {number:number}'
    - '((eerste | bovenste) {firstFew:several} | {firstFew:several} (eerste | bovenste)) [opties]'
    - '((laatste | onderste) {lastFew:several} | {lastFew:several} (laatste | onderste)) [opties]'
    - '([ze] allemaal | alles | alle [opties]) {all=1}'
    - '[ze] alle {all:several} [opties] | alledrie {all=3}'
    - '[ze] (allebei | beide[n] | alletwee) [opties] {all=2}'
