# Numbers, and places on a list.

# Plurals, and the feminine of colours and sizes only, since Martine is not Martin.
endings:
  s: ''
  ss: ss
  eux: eu
  eaux: eau
  aux: al
  blanche: blanc
  bleue: bleu
  grise: gri
  noire: noir
  verte: vert
  violette: violet
  grande: grand
  moyenne: moyen
  petite: petit
  annuelle: annuel
  mensuelle: mensuel

words:
  twoToNine: deux {2} | trois {3} | quatre {4} | cinq {5} | six {6} | sept {7} | huit {8} | neuf {9}
  teens: >-
    dix {10} | onze {11} | douze {12} | treize {13} | quatorze {14} | quinze {15} | seize {16} | dix-sept {17}
    | dix-huit {18} | dix-neuf {19}
  tens: >-
    vingt {20} | trente {30} | quarante {40} | cinquante {50} | soixante {60} | septante {70}
    | (quatre vingt[s] | huitante) {80} | nonante {90}
  # Without "un" and "une", which are mostly articles.
  spelt: >-
    <twoToNine> | <teens> | <tens> [<twoToNine> | [et] un[e] {1}] | (soixante [et] {60} | quatre vingt {80}) <teens>
  count: <digits> | <spelt> | zéro {0}
  number: <count> | un[e] {1}
  first: (premier | 1 er) {1}
  ordinal: >-
    <digits> (e | er | re | ère | ème | ième | ier | ière | nd | nde | °) | premi(er|ère) {1} | (deuxième | second[e]) {2}
    | troisième {3} | quatrième {4} | cinquième {5} | sixième {6} | septième {7} | huitième {8} | neuvième {9}
    | dixième {10} | onzième {11} | douzième {12} | treizième {13} | quatorzième {14} | quinzième {15}
    | seizième {16} | dix-septième {17} | dix-huitième {18} | dix-neuvième {19} | vingtième {20}
  several: <twoToNine> | dix {10} | 2 {2} | 3 {3} | 4 {4} | 5 {5} | 6 {6} | 7 {7} | 8 {8} | 9 {9} | 10 {10}
  entry: option | choix | proposition | résultat | réponse | élément | suggestion
  numberSign: 'numéro | num | no | n ° | nr | #'
  onTheList: (de | dans | sur) (la | cette | ta | votre) liste
  theOne: celui | celle

phrases:
  position:
    - '{number:count} {bare=1}'
    - '^ [le | la] un[e] {number=1} {bare=1} $'
    - 'le un {number=1} {bare=1}'
    - '<entry> [<numberSign>] {number:number} {sure=1}'
    - '<numberSign> {number:number}'
    - '[tout[e]] {place:ordinal} [<onTheList> | en partant du haut]'
    - '<theOne> (du | [d | tout] en) (haut {place=1} | bas {fromEnd=1}) [<onTheList>]'
    - '[tout[e]] derni(er|ère) {fromEnd=1} [<onTheList>]'
    - '{fromEnd:ordinal} (en partant | à partir) (du bas | de la fin)'
    - 'avant-dernier {fromEnd=2} | avant-dernière {fromEnd=2}'
    - '(du | au) milieu {middle=1}'
    - '[options | numéros] {number:count} - {through:count}'
    # Not "du 2 au 4", which is a stay.
    - '(options | numéros | de) {number:number} à {through:count}'
    - '(options | numéros) {number:number}'
    - '{firstFew:several} premi(ers|ères) [options | choix]'
    - '{lastFew:several} derni(ers|ères) [options | choix]'
    - '(tout | tous | toutes [les options] | tous les choix | la totalité) {all=1}'
    - '[tous | toutes] les {all:several}'
    - "l'un[e] et l'autre {all=2}"
