# Prices, times and dates, as messages and labels write them.

words:
  month: >-
    jan {1} | (feb | pebruari) {2} | mar {3} | apr {4} | jun {6} | jul {7} | (agu | agt | ags) {8} | sep[t] {9} | okt {10}
    | nov {11} | des {12}
  weekday: senen {1} | rebo {3} | jum'at {5} | ahad {7}
  # These count only before a time or a date.
  shortWeekday: sen {1} | sel {2} | rab {3} | kam {4} | jum {5} | sab {6} | min {7}
  sign: >-
    (rp, | idr) {currency=IDR} | ([us] \$ | usd) {currency=USD} | (€ | eur) {currency=EUR} | (s \$ | sgd) {currency=SGD}
    | (rm | myr) {currency=MYR}
  currency: (rupiah | idr) {currency=IDR} | (dolar | dollar | usd) {currency=USD} | euro {currency=EUR} | ringgit {currency=MYR}
  per: >-
    (per | /) ((bulan | bln) {per=month} | (tahun | thn) {per=year} | minggu {per=week} | hari {per=day}
    | malam {per=night} | jam {per=hour}) | (sebulan | perbulan) {per=month} | (setahun | pertahun) {per=year}
  hundreds: (seratus {100} | <fromTwo> ratus {*100}) [{value:spelt}]
  count: <amount> | <spelt> | <hundreds>
  thousands: <count> (ribu[an] | rb[an] | k) {*1000} | seribu {1000}
  # "150rb", "1,5 juta", "1 juta 200 ribu"
  largeSum: <thousands> | (<count> (juta[an] | jt[an]) {*1000000} | sejuta {1000000}) [{value:thousands}]
  # Before the number it is a time of day, and after it a duration: "jam 2", "2 jam".
  at: '[pada] (jam | pukul | pkl,)'
  zone: wib | wita | wit
  # "Siang" and "malam" lie on both sides of twelve: "jam 11 siang" is before noon, and "jam 1 malam" after midnight.
  earlyHour: (1 | satu) {1} | (2 | dua) {2} | (3 | tiga) {3} | (4 | empat) {4}
  eveningHour: >-
    (6 | enam) {6} | (7 | tujuh) {7} | (8 | delapan) {8} | (9 | sembilan) {9} | (10 | sepuluh) {10} | (11 | sebelas) {11}
  night: malam | malem | mlm
  half: pagi {half=am} | (sore | petang) {half=pm}
  partOfDay: >-
    pagi {from=4} {until=11} | siang {from=11} {until=15} | (sore | petang) {from=15} {until=19}
    | <night> {from=18} {until=4}
  most: paling | plg
  superlative: >-
    (termurah | <most> (murah | hemat | terjangkau) | harga (terendah | terbaik)) {least=price}
    | (termahal | <most> mahal | harga tertinggi) {most=price}
    | (terawal | <most> (awal | pagi)) {least=time} | <most> (<night> | sore | larut) {most=time}
    | (tercepat | <most> (cepat | cepet | singkat) | tersingkat) {least=duration}
    | (terpendek | <most> pendek) ({least=duration} | {least=distance}) | (terlama | <most> (lama | lambat)) {most=duration}
    | (terdekat | <most> (dekat | deket)) {least=distance} | (terjauh | <most> jauh) {most=distance}
    | (rating[nya] | ulasan[nya] | nilai[nya]) ((tertinggi | terbaik | <most> (tinggi | bagus)) {most=rating} | (terendah | <most> rendah) {least=rating})
  comparative: >-
    [lebih] murah {least=price} | [lebih] mahal {most=price} | lebih (awal | pagi) {least=time} | lebih (<night> | sore) {most=time}
    | lebih (cepat | cepet | singkat) {least=duration} | lebih lama {most=duration} | lebih (dekat | deket) {least=distance}

phrases:
  fact:
    - '[harga[nya] | seharga] (<sign> ({price:amount} | {price:largeSum}) | {price:count} <currency>) [<per>]'
    - '[harga[nya] | seharga] {price:largeSum} [rupiah] {currency=IDR} [<per>]'
    - '[<at>] (<clock> | <dottedClock>) [<half> | <zone>]'
    - '<at> {hour:number} ({minute=0} | (lewat | lebih) ({minute:number} [menit] | seperempat {minute=15})) [<half> | <zone>]'
    - '<at> {hour:number} kurang ({before:number} [menit] | seperempat {before=15}) [<half>]'
    - '<at> ({hour:earlyHour} (siang {half=pm} | <night> {half=am}) | {hour:eveningHour} <night> {half=pm}) {minute=0}'
    # "Setengah tiga" is 2:30.
    - '[<at>] (setengah | stgh) {before=30} {hour:number} [<half>]'
    - '(tengah hari {hour=12} | (tengah | <at> (12 | dua belas)) <night> {hour=0}) {exact=1}'
    - '[di | pada] <partOfDay> [hari]'
    - '[pada] [hari] {weekday:weekday}'
    - '{weekday:shortWeekday}, ([<at>] (<clock> | <dottedClock>) | <date> | {day:digits} {month:month})'
    - '[pada] [tanggal | tgl,] {day:number} {month:month} [<year>]'
    - '[pada] [tanggal | tgl,] <date>'
    - '[pada] (tanggal | tgl,) {day:number}'
    - 'hari ini {inDays=0} | (besok | bsk | esok) {inDays=1} | [besok] lusa {inDays=2}'
    - '(<partOfDay> (ini | nanti) | nanti <partOfDay>) {inDays=0}'
    - '[harga[nya]] <superlative> [{rank:ordinal}] | {rank:ordinal} <superlative>'
    - '<comparative> {ofTwo=1}'
    - '<most> (sedikit ({least=named} | transit[nya] {least=stops}) | banyak {most=named}) | transit[nya] <most> sedikit {least=stops}'
    # By itself "langsung" is "right away".
    - '((yang | yg | penerbangan) langsung | tanpa transit | non-stop | direct) {of=stops} {amount=0}'
    - '({amount:number} [kali | x] transit | transit {amount:number} (kali | x)) {of=stops} | bintang {amount:number} {of=stars}'
