# Model-written, and not reviewed by native speakers.

- name: "id: yang kedua"
  config: { locale: id }
  steps:
    - { show: [Tagihan, Pengiriman, Pengembalian] }
    - { say: "yang kedua", expect: { select: Pengiriman } }
- name: "id: saya pilih yang pertama"
  config: { locale: id }
  steps:
    - { show: [Tagihan, Pengiriman, Pengembalian] }
    - { say: "saya pilih yang pertama", expect: { select: Tagihan } }
- name: "id: yang terakhir"
  config: { locale: id }
  steps:
    - { show: [Tagihan, Pengiriman, Pengembalian] }
    - { say: "yang terakhir", expect: { select: Pengembalian } }
- name: "id: nomor dua"
  config: { locale: id }
  steps:
    - { show: [Tagihan, Pengiriman, Pengembalian] }
    - { say: "nomor dua", expect: { select: Pengiriman } }
- name: "id: apa itu yang kedua?"
  config: { locale: id }
  steps:
    - { show: [Tagihan, Pengiriman, Pengembalian] }
    - { say: "apa itu yang kedua?", expect: { not: [select, stop] } }
- name: "id: bukan yang pertama"
  config: { locale: id }
  steps:
    - { show: [Tagihan, Pengiriman, Pengembalian] }
    - { say: "bukan yang pertama", expect: { never: Tagihan } }
- name: "id: ini pertama kali saya pesan"
  config: { locale: id }
  steps:
    - { show: [Tagihan, Pengiriman, Pengembalian] }
    - { say: "ini pertama kali saya pesan", expect: { not: [select, stop] } }
- name: "id: batal"
  config: { locale: id }
  steps:
    - { show: [Tagihan, Pengiriman, Pengembalian] }
    - { say: "batal", expect: { ask: confirm_stop } }
- name: "id: tidak ada yang cocok"
  config: { locale: id }
  steps:
    - { show: [Tagihan, Pengiriman, Pengembalian] }
    - { say: "tidak ada yang cocok", expect: { pass: rejected } }
- name: "id: iya"
  config: { locale: id }
  steps:
    - { show: [{ id: a, label: Tagihan, confirm: true }, Pengiriman] }
    - { say: "1", expect: { ask: confirm_selection } }
    - { say: "iya", expect: { select: a } }
- name: "id: ya, boleh"
  config: { locale: id }
  steps:
    - { show: [{ id: a, label: Tagihan, confirm: true }, Pengiriman] }
    - { say: "1", expect: { ask: confirm_selection } }
    - { say: "ya, boleh", expect: { select: a } }
- name: "id: ya, tapi besok"
  config: { locale: id }
  steps:
    - { show: [{ id: a, label: Tagihan, confirm: true }, Pengiriman] }
    - { say: "1", expect: { ask: confirm_selection } }
    - { say: "ya, tapi besok", expect: { not: select } }
- name: "id: kembali ke pilihan"
  config: { locale: id }
  steps:
    - { show: [Tagihan, Pengiriman, Pengembalian] }
    - { say: "bagaimana cuaca besok?", expect: { pass: new_topic, list: paused } }
    - { say: "kembali ke pilihan", expect: { kind: show, list: active } }
- name: "id: yang paling murah"
  config: { locale: id }
  steps:
    - { show: [{ id: a, label: Ibis, facts: { price: 90 } }, { id: b, label: Astoria, facts: { price: 60 } }, { id: c, label: Ritz, facts: { price: 400 } }] }
    - { say: "yang paling murah", expect: { select: b } }

- name: 'id: a yes may repeat the verb of the option'
  config: { locale: id }
  steps:
    - { show: [{ id: a, label: Batalkan pesanan, confirm: true }, Ubah alamat] }
    - { say: yang pertama, expect: { ask: confirm_selection } }
    - { say: 'iya, batalin aja', expect: { select: a } }
- name: 'id: thanks and gapapa confirm nothing'
  config: { locale: id }
  steps:
    - { show: [{ id: a, label: Hapus akun, confirm: true }, Bantuan] }
    - { say: no 1, expect: { ask: confirm_selection } }
    - { say: makasih kak, expect: { not: select } }
    - { say: gapapa, expect: { not: select } }
- name: 'id: a further request comes back as rest'
  config: { locale: id }
  steps:
    - { show: [Hilton, Ibis] }
    - { say: 'yang kedua, dan kirim struknya', expect: { select: Ibis, rest: kirim struknya } }
- name: 'id: a list is paused, and picked from on return'
  config: { locale: id }
  steps:
    - { show: [Tagihan, Pengiriman] }
    - { say: tokonya tutup jam berapa, expect: { pass: new_topic, list: paused } }
    - { say: 'balik ke daftar, yang kedua', expect: { select: Pengiriman } }
- name: 'id: a stop reaches what runs, and its negation does not'
  config: { locale: id }
  steps:
    - { action: { actionId: a1, status: running } }
    - { say: jangan dibatalkan, expect: { not: stop } }
    - { say: 'stop, tanggalnya salah', expect: { stop: execution, rest: tanggalnya salah } }
- name: 'id: setengah tiga is half past two'
  config: { locale: id }
  steps:
    - { show: [Senin 14.30, Senin 15.30, Selasa 09.00] }
    - { say: jam setengah tiga, expect: { select: Senin 14.30 } }
- name: 'id: thousands and millions are read from labels'
  config: { locale: id }
  steps:
    - { show: ['Suite Rp 1,5 juta', Standar Rp 450rb, Deluxe Rp 800.000] }
    - { say: yang paling murah aja, expect: { select: Standar Rp 450rb } }
- name: 'id: several are picked at once'
  config: { locale: id }
  steps:
    - { show: [Teh, Kopi, Kue], multiple: true }
    - { say: teh sama kue ya kak, expect: { selectMany: [Teh, Kue] } }
- name: 'id: kedua is second, and keduanya both'
  config: { locale: id }
  steps:
    - { show: [Teh, Kopi], multiple: true }
    - { say: keduanya, expect: { selectMany: [Teh, Kopi] } }
    - { show: [Teh, Kopi], multiple: true }
    - { say: yang kedua, expect: { select: Kopi } }
- name: 'id: replies are Indonesian'
  config: { locale: id }
  steps:
    - { show: [Teh, Kopi, Jus] }
    - { say: bukan yang pertama, expect: { ask: which_option, reply: 'Yang mana maksud Anda: Kopi (#2) atau Jus (#3)?' } }
- name: 'id: lanjutkan is no yes to cancelling'
  config: { locale: id }
  steps:
    - { show: [Tagihan, Pengiriman] }
    - { say: batal, expect: { ask: confirm_stop } }
    - { say: lanjutkan, expect: { kind: show, list: active } }
