# Numbers, and places on a list.

# "Tagihannya" is the bill.
endings: { nya: '' }

words:
  fromTwo: dua {2} | tiga {3} | empat {4} | lima {5} | enam {6} | tujuh {7} | (delapan | lapan) {8} | sembilan {9}
  unit: satu {1} | <fromTwo>
  spelt: <unit> | sepuluh {10} | sebelas {11} | <fromTwo> belas {10} | <fromTwo> puluh {*10} [<unit>]
  number: <digits> | <spelt> | nol {0}
  # "Kedua" is "both" before a noun and with "-nya", and "second" anywhere else.
  ordinal: >-
    ke (<digits> | <spelt>) | (pertama | kesatu) {1} | kedua {2} | ketiga {3} | keempat {4} | kelima {5} | keenam {6}
    | ketujuh {7} | kedelapan {8} | kesembilan {9} | kesepuluh {10} | kesebelas {11}
  last: terakhir | trakhir | terahir | paling (akhir | terakhir | bawah) | terbawah
  several: >-
    (dua | 2) {2} | (tiga | 3) {3} | (empat | 4) {4} | (lima | 5) {5} | (enam | 6) {6} | (tujuh | 7) {7}
    | (delapan | 8) {8} | (sembilan | 9) {9} | (sepuluh | 10) {10}
  entry: pilihan | opsi | poin | item | urutan | menu | jawaban
  # "No 2" is number 2, and no refusal.
  numberSign: 'nomor | nomer | nmr | no, | angka | #'
  onTheList: (di | dari | dalam) (daftar[nya] | list[nya]) [ini | itu]

phrases:
  position:
    - '{number:number} {bare=1}'
    - '<entry> [<numberSign>] {number:number} {sure=1}'
    - '<numberSign> {number:number}'
    - '[nomor] {place:ordinal} [dari atas]'
    - '{place:ordinal} <onTheList> $'
    - '(teratas | paling (atas | pertama) | (yang | yg) [di] atas) {place=1} [<onTheList>]'
    - '(<last> | (yang | yg) [di] bawah) {fromEnd=1} [<onTheList>]'
    - '({fromEnd:ordinal} | <numberSign> {fromEnd:number}) dari (bawah | belakang | akhir | terakhir)'
    - 'sebelum [yang] terakhir {fromEnd=2}'
    - '([di] tengah | ditengah | tengah-tengah) {middle=1}'
    - '[<entry> | <numberSign>] {number:number} (- | sampai | sampe | hingga | s/d | sd) {through:number}'
    - '{firstFew:several} [pilihan | opsi] [yang] (pertama | teratas)'
    - '{lastFew:several} [pilihan | opsi] [yang] (terakhir | terbawah)'
    - '(semua[nya] | smua | seluruhnya | semua (pilihan | opsi)) {all=1}'
    - '(keduanya | dua-duanya | kedua-duanya | dua 2 nya | kedua (pilihan | opsi)) {all=2}'
    - '(ketiganya | tiga-tiganya | ketiga-tiganya) {all=3} | (keempatnya | empat-empatnya) {all=4}'
