# The pack's tests: messages, under the reading that they must get. Model-written.

examples:
  # Positions
  - options: [Teh, Kopi, Jus, Air, Susu]
    readings:
      pick Teh:
        - '1'
        - satu
        - yang pertama
        - yg pertama di daftar
        - yang paling atas
        - yang atas aja
        - no 1
        - no. 1 kak
      pick Kopi:
        - dua
        - '#2'
        - opsi nomor 2
        - ke-2
        - yg ke 2
        - yang ke dua ya
        - pilihan kedua
        - yang kedau
        - emm, aku ambil yang kedua deh, makasih
      pick Jus: [yang tengah, ketiga dari atas, nomor 3 dari bawah]
      pick Air: [kedua dari bawah, yang sebelum terakhir, nomer empat]
      pick Susu: [yang terakhir, paling bawah, yg bawah]
      pick Teh + Kopi: [dua yang pertama, '2 teratas', '1 dan 2', nomor 1 sama 2, teh & kopi]
      pick Kopi + Jus + Air: ['2-4', nomor dua sampai empat]
      pick Air + Susu: [dua terakhir]
      pick Teh + Kopi + Jus + Air: [semua kecuali yang terakhir, semuanya selain susu]
      pick Teh + Kopi + Jus + Air + Susu: [semuanya]
      several Teh + Kopi + Jus + Air + Susu: [dua-duanya, keduanya, ketiganya]
      several Teh + Jus: [teh atau jus]
      out of range: [opsi 9, yang kesepuluh, nomor dua belas]
      no action:
        - pertama kali
        - ini yang kedua kalinya
        - pertama-tama
        - pertolongan pertama
        - kedua hotel
        - dua tiket
        - '2 malam'
        - '2 jam'
        - pesan dua
        - meja untuk dua
        - satu lagi
        - salah satu
        - halo semua
        - teh sama saja
        - satu saja
        - salah yang kedua
        - makasih kopinya
        - ketika
        - pesanan terakhir saya
        - yang terakhir saya pesan
        - minggu kedua
        - dua Mei
        - semua orang

  # Ways of choosing, and of not choosing
  - options: [Ibis, Hilton, Pondok Indah]
    readings:
      pick Ibis:
        - ibis
        - saya mau Ibis
        - mau pilih hotel Ibis
        - gue ambil Ibis aja
        - boleh minta yang Ibis?
        - kasih saya Ibis
        - saya tertarik dengan Ibis
        - mending Ibis
        - saya maunya Ibis
        - yaudah Ibis
        - saya yang pertama
        - Ibis kelihatannya bagus
        - Ibis boleh juga
        - Ibis dong min
        - selamat pagi, Ibis, terima kasih banyak
        - pagi kak, Ibis ya
        - kayaknya Ibis 🙂
        - Ibis. Sekian, sampai jumpa
        - bukan Hilton, Ibis
        - Ibis, jangan Hilton
        - Ibis daripada Hilton
        - Hilton, eh tunggu, Ibis
        - Hilton, maksud saya Ibis
        - Ibisnya
      pick Pondok Indah: [pondokindah, yang pondok, yang namanya Pondok Indah, yang ada pondoknya]
      pick Ibis to open: [buka Ibis]
      pick Ibis to show: [tolong tampilkan Ibis]
      pick Ibis to book: [saya mau pesan Ibis, saya pesan yang pertama]
      pick Ibis to delete: [hapus yang pertama, yang pertama dihapus]
      pick Ibis with rest:
        - Ibis, dan tambahkan sarapan
        - yang pertama, lalu kirim struknya
        - Saya pilih Ibis. Ada parkir?
      exclusion Hilton + Pondok Indah:
        - bukan Ibis
        - jangan yang pertama
        - Ibis nggak
        - saya tidak mau Ibis
        - gak jadi yang pertama
        - Ibis gak usah
        - lupakan yang pertama
        - apa saja kecuali Ibis
      doubt Ibis: ['Ibis, dekat jendela']
      remark Ibis:
        - Ibis?
        - Ibis di mana
        - Ibis berapa harganya
        - Ibis kan
        - Ibis bisa refund nggak
        - info lebih lanjut soal Ibis
        - Ibis kemahalan
        - Ibis kalau ada sarapan
        - mungkin Ibis
        - Ibis jelek
        - katanya Ibis
        - Ibis, tanya istri dulu
        - Ibis, eh tunggu
      no action:
        - Ibis batal
        - Ibis, bercanda
        - Ibis atau
        - Ibis sudah
        - Ibis mahal banget
        - makasih untuk Ibis
        - Ibis bagus gak
        - jangan pesan Ibis
        - Ibis nanti saja

  # Words inside labels
  - options: [Jangan kirim pengingat, Kopi tanpa gula, Tagihan, Baru]
    readings:
      pick Tagihan: [tagihannya]
      pick Kopi tanpa gula: [yang tanpa gula]
      no action: [kirim pengingat, yang pakai gula, saya baru sampai rumah kemarin]

  # Facts
  - options:
      - {
          label: Garuda,
          facts: { price: 1500000, time: '07:15', date: '2026-03-02', stops: 0, duration: 95 },
        }
      - {
          label: Citilink,
          facts: { price: 750000, time: '14:30', date: '2026-03-03', stops: 1, duration: 180 },
        }
      - {
          label: Batik,
          facts: { price: 2100000, time: '21:45', date: '2026-03-14', stops: 2, duration: 240 },
        }
      - {
          label: Pelita,
          facts: { price: 900000, time: '12:00', date: '2026-03-29', stops: 1, duration: 200 },
        }
    noun: penerbangan
    readings:
      pick Garuda:
        - yang Rp1.500.000
        - yang 1,5 juta
        - '07.15'
        - jam 7 lewat 15
        - penerbangan pagi
        - hari ini
        - yang paling pagi
        - yang tercepat
        - yang langsung
        - yang transitnya paling sedikit
      pick Citilink:
        - yang termurah
        - yg 750rb
        - yang tujuh ratus lima puluh ribu
        - pukul 14.30 WIB
        - jam setengah tiga
        - besok
        - hari Selasa
        - 'Sel 14:30'
        - '3 Maret'
        - besok siang
      pick Batik:
        - yang paling mahal
        - yang 2 juta 100 ribu
        - jam sepuluh kurang seperempat
        - yang malam
        - yang jam 9 malam
        - tanggal 14
        - yang 2 kali transit
      pick Pelita: [termurah kedua, jam 12, tengah hari, '29/03', hari Minggu]
      no match: [jam 5 sore, nanti malam, Jumat, setengah dua, jam 12 malam]
      no action:
        - yang lebih murah
        - mana yang termurah
        - ada yang lebih murah?
        - cari yang termurah
        - di bawah 800rb
        - lebih pagi
        - selamat malam
        - minggu ini
        - minggu depan
        - sebelum jam 12
        - sampai besok
  - options: [Hemat Rp 800 ribu per bulan, 'Pro Rp 1,2 juta per bulan']
    readings:
      pick Hemat Rp 800 ribu per bulan: [yang lebih murah, yang paling murah]
      pick Pro Rp 1,2 juta per bulan: ['yang 1,2jt', paket yang mahal]

  # Messages in themselves
  - options: [Ibis, Hilton]
    widgets: [Favorit]
    readings:
      'yes':
        - ya
        - iya kak
        - 'y'
        - betul sekali
        - sudah benar
        - tentu saja
        - boleh
        - kenapa tidak
        - saya setuju
        - ya, silakan
        - gas
        - konfirmasi pesanan
        - semuanya sudah sesuai
        - itu dia
        - mau
        - saya ambil yang itu
        - oke
        - sip, makasih
        - '👍'
      yes with rest: ['ya, dan kirim struknya', 'Iya. Bisa kirim alamatnya?']
      'no':
        - tidak
        - nggak, makasih
        - gak usah kak
        - tentu saja tidak
        - jangan dulu
        - belum
        - lain kali saja
        - 'no'
      stop:
        - stop
        - tolong batalkan
        - batalin aja
        - prosesnya dibatalkan
        - gak jadi deh
        - sudah cukup
        - diam
        - bisa berhenti?
      stop with rest: ['stop, tanggalnya salah']
      stop choosing: [batalkan semuanya, lupakan daftarnya, mulai dari awal]
      keep choosing: [lanjut memilih, teruskan, jangan berhenti]
      return:
        - kembali
        - balik ke daftar sebelumnya
        - tampilkan lagi pilihannya
        - tadi sampai mana
        - kembali ke Ibis
        - yang satunya tadi
      return, pick Hilton: ['kembali ke pilihan, yang kedua']
      other: [yang satunya, 'bukan, yang satu lagi']
      wrong: [bukan yang itu, salah, bukan itu yang saya maksud]
      rejection:
        - gak ada yang cocok
        - bukan keduanya
        - semuanya tidak cocok
        - yang lain
        - ada pilihan lain?
        - ada apa lagi
      hesitation: [hmm, masih bingung, sebentar, saya pikir dulu]
      opt out: [UNREG]
      noise: [asdfgh]
      open it: [buka yang itu]
      again: [sekali lagi, ulangi]
      in Favorit, pick Ibis: [yang pertama di Favorit]
      in chat, pick Hilton: [yang kedua dari chat]
      in list -1, pick Ibis: [yang pertama tadi, yang pertama di halaman sebelumnya]
      in list 1, pick Hilton: [yang kedua dari daftar pertama]
      no action:
        - terima kasih
        - k
        - sudah
        - ya sudah
        - gapapa
        - tidak apa-apa
        - terserah
        - iya, tapi nanti
        - iya?
        - iya kah
        - sekian ya
        - makasih ya
        - terima kasih, ya kak
        - maaf ya
        - oh iya
        - iya sih
        - yakin nih
        - baik-baik saja
        - cukup bagus
        - iya, tunggu
        - benar nggak
        - tidak boleh
        - belum yakin
        - oke. Pasang alarm
        - saya butuh data yang benar
        - bus berhenti di mana
        - batalkan langganan gym
        - jangan dibatalkan
        - terima kasih kembali

  # Shapes
  - options: [Rendang, Soto]
    readings:
      new topic:
        - jam berapa sekarang di Medan
        - bisa putar musik jazz?
        - ingatkan soal dokter gigi
        - saya butuh charger
        - tolong bangunkan saya
        - lebih banyak
        - setelah jam 6
        - khusus vegetarian
        - masakan lain
      description: [yang hangat, maksud saya masakan Padang, yang ada kuahnya]
      fragment:
        - kue tart
        - rasanya pedas dan penuh rempah
        - berasal dari dataran tinggi Minang
        - biasanya dimakan saat musim hujan

  # Words that are harmless one by one
  - options: [Ibis, Hilton Selasa 14.30 Rp55.000, Novotel]
    readings:
      pick Ibis:
        [Ibis aja ya, 'Ibis, makasih ya kak', saya pilih satu, nomor satu aja, bukan Novotel tapi Ibis]
      'yes': [iya kak ya, iya makasih ya, iya makasih kak, iya jadi, ya sekarang]
      stop: [udah stop]
      hesitation: [hmm ya, yah]
      no action:
        - kak ya
        - oke dadah
        - mantap Ibis
        - Ibis tapi Novotel
        - sekarang ya
        - nah ya
        - aja ya
        - sama-sama ya
        - ya halo
        - iya ya
        - bisa ya
        - bener nih
        - siap-siap
        - ya, dan tolong biarkan
        - Ibis bagus sih
        - Ibis bagus ya
        - saya kira Ibis
        - saya di Ibis
        - saya mau dua
        - butuh 2
        - dua aja
        - yang satu
        - ini yang terakhir
        - mulai Selasa
        - dari jam 14.30
        - oh 55rb

  # What must come first is a condition.
  - readings:
      no action: ['Ya. Bisa simpan foto saya dulu?']
