# Numbers, and places on a list.

endings: { s: '', ss: ss, ies: y, ie: y, ches: ch, shes: sh, sses: ss, xes: x }

words:
  unit: one {1} | two {2} | three {3} | four {4} | five {5} | six {6} | seven {7} | eight {8} | nine {9}
  tens: twenty {20} | thirty {30} | forty {40} | fifty {50}
  spelt: >-
    <unit> | ten {10} | eleven {11} | twelve {12} | thirteen {13} | fourteen {14} | fifteen {15} | sixteen {16}
    | seventeen {17} | eighteen {18} | nineteen {19} | <tens> [<unit>]
  number: <digits> | <spelt> | zero {0}
  # What speech recognition makes of a number.
  misheard: won {1} | (to | too) {2} | for {4} | ate {8}
  unitOrdinal: >-
    first {1} | second {2} | third {3} | (fourth | forth) {4} | fifth {5} | sixth {6} | seventh {7} | eighth {8}
    | ninth {9}
  ordinal: >-
    <digits> (st | nd | rd | th) | [<tens>] <unitOrdinal> | tenth {10} | eleventh {11} | twelfth {12}
    | thirteenth {13} | fourteenth {14} | fifteenth {15} | sixteenth {16} | seventeenth {17} | eighteenth {18}
    | nineteenth {19} | twentieth {20} | thirtieth {30}
  # Not one, since "the first one" counts nothing.
  several: >-
    (two | 2) {2} | (three | 3) {3} | (four | 4) {4} | (five | 5) {5} | (six | 6) {6} | (seven | 7) {7}
    | (eight | 8) {8} | (nine | 9) {9} | (ten | 10) {10}
  entry: option | opt | choice | item | result | entry
  onTheList: (on | in | of | from) (the | this | that | your) list

phrases:
  position:
    - '{number:number} {bare=1}'
    - '<entry> [number | no, | #] {number:number} {sure=1}'
    - '(number | #) {number:number}'
    - '^ (<entry> | number) {number:misheard} $'
    - '[very] {place:ordinal} [1] [<onTheList> | from the top]'
    - '(former | top | topmost) {place=1} [1] [<onTheList>]'
    - '[very] (last | final | latter | bottom) {fromEnd=1} [1] [<onTheList>]'
    - 'one (at | on) [the] (top {place=1} | (bottom | end) {fromEnd=1})'
    - '{fromEnd:ordinal} [one] ([to | from] [the] last | from [the] (bottom | end))'
    - '(next to last | last but one | penultimate | one before [the] last) {fromEnd=2}'
    - '(middle | one in the middle) {middle=1}'
    - '[options | numbers] {number:number} (- | through | thru) {through:number}'
    - '(options | numbers) {number:number} [to {through:number}]'
    - '(first | top) {firstFew:several} [ones | options]'
    - '(last | bottom) {lastFew:several} [ones | options]'
    - '(all [of] (them | these | those | the above | the options) | all | them all | everything | every one) {all=1}'
    - 'all [of the] {all:several} [of them]'
    - '(both [of (them | these | those)] | them both) {all=2}'
