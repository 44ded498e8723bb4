# The shapes of messages that pick nothing. A cue accounts for no word, so it can only hold Whichone back.

words:
  wh: >-
    apa[kah] | siapa[kah] | kapan[kah] | mana[kah] | dimana | kemana | darimana | berapa[kah|an] | brp | seberapa | kenapa | knp
    | mengapa | bagaimana[kah] | gimana | gmn
  order: >-
    beri[kan] | beritahu | kasih | katakan | ceritakan | sebutkan | buat | atur | setel | pasang | ganti | telepon | hubungi
    | tulis[kan] | bantu | ingatkan | bangunkan | bawa | antar[kan] | gunakan | hitung | terjemahkan | rekomendasikan | transfer
  often: biasanya | sering | umumnya | kadang | kebanyakan | awalnya

phrases:
  # A question word stands wherever its answer would.
  question:
    - <wh>
    - ^ (ada[kah] | bisakah | bolehkah | dapatkah | benarkah | haruskah | sudahkah | kok | emang)
    - (kah | kan | bukannya) $
    # "Bisa refund nggak"
    - (bisa | boleh | ada | masih | sudah | udah) <word> [<word> [<word>]] (<not> | belum) $
    - (info | informasi | detail) (lebih | tentang | lengkap) | lebih lanjut | [mau] (tanya | nanya) | bedanya | perbedaan | bandingkan
  politeQuestion:
    - ^ <canYou> (<takes> | buka | tampilkan | tunjukkan | lihat | pesan[kan] | beli | tambahkan | kirim[kan] | berhenti | hentikan)
  request:
    - ^ <order>
    - ^ (<iWant> | <canYou> | <i> (harus | sedang mencari | lagi cari | cari)) <word>
    - ^ (tolong | tlg | mohon | minta | coba | sila(kan|hkan)) <word>
  objection:
    - tapi | tetapi | tp | namun | cuma | meskipun | walaupun | kecuali | kalau | kalo | klo | jika | bila | asal[kan] | tergantung | sebelum
    - <not> | bukan | jangan | belum | blm | kurang
    - terlalu | kemahalan | kejauhan | kelamaan | kepagian | kemalaman | kekecilan | kebesaran
    - mungkin | barangkali | nanti | ntar | dulu | dahulu
    - benci | jelek | buruk | parah | payah | sudah pernah | udah pernah | alergi
    - katanya | (<you> | dia) bilang | berubah pikiran | bercanda | becanda | <not> sengaja | salah (pencet | klik | ketik)
    # These turn an offer down as often as they accept it.
    - <not> (apa-apa | papa) | gapapa | gpp | terserah | sama (saja | aja)
    - (ya (sudah | udah) | yaudah) $
    - (iya | ya | boleh | bisa | <good> | menarik | enak) sih | (yakin | benar | bener) (nih | tuh) | bisa (saja | aja) | baik-baik | siap-siap | semua baik | (kayaknya | sepertinya) (iya | ya)
    # Here "ya" asks for agreement: "bisa ya" is "so it can be done?"
    - (bisa | boleh | benar | bener | betul | yakin | bagus | enak | menarik | keren) [<address>] ya $
    - iya ya $
    # "Leave it"
    - biarkan | biarin
    - <thanks> (untuk | buat) <word>
    # "Just one", "I want two"
    - ^ <unit> (saja | aja)
    - (<wants> | ambil | pakai | pake | <i>) <spelt> $
    # "The one", "this is the last time", "I am at the Ibis"
    - (yang | yg) satu $
    - ^ ini [yang | yg] (<ordinal> | <last>) $
    - ^ <i> (di | dari) <word>
    # A bound is not the time itself, nor surprise at a price a wish for it.
    - (mulai | dari) (<at> | [hari] <weekday> | besok) | (oh | ups), (<sign> <amount> | <largeSum>)
    # "Mahal" is a complaint, and "cari yang murah" a new search.
    - (mahal | murah) (<indeed> | amat | juga) | cari[kan|in] (yang | yg)
    # No places on a list: "kedua hotel" is both, "dua tiket" counts, and "minggu ini" is a week.
    - (<ordinal> | <number>) (<things> | kali) | <number> <night>
    - minggu (ini | itu | [yang] <ordinal> | <last>) | (<weekday> | <night>) terakhir
    # "Pesan dua" and "untuk dua" count, and "yang terakhir saya pesan" is a past order.
    - (pesan | pesen | beli | order | tambah | minta | butuh | perlu | untuk | buat) <number> $
    - (terakhir | pertama) [kali] <i> <doing>
  searching:
    - <else> | alternatif | serupa | mirip | berbeda
    - ^ [tampilkan] (lebih banyak | selanjutnya | berikutnya) $
    - (di bawah | dibawah | di atas | diatas | kurang dari | lebih dari | maksimal | maks | minimal) (<sign> | <amount>)
    - ^ lebih (murah | awal | pagi | <night> | cepat | dekat)
    - ^ (sebelum | setelah | sesudah | mulai) <at>
    - ^ (hanya | khusus) <word>
  describing:
    - ^ [bukan] [<entry> | <things>] (yang | yg) <word>
    - ^ (maksud (saya | aku) | maksudku | maksudnya) <word>
  stating:
    - ^ (itu | ini | dia | isinya | rasanya | warnanya | bukan | sebuah) <word>
    - ^ (berasal | terbuat | berisi | mengandung | bercerita | tentang | dengan | tanpa | dari) <word>
    - ^ (<often> | sangat)
  praising:
    - bagus | mantap | mantul | keren | sempurna
  lacking:
    - <not> | bukan | jangan | tanpa | non | bebas | kecuali | belum
  everyday:
    - <i> | <you> | dia | mereka | ada | akan | sudah | udah | sedang | lagi | masih | juga | bisa | harus | sini | sana | semua | setelah
    - besok | kemarin | hari | <night> | pagi | minggu | bulan | tahun | waktu | jam | menit | depan
    - besar | kecil | panjang | pendek | tinggi | rendah | baru | lama | panas | dingin | mudah | gratis | penuh | banyak | sedikit
    - keluarga | teman | orang | rumah | kerja | kantor | dunia | nama | lampu | air | makan | uang | hp | mobil | jalan
    - buat | pergi | datang | tahu | bilang | bantu | pakai | masuk | keluar
    # Each is one letter from an ordinal.
    - ketika | ketua | pertamax
